"""The guard against carrying out what an English sentence denies."""

import pytest

from gateway.home import Call
from gateway.language.context import Decline, DeclinedError
from gateway.language.negation import NegationGuard
from gateway.language.plan import Plan
from gateway.language.text import Sentence
from gateway.language.words.pack import english


def checked(text, tool, /, **arguments):
    plan = Plan([Call(tool, None, arguments)])
    NegationGuard(english()).check(Sentence.of(text), plan)
    return plan


def test_what_is_denied_is_refused():
    for text, tool, arguments in (
        ("My alarm, do not cancel it", "skip", {}),
        ("the leak rule, don't delete it", "cancel", {}),
        ("there's no need to switch to away mode", "set_house_mode", {}),
        ("I haven't asked you to forget the tea routine", "forget_routine", {"phrase": "tea"}),
        ("never wake me at 6", "set_alarm", {}),
    ):
        with pytest.raises(DeclinedError) as refused:
            checked(text, tool, **arguments)
        assert refused.value.reply is Decline.NEGATED, text


def test_what_is_asked_beside_a_denial_stands():
    for text, tool, arguments in (
        ("don't wake me tomorrow", "skip", {}),
        ("why don't you cancel the timer", "cancel", {}),
        ("don't delete the rule, just pause it", "pause_plan", {}),
        ("remind me at six: don't set the table", "remind", {"text": "don't set the table"}),
    ):
        assert not checked(text, tool, **arguments).guessed, text


def test_one_verb_that_is_both_denied_and_asked_for_wants_a_yes():
    assert checked("don't cancel the alarm, cancel the timer", "cancel").guessed


async def test_it_beside_a_denial_is_the_plan_that_the_denial_names(talk):
    await talk.say("when the front door opens turn on the kitchen lights", "Kitchen")
    await talk.say("what time is it")
    await talk.say("don't delete the front door rule, just pause it")
    assert ([it.paused for it in talk.agenda.rules.values()], talk.sent) == ([True], {})
