#!/bin/sh
# Installs the Debian packages that Hearth needs, and those named as arguments, if any is missing.
set -eu

missing=""
for package in build-essential cmake python3-dev python3-venv libatomic1 ca-certificates openssl \
    mosquitto alsa-utils espeak-ng "$@"; do
    case $package in
        nodejs) program=node ;;
        npm | cmake | git | chromium | shellcheck) program=$package ;;
        *) program="" ;;
    esac
    if [ -n "$program" ] && command -v "$program" >/dev/null; then
        continue
    fi
    dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q "ok installed" ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so see for yourself that these are installed:$missing"
    exit 0
fi
as_root=""
if [ "$(id -u)" != 0 ]; then
    echo "Installing with sudo:$missing"
    as_root=sudo
fi
step=$(dirname "$0")/step.sh
# sudo stays outside the step, whose line of progress would hide its prompt.
$as_root "$step" "The list of system packages" apt-get update
# shellcheck disable=SC2086 # one word a package
$as_root "$step" "System packages" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $missing
