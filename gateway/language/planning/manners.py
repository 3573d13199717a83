"""Plans what is said to Hearth about itself: greetings, thanks, its voice, and a call for help."""

from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.frames import Action, Frame
from gateway.language.plan import Facts, Plan
from gateway.language.reply.wording import Wording
from gateway.language.words.pack import Pack
from gateway.language.words.values import Amount

from .amounts import action_and_amount

VOICE_STEP = 15
QUIETEST_VOICE = 10
_DECLINED = {Action.ONLINE: Decline.NEEDS_INTERNET, Action.CANNOT: Decline.NO_SUCH_SKILL}


class Manners:
    """Plans the actions in `MANNERS`, and changes to Hearth's own volume."""

    def __init__(self, pack: Pack, wording: Wording) -> None:
        self._occasions = pack.words["occasions"]
        self._wording = wording

    def add(self, plan: Plan, frame: Frame, context: Context) -> None:
        say = self._wording.say
        if frame.action in _DECLINED:
            if len(plan.frames) == 1:
                raise DeclinedError(_DECLINED[frame.action])
            plan.answers.append(say("decline", "not_the_rest"))
        elif frame.action is Action.EMERGENCY:
            plan.opening.append(say("manners", "emergency"))
            key = "help_wanted_in" if context.area else "help_wanted"
            plan.calls.append(Call("say", None, {"text": say("manners", key, area=context.area)}))
        elif frame.action is Action.REPEAT:
            plan.answers.append(context.last_reply or say("manners", "nothing_said"))
        elif frame.action is Action.RECAP:
            key = "recap" if context.last_report else "nothing_done"
            plan.answers.append(say("manners", key, report=context.last_report))
        else:
            keys = (f"{frame.action} {self._occasions.get(word)}" for word in context.said)
            key = next((key for key in keys if self._wording.has("manners", key)), frame.action)
            plan.answers.append(say("manners", key))

    def set_voice(self, plan: Plan, frame: Frame, amount: Amount, facts: Facts) -> None:
        action, amount = action_and_amount(frame.action, frame.topic, amount)
        step = amount.number or VOICE_STEP * (amount.size or 1)
        if action is Action.INCREASE:
            level = facts.voice_volume + step
        elif action is Action.DECREASE:
            level = facts.voice_volume - step
        elif action is Action.SET and amount.number is not None:
            level = amount.number
        else:
            raise UnclearError(Gap.MEANING)
        percent = round(min(100, max(QUIETEST_VOICE, level)))
        plan.calls.append(Call("set_voice_volume", None, {"percent": percent}))
