"""The parts that an assistant is made of."""

from dataclasses import dataclass

from gateway.home import Home
from gateway.language.words.pack import Pack
from gateway.llm.client import LanguageModel
from gateway.runtime.child import Child
from gateway.store.requests import Requests
from gateway.tools.registry import Registry
from gateway.tools.tool import Stores


@dataclass(frozen=True, slots=True)
class Parts:
    home: Home
    pack: Pack
    registry: Registry
    stores: Stores
    requests: Requests
    model: LanguageModel
    chat: Child | None = None

    @property
    def children(self) -> dict[str, Child | None]:
        """The processes of the models that understand. None is one that is not installed."""
        if not self.chat:
            return {"language": self.model.child}
        if not self.model.child:
            return {"chat": self.chat}
        return {"language": self.model.child, "chat": self.chat}
