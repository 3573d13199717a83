import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

from gateway.released.table import MODULES

ROOT = Path(__file__).parents[1]
# By folder: a part may import only the layers before its own.
LAYERS = {
    "gateway": [
        {"errors", "limits", "shipped", "text", "translatable"},
        {"home"},
        {"runtime", "clock"},
        {"language", "store"},
        {"commands"},
        {"config", "turn", "tools"},
        {"llm", "mqtt", "automation", "watch"},
        {"chat", "models"},
        {"demo", "assistant"},
        {"voice", "learning", "mcp"},
        {"checks"},
        {"web"},
        {"app"},
        {"bench"},
        {"cli"},
        {"released"},
        {"__main__"},
    ],
    "gateway.language": [
        {"splitting"},
        {"text"},
        {"frames", "context", "inquiry"},
        {"words", "plan"},
        {"resolve", "reply", "dialogue", "fragments", "stakes"},
        {"sums", "almanac"},
        {"planning", "meaning", "negation"},
        {"parse", "rules", "answers", "judge", "past"},
        {"hearing", "wordings", "whole_clauses"},
        {"interpreter"},
    ],
    "gateway.voice": [
        {"audio", "arbitration"},
        {"stt"},
        {"tts", "continuation", "transcriber"},
        {"services"},
        {"playback"},
        {"listener"},
        {"microphone", "satellites"},
        {"startup"},
        {"speakers"},
        {"announcer"},
        {"worker", "piper_worker"},
    ],
    "gateway.web": [
        {"texts"},
        {"errors", "metrics", "certificate"},
        {"access", "backend"},
        {"endpoint"},
        {"routes", "openapi"},
        {"server"},
    ],
}
PARTS = [
    (folder, part) for folder, layers in LAYERS.items() for it in layers for part in sorted(it)
]


def sources_of(name):
    path = name.replace(".", "/")
    return [*ROOT.glob(f"{path}.py"), *ROOT.glob(f"{path}/**/*.py")]


def imports_of(path):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def imported_by(name):
    return {imported for path in sources_of(name) for imported in imports_of(path)}


def part_of(name, folder):
    return name.removeprefix(f"{folder}.").partition(".")[0]


@pytest.mark.parametrize(("folder", "part"), PARTS)
def test_imports_point_one_way(folder, part):
    layer = {it: number for number, parts in enumerate(LAYERS[folder]) for it in parts}
    imported = imported_by(f"{folder}.{part}")
    others = {part_of(it, folder) for it in imported if it.startswith(f"{folder}.")} - {part}
    assert {other for other in others if layer[other] >= layer[part]} == set()


@pytest.mark.parametrize("folder", LAYERS)
def test_every_part_has_a_layer(folder):
    base = ROOT / folder.replace(".", "/")
    parts = {path.relative_to(base).parts[0].removesuffix(".py") for path in sources_of(folder)}
    assert parts - {"__init__"} == set().union(*LAYERS[folder])


def test_home_and_language_do_no_input_or_output():
    imported = imported_by("gateway.home") | imported_by("gateway.language")
    libraries = {name.split(".")[0] for name in imported}
    assert not libraries & {"asyncio", "socket", "sqlite3", "subprocess", "aiohttp", "paho", "os"}


def test_the_manual_names_every_folder():
    manual = (ROOT / "docs/architecture.md").read_text()
    folders = {path.parent.name for path in ROOT.glob("gateway/*/**/__init__.py")}
    assert {it for it in folders if f"{it}/`" not in manual} == set()


def test_the_source_imports_no_module_by_its_old_path():
    imported = imported_by("gateway") | imported_by("benchmarks") | imported_by("models")
    assert {it for it in imported if it in MODULES or it.rpartition(".")[0] in MODULES} == set()
