"""What Hearth says in Chinese: replies, descriptions of plans, and alerts."""

import re
from datetime import time
from string import Formatter

import yaml

from gateway.assistant.drafts import read_back
from gateway.home import Call, Device, Home, Kind
from gateway.home.active_alerts import Alert, AlertKind
from gateway.language.parse.acknowledgements import acknowledging, reassuring
from gateway.language.reply.wording import Wording
from gateway.language.text import words_of
from gateway.language.words.pack import PACKS, english
from gateway.language.words.packs import pack_for
from gateway.watch.signs import Signs

PROPER_NAMES = re.compile("Hearth|MQTT|MCP|LED|NAS")
NOT_CHINESE = re.compile(r"""[A-Za-z\s,?!"()]|(?<!\d)[.:]""")
NO_REPLIES = ("needless_space", "spoken_colors", "ordinals")


def is_chinese(text):
    return not NOT_CHINESE.search(PROPER_NAMES.sub("", text))


def replies_of(code):
    """Return each reply by the keys that lead to it."""

    def flat(table, path):
        for key, value in table.items():
            if isinstance(value, dict):
                yield from flat(value, (*path, key))
            elif key not in NO_REPLIES:
                yield (*path, key), value

    written = (PACKS / code / "replies.yaml").read_bytes()
    return dict(flat(yaml.load(written, yaml.CBaseLoader), ()))


def fields_of(reply):
    return {name.partition(".")[0] for _, name, _, _ in Formatter().parse(reply) if name}


def test_every_english_reply_has_a_chinese_one_with_no_other_field():
    theirs, ours = replies_of("en"), replies_of("zh")
    assert not theirs.keys() - ours.keys()
    for (*section, key), reply in ours.items():
        coarser = (*section, key.rpartition(" ")[0])
        original = theirs.get((*section, key), theirs.get(coarser))
        assert original is None or fields_of(reply) <= fields_of(original), key
        assert is_chinese("".join(text for text, *_ in Formatter().parse(reply))), key


def test_times_spans_and_colours():
    wording = Wording(Home(), pack_for("zh"))
    for clock, words in [
        (time(0, 10), "凌晨0点10分"),
        (time(7), "早上7点"),
        (time(12), "中午12点"),
        (time(14, 30), "下午2点半"),
        (time(20, 5), "晚上8点05分"),
    ]:
        assert wording.say("when", "at", time=clock) == words
    assert wording.duration(90_061) == "1天1小时1分1秒"
    assert wording.color_name("#ff0000") == "红色"
    assert all(
        is_chinese(wording.color_name(f"#{it}")) for it in english().words["colors"].values()
    )


def test_an_english_reply_keeps_its_spaces_around_a_chinese_name():
    wording = Wording(Home(), english())
    assert wording.say("outcome", "timeout", names="台灯") == "台灯 didn't respond."


async def test_replies_are_worded_as_people_speak(chinese):
    for line, reply in [
        ("打开落地灯", "好的，落地灯已打开。"),
        ("打开落地灯", "落地灯之前就打开了。"),
        ("把落地灯调成红色", "好的，落地灯已调成红色。"),
        ("ask_count: 有几盏{灯}[开]着", "有2盏灯开着。"),
        ("关闭所有灯", "好的，12盏灯都已关闭。"),
        ("书房温度是多少", "书房温度是24.5度。"),
        ("打开床头灯", "你是说1号床头灯还是2号床头灯？"),
        ("打开车库门", "要打开车库门吗？"),
        ("算了", "好的，那就算了。"),
        ("alarm_set: 定个(明天早上七点)的闹钟", "好的，明天早上7点叫你。"),
        ("timer_set: 计时(一个半小时)", "好的，开始计时1小时30分钟。"),
        ("turn_on: 打开{地下室的灯}", "没找到地下室的灯。"),
        ("turn_on coffee: 我想喝咖啡了", "没找到咖啡机。"),
    ]:
        assert (await chinese.say(line, "客厅")).speech == reply


async def test_no_reply_has_an_english_word_or_a_stray_space(chinese):
    for line in [
        "turn_on: 打开{厨房灯和鱼缸灯} | close: 再拉上{客厅窗帘}",
        "set: 把{客厅吊灯}调到[150%]",
        "set: 把{客厅空调}调到[制热]",
        "set: 把{客厅空调}调到[九十度]",
        "decrease volume: {音箱}小声[一点]",
        "undo: 撤销",
        "recap: 你刚才做了什么",
        "ask_which: 哪些{灯}[开]着",
        "ask: {客厅}的{设备}怎么样",
        "ask_which temperature: 哪里[最热]",
        "ask battery: {落地灯}还有多少电",
        "ask_okay: 家里没事吧",
        'list_add: 把"牛奶""鸡蛋"和"面包"加到{购物清单}',
        "list_read: {购物清单}里有什么",
        'remind: (每周五下午三点)提醒我"浇花"',
        "turn_off: (十分钟后)关掉{厨房灯}",
        "schedule_ask: 有什么{定时任务}",
        'routine_teach: 我说"下班了" | turn_off: 就关掉{米家台灯}',
        "routine_list: 我有哪些场景",
        "date: 今天几号",
        "help: 你能做什么",
        "emergency: 救命",
    ]:
        speech = (await chinese.say(line, "客厅")).speech
        assert speech, line
        assert is_chinese(speech), (line, speech)
    wording = chinese.assistant.replies.wording
    for device in chinese.home.devices.values():
        states = [{"state": it} for it in device.states]
        changes = [wording.phrase(device, "state", it, as_a_change=True) for it in states]
        phrases = [wording.phrase(device, "state", it) for it in states]
        assert is_chinese("".join([wording.status(device), *changes, *phrases])), device.name


async def test_a_plan_is_read_back_in_chinese_word_order(chinese):
    steps = [{"tool": "turn_on", "device": chinese.device("玄关灯").id}]
    opens = {"devices": [chinese.device("厨房窗户").id], "to": ["on"]}
    at_night = {"after": "22:00", "before": "sunrise"}
    for arguments, words in [
        ({"trigger": opens}, "在厨房窗户打开时打开玄关灯"),
        ({"trigger": opens | {"for_s": 300}}, "在厨房窗户开着超过5分钟时打开玄关灯"),
        (
            {"trigger": {"mode": "away"}, "conditions": [at_night]},
            "在进入离家模式，并且是在晚上10点到日出之间时打开玄关灯",
        ),
        (
            {"when": {"at": "20:05", "days": ["mon", "wed", "fri"]}},
            "每周一、周三和周五晚上8点05分打开玄关灯",
        ),
        (
            {"when": {"sun": "sunset", "offset_s": -1800, "days": ["sat", "sun"]}},
            "每周末日落前30分钟打开玄关灯",
        ),
    ]:
        call = Call(
            "schedule" if "when" in arguments else "add_rule", None, {"steps": steps} | arguments
        )
        assert read_back(call, chinese.assistant) == words


def test_alerts_are_raised_and_worded_by_chinese_names():
    home, pack = Home(), pack_for("zh")
    signs = Signs(pack, Wording(home, pack), ())

    def sensor(name, area=None):
        return Device(kind=Kind.BINARY_SENSOR, name=name, area=area)

    assert signs.text(AlertKind.SMOKE, sensor("烟感", "厨房")) == "厨房有烟！烟感检测到烟雾。"
    assert signs.text(AlertKind.BATTERY, sensor("门锁电池电量")) == "门锁快没电了。"
    for name, is_wanted in [("阳台雨水传感器", False), ("雨水管漏水", True), ("花洒下方", True)]:
        assert signs.is_wanted(AlertKind.LEAK, sensor(name)) == is_wanted, name


def test_only_calm_words_end_the_announcement_of_a_danger():
    home, pack = Home(), pack_for("zh")

    def tool_for(text):
        words = words_of(text)
        plan = acknowledging(words, home, pack) or reassuring(words, home, pack)
        return plan and plan.calls[0].tool

    assert tool_for("别叫了") is None
    home.alerts.put(Alert(AlertKind.SMOKE, "binary_sensor.smoke", "有烟！", 0))
    for text in ("确认警报", "把烟雾警报确认一下", "acknowledge it please"):
        assert tool_for(text) == "acknowledge", text
    for text in (
        "停",
        "别 叫 了",
        "好的，我知道了",
        "是误报",
        "只是炒菜的油烟",
        "把烟雾报警器关了",
        "没有着火，别响了",
        "stop",
    ):
        assert tool_for(text) == "stop_ringing", text
    for text in (
        "好的",
        "好了吗",
        "是误报吗",
        "不是误报",
        "别停",
        "不要确认警报",
        "知道了，真的着火了",
        "没事吧",
        "来看看",
        "我不知道",
        "快报警",
        "打开油烟机",
    ):
        assert tool_for(text) is None, text
