# A Chinese home with a sensor of every sort that a rule can watch.

areas:
  玄关:
    devices:
      - {kind: light, name: 玄关灯, features: [brightness]}
      - {kind: lock, name: 大门}
      - {kind: binary_sensor, name: 玄关人体传感器, class: motion}
      - {kind: binary_sensor, name: 小明的手机, class: presence, state: {state: "on"}}
      - {kind: binary_sensor, name: 小红的手机, class: presence}
      - {kind: binary_sensor, name: 妈妈的手机, class: presence}
  客厅:
    devices:
      - {kind: light, name: 落地灯, features: [brightness, color]}
      - {kind: cover, name: 客厅窗帘, class: curtain, features: [position]}
      - {kind: climate, name: 客厅空调, state: {state: cool, target: 26, current: 27}}
      - {kind: media_player, name: 电视, class: tv, state: {state: "off"}}
      - {kind: binary_sensor, name: 客厅人体传感器, class: occupancy}
      - {kind: vacuum, name: 扫地机器人}
      - {kind: scene, name: 观影模式}
  厨房:
    devices:
      - {kind: light, name: 厨房灯}
      - {kind: switch, name: 热水壶}
      - {kind: binary_sensor, name: 厨房窗户, class: window, state: {state: "on"}}
      - {kind: binary_sensor, name: 水浸传感器, class: moisture}
      - {kind: binary_sensor, name: 烟雾报警器, class: smoke}
      - {kind: valve, name: 水阀, class: water}
  书房:
    devices:
      - {kind: light, name: 台灯, features: [brightness]}
      - {kind: switch, name: 加湿器}
      - {kind: binary_sensor, name: 书房窗户, class: window}
      - {kind: sensor, name: 书房温度, class: temperature, unit: °C, state: {value: 24}}
  卫生间:
    devices:
      - {kind: light, name: 卫生间灯}
      - {kind: fan, name: 排气扇}
      - {kind: binary_sensor, name: 卫生间人体传感器, class: motion}
      - {kind: sensor, name: 卫生间湿度, class: humidity, unit: "%", state: {value: 50}}
  阳台:
    devices:
      - {kind: light, name: 阳台灯}
      - {kind: binary_sensor, name: 阳台门, class: door}
      - {kind: sensor, name: 洗衣机功率, class: power, unit: W, state: {value: 0}}
      - {kind: sensor, name: 室外温度, class: temperature, unit: °C, state: {value: 20}}
  车库:
    devices:
      - {kind: cover, name: 车库门, class: garage}
      - {kind: light, name: 车库灯}
      - {kind: binary_sensor, name: 后门, class: door}
      - {kind: sensor, name: 门锁电量, class: battery, unit: "%", state: {value: 80}}
