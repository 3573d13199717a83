# Exact Chinese sentences, as in en/patterns.yaml. Write them with spaces between their words.
rules:
  take: "[把|将|给]"
  "on": 打开|开启|开|启动
  "off": 关闭|关掉|关上|关
  once: "[一下|下]"
  set: 调|调节|调整|设|设置|设定|改|变|换|开
  to: 到|成|为|至
  of: "[<take> {target} [的]|把|将]"
  level: "<set> <to> {value}"
  up: 调高|调大|提高|增加|增大|加大|升高
  down: 调低|调小|降低|减少|减小
  step: "[{value: 一 点|一些|点|些}|{value}]"
  regret: "[不行|不对|不 好 [看]|算了|太 (暗|亮|大|小|冷|热|吵) 了] [还是]"
  back: "<regret> ((恢复|还原) [到|成]|(调|改|变|换) 回 [到]|回 到|调|改)"
  earlier: (刚才|刚刚|之前|原来) [的|那个|那样]
  how_much: "[是|有] (多少|几) [度]"
  state: "{value: 开|打开|关|关闭|锁|锁上}"
wrapping: "[请|麻烦] [帮 我] SENTENCE [吧|谢谢]"
sentences:
  turn_on: |
    (<on>|激活) <once> {target}
    <take> {target} (打开|开启) <once>
  turn_off: |
    <off> <once> {target}
    <take> {target} (关闭|关掉|关上) <once>
    把 {target} 关 了
  open: |
    (打开|开启|开|拉开) <once> {target}
    <take> {target} (打开|拉开) <once>
  close: |
    (<off>|拉上) <once> {target}
    <take> {target} (关闭|关上|拉上) <once>
  lock: |
    (锁上|锁定|锁) {target}
    <take> {target} (锁上|上锁)
  unlock: |
    解锁 {target}
    <take> {target} 解锁
  stop: (停止|停下|停) [{target}]
  set brightness: |
    <of> 亮度 <level>
    <set> [{target} [的]] 亮度 <to> {value}
  set color: |
    <of> 颜色 <level>
    <set> [{target} [的]] 颜色 <to> {value}
  set white: |
    <of> 色温 <level>
    <set> [{target} [的]] 色温 <to> {value}
  set temperature: |
    <of> 温度 <level>
    <set> [{target} [的]] 温度 <to> {value}
  set speed: |
    <of> (风速|速度) <level>
    <set> [{target} [的]] (风速|速度) <to> {value}
  set volume: |
    <of> (音量|声音) <level>
    <set> [{target} [的]] 音量 <to> {value}
  set: |
    <take> {target} <level>
    <set> {target} <to> {value}
  increase brightness: "<take> {target} 调亮 <step>|调亮 {target}"
  decrease brightness: "<take> {target} 调暗 <step>|调暗 {target}"
  increase volume: "<of> (音量|声音) <up> <step>|<up> [{target} [的]] 音量"
  decrease volume: "<of> (音量|声音) <down> <step>|<down> [{target} [的]] 音量"
  play: "[{target}] 继续 播放|继续 播放 {target}"
  pause: "暂停 [播放] [{target}]|<take> {target} 暂停 [播放]"
  next: "[{target}] 下 一 (首|曲)"
  previous: "[{target}] 上 一 (首|曲)"
  mute: "[<take> {target}] 静音"
  unmute: "[{target}] 取消 静音"
  dock: "[让] {target} (回去 充电|回充)"
  ask temperature: "[{target} [的]] 温度 <how_much>"
  ask humidity: "[{target} [的]] 湿度 <how_much>"
  ask: "{target} <state> (了|着) 吗"
  ask_which: 哪些 {target} [还] <state> 着
  time: "[现在] 几 点 [了]"
  date: 今天 [是] (几 号|几 月 几 号|星期 几)
  help: 帮助|你 (能|会) 做 什么
  thanks: 谢谢
  cancel: 取消|算了
  undo: 撤销
  undo brightness: "<back> [{target}] <earlier> 亮度|<of> 亮度 <back> (<earlier> [样子]|回去)"
  undo color: "<back> [{target}] <earlier> 颜色|<of> 颜色 <back> (<earlier> [样子]|回去)"
  undo speed: "<back> [{target}] <earlier> 风速|<of> 风速 <back> (<earlier> [样子]|回去)"
  undo temperature: "<back> [{target}] <earlier> 温度|<of> 温度 <back> (<earlier> [样子]|回去)"
  undo volume: "<back> [{target}] <earlier> (音量|声音)|<of> (音量|声音) <back> (<earlier> [样子]|回去)"
