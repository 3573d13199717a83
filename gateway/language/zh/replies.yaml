# What Hearth says in Chinese. en/replies.yaml says how the fields are written.
# A key that English lacks is a finer form of one that it has, for Chinese word order.

and: "{most}和{last}"
or: "{most}或{last}"
comma: 、
pause: "{item}，"
more: 另外{count}个
lists_of:
  steps: {comma: ，, and: "{most}，然后{last}", more: "还有{count}步"}
  clauses: {comma: ，, and: "{most}，并且{last}", or: "{most}或者{last}"}
  choices: {or: "{most}还是{last}"}
  breaks: {or: "{most}和{last}"}
  durations: {comma: "", and: "{most}{last}"}
  items: {more: "另外{count}项"}
  items_with_and: {and: "{most}、{last}"}
# The format "list" quotes a list's name, unless it has one of these endings.
list_endings: 清单、列表、单子、事项、待办
sentence: "{words}。"
needless_space: '(?<=[\u3001-\u9fff\uff01-\uff5e“”]) +| (?=[%\u3001-\u9fff\uff01-\uff5e“”])'
spoken_colors: '[\u4e00-\u9fff]{2,}'
counted: "{count}{noun:@measure}{noun}"
in_area: "{area}的{name}"
quoted: “{words}”
with_note: "{name}（{note}）"
nth: 第{ordinal}个{name}
ordinals: 一, 二, 三, 四, 五, 六, 七
count_nouns:
  {light: 灯, switch: 开关, switch outlet: 插座, fan: 风扇, lock: 锁, valve: 阀门, media_player: 播放器,
   media_player tv: 电视, media_player speaker: 音箱, climate: 温控设备, humidifier: 加湿器, vacuum: 扫地机,
   water_heater: 热水器, lawn_mower: 割草机, siren: 警报器, scene: 场景, button: 按钮, event: 按钮,
   cover: 门窗设备, cover curtain: 窗帘, cover blind: 百叶窗, cover shade: 卷帘, cover shutter: 卷帘,
   cover awning: 遮阳篷, cover window: 窗户, cover door: 门, cover garage: 车库门, cover gate: 门,
   sensor: 传感器, binary_sensor: 传感器, binary_sensor window: 窗户, binary_sensor door: 门, other: 设备}
measure:
  {灯: 盏, 风扇: 台, 锁: 把, 播放器: 台, 电视: 台, 温控设备: 台, 加湿器: 台, 扫地机: 台, 热水器: 台, 割草机: 台,
   窗帘: 幅, 百叶窗: 扇, 窗户: 扇, 门: 扇, 车库门: 扇, other: 个}

# The names of what the code knows by an English word.
mode: {home: 在家, away: 离家, night: 夜间, holiday: 度假}
device_mode:
  {heat: 制热, cool: 制冷, auto: 自动, heat_cool: 自动, dry: 除湿, fan_only: 送风, "off": 关机, "on": 开机, eco: 节能,
   electric: 电加热, gas: 燃气, heat_pump: 热泵, high_demand: 大水量, performance: 高性能}
sun: {dawn: 天亮, sunrise: 日出, sunset: 日落, dusk: 天黑}
button:
  {left: 左, right: 右, up: 上, down: 下, top: 上, bottom: 下, middle: 中, center: 中, both: 左右, "on": 开, "off": 关,
   toggle: 开关, arrow_left: 左, arrow_right: 右, brightness_up: 调亮, brightness_down: 调暗}
quantity: {temperature: 温度, humidity: 湿度, battery: 电量, power: 用电}
# Among the speaker's words: signs, what a verb implies, and the 都 that was moved to the target.
heard:
  {and: 、, percent: "%", degrees: 度, celsius: 摄氏度, minus: 负, coffee: 咖啡机, kettle: 热水壶, sprinkler: 浇水的设备,
   mower: 割草机, charger: 充电器, outside: 室外, everything: 设备, all: 所有, 都: "", 全都: "", 统统: "", 通通: ""}

clock:
  day_parts: {0: 凌晨, 5: 早上, 9: 上午, 12: 中午, 13: 下午, 18: 晚上}
  time: "{part}{hour}点{minute:02}分"
  time 0: "{part}{hour}点"
  time 30: "{part}{hour}点半"
  date: "{date.month}月{date.day}日{weekday}"

outcome:
  confirmed: "{names}{state}。"
  confirmed change: "{names}已{state}。|{names}都已{state}。"
  already: "{names}之前就{state}了。|{names}之前就都{state}了。"
  next: "{names}已切到下一首。"
  previous: "{names}已切回上一首。"
  sent: 指令已发给{names}。
  sent_scene: 已调用{names}。
  timeout: "{names}没有响应。"
  asleep: "{names}没有响应，可能要等它唤醒后才执行。"
  stale: "{names}在{age}前{state}，之后就没有消息了。"
  offline: "{names}离线了。|{names}都离线了。"
  no_broker: 连不上MQTT服务器，指令没发给{names}。
  undelivered: MQTT服务器断开了，{names}可能没收到指令。
  unheard: 指令已发给{names}，但还没等到回应，MQTT服务器就断开了。
  silent: "{names}没有响应，后面的指令我没再发。"
  stopped: 收到了停止指令，给{names}的指令就没再发。
  interrupted: 指令已发给{names}，但还没等到回应就被叫停了。
  out_of_reach: 连不上MQTT服务器，不知道{names}现在怎么样。
  last_heard: 最后一次收到消息时，它{state}。|最后一次收到消息时，它们{state}。
  busy: "{names}还在忙。"
  jammed: "{names}卡住了。"
  cannot: "{names}不支持这个操作。"
  no_such_room: "{names}的地图上没有这个房间。"
  setpoints_cross: 这样{names}的温度下限就比上限还高了。
  out_of_range: 这超出了{names}的范围。
  range: 可以在{low}到{high}之间调。
  level_unknown: 我不知道{names}现在调到了多少。
  not_approved: "{names}要先确认才能操作。"
  not_found: 没找到{names}。
  thermostat_off: 不过{names}现在是关着的。
  whole_floor: 它没法只扫一个房间。
  kept: "{names}{state:@state.words}，我就不动了。"
  online: "{names}在线。|{names}都在线。"
  low_battery: "{names}快没电了。|{names}都快没电了。"
  person_home: "{names}在家。|{names}都在家。"
  person_away: "{names}不在家。|{names}都不在家。"
  changed_since: "{names}后来又被调过，我就没动。"
  irreversible: 这个没法撤销：{deeds}。

own:
  mute_microphones: 我先不听了，要恢复请到我的网页上打开。下次可以加上“一小时”，到时间我会自己恢复。
  mute_microphones with seconds: 接下来{span}我先不听了，在网页上可以提前恢复。
  unmute_microphones: 我又在听了。
  set_voice_volume: 现在是这个音量。
  gone: 没找到那个设备。
  failed: 没能改成。
  say: 已发给所有音箱播报。
  acknowledge: 警报已确认，解除之前会一直留在列表里。
  acknowledge not_found: 没有这条警报。
  notify: 消息已转交。
  say in: 已发给{rooms}的音箱播报。
  no_speaker in: "{rooms}没有我能用的音箱。"
  announce no_such_room: 没有叫这个名字的房间或楼层。
  stop_ringing: 已停止。
  cancel: 已取消：{title}。
  skip: 现在是：{title}。
  pause_plan: 现在是：{title}。
  pause_plan for_good: 已暂停：{title}。
  timer_goes_on: 继续计时，{title}。
  resume_plan: 已恢复：{title}。
  rename_plan: 已改名：{title}。
  restore: 已还原：{title}。
  unchanged: 本来就是这样：{title}。
  skip cannot: 它不是重复的，没法跳过。
  pause_plan cannot: 它不能这样暂停，可以改时间或者取消。
  restore not_found: 没有这样的内容可以还原。
  changed_since: 它后来又改过，我就没动。
  extend_timer out_of_range: 计时器改不了这么多。
  no_such_room: 没有这个房间。
  forget_routine: 已删除{title}。
  teach_routine: 以后你说“{phrase}”，我就{deeds}。
  save_room: 已保存，说“{phrase}”就能恢复成这样。
  add_rule: 当{trigger}时，我就{deeds}。
  add_rule timed: "{trigger}时，我就{deeds}。"
  condition: 要{what}才执行，所以这次没执行。
  by_hand: 有人手动调过，我就没动。
  ended: 结束的条件现在就已满足，所以我什么都没动。
  owner_only: 只有管理员能让我发布消息，要通过网页或主令牌。
  publish: 已发布。
  publish no_broker: 连不上MQTT服务器，没有发布。
  fade: 我会{deeds}。
  fade cannot: 只有亮度、音量和风速可以渐变。
  for_all not_found: 现在没有这样的设备。
  add_rule cannot: 里面有设备不上报规则要等的状态，所以规则没建。
  set_house_mode confirmed: 家里现在是{now:@mode}模式。
  set_house_mode already: 家里本来就是{now:@mode}模式。
  set_house_mode cannot: 换成别的模式，在家模式才会结束。请说要换成哪个。
  add_mode confirmed: 已添加{mode:@mode}模式。
  add_mode already: 已经有{mode:@mode}模式了。
  forget_mode confirmed: 已删除{mode:@mode}模式。
  forget_mode cannot: 只能删除你自己添加的模式，而且不能是正在用的。
  not_stored: 保存失败，所以没设上。
  not_found: 没找到。
  run_routine not_found: 没有叫“{phrase}”的口令场景。
  out_of_range: 超出范围了。
  too_many: 太多了，我存不下。
  run_routine too_many: “{phrase}”的步骤太多，我执行不了。
  not_approved: 这要先确认才行。
  not_yours: 这个链接只能修改它自己建的计划。
  done: 已完成。
  no_clock: 我还不知道现在几点，请到网页的计划页面里设置时间。
  no_place: 我不知道这里日出日落的时间，请在配置里填上经纬度。
  past: 这个时间已经过了。
  taken: “{phrase}”已经有别的意思了，换个说法吧。
  calls_itself: 口令场景不能执行它自己。
  no_step: 这个不能放进口令场景、规则或定时任务里。
  no_speaker: 那里没有我能用的音箱。
  not_ringing: 现在没有东西在响。
  nothing_to_restore: 那样到时候就没有可恢复的了，所以我什么都没动。
  save_room no_broker: 连不上MQTT服务器，不知道那个房间现在怎么样。
  save_room level_unknown: 那个房间里没有可以保存的状态。
  no_server: "{tool}的服务器没在运行。"
  no_tool: 工具{tool}已经不在了，用不了。
  tool_failed: 工具{tool}报错了。
  result: "{tool}说：{text}"
  no_result: 工具{tool}回复了，但没有可以念的内容。
  None: 工具{tool}没有及时回复，不确定有没有执行。

booked:
  timer: 开始计时{span}。
  timer named: "{name}开始计时{span}。"
  timer changed: 计时器已改成{span}。
  timer named changed: "{name}计时器已改成{span}。"
  alarm: "{when}叫你。"
  alarm named: “{name}”闹钟定好了，{when}叫你。
  reminder named: "{when}提醒你：{name}。"
  command: "{when}{deeds}。"
  command named: "{when}{deeds}。"
  elsewhere: "{told}定在{area}。"
  in_a_room reminder: "{when}在{area}提醒：{name}。"

entry:
  timer: "{span}的计时器"
  timer named: "{name}计时器"
  alarm: 闹钟
  alarm named: “{name}”闹钟
  reminder named: “{name}”提醒
  rule: 当{trigger}时，{deeds}
  rule timed: "{trigger}时，{deeds}"
  the_rule: 规则“{title}”
  routine: 口令场景“{phrase}”
  timed: "{when}的{what}"
  timed command: "{when}{what}"
  left: "{what}还剩{span}"
  paused: "{what}已暂停，还剩{span}"
  held: "{what}要等我知道现在几点才能继续"
  in: "{span}后的{what}"
  in command: "{span}后{what}"
  brief: "{name}还剩{span}"
  brief paused: "{name}已暂停，还剩{span}"
  with_name: "{what}（{name}）"
  in_area: "{what}（{area}）"
  ending: "{what}，{when}响"
  resting: "{what}（已暂停）"
  but_not: "{what}（{breaks}暂停）"
  gone: 一个已经结束的计划
  damaged: 一个读不出来的计划

agenda:
  none_paused: 没有暂停的规则。
  none_for_that: 没有这样触发的规则。
  more: 另外还有{count}个。
  missed: 有一项我错过了：{title}。
  routines: 现有的口令场景是{names}。
  routine_steps: 你说“{phrase}”，我就{deeds}。
  no routine: 还没有教过我口令场景。
  none_such: 没有这样的安排。
  none_here: 这个房间没有，{areas}有。如果是指那个，请说一下是哪个房间。
  whose_room: 我不知道对方住哪个房间，所以会在这里响。
  not_then: 那个时间没有。
  one_room: 只能在一个房间响，请说是哪个房间。
  elsewhere: 那是{areas}的。
  none_of_mine: 这个房间没有闹钟，只有{areas}有。
  no timer: 现在没有计时器。
  no alarm: 现在没有闹钟。
  no reminder: 现在没有提醒。
  no rule: 现在没有规则。
  no anything: 现在没有任何安排。

ringing:
  timer: 计时时间到了。
  timer named: "{name}的时间到了。"
  alarm: 闹钟时间到了。
  alarm named: 闹钟时间到了：{name}。
  reminder named: 提醒你：{name}。

ending:
  started: ""
  done: ""
  skipped: ""
  resting: 已暂停，所以没执行。
  missed: 晚了一分多钟，所以没执行。
  interrupted: 中途被打断了，不知道执行到了哪一步，我没有重做。
  stopped: 规则在互相触发，或者这条触发得太频繁，所以我把它停了。
  not_stored: 没能记录下来，所以没执行。
  fault: 出错了，不知道执行到了哪一步，详情请看日志。
  unanswered: 我关机的时候它正在响，还没有人回应。
hindrance:
  resting: 已暂停。
  offline: 收不到{names}的消息。
  unmet: 要{what}才执行，现在不满足。
safety:
  trying: 我会继续尝试{deeds}。
  given_up: 我不再试了，请你自己{deeds}。
  stopped: 可能是有人特意停下的，我就不再试了，请你自己{deeds}。
  late: 这次晚了{span}。

broken:
  no_device: 设备{id}已经不在了。
  no_routine: 口令场景“{phrase}”已经删除了。
  no_room: 没有叫“{room}”的房间。
  no_speaker: "{room}没有音箱。"
  no_list: 没有叫“{list}”的清单。
  no_server: 没有叫“{server}”的服务器。
  no_tool: 工具{tool}已经不在了，或者不再接受这些参数。
  cannot: 现在没法{deeds}了。
  acts_as_cannot: "{names}现在被当作{kind}，所以没法{deeds}。"
  unreported: "{names}不再上报规则要等的状态了。"
  acts_as_unreported: "{names}现在被当作{kind}，不再上报规则要等的状态了。"
  unapproved: 现在要先确认才能{deeds}，请重新保存这个计划并确认。
  changed: 步骤在确认之后改过，所以我不会{deeds}，请重新保存这个计划并确认。
  too_many: 算上里面的口令场景，步骤太多了，我执行不了。
  calls_itself: 里面有个口令场景会执行它自己。
  damaged: 这个计划读不出来。
  switch: 开关
  light: 灯
  fan: 风扇
  garage_door: 车库门

when:
  in: "{span}后"
  every: 每隔{span}
  once: 在{what}时
  once_or_in: 在{what}时（最迟{span}后）
  at: "{time:clock}"
  at_sun: "{sun:@sun}时"
  before: "{sun:@sun}前{span}"
  after: "{sun:@sun}后{span}"
  sun_time: "{sun}（{time:clock}）"
  on_day: "{day}{time}"
  next: 从{day}起，{when}
  until: 到{date.month}月{date.day}日为止，{when}
  daily: 每天{time}
  weekdays: 每个工作日{time}
  weekends: 每周末{time}
  on_days: 每{days}{time}

day:
  today: 今天
  tomorrow: 明天
  on_date: "{date:date}"
  until: "{date:date}之前"
  from_to: "{first:date}到{last:date}"
  until_time: "{date:date}{date:clock}之前"

repeat:
  day: 天
  week: 周
  month: 个月
  year: 年
  every: 每{unit}
  every month: 每月
  every_other: 每两{unit}
  every_few: 每{count}{unit}
  on_days: "{every}的{days}"
  on_nth: "{every}的{nth}{days}"
  on_the_last: "{every}的最后一天"
  of_month: "{every}的{day}号"
  of_month 1: "{every}{day}号"
  of_year: "{every}的{date.month}月{day}日"
  nth 1: 第一个
  nth 2: 第二个
  nth 3: 第三个
  nth 4: 第四个
  nth -1: 最后一个
  ending: ""
  ending 1: ""
  ending 2: ""
  ending 3: ""
  ending 21: ""
  ending 22: ""
  ending 23: ""

weekday: {mon: 周一, tue: 周二, wed: 周三, thu: 周四, fri: 周五, sat: 周六, sun: 周日}

trigger:
  state: "{names}{state}|{names}都{state}"
  above: "{names}超过{level:g}{unit}"
  below: "{names}降到{level:g}{unit}以下"
  single: "{names}被按下"
  double: "{names}被双击"
  hold: "{names}被长按"
  event: "{names}上报{event}"
  gone: "{name}（已移除）有变化"
  not state: "{names}没有{state}|{names}都没有{state}"
  is above: "{names}高于{level:g}{unit}"
  is below: "{names}低于{level:g}{unit}"
  not is above: "{names}不高于{level:g}{unit}"
  not is below: "{names}不低于{level:g}{unit}"
  triple: "{names}被连按三下"
  many: "{names}被连按多下"
  release: "{names}被松开"
  button: "{names}的“{button:@button}”键"
  occurred: "{what}了。"
  person home: 在家
  person away: 不在家
  person home change: 到家
  after a person: 在家
  person away change: 出门
  held: "{what}满{span}"
  held state: "{what}超过{span}"
  # A state that starts with `lack` follows its span: 大门超过10分钟没锁.
  lack: 没
  held_lack: "{names}超过{span}{state}"
  # An "and" of states, each of which starts the rule
  together: "{what}"
  once: "{what}（仅下一次）"
  provided: "{what}，并且{conditions}"
  provided time: "{what}，如果{conditions}，就"
  provided plan: "{what}，前提是{conditions}"
  time: "{when}"
  time_of_day: 每天{hour:@sun}
  occurred time: 时间到了：{what}。
  somebody in: "{areas}有人"
  nobody in: "{areas}没人"
  mode starts: 进入{mode:@mode}模式
  mode ends: 退出{mode:@mode}模式
  arrives each: 有人回家
  arrives any: 第一个人回家
  arrives all: 所有人都到家
  leaves each: 有人出门
  leaves any: 第一个人出门
  leaves all: 所有人都出门
  either: "{what}"
  in mode: 家里是{mode:@mode}模式
  not in mode: 家里不是{mode:@mode}模式
  dark: 天黑
  light: 天亮着
  home any: 家里有人
  home all: 所有人都在家
  not home any: 有人不在家
  not home all: 家里没人
  at: 是在{when}
  not at: 不是在{when}
  weekdays: 工作日
  weekends: 周末
  days: "{days}"
  between: "{after:@sun}到{before:@sun}之间"
  after: "{after:@sun}以后"
  before: "{before:@sun}以前"
  hour: "{time:clock}"
  all: 所有{noun}
  any: 任一{noun}
  in_areas: "{areas}的{what}"
  but: "{what}（{names}除外）"

sort:
  {light: 灯, switch: 开关, fan: 风扇, lock: 锁, cover: 门窗设备, valve: 阀门, media_player: 播放器, climate: 温控设备,
   humidifier: 加湿器, vacuum: 扫地机, device: 设备, sensor: 传感器, binary_sensor: 传感器, event: 按钮,
   door: 门, garage_door: 车库门, garage: 车库门, window: 窗户, blind: 百叶窗, shade: 卷帘, curtain: 窗帘,
   shutter: 卷帘, awning: 遮阳篷, battery: 电池, moisture: 水浸传感器, motion: 人体传感器, occupancy: 人体传感器,
   presence: 人体传感器, smoke: 烟雾报警器, gas: 燃气报警器, carbon_monoxide: 一氧化碳报警器, opening: 门窗, gate: 院门,
   temperature: 温度传感器, humidity: 湿度传感器, illuminance: 光照传感器, power: 功率计, energy: 电表,
   vibration: 震动传感器, outlet: 插座, tv: 电视, speaker: 音箱, water: 水阀, siren: 警报器, scene: 场景, button: 按钮,
   water_heater: 热水器, lawn_mower: 割草机, alarm_control_panel: 安防主机, other: "{sort}传感器"}

manners:
  agreed: 好的，{rest}
  greet: 你好。
  greet morning: 早上好。
  greet afternoon: 下午好。
  greet evening: 晚上好。
  greet home: 欢迎回家。
  farewell: 再见。
  farewell night: 晚安。
  thanks: 不客气。
  small_talk: 我挺好的，家里有事尽管叫我。
  small_talk who: 我是Hearth，负责照看这个家。你说的话不会传到外面去。
  nothing_said: 我还没说过话。
  recap: 我上一次说的是：{report}
  nothing_done: 这次对话里我什么都没动过。
  emergency: 我打不了电话。如果有危险，请马上拨打急救或报警电话。
  called: 有人叫你{text}
  asked: 有人问{text}
  left_out: "{rooms}不播报。"
  addressed: "{who}，{text}"
  help_wanted: 有人需要帮助。
  help_wanted_in: "{area}有人需要帮助。"

voice:
  one_moment: 稍等。

withdrawn:
  later: 我没听清是什么时候。
  no_trigger: 我没法知道那件事什么时候发生。
  unkept_clause: 我没法知道那件事什么时候发生。
  unkept_step: 后面的部分我没听懂。
  condition: 这个条件我没法判断。
  condition_no_broker: 连不上MQTT服务器，没法判断这个条件。

list:
  no_such_list: 没有叫“{list}”的清单。
  list_add confirmed: 已把{items}加到{list:list}。
  list_add confirmed several: 已往{list:list}里加了{count}项：{items}。
  list_tick confirmed: "{list:list}里的{items}已勾掉。"
  list_tick already: "{items}之前就勾掉了。"
  list_untick confirmed: "{items}已放回{list:list}。"
  list_untick already: "{items}还在{list:list}里。"
  list_clear confirmed ticked: "{list:list}里勾掉的都已清除。"
  list_clear already ticked: "{list:list}里没有勾掉的。"
  list_create confirmed: 已新建“{list}”。
  list_create already: 已经有“{list}”了。
  list_rename confirmed: “{list}”已改名为“{new_name}”。
  list_rename already: 它本来就叫“{list}”。
  list_delete confirmed: 已删除“{list}”。
  list_restore confirmed: "{items}已放回{list:list}。"
  list_restore confirmed whole: "{list:list}已恢复。"
  nothing_to_restore: "{list:list}没有这样的内容可以恢复。"
  taken: 已经有“{new_name}”了。
  too_many: 清单太多了，不能再建了。
  counted: "{list:list}里有{count}项：{items}。"
  nowhere: 哪个清单里都没有{items}。
  all_ticked: "{list:list}里的都勾掉了。"
  ticked: "{list:list}里勾掉的有{items}。"
  none_ticked: "{list:list}里没有勾掉的。"
  is_ticked: "{list:list}里的{items}已经勾掉了。"
  names: 只有一个清单：{items}。|一共有{count}个清单：{items}。
  list_add already: "{list:list}里已经有{items}了。"
  list_remove confirmed: 已从{list:list}里删掉{items}。
  list_clear confirmed: "{list:list}已清空。"
  list_clear already: "{list:list}本来就是空的。"
  not_found: "{list:list}里没有{items}。"
  list_full: "{list:list}已经满了。"
  not_stored: 保存失败，{list:list}没有改动。
  out_of_range: 太长了，清单里写不下。
  read: "{list:list}里有{items}。"
  empty: "{list:list}是空的。"
  has: 有，{items}在{list:list}里。|有，{items}都在{list:list}里。
  lacks: "{list:list}里没有{items}。"

# How a device is. Each follows its name, with no verb between.
state:
  brightness: 亮度{value}%
  speed: 风速{value}%
  position: 开了{value}%
  volume: 音量{value}
  muted: 是静音的
  kelvin: 色温{value}
  color: 是{value}
  target: 设定{value}度
  target_low: 设定制热到{value}度
  target_high: 设定制冷到{value}度
  band: 设定在{low}到{high}度之间
  effect: 用的是{value}灯效
  no_effect: 没开灯效
  text: 的内容是“{value}”
  target_humidity: 设定湿度{value}%
  option: 选的是{value}
  current: 实测{value}度
  humidity: 实测湿度{value}%
  title: 在播放{value}
  value: "{value}"
  measured: 是{value}
  reading: "{value}"
  unknown_color: 接近{name}的颜色
  with_level: "{state}，{level}"
  climate: "{target}，{current}"
  offline: 离线了
  out_of_reach: 联系不上，因为MQTT服务器断开了
  stale: 上次上报时{state}
  unknown: 状态未知
  words:
    {"on": 开着, "off": 关着, open: 开着, closed: 关着, opening: 正在打开, closing: 正在关闭, moving: 正在移动,
     stopped: 停着, locked: 锁着, unlocked: 没锁, locking: 正在上锁, unlocking: 正在解锁, jammed: 卡住了,
     playing: 在播放, paused: 暂停着, idle: 在待机, standby: 在待机, buffering: 在缓冲, muted: 是静音的,
     cleaning: 在清扫, mowing: 在割草, docked: 在充电座上, returning: 正在回充, error: 出故障了,
     heat: 在制热模式, cool: 在制冷模式, auto: 在自动模式, heat_cool: 在自动模式, dry: 在除湿模式, fan_only: 在送风模式,
     eco: 在节能模式, electric: 在电加热模式, gas: 在燃气模式, heat_pump: 在热泵模式, high_demand: 在大水量模式,
     performance: 在高性能模式, armed: 在布防状态, armed_away: 在布防状态, armed_home: 在居家布防状态,
     armed_night: 在夜间布防状态, armed_vacation: 在度假布防状态, armed_custom_bypass: 在自定义布防状态,
     disarmed: 没布防, arming: 正在布防, disarming: 正在撤防, pending: 即将报警, triggered: 在报警,
     detected: 被触发, clear: 正常, online: 在线, offline: 离线, home: 在家, away: 不在家, running: 在运行,
     pressed: 被按下}
  binary:
    {door: 开着|关着, window: 开着|关着, garage_door: 开着|关着, opening: 开着|关着, lock: 没锁|锁着,
     motion: 检测到有人|没检测到人, occupancy: 检测到有人|没检测到人, presence: 检测到有人|没检测到人, tracker: 在家|不在家,
     moisture: 检测到有水|没检测到水, smoke: 检测到烟雾|没检测到烟雾, gas: 检测到燃气|没检测到燃气,
     carbon_monoxide: 检测到一氧化碳|没检测到一氧化碳, battery: 快没电了|正常, problem: 有故障|正常,
     connectivity: 连接正常|没有连接, vibration: 检测到震动|没检测到震动, running: 在运行|没在运行,
     tamper: 有异常|正常, safety: 有异常|正常, heat: 过热|正常, other: 开着|关着}
  units:
    {"°C": 度, "°F": 华氏度, "%": "%", W: 瓦, kW: 千瓦, Wh: 瓦时, kWh: 千瓦时, V: 伏, mV: 毫伏, A: 安, mA: 毫安, Hz: 赫兹,
     lx: 勒克斯, Pa: 帕, hPa: 百帕, kPa: 千帕, bar: 巴, dB: 分贝, "µg/m³": 微克每立方米, "μg/m³": 微克每立方米,
     "mg/m³": 毫克每立方米, "m³": 立方米, L: 升, mm: 毫米, cm: 厘米, m: 米, km: 公里, "m/s": 米每秒,
     "km/h": 公里每小时, g: 克, kg: 公斤, s: 秒, min: 分钟, h: 小时, d: 天}

# What a device did to get there: "已打开", "当大门打开时".
change:
  brightness: 调到{value}%
  speed: 调到{value}%的风速
  position: 开到{value}%
  volume: 调到音量{value}
  muted: 静音
  kelvin: 调到色温{value}
  color: 调成{value}
  target: 调到{value}度
  target_low: 设为制热到{value}度
  target_high: 设为制冷到{value}度
  band: 设为{low}到{high}度
  effect: 换成{value}灯效
  no_effect: 关掉灯效
  text: 设为“{value}”
  target_humidity: 设为湿度{value}%
  option: 设为{value}
  value: 设为{value}
  unknown: 变为未知状态
  words:
    {"on": 打开, "off": 关闭, open: 打开, closed: 关闭, opening: 开始打开, closing: 开始关闭, moving: 开始移动,
     stopped: 停下, locked: 上锁, unlocked: 解锁, locking: 开始上锁, unlocking: 开始解锁, jammed: 卡住,
     playing: 开始播放, paused: 暂停, idle: 停下, standby: 进入待机, buffering: 开始缓冲, muted: 静音,
     cleaning: 开始清扫, mowing: 开始割草, docked: 回到充电座, returning: 开始回充, error: 出故障,
     heat: 调到制热, cool: 调到制冷, auto: 调到自动, heat_cool: 调到自动, dry: 调到除湿, fan_only: 调到送风,
     eco: 调到节能, electric: 调到电加热, gas: 调到燃气加热, heat_pump: 调到热泵加热, high_demand: 调到大水量,
     performance: 调到高性能, armed: 布防, armed_away: 布防, armed_home: 设为居家布防, armed_night: 设为夜间布防,
     armed_vacation: 设为度假布防, armed_custom_bypass: 设为自定义布防, disarmed: 撤防, arming: 开始布防,
     disarming: 开始撤防, pending: 准备报警, triggered: 报警, detected: 被触发, clear: 恢复正常, online: 上线,
     offline: 离线, home: 到家, away: 出门, running: 开始运行, pressed: 被按下}
  binary:
    {door: 打开|关闭, window: 打开|关闭, garage_door: 打开|关闭, opening: 打开|关闭, lock: 解锁|上锁,
     motion: 检测到有人|检测不到人, occupancy: 检测到有人|检测不到人, presence: 检测到有人|检测不到人, tracker: 到家|出门,
     moisture: 检测到有水|恢复干燥, smoke: 检测到烟雾|恢复正常, gas: 检测到燃气|恢复正常,
     carbon_monoxide: 检测到一氧化碳|恢复正常, battery: 快没电|恢复正常, problem: 出故障|恢复正常,
     connectivity: 连上|断开, vibration: 检测到震动|检测不到震动, running: 开始运行|停止运行,
     tamper: 出现异常|恢复正常, safety: 出现异常|恢复正常, heat: 过热|恢复正常, other: 打开|关闭}

alert:
  smoke: 有烟！{name}检测到烟雾。
  smoke in: "{area}有烟！{name}检测到烟雾。"
  gas: 燃气泄漏！{name}检测到燃气。
  gas in: "{area}燃气泄漏！{name}检测到燃气。"
  carbon_monoxide: 有一氧化碳！{name}检测到一氧化碳。
  carbon_monoxide in: "{area}有一氧化碳！{name}检测到一氧化碳。"
  leak: 漏水了！{name}检测到有水。
  leak in: "{area}漏水了！{name}检测到有水。"
  battery: "{name}快没电了。"
  offline: "{name}离线了。"
  more: 还有{count}项需要留意，请到我的网页上看。

past:
  just_now: 刚才
  ago: "{span}前（{time:clock}）"
  at: "{time}"
  today: 今天{time:clock}
  yesterday: 昨天{time:clock}
  on_date: "{time:date}{time:clock}"
  last: "{name}上一次{did}是{when}。"
  first: "{name}第一次{did}是{when}。"
  happened: "{when}，{name}{did}了。"
  unseen: "{name}是在{time}之前{did}的，那时我没在记录。"
  count: "{during}{name}{did}了{count}次。"
  no_record: "{during}没有{name}{did}的记录。"
  throughout: "{name}之前就{state:@state.words}。"
  was: "{during}{name}{state:@state.words}。"
  unknown: 我不知道{during}{name}是什么状态。
  total: "{during}{name}{state:@state.words}的时间一共是{span}。"
  has_been: "{name}从{time}起一直{state:@state.words}，已经{span}了。"
  at_least: "{name}最晚从{time}起就一直{state:@state.words}，至少{span}了。"
  lasted: 上一次{state:@state.words}的时间是{span}，到{time}为止。
  now: 现在{name}{state:@state.words}。
  because: 原因是{cause}。
  no_cause: 我不知道原因。{time}我第一次收到{name}的消息时，它就{state:@state.words}。
  only_reported: 我不知道原因。
  why_not: 我只知道发生过的事是什么原因。各项计划和最近的执行情况在我的网页上。
  not_then: 我没有{during}的记录。
  never_away: 我没有家里没人的记录。
  while_away: 家里没人的时候
  since_leaving: 最后一个人出门以后
  away_from_to: 从{start}到{end}家里没人。
  away_from: 最后一个人是{start}出门的。
  starts: 我的记录从{time}开始。
  gap: 其中有一段时间我没在记录。
  was_offline: 其中有一段时间{name}不在线。
  running on: 在运行
  running off: 没在运行
  person on: 在家
  person off: 不在家
  no_reading: "{during}没有{name}的读数。"
  read: "{during}{name}是{level}。"
  read_about: "{during}{name}大约是{level}。"
  ranged: "{during}{name}在{low}到{high}之间，平均{mean}。"
  lowest: "{name}最低到过{level}，大约在{time}。"
  highest: "{name}最高到过{level}，大约在{time}。"
  used: "{during}{name}用了{kwh}度电。"
  used_in_all: "{during}我能测到的设备一共用了{kwh}度电。我没有全屋的电表。"
  patchy: 这段时间的读数不全。
  level current: "{value}度"
  level target: "{value}度"
  level humidity: 湿度{value}%

# A sensor's state comes here in the words of `state`, and any other in the code's.
did:
  {"on": 打开, "off": 关闭, open: 打开, closed: 关闭, locked: 上锁, unlocked: 解锁, running: 启动, idle: 停下,
   home: 到家, away: 出门, offline: 离线, online: 上线, pressed: 被按, playing: 开始播放, paused: 暂停,
   cleaning: 开始清扫, docked: 回到充电座, armed: 布防, disarmed: 撤防, triggered: 报警,
   detecting motion: 检测到有人, detecting smoke: 检测到烟雾, detecting gas: 检测到燃气,
   detecting carbon monoxide: 检测到一氧化碳, occupied: 检测到有人, wet: 检测到有水,
   开着: 打开, 关着: 关闭, 锁着: 上锁, 没锁: 解锁, 在家: 到家, 不在家: 出门, 在运行: 启动, 没在运行: 停下,
   没检测到人: 变为无人, 没检测到水: 恢复干燥, 没检测到烟雾: 恢复正常, 没检测到燃气: 恢复正常,
   没检测到一氧化碳: 恢复正常, 没检测到震动: 停止震动, 正常: 恢复正常, 快没电了: 电量变低, 有故障: 出故障,
   有异常: 出现异常, 连接正常: 连上, 没有连接: 断开,
   became: "{state:@change.words}", changed: 变化, changed_to: "变化（{state:@state.words}）"}

cause:
  voice: 语音指令
  voice in: "{area}的语音指令"
  http: 网页或接口上的操作
  link: 通过链接“{name}”的操作
  link gone: 通过某个链接的操作
  mqtt: 通过MQTT发来的指令
  mcp: 智能体通过MCP发来的指令
  rule: 规则：{name}
  schedule: 定时任务：{name}
  sensed: 传感器自己上报
  outside: 手动操作，或者Hearth以外的控制
  unseen: Hearth没在记录时发生的变化

author:
  voice: 通过语音
  voice in: 在{area}通过语音
  http: 由管理员设置
  link: 通过链接“{name}”
  link gone: 通过链接
  mqtt: 通过MQTT
  mcp: 由智能体通过MCP
  unknown: 由家人设置

duration:
  day: "{count}天"
  hour: "{count}小时"
  minute: "{count}分钟"
  minute before_more: "{count}分"
  second: "{count}秒"

answer:
  "yes": 是的，{rest}
  "no": 没有，{rest}
  none: 一个{state:@state.words}的也没有。
  count: 有{count}{noun:@measure}{noun}{state:@state.words}。
  count 0: 没有{state:@state.words}的{noun}。
  none_low: 电量都还够。
  no_such: 一个也没有。
  none_offline: 设备都在线。
  no_broker: 连不上MQTT服务器，我没法知道。
  all_is_well: 就我能看到的，一切正常。
  no_danger: 没有警报。{rest}
  danger: 有情况。{rest}
  nobody_sensed: "{names}没检测到人。|{names}都没检测到人。"
  runs: "{name}在运行，功率{reading}。"
  draws_in_all: 我能测到的设备总功率是{watts}瓦，{name}最高，有{reading}。我没有全屋的电表。
  idle: "{name}没在运行，功率{reading}。"
  extreme: 是{name}，{reading}。
  total: 一共有{count}{noun:@measure}{noun}。
  time: 现在是{time:clock}。
  unsure_of_the_time: 不过我的时钟可能慢了。
  date: 今天是{time.year}年{time:date}。
  help: 我可以开关和调节设备、查看状态、记清单、算数、定闹钟，还能定时做事。试试说“{example}”。
  example: 打开{name}
  no_example: 现在几点
  mode: 家里现在是{mode:@mode}模式。
  modes: 模式有{modes}。
  is_mode: 是的，家里现在是{mode:@mode}模式。
  not_mode: 不是，家里现在是{mode:@mode}模式。
  condition_false: "{facts}所以我什么都没动。"

ask:
  confirm: 要{deeds}吗？
  pin: 要{deeds}，请说密码。
  which: 你是说{names}？
  wording: 你说的是“{first}”，还是“{second}”？
  which_room: 哪个房间的？
  which_device: 你说的是哪个设备？
  which_list: 哪个清单，{names}？
  value: "{names}要调到多少？"
  color: 要什么颜色？
  unknown_value: 我不明白“{value:heard}”。{names}要调成什么？
  what_with: 要对{names}做什么？
  item: 哪一项？
  list_name: 清单叫什么名字？
  message: 要说什么？
  meaning: 要对哪个设备做什么？
  text: 要提醒你什么？
  time: 什么时候？
  duration: 多长时间？
  hour: 几点？
  half: 是上午还是下午？
  past: 这个时间已经过了，你是说什么时候？
  no_such_time: 没有这个时间，你是说什么时候？
  includes: 这样我会{deeds}。
  sets_off: 这可能触发一条规则，它会{deeds}。

deed:
  turn_on: 打开{names}
  turn_on vacuum: 让{names}开始打扫
  turn_off: 关闭{names}
  turn_off vacuum: 让{names}回去充电
  toggle: 切换{names}的开关
  open: 打开{names}
  close: 关闭{names}
  stop: 停止{names}
  lock: 锁上{names}
  unlock: 解锁{names}
  arm: 让{names}布防
  disarm: 让{names}撤防
  set_mode: 把{names}调到{mode:@device_mode}模式
  play: 让{names}继续
  pause: 暂停{names}
  dock: 让{names}回去充电
  clean_rooms: 让{names}清扫{rooms}
  activate: 启动{names}
  next_track: 让{names}切到下一首
  previous_track: 让{names}切回上一首
  set_brightness: 把{names}调到{percent}%
  set_speed: 把{names}的风速调到{percent}%
  set_position: 把{names}开到{percent}%
  set_volume: 把{names}的音量调到{percent}
  set_temperature: 把{names}调到{degrees}度
  set_temperature_range: 把{names}设为{low}到{high}度
  set_temperature_range only low: 把{names}设为制热到{low}度
  set_temperature_range only high: 把{names}设为制冷到{high}度
  set_effect: 把{names}的灯效换成{effect}
  set_text: 把{names}设为“{text}”
  set_humidity: 把{names}的湿度设为{percent}%
  set_value: 把{names}设为{value}
  select_option: 把{names}设为{option}
  set_white: 把{names}的色温调到{kelvin}
  set_color: 把{names}调成{color}
  adjust up: 把{names}调高
  adjust down: 把{names}调低
  adjust up brightness: 把{names}调亮
  adjust down brightness: 把{names}调暗
  adjust up volume: 把{names}的音量调大
  adjust down volume: 把{names}的音量调小
  adjust up speed: 把{names}的风速调大
  adjust down speed: 把{names}的风速调小
  adjust position up: 把{names}再开大{by}%
  adjust position down: 把{names}再关小{by}%
  adjust kelvin up: 把{names}的光调冷
  adjust kelvin down: 把{names}的光调暖
  mute: 把{names}静音
  unmute: 取消{names}的静音
  mute_microphones: 关闭麦克风
  mute_microphones with seconds: 把麦克风关闭{seconds}
  set_voice_volume: 调整我的音量
  list_add: 把{item}加到{list:list}
  list_remove: 从{list:list}里删掉{item}
  list_clear: 清空{list:list}
  list_clear with only_ticked: 清除{list:list}里已勾掉的
  list_tick: 勾掉{list:list}里的{item}
  list_untick: 把{item}放回{list:list}
  list_read: 念一遍{list:list}
  calculate: 计算{text}
  days_until: 算离{day}还有几天
  time_in: 报{place}的时间
  sun_time: 报{event:@sun}的时间
  flip_coin: 抛硬币
  roll_dice: 掷骰子
  pick_number: 随机选一个数
  announce: 在{rooms}播报“{text}”
  list_create: 新建清单“{list}”
  list_rename: 把“{list}”改名为“{name}”
  list_delete: 删除清单“{list}”
  list_restore: 恢复{list:list}里删掉的内容
  list_restore with item: 把{item}放回{list:list}
  gone: 操作{name}（已移除）
  outside: 使用工具{tool}
  outside with: 使用工具{tool}（参数：{arguments}）
  outside on: 对{names}{deed}
  acknowledge: 确认警报
  notify: 发消息“{text}”
  say: 播报“{text}”
  say with area: 在{area}播报“{text}”
  set_timer: 计时{seconds}
  set_timer with room: 在{room}计时{seconds}
  set_alarm with room: 定个闹钟，{when}在{room}响
  remind with room: "{when}在{room}提醒“{text}”"
  set_alarm: 定个闹钟，{when}响
  remind: "{when}提醒你“{text}”"
  extend_timer: 给{id}加{seconds}
  shorten_timer: 给{id}减{seconds}
  restart_timer: 让{id}重新开始
  restart_timer with seconds: 把{id}改成{seconds}
  skip: 把{id}跳过一次
  skip with dates: 在{dates}跳过{id}
  pause_plan: 暂停{id}
  pause_plan with until: 在{until}暂停{id}
  resume_plan with dates: 在{dates}恢复{id}
  resume_plan: 恢复{id}
  rename_plan: 把{id}改名为“{name}”
  restore: 还原{id}
  pause_timer: 暂停{id}
  resume_timer: 继续{id}
  stop_ringing: 停止响铃
  snooze: 过一会儿再响
  schedule: "{when}{steps}"
  temporarily: "{steps}，持续{seconds}"
  temporarily back: "{steps}，{seconds}后{back}"
  temporarily ends_when: "{steps}，直到{ends_when}"
  temporarily ends_when seconds: "{steps}，直到{ends_when}，最多{seconds}"
  temporarily ends_when back: "{steps}，等{ends_when}时{back}"
  temporarily ends_when seconds back: "{steps}，等{ends_when}时或{seconds}后{back}"
  schedule with conditions: "{when}在{conditions}的情况下{steps}"
  wait: 过{seconds}再{steps}
  wait first: 等{seconds}再{steps}
  only_if: 在{conditions}的情况下{steps}
  fade: 用{seconds}慢慢{steps}
  for_all: "{deed}"
  set_house_mode: 进入{mode:@mode}模式
  end_house_mode: 退出{mode:@mode}模式
  add_mode: 添加{mode:@mode}模式
  forget_mode: 删除{mode:@mode}模式
  publish: 向{topic}发布“{payload}”
  notify what: 给你发消息
  say what: 播报一声
  run_plan: 马上执行{id}
  read_state: 播报设备状态
  reschedule: 把{id}改到{when}
  cancel: 取消{id}
  delete_rules: 删除{first}等{count}条规则
  delete_plans: 取消{first}等{count}项安排
  teach_routine: 在你说“{phrase}”时{steps}
  save_room: 把{area}现在的样子存为“{phrase}”
  run_routine: 执行“{phrase}”
  forget_routine: 删除口令场景“{phrase}”
  add_rule: 在{trigger}时{steps}

decline:
  not_understood: 抱歉，我没听懂。请说要对什么做什么。
  asks_nothing: 这句话里好像没有要我做的事。
  cannot_do_that: "{name}不支持这个操作。"
  not_there: 没找到{words:heard}，不过{area}有{name}。
  needs_internet: 这个要联网才行，我是离线工作的。
  no_such_skill: 这个我不会。我能管设备、清单、计时和提醒。
  not_the_rest: 其余的我做不了。
  refused: 从这里不允许{deeds}。
  refused_for_a_rule: 这可能触发一条规则去{deeds}，从这里不允许这样做。
  wrong_pin: 密码不对。
  pin_paused: 密码错的次数太多了，请{seconds}秒后再试。
  not_heard: 抱歉，我没听清。
  not_found: 没找到{words:heard}。
  nothing_fits: 没找到合适的设备。
  nothing_left: 那就没有要操作的了。
  nothing_playing: 现在没有在播放。
  later: 这个我没法定时，所以没执行。
  only_now: 我只知道现在的情况。
  not_measured: 我收不到{names}的{measure:@quantity}读数。
  not_ahead: 以后的情况我没法知道。
  which_past: 这个时间我查不了。请说一个设备和过去的时间，比如“昨天”或“今天上午”。
  too_many_pasts: 设备太多了，查不过来。请说一个设备或一个房间。
  no_history: 现在读不了历史记录。
  owners_history: 这个链接不能查历史记录，请找管理员。
  nobody_followed: 我没法知道谁在家。请说个时间，比如“今天上午”。
  no_trigger: 我没法知道那件事什么时候发生，所以没设置。
  unkept_clause: 我没法判断“{part}”，所以没设置。
  unkept_step: 我没听懂“{part}”要怎么做，所以没设置。{why}
  unchanged: 我没听懂要改哪里，原来的安排没变。可以说“把十八度改成十六度”，或者删掉重说。
  several_rules: 符合的规则有好几条。请给你要的那条起个名字，再说它的名字。
  no_plan: 这不是计时、规则、定时任务或口令场景。请说明什么时候执行。
  no_new_plan: 这是在改已有的计划，请直接编辑那一个。
  no_such_routine: 没有叫“{phrase}”的口令场景。
  no_room: 我不知道你在哪个房间，请说一下房间名。
  whereabouts: 我不知道要避开哪个房间，所以没播报。
  nothing_to_undo: 没有可以撤销的操作。
  condition: 这个条件我没法判断，所以没执行。
  condition_no_broker: 连不上MQTT服务器，没法判断这个条件，所以没执行。
  no_lists: 还没有清单。说“新建购物清单”就能建一个。
  not_a_sum: 这个我没算明白。请只说算式，比如“12乘以7”或“3斤是多少克”。
  no_answer: "{speech}"
  no_context: 我不知道你指的是哪个。
  nothing_pending: 现在没有要确认的事。
  cancelled: 好的，那就算了。
  negated: 好的，这次什么都不改。
  too_long: 一次说得太多了，请说短一点。
  no_model: 语言模型没在运行，我只听得懂“打开厨房灯”这样的固定说法。
  no_chat_model: 对话模型没在运行，所以没执行。
  model_slow: 理解这句话花的时间太长，所以没执行。
  model_lost: 这句话我没弄明白，所以没执行。
  from_data: 我不会因为工具返回的内容就{deeds}。需要的话请你直接告诉我。
  answered_before: 这个请求我之前答复过了，没有保留内容。
  interrupted: 处理这个请求时我被打断了，或者答复丢了，不知道执行到了哪一步。我没有重做。

watched:
  current: "{names}测到的温度"
  humidity: "{names}测到的湿度"
