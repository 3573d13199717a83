"""Speech recognition as the rest of Hearth sees it."""

from collections.abc import Callable
from pathlib import Path

from gateway.child import Child, ChildDownError, Json
from gateway.home import Home
from gateway.language.pack import Pack
from gateway.language.patterns import Patterns

from .choice import Heard, choose
from .grammar import phrases

TIMEOUT_S = 90
WATERMARK_MB = 450


class Recognizer:
    """`folder` is None when no speech model is installed."""

    def __init__(self, folder: Path | None, home: Home, pack: Pack, patterns: Patterns) -> None:
        self.child = folder and Child(
            "speech model", "gateway.voice.worker", [str(folder)], WATERMARK_MB
        )
        self._home = home
        self._pack = pack
        self._patterns = patterns
        self._grammar_for: tuple[int, int] | None = None

    async def transcribe(self, wav: bytes, is_exact: Callable[[str], bool]) -> str:
        if not self.child:
            raise ChildDownError("the speech model is not installed; run `hearth models pull`")
        request: Json = {}
        if self._grammar_for != (now := (self._home.revision, self.child.starts)):
            request["phrases"] = phrases(self._home, self._pack, self._patterns)
        heard, _ = await self.child.call(request, wav, timeout_s=TIMEOUT_S)
        self._grammar_for = now
        return choose(Heard(**heard), self._pack, is_exact)
