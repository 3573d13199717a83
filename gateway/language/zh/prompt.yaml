# A chat model is told the English rules. These characters, anywhere in a sentence, offer it a tool.
more_cues:
  turn_on: 开 启 亮
  turn_off: 关 熄 灭
  set: 调 设 成 色 度
  increase: 高 大 亮 暗 冷 暖 快
  decrease: 低 小 暗 热 吵 凉 慢
  open: 开 升
  close: 关 拉 合
  lock: 锁
  unlock: 解
  play: 继 播
  pause: 暂
  stop: 停
  next: 首 曲
  previous: 首 曲
  mute: 静
  unmute: 静
  vacuum: 扫 拖
  make_coffee: 咖
  get_state: 吗 几 少 查 哪
  look_up: 如 若
  tell_time: 几
  list_add: 加 添 单
  list_remove: 删 除
  list_read: 单
  set_timer: 计
  set_alarm: 闹 叫
  remind: 醒
