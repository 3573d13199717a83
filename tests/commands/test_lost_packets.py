"""Commands over a link whose packets the kernel really drops."""

import asyncio
import signal
import socket
import sys

import pytest

from benchmarks.lossy_link import LossyLink, drop_incoming
from gateway.config import Mqtt
from gateway.demo.broker import private_broker
from gateway.mqtt.connection import Connection
from gateway.runtime.tasks import background
from tests.calls import UNLOCK, Person, for_a_while, step
from tests.ecosystems import outcomes
from tests.mqtt.test_broker import guarded  # noqa: F401
from tests.world import free_port, until

LOST = "I lost the MQTT broker, so that probably didn't reach {}."
# Longer than TCP takes to resend after a loss of under a second.
RESENT_S = 1.2


@pytest.fixture
def link(empty_world):
    with LossyLink(empty_world.mqtt_port) as link:
        yield link


@pytest.fixture
async def world(empty_world, link):
    return await empty_world.start(mqtt={"port": link.port}, commands={"timeout_s": 0.4})


async def heal(world, link):
    link.restore()
    await until(lambda: world.backend.connection.connected)
    await asyncio.sleep(RESENT_S)
    await world.sync()


async def test_a_command_that_the_broker_never_took_is_unavailable_and_never_arrives(world, link):
    link.drop()
    asked = {
        "Kettle": world.call("turn_on", "Kettle"),
        "Bedroom Blinds": world.call("close", "Bedroom Blinds"),
        "Movie Night": world.call("activate", "Movie Night"),
        "Garage Door": world.call("stop", "Garage Door"),
        "Freezer": world.call("turn_on", "Freezer"),
    }
    answers = await asyncio.gather(*asked.values())
    assert [(outcomes(it), it["status"], it["speech"]) for it in answers] == [
        (["unavailable"], "failed", LOST.format(name)) for name in asked
    ]
    await heal(world, link)
    assert world.home.commands == []
    assert outcomes(await world.call("turn_on", "Kettle")) == ["confirmed"]


async def test_the_steps_behind_it_are_not_sent_after_the_link_is_back(world, link):
    steps = [
        {"tool": "set_brightness", "device": "Hallway Light", "arguments": {"percent": percent}}
        for percent in (10, 20, 30)
    ]
    await world.call("teach_routine", None, phrase="blorp", steps=steps)
    link.drop()
    assert outcomes(await world.ask("blorp")) == ["unavailable"] * 3
    await heal(world, link)
    assert world.home.commands == []


async def test_a_command_that_the_broker_took_before_the_loss_is_not_called_unsent(world, link):
    await world.by_hand("Front Door", state="unlocked")
    world.home.mute.add("Front Door")
    locking = asyncio.create_task(world.call("lock", "Front Door"))
    await until(lambda: world.sent("Front Door"))
    await world.sync()
    link.drop()
    assert outcomes(await world.call("turn_on", "Kettle")) == ["unavailable"]
    answer = await locking
    assert (outcomes(answer), answer["speech"]) == (
        ["timeout"],
        "I sent that to Front Door, but lost the MQTT broker before I heard back.",
    )


async def test_a_re_lock_that_the_broker_never_took_is_tried_again(world, link):
    agenda = world.backend.agenda
    await Person(world).approve(for_a_while(UNLOCK, seconds=1))
    link.drop()
    (run,) = await until(lambda: list(agenda.runs.values()))
    assert run.speech == f"{LOST.format('Front Door')} I'll keep trying to lock Front Door."
    link.restore()
    await until(lambda: not agenda.jobs)
    assert world.sent("Front Door") == ["unlocked", "locked"]


async def test_a_lost_closing_that_someone_stopped_is_not(world, link):
    agenda, door = world.backend.agenda, world.backend.devices["cover.garage_door"]
    await Person(world).approve(for_a_while(step("open", door.id), seconds=1))
    link.drop()
    await until(lambda: door.motion and door.motion.change.values["state"] == "closed")
    assert outcomes(await world.call("stop", door.id)) == ["unavailable"]
    await until(lambda: not agenda.jobs)
    await heal(world, link)
    assert world.sent("Garage Door") == ["open"]


async def test_a_loss_that_ends_before_the_deadline_costs_nothing(empty_world, link):
    world = await empty_world.start(mqtt={"port": link.port}, commands={"timeout_s": 5})
    link.drop()
    asking = asyncio.gather(world.call("turn_on", "Kettle"), world.call("activate", "Chime"))
    await asyncio.sleep(0.3)
    assert (asking.done(), world.home.commands) == (False, [])
    link.restore()
    assert [outcomes(answer) for answer in await asking] == [["confirmed"], ["sent"]]
    await world.sync()
    assert len(world.home.commands) == 2


async def test_a_silent_device_does_not_cost_the_connection(world):
    outages = world.backend.home.outages
    world.home.mute.add("Kettle")
    answer = await world.call("turn_on", "Kettle")
    assert (outcomes(answer), answer["speech"]) == (["timeout"], "Kettle didn't respond.")
    assert world.backend.home.outages == outages


async def test_with_only_the_acknowledgement_lost_the_reply_is_not_certain(world):
    drop_incoming(world.backend.connection._client.socket())
    answer = await world.call("activate", "Chime")
    assert (answer["speech"], len(world.sent("Chime"))) == (LOST.format("Chime"), 1)


@pytest.mark.parametrize("backlog", [0, 8_000_000], ids=["in the kernel", "still in paho"])
async def test_over_tls(tmp_path, guarded, backlog):  # noqa: F811
    port = free_port()
    login = {"username": "hearth", "password": "sesame", "ca_file": tmp_path / "cert.pem"}
    heard = []
    with LossyLink(port) as link:
        sender = Connection(Mqtt(port=link.port, tls=True, **login), "sender")
        device = Connection(Mqtt(port=port, tls=True, **login), "device")
        device.subscribe("door", lambda message: heard.append(message.text))
        async with private_broker(tmp_path, port, guarded), background() as tasks:
            tasks.create_task(device.run())
            await until(lambda: device.connected)
            tasks.create_task(sender.run())
            await until(lambda: sender.connected)
            sender.publish("other", "x" * backlog)
            sender.publish("door", "first")
            assert await sender.delivery(20, hurry=True)
            link.drop()
            sender.publish("other", "x" * backlog)
            sender.publish("door", "lost")
            assert not await sender.delivery(0.3)
            assert not sender.connected
            link.restore()
            await until(lambda: sender.connected)
            await asyncio.sleep(RESENT_S)
            sender.publish("door", "last")
            await until(lambda: "last" in heard)
    assert heard == ["first", "last"]


SENDER = """
import asyncio, signal, sys
from gateway.config import Mqtt
from gateway.mqtt.connection import Connection

async def main():
    connection = Connection(Mqtt(port=int(sys.argv[1])), "sender")
    connection.on_connect.append(lambda: print("connected", flush=True))
    running = asyncio.create_task(connection.run())
    await asyncio.to_thread(input)
    connection.publish("door", "open")
    connection.delivery(60).cancel()
    print("published", flush=True)
    await running

# A shell ignores this signal for whatever it starts in the background.
signal.signal(signal.SIGINT, signal.default_int_handler)
asyncio.run(main())
"""


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
async def test_a_command_does_not_outlive_the_process(empty_world, link, ending):
    await empty_world.start_home()
    heard = empty_world.overhear("door")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    sender = await asyncio.create_subprocess_exec(
        sys.executable, "-c", SENDER, str(link.port), **pipes
    )
    assert await sender.stdout.readline() == b"connected\n"
    link.drop()
    sender.stdin.write(b"\n")
    assert await sender.stdout.readline() == b"published\n"
    sender.send_signal(ending)
    await asyncio.wait_for(sender.communicate(), 20)
    link.restore()
    await asyncio.sleep(RESENT_S)
    assert heard == []


async def test_commands_work_where_the_kernel_does_not_count_bytes(empty_world, monkeypatch):
    whole = socket.socket.getsockopt

    def as_under_qemu_user(sock, level, option, *size):
        answer = whole(sock, level, option, *size)
        return answer[:4] if (level, option) == (socket.IPPROTO_TCP, socket.TCP_INFO) else answer

    monkeypatch.setattr(socket.socket, "getsockopt", as_under_qemu_user)
    world = await empty_world.start()
    assert outcomes(await world.call("turn_on", "Kettle")) == ["confirmed"]
