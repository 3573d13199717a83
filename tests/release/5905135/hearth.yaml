data_dir: state
models_dir: models
temperature_unit: C
mqtt:
  host: 127.0.0.1
  port: 1883
  discovery_prefix: homeassistant
  base_topics: {zigbee2mqtt: [zigbee2mqtt, z2m-shed], wled: []}
  risky: pin
http:
  host: 127.0.0.1
  port: 8480
  token: a-token-for-tests
  allowed_hosts: [hearth.example.org]
  risky: confirm
voice:
  microphone: false
  speaker: false
  wake_word: jarvis
  area: Living Room
  risky: refuse
  volume: 70%
  quiet_hours: 10 pm - 7:30 am
  quiet_volume: 20
commands:
  timeout_s: 2
  idempotency_window_s: 10
  confirmation_s: 45
  pin: 0429
language: {grammar: true, threads: 2, timeout_s: 8}
time: {zone: Asia/Tokyo, latitude: 35.7, longitude: 139.7, trust_clock: true}
history: {turns: 200, days: 30, keep_text: true}
mcp: {risky: refuse}
areas:
  Living Room: {floor: Downstairs, aliases: [lounge, front room]}
  Kitchen: {floor: Downstairs}
  Hallway: {floor: Downstairs}
  Garage: {floor: Downstairs}
  Bedroom: {floor: Upstairs}
  Bathroom: {floor: Upstairs}
  Office: {floor: Upstairs, aliases: den}
  Garden: {floor: Outside}
devices:
  Kettle: {aliases: [water boiler]}
  switch.freezer: {spared: true}
  Sprinkler: {risky: true}
  Chime: {hidden: true, area: Kitchen}
custom_devices: my-devices.yaml
lists: [Shopping List, To Do]
