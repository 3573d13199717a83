"""How much memory this process holds, and how much more it may take."""

import contextlib
import ctypes
import re
import resource
from pathlib import Path


def resident_mb() -> int:
    pages = int(Path("/proc/self/statm").read_bytes().split()[1])
    return (pages * resource.getpagesize()) >> 20


def release_free_memory() -> None:
    """Gives freed memory back to the system. glibc keeps it until it is asked."""
    with contextlib.suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)


def free_mb() -> int:
    """The machine's free memory, or what the unit's limit leaves if that is less."""
    free = int(re.findall(r"MemAvailable: *(\d+)", Path("/proc/meminfo").read_text())[0]) >> 10
    with contextlib.suppress(OSError, ValueError, IndexError):
        group = Path(
            "/sys/fs/cgroup" + re.findall("0::(.*)", Path("/proc/self/cgroup").read_text())[0]
        )
        usage = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
        used = int(usage["anon"]) + int(usage["file_mapped"])
        free = min(free, (int((group / "memory.max").read_text()) - used) >> 20)
    return free
