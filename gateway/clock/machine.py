"""What the machine itself knows about its clock."""

import contextlib
from pathlib import Path

ROOT = Path("/")


def boot_id() -> str:
    return (ROOT / "proc/sys/kernel/random/boot_id").read_text().strip()


def is_trustworthy(root: Path = ROOT) -> bool:
    """Whether the machine's clock has the right time.

    A Raspberry Pi starts from the last time that it saved, unless it has a clock battery.
    """
    if "Raspberry Pi" not in _read(root / "proc/device-tree/model"):
        return True
    synchronized = (root / "run/systemd/timesync/synchronized").exists()
    # A hardware clock that has lost its power starts again in 1970, or in 2000.
    return synchronized or _read(root / "sys/class/rtc/rtc0/date") > "2025"


def _read(path: Path) -> str:
    with contextlib.suppress(OSError):
        return path.read_text()
    return ""
