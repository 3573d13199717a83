"""Lists, from patterns and from given labels."""

from gateway.language.frames import Action, Frame
from gateway.language.planning.items import Fit
from gateway.language.planning.unspaced_items import UnspacedItems
from gateway.language.words.normalize import Terms
from gateway.language.words.packs import pack_for

ITEMS = UnspacedItems(Terms(pack_for("zh")))
SHOPPING, TASKS = "购物清单", "待办事项"


async def plays(talk, *turns):
    """Each turn is a sentence, a list, and the open items that this has afterwards."""
    for line, name, items in turns:
        answer = await talk.say(line)
        held = talk.parts.stores.lists.items.get(name)
        assert held is not None, (line, answer.speech)
        assert sorted(held) == sorted(items.split()), (line, answer.speech)


def test_items_are_told_apart():
    for text, items in [
        ("牛奶和面包跟鸡蛋", "牛奶 面包 鸡蛋"),
        ("铅笔、橡皮，还有尺子", "铅笔 橡皮 尺子"),
        ("葱姜蒜", "葱 姜 蒜"),
        ("两斤五花肉一瓶老干妈", "两斤五花肉 一瓶老干妈"),
        ("土豆三个鸡蛋一盒", "土豆三个 鸡蛋一盒"),
        ("草莓酸奶苹果醋牛奶糖橙汁", "草莓酸奶 苹果醋 牛奶糖 橙汁"),
        ("和牛和高跟鞋和调和油", "和牛 高跟鞋 调和油"),
        ("牛奶和牛肉", "牛奶 牛肉"),
        ("给爸爸和妈妈打电话", "给爸爸和妈妈打电话"),
        ("周五和客户开会", "周五和客户开会"),
        ("洗车和交电费", "洗车 交电费"),
        ("A4 纸和五号电池和5号电池", "A4纸 五号电池"),
    ]:
        assert ITEMS.of(Frame(Action.LIST_ADD, texts=(text,))) == items.split()


def test_an_item_is_not_another_that_shares_characters():
    for said, listed, fit in [
        ("牛奶", "牛肉", Fit.NONE),
        ("鸡蛋", "鸡蛋糕", Fit.NONE),
        ("鸡蛋糕", "鸡蛋", Fit.NONE),
        ("牛奶", "奶牛", Fit.NONE),
        ("油", "酱油", Fit.NONE),
        ("杯子", "被子", Fit.NONE),
        ("牛奶", "脱脂牛奶", Fit.PART),
        ("生抽", "升抽", Fit.PART),
        ("房东", "给房东打电话", Fit.PART),
        ("排骨", "两斤排骨", Fit.THING),
        ("香菜", "买香菜", Fit.THING),
        ("番茄", "西红柿", Fit.THING),
        ("两斤排骨", "2斤排骨", Fit.SAME),
    ]:
        assert ITEMS.fit(said, listed) is fit, (said, listed)


async def test_the_commonest_sentences_need_no_model(chinese):
    await plays(
        chinese,
        ("把牛奶和鸡蛋糕加到购物清单", SHOPPING, "牛奶 鸡蛋糕"),
        ("还有牛肉", SHOPPING, "牛奶 鸡蛋糕 牛肉"),
        ("不对，是羊肉", SHOPPING, "牛奶 鸡蛋糕 羊肉"),
        ("把鸡蛋从购物单里删掉", SHOPPING, "牛奶 鸡蛋糕 羊肉"),
        ("请将鸡蛋糕从购物列表中移除", SHOPPING, "牛奶 羊肉"),
        ("采购单 加 大米", SHOPPING, "牛奶 羊肉 大米"),
        ("单子上再加一斤虾", SHOPPING, "牛奶 羊肉 大米 一斤虾"),
        ("不对，是两斤", SHOPPING, "牛奶 羊肉 大米 两斤虾"),
        ("虾买好了", SHOPPING, "牛奶 羊肉 大米"),
        ("把虾标记为未完成", SHOPPING, "牛奶 羊肉 大米 两斤虾"),
        ("把牛奶换成酸奶", SHOPPING, "酸奶 羊肉 大米 两斤虾"),
        ("除了羊肉都买了", SHOPPING, "羊肉"),
        ("待办加一条给妈妈打电话", TASKS, "给妈妈打电话"),
        ("请在任务清单中添加交电费", TASKS, "给妈妈打电话 交电费"),
        ("交电费做完了", TASKS, "给妈妈打电话"),
        ("新建一个上海清单", "上海", ""),
        ("加上帐篷和睡袋", "上海", "帐篷 睡袋"),
        ("把上海清单改名为郊游", "郊游", "帐篷 睡袋"),
        ("把羊肉移到郊游清单", "郊游", "帐篷 睡袋 羊肉"),
        ("删除郊游清单里的所有东西", "郊游", ""),
        ("撤回", "郊游", "帐篷 睡袋 羊肉"),
    )
    for line, word in [
        ("待办清单里有什么", "给妈妈打电话"),
        ("郊游清单上有几样东西", "3"),
        ("清单里有没有帐篷", "郊游"),
        ("我有哪些清单", TASKS),
    ]:
        assert word in (await chinese.say(line)).speech
    assert chinese.model.calls == 0


async def test_what_only_looks_like_a_list_sentence_changes_nothing(chinese):
    await chinese.say("购物清单加牛奶和闹钟")
    for line in [
        "别把面包加到购物清单",
        "面包加到清单了吗",
        "购物清单加了面包",
        "购物清单加面包，空调26度",
        "把这首歌加到列表",
        "新建一个播放列表",
        "加点盐",
        "牛奶买了？",
        "删除闹钟",
        "购物清单整个删了",
        "还有面包",
    ]:
        await chinese.say(line)
        assert chinese.parts.stores.lists.items == {SHOPPING: ["牛奶", "闹钟"], TASKS: []}, line


async def test_it_asks_where_it_must_guess(chinese):
    await plays(
        chinese,
        ("牛奶没了", SHOPPING, ""),
        ("好的", SHOPPING, "牛奶"),
        ('list_add: 记一下"洗车"', TASKS, "洗车"),
        ('list_add: {待办}也写上"牛奶"', TASKS, "洗车 牛奶"),
        ("现在几点", TASKS, "洗车 牛奶"),
        ('list_remove: 删掉"牛奶"', TASKS, "洗车 牛奶"),
        ("待办里的", TASKS, "洗车"),
        ("购物清单加脱脂酸奶和草莓酸奶", SHOPPING, "牛奶 脱脂酸奶 草莓酸奶"),
        ('list_tick: "酸奶"到手了', SHOPPING, "牛奶 脱脂酸奶 草莓酸奶"),
        ("草莓的", SHOPPING, "牛奶 脱脂酸奶"),
        ('same: "面包"也算一个', SHOPPING, "牛奶 脱脂酸奶 面包"),
        ('list_tick: 除了"面包"我都拿了', SHOPPING, "面包"),
        ('list_add: 把"三体"加进{我的书单}', SHOPPING, "面包"),
        ("是的", "书单", "三体"),
    )


async def test_lists_with_english_names(chinese):
    lists = chinese.parts.stores.lists
    await lists.rename(SHOPPING, "Shopping List")
    await lists.rename(TASKS, "To Do")
    await plays(
        chinese,
        ("把洗车加到待办事项", "To Do", "洗车"),
        ("买菜清单里加葱姜", "Shopping List", "葱 姜"),
        ("从任务清单中删除洗车", "To Do", ""),
        ('list_add: add "milk" to {the shopping list}', "Shopping List", "葱 姜 milk"),
    )
