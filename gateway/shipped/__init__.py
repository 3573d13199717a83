"""The files of `devices/` and `models/` that travel in the wheel. In a checkout they are links."""

from pathlib import Path

_HERE = Path(__file__).parent

ADAPTER = _HERE / "adapter.safetensors"
ENCODER = _HERE / "encoder.safetensors"
CATALOGUE = _HERE / "catalogue.yaml"
CASES = _HERE / "cases.jsonl"
DEMO_HOME = _HERE / "demo-home.yaml"
