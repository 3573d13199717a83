"""Traces, corrections and replay."""

import asyncio
import json

from gateway import shipped
from gateway.cli import main
from models.recipe.example import read_examples
from tests.world import TOKEN

CUPPA = "time for a cuppa"


async def hearth(world, *arguments):
    return await asyncio.to_thread(main, [*arguments, "--config", str(world.config_file)])


def on_the_disk(world):
    return b"".join(file.read_bytes() for file in (world.folder / "state").glob("hearth*.db*"))


async def test_traces_outlast_a_restart_within_their_bounds_and_without_secrets(empty_world):
    world = await empty_world.start(history={"turns": 3}, commands={"pin": "424242"})
    for text in ("one", "two", f"is it {TOKEN}", "my password is swordfish", "4 2 4 2 4 2"):
        await world.ask(text)
    await world.restart_gateway()
    turns = (await world.api("activity"))["turns"]
    assert [turn["text"] for turn in turns] == ["is it •••", "my password is •••", ""]
    assert not any(word.encode() in on_the_disk(world) for word in (TOKEN, "swordfish", "424242"))
    world.write_config(world.layout, history={"days": 0})
    await world.restart_gateway()
    assert (await world.api("activity"))["turns"] == []


async def test_a_setting_keeps_no_text_at_all(world):
    await world.ask("say zanzibar")
    world.write_config(world.layout, history={"keep_text": False})
    await world.restart_gateway()
    first = await world.ask("announce zanzibar", request_id="1")
    assert await world.ask("announce zanzibar", request_id="1") == first
    await world.restart_gateway()
    turns = (await world.api("activity"))["turns"]
    assert (len(turns), "zanzibar" in json.dumps(turns)) == (3, False)
    assert b"zanzibar" not in on_the_disk(world)


async def test_what_went_wrong_gathers_and_a_correction_mends_it(world):
    world.home.mute.add("Sprinkler")
    for text in (CUPPA, "open the sprinkler", "turn on the tv", "undo", "turn on the desk lamp"):
        await world.ask(text, conversation_id="c")
    lessons = await world.api("activity/mark", {"number": 5, "wrong": True})
    assert [turn["mark"] for turn in lessons["turns"]] == ["declined", "failed", "undone", "wrong"]

    for said, meant in ((CUPPA, "boil some water"), ("yes", "turn on the kettle")):
        await world.api("corrections", {"said": said, "meant": meant}, status=400)
    lessons = await world.api("corrections", {"said": CUPPA, "meant": "turn on the kettle"})
    assert (len(lessons["turns"]), world.sent("Kettle")) == (3, [])
    await world.api("corrections", {"said": "let me in", "meant": "unlock the front door"})
    await world.api("corrections", {"said": "turn off the freezer", "meant": ""})
    await world.restart_gateway()
    assert (await world.ask("Time for a cuppa!"))["speech"] == "Kettle is on."
    assert (await world.ask("let me in"))["status"] == "needs_confirmation"
    assert (await world.ask("turn off the freezer"))["status"] == "unsupported"
    await world.api(f"corrections?said={CUPPA}", method="DELETE")
    assert (await world.ask(CUPPA))["status"] == "unsupported"


async def test_replay_shows_what_changed_and_touches_nothing(world, capsys):
    for text in (CUPPA, "turn on the tv", "turn it off", "unlock the back door", "yes", "undo"):
        await world.ask(text, conversation_id="c")
    await world.ask("turn on the kettle at 9 pm")
    await world.api("corrections", {"said": CUPPA, "meant": "turn on the kettle"})
    agenda = world.backend.stores.agenda
    before = (list(world.home.commands), agenda.plans)
    assert await hearth(world, "replay") == 0
    assert capsys.readouterr().out == (
        f"{CUPPA}\n    was: declined\n    now: turn_on switch.kettle\n"
        "1 of 5 turns come out differently.\n"
    )
    assert (world.home.commands, agenda.plans) == before


async def test_corrections_export_as_cases_and_as_training_data(
    language_model, empty_world, tmp_path, capsys
):
    world = await empty_world.start()
    await world.api("corrections", {"said": "kettle me", "meant": "turn on the kettle"})
    await world.api("corrections", {"said": "turn off the freezer", "meant": ""})
    await world.api("corrections", {"said": "kill the tv", "meant": "turn off the tv"})
    for kind in ("cases", "training"):
        await hearth(world, "corrections", "--export", kind)
        (tmp_path / kind).write_text(capsys.readouterr().out)
    await hearth(
        world, "bench", str(tmp_path / "cases"), "--home", str(shipped.DEMO_HOME), "--json"
    )
    verdicts = [case["verdict"] for case in json.loads(capsys.readouterr().out)["cases"]]
    assert verdicts[1:] == ["wrong", "right"]
    ((clause,), _, _) = read_examples(tmp_path / "training")
    assert (clause.action, clause.tokens) == ("turn_on", (("kettle", "target"), ("me", None)))
