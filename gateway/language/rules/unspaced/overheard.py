"""Tells the talk that only sounds like a request: a wish, or words to another person."""

from gateway.language.planning.job_people import People
from gateway.language.words.pack import Pack

from .patterns import UnspacedPatterns


def is_overheard(text: str, patterns: UnspacedPatterns, people: People, pack: Pack) -> bool:
    if not (hit := patterns.at("overheard", text)):
        return False
    if hit["wish"]:
        # "If only it were brighter" asks for light, but nobody wishes a rule into being.
        return bool(patterns.within("of_later", hit["wish"]))
    who = hit["who"]
    return who in pack.job_words["person"] or people.has_a_room_of_their_own(who)
