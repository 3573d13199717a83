"""Finds the city or the country that words name."""

import re
from dataclasses import replace
from functools import cached_property

from gateway.clock.zones import Locality, localities
from gateway.language.text import Words, as_written, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.scripts import ByScript, any_of


class Places:
    """The world's places by name. They are loaded when the first is asked for."""

    def __init__(self, pack: Pack) -> None:
        self._almanac = pack.almanac
        self._filler = frozenset(self._almanac["place_filler"].split(", "))
        self._leads = pack.single_words["place_lead"]
        self._script = ByScript(self._almanac)

    def named(self, words: Words) -> Locality | None:
        """Return the place. A second name must agree with the first: "Paris, Texas" is unknown."""
        if self._script.applies_to(words):
            return self._named_without_spaces(as_written(words))
        bare = self._bare(words)
        if whole := self._by_name.get(self._key(bare)):
            return whole
        for cut in range(1, len(bare)):
            city, region = (self._by_name.get(self._key(it)) for it in (bare[:cut], bare[cut:]))
            if city and region and city.zones[0] in region.zones:
                return city
        return None

    def among(self, words: Words) -> Words:
        """Return a known place that follows an "in". Without spaces, it may stand anywhere."""
        if self._script.applies_to(words):
            found = re.search(f"(?:{self._any_unspaced_name})+", as_written(words))
            return words_of(found[0]) if found else ()
        starts = [at + 1 for at, word in enumerate(words) if word in self._leads]
        runs = (words[start : start + size] for start in starts for size in (3, 2, 1))
        return next(filter(self.named, runs), ())

    def _named_without_spaces(self, text: str) -> Locality | None:
        """The region comes before the city: 美国纽约."""
        text = re.sub(self._script.unspaced["around_a_place"], "", text)
        names = re.findall(self._any_unspaced_name, text)
        if not names or "".join(names) != text:
            return None
        *regions, city = (self._by_unspaced_name[name] for name in names)
        return city if all(city.zones[0] in it.zones for it in regions) else None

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

    @cached_property
    def _by_unspaced_name(self) -> dict[str, Locality]:
        table = self._script.unspaced
        places: dict[str, Locality] = {}
        for english, names in table["place_names"].items():
            known = self._by_name[self._key(words_of(english))]
            places |= {name: replace(known, name=name) for name in names.split()}
        for zone, cities in table["cities"].items():
            for name, position in cities.items():
                latitude, longitude = map(float, position.split())
                places[name] = Locality(name, (zone,), (latitude, longitude))
        return places

    @cached_property
    def _any_unspaced_name(self) -> str:
        return any_of(self._by_unspaced_name)
