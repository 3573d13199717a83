# A family's house, with radiator valves, metered appliances and rooms named after people.

lists: [Shopping List, Chores]
areas:
  Kitchen:
    floor: Ground Floor
    devices:
      - {kind: light, name: Kitchen Downlight 1, features: [brightness, kelvin], state: {state: "on", brightness: 80, kelvin: 3000}}
      - {kind: light, name: Kitchen Downlight 2, features: [brightness, kelvin], state: {state: "on", brightness: 80, kelvin: 3000}}
      - {kind: switch, name: Kettle}
      - {kind: switch, name: Dishwasher, state: {state: "on"}}
      - {kind: sensor, name: Dishwasher Power, class: power, unit: W, state: {value: 1}}
      - {kind: switch, name: Cooker Extractor}
      - {kind: lock, name: Back Door Lock, state: {state: locked}}
      - {kind: binary_sensor, name: Sink Leak Sensor, class: moisture, state: {state: "off"}}
  Living Room:
    floor: Ground Floor
    devices:
      - {kind: light, name: Living Room Pendant, features: [brightness, color, kelvin], state: {state: "on", brightness: 80, kelvin: 3000}}
      - {kind: light, name: Armchair Lamp, features: [brightness, color], state: {state: "off", brightness: 60}}
      - {kind: light, name: Window Lamp, features: [brightness], state: {state: "on", brightness: 60}}
      - {kind: switch, name: Xmas Tree, state: {state: "on"}}
      - {kind: media_player, name: Living Room TV, class: tv, state: {state: "off"}}
      - {kind: cover, name: Bay Curtains, class: curtain, features: [position], state: {state: open, position: 100}}
      - {kind: climate, name: Living Room TRV, state: {state: heat, target: 20, current: 20.5}}
      - {kind: vacuum, name: Sweepy, rooms: [Kitchen, Living Room]}
      - {kind: scene, name: Cinema Mode}
  Hallway:
    floor: Ground Floor
    devices:
      - {kind: light, name: Hallway Light, features: [brightness], state: {state: "on", brightness: 80}}
      - {kind: climate, name: Hive, state: {state: heat, target: 19, current: 18.5}}
      - {kind: lock, name: Front Door Lock, state: {state: unlocked}}
      - {kind: binary_sensor, name: Hallway Smoke Detector, class: smoke, state: {state: "off"}}
      - {kind: siren, name: Smoke Alarm}
      - {kind: sensor, name: Doorbell Battery, class: battery, unit: "%", state: {value: 8}}
      - {kind: sensor, name: Remote Battery, class: battery, unit: "%", state: {value: 90}}
      - {kind: binary_sensor, name: "Nadia's Phone", class: presence, state: {state: "on"}}
      - {kind: binary_sensor, name: "Joe's Phone", class: presence, state: {state: "off"}}
  Laundry:
    floor: Ground Floor
    devices:
      - {kind: switch, name: Washer, state: {state: "on"}}
      - {kind: sensor, name: Washer Power, class: power, unit: W, state: {value: 450}}
      - {kind: sensor, name: Mains Power, class: power, unit: W, state: {value: 1200}}
      - {kind: switch, name: WiFi Router, state: {state: "on"}}
      - {kind: light, name: LaundryCeilingLight}
  Bedroom:
    floor: First Floor
    devices:
      - {kind: light, name: Bedroom Light, features: [brightness], state: {state: "off", brightness: 80}}
      - {kind: light, name: Left Lamp, features: [brightness], state: {state: "on", brightness: 50}}
      - {kind: light, name: Right Lamp, features: [brightness], state: {state: "on", brightness: 50}}
      - {kind: switch, name: Heated Blanket}
      - {kind: fan, name: Tower Fan, features: [speed]}
      - {kind: climate, name: Bedroom TRV, state: {state: heat, target: 18, current: 17}}
  Isla's Room:
    floor: First Floor
    devices:
      - {kind: light, name: "Isla's Light", features: [brightness, color], state: {state: "on", brightness: 80}}
      - {kind: switch, name: Star String Lights, state: {state: "on"}}
  Theo's Room:
    floor: First Floor
    devices:
      - {kind: light, name: "Theo's Light", features: [brightness, color], state: {state: "on", brightness: 80}}
      - {kind: climate, name: "Theo's Radiator", state: {state: heat, target: 19, current: 21.5}}
  Garden:
    devices:
      - {kind: light, name: Garden Light}
      - {kind: valve, name: Hose Tap, class: water}
      - {kind: sensor, name: Garden Temperature, class: temperature, unit: °C, state: {value: 3}}
      - {kind: switch, name: EV Charger}
  Patio:
    devices:
      - {kind: light, name: Patio Light}
