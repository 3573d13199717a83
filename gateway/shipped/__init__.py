"""The files of `devices/` and `models/` that travel in the wheel. In a checkout they are links."""

from pathlib import Path

_HERE = Path(__file__).parent

ADAPTER = _HERE / "adapter.safetensors"
ENCODER = _HERE / "encoder.safetensors"
CATALOGUE = _HERE / "catalogue.yaml"
CASES = _HERE / "cases.jsonl"
DEMO_HOME = _HERE / "demo-home.yaml"


def demo_home(code: str) -> Path:
    """The demo home of a `language.code`. One that has none gets the English home."""
    own = _HERE / f"demo-home-{code}.yaml"
    return own if own.exists() else DEMO_HOME


def cases(code: str) -> Path:
    """The cases for that language's demo home."""
    own = _HERE / f"cases-{code}.jsonl"
    return own if own.exists() else CASES
