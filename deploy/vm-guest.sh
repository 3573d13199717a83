#!/usr/bin/env bash
# What vm-test.sh runs inside its machine, once at each boot.
set -Eeuo pipefail
trap '{ echo "FAILED at line $LINENO, from ${BASH_LINENO[*]}"; journalctl --unit hearth --lines 40 --no-pager; systemctl poweroff; } >&2' ERR
bundle=/srv/hearth-bundle POWER_CUTS=3
promised=$(sed 's/.*promised=//' /proc/cmdline)

held() { echo "held: $*"; }
as_owner() { sudo --user owner "$@"; }
property() { systemctl show --value --property "$1" hearth; }
install_from() { SUDO_USER=owner "$1/deploy/install.sh" "${@:2}"; }
writer() { /opt/hearth/current/bin/python /srv/vm-writer.py "$@"; }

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

install_and_crash() {
    useradd --create-home owner
    # There is no network to pull them from.
    cp -a "$bundle/models" /var/lib/hearth-models
    (cd /srv/checkout && install_from . --yes)
    start_pump
    switches
    held "it installs from a checkout, becomes ready and obeys the owner's login"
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
}

after_the_reboot() {
    as_owner hearth ask "list my routines" | grep "rain dance"
    # It may end before the journal starts, and such lines are filed under no unit.
    journalctl --boot | grep "Finished modprobe@snd" >/dev/null
    held "it is back after a reboot, with its routine, and has asked for the sound driver"
}

after_a_power_cut() {
    writer check "$promised"
    as_owner hearth ask "list my routines" | grep "rain dance" >/dev/null
    held "after a power cut, all $promised items that it had promised are there, and nothing is damaged"
}

reloads() {
    # An emulated processor is some hundred times slower.
    cp -p /etc/hearth/hearth.yaml /srv/first.yaml
    sed 's/^language:$/&\n  timeout_s: 120\n  threads: 1/' /srv/first.yaml >/etc/hearth/hearth.yaml
    # This stands in for a time service, and the added command asks the kernel from the sandbox.
    python3 -c '
import ctypes, struct
ERRORS, SIZE = 0x4 | 0x8, 256
assert ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(struct.pack("Illll", ERRORS, 0, 0, 9000, 300), SIZE)) >= 0'
    mkdir -p /run/systemd/system/hearth.service.d
    printf '%s\n' "[Service]" \
        'ExecReload=/opt/hearth/current/bin/python -c "from gateway.clock import machine; assert machine.kernel_is_synchronized()"' \
        >/run/systemd/system/hearth.service.d/clock.conf
    systemctl daemon-reload
    systemctl reload hearth
    rm -r /run/systemd/system/hearth.service.d
    systemctl daemon-reload
    sleep 10
    switches
    as_owner hearth ask "could you get the pump on for me" --json | grep '"status": "done".*"route": "model"' >/dev/null
    as_owner hearth ask "turn off the pump" >/dev/null
    as_owner hearth doctor || true
    held "a reload is taken; in the sandbox the model works and the kernel tells of its clock"

    cp -p /etc/hearth/hearth.yaml /srv/hearth.yaml
    echo "comands: {}" >>/etc/hearth/hearth.yaml
    if systemctl reload hearth 2>/dev/null; then false; fi
    cat /srv/hearth.yaml >/etc/hearth/hearth.yaml
    switches
    held "a reload refuses a wrong configuration"
}

fill_the_disk() {
    fallocate --length 9G /srv/filler 2>/dev/null || cat /dev/zero >>/srv/filler 2>/dev/null || true
}

full_disk() {
    # Stopping frees the database's log, and the journal frees old files, so it is filled after each.
    systemctl stop hearth
    fill_the_disk
    systemctl start hearth
    switches
    fill_the_disk
    if as_owner hearth ask "set a timer for one hour"; then false; fi
    rm /srv/filler
    held "with a full disk it starts and switches, and promises nothing"
}

uninstalls() {
    install_from /srv/checkout --uninstall
    [[ -s /var/lib/hearth/hearth.db && ! -e /opt/hearth ]]
    held "uninstalling keeps the data"
}

upgrades() {
    rm -r /var/lib/hearth /var/lib/hearth-models
    # The earlier release has no `language.code`.
    sed '/^language:$/d; /^  code: /d' /srv/first.yaml >/etc/hearth/hearth.yaml
    install_from /srv/earlier-bundle --yes >/dev/null
    switches
    as_owner hearth ask "when I say snow day, turn on the pump"
    as_owner hearth ask "set a timer for five hours"
    # That release understands a sentence about a list only with a model.
    writer add 30
    before=$(readlink /opt/hearth/current)
    install_from "$bundle" --yes >/dev/null
    switches
    [ "$(readlink /opt/hearth/current)" != "$before" ]
    has_what_was_stored
    held "the bundle upgrades the earlier release, and its routine, timer and list are there"

    before=$(readlink /opt/hearth/current)
    sed -i 's|^ExecStart=.*|ExecStart=/bin/sh -c "echo ruined >/var/lib/hearth/hearth.db; exit 2"|' "$bundle/systemd/hearth.service"
    (cd "$bundle" && sed -i '/hearth.service/d' SHA256SUMS)
    if install_from "$bundle" --yes >/dev/null 2>&1; then false; fi
    switches
    [[ $(readlink /opt/hearth/current) = "$before" && $(cat /var/lib/hearth.failed/hearth.db) = ruined ]]
    has_what_was_stored
    held "a version that does not come up is taken back, with the data"
}

has_what_was_stored() {
    as_owner hearth ask "list my routines" | grep "snow day"
    as_owner hearth ask "how long is left on the timer" | grep "hours"
    writer check 30
}

boots=$(($(cat /srv/boots 2>/dev/null || echo 0) + 1))
echo $boots >/srv/boots
sync
if [ $boots = 1 ]; then
    install_and_crash
    echo REBOOTING
    exec systemctl reboot
fi

start_pump
switches
if [ $boots = 2 ]; then after_the_reboot; else after_a_power_cut; fi
if [ $boots -le $((POWER_CUTS + 1)) ]; then
    writer write "$promised"
fi
reloads
full_disk
uninstalls
upgrades
echo "ALL HELD"
systemctl poweroff
