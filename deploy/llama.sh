#!/usr/bin/env bash
# Compiles a wheel of llama-cpp-python that runs on any machine of its kind, into a folder.
#
#   deploy/llama.sh arm64|amd64 FOLDER
#
# The arm64 wheel holds llama.cpp twice: plain for a Pi 4, and with dot-product kernels for a Pi 5.
# Hearth chooses at each start, so a card can move between them. The amd64 wheel needs AVX2.
# LLAMA_WORK names a folder that keeps what is compiled, and JOBS the number of compilers.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=common.sh
. "$source/deploy/common.sh"
[ $# = 2 ] || { usage && exit 1; }
arch=$1 out=$2
machine=$(machine_of "$arch")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
release=$(grep '^llama-cpp-python==' "$source/constraints.txt")
work=${LLAMA_WORK:-$scratch}/${release#*==}-$arch
python3 -m venv "$scratch/tools"
tools=$scratch/tools/bin
"$tools/pip" install --quiet wheel
if [ ! -d "$work/source" ]; then
    "$tools/pip" download --quiet --no-deps --no-binary llama-cpp-python --dest "$scratch" "$release"
    tar --extract --file "$scratch"/llama_cpp_python-*.tar.gz --directory "$scratch"
    mkdir -p "$work"
    mv "$scratch"/llama_cpp_python-*/ "$work/source"
fi

# shellcheck disable=SC2016 # the loader's own variable
options=(-DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON -DGGML_NATIVE=OFF -DGGML_CCACHE=OFF
    -DLLAMA_BUILD_{COMMON,TESTS,TOOLS,EXAMPLES,SERVER,APP}"=OFF" -DCMAKE_PLATFORM_NO_VERSIONED_SONAME=ON
    -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON '-DCMAKE_INSTALL_RPATH=$ORIGIN')
if [ "$machine" != "$(uname -m)" ]; then
    options+=(-DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_SYSTEM_PROCESSOR=$machine"
        "-DCMAKE_C_COMPILER=$machine-linux-gnu-gcc" "-DCMAKE_CXX_COMPILER=$machine-linux-gnu-g++")
fi

# Takes the folder for the libraries, and more options. A second call compiles only the kernels.
compile_into() {
    cmake -S "$work/source/vendor/llama.cpp" -B "$work/build" --log-level=WARNING "${options[@]}" "${@:2}"
    cmake --build "$work/build" --target llama --parallel "${JOBS:-$(build_jobs)}"
    install -D --target-directory "$1" "$work"/build/bin/lib*.so
}

CMAKE_ARGS=-DLLAMA_BUILD=OFF "$tools/pip" wheel --quiet --no-cache-dir --no-deps --wheel-dir "$scratch/bare" "$work/source"
"$tools/wheel" unpack --dest "$scratch/open" "$scratch"/bare/*.whl
unpacked=$(echo "$scratch"/open/*)
if [ "$arch" = arm64 ]; then
    compile_into "$unpacked/llama_cpp/lib" -DGGML_CPU_ARM_ARCH=armv8-a
    compile_into "$unpacked/llama_cpp/lib/dotprod" -DGGML_CPU_ARM_ARCH=armv8.2-a+dotprod+fp16
else
    compile_into "$unpacked/llama_cpp/lib"
fi
sed -i "s/^Tag: .*/Tag: py3-none-linux_$machine/" "$unpacked"/*.dist-info/WHEEL
mkdir -p "$out"
"$tools/wheel" pack --dest-dir "$out" "$unpacked"
