#!/usr/bin/env bash
# What vm-test.sh runs inside its machine, once at each boot.
set -Eeuo pipefail
trap '{ echo "FAILED at line $LINENO"; journalctl --unit hearth --lines 40 --no-pager; systemctl poweroff; } >&2' ERR
bundle=/srv/hearth-bundle

held() { echo "held: $*"; }
as_owner() { sudo --user owner "$@"; }
property() { systemctl show --value --property "$1" hearth; }
install_it() { SUDO_USER=owner "$bundle/deploy/install.sh" "$@"; }

switches() {
    as_owner hearth doctor --wait 300 >/dev/null
    for word in on off; do
        as_owner hearth ask "turn $word the pump" --json | grep '"outcome": "confirmed"' >/dev/null
    done
}

replaced() {
    for _ in {1..300}; do
        [[ $(property MainPID) =~ ^(0|$1)$ ]] || return 0
        sleep 1
    done
    return 1
}

# A switch that reports what it is told, with the devices' login.
start_pump() {
    systemd-run --quiet --property Restart=always /opt/hearth/current/bin/python -c '
import paho.mqtt.client as mqtt
client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2)
client.username_pw_set("devices", open("/etc/hearth/own-broker").read().split()[-1])
client.on_message = lambda _c, _u, message: client.publish("pump", message.payload, retain=True)
client.connect("127.0.0.1")
client.subscribe("pump/set")
client.publish("homeassistant/switch/pump/config", """{"name": "Pump", "cmd_t": "pump/set", "stat_t": "pump"}""", retain=True)
client.loop_forever()'
    sleep 5
}

if [ ! -e /srv/rebooted ]; then
    useradd --create-home owner
    install_it --yes | tail -n 3
    start_pump
    switches
    held "it installs with no network, becomes ready and obeys the owner's login"
    as_owner hearth ask "when I say rain dance, turn on the pump" >/dev/null

    verdict=$(systemd-analyze verify /etc/systemd/system/hearth.service 2>&1)
    [ -z "$verdict" ]
    systemd-analyze security --threshold 20 hearth | tail -n 1

    pid=$(property MainPID)
    kill -KILL "$pid"
    replaced "$pid"
    switches
    held "it is back after kill -9"

    pid=$(property MainPID)
    kill -STOP "$pid"
    replaced "$pid"
    switches
    journalctl --unit hearth | grep "Watchdog timeout" >/dev/null
    held "the watchdog ends a freeze"

    touch /srv/rebooted
    exec systemctl reboot
fi

start_pump
switches
as_owner hearth ask "list my routines" | grep "rain dance"
held "it is back after a reboot, with its routine"

# An emulated processor is some hundred times slower.
echo "language: {timeout_s: 120, threads: 1}" >>/etc/hearth/hearth.yaml
systemctl reload hearth
sleep 10
switches
as_owner hearth ask "could you get the pump on for me" --json | grep '"status": "done".*"route": "model"' >/dev/null
as_owner hearth ask "turn off the pump" >/dev/null
as_owner hearth doctor || true
held "a reload is taken, and the model works in the sandbox"

cp -p /etc/hearth/hearth.yaml /srv/hearth.yaml
echo "comands: {}" >>/etc/hearth/hearth.yaml
if systemctl reload hearth 2>/dev/null; then false; fi
cat /srv/hearth.yaml >/etc/hearth/hearth.yaml
switches
held "a reload refuses a wrong configuration"

fallocate --length 9G /srv/filler 2>/dev/null || cat /dev/zero >>/srv/filler 2>/dev/null || true
systemctl restart hearth
switches
if as_owner hearth ask "set a timer for one hour"; then false; fi
rm /srv/filler
held "with a full disk it starts and switches, and promises nothing"

before=$(readlink /opt/hearth/current)
install_it --yes >/dev/null
switches
[ "$(readlink /opt/hearth/current)" != "$before" ]
held "a second run upgrades it"

before=$(readlink /opt/hearth/current)
sed -i 's|^ExecStart=.*|ExecStart=/bin/sh -c "echo ruined >/var/lib/hearth/hearth.db; exit 2"|' "$bundle/systemd/hearth.service"
(cd "$bundle" && sed -i '/hearth.service/d' SHA256SUMS)
if install_it --yes >/dev/null 2>&1; then false; fi
switches
[ "$(readlink /opt/hearth/current)" = "$before" ]
held "a version that does not come up is taken back"

install_it --uninstall
[[ -s /var/lib/hearth/hearth.db && ! -e /opt/hearth ]]
held "uninstalling keeps the data"
echo "ALL HELD"
systemctl poweroff
