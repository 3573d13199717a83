# Chinese words. Each run of characters here is one word to the splitter, so write a phrase with
# spaces between its words, and a number as its single numerals: 百分之 五 十.
# What stands under `more` is added to the English file's.

# The terms that all packs share, by which `nouns`, `rooms` and the groups of names go. So a device
# that its firmware calls "Kitchen Light" is 厨房的灯. Two words that could name two things in one
# home must not share a term; they belong in `synonyms`.
terms:
  # Kinds
  light: 灯, 灯光, 电灯, 照明, 灯具, 灯泡
  main light: 主灯, 大灯
  ceiling light: 顶灯, 吸顶灯
  pendant light: 吊灯
  desk lamp: 台灯
  floor lamp: 落地灯
  bedside lamp: 床头灯
  wall light: 壁灯
  night light: 夜灯, 小夜灯
  strip light: 灯带, 灯条
  spot light: 射灯
  downlight light: 筒灯
  mirror light: 镜前灯
  reading light: 阅读灯
  accent light: 氛围灯
  fan: 风扇, 电扇, 电风扇, 扇
  ceiling fan: 吊扇
  extractor fan: 排风扇, 排气扇, 换气扇
  hood: 油烟机, 抽油烟机, 烟机
  switch: 开关
  plug: 插座, 插头, 插排, 排插
  curtain: 窗帘, 帘子, 帘
  blind: 百叶窗, 百叶帘, 遮阳帘
  shade: 卷帘
  shutter door: 卷帘门
  awning: 遮阳篷, 遮阳棚, 雨棚
  window: 窗, 窗户, 窗子
  skylight window: 天窗
  door: 门
  main door: 大门
  front door: 前门
  back door: 后门
  garage door: 车库门
  gate: 院门, 闸门, 道闸
  lock: 锁
  valve: 阀, 阀门
  water: 水
  hot water: 热水
  water heater: 热水器
  gas: 燃气, 煤气, 天然气
  sprinkler: 喷灌, 洒水器, 喷头, 浇花器, 灌溉
  tap: 水龙头
  pump: 水泵
  thermostat: 温控器, 恒温器
  heating: 暖气, 供暖, 采暖
  underfloor heating: 地暖
  radiator: 暖气片
  heater: 取暖器, 电暖器, 电暖气, 暖风机
  boiler: 锅炉, 壁挂炉
  ac: 空调, 冷气, 柜机, 挂机
  electric blanket: 电热毯
  vacuum: 扫地机, 扫地机器人, 吸尘器, 扫拖机器人, 吸尘机器人, 扫地 机, 拖地机, 拖地机器人
  robot: 机器人
  mower: 割草机
  tv: 电视, 电视机
  speaker: 音箱, 音响, 喇叭, 回音壁, 功放
  radio: 收音机
  music: 音乐, 歌, 歌曲
  player: 播放器
  media: 媒体
  projector: 投影仪, 投影机, 投影
  scene: 场景, 情景, 脚本
  mode: 模式
  button: 按钮, 按键
  humidifier: 加湿器
  dehumidifier: 除湿机, 除湿器, 抽湿机
  air purifier: 空气净化器
  purifier: 净化器
  hrv: 新风, 新风机
  siren: 警报器, 警笛, 警号, 报警器
  security: 安防, 报警系统, 警戒
  sensor: 传感器, 感应器, 探测器
  motion: 人体, 动静
  leak: 漏水, 水浸
  smoke: 烟雾, 烟感
  temperature: 温度, 气温, 室温
  temperature sensor: 温度计
  humidity: 湿度
  battery: 电池, 电量
  energy: 用电, 耗电, 用电量
  power: 功率, 电源
  pressure: 气压
  air quality: 空气质量
  air: 空气
  coffee: 咖啡, 咖啡机
  kettle: 水壶, 烧水壶, 热水壶, 电水壶
  fridge: 冰箱
  freezer: 冰柜, 冷柜
  oven: 烤箱
  cooker: 电饭煲, 电饭锅
  stove: 电磁炉
  iron: 熨斗, 电熨斗
  washer: 洗衣机
  dryer: 烘干机, 干衣机
  dishwasher: 洗碗机
  router: 路由器
  modem: 光猫
  server: 服务器
  camera: 摄像头, 监控
  aquarium: 鱼缸
  oxygen: 制氧机, 氧气
  computer: 电脑
  printer: 打印机
  charger: 充电器, 充电桩
  car: 汽车, 车
  phone: 手机
  # Places
  living room: 客厅
  dining room: 餐厅
  kitchen: 厨房
  bedroom: 卧室
  master bedroom: 主卧, 主卧室
  guest room: 客房
  kid room: 儿童房
  nursery: 婴儿房
  office: 书房
  bathroom: 卫生间
  master bathroom: 主卫
  guest bathroom: 客卫
  hallway: 走廊
  entry: 玄关
  stair: 楼梯
  balcony: 阳台
  terrace: 露台
  porch: 门廊
  garage: 车库
  garden: 花园
  yard: 院子
  backyard: 后院
  front yard: 前院
  lawn: 草坪
  pool: 泳池, 游泳池
  basement: 地下室
  attic: 阁楼
  laundry: 洗衣房
  closet: 衣帽间
  gym: 健身房
  outside: 外面, 室外, 户外, 屋外, 外边, 外头
  indoor: 室内
  upstair: 楼上
  downstair: 楼下
  1楼: 一 楼, 一 层, 第 一 层
  2楼: 二 楼, 二 层, 第 二 层
  3楼: 三 楼, 三 层, 第 三 层
  4楼: 四 楼, 四 层, 第 四 层
  left: 左, 左边, 左侧, 左面
  right: 右, 右边, 右侧, 右面
  main: 主, 总
  smart: 智能
  electric: 电动
  desk: 书桌
  bedside: 床头
  sofa: 沙发
  # Lists
  list: 清单, 列表, 单子
  shopping: 购物
  shopping list: 要 买 的 东西
  todo list: 待办, 待办事项, 代办, 代办事项, 要 做 的 事, 要 做 的 事情
  # Words that point or gather
  all: 所有, 全部, 每个, 都, 全, 全都, 统统, 通通, 一切, 各, 各个, 每
  any: 任何, 任意
  everything: 东西, 电器, 家电, 设备, 什么, 啥
  here: 这里, 这儿, 这边, 这屋, 这间, 这个 房间, 这个 屋, 这个 屋子, 当前 房间, 本 房间, 这个 区域, 当前 区域
  room: 房间, 屋, 屋子, 房, 区域, 屋里
  house: 家, 家里, 家中, 全屋, 全家, 房子, 整个 家, 所有 房间, 每个 房间, 到处
  elsewhere: 其他 房间, 别的 房间, 别处, 别的 屋, 别的 屋子, 别的 屋里, 其他 屋, 其他 屋子, 其他 屋里
  other: 其他, 其它, 其余, 别的, 另, 另外, 剩下
  first: 第 一 个, 头 一 个, 前面 那个, 前者
  second: 第 二 个, 后面 那个, 后者
  third: 第 三 个
  fourth: 第 四 个
  last: 最后 一 个, 最后 那个
  anyone: 有人
  kid: 孩子, 小孩, 孩子们

more:
  phrases:
    filler: [的, 之, 里, 里面, 里边, 里头, 中, 内, 在, 把, 将, 我, 我们, 咱, 咱们, 你, 他, 她, 这, 那, 这个, 那个, 这些, 那些, 个, 盏, 台, 些, 们, 整个, 那边, 那里, 那儿, 上面, 位于, 整栋, 整层, 边, 侧]
    conjunction: [和, 跟, 与, 及, 以及, 还有]
    all: [所有, 全部, 每个, 都, 全, 全都, 统统, 通通, 一切]
    any: [任何, 任意]
    everything: [东西, 电器, 家电, 设备]
    pronoun: [它, 它们, 这个, 那个, 这些, 那些]
    refers_to_it: [它, 这个, 那个, 这, 那]
    refers_to_them: [它们, 他们, 这些, 那些]
    refers_to_both: [俩, 两]
    refers_to_the_other: [另, 另外]
    refers_to_the_rest: [其他, 其它, 其余, 别的, 剩下]
    reference_filler: [的, 把, 都, 全, 全部, 全都, 所有, 一, 个, 盏, 台, 刚才, 要, 是, 一起, 三, 几]
    several: [都, 全, 全部, 全都, 所有, 些, 两, 俩]
    pointing: [那, 那个, 那些]
    from_now_on: [现在, 马上, 立刻, 立即, 目前, 当前, 此刻]
    for_a_moment: [一下, 一会儿, 一会, 会儿]
    likewise: [也, 还有, 同样, 一样, 呢, 再, 那]
    mine: [我]
    there: [那 屋, 那 屋里, 那个 房间, 那个 屋, 那 间, 那里, 那儿]
    there_word: [屋, 间]
    grown_up: [爸, 妈, 爸爸, 妈妈, 父母, 爷爷, 奶奶, 姥姥, 姥爷, 外公, 外婆, 老人, 阿姨, 保姆]
    closing: [关, 关上, 拉上, 合上, 关闭]
    third_person: [他, 她]
    second_person: [你]
    starting: [开]
    for_any_device: [开, 打开, 开启, 开开, 开上, 关, 关闭, 关掉, 关上]
    before_a_noun: [的]
    all_of_each: [所有, 全部, 一切]
    other_rooms: [别的 屋, 别的 屋子, 别的 屋里, 别的 房间, 其他 屋, 其他 屋子, 其他 屋里, 其他 房间, 其它 房间, 其余 房间, 其余 的 房间, 其他 的 房间, 剩下 的 房间, 别处]
    every_room: [所有 房间]
    this_one: [这个, 这里, 这儿, 这边]
    describing: [的, 那, 那个, 个, 是, 就, 就是, 要, 我, 说, 旁边, 边, 边上, 靠, 嗯, 吧, 啊, 呀, 着]
    other: [其他, 其它, 其余, 别的, 剩下]
    unknown_room: [我 房间, 我 的 房间, 我 屋, 我 卧室, 我 的 卧室, 我们 房间, 我们 的 房间]
    bedroom: [次卧, 老人房, 卧房]
    soft: [破, 当前, 现在, 状态, 系统, 声音, 上, 下, 这边, 刚才, 一, 小]
    essential: [总闸, 呼吸机]
    gets_hot: [浴霸, 小太阳, 油汀, 电炉, 微波炉, 饮水机, 电热, 炸锅, 卷发棒]
    gives_heat: [浴霸, 小太阳, 油汀, 电热]
    runs_water: [阀, 阀门, 水, 水泵, 水龙头, 喷灌, 喷头, 洒水器, 浇花器]
    anybody: [有人, 人, 谁]
    everybody: [大家, 都, 全, 全都]
    carried: [手机, 手表, 在家, 的]
    power_words: [功率, 用电, 耗电, 当前, 传感器, 的]
    whole_house_meter: [电表, 全屋, 总]
    solar: [光伏, 太阳能]
    about_presence: [有, 有人, 没, 没有, 人, 谁, 回, 回来, 到, 了, 吗, 出, 出去, 出门, 走, 还, 大家, 在家, 到家, 回家, 外出, 离家, 不]
    about_the_air: [空气质量]
    list: [单]
    shop: [超市, 商店]
    everyone: [大家, 大伙, 大伙儿, 各位, 所有 人, 每个 人, 全家 人, 家里 人, 家人, 他们, 其他 人, 其他 房间, 所有 音箱]
    young_people: [孩子们, 小朋友, 孩儿 们, 娃, 娃 们]
    relatives: [妈, 妈妈, 老妈, 爸, 爸爸, 老爸, 爸妈, 爷爷, 奶奶, 外公, 外婆, 姥姥, 姥爷, 老公, 老婆, 媳妇, 儿子, 女儿, 闺女, 哥哥, 姐姐, 弟弟, 妹妹, 宝宝, 宝贝, 孙子, 孙女, 叔叔, 阿姨, 客人]
    within_a_phrase: [的, 一下, 那个, 个, 把]
    the_speaker: [我, 我们]
    value_filler: [的, 地, 了, 再, 得, 是, 个, 大约, 大概, 左右, 差不多, 模式, 色, 颜色, 光, 状态, 着, 还, 已经, 号, 那么, 更, 儿, 就, 上, 处于, 正在, 位置, 呢, 吗, 好, 掉, 过, 有, 已, 电, 第, 正, 来, 起来, 下来, 上去, 住, 紧, 忘, 色温, 风, 变, 换, 调, 改, 要]
    to: [到, 成, 为, 至, 在]
    percent: [百分之, 个点, 个 百分点]
    degrees: [度]
    celsius: [摄氏度, 摄氏]
    fahrenheit: [华氏度, 华氏]
    kelvin: [开尔文]
    notches: [档, 挡, 格, 级]
    small: [点, 点儿, 一 点, 一 点儿, 点 点, 一 点 点, 些, 一些, 稍微, 稍稍, 略微, 丢丢, 一 丢丢, 缝, 条 缝, 一 条 缝, 一下, 小 点, 一 丁点, 些许, 小 缝]
    large: [很多, 许多, 多, 好多, 不少, 大幅, 几 档, 几 格, 使劲, 一 截]
    intense: [很, 非常, 特别, 超]
    utmost: [到底, 到头, 完全, 彻底, 全, 全部, 到顶]
    running: [运行, 工作, 运转, 转, 使用]
    finished: [完, 结束, 完成, 洗 好, 洗 完, 烧 好]
    negation: [没, 没有, 不, 未]
    above: [超过, 高于, 大于, 以上, 多于]
    below: [低于, 小于, 以下, 不到, 少于, 不足]
    at_least: [至少]
    "yes": [是, 是 的, 对, 对 的, 好, 好 的, 确认, 确定, 可以, 行, 没错, 执行]
    "no": [不, 不要, 不用, 不是, 不对, 不行, 别, 取消, 算了, 否, 停, 都 不是]
    casual_yes: [嗯, 嗯 嗯, 要, 当然, 没问题, 同意, 就 这样, 好 嘞, 成, 中]
    casual_no: [等等, 等 一下, 先 不, 先 别, 先 不用, 不必, 错, 没事, 不 需要, 还是 算了]
    answer_filler: [啊, 呀, 吧, 了, 啦, 哦, 呃, 哈, 嘛, 那, 呗, 对 了, 行 了, 好 了, 对 吧, 是 吧]
    hesitation: [嗯, 呃, 啊, 哦, 呀, 吧]
    courtesy: [请, 谢谢, 麻烦, 多谢]
    thanking: [谢谢, 多谢, 感谢]
    exception: [除了, 除非, 如果]
    hush: [停]
    stopping: [停, 停止, 停下, 暂停]
    around_a_pick: [我, 说, 的, 是, 个, 那个]
    pin_lead: [密码, 口令, 是, 为, 用]
    # A number soon after one of these is no amount, whatever leads it.
    pin_noun: [密码, 口令]
    amount_lead: [到, 成, 为, 至, 百分之]
    amount_unit: [度, 点, 分, 分钟, 秒, 小时, 个]
    routine_filler: [执行, 运行, 启动, 开始, 吧, 了, 啦, 啊, 呀, 嗯, 现在, 帮 我, 给 我, 我 要, 该, 咱们, 模式, 场景, 咯, 喽, 呗, 哦]
    dangling: [把, 将, 和, 跟, 到, 成, 为, 然后, 除了, 如果, 百分之, 所有]
    continuation: [和, 还有, 然后, 再, 到, 除了, 不, 不对, 不是, 等等, 算了, 取消, 明天, 今晚, 如果, 也]
    refusal: [别, 不要, 不用]
    weighty: [别, 不, 不要, 不用, 没, 没有, 除了, 如果, 吗, 什么, 哪些, 多少, 是不是]
  described_states: {开: "on", 亮: "on", 关: "off", 锁: locked}
  occasions: {早上好: morning, 早安: morning, 早: morning, 下午好: afternoon, 晚上好: evening, 回来: home, 晚安: night, 睡: night, 睡觉: night, 谁: who, 名字: who}
  phrase_ending: 时间
  synonyms: |
    living room, 起居室, 大厅, 厅
    dining room, 饭厅
    bedroom, 卧房, 睡房
    office, 办公室, 工作室
    bathroom, 浴室, 洗手间, 厕所, 洗澡间, 卫浴
    hallway, 过道, 走道, 楼道
    entry, 门厅, 门口
    garden, 庭院
    guest room, 客卧
    kid room, 小孩房
    shopping, 采购, 买菜
    todo, 任务
    main door, 入户门, 正门, 防盗门, 家门
  rooms: [次卧, 老人房, 储藏室, 储物间, 影音室, 游戏室, 茶室, 阳光房, 浴室, 厕所, 洗手间, 过道, 办公室]
  like_rooms: {bedroom: [master bedroom]}
  floors: {upstairs: [二 楼], downstairs: [一 楼]}
  implied_nouns: {accent: light}
  mode_verbs: {制冷: cool, 降温: cool, 制热: heat, 加热: heat}
  colors:
    {红色: ff0000, 绿色: 00ff00, 蓝色: 0000ff, 黄色: ffff00, 橙色: ffa500, 紫色: "800080", 粉色: ffc0cb, 白色: ffffff,
     青色: 00ffff, 品红色: ff00ff, 金色: ffd700, 棕色: a52a2a, 琥珀色: ffbf00, 靛蓝色: 4b0082, 青绿色: 40e0d0,
     浅蓝色: add8e6, 浅绿色: 90ee90, 天蓝色: 87ceeb, 深蓝色: "000080", 玫红色: ff1493, 淡紫色: c8a2c8, 薄荷绿: 98ff98,
     米色: f5f5dc, 珊瑚色: ff7f50, 酒红色: "800020", 蓝绿色: "008080", 紫罗兰: ee82ee,
     红: ff0000, 绿: 00ff00, 蓝: 0000ff, 黄: ffff00, 橙: ffa500, 紫: "800080", 粉: ffc0cb, 白: ffffff, 青: 00ffff,
     粉红色: ffc0cb, 粉红: ffc0cb, 橘色: ffa500, 橘黄色: ffa500, 橙黄色: ffa500, 橘黄: ffa500, 橘红色: ff7f50, 金黄色: ffd700,
     褐色: a52a2a, 咖啡色: a52a2a, 洋红色: ff00ff, 紫红色: ff00ff, 天蓝: 87ceeb, 浅蓝: add8e6, 深蓝: "000080", 玫红: ff1493, 湖蓝: 00bfff, 酒红: "800020", 金黄: ffd700, 草绿: 7cfc00, 翠绿: 50c878, 靛蓝: 4b0082, 品红: ff00ff, 珊瑚红: ff7f50, 橘红: ff7f50, 桃红: ff69b4, 鹅黄: fff143}
  color_shades: [浅, 深, 淡, 亮, 暗, 大, 纯]
  whites:
    {烛光: 1900, 暖光: 2700, 暖白: 2700, 暖色: 2700, 暖黄: 2700, 暖色调: 2700, 黄光: 2700, 暖: 2700, 最暖: 2700,
     自然光: 4000, 自然白: 4000, 中性光: 4000, 中性: 4000, 正白: 5000, 白光: 5000, 冷白: 5000, 日光: 5600,
     冷光: 6000, 冷色: 6000, 冷色调: 6000, 冷: 6000, 最冷: 6000}
  shares:
    {半: 50, 一半: 50, 中: 50, 中等: 50, 中间: 50, 中速: 50, 中档: 50, 高: 100, 高速: 100, 高档: 100, 低: 25, 低速: 25, 低档: 25,
     最大: 100, 最高: 100, 最亮: 100, 最快: 100, 最强: 100, 最响: 100, 满: 100, 最大值: 100, 全开: 100, 全速: 100, 百分百: 100,
     最小: 1, 最低: 1, 最暗: 1, 最慢: 1, 最弱: 1, 最小值: 1, 最轻: 5, 大半: 75, 一 大半: 75, 小半: 30, 一 小半: 30,
     一 成: 10, 二 成: 20, 三 成: 30, 四 成: 40, 五 成: 50, 六 成: 60, 七 成: 70, 八 成: 80, 九 成: 90, 十 成: 100,
     二 分之 一: 50, 三 分之 一: 33, 三 分之 二: 67, 四 分之 一: 25, 四 分之 三: 75, 五 分之 一: 20}
  levels_alone: {暗: 20, 微亮: 10, 柔和: 25, 明亮: 90, 小声: 20, 大声: 70, 慢: 25, 快: 90, 小风: 25, 大风: 100, 微风: 10, 强风: 100}
  most: {最热: temperature, 最暖和: temperature, 最潮: humidity, 最湿: humidity, 最多: ""}
  least: {最凉快: temperature, 最干: humidity, 最干燥: humidity, 最少: ""}
  counts: {半 度: 0.5, 几: 3}
  modes:
    {制热: heat, 加热: heat, 暖风: heat, 热风: heat, 制冷: cool, 冷风: cool, 自动: auto, 除湿: dry, 抽湿: dry,
     送风: fan_only, 通风: fan_only, 离家: away, 外出: away, 在家: home, 居家: home, 夜间: night}
  states:
    "on": [开, 打开, 开启, 亮, 启动, 通电, 通, 开机, 启用, 留, 吹, 插, 有电, 烧]
    "off": [关, 关闭, 关上, 关掉, 灭, 熄灭, 断电, 关机, 停, 停止, 断, 停用]
    open: [拉开, 敞开, 敞, 升起, 收, 升]
    closed: [拉上, 合上, 降下, 闭合, 关严, 拉, 落, 降]
    locked: [锁, 锁上, 上锁, 锁定, 反锁]
    unlocked: [解锁, 开锁]
    armed: [布防, 设防]
    disarmed: [撤防]
    muted: [静音]
    offline: [离线, 掉线, 断网, 失联, 不可用, 连 不 上, 连 不 上 网, 没 反应]
    online: [在线, 联网]
    home: [在家, 回家, 到家, 回来]
    away: [出门, 出去, 外出, 离家]
    playing: [播放, 放, 播, 放 音乐, 放 歌]
    paused: [暂停]
    cleaning: [清扫, 打扫, 扫地, 清洁]
    docked: [充电, 回充, 基站, 回 到 基站]
    detected: [有人, 触发, 报警, 漏水, 进水, 没电, 快 没电, 检测 到, 电量 低, 换 电池, 响]
    clear: [没人, 正常]
  # Words that would else be split, and then be taken for numbers, names or verbs.
  whole_words: >-
    一起 一样 一直 一定 一共 一切 一边 一般 零下 亮度 色温 音量 风速 风量 速度 开度 声音 时间 什么 怎么 怎么样 多少
    是否 是不是 有没有 哪些 哪个 帮忙 能不能 可不可以 需要 应该 好像 觉得 已经 刚刚 然后 顺便 家人 大家 回去 起来 下来 上来 下去
    家务 家庭 家居 家具 家政

past: 昨天|昨晚|前天|刚才|上次|上[周]|今早|\b(was|were|yesterday|ago)\b


persons_room: (?:[\u4e00-\u9fff]{2}的?(?:房间|屋)|的卧室|\w['\u2019]s?\s+(bed ?)?room)$
heats_and_cools: [空调, 柜机, 挂机]
mode_of_a_complaint: {decrease: cool, increase: heat}
# A fan that hangs from the ceiling is called 吊扇, so that word never means another fan.
phrases: {overhead: "main, big"}
# 空调 and 窗帘 are the everyday words for their whole kinds.
nouns: {ac: climate, curtain: cover.curtain cover.blind cover.shade | cover.shutter cover.}

# A noun of these has no number, so it may mean all of its kind in a room.
without_number: 灯 灯光 电灯 照明 灯具 窗帘 帘子 百叶窗 卷帘 窗 窗户 风扇 阀门 锁 插座 开关
measure_words: 个 盏 台 扇 些
# The words of a time; times.yaml says what they mean.
time_words: >-
  点 点钟 分 分钟 秒 秒钟 小时 钟头 个 半 刻 刻钟 整 差 后 以后 之后 前 以前 之前 每 每天 每晚 每周 每月 每年 每隔 天天 天 周 星期 礼拜 月 号 日
  今天 明天 后天 大后天 今晚 明晚 今早 明早 早上 早晨 清晨 上午 中午 下午 傍晚 晚上 夜里 半夜 深夜 午夜 凌晨 工作日 周末 月底 明年
  日出 日落 天黑 天亮 黄昏 直到 持续 的时候
