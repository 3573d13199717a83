"""An older database brings back nothing that has ended."""

import shutil

import pytest

from gateway.home.guards import Guard
from gateway.store.links import Links, Role
from gateway.store.recovery import notices
from gateway.turn import Request
from tests.calls import KETTLE_ON, LAMP_ON, UNLOCK, for_a_while, later, rule, teach
from tests.household import OWNER

from .disk import refuse_marks, sql

DOOR = "lock.front_door"
LOSSES = {
    "missing": lambda file: file.unlink(),
    "empty": lambda file: file.write_bytes(b""),
    "ruined": lambda file: file.write_bytes(b"ruined" * 2000),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:9000]),
    "a table is gone": lambda file: sql(file, "DROP TABLE links"),
    "made anew": lambda file: (file.unlink(), sql(file, "PRAGMA journal_mode = WAL")),
}


async def lose_the_database(house, loss=LOSSES["missing"]):
    house.close()
    loss(house.folder / "hearth.db")
    await house.start()


async def links_of(house):
    links = Links(house.database, "main")
    await links.load()
    return links


async def remove(house, record):
    await house.parts.stores.records.change(remove=[record])


@pytest.mark.parametrize("loss", LOSSES.values(), ids=LOSSES)
async def test_the_good_copy_is_used_and_not_overwritten(house, loss):
    await house.parts.stores.lists.add("Shopping List", "milk")
    await house.database.copy()
    await lose_the_database(house, loss)
    await house.database.copy()
    assert house.parts.stores.lists.items["Shopping List"] == ["milk"]
    assert sql(house.folder / "hearth.good.db", "SELECT item FROM list_items") == [(b"milk",)]
    assert "went back to its last good copy" in notices(house.folder)[0]


async def test_a_damaged_copy_is_kept_too(house):
    await house.database.copy()
    (house.folder / "hearth.good.db").write_bytes(b"ruined" * 2000)
    await lose_the_database(house)
    assert "started an empty one" in notices(house.folder)[0]
    assert next(house.folder.glob("damaged-*/hearth.good.db")).read_bytes() == b"ruined" * 2000


@pytest.mark.parametrize("loss", ["missing", "ruined"])
async def test_what_was_revoked_or_cancelled_stays_so_and_the_rest_works(house, loss):
    links = await links_of(house)
    (gone, revoked), (_, kept) = [await links.create(it, Role.CONTROL) for it in ("Ann", "Bob")]
    cancelled = await house.approve(later(UNLOCK, in_s=60))
    forgotten = await house.approve(rule("switch.freezer", "off", UNLOCK))
    await house.approve(later(UNLOCK, in_s=600))
    await house.database.copy()
    await links.revoke(gone.id)
    await remove(house, house.agenda.jobs[cancelled])
    await remove(house, house.agenda.rules[forgotten])
    await house.call(teach("blorp", LAMP_ON))

    await lose_the_database(house, LOSSES[loss])
    links = await links_of(house)
    assert (links.role_of(revoked), links.role_of(kept)) == (None, Role.CONTROL)
    await house.by_hand("switch.freezer", state="off")
    await house.wait(300)
    assert house.sent == []
    await house.wait(300)
    assert house.states_sent(DOOR) == ["unlocked"]
    (notice,) = notices(house.folder)
    assert "1 job, 1 link, 1 rule. Newer than the copy, and lost: 1 routine." in notice


async def test_the_old_version_of_a_routine_does_not_come_back(house):
    await house.call(teach("blorp", KETTLE_ON))
    await house.database.copy()
    await house.call(teach("blorp", LAMP_ON))
    await lose_the_database(house)
    assert house.agenda.routines == {}


@pytest.mark.parametrize(("when", "in_all"), [({"in_s": 60}, 1), ({"every_s": 60}, 2)])
async def test_a_job_that_has_run_does_not_run_again_for_that_time(house, when, in_all):
    await house.call(later(LAMP_ON | {"tool": "toggle"}, **when))
    await house.database.copy()
    await house.wait(60)
    await lose_the_database(house)
    assert len(house.sent) == 1
    await house.wait(60)
    assert len(house.sent) == in_all


async def test_a_request_since_the_copy_is_not_played_again(house):
    request = Request(text="toggle the kettle", request_id="1")
    await house.database.copy()
    await house.assistant.ask(request, OWNER)
    await lose_the_database(house)
    assert ((await house.assistant.ask(request, OWNER)).status, len(house.sent)) == ("failed", 1)


@pytest.mark.parametrize("change", [{"risky": True}, {"guard_as": Guard.WAY_IN}])
async def test_a_device_that_came_to_be_guarded_since_stays_so(house, change):
    await house.database.copy()
    await house.setup.change_devices([house.home.devices["switch.kettle"]], change)
    await lose_the_database(house)
    assert (await house.call(KETTLE_ON)).status == "needs_confirmation"


async def test_without_the_ledger_only_the_harmless_and_a_re_lock_come_back(house):
    await (await links_of(house)).create("Ann", Role.OWNER)
    await house.approve(later(UNLOCK, every_s=120))
    await house.approve(for_a_while(UNLOCK, seconds=60))
    await house.call(teach("blorp", LAMP_ON))
    await house.database.copy()
    shutil.rmtree(house.folder / "marks-rows")
    await lose_the_database(house)
    await house.wait(300)
    assert ((await links_of(house)).all, list(house.agenda.routines)) == ([], ["blorp"])
    assert house.states_sent(DOOR) == ["unlocked", "locked"]


async def test_a_copy_that_the_ledger_can_no_longer_correct_is_given_up(house, monkeypatch):
    links = await links_of(house)
    link, token = await links.create("Ann", Role.OWNER)
    await house.database.copy()
    refuse_marks(monkeypatch)
    assert await links.revoke(link.id)
    await lose_the_database(house)
    assert (await links_of(house)).role_of(token) is None


async def test_a_backup_brings_back_all_but_what_lets_in(house):
    links = await links_of(house)
    link, token = await links.create("Ann", Role.OWNER)
    await house.approve(later(UNLOCK, every_s=120))
    await house.call(teach("blorp", LAMP_ON))
    await house.database.copy()
    backup = (house.folder / "hearth.good.db").read_bytes()
    await links.revoke(link.id)
    for record in (*house.agenda.jobs.values(), *house.agenda.routines.values()):
        await remove(house, record)
    await house.database.copy()
    await lose_the_database(house, lambda file: file.write_bytes(backup))
    assert (await links_of(house)).role_of(token) is None
    assert (house.agenda.jobs, list(house.agenda.routines)) == ({}, ["blorp"])
    assert house.database.notices[0].endswith("dropped: 1 job, 1 link.")
