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
[ "$(id -u)" = 0 ] || as_root=sudo
echo "Installing:$missing"
$as_root apt-get update
# shellcheck disable=SC2086 # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $missing
