# Chinese questions about the past. The patterns match the words as they are written.
said_for_today: 今天
# 昨晚 starts with the evening, and 半夜 later than 夜里.
nights: {whole: -6 7, late: -2 6}
parts: {predawn: 0 6, daytime: 6 18, lunchtime: 11 14}
period:
  night: \b(?:(?P<whole>whole night)|(?P<late>late night)|last night|overnight|night)\b
  part: \b(?P<part>predawn|daytime|morning|afternoon|evening|tonight|lunchtime|lunch|breakfast|dinnertime|dinner)\b
  in_a_week: \bweeksback(?P<back>\d)\b
# 开 and 关 are said of lamps, curtains and locks alike.
instead: {"on": open unlocked, "off": closed locked, goes_off: playing on, pressed: detected}

without_spaces:
  macros:
    numeral: '[\d零〇一二两三四五六七八九十百]'
    number: '<numeral>{1,4}'
    week: 周|星期|礼拜
    weekday: '[二三四五六日天末1-7](?![次回])|一(?![共直次回])'
    length: '(?:<number>|几|半)个?半?(?:分钟|小时|钟头|天|<week>|月|年)'
    part_of_day: 凌晨|早上|早晨|清晨|一?大早|上午|中午|下午|白天|傍晚|晚上|夜里|夜间|大?半夜|深夜
    absence: '(?:自从|从|在|趁)?(?:(?:我们?|咱们?|大家)都?(?:不在家?|没在家|出门|出去|外出|出差|上班|离开家?|离家|走)|(?:家里)?没有?人(?:在家)?)了?(?:的?(?:时候|期间|[这那]段时间|[这那][几两]天)|时|[以之]?后|以来)'
    # What is part of a time. Some are known only to be no time that the history can tell.
    time_part: "<absence>|大*前天|[今昨](?:[天日晚夜早晨]|儿个?)|[今去前]年|<part_of_day>\
      |(?:最近|过去|刚才|这|近|前)的?<length>(?:[以之]?内|里)?|<length>(?:[以之]?[前内]|以来)\
      |(?:上{1,3}|这|本)个?(?:<week><weekday>?|月(?:<number>[号日]|[初底])?)|<week><weekday>|<number>月份?(?:<number>[号日])?\
      |(?:(?<=[上午晨晚里夜])|(?!一点(?![钟半])))<number>点(?!<numeral>度)钟?(?:半|<number>[刻分]?)?|\\d\\d?:\\d\\d|刚才|刚刚|最近(?!的?一[次回])"
    # For the sentences below
    it: '(?P<target>.{1,16}?)的?'
    place: '(?:(?P<target>.{1,16}?)的?)??'
    in_state: '(?P<value><state>)'
    asked: '吗|没有?|的?吧'
    at_what_time: '什么时候|啥时候|几点钟?|哪天'
    which_time: '上一?[次回]|最[后近]一[次回]|第一次'
    how_long: '多久|多长时间|(?:几|多少)个?(?:分钟|小时|钟头|天)'
    why: 为什么|为啥|怎么|咋
    how_much: '(?:是|有|到过?了?)?(?:多少|几)度?'

  a_time: '(?:自从|从)?<time_part>(?:的?(?:到|至)?<time_part>)*(?:的时候|那会儿?|左右|前后|到现在|以来|[以之][前后])?'
  # A time goes through these three. The first leaves the words for the answer, and the last
  # the pieces that en/past.yaml reads. Whatever is left in Chinese is not understood.
  plainly:
    - ['^在|(?<=.)的$', '']
    - ['^刚[才刚]$', '最近半小时']
    - ['^(?:最近|这几天|最近几天|前两天|过去几天)$', '最近三天']
    - ['^前几天$', '最近七天']
  with_numerals:
    - ['^(?:今天)?<absence>$(?<![后来])', 'while we were out']
    - ['^(?:今天)?<absence>$', 'since we left']
    - ['这一(?=个?(?:<week>|月))', '这']
    - ['<week>[一1]', '周monday ']
    - ['<week>[二2]', '周tuesday ']
    - ['<week>[三3]', '周wednesday ']
    - ['<week>[四4]', '周thursday ']
    - ['<week>[五5]', '周friday ']
    - ['<week>[六6]', '周saturday ']
    - ['<week>[日天7]', '周sunday ']
    - ['<week>', '周']
  with_digits:
    - ['(?:的时候|那会儿?|左右|前后)$|的', '']
    - ['^(?:自从|从)?(.+)(?:到现在|以来|[以之]后)$|^自从(.+)', 'since \1\2']
    - ['^since (?=[\d半]+个?半?(?:分钟|小时|钟头|天|周|月)$)', '最近']
    # Lengths
    - ['钟头', '小时']
    - ['(?<!\d)1个半小时', '90分钟']
    - ['(?<!\d)2个半小时', '150分钟']
    - ['(?<![\d个])半个?小时', '30分钟']
    - ['^(最近|过去|近)半个?月', '\g<1>15天']
    - ['^(最近|过去|近)1个?月', '\g<1>30天']
    - ['^(最近|过去|近)1个?周', '\g<1>7天']
    - ['(\d+)分钟', '\1 minutes']
    - ['(\d+)个?小时', '\1 hours']
    - ['(\d+)天', '\1 days']
    - ['(\d+)个?周(?![a-z末])', '\1 weeks']
    - ['^(?:最近|过去|刚才|这|近|前)(\d+ [a-z]+)(?:[以之]?内|里)?$|^(\d+ [a-z]+)[以之]?内$', 'last \1\2']
    - ['^((?:since )?\d+ (?:minutes|hours))[以之]?前$', '\1 ago']
    - ['(\d+ (?:days|weeks))[以之]?前', '\1 ago ']
    # Days
    - ['上上个?周(?=[a-z末]|$)', ' weeksback2 ']
    - ['上个?周(?=[a-z末]|$)', ' weeksback1 ']
    - ['[这本]个?周(?=[a-z]|$)', ' weeksback0 ']
    - ['(?:[这本]个?周|周|(?<= ))末$', ' weekend']
    - ['周(?=[a-z])', ' ']
    - ['上个?月$', ' last month']
    - ['[这本]个?月$', ' this month']
    - ['(\d\d?)月(\d\d?)[号日]', ' month=\1 nth=\2 ']
    - ['(\d\d?)[号日]', ' the nth=\1 ']
    - ['([今昨])晚上?', '\1天晚上']
    - ['([今昨])夜', '\1天夜']
    - ['([今昨])[早晨](?![上晨])', '\1天早上']
    - ['大前天', ' 3 days ago ']
    - ['前天', ' day before yesterday ']
    - ['昨(?:[天日]|儿个?)', ' yesterday ']
    - ['今(?:[天日]|儿个?)', ' today ']
    # The clock
    - ['(\d\d?)\.(0\d)', '\1:\2']
    - ['(\d\d?)点半', '\1:30']
    - ['(\d\d?)点1刻', '\1:15']
    - ['(\d\d?)点3刻', '\1:45']
    - ['(\d\d?)点(\d\d)分?', '\1:\2']
    - ['(\d\d?)点(\d)分', '\1:0\2']
    - ['(\d\d?)点钟?', '\1:00']
    - ['(?:大?半夜|深夜)$', ' late night']
    - ['夜里|夜间|大?半夜|深夜', '夜']
    - ['早晨|清晨|1?大早|上午', '早上']
    - ['(?:晚上|夜)((?:[6-9]|1[01]):\d\d)', ' \1 pm']
    - ['(?:晚上|夜)((?:12|[0-5]):\d\d)', ' night \1']
    - ['(?:凌晨|早上)(\d\d?:\d\d)|中午(1[01]:\d\d)', ' \1\2 am']
    - ['(?:中午|下午|傍晚|晚上)(\d\d?:\d\d)', ' \1 pm']
    # Parts of the day. 晚上 alone is today's, and 夜里 the night that has passed.
    - ['^(since )?(?: today )?晚上$', '\1 evening']
    - ['晚上$', ' whole night']
    - ['夜$', ' night']
    - ['凌晨$', ' predawn']
    - ['早上$', ' morning']
    - ['中午$', ' lunchtime']
    - ['下午$', ' afternoon']
    - ['傍晚$', ' dinnertime']
    - ['白天$', ' daytime']
  ahead: 明[天早晚年]|后天|下个?(周|星期|礼拜|月)|[待等]会|会不会
  # A time that is known only to the speaker.
  vague: (?<!什么)(?<!啥)时候|期间|那[天会阵]|\d[号日]|(睡觉?|睡着|饭|班|学|出门|起床|走|回来|到家|洗澡)了?[以之]?[前后时]

  # The first that is found counts.
  states:
    unlocked: (?<!有)没有?上?锁|解锁|开锁
    locked: 上锁|锁上?
    offline: 不在线|离线|掉过?线|断网|失联
    online: 在线|上线|联网
    away: 不在家|没在家|出过?门|出去|离家|外出|离开|走(?![过动])
    home: 到家|回家|回来|在家
    clear: (?<!有)没有?人
    paused: 暂停
    finished: '[洗烘甩扫烧烤充]?完成?|[洗烧]好|烧开|结束|停[止下]?|[不没](?:转|工作|运行)'
    goes_off: 响|报过?警
    pressed: 按
    detected: 有人(?![开关锁按打])|人经过|经过|进过人|来过|动静|触发(?!.*[开关])|漏过?水|检测到
    armed: 布防|设防
    disarmed: 撤防?|解除
    closed: 拉上|合上|放下|降下
    open: 拉开|敞开?|升起
    playing: 播放?|放
    running: 运行|工作|运转|使用|打扫|清扫|启动|跑出来|[转洗扫烧吹抽烤炸充浇烘]
    "off": (?<!有)[没不]有?(?:打?开|亮)|关[闭掉上机]?|熄?灭|断电|黑
    "on": (?<!有)[没不]有?关|打开|开[启机]?|亮(?!度)|照|通电|热起来|用过
  cues:
    happened: "(?<![超不经通难透错])过(?![道滤夜热冷高低大小亮暗来])|上一?[次回]|最[后近]一[次回]|(几点|什么时候|啥时候).{1,8}的$|多久了\
      |[用耗发]了(多少|几)|昨|前天|上个?(周|星期|礼拜|月)|[这本]个?(周|星期|礼拜|月)|(分钟|小时|钟头|天)[以之]?前|今早|凌晨|早上|上午|半夜|的时候"
    why_not: (?<!有)没(?!有?人|电)|(?<!是)不(?!是|知|.{1,2}了)
    count: (几|多少)[次回遍趟]|次数
    first: '[第头]一[次回]|最早'
    when: 什么时候|啥时候|几点|哪一?天|何时|的时间|多久[以之]?前
    ago: (多久|多长时间)[以之]?前
    who: 谁|哪|什么|啥
    lasted: 上一?[次回]
    was: ^(?!.*(过|了|动静))|着
    lowest: 最[低冷凉干小少]|[低降冷]到
    highest: 最[高热暖潮湿大多]|[高升热]到|峰值
    plainly: 平均
    energy: ^(?!.*(功率|瓦)).*[电度]
  topics:
    power: (?:多少|几)度电|[用耗发]电|[用耗发]了(?:多少|几)[度电]|功率|最[费耗省]电
    humidity: 湿度|最[潮湿干]
    brightness: 最[亮暗]
    temperature: 温度|[气室水]温|(?:多少|几)度|最[热冷暖凉]
  levels:
    brightness: 亮度|暗
    volume: 音量|声音
    color: 色
    target: 度|调[高低]
  # What a question asks for, where its roles alone do not show it.
  asks:
    for_the_most: 最[高大多亮快响热暖潮湿费耗]
    for_the_least: 最[低小少暗慢轻冷凉干省]
    for_anybody: 有没?有?人
    for_signs_of_life: 人|动静
    for_rooms_in_use: 哪[个些间]?(房间|屋子?|儿|里)里?(现在)?有人|几个房间有人

  # Questions that need no model, without their time. The target must be made of the home's names.
  wrapping: '(?:请问|请|帮我|告诉我|查一?下|看一?下|看看){0,2}(?:SENTENCE)[啊呀呢]?'
  sentences:
    ask_okay:
      - '(?:家里|家中)?(?:一切|都|一切都)(?:正常|还好)[吗吧]|家里(?:正常|还好|没事|安全)[吗吧]|(?:家里)?有(?:没有(?:什么)?(?:异常|警报)|(?:什么)?(?:异常|警报)吗)'
    ask_which presence:
      - '(?:现在)?(?:家里)?都?有?谁(?P<value>在家)|家里(?:现在)?都?有谁'
    ask power:
      - '(?:现在)?(?:家里|全屋)(?:现在)?的?(?:总?功率是?多[少大]|多少瓦)'
    ask_how_long:
      - '<it>(?:已经|一共|总共|都)?<in_state>着?了?有?<how_long>了?'
    ask_why:
      - '<it>(?:<why>)(?:自己|突然|又|还|一直|会|被){0,2}<in_state>[着了]?'
      - '(?:<why>)<it>(?:自己|突然|又|还|一直|会){0,2}<in_state>[着了]'
      - '<it>是谁<in_state>的'
      - '是?谁把<it>给?<in_state>[了的]'
      - '是?谁<in_state>[了的](?P<target>.{1,16}?)'
    ask_past:
      - '<it><which_time>?是?(?:在)?<at_what_time>才?被?<in_state>的'
      - '<it><which_time>被?<in_state>是?在?<at_what_time>'
      - '<it>(?:一共|总共)?被?<in_state>[了过]{1,2}(?:几|多少)[次回]了?'
      - '<it>(?:被|有人)?<in_state>过<asked>'
      - '<it>有没有(?:被|人)?<in_state>过'
      - '有人<in_state>过(?P<target>.{1,16}?)<asked>'
  sentences_with_a_time:
    ask_past:
      - '<it>是?<in_state>(?:着的?|了)<asked>'
    ask_past power:
      - '<place>(?:一共|总共)?(?:[用耗发]了(?:多少|几)度?电|(?:用电量?|耗电量?)是?多少)'
    ask_past temperature:
      - '<place>(?:(?:最高|最低|平均)?(?:温度|气温)(?:最高|最低)?<how_much>|(?:最高|最低|最热|最冷)?是?(?:多少|几)度)'
    ask_past humidity:
      - '<place>(?:最高|最低|平均)?湿度(?:最高|最低)?<how_much>'
