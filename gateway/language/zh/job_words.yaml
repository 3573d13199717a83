# The Chinese words for timers, alarms, reminders, schedules and rules. en/job_words.yaml explains
# most groups. job_patterns.yaml first rewrites a description's small words into English ones.
more:
  timer: 计时器 定时器 倒计时 计时 番茄钟
  alarm: 闹钟 闹铃
  reminder: 提醒
  rule: 规则 自动化 联动
  anything: 定时 任务 计划 日程 安排 预约
  # Of those, the nouns for timers and put-off commands only
  timed: 定时
  # No word for a burglar alarm
  only_wakes: 闹钟 闹铃
  after_one: 计时器 定时器 倒计时 计时 番茄钟 闹钟 闹铃 提醒 规则 自动化 联动 定时 任务 计划 日程
  counts_anywhere: 所有 全部 全都 统统 通通
  # The kinds of which "all" are deleted only after a yes, and are offered from another room too
  all_with_a_yes: alarm reminder
  place_lead: 在
  switching_off: 关 关闭 关掉 关上 停 停止 停掉
  # A description ends in its noun and these, unless it starts with one that is a verb too: 定时关灯.
  after_a_noun: 都 全 全部 全都 统统 通通 任务 计划 提醒 事 项 关机 开机
  noun_or_verb: 提醒 定时
  in_no_description: 别 不 不要 不用 不是 没 没有 甭 把 将 吗 如果 要是 除了 怎么 为什么 已经 谁 你 他 她

  shorter: 减 减少 缩短 缩减 缩 少 扣 砍 刨 去掉 短 提前
  longer: 加 增加 添加 加上 延长 延 续 添 补 多 宽限 推迟 延后 延迟 往后
  earlier: 提前 提早 早 往前 向前
  later: 推迟 延迟 延后 推后 顺延 晚 往后 向后
  shifting: 提前 提早 早 推迟 延迟 延后 推后 晚
  # With one of these, a length is counted from now and shifts nothing.
  from_now: 后 以后 之后
  # The description comes before such a verb, and the amount after it.
  amount_lead: 加 增加 添加 加上 延长 延 续 添 补 减 减少 缩短 缩减 扣
  goal: 到 至 成 为
  setting: 定 设 设置 设定
  correcting: 不对 不是 错 应该
  replacing: 改 换
  deleting: 删 删除 移除 清除
  for_good: 永久 永远 彻底 再也 以后
  pausing: 暂停 停 停止 停掉 停用 禁用 暂时 关 关闭 关掉
  # A pause for 一次 is a skip.
  once: 次 回
  restoring: 恢复 找 还原 回来 还是 要 需要
  until: 直到
  lasting: 持续
  skipping: 跳过 略过
  keeping: 留 保留 留下
  adding: 也 加上
  adding_for_good: 加 加上 添加
  wanting: 要 需要 响 叫 叫醒 喊 加上 执行
  refusing: 不 别 不用 不要 甭 跳过 取消 暂停 删 删除

  whether: 吗 没 没有 是否 是不是 有没有 不
  what: 什么 哪些 哪个 哪 几 啥
  the_time: 点 时候 时间
  first: 先
  latest: 最久

  waking: 叫 叫醒 唤醒 喊
  addressing: 叫 叫醒 唤醒 喊 提醒
  before_a_person: 叫 叫醒 唤醒 喊 提醒 给 帮 为 把 在
  beside_a_person: 一下 们
  speaker: 我 我们 咱 咱们 你
  # These are people even where no label says so.
  person: 爸 妈 爸爸 妈妈 爷爷 奶奶 外公 外婆 姥姥 姥爷 老公 老婆 儿子 女儿 孩子 孩子们 宝宝 哥哥 姐姐 弟弟 妹妹 老妈 老爸 媳妇 闺女 宝贝 叔叔 阿姨

  no_name: >-
    的 了 吗 呢 吧 啊 个 我 你 它 这 那 这个 那个 把 将 给 帮 别 不 不要 不用 没 没有 和 再 也 都 还 有 是 在 到 成 为 什么 多少 几 哪 哪些
    定 设 设置 设定 开 关 关闭 关掉 打开 取消 删 删除 暂停 停 停止 继续 恢复 加 减 延长 缩短 改 重新 剩 新 所有 全部 一下 另 第 如果
    计时器 定时器 倒计时 计时 定时 闹钟 闹铃 提醒 分钟 小时 秒 点 后 前 以后 之后 每天 明天 今天 早上 晚上 下午 上午 重复 多 左右 响
  tells_no_job: 好 完 熟 已经 出 要 去 子

  # Beside a time. It never starts with the first of these groups, and never ends with the second.
  opens_no_time: 的 和 跟 还有 与 及 以及 就 只 成 为
  ends_no_time: 现在 马上 立刻 立即 的 和 跟 还有 与 及 以及
  # One of these is part of the time next to it, even if that is then not understood.
  leads_a_time: 差 每 几 农历 阴历 昨天 前天 去年
  ends_a_time: 前 以前 之前 内 之内 以内 多 几 半 刻 刻钟 分 分钟 秒 秒钟 小时 钟头 点钟 儿 以后 之后 后
  counted: 个 次 遍 号 楼 盏
  only_ends_a_time: 刻钟 分钟 秒钟 小时 钟头 点钟 以后 之后

  # What tells whether a command's length is how long or when
  doing: 调 设 设置 调节 调整 放 播放 暂停 吹 照 跑
  weak_verb: 要 来 用 点 上 下 地 太 看 别 不用 不要 再 回 大 小 多 少 光 风 干 带 模式
  running: 开 吹 转 烧 亮 照 跑 运行 工作 加热 抽 煮 热
  some_more: 再 还 多 继续 接着
  playing: 播放 放 播 唱 歌 音乐 视频
  putting_off: 定时 延迟 延时 推迟 倒计时 预约 到时候
  thereupon: 再 就 才
  spending: 用 花
  at_once: 现在 马上 立刻 立即
  only_then: 才
  ahead_of: 提前 提早
  listing: 一 个 再 来

  # How a schedule is called after its step: 关电视的定时
  step turn_on: 开 打开 开启 开机 启动
  step turn_off: 关 关闭 关掉 关上 关机
  step open: 开 打开 拉开 开启
  step close: 关 关闭 关上 拉上
  step lock: 锁 锁上 上锁

  # Words that would else lend a character to a time or a verb
  whole_words: 整理 整点 起床 起来 结束 剩余 名字 命名 重置 重启 查看 查询 列出 创建 新建 贪睡 稍后 待会 等会 清空 时长 知道 迟到
