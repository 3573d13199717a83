"""`hearth replay` and `hearth corrections`."""

import argparse
import json

from gateway.config import load_config

from .output import print_table, printable
from .remote import request


def replay(args: argparse.Namespace) -> int:
    body = json.dumps({"last": args.last}).encode()
    result = request(load_config(args.config), "/api/replay", body)
    if args.json:
        print(json.dumps(result))
        return 0
    for turn in result["changed"]:
        lines = (
            turn["text"],
            f"was: {'; '.join(turn['before'])}",
            f"now: {'; '.join(turn['now'])}",
        )
        print(*map(printable, lines), sep="\n    ")
    print(f"{len(result['changed'])} of {result['played']} turns come out differently.")
    if result["left_out"]:
        print(f"Time ran out before the last {result['left_out']}; name them with --last.")
    return 0


def corrections(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if args.export:
        for row in request(config, "/api/corrections/export")[args.export]:
            print(json.dumps(row))
    elif found := request(config, "/api/corrections")["corrections"]:
        print_table([("SAID", "MEANT"), *((it["said"], it["meant"] or "-") for it in found)])
    else:
        print("No corrections yet. Make them on the page, under Activity.")
    return 0
