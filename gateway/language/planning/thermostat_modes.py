"""Works out the thermostat's mode that a command implies, as "turn on the heating" does."""

from gateway.home import Device
from gateway.language.frames import Action, Frame
from gateway.language.words.normalize import Terms
from gateway.language.words.values import Amount

# Below this, nobody who starts an air conditioner wants cooling.
_COLD_ROOM = {"°C": 20, "°F": 68}


def implied_mode(frame: Frame, device: Device, amount: Amount, terms: Terms) -> str | None:
    """Return the mode, if any. "Cool the den to 21" also starts one that is off."""
    pack = terms.pack
    by_noun = _by_noun(frame, device, amount, terms)
    if frame.action is Action.TURN_ON:
        return by_noun
    if amount.mode or amount.number is None:
        return None
    says_on = not pack.single_words["starting"].isdisjoint(frame.unlabelled + frame.value)
    started = by_noun if says_on else None
    if device.state.get("state") != "off":
        # The number would else be the target of the heating, where cooling was asked for.
        return started if {started, device.state.get("state")} == {"heat", "cool"} else None
    return _by_verb(frame, terms) or started


def leaves_the_mode_open(frame: Frame, terms: Terms) -> bool:
    """Whether its noun is one for a unit that heats as well as cools, and no word says which."""
    words = terms.pack.words
    names_a_mode = _by_verb(frame, terms) or not words["modes"].keys().isdisjoint(frame.value)
    return not names_a_mode and any(it in words["heats_and_cools"] for it in frame.target)


def _by_verb(frame: Frame, terms: Terms) -> str | None:
    return next(filter(None, map(terms.pack.words["mode_verbs"].get, frame.unlabelled)), None)


def _by_noun(frame: Frame, device: Device, amount: Amount, terms: Terms) -> str | None:
    nouns = terms.unified(terms.of_words(frame.target))
    usual: str | None = next(filter(None, map(terms.pack.words["mode_nouns"].get, nouns)), None)
    if not (usual and leaves_the_mode_open(frame, terms)):
        return usual
    return _by_the_room(device, amount.number) or usual


def _by_the_room(device: Device, wanted: float | None) -> str | None:
    """The mode in which it is heating or cooling already, or one that suits a cool room."""
    state, room = device.state.get("state"), device.level("current")
    if state in ("heat", "cool"):
        return str(state)
    if room is None or "heat" not in device.states:
        return None
    is_cold = room < _COLD_ROOM.get(device.unit or "", _COLD_ROOM["°C"])
    if wanted is None:
        return "heat" if is_cold else None
    if room >= wanted:
        return None
    return "auto" if "auto" in device.states and not is_cold else "heat"
