#!/usr/bin/env bash
# Makes one file that installs Hearth with no internet. Run it on a Debian machine that has some.
#
#   deploy/bundle.sh [--arch arm64|amd64] [--suite trixie|bookworm] [--llama-wheel FILE] OUT.tar
#
# The default is arm64 and trixie. HEARTH_MODELS_DIR saves downloading models that you have.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=common.sh
. "$source/deploy/common.sh"

arch=arm64 suite=trixie llama_wheel="" out=""
while [ $# -gt 0 ]; do
    case $1 in
        --arch) arch=${2:?} && shift ;;
        --suite) suite=${2:?} && shift ;;
        --llama-wheel) llama_wheel=${2:?} && shift ;;
        -h | --help) usage && exit ;;
        -*) fail "unknown option $1; see --help" ;;
        *) out=$1 ;;
    esac
    shift
done
[ -n "$out" ] || fail "name the file to write; see --help"
case $arch in arm64) machine=aarch64 ;; amd64) machine=x86_64 ;; *) fail "--arch is arm64 or amd64" ;; esac
case $suite in trixie) python=3.13 ;; bookworm) python=3.11 ;; *) fail "--suite is trixie or bookworm" ;; esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
bundle=$work/hearth-bundle
mkdir -p "$bundle"/{wheels,debs,models} "$work"/apt/{lists/partial,cache}
cp -r "$source"/{deploy,systemd} "$bundle"
echo "$arch $suite" >"$bundle/TARGET"

step "Tools"
"$source/deploy/packages.sh" dpkg-dev debian-archive-keyring
make -s -C "$source" install
hearth=$source/.venv/bin/hearth
python3 -m venv "$work/tools"
pip=("$work/tools/bin/pip" --quiet)
"${pip[@]}" install uv

step "System packages for $suite on $arch"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${MIRROR:-$(own_mirror)} $suite main" >"$work/apt/sources.list"
touch "$work/apt/status"
# With an empty status, apt fetches everything that the packages need.
apt=(apt-get --quiet=2 -o "Dir::State=$work/apt" -o "Dir::State::status=$work/apt/status" -o "Dir::Cache=$work/apt/cache"
    -o "Dir::Cache::archives=$bundle/debs" -o "Dir::Etc::sourcelist=$work/apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "APT::Architecture=$arch" -o "APT::Architectures=$arch" -o Debug::NoLocking=1)
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends "${PACKAGES[@]}" mosquitto
(cd "$bundle/debs" && rm -rf partial && dpkg-scanpackages . >Packages 2>/dev/null)

step "Python packages for $python on $machine"
IFS=, read -ra extras <<<"$EXTRAS"
"$work/tools/bin/uv" pip compile --quiet --no-header --no-annotate --python-version "$python" \
    --python-platform "$machine-manylinux_2_36" --constraint "$source/constraints.txt" \
    "${extras[@]/#/--extra=}" "$source/pyproject.toml" >"$work/wanted.txt"
target=(--dest "$bundle/wheels" --no-deps --only-binary=:all: --python-version "$python" --platform "manylinux2014_$machine")
for glibc in {17..36}; do target+=(--platform "manylinux_2_${glibc}_$machine"); done
llama=$(grep '^llama-cpp-python==' "$work/wanted.txt")
if [ -n "$llama_wheel" ]; then
    cp "$llama_wheel" "$bundle/wheels"
elif [ "$arch" = arm64 ]; then
    "${pip[@]}" download "${target[@]}" --extra-index-url "$MAKERS_WHEELS" "$llama" ||
        fail "the maker's wheel of $llama could not be fetched; name one with --llama-wheel"
else
    [ "$(uname -m)" = x86_64 ] || fail "name an x86_64 wheel of $llama with --llama-wheel"
    CMAKE_BUILD_PARALLEL_LEVEL=$(build_jobs) CMAKE_ARGS="-DLLAVA_BUILD=OFF -DGGML_NATIVE=OFF" \
        "${pip[@]}" wheel --no-cache-dir --no-deps --wheel-dir "$bundle/wheels" "$llama"
fi
# These two are pure Python, and are published only as source.
unbuilt='^(srt|pyric)=='
grep -E "$unbuilt" "$work/wanted.txt" | xargs "${pip[@]}" wheel --no-deps --wheel-dir "$bundle/wheels" "$source"
grep -Ev "$unbuilt|^llama-cpp-python==" "$work/wanted.txt" | xargs "${pip[@]}" download "${target[@]}"

step "Models"
export HEARTH_MODELS_DIR=${HEARTH_MODELS_DIR:-$work/models} HEARTH_CONFIG=/dev/null
"$hearth" models pull
for folder in "$HEARTH_MODELS_DIR" ${HEARTH_SPEECH_MODEL:+"$HEARTH_SPEECH_MODEL"}; do
    HEARTH_MODELS_DIR=$bundle/models "$hearth" models import "$folder"
done

step "Checksums"
(cd "$bundle" && find . -type f -print0 | sort -z | xargs -0 sha256sum) >"$work/SHA256SUMS"
mv "$work/SHA256SUMS" "$bundle"
tar --create --file "$out" --owner=0 --group=0 --directory "$work" hearth-bundle
echo "Copy $out to the Pi, and there: tar xf ${out##*/} && sudo hearth-bundle/deploy/install.sh"
