"""A correction as it is stored."""

from gateway.clock.entries import Record


class Correction(Record):
    """Says that one sentence means another. Its id is the sentence in plain words."""

    stored_as = "correction"

    said: str
    meant: str
    area: str | None = None
    devices: dict[str, tuple[str, ...]] = {}
    """The ids that the names in `meant` stood for, so that it outlives their renaming."""
