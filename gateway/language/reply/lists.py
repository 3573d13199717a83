"""Words what a list holds, and what was done to it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gateway.home import Result

from .wording import Wording, sentence_case

MOST_READ = 20


def about_items(key: str, name: str, items: Sequence[str], wording: Wording, **more: str) -> str:
    """Return one of the pack's replies about a list."""
    joined = wording.join_items(items, MOST_READ) if items else ""
    fields = {"list": name, "items": joined, "count": len(items), **more}
    return sentence_case(wording.say("list", key, many=len(items) > 1, **fields))


def read_out(name: str, items: Sequence[str], ticked: Sequence[str], wording: Wording) -> str:
    if items:
        return about_items("read", name, items, wording)
    return about_items("all_ticked" if ticked else "empty", name, (), wording)


def list_outcomes(results: Sequence[Result], wording: Wording) -> Iterator[str]:
    """Yield one sentence for each outcome on each list."""
    groups: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for result in results:
        arguments = result.call.arguments
        own = result.subject if isinstance(result.subject, tuple) else [arguments.get("item")]
        group = (_key_of(result), str(arguments["list"]), arguments.get("name", ""))
        groups[group] += filter(None, own)
    for (key, name, new_name), items in groups.items():
        # A count lets the listener hear how the words were split into items.
        is_counted = len(items) > 1 and wording.has("list", f"{key} several")
        yield about_items(
            f"{key} several" if is_counted else key, name, items, wording, new_name=new_name
        )


def _key_of(result: Result) -> str:
    if result.reason:
        return result.reason
    key = f"{result.call.tool} {result.outcome}"
    if result.call.arguments.get("only_ticked"):
        return f"{key} ticked"
    return f"{key} whole" if result.call.tool == "list_restore" and not result.subject else key
