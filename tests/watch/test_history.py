import contextlib
import sqlite3

import pytest

from gateway.home.past import Span
from gateway.turn import Origin, Request
from gateway.watch.changes import MOST_OF_A_DEVICE
from gateway.watch.series import series_of

from .remembering import at

WHY = "why is the garden light on"


@pytest.mark.parametrize(
    ("origin", "cause"),
    [
        (Origin("den", is_microphone=True), "asked for by voice in Kitchen"),
        (Origin("http"), "asked for from the page or the API"),
        (Origin("http", link="a1"), 'asked for through the link "Sitter"'),
        (Origin("mqtt"), "asked for over MQTT"),
    ],
)
async def test_a_command_is_the_cause_until_a_hand_follows(home, origin, cause):
    await home.assistant.ask(Request(text="turn on the garden light", area="Kitchen"), origin)
    assert (await home.say(WHY)).speech == f"Garden Light came on just now. That was {cause}."
    home.report("Garden Light", state="off")
    home.report("Garden Light", state="on")
    assert "by hand" in (await home.say(WHY)).speech


async def test_a_brightness_explains_the_light_coming_on(home):
    await home.say("set the armchair lamp to 30 percent")
    assert "asked for" in (await home.say("why is the armchair lamp on")).speech


async def test_what_changed_while_stopped_has_no_time_and_the_gap_is_told(home):
    await home.until(at(1, 13))
    await home.stop_recording()
    home.now = at(1, 16)
    home.report("Side Door", state="on")
    await home.record()
    await home.until(at(1, 17))
    said = (await home.say("when was the side door opened")).speech
    assert said == "Side Door opened while I wasn't listening, some time before 4:00 PM today."
    said = (await home.say("did anybody open the shed door this afternoon")).speech
    assert said.endswith("I wasn't listening for some of that time.")


async def test_a_peak_outlives_a_restart_in_its_bucket_and_a_month(home):
    await home.then(at(1, 12, 1), "Dishwasher Power", value=2200)
    await home.then(at(1, 12, 2), "Dishwasher Power", value=1)
    await home.stop_recording()
    await home.record()
    await home.until(at(1, 16))
    meter, span = home.device("Dishwasher Power"), Span(at(1, 0), at(1, 16))
    (bucket,) = await series_of(home.recorder, meter, "value", span, 4 * 3600)
    assert (bucket.low, bucket.high, bucket.mean) == (1, 2200, pytest.approx(1 + 2199 / 240))


async def test_a_series_of_a_state_has_its_share_and_leaves_out_an_outage(home):
    await home.then(at(1, 12, 45), "Patio Heater", state="on")
    await home.until(at(1, 13))
    home.home.set_connected(connected=False)
    await home.until(at(1, 15))
    heater, span = home.device("Patio Heater"), Span(at(1, 0), at(1, 15))
    (bucket,) = await series_of(home.recorder, heater, "state", span, 3600)
    assert (bucket.start, bucket.low, bucket.mean, bucket.high) == (at(1, 12), 0, 0.25, 1)


async def test_nothing_reaches_the_disk_between_batches(home):
    def stored():
        with contextlib.closing(sqlite3.connect(home.path)) as db:
            return db.execute("SELECT count(*) FROM changes WHERE before = 'off'").fetchone()[0]

    await home.then(at(1, 12, 1), "Side Door", state="on")
    assert "just now" in (await home.say("when was the side door opened")).speech
    assert stored() == 0
    await home.until(at(1, 12, 5))
    assert stored() == 1


async def test_a_flapping_device_is_bounded_and_ends_right(home):
    for state in ("on", "off") * 500 + ("on",):
        home.report("Side Door", state=state)
    changes = await home.recorder.changes(home.device("Side Door").id, 5000)
    assert (len(changes), changes[0].value) == (MOST_OF_A_DEVICE, "on")


async def test_old_days_are_forgotten_and_the_answer_says_so(home):
    await home.stop_recording()
    await home.record(days=2)
    await home.then(at(1, 13), "Side Door", state="on")
    await home.then(at(1, 14), "Side Door", state="off")
    await home.until(at(4, 12))
    assert (await home.say("when was the side door opened")).speech == (
        "I have no record that Side Door opened. My record starts at 12:00 PM on Tuesday, March 2."
    )
    said = (await home.say("how long has the side door been shut")).speech
    assert said.startswith("Side Door has been closed for at least 2 days")


async def test_the_oldest_goes_when_the_history_is_too_large(home):
    await home.until(at(9, 12))
    await home.store.prune(0, 100_000, ())
    sensor = home.device("Garden Temperature")
    buckets = await home.recorder.readings(sensor.id, "value", Span(at(1, 0), at(9, 12)))
    assert at(5, 0) < buckets[0].start < buckets[-1].start == at(9, 11, 45)


async def test_a_damaged_file_is_set_aside_and_recording_goes_on(home):
    await home.stop_recording()
    home.path.write_bytes(b"no database" * 1000)
    await home.record()
    home.report("Side Door", state="on")
    assert "just now" in (await home.say("when was the side door opened")).speech
    assert home.path.with_name("damaged-history.db").exists()


async def test_a_blink_is_no_time_offline(home):
    kettle = home.device("Kettle")
    for available, seconds in ((False, 1), (True, 60), (False, 120), (True, 0)):
        kettle.available = available
        home.home.changed(kettle)
        home.now += seconds
    said = (await home.say("how long was the kettle offline today")).speech
    assert said.startswith("Kettle was offline for 2 minutes today.")


async def test_an_appliance_that_has_just_stopped_has_finished_until_it_goes_on(home):
    await home.then(at(1, 13), "Washer Power", value=1)
    assert "just now" in (await home.say("when did the washer finish")).speech
    await home.then(at(1, 13, 2), "Washer Power", value=300)
    await home.until(at(1, 14))
    assert "no record" in (await home.say("when did the washer finish")).speech


async def test_a_wild_number_costs_no_other_change(home):
    home.report("Mains Power", value=10**30)
    home.report("Tower Fan", speed=10**30)
    home.report("Side Door", state="on")
    assert "just now" in (await home.say("when was the side door opened")).speech
