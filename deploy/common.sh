# shellcheck shell=bash
# shellcheck disable=SC2034 # for the scripts that read this
PACKAGES=(python3-venv libatomic1 libgomp1 libstdc++6 ca-certificates openssl alsa-utils espeak-ng iproute2 tzdata)
BUILD_PACKAGES=(build-essential cmake python3-dev)
EXTRAS=voice,satellites,mcp
# Where llama-cpp-python's maker publishes its aarch64 wheel.
MAKERS_WHEELS=https://abetlen.github.io/llama-cpp-python/whl/cpu

step() { printf '\n==> %s\n' "$*"; }

fail() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

usage() { sed -n '2,/^set /s/^# \?//p' "$0"; }

# A compiler job takes up to a gigabyte.
build_jobs() {
    awk -v cores="$(nproc)" '/^MemAvailable/ { n = int($2 / 1048576); print (n < 1 ? 1 : n > cores ? cores : n) }' /proc/meminfo
}

# The Debian mirror that this machine uses.
own_mirror() {
    # shellcheck disable=SC2016 # apt's own variable
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p | grep . ||
        fail "this machine has no Debian mirror; name one in MIRROR"
}
