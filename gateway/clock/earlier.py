"""The plans as they were before they were deleted or changed, so that this can be undone."""

from dataclasses import dataclass
from itertools import count

from gateway import limits

from .entries import AnyPlan


@dataclass(frozen=True, slots=True)
class Earlier:
    """A plan before its last change. `change` tells that change from any other."""

    plan: AnyPlan
    change: int
    deleted: bool


class EarlierPlans:
    """Holds one earlier version of each of the plans last changed, in memory alone."""

    def __init__(self) -> None:
        self._by_id: dict[str, Earlier] = {}
        self._changes = count(1)

    def keep(self, plan: AnyPlan, *, deleted: bool) -> Earlier:
        self.forget(plan.id)
        self._by_id[plan.id] = earlier = Earlier(plan, next(self._changes), deleted)
        if len(self._by_id) > limits.EARLIER_PLANS:
            del self._by_id[next(iter(self._by_id))]
        return earlier

    def get(self, plan_id: str) -> Earlier | None:
        return self._by_id.get(plan_id)

    def forget(self, plan_id: str) -> None:
        self._by_id.pop(plan_id, None)

    @property
    def deleted(self) -> list[AnyPlan]:
        """The deleted plans, the latest first."""
        return [it.plan for it in reversed(self._by_id.values()) if it.deleted]
