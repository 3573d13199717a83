"""Tells a device or a room that is gone from one that has not come in yet after a start."""

from gateway.clock.clock import Clock
from gateway.home import Home

QUIET_S = 20
LONGEST_S = 600


class Arrivals:
    """What has been in the home since the start. It is complete once nothing new has come in."""

    def __init__(self, home: Home, clock: Clock) -> None:
        self.are_complete = False
        self._home = home
        self._clock = clock
        self._device_ids = set(home.devices)
        self._rooms: set[str] = set()
        self._began_at = self._last_at = clock.uptime()
        self._outages = home.outages
        home.on_naming.append(self._note)

    def awaits_device(self, device_id: str) -> bool:
        return not (self.are_complete or device_id in self._device_ids)

    def awaits_room(self, name: str) -> bool:
        return not (self.are_complete or name.casefold() in self._rooms)

    def look_again(self) -> None:
        """Work out whether all have come. Time without a broker does not count."""
        if self.are_complete:
            return
        now, home = self._clock.uptime(), self._home
        self._rooms.update(area.name.casefold() for area in home.areas)
        if not home.connected or home.outages != self._outages:
            self._began_at = self._last_at = now
            self._outages = home.outages
        elif now - self._last_at >= QUIET_S or now - self._began_at >= LONGEST_S:
            self.are_complete = True
            self._device_ids.clear()
            self._rooms.clear()

    def _note(self, device_id: str | None) -> None:
        if device_id and self.awaits_device(device_id):
            self._device_ids.add(device_id)
            self._last_at = self._clock.uptime()
