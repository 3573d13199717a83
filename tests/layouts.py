"""Simulated homes, each parsed once, since hundreds of tests start with the same one."""

from gateway.demo.layout import load_layout

_BY_CONTENT = {}


def layout_in(path):
    content = path.read_bytes()
    if content not in _BY_CONTENT:
        _BY_CONTENT[content] = load_layout(path)
    return _BY_CONTENT[content].model_copy(deep=True)
