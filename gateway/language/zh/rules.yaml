# How Chinese says a rule. gateway/language/rules/unspaced/ finds a sentence's parts by these patterns.
# They match the text without its spaces, and a space in a pattern is only for the eye.

more:
  phrases:
    or: [或]
    any: [任何]
    all: [所有]
    pronoun: [它, 它们]
    stating: [现在]
    remote_noun: [按钮, 按键, 开关]
    button_filler: [的, 上, 上面, 那个, 这个]
    # Words of a step that have no role, and change nothing.
    idle: [来, 去, 给, 让, 帮, 得, 着, 了, 就, 也, 再, 还, 好, 吧, 啊, 呀, 啦, 哦, 调, 设, 设置, 调整, 调节, 改, 弄, 变, 成, 到, 为, 下, 一下, 点, 儿, 先, 只, 起来, 下来, 上来, 下去, 掉, 上, 都, 全, 全都, 全部, 计时, 提醒, 叫]
  measures:
    temperature: [温度, 气温, 室温, 水温]
    humidity: [湿度]
    power: [功率]
    energy: [用电量, 耗电]
    battery: [电量, 电池]
    illuminance: [光照, 照度, 亮度, 光线]
    carbon_dioxide: [二氧化碳, 二氧化碳浓度]
    pressure atmospheric_pressure: [气压]
  units:
    "° temperature": [度]
    "°C temperature": [摄氏度]
    "°F temperature": [华氏度]
    W power: [瓦]
    lx illuminance: [勒克斯]
    V: [伏]
    A: [安]
  fades_down: [调暗, 变暗, 调低, 调小, 降低, 关, 关掉, 关闭, 熄灭]

mode_names: {在家: home, 居家: home, 回家: home, 正常: home, 离家: away, 外出: away, 出门: away, 夜间: night, 夜晚: night, 度假: holiday, 假期: holiday, 旅行: holiday}
day_parts: {凌晨: "00:00 06:00", 后半夜: "00:00 06:00", 早上: "05:00 12:00", 早晨: "05:00 12:00", 上午: "05:00 12:00", 中午: "11:00 14:00", 下午: "12:00 18:00", 傍晚: "17:00 20:00", 晚上: "18:00 00:00"}
commands:
  level: 把{subject}调到{level}
  percent: "{level}%"
  announce: 广播{text}
  in_room: "{room}的"
  all_lights: 所有的灯

unspaced:
  # Each can stand in a pattern as <name>.
  parts:
    pause: '[，,。；;！!\s]|[:：](?!\d)'
    inside: '[^，,。；;！!]'
    numeral: '[\d零〇一二两三四五六七八九十百千万]'
    number: '(?:零下|负|-)? <numeral>{1,8} (?:[点.]<numeral>{1,2})? (?!<numeral>)'
    one_span: '(?:<number>个?半?|半个?) (?:小时|钟头|分钟|刻钟|秒钟?|天(?!黑|亮)|分半钟?|分(?!之)) 半?'
    span: '<one_span>{1,2}'
    weekday: '(?:周|星期|礼拜)[一二三四五六日天1-6]{1,6}(?!点)|周末|工作日|平日|上班日'
    day_part: '凌晨|后半夜|早上|早晨|上午|中午|下午|傍晚|晚上'
    night: '晚上|夜里|夜间|夜晚|半夜|深夜'
    sun: '日出|日落|黄昏|黎明'
    clock: '\d\d?[:：]\d\d|<numeral>{1,3}点(?:钟|整|半|[一三]刻|<numeral>{1,3}分(?!钟)|<numeral>{2,3}(?![号楼分秒度个]|<numeral>))?'
    hour: '(?:<day_part>|<night>|第二天|次日){0,2}<clock>|<sun>|天黑|天亮|午夜'
    of_a_time: '<clock>|<weekday>|<day_part>|<night>|(?:<sun>|太阳[下落]山|天[黑亮])[以之]?[前后]<span>|<sun>前?|午夜|清晨|白天|每个?[天晚早日]?|天天|[今明后]天|[今明][晚早]|[下这本]个?(?=周|星期|礼拜)'
    quoted: '[“"][^”"]*[”"]'
    people: '我们|咱们|我|你|有人|谁|孩子们?|家里人'

    # Leads stand before a clause, and trails after it.
    when: '每当|每次|每回|一旦|只要(?!<name>[亮开]着(?:$|<pause>*(?:别的|其[他余它])))|凡是|万一|无论何时|不管什么时候|每逢(?!<of_a_time>)'
    if: '如果说?|要是(?!.*就好)(?!.*[点些]$)|假如|假设|假使|倘若|若是|如若|若(?!干)'
    only_if: '只有(?:在|当)?|仅当|仅限于?|[只仅]在|只限|前提是|条件是'
    until: '一?直到|直至|持续到'
    at_the_time: '的时候|(?<![到有小个么啥的])时候|之时|(?<![小定计暂同随及准按平到临有顿实超延分几何个的加次工过么啥\d])时(?![间钟长区刻候段不])'
    if_so: '(?<!下来)(?<![说讲])的话(?![筒题费剧])|的情况下|情况下'
    after: '(?<![然最往今稍午随前延推])(?:[以之]后|后(?![院天面边来排阳半退台背备儿]|门(?![厅廊口铃])))'
    then: '(?<![成早这那也])就(?![行好是这可够算寝绪])|(?<!顺)(?<!方)(?<!随)便(?![宜签利])|(?<![规否原])则|(?<!刚)才(?![能是对行好])'
    lead: '<when>|<if>|<only_if>|<until>|除非|<next_time>'
    next_time: '(?<![一过离])下(?:一?次(?![卧再还]|的?(?:闹钟|提醒))|回(?![再老]))'
    trail: '<at_the_time>|<if_so>|<after>'
    always: '以后|今后|往后|从今(?:天起|以后|往后)|从现在(?:起|开始)|自动(?![化模档挡])|都要|总是'
    filler: >-
      请你?|麻烦你?|帮我(?!们)|帮忙|替我|记得|你(?!们)|那么|那(?=就)|马上|立刻|立即|立马|赶紧|赶快|第一时间|直接|先|
      就(?!寝)|便|则|才|要(?!是)|得|还要|还得|也要?|顺便|同时|另外|并且?|而且|然后|接着|随后|之后|最后(?!一)|再(?!见)|但是?|不过|吧|啊|呀|呢|嗯|哦
    between_steps: '并且?|而且|然后|接着|随后|同时|顺便|另外|还要|最后|(?<![别不])再'

    # Steps
    verb: >-
      打开|开启|启动|开(?!关|着|了|机)|(?<![玄开有相])关(?!着|了|于|机)|拉|(?<!门)锁|解锁|上锁|(?<!空)调|设(?!备)|切换|暂停|停|播放|放|启用|执行|运行|进入|退出|点亮|熄灭|
      断|升起|降下|收起|布防|撤防|静音|重启|打扫|清扫|扫地(?!机)|烧水|浇|计时|改|变(?!频)
    take: '把|将|让|给(?!我)'
    bare_verb: '打开|开启|启动|开开|开上|关掉|关闭|关上|关好|关严|拉开|拉上|锁上|锁好|上锁|解锁|暂停|停止|停下|停掉|熄灭|点亮|亮起|断电|断开|静音|开|关|锁|亮|灭|停'
    a_message: '(?:[一1]?[个条])?(?:手机)?(?:消息|通知|提醒|信息|短信|推送|警报|警告|提示)'
    my_phone: '(?:我们?的?)?手机上?'
    to_a_phone: >-
      (?:给|向|往)(?:<my_phone>|我们?)(?:发送?|推送?|来)(?:<a_message>|[一1]?条|(?=[“"])|$)|给我们?推送|给我报个?警|
      (?:发送?|推送?)<a_message>(?:(?:给|到)(?:<my_phone>|我们?)|通知我|告诉我|提醒我|跟我)?(?![给到])|(?:发送?|推送?)(?:到|给)<my_phone>|推送给我|发给我
    tell_me: >-
      (?:(?:用|在)?手机上?)?(?:通知|告诉|提醒|告知|警告|知会)(?:[一1]下)?我们?(?:[一1][下声])?|(?:跟|和|给|对)我(?:说|讲)(?:[一1]?[下声])|让我知道|吱[一1]?声
    message: '<to_a_phone>|<tell_me>'
    aloud: '(?:语音)?(?:广播|播报)(?:[一1]下)?|语音提[示醒]|(?:跟|对|告诉)大家说?'
    saying: '(?:说|喊)(?:[一1][句声])?|提示|回答?(?=[“"])'

    a_wait: '(?:等待?|稍等|[间相]?隔|(?<![超经用路不])过|延[迟时])个?<span>'
    a_step: >-
      (?:<pause>|<filler>|<always>|都|给我|给它|去|<a_wait>|<span>(?:<after>)|<of_a_time>)*
      (?:<verb>|<take>|<bare_verb>|<message>|<if>|(?:在<name>)?(?:<aloud>|<saying>)|开始|切|叫我|<name>(?:也|就|都|全|跟着|自动|自己|只|会)*(?:<verb>|<bare_verb>|转))

    running: '开|用|烧|转|吹|亮|看|工作|运行|运转|加热'
    at_most: '最多|顶多|至多|最长|最久|限时|不(?:能|许|要|准|得|可以)(?=.{0,5}超过)|别(?=.{0,5}超过)'
    shut_it: '(?:给我|自动)*(?:把它)?(?:关[掉上闭]?|停[掉下]?|断电)了?它?'
    forbid: '别让|不要让|不能让|不许|不准|不能|不要|别'

    # Modes and stored plans
    house: '家里?|全屋|房子|屋子'
    mode: >-
      (?!制冷|制热|除湿|送风|自动|静音|什么|哪|啥|这|那|[一1]?个)
      (?:(?!模式|[的把将在到成为了是不没]|空调|净化器|风扇|灯|打开|开启|关闭|进入|退出|切换|启动)\w){2,4}|在家
    enter: '打开|开启|启动|启用|激活|进入|执行|(?:切换|切|换|调|改|设置|设|恢复|变)(?:回到?|[到成为至])|回到|切换|开'
    exit: '关闭|关掉|退出|结束|取消|解除|停用|停止|关了|关'
    rule: '规则|自动化|联动'
    resting: '暂停|停用|禁用|关掉|关闭|停掉|停|关|没[有在]?(?:启用|生效|开|用)|不生效'
    routine: '例程|口令|场景|快捷指令|指令|流程|暗号'
    never_mind: '算了|不用了|不要了|还是|那|哦|啊|哎|不对|不|等等|等一下|先|就'
    wrong: '不对|[说搞弄记]?错了|不好意思|抱歉|口误|不(?=<pause>)'
    a_value: '(?:百分之|<day_part>|<night>|零下)?[\d.半][\d.:点半个]*(?:度|percent|分钟?|小时|钟头|秒钟?|刻钟?)?'
    this: '(?:刚才|刚刚)?(?:[这那][条个]|上[一1]条)|刚才的'
    create: '(?:创建|新建|添加|增加|设置|建立|定义|设|建|加|做|弄|来|录|定|教你)(?:[一1]?[个条])?新?的?'
    add: '(?:再|多)?(?:加上|加入|添加|增加|追加|加|补|添)(?:[一1]?[步条项句个](?:动作|步骤|操作)?)?'

    # Clauses
    doer: '我们?|有人|谁'
    # One character of a name. None of these words can be in one.
    letter: >-
      (?!如果|要是|假如|一旦|每[当次]|只[要有]|除非|直到|的?时候|的话|[以之]后|[了着把将让帮给请被没不别再并且但就才]|(?<!空)调|(?<![小定计])时|后(?![门院阳排])(?<!最后)|
      (?<!所)有人|无人|超过|[高低大小]于|打开|关[闭上掉]|设[为成置到]|通知|告诉|提醒|然后|同时|自动|否则)[\w、.]
    name: '<letter>{0,16}'
    short_name: '<letter>{0,16}?'
    opened: '打开|开启|推开|拉开|敞开|开开|开(?![关始机锁])'
    closed: '关闭|关上|关掉|关好|关严|合上|拉上|(?<![玄开])关(?!机)'
    level: '(?:百分之)?<number>(?:[%％℃成]|°c?|摄氏度|华氏度|度半?|瓦|勒克斯|伏|安|kw|w|ppm|lux|lx)?'
    press: '按下|按一下|按了一下|按一次|单击|点击|短按|点一下|摁一下|摁下|按动|按'
    twice: '双击|连?按两[下次]|点两下'
    thrice: '三击|连?按三[下次]'
    long: '长按|按住'
    as_a_state: '的(?!时候|话|情况)|状态'
    as_it_stands: '着|没有?(?:关|锁|开|亮)|未(?:关|锁|开)|是(?:开|关|锁)的|不?在家|状态'

  # Each row: what the subject may be, a predicate, and the plain clause that the two come to.
  # `object` is a name that follows the predicate. `who` is the subject as people, and `mode` a mode.
  predicates:
    # The sun, and modes
    - ['天色?', '黑(?:下来)?|暗下来', 'it is dark']
    - ['天色?', '亮', 'it is light']
    - ['太阳', '[下落]山|落下', 'it is dark']
    - ['太阳', '出来|升起来?', 'it is light']
    - ['|<house>|<doer>', '(?:不在|不是在?|不处于|没在|没开|非)(?P<mode><mode>)模式下?', 'not in {mode} mode']
    - ['', '(?P<mode><mode>)模式(?:没有?|未)(?:开启|打开|开)', 'not in {mode} mode']
    - ['|<house>', '(?:是?在|处于|是)(?P<mode><mode>)模式下?|(?P<mode2><mode>)模式(?:下|开着|(?=<trail>))', 'in {mode} mode']
    - ['|<house>|<doer>', '<enter>了?(?P<mode><mode>)模式|(?P<mode2><mode>)模式一?被?(?:开启|打开|启动|开始|生效|开)', '{mode} mode starts']
    - ['|<house>|<doer>', '<exit>了?(?P<mode><mode>)模式|(?P<mode2><mode>)模式一?被?<exit>', '{mode} mode ends']
    # People
    - ['<house>|家中', '没有?人在?|无人|空了', 'nobody is home']
    - ['', '没有?人在家|无人在家', 'nobody is home']
    - ['<house>|家中', '有人在?', 'someone is home']
    - ['', '有人在家', 'someone is home']
    - ['|<house>', '有人(?:回到?家里?|到家|回来)', 'someone arrives']
    - ['', '有人(?:出门|离开?家)', 'someone leaves']
    - ['.+', '不在家?(?![线家])|没有?在家|没有?(?:回来|回家|到家)', '{who} is away']
    - ['.+', '在家里?', '{who} is home']
    - ['.+', '(?:下班|放学)?(?:回到?家里?|到家|回来|进家?门)', '{who} arrives']
    - ['.+', '出门|离开?家里?|离开|出去|外出|走(?![廊进过动])', '{who} leaves']
    - ['', '回到?家(?!模式)|到家', 'i arrive']
    - ['', '出门(?!模式)|离开?家(?!模式)', 'i leave']
    # Sensors
    - ['.*', '(?:(?:检测|感应|探测)不到|(?:没有?|未)(?:检测|感应|探测)到)有?(?:人体?移动|人体?|移动|动静|运动)|(?:没有?|无)(?:人(?:移动|活动|走动|经过|在(?!家))?(?!在家)|动静|移动)|空了', 'no motion {subject}']
    - ['.*', '(?:(?:检测|感应|探测)到)?有(?:人(?:经过|走过|路过|走动|移动|活动|进来|进去|来|在(?!家))?(?!在家|[开关按敲]了?.{0,2}[门窗锁铃]|打开.{0,3}[门窗锁][，,的时就后])|动静|移动)|(?:检测|感应|探测)到(?:人体?移动|人体?|移动|动静|运动)|(?<=.)来人', 'motion {subject}']
    - ['|我们?|人', '(?:有人)?(?:走进|进入|进到|来到|经过|路过|走到|进)了?(?P<object>)', 'motion {object}']
    - ['我们?|', '(?:(?<=[我们])|有人)在(?P<object>)', 'motion {object}']
    - ['我们?|人', '(?:离开|走出)了?(?P<object>)', 'no motion {object}']
    - ['人', '来', 'motion']
    - ['人', '走|离开', 'no motion']
    - ['.*', '(?:检测到|发现|发生|有)?(?:漏水|进水|水浸(?![传感探报])|积水|跑水)|(?:检测到|有)水(?!浸)', 'leak {subject}']
    - ['.*', '(?:检测到|发现|有)烟雾?|冒烟|着火|起火', 'smoke {subject}']
    - ['.*', '(?:检测到|发现|有)?(?:燃气|煤气|天然气)泄[漏露]|漏气', 'gas {subject}']
    - ['.*', '(?:烟雾(?:报警器|传感器|探测器)?|烟感)一?(?:报警|响起?|被?触发)', 'smoke {subject}']
    - ['.*', '(?:水浸|漏水)(?:报警器|传感器|探测器)一?(?:报警|响起?|被?触发)', 'leak {subject}']
    - ['.*', '(?:燃气|煤气)(?:报警器|传感器|探测器)一?(?:报警|响起?|被?触发)', 'gas {subject}']
    # Levels
    - ['.*', '(?:升|涨|飙|热|烧|充|上升|升高|回升)[到至]了?(?P<level><level>)(?![以之][上下])', '{subject} rises to {level}']
    - ['.*', '(?:降|掉|跌|冷|下降|降低|回落)[到至]了?(?P<level><level>)(?![以之][上下])', '{subject} drops to {level}']
    - ['.*', '(?:升|涨|飙|热|回|上升|升高|达)?[到至]了?(?P<level><level>)以上', '{subject} goes above {level}']
    - ['.*', '(?:超过|超出|高过)了?(?P<level><level>)(?!个?(?:分钟|小时|秒|钟头))(?:以上)?', '{subject} is above {level}']
    - ['.*', '跌破了?(?P<level><level>)|(?:降|掉|跌|冷|回|下降|降低)?[到至]了?(?P<level2><level>)以下', '{subject} goes below {level}']
    - ['.*', '(?:高于|大于|多于)了?(?P<level><level>)|在?(?P<level2><level>)以上', '{subject} is above {level}']
    - ['.*', '(?:低于|小于|少于|剩?不到|不足)了?(?P<level><level>)|在?(?P<level2><level>)以下', '{subject} is below {level}']
    - ['.*', '不低于(?P<level><level>)', '{subject} is at least {level}']
    - ['.*', '不(?:高于|超过)(?P<level><level>)', '{subject} is at most {level}']
    - ['.+', '(?:达到|到达|到)了?(?P<level><level>)(?![以之][上下]|点|个?(?:分钟|小时|秒|钟头))', '{subject} reaches {level}']
    # Remotes
    - ['|<doer>', '(?:有人)?<twice>了?(?P<object>)', 'double press {object}']
    - ['|<doer>', '(?:有人)?<thrice>了?(?P<object>)', 'triple press {object}']
    - ['|<doer>', '(?:有人)?<long>了?(?P<object>)', 'hold {object}']
    - ['|<doer>', '(?:有人)?松开了?(?P<object>)', 'release {object}']
    - ['|<doer>', '(?:有人)?(?!<twice>|<thrice>|<long>)<press>了?(?P<object>)', 'press {object}']
    - ['.*', '<twice>', 'double press {subject}']
    - ['.*', '<thrice>', 'triple press {subject}']
    - ['.*', '<long>', 'hold {subject}']
    - ['.*', '(?!<twice>|<thrice>|<long>|按[钮键])<press>', 'press {subject}']
    - ['.*门铃', '响起?', '{subject} rings']
    # States
    - ['.*', '(?:没有?|未)(?:上锁|锁[上好]?)|(?:是|处于)?(?:解锁|未锁)<as_a_state>', '{it} is unlocked']
    - ['.*', '锁着|(?:是|处于)(?:锁着?|锁上|上锁|锁定)<as_a_state>', '{it} is locked']
    - ['.*', '(?:没有?|未)<closed>|(?:<opened>|敞)着|(?:是|处于)<opened>着?<as_a_state>', '{it} is open']
    - ['.*', '(?:没有?|未)<opened>|(?:<closed>|拉)着|(?:是|处于)<closed>着?<as_a_state>', '{it} is closed']
    - ['.*', '(?:没有?|未)<closed>|(?:<opened>|亮|转)着|(?:是|处于)(?:<opened>|亮)着?<as_a_state>|在(?:运行|工作|运转)', '{it} is on']
    - ['.*', '(?:没有?|未|不)(?:<opened>|亮)|(?:<closed>|灭)着|(?:是|处于)(?:<closed>|灭)着?<as_a_state>', '{it} is off']
    - ['.*', '解锁|开锁', '{it} unlocks']
    - ['.*', '上锁|锁[上好定]|反锁|锁(?=了)', '{it} locks']
    - ['.*', '<opened>|升起来?', '{it} opens']
    - ['.*', '<closed>|降下来?', '{it} closes']
    - ['.*', '<opened>|亮(?!度)(?:起来?)?|开机|启动|通电|开始(?:工作|运行|清扫|打扫|扫地)', '{it} turns on']
    - ['.*', '<closed>|熄?灭|关机|断电|停(?:止|下来?)?(?:工作|运行)?', '{it} turns off']
    - ['.+', '(?:洗|烘|扫|烧|煮|转|做|打扫|清扫|工作|运行)(?:完成?|好|结束)|洗完衣服|烧开|烘干(?!机)|结束|完成|停', '{it} is done']
    - ['.*', '在播放|在放|播放着', '{it} is playing']
    - ['.+', '开始播放|播放', '{it} plays']
    - ['.+', '暂停(?:播放)?', '{it} pauses']
    - ['.+', '回充|回到?(?:充电座|基站)|回去充电', '{it} docks']
    - ['.+', '卡住', '{it} jams']
    - ['.*', '布防', '{it} arms']
    - ['.*', '撤防', '{it} disarms']
    - ['.+', '报警(?!器)|触发|响起?', '{it} triggers']
    - ['.+', '离线|掉线|断网|失联|不在线|连不上', '{it} goes offline']
    - ['.+', '(?:重新|恢复)?(?:上线|在线|联网)', '{it} goes online']
    - ['.+', '快?没电|电量(?:过?低|不足)(?!于)|低电量', '{subject} battery is low']
    - ['|<doer>', '(?:有人)?解锁了?(?P<object>)', '{object} unlocks']
    - ['|<doer>', '(?:有人)?锁[上好]?了?(?P<object>)', '{object} locks']
    - ['|<doer>', '(?:有人)?<opened>了?(?P<object>)', '{object} opens']
    - ['|<doer>', '(?:有人)?<closed>了?(?P<object>)', '{object} closes']
    - ['|<doer>', '(?:有人)?(?:<opened>|启动)了?(?P<object>)', '{object} turns on']
    - ['|<doer>', '(?:有人)?<closed>了?(?P<object>)', '{object} turns off']

  # Plain words that the code puts together.
  plain:
    it: it
    pronoun: 它
    scene: "{mode}模式"
    all: 所有{subject}
    reminder: 提醒我{event}
    sparing: 除了{kept}，{rest}
    held: "{clause} for {seconds} seconds"

  # Each table's rows are a pattern and what takes its place. All are tried, in order.
  rewordings:
    sentence:
      - ['[「『‘]', '“']
      - ['[」』’]', '”']
      - ['^(?:<pause>|请你?|麻烦你?|帮我(?!们)|帮忙|能不能(?:这样)?|可不可以|你?(?:能|可以)(?=帮)|我(?:想要?|希望|需要)(?=让|把|在|当|每|以后|<create>|<enter>|<inside>{2,12}(?:<at_the_time>|<then>))|设置?一下(?=<pause>)|嗯|那个(?=<pause>)|好的|对了|记住(?=<pause>|[我以当“"])|你?记一下)+', '']
      - ['(?:<pause>|(?:好|行|可以)[吗不么][好行]?[?？]?|谢谢你?|(?<![酒网])吧|[啊呀哦哈]|就(?:行|好|可以)了?)+$', '']
      - ['^(.*[^，,。；;])<pause>*(?:以后|今后|往后)(?:每次|每回)?(?:都|也|一直|就)+(?:是|要|照)?(?:这样|这么办|这么来|如此)$', '以后\1']
    # These put a rule's parts into the order in which they are read.
    order:
      - ['俩(?=小时|钟头)', '两个']
      - ['忘了?(?=关|锁)', '没']
      # A limit to how long something may be on
      - ['^(?:<always>)?(?:(?:别|不要|不许|不能)让(<short_name>)(?:一次|每次|连续|一直)*<running>着?超过|给?((?!<verb>)<short_name>)(?:<pause>|以后|[一每单]次|每回|连续|<running>的?时间)*<at_most>(?:只|能|许|可以|让它|连续|一直|<running>着?|不能|不|超过)*)(<span>)(?:<pause>*(?:到点|到时间|超过|超时)?了?就?<shut_it>)?$', '每当\1\2开着超过\3就关掉它']
      # On for so long, and then a step
      - ['^(?:<when>(<short_name>)|((?!<verb>|<of_a_time>)<short_name>)(?:<when>|<if>))(?:连续|一直|持续)?(?:<running>|打开)[着了]?(?:够|满|到|超过)?了?(<span>)(?:以上|了|<after>)?(?=<pause>*(?:就|自动|便))', '每当\1\2开着超过\3']
      - ['^((?!<verb>|<lead>)<letter>{2,12}?)(?:连续|一直|持续)?<running>了?超过(<span>)(?=(?:以上|了)?<pause>*(?:就|自动))', '\1开着超过\2']
      - ['^((?!<verb>|<of_a_time>|<always>)<letter>{2,12}?)(?:每次|每回)(一?)(打开|开启|开|关闭|关掉|关)了?(?:都|就|<at_the_time>)+', '每当\1\3了就']
      # A second threshold, whose side follows from the first
      - ['((?:低于|不到|不足|小于|少于)<level>.+?)(?<![调设开升降不])(?:等到?|直到|到|够|回到|达到|恢复到)了?(<level>)了?(?:<at_the_time>|<after>)?[就再]?(?=<shut_it>$|把<name>关)', '\1，升到\2就']
      - ['((?:高于|超过|大于|高过)<level>.+?)(?<![调设开升降不])(?:等到?|直到|到|回到|恢复到)了?(<level>)了?(?:<at_the_time>|<after>)?[就再]?(?=<shut_it>$|把<name>关)', '\1，降到\2就']
      - ['(人走了?|没人了?)(<span>)(?:<after>)?再(?=关|把)', '\1\2就']
      # What must not be, alone or before the rule that sees to it
      - ['^(?:<when>|当)?(<short_name>)是?开着的?(?:<at_the_time>|<if_so>|就)<pause>*就?<forbid>(?:(?:开|用)(<letter>{2,12}?)|(<letter>{2,12}?)<running>着?)(?:<pause>*(?:一开[门窗]?|[门窗户]{1,2}一开|开了)就<shut_it>)?$', '每当\1开着并且\2\3开着就关掉\2\3']
      - ['^(?:<forbid>(<letter>{2,12}?)|(<letter>{2,12}?)<forbid>)(?:一直|老是?|总是?|白白?|空)<running>着?<pause>*(.{2,}?就)<shut_it>$', '每当\3关掉\1\2']
      - ['^(?:<forbid><letter>{2,12}?|<letter>{2,12}?<forbid>)(?:一直|老是?|总是?|白白?|空)<running>着?<pause>+(?=.{2,}就)', '以后']
      - ['^(?:让|把)?(<letter>{2,12}?)跟着?(<letter>{2,12}?)(?:一起|一块儿?|同步|同时)(?:开关|开和关|开一起关)$', '每当\2打开就打开\1，每当\2关闭就关闭\1']
      - ['(调暗|变暗)<pause>*(?:直到|最后|然后)(?:关掉|关闭|熄灭)$', '\1']
      - ['^(?:把|让)?(<letter>{2,12}?)(?<![用在])(<span>)(之?内)(?=慢慢|逐渐|渐渐|缓缓)', '把\1在\2\3']
      - ['^((?:(?!<verb>|<people>|<lead>|<trail>|<always>|<of_a_time>)<inside>){1,8}|我们?|<name><bare_verb>(?<=门锁))(<if>|只要|一旦)(?=还|已经|没|被|一|是|<bare_verb>|超过|高于|低于|有人|漏水|回|到家|不在|出门)', '\2\1']
      - ['^(?:让|把)(<name>)在(<inside>{2,24}?<trail>)(<inside>+)$', '\2，把\1\3']
      - ['^提醒我在?(<inside>{2,24}?<trail>)(<inside>{2,})$', '\1提醒我\2']
      - ['^(?:看看|看一下|检查一下|检查)(<name>)<pause>*(?:<if>)?(还?没<bare_verb>|还?[开关亮]着)(?:的话)?', '如果现在\1\2的话']
      - ['(?<=[点半分])<pause>*(?:检查|看)(?:一下|看)?<pause>*(<name>)<if>', '如果\1']
      - ['^((?:每天|每晚|每?个?<weekday>)?)从?(<hour>)[到至](<hour>)(?:之间)?<pause>*((?:<take>|<verb>)(?:(?!<lead>|<trail>|<then>|有人)<inside>)+)$', '\1\2\4直到\3']
      - ['^((?:(?!<lead>|<trail>|<then>).)*(?:开|亮)(?:(?!<lead>|<trail>|<then>).)*?)<pause>*(?:等到?|到(?=<hour>))(?!<span>|个|待)(<inside>{2,20}?)(?:<after>)?再(?:关[掉上闭]?|停)$', '\1，直到\2']
      - ['^((?:(?!<lead>|<trail>|<then>).)*关(?:(?!<lead>|<trail>|<then>).)*?)<pause>*(?:等到?|到(?=<hour>))(?!<span>|个|待)(<inside>{2,20}?)(?:<after>)?再(?:打?开)$', '\1，直到\2']
      - ['^(?:把|让)(<name>)(?:设置?[成为]|改成|变成|做成)(?:人体)?感应(?:灯|的|模式)?$', '每当有人就打开\1直到没人5分钟']
      - ['^(?:把|让)?(<name>)人来[就即]?[灯自动]{0,2}[亮开]<pause>*人走[就即]?[灯自动]{0,2}[灭关]$', '每当有人就打开\1直到没人1分钟']
      - ['有人从(<name>)(?:经过|走过|路过)', '\1有人']
      - ['^(?:<if>)?(<short_name>)(?:<if>)?((?:每天|每晚)?<hour>)(?=还?没<bare_verb>|还[开亮]着)', '\2如果\1']
      - ['^现在(?=<verb>|<take>)', '']
      - ['^(?:把|让)?(<short_name>)((?:每天)?)从(<hour>)(?:一直)?[开亮]到(<hour>)$', '\2\3打开\1直到\4']
      - ['(?<=[着亮开转])到(?=(?:[今明][天早晚])*<hour>(?:为止)?$)', '直到']
      - ['(?<![直续调升降回])到(?=<inside>{2,20}为止)', '直到']
    event:
      - ['^我们?', '']
      - ['<pause>', '']
    step:
      - ['(?:<pause>|吧|啊|呀|哦)+$', '']
      - ['^给我(?=<verb>|把|<bare_verb>)|(?<=.)给我(?=<bare_verb>)', '']
      - ['^(?:<aloud>|<saying>)<pause>*[“"]?([^“”"]+)[”"]?$', '广播“\1”']
      - ['^(?:<take>)?(<short_name>)(?:也|就|会|要|自动|自己|跟着|一起|马上|立刻|立即|先|一直|保持|记得|给)+(?=<bare_verb>|调|变|设)', '把\1']
      - ['^(?:<take>)?(?:给?它)?(<bare_verb>)(?:了|回去|起来)?$', '把它\1']
      - ['^把?(?=(?:调|设置?|改|变|开)[到成为回]|调[亮暗高低大小])', '把它']
      - ['^(?:<take>)?((?!<verb>)<short_name>)(?:亮起来?|亮着?|点亮|开着|开开|开起来|开上|转着?|(?<![解断离推敞撬松展烧拉打])开)(?<![都全].)了?$', '打开\1']
      - ['^(?:<take>)?((?!<verb>)<short_name>)(?:(?:熄灭|灭掉?|关着|(?<![玄开都全])关|断电)了?)$', '关闭\1']
      - ['^(?:<take>)?((?!<verb>)<short_name>)(打开|开启|关闭|关掉|关上|拉开|拉上|锁上|上锁|暂停)了?$', '把\1\2']
      - ['^把它锁$', '把它锁上']
      - ['^(?:关了|关)它$', '把它关掉']
    name:
      - ['^(?:<doer>把|在)', '']
      - ['或者|或是|还是', '或']
      - ['^(?:任何|任意|随便哪|任一|有|哪)一?[个扇盏道台]?', '任何']
      - ['^(?:全部|所有)的?', '所有']
      - ['^(?:任何)?(?:设备|东西|电器)$', 'anything']
      - ['^(?:<house>|家中)的?(?:任何|任意)一?[个扇盏道台]?(?!地方)', '任何']
      - ['^(?:<house>|家中|(?:家里)?(?:任何地方|哪里|哪儿))$', 'the house']
      - ['^(?:这里|这儿|这屋|屋里|房间里?)$', 'here']
      - ['^门窗$|(?<=任何)门窗$|(?<=所有)门窗$', ' door window']
      - ['(左|右|上|下|中间?)(?:边|侧|面)?的?(?:按?键|按钮)$', ' <\1> button']
      - ['<[左]>', 'left']
      - ['<[右]>', 'right']
      - ['<[上]>', 'up']
      - ['<[下]>', 'down']
      - ['<[中]间?>', 'middle']
      - ['第?(<numeral>)[号个]按?键$', ' \1 button']
    who:
      - ['^(?:所有的?人|大家|全家人?|家里人|家人|我们全家|我们俩|我们)$', 'everyone']
      - ['^(?:第一个人?|头一个人)$', 'the first person']
      - ['^最后一个人?$', 'the last person']
      - ['^(?:任何人|谁|家里谁)$', 'someone']
      - ['^我$', 'i']
      - ['或者|或', ' or ']
      - ['[和跟与、]', ' and ']
    level:
      - ['百分之(.+)', '\1%']
      - ['两成', '二成']
      - ['([一二三四五六七八九])成', '\1十%']
      - ['(\d)成', '\g<1>0%']

  patterns:
    # A sentence with none of these is no rule.
    cue: >-
      <lead>|<at_the_time>|<if_so>|(?<![钟秒时天以之])<after>|(?<!<numeral>|[半个过再])(?<=..)<span><after>|<then>|<always>|^当|等(?!一?[下会等])|为止|(?:过|隔|停|缓)个?<span>|
      <rule>|<routine>|模式|(?!提醒我)<message>|[了完好]<pause>*(?:提醒我|<aloud>)|^提醒我.*<after>|存[成为]|我一?[说喊]|听[到见]|意思是|代表|会(?:发生|怎|[做干]什么)|
      [有没无来]人|人来|动静|检测到|感应|漏水|[高低大小]于|超过|不[到足]|以[上下]|(?:[度量率]|湿)[升降达掉]到|[单双三]击|长按|按(?![钮键])|被|[了着]<span>|没<bare_verb>|
      (?:到家|回家|回来|出门|离开)[^了]|[门窗户](?:<opened>|<closed>|解锁)了?<pause>*(?:<verb>|<take>)|一<bare_verb>|
      最[多长久]|[顶至]多|限时|提前|别动|别关|不要动|跟着|慢慢|逐渐|渐渐|缓缓|<hour>[到至]<hour>|[着亮开转]到(?:[今明][天早晚])*<hour>|到<hour>再
    # Nor is a sentence with none of these about a stored rule or routine.
    cue_for_a_stored_plan: '^(?:但|而且|不过|还要|另外|顺便|同时|也|只|仅|就?叫)|暂停|恢复|[启停禁]用|删|移除|忘[掉了记]|不要了|名|叫[做它]|它.*叫|加|补|添|除外|里也|里面也|取消|[改换]成|改[为到]|[这那]条'
    asks: >-
      吗|[嘛么]<pause>*$|没有$|要不要|几[个间样台盏扇]|哪[台盏扇间]|[?？]|(?<!不管)(?:什么|啥)(?!时候.*就)|几点|多少|怎么|为啥|是不是|有没有|多久|哪[些个]|昨天|昨晚|前天|上次|那天|小时候|明明|当时|了没$|[开关锁亮]没[开关锁亮]|(?:[着了]|会.+)的$
    talk: >-
      (?:我们?(?:要|准备|该|先|已经|都)?(?:出门|出去|走|回来|到家|回家|睡觉?|去睡觉?|去上班|上班去?|去度假|去旅游|出差)[了啦]|晚安|早安|
      (?:别|不要|不能)(?:太|再)?(?:浪费|费)[电水了]{0,2}|(?:为了|我们?(?:老是?|总是?|经常|常常|怕|担心))(?:(?!<lead>|<trail>|<then>)<inside>){2,16}(?=<pause>|所以))(?:<pause>|所以)*
    afterthought: '(?<=[，,])我们?(?:(?!<verb>|<take>|<lead>|<trail>|<then>|<of_a_time>|<span>|模式)<inside>){2,12}$'
    purpose: '(?:免得|省得|以免|以防|因为|这样就?|省点?电|别让|不然)(?:(?!<lead>|<trail>)<inside>)*$'
    harmless: '(?:<if>)?(?:可以|方便|有空|可能|不麻烦)的话|<if>(?:可以|方便)(?=<pause>)'
    preamble: >-
      (?:给我)?<create>(?:(?:叫做?|名为|名叫)[“"]?(?P<name>[^“”"，,]{1,12}?)[”"]?的)?(?:自动化规则|<rule>)
      (?:<pause>*(?:名字)?叫做?[“"]?(?P<name2>[^“”"，,]{1,12}?)[”"]?(?=<pause>|<lead>|当))?|新(?:<rule>)
    naming: >-
      (?:<pause>|并且?|然后)*(?:把?(?:它|<this>(?:<rule>)?)就?叫做?|(?:把?(?:它|<this>(?:<rule>)?))?(?:命名为|[取起]个?名字?(?:叫做?|为)?|名字就?(?:叫做?|是))|就?叫它|(?<=[，,])就?叫做?(?![我醒]))
      [“"]?(?P<name>[^“”"，,]{1,12})[”"]?$
    joiner: '(?P<always><always>|每天(?!<of_a_time>|天[黑亮]))|(?P<or>或者是?|或是|或)|<pause>|<filler>|都(?=<verb>|<take>|<message>)'
    for_every_time: '自动(?=<bare_verb>)|自己(?=<bare_verb>)'
    pause: '<pause>'
    pauses: '<pause>*'
    within_a_number: '(?<=<numeral>)<numeral>|(?<=[\d点.:：])[\d.:：半]|(?<=[个])半'
    surely_a_head: '<if>|<when>|除非|<until>|(?<![点半分钟])(?:<at_the_time>|<if_so>)'
    opens_a_message: '提醒我|<aloud>|<to_a_phone>|<tell_me>说'

    # A wish, or a name that a sentence is addressed to
    overheard: >-
      [唉哎]?<pause>*(?P<wish>(?:要是|如果|假如|[我真]{0,2}希望).{2,60}?(?:就好了|该?多好)|(?:真希望|但愿).+)[啊呀]?<pause>*$|
      (?P<who>\w{2,3}?)(?:[啊呀]?[，,！!]|你|(?![房屋的那]).*(?:听[见到]了?(?:没有?|吗)|知道了?吗|好不好呀)[?？!！]?$)
    of_later: '(?!一点)<of_a_time>|<span>|每[次回当]|自动|自己|<at_the_time>|一<bare_verb>'
    only_a_ceiling: '(?!<take>|<verb>|<bare_verb>)(?:(?!打开|开启|<bare_verb><pause>).){2,24}(?:最多|顶多|至多|最长|最久).{0,8}<span>.*'
    leave_it_on: '(?P<name><letter>{2,12}?)(?:继续|还?让它|就)?(?:开|亮|转|留)着(?:别|不要|不用)[动关管]它?<pause>*(?P<rest>.{2,})'
    ahead: '(?P<before>.*?)<pause>*(?:你|记得|到时候?|请|帮我)*提前(?P<span><span>)(?:提醒|叫|通知|告诉)[一1]?下?我(?:[一1][下声])?<pause>*(?P<after>.*)'

    # Right after a plan was made
    drops_a_step: >-
      (?:<never_mind>|<pause>)*(?:(?P<name><letter>{2,12}?)(?:还是|就|先)*)??(?:不用|不要|不必|别|甭|不)再?(?:打?开|关掉?|拉上?|锁|调|扫|烧|启动)(?P<name2><letter>{2,12})?了
    drops_a_ring: '(?:<never_mind>|<pause>)*(?:算了|还是)(?:<never_mind>|<pause>)*(?:不用|不要|别|甭|不)再?(?:叫|喊|提醒|计时?)我?了'
    drops_the_plan: >-
      (?:<never_mind>|<pause>)*(?:(?:不用|不要|别|甭|不)(?:设置?|定时?|弄|搞)了|当我没说|把?(?:<this>)(?:也|还是|就|给我)*(?:删[掉了除]|取消掉?|去掉|不要|不算|作废)了?|(?:删[掉了除]|取消掉?|去掉)(?:<this>))
    corrects: >-
      (?:哦|啊|哎呀?|等等|等一下|<pause>)*(?:
      (?:<wrong>|<pause>)*不是(?P<denied><inside>{1,16}?)<pause>*(?:而|应该)?(?<!不)是(?P<meant>.+)|
      (?:(?:(?:刚才|我)*<wrong>|<pause>)+(?:我说的是|我是说|应该是?|是要?|[改换][成为]|还是)?|我说的是|我是说|应该是|还是(?=[改换])[改换][成为]|[改换][成为])
      (?P<meant2>.+?)(?:<pause>*而?不是(?P<denied2>.+)|才对)?)
    wants_it_now: '现在|马上|立[刻即]|^(?:算了|取消|撤销|不用|不要|删|只|仅)'

    # Routines
    phrase: >-
      (?P<lead>(?:<always>|<when>|<if>|当|下次|下回|回头)*)(?:(?:我们?|有人|孩子|谁)(?P<lead2><if>|只要|一|每次)?(?:对你|跟你)?(?:说出(?=[“"])|说|喊|讲)|(?P<lead3>一?听[到见])(?:我说|有人说)?|(?<=以后)说|说(?=[“"]))
      (?!的|了|过|你|错|什么)<pause>*
      (?:[“"](?P<quoted>[^“”"]{1,20})[”"](?:<trail>|呢)*|(?P<closed>(?:(?!<take>)<inside>){1,12}?)(?:<trail>|<pause>*(?=你?就))|(?P<open><inside>{2,12}?)(?=<pause>)(?<!灯)(?<!调)|(?P<guessed><inside>{2,10}?)(?=<take>|<verb>|<message>))
      (?:<pause>*就?(?:是|等于|代表|表示))?
    new_routine: >-
      (?:给我|咱)?<create>(?:
      (?:<routine>)<pause>*+(?:名字)?+(?:叫做?)?+(?:[“"](?P<name>[^“”"]{1,20})[”"]|(?P<name2><inside>{2,10}?)(?:(?=<pause>)|(?=(?P<guessed><take>|<verb>))))|
      (?:叫做?|名为|名叫)?+(?![一个条新]|快捷)[“"]?(?P<name3>[^“”"，,]{1,12}?)[”"]?的?(?:<routine>))|
      (?:<always>)?[“"]?(?P<name4>[^“”"，,]{1,12}?)[”"]?(?:的意思就?是|就代表|就等于)(?=<pause>*(?:<take>|<verb>))
    list_routines: >-
      (?:列出|查看|看看|念一下|说说|告诉我)(?:一下)?(?:我的|所有的?|全部的?)*(?:自定义)?(?:例程|口令|快捷指令)|(?:我|家里|咱家|现在)?都?(?:有|设[过了]|教过你)(?:哪些|什么|啥|几个)(?:例程|口令|快捷指令|指令)
    forget_routine: >-
      (?:删除|删掉|删了|移除|忘掉|忘记|取消|清除)(?:<routine>)?[“"]?(?P<name>[^“”"]{1,20}?)[”"]?(?:[这那][个条]|的)?(?:<routine>)?|
      把?[“"]?(?P<name2>[^“”"]{1,20}?)[”"]?(?:[这那][个条]|的)?(?:<routine>)?<pause>*(?:删除|删掉|删了|忘了|忘掉|不要了)
    run_routine: '(?:执行|运行|启动|开始|打开|开启)?(?:一下)?[“"]?(?P<name>[^“”"]{1,20}?)[”"]?(?:[这那]个)?(?:<routine>|模式)'
    save_room: >-
      (?:把|将)(?P<room><short_name>)的?(?:现在|当前|目前)的?(?:样子|状态|设置|灯光)(?:保存|存|记)[成为](?:<routine>)?[“"]?(?P<name>[^“”"]{1,12}?)[”"]?(?:场景|例程)?

    # Heads
    lead: >-
      (?P<when><when>)|(?P<if><if>)|(?P<only_if><only_if>)|(?P<until><until>)|(?P<unless>除非)|(?P<next_time><next_time>)|
      (?P<next_time2>等到?(?=.*(?:<trail>|<then>|再|了|<message>))|等(?=.{2,12}$))|(?P<weak>当(?![前然心成作]|我没)|在(?=<inside>*(?:<trail>|模式)))
    firm_lead: '<lead>|^当(?![前然心成作]|我没)|(?<![相应适])当(?![前然心成作]|我没)(?=.*(?:<trail>|<then>))'
    trail: '(?P<when><at_the_time>|期间)|(?P<if><if_so>)|(?P<span><span>)?(?P<after><after>)(?:再?过?(?P<span2><span>)(?![内里])(?:<after>)?)?|(?P<until>为止|结束)'
    then: '<pause>*你?那?(?:<then>)'
    then_after_a_name: '<pause>*<name>(?:就|便|也?跟着)(?:自动|会)?(?:<bare_verb>|调|变)'
    only_then: '<pause>*才'
    otherwise: '<pause>*(?:否则|不然|要不然?)'
    conjunction: '<pause>*(?:(?P<or>或者是?|或是|或)|而且|并且|且|同时|又(?=是)|但是?|而|还有|加上)(?:<if>|当)?'
    name: '(?:<doer>把)?<name>'
    before_a_predicate: >-
      (?:(?P<now>现在|目前|此刻)|(?:连续|持续|已经|超过)*(?P<span><span>)(?:以上|(?:之?内|里)(?=[都还]?[没无]))?|(?P<all>全?都|全部)|(?P<at_once>一(?![直个下]))|一直|被人?|已经?|还是?|仍然?|依然|也|却|刚刚?|突然|正|连续|持续){0,4}
    after_a_predicate: >-
      [了啦]?(?:(?:并且?|且)?(?:持续|连续|保持|已经|超过|达到?|满|有){0,2}了?(?P<span><span>)(?:之?内(?=还?没))?(?![以之]?后|半|钟|之?[内里]|<numeral>)(?:以上)?(?:还?没有?<bare_verb>|还[开亮]着)?了?)?
    after_an_object: '$|<pause>|了|<trail>|<then>|<verb>|<take>|<message>|<aloud>|<span>|超过|<lead>|而且|并且|或者|自动|为止'
    ends_a_clause: '$|(?<=模式下)|<pause>|<trail>|<then>|<verb>|<take>|<message>|<aloud>|<lead>|<filler>|自动|或'
    speaks_of_now: '现在|目前|此刻'
    as_it_stands: '.*(?:<as_it_stands>)了?'
    # A clause that may as well be a command, if its device takes any.
    may_be_an_order: '(?!<doer>|.*(?:连续|持续|超过)).*?(?<![被一])(?:<bare_verb>|开机|关机|播放|布防|撤防|回充|升起来?|降下来?|模式)(?:着|了|<span>)?|(?:<bare_verb>|<enter>|<exit>).*|.*[到至]<level>'
    opens_a_step: '<a_step>'
    in_order: '先'
    a_mark: '<trail>|<then>|<lead>|一<bare_verb>|<message>|<aloud>|自动|自己'
    plainly_an_order: '<take>|<verb>|<bare_verb>|<short_name>(?:[灯扇帘]|空调|电视|音箱|插座)[也都全先]*(?:<verb>|<bare_verb>)(?!着|.*(?:超过|还没|了<span>))'
    has_happened: '.*[了着]'
    verb_first: '(?:<bare_verb>|<enter>|<exit>).+'
    # What follows such a clause, if it goes on about the same device.
    about_it: '(?:<pause>|就|再|帮我|给我)*(?:把?它?<bare_verb>[了它]?(?:$|<pause>)|把?(?:它|音量|声音|亮度|温度|风速)?(?:调|设|改|变|开到))'
    wants_a_rule: '(?:<pause>|<filler>|(?:等|过)<span>)*(?:(?P<message><message>|<aloud>|<saying>(?=[“"]))(?!.*(?:<of_a_time>|<span>))|<name>(?:自动|自己))'
    # What the speaker says of the moment, as the reason for a command.
    of_the_moment: '(?:我们?|天|太阳|出门|回家|到家|离).*'
    times: '(?:<of_a_time>)(?:<of_a_time>|的(?=<of_a_time>)|[到至和、](?=<of_a_time>)){0,7}(?![好安]|模式|[的个]?(?:闹钟|提醒))'
    after_a_time: '<at_the_time>|为止|结束|整'
    ending: '<pause>*(?:<until>|到|等)'
    circumstance: >-
      (?:[只仅]有?限?|不是?|除了|非)?[是在从]?(?:(?:(?!每[天晚早日]|天天|[今明后][天晚早])<of_a_time>)(?:<of_a_time>|的(?=<of_a_time>)|[到至和、~-](?=<hour>|<weekday>)){0,7}(?:之间|[以之]?[前后]|过后|期间|以外|之外|除外)?|天[黑亮][以之]?前)
      (?![好安]|模式|<of_a_time>)
    day_and_hours: '(?P<days>每?个?<weekday>(?:[到至和、]<weekday>)*)的?(?=<hour>[到至以之前后])'

    # Steps
    wait: >-
      (?:(?P<explicit>等待|稍等|等上?|[间相]?隔|(?<!暂)停|缓|延[迟时]|数)|再?(?<![超经用路不])过了?)个?(?P<span><span>)(?:[以之]?后)?(?=.)|(?P<span2><span>)(?:[以之]?后|过后)(?=.)
    limit: '(?:(?P<at_most>最多|最长|至多|不超过)开?|持续|保持)?(?P<span><span>)(?=$|<pause>|<between_steps>|<lead>)'
    text_lead: '(?P<told><message>)|(?P<aloud>(?:在<name>)?(?:<aloud>))|(?P<bare><saying>)(?!.*(?:<trail>|<then>))|(?P<task>叫醒?我|(?:跟|对|告诉)<name>说)'
    bare_message: '(?<=[了，,])(?:<message>)$'
    another_step: '<message>|<aloud>|把|将'
    text_ends: '(?:<pause>|<between_steps>)+(?:<filler>)*(?:<verb>|<take>|<message>|<aloud>|<lead>|等|过<span>)|<lead>'
    opens_no_text: '$|<pause>*(?:<lead>|当|等|<between_steps>|在<inside>*<trail>)|<pause>+(?:<verb>|<take>)'
    text_may_be_a_step: '(?!提醒)(?:<message>)(?:<take>|<verb>).*(?<!了)|(?:<saying>)[^“"]+'
    parting: '(?:<pause>|<between_steps>)+(?!<pause>|除了|留|只留|别|不要|不对|不是|<level>$|一点|亮度|音量|温度(?:调|设)|颜色)'
    has_a_verb: '<verb>|<bare_verb>(?<!玄关)|<message>|<aloud>|模式|转'
    ends_a_step: '.*(?:<verb>.*[灯扇调器机帘门窗视箱壶阀座它带锁度%]|.(?:打开|关闭|关掉|关上|关了|拉上|拉开|锁上))|.*模式|<bare_verb>掉'
    for_a_person: '提醒|叫醒?我|闹钟|闹铃|计时|定时|倒计时|<rule>'
    to_a_phone: '(?:<to_a_phone>).+'
    # What is left of a head that could not be read.
    closes_a_head: '<trail>|(?=<then>|<pause>|<message>|把)'
    wants_a_span: '.*(?:[用在]|超过|提前|推迟|延后|[了着]|[有没无]人)'
    an_if: '<if>|除非'
    may_be_a_clause: '(?!<verb>|<take>).{2,}<bare_verb>'
    passing: '再?过'
    marker: >-
      (?P<lead><lead>|<if_so>|为止|^等到?(?![一会下等]|<span>)<inside>{2,}?(?=<pause>*(?:再|就|<message>)))|
      (?P<when>的时候|<at_the_time>(?=<a_step>|$))|(?P<after><after>)(?=<a_step>|$)|
      (?P<then><pause>*你?那?(?:<then>))(?=(?:<filler>|自动)*(?:<verb>|<take>|<message>|<aloud>|<bare_verb>|<saying>|给我|<a_wait>))|
      (?P<lead2>(?:[高低大小]于|超过|高过|不足|不到)(?:<span>|<level>)(?:<span>)?(?:以上)?|<level>以[上下]|[没无有]人<span>|(?:[单双三]击|长按)<short_name>(?:按钮|按键|开关)|
      (?:检测|感应)到<short_name>|被(?:<bare_verb>|按下|触发)|(?<=[门窗])一<bare_verb>)(?=<a_step>)|(?P<lead3>了|满<span>)(?=<pause>*自动<bare_verb>)
    # Before a marker, these are no clause.
    no_clause: >-
      (?:.*<pause>)?(?:.?|(?:好[的了]|行了|不用|算了|没事)+|我们|咱们|那你|<inside>*(?:<of_a_time>|天[黑亮]|太阳[下落]山|会儿?|一下|现在|马上|<numeral>[号日周]|[月年]|星期|礼拜|个钟|左右)了?|
      (?!<inside>*(?:<bare_verb>(?<!玄关)|[了着过满]|连续|持续|[没无有]人)<span>$)<inside>*<span>|再?过了?<span>)
    # Nor is a name, before a "then" or an "after".
    only_a_name: >-
      (?:.*<pause>)?(?:(?![到进]|一<bare_verb>|[开关]机|[有没]人|一上|[我他她]说)<inside>)*(?:[灯扇器机帘窗箱壶阀座室厅房间的个它]|空调|电视|闹钟|清单|提醒|日程)
    ends_in_a_span: '(?!.*(?:[了着]|超过|连续|持续|[没无有]人)<span>$).*<span>'
    first_deed: '(?:先|请|帮我)*(?:<take>|<verb>).+'

    # These take the place of the English patterns of their names. They match words, whose numbers are digits.
    only: '(?:[只仅]有?限?[是在]?|[是在])(?P<rest>.+)'
    not: '(?:不是?在?|除了|非)(?P<rest>.+?)(?:以外|之外)?|(?P<rest2>.+)(?:除外|以外|之外)'
    after_dark: '(?:天黑|日落|黄昏)[以之]?后|(?:天亮|日出)[以之]?前|从?(?:日落|天黑)[到至](?:日出|天亮)(?:之间)?'
    by_day: '白天|(?:天黑|日落)[以之]?前|(?:天亮|日出)[以之]?后'
    at_night: '<night>'
    day_part: '(?P<part><day_part>)'
    days: '每?个?(?P<days>(?:<weekday>|[到至和]|and)+)的?(?P<part><day_part>)?'
    between: '从?(?P<after><hour>)[到至和]?(?P<before><hour>)(?:之间|期间)?'
    outside_hours: '(?P<after><hour>)[到至](?P<before><hour>)[以之]外'
    after: '(?P<after><hour>)(?:[以之]?后|过后)'
    before: '(?P<before><hour>)[以之]?前'

    notify: '(?:<message>)(?:[一1][下声])?(?:说|写上?|内容[是为])?(?P<text>.+)?'
    speaking: '广播(?P<text>.+)'
    no_message: '.*(?:什么|多少|几点|怎么样|是不是|有没有).*|(?:现在的?)?(?:时间|温度|湿度|天气|天气预报|新闻|日期)|[一1]?个笑话'
    opens_a_text: '广播|提醒|告诉|通知'
    with_it: '(?:把|<bare_verb>)(?P<it>它们?).*'
    in_there: '(?:把|<bare_verb>)?(?P<there>那里的|那儿的|那屋的|里面的|里头的|那个房间的).+'
    the_lights: '(?:把|<bare_verb>)(?P<lights>灯)(?:都|全|<bare_verb>|了)*'
    water_off: '(?:关闭|关掉|切断|关|断)水|把水(?:关掉|关了|断了)'
    fade: >-
      (?:用|在)?(?P<span><span>)(?:之?内|里|的时间)?把?(?P<subject><short_name>)(?:慢慢|逐渐|渐渐|缓缓)地?(?:(?P<way>调暗|变暗|调亮|变亮|关掉|关闭|熄灭|打开|亮起来?)|(?:调|变|调暗|调亮)到(?:百分之)?(?P<level>\d+)(?:percent)?)|
      (?:把|让)?(?P<subject2><short_name>)(?:用|在)(?P<span2><span>)(?:之?内|里)?(?:慢慢|逐渐|渐渐|缓缓)地?(?:(?P<way2>调暗|变暗|调亮|变亮|关掉|关闭|熄灭|打开|亮起来?)|(?:调|变|调暗|调亮)到(?:百分之)?(?P<level2>\d+)(?:percent)?)|
      (?:用|在)?(?P<span3><span>)(?:之?内|里|的时间)?(?:慢慢|逐渐|渐渐|缓缓)地?(?P<way3>调暗|调亮|关掉|关闭|打开)(?P<subject3><name>)

    start_mode: '(?:把|将|让)?(?:<house>)?(?:的?模式)?<enter>(?:[一1]下)?(?P<mode><mode>)模式|把?(?P<mode2><mode>)模式(?:打开|开启|启动)?'
    end_mode: '(?:<house>)?<exit>(?:[一1]下)?(?P<mode><mode>)模式|把?(?P<mode2><mode>)模式<exit>'
    start_known_mode: '把?(?:<house>)的?(?:模式)?(?:切换|切|调|改|设置|设)[到成为回](?P<mode><mode>)|把?模式(?:切换|切|改|设置|设)[到成为回](?P<mode2>离家|在家|度假|外出)'
    names_the_house: '(?:把|将|让)?(?:<house>)(?:的?模式)?<enter>.*'
    add_mode: '(?!来|弄|设置(?![一1]?个))<create>(?:叫做?|名为)?(?P<mode><mode>)的?模式|<create>模式(?:名字)?叫做?(?P<mode2><mode>)(?:模式)?'
    forget_mode: '(?:删除|删掉|忘掉|移除)(?P<mode><mode>)模式|把(?P<mode2><mode>)模式(?:删除|删掉|删了)'
    which_mode: '(?:现在|当前|目前|<house>){1,2}(?:是|在|处于|开的是?|开着)?(?:什么|啥|哪个|哪种)模式|(?:现在|当前|目前|<house>){1,2}的?模式是(?:什么|啥)'
    which_modes: '(?:<house>|我们?)?都?有(?:哪些|什么|几种|几个)模式|列出(?:所有的?)?模式'
    is_mode: '(?:现在|<house>){0,2}还?(?:是不是|是|在|处于)(?P<mode><mode>)模式(?:开着)?吗?(?<!^在家模式)|(?:现在)?(?P<mode2><mode>)模式还?(?:开着|开了|打开了|开启了)(?:吗|没有?)'

    list_rules: >-
      (?:列出|查看|看看|显示|念[一1]下|说说|告诉我)(?:[一1]下)?(?:我的|所有的?|全部的?)*(?:自动化规则|<rule>)|
      (?:我们?|<house>|现在|目前){0,2}都?(?:有|设置?[过了])(?:哪些|什么|啥)(?:自动化规则|<rule>)
    paused_rules: >-
      (?:现在|目前|我|都)*(?:有?(?:哪些|哪[几1]?[条个]|什么|几[条个]|没有)|有)(?:<rule>)(?:现在|目前|还|是|被|给|处于|已经)*<resting>(?:着|了|的|状态|中|吗|呢)*|
      (?:现在|目前|我|都)*(?:列出|查看|看看|有?哪些|有什么|有没有|有)(?:[一1]下)?(?:是|被|已经?)*<resting>[了着]?的(?:<rule>)吗?|被?<resting>[了着]?的(?:<rule>)都?(?:有哪些|有什么|是哪[些条个]|有几[条个])
    rules_about: >-
      (?:都?有?哪些|有什么)(?:<rule>)(?:[跟和与](?P<name>.+?)[有相]关系?|(?:用到|涉及|控制|管)了?(?P<name2>.+))|
      (?:[跟和与]|关于)?(?P<name3><letter>{2,12}?)(?:[有相]关)?(?:的(?:<rule>)都?有哪些|(?<![我们在前里家都])都?有(?:哪些|什么|啥)(?:<rule>))
    change_a_value: >-
      (?:把|将)?(?P<plan>.*?(?:<rule>)|<this>)?(?:里面?|中)?的?(?:温度|湿度|时间|亮度|阈值|时长)?从?(?P<old><a_value>)?(?:改|换|调)[成为到](?P<new><a_value>)
    about_a_rule: '(?P<name>.+?)(?:[这那][条个])?(?:<rule>)是?(?:什么|干什么的|做什么的|怎么设的|干嘛的)'
    what_happens: '(?:当|<if>)?(?P<clause>.+?)(?:<trail>)?你?会(?:发生什么|怎么?样|做什么|干什么)'
    name_the_last: '(?:(?:把|给)?(?:它|<this>(?:<rule>)?))?(?:以后)?就?(?:命名为|[取起]个?名字?(?:叫做?|为))(?P<name>.{1,12})|(?:把?(?:它|<this>(?:<rule>)?)(?:以后)?就?|就|名字就?)叫做?(?![我醒它])(?P<name2>.{1,12})|就?叫它(?P<name3>.{1,12})'
    rename_a_rule: '(?:把|将|给)?(?P<plan>.*(?:<rule>))的?(?:重命名[为成]|改名[为叫成]|名字改[成为]|命名为)(?P<new>.{1,12})'
    resume_a_rule: >-
      (?:恢复|重新启用|重新开启|重新打开|启用|开启|打开)(?P<plan>(?!所有|全部).*(?:<rule>))|把?(?P<plan2>(?!所有|全部).*(?:<rule>)|<this>)(?:恢复|重新启用|重新打开|启用|打开)(?:[一1]下)?|(?:恢复|重新启用|启用)(?P<name>.+)
    pause_a_rule: >-
      先?(?:暂停|停用|禁用|暂时关闭|暂时关掉|关闭|关掉)(?:[一1]下)?(?P<plan>(?!所有|全部).*(?:<rule>))|把?(?P<plan2>(?!所有|全部).*(?:<rule>)|<this>)(?:先|暂时)?(?:暂停|停用|禁用|停|关掉|关了)(?:[一1]下)?|(?:暂停|停用|禁用)(?P<name>.+)
    delete_a_rule: >-
      (?:删除|删掉|删了|移除|去掉)(?P<plan>(?!所有|全部).*(?:<rule>))|把?(?P<plan2>(?!所有|全部).*(?:<rule>)|<this>)(?:删除|删掉|删了|去掉|不要了)|(?:删除|删掉)(?P<name>.+)
    # The name that a rule's description may be.
    by_its_name: '(?P<name>.+?)(?:[这那][条个]|的)?(?:<rule>)'
    the_last_rule: '(?:<this>)(?P<noun><rule>)?'
    add_to_a_routine: >-
      (?!把)(?:在|给|往|为)?(?P<called>.{1,14}?)(?:[这那]个)?(?:<routine>|模式)?(?:里面?|里头|中|后面|最后)?<add>(?P<more>.+)|
      (?:以后)?(?:我说|执行|说)?(?P<called2>.{1,14}?)(?:<routine>)?(?:<at_the_time>|里面?)(?:顺便|同时|也|还)+[要得]?(?P<more2>.+)|
      把(?P<more3>.+)(?:加到|加进|添加到|加入)(?P<called3>.{1,14}?)(?:<routine>)?(?:里面?|中)?
    add_to: >-
      (?:在|给|往|为)?(?P<plan>.*?(?:<rule>))(?:里面?|中)?(?:<add>(?:条件)?|也要?|还要)(?P<more>.+)|
      (?:让|把)?(?P<plan2>.*?(?:<rule>))(?:改成)?(?P<more2>[只仅].+?)才?(?:执行|运行|生效|触发|有效|管用|起作用)
    add_to_the_last: '(?:但是?|而且|不过|并且)?(?:让?(?:它|<this>))?(?:改成)?(?P<more>(?:[只仅][在有限当]|除非|前提是).+?|.+除外)才?(?:执行|运行|生效|触发|有效|管用|起作用)?'
    one_more: '(?:还要|顺便|另外|同时)(?P<more>.+)|(?P<more2>也(?:<take>|<verb>|<message>).*)'
    also_when: '(?P<head>.+(?:<trail>))也要?(?:执行|运行|生效|触发)'
