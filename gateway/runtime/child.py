"""Runs native code in a supervised child, where a crash, a hang or a leak costs one request."""

import asyncio
import contextlib
import json
import logging
import os
import signal
import sys
import time
from collections.abc import Mapping, Sequence

from gateway.errors import HearthError

from .memory import release_free_memory as release_free_memory
from .memory import resident_mb as resident_mb
from .serving import SIZES, packed
from .serving import Json as Json
from .serving import Packet as Packet
from .serving import serve as serve
from .tasks import within

log = logging.getLogger(__name__)

START_TIMEOUT_S = 120
RESTART_S = (0.1, 60.0)
STABLE_AFTER_S = 5
RENEW_TIMEOUT_S = 30
MOST_FAILED_STARTS = 2
STARTING = "it is starting"
_RENEWED = "it has a new model"


class ChildDownError(HearthError):
    """The child is not running, or did not answer in time."""


class ChildRefusalError(HearthError):
    """The child is well, but cannot use this request."""


class Child:
    """Starts a module as a process, restarts it, and sends it requests.

    The module must call `serving.serve`. An `optional` child has a substitute, so it is given up
    when it crashes at every start.
    """

    def __init__(
        self,
        name: str,
        module: str,
        arguments: Sequence[str],
        watermark_mb: int,
        environment: Mapping[str, str] | None = None,
        *,
        optional: bool = False,
    ) -> None:
        self.name = name
        self.problem = STARTING
        self.starts = 0
        self.memory_mb = 0
        self.pid: int | None = None
        self._command = (sys.executable, "-P", "-m", module)
        self._arguments = list(arguments)
        self._watermark_mb = watermark_mb
        self._environment = environment or {}
        self._optional = optional
        self._failed_starts = 0
        self._process: asyncio.subprocess.Process | None = None
        self._lock = asyncio.Lock()

    @property
    def ready(self) -> bool:
        return self._process is not None

    @property
    def settled(self) -> bool:
        """Whether it is ready, or is not going to be soon."""
        return self.ready or self.problem != STARTING

    @property
    def given_up(self) -> bool:
        return self._optional and self._failed_starts >= MOST_FAILED_STARTS

    async def run(self) -> None:
        delay = RESTART_S[0]
        while True:
            started = time.monotonic()
            await self._run_once()
            if self.given_up:
                self.problem = "it crashes at every start, so it is left out until a reload"
                log.warning("The %s is down: %s.", self.name, self.problem)
                return
            log.warning("The %s is down: %s. Starting it again.", self.name, self.problem)
            if self._ran_well(started):
                delay = RESTART_S[0]
            await asyncio.sleep(delay)
            delay = min(2 * delay, RESTART_S[1])

    def _ran_well(self, started: float) -> bool:
        return self.problem == _RENEWED or time.monotonic() - started > STABLE_AFTER_S

    async def wait_until_ready(self, timeout_s: float) -> None:
        deadline = time.monotonic() + timeout_s
        while not self.ready:
            if self.given_up or time.monotonic() > deadline:
                raise ChildDownError(f"the {self.name} is down: {self.problem}")
            await asyncio.sleep(0.02)

    async def renew(self, first_argument: str) -> None:
        """Start it anew with another model. Requests wait meanwhile, and none is lost."""
        async with self._lock:
            self._arguments[0] = first_argument
            if self._process:
                self._end(self._process, _RENEWED)
                with contextlib.suppress(ChildDownError):
                    await self.wait_until_ready(RENEW_TIMEOUT_S)

    async def call(self, request: Json, data: bytes = b"", *, timeout_s: float) -> Packet:
        try:
            await within(self._lock.acquire(), timeout_s)
        except TimeoutError:
            raise ChildDownError(f"the {self.name} is busy") from None
        try:
            header, answer = await self._exchange(packed(request, data), timeout_s)
        finally:
            self._lock.release()
        if "error" in header:
            raise ChildRefusalError(header["error"])
        return header, answer

    async def _exchange(self, request: bytes, timeout_s: float) -> Packet:
        process = self._process
        if process is None or process.stdin is None:
            raise ChildDownError(f"the {self.name} is down: {self.problem}")
        try:
            async with asyncio.timeout(timeout_s):
                process.stdin.write(request)
                await process.stdin.drain()
                packet = await self._receive(process)
        except (OSError, EOFError) as error:
            self._end(process, "it hung" if isinstance(error, TimeoutError) else "it crashed")
            raise ChildDownError(f"the {self.name} is down: {self.problem}") from error
        except asyncio.CancelledError:
            # Its answer would be taken for that of the next request.
            self._end(process, "a request was cut off")
            raise
        if self.memory_mb > self._watermark_mb:
            self._end(process, f"it grew past {self._watermark_mb} MB")
        return packet

    async def _run_once(self) -> None:
        pipe = asyncio.subprocess.PIPE
        # Idle threads spin. On a busy machine they take the cores from the ones that they wait for.
        defaults = {"GOMP_SPINCOUNT": "1000", **self._environment}
        environment = defaults | os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        process = await asyncio.create_subprocess_exec(
            *self._command, *self._arguments, stdin=pipe, stdout=pipe, env=environment
        )
        self.pid = process.pid
        has_answered = False
        try:
            header, _ = await within(self._receive(process), START_TIMEOUT_S)
            has_answered = True
            self.problem = header.get("error", "it crashed")
            if "error" not in header:
                log.info("The %s is ready.", self.name)
                self._process = process
                self.starts += 1
                await process.wait()
        except (TimeoutError, EOFError):
            self.problem = "it did not start; `hearth models pull` checks and mends its files"
        finally:
            self._end(process, self.problem)
            await process.wait()
        # One that was killed, for lack of memory or of time, may do better later.
        if has_answered or process.returncode == -signal.SIGKILL:
            self._failed_starts = 0
        else:
            self._failed_starts += 1

    async def _receive(self, process: asyncio.subprocess.Process) -> Packet:
        if process.stdout is None:
            raise EOFError
        sizes = SIZES.unpack(await process.stdout.readexactly(SIZES.size))
        header = json.loads(await process.stdout.readexactly(sizes[0]))
        self.memory_mb = header.pop("memory_mb")
        return header, await process.stdout.readexactly(sizes[1])

    def _end(self, process: asyncio.subprocess.Process, problem: str) -> None:
        self._process = None
        self.problem = problem
        with contextlib.suppress(ProcessLookupError):
            process.kill()
