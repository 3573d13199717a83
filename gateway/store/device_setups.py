"""One device's stored set-up as JSON: the page's preferences, and Hearth's notes beside them."""

import json
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter

from gateway.home import Preferences
from gateway.home.arrangement import Notes

StoredSetup = tuple[Preferences | None, Notes]
"""The preferences are None if the page has never set the device up."""

_OBJECT = TypeAdapter(dict[str, Any])
_PREFERENCES = TypeAdapter(Preferences)
_NOTES = TypeAdapter(Notes)


def setup_from(content: str) -> StoredSetup:
    """Raises `ValueError`, also for an unknown key, which may be what is left of "risky"."""
    fields = _OBJECT.validate_python(json.loads(content))
    notes = _NOTES.validate_python(fields.pop("notes", {}), extra="forbid")
    return _PREFERENCES.validate_python(fields, extra="forbid") if fields else None, notes


def as_json(preferences: Preferences | None, notes: Notes) -> str:
    fields = asdict(preferences) if preferences else {}
    if notes != Notes():
        fields["notes"] = asdict(notes)
    return json.dumps(fields)
