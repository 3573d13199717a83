"""Timers, alarms, reminders and schedules in Chinese, on Wednesday, 2 June 2027 at 15:10."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from gateway.clock.clock import Clock


@pytest.fixture
def talk(monkeypatch, chinese):
    now = datetime(2027, 6, 2, 15, 10, tzinfo=ZoneInfo("Asia/Shanghai")).timestamp()
    monkeypatch.setattr(Clock, "now", lambda _: now)
    monkeypatch.setattr(Clock, "uptime", lambda _: 100)
    chinese.area = "主卧"
    return chinese


def timers(talk):
    jobs = talk.agenda.jobs.values()
    return {it.name: (-it.paused_s if it.paused_s else talk.agenda.left_s(it)) / 60 for it in jobs}


def planned(talk):
    local = talk.agenda.clock.local
    jobs = talk.agenda.soonest_first()
    return ", ".join(f"{local(it.due):%a %H:%M} {it.name}".strip() for it in jobs)


async def anew(talk, lines):
    """Say the lines with nothing planned, and return the last answer."""
    talk.parts.stores.records.assume(remove=list(talk.agenda.jobs.values()))
    for line in lines.split(" / "):
        answer = await talk.say(line)
    return answer


async def test_timers_are_set_picked_and_corrected(talk):
    """A paused timer's minutes are negative."""
    for line, expected in (
        ("定个十分钟的鸡蛋计时器", {"鸡蛋": 10}),
        ("再给米饭定一个二十分钟的", {"鸡蛋": 10, "米饭": 20}),
        ("加五分钟", {"鸡蛋": 10, "米饭": 25}),
        ("不对，是鸡蛋", {"鸡蛋": 15, "米饭": 20}),
        ("不是十分钟", {"鸡蛋": 15, "米饭": 20}),
        ("把第二个计时器延长到半个钟头", {"鸡蛋": 15, "米饭": 30}),
        ("鸡蛋的计时器减一分半", {"鸡蛋": 13.5, "米饭": 30}),
        ("暂停鸡蛋", {"鸡蛋": -13.5, "米饭": 30}),
        ("还有米饭", {"鸡蛋": -13.5, "米饭": -30}),
        ("计时器都继续", {"鸡蛋": 13.5, "米饭": 30}),
        ("别取消米饭的计时器", {"鸡蛋": 13.5, "米饭": 30}),
        ("取消计时器", {"鸡蛋": 13.5, "米饭": 30}),
        ("米饭那个", {"鸡蛋": 13.5}),
        ("timer_set: 定(五分钟)的", {"鸡蛋": 13.5, "": 5}),
        ("不是五分钟是八分钟", {"鸡蛋": 13.5, "": 8}),
        ("把它改名叫炖汤", {"鸡蛋": 13.5, "炖汤": 8}),
        ("timer_cancel: 除了-{炖汤的}，{别的计时器}都取消", {"炖汤": 8}),
    ):
        await talk.say(line)
        assert timers(talk) == expected, line
    assert "8分钟" in (await talk.say("还剩多久")).speech


async def test_alarms_and_reminders(talk):
    for lines, expected in {
        "帮我定个明天早上七点的闹钟": "Thu 07:00",
        "每周一三五七点叫我起床": "Fri 07:00",
        "七点零五叫我 / 不对，是八点 / 推迟十分钟": "Thu 08:10",
        "六点叫我 / 再定一个六点一刻的 / 取消闹钟 / 六点的": "Thu 06:15",
        "每天三点叫我 / 是下午": "Thu 15:00",
        "后天一点提醒我吃药 / 中午": "Fri 13:00 吃药",
        "周五三点叫我 / 下午四点": "Fri 16:00",
        "每周一提醒我开会 / 二十点吧": "Mon 20:00 开会",
        "八点提醒我吃药 / 把吃药的提醒改到九点": "Wed 21:00 吃药",
        "八点提醒我吃药 / 不用提醒我吃药了": "",
        "工作日七点叫我 / 明天不用叫我了": "Fri 07:00",
        "工作日七点叫我 / 明天不用叫我了 / 明天的闹钟还是要的": "Thu 07:00",
        "工作日七点叫我 / 暂停工作日闹钟三天": "Mon 07:00",
        "工作日七点叫我 / 闹钟暂停到下周一 / 不对，下周二": "Tue 07:00",
        "工作日七点叫我 / 明天晚半个小时叫我": "Thu 07:30, Fri 07:00",
        "每周一七点叫我 / alarm_change: {闹钟}加上(周六)": "Sat 07:00",
        "每周一和周四七点叫我 / 取消一下周四的闹钟": "Mon 07:00",
        "七点叫我 / 八点叫我 / alarm_change: {七点的闹钟}改(成周五)都响": "Thu 08:00, Fri 07:00",
        "alarm_set: 设一个(七点)的闹钟，只在(周末)响": "Sat 07:00",
        "alarm_set: 定俩闹钟，(六点)一个(六点十分)一个": "Thu 06:00, Thu 06:10",
    }.items():
        await anew(talk, lines)
        assert planned(talk) == expected, lines


async def test_what_is_in_doubt_sets_nothing(talk):
    for line in (
        "定一个半小时的计时器",
        "timer_set: 计时(七八分钟)",
        'remind: 提前(十分钟)提醒我"开会"',
        'remind: (七点)多提醒我"开会"',
        "alarm_set: 给{奶奶屋}上个(六点)的闹钟",
    ):
        assert (await anew(talk, line)).speech.endswith("？"), line
        assert planned(talk) == "", line


async def test_it_rings_where_it_is_said_to(talk):
    for line in ("给书房定个六点的闹钟", "在书房定个五分钟的计时器", "七点叫醒书房"):
        await anew(talk, line)
        assert [(it.area, it.name) for it in talk.agenda.jobs.values()] == [("书房", "")], line


async def test_a_ring_is_stopped_or_put_off(talk):
    for line, expected in {
        "别响了": "",
        "知道了": "",
        "关掉闹钟": "",
        "再睡五分钟": "Wed 15:15",
        "十分钟后再叫我": "Wed 15:20",
        "再睡一会儿": "Wed 15:19",
    }.items():
        await anew(talk, "七点叫我")
        (job,) = talk.agenda.jobs.values()
        talk.parts.stores.records.assume(remove=[job])
        talk.agenda.ring(job, "")
        await talk.say(line)
        assert (planned(talk), talk.agenda.ringing) == (expected, {}), line


async def test_a_command_waits_for_its_time(talk):
    for lines, expected in {
        "十分钟后关闭电视": "Wed 15:20",
        "把电视十点半关了": "Wed 22:30",
        "十分钟关闭电视": "Wed 15:20",
        "到九点打开电视": "Wed 21:00",
        "turn_off: {落地扇}吹(半小时)再关": "Wed 15:40",
        "turn_off: (十点)半关{电视}": "Wed 22:30",
        "turn_off: 七点零五关{电视}": "Wed 19:05",
        "turn_off: 关{电视十分钟后}": "Wed 15:20",
        "turn_off: (晚上十点以后)关{电视}": "Wed 22:00",
        "turn_off: 晚上把{电视}关了 / 九点": "Wed 21:00",
        "turn_on: (明早七点)开{电视} | turn_off: (九点)关": "Thu 07:00, Thu 09:00",
        "turn_on: (九点)开{电视} | turn_off: (一个小时后)关": "Wed 21:00, Wed 22:00",
        "turn_on: (晚上九点)开{电视}，开(一个小时)": "Wed 21:00",
        "turn_off: 待会儿关{电视}": "",
        "turn_off: (今晚)关{电视}": "",
        "turn_off: 定时关{电视}": "",
        "turn_off: (十点)前关{电视}": "",
        "turn_off: 十一点五关{电视}": "",
        "turn_off: 两三分钟后关{电视}": "",
        "十分钟后关闭电视 / 取消关电视的定时": "",
    }.items():
        answer = await anew(talk, lines)
        assert (planned(talk), talk.sent) == (expected, {}), lines
        assert expected or "取消" in lines or answer.speech.endswith("？"), lines


async def test_a_command_for_a_while_or_by_a_step_is_for_now(talk):
    for line, name, expected in (
        ("打开落地扇十分钟", "落地扇", "Wed 15:20"),
        ("turn_on: {排气扇}开(到九点)", "排气扇", "Wed 21:00"),
        ("把落地灯调亮一点", "落地灯", ""),
        ("把落地灯调暗两点", "落地灯", ""),
        ("decrease brightness: {落地灯}调暗(一点)", "落地灯", ""),
        ("turn_off: (半小时后)关{电视} | turn_off: {落地灯}现在就关", "落地灯", "Wed 15:40"),
    ):
        await anew(talk, line)
        assert (list(talk.sent), planned(talk)) == ([name], expected), line
