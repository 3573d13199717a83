"""Plans the sentences that run, save, list or forget a routine."""

from gateway.home import Call
from gateway.language.context import Context
from gateway.language.frames import Action, Frame
from gateway.language.plan import Plan
from gateway.language.planning.routines import RoutinePlanner
from gateway.language.text import words_of

from .patterns import UnspacedPatterns


def about_routines(
    text: str, patterns: UnspacedPatterns, routines: RoutinePlanner, context: Context
) -> Plan | None:
    """A name counts only if a routine has it, since these verbs are those of other things too."""
    plan = Plan()
    for pattern, tool in (("run_routine", "run_routine"), ("forget_routine", "forget_routine")):
        hit = patterns.whole(pattern, text)
        if hit and (routine := routines.called(words_of(hit["name"]))):
            return Plan([Call(tool, None, {"phrase": routine.phrase})])
    if (hit := patterns.whole("about_a_routine", text)) and routines.called(words_of(hit["name"])):
        routines.add(plan, Frame(Action.ROUTINE_LIST, texts=(hit["name"],)), context)
    elif patterns.whole("list_routines", text):
        routines.add(plan, Frame(Action.ROUTINE_LIST), context)
    elif hit := patterns.whole("save_room", text):
        frame = Frame(Action.ROUTINE_SAVE, target=words_of(hit["room"]), texts=(hit["name"],))
        routines.add(plan, frame, context)
    else:
        return None
    return plan
