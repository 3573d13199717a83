"""Keeps lone surrogates out. JSON can spell one, but UTF-8 cannot, so it could not be stored."""

import re

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
# A pair, a lone half, or an escaped backslash, after which a "u" is only a letter.
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f][0-9a-f]{2})|\\)", re.I)


def encodable(text: str) -> str:
    """The text with a question mark for each lone surrogate."""
    return text.encode(errors="replace").decode()


def is_encodable(document: object) -> bool:
    """Whether no text in it, at any depth, has a lone surrogate."""
    waiting = [document]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            waiting += part.items()
        elif isinstance(part, list | tuple):
            waiting += part
        elif isinstance(part, str) and part != encodable(part):
            return False
    return True


def encodable_json(document: str) -> str:
    """The JSON text with a question mark for each escape of a lone surrogate."""
    if not _SURROGATE_ESCAPE.search(document):
        return document
    return _ESCAPE.sub(lambda found: "?" if found[1] else found[0], document)
