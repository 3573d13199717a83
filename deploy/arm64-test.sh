#!/usr/bin/env bash
# Runs Hearth as a Pi 4 and as a Pi 5 under qemu-user, and compares its verdicts with this machine's.
#
#   deploy/bundle.sh --arch arm64 bundle.tar && deploy/arm64-test.sh bundle.tar HOMEBENCH FOLDER
#
# Needs qemu-user, and `make test-models`. Python, its packages and the libraries are the bundle's.
# FOLDER keeps every stage, so a run that was stopped goes on. More arguments, such as
# `--crowd 100 --spoken 19`, go to benchmarks.verdicts. Emulated times mean nothing.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=common.sh
. "$source/deploy/common.sh"
[ $# -ge 3 ] || { usage && exit 1; }
archive=$1 homebench=$(realpath "$2") work=$(realpath "$3") sample=("${@:4}")
bundle=$work/hearth-bundle root=$work/root
python=${PYTHON:-$source/.venv/bin/python}
# The base model's files, so that they are not downloaded again.
base=${HEARTH_MODELS_DIR:?name a folder that \`hearth models pull\` has filled}/base
unset PYTHONPATH
export HEARTH_CONFIG=/dev/null

# Runs a command unless it has succeeded in this folder before.
stage() {
    [ ! -e "$work/done/$*" ] || return 0
    step "$*"
    "$@"
    touch "$work/done/$*"
}

unpack() {
    tar --extract --file "$archive" --directory "$work"
    [[ $(cat "$bundle/TARGET") = arm64* ]] || fail "$archive is no bundle for arm64"
    for package in "$bundle"/debs/*.deb; do dpkg-deb --extract "$package" "$root"; done
    [ -e "$root/lib" ] || ln -s usr/lib "$root/lib"
    "$python" -m pip install --quiet --no-compile --no-deps --no-index --upgrade --target "$work/packages" \
        --python-version "$(python_version)" --only-binary=:all: \
        --platform={linux,manylinux2014,manylinux_2_{17..36}}_aarch64 "$bundle"/wheels/*.whl
}

python_version() { readlink "$root/usr/bin/python3" | sed 's/^python//'; }

# A virtual environment whose programs run under qemu, as do the children that Hearth starts.
make_environment() {
    local home=$work/$1 site
    site=$home/lib/python$(python_version)/site-packages
    mkdir -p "$home/bin" "$site" "$home/models"
    echo "home = $root/usr/bin" >"$home/pyvenv.cfg"
    echo "$work/packages" >"$site/hearth.pth"
    emulated "$1" python3 >"$home/bin/python"
    emulated "$1" espeak-ng >"$home/bin/espeak-ng"
    chmod +x "$home"/bin/*
    cp -a "$bundle"/models/{speech,voice}* "$home/models"
    ln -sfn "$base" "$home/models/base"
}

emulated() {
    # shellcheck disable=SC2016 # the written script's own variables
    printf '#!/bin/sh\nexec qemu-aarch64 -cpu %q -L %q -0 "$0" %q "$@"\n' "$1" "$root" "$root/usr/bin/$2"
}

# Takes a processor, and a command that is to see its programs and its models.
on() {
    env PATH="$work/$1/bin:$PATH" HEARTH_MODELS_DIR="$work/$1/models" HEARTH="python -P -m gateway" \
        HEARTH_SPEECH_MODEL="$bundle/models/speech" "${@:2}"
}

build_model() { on "$1" python -P -m gateway models pull; }

check_kernels_and_voice() {
    local wanted=plain report=$work/$1/speed.txt
    [ "$1" != cortex-a76 ] || wanted=dot-product
    # An emulator is always too slow, so the exit status says nothing.
    on "$1" python -P -m gateway doctor --speed --config "$work/patient.yaml" >"$report" || true
    grep "^ok .* kernels  *$wanted" "$report" || fail "$1 does not use the $wanted kernels; see $report"
    grep -Eo "(piper|espeak-ng) speaks" "$report" || fail "$1 has no voice; see $report"
}

verdicts() { (cd "$source" && PYTHONPATH=$homebench/src "$@"); }

play() {
    verdicts on "$1" "$python" -m benchmarks.verdicts play "$homebench" "$work/$1.jsonl" "${sample[@]}"
}

mkdir -p "$work/done"
echo "language: {timeout_s: 120, threads: 1}" >"$work/patient.yaml"
stage unpack

step "This machine, with the bundle's own code and models"
mkdir -p "$work/here/bin" "$work/here/code"
ln -sfn "$work/packages/gateway" "$work/here/code/gateway"
ln -sfn "$bundle/models" "$work/here/models"
printf '#!/bin/sh\nPYTHONPATH=%q exec %q "$@"\n' "$work/here/code" "$python" >"$work/here/bin/python"
chmod +x "$work/here/bin/python"
play here

for processor in cortex-a72 cortex-a76; do
    stage make_environment $processor
    stage build_model $processor
    stage check_kernels_and_voice $processor
    step "Playing on $processor"
    play $processor
done
verdicts "$python" -m benchmarks.verdicts compare "$work"/{here,cortex-a72,cortex-a76}.jsonl
