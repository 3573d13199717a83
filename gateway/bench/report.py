"""A run's figures, and how it differs from an earlier one."""

import statistics
from collections.abc import Sequence

from pydantic import BaseModel

from .runner import Played

_RANK = {"right": 0, "missed": 1, "wrong": 2}


class Figures(BaseModel):
    """The percentage of cases with each verdict, and how long they took."""

    cases: int
    right: float
    missed: float
    wrong: float
    asked: float
    p50_ms: float
    p95_ms: float

    @classmethod
    def of(cls, played: Sequence[Played]) -> "Figures":
        def share(count: int) -> float:
            return round(100 * count / len(played), 1)

        times = sorted(case.milliseconds for case in played)
        return cls(
            cases=len(played),
            asked=share(sum(case.asked for case in played)),
            p50_ms=round(statistics.median(times), 1),
            p95_ms=round(times[int(0.95 * len(times))], 1),
            **{verdict: share(sum(c.verdict == verdict for c in played)) for verdict in _RANK},
        )


class Run(BaseModel):
    """The played cases, with figures for each route and for all together."""

    figures: dict[str, Figures]
    cases: list[Played]

    @classmethod
    def of(cls, played: list[Played]) -> "Run":
        routes = sorted({case.route for case in played})
        groups = {route.value: [c for c in played if c.route is route] for route in routes}
        return cls(
            figures={name: Figures.of(it) for name, it in (groups | {"all": played}).items()},
            cases=played,
        )

    def changes_since(self, earlier: "Run") -> tuple[list[Played], list[Played]]:
        """The cases that got better, and those that got worse. Cases are known by their words."""
        before: dict[str, list[int]] = {}
        for case in earlier.cases:
            before.setdefault(case.title, []).append(_RANK[case.verdict])
        better = []
        worse = []
        for case in self.cases:
            if not before.get(case.title):
                continue
            earlier_rank = before[case.title].pop(0)
            if _RANK[case.verdict] < earlier_rank:
                better.append(case)
            elif _RANK[case.verdict] > earlier_rank:
                worse.append(case)
        return better, worse
