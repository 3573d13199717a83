"""Checks that a new language model does no worse on the built-in cases than the current one."""

import asyncio
import json
from pathlib import Path

from gateway import shipped
from gateway.config import Chat, Config, Language
from gateway.demo.layout import load_layout
from gateway.errors import HearthError
from gateway.llm.shape import LABELS

from .cases import load_cases
from .homes import simulated_home
from .report import Figures
from .runner import dry_run

SLACK_FOR_NEW_LABELS = 1
"""In percentage points."""


def _labels_of(model: Path) -> set[tuple[str, str]]:
    labels = json.loads((model / LABELS).read_text())
    return {(part, name) for part, names in labels.items() for name in names}


async def _figures(model: Path, code: str) -> Figures:
    language = Language.model_validate({"code": code, "grammar": False})
    config = Config(language=language, chat=Chat(takes="nothing"))
    home = simulated_home(load_layout(shipped.demo_home(code)))
    cases = load_cases(shipped.cases(code))
    async with dry_run(config, home, model) as runner:
        return Figures.of([await runner.play(case) for case in cases])


def compare_models(current: Path, new: Path, code: str = "en") -> str:
    """Both sets of figures in words. Raises `HearthError` if the new model is worse."""
    before, after = (asyncio.run(_figures(model, code)) for model in (current, new))
    figures = f"right {before.right}% to {after.right}%, wrong {before.wrong}% to {after.wrong}%"
    # New labels bring kinds of sentence that are not among these, which is worth a case or two.
    slack = SLACK_FOR_NEW_LABELS if _labels_of(new) > _labels_of(current) else 0
    if after.right < before.right - slack or after.wrong > before.wrong + slack:
        raise HearthError(f"it does worse in `hearth bench` ({figures}), so the current one stays")
    return figures
