"""Announcements, devices' own words, and taught phrases in near wordings."""

import pytest

from gateway.clock.entries import Routine
from gateway.config import History
from gateway.home import Call, Device, Kind, Range
from gateway.home.device import TextFormat
from gateway.learning.activity import HIDDEN, Activity
from gateway.learning.corrections import CorrectionError, correct
from gateway.store.corrections import Correction

EVERYWHERE = None


async def test_who_hears_what(chinese):
    rooms, heard = {"厨房", "主卧", "书房"}, {}

    def speak(text, area):
        heard[area] = text
        return True

    chinese.parts.registry.speak = speak
    chinese.parts.registry.speaker_rooms = lambda: rooms
    for line, spoken in [
        ("告诉大家开饭了", {EVERYWHERE: "开饭了"}),
        ("告诉 大家 五 分钟 后 出发", {EVERYWHERE: "五分钟后出发"}),
        ("跟孩子们说把电视关了", {EVERYWHERE: "孩子们，把电视关了"}),
        ("在厨房播报快递到了", {"厨房": "快递到了"}),
        ("跟楼上的人说一声茶泡好了", {"主卧": "茶泡好了", "书房": "茶泡好了"}),
        ("除了主卧和书房，通知所有人开会", {"厨房": "开会"}),
        ('say: 给{书房}捎个话，快"出来"吧', {"书房": "快出来吧"}),
        ('say: 把"师傅来了"广播给{所有人}', {EVERYWHERE: "师傅来了"}),
        ('say: 告诉{小王}"我晚点到"', {}),
        ("十分钟后告诉大家该出发了", {}),
        ("跟妈妈说过了", {}),
        ("告诉我几点了", {}),
    ]:
        heard.clear()
        await chinese.say(line)
        assert (heard, chinese.sent) == (spoken, {}), line
    assert len(chinese.agenda.jobs) == 1


async def test_a_devices_own_words(chinese):
    band = {"target_low": Range(10, 30), "target_high": Range(10, 30)}
    for device in [
        Device(kind=Kind.LIGHT, name="氛围灯", effects=("None", "Color Loop", "彩虹")),
        Device(kind=Kind.WATER_HEATER, name="热水器", states=("off", "eco", "performance")),
        Device(kind=Kind.SELECT, name="洗衣机程序", states=("标准", "快洗模式", "wool")),
        Device(kind=Kind.SELECT, name="净化器档位", states=("低", "中", "高")),
        Device(kind=Kind.CLIMATE, name="温控器", states=("off", "heat_cool"), ranges=band),
        Device(kind=Kind.TEXT, name="留言板", text_format=TextFormat(0, 20), reported={"text"}),
        Device(kind=Kind.BINARY_SENSOR, name="小明", is_tracker=True, reported={"zone"}),
    ]:
        chinese.home.add(device)
    for line, name, values in [
        ("把氛围灯调成彩虹效果", "氛围灯", {"effect": "彩虹"}),
        ("set mode: {氛围灯}弄[成彩色循环模式]", "氛围灯", {"effect": "Color Loop"}),
        ("关闭氛围灯的灯效", "氛围灯", {"effect": "None"}),
        ("热水器切换到节能模式", "热水器", {"state": "eco"}),
        ("洗衣机程序选羊毛", "洗衣机程序", {"state": "wool"}),
        ("set mode: {洗衣机}来个[快洗]", "洗衣机程序", {"state": "快洗模式"}),
        ("把净化器调到中档", "净化器档位", {"state": "中"}),
        ("把温控器设在二十到二十四度之间", "温控器", {"target_low": 20, "target_high": 24}),
        ("把温控器的温度上限调到26度", "温控器", {"target_high": 26}),
        ("在留言板上显示我去买菜了", "留言板", {"text": "我去买菜了"}),
    ]:
        answer = await chinese.say(line, "客厅")
        assert chinese.sent.keys() == {name}, (line, answer.speech)
        assert values.items() <= chinese.sent[name].items(), (line, answer.speech)
    chinese.report("留言板", text="我去买菜了")
    chinese.report("小明", state="off", zone="学校")
    assert "我去买菜了" in (await chinese.say("留言板上写着什么")).speech
    assert "不在家" in (await chinese.say("小明在哪儿")).speech


async def test_a_correction_holds_in_near_wordings(chinese):
    await correct(chinese.assistant, "喝茶时间", "打开热水壶", None)
    for line in ["喝茶时间", "喝 茶 时间", "该喝茶了", "我要喝个茶，谢谢"]:
        await chinese.say(line)
        assert chinese.sent == {"热水壶": {"state": "on"}}, line
    for line in ["不喝茶了", "喝茶了吗", "喝奶茶"]:
        await chinese.say(line)
        assert not chinese.sent, line
    with pytest.raises(CorrectionError, match="不能纠正"):
        await correct(chinese.assistant, "好的", "打开热水壶", None)


async def test_keys_from_before_chinese_was_split_are_found(chinese):
    records = chinese.parts.stores.records
    step = Call("turn_on", chinese.device("厨房灯").id)
    await records.change(
        [
            Correction(id="好了 开始吧", said="好了，开始吧", meant="打开热水壶"),
            Routine(id="洗菜 做饭", phrase="洗菜、做饭", steps=(step,)),
        ]
    )
    for line, name in [("好了，开始吧", "热水壶"), ("洗菜、做饭", "厨房灯")]:
        await chinese.say(line)
        assert chinese.sent == {name: {"state": "on"}}
    await correct(chinese.assistant, "好了，开始吧", "打开电饭煲", None)
    assert [it.meant for it in records.corrections.values()] == ["打开电饭煲"]


async def test_a_trace_keeps_no_secret(chinese):
    activity = Activity(chinese.database, History(), ["hunter2"], chinese.parts.pack)
    for line, kept in [
        ("令牌hunter2对吗", f"令牌{HIDDEN}对吗"),
        ("密码 是 八 八 六", f"密码 是{HIDDEN}"),
    ]:
        await chinese.say(line)
        activity.note(chinese.exchanges[-1])
        assert activity.entries[-1].text == kept
