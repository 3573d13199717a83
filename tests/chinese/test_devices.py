"""Commands and questions about devices, from patterns and from given labels."""

from gateway.home import Device, Kind

ON, OFF = {"state": "on"}, {"state": "off"}


async def sent_by(talk, line, area="客厅"):
    await talk.say(line, area)
    return talk.sent


async def test_a_name_is_found_however_it_is_written(chinese):
    for line, name in [
        ("打开厨房灯", "厨房灯"),
        ("打开 书房 的 台灯", "米家台灯"),
        ("打开二号床头灯", "2号床头灯"),
        ("打开橱柜led灯带", "橱柜LED灯带"),
        ("打开洗手间的灯", "卫生间灯"),
        ("turn_on: 打开{扬台的灯}", "阳台灯"),
        ("turn_on: 打开{xuanguan的灯}", "玄关灯"),
        ("turn_on: 打开{电饭包}", "电饭煲"),
    ]:
        if (await chinese.say(line)).status == "needs_confirmation":
            await chinese.say("好的")
        assert chinese.sent == {name: ON}, line


async def test_a_name_that_its_firmware_gave_in_english_is_found(chinese):
    chinese.home.add(Device(kind=Kind.SWITCH, name="Dishwasher", states=("on", "off")))
    assert await sent_by(chinese, "打开洗碗机") == {"Dishwasher": ON}


async def test_what_the_home_lacks_switches_nothing(chinese):
    for line in ("turn_on: 打开{地下室的灯}", "turn_off: 关掉{鱼缸}", "turn_on: 打开{三号床头灯}"):
        assert await sent_by(chinese, line) == {}, line


async def test_a_question_is_not_answered_about_a_device_with_one_character_in_common(chinese):
    for name in ("冰箱门", "热水器", "后门"):
        assert (await chinese.say(f"ask: {{{name}}}[开]着没")).status == "unsupported", name


async def test_a_bare_kind_is_all_of_them_in_the_room(chinese):
    assert await sent_by(chinese, "关灯") == {"客厅吊灯": OFF, "落地灯": OFF}
    assert set(await sent_by(chinese, "打开厨房的灯")) == {"厨房灯", "橱柜LED灯带"}
    assert set(await sent_by(chinese, "关闭厨房灯")) == {"厨房灯"}


async def test_a_floating_all_reaches_the_house_but_not_past_a_list(chinese):
    assert "阳台灯" in await sent_by(chinese, "turn_off: {灯}统统关了")
    assert set(await sent_by(chinese, "turn_on: {电饭煲和厨房灯}都开开")) == {"电饭煲", "厨房灯"}


async def test_a_count_and_an_even(chinese):
    both = await sent_by(chinese, "set: {两个床头灯}都弄[到一成]", "主卧")
    assert set(both) == {"1号床头灯", "2号床头灯"}
    one = await sent_by(chinese, "decrease temperature: {空调}一点都不凉", "客厅")
    assert set(one) == {"客厅空调"}


async def test_a_light_that_lacks_a_colour_is_not_passed_over_for_its_neighbour(chinese):
    ranges = chinese.device("客厅吊灯").ranges
    chinese.home.add(Device(kind=Kind.LIGHT, name="宜家落地灯", area="厨房", ranges=ranges))
    await chinese.say("set: {宜家的落地灯}弄[成绿的]", "厨房")
    assert chinese.sent == {}


async def test_asking_for_a_scene_adds_no_mode(chinese):
    assert list(await sent_by(chinese, "turn_on: 来个{观影模式}")) == ["观影模式"]


async def test_a_complaint_offers_to_start_a_unit_that_is_off(chinese):
    assert await sent_by(chinese, "decrease temperature: 热死了", "主卧") == {}
    assert await sent_by(chinese, "好的", "主卧") == {"主卧空调": {"state": "cool"}}


async def test_what_is_on_in_a_room_is_more_than_its_lights(chinese):
    assert "冰箱" in (await chinese.say("ask_which: {厨房里}有啥还[开着]")).speech


async def test_a_ceiling_fan_is_no_other_fan(chinese):
    chinese.home.add(Device(kind=Kind.FAN, name="餐厅吊扇", area="餐厅", states=("on", "off")))
    assert await sent_by(chinese, "打开吊扇", "书房") == {"餐厅吊扇": ON}


async def test_names_in_a_row_need_no_word_between_them(chinese):
    assert set(await sent_by(chinese, "turn_on: {电饭煲热水壶}都开")) == {"电饭煲", "热水壶"}
    assert await sent_by(chinese, "turn_on: 开一开{电视灯}") == {}


async def test_one_verb_opens_and_switches(chinese):
    assert await sent_by(chinese, "open: 开开{电饭煲}") == {"电饭煲": ON}
    assert (await chinese.say("turn_on: 开开{大门}")).status == "needs_confirmation"
    assert chinese.sent == {}


async def test_steps(chinese):
    assert await sent_by(chinese, "decrease temperature: {空调}降[两度]") == {
        "客厅空调": {"target": 24}
    }
    sent = await sent_by(chinese, "increase brightness: {吊灯}亮[两档]")
    assert sent["客厅吊灯"]["brightness"] == 84


async def test_the_words_put_a_wrong_direction_right(chinese):
    for line, rises in [
        ("increase brightness: {吊灯}有点亮", False),
        ("increase brightness: {吊灯}暗[那么一点]", False),
        ("decrease brightness: {吊灯}不够亮", True),
        ("increase brightness: {吊灯}不太亮", True),
        ("decrease brightness: 快点把{吊灯}调暗", False),
        ("increase brightness: <外面太亮了>{吊灯}也加[一点]", True),
    ]:
        chinese.report("客厅吊灯", brightness=50)
        assert ((await sent_by(chinese, line))["客厅吊灯"]["brightness"] > 50) is rises, line


async def test_rooms_by_their_people_and_by_the_turn_before(chinese):
    chinese.home.add(Device(kind=Kind.SWITCH, name="电蚊香", area="乐乐房间", states=("on", "off")))
    assert await sent_by(chinese, "turn_on: 开{乐乐屋里的电蚊香}") == {"电蚊香": ON}
    assert await sent_by(chinese, "turn_off: {儿童房的电蚊香}灭了") == {"电蚊香": OFF}
    await chinese.say("打开排气扇")
    assert await sent_by(chinese, "turn_on: {那屋的灯}也开开") == {"卫生间灯": ON}


async def test_a_word_that_the_model_passed_over_wants_a_yes(chinese):
    for line in ("turn_on: 别开{电饭煲}", "turn_on: 赶紧关掉{电饭煲}", "turn_on: 他开了{电饭煲}"):
        await chinese.say(line)
        assert chinese.sent == {}, line


async def test_which_one_is_answered(chinese):
    for answer, names in [
        ("二号", {"2号床头灯"}),
        ("第一个", {"1号床头灯"}),
        ("turn_on: {两个}都开", {"1号床头灯", "2号床头灯"}),
        ("都", {"1号床头灯", "2号床头灯"}),
    ]:
        chinese.report("1号床头灯", **OFF)
        chinese.report("2号床头灯", **OFF)
        await chinese.say("关闭电饭煲")
        assert (await chinese.say("打开床头灯", "主卧")).status == "needs_clarification"
        assert set(await sent_by(chinese, answer)) == names, answer
