"""Rooms come and go with their devices, and only the devices named after them are looked at."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.home import Area, Device, Home, Kind
from gateway.home.areas import Areas
from gateway.language.resolve.candidates import Matcher
from gateway.language.resolve.index import Index
from gateway.language.words.normalize import Terms
from gateway.language.words.pack import english

TERMS = Terms(english())
MADE = [Area("Snug", "Ground", aliases=("Cosy Corner",))]
ROOMS = ["Bedroom", "Guest Bedroom", "Hall 1", "Hall 12", "Boat House", "Snug", "Garden", "?"]
NAMES = [*(f"{room} Lamp" for room in ROOMS), "boathouse_fan", "CosyCorner Lamp", "Lamp"]


def lamp(name, area=None):
    return Device(kind=Kind.LIGHT, name=name, area=area)


@pytest.mark.parametrize(
    ("name", "area"),
    [
        ("Guest Bedroom Lamp", "Guest Bedroom"),
        ("bedroom_lamp", "Bedroom"),
        ("Lamp guestbedroom", "Guest Bedroom"),
        ("Hall 12 Lamp", "Hall 12"),
        ("Hall 123 Lamp", None),
        ("cosyCorner", "Snug"),
        ("?", None),
    ],
)
def test_the_longest_area_in_a_name_wins(name, area):
    assert Areas([*map(Area, ROOMS), *MADE]).named_in(name) == area


@given(
    st.lists(
        st.tuples(st.sampled_from(NAMES), st.none() | st.sampled_from(ROOMS)) | st.integers(0, 9),
        max_size=25,
    )
)
def test_any_order_of_coming_and_going_gives_what_a_new_start_would(changes):
    home = Home(MADE)
    matcher = Matcher(home, TERMS)
    for change in changes:
        if isinstance(change, tuple):
            home.add(lamp(*change))
        elif devices := list(home.devices.values()):
            home.remove(devices[change % len(devices)])
        matcher.knows("hall")
    areas = Areas(home.areas)
    for device in home.devices.values():
        assert device.area == (device.announced.area or areas.named_in(device.name))
    for kept in matcher.indexes:
        new = Index(home, TERMS, unify=kept.unify)
        assert rooms_in(kept) == rooms_in(new)
        for area in home.areas:
            assert kept.room_called(f"the {area.name}") == new.room_called(f"the {area.name}")
        assert not kept.knows("boat") or new.knows("boat")


def rooms_in(index):
    return {its_id: (it.room, it.room_terms) for its_id, it in index.entries.items()}


def test_a_new_room_has_only_its_own_devices_indexed_again():
    home = Home()
    matcher = Matcher(home, TERMS)
    for number in range(100):
        home.add(lamp(f"Hall {number} Lamp"))
    before = dict(matcher.literal_index.entries)
    home.add(lamp("Spot", "Hall 7"))
    after = matcher.literal_index.entries
    assert [it for it in before if after[it] is not before[it]] == ["light.hall_7_lamp"]
    assert after["light.hall_7_lamp"].room == "hall 7"
