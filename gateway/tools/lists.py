"""Tools for the home's lists."""

from collections.abc import Sequence

from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Outcome, Reason, Result
from gateway.store.lists import ListFullError

from .tool import Item, Stores, StoreTool


class ListTool(StoreTool):
    list: str

    def known(self, stores: Stores) -> str:
        if self.list.casefold() not in map(str.casefold, stores.lists.items):
            raise RejectedError(Reason.NO_SUCH_LIST)
        return self.list

    def each(self, tool: str, items: Sequence[str]) -> tuple[Call, ...]:
        return tuple(Call(tool, None, {"list": self.list, "item": item}) for item in items)


class ListAdd(ListTool):
    """Put an item on a list."""

    item: Item

    async def run(self, call: Call, stores: Stores) -> Result:
        try:
            added = await stores.lists.add(self.known(stores), self.item)
        except ListFullError:
            return Result(call, Outcome.REJECTED, Reason.LIST_FULL)
        return Result(
            call,
            Outcome.CONFIRMED if added else Outcome.ALREADY,
            reversal=self.each("list_remove", [self.item]),
        )


class ListRemove(ListTool):
    """Take an item off a list."""

    item: Item

    async def run(self, call: Call, stores: Stores) -> Result:
        if gone := await stores.lists.remove(self.known(stores), self.item):
            return Result(call, Outcome.CONFIRMED, reversal=self.each("list_add", gone))
        return Result(call, Outcome.REJECTED, Reason.NOT_FOUND)


class ListClear(ListTool):
    """Take every item off a list."""

    async def run(self, call: Call, stores: Stores) -> Result:
        gone = await stores.lists.remove(self.known(stores))
        outcome = Outcome.CONFIRMED if gone else Outcome.ALREADY
        return Result(call, outcome, reversal=self.each("list_add", gone))


TOOLS = (ListAdd, ListRemove, ListClear)
