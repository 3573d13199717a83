# shellcheck shell=bash
# shellcheck disable=SC2034 # for the scripts that read this
PACKAGES=(python3 libatomic1 libgomp1 libstdc++6 ca-certificates openssl alsa-utils espeak-ng iproute2 tzdata)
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
    mirror_labelled Debian || fail "this machine has no Debian mirror; name one in MIRROR"
}

mirror_labelled() {
    # shellcheck disable=SC2016 # apt's own variable
    apt-get indextargets --format '$(REPO_URI)' "Label: $1" | sed -n 1p | grep .
}

# The lines of apt's sources.list for a suite, with its updates.
debian_sources() {
    local mirror security key="[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
    mirror=${MIRROR:-$(own_mirror)}
    security=${SECURITY_MIRROR:-$(mirror_labelled Debian-Security)} ||
        fail "this machine has no mirror of Debian's security updates; name one in SECURITY_MIRROR"
    printf "deb $key %s %s main\n" "$mirror" "$1" "$mirror" "$1-updates" "$security" "$1-security"
}

# The kernel's name for one of Debian's architectures.
machine_of() {
    case $1 in
        arm64) echo aarch64 ;;
        amd64) echo x86_64 ;;
        *) fail "the architecture is arm64 or amd64, not $1" ;;
    esac
}
