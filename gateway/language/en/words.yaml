# English words. Write them in lower case without apostrophes; a comma separates phrases.

numbers:
  words: zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
  scales: {hundred: 100, thousand: 1000}
  point: point
  minus: minus
  joiner: and
  and_a_half: and a half

# Endings that make a plural, and what the singular has instead.
plurals: {ies: y, ches: ch, shes: sh, ss: ss, s: ""}

phrases:
  # In a target
  filler: the, my, our, your, in, on, of, at, for, to, from, inside of, across, throughout, around, this, that, these, those, whole, entire, just, only, some, an, and, that are, please
  article: the, my, our
  indefinite: a
  place_lead: in, at, on, of
  conjunction: and
  all: all, every, each, both
  any: any, anything
  everything: everything, anything, device, devices, appliance, appliances, things
  here: here, room, this room, nearby
  house: house, home, apartment, flat, everywhere, place, every room, all rooms, all the rooms
  indoors: inside, indoor, indoors, interior
  pronoun: it, its, it is, them, they, theyre, they are, that, this, those, these, that one, this one, them all, both of them, all of them, both
  other: other, others, rest, remaining, else
  unknown_room: my room
  # Left out of a target when nothing matches with them.
  soft: it, them, smart, main, big, overhead, ceiling, robot, robotic, cleaner, cleaning, bot, one, ones, little, electric, new, automatic, hue, mode, scene, routine, area, power, level, unit, system, opener, machine, sensor, usage, media, wifi, current, floor, colored
  soft_beside_a_place: front, back
  main_light: main, ceiling, overhead, big, chandelier, pendant
  accent_light: lamp, strip, cabinet, counter, night, nightlight, desk, accent, bedside, mirror, backlight, reading, string, fairy, christmas, led, tv, closet, wardrobe, standing, floor, table
  essential: fridge, freezer, router, modem, server, nas, aquarium, incubator, sump, boiler, camera, cpap, oxygen, lock, valve, door, gate, alarm, siren, permit join
  list: list
  list_kind: shopping, todo
  one_item: mac and cheese, macaroni and cheese, half and half, fish and chips, salt and vinegar chips, gin and tonic

  # In a value
  value_filler: bright, a, an, the, of, about, around, roughly, just, level, setting, power, blast, speed, brightness, volume, mode, color, colour, be, is, are, and, as, it, goes, you, can, possible, more, already, still, turned, switched, way, on, in, than
  to: to, at, into, until
  heard_for_to: two, too
  by: by, another
  percent: percent, per cent
  degrees: degrees, degree
  celsius: celsius, c, centigrade
  fahrenheit: fahrenheit, f
  kelvin: kelvin, k
  small: bit, little, slightly, touch, tad, notch, smidge, somewhat, crack
  large: lot, much, way, loads
  utmost: all the way, fully, completely
  negation: not, isnt, arent, unless
  above: over, above, more than, higher than, warmer than, hotter than, greater than
  below: under, below, less than, lower than, colder than, cooler than
  at_least: at least

  # In a sentence
  "yes": yes, yeah, yep, yup, sure, ok, okay, confirm, confirmed, correct, go ahead, do it, please do, of course, affirmative, thats right, i am sure, im sure
  "no": no, nope, cancel, cancel that, never mind, nevermind, dont, do not, forget it, leave it, stop, neither, none, nothing, abort
  courtesy: please, thanks, thank you
  exception: except, excluding, besides, unless, if
  hush: stop
  stopping: stop, halt, pause, whoa
  # Around dictated digits
  digit_gap: minus, dash
  pin_lead: pin, code, passcode, password, number, is, its, the, my, our, with, using, use, and
  amount_lead: at, to, for, until, till, by, above, below, over, under
  amount_unit: kelvin, k, percent, degrees, seconds, minutes, hours, am, pm, oclock, watts
  # In the name of a relay
  runs_water: sprinkler, irrigation, valve, pump, hose, tap, faucet, water, watering
  heading: when, whenever
  then: then
  vague_time: later
  lasting: for
  routine_filler: please, run, start, activate, do, the, my, routine, scene
  entry_filler: that, it, them, all, every, everything, schedule, scheduled, one
  every_entry: everything, timers, alarms, reminders, schedules, rules
  # A sentence that ends in one of these is not over.
  dangling: the, my, and, to, in, at, for, of, but, except, then, by, a, if, when, or
  # What follows a pause is part of the sentence before only if it starts with one of these.
  continuation: and, in, at, for, to, by, but, except, then, also, no, not, actually, wait, sorry, never, cancel, tomorrow, tonight, later, every, if, when, unless, after, until
  refusal: dont, do not, never
  # A grammar's transcript is never taken over an open one that alone has one of these.
  weighty: dont, not, never, no, except, but, if, when, unless, until, after, before, is, are, was, what, whats, which, how, why, did, and, we, he, she, they, should

# What the recogniser tends to write for a noun. It counts only where the home has no such word.
misheard: {like: light, lite: light, late: light, right: light, van: fan, lamb: lamp, land: lamp}

digits_heard_as: {oh: zero, o: zero, won: one, to: two, too: two, for: four, ate: eight}

digit_repeats: {double: 2, triple: 3, treble: 3}
entry_nouns: {timer: timer, alarm: alarm, reminder: reminder, rule: rule}

# The change that starts a rule, by the first of these words that its clause has.
changes: {double: double, twice: double, held: hold, hold: hold, long: hold, pressed: single, press: single, pushed: single, opens: open, open: open, opened: open, closes: closed, close: closed, closed: closed, shuts: closed, shut: closed, locks: locked, locked: locked, unlocks: unlocked, unlocked: unlocked, "on": "on", "off": "off", detected: detected, triggers: detected, triggered: detected, clears: clear, clear: clear}

ordinals: {first: 0, second: 1, third: 2, fourth: 3, last: -1}

# Words outside any value or list item that put a command off until later; # is a number.
later: >-
  \b(tomorrow|tonight|later|noon|midnight|sunset|sunrise|dusk|dawn|oclock|daily|weekdays?|weekends?
  |(mon|tues|wednes|thurs|fri|satur|sun)days?|minutes?|mins|seconds|hours?|whenever
  |(in|for|after) (a|#) (second|secs?|min|hrs?|days?|weeks?|months?|moment|while)|next (week|month)
  |(every|each|in the) (day|morning|night|evening)|this (evening|afternoon)|# ?[ap] ?m|at #|\d+:\d+)\b

# The first phrase of a line stands for the others.
synonyms: |
  tv, television, telly, t v
  coffee, coffee maker, coffee machine, coffee pot, coffeemaker, espresso machine, espresso maker, espresso, coffee brewer, nespresso
  fridge, refrigerator
  kettle, tea kettle
  vacuum, vacuum cleaner, hoover, robovac, vac
  ac, a c, aircon, air con, air conditioner, air conditioning
  plug, socket, outlet
  light, lighting, bulb, lightbulb
  curtain, drape
  sprinkler, irrigation
  washer, washing machine
  extractor, exhaust
  hallway, hall, corridor
  living room, lounge, sitting room, front room, livingroom, living area, drawing room
  dining room, dining area, dining
  bathroom, washroom, restroom, bath room, loo
  bedroom, bed room
  master bedroom, main bedroom, primary bedroom
  guest room, guest bedroom, spare room, spare bedroom
  kids room, kids bedroom, childrens room, childrens bedroom, childs room
  office, study
  entry, entryway, entrance, foyer
  garden, yard
  backyard, back yard, back garden
  front yard, front garden, frontyard
  basement, cellar
  laundry, laundry room, utility room
  outside, outdoor, outdoors, exterior
  back, rear
  temperature, temp
  shopping, grocery, groceries
  todo, to do, task, chore

# Rooms that a home may lack. They are never taken for a sound-alike, and they place a device
# that has no area but has one of them in its name.
rooms: living room, kitchen, bedroom, bathroom, hallway, office, dining room, garage, den, porch, garden, patio, balcony, kids room, master bedroom, master bathroom, guest room, guest bathroom, basement, attic, loft, nursery, pantry, laundry, playroom, game room, family room, gym, closet, shed, lobby, entry, landing, toilet, backyard, front yard, driveway, deck, terrace, conservatory, library, workshop
outdoor_rooms: outside, garden, yard, backyard, front yard, porch, patio, balcony, terrace, deck, driveway, lawn, courtyard, veranda, pool
outdoors: outside
# What people call a floor, and the floor names that it may mean when the home has none so named.
floors:
  upstairs: upper floor, upper, top floor, second floor, first floor
  downstairs: ground floor, ground, main floor, lower floor, first floor

# What a noun can mean: a kind, or kind.class ("kind." has no class). Those after the bar count
# only when nothing else fits.
nouns:
  light: light
  lamp: "| light"
  fan: fan
  switch: switch | light
  plug: switch.outlet | switch
  blind: cover.blind cover.shade | cover.curtain cover.shutter cover.
  shade: cover.blind cover.shade | cover.curtain cover.shutter cover.awning cover.
  curtain: cover.curtain | cover.blind cover.shade cover.
  shutter: cover.shutter | cover.blind cover.shade cover.
  awning: cover.awning
  cover: cover
  window: cover.window binary_sensor.window
  door: lock cover.door cover.garage binary_sensor.door binary_sensor.garage_door
  garage: "| cover.garage binary_sensor.garage_door"
  gate: cover.gate
  lock: lock binary_sensor.lock
  deadbolt: "| lock"
  valve: valve
  water: valve.water | valve.
  gas: valve.gas
  sprinkler: "| valve.water valve."
  thermostat: climate
  heating: climate
  heat: climate
  cooling: climate
  heater: "| climate"
  radiator: "| climate"
  furnace: "| climate"
  ac: "| climate"
  vacuum: vacuum
  robot: vacuum
  roomba: "| vacuum"
  irobot: "| vacuum"
  cleaner: vacuum
  tv: media_player.tv | media_player.
  speaker: media_player.speaker media_player.receiver | media_player.
  stereo: "| media_player.speaker media_player.receiver media_player."
  radio: "| media_player.speaker media_player.receiver media_player."
  music: media_player
  player: media_player
  media: media_player
  scene: scene
  button: button event
  humidifier: humidifier
  dehumidifier: humidifier.dehumidifier
  siren: siren
  alarm: alarm_control_panel | siren
  security: alarm_control_panel
  sensor: sensor binary_sensor
  motion: binary_sensor.motion binary_sensor.occupancy
  movement: binary_sensor.motion binary_sensor.occupancy
  anyone: binary_sensor.motion binary_sensor.occupancy binary_sensor.presence
  anybody: binary_sensor.motion binary_sensor.occupancy binary_sensor.presence
  someone: binary_sensor.motion binary_sensor.occupancy binary_sensor.presence
  leak: binary_sensor.moisture
  smoke: binary_sensor.smoke
  temperature: sensor.temperature | climate
  humidity: sensor.humidity
  battery: sensor.battery binary_sensor.battery
  energy: sensor.energy | sensor.power
  pressure: sensor.pressure sensor.atmospheric_pressure
# Nouns that a switch earns by its name: a plug called "Desk Lamp" is one of "the lights".
implied_nouns: {lamp: light, chandelier: light, sconce: light, spotlight: light, downlight: light, nightlight: light}
# The noun that a topic stands for when no device is named.
topic_nouns: {coffee: coffee, kettle: kettle, water: sprinkler}
# Turning one of these on also picks the thermostat's mode.
mode_nouns: {heating: heat, heat: heat, heater: heat, furnace: heat, cooling: cool, ac: cool}

colors:
  {red: ff0000, green: 00ff00, blue: 0000ff, yellow: ffff00, orange: ffa500, purple: "800080",
   pink: ffc0cb, white: ffffff, violet: ee82ee, cyan: 00ffff, magenta: ff00ff, teal: "008080",
   turquoise: 40e0d0, lavender: e6e6fa, gold: ffd700, amber: ffbf00, indigo: 4b0082, lime: 00ff00,
   crimson: dc143c, coral: ff7f50, peach: ffdab9, aqua: 00ffff, brown: a52a2a, maroon: "800000",
   navy: "000080", salmon: fa8072, lilac: c8a2c8, mint: 98ff98, olive: "808000", beige: f5f5dc,
   fuchsia: ff00ff, scarlet: ff2400, golden: ffd700, light blue: add8e6, light green: 90ee90,
   light pink: ffb6c1, sky blue: 87ceeb, hot pink: ff69b4, deep pink: ff1493, navy blue: "000080",
   lime green: 32cd32, baby blue: 89cff0}
color_shades: light, dark, deep, pale, bright, soft, nice
whites:
  {candlelight: 1900, candle light: 1900, warm white: 2700, warm: 2700, soft white: 3000,
   neutral white: 4000, natural white: 4000, neutral: 4000, bright white: 5000, cool white: 5000,
   cool: 5000, cold white: 6000, cold: 6000, daylight: 5600, day light: 5600}
shares:
  {half: 50, halfway: 50, half way: 50, quarter: 25, three quarters: 75, third: 33, two thirds: 67,
   max: 100, maximum: 100, full: 100, highest: 100, brightest: 100, loudest: 100, high: 100,
   all the way up: 100, up all the way: 100, medium: 50, low: 25, min: 1, minimum: 1,
   lowest: 1, dimmest: 1, as dim: 1, as low: 1, all the way down: 1, down all the way: 1}
counts: {a degree: 1, half a degree: 0.5, couple: 2, few: 3}
modes:
  {heat: heat, heating: heat, cool: cool, cooling: cool, auto: auto, automatic: auto, dry: dry,
   fan only: fan_only, away: away, home: home, night: night}
states:
  "on": on, running, active, working
  "off": off
  open: open, opened, up
  closed: closed, shut, close, down
  locked: locked, lock, secure, locked up
  unlocked: unlocked
  playing: playing
  paused: paused
  cleaning: cleaning
  docked: docked, charging
  detected: detected, occupied, triggered, wet, detecting motion, low
  clear: clear, dry, empty, ok
