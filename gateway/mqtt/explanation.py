"""Where a device comes from and what it last said, or why there is none."""

from datetime import UTC, datetime

from pydantic import BaseModel, Field

from gateway.errors import HearthError
from gateway.home import Change, Device, Kind, State
from gateway.home.events import gesture_of
from gateway.home.overrides import can_stand_in

from .bridge import Bridge
from .driver import Driver

MOST_SHOWN = 25


class Heard(BaseModel):
    """A topic that a device listens to, with its last message."""

    topic: str
    at: datetime | None = None
    payload: str | None = None


class Explained(BaseModel):
    """One announcement of a device: its source, its topics and notes on it."""

    name: str
    id: str | None = Field(description="Null for a second announcement, which is not used.")
    kind: str
    source: str
    listens_to: list[Heard]
    commanded_at: list[str]
    notes: list[str]
    actions: dict[str, str | None] = Field(
        default_factory=dict, description="A remote's events, each with its gesture if it has one."
    )


class Explanation(BaseModel):
    """The devices that match a search, and the announcements that were skipped."""

    devices: list[Explained]
    skipped: dict[str, str]


def explain(bridge: Bridge, words: str) -> Explanation:
    """Explain every device whose name, id or announcement holds the words."""
    words = words.casefold()
    found = [
        driver
        for offer, driver in bridge.offers.items()
        if any(words in text.casefold() for text in (driver.device.name, driver.device.id, offer))
    ]

    def exact_matches_first(driver: Driver) -> tuple[bool, int]:
        device = driver.device
        return words not in (device.name.casefold(), device.id), driver.rank

    found.sort(key=exact_matches_first)
    skipped = [pair for pair in bridge.skipped.items() if words in pair[0].casefold()]
    return Explanation(
        devices=[_explained(bridge, driver) for driver in found[:MOST_SHOWN]],
        skipped=dict(skipped[:MOST_SHOWN]),
    )


def _explained(bridge: Bridge, driver: Driver) -> Explained:
    device = driver.device
    active = bridge.is_active(driver)
    topics, faults = _tried_commands(driver)
    notes = driver.notes + faults
    if device.preferences.acts_as and not can_stand_in(device.announced or device):
        notes.append("acts_as is ignored, since it is no plain switch, light or fan")
    if not active:
        used = [twin.source for twin in bridge.twins.of(driver) if bridge.is_active(twin)]
        notes.append(f"not used, since the same device comes from {' and '.join(set(used))}")
    notes += [f"commands go to its member {it.name}" for it in bridge.home.members_of(device)]
    heard = []
    for pattern in driver.readers:
        if seen := bridge.connection.last_seen(pattern):
            at = datetime.fromtimestamp(seen.at, UTC)
            heard.append(Heard(topic=seen.topic, at=at, payload=seen.text))
        else:
            heard.append(Heard(topic=pattern))
    return Explained(
        name=device.name,
        id=device.id if active else None,
        kind=device.kind,
        source=driver.source,
        listens_to=heard,
        commanded_at=topics,
        notes=notes,
        actions={event: gesture_of(event, device.events) for event in device.events},
    )


def _tried_commands(driver: Driver) -> tuple[list[str], list[str]]:
    """Write each kind of command without sending it. Return the topics, and what went wrong."""
    topics: dict[str, None] = {}
    faults: dict[str, None] = {}
    for change in _sample_changes(driver.device.announced or driver.device):
        try:
            topics |= dict.fromkeys(topic for topic, _ in driver.messages(change))
        except HearthError as error:
            what = change.action or list(change.values)[-1]
            faults[f"its {what} command cannot be written: {error}"] = None
        except KeyError:
            continue
    return list(topics), list(faults)


def _sample_changes(device: Device) -> list[Change]:
    settings: State = {key: span.high for key, span in device.ranges.items()}
    if device.has_color:
        settings["color"] = "#ff0000"
    if device.effects:
        settings["effect"] = device.effects[0]
    if device.text_format:
        settings["text"] = "text"
    on = {"state": "on"} if device.kind in (Kind.LIGHT, Kind.FAN) else {}
    return [
        *(Change({"state": state}) for state in device.states[:MOST_SHOWN]),
        *(Change({**on, key: value}) for key, value in settings.items()),
        *(Change(action=action) for action in device.actions),
    ]
