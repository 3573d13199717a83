"""The model's process: `python -m gateway.llm.worker FOLDER THREADS`."""

import sys
from collections.abc import Callable
from pathlib import Path

from gateway.runtime.imports import import_without
from gateway.runtime.manifest import verify
from gateway.runtime.serving import Json, Packet, serve


def load() -> Callable[[Json, bytes], Packet]:
    # Only the C API is used here. The chat classes bring Jinja and SQLite.
    import_without("llama_cpp", "llama_cpp.llama")
    from .runtime import Runtime, uses_dot_product

    folder = Path(sys.argv[1]).resolve()
    verify(folder)
    runtime = Runtime(folder, int(sys.argv[2]))

    def read(request: Json, _data: bytes) -> Packet:
        if "about" in request:
            return {"dot_product": uses_dot_product()}, b""
        logits = runtime.logits(request["words"])
        clauses, rivals = runtime.decoder.readings(logits)
        return {"clauses": clauses, "rivals": rivals}, b""

    read({"words": ["turn", "on", "the", "light"]}, b"")
    return read


if __name__ == "__main__":
    serve(load)
