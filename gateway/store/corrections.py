"""A correction as it is stored."""

from gateway.clock.entries import Record


class Correction(Record):
    """Says that one sentence means another. Its id is the sentence in plain words."""

    stored_as = "correction"

    said: str
    meant: str
    area: str | None = None
