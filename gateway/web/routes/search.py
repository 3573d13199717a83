"""Finds devices by the words that speech finds them by."""

from typing import Annotated

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.language.resolve.index import Entry, Index
from gateway.language.text import Words
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint


class Query(BaseModel):
    words: Annotated[str, Field(max_length=200)] = ""


class Found(BaseModel):
    ids: list[str]


def _fitting(index: Index, term: str) -> set[Entry]:
    return index.matching(term, loosely=False) or index.matching(term, loosely=True)


def _found_in(index: Index, terms: Words) -> set[Entry]:
    """The entries that fit every term. A place's name fits what is there, or is named after it."""
    pools = []
    for part, place in index.places.scan(terms):
        named = set.intersection(*(_fitting(index, term) for term in part))
        there = (index.in_room.get(room, set()) for room in (place.rooms if place else ()))
        pools.append(named.union(*there))
    return set.intersection(*pools) if pools else set()


async def search(backend: Backend, request: web.Request) -> Found:
    """The devices that some words mean: by name, alias, kind, room or floor, or a synonym."""
    words = Query.model_validate(dict(request.query)).words
    resolver = backend.assistant.router.interpreter.planner.resolver
    ids = {
        entry.device.id
        for index in resolver.matcher.indexes
        for entry in _found_in(index, resolver.terms.of_name(words, index.unify))
    }
    return Found(ids=sorted(ids))


ENDPOINTS = (Endpoint("GET", "/api/search", search, Found, query=Query),)
