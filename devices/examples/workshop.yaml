# A dimmer, a garage door that reports in words of its own, and a button.
devices:
  Bench Light:
    kind: light
    area: Workshop
    command_topic: bench/power/set
    state_topic: bench/power
    level: {command_topic: bench/level/set, state_topic: bench/level, max: 1023}
  Roller Door:
    kind: cover
    class: garage
    area: Workshop
    command_topic: roller/move
    state_topic: roller/at
    payloads: {open: up, closed: down, stop: halt}
    reports: {open: top, closed: bottom}
  Cat Feeder:
    kind: button
    command_topic: feeder/feed
    payloads: {press: once}
