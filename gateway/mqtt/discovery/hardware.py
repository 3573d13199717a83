"""The physical device behind entities. Only one of them need describe it."""

from dataclasses import dataclass

from gateway.mqtt.values import MAX_TEXT, listed, to_text

from .settings import Settings


@dataclass(frozen=True, slots=True)
class Hardware:
    """The `device` part of a discovery message."""

    ids: frozenset[str] = frozenset()
    name: str = ""
    area: str = ""
    model: str = ""

    @classmethod
    def of(cls, settings: Settings) -> "Hardware":
        about = next(iter(settings.sections("device")), Settings({}))
        ids = frozenset(filter(None, map(to_text, about.texts("identifiers")[:16])))
        pairs = map(listed, listed(about.values.get("connections"))[:16])
        connections = frozenset(to_text(pair[1]).lower() for pair in pairs if len(pair) == 2)
        texts = (about.text(key).strip()[:MAX_TEXT] for key in ("name", "suggested_area", "model"))
        return cls(ids or connections - {""}, *texts)

    def completed_by(self, other: "Hardware") -> "Hardware":
        return Hardware(
            self.ids, self.name or other.name, self.area or other.area, self.model or other.model
        )
