# What the judge needs to know of Chinese words. en/cues.yaml explains each table.
directions:
  increase: >-
    (?<![不没])(?:太|有点儿?|有些|偏|过于|这么|那么)(?:小|低|暗|轻|慢|弱|黑) | 不够(?:大|高|亮|响|快|强)
    | (?<![点些太偏么])(?:大声?|高|亮|响|(?<![凉赶])快|强)(?:那么|上)?(?:一?点|一?些|一?丢)(?!儿?[开关调把给])
  decrease: >-
    (?<![不没])(?:太|有点儿?|有些|偏|过于|这么|那么)(?:大|高|亮|响|吵|快|强|猛|刺眼) | 不够(?:小|低|暗|慢)
    | (?<![点些太偏么])(?:小声?|低|暗|轻|慢|弱)(?:那么|上)?(?:一?点|一?些|一?丢)
  increase temperature: (?<![不没])(?:太|有点儿?|有些|好|这么|那么)(?:冷|凉(?!快)) | 不够(?:热|暖) | (?<![点些太么])(?:热|暖和?)(?:一?点|一?些)
  decrease temperature: (?<![不没])(?:太|有点儿?|有些|好|这么|那么)热 | 不够(?:冷|凉) | (?<![点些太么])(?:冷|凉快?)(?:一?点|一?些)
  # The brackets keep the splitter from learning a longer word.
  open: ^(?=.*拉(?:起来)).*(?:卷帘|百(?:叶)|遮阳帘)
  close: ^(?=.*拉(?:起来)).*(?:窗帘|(?:纱|光)帘)

more:
  verbs:
    turn_on: >-
      开 打开 开启 开开 开上 启动 启用 激活 运行 执行 开始 点 亮 通 通电 接通 来 用 要 切 切换 换 进入 按 触发 应用 转 吹 放 上电 唤醒 工作 干活 模式 场景 预热 加热 烧 打 全开 跑 供电 单击 留 照 走
    turn_on light: 黑 暗 看 光 照
    turn_on coffee: 咖啡 煮 冲
    turn_on kettle: 烧 开水 茶
    turn_on vacuum: 扫 扫地 打扫 清扫 清洁 清理 拖 吸 脏 灰 毛 渣 地 地板 地上 头发 收拾 擦 干净
    turn_on water: 浇 洒 干 灌溉 喷
    turn_on mow: 割 剪 修
    turn_on charge: 充 充电
    turn_on speed: 闷 透气 通风 风 换气 憋
    turn_off: 关 关闭 关掉 关上 关机 停 停掉 停止 停下 停用 熄 灭 熄灭 断 断电 断开 切断 掐 别 不用 不要 歇 禁用 退出 结束 拔 闭 取消 解除 甭 黑
    open: 开 打开 开启 开开 拉开 敞开 敞 升 升起 收 卷 掀 展开 撑 拉 全开
    open position: 阳光 太阳 光 晒 看 自然光 日光 透
    close: 关 关闭 关掉 关上 关严 拉上 合上 合 拉 放 降 降下 闭 闭合 收 落 遮 断 切断 带 拧 别 不用
    close position: 阳光 太阳 晒 刺眼 看 挡 照 光
    stop: 停 停掉 停止 停下 别 不用 不要 够 结束 中止 关 歇 暂停 终止 住
    lock: 锁 锁上 上锁 锁定 反锁 关 关上 关闭 插
    unlock: 解锁 开锁 开 打开 开启 解 解除 开开
    arm: 布防 设防 警戒 开 打开 开启 启动 启用 设 布 防 开上
    disarm: 撤防 撤 解除 关 关闭 关掉 取消
    toggle: 切换 切 换 反 翻转 开关 开 关 灭 对调
    increase: 高 大 加 增 升 提 上 亮 强 快 多 调高 调大 调亮 提高 增加 增大 升高 加大 开 拉开 小 低 弱 不够 涨
    increase brightness: 暗 黑 昏 看 光线 明亮 够
    increase temperature: 冷 冻 凉 暖 暖和 热 哆嗦 冰 升温 烫
    increase humidity: 干 湿 润 加湿
    increase white: 暖 黄 调低 降低 暖光 冷 降
    increase volume: 听 响 大声 轻
    increase voice: 听 响 大声 轻
    increase speed: 慢 猛 风
    decrease: 低 小 减 降 下 暗 弱 慢 少 调低 调小 调暗 降低 减少 减小 关 收 压 大 高 太 拉 合上 关上 拉上 下来
    decrease brightness: 亮 刺眼 晃 眼 柔 柔和 刺
    decrease temperature: 热 凉 凉快 冷 汗 闷 烤 蒸 降温 烫
    decrease humidity: 潮 湿 干 黏 除湿 抽湿 水汽
    decrease white: 冷 白 调高 提高 冷光 暖 加
    decrease volume: 吵 响 轻 小声 闹 震 安静 大声 耳朵 震
    decrease voice: 吵 响 轻 小声 安静 嚷 喊 嗓门 悄悄 大声
    decrease speed: 快 猛 吹 大风
    mute: 静音 静 声 声音 消音 闭嘴 安静
    unmute: 静音 声 声音 恢复
    dock: 回 回去 回来 回家 回充 返回 充电 召回 基站 归位 返航
    list_add: 新增 增 增加 排 来 加 添加 加上 加入 记 写 放 买 列 补 添 要 带 清单 单
    restart: 重启 重新 再 复位 重
  opposites:
    turn_on: 关 关闭 关掉 关上
    turn_off: 打开 开启
    open: 关 关闭 关掉 关上 拉上
    close: 打开 开启 拉开
    lock: 解锁 开锁
    unlock: 锁上 上锁
    increase: 调低 调小 调暗 降低 减少 减小
    decrease: 调高 调大 调亮 提高 增加 增大 升高 加大
  weighty:
    negation: [别, 不要, 不用, 不许, 不准, 不必, 没, 没有, 不想, 甭, 勿]
    exception: [除了, 除外, 以外, 之外]
    condition: [如果, 要是, 假如, 万 一, 一旦, 每当, 只要, 的时候, 以后, 之后, 之前, 以前, 的话]
    addressee: [妈, 妈妈, 爸, 爸爸, 你们, 宝贝, 儿子, 老公, 老婆]
    the_others: [其他, 其它, 其余, 别的, 剩下]
    report: [他, 她, 他们, 为什么, 谁, 昨天, 昨晚, 已经, 刚刚, 是不是, 有没有, 是否, 怎么]
    in_an_aside_too: [除非, 直到, 除了, 如果, 一旦]
  harmless: [别 忘, 不要 忘, 可以 的话, 方便 的话, 如果 可以, 别 太, 不要 太, 不用 太, 别 那么, 不要 那么, 不用 那么, 别 这么, 不要 这么, 别 吹 了, 别 扫 了, 别 放 了, 别 转 了, 别 唱 了, 不用 了, 不要 了, 不用 开 了, 不用 开 着, 别 开 着, 怎么 这么, 怎么 那么, 给 他, 给 她, 给 他们, 怎么 还, 没 反应, 没 关, 没 开, 不用 亮 着, 不用 照明]
  explained_by:
    exception: 除了 除外 以外 之外 别 不要 不用 其他 其它 其余 别的 剩下
    only: 其他 其它 其余 别的 剩下 不要 不用 别
    keep: 别 不要 不用
    stop: 别 不要 不用
    pause: 别
    play: 别
    dock: 别 不用
    mute: 别 不要
    unmute: 别 不要 不用
    next: 不要 不想
    less: 别 不要 不用
    white: 白 黄
  grammar_words: 来 去 给 让 帮 能 会 想 得 地 着 了 过 是 就 也 再 又 还 太 很 好 不 吧 啊 呀 呢 吗 嘛 啦 哦 调 设 弄 变 成 到 为 下 点 子 儿 人 有 说 对 先 前 后 这么 那么
  common: 一 声音 音量 亮度 温度 颜色 色温 速度 风速 模式 风 光 水 电 空气 房间 屋 家 家里 首 歌 音乐 地上 个 两 外面 外头 花 影 白
