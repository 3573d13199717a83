# Exact Chinese sentences about lists, as in en/lists.yaml. They are matched by characters, so spaces
# between those do not count. `{target}` is a list that there is.
# A text counts only if it is what its kind of sentence needs: plain items for `list_add`, known goods
# for `add_goods` and `list_hint`, and listed items for ticking, and for removing with no list named.
rules:
  lead: "[ok|okay|oh|no|sorry|actually|哦|嗯|对了|哦对|那] [please|can you|请|麻烦] [你] [帮我|帮忙|给我|替我]"
  ending: "[一下|下] [吧|啊|呀|哦|呗] [please|谢谢]"
  take: 把|将
  within: 里面|上面|里头|里边|里|上|中
  list: "{target} [<within>]"
  at: "[在|往|给|向] <list>"
  of: "<list> [的]"
  from: (从|在) <list>
  put: 添加|增加|新增|记录|加|添|记|写|放|列|补
  into: "[都|也|再] <put> (到|进|入|至|在) <list> [去]"
  add: "[再|还要|帮我] (添加|增加|新增|加入|加|添|记|写|补) [上|下|一下]"
  a_bit: 一个|个|一点|点儿|点|一些|些|一项|一笔
  remove: 删除|删掉|删去|删了|去掉|去除|移除|拿掉
  tick_off: 勾掉|划掉|勾选|勾上|勾了|划了|划去
  tick_after: "[都] (<tick_off>|勾一下|打 [个|上] (勾|钩)|(标记|标|设置|设|改) (为|成) [已经|已] (完成|购买|买 [了]))"
  finished: "[我] [都] [已经|已] ((买|做|办|弄) [好|完|到|过|回来] (了|啦)|(完成|搞定) [了|啦])|已 (买|购买)"
  not_done: (未|没) (完成|购买|买|做 [完])
  every: 全都|全部|全|都
  spared: 除了 {exception} [以外|之外] [其他|别的|其余] [的]
  what: 什么|啥|哪些|些什么
  read: 查看|查询|看看|读出|念念|朗读|显示|列出|播报|打开|读|念|看|说|报|查
  empty: 清空|清除|清掉
  all_things: (所有|全部) [的] (东西|内容|项目)
  ticked: "[已经|已] (完成|勾选|勾掉|划掉|做完|买 [好|过|完]|打 [过] 勾) [了] 的 [东西|项目|项]"
  create: (新建|创建|建立|建) [一个|个|一张|一份] [新的]
  a_list: 清单|列表|单子
  sorry: 不对不对|不对|不是|不|错了|(说|写|记|听|加) 错了
  i_mean: 我说的是|我是说|我要的是|应该是
  instead: (换|改) (成|为)
sentences:
  undo: (刚才 [那个|那条|的]|这条|那条) (不要了|不算|删了|删掉|去掉)|撤回|scratch that
  correct: |
    (<sorry> 是|[<sorry>] <i_mean>|<sorry> <put> (到|在|进)) <list>
    不是 {text} [而] 是 {text}
    (<sorry> 是|[<sorry>] (<i_mean>|<instead>)) {text}
  swap: "[<take>] <of> [<take>] {text} <instead> {text}"
  change: "[<take>] {text} <instead> {text}"
  move: "[<take>] ({retracted} [<within>] 的 {text}|{text} [从 {retracted} [<within>]]) (移动|转移|移|挪|转) (到|进|至) <list> [去]"
  need: "[还] (要|用|需要) 买 {text} 吗|{text} 买了 (吗|没有|没)"
  list_read: |
    [<read> [一下|下]] <list> [都|还] (有|写了|记了|剩|差) <what> [东西|内容|事] [(没|要) (买|做) [的]]
    <list> [还|一共] (有|剩) (多少|几) [样|项|条|个|件] [东西] [没 (买|做)]
    <list> 是空的吗
    <read> [一下|下|一遍] {target} [的内容]
    <take> {target} (读|念) (一下|一遍|给我听|出来)
    [<read> [一下|下]] <list> ([还] 有 {text} (吗|没有|没)|(有没有|是否有) {text})
    {text} (在不在 <list>|在 <list> 吗|(加|记|写) (到|进|在) <list> 了 (吗|没有|没))
    [我] [都|一共] 有 (哪些|什么|几个) <a_list>
    [<list>] (哪些|什么) [东西] [已经|还] (买了|做完了|勾掉了|没买|没做)
    [我|我们] (还要|还需要|需要|要) 买 <what> [东西]
    列出所有 [的] <a_list>
  list_clear: |
    <empty> [一下] ({target}|<of> <all_things>)
    [<take>] {target} [<within> 的 (东西|内容)] [<every>] <empty>
    <remove> <of> <all_things>
    (<empty>|<remove>) [<of>] <ticked>
    [<take>] [<of>] <ticked> [<every>] (<empty>|<remove>)
  list_delete: (删除|删掉) {target}|<take> {target} (删除|删掉|删了)
  list_create: <create> (<a_list> [名字] (叫做|叫|名为) {text}|[叫做|叫|名为] {text} [的] <a_list>)
  list_rename: |
    [<take>] {target} ((改名|更名|重命名) (为|成|叫)|改叫|[的] (名字|名称) (改|换|修改) (为|成)) {text}
    重命名 {target} 为 {text}
  list_untick: |
    取消 (勾选|打勾) [<of>] {text}
    [<take>] [<of>] {text} (取消 (勾选|打勾)|的 (勾|钩) (去掉|取消)|(标记|标|设|改|恢复) (为|成|回) <not_done>)
  list_tick: |
    [<take>] [<of> [东西]] [<spared>] <every> <tick_after>
    [<from>] <tick_off> [<of>] {text}
    [<take>|给] [<of>] {text} [<from>] <tick_after>
  # With a question mark, these ask.
  done: |
    [<of> [东西]] <spared> [<every>] <finished>
    [<of>] {text} <finished> [<tick_after>]
    我 [已经|刚才|刚] 买 [好|到] 了 {text}
  list_remove: |
    [<take>] {text} (从 <list> [给] <remove>|移出 {target})
    [从|在] <list> <remove> {text}
    <remove> [一下] [<of>] {text}
    [<take>] [<of>] {text} [都|也] <remove>
    <of> {text} [都] (不要|不买|不用买) 了
  # 一条 counts a task as it does a fish, and only the fish keeps it.
  add_task: <at> <add> 一条 {text}
  list_add: |
    <take> {text} (<into>|<put> {target} <within>)
    [再] (添加|增加|新增|加入|加|添) [<a_bit>] {text} (到|至|进) <list> [去]
    <at> <add> [<a_bit>] {text}
    (添加|新增|加|记) [一个|个|一条|一项] {target: 待办事项|待办} {text}
  add_goods: |
    [我要买|要买|买] {text} (<into>|[都|也] <put> {target} <within>)
    (添加|记上|记下|(记一下|记下) [要] 买) {text}
  # These two only just after a clause about a list.
  add_more: |
    ((再|还要) (添加|加|添|记) [上] [<a_bit>]|加上) {text}
    [<take>] {text} 也 (加|记|写) (上|进去)
  same: (还有|以及) [个] {text}|{text} 也 (是|一样)
  list_hint: |
    [家里 [的]] {text} [都|也] [快要|快] (没有|没|(用|吃|喝) (完|光)|不多|不够) (了|啦)
    家里 [快] (没有|没) {text} 了

# A pack with this section has its items and names read by characters. None of its runs is a word.
unspaced:
  expressions:
    count: \d{1,6}(?:\.\d{1,3})?|[一二两三四五六七八九十百千]{1,6}|半|几
    after_a_unit: 半?
    # Beside known goods, and no part of an item. What is `bought` keeps its verb, as a task does.
    around_an_item: ^(?:要?买|就|那个|一?(?:点儿?|些)|个){1,3}|[吧啊呀哦呗]$
    bought: 要?买
    opens_no_name: "[把将在的之]$"
    around_a_name: ^(?:就?叫[做作]?|名[字称]?[叫为是]|我们?的|[这那一][个张份]|新的|新(?=清单|列表|单子|$)){1,3}|吧$|(?<=[单表子])[里上中][面头]?$
    after_a_name: (?:[这那][个张份]|的)?(?:清单|列表|单子|单)$
  words:
    joiners: 和 跟 与 及 以及 还有
    units: >-
      个 斤 两 公斤 千克 克 升 毫升 磅 瓶 罐 盒 箱 袋 包 桶 提 打 板 卷 把 根 条 只 块 颗 棵 头 串 捆 双 支 本 张 片 节 套 件 份 听 杯 盆 束 管 副 台 kg g ml l
    # Many nouns end in one of these, and are not alike for it.
    empty_endings: 子 儿 头
    # A task opens with a verb, or has something that is done together. After a leading verb comes another.
    leading_verbs: 给 带 陪 去 帮 找 约 预约 联系 准备
    verbs: >-
      给 带 陪 去 帮 找 约 预约 订 交 缴 还 取 寄 送 接 退 换 修 洗 擦 拖 扫 倒 晒 浇 遛 喂 做 写 看 读 背 练 学 办 查 发 打 关 续 充 签 报 回
      整理 收拾 准备 联系 更新 检查 提交 复习 安装 清理 清洗 打扫
    done_together: 开会 吃饭 见面 电话 商量 聊天 沟通 确认 续约 约会 逛街 视频 讨论
