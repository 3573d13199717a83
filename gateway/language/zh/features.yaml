# Exact Chinese sentences for what only some devices have, as in en/features.yaml. They are matched by characters.

rules:
  take: "[把|将|给]"
  of: "<take> {target} [的]"
  choose: (设置|设定|切换|调整|调节|设|调|改|换|切|变|开) (到|成|为|至)|选择|选|用
  effect: 灯光效果|灯效|效果|特效|动画
  unit: "[摄氏度|华氏度|度]"
  range: "{value} <unit> (到|至|和) {value} <unit> [之间]"
  within: (设置|设定|保持|控制|维持|设|调) (在|为|到|成)
  low: 温度下限|最低温度|下限|制热温度
  high: 温度上限|最高温度|上限|制冷温度
  end: 停止|停掉|关闭|关掉|取消|结束

sentences:
  option: |
    <of> [<effect>|模式] <choose> {value} [<effect>|模式]
    (打开|开启|播放|启动) {target} [的] {value} <effect>
    (给|让) {target} (开|来个|放|播放|开启) {value} <effect>
  # `{value}` is one of a select's options.
  choice: <of> <choose> {value}
  no_effect: |
    <end> {target} [的] <effect>
    <of> <effect> (<end>|关了|停了)
  band: |
    <of> [温度] <within> <range>
    <take> 温度 <within> <range>
    <of> 制热 [到] {value} <unit> 制冷 [到] {value} <unit>
  target_low: (<of>|<take>) <low> <within> {value} <unit>
  target_high: (<of>|<take>) <high> <within> {value} <unit>
  text: |
    <of> [内容|文字] (设置|设|改|换|写) (为|成) {text}
    (在 {target} [上]|让 {target}) (显示|写上|写) {text}
  says: "{target} [上] [现在] ((写|显示) [着|了|的] [是]|的内容是) (什么|啥)"
  whereabouts: "{target} [现在] 在 (哪里|哪儿|哪|什么地方) [呢]"

units: {摄氏度: C, 华氏度: F}
more:
  no_effect: [无, 无效果, 常亮, 关闭]

# What may stand before or after an option, in a sentence or in its own name.
around_an_option: ^(?:[到成为至](?=.))|(?<=.)(?:模式|灯效|效果|特效|程序|[档挡])$
# What the options of firmware are called, each by its words run together.
option_words:
  # Effects
  rainbow: 彩虹
  colorloop: 彩色循环 颜色循环 循环变色 变色
  breathe: 呼吸 呼吸灯
  breathing: 呼吸 呼吸灯
  blink: 闪烁
  flash: 闪光
  strobe: 频闪 爆闪
  pulse: 脉冲
  fade: 渐变
  candle: 烛光 蜡烛
  fire: 火焰
  fireplace: 壁炉
  fireworks: 烟花
  twinkle: 星光
  sparkle: 闪耀
  meteor: 流星
  aurora: 极光
  ocean: 海洋
  sunrise: 日出
  sunset: 日落
  chase: 追逐 跑马灯
  party: 派对
  random: 随机
  # Modes and programmes
  auto: 自动
  manual: 手动
  eco: 节能 省电 经济
  comfort: 舒适
  boost: 增强 速热
  performance: 高性能 速热
  highdemand: 大水量
  heatpump: 热泵
  electric: 电加热
  gas: 燃气
  away: 离家 外出
  home: 在家 居家
  holiday: 假期 度假
  sleep: 睡眠
  night: 夜间
  quiet: 安静 静音
  silent: 静音 安静
  normal: 标准 正常 普通
  standard: 标准
  strong: 强力 强
  turbo: 强劲 强力
  max: 最大 最强
  low: 低 低速
  medium: 中 中等 中速
  high: 高 高速
  quick: 快速 快洗
  cotton: 棉 棉麻
  wool: 羊毛
  delicate: 轻柔
  rinse: 漂洗
  spin: 脱水
  previous: 上次 保持
