import ast
import re
from functools import cache

import pytest
import yaml

from gateway.checks import Finding, guards
from gateway.clock.entries import BUILT_IN_MODES, Ending
from gateway.home import Kind, Outcome
from gateway.home.events import Gesture
from gateway.learning.activity import Mark
from gateway.tools.registry import TOOLS
from gateway.translatable import tr
from gateway.turn import Status
from gateway.voice.satellites import troubles
from gateway.web import texts
from gateway.web.server import STATIC

GATEWAY = STATIC.parents[1]
MARKING = ["checks.py", "web/*.py", "web/routes/*.py"]
# Their words reach the page as they are, and are looked up whole.
QUOTED = [
    "mcp/client.py",
    "models/store.py",
    "mqtt/connection.py",
    "runtime/child.py",
    "voice/listener.py",
    "voice/satellites/satellite.py",
    "voice/satellites/troubles.py",
]
OTHERS = sorted(texts.LANGUAGES - {texts.ENGLISH})


@cache
def table(code):
    return yaml.load((texts.TABLES / f"{code}.yaml").read_bytes(), yaml.CBaseLoader)


@cache
def script():
    return "".join(it.read_text() for it in STATIC.rglob("*.js"))


def page_texts():
    return set(re.findall(r'\bt\(\s*"([^"]*)"', script()))


def nodes_in(patterns):
    files = [file for pattern in patterns for file in GATEWAY.glob(pattern)]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text()))]


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_the_page_asks_for_every_text_by_a_literal():
    assert re.findall(r'(?<!function )\bt\((?!\s*").*', script()) == []
    assert set(table("en")["page"]) <= page_texts()


@pytest.mark.parametrize("code", OTHERS)
def test_a_table_has_the_pages_texts_and_no_others(code):
    assert set(table(code)["page"]) == page_texts()


@pytest.mark.parametrize("code", OTHERS)
def test_a_table_has_the_servers_texts_and_no_others(code):
    nodes = nodes_in(MARKING)
    calls = [it for it in nodes if isinstance(it, ast.Call) and getattr(it.func, "id", "") == "tr"]
    marked = {it.args[0].value for it in calls if isinstance(it.args[0], ast.Constant)}
    known = [it for it in vars(troubles).values() if isinstance(it, troubles.Trouble)]
    wanted = marked.union(*known)
    written = {it.value for it in nodes + nodes_in(QUOTED) if isinstance(it, ast.Constant)}
    assert wanted - set(table(code)["server"]) == set()
    # A guard's reason may name a kind or a class.
    assert set(table(code)["server"]) - wanted - written <= set(table(code)["terms"]["sort"])


@pytest.mark.parametrize("code", sorted(texts.LANGUAGES))
def test_a_translation_keeps_its_placeholders(code):
    for english, entry in [*table(code)["page"].items(), *table(code).get("server", {}).items()]:
        forms = [entry] if isinstance(entry, str) else [entry["other"], *entry.values()]
        assert all(placeholders(it) == placeholders(english) for it in forms), english


@pytest.mark.parametrize("code", OTHERS)
def test_a_table_has_a_term_for_each_identifier(code):
    terms = table(code)["terms"]
    identifiers = {
        "sort": Kind,
        "tool": TOOLS,
        "mode": BUILT_IN_MODES,
        "gesture": Gesture,
        "result": [*Status, *Outcome, *Ending, *Mark],
    }
    for group, its in identifiers.items():
        assert set(its) - set(terms[group]) == set(), group
    assert [group for group in terms if f'"{group}"' not in script()] == []


def test_what_a_table_lacks_is_english(tmp_path, monkeypatch):
    (tmp_path / "en.yaml").write_bytes((texts.TABLES / "en.yaml").read_bytes())
    (tmp_path / "de.yaml").write_text("{locale: de, terms: {sort: {light: Licht}}}")
    monkeypatch.setattr(texts, "TABLES", tmp_path)
    monkeypatch.setattr(texts, "LANGUAGES", {"en", "de"})
    german = texts.table_for.__wrapped__("de")
    assert german["page"] == table("en")["page"]
    assert german["terms"]["sort"] == table("en")["terms"]["sort"] | {"light": "Licht"}
    assert tr("{size} MB free", size=9).by(german["server"]) == "9 MB free"


def test_a_finding_is_english_until_it_is_translated_and_names_stay_as_they_are():
    [finding] = guards({"unmatched_names": ["{offline}"], "devices": {}})
    assert finding == Finding("config", "devices.{offline} matches no device", finding.mend)
    chinese = table("zh")["server"]
    assert finding.fact.by(chinese) == "devices.{offline} 没有对应的设备"
    assert tr("{name}: {problem}", name="offline", problem=tr("offline")).by(chinese) == (
        "offline：离线"
    )
