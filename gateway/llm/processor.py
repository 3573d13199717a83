"""Fits llama.cpp to this processor: its kernels, and how many threads it gets."""

import ctypes
import importlib.util
import os
import platform
from pathlib import Path

MOST_THREADS = 4
# Linux's numbers, from its elf.h and arm64's hwcap.h.
_AT_HWCAP = 16
_ASIMDHP = 1 << 10
_ASIMDDP = 1 << 20


def usual_threads() -> int:
    """One core is left to the recogniser, unless that would leave the model a single one."""
    cores = len(os.sched_getaffinity(0))
    if cores <= 2:
        return cores
    return min(MOST_THREADS, cores - 1)


def is_arm() -> bool:
    return platform.machine() == "aarch64"


def has_dot_product() -> bool:
    """Whether this is an Arm with dot products and 16-bit floats, as a Pi 5 is and no Pi 4."""
    needed = _ASIMDDP | _ASIMDHP
    return is_arm() and _flags() & needed == needed


def _flags() -> int:
    return int(ctypes.CDLL(None).getauxval(ctypes.c_ulong(_AT_HWCAP)))


def llama_environment() -> dict[str, str]:
    """The variables that give a process the dot-product build of `deploy/llama.sh`, if it may."""
    package = importlib.util.find_spec("llama_cpp")
    if not (has_dot_product() and package and package.origin):
        return {}
    folder = Path(package.origin).parent / "lib/dotprod"
    return {"LLAMA_CPP_LIB_PATH": str(folder)} if folder.is_dir() else {}
