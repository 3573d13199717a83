"""What an idle gateway costs with no schedules, and with a thousand."""

import argparse
import time
from pathlib import Path

from homebench import Rig, load_home

IDLE_S = 60


def idle_cost(pid: int) -> str:
    def used() -> tuple[int, int]:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        written = Path(f"/proc/{pid}/io").read_text().split("write_bytes:")[1].split()[0]
        return sum(int(it.read_text().split()[0]) for it in threads), int(written)

    time.sleep(35)  # The last turns are written within this time.
    before = used()
    time.sleep(IDLE_S)
    nanoseconds, written = (now - then for now, then in zip(used(), before, strict=True))
    return f"{nanoseconds / 1e6:.0f} ms of CPU and {written} bytes written in {IDLE_S} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    with Rig(load_home(parser.parse_args().homebench / "homes/family.json")) as rig:
        process = rig.target.process
        print("none:", idle_cost(process.pid))
        for number in range(1000):
            due = time.localtime(time.time() + 3600 + 60 * number)
            answer = rig.target.ask(time.strftime("at %I:%M %p daily turn on kitchen light", due))
            if answer["status"] != "done":
                raise SystemExit(answer["speech"])
        jobs = rig.target.request("GET", "/api/agenda")["jobs"]
        print(f"{len(jobs)}:", idle_cost(process.pid))


if __name__ == "__main__":
    main()
