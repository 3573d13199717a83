# Days, places, the sun and chance in Chinese. The patterns match the sentence as it is written.
without_spaces:
  macros:
    numeral: '[\d零〇一二两三四五六七八九十廿百千]'
    number: '<numeral>{1,6}'
    week: 周|星期|礼拜
    weekday: '<week>(?:[二三四五六日天末1-6]|一(?!共))'
    which: '(?:上{1,3}|下{1,3}|这|本)个?'
    length: '<number>个?半?(?:天|<week>|月|年)|半个?[月年]'
    # What is part of a day's name. Some are known only to be no day that Hearth knows.
    day_part: "(?:农历|阴历|阳历|公历)(?=(?:<number>|[正冬腊闰])月)|[明去前后]年|今年(?!是)|大*[前后]天|[今明昨][天日儿晚早朝]个?\
      |<length>[以之]?[前后]|(?:再?过)<length>(?:[以之]?后)?|第<number>个?(?:天|<weekday>)|<which>(?:<weekday>|<week>|月[底末初]?)|<weekday>\
      |(?<!哪)<number>年|(?:闰?<number>|[正冬腊])月[份底末]?初?(?:<number>[号日]?)?|初<number>|<number>[号日]|[月年][底末初]|最后一[天日]\
      |(?<!<numeral>)<holiday>(?![点个]|<numeral>)|生日|纪念日|[节假]"
    asks_the_day: '(?:几月)?几[号日]|多少号|<week>几|哪一?天|什么日子'
    asks_the_time: '几点钟?|什么时[候间]|啥时候'
    suns_event: '日出|日落|天黑|天亮|太阳(?:出来|升起|下山|落山)'
    how_many_days: '(?:多少|几)个?(?:天|<week>|月)|多久|多长时间'

  # Whole sentences that need no model. They count only if their `day` or `place` is known.
  wrapping: '(?:请问|请|麻烦|帮我|给我|告诉我|你知道|查一?下|那){0,3}(?:SENTENCE)[了啊呀呢吧吗啦]{0,2}'
  sentences:
    days_until:
      - '(?:今天|现在)?(?:距离|离|距|到)?(?P<day>.+?)还[有剩差要]<how_many_days>'
      - '(?:还[有剩差要]|再过)<how_many_days>[就才]?[到是]?(?P<day>.+?)'
    date:
      - '(?P<day>.+?)[是在]?(?:阳历|公历|农历|阴历)?(?:<asks_the_day>|初几)'
      - '(?P<day>.+?)(?:是什么时候|的日期)'
    time:
      - '(?:现在)?(?P<place>.+?)(?:现在)?是?(?:几点钟?|什么时间)'
    sun:
      - '(?:(?P<day>.+?)的?)??(?:<asks_the_time><suns_event>|<suns_event>(?:时间)?是?<asks_the_time>|<suns_event>时间|太阳<asks_the_time>(?:出来|升起|下山|落山))'
      - '(?P<place>.+?)(?P<day>[今明后]天)?的?(?:<asks_the_time><suns_event>|<suns_event>是?<asks_the_time>|<suns_event>时间)'
      - '(?:距离|离)<suns_event>还有(?:多久|多长时间)|还有(?:多久|多长时间)<suns_event>'
    random:
      - '[抛扔掷丢](?:一下|<number>?[个枚次])?硬币|正面还是反面'
      - '[掷扔摇投](?:一下|<number>?[个颗次])?(?:<number>面的?)?(?:骰子|色子)'
      - '(?:来|生成|说)?一?个?(?:<number>到<number>(?:之间)?的)?随机数字?|随[机便][说选报]一?个(?:<number>到<number>(?:之间)?的)?数字?'

  # Over the sentence with numbers as digits.
  chance:
    pair: 俩|1对
    idle: (?<![\d.到至和])1[个下次枚颗回把](?![到至])
    coin: '(?=(?:.*?(?P<count>\d+)[个枚次回下])?).*(?:硬币|钢镚|[正反]面|字还是花).*'
    dice: '(?=(?:.*?(?P<count>\d+)[个颗粒次回下])?)(?=(?:.*?(?P<sides>\d+)个?面)?).*(?:骰|色子).*'
    range: '\D*?(?P<low>-?\d+)[到至和跟与 ](?P<high>-?\d+)(?![\d.亿万])\D*|\D*(?P<highest>\d+)[以之][内下]\D*|.*[数号].*'

  sun:
    sunrise: 日出|(?:太阳|日头)(?=.*(?:出来|升))|出太阳
    dawn: 天亮|黎明|蒙蒙亮|天(?=.{0,5}亮(?!着))
    dusk: 天黑|擦黑|黄昏|天(?=.{0,5}(?:黑|亮着))
    sunset: 日落|落山|下山
  cues:
    in_weeks: (几|多少)个?(周|星期|礼拜)
    in_months: (几|多少)个月
    how_long: 多久|多长时间|几个(小时|钟头)|(几|多少)分钟
    ends_at_the_sun: 日出|日落|天就?黑|天就?亮|太阳
    lunar: (农历|阴历)的?是?(几|多少|什么|哪|日期|$)|初几
    # The answer to this is not today's date.
    another_day: ^(?!.*(今|现在|当前|目前|日期|年月日))(.*(哪一?天|什么时候|啥时候)|.{2,}[是在](几|多少号|(周|星期|礼拜)几))

  # The words for a day within a sentence, but not the day that is counted from.
  a_day: '(?!今[天日儿][离距到]|今[天日儿]还)<day_part>(?:的?(?:[以之]?[前后]的?(?:<length>)?|<day_part>))*'
  a_year: '(?:(?P<near>[今明后去前])|(?P<numerals><number>))年(?![以之]?[前后])的?'
  years_on: {今: 0, 明: 1, 后: 2, 去: -1, 前: -2}
  # Over a day with numbers as digits, for what times.yaml does not read: the past, and the
  # Chinese calendar. They leave its terms, with a space on each side, and it reads the rest.
  days:
    - ['的|阳历|公历', '']
    - ['星期|礼拜', '周']
    - ['正月', '农历1月']
    - ['冬月', '农历11月']
    - ['腊月', '农历12月']
    - ['^大年初', '农历1月初']
    - ['^(?:农历|阴历)+(\d\d?)月初?(\d\d?)[号日]?$|^(\d\d?)月初(\d\d?)$', ' lunar=\1\3/\2\4 ']
    - ['^大前天', ' ahead=-3 ']
    - ['^前天', ' ahead=-2 ']
    - ['^昨[天日儿晚]个?', ' ahead=-1 ']
    - ['^今朝', '今天']
    - ['^(\d{1,4})天[以之]?前$', ' ahead=-\1 ']
    - ['^(\d{1,3})个?周[以之]?前$', ' ahead=0  weeks_on=-\1 ']
    - ['^(\d{1,3})个月[以之]?前$', ' months=-\1 ']
    - ['周末', '周6']
    - ['^上上个?(?=周)', ' week=-2 ']
    - ['^上个?(?=周)', ' week=-1 ']
    - ['^年[底末]$', ' month=12  nth=31 ']
    - ['^月[底末]$', '这个月底']
    - ['^上个?月(?:[底末]|最后1[天日])$', ' months=-1  nth=31 ']
    - ['^(\d\d?)月份?$', ' month=\1 ']
    - ['^上个?月(?=.)', ' months=-1 ']
    - ['(?<=\d月)(\d\d?)$', '\1号']
  lunar_months: 正月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 腊月
  lunar_days: >-
    初一 初二 初三 初四 初五 初六 初七 初八 初九 初十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十
    二十一 二十二 二十三 二十四 二十五 二十六 二十七 二十八 二十九 三十
  # As in en/almanac.yaml. These are the days themselves; the days off are decreed each year.
  holidays:
    元旦: ["新年, 元旦节", 1 1]
    春节: ["过年, 大年初一, 农历新年", lunar 1 1]
    除夕: ["除夕夜, 大年三十, 年三十, 大年夜", lunar eve]
    元宵节: ["元宵", lunar 1 15]
    龙抬头: ["", lunar 2 2]
    端午节: ["端午", lunar 5 5]
    七夕: ["七夕节", lunar 7 7]
    中元节: ["", lunar 7 15]
    中秋节: ["中秋, 八月十五", lunar 8 15]
    重阳节: ["重阳", lunar 9 9]
    腊八节: ["腊八", lunar 12 8]
    北方小年: ["小年", lunar 12 23]
    南方小年: ["", lunar 12 24]
    情人节: ["", 2 14]
    妇女节: ["三八节, 三八妇女节", 3 8]
    植树节: ["", 3 12]
    愚人节: ["", 4 1]
    复活节: ["", easter 0]
    劳动节: ["五一, 五一节, 五一劳动节", 5 1]
    青年节: ["五四青年节", 5 4]
    母亲节: ["", 5 sun 2]
    儿童节: ["六一, 六一儿童节", 6 1]
    父亲节: ["", 6 sun 3]
    建军节: ["八一建军节", 8 1]
    教师节: ["", 9 10]
    国庆节: ["国庆, 十一, 十一国庆节", 10 1]
    万圣夜: ["万圣节", 10 31]
    双十一: ["双11", 11 11]
    感恩节: ["", 11 thu 4]
    平安夜: ["", 12 24]
    圣诞节: ["圣诞", 12 25]
    小寒: ["", term 1]
    大寒: ["", term 2]
    立春: ["", term 3]
    雨水: ["", term 4]
    惊蛰: ["", term 5]
    春分: ["", term 6]
    清明节: ["清明", term 7]
    谷雨: ["", term 8]
    立夏: ["", term 9]
    小满: ["", term 10]
    芒种: ["", term 11]
    夏至: ["", term 12]
    小暑: ["", term 13]
    大暑: ["", term 14]
    立秋: ["", term 15]
    处暑: ["", term 16]
    白露: ["", term 17]
    秋分: ["", term 18]
    寒露: ["", term 19]
    霜降: ["", term 20]
    立冬: ["", term 21]
    小雪: ["", term 22]
    大雪: ["", term 23]
    冬至: ["", term 24]

  around_a_place: ^[在那]|(?:[市省的]|那[边里儿]|当地|时间|现在)+$|[省的]
  # The Chinese for places that are known in English.
  place_names:
    {UTC: 世界时 协调世界时 格林尼治 格林威治, China: 中国 国内, Hong Kong: 香港, Macau: 澳门, Taipei: 台北, Taiwan: 台湾,
     Japan: 日本, Tokyo: 东京, Osaka: 大阪, Kyoto: 京都, Korea: 韩国, Seoul: 首尔, Pyongyang: 平壤, Mongolia: 蒙古国, Ulaanbaatar: 乌兰巴托,
     Singapore: 新加坡, Malaysia: 马来西亚, Kuala Lumpur: 吉隆坡, Thailand: 泰国, Bangkok: 曼谷, Vietnam: 越南, Hanoi: 河内, Saigon: 胡志明,
     Cambodia: 柬埔寨, Phnom Penh: 金边, Laos: 老挝, Yangon: 仰光 缅甸, Philippines: 菲律宾, Manila: 马尼拉,
     Indonesia: 印度尼西亚 印尼, Jakarta: 雅加达, Bali: 巴厘岛, India: 印度, New Delhi: 新德里, Mumbai: 孟买, Nepal: 尼泊尔, Sri Lanka: 斯里兰卡,
     Maldives: 马尔代夫, Pakistan: 巴基斯坦, Kazakhstan: 哈萨克斯坦, Almaty: 阿拉木图, Iran: 伊朗, Tehran: 德黑兰, UAE: 阿联酋, Dubai: 迪拜,
     Abu Dhabi: 阿布扎比, Qatar: 卡塔尔, Doha: 多哈, Saudi Arabia: 沙特 沙特阿拉伯, Riyadh: 利雅得, Israel: 以色列, Jerusalem: 耶路撒冷,
     Istanbul: 伊斯坦布尔 土耳其, Russia: 俄罗斯, Moscow: 莫斯科, St Petersburg: 圣彼得堡, Ukraine: 乌克兰, Kyiv: 基辅,
     UK: 英国, London: 伦敦, Manchester: 曼彻斯特, Edinburgh: 爱丁堡, Ireland: 爱尔兰, Dublin: 都柏林, France: 法国, Paris: 巴黎,
     Germany: 德国, Berlin: 柏林, Munich: 慕尼黑, Frankfurt: 法兰克福, Italy: 意大利, Rome: 罗马, Milan: 米兰, Spain: 西班牙, Madrid: 马德里,
     Barcelona: 巴塞罗那, Portugal: 葡萄牙, Lisbon: 里斯本, Holland: 荷兰, Amsterdam: 阿姆斯特丹, Belgium: 比利时, Brussels: 布鲁塞尔,
     Switzerland: 瑞士, Zurich: 苏黎世, Geneva: 日内瓦, Austria: 奥地利, Vienna: 维也纳, Czechia: 捷克, Prague: 布拉格, Poland: 波兰, Warsaw: 华沙,
     Hungary: 匈牙利, Budapest: 布达佩斯, Greece: 希腊, Athens: 雅典, Sweden: 瑞典, Stockholm: 斯德哥尔摩, Norway: 挪威, Oslo: 奥斯陆,
     Denmark: 丹麦, Copenhagen: 哥本哈根, Finland: 芬兰, Helsinki: 赫尔辛基, Iceland: 冰岛,
     Egypt: 埃及, Cairo: 开罗, Kenya: 肯尼亚, Nairobi: 内罗毕, Nigeria: 尼日利亚, Ethiopia: 埃塞俄比亚, South Africa: 南非,
     Johannesburg: 约翰内斯堡, Cape Town: 开普敦,
     United States: 美国, New York: 纽约, East Coast: 美东 美国东部, West Coast: 美西 美国西部, Washington DC: 华盛顿, Boston: 波士顿,
     Philadelphia: 费城, Miami: 迈阿密, Atlanta: 亚特兰大, Chicago: 芝加哥, Houston: 休斯敦 休斯顿, Dallas: 达拉斯, Denver: 丹佛,
     California: 加州 加利福尼亚, Los Angeles: 洛杉矶, San Francisco: 旧金山 硅谷, Seattle: 西雅图, Las Vegas: 拉斯维加斯, Honolulu: 檀香山, Hawaii: 夏威夷,
     Canada: 加拿大, Toronto: 多伦多, Vancouver: 温哥华, Montreal: 蒙特利尔, Ottawa: 渥太华, Mexico: 墨西哥, Mexico City: 墨西哥城,
     Brazil: 巴西, Sao Paulo: 圣保罗, Rio: 里约 里约热内卢, Argentina: 阿根廷, Buenos Aires: 布宜诺斯艾利斯, Chile: 智利, Peru: 秘鲁,
     Australia: 澳大利亚 澳洲, Sydney: 悉尼, Melbourne: 墨尔本, Canberra: 堪培拉, Brisbane: 布里斯班, Perth: 珀斯, Adelaide: 阿德莱德,
     New Zealand: 新西兰, Auckland: 奥克兰, Wellington: 惠灵顿}
  # Cities by their zone, with latitude and longitude. All of the mainland goes by Beijing time.
  cities:
    Asia/Shanghai:
      {北京: 39.90 116.41, 上海: 31.23 121.47, 天津: 39.13 117.20, 重庆: 29.56 106.55, 广州: 23.13 113.26, 深圳: 22.54 114.06,
       杭州: 30.27 120.16, 南京: 32.06 118.80, 苏州: 31.30 120.59, 武汉: 30.59 114.31, 成都: 30.57 104.07, 西安: 34.34 108.94,
       长沙: 28.23 112.94, 郑州: 34.75 113.63, 济南: 36.65 117.12, 青岛: 36.07 120.38, 合肥: 31.82 117.23, 南昌: 28.68 115.86,
       福州: 26.07 119.30, 厦门: 24.48 118.09, 南宁: 22.82 108.37, 海口: 20.04 110.20, 三亚: 18.25 109.51, 昆明: 25.04 102.72,
       贵阳: 26.65 106.63, 拉萨: 29.65 91.14, 西宁: 36.62 101.78, 兰州: 36.06 103.83, 银川: 38.49 106.23, 乌鲁木齐: 43.83 87.62,
       呼和浩特: 40.84 111.75, 太原: 37.87 112.55, 石家庄: 38.04 114.51, 沈阳: 41.81 123.43, 大连: 38.91 121.61, 长春: 43.82 125.32,
       哈尔滨: 45.80 126.53}

replies:
  today: "{day}就是今天。"
  until: 离{day}还有{span}。
  since: "{day}已经过去{span}了。"
  named_day: "{name}（{date}）"
  date: "{date:date}"
  date_with_year: "{date.year}年{date:date}"
  falls_on: "{name}是{date}。"
  that_day: 那天是{date}。
  lunar: "{date}是农历{month}{day}。"
  lunar_leap: "{date}是农历闰{month}{day}。"
  week: "{count}周"
  month: "{count}个月"
  day: "{count}天"
  and_days: "{first}零{days}"
  time_in: "{place}现在是{time:clock}。"
  time_and_day_in: "{place}现在是{time:date}{time:clock}。"
  date_in: "{place}现在是{time:date}。"
  several_zones: "{place}有好几个时区，请说一个城市。"
  sun: "{where}{day}{time:clock}{sun:@sun}。"
  sun_passed: "{where}{day}是{time:clock}{sun:@sun}的。"
  sun_in: 还有{span}。
  no_sun: "{where}{day}没有{sun:@sun}的时候。"
  where: "{place}"
  here: 这里
  sun_today: 今天
  sun_tomorrow: 明天
  sun_on: "{date}"
  no_position: 我不知道{place}的具体位置，算不出日出日落。
  unknown_day: 我不知道那是哪一天。请说一个日期，比如六月十二号。
  unknown_place: 我不知道那是哪里。请说一个附近的大城市。
  heads: 正面
  tails: 反面
  pips: "{count}点"
  drawn: 是{results}。
  total: "{results}，一共{total}点。"
  no_chance: 我可以抛硬币、掷骰子，或者在一个范围里选个数。
  too_many: 我一次最多扔{most}个，每个骰子可以有2到{sides}个面。
