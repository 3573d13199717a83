"""Keeps stored plans in step with what they depend on."""

from collections.abc import Callable, Collection

from gateway.clock.entries import Automation, Job
from gateway.errors import HearthError
from gateway.store.damage import UNREADABLE
from gateway.tools.approvals import read_out_of
from gateway.tools.registry import Registry
from gateway.tools.steps import walk

from .safety import only_safety

_LOCKING_UP = ("lock", "close", "arm")


async def end_plans_of(links: Collection[str], registry: Registry) -> int:
    """Remove what these links have planned, and count it. A promised re-lock still runs."""
    registry.revoked_links.update(links)
    records = registry.stores.records
    async with records.turn:
        theirs = [it for it in registry.agenda.plans if it.author.link in links]
        kept = [only_safety(it) for it in theirs if isinstance(it, Job) and it.secures]
        ended = [it for it in theirs if not (isinstance(it, Job) and it.secures)]
        if theirs:
            await records.insist(kept, ended)
    return len(ended)


async def end_orphaned_plans(may_exist: Callable[[str], bool], registry: Registry) -> None:
    """Finish a revocation that a crash or a full disk cut short."""
    authors = {it.author.link for it in registry.agenda.plans}
    await end_plans_of({link for link in authors if link and not may_exist(link)}, registry)


async def upgrade_plans(registry: Registry) -> None:
    """Bring plans of the first release up to date, once."""
    automations = [it for it in registry.agenda.plans if isinstance(it, Automation)]
    old = [it for it in automations if "read_out" not in it.model_fields_set]
    if old:
        await registry.stores.records.insist([_upgraded(it, registry) for it in old], ())


def _upgraded(automation: Automation, registry: Registry) -> Automation:
    """Its approval named only tools and devices, so it is tied to the steps as they are now."""
    try:
        steps = read_out_of(automation.steps, registry)
        # A siren wanted no yes then, and a rule that sounds it for smoke must not fall silent.
        sirens = {step.key for step in walk(steps) if str(step.device).startswith("siren.")}
    except (HearthError, *UNREADABLE):
        # Its steps are damaged, so none counts as approved.
        return automation.model_copy(update={"read_out": ()})
    approved = automation.approved | sirens
    update: dict[str, object] = {"approved": approved, "read_out": steps if approved else ()}
    if isinstance(automation, Job) and automation.only_if:
        # No device is known yet, so this goes by the tools and by the kind in each id.
        secures = [step for step in automation.steps if step.tool in _LOCKING_UP]
        guarded = any(not str(step.device).startswith("valve.") for step in secures)
        update |= {"secures": tuple(secures), "guarded": guarded}
    return automation.model_copy(update=update)
