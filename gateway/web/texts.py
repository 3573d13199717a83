"""The tables of texts in `tables/`, one for each language: for the page, and for its routes."""

import html
import json
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from aiohttp import web

from gateway.translatable import Translatable, tr

TABLES = Path(__file__).parent / "tables"
LANGUAGES = frozenset(it.stem for it in TABLES.glob("*.yaml"))
ENGLISH = "en"
# Not Accept-Language, which a browser sends unasked.
LANGUAGE_HEADER = "Hearth-Language"
_NO_SCRIPT = tr("This page needs JavaScript.")


def _read(code: str) -> dict[str, Any]:
    text = (TABLES / f"{code}.yaml").read_bytes()
    table: dict[str, Any] = yaml.load(text, yaml.CBaseLoader)  # noqa: S506
    return table


@cache
def table_for(code: str) -> dict[str, Any]:
    """A language's table, with the English for what it lacks."""
    code = code if code in LANGUAGES else ENGLISH
    english, own = _read(ENGLISH), _read(code)
    terms = english["terms"]
    for group, its in own.get("terms", {}).items():
        terms[group] = terms.get(group, {}) | its
    return {
        "code": code,
        "locale": own.get("locale"),
        "page": english["page"] | own.get("page", {}),
        "terms": terms,
        "server": own.get("server", {}),
    }


def script_for(code: str) -> str:
    """The module that the page imports. It is there before any other runs, and needs no token."""
    table = {name: it for name, it in table_for(code).items() if name != "server"}
    return f"export default {json.dumps(table, ensure_ascii=False)};\n"


def page_in(code: str, english_page: str) -> str:
    """The page's HTML, with what no script can set in time."""
    table = table_for(code)
    page = english_page.replace('lang="en"', f'lang="{table["locale"] or table["code"]}"')
    return page.replace(_NO_SCRIPT, html.escape(_NO_SCRIPT.by(table["server"])))


def translated(text: str, request: web.Request) -> str:
    """The text in the language that the request asks for, as far as its table has it."""
    code = request.headers.get(LANGUAGE_HEADER, ENGLISH)
    if code == ENGLISH or code not in LANGUAGES:
        return text
    return (text if isinstance(text, Translatable) else tr(text)).by(table_for(code)["server"])
