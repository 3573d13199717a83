"""Tools for the home's lists."""

import contextlib
import json
from collections.abc import Iterator, Sequence

from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Finding, Outcome, Reason, Result
from gateway.language.reply.lists import read_out
from gateway.language.reply.wording import Wording
from gateway.store.list_names import NameTakenError, NoSuchListError, TooManyListsError
from gateway.store.lists import ListFullError, Standing

from .tool import Item, QuestionTool, Runner, Stores, StoreTool

_REASONS = {
    NoSuchListError: Reason.NO_SUCH_LIST,
    ListFullError: Reason.LIST_FULL,
    NameTakenError: Reason.TAKEN,
    TooManyListsError: Reason.TOO_MANY,
}


@contextlib.contextmanager
def _rejecting() -> Iterator[None]:
    """Raise the store's refusals as `RejectedError`."""
    try:
        yield
    except tuple(_REASONS) as error:
        raise RejectedError(_REASONS[type(error)]) from error


def _result(call: Call, reversal: Sequence[Call]) -> Result:
    """Return the result of a call that changed something if there is anything to take back."""
    return Result(
        call, Outcome.CONFIRMED if reversal else Outcome.ALREADY, reversal=tuple(reversal)
    )


class ListTool(StoreTool):
    list: str

    def known(self, stores: Stores) -> str:
        with _rejecting():
            return stores.lists.called(self.list)

    def each(self, tool: str, items: Sequence[str]) -> tuple[Call, ...]:
        return tuple(Call(tool, None, {"list": self.list, "item": item}) for item in items)


class ListAdd(ListTool):
    """Put an item on a list. One that is ticked off comes back."""

    item: Item

    async def run(self, call: Call, stores: Stores) -> Result:
        with _rejecting():
            before = await stores.lists.put(self.list, self.item)
        if before is Standing.OPEN:
            return Result(call, Outcome.ALREADY)
        way_back = "list_tick" if before is Standing.TICKED else "list_remove"
        return _result(call, self.each(way_back, [self.item]))


class ListRemove(ListTool):
    """Take an item off a list. `list_restore` brings it back."""

    item: Item

    async def run(self, call: Call, stores: Stores) -> Result:
        with _rejecting():
            gone = await stores.lists.remove(self.list, self.item)
        if not gone:
            raise RejectedError(Reason.NOT_FOUND)
        return _result(call, self.each("list_restore", gone))


class ListClear(ListTool):
    """Take every item off a list, or only those that are ticked off."""

    only_ticked: bool | None = None

    async def run(self, call: Call, stores: Stores) -> Result:
        with _rejecting():
            gone = await stores.lists.remove(self.list, only_ticked=bool(self.only_ticked))
        return _result(call, self.each("list_restore", gone))


class _Ticking(ListTool):
    item: Item

    async def move(self, call: Call, stores: Stores, to: Standing, way_back: str) -> Result:
        with _rejecting():
            before = await stores.lists.tick(self.list, self.item, ticked=to is Standing.TICKED)
        if before is Standing.ABSENT:
            raise RejectedError(Reason.NOT_FOUND)
        return _result(call, () if before is to else self.each(way_back, [self.item]))


class ListTick(_Ticking):
    """Tick an item off, as bought or done."""

    async def run(self, call: Call, stores: Stores) -> Result:
        return await self.move(call, stores, Standing.TICKED, "list_untick")


class ListUntick(_Ticking):
    """Have an item that is ticked off open again."""

    async def run(self, call: Call, stores: Stores) -> Result:
        return await self.move(call, stores, Standing.OPEN, "list_tick")


class ListCreate(StoreTool):
    """Make an empty list."""

    can_be_a_step = False

    list: Item

    async def run(self, call: Call, stores: Stores) -> Result:
        with _rejecting():
            is_new = await stores.lists.create(self.list)
        return _result(call, [Call("list_delete", None, {"list": self.list})] if is_new else [])


class ListRename(ListTool):
    """Give a list another name."""

    can_be_a_step = False

    name: Item

    async def run(self, call: Call, stores: Stores) -> Result:
        with _rejecting():
            old_name = await stores.lists.rename(self.list, self.name)
        way_back = Call("list_rename", None, {"list": self.name, "name": old_name})
        return _result(call, [] if old_name == self.name else [way_back])


class ListDelete(ListTool):
    """Delete a list with its items. `list_restore` brings it back."""

    can_be_a_step = False

    async def run(self, call: Call, stores: Stores) -> Result:
        with _rejecting():
            name = await stores.lists.delete(self.list)
        return _result(call, [Call("list_restore", None, {"list": name})])


class ListRestore(ListTool):
    """Bring back a deleted item. With none given: the deleted list, or its last deleted items."""

    can_be_a_step = False

    item: Item | None = None

    async def run(self, call: Call, stores: Stores) -> Result:
        with _rejecting():
            back = await stores.lists.restore(self.list, self.item)
        if back is None:
            return _result(call, [Call("list_delete", None, {"list": self.list})])
        if not back:
            raise RejectedError(Reason.NOTHING_TO_RESTORE)
        reversal = self.each("list_remove", back)
        return Result(call, Outcome.CONFIRMED, subject=tuple(back), reversal=reversal)


class ListRead(QuestionTool):
    """Read a list. The result is JSON, with its `open` and its `ticked` items."""

    list: Item

    def answer(self, runner: Runner) -> Finding:
        lists = runner.stores.lists
        with _rejecting():
            name = lists.called(self.list)
        items, ticked = lists.items[name], lists.ticked[name]
        speech = read_out(name, items, ticked, Wording(runner.home, runner.pack))
        return Finding(speech, json.dumps({"open": items, "ticked": ticked}, ensure_ascii=False))


TOOLS = (
    *(ListAdd, ListRemove, ListClear, ListTick, ListUntick),
    *(ListCreate, ListRename, ListDelete, ListRestore, ListRead),
)
