"""Correcting, taking back and editing a plan in Chinese, and talk that makes none."""

from datetime import time

from gateway.home import Device, Kind
from tests.chinese.talking import heard


async def test_a_correction_changes_the_plan_and_no_device(chinese):
    await heard(chinese, "每次厨房窗户打开就打开落地扇")
    for line, expected in (
        ("说错了，是打开落地灯", "当厨房窗户打开时，我就打开落地灯。"),
        ("不对，是玄关灯", "当厨房窗户打开时，我就打开玄关灯。"),
        ("不对，是厨房窗户关上的时候", "当厨房窗户关闭时，我就打开玄关灯。"),
        ("这条只在周末生效", "当厨房窗户关闭，并且是在周末时，我就打开玄关灯。"),
        ("改成每当室外温度高于30度就打开落地扇", "当室外温度超过30度时，我就打开落地扇。"),
        ("不对，二十八度", "当室外温度超过28度时，我就打开落地扇。"),
        ("不对，是五分钟", "原来的安排没变"),
        ("说错了，是打开落地灯", "当室外温度超过28度时，我就打开落地灯。"),
    ):
        assert expected in await heard(chinese, line), line
        assert (chinese.sent, len(chinese.agenda.rules)) == ({}, 1), line
    assert "10分钟后打开玄关灯" in await heard(
        chinese, "十分钟后打开落地灯", "不对，改成打开玄关灯"
    )
    assert (chinese.sent, len(chinese.agenda.jobs)) == ({}, 1)
    await heard(chinese, "以后我说开工就打开落地灯", "说错了，是打开玄关灯")
    (routine,) = chinese.agenda.routines.values()
    assert ([it.device for it in routine.steps], chinese.sent) == (
        [chinese.device("玄关灯").id],
        {},
    )


async def test_a_plan_is_taken_back_unless_another_device_is_named(chinese):
    for line in ("算了，不用开了", "还是别开了", "落地扇不用开了", "刚才那条删掉", "当我没说"):
        for plan in ("一个小时后打开落地扇", "每次厨房窗户打开就打开落地扇"):
            await heard(chinese, plan, line)
            assert (chinese.agenda.plans, chinese.sent) == ([], {}), (plan, line)
    await heard(chinese, "一个小时后打开落地扇", "电视不用开了")
    assert len(chinese.agenda.jobs) == 1


async def test_rules_are_picked_by_their_device_and_their_value(chinese):
    await heard(chinese, "每当室外温度高于30度就打开落地扇", "每当室外温度低于20度就关闭落地扇")
    await heard(chinese, "落地灯最多开两个小时", "现在几点")
    assert await heard(chinese, "哪些规则现在是停用的") == "没有暂停的规则。"
    assert "好几条" in await heard(chinese, "落地扇的规则改成二十五度")
    await heard(chinese, "把落地扇那条规则的二十度改成十八度", "落地灯的规则改成半小时")
    triggers = [it.trigger for it in chinese.agenda.rules.values()]
    assert {(it.above, it.below, it.for_s) for it in triggers} == {
        (30, None, None),
        (None, 18, None),
        (None, None, 1800),
    }
    assert await heard(chinese, "落地灯有哪些规则") == "当落地灯开着超过30分钟时，关闭落地灯。"
    await heard(chinese, "每次厨房窗户打开就打开玄关灯")
    assert (await heard(chinese, "把所有规则都删了")).endswith("等4条规则吗？")


async def test_a_second_threshold_and_a_prohibition_make_rules(chinese):
    for line, expected in (
        ("只要室外温度高于30度就打开落地扇，到26度再关", "等室外温度降到26度以下时关闭落地扇"),
        ("只要室外温度低于5度就打开落地灯，到了十度就关", "等室外温度超过10度时关闭落地灯"),
        ("厨房窗户开着的时候别让落地扇转", "厨房窗户开着，并且落地扇开着时，我就关闭落地扇"),
        ("不要浪费电，玄关没人五分钟就关闭玄关灯", "当玄关没人超过5分钟时"),
    ):
        assert expected in await heard(chinese, line), line


async def test_a_bare_pause_is_for_the_timer_that_was_just_set(chinese):
    await heard(chinese, "倒计时五分钟", "pause: 先暂停一下")
    (timer,) = chinese.agenda.jobs.values()
    assert (round(timer.paused_s), chinese.sent) == (300, {})


async def test_a_wish_words_to_a_person_and_a_missing_alarm_change_nothing(chinese):
    for line in (
        "turn_off: 要是(每天晚上十点)都能关{电视}就好了",
        "要是每次厨房窗户打开落地灯就自己亮该多好啊",
        "turn_off: 奶奶，把{电视}关了吧",
    ):
        assert await heard(chinese, line) == "这句话里好像没有要我做的事。", line
    await heard(chinese, "定个明天早上五点的闹钟")
    assert await heard(chinese, "alarm_skip: (明天)别六点叫我啊") == "没有这样的安排。"
    assert len(chinese.agenda.plans) == 1


async def test_a_time_is_moved_ahead_or_to_the_other_half_of_the_day(chinese):
    await heard(chinese, "明天下午三点开会，提前十分钟提醒我", "定个明天七点的闹钟", "晚上")
    unsure = await chinese.say("alarm_set: 弄个(后天九点)的铃", confidence=0.5)
    assert unsure.status == "needs_confirmation"
    await heard(chinese, "晚上")
    jobs = {(it.name, it.when.at) for it in chinese.agenda.jobs.values()}
    assert jobs == {("开会", time(14, 50)), ("", time(19)), ("", time(21))}


async def test_a_run_of_some_length_ends_whether_or_not_the_device_was_on(chinese):
    for state, line in (
        ("off", "turn_off: {落地扇}吹(半个小时)就关"),
        ("on", "turn_on: {落地扇}开(半个小时)"),
    ):
        chinese.report("落地扇", state=state)
        await heard(chinese, line)
        (job,) = chinese.agenda.jobs.values()
        assert chinese.device("落地扇").state["state"] == "on"
        assert (job.when.in_s, [it.tool for it in job.steps]) == (1800, ["turn_off"])
        await heard(chinese, "取消所有定时")
        await heard(chinese, "好的")


async def test_an_air_conditioner_takes_the_mode_that_suits_the_room(chinese):
    for state, room, line, mode in (
        ("off", 17, "把客厅空调开到二十五度", "heat"),
        ("off", 17, "打开客厅空调", "heat"),
        ("off", 30, "把客厅空调开到二十六度", "cool"),
        ("heat", 22, "把客厅空调开到二十四度", "heat"),
    ):
        chinese.report("客厅空调", state=state, current=room)
        await heard(chinese, line)
        assert chinese.device("客厅空调").state["state"] == mode, line
    assert "制冷" in await heard(chinese, "每当室外温度高于30度就打开客厅空调")


async def test_a_noun_in_a_trigger_is_no_device_that_only_has_it_in_its_name(chinese):
    own = {"area": "客厅", "states": ("on", "off"), "reported": {"state"}}
    for kind, name in ((Kind.LIGHT, "电视墙灯带"), (Kind.SWITCH, "电视插座")):
        chinese.home.add(Device(kind=kind, name=name, **own))
    await heard(chinese, "电视一关就打开落地灯", "每次开电视的时候关闭落地灯")
    watched = [it.trigger.devices for it in chinese.agenda.rules.values()]
    assert [chinese.home.devices[it].kind for (it,) in watched] == [Kind.MEDIA_PLAYER] * 2


async def test_only_the_level_that_is_named_is_put_back(chinese):
    chinese.report("落地灯", state="on", brightness=80)
    await heard(chinese, "把落地灯调到百分之二十", "恢复刚才的亮度")
    assert chinese.sent["落地灯"]["brightness"] == 80
    assert await heard(chinese, "打开落地扇", "恢复刚才的音量") == "没有可以撤销的操作。"


async def test_a_story_and_a_deed_for_some_other_day_change_nothing(chinese):
    await heard(chinese, "每次厨房窗户打开就打开落地扇")
    for line in (
        "alarm_set: 我年轻那会儿(天天早上四点半)起床",
        "turn_off: 我同事(每天晚上十点)就把{电视}关了",
        "schedule_cancel: 我寻思过两天再把{那些规则}删了",
        "schedule_cancel: 把{规则}都删了，不过现在先不动",
    ):
        assert await heard(chinese, line) == "这句话里好像没有要我做的事。", line
    await heard(chinese, "turn_on: (半小时后)打开{落地灯}", "昨晚没睡好，二十分钟后叫我")
    assert {it.when.in_s for it in chinese.agenda.jobs.values()} == {1800, 1200}


async def test_a_remark_beside_a_rule_is_neither_a_command_nor_a_message(chinese):
    await heard(chinese, "每当室外温度高于15度就通知我", "十五度太低了，改成二十度")
    (rule,) = chinese.agenda.rules.values()
    assert (rule.trigger.above, chinese.sent) == (20, {})
    await heard(chinese, "拉倒吧，当我没说")
    reply = await heard(chinese, "厨房窗户一开就告诉我，就一回")
    (rule,) = chinese.agenda.rules.values()
    assert rule.once
    assert reply.endswith("我就给你发消息。")
    await heard(chinese, "先别删规则，都给我暂停一个小时")
    assert [bool(it.breaks) for it in chinese.agenda.rules.values()] == [True]


async def test_a_schedule_is_moved_and_dropped_by_its_device(chinese):
    await heard(chinese, "turn_on: {落地灯}(天天早上八点)开 | turn_off: (晚上九点)关")
    await heard(chinese, "落地灯改成十点关")
    jobs = chinese.agenda.jobs.values()
    assert {(it.steps[0].tool, it.when.at, len(it.when.days)) for it in jobs} == {
        ("turn_on", time(8), 7),
        ("turn_off", time(22), 7),
    }
    await heard(chinese, "以后不用定时开落地灯了", "好的")
    assert [it.when.at for it in chinese.agenda.jobs.values()] == [time(22)]
