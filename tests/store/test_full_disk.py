"""With a full disk nothing is sent twice, and nothing is sent that was reported as not run."""

import pytest

from gateway.store import requests
from gateway.store.database import StoreError
from gateway.turn import Origin, Request
from tests.calls import KETTLE_ON, UNLOCK, for_a_while, later, step
from tests.household import OWNER

from .disk import refuse_marks, set_full

NOT_RUN = ("failed", "I couldn't record it, so I did nothing.")


async def toggle(house, request_id, origin=OWNER):
    request = Request(text="toggle the kettle", request_id=request_id)
    return await house.assistant.ask(request, origin)


async def test_all_clients_share_one_set_of_ids(house):
    first = await toggle(house, "1")
    for origin in (Origin("mqtt"), Origin("http", link="guest")):
        assert await toggle(house, "1", origin) == first
    assert len(house.sent) == 1


async def test_an_id_is_played_once_also_across_a_restart(house):
    await set_full(house.database)
    first = await toggle(house, "1")
    assert (first.status, await toggle(house, "1")) == ("done", first)
    await house.start()
    assert ((await toggle(house, "1")).status, len(house.sent)) == ("failed", 1)


async def test_an_id_from_before_the_disk_was_full_gets_its_answer(house):
    first = await toggle(house, "1")
    await set_full(house.database)
    assert (await toggle(house, "1"), len(house.sent)) == (first, 1)


async def test_an_id_outlasts_the_answers_that_fit_in_memory(house, monkeypatch):
    monkeypatch.setattr(requests, "MOST_UNWRITTEN_CHARACTERS", 1000)
    await set_full(house.database)
    for number in [*range(10), 0]:
        await toggle(house, f"id {number}")
    assert len(house.sent) == 10


async def test_the_answer_is_stored_once_there_is_room(house):
    await set_full(house.database)
    first = await toggle(house, "1")
    await set_full(house.database, full=False)
    await house.database.retry()
    await house.start()
    assert await toggle(house, "1") == first


async def test_only_the_latest_ids_are_kept(house, monkeypatch):
    monkeypatch.setattr(requests, "KEPT", 3)
    for request_id in "abcd":
        await toggle(house, request_id)
        await house.start()
    for request_id in "bcda":
        await toggle(house, request_id)
    assert (len(house.sent), len(list(house.folder.glob("marks-requests/*")))) == (5, 3)


async def test_an_id_that_can_be_recorded_nowhere_sends_nothing(house, monkeypatch):
    refuse_marks(monkeypatch)
    assert (await toggle(house, "1")).status == "done"
    await set_full(house.database)
    with pytest.raises(StoreError):
        await toggle(house, "2")
    assert len(house.sent) == 1


@pytest.mark.parametrize("then", ["restart", "power cut", "room", "lost database"])
@pytest.mark.parametrize(
    ("when", "next_s"),
    [
        ({"in_s": 60}, None),
        ({"every_s": 60}, 60),
        ({"at": "08:01", "days": ["fri", "sat"]}, 86_400),
    ],
)
async def test_a_job_that_was_reported_as_not_run_never_runs_later(house, when, next_s, then):
    await house.call(later(KETTLE_ON, **when))
    await house.database.copy()
    await set_full(house.database)
    await house.wait(60)
    assert house.runs == [NOT_RUN]
    if then == "room":
        await set_full(house.database, full=False)
        await house.database.retry()
    if then == "lost database":
        house.close()
        (house.folder / "hearth.db").unlink()
    for _ in range(2):
        await (house.power_cut(0) if then == "power cut" else house.start())
        await house.database.copy()
    assert house.sent == []
    assert house.runs == ([NOT_RUN] if then == "room" else [])
    left = [house.agenda.left_s(job) for job in house.agenda.jobs.values()]
    assert left == ([next_s] if next_s else [])


async def test_what_was_held_back_goes_with_the_next_change(house, monkeypatch):
    await house.call(later(KETTLE_ON, in_s=60))
    refuse_marks(monkeypatch)
    await set_full(house.database)
    await house.wait(60)
    await set_full(house.database, full=False)
    await house.call(step("set_timer", seconds=600))
    await house.start()
    assert (house.sent, house.runs, len(house.agenda.jobs)) == ([], [NOT_RUN], 1)


async def test_a_re_lock_that_has_run_does_not_run_again(house):
    await house.approve(for_a_while(UNLOCK, seconds=60))
    await set_full(house.database)
    await house.wait(60)
    await house.by_hand("lock.front_door", state="unlocked")
    await house.start()
    assert house.states_sent("lock.front_door") == ["unlocked", "locked"]
