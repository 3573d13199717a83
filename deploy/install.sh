#!/usr/bin/env bash
# Installs or upgrades Hearth as a service, from a checkout or from an unpacked bundle.
#
#   sudo deploy/install.sh [--broker HOST[:PORT]] [--user NAME] [--language en|zh] [--native] [--yes]
#   sudo deploy/install.sh --uninstall
#
#   --broker     use a broker that you have; without it, the installer asks or sets up Mosquitto
#   --user       its login; the password is asked for, or read from MQTT_PASSWORD
#   --language   en (English, the default) or zh (Simplified Chinese); an upgrade keeps the present one
#   --native     compile llama.cpp for this very processor; the card may then not run in another
#   --yes        ask nothing
#   --uninstall  remove the program, and keep the configuration, the data and the models
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=common.sh
. "$source/deploy/common.sh"

HOME_DIR=/opt/hearth CONFIG=/etc/hearth/hearth.yaml DATA=/var/lib/hearth MODELS=/var/lib/hearth-models
UNIT=/etc/systemd/system/hearth.service HEALTHY_WITHIN_S=180
PIP_OPTIONS=(--quiet --no-cache-dir --no-compile)
broker="" user="" password=${MQTT_PASSWORD:-} language="" native="" asks=yes action=install
[ -t 0 ] || asks=""
while [ $# -gt 0 ]; do
    case $1 in
        --broker) broker=${2:?} && shift ;;
        --user) user=${2:?} && shift ;;
        --language) language=${2:?} && shift ;;
        --native) native=yes ;;
        --yes) asks="" ;;
        --uninstall) action=uninstall ;;
        -h | --help) usage && exit ;;
        *) fail "unknown option $1; see --help" ;;
    esac
    shift
done

is_bundle() { [ -f "$source/SHA256SUMS" ]; }
hearth() { "$new/bin/hearth" "$@" --config "$CONFIG"; }

check_machine() {
    local arch suite
    arch=$(dpkg --print-architecture) suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    [[ $arch =~ ^(arm64|amd64)$ ]] || fail "Hearth needs a 64-bit system, and this is $arch"
    [ -d /run/systemd/system ] || fail "systemd is not running here"
    is_bundle || return 0
    [ -z "$native" ] || fail "--native needs a checkout and the internet"
    [ "$(cat "$source/TARGET")" = "$arch $suite" ] ||
        fail "this bundle is for $(cat "$source/TARGET"); make one with --arch $arch --suite $suite"
    (cd "$source" && sha256sum --check --quiet SHA256SUMS) || fail "the bundle is damaged; copy it again"
}

ask_for_language() {
    if [ -e "$CONFIG" ]; then
        [ -z "$language" ] || echo "The language stays as it is: language.code in $CONFIG sets it."
        return 0
    fi
    [ -z "$asks" ] || [ -n "$language" ] || read -rp "The language, en (English) or zh (简体中文) [en]: " language
    [[ ${language:=en} =~ ^(en|zh)$ ]] || fail "the language is en or zh"
    [ "$language" = en ] || ! is_bundle || [ -e "$source/models/speech_$language" ] ||
        fail "this bundle lacks that language's models; make one with --language $language"
}

ask_for_broker() {
    [ ! -e "$CONFIG" ] || return 0
    if [ -n "$asks" ] && [ -z "$broker" ]; then
        read -rp "Your MQTT broker as HOST[:PORT], or nothing to set one up here: " broker
        [ -z "$broker" ] || read -rp "Its user name, if it has one: " user
    fi
    if [ -n "$asks" ] && [ -n "$user" ] && [ -z "$password" ]; then
        read -rsp "Password of $user: " password && echo
    fi
    if [ -z "$broker" ] && command -v mosquitto >/dev/null && [ ! -e /etc/mosquitto/conf.d/hearth.conf ] &&
        [ ! -e /etc/hearth/own-broker ]; then
        fail "Mosquitto is installed already, and is left as it is; use --broker 127.0.0.1 --user NAME"
    fi
    mkdir -p /etc/hearth
    [ -n "$broker" ] || touch /etc/hearth/own-broker
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet=2 --yes --no-install-recommends --no-upgrade --no-remove)
    if is_bundle; then
        mkdir -p "$work/lists/partial"
        echo "deb [trusted=yes] copy:${source// /%20}/debs ./" >"$work/sources.list"
        apt+=(-o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$work/lists" -o APT::Sandbox::User=root)
    fi
    "${apt[@]}" update
    "${apt[@]}" install "$@"
}

# The bundle brings its own pip. Debian's needs python3-venv, which must match the very Python
# that is installed, and that may be newer than the bundle.
install_from_bundle() {
    python3 -m venv --without-pip "$new"
    PYTHONPATH=$(echo "$source"/wheels/pip-*.whl) "$new/bin/python" -m pip install "${PIP_OPTIONS[@]}" \
        --ignore-installed --no-index --find-links "$source/wheels" pip "hearth-gateway[$EXTRAS]"
}

install_from_checkout() {
    install_packages python3-venv
    python3 -m venv "$new"
    if [ -n "$native" ] || ! take_ready_llama; then
        echo "Compiling llama.cpp with $(build_jobs) jobs. On a Pi that takes ten minutes or more."
        install_packages "${BUILD_PACKAGES[@]}"
        compile_llama
    fi
    pip_install "${source}[$EXTRAS]"
}

pip_install() { "$new/bin/pip" install "${PIP_OPTIONS[@]}" --constraint "$source/constraints.txt" "$@"; }

# The maker's wheel lacks the dot-product kernels, so it is only for a processor that lacks them too.
take_ready_llama() {
    local index=()
    ! grep -qw asimddp /proc/cpuinfo || return 1
    [ "$(uname -m)" != aarch64 ] || index=(--extra-index-url "$MAKERS_WHEELS")
    pip_install --no-deps --only-binary=:all: "${index[@]}" llama-cpp-python 2>/dev/null
}

compile_llama() {
    if [ -z "$native" ] && [ "$(uname -m)" = aarch64 ]; then
        "$source/deploy/llama.sh" arm64 "$work/llama"
        pip_install --no-deps "$work"/llama/*.whl
    else
        CMAKE_BUILD_PARALLEL_LEVEL=$(build_jobs) CMAKE_ARGS=-DLLAVA_BUILD=OFF \
            pip_install --no-deps --no-binary llama-cpp-python llama-cpp-python
    fi
}

# The service cannot write bytecode. Importing compiles just what it uses, and shows that this loads.
compile_program() {
    "$new/bin/python" -P -c "import gateway.cli.serve, gateway.cli.doctor, gateway.llm.worker, gateway.llm.runtime, gateway.voice.worker, gateway.language.words.chinese"
    "$new/bin/python" -P -c "import gateway.voice.piper_worker" ||
        echo "Piper does not run on this machine, so espeak-ng will speak."
}

set_up_mosquitto() {
    local devices
    user=hearth password=$(openssl rand -hex 16) devices=$(openssl rand -hex 8) broker=127.0.0.1
    install_packages mosquitto
    install -m 600 /dev/null /etc/mosquitto/hearth.passwd
    printf '%s\n' "$user:$password" "devices:$devices" >/etc/mosquitto/hearth.passwd
    mosquitto_passwd -U /etc/mosquitto/hearth.passwd
    chown mosquitto: /etc/mosquitto/hearth.passwd
    printf '%s\n' "listener 1883" "allow_anonymous false" "password_file /etc/mosquitto/hearth.passwd" \
        "set_tcp_nodelay true" >/etc/mosquitto/conf.d/hearth.conf
    (umask 077 && echo "user devices, password $devices" >/etc/hearth/own-broker)
    chmod 600 /etc/hearth/own-broker
    systemctl enable --quiet mosquitto
    systemctl restart mosquitto
}

# The first card by its name, since numbers change between boots. A Pi's HDMI is seldom meant.
card() {
    "$1" -L 2>/dev/null | grep '^plughw:' | awk '{ print (/hdmi/ ? 2 : /Headphones/ ? 1 : 0), $0 }' | sort -s -k1,1 | sed -n '1s/^. //p' || true
}

write_config() {
    [ ! -e "$CONFIG" ] || return 0
    [ -n "$broker" ] || set_up_mosquitto
    # The owner's login reads the token here, and can edit the rest.
    install -m 640 -o "${SUDO_USER:-root}" -g hearth /dev/null "$CONFIG.new"
    HEARTH_LANGUAGE=$language BROKER=$broker LOGIN=$user PASSWORD=$password MICROPHONE=$(card arecord) SPEAKER=$(card aplay) \
        "$new/bin/python" "$source/deploy/first_config.py" >"$CONFIG.new"
    mv "$CONFIG.new" "$CONFIG"
}

install_models() {
    if is_bundle; then
        hearth models import "$source/models"
    else
        hearth models pull
    fi || echo "Not every model is new or there. \`hearth doctor\` says more."
}

switch_to() {
    # A power cut must not leave the link on files that are still in memory.
    sync
    ln -sfn "$1" "$HOME_DIR/next"
    mv -T "$HOME_DIR/next" "$HOME_DIR/current"
    ln -sfn "$HOME_DIR/current/bin/hearth" /usr/local/bin/hearth
    install -m 644 "$1/systemd/hearth.service" "$UNIT"
    if [ "$(systemctl --version | awk 'NR == 1 { print $2 }')" -ge 254 ]; then
        install -D -m 644 "$1/systemd/back-off.conf" "$UNIT.d/back-off.conf"
    fi
    systemctl daemon-reload
    systemctl enable --quiet hearth
    systemctl start hearth
}

# Runs the installed version's own check, for up to that many seconds.
is_ready() { "$HOME_DIR/current/bin/hearth" doctor --wait "$1" --config "$CONFIG" >/dev/null 2>&1; }

# An upgrade must be as healthy as what it replaces, or the program, the data and the model go back.
go_live() {
    local was_ready="" model_before=$1
    [ -z "$old" ] || ! is_ready 0 || was_ready=yes
    systemctl stop hearth 2>/dev/null || true
    rm -rf "$DATA.before"
    [ -z "$old" ] || cp -a "$DATA" "$DATA.before" || { systemctl start hearth; fail "no room for a copy of $DATA"; }
    if switch_to "$new" && { [ -z "$was_ready" ] || is_ready "$HEALTHY_WITHIN_S"; }; then
        kept=$new
        find "$HOME_DIR/versions" -mindepth 1 -maxdepth 1 ! -path "$new" ! -path "${old:-none}" -exec rm -rf {} +
        return
    fi
    journalctl --unit hearth --lines 15 --no-pager >&2
    [ -n "$old" ] || { kept=$new && fail "Hearth did not start; the lines above say why"; }
    systemctl stop hearth
    rm -rf "$DATA.failed"
    mv "$DATA" "$DATA.failed" && mv "$DATA.before" "$DATA"
    [ "$(readlink "$MODELS/$model_kind")" = "$model_before" ] || "$old/bin/hearth" models rollback --config "$CONFIG" || true
    switch_to "$old"
    fail "the new version did not become healthy, so the old one runs again"
}

clean_up() {
    rm -rf "$work"
    [ "$kept" = "$new" ] || [ "$(readlink "$HOME_DIR/current")" = "$new" ] || rm -rf "$new"
}

[ "$(id -u)" = 0 ] || fail "run it with sudo"
if [ $action = uninstall ]; then
    systemctl disable --quiet --now hearth || true
    rm -rf "$HOME_DIR" "$UNIT" "$UNIT.d/back-off.conf" /usr/local/bin/hearth
    systemctl daemon-reload
    echo "Hearth is removed. Still there: /etc/hearth, $DATA, $MODELS and the broker."
    exit
fi

umask 022
work=$(mktemp -d) new=$HOME_DIR/versions/$(openssl rand -hex 4 2>/dev/null || echo $$) kept=""
old=$(readlink "$HOME_DIR/current" || true)
trap clean_up EXIT
check_machine
ask_for_language
ask_for_broker
step "System packages"
install_packages "${PACKAGES[@]}"
id hearth >/dev/null 2>&1 || useradd --system --user-group --home-dir "$DATA" --shell /usr/sbin/nologin hearth
install -d -m 700 -o hearth -g hearth "$DATA"
step "The program"
if is_bundle; then install_from_bundle; else install_from_checkout; fi
compile_program
cp -r "$source/systemd" "$new"
step "The configuration"
write_config
hearth run --check
step "Models"
# The first of the list is the one that reads this home's sentences: `language` or `encoder`.
model_kind=$(hearth models list | awk 'NR == 1 { print $1 }' || true)
model_before=$(readlink "$MODELS/$model_kind" || true)
install_models
step "The service"
go_live "$model_before"
sync
is_ready 30 || echo "Hearth runs, but is not ready. \`hearth doctor\` says what it lacks."
hearth link --name Installer
[ ! -s /etc/hearth/own-broker ] || echo "Your devices' login for the broker on port 1883: sudo cat /etc/hearth/own-broker"
