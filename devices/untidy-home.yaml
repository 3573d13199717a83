# A home named as carelessly as real ones are. Its cases are in tests/language/cases/untidy.jsonl.

lists: [Groceries, Hardware Store]
areas:
  Lounge:
    floor: Ground Floor
    devices:
      - {kind: light, name: Light, features: [brightness]}
      - {kind: light, name: Lounge Lounge Uplighter, features: [brightness, color]}
      - {kind: light, name: Hue Go, features: [brightness, color]}
      - {kind: media_player, name: Nest Hub, class: speaker, state: {state: playing}}
      - {kind: media_player, name: LG OLED55C1, class: tv}
      - {kind: fan, name: Dyson TP04, features: [speed]}
      - {kind: light, name: Fan Light}
      - {kind: cover, name: Smart Curtain, class: curtain, features: [position]}
      - {kind: vacuum, name: Roborock Downstairs}
  Kitchen & Diner:
    floor: Ground Floor
    devices:
      - {kind: light, name: Light, features: [brightness]}
      - {kind: light, name: Café Pendant, features: [brightness]}
      - {kind: switch, name: Fridge-Freezer Plug, class: outlet, state: {state: "on"}}
      - {kind: switch, name: Washer & Dryer, class: outlet}
      - {kind: sensor, name: Washer & Dryer Power, class: power, unit: W, state: {value: 412}}
      - {kind: switch, name: Oven Child Lock, state: {state: "on"}}
  Entry:
    floor: Ground Floor
    devices:
      - {kind: light, name: Light}
      - {kind: lock, name: Smart Lock, state: {state: unlocked}}
      - {kind: sensor, name: Smart Lock Battery, class: battery, unit: "%", state: {value: 85}}
      - {kind: switch, name: Gate Relay}
  Bedroom 1:
    floor: First Floor
    devices:
      - {kind: light, name: Bedroom 1 Light, features: [brightness]}
      - {kind: light, name: Zoë's Lamp, features: [brightness]}
      - {kind: light, name: Bedside, features: [brightness]}
      - {kind: media_player, name: Bedside, class: speaker}
      - {kind: vacuum, name: Roborock Upstairs}
  Bedroom 2:
    floor: First Floor
    devices:
      - {kind: light, name: Bedroom 2 Light, features: [brightness]}
      - {kind: climate, name: EcoBee, unit: °F, state: {state: heat, target: 68, current: 66}}
  Master Bedroom:
    floor: First Floor
    devices:
      - {kind: light, name: Master Bedroom Light, features: [brightness]}
      - {kind: cover, name: Left Shade, class: shade, features: [position]}
      - {kind: cover, name: Right Shade, class: shade, features: [position]}
  Roof Terrace:
    devices:
      - {kind: light, name: Terrace Light}
      - {kind: media_player, name: Outdoor Speakers, class: speaker, state: {state: paused}}
  Front Yard:
    devices:
      - {kind: valve, name: Irrigation Valve, features: [position]}
      - {kind: light, name: Garage Door Opener}
      - {kind: cover, name: Garage Door Opener, class: garage}
