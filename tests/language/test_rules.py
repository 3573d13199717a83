"""Sentences that make rules, read with no model: each step is one that a pattern knows."""

from pathlib import Path

from gateway.home import Device, Kind
from tests.labelled import Talk

HERE = Path(__file__).parent
REMOTES = {
    "Bedside Button": ("single", "double", "hold"),
    "Desk Remote": tuple(
        f"{a}_{b}" for a in ("single", "double", "hold") for b in ("left", "right")
    ),
}


async def a_home():
    place = {"zone": "UTC", "latitude": 51, "longitude": 0, "trust_clock": True}
    talk = await Talk().start(HERE / "rules-home.yaml", time=place)
    for name, events in REMOTES.items():
        talk.home.add(Device(kind=Kind.EVENT, name=name, events=events, reported={"event"}))
    return talk
