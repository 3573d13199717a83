"""Gives the page a colour's name, as the replies have it."""

import re

from gateway.web.backend import Backend

_CODE = re.compile("#[0-9a-f]{6}", re.I)


def color_name(value: object, backend: Backend) -> str | None:
    """None for what is not a colour's code."""
    if isinstance(value, str) and _CODE.fullmatch(value):
        return backend.assistant.replies.wording.color_name(value)
    return None
