"""What schedules cost: an idle gateway with a thousand, and a new timer with every page open."""

import argparse
import asyncio
import contextlib
import json
import statistics
import time
from pathlib import Path

import aiohttp
from homebench import Rig, load_home

from gateway import limits
from gateway.web.routes.live import MOST_STREAMS, TICK_S

IDLE_S = 60
TIMERS = 9


def cpu_ms(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(it.read_text().split()[0]) for it in threads) / 1e6


def idle_cost(pid: int) -> str:
    def used() -> tuple[float, int]:
        written = Path(f"/proc/{pid}/io").read_text().split("write_bytes:")[1].split()[0]
        return cpu_ms(pid), int(written)

    time.sleep(35)  # The last turns are written within this time.
    before = used()
    time.sleep(IDLE_S)
    milliseconds, written = (now - then for now, then in zip(used(), before, strict=True))
    return f"{milliseconds:.0f} ms of CPU and {written} bytes written in {IDLE_S} s"


def fill_up(rig: Rig, count: int) -> None:
    """Add daily schedules until there are that many. None is due within the hour."""
    for number in range(len(rig.target.request("GET", "/api/agenda")["jobs"]), count):
        due = time.localtime(time.time() + 3600 + 30 * number)
        answer = rig.target.ask(time.strftime("at %I:%M %p daily turn on kitchen light", due))
        if answer["status"] != "done":
            raise SystemExit(answer["speech"])


async def read_until(stream: aiohttp.ClientResponse, wanted: bytes) -> None:
    tail = b""
    async for chunk in stream.content.iter_any():
        if wanted in tail + chunk:
            return
        tail = (tail + chunk)[-len(wanted) :]
    raise SystemExit("a live stream has ended")


async def timer_cost(rig: Rig, pages: int) -> str:
    """The medians for a new timer: to its answer, to its being on every page, and of CPU."""
    target, costs = rig.target, []
    url = f"http://127.0.0.1:{target.port}"
    headers = {"Authorization": f"Bearer {target.token}"}
    session = aiohttp.ClientSession(url, headers=headers, raise_for_status=True)
    async with contextlib.AsyncExitStack() as stack:
        http = await stack.enter_async_context(session)
        streams = [await stack.enter_async_context(http.get("/api/events")) for _ in range(pages)]
        await asyncio.gather(*(read_until(it, b'"runs"') for it in streams))
        for number in range(TIMERS):
            name = f"timer {pages}.{number}"
            body = json.dumps({"arguments": {"seconds": 3000, "name": name}})
            cpu_before, started = cpu_ms(target.process.pid), time.perf_counter()
            async with http.post("/api/tools/set_timer", data=body) as response:
                (call,) = (await response.json())["calls"]
            answered = time.perf_counter()
            await asyncio.gather(*(read_until(it, name.encode()) for it in streams))
            shown = time.perf_counter()
            await asyncio.sleep(1)
            cpu = cpu_ms(target.process.pid) - cpu_before
            costs.append((1000 * (answered - started), 1000 * (shown - started), cpu))
            async with http.post("/api/tools/cancel", json={"arguments": {"id": call["id"]}}):
                await asyncio.gather(*(read_until(it, b"event: agenda") for it in streams))
            await asyncio.sleep(0.5)
    answer, everywhere, cpu = map(statistics.median, zip(*costs, strict=True))
    return f"answered in {answer:.0f} ms, on every page in {everywhere:.0f} ms, {cpu:.0f} ms of CPU"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    parser.add_argument("--no-idle", action="store_true", help="leave out the idle minutes")
    args = parser.parse_args()
    with Rig(load_home(args.homebench / "homes/family.json")) as rig:
        for count in () if args.no_idle else (0, 1000):
            fill_up(rig, count)
            print(f"idle with {count} schedules:", idle_cost(rig.target.process.pid))
        fill_up(rig, limits.JOBS - 1)
        for pages in (1, MOST_STREAMS):
            time.sleep(2 * TICK_S)  # By then the gateway has noticed the pages that were closed.
            cost = asyncio.run(timer_cost(rig, pages))
            print(f"a timer beside {limits.JOBS - 1} schedules, {pages} open pages: {cost}")


if __name__ == "__main__":
    main()
