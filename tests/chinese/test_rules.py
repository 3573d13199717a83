"""Chinese sentences that make rules, read with no model: each step is one that a pattern knows."""

from pathlib import Path

import pytest

from gateway.assistant.state import DRAFT, Turn
from gateway.home import Device, Kind
from gateway.language.context import DeclinedError
from gateway.language.dialogue import Conversation, Question
from gateway.turn import Transcript
from tests.labelled import Talk

HERE = Path(__file__).parent
SIGNS = {"negated": "not", "once": "once", "yields": "yields"}


@pytest.fixture
async def talk():
    place = {"zone": "Asia/Shanghai", "latitude": 31, "longitude": 121, "trust_clock": True}
    talk = await Talk().start(HERE / "rules-home.yaml", language={"code": "zh"}, time=place)
    events = ("single", "double", "hold")
    talk.home.add(Device(kind=Kind.EVENT, name="床头按钮", events=events, reported={"event"}))
    talk.area = "客厅"
    yield talk
    talk.database.close()


def in_short(value, devices):
    """A call's arguments on one line, with each device by its name."""
    if isinstance(value, list | tuple):
        return " + ".join(in_short(it, devices) for it in value)
    if isinstance(value, float):
        return f"{value:g}"
    if not isinstance(value, dict):
        return devices[value].name if value in devices else str(value)
    if "tool" in value and "of" not in value:
        given = (value.get("device"), value.get("arguments"))
        return " ".join([value["tool"], *(in_short(it, devices) for it in given if it)])
    kept = {key: it for key, it in value.items() if it not in ({}, [], None) and key != "margin"}
    parts = (SIGNS.get(key) or f"{key}={in_short(it, devices)}" for key, it in kept.items())
    return f"({', '.join(parts)})"


async def outcome_of(text, talk):
    """The plan's calls, or the part for which it is declined. Nothing is stored."""
    router = talk.assistant.router
    turn = Turn(DRAFT, router.situation(Conversation(), "客厅"))
    try:
        plan = await router.understand(Transcript(text), turn)
    except DeclinedError as declined:
        return f"no: {declined.fields.get('part', '')}".strip()
    if isinstance(plan, Question):
        return "which"
    calls = [{"tool": it.tool, "device": it.device, "arguments": it.arguments} for it in plan.calls]
    return ("ask: " if plan.guessed else "") + in_short(calls, talk.home.devices)


async def test_each_sentence_makes_its_plan_also_without_its_commas(talk):
    lines = (HERE / "cases/rules.txt").read_text().splitlines()
    wanted = dict(line.split(" => ") for line in lines if not line.startswith("#"))
    assert len(wanted) > 60
    wanted |= {text.replace("，", ""): it for text, it in wanted.items()}
    assert {text: await outcome_of(text, talk) for text in wanted} == wanted


async def test_a_clause_that_cannot_be_read_holds_back_what_the_model_would_do(talk):
    for line in (
        "turn_on: <下雨的时候>打开{台灯}",
        "turn_on: <如果下雨>(明天早上八点)打开{台灯}",
        "turn_on: <猫进来了>就打开{台灯}",
        "turn_on: <吃完饭以后>打开{台灯}",
        "turn_on: <柜门关上>(两分钟后)打开{台灯}",
        "turn_on: <土壤湿度低于三成>打开{台灯}",
    ):
        answer = await talk.say(line)
        assert (answer.status, talk.sent, talk.agenda.plans) == ("unsupported", {}, [])


async def test_a_reason_or_another_command_is_no_trigger(talk):
    for line in (
        "turn_on: <厨房窗户开了>，打开{台灯}",
        "turn_on: <我回来了>，打开{厨房灯}",
        "turn_on: 那就打开{车库灯}吧",
        "close: <厨房漏水了>，关掉{水阀}",
        "turn_off: {电视}关了， | turn_on: {阳台灯}打开",
    ):
        answer = await talk.say(line)
        assert (answer.status, talk.agenda.rules) == ("done", {}), line


async def test_a_rule_is_completed_added_to_named_paused_and_deleted(talk):
    assert (await talk.say("门打开的时候打开台灯")).status == "needs_clarification"
    for text in ("后门", "只在周末", "就叫它看门", "在看门规则里加上通知我", "暂停看门"):
        assert ((await talk.say(text)).status, talk.sent) == ("done", {})
    (rule,) = talk.agenda.rules.values()
    assert (rule.name, rule.paused, rule.conditions[0].days) == ("看门", True, ("sat", "sun"))
    assert rule.trigger.devices == (talk.device("后门").id,)
    assert [step.tool for step in rule.steps] == ["turn_on", "notify"]
    for text in ("我有哪些规则", "哪些规则被暂停了", "后门打开会发生什么"):
        assert "看门" in (await talk.say(text)).speech
    await talk.say("删除看门规则")
    assert not talk.agenda.rules


async def test_a_routine_is_taught_extended_run_and_forgotten(talk):
    await talk.say("以后我说开工就打开台灯")
    await talk.say("在开工里加上打开热水壶")
    assert "开工" in (await talk.say("我有哪些例程")).speech
    assert not talk.sent
    await talk.say("执行开工例程")
    assert set(talk.sent) == {"台灯", "热水壶"}
    await talk.say("删除开工这个例程")
    assert not talk.agenda.routines


async def test_a_mode_is_added_started_asked_for_and_ended_but_a_scene_keeps_its_name(talk):
    await talk.say("创建一个会客模式")
    await talk.say("开启会客模式")
    await talk.say("开启观影模式")
    assert (talk.agenda.mode, list(talk.sent)) == ("会客", ["观影模式"])
    assert "会客" in (await talk.say("现在是什么模式")).speech
    await talk.say("退出会客模式")
    assert talk.agenda.mode == "home"


async def test_a_gist_makes_the_rule_of_the_plain_words_and_wants_a_yes(talk):
    for loose, plain in (
        ("每逢加湿器开起来就关闭台灯", "每当加湿器打开就关闭台灯"),
        ("每次我把电视给关了就打开台灯", "每当电视关闭就打开台灯"),
        ("阳台门敞那儿超过两分钟就通知我", "每当阳台门开着超过两分钟就通知我"),
        ("以后卫生间一进人就打开排气扇", "每当卫生间有人就打开排气扇"),
        ("小红一进家就打开台灯", "每当小红到家就打开台灯"),
        ("只要书房温度比十五度还低就打开台灯", "每当书房温度低于十五度就打开台灯"),
        ("室外温度到零下的时候通知我", "每当室外温度低于零度就通知我"),
        ("下次加湿器自己停了就通知我", "下次加湿器关闭就通知我"),
        ("晚上十点以后后门一给推开就通知我", "晚上十点以后每当后门打开就通知我"),
        ("每次加湿器自己停了打开台灯", "每当加湿器关闭就打开台灯"),
        (
            "卫生间湿度一爬上七十就打开排气扇，下了五十就关",
            "每当卫生间湿度超过七十就打开排气扇，低于五十就关",
        ),
    ):
        wanted = await outcome_of(plain, talk)
        assert wanted.startswith("add_rule"), plain
        assert await outcome_of(loose, talk) == f"ask: {wanted}", loose


async def test_no_word_that_may_matter_is_passed_over(talk):
    for clause in (
        "书房温度不比二十度高",
        "书房温度掉了三度",
        "书房温度升高两度",
        "阳台门开三次",
        "加湿器明天开起来",
        "加湿器和电视都开起来",
        "电视快关",
        "电视开机失败",
        "猫跑进卫生间",
        "柜门一给推开",
    ):
        assert (await outcome_of(f"每次{clause}就打开台灯", talk)).startswith("no"), clause


async def test_hours_before_a_trigger_are_its_condition_and_make_no_schedule(talk):
    for hours in ("晚上十点以后", "每天晚上十点以后", "每晚十点以后"):
        outcome = await outcome_of(f"{hours}每次后门打开就打开台灯", talk)
        assert outcome.startswith("add_rule (trigger=(devices=后门"), hours
        assert "after=22:00" in outcome, hours
