"""What the machine itself knows about its clock."""

import contextlib
import ctypes
from pathlib import Path

ROOT = Path("/")
MOST_ERROR_US = 16_000_000
"""The error that the kernel reports for a clock that no time service has set."""
NTPD_FIRST_ERROR_US = 16
"""Some versions of ntpd start by writing those 16 seconds as microseconds, with no server."""


def boot_id() -> str:
    return (ROOT / "proc/sys/kernel/random/boot_id").read_text().strip()


def is_trustworthy(root: Path = ROOT) -> bool:
    """Whether the machine's clock has the right time.

    A Raspberry Pi starts from the last time that it saved, unless it has a clock battery.
    """
    if "Raspberry Pi" not in _read(root / "proc/device-tree/model"):
        return True
    synchronized = (root / "run/systemd/timesync/synchronized").exists() or kernel_is_synchronized()
    # A hardware clock that has lost its power starts again in 1970, or in 2000.
    return synchronized or _read(root / "sys/class/rtc/rtc0/date") > "2025"


class _Timex(ctypes.Structure):
    """The start of adjtimex(2)'s `struct timex`, and room for its rest."""

    _fields_ = (
        ("modes", ctypes.c_uint),
        ("offset", ctypes.c_long),
        ("frequency", ctypes.c_long),
        ("most_error_us", ctypes.c_long),
        ("estimated_error_us", ctypes.c_long),
        ("rest", ctypes.c_char * 256),
    )


def kernel_is_synchronized() -> bool:
    """Whether any time service keeps the clock, by the errors that it has told the kernel.

    The kernel's "unsynchronised" flag would not do: chrony leaves it set unless it has `rtcsync`.
    """
    most_us, estimated_us = kernel_errors_us()
    return most_us < MOST_ERROR_US and estimated_us != NTPD_FIRST_ERROR_US


def kernel_errors_us() -> tuple[int, int]:
    """The largest and the estimated error of the clock."""
    state = _Timex()
    # With no mode set, the call only reads.
    if ctypes.CDLL(None).adjtimex(ctypes.byref(state)) < 0:
        return MOST_ERROR_US, MOST_ERROR_US
    return state.most_error_us, state.estimated_error_us


def _read(path: Path) -> str:
    with contextlib.suppress(OSError):
        return path.read_text()
    return ""
