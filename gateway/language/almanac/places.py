"""Finds the city or the country that words name."""

from functools import cached_property

from gateway.clock.zones import Locality, localities
from gateway.language.text import Words, words_of
from gateway.language.words.pack import Pack


class Places:
    """The world's places by name. They are loaded when the first is asked for."""

    def __init__(self, pack: Pack) -> None:
        self._almanac = pack.almanac
        self._filler = frozenset(self._almanac["place_filler"].split(", "))

    def named(self, words: Words) -> Locality | None:
        """Return the place. A second name must agree with the first: "Paris, Texas" is unknown."""
        bare = self._bare(words)
        if whole := self._by_name.get(self._key(bare)):
            return whole
        for cut in range(1, len(bare)):
            city, region = (self._by_name.get(self._key(it)) for it in (bare[:cut], bare[cut:]))
            if city and region and city.zones[0] in region.zones:
                return city
        return None

    def _bare(self, words: Words) -> Words:
        return tuple(word for word in words if word not in self._filler)

    def _key(self, words: Words) -> str:
        """Return the letters alone, so that "L A" is "LA"."""
        return "".join(self._bare(words))

    @cached_property
    def _by_name(self) -> dict[str, Locality]:
        places = {self._key(words_of(it.name)): it for it in localities()}
        for zone, names in self._almanac["places"].items():
            for name in names.split(", "):
                known = places.get(key := self._key(words_of(name)))
                position = known.position if known and known.zones == (zone,) else None
                places[key] = Locality(name, (zone,), position)
        for other, name in self._almanac["countries"].items():
            places[other] = places[self._key(words_of(name))]
        return places
