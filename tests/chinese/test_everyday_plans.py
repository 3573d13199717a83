"""Rules with remarks and in everyday words, and plans that are spoken of by their device."""

from gateway.home import Device, Kind

NOTHING_ASKED = "这句话里好像没有要我做的事。"


async def check(talk, *cases):
    for line, expected in cases:
        assert expected in (await talk.say(line, "客厅")).speech, line


async def test_a_remark_is_dropped_but_not_a_condition(chinese):
    rule = "当厨房窗户打开时，我就打开落地扇。"
    await check(
        chinese,
        ("屋里太闷了，厨房窗户一开就打开落地扇", rule),
        ("以后厨房开窗的时候打开落地灯，我妈眼神不好", "当厨房窗户打开时，我就打开落地灯。"),
        ("只要晚上才这样", "并且天黑"),
        ("落地扇万一被关了就通知我", "当落地扇关闭时，我就给你发消息。"),
        ("落地扇太费电了，开了两个小时就关掉它", "当落地扇开着超过2小时时，我就关闭落地扇。"),
        ("下次厨房窗户关上的时候提醒他关火", "播报“关火”"),
        ("下雨天，厨房窗户一开就通知我", "我没听懂“下雨天”"),
        ("玄关灯开了落地扇也开", "要在玄关灯打开时打开落地扇吗？"),
    )
    assert (len(chinese.agenda.rules), chinese.sent) == (5, {})


async def test_a_plan_is_asked_about_and_left_out_by_its_device(chinese):
    await check(
        chinese,
        ("周一三五上午十点打开落地扇", "每周一、周三和周五上午10点打开落地扇"),
        ("落地扇什么时候会开", "每周一、周三和周五上午10点打开落地扇。"),
        ("这周五落地扇就别开了", "暂停）"),
        ("每次厨房窗户打开就打开落地灯", "我就打开落地灯"),
        ("落地灯为啥会自己亮", "当厨房窗户打开时，打开落地灯。"),
        ("厨房窗户打开的话你会怎么做", "当厨房窗户打开时，打开落地灯。"),
        ("今天搬家具，落地灯的规则暂停三个小时", "之前暂停"),
        ("以后开窗不用再开落地灯了", "要取消规则“当厨房窗户打开时，打开落地灯"),
        ("以后我说开工就打开落地灯", "以后你说“开工”"),
        ("开工这个口令都会干些什么", "你说“开工”，我就打开落地灯。"),
    )
    (job,) = chinese.agenda.jobs.values()
    assert [it.start.weekday() for it in job.breaks] == [4]


async def test_a_rule_is_not_picked_by_a_device_that_it_lacks(chinese):
    chinese.home.add(Device(kind=Kind.LIGHT, name="窗户灯"))
    await check(
        chinese,
        ("每次厨房窗户打开就打开玄关灯", "我就打开玄关灯"),
        ("schedule_pause: {窗户灯那条自动化}先停一停", "要暂停规则"),
    )
    assert [it.paused for it in chinese.agenda.rules.values()] == [False]


async def test_times_in_everyday_words(chinese):
    await check(
        chinese,
        ("明天下午两点师傅来，提早半小时跟我说一声", "明天下午1点半提醒你：师傅来"),
        ("我走了，落地扇再转一刻钟就停", "15分钟后关闭落地扇"),
        ("十分钟后打开落地灯", "10分钟后打开落地灯"),
        ("不对，现在就开落地灯", "已取消：打开落地灯"),
    )
    assert (len(chinese.agenda.jobs), chinese.sent) == (2, {"落地灯": {"state": "on"}})


async def test_talk_to_a_person_and_musings_make_no_plan(chinese):
    chinese.home.add(Device(kind=Kind.BINARY_SENSOR, name="阿杰", device_class="presence"))
    for line in (
        "alarm_set: 阿杰，你(明天七点)记得叫我起床",
        "alarm_set: 阿杰(明天七点)叫我起床",
        "turn_on: 阿杰把{落地灯}打开",
        "turn_on: 我在想要不要让{落地灯}(每天早上七点)自己开",
    ):
        assert (await chinese.say(line, "客厅")).speech == NOTHING_ASKED, line
    await chinese.say("明天七点叫我")
    told = await chinese.say("alarm_cancel: 刚才{闹钟}响了三遍我都没听见", confidence=0.5)
    assert (told.speech, len(chinese.agenda.jobs), chinese.sent) == (NOTHING_ASKED, 1, {})
