"""Works out what a verb and its value mean together: "turn up to 90" sets, "open a bit" steps."""

from dataclasses import replace

from gateway.language.frames import Action, Topic
from gateway.language.words.values import Amount

STEPPING = (Action.INCREASE, Action.DECREASE)
AS_SWITCHING = {Action.OPEN: Action.TURN_ON, Action.CLOSE: Action.TURN_OFF}
BARELY_ON = 15


def action_and_amount(verb: Action, topic: Topic, amount: Amount) -> tuple[Action, Amount]:
    is_a_tint = verb in STEPPING and (
        topic is Topic.COLOR or (topic is Topic.WHITE and amount.size)
    )
    if amount.color and (amount.comparative or is_a_tint):
        step = Action.DECREASE if verb is Action.DECREASE else Action.INCREASE
        return step, replace(amount, comparative=True)
    if verb in STEPPING:
        return (Action.SET if _names_a_level(amount) else verb), amount
    if verb in AS_SWITCHING:
        return _opening_or_closing(verb, amount)
    is_small = amount.size is not None and amount.size < 1
    if verb in (Action.TURN_ON, Action.SET) and is_small and not amount.settable:
        return Action.SET, replace(amount, number=BARELY_ON, unit="%", named_share=True)
    if verb is Action.TURN_ON and amount.settable:
        return Action.SET, amount
    return verb, amount


def _names_a_level(amount: Amount) -> bool:
    """Whether the amount is a level to reach, and not the size of a step."""
    is_a_bare_share = amount.named_share and amount.absolute is None
    is_a_level = amount.absolute or amount.color or amount.kelvin or is_a_bare_share
    return amount.settable and bool(is_a_level)


def _opening_or_closing(verb: Action, amount: Amount) -> tuple[Action, Amount]:
    if amount.size or amount.absolute is False:
        return (Action.INCREASE if verb is Action.OPEN else Action.DECREASE), amount
    if amount.number is None:
        return verb, amount
    if verb is Action.CLOSE and amount.number > 1 and not (amount.absolute or amount.state):
        # "Close it 30 percent" leaves it 70 percent open.
        return Action.SET, replace(amount, number=100 - amount.number)
    return Action.SET, amount
