"""Prints the installer's first configuration. Values come from the environment, and stay text."""

import json
import os
import secrets
import sys
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from gateway.config import Config

language = os.environ.get("HEARTH_LANGUAGE") or "en"
broker = urlsplit(f"//{os.environ['BROKER']}")
values = {
    "language": language,
    "lists": Config.model_validate({"language": {"code": language}}).lists,
    "host": broker.hostname,
    "port": broker.port or 1883,
    "username": os.environ["LOGIN"] or None,
    "password": os.environ["PASSWORD"] or None,
    "token": secrets.token_hex(24),
    "microphone": os.environ["MICROPHONE"] or False,
    "speaker": os.environ["SPEAKER"] or False,
}
template = Template(Path(__file__).with_name("hearth.yaml").read_text())
sys.stdout.write(
    template.substitute({k: json.dumps(v, ensure_ascii=False) for k, v in values.items()})
)
