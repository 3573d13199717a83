# How Chinese says when. These rewrites run in order over the time without its spaces, with numbers
# as digits, and leave the terms that gateway/language/words/moment.py reads. Whatever is left over
# is not understood, and so is asked about; a "?" is left for that purpose.

# Each <name> in a pattern stands for one of these.
macros:
  n: '(?<![\d.:=x])\d{1,6}(?:\.\d{1,3})?'
  hour: '(?<![\d.:=x])\d\d?'
  # No unit follows, so the number before is a clock's minutes.
  alone: '(?![\d.个分小钟点时秒号日月天周刻])'
  hours: '小时|钟头'
  later: '[以之]?后'
  spans: '(?: span=\S+)+ ?|^span=\S+(?: span=\S+)* ?'
  weekday: '周[1-7日天末]|工作日'
  night: '晚上|夜里|后?半夜|深夜|午夜'
  part: '<night>|凌晨|早上|上午|中午|下午|傍晚'

without_spaces:
  # One wording for each thing. 周一起 and 周一定 are split into 周 and a word of their own.
  - ['星期|礼拜', '周']
  - ['周一起', '周1起']
  - ['周一定', '周1']
  - ['(?<=\d)点亮$', '点']
  - ['俩', '2个']
  - ['仨', '3个']
  - ['明天(?:的?这个?时候|这会儿)', '1天后']
  - ['(?:^|(?<=的))[成为]?[只仅就]?[在于]?', '']
  - ['大概|大约|左右|差不多|那会儿?|准时|[那当]天|的?时候', '']
  - ['^(?:以后|今后|往后)(?=每|天天|工作日|周)|^从(?:现在|今天)(?:开始|起)(?=.)', '']
  - ['^(?:待会|等会|一会)儿?(?=\d\d?[点:])', '']
  - ['([今明后])(?:儿个?|日)', '\1天']
  - ['([今明每])个?(?:晚上?|夜)', '\1天晚上']
  - ['([今明每])个?(?:1?早[上晨]?|晨)', '\1天早上']
  - ['每1天|每日|天天(?![亮黑])', '每天']
  - ['早晨|清[晨早]|(?:^|(?<=[天日号]))1大?早上?', '早上']
  - ['(?<![早晚傍])([早晚])(?=\d\d?[点:])(?<!早晚)', '\1上']
  - ['夜[间晚]|晚间', '晚上']
  - ['正午|晌午', '中午']
  - ['午后', '下午']
  - ['(?:(?:吃完)?晚饭后?|睡觉?前)(?=\d\d?[点:])', '晚上']
  - ['下班后?(?=\d\d?[点:])', '下午']
  - ['早饭后(?=\d\d?[点:])', '早上']
  - ['上[班学]的?日子?|上[班学]那几天|平日|平时', '工作日']
  - ['双休日', '周末']
  - ['每隔?个?(<hours>|分钟)', '每1\1']
  - ['^过2天$', '?']

  # The clock
  - ['^(?!.*(?:下午|中午|晚|夜))(.*?)(?<![\d:])0([1-9]:\d\d)', '\1早上\2']
  - ['(<hour>):(\d\d)(?!\d)(?:分(?!钟)|整)?', 'clock=\1:\2']
  - ['(<hour>)\.(0\d|[1-5]\d)<alone>', 'clock=\1:\2']
  - ['差1刻钟?', '差15分']
  - ['差(\d\d?)分钟?到?(\d\d?)点钟?', 'clock=\2:-\1']
  - ['(<hour>)点钟?差(\d\d?)(?:分钟?|<alone>)', 'clock=\1:-\2']
  - ['(<hour>)[点时]半(?!个|<hours>|分)钟?', 'clock=\1:30']
  - ['点过?1刻钟?', '点15分']
  - ['点过?2刻钟?', '点30分']
  - ['点过?3刻钟?', '点45分']
  - ['(<hour>)[点时]过?(\d\d?)分(?!钟)整?', 'clock=\1:\2']
  - ['(<hour>)[点时](?:过(\d)|过?(\d\d))<alone>', 'clock=\1:\2\3']
  - ['(<hour>)(?:点(?!儿)钟?|时)整?', 'clock=\1:0']

  # Lengths of less than a day
  - ['(<n>)(?:个半个?(?:<hours>|钟|点儿?)|个?<hours>半)', 'span=\1.5x3600']
  - ['(<n>)分(?:半钟?|钟半)', 'span=\1.5x60']
  - ['span=\d+\.\d+\.\S+', '?']
  - ['半(?:个?<hours>|个钟|个点儿?)', 'span=30x60']
  - ['半分钟', 'span=30x1']
  - ['(?<![\d.])1刻钟?', 'span=15x60']
  - ['(?<![\d.])2刻钟', 'span=30x60']
  - ['(?<![\d.])3刻钟?', 'span=45x60']
  - ['(<n>)(?:个?<hours>|个钟)', 'span=\1x3600']
  - ['(<n>)分钟?', 'span=\1x60']
  - ['(<n>)秒钟?', 'span=\1x1']
  - ['(?<=x3600 )([0-5]\d)(?=<later>|$)', 'span=\1x60']
  - ['(?<=x60 )([0-5]\d)(?=<later>|$)', 'span=\1x1']
  - ['(span=\S+) [零又] (?=span=)', '\1 ']
  # Two lengths that stood apart are no sum.
  - ['(?:span=\S+ |\d天|\d个?周)(?:的|和|跟| ?and) (?=span=)', '?']

  # Several hours, and a part of the day that follows its hour, as an answer does.
  - ['早晚各? (clock=\S+)', '早上 \1 joint=1 晚上 \1']
  - ['(clock=\S+) (?=(?:<part>|<weekday>|[今明后]天).*clock=)', '\1 joint=1']
  - ['^([^=]*)(clock=\S+) ([^=]*?)(<part>)$', '\1\3\4 \2']
  - ['(clock=\S+) (?:开始|起)$', '\1']
  - ['的', '']

  # The order of a repeat: its start, its days, its hour, and then its exceptions and its end.
  - ['^(.+)从(.+?)(?:开始|起)$', '从\2开始\1']
  - ['^从?([^=]+?)(?:开始|起)(?=.*(?:每|工作日|周末|周\d[到至]))', '\1 starts=1']
  - ['^从[^到至=]*每', '?']
  - ['^从', '']
  - ['^(?:一直|直)?到([^=]+?)(?:为止)?(每.*)$', '\2 直到\1']
  - ['((?:<weekday>)+)除外', '除了\1']
  - ['除.*[到至]', '?']
  - ['^除了?([周末\d日天和 ]+?|工作日)(?:[以之]?外)?(每.*)$', '\2 除了\1']
  - ['^([^除]*<weekday>)每天', '\1 repeat=1']
  - ['每天(?=[^除到]*<weekday>|[^除直]*周\d[到至])', 'repeat=1']

  # Weekdays. 周一三五 has come to 周1 3 5.
  - ['([这本下])(个?)周末', '\1\2周 days=56']
  - ['^([这本])个?周 days=56', 'days=56']
  - ['每?个?工作日', 'repeat=1 days=01234']
  - ['(?<=隔)周末|(?<=隔周)周末|(?<=\d周)周末', 'days=56']
  - ['每?个?周末', 'repeat=1 days=56']
  - &one_more_day ['(周[1-6])( and |和|到|至| |)((?:(?<!\d)[1-6](?![\d.号月个次天周])|日(?![出落])))', '\1 \2周\3']
  - *one_more_day
  - *one_more_day
  - *one_more_day
  - *one_more_day
  - *one_more_day
  - ['周([1-7])(?![\d.号月个次]|天(?![亮黑]))', '曜\1']
  - ['周[日天]', '曜7']
  - ['曜1', 'days=0']
  - ['曜2', 'days=1']
  - ['曜3', 'days=2']
  - ['曜4', 'days=3']
  - ['曜5', 'days=4']
  - ['曜6', 'days=5']
  - ['曜7', 'days=6']
  - ['(days=\d) [到至] (?=days=)', '\1 lead=range']
  # 周一三五 and 周二四 are habits, unless their week is named.
  - ['^(?!.*(?:[每逢隔这本下除]|repeat=|lead=))(.*?)((?:days=\d (?:and |和 )?){2}days=\d|days=1 days=3)', '\1 repeat=1 \2']

  # Repeats
  - ['每个?月第([1-4])个 (?=days=)', 'repeat=1 unit=month position=\1']
  - ['每个?月最后1个 (?=days=)', 'repeat=1 unit=month position=-1']
  - ['每个?月月?(?:最后1天|底|末)', 'repeat=1 unit=month nth=31']
  - ['每个?月', 'repeat=1 unit=month']
  - ['每隔?([2-9]|1[0-2])个月', 'repeat=1 unit=month interval=\1']
  - ['每年', 'repeat=1 unit=year']
  - ['每?隔1?个?周? (?=days=)', 'repeat=1 unit=week interval=2']
  - ['每隔?([2-9])个?周? (?=days=)', 'repeat=1 unit=week interval=\1']
  - ['每?隔1?天', '每2天']
  - ['每?隔1?个?周', '每2周']
  - ['每天(?:1次)?', 'repeat=1 days=0123456']
  - ['(?:每个?周?|每?逢) (?=(?:repeat=1 )?days=)', 'repeat=1']
  - ['每个?周', 'repeat=1 unit=week']

  # The days of one week
  - ['下下个?(?:周| (?=days=))', 'week=2 dated=1']
  - ['下个?(?:周| (?=days=))', 'week=1 dated=1']
  - ['[这本]个?(?:周| (?=days=))', 'week=0 dated=1']
  - ['(week=[12] dated=1) repeat=1 (?=days=)', '\1 ']
  - ['^week=0 dated=1 (repeat=1 days=\d+ .*clock=\S+)$', '\1 lead=until week=0 days=6']
  - ['(dated=1 days=\d (?:lead=range days=\d)?) ?repeat=1', '\1']

  # Dates
  - ['元旦节?', '1月1号']
  - ['(?:51)?劳动节|51节', '5月1号']
  - ['国庆节', '10月1号']
  - ['圣诞节', '12月25号']
  - ['平安夜(?= clock=)', '12月24号晚上']
  - ['月(?:月?[底末]|最后1天)', '月底']
  - ['(?<!\d)([469]|11)月底', '\1月30号']
  - ['(?<!\d)([13578]|1[02])月底', '\1月31号']
  - ['今年(?=\d\d?月)', 'years=0']
  - ['明年(?=\d\d?月)', 'years=1']
  - ['后年(?=\d\d?月)', 'years=2']
  - ['(?<![\d.])(20\d\d)年(?=\d\d?月)', 'year=\1']
  - ['(<hour>)月份?(\d\d?)(?:[号日](?![出落])|(?![\d.个月]))', 'month=\1 nth=\2']
  - ['下下个?月(?=底|\d\d?[号日])', 'months=2 月']
  - ['下个?月(?=底|\d\d?[号日])', 'months=1 月']
  - ['(?:[这本]个?|^|(?<=到))月(?=底|\d\d?[号日])', 'months=0 月']
  - ['(?<=months=\d )月 ?底', 'nth=31']
  - ['(?<=months=\d )月 ?', '']
  - ['(<hour>)[号日](?![出落])', 'nth=\1']
  # In 七点一号灯 and 明天一号灯, the number is the light's.
  - ['(?:clock=\S+|[今明后]天|<part>|span=\S+ ?<later>|days=\d+) nth=', '?']
  - ['半个月', '15天']
  - ['半年', '6个月']
  - ['(?<![\d.])1年', '12个月']
  - ['(<hour>)个月<later>|过(<hour>)个月', 'months=\1\2']
  - ['(?<!第)(<hour>)天半', 'span=\1.5x86400']
  - ['(?<!第)(<n>)天', 'span=\1x86400']
  - ['(?<!第)(<n>)个?周', 'span=\1x604800']

  # The sun
  - ['日出时?|太阳(?:出来|升起|升起来)时?', 'sun=sunrise']
  - ['日落时?|太阳(?:[下落]山|落下)时?', 'sun=sunset']
  - ['天1?亮了?时?|黎明时?|拂晓', 'sun=dawn']
  - ['天1?黑了?时?|黄昏时?', 'sun=dusk']
  - ['(sun=\w+) (?:[以之]?前(<spans>)|(<spans>)[以之]?前)', 'lead=before \2\3 \1']
  - ['(sun=\w+) (?:<later>(<spans>)|(<spans>)<later>)', 'lead=after \2\3 \1']
  - ['(sun=\w+) <later>', '\1 ']
  - ['(?:早上|傍晚|晚上) (?=sun=|lead=[ab])', '']

  # Leads
  - ['每[隔过]?(<spans>)(?:1次)?|隔?(<spans>)1次', 'lead=every \1\2']
  - ['(?:再?过|再?等|隔)(<spans>)(?:<later>)?|(<spans>)<later>', 'lead=in \1\2']
  - ['(?:持续|保持|接下来)(?= span=)', 'lead=for']
  - ['除了?(?= (?:repeat=1 )?days=)', 'lead=except']
  - ['(?<=days=\d )[以之]?外$', '']
  - ['^(?:一直到|直到|直至|持续到|到|至)(.+?)(?:为止)?$', 'lead=until \1']
  - ['^(.*repeat=1.*(?:clock|sun)=\S+) (?:一直|直)?到(.+?)(?:为止)?$', '\1 lead=until \2']

  # Near days, and parts of the day
  - ['大后天', 'ahead=3']
  - ['后天', 'ahead=2']
  - ['明天', 'ahead=1']
  - ['今天', 'ahead=0']
  - ['<night>(?:凌晨)? clock=0:(\S+)', 'part=night clock=12:\1']
  - ['(?:夜里|后?半夜|深夜|午夜) (?=clock=5:)', 'half=am']
  - ['(?:后?半夜|深夜|午夜) clock=[678]:|凌晨 clock=(?:[789]|1[01]):|早上 clock=12:', '?']
  - ['(?:中午|下午|傍晚) clock=0:', '?']
  - ['中午 (?=clock=1[01]:)', 'half=am']
  - ['中午 (?=clock=(?:[12]|1[234]):)|上午 (?=clock=12:)', 'half=pm']
  - ['中午(?! ?clock=)', 'clock=12:0 half=pm']
  - ['午夜(?! ?clock=)', 'clock=12:0 part=night']
  - ['凌晨', 'half=am']
  - ['早上|上午|早(?= clock=)', 'part=morning']
  - ['下午', 'part=afternoon']
  - ['傍晚', 'part=evening']
  - ['<night>|晚(?= clock=)', 'part=night']
  - ['现在|马上|立刻|立即', 'now=1']
  - ['(?<=\S )(?:和|跟|还有|以及|与|及)(?= \S)', 'joint=1']

  # A repeat has no use for a single day or a number of days, and nor has any time for a bare number.
  - ['(?:ahead|week|months|years?)=\d(?!.*starts=).*(?:repeat=1|lead=every)', '?']
  - ['^(?!.*(?:lead=until|starts=)).*repeat=1.* (?:ahead|week|months|years?)=', '?']
  - ['^(?=.*repeat=1).*lead=for span=\S+x(?:86400|604800)', '?']
  - ['^(?=.*=).*(?<!\S)[\d.]+(?!\S)(?! [ap]m)', '?']

# The word that keeps apart two parts of a time which were not said together.
gap: 的
# What an answer to "when?" may have around its time.
around_an_answer: '^(?:那|就|是|要|还是|当然|肯定|应该|我?说的?|[定设改调][在到成为]?个?)+|(?:好了|就行|就好|可以|那个|的|了|啦|呗|哈|嘛)+$'

# Words that put a command off, with numbers as digits. 一点 alone is "a little".
also_later: >-
  |明[天早晚日儿年]|后天|今[晚夜]|改天|待会|等会|过1?一?会|过1?阵|等1?一?下(?=.)|稍后|稍等|回头(?=.)|晚[点些]|晚1点|迟[点些]
  |^一会|一会儿?(?:[以之]?后|再|就|把|帮)|睡觉?[以之]?前(?!模式|场景)|起床[以之]?后|饭[前后]|农历|阴历
  |(?:日落|日出|黄昏|黎明|周末|工作日)(?!模式|场景|灯)|天1?黑(?!了)|天1?亮(?!了)|太阳[下落]山|每[天日晚早周年逢隔]|每个?(?:月|星期|礼拜)|天天|隔[天周]|月[底末初]
  |[下这本]个?(?:周|星期|礼拜)|下个月|(?:周|星期|礼拜)[\d一二三四五六日天]|#月#|^#号(?=把|打?开(?!关)|关)|元旦|国庆|圣诞节
  |(?<!大)(?:[早晚]上|早晨|[上中下]午|傍晚|凌晨|夜里|半夜|午夜)(?!好|茶|了|太|模式|场景)
  |分钟|小时|钟头|刻钟|半个?[钟月年]|[\d一两二三四五六七八九十几]秒|#(?:分|天|周|年|个钟|个月|个?星期|个?礼拜)半?[以之]?后|#个钟
  |(?:过|[开关停])#(?:天|周|个?星期|个?礼拜)|#分[半钟]|#:#|#时#分|(?<![\d.])\d\d?\.0\d(?!\d|度)
  |(?:[今明]天|[早晚到在于])[01]点(?![儿点])|(?<![\d.])1点(?:半|钟|整|差|多(?!点)|的时候|[以之][前后]|左右|(?!1点)\d)|^1点(?=把|打?[开关]|提醒|叫)
  |(?<![\d.])(?:[02-9]|[12]\d)点|[一二两三四五六七八九]{2}点|(?<![\d.])(?:[2-9]|1\d|2[0-3])时(?![间候尚代])
also_only_a_time: >-
  |[在于]?(?:再?过)?[\d.半个]+(?:分钟|小时|钟头|刻钟|秒钟?)半?(?:[以之]?后)?|[今明后天早晚上下中午凌晨夜里每周\d ]{0,8}\d+点(?:半|钟|整|\d+分?)?

# What a time says by its place in the clause. words/time_places.py applies them.
places:
  length: '(?:[\d.个半俩]+(?:小时|钟头|分钟?|刻钟|秒钟?|天|周|星期|礼拜|钟|点儿)半?零?)+\d*'
  up_to: '[到至]'
  after_an_hour: '.*\d(?:点(?:[半钟整]|\d+[分刻]?)?|[:.]\d\d)[以之]?后'
  hour: '.*(?:\d点|\d:\d|\d\.0\d).*'
  before_a_day: '.*(?:[号日天]|(?:周|星期|礼拜)\d)[以之]?前'
  within: '.+内'
  no_time: '就?[这那]?(?:1次|1回|次|回)|一下'
  a_step: '\d点儿?'
  points: '(?!1点)\d+点'
  said_for: 持续
  said_later: 后
  said_until: 直到
  said_and: 和
