# A home with a sensor of every sort that a rule can watch.

areas:
  Porch:
    devices:
      - {kind: light, name: Porch Lantern, features: [brightness]}
      - {kind: binary_sensor, name: Front Door, class: door}
      - {kind: lock, name: Front Door Lock}
  Corridor:
    floor: Downstairs
    devices:
      - {kind: light, name: Corridor Light, features: [brightness]}
      - {kind: binary_sensor, name: Corridor PIR, class: motion}
      - {kind: binary_sensor, name: Corridor Smoke Detector, class: smoke}
      - {kind: climate, name: Heating, state: {state: heat, target: 19, current: 18}}
      - {kind: alarm_control_panel, name: Burglar Alarm}
  Study:
    floor: Downstairs
    devices:
      - {kind: light, name: Desk Lamp, features: [brightness, color]}
      - {kind: light, name: Study Light, features: [brightness]}
      - {kind: binary_sensor, name: Desk Motion, class: motion}
      - {kind: binary_sensor, name: Shelf Motion, class: occupancy}
      - {kind: binary_sensor, name: Study Window, class: window}
      - {kind: cover, name: Study Blind, class: blind, features: [position]}
      - {kind: switch, name: Space Heater}
      - {kind: sensor, name: Study Temperature, class: temperature, unit: °C, state: {value: 20}}
      - {kind: media_player, name: Study TV, class: tv}
  Shower Room:
    floor: Upstairs
    devices:
      - {kind: fan, name: Shower Fan}
      - {kind: light, name: Mirror Light}
      - {kind: sensor, name: Aqara Humidity, class: humidity, unit: "%", state: {value: 50}}
      - {kind: sensor, name: Aqara Temperature, class: temperature, unit: °C, state: {value: 21}}
      - {kind: binary_sensor, name: Skylight Contact, class: window}
      - {kind: binary_sensor, name: Tub Leak Sensor, class: moisture}
  Laundry:
    devices:
      - {kind: switch, name: Dryer}
      - {kind: sensor, name: Dryer Power, class: power, unit: W, state: {value: 0}}
      - {kind: switch, name: Chest Freezer}
      - {kind: sensor, name: Chest Freezer Temperature, class: temperature, unit: °C, state: {value: -20}}
      - {kind: binary_sensor, name: Boiler Leak Sensor, class: moisture}
      - {kind: valve, name: Stopcock, class: water}
      - {kind: binary_sensor, name: Side Door, class: door}
      - {kind: vacuum, name: Vacuum}
  Garage:
    devices:
      - {kind: cover, name: Garage Door, class: garage}
      - {kind: light, name: Garage Light}
      - {kind: sensor, name: Keypad Battery, class: battery, unit: "%", state: {value: 80}}
      - {kind: binary_sensor, name: "Mia's Phone", class: presence, state: {state: "on"}}
      - {kind: binary_sensor, name: "Raj's Phone", class: presence, state: {state: "on"}}
