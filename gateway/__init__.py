"""Hearth: an offline voice gateway for an MQTT home. `docs/python.md` lists the public names."""

import sys

from .released.finder import Finder

sys.meta_path.insert(0, Finder())
