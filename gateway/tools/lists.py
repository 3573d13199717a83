"""Tools for the home's lists."""

from typing import Annotated

from pydantic import StringConstraints

from gateway import limits
from gateway.home import Call, Outcome, Reason, Result
from gateway.store.lists import ListFullError, Lists

from .tool import ListTool

Item = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.ITEM_CHARACTERS)
]


class ListAdd(ListTool):
    """Put an item on a list."""

    item: Item

    async def run(self, call: Call, lists: Lists) -> Result:
        try:
            added = await lists.add(self.list, self.item)
        except ListFullError:
            return Result(call, Outcome.REJECTED, Reason.LIST_FULL)
        return Result(call, Outcome.CONFIRMED if added else Outcome.ALREADY)


class ListRemove(ListTool):
    """Take an item off a list."""

    item: Item

    async def run(self, call: Call, lists: Lists) -> Result:
        if await lists.remove(self.list, self.item):
            return Result(call, Outcome.CONFIRMED)
        return Result(call, Outcome.REJECTED, Reason.NOT_FOUND)


class ListClear(ListTool):
    """Take every item off a list."""

    async def run(self, call: Call, lists: Lists) -> Result:
        return Result(call, Outcome.CONFIRMED if await lists.remove(self.list) else Outcome.ALREADY)


TOOLS = (ListAdd, ListRemove, ListClear)
