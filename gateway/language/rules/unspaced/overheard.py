"""Tells the talk that only sounds like a request: a wish, a musing, or words to another person."""

from gateway.language.planning.job_people import People

from .patterns import UnspacedPatterns


def is_overheard(text: str, patterns: UnspacedPatterns, people: People) -> bool:
    if not (hit := patterns.at("overheard", text)):
        return False
    if hit["wish"]:
        # "If only it were brighter" asks for light, but nobody wishes a rule into being.
        return bool(patterns.within("of_later", hit["wish"]))
    return not hit["who"] or people.is_one(hit["who"])
