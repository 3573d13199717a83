# How Chinese is spoken and heard. It has the keys of en/voice.yaml, and those of `spoken` in
# en/patterns.yaml: in this pack's patterns.yaml each would become a word of the splitter.

# Its voice `cmn` reads most characters' pinyin as English words.
espeak: cmn-latn-pinyin
sound_check: 这是我的声音。
timed: [这里太暗了, 麻烦把厨房的灯关掉, 把卧室空调调高一点再拉上窗帘]

# What is put into words before the numbers are, in this order: a regular expression, and its text.
read_as:
  '(?<=\d),(?=\d{3})': ""
  '(?<![\d:])0?(\d{1,2}):00(?![\d:])': '\1点'
  '(?<![\d:])0?(\d{1,2}):0(\d)(?![\d:])': '\1点零\2分'
  '(?<![\d:])0?(\d{1,2}):(\d\d)(?![\d:])': '\1点\2分'
  '(?<![\da-zA-Z])[-−](?=[\d.]{1,8} ?(°|℃|度|摄氏|华氏))': 零下
  '(?<![\da-zA-Z])[-−](?=\d)': 负
  '(?<![\d.])(\d{1,12}(?:\.\d{1,12})?) ?[%％]': '百分之\1'
  '(?<=\d) ?°F': 华氏度
  '(?<=\d) ?(°C?|℃)': 度
  '(?<=\d) ?kWh(?![a-zA-Z])': 千瓦时
  '(?<=\d) ?kW(?![a-zA-Z])': 千瓦
  '(?<=\d) ?W(?![a-zA-Z])': 瓦
  '(?<=\d) ?V(?![a-zA-Z])': 伏
  '(?<=\d) ?K(?![a-zA-Z])': 开尔文
  '(?<=\d) ?hPa(?![a-zA-Z])': 百帕
  '(?<=\d) ?lx(?![a-zA-Z])': 勒克斯
  '(?<![\d.第之月点零])2 ?(?=[个点盏台扇次条件项天周秒度档倍]|分钟|小时)': 两
# Before one of these, four digits are said one by one.
year: 年
# Words of the home that the pinyin library reads with another of their sounds.
sounds:
  色调: se4 diao4
  调: tiao2
  设为: she4 wei2
  改为: gai3 wei2
  时长: shi2 chang2
  多长: duo1 chang2
  重命名: chong2 ming4 ming2
  倒计时: dao4 ji4 shi2

with_a_name: ["打开 {}", "把 {} 关了", "{} 开着吗", "把 {} 调到 百分之五十", "关闭 {}", "{} 和 台灯", "{}"]
both_ways: ["打开 {}", "关闭 {}", "开 {}", "关 {}", "把 {} 打开", "把 {} 关掉"]
with_a_room: ["关掉 {} 的 灯", "打开 {} 的 灯", "{} 的"]
answers:
  {是: 40, 是的: 60, 对: 40, 好: 30, 好的: 60, 确认: 40, 可以: 30, 不: 40, 不是: 40, 不要: 50, 不用: 50, 不对: 30,
   取消: 40, 算了: 30, 停: 60, 第一个: 15, 第二个: 15}
amounts: ["{}", "{}", "百分之{}", "{}分钟", "{}度"]
# Other words for a digit of a PIN.
more_digits: [幺]
# For a home that has no rooms yet.
rooms: [客厅, 卧室, 主卧, 厨房, 书房, 卫生间, 阳台, 餐厅, 走廊]

# After a pause a time carries a sentence on, though no word leads it. Numbers are digits here.
carries_on: >-
  (?:再?过|持续)?[\d半个]{1,6}(?:分钟|小时|钟头|刻钟|秒钟?)|(?:[今明后]天|[今明][早晚]|每天|[早晚]上|[上中下]午){0,2}\d{1,2}点(?:半|钟|\d)|[早晚]上\d|[上中下]午\d
# The answers to "was that this, or that?" that go by the place, and what may stand around a word.
picks: ["第1|头1个|前面|前1个|前者", "第2|后面|后1个|后者"]
around_a_pick: 打 掉 闭 启 了 啊 呀 吧 嗯 就 要

# Everyday words, so that other talk has somewhere to go, and then those near the wake word and 停.
decoys: >-
  的 了 是 我 你 他 她 在 有 不 没 就 也 都 还 要 会 能 去 来 到 说 看 听 想 做 吃 喝 走 给 把 让 和 跟 对 好 很 太 真 这 那 哪 谁 吗 呢 吧 啊 呀 哦 嗯
  一 二 三 四 五 六 七 八 九 十 百 两 个 点 分 天 年 上 下 里 外 前 后 大 小 多 少 高 低 开 关 灯 门 水 电 人 家 事 钱 饭 车 书 快 慢 冷 热 请 别 再 又
  我们 你们 他们 这个 那个 什么 怎么 为什么 可以 没有 不是 就是 还是 但是 因为 所以 如果 然后 现在 今天 明天 昨天 早上 晚上 时间 时候 已经 知道 觉得 喜欢
  应该 可能 一下 一起 一个 东西 事情 问题 地方 工作 学校 孩子 妈妈 爸爸 朋友 老师 吃饭 睡觉 出去 回来 起来 谢谢 再见 手机 电话 电视 电脑 音乐
  打开 关闭 关掉 客厅 卧室 厨房 空调 窗帘 温度 声音 闹钟 分钟
  您好 你好 你们好 你要 你早 利好 礼貌 名号 很好 正好 只好 大家 回家 国家 专家 人家 玩家 商家 搬家 全家 参加 放假 房价 管理 管道 管教 不管 尽管
  关机 关键 关系 观察 冠军 广场 晚安 挺 请假 行 平 定 清 零
