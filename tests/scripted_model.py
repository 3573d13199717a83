"""A chat model that writes the lines of its file in turn, and notes the prompts beside it."""

import json
import sys
import time
from pathlib import Path

from gateway.runtime.serving import serve

SCRIPT = Path(sys.argv[1])


def answer(request, _data):
    with SCRIPT.with_name("prompts").open("a") as prompts:
        print(json.dumps(request["prompt"]), file=prompts)
    first, *rest = json.loads(SCRIPT.read_text())
    SCRIPT.write_text(json.dumps(rest or [first]))
    time.sleep(60 * (first == "STALL"))
    return {"text": first, "format": "json"}, b""


serve(lambda: answer)
