# What gateway/language/planning/ needs to know of Chinese lists. en/list_words.yaml explains the groups.
# Each run of characters here is one word to the splitter, so a phrase has spaces between its words.
# The goods are words on purpose: 加大米 must not be 加大 and 米.

longest_exact_name: 6

more:
  phrases:
    ticked: [勾, 钩, 划 掉, 划 了, 完成, 已 买, 已经 买, 买 了, 买 过, 买 好, 买 到, 买 完, 买 回来, 没 买, 没 做, 做 完, 做 好, 做 过, 做 了, 办 完, 办 好, 搞定]
    things: [的 东西, 所有 东西, 全部 东西, 内容, 项目, 条目]
    everything: [都, 全, 所有, 整个, 一切, 统统, 通通, 别的, 其他, 其它, 其余]
    about_things: [东西, 的, 了, 过, 已, 已经, 部, 些, 项, 那 条, 这 条, 几 条, 打, 选, 掉, 啥, 什么, 哪些]
    sparing: [除了, 以外, 之外, 只 留, 留 下, 留 着, 保留]
    bought: [买 了, 买 好, 买 到, 买 回]
    wanting: [加, 添, 记, 写, 放, 列, 要, 该, 得, 忘, 再, 想, 缺, 完, 光]
    no_item: [它, 这, 那, 哪, 啥, 谁, 几, 什么, 怎么, 多少, 东西, 所有, 全部, 都, 吗, 呢, 么, 了, 不, 没, 别, 是, 把, 将, 也, 再, 又, 到, 里, 然后, 顺便, 另外, 如果, 提醒, 一下, 一 条, 一 项, 一样, 内容, 项目, 完成, 勾, 删, 去 掉, 名字, 名称, 播放, 歌, 嗯, 呃]
    negation: [没, 未, 还 剩, 还 差, 还 要, 还有]
    out_of: [从, 里, 上, 中]
    counting: [多少, 几 样, 几 项, 几 条, 几 个, 几 件, 几 种]
    back: [恢复, 还原, 找 回, 放 回, 加 回]
    lists: [所有 清单, 哪些 清单, 几 个 清单, 什么 清单, 多少 个 清单, 所有 的 清单, 全部 清单, 所有 列表, 哪些 列表, 几 个 列表, 什么 列表, 哪些 单子, 几 张 单子]
    pronoun: [它, 它们, 这个, 那个, 这些, 那些]
    article: [上, 上头, 上边]

phrases:
  # 除了鸡蛋都买了: what is spared stands before the verb.
  sparing_first: 除了, 以外, 之外
  # A fragment with one of these adds, whatever the clause before it did.
  adding_too: 也 加, 再 加, 外 加, 再 添, 再 来, 也 记, 也 算
  # Where no list is named, these say which is meant: 还要买什么.
  implies_shopping: 买
  implies_tasks: 任务, 待办, 事, 做, 干
  # Beside a list's name, and part of it only if the list is so called.
  beside_a_name: 张, 份, 一, 几, 哪些, 哪个, 什么, 多少, 所有, 今天, 刚, 刚才, 刚刚, 建, 新, 从, 往, 到, 加, 加 到, 放, 记, 写, 是, 就, 说, 名 为, 叫
  # With no list named, a sentence about one of these is not about an item, even one so called.
  not_only_listed: 闹钟, 闹铃, 提醒, 定时, 计时, 规则, 场景, 模式, 自动化

# One thing to a line, by its several names.
same_goods: |
  西红柿 番茄
  土豆 马铃薯 洋芋
  红薯 地瓜 番薯
  蒜 大蒜 蒜头
  姜 生姜
  盐 食盐
  米 大米
  香菜 芫荽
  卷心菜 包菜 圆白菜
  菜花 花菜
  西兰花 西蓝花
  猕猴桃 奇异果
  橙子 橙
  橘子 桔子
  梨 梨子
  桃子 桃
  冰淇淋 冰激凌
  奶酪 芝士
  卫生纸 厕纸 手纸
  纸尿裤 尿不湿
  方便面 泡面
  洗洁精 洗涤灵
  洗发水 洗发露
  沐浴露 沐浴液
  淀粉 生粉
  香油 芝麻油

goods:
  # Speech has no commas. A text of nothing but goods and amounts is split after each good. But one
  # that is `made_of` something belongs to a food before it, and a `flavoured` one to a flavour.
  made_of: >-
    糖 醋 油 面 茶 酒 水 酱 肉 汤 粥 饼 饺子 水饺 包子 馄饨 丸子 罐头 汤圆 月饼 粽子 果酱 果汁
  # These are never said alone.
  endings: 粉 汁 干 片 丝 丸 馅 糕 卷 肠 松 苗 皮 仁 末
  flavours: 草莓 巧克力 芒果 蓝莓 香草 抹茶 红枣 椰子 燕麦 红豆 奶油 黄桃 全麦 原味 无糖 低脂 脱脂 全脂
  flavoured: 牛奶 酸奶 蛋糕 饼干 面包 冰淇淋 冰激凌 雪糕 麦片 吐司 奶茶 可乐 豆浆 奶粉
  foods: >-
    牛奶 鸡蛋 鸭蛋 苹果 香蕉 橙子 橘子 葡萄 西瓜 柠檬 柚子 菠萝 樱桃 山楂 石榴 荔枝 榴莲 桃子 哈密瓜 火龙果 牛油果 猕猴桃 砂糖橘
    西红柿 番茄 土豆 红薯 紫薯 玉米 南瓜 冬瓜 黄瓜 苦瓜 丝瓜 茄子 萝卜 胡萝卜 白菜 韭菜 芹菜 菠菜 荠菜 酸菜 洋葱 辣椒 青椒 香菇 蘑菇 山药 莲藕
    猪肉 牛肉 羊肉 鸡肉 排骨 火腿 虾仁 鱼 虾 花生 芝麻 核桃 绿豆 黄豆 小米 糯米 蜂蜜 豆腐 紫菜 海带 咖啡 花椒 胡椒 孜然 咖喱 橄榄 菊花
  # 账单 and its like are here so that their 单 names no list.
  whole_goods: >-
    葱 姜 蒜 盐 菜 蛋 奶 纸 大葱 小葱 香葱 青菜 生菜 油菜 蔬菜 水果 小白菜 大白菜 娃娃菜 空心菜 油麦菜 上海青 茼蒿 莴笋 竹笋 芦笋 豆角 豆芽 毛豆 豌豆 四季豆 西葫芦
    蒜苔 芋头 木耳 银耳 金针菇 杏鲍菇 小米椒 白萝卜 韭菜花 老豆腐 嫩豆腐 干豆腐 冻豆腐 豆腐干 豆皮 腐竹 千张 粉丝 粉条 榨菜 咸菜 泡菜 腐乳 枸杞 瓜子 坚果 板栗
    五花肉 瘦肉 里脊 牛腩 牛排 肥牛 鸡翅 鸡腿 鸡胸肉 鸡爪 猪蹄 培根 香肠 腊肉 热狗 带鱼 鲈鱼 鲫鱼 草鱼 三文鱼 螃蟹 虾皮 皮蛋 咸鸭蛋 鹌鹑蛋 澳洲和牛
    面粉 低筋面粉 高筋面粉 面条 挂面 米粉 螺蛳粉 年糕 馒头 花卷 油条 烧饼 饺子皮 三明治 披萨 点心 零食 薯片 辣条 糖果 果冻 鸡蛋糕 面包糠 黄油 淡奶油 酵母 小苏打
    酱油 生抽 老抽 蚝油 料酒 陈醋 香醋 白醋 米醋 白糖 红糖 冰糖 鸡精 味精 八角 桂皮 香叶 芥末 十三香 五香粉 调料 豆瓣酱 甜面酱 沙拉酱 老干妈 火锅底料 食用油 菜籽油 调和油 油盐酱醋
    纯牛奶 鲜奶 豆奶 矿泉水 纯净水 苏打水 饮料 雪碧 啤酒 红酒 白酒 黄酒 米酒 茶叶 绿茶 红茶 咖啡豆
    纸巾 抽纸 卷纸 湿巾 厨房纸 打印纸 卫生巾 垃圾袋 保鲜膜 保鲜袋 锡纸 洗衣液 洗衣粉 洗衣凝珠 柔顺剂 消毒液 洁厕灵 洗手液 护发素 洗面奶 护手霜 润唇膏 防晒霜 面膜
    牙膏 牙刷 牙线 牙签 肥皂 香皂 毛巾 浴巾 抹布 拖把 扫把 钢丝球 手套 衣架 夹子 胶带 剪刀 电池 号电池 灯泡 插线板 蜡烛 蚊香 花露水 驱蚊水 剃须刀 棉签 口罩 酒精 创可贴 碘伏 感冒药 体温计
    杯子 筷子 被子 床单 枕头 拖鞋 高跟鞋 袜子 雨伞 雨衣 猫粮 狗粮 猫砂 铅笔 橡皮 尺子 订书机 充电宝 充电线 充电器 数据线 帐篷 睡袋 手电筒 护照 身份证
    账单 订单 保单 传单 名单 单车 单词
