"""Finds the room that "my room", "his radiator" and "the light in there" are about."""

from dataclasses import replace

from gateway.language.context import Context
from gateway.language.text import find
from gateway.language.words.normalize import Phrase

from .candidates import Matcher


class Owners:
    """Puts a person's room into a phrase that only says whose it is."""

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._terms = matcher.terms
        self._pack = matcher.terms.pack

    def with_room(self, phrase: Phrase, context: Context) -> Phrase | None:
        """Return the phrase with the room in it. None if it needs one, and that is not known."""
        own_rooms = self._pack.phrases["unknown_room"]
        is_my_room = any(find(phrase.words, it) is not None for it in own_rooms)
        is_anothers = not self._pack.single_words["third_person"].isdisjoint(phrase.words)
        if not (is_my_room or is_anothers):
            return self._with_room_of_there(self._with_room_of_a_name(phrase), context)
        places, rest = self._matcher.split(phrase.terms)
        if places:
            return phrase
        rooms = self._of_the_speaker(context) if is_my_room else self._of_another(context)
        name = tuple(term for term in rest if term not in self._terms.group("here"))
        names_only_a_kind = set(name) <= self._terms.nouns
        says_room = name != rest
        if not (is_my_room or says_room or names_only_a_kind):
            return phrase
        if len(rooms) != 1:
            return None
        return replace(phrase, terms=self._terms.of_name(rooms[0], False) + name)

    def _with_room_of_a_name(self, phrase: Phrase) -> Phrase:
        """Read "the lights in Ada's" as those in Ada's Room."""
        if self._pack.single_words["within"].isdisjoint(phrase.words[-2:-1]):
            return phrase
        for room in self._matcher.unified_index.bedrooms:
            name = self._terms.of_name(room, False)
            if self._pack.has_an_owner(room) and name[:1] == phrase.terms[-1:]:
                return phrase.plus(name[1:])
        return phrase

    def _with_room_of_there(self, phrase: Phrase, context: Context) -> Phrase | None:
        """Put "the light in there" into the room that the sentence names, or that was spoken of."""
        if not self._says(context, "there"):
            return phrase
        places, rest = self._matcher.split(phrase.terms)
        name = tuple(term for term in rest if term not in self._terms.group("there_word"))
        if places or not phrase.terms or not set(name) <= self._terms.nouns:
            return phrase
        index = self._matcher.unified_index
        named, _ = self._matcher.split(self._terms.of_words(context.said))
        recent = {index.entries[it].room for it in context.recent if it in index.entries}
        if not named and len(recent) == 1:
            named = self._terms.of_name(recent.pop() or "", False)
        if not named and self._says(context, "outdoors_there"):
            named = (self._pack.words["outdoors"],)
        if named:
            return replace(phrase, terms=named + name)
        # Wherever it is, it is not the speaker's own light.
        return None if "light" in name else phrase

    def _says(self, context: Context, group: str) -> bool:
        return any(find(context.said, it) is not None for it in self._pack.phrases[group])

    def _of_the_speaker(self, context: Context) -> list[str]:
        """Return the bedroom that the speaker is in, or else all of them."""
        index = self._matcher.unified_index
        here = index.room_called(context.area)
        return [here] if here and index.is_a_bedroom(here) else index.bedrooms

    def _of_another(self, context: Context) -> list[str]:
        """Return the bedrooms of those whom the sentence names, or else the one last spoken of.

        Failing that, it is the bedroom that the speaker has gone into.
        """
        index = self._matcher.unified_index
        said = set(self._terms.unified(self._terms.of_words(context.said)))
        said -= self._terms.group("here") | self._terms.group("bedroom")
        named = [room for room in index.bedrooms if said & set(self._terms.of_name(room, True))]
        recent = {index.entries[it].room for it in context.recent if it in index.entries}
        here = index.room_called(context.area)
        spoken_of = [room for room in index.bedrooms if room in recent]
        return named or spoken_of or [room for room in index.bedrooms if room == here]
