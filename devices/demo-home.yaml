# The home of `hearth demo` and of `hearth bench`'s own cases. A copy works with `bench --home`.
# A device has a kind and a name, and may have a class, a unit, features and a starting state.
# Features: brightness, color, kelvin, speed, position. A vacuum may have the rooms on its map.

lists: [Shopping List, To Do]
# What the demo says, in the first room. `to_try` may list more for it to suggest.
tour:
  - turn on the kitchen lights
  - it's too dark in here
  - close the curtains and make the reading lamp blue
  - how warm is it upstairs?
  - unlock the front door
  - "no"
areas:
  Living Room:
    floor: Downstairs
    devices:
      - {kind: light, name: Living Room Light, features: [brightness, color, kelvin], state: {state: "on", brightness: 60}}
      - {kind: light, name: Reading Lamp, features: [brightness, color, kelvin]}
      - {kind: cover, name: Living Room Curtains, class: curtain, features: [position], state: {state: open, position: 100}}
      - {kind: fan, name: Ceiling Fan, features: [speed]}
      - {kind: climate, name: Thermostat, state: {state: heat, target: 20, current: 19.5}}
      - {kind: media_player, name: TV, class: tv, state: {state: "off"}}
      - {kind: media_player, name: Speaker, class: speaker, state: {state: playing}}
      - {kind: vacuum, name: Dusty, rooms: [Living Room, Kitchen, Hallway]}
      - {kind: scene, name: Movie Night}
  Kitchen:
    floor: Downstairs
    devices:
      - {kind: light, name: Kitchen Light, features: [brightness, kelvin]}
      - {kind: light, name: Counter Strip, features: [brightness, color]}
      - {kind: switch, name: Kettle}
      - {kind: switch, name: Coffee Machine}
      - {kind: switch, name: Freezer, state: {state: "on"}}
      - {kind: cover, name: Kitchen Blind, class: blind, features: [position]}
      - {kind: lock, name: Back Door}
      - {kind: binary_sensor, name: Kitchen Window, class: window, state: {state: "on"}}
  Hallway:
    floor: Downstairs
    devices:
      - {kind: light, name: Hallway Light, features: [brightness]}
      - {kind: lock, name: Front Door}
      - {kind: button, name: Chime}
      - {kind: binary_sensor, name: Hallway Motion, class: motion}
  Garage:
    floor: Downstairs
    devices:
      - {kind: light, name: Garage Light}
      - {kind: cover, name: Garage Door, class: garage}
  Bedroom:
    floor: Upstairs
    devices:
      - {kind: light, name: Bedroom Light, features: [brightness, color, kelvin]}
      - {kind: light, name: Bedside Lamp, features: [brightness]}
      - {kind: fan, name: Bedroom Fan, features: [speed]}
      - {kind: cover, name: Bedroom Blinds, class: blind, features: [position], state: {state: open, position: 100}}
      - {kind: sensor, name: Bedroom Temperature, class: temperature, unit: °C, state: {value: 18.5}}
  Bathroom:
    floor: Upstairs
    devices:
      - {kind: light, name: Bathroom Light, features: [brightness]}
      - {kind: sensor, name: Bathroom Humidity, class: humidity, unit: "%", state: {value: 64}}
  Office:
    floor: Upstairs
    devices:
      - {kind: light, name: Office Light, features: [brightness, kelvin]}
      - {kind: switch, name: Desk Lamp, class: outlet}
  Garden:
    floor: Outside
    devices:
      - {kind: light, name: Garden Lights}
      - {kind: valve, name: Sprinkler, class: water}
      - {kind: sensor, name: Outdoor Temperature, class: temperature, unit: °C, state: {value: 27}}
