"""Writes and checks numbered list items inside vm-test.sh's machine.

`add N` adds the first N, `write N` adds those after N until the power is cut, and `check N` looks
for the first N.
"""

# ruff: noqa: T201
import json
import sys

from gateway.cli.remote import request
from gateway.config import load_config

LIST = "Shopping List"
BEFORE_THE_CUT = 25
MOST = 150

action = sys.argv[1]
promised = int(sys.argv[2])
config = load_config(None)


def add_item(number: int) -> None:
    body = json.dumps({"arguments": {"list": LIST, "item": f"item {number}"}})
    answer = request(config, "/api/tools/list_add", body.encode())
    if answer["status"] != "done":
        sys.exit(f"item {number} was not taken: {answer['speech']}")


def add() -> None:
    for number in range(1, promised + 1):
        add_item(number)


def write() -> None:
    for number in range(promised + 1, promised + MOST):
        add_item(number)
        print(f"promised {number}", flush=True)
        if number == promised + BEFORE_THE_CUT:
            print("CUT THE POWER", flush=True)
    sys.exit("the power was not cut")


def check() -> None:
    items = request(config, "/api/lists")["lists"][LIST]
    lost = [it for it in range(1, promised + 1) if f"item {it}" not in items]
    notices = request(config, "/api/status")["notices"]
    if lost or notices or promised < BEFORE_THE_CUT:
        sys.exit(f"of {promised} items, these are lost: {lost}; notices: {notices}")


{"add": add, "write": write, "check": check}[action]()
