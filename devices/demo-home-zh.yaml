# The home of `hearth demo --language zh`. demo-home.yaml explains the format.

lists: [购物清单, 待办事项]
tour: [打开厨房的灯, 这里太暗了, 拉上窗帘，再把落地灯调成蓝色, 书房现在多少度？, 打开车库门, 不用]
to_try: [把空调调到二十四度, 十分钟后关掉电视, 帮我定个明天早上七点的闹钟, 把牛奶加到购物清单, 哪些灯还开着]
areas:
  客厅:
    floor: 一楼
    devices:
      - {kind: light, name: 客厅吊灯, features: [brightness, color, kelvin], state: {state: "on", brightness: 60}}
      - {kind: light, name: 落地灯, features: [brightness, color, kelvin]}
      - {kind: cover, name: 客厅窗帘, class: curtain, features: [position], state: {state: open, position: 100}}
      - {kind: fan, name: 落地扇, features: [speed]}
      - {kind: climate, name: 客厅空调, state: {state: cool, target: 26, current: 27.5}}
      - {kind: media_player, name: 电视, class: tv, state: {state: "off"}}
      - {kind: media_player, name: 音箱, class: speaker, state: {state: playing}}
      - {kind: vacuum, name: 扫地机器人, rooms: [客厅, 厨房, 玄关]}
      - {kind: scene, name: 观影模式}
  厨房:
    floor: 一楼
    devices:
      - {kind: light, name: 厨房灯, features: [brightness, kelvin]}
      - {kind: light, name: 橱柜LED灯带, features: [brightness, color]}
      - {kind: switch, name: 热水壶}
      - {kind: switch, name: 电饭煲}
      - {kind: switch, name: 冰箱, state: {state: "on"}}
      - {kind: binary_sensor, name: 厨房窗户, class: window, state: {state: "on"}}
      - {kind: binary_sensor, name: 水浸传感器, class: moisture}
  玄关:
    floor: 一楼
    devices:
      - {kind: light, name: 玄关灯, features: [brightness]}
      - {kind: lock, name: 大门}
      - {kind: button, name: 门铃}
      - {kind: binary_sensor, name: 玄关人体传感器, class: motion}
  车库:
    floor: 一楼
    devices:
      - {kind: light, name: 车库灯}
      - {kind: cover, name: 车库门, class: garage}
  主卧:
    floor: 二楼
    devices:
      - {kind: light, name: 主卧吸顶灯, features: [brightness, kelvin]}
      - {kind: light, name: 1号床头灯, features: [brightness]}
      - {kind: light, name: 2号床头灯, features: [brightness]}
      - {kind: cover, name: 主卧窗帘, class: curtain, features: [position]}
      - {kind: climate, name: 主卧空调, state: {state: "off", target: 25, current: 26}}
      - {kind: switch, name: 加湿器}
  书房:
    floor: 二楼
    devices:
      - {kind: light, name: 米家台灯, features: [brightness, kelvin]}
      - {kind: switch, name: NAS插座, class: outlet, state: {state: "on"}}
      - {kind: sensor, name: 书房温度, class: temperature, unit: °C, state: {value: 24.5}}
      - {kind: sensor, name: 书房湿度, class: humidity, unit: "%", state: {value: 55}}
  卫生间:
    floor: 二楼
    devices:
      - {kind: light, name: 卫生间灯}
      - {kind: fan, name: 排气扇}
  阳台:
    floor: 二楼
    devices:
      - {kind: light, name: 阳台灯}
      - {kind: valve, name: 浇花水阀, class: water}
      - {kind: sensor, name: 室外温度, class: temperature, unit: °C, state: {value: 31}}
