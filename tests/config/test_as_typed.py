"""What people type works, or names its cause: in the configuration and in device files."""

import pytest

from gateway.cli import main
from gateway.config import ConfigError, load_config, revealed
from gateway.mqtt.custom import custom_drivers

LOGIN = "mqtt:\n  username: me\n  password: "


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "hearth.yaml").write_text(content, encoding="utf-8")
        return load_config(tmp_path / "hearth.yaml")

    return load


@pytest.fixture
def check(tmp_path, capsys):
    """Gives the exit status and the output of `hearth run --check`."""

    def check(content):
        (tmp_path / "hearth.yaml").write_text(content, encoding="utf-8")
        status = main(["run", "--check", "--config", str(tmp_path / "hearth.yaml")])
        return status, "".join(capsys.readouterr())

    return check


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *((it, "leading !") for it in ("!hunter2", "!hunter2 x", "! hunter2", "!!hunter2")),
        *((it, "leading &") for it in ("&hunter2", "&x hunter2")),
        *((f"{sign}hunter2", "single quotes") for sign in ("*", "%", "@", "`", "|", ">", ",")),
        ("!hunter2!x", "single quotes"),
        ("&hunter2!", "single quotes"),
        ("#hunter2", "leading #"),
        ("!secret hunter2", "Hearth has no !secret"),
        ("!env_var hunter2", "Hearth has no !env_var"),
        ("!include hunter2", "Hearth has no !include"),
        ("${hunter2}", "no variables"),
        ("{{ hunter2 }}", "no templates"),
        ("[hunter2]", "single quotes"),
        ("{hunter2}", "single quotes"),
        ("hunter2: x", "quote values"),
        ("\u201chunter2\u201d", "curly quotes"),
        ('"hunter2', "never closed"),
        (r'"hunter2\q"', "backslash"),
        (r'"hunter2\new"', "an escape"),
        (r'"hunter2\U99999999"', "an escape"),
        ("hunter2\n    port 1", "runs on into the next line"),
    ],
)
def test_a_password_that_yaml_would_misread_names_the_cause_and_not_itself(load, written, cause):
    with pytest.raises(ConfigError) as error:
        load(f"{LOGIN}{written}\n")
    message = str(error.value).partition("hearth.yaml, ")[2]
    assert (message[:7], cause in message, "hunter2" in message) == ("line 3:", True, False)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("mqtt: {password: a,hunter2}", "a comma ends a value"),
        ("mqtt: {password:hunter2}", "password needs a colon and a space"),
        ("mqtt: {password=hunter2}", "password needs a colon and a space"),
        ("mqtt:\n  username: me\n  password hunter2\n", "line 3: a key needs a colon"),
        ("mqtt: {host: 'mqtt://me:hunter2@pi'}", "no login"),
        ("http:\n  token: !hunter2", "leading !"),
        ("http:\n  token: 'hunter2 '", "ends with a space"),
        ("commands:\n  pin: &hunter2", "leading &"),
        ("mcp:\n servers:\n  a:\n   env:\n    KEY_1: #hunter2", "leading #"),
    ],
)
def test_so_do_other_secrets(check, content, cause):
    status, output = check(content)
    assert (status, cause in output, "hunter2" in output) == (2, True, False)


@pytest.mark.parametrize(
    "password", ["!abc", "&abc", "*abc", "#abc", "a #b", "${A}", "null", "~", r"a\n", "!secret x"]
)
def test_single_quotes_keep_any_password(load, password):
    assert revealed(load(f"{LOGIN}'{password}'").mqtt.password) == password


@pytest.mark.parametrize(
    ("written", "read"),
    [("a!b&c*d#e", "a!b&c*d#e"), ("!!str 012", "012"), ("null", None), ("# none yet", None)],
)
def test_a_password_that_needs_no_quotes(load, written, read):
    assert revealed(load(LOGIN + written).mqtt.password) == read


@pytest.mark.parametrize("written", ["'abc' #old", '"abc" # old', "abc #old", "abc\n#old"])
def test_a_comment_may_follow_a_password(load, written):
    assert revealed(load(LOGIN + written).mqtt.password) == "abc"


@pytest.mark.parametrize(
    ("content", "line", "mend"),
    [
        ("lists: a\ndevices.switch.yard.guard_as: way_in", 2, "devices: {switch.yard: {guard_as: "),
        ("devices:\n  Urn: {}\n  switch.yard.risky: true", 3, "switch.yard: {risky: "),
        ("devices:\n  switch:\n    yard:\n      guard_as: way_in", 2, "switch.yard: {"),
        ("mqtt.password: hunter2", 1, "mqtt: {password: "),
        ("voice.satellites.hall.area: Hall", 1, "voice: {satellites: {hall: {area: "),
    ],
)
def test_a_dot_in_the_wrong_place_shows_what_to_write(check, content, line, mend):
    status, output = check(content)
    assert (status, f"line {line}:" in output, mend in output) == (2, True, True), output
    assert "hunter2" not in output


def test_a_device_may_be_called_as_a_kind_or_a_key_is(load):
    config = load("devices:\n  fan: {area: Den}\n  switch.hidden: {risky: true}")
    assert list(config.devices) == ["fan", "switch.hidden"]


def test_anchors_and_merges_work(load):
    config = load(
        "mqtt: {username: me, password: &word abc}\nhttp: {token: *word}\n"
        "areas:\n  Hall: &low {floor: Ground, aliases: lobby}\n  Den: {<<: *low, aliases: study}"
    )
    assert revealed(config.http.token) == "abc"
    assert (config.areas["Den"].floor, config.areas["Den"].aliases) == ("Ground", ("study",))


@pytest.mark.parametrize(
    "written",
    ["kettle, jug", "kettle,jug,", "'kettle, jug'", "kettle; jug", "|\n      kettle\n      jug\n"],
)
def test_a_list_without_brackets(load, written):
    config = load(f"devices:\n  Plug:\n    aliases: {written}")
    assert config.devices["Plug"].aliases == ("kettle", "jug")


def test_every_list_may_go_without_brackets(load, tmp_path):
    config = load(
        "lists: Shopping List, To Do\ncustom_devices: a.yaml, b.yaml\n"
        "mqtt:\n  base_topics:\n    wled: a, b\n"
        "http:\n  allowed_hosts: a.example, https://b.example:8443/\n"
    )
    assert config.lists == ("Shopping List", "To Do")
    assert config.custom_devices == (tmp_path / "a.yaml", tmp_path / "b.yaml")
    assert config.mqtt.base_topics.wled == ("a", "b")
    assert config.http.allowed_hosts == ("a.example", "b.example")


def test_a_comma_that_belongs_to_an_item_stays(load, tmp_path):
    (tmp_path / "a, b").mkdir()
    config = load('lists: ["Nuts, Bolts"]\ncustom_devices: a, b')
    assert (config.lists, config.custom_devices) == (("Nuts, Bolts",), (tmp_path / "a, b",))


@pytest.mark.parametrize(
    ("written", "host", "port", "encrypted"),
    [
        ("mqtt://x", "x", 1883, False),
        ("x:1884", "x", 1884, False),
        ("TCP://pi.local:1884/", "pi.local", 1884, False),
        ("mqtts://x", "x", 8883, True),
        ("ssl://10.0.0.2:8884", "10.0.0.2", 8884, True),
        ("mqtt://x\n  tls: true", "x", 8883, True),
        ("x:1884\n  port: 1884", "x", 1884, False),
        ("::1", "::1", 1883, False),
        ("'[fe80::1]:1884'", "fe80::1", 1884, False),
        ("core_mosquitto", "core_mosquitto", 1883, False),
    ],
)
def test_the_brokers_host(load, written, host, port, encrypted):
    mqtt = load(f"mqtt:\n  host: {written}").mqtt
    assert (mqtt.host, mqtt.effective_port, mqtt.encrypted) == (host, port, encrypted)


def test_other_hosts_take_a_port_too(load):
    config = load(
        "http: {host: 'http://0.0.0.0:80'}\n"
        "voice: {satellites: {Hall: {protocol: Wyoming, host: 'tcp://pi:10701'}}}"
    )
    hall = config.voice.satellites["Hall"]
    assert (config.http.url, hall.host, hall.port) == ("http://127.0.0.1:80", "pi", 10701)


def test_spellings(load):
    config = load("Temperature Unit: Fahrenheit\nvoice: {area: Living\xa0Room, risky: ' Refuse'}")
    assert (config.temperature_unit, config.voice.area) == ("F", "Living Room")
    assert config.voice.risky == "refuse"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("mqtt:\n  port: 1883\n  host: x:1884", "line 3: mqtt: host: names the port 1884"),
        ("mqtt:\n  host: mqtts://x\n  tls: false", "tls is off"),
        ("mqtt:\n  host: ws://x", "ws:// is not spoken here"),
        ("mqtt:\n  host: http://x:8123", "http:// is not spoken here"),
        ("mqtt:\n  host: x:99999", "a port from 1 to 65535"),
        ("mqtt:\n  host: x/mqtt", "without a path"),
        *(
            (f"mqtt:\n  host: {it}", "should be a host's name or address")
            for it in ("my pi", "192,168,1,2", "192.168.1.300", "192.168.1.010", "a..b", "mqtt://")
        ),
        ("http:\n  host: https://x", "add `tls: true`"),
        ("http: {port: 8443, tls: true}", "must differ"),
        ("mcp: {servers: {a: {url: 'x:80/mcp', allow: b}}}", "without a path"),
        ("mcp: {servers: {a: {url: 'x:80', allow: b}}}", "should start with http://"),
        ("data_dir: ~no-such-user/x", "data_dir: ~no-such-user names no user's home folder"),
        ("data_dir: ~nobody/x", "data_dir: ~nobody names no user's home folder"),
        ("custom_devices: ~devices", "~devices names no user's home folder"),
        ("mqtt: {ca_file: ~no-such-user/x}", "names no user's home folder"),
        ("data_dir: $HOME/x", "no variables"),
        (r'data_dir: "a\0b"', "control character"),
        ("data_dir: hearth.yaml/x", "is a file; name a folder"),
        ("mqtt: {ca_file: hearth.yaml}", "PEM files"),
        ("http: {cert_file: hearth.yaml}", "PEM files"),
        ("data_dir: a\ndata-dir: b", "data_dir is there twice"),
        ("devices: {Plug: {aliases: kettle, jug}}", "a list needs [brackets]"),
        ("lists:\n  Shopping\n  To Do", "a list's item `- `"),
        ("lists:\n  - a\n  - {b: c}", "line 3: lists.1"),
        ("commands:\n  timeout_s: 2,5", "with a point and without a unit"),
        ("commands:\n  timeout_s: 3s", "with a point and without a unit"),
        ("voice:\n  microphone: arecord -q", "a program goes in a list"),
        ("```yaml\nlists: a\n```", "Markdown fence"),
        ("data_dir:\xa0a\nlists: b", "no-break space"),
        ("mqtt:\n\xa0\xa0port: 1", "no-break space"),
        ("lists: a\n---\nlists: b", "a second document"),
        ("lists: a\x1b", "control character"),
    ],
)
def test_check_names_the_cause(check, content, cause):
    status, output = check(content)
    assert status == 2
    assert cause in output


def test_a_variable_that_names_no_home_folder(check, monkeypatch):
    monkeypatch.setenv("HEARTH_MODELS_DIR", "~no-such-user/models")
    assert "HEARTH_MODELS_DIR: ~no-such-user names no user's home folder" in check("")[1]


def test_a_tilde_is_the_home_folder(load, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "me"))
    assert load("data_dir: ~/x").data_dir == tmp_path / "me/x"


def test_check_says_when_all_is_well_and_changes_nothing(check, tmp_path):
    status, output = check("data_dir: state\nmqtt:\n  host: mqtts://x")
    assert (status, (tmp_path / "state").exists()) == (0, False)
    assert "hearth.yaml: OK, all is well.\nBroker: x, port 8883, with TLS\n" in output


def test_a_folder_of_device_files(load, check, tmp_path):
    folder = tmp_path / "devices"
    (folder / "old.yaml").mkdir(parents=True)
    for name in ("A.YAML", "b.yaml", "c.Yml", "d.yaml.txt", "b.yaml~"):
        (folder / name).write_text(f"devices: {{{name}: {{kind: switch, command_topic: {name}}}}}")
    (folder / "._b.yaml").write_bytes(b"\0\5\x16\7\xff")
    (folder / ".#b.yaml").symlink_to("me@pi.123")
    content = "custom_devices: [devices, devices/b.yaml]"
    names = [driver.device.name for _, driver in custom_drivers(load(content))]
    assert names == ["A.YAML", "b.yaml", "c.Yml"]
    status, output = check(content)
    assert (status, "Custom devices: 3\n" in output) == (0, True)
    assert f"no .yaml or .yml file: {folder}/d.yaml.txt" in output


@pytest.fixture
def device_of(load, tmp_path):
    def device_of(*lines):
        keys = "".join(f"    {it}\n" for it in ("command_topic: a", "state_topic: b", *lines))
        (tmp_path / "it.yaml").write_text(f"devices:\n  It:\n{keys}")
        ((_, driver),) = custom_drivers(load("custom_devices: it.yaml"))
        return driver.device

    return device_of


@pytest.mark.parametrize(
    ("kind", "written", "read"),
    [
        ("Cover", "Garage Door", "garage"),
        ("binary-sensor", "garage", "garage_door"),
        ("Binary Sensor", "carbon monoxide", "carbon_monoxide"),
    ],
)
def test_a_devices_kind_and_class(device_of, kind, written, read):
    assert device_of(f"kind: {kind}", f"class: {written}").device_class == read


def test_a_selects_options(device_of):
    assert device_of("kind: select", "options: low, high").states == ("low", "high")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("payloads: {on: !on }", "leading !"),
        ("payloads:\n      on: &on", "leading &"),
        ("payloads:\n      on: #ff0000", "leading #"),
        ('payloads: {on: {"state": "ON"}}', "single quotes"),
        ("json_key: '{{ value_json.state }}'", "no template"),
        ("json_key: value_json.state", "no template"),
    ],
)
def test_a_mistake_in_a_device_file_names_its_cause(device_of, line, cause):
    with pytest.raises(ConfigError, match=rf"it\.yaml, line \d: .*{cause}"):
        device_of("kind: switch", line)
