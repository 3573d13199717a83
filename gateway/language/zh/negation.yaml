# What a Chinese sentence says not to do. en/negation.yaml explains the tables.

without_spaces:
  cue: '[别不甭勿]|还没|没[有让叫说要]|谁[让叫说]|禁止|无需'

  parts:
    inside: '[^，,。；;！!？?]'
    numeral: '[\d零一二两三四五六七八九十半]'
    forbidding: >-
      (?<![特分区类级识告性个差派])别(?![的墅人处])|甭|勿|禁止|无需|
      (?<!要)不要|(?<!用)不用|(?<!可)不可以?|(?<!需)(?<!需要)不需要?|(?<![能就])不能(?!.*吗)|不(?:许|准|必|得|允许|应?该|想|打算|希望)
    disowning: '(?:还?没有?|又没|谁|不是)(?:让|叫|要|说要?|说让|打算|想|同意|允许)你?'
    # 怎么还没关 and 要不关了 are requests, and 还没关就… is a condition.
    not_yet: '(?<!怎么)(?<![咋啥])还没有?(?!买|[^把]{1,2}的|<inside>*[，,]?(?:就|的话|时候|再))|(?<![要还么咋啥何])不(?=删|取消|暂停|清空|改|跳过)(?!<inside>*(?:就|的话))'
    adverb: >-
      [再先去就都全也你又]|给我|帮我|替我|随[便意手]|乱|瞎|自[动己]|现在|马上|立刻|急着|忙着|老是?|总是?|偷偷|擅自|轻易|直接|全部|一起|重新|继续|提前|顺手|不小心
    time: '在?(?:[今明后每][天早晚]|[早晚]上|[上中下]午|[这下]?(?:周|星期|礼拜)[日天末]?|过|<numeral>|[点:个]|分钟?|小时|钟头|[以之]?后){1,12}'
    object: '[把将](?:(?!了)<inside>){1,24}?|[给往在从对](?:(?![了把])<inside>){1,12}?|让(?:(?![了把给忘])<inside>){1,6}?|每[次回当]<inside>{0,12}?|一(?=[开关])'
    # 别开这么亮 and 别开着 ask for a change, and 不能开超过一小时 for a rule.
    of_degree: '着|得?(?:这么|那么|太)|错|.{0,3}超过|过<numeral>'
    plan: '(?:的|[这那][条个])(?:规则|自动化|联动|定时|任务|提醒|闹钟|口令|场景|计时)|[这那]条'

  deeds:
    delete:
      verbs: 删[除掉]?|取消掉?|撤[销掉]|清[空除掉理了]|移除|[去划拿扔丢抹忘]掉|作废
      does: >-
        cancel skip forget_routine forget_mode list_remove list_clear list_delete list_tick set_house_mode unmute
        timer_cancel alarm_cancel schedule_cancel routine_forget
      also: pause_plan pause_timer stop_ringing list_add alarm_skip schedule_pause
    pause:
      verbs: 暂停|停[用止掉下]?|禁用|跳过|略过|冻住|歇|贪睡|不响
      does: pause stop turn_off pause_plan pause_timer skip snooze cancel stop_ringing timer_pause schedule_pause alarm_skip
    resume:
      verbs: 恢复|还原|找回|启用|继续(?!<numeral>)
      does: resume_plan resume_timer restart_timer restore list_restore play timer_resume schedule_resume
    change:
      verbs: >-
        修?改|更改|[换挪]|(?<!空)调[整节]?|推[迟后]|延[长后迟]|缩短|提[前早]|往[前后][推调挪]|[减升降]|重置|重?命名|变(?!频)|弄[亮暗成]|[亮暗大小高低]一?[点些]
      does: >-
        reschedule rename_plan list_rename extend_timer restart_timer snooze add_rule adjust set_brightness set_color set_white set_speed
        set_temperature set_mode set_volume set_position set_humidity set_house_mode set timer_change alarm_change schedule_change
    add:
      verbs: (?<![一肯锁确决])[定订](?!时[器任])|设[置定]?(?!备)|[创新]?建|[添增]?加(?![湿热])[上入到]?|[写记](?=[到进上在下])
      does: >-
        set_timer set_alarm remind schedule add_rule teach_routine add_mode list_add list_create extend_timer set_house_mode
        timer_set alarm_set routine_teach
    switch_on:
      verbs: 打开|开启|启动|激活|点亮|拉开|进入|切换|切[到成]|解锁|重启|布防|(?<![离解断])开(?![关着会始])
      does: turn_on activate open unlock arm set_mode set_house_mode resume_plan run_routine set_timer restart
    switch_off:
      verbs: (?<![玄开有相没])关(?![着于系])[闭掉上]?|(?<=(?:闹钟|提醒|规则)还没)关|(?<=还没)关(?=.{0,8}(?:闹钟|计时|提醒|规则|定时))|熄灭?|灭|断[电开掉]?|掐|退出|结束|解除|拉上|合上|放下|上锁|(?<![门解开])锁(?!着)|锁(?=[上好]|.{1,3}门)|撤防|静音
      does: turn_off close stop lock disarm mute set_house_mode
      also: cancel skip pause_plan stop_ringing timer_cancel alarm_cancel schedule_cancel
    touch:
      verbs: (?<![自启手电移活运走震])动(?![静作画])|碰
      does: ""
      also: cancel skip pause_plan reschedule list_clear list_delete forget_routine
    ring:
      verbs: 提醒|叫醒?|喊|倒?计时(?!器)|通知
      does: remind set_alarm set_timer notify alarm_set timer_set
      goes_on: "yes"
    tick:
      verbs: 勾掉|打勾
      does: list_tick
      goes_on: "yes"
    run:
      verbs: 执行|运行|播?放|打扫|清?扫|[吹浇烧煮买]
      does: turn_on clean_rooms activate play run_routine list_add
      goes_on: "yes"

  patterns:
    # The verbs of a plan's description, before or after the denial, ask for nothing.
    denial: >-
      (?:(?<!<inside>)(?!删|取消|暂停|恢复|把)<inside>{1,20}?<plan>(?:[，,]|你|可|先|就|千万|绝对|一定|暂时){0,4})?(?P<negation><forbidding>|
      <disowning>|<not_yet>|(?=[删关停开改动]不得))(?P<deed>(?:<adverb>){0,3}(?:<time>)?(?:<adverb>){0,2}(?:<object>(?:<adverb>){0,2}<verb>(?!<of_degree>)(?:(?!了)<inside>){0,24}|
      <verb>(?!<of_degree>)(?:(?:(?!了)<inside>){0,16}(?:就|时候)(?:把<inside>{1,12}?)?<verb>)?))(?:(?:(?!了)<inside>){1,20}?<plan>)?
    no_longer: '(?:(?![把将])<inside>){2,14}了'
    request: '就(?:行|好|成|够|可以)|[点些]|一半|[要用来给把让留回]|保持|着|直到|时候|声|广播|告诉|说|[拉拖升降收]|下一|上一'
