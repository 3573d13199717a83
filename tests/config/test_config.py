import subprocess
import sys
from datetime import time
from pathlib import Path

import pytest

from gateway.cli import main
from gateway.config import Config, ConfigError, load_config

CLEAN = """\
data_dir: ./state
mqtt: {host: 127.0.0.1, port: 1883}
http: {host: 127.0.0.1, port: 8480, token: some-secret}
voice: {microphone: false, speaker: false}
commands: {timeout_s: 3, idempotency_window_s: 30}
language: {grammar: true}
temperature_unit: C
areas:
  Kitchen: {floor: Ground}
  Bedroom 2: {floor: Upstairs, aliases: [guest room]}
lists: [Shopping List]
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "hearth.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(path)

    return load


def test_every_key_is_read_and_paths_are_beside_the_file(load, tmp_path):
    config = load(CLEAN)
    assert config.data_dir == tmp_path / "state"
    assert config.areas["Bedroom 2"].aliases == ("guest room",)
    assert config.http.token.get_secret_value() == "some-secret"


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("mqtt", "MQTT").replace("false", "No").replace("unit: C", "unit: °c"),
        CLEAN.replace("[guest room]", "guest room").replace("1883", "'1883'"),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(load, variant):
    assert load(variant) == load(CLEAN)


@pytest.mark.parametrize("content", ["", "# nothing\n", "mqtt:\nareas:\n"])
def test_every_key_is_optional(load, content):
    assert load(content) == Config()


def test_text_stays_as_typed(load):
    config = load("mqtt: {username: no, password: 0123}\ncommands: {pin: 0070}\nareas: {1: , No: }")
    assert (config.mqtt.username, config.mqtt.password.get_secret_value()) == ("no", "0123")
    assert config.commands.pin.get_secret_value() == "0070"
    assert list(config.areas) == ["1", "No"]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("true", True),
        ("off", False),
        ("plughw:1,0", "plughw:1,0"),
        ("[cat, pipe]", ("cat", "pipe")),
    ],
)
def test_the_microphone_in_all_its_forms(load, written, read):
    assert load(f"voice:\n  microphone: {written}").voice.microphone == read


@pytest.mark.parametrize("written", ["22:00-07:00", "22.00 to 7", "10pm - 7 AM", "2200\u20130700"])
def test_quiet_hours_span_midnight(load, written):
    hours = load(f"voice:\n  quiet_hours: {written}").voice.quiet_hours
    assert [time(hour) in hours for hour in (21, 22, 3, 7)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("mqtt: {prot: 1}", "mqtt: unknown key prot; did you mean port?"),
        ("http: {port: 99999}", "http.port: should be less than or equal to 65535"),
        ("mqtt: localhost", "mqtt: should hold keys"),
        ("mqtt: {ca_file: missing.pem}", "mqtt.ca_file: there is no file"),
        ("mqtt: {port: 1}\nmqtt: {port: 2}", "line 2: mqtt is there twice"),
        ("mqtt:\n\tport: 1", "indent with spaces"),
        ("voice: {risky: pin}", "commands.pin"),
        ("voice: {quiet_hours: 10-7am}", "voice.quiet_hours: should be two times"),
        ("[" * 5000, "nested too deeply"),
        (b"areas: {Caf\xe9: }", "save it as UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_names_the_file_the_key_and_the_mend(tmp_path, capsys, content, message):
    path = tmp_path / "wrong.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    assert main(["run", "--config", str(path)]) == 2
    error = capsys.readouterr().err
    assert str(path) in error
    assert message in error


@pytest.mark.parametrize(
    "content",
    ['mqtt: {password: "hunter2}', "mqtt: {password: [hunter2]}", "commands: {pin: hunter2}"],
)
def test_a_mistake_does_not_show_a_secret(load, content):
    with pytest.raises(ConfigError) as error:
        load(content)
    assert "hunter2" not in str(error.value)


def test_the_installer_s_first_configuration_keeps_its_values_as_text(load):
    password = 'a "b" #c: $d'
    given = {"BROKER": "pi.lan:1884", "LOGIN": "no", "PASSWORD": password}
    script = Path(__file__).parents[2] / "deploy/first_config.py"
    printed = subprocess.check_output(
        [sys.executable, script], env=given | {"MICROPHONE": "plughw:CARD=A,DEV=0", "SPEAKER": ""}
    )
    config = load(printed.decode())
    assert (config.mqtt.port, config.mqtt.password.get_secret_value()) == (1884, password)
    assert (config.voice.microphone, config.voice.speaker) == ("plughw:CARD=A,DEV=0", False)
