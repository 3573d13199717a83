"""How long an answer takes by its outcome, with and without Nagle's algorithm at the broker.

`sent` and `already` wait for the broker's TCP, whose delayed acknowledgement would show as 40 ms.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

from homebench import Rig, broker, load_home

ROUNDS = 200
CALLS = {
    "confirmed": ("toggle", "Kettle"),
    "sent": ("activate", "Movie Night"),
    "already": ("turn_on", "Fridge"),
}


def measure(rig: Rig) -> dict[str, list[float]]:
    milliseconds: dict[str, list[float]] = {outcome: [] for outcome in CALLS}
    for _ in range(ROUNDS):
        for tool, device in CALLS.values():
            body = json.dumps({"device": device}).encode()
            started = time.perf_counter()
            answer = rig.target.request("POST", f"/api/tools/{tool}", body)
            milliseconds[answer["calls"][0]["outcome"]].append(
                (time.perf_counter() - started) * 1000
            )
            time.sleep(0.005)
    return milliseconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    home = load_home(parser.parse_args().homebench / "homes/family.json")
    settings = broker.CONFIG
    for nodelay in ("true", "false"):
        broker.CONFIG = settings.replace("set_tcp_nodelay true", f"set_tcp_nodelay {nodelay}")
        with Rig(home, config={"commands": {"idempotency_window_s": 0}}) as rig:
            for outcome, times in measure(rig).items():
                p95 = statistics.quantiles(times, n=20)[-1]
                figures = f"median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms"
                print(f"set_tcp_nodelay {nodelay}, {outcome}: {figures}")


if __name__ == "__main__":
    main()
