"""Not listening for a while."""

import pytest

from gateway.automation.muting import end_muting_if_due


async def is_muted(house):
    settings = house.parts.stores.settings
    await end_muting_if_due(settings, house.agenda.clock)
    return settings.muted


@pytest.mark.parametrize(
    ("length", "seconds", "span"), [("an hour", 3600, "1 hour"), ("ninety seconds", 90, "30 sec")]
)
async def test_it_ends_by_itself_across_a_restart(house, length, seconds, span):
    answer = await house.say(f"stop listening for {length}")
    assert (answer.status, span in answer.speech) == ("done", True)
    await house.wait(seconds - 1, step=3600)
    await house.start()
    assert await is_muted(house)
    await house.wait(1)
    assert not await is_muted(house)


async def test_time_without_power_counts(house):
    await house.say("stop listening for two hours")
    await house.power_cut(7000)
    assert await is_muted(house)
    await house.wait(200)
    assert not await is_muted(house)


async def test_with_no_known_time_it_is_never_early_and_still_ends(house):
    await house.say("stop listening for ten minutes")
    house.knows_the_time = False
    await house.power_cut(9000)
    assert await is_muted(house)
    await house.wait(600)
    assert not await is_muted(house)


async def test_a_plain_muting_offers_a_length_and_outlasts_an_earlier_one(house):
    await house.say("stop listening for a minute")
    speech = (await house.say("stop listening")).speech
    assert "for an hour" in speech
    assert "my page" in speech
    await house.wait(120)
    assert await is_muted(house)


async def test_it_can_go_with_a_device_or_start_later(talk):
    line = "turn_off: {kitchen light} off (for ten minutes) | stop_listening: and stop listening"
    answer = await talk.say(line)
    assert answer.status == "done", answer.speech
    assert talk.parts.stores.settings.values["muted_until"]["seconds"] == 600
    answer = await talk.say("stop_listening: stop listening (in five minutes for an hour)")
    assert "stop listening for 1 hour" in answer.speech
