#!/usr/bin/env bash
# Makes one file that installs Hearth with no internet. Run it on a Debian machine that has some.
#
#   deploy/bundle.sh [--arch arm64|amd64] [--suite trixie|bookworm] [--language zh] [--llama-wheel FILE] OUT.tar
#
# The default is arm64 and trixie. --llama-wheel saves compiling llama.cpp, HEARTH_MODELS_DIR
# downloading models that you have, and HEARTH, an installed Hearth's command, `make install`.
# --language adds that language's models to the English ones.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=common.sh
. "$source/deploy/common.sh"

arch=arm64 suite=trixie language=en llama_wheel="" out=""
while [ $# -gt 0 ]; do
    case $1 in
        --arch) arch=${2:?} && shift ;;
        --suite) suite=${2:?} && shift ;;
        --language) language=${2:?} && shift ;;
        --llama-wheel) llama_wheel=${2:?} && shift ;;
        -h | --help) usage && exit ;;
        -*) fail "unknown option $1; see --help" ;;
        *) out=$1 ;;
    esac
    shift
done
[ -n "$out" ] || fail "name the file to write; see --help"
[[ $language =~ ^(en|zh)$ ]] || fail "--language is en or zh"
machine=$(machine_of "$arch")
case $suite in
    trixie) python=3.13 its_glibc=2.41 ;;
    bookworm) python=3.11 its_glibc=2.36 ;;
    *) fail "--suite is trixie or bookworm" ;;
esac
read -r _ our_glibc < <(getconf GNU_LIBC_VERSION)
if [ -z "$llama_wheel" ] && dpkg --compare-versions "$our_glibc" gt "$its_glibc"; then
    fail "what this system compiles does not run on $suite; run this on $suite, or use --llama-wheel"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
bundle=$work/hearth-bundle
mkdir -p "$bundle"/{wheels,debs,models} "$work"/apt/{lists/partial,cache}
cp -r "$source"/{deploy,systemd} "$bundle"
echo "$arch $suite" >"$bundle/TARGET"

step "Tools"
"$source/deploy/packages.sh" dpkg-dev debian-archive-keyring
if [ -n "${HEARTH:-}" ]; then
    read -ra hearth <<<"$HEARTH"
else
    make -s -C "$source" install
    hearth=("$source/.venv/bin/hearth")
fi
python3 -m venv "$work/tools"
pip=("$work/tools/bin/pip" --quiet)
"${pip[@]}" install uv

step "System packages for $suite on $arch"
debian_sources "$suite" >"$work/apt/sources.list"
touch "$work/apt/status"
# With an empty status, apt fetches everything that the packages need.
apt=(apt-get --quiet=2 -o "Dir::State=$work/apt" -o "Dir::State::status=$work/apt/status" -o "Dir::Cache=$work/apt/cache"
    -o "Dir::Cache::archives=$bundle/debs" -o "Dir::Etc::sourcelist=$work/apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "APT::Architecture=$arch" -o "APT::Architectures=$arch" -o Debug::NoLocking=1)
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends "${PACKAGES[@]}" python3-venv mosquitto
(cd "$bundle/debs" && rm -rf partial && dpkg-scanpackages . >Packages 2>/dev/null)

step "Python packages for $python on $machine"
IFS=, read -ra extras <<<"$EXTRAS"
"$work/tools/bin/uv" pip compile --quiet --no-header --no-annotate --python-version "$python" \
    --python-platform "$machine-manylinux_2_36" --constraint "$source/constraints.txt" \
    "${extras[@]/#/--extra=}" "$source/pyproject.toml" >"$work/wanted.txt"
target=(--dest "$bundle/wheels" --no-deps --only-binary=:all: --python-version "$python" --platform "manylinux2014_$machine")
for glibc in {17..36}; do target+=(--platform "manylinux_2_${glibc}_$machine"); done
if [ -n "$llama_wheel" ]; then
    cp "$llama_wheel" "$bundle/wheels"
else
    [ "$machine" = "$(uname -m)" ] || "$source/deploy/packages.sh" "crossbuild-essential-$arch"
    "$source/deploy/llama.sh" "$arch" "$bundle/wheels"
fi
# These two are pure Python, and are published only as source.
unbuilt='^(srt|pyric)=='
grep -E "$unbuilt" "$work/wanted.txt" | xargs "${pip[@]}" wheel --no-deps --wheel-dir "$bundle/wheels" "$source"
grep -Ev "$unbuilt|^llama-cpp-python==" "$work/wanted.txt" | xargs "${pip[@]}" download "${target[@]}" pip

step "Models"
export HEARTH_MODELS_DIR=${HEARTH_MODELS_DIR:-$work/models} HEARTH_CONFIG=/dev/null
"${hearth[@]}" models pull
[ "$language" = en ] || HEARTH_SPEECH_MODEL="" "${hearth[@]}" models pull --language "$language"
for folder in "$HEARTH_MODELS_DIR" ${HEARTH_SPEECH_MODEL:+"$HEARTH_SPEECH_MODEL"}; do
    HEARTH_MODELS_DIR=$bundle/models "${hearth[@]}" models import "$folder"
done

step "Checksums"
(cd "$bundle" && find . -type f -print0 | sort -z | xargs -0 sha256sum) >"$work/SHA256SUMS"
mv "$work/SHA256SUMS" "$bundle"
tar --create --file "$out" --owner=0 --group=0 --directory "$work" hearth-bundle
echo "Copy $out to the Pi, and there: tar xf ${out##*/} && sudo hearth-bundle/deploy/install.sh"
