devices:
  Pond Pump:
    kind: switch
    area: Garden
    command_topic: pond/pump/set
    state_topic: pond/state
    json_key: pump
    payloads: {on: 1, off: 0}
    availability: {topic: pond/status}
  Pond Temperature:
    kind: sensor
    area: Garden
    class: temperature
    unit: °C
    state_topic: pond/state
    json_key: water.celsius
