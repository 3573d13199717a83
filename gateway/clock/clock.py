"""The two times that Hearth goes by: the time of day, which can jump, and the time since boot."""

import time
from datetime import datetime

from . import machine
from .when import Place


class Clock:
    """Tells the time, and whether it can be trusted."""

    def __init__(self, place: Place, trust: bool | None = None) -> None:
        """Make a clock for a place. `trust` overrules what the machine says about its own."""
        self.place = place
        self.boot = machine.boot_id()
        self.machine_knows = False
        self.booted_at: float | None = None
        """The Unix time of the boot, by what a person said. Used until the machine knows."""
        self._trust = trust
        self.look_again()

    @property
    def trusted(self) -> bool:
        return self.machine_knows or self.booted_at is not None

    def look_again(self) -> None:
        if not self.machine_knows:
            self.machine_knows = machine.is_trustworthy() if self._trust is None else self._trust

    def uptime(self) -> float:
        return time.clock_gettime(time.CLOCK_BOOTTIME)

    def now(self) -> float:
        if self.machine_knows or self.booted_at is None:
            return time.time()
        return self.booted_at + self.uptime()

    def local(self, moment: float | None = None) -> datetime:
        return datetime.fromtimestamp(self.now() if moment is None else moment, self.place.zone)
