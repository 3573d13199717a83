"""Finding, deleting and hearing about what is planned, in Chinese."""

from gateway.clock.entries import Trigger
from gateway.language.reply.triggers import TriggerWords
from gateway.language.reply.wording import Wording
from gateway.language.words.packs import pack_for
from tests.chinese.talking import heard


async def test_a_telling_part_finds_an_entry_and_deletes_it_only_after_a_yes(chinese):
    await heard(chinese, "下午五点提醒我该收衣服了", "每个月10号早上九点提醒我还信用卡")
    await heard(chinese, "水浸传感器报警就通知我", "漏水就关闭浇花水阀")
    when = await heard(chinese, "schedule_ask: {信用卡}是哪(天){提醒}来着")
    assert "每月10号上午9点的“还信用卡”" in when
    for other in ("收快递的事", "洗衣服的事", "烟雾通知那条规则"):
        assert await heard(chinese, f"schedule_cancel: 把{{{other}}}删了") == "没有这样的安排。"
    for line, told in (
        ("schedule_cancel: {收衣服的事}不用提醒了", "该收衣服了"),
        ("schedule_cancel: 把{漏水通知那条规则}删了", "发消息"),
    ):
        question = await heard(chinese, line)
        assert question.endswith("吗？"), line
        assert told in question, line
        await heard(chinese, "好的")
    assert [it.name for it in chinese.agenda.jobs.values()] == ["还信用卡"]
    assert [it.steps[0].tool for it in chinese.agenda.rules.values()] == ["close"]


async def test_all_rules_and_the_alarms_of_another_room_go_after_a_yes(chinese):
    await heard(chinese, "水浸传感器报警就通知我", "漏水就关闭浇花水阀")
    await heard(chinese, "在主卧定个七点的闹钟", "在主卧定个八点的闹钟")
    for line, entries in (
        ("所有的规则都删掉吧", chinese.agenda.rules),
        ("闹钟都删了", chinese.agenda.jobs),
    ):
        assert (await heard(chinese, line)).endswith("吗？"), line
        assert len(entries) == 2, line
        await heard(chinese, "好的")
        assert not entries, line


async def test_a_closing_clause_is_the_end_of_a_while(chinese):
    await heard(chinese, "open: {浇花水阀}开(5分钟) | turn_off: 就关")
    (job,) = chinese.agenda.jobs.values()
    assert chinese.sent == {"浇花水阀": {"state": "open"}}
    assert (job.when.in_s, [it.tool for it in job.steps]) == (300, ["close"])


async def test_each_name_with_its_length_is_a_timer(chinese):
    await heard(chinese, 'another: "米饭"定(20分钟)，"蒸鱼"定(8分钟)')
    timers = {it.name: it.when.in_s for it in chinese.agenda.jobs.values()}
    assert timers == {"米饭": 1200, "蒸鱼": 480}


async def test_a_closing_always_makes_it_stand(chinese):
    assert "每天早上7点" in await heard(chinese, "alarm_set: (七点)叫我，以后都这样")
    await heard(chinese, "如果室外温度高于28度就打开落地扇，以后都这样")
    assert (len(chinese.agenda.rules), chinese.sent) == (1, {})


async def test_replies_say_what_happened_once_and_plainly(chinese):
    for line, expected in (
        ("室外温度超过33度并且厨房窗户开着就通知我", "当室外温度高于33度，并且厨房窗户开着时"),
        ("大门没锁超过10分钟就通知我", "当大门超过10分钟没锁时"),
        ("暂停大门的规则", "已暂停：当大门超过10分钟没锁时，给你发消息。"),
        ("定个20分钟的计时器", "开始计时20分钟"),
        ("改成25分钟", "已改成25分钟"),
        ("暂停计时器", "已暂停"),
        ("继续计时", "继续计时，"),
        ("我说起床就打开落地灯", "起床"),
        ('routine_list: "起床"这个口令都会做些什么', "我就打开落地灯"),
        ("新建一个旅行清单", "“旅行”"),
        ("把牛奶、和牛、鸡蛋加到旅行清单", "往“旅行”里加了3项：牛奶、和牛、鸡蛋。"),
        ("把牛奶加到购物清单", "加到购物清单。"),
    ):
        assert expected in await heard(chinese, line), line
    words = TriggerWords(chinese.home, Wording(chinese.home, pack_for("zh")), str)
    device = chinese.device("落地灯").id
    assert "“左”键" in words.trigger(
        Trigger(devices=(device,), key="event", to=("single",), button="left")
    )
