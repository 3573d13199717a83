import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# A part may import only the layers before its own.
LAYERS = [
    {"errors", "limits", "home", "shipped", "network", "systemd"},
    {"tasks", "clock"},
    {"child", "language", "store", "commands"},
    {"config", "turn", "tools"},
    {"llm", "mqtt", "once", "scheduler"},
    {"chat"},
    {"understanding", "demo", "rules"},
    {"assistant"},
    {"voice", "learning", "mcp"},
    {"web"},
    {"app"},
    {"bench"},
    {"cli"},
    {"__main__", "__init__"},
]
LAYER = {part: number for number, parts in enumerate(LAYERS) for part in parts}


def imports_of(path):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("part", sorted(LAYER))
def test_imports_point_one_way(part):
    paths = [*ROOT.glob(f"gateway/{part}.py"), *ROOT.glob(f"gateway/{part}/**/*.py")]
    assert paths
    imported = {
        name.split(".")[1]
        for path in paths
        for name in imports_of(path)
        if name.startswith("gateway.")
    }
    assert {other for other in imported - {part} if LAYER[other] >= LAYER[part]} == set()


def test_every_part_has_a_layer():
    assert {
        path.relative_to(ROOT / "gateway").parts[0].removesuffix(".py")
        for path in ROOT.glob("gateway/**/*.py")
    } == LAYER.keys()


def test_home_and_language_do_no_input_or_output():
    paths = [*ROOT.glob("gateway/home/*.py"), *ROOT.glob("gateway/language/*.py")]
    imported = {name.split(".")[0] for path in paths for name in imports_of(path)}
    assert not imported & {"asyncio", "socket", "sqlite3", "subprocess", "aiohttp", "paho", "os"}
