"""Tools for the home's lists."""

from typing import Annotated

from pydantic import StringConstraints

from gateway import limits
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Outcome, Reason, Result
from gateway.store.lists import ListFullError

from .tool import Stores, StoreTool

Item = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.ITEM_CHARACTERS)
]


class ListTool(StoreTool):
    list: str

    def known(self, stores: Stores) -> str:
        if self.list.casefold() not in map(str.casefold, stores.lists.items):
            raise RejectedError(Reason.NO_SUCH_LIST)
        return self.list


class ListAdd(ListTool):
    """Put an item on a list."""

    item: Item

    async def run(self, call: Call, stores: Stores) -> Result:
        try:
            added = await stores.lists.add(self.known(stores), self.item)
        except ListFullError:
            return Result(call, Outcome.REJECTED, Reason.LIST_FULL)
        return Result(call, Outcome.CONFIRMED if added else Outcome.ALREADY)


class ListRemove(ListTool):
    """Take an item off a list."""

    item: Item

    async def run(self, call: Call, stores: Stores) -> Result:
        if await stores.lists.remove(self.known(stores), self.item):
            return Result(call, Outcome.CONFIRMED)
        return Result(call, Outcome.REJECTED, Reason.NOT_FOUND)


class ListClear(ListTool):
    """Take every item off a list."""

    async def run(self, call: Call, stores: Stores) -> Result:
        return Result(
            call,
            Outcome.CONFIRMED if await stores.lists.remove(self.known(stores)) else Outcome.ALREADY,
        )


TOOLS = (ListAdd, ListRemove, ListClear)
