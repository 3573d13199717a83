"""Hearth's own topics, and logging in to the broker."""

import subprocess

import pytest

from gateway.config import Mqtt
from gateway.demo.broker import private_broker
from gateway.mqtt.connection import Connection
from gateway.runtime.tasks import background
from tests.world import free_port, until


async def test_asking_over_mqtt(empty_world):
    world = empty_world
    await world.start_home()
    world.publish("hearth/ask", "turn on the coffee machine", retain=True)
    answers, statuses = world.overhear("hearth/answer"), world.overhear("hearth/status")
    world.write_config(world.layout)
    await world.start_gateway()
    for payload in ("{broken", "a" * 1001, "turn on the kettle"):
        world.publish("hearth/ask", payload)
    await until(lambda: answers)
    world.publish("hearth/ask", {"text": "is the kettle on", "request_id": "r"})
    await until(lambda: len(answers) == 2)
    assert [(it.json["speech"], it.json.get("request_id")) for it in answers] == [
        ("Kettle is on.", None),
        ("Yes, Kettle is on.", "r"),
    ]
    assert world.home.commands == [("Kettle", "on")]
    await world.gateway.stop()
    await until(lambda: len(statuses) == 2)
    assert [status.text for status in statuses] == ["online", "offline"]


@pytest.fixture
def guarded(tmp_path):
    """The settings of a broker with TLS and a password."""
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(
        ["openssl", *request.split(), *files.split()], cwd=tmp_path, check=True, capture_output=True
    )
    subprocess.run(
        ["mosquitto_passwd", "-c", "-b", "passwords", "hearth", "sesame"], cwd=tmp_path, check=True
    )
    # Started as root, Mosquitto would turn into a user who cannot read these files.
    return (
        f"user root\ncertfile {tmp_path}/cert.pem\nkeyfile {tmp_path}/key.pem\n"
        f"password_file {tmp_path}/passwords"
    )


@pytest.mark.parametrize(
    ("password", "trusted", "problem"),
    [
        ("sesame", True, None),
        ("guessed", True, "check mqtt.username"),
        ("sesame", False, "CERTIFICATE_VERIFY_FAILED"),
    ],
)
async def test_login_and_tls(tmp_path, guarded, caplog, password, trusted, problem):
    port, heard = free_port(), []
    config = Mqtt(
        port=port,
        username="hearth",
        password=password,
        tls=True,
        ca_file=tmp_path / "cert.pem" if trusted else None,
    )
    connection = Connection(config, "test")
    connection.subscribe("echo", heard.append)
    async with private_broker(tmp_path, port, guarded), background() as tasks:
        tasks.create_task(connection.run())
        if problem:
            await until(lambda: problem in connection.problem)
            assert not connection.connected
        else:
            await until(lambda: connection.connected)
            for size in (1, 200_000, 2, 3):
                connection.publish("echo", "x" * size)
            await until(lambda: len(heard) == 4)
            assert [len(message.text) for message in heard] == [1, 200_000, 2, 3]
    assert password not in caplog.text
