"""The packs that Hearth ships, by their `language.code`."""

from functools import cache

from .pack import Pack, english


@cache
def pack_for(code: str) -> Pack:
    if code == "zh":
        # Its libraries take 50 MB, which no other home should pay.
        from .chinese import ChinesePack

        return ChinesePack()
    return english()
