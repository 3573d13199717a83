# The page in Simplified Chinese. A text's key is its English. docs/dashboard.md explains.

locale: zh-CN

page:
  # The frame, and what every view shares
  Views: 页面导航
  "{view} · Hearth": "{view} · Hearth"
  Home: 首页
  Talk: 对话
  Lists: 清单
  Later: 计划
  Activity: 记录
  Set-up: 设置
  Health: 状态
  Hearth has no connection to its MQTT broker, so no device can be reached.:
    Hearth 没有连上 MQTT 服务器，所有设备都无法控制。
  The connection to Hearth is lost. Trying again…: 与 Hearth 的连接已断开，正在重连…
  Hearth didn't answer.: Hearth 没有响应。
  Unmute the microphones: 打开麦克风
  Mute the microphones: 关闭麦克风
  "{name}: {detail}": "{name}：{detail}"
  "{button} {name}": "{name}：{button}"
  "{sentence}.": "{sentence}。"
  ", ": 、
  " or ": 或
  Acknowledge: 知道了
  Acknowledged: 已知晓
  Dismiss: 忽略
  And {count} more.: 另有 {count} 条。
  Answer: 回答
  PIN: 密码
  Cancel: 取消
  Save: 保存
  Undo: 撤销
  Try again: 重试
  Show more: 显示更多
  Snooze: 稍后再响
  Stop#ringing: 停止
  The question has expired, and nothing was done.: 等待回答已超时，没有执行任何操作。
  This no longer exists, so nothing was saved.: 这一项已不存在，没有保存。
  This was changed elsewhere meanwhile, so nothing was saved. Open it again to see how.:
    这一项刚在别处被改过，没有保存。请重新打开查看。
  "{count} days": "{count} 天"
  "{count} hours": "{count} 小时"
  "{count} minutes": "{count} 分钟"
  "{count} seconds": "{count} 秒"

  # Sentences that are sent to Hearth, which must understand them
  "yes": 确认
  "Yes": 确认
  "No": 不用
  Never mind: 算了
  turn off everything in here: 关掉这里的所有设备
  Turn off {name}: 关掉{name}
  Turn on {name}: 打开{name}
  Make {name} blue: 把{name}调成蓝色
  Open {name} halfway: 把{name}打开一半
  Turn {name} up a bit: 把{name}调高一点
  Is {name} locked?: "{name}锁了吗？"
  What does {name} say?: "{name}是多少？"
  Which lights are on?: 哪些灯开着？
  What can you do?: 你能做什么？
  Turn on the kitchen light: 打开厨房的灯
  Turn off {light} in twenty minutes: 二十分钟后关掉{light}
  Set a timer for nine minutes: 定一个九分钟的计时器
  When I say good night, turn off {light}: 当我说晚安的时候，关掉{light}
  When {contact} opens, turn on {light}: 当{contact}打开的时候，打开{light}

  # Signing in and out
  Sign in: 登录
  Run `hearth link` on the gateway and scan its code, or paste the link or the token here.:
    在网关上运行 `hearth link` 后扫码，或者把链接或令牌粘贴到这里。
  Token: 令牌
  That token is wrong, or its link was revoked.: 令牌不对，或者它的链接已被停用。
  That link is wrong, or was revoked. Nothing has changed.:
    这个链接不对，或已被停用。登录状态没有改变。
  That link could not be checked. Nothing has changed.: 无法验证这个链接。登录状态没有改变。
  This browser is signed in already. The link would take the place of that.:
    这个浏览器已经登录，新链接会取代现在的登录。
  Use this link instead?: 改用这个链接吗？
  Use the link: 使用链接
  Sign out: 退出登录
  Sign out?: 要退出登录吗？
  Every tab of this browser is signed out. To come back, you need a link.:
    这个浏览器的所有标签页都会退出，再次登录需要链接。

  # Home
  Timers: 计时器
  Favourites: 常用
  Choose favourites: 选择常用设备
  "Favourite: {name}": 设为常用：{name}
  Tap the star of each device that you want on top.: 点亮设备上的星标，它就会排在最上面。
  Search: 搜索
  Search devices: 搜索设备
  No device matches.: 没有找到设备。
  "{count} lights on": "{count} 盏灯开着"
  "{count} unlocked": "{count} 把锁没锁"
  "{count} offline": "{count} 个设备离线"
  Rooms: 房间
  Other rooms: 其他房间
  No room yet: 未分配房间
  All off: 全部关闭
  All off in {room}: 关闭{room}的全部设备
  "{count} more": 还有 {count} 个
  "{count} devices have no room yet. With rooms, “turn on the lights” knows which you mean.":
    还有 {count} 个设备没有分配房间。分好房间后，说“开灯”就知道是哪里的灯。
  Set up rooms: 设置房间
  No devices yet: 还没有设备
  Devices appear here by themselves, once they announce themselves on Hearth's MQTT broker.:
    设备接入 Hearth 的 MQTT 服务器后，会自动出现在这里。
  "Point Hearth at the broker that your devices use: `mqtt.host` in its configuration.":
    在配置文件的 `mqtt.host` 中，填上设备所用的 MQTT 服务器。
  Zigbee2MQTT, Tasmota, Shelly and WLED need only MQTT turned on. In ESPHome, add `mqtt:` to the device. For anything else, turn on Home Assistant discovery.:
    Zigbee2MQTT、Tasmota、Shelly 和 WLED 只需开启 MQTT。ESPHome 设备要加上 `mqtt:`。其他设备请开启 Home Assistant 自动发现。
  No device at hand? `hearth demo` starts a simulated home.:
    手边没有设备？运行 `hearth demo` 可以启动一个模拟的家。

  # Tiles and their controls
  Its report cannot be shown.: 无法显示它上报的状态。
  Waiting…: 等待响应…
  Open: 打开
  Stop: 停止
  Close: 关闭
  Lock: 上锁
  Unlock: 开锁
  Start: 开始
  Start#a scene: 执行
  Press: 按下
  Pause: 暂停
  Dock: 回充
  Arm: 布防
  Disarm: 撤防
  Colour: 颜色
  White: 色温
  Effect: 灯效
  None: 无
  "{name} red": "{name}调成红色"
  "{name} orange": "{name}调成橙色"
  "{name} yellow": "{name}调成黄色"
  "{name} green": "{name}调成绿色"
  "{name} blue": "{name}调成蓝色"
  "{name} purple": "{name}调成紫色"
  "{name} white": "{name}调成白色"
  "{name} colour": "{name}的自选颜色"
  Colour of {name}: "{name}的颜色"
  White of {name}: "{name}的白光"
  "{name} brightness": "{name}的亮度"
  "{name} speed": "{name}的风速"
  "{name} position": "{name}的开合度"
  "{name} volume": "{name}的音量"
  "{name} target humidity": "{name}的目标湿度"
  "{name} white temperature": "{name}的色温"
  "{name} effect": "{name}的灯效"
  "{name} text": "{name}的文字"
  "{name} mode": "{name}的模式"
  "{name} value": "{name}的数值"
  "{name} setpoint": "{name}的设定温度"
  "{name} low": "{name}下限"
  "{name} high": "{name}上限"
  "{degrees}° low": 下限 {degrees}°
  "{degrees}° high": 上限 {degrees}°
  Lower {name}: 调低{name}
  Raise {name}: 调高{name}
  Previous track on {name}: "{name}：上一首"
  Next track on {name}: "{name}：下一首"
  Play {name}: "{name}：播放"
  Pause {name}: "{name}：暂停"

  # States
  Open#a state: 开着
  Closed: 关着
  Smoke detected: 检测到烟雾
  Gas detected: 检测到燃气
  Carbon monoxide detected: 检测到一氧化碳
  Clear: 正常
  Too hot: 温度过高
  Normal: 正常
  Leak detected: 检测到漏水
  Dry: 干燥
  Unsafe: 不安全
  Safe: 安全
  Tampered with: 被拆动
  Unlocked: 未上锁
  Locked: 已上锁
  Motion: 有人移动
  Occupied: 有人
  Clear#of people: 无人
  Home#not away: 在家
  Away: 不在家
  Low: 电量低
  Fine: 正常
  Problem: 有故障
  Offline: 离线
  Unknown: 未知
  State unknown: 状态未知
  Not pressed yet: 还没按过
  "Stale: {span} ago": "{span}前的数据"
  Was {status}, {span} ago: "{span}前：{status}"
  now {reading}: 当前 {reading}

  # A device, and its plots
  No such device: 没有这个设备
  Back to Home: 返回首页
  Belongs with it: 相关设备
  Plans that use it: 用到它的计划
  No plan uses it.: 没有计划用到它。
  History: 历史
  Value to plot: 图表显示的数值
  Nothing was recorded in this time.: 这段时间没有记录。
  Changes: 变化记录
  Show older: 显示更早的
  First seen: 首次记录
  "{name} unknown": "{name}未知"
  Running: 运行中
  Not running: 未运行
  Time in the plot: 图表中的时间
  Touch the plot to read a value.: 点按图表可查看数值。
  Known since {time}.: 从 {time} 起有记录。
  Not known: 没有数据
  "{state} {percent}% of the time": "{percent}% 的时间处于“{state}”状态"
  Steady at {value}: 稳定在 {value}
  From {low} to {high}: 最低 {low}，最高 {high}
  "{low} to {high}": "{low} 至 {high}"
  "{low} to {high}, mean {mean}": "{low} 至 {high}，平均 {mean}"
  "{start} to {end}": "{start} 至 {end}"
  Since {time}: "{time} 起"
  24 h: 24 小时

  # Talk
  Conversation: 对话内容
  Say something: 说点什么
  Send: 发送
  Thinking…: 正在思考…
  I am in: 我在
  Push to talk: 按住说话
  Hold the microphone while you speak, or tap it before and after.:
    按住麦克风说话，或者说话前后各点一下。
  "To speak here, Hearth needs its speech model: run `hearth models pull`.":
    要在这里说话，Hearth 需要语音识别模型：请运行 `hearth models pull`。
  This browser cannot record sound.: 这个浏览器不能录音。
  Browsers allow the microphone only over HTTPS.: 浏览器只允许 HTTPS 页面使用麦克风。
  Open the secure page and sign in there.: 请打开加密页面并登录。
  "Set `http.tls: true` in Hearth's configuration to get it.":
    "在 Hearth 的配置文件中设置 `http.tls: true` 即可开启。"
  The browser was not allowed to use the microphone.: 浏览器没有使用麦克风的权限。
  This device has no microphone.: 这台设备没有麦克风。
  Nothing was recorded. Try again.: 没有录到声音，请再试一次。

  # Lists
  New list: 新建清单
  Make list: 创建
  There is no list yet.: 还没有清单。
  Nothing on it.: 清单是空的。
  Add an item: 添加一项
  New item for {list}: "{list}的新条目"
  Add to {list}: 添加到{list}
  Delete {list}: 删除{list}
  Tick off {item}: 勾掉{item}
  Remove {item}: 删除{item}
  Remove what is ticked off: 清除已勾掉的

  # Later
  New plan: 新建计划
  Plan something: 用一句话做计划
  Plan it: 添加计划
  Timers and schedules: 计时器和定时任务
  Routines: 口令场景
  Rules: 规则
  Lately: 最近执行
  None yet.: 还没有。
  Nothing has come due yet.: 还没有执行过计划。
  Times are the home's, in {zone}.: 时间以家里的时区（{zone}）为准。
  Hearth goes by the time that it was told.: Hearth 正在使用手动设定的时间。
  Hearth does not know the time of day, so whatever is set for one is held.:
    Hearth 不知道现在几点，所以定了钟点的计划都暂不执行。
  Use this device's time: 使用本机时间
  The editor could not be fetched. Load the page again.: 编辑器加载失败，请刷新页面。
  "{span} left": 还剩 {span}
  In {span}: 还有 {span}
  In {span} at the latest: 最多还有 {span}
  Held: 时间未知，暂不执行
  Paused: 已暂停
  Broken: 已失效
  Run: 执行
  Run once: 执行一次
  Runs: 执行记录
  "Runs: {title}": 执行记录：{title}
  It has not come due or fired lately.: 最近没有到点，也没有被触发。
  "Resume: {title}": 继续：{title}
  "Pause: {title}": 暂停：{title}
  "Add a minute: {title}": 加一分钟：{title}
  "Edit: {title}": 编辑：{title}
  "Cancel: {title}": 取消：{title}
  "Forget: {text}": 删除：{text}

  # The editor
  Kind of plan: 计划类型
  Fill the form from a sentence: 用一句话填写表单
  Fill it from a sentence: 用一句话填写
  Fill: 填入
  Filled in.: 已填好。
  That makes several plans. Give one at a time.: 这句话里有好几个计划，请一次说一个。
  Hearth is not sure of this reading. Check the form.: Hearth 不确定理解得对不对，请核对表单。
  That is another kind of plan than this one.: 这句话说的是另一类计划。
  Its room cannot be changed. Leave that out.: 房间不能更改，请去掉房间再试。
  It is not complete yet, so nothing was saved.: 还没填完，没有保存。
  “{label}” needs a value.: 请填写“{label}”。
  Edit the rule: 编辑规则
  Edit the schedule: 编辑定时任务
  Edit the routine: 编辑口令场景
  Edit the timer: 编辑计时器
  Edit the alarm: 编辑闹钟
  Edit the reminder: 编辑提醒
  The rule is saved.: 规则已保存。
  The schedule is saved.: 定时任务已保存。
  The routine is saved.: 口令场景已保存。
  The timer is saved.: 计时器已保存。
  The alarm is saved.: 闹钟已保存。
  The reminder is saved.: 提醒已保存。
  Replace the one that is there?: 要替换已有的计划吗？
  Replace: 替换
  Change its phrase?: 要更改口令吗？
  Change: 更改
  A plan that runs “{phrase}” will break.: 用到“{phrase}”的计划会失效。
  Name: 名称
  Name (optional): 名称（选填）
  Text: 内容
  Rings in: 响铃房间
  My room: 我所在的房间
  When you say: 当你说
  When any of these happens: 当以下任一情况发生
  Only if all of these hold: 且满足以下全部条件
  Do: 就执行
  Only the next time: 只执行一次
  This finishes something that is under way, so its steps stay as they are.:
    它是一项进行中的操作的收尾，步骤不能更改。
  More: 更多
  Choose…: 请选择…
  Or…: 或者…
  And…: 还有…
  Any: 不限
  Remove: 移除
  As usual: 默认
  days: 天
  hours: 小时
  minutes: 分钟
  seconds: 秒
  Unit of “{label}”: “{label}”的单位
  "{label}, as JSON": "{label}（JSON 格式）"
  This is not JSON.: 这不是有效的 JSON。
  Add a trigger: 添加触发条件
  Add a condition: 添加限制条件
  Add a step: 添加步骤
  Move up trigger {number}: 上移第 {number} 个触发条件
  Move down trigger {number}: 下移第 {number} 个触发条件
  Remove trigger {number}: 移除第 {number} 个触发条件
  Move up condition {number}: 上移第 {number} 个限制条件
  Move down condition {number}: 下移第 {number} 个限制条件
  Remove condition {number}: 移除第 {number} 个限制条件
  Move up step {number}: 上移第 {number} 步
  Move down step {number}: 下移第 {number} 步
  Remove step {number}: 移除第 {number} 步
  It needs a trigger.: 请添加一个触发条件。
  It needs a condition.: 请添加一个限制条件。
  It needs a step.: 请添加一个步骤。
  It needs a value.: 请选择一个状态。
  It needs hours or days.: 请选择时段或星期。
  It needs a device.: 请选择设备。
  It needs a kind of device.: 请选择设备种类。
  It needs a time or a trigger.: 请填写时长，或添加触发条件。
  It needs a room.: 请选择房间。
  It needs a step after the wait.: 请在等待之后添加一个步骤。
  It needs a day.: 请选择星期几。

  # The editor: devices
  Device: 设备
  Devices: 设备
  A device: 指定设备
  Devices of a kind: 某类设备
  Choose a device: 选择一个设备
  Choose devices: 选择设备
  Choose: 确定
  No device fits.: 没有合适的设备。
  "{id} (gone)": "{id}（已不存在）"
  A device is gone. Choose another.: 有设备已不存在，请另选一个。
  Kind: 设备种类
  Narrowed to: 其中只限
  Room: 房间
  Except: 排除

  # The editor: triggers and conditions
  Look at: 看哪一项
  Whether it: 条件
  Is: 是
  Is not: 不是
  Is above: 高于
  Is not above: 不高于
  Is below: 低于
  Is not below: 不低于
  Level: 数值
  Level, {unit}: 数值（{unit}）
  Value: 什么状态
  Gesture: 按法
  Button: 按键
  Fires again after going back by (optional): 数值退回多少才会再次触发（选填）
  Of several devices: 有多个设备时
  Each one: 每个单独触发
  Any one: 任意一个满足
  All of them: 全部都满足
  For at least (optional): 至少持续（选填）
  People: 家人
  Who: 谁
  Someone arrives: 有人到家
  The first person arrives: 第一个人到家
  Everyone has arrived: 所有人都到家
  Someone leaves: 有人离家
  The first person leaves: 第一个人离家
  Everyone has left: 所有人都离家
  Someone is home: 有人在家
  Everyone is home: 所有人都在家
  Someone is out: 有人不在家
  Nobody is home: 没人在家
  A mode: 家庭模式
  Mode: 模式
  Starts: 开始
  Ends: 结束
  Is on: 已开启
  Is off: 未开启
  A time: 指定时间
  Any time: 不限
  Hours and days: 时段和星期
  After: 从何时起
  After time: 开始时间
  Before: 到何时止
  Before time: 结束时间
  Only on: 仅限
  "The opposite: at all other times": 反过来：在这以外的时间
  Dark or light: 天黑或天亮
  Outside it is: 天色
  Dark: 天黑
  Light#outside: 天亮
  One of several: 多个条件之一
  One holds: 满足其中之一

  # The editor: steps
  Command: 操作
  All devices of a kind: 某类的所有设备
  Wait: 等待
  For a while: 维持一段时间
  Only if: 满足条件才执行
  Fade: 渐变
  Send a message: 发送消息
  Announce: 语音播报
  Set the mode: 切换模式
  Run a routine: 执行口令场景
  Publish over MQTT: 发布 MQTT 消息
  Add to a list: 添加到清单
  Take off a list: 从清单删除
  Tick off a list: 在清单上勾掉
  Put back on a list: 放回清单
  Empty a list: 清空清单
  At a later time: 稍后执行
  Cancel a plan: 取消计划
  Your own tools: 自定义工具
  Timers and plans: 计时器和计划
  Hearth itself: Hearth 本身
  Give way to people, as a motion light does: 有人手动操作时不再接管，像感应灯一样
  Start it. Unticked, it ends: 开启该模式；不勾选则结束
  Start at, %: 起始值（%）
  Plan: 计划
  Routine: 口令场景
  For at most: 最长持续
  Seconds to add: 增加的秒数
  Over: 渐变时长
  How long: 时长
  Transition: 过渡时间
  Brightness, %: 亮度（%）
  Open, %: 开合度（%）
  Speed, %: 风速（%）
  Volume, %: 音量（%）
  What fades, and to what: 渐变的设备和目标值
  At the end, in place of going back: 结束时不恢复原状，改为执行
  During that time: 这段时间里
  At that time: 到时候
  Then: 然后
  If: 如果
  Until any of these: 直到以下任一情况发生
  This step is kept as it is. It cannot be changed here.: 这一步会原样保留，不能在这里更改。

  # The editor: times
  Goes by: 定时方式
  The clock: 钟点
  A delay: 延时
  An interval: 固定间隔
  Time: 时间
  From now: 从现在起
  Every: 每隔
  Minutes after (− before): 推后几分钟（负数为提前）
  Repeats: 重复
  Never: 不重复
  Every day: 每天
  Weekdays: 工作日
  Weekends: 周末
  Chosen days of the week: 自选星期几
  Every few days: 每几天一次
  Every few weeks: 每几周一次
  Monthly, or every few months: 每月或每几个月
  Yearly, or every few years: 每年或每几年
  Every … days: 几天一次
  Every … weeks: 几周一次
  Every … months: 几个月一次
  Every … years: 几年一次
  On#which day: 哪一天
  A date: 指定日期
  The first…: 第一个…
  The second…: 第二个…
  The third…: 第三个…
  The fourth…: 第四个…
  The last…: 最后一个…
  Day of the month: 每月几号
  As the start: 同起始日期
  Counted from: 起始日期
  Until (optional): 截止日期（选填）
  Only on (optional): 指定日期（选填）
  Days: 星期

  # Activity, and corrections
  Nothing has been said lately.: 最近没有对话。
  Recognising: 识别
  Understanding: 理解
  Read by pattern: 按固定句式理解
  Read by the model: 由模型理解
  Answer to a question: 回答追问
  Direct command: 直接操作
  Raise the {setting}: 调高{setting}
  Lower the {setting}: 调低{setting}
  by {amount}: 幅度 {amount}
  from {amount}: 从 {amount} 开始
  Shorten timer: 缩短计时器
  End the mode: 退出模式
  Yes#a value: 是
  No#a value: 否
  Page or HTTP: 网页或 HTTP
  Words not kept: 未保留原话
  A control was used: 直接操作了设备或计划
  "{ms} ms": "{ms} 毫秒"
  Wrong?: 不对？
  "Wrong: {text}": 理解错了：{text}
  Corrected: 已纠正
  The model's output: 模型的输出（英文）
  Why: 理解过程（英文）
  Corrections: 纠正
  "Corrections: {waiting} to look at, {taught} taught":
    纠正：{waiting} 条待处理，{taught} 条已学会
  Declined, failed and undone sentences gather here. Say what one meant, and it works from then on.:
    没听懂、没办成和被撤销的话都在这里。告诉 Hearth 它的意思，以后就能照办。
  Taken to mean “{meant}”.: 理解为“{meant}”。
  Taken to mean nothing.: 理解为无需操作。
  Teach: 教它
  "Teach: {text}": 教它：{text}
  What was meant: 这句话的意思
  Leave it empty if the sentence should do nothing.: 如果这句话不该有任何操作，请留空。
  Have it do nothing?: 让这句话不起作用吗？
  Do nothing: 不起作用
  From now on, Hearth will ignore “{text}”.: 以后 Hearth 会忽略“{text}”。
  "Dismiss: {text}": 忽略：{text}
  “{text}” is dismissed.: 已忽略“{text}”。
  The correction of “{said}” is forgotten.: 已删除对“{said}”的纠正。

  # Set-up: rooms and the microphone
  Rooms and floors: 房间和楼层
  Name them as you would say them.: 平时怎么叫，就怎么起名。
  New room: 新房间
  Its floor: 所在楼层
  Kitchen: 厨房
  Downstairs: 一楼
  Add room: 添加房间
  Floor: 楼层
  Other names, with commas: 别名（用逗号或顿号分隔）
  Remove this room: 删除这个房间
  "{room} is removed.": 已删除{room}。
  This room is in the configuration file, so only there can it be renamed or removed.:
    这个房间写在配置文件里，只能在那里改名或删除。
  Merge {room} into {other}?: 要把{room}并入{other}吗？
  Merge: 合并
  There is a room called {other} already. It will get the devices, the plans and the names of {room}.:
    已经有一个叫{other}的房间。{room}的设备、计划和名称都会归到它名下。
  Its floor stays {floor}.: 楼层仍是{floor}。
  Microphone: 麦克风
  Where it stands decides what “the lights” and “in here” mean.:
    麦克风放在哪个房间，“灯”和“这里”就指哪个房间。
  The microphone is in: 麦克风所在房间
  No room: 未指定房间

  # Set-up: devices
  Tick several and move them together. Not sure which light it is? Its bulb button blinks it.:
    可以勾选多个设备一起移动。分不清是哪盏灯？点灯泡按钮，它会闪一下。
  Find: 查找
  Select all that match: 全选找到的设备
  Move to: 移到
  Choose a room: 选择房间
  Choose a room to move them to.: 请选择要移到哪个房间。
  Move: 移动
  Move {count} devices: 移动 {count} 个设备
  Blink {name}: 让{name}闪一下
  Edit {name}: 编辑{name}
  hidden: 已隐藏
  spared: 不算在“全部”里
  asks first: 需先确认
  way in: 出入口
  siren: 警报器
  "{reason} Is that right? Edit it to say.": "{reason}这样对吗？请点编辑来确认。"
  Treat it as: 当作
  A switch: 开关
  A light: 灯
  A fan: 风扇
  A garage door (on is open): 车库门（通电为开）
  Guard it as: 安全保护
  As Hearth proposes: 按 Hearth 的建议
  "A way in: ask before it opens": 出入口：打开前先确认
  "A siren: ask before it starts": 警报器：鸣响前先确认
  An ordinary device: 普通设备
  Hide it from the page and from speech: 在页面和语音中隐藏
  Keep it out of “everything”: 说“全部”时不包括它
  Ask before every command: 每次操作前都先确认
  Swap open and closed: 对调开和关
  Two devices with one name?: 两个设备要用同一个名字吗？
  Keep both: 都保留
  Another device in the same room is called {name}, so speech could not tell them apart.:
    同一个房间里已有设备叫{name}，用语音将无法区分。
  Only a sensor is called “{name}”, so its guard in the configuration file has no effect.:
    叫“{name}”的只有传感器，所以配置文件里给它设的保护不起作用。
  “{name}” in the configuration file matches no device, so it has no effect.:
    配置文件里的“{name}”没有对应的设备，所以不起作用。

  # Set-up: satellites
  Satellites: 语音分机
  Microphones in other rooms. Each serves Hearth or Home Assistant, not both.:
    放在其他房间的麦克风。每台只能连接 Hearth 或 Home Assistant 中的一个。
  Find satellites: 搜索分机
  Add by address: 按地址添加
  Searching…: 正在搜索…
  "New satellites found: {count}.": 找到 {count} 台新分机。
  "New satellites found: none.": 没有找到新分机。
  Only this machine was searched. Set http.host to 0.0.0.0 for the network.:
    只搜索了网关本机。要搜索局域网，请把 http.host 设为 0.0.0.0。
  Other ESPHome devices: 其他 ESPHome 设备
  Add: 添加
  Add a satellite: 添加语音分机
  Change {name}: 更改{name}
  Remove {name}?: 要移除{name}吗？
  Its key is forgotten.: 它的密钥也会被删除。
  That name is taken.: 这个名称已被使用。
  From the configuration file: 来自配置文件
  "Not working: {problem}. {advice}": 无法使用：{problem}。{advice}
  Connected. Say {words}.: 已连接，说{words}即可唤醒。
  Connected. Say its own wake word.: 已连接，请用它自带的唤醒词。
  Protocol: 协议
  Address: 地址
  Port, if not the usual one: 端口（默认端口可不填）
  Encryption key: 加密密钥
  Leave empty to keep the stored key: 留空则沿用已保存的密钥
  If it has one: 没有可不填
  Unlocking, opening and the like: 开锁、开门等操作
  As at other microphones: 与其他麦克风相同
  Ask for a yes: 先确认
  Refuse: 拒绝

  # Set-up: links
  Links: 登录链接
  A link signs a browser in. One for control only shows no set-up and no activity.:
    浏览器打开链接即可登录。“仅控制”的链接看不到设置和记录。
  Who it is for: 给谁用
  Hall tablet: 玄关的平板
  May do: 权限
  Control only: 仅控制
  Owner: 管理员
  Make link: 生成链接
  Scan or copy this link now; it is shown only once: 链接只显示这一次，请现在扫码或复制
  The link as a QR code: 链接的二维码
  Revoke: 停用
  Revoke {name}: 停用{name}
  Revoke {name}?: 要停用{name}吗？
  "This signs it out and ends its plans: timers, schedules, routines and rules. It has {count}.":
    它会退出登录，它创建的计时器、定时任务、口令场景和规则也会终止，目前共 {count} 个。
  "This signs it out and ends its plans: timers, schedules, routines and rules. It has none.":
    它会退出登录。它没有创建过计时器、定时任务、口令场景或规则。
  Only a re-lock or a shut-off that it has promised still runs.:
    只有已经安排好的重新上锁和到时关闭仍会执行。

  # Health
  All is well: 一切正常
  Every check has passed.: 各项检查都已通过。
  To mend: 需要处理
  Broker: MQTT 服务器
  Connection: 连接
  Connected: 已连接
  Not connected: 未连接
  Models: 模型
  Chat: 聊天
  Language: 语言理解
  Speech: 语音识别
  Voice: 语音合成
  Not installed: 未安装
  Ready, {size} MB: 就绪，{size} MB
  Memory in all: 内存总占用
  MCP servers: MCP 服务器
  Time to understand: 理解用时
  By pattern: 按句式
  By the model: 由模型
  Answers: 回答追问
  "{ms} ms ({count} turns)": "{ms} 毫秒（{count} 次）"
  Medians of the latest turns.: 最近几次对话的中位数。
  Nothing has been said yet.: 还没有对话。
  State: 状态
  Has no speech model: 缺少语音识别模型
  Gives no sound: 收不到声音
  Muted: 已关闭
  Waits for “{word}”: 等待唤醒词“{word}”
  Listening: 正在听
  Level#of sound: 音量
  Level of {name}: "{name}的音量"
  Last heard: 最近听到
  Nothing yet: 暂无
  Replies: 语音回复
  Cannot be played: 无法播放
  None is set up. `hearth mic` helps you choose one.:
    还没有设置。可以运行 `hearth mic` 来选择。
  Volume of Hearth's voice: Hearth 的说话音量

terms:
  state:
    "on": 开
    "off": 关
    open: 已打开
    opening: 正在打开
    closed: 已关闭
    closing: 正在关闭
    stopped: 已停止
    locked: 已上锁
    locking: 正在上锁
    unlocked: 未上锁
    unlocking: 正在开锁
    jammed: 卡住了
    cleaning: 清扫中
    mowing: 割草中
    docked: 已回充
    returning: 正在回充
    paused: 已暂停
    idle: 空闲
    standby: 待机
    error: 故障
    playing: 播放中
    resting: 闲置
    working: 工作
    armed: 已布防
    armed_away: 离家布防
    armed_home: 在家布防
    armed_night: 夜间布防
    armed_vacation: 度假布防
    armed_custom_bypass: 自定义布防
    disarmed: 已撤防
    arming: 正在布防
    disarming: 正在撤防
    pending: 即将报警
    triggered: 正在报警
    heat: 制热
    cool: 制冷
    heat_cool: 冷暖自动
    auto: 自动
    dry: 除湿
    fan_only: 送风
    eco: 节能
    electric: 电加热
    gas: 燃气
    heat_pump: 热泵
    high_demand: 大水量
    performance: 速热
    online: 在线
    offline: 离线
    unknown: 未知
  value:
    state: 状态
    value: 读数
    brightness: 亮度
    color: 颜色
    kelvin: 色温
    effect: 灯效
    speed: 风速
    position: 开合度
    volume: 音量
    muted: 静音
    title: 曲目
    current: 温度
    target: 设定温度
    target_low: 温度下限
    target_high: 温度上限
    humidity: 湿度
    target_humidity: 目标湿度
    running: 运行状态
    event: 按键事件
    text: 文字
    online: 连接
    available: 连接
    away: 离家
    home: 在家
    night: 夜间
    C: 摄氏度
    F: 华氏度
  setting:
    brightness: 亮度
    speed: 风速
    position: 开合度
    volume: 音量
    target: 设定温度
    kelvin: 色温
    value: 数值
    target_humidity: 目标湿度
  sort:
    light: 灯
    switch: 开关
    fan: 风扇
    cover: 窗帘或电动门
    valve: 阀门
    lock: 门锁
    climate: 空调或温控器
    vacuum: 扫地机
    media_player: 播放器
    alarm_control_panel: 安防主机
    scene: 设备场景
    button: 按钮
    sensor: 传感器
    binary_sensor: 状态传感器
    number: 数值
    select: 选项
    siren: 警报器
    humidifier: 加湿器
    dehumidifier: 除湿机
    event: 遥控器
    water_heater: 热水器
    lawn_mower: 割草机
    text: 文字
    tv: 电视
    speaker: 音箱
    receiver: 功放
    outlet: 插座
    plug: 插头
    curtain: 窗帘
    blind: 百叶帘
    shade: 卷帘
    shutter: 卷闸
    awning: 遮阳篷
    damper: 风阀
    garage: 车库门
    garage_door: 车库门
    gate: 院门
    door: 门
    doorbell: 门铃
    window: 窗户
    opening: 门窗
    motion: 人体移动
    occupancy: 人体存在
    presence: 是否在家
    moisture: 水浸
    smoke: 烟雾
    gas: 燃气
    carbon_monoxide: 一氧化碳
    carbon_dioxide: 二氧化碳
    heat: 高温
    cold: 低温
    safety: 安全
    tamper: 防拆
    problem: 故障
    vibration: 震动
    sound: 声音
    connectivity: 连接
    running: 运行
    battery: 电量
    battery_charging: 充电
    temperature: 温度
    humidity: 湿度
    illuminance: 光照
    pressure: 气压
    atmospheric_pressure: 大气压
    aqi: 空气质量
    pm25: PM2.5
    pm10: PM10
    volatile_organic_compounds: 挥发性有机物
    power: 功率
    energy: 用电量
    voltage: 电压
    current: 电流
    frequency: 频率
    signal_strength: 信号强度
    water: 水
    duration: 时长
    timestamp: 时间
    restart: 重启
    update: 更新
    identify: 识别
    moving: 移动
    absolute_humidity: 绝对湿度
    apparent_power: 视在功率
    area: 面积
    blood_glucose_concentration: 血糖
    conductivity: 电导率
    data_rate: 网速
    data_size: 数据量
    date: 日期
    distance: 距离
    energy_distance: 单位里程能耗
    energy_storage: 储存电量
    enum: 状态
    irradiance: 辐照度
    monetary: 金额
    nitrogen_dioxide: 二氧化氮
    nitrogen_monoxide: 一氧化氮
    nitrous_oxide: 一氧化二氮
    ozone: 臭氧
    ph: 酸碱度
    pm1: PM1
    pm4: PM4
    power_factor: 功率因数
    precipitation: 降水量
    precipitation_intensity: 降水强度
    reactive_energy: 无功电量
    reactive_power: 无功功率
    sound_pressure: 噪声
    speed: 速度
    sulphur_dioxide: 二氧化硫
    temperature_delta: 温差
    volatile_organic_compounds_parts: 挥发性有机物比例
    volume: 体积
    volume_flow_rate: 流量
    volume_storage: 储量
    weight: 重量
    wind_direction: 风向
    wind_speed: 风速
  gesture:
    single: 单击
    double: 双击
    triple: 三击
    hold: 长按
    release: 松开
    press: 按下
  button:
    "on": 开
    "off": 关
    up: 上
    down: 下
    left: 左
    right: 右
  mode:
    home: 在家
    away: 离家
    night: 夜间
    holiday: 度假
  plan:
    rule: 规则
    schedule: 定时任务
    routine: 口令场景
    timer: 计时器
    alarm: 闹钟
    reminder: 提醒
  period:
    day: 日
    week: 周
    month: 月
  day:
    mon: 周一
    tue: 周二
    wed: 周三
    thu: 周四
    fri: 周五
    sat: 周六
    sun: 周日
  sun:
    dawn: 黎明
    sunrise: 日出
    sunset: 日落
    dusk: 黄昏
  result:
    done: 已完成
    answered: 已回答
    needs_confirmation: 待确认
    needs_clarification: 待补充
    unsupported: 无法处理
    failed: 失败
    confirmed: 已生效
    already: 本来就是
    sent: 已发送
    duplicate: 重复指令
    scheduled: 已安排
    timeout: 超时
    unavailable: 无法连接
    rejected: 被拒绝
    started: 已开始
    missed: 已错过
    interrupted: 被中断
    stopped: 已停止
    skipped: 已跳过
    declined: 未处理
    undone: 已撤销
    wrong: 理解有误
  entrance:
    microphone: 麦克风
    keyboard: 键盘
  subject:
    broker: MQTT 服务器
    data: 数据
    devices: 设备
    offline: 离线
    microphone: 麦克风
    speaker: 扬声器
    config: 配置
    guard: 安全保护
    plans: 计划
    models: 模型
    satellite: 语音分机
    clock: 时钟
    disk: 存储
    memory: 内存
    throttling: 降频
  tool:
    turn_on: 打开
    turn_off: 关闭
    toggle: 切换开关
    open: 打开
    close: 关闭
    stop: 停止
    lock: 上锁
    unlock: 开锁
    arm: 布防
    disarm: 撤防
    set_mode: 设置模式
    select_option: 选择选项
    play: 播放
    pause: 暂停
    dock: 回充
    clean_rooms: 清扫房间
    activate: 触发
    next_track: 下一首
    previous_track: 上一首
    set_temperature_range: 设置温度范围
    set_effect: 设置灯效
    set_text: 设置文字
    set_brightness: 设置亮度
    set_speed: 设置风速
    set_position: 设置开合度
    set_volume: 设置音量
    set_temperature: 设置温度
    set_white: 设置色温
    set_color: 设置颜色
    set_value: 设置数值
    set_humidity: 设置湿度
    adjust: 调高或调低
    mute: 静音
    unmute: 取消静音
    list_add: 添加到清单
    list_remove: 从清单删除
    list_clear: 清空清单
    list_tick: 在清单上勾掉
    list_untick: 放回清单
    list_create: 新建清单
    list_rename: 清单改名
    list_delete: 删除清单
    list_restore: 恢复清单
    list_read: 查看清单
    mute_microphones: 关闭麦克风
    set_voice_volume: 设置说话音量
    say: 语音播报
    announce: 广播
    set_timer: 设置计时器
    set_alarm: 设置闹钟
    remind: 设置提醒
    extend_timer: 延长计时器
    pause_timer: 暂停计时器
    resume_timer: 继续计时
    restart_timer: 重新计时
    stop_ringing: 停止响铃
    snooze: 稍后再响
    schedule: 定时执行
    reschedule: 更改时间
    run_plan: 执行计划
    cancel: 取消计划
    skip: 跳过
    pause_plan: 暂停计划
    resume_plan: 继续计划
    rename_plan: 计划改名
    restore: 恢复计划
    temporarily: 维持一段时间
    teach_routine: 保存口令场景
    save_room: 保存房间状态
    run_routine: 执行口令场景
    forget_routine: 删除口令场景
    add_rule: 保存规则
    undo: 撤销
    read_state: 查询状态
    calculate: 计算
    days_until: 计算天数
    time_in: 查询时间
    sun_time: 查询日出日落
    flip_coin: 抛硬币
    roll_dice: 掷骰子
    pick_number: 随机选数
    notify: 发送消息
    acknowledge: 确认警报
    for_all: 某类的所有设备
    wait: 等待
    only_if: 满足条件才执行
    fade: 渐变
    set_house_mode: 切换模式
    add_mode: 添加模式
    forget_mode: 删除模式
    publish: 发布消息
  argument:
    mode: 模式
    option: 选项
    rooms: 房间
    room: 房间
    low: 下限
    high: 上限
    unit: 单位
    effect: 灯效
    text: 内容
    percent: 百分比
    degrees: 温度
    kelvin: 色温
    value: 数值
    setting: 调节项
    by: 调节量
    list: 清单
    item: 条目
    only_ticked: 只清除已勾掉的
    muted: 关闭麦克风
    name: 名称
    topic: 主题
    payload: 消息内容
    retain: 保留消息
    until: 直到
    day: 日期
    place: 地点
    count: 个数
    sides: 面数
    lowest: 最小
    highest: 最大

server:
  This page needs JavaScript.: 这个页面需要启用 JavaScript。

  # Why a device is guarded
  a way in: 出入口
  a siren: 警报器
  an ordinary device: 普通设备
  You have set it up as {what}.: 你已把它设为{what}。
  Guarded as {what}, since {why}.: 因为{why}，所以算作{what}。
  Not guarded, but it may be {what}, since {why}.: 没有设保护，但{why}，有可能是{what}。
  Hearth does not unlock it without a confirmation. Locking needs none.:
    未经确认，Hearth 不会开锁；上锁不用确认。
  Hearth does not disarm it without a confirmation. Arming needs none.:
    未经确认，Hearth 不会撤防；布防不用确认。
  Hearth does not open it without a confirmation. Closing needs none.:
    未经确认，Hearth 不会打开它；关闭不用确认。
  Hearth does not sound it without a confirmation. Stopping needs none.:
    未经确认，Hearth 不会让它鸣响；停止不用确认。
  Hearth sends it no command without a confirmation.: 未经确认，Hearth 不会对它做任何操作。
  Hearth commands it without asking.: Hearth 会直接操作它，不会先问你。
  it is of the kind “{text}”: 它的种类是“{text}”
  it was announced with the class “{text}”: 它上报的类型是“{text}”
  it was set up as a garage door: 它被设成了车库门
  it was announced as “{text}”: 它上报的名称是“{text}”
  it was given the name “{text}”: 它被命名为“{text}”
  it was given the other name “{text}”: 它有别名“{text}”
  it has the option “{text}”: 它有“{text}”这个选项
  it is in the group “{text}”: 它属于“{text}”分组

  # Kinds and classes in those reasons
  lock: 门锁
  alarm_control_panel: 安防主机
  siren: 警报器
  garage: 车库门
  gate: 院门
  door: 门
  window: 窗户

  # Findings
  "{name}: {problem}": "{name}：{problem}"
  Start the broker, or correct mqtt.host, mqtt.port and the login.:
    请启动 MQTT 服务器，或检查 mqtt.host、mqtt.port 和账号密码。
  no broker listens there: 这个地址上没有 MQTT 服务器
  "all; the gateway has no broker: {problem}":
    全部离线，网关没有连上 MQTT 服务器：{problem}
  Check the broker.: 请检查 MQTT 服务器。
  Check the card too.: 也请检查存储卡。
  docs/devices/ says how to connect them.: 接入设备的方法见 docs/devices/。
  "{what} ({count}): {names}": "{what}（{count} 个）：{names}"
  offline: 离线
  low battery: 电量低
  names that cannot be heard: 名称无法用语音识别
  Check their power; `hearth devices --explain NAME` shows more.:
    请检查电源；运行 `hearth devices --explain 名称` 可查看详情。
  Change the battery.: 请更换电池。
  Give each an alias, under Set-up.: 请在“设置”里给它们起别名。
  microphone: 麦克风
  Plug it in or switch it on; `hearth mic` lists the names.:
    请插好或打开它；`hearth mic` 会列出可用的名称。
  "`hearth speaker` lists the names for voice.speaker, and tests one.":
    "`hearth speaker` 会列出 voice.speaker 可用的名称，也能试听。"
  "devices.{name}: only a sensor has this name": devices.{name}：叫这个名字的只有传感器
  A sensor takes no command, so the guard has no effect. Name what is switched.:
    传感器不接受指令，保护对它不起作用。请改填被控制的设备。
  devices.{name} matches no device: devices.{name} 没有对应的设备
  Its settings have no effect. Use a name or an id from `hearth devices`.:
    它的设置不起作用。请使用 `hearth devices` 列出的名称或 ID。
  "Is it one? Say so under Set-up, or indented under `devices:` in the file: `{guarded}`, or else `{ordinary}`.":
    是这样吗？请在“设置”里确认，或在配置文件的 `devices:` 下缩进写上 `{guarded}`；不是的话写 `{ordinary}`。
  "broken: {title}. {reason}": 已失效：{title}。{reason}
  Mend the cause, or edit or cancel it on the page, under Later.:
    请排除原因，或在“计划”里编辑或取消它。
  "{count} more are broken": 另有 {count} 个已失效
  The page lists them first.: 它们排在“计划”的最前面。
  Check mcp.servers.{name}; run its command by hand.:
    请检查 mcp.servers.{name}，并手动运行它的命令试试。
  language: 语言理解
  encoder: 语言理解
  speech: 语音识别
  speech_zh: 中文语音识别
  voice: 语音合成
  chat: 聊天
  "{file} is damaged": "{file} 已损坏"
  the {name} model is missing: 缺少{name}模型
  "the {name} model is not running: {why}": "{name}模型没有运行：{why}"
  Run `hearth models pull`, with sudo for the service.:
    请运行 `hearth models pull`；作为系统服务安装的要加 `sudo`。
  Reload Hearth; `journalctl -u hearth` says more.:
    请重新加载 Hearth；详情见 `journalctl -u hearth`。
  "{time}, not trusted": "{time}，可能不准"
  Set the time on the page, under Later. A Pi 5 keeps it with a clock battery.:
    请在“计划”里设定时间。树莓派 5 装上时钟电池后，断电也能走时。
  "{size} MB free": 剩余 {size} MB
  Delete files, or take a larger card.: 请删除一些文件，或换一张更大的存储卡。
  Stop other programs, or use a smaller model.: 请关闭其他程序，或换用更小的模型。
  the voltage has been too low: 电压曾经过低
  Use the official power supply.: 请使用官方电源。
  the processor has been too hot: 处理器曾经过热
  Add a heat sink or a fan.: 请加装散热片或风扇。

  # What other parts say is wrong with them
  not connected yet: 还没有连上
  the connection was closed: 连接被关闭
  it was lost: 连接已断开
  not started yet: 还没有启动
  it is starting: 正在启动
  it is not installed: 没有安装
  it crashed: 它崩溃了
  it crashes at every start, so it is left out until a reload: 每次启动都崩溃，重新加载之前不再启用
  it did not start; `hearth models pull` checks and mends its files:
    没能启动；`hearth models pull` 可以检查并修复它的文件
  it does not answer: 它没有响应
  Switch it on, and check its address and port.: 请打开它，并检查地址和端口。
  another program, such as Home Assistant, holds it: 它被 Home Assistant 等其他程序占用
  It serves one program. Disable or delete it in Home Assistant.:
    它只能连接一个程序。请在 Home Assistant 里禁用或删除它。
  another program, such as Home Assistant, has connected and taken it over:
    Home Assistant 等其他程序连上并接管了它
  It serves one program. Disable or delete it in Home Assistant. Hearth takes it back until that connects again.:
    它只能连接一个程序。请在 Home Assistant 里禁用或删除它。在对方再次连上之前，Hearth 会先接管回来。
  it lists no wake word and has sent no sound, as when another program holds it:
    它没有列出唤醒词，也没有传来声音，可能被其他程序占用
  Speak to it once. If nothing happens, disable or delete it in Home Assistant.:
    请对它说句话。如果没有反应，请在 Home Assistant 里禁用或删除它。
  it wants its key: 它需要密钥
  its key is wrong: 密钥不对
  "Give it the `api: encryption: key` of its ESPHome configuration.":
    "请填入它的 ESPHome 配置中的 `api: encryption: key`。"
  it has no voice assistant, or firmware older than 2024.4:
    它没有语音助手功能，或固件早于 2024.4
  Update it, or remove it here.: 请升级固件，或在这里移除它。
  it is a Wyoming service, but no satellite: 它是 Wyoming 服务，但不是语音分机
  Check its port.: 请检查端口。
  it cannot fetch its replies, since http.host is this machine's loopback address:
    http.host 是本机回环地址，它取不到语音回复
  Set http.host to 0.0.0.0, or to this machine's address on the home's network.:
    请把 http.host 设为 0.0.0.0，或网关在局域网中的地址。
  its media player lists no format that Hearth can make:
    它的播放器不支持 Hearth 能生成的任何格式
  Set its announcement pipeline to FLAC, WAV or MP3.:
    请把它的播报管线设为 FLAC、WAV 或 MP3。
  "Let it reach that address: check http.host, the firewall and any VLAN.":
    请让它能访问这个地址：检查 http.host、防火墙和 VLAN。

  # Refusals
  A name: 名称
  That time: 时间
  A sentence: 句子
  The list of other names: 别名
  That date: 日期
  The address: 地址
  An item: 条目
  The key: 密钥
  An entry: 填写的内容
  "{what} cannot be blank.": "{what}不能为空。"
  "{what} cannot be empty.": "{what}不能为空。"
  "{what} can have at most {max_length} characters.":
    "{what}最多 {max_length} 个字。"
  "{what} can have at most {max_length} entries.": "{what}最多 {max_length} 项。"
  "{what} is out of range.": "{what}超出了范围。"
  "{what} is not valid.": "{what}无效。"
  "{what} {reason}.": "{what}有误：{reason}。"
  should hold no control characters: 不能含有控制字符
  should be an address or a host's name: 应为 IP 地址或主机名
  something went wrong; the log has more: 出错了，详情见日志。
  "{name} is in the configuration file; change it there":
    "{name}写在配置文件里，请在那里更改。"
  over the limit of {most} rooms: 房间最多 {most} 个。
  over the limit of {most} satellites: 语音分机最多 {most} 台。
  there is no link with that id: 没有这个链接。
  "acts_as: only a switch or a plug can stand in for something": 只有开关或插座才能当作别的设备。
  There is no such light.: 没有这盏灯。
  "{name} cannot blink just now.": "{name}现在不能闪烁。"
  "{name} wants a yes, so it does not blink.": "{name}的操作需要确认，所以不会闪烁。"
  no turn of that number has its words kept: 这条记录没有保留原话。
  there is no correction for that sentence: 这句话没有纠正记录。
  a control link sees the runs of its own plans only: “仅控制”的链接只能查看自己计划的执行记录。
  Hearth goes by the machine's clock; set that instead:
    Hearth 使用系统时钟，请直接设置系统时间。
  there is no satellite with that name: 没有叫这个名字的语音分机。
  "key: a Wyoming satellite has none": Wyoming 分机不需要密钥。
  "key: should be the 44 characters of the satellite's `api: encryption: key`":
    "密钥应为分机配置中 `api: encryption: key` 的 44 个字符。"
  "area: there is no such room; add it first": 没有这个房间，请先添加。
  "name: it is taken; choose another": 这个名称已被使用，请换一个。
  "host: that satellite is there already, as {name}": 这台分机已经添加过了，名称是{name}。
