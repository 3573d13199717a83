# Exact Chinese sentences that pass a message on, as in en/messages.yaml. They are matched by characters.
# When to speak stands before the verb, so a time after it is part of the message.

rules:
  one: "{target} [{target: [里|上] 的人}]"
  who: "<one> [{target: 和|跟|还有|and} <one> [{target: 和|跟|还有|and} <one>]]"
  but: "除了 {exception} [{exception: 和|跟|and} {exception}] [以外|之外]"
  lead: "[嗯|那] [请|麻烦] [你] [帮我|帮忙|替我] [[在] {time}] [帮我] [<but>]"
  once: 一声|一下|一句|一遍|一嗓子|下
  broadcast: (广播|播报|宣布) [<once>] [说]
  to_come: "{text: 来|过来|下来|上来|回来|进来|出来|下楼|上楼|快|赶紧} {text}|{text: 吃饭|起床|洗澡|睡觉} [{text}]"

sentences: |
  <lead> (告诉|通知|转告) [一下] [<but> [的]] <who> [<once>] [说] {text}
  <lead> (跟|对|和|向|朝) <who> ((说|讲|喊) [<once>]|<broadcast>) {text}
  <lead> (在|给) <who> [里|上] ((说|喊) <once>|<broadcast>) {text}
  <lead> 给 <who> (传个话|带句话|带个话|捎句话|发个广播) [说] {text}
  <lead> (叫|喊) [一下] <who> (<to_come>)
  <lead> (全屋广播 [<once>]|广播 (<once>|说)|发 [一] (个|条) 广播 [内容是|说]) {text}

more:
  # The recogniser puts spaces within a secret, so it runs to the next stop.
  secrets: ['(?:(?<=密码是)|(?<=密码为)|(?<=口令是)|(?<=密码 是)|(?<=口令 是))[^，。；,;]+']
  phrases:
    # 跟妈妈说过了 and 告诉厨房灯… pass nothing on.
    opens_no_text: [的, 了, 过了, 过没, 话, 吗, 呢, 吧, 没有, 啥, 什么, 怎么, 完, 好了, 得, 不通, 们, 和, 跟, 房, 屋, 个, 一个, 一下, 一声, 一句, 一遍, 一条, 故事, 笑话, 天气, 新闻, 时间, 几点, 灯, 空调, 窗帘, 风扇, 音箱, 不对, 不是, 今天的, 现在的, 购物, 待办, 清单]
    sparing: [除了]
    telling: [告诉, 通知, 转告, 广播, 播报, 宣布, 说, 讲, 喊, 叫, 问]
    addressing: [告诉, 转告, 叫, 问]

phrases:
  # With one of these in the text, another request may follow the message.
  going_on: 然后, 再把, 顺便, 同时, 并且, 的时候, 每当
  # 阳台上的人 are on the balcony.
  beside_a_place: 上, 人, 那边
# The characters of what stands between a message and whom it is for: 带句话, 说一声, 内容是.
beside_a_text: 告诉通知转广播报宣布说讲喊叫问带传捎发念一下声句遍个条话嗓子大都就内容以是给帮我在

teaching:
  is_an_answer: “是”、“不”和没有字词的句子不能纠正
  too_many: 纠正最多只能有{limit}条
  unsure: 我不太确定。
  unclear: 请说得更明白些，并带上设备的名字。这句话我会回答：{reply}
