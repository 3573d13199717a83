# English words. Write them in lower case without apostrophes; a comma separates phrases.

numbers:
  words: zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
  scales: {hundred: 100, thousand: 1000}
  point: point
  minus: minus
  joiner: and
  and_a_half: and a half

# A pack's own words for the terms that all packs share. Those are English, so this one needs none.
terms: {}
# The words of a time, where they cannot be told from the rewrites in times.yaml.
time_words: ""
# Endings that make a plural, and what the singular has instead.
plurals: {ies: y, ches: ch, shes: sh, ss: ss, s: ""}

phrases:
  # In a target
  filler: the, my, our, your, his, her, their, in, on, of, at, for, to, from, inside of, across, throughout, around, this, that, these, those, whole, entire, single, just, only, some, an, and, that are, please
  article: the, my, our
  indefinite: a
  place_lead: in, at, on, of
  within: in
  conjunction: and
  switching: on, off
  all: all, every, each, both
  any: any, anything
  everything: everything, anything, device, devices, appliance, appliances, things
  here: here, room, this room, nearby, down here, up here, over here, out here, round here
  elsewhere: other rooms, rest of the house, everywhere else, elsewhere, other parts of the house
  here_or_house: here, room, house, home, apartment, flat
  whatever: any, anything, everything, all, device, devices, something, things
  house: house, home, apartment, flat, everywhere, place, every room, all rooms, all the rooms
  indoors: inside, indoor, indoors, interior
  pronoun: it, its, it is, them, they, theyre, they are, that, this, those, these, that one, this one, them all, both of them, all of them, both
  # A target of these words alone points to what was spoken of.
  refers_to_it: it, its, itself, that, this, same
  refers_to_them: them, they, theyre, those, these, em
  refers_to_both: both
  refers_to_the_other: other
  refers_to_the_rest: others, rest, remaining
  reference_filler: the, of, one, ones, is, are, all, two, just, lot, thing, things, back, there, again
  several: ones, all, two
  pointing: that, those
  one_of: one of
  # What follows one of these in a target may be a purpose, and no part of a name.
  purpose_lead: for, over, above, behind, under, by, near, beside, next, through, while, so, because, since, with, from
  from_now_on: for the night, for the day, for today, for now, at the minute, at the moment, right now, just now
  # Whoever pauses something for so long starts it again by hand.
  for_a_moment: for a sec, for a second, for a moment, for a mo, for a tick, for a bit, for a while, a sec, a second, a moment
  for_the_day: for tonight, for the evening
  likewise: and, now, then, too, also, well, plus
  mine: my
  there: in there, up there, down there, out there
  outdoors_there: out there, it out
  there_word: there, up, down, out
  closing: close, shut
  setting: speed, brightness, color, colour, volume, position
  particle: up, of, out, in, off
  third_person: his, her, their
  commanding: turn, switch, dim, lock, unlock, close, pause
  starting: "on"
  # Verbs that say both "turn on" and "open", or both "turn off" and "close".
  for_any_device: ""
  # A target that ends in one of these has left out its noun.
  before_a_noun: ""
  # Before a list of kinds that have no plural, one of these holds for each.
  all_of_each: ""
  # Beside a room that is excepted, the first of these groups stands for the second.
  other_rooms: ""
  every_room: ""
  overhead: ceiling, overhead, main, big
  not_overhead: extractor, bathroom, toilet, ensuite, purifier, hood, tower, desk, box, floor, pedestal, standing, table, attic, window, hrv
  bedside: bedside
  sort_of_room: bedroom, bathroom
  out_front: out front, round front, around the front of the house, out the front of the house
  out_back: out back, round back, back of the house, behind the house
  in_front: front, porch, driveway, carport
  behind: back, backyard, side
  # In a name, one of these may only say where the device is or what it works on: "Oven Light".
  works_by_itself: air, sound, water, window, door, gate, shower, pool, oven, hob, stove, cooker, fridge, freezer, tv, fan, fireplace, fountain, computer, aquarium, washer, dryer, printer, projector, radio
  medium: air, sound, water
  only_switches: plug, switch, valve, cover, tap, supply, main, shutoff, relay, power
  # A target with one of these may end in "are on".
  whichever: whatever, whichever, whatevers, any
  second_person: your
  within_a_name: the, my, our, a, in, on, of, at, by, and, off, up, down
  # In an answer to "which one?"
  this_one: this, here, nearest, closest
  describing: the, one, out, down, up, um, uh, oh, by, near, next, to, beside, over, behind, above, under, with, thats, that, is, which, whichever, i, mean, meant, want, just, side, currently, already, now, not, isnt, there, its, at, in, of
  other: other, others, rest, remaining, else
  unknown_room: my room, my bedroom, our room, our bedroom
  bedroom: bedroom, nursery, guest, master, spare, kids, childrens, boys, girls
  children: twins, twins room, kids, kids room, kids bedroom, children, childrens, childrens room, childrens bedroom
  childrens_room: kids, child, children, childrens, nursery, boys, girls, baby, twins
  grown_up: mum, mom, mums, dad, dads, parents, grandma, grandpa, granny, grandad, nana, nan, gran, guest, master
  # Left out of a target when nothing matches with them.
  soft: it, them, there, heated, smart, robot, robotic, cleaner, cleaning, bot, one, ones, electric, automatic, hue, mode, scene, routine, area, power, level, unit, system, opener, machine, sensor, usage, media, wifi, current, colored, time, damn, bloody, flipping, stupid, darn, dang, freaking, blooming, blasted, ruddy, thing, central, volume, setting, actual, else
  # Left out likewise, but what is then found in another room is asked about.
  descriptive: by, near, next, beside, behind, over, above, main, big, overhead, ceiling, little, wee, new, floor
  occasion: time, night, mode, scene
  soft_beside_a_place: front, back
  main_light: main, ceiling, overhead, big, chandelier, pendant
  not_bedside: floor, desk, standing, lava, ceiling, wardrobe, closet, vanity
  accent_light: lamp, tree, strip, cabinet, counter, night, nightlight, desk, accent, bedside, mirror, backlight, reading, string, fairy, christmas, led, tv, closet, wardrobe, standing, floor, table
  essential: fridge, freezer, refrigerator, tank, wifi, router, modem, server, nas, aquarium, incubator, sump, boiler, camera, cpap, oxygen, lock, valve, door, gate, alarm, siren, permit join
  # Spared by "everything" in the whole house, since it would be cut off in mid-programme.
  runs_a_programme: dishwasher, washer, dryer, charger, printer, cooker
  # In the names of thermostats and of plugs
  heats_one_room: radiator, rad, trv, valve, heater, underfloor, baseboard, towel, ac, aircon, split, daikin, mitsubishi, fujitsu
  heating_system: heating, heat, furnace, boiler, central
  only_heats: baseboard, heating, radiator, rad, trv, boiler, underfloor, heater, towel
  cools: ac, cooling
  heating_control: thermostat, temperature, cooling, ac
  gives_heat: heater, blanket, radiator, fire, fireplace, rail, heating
  gets_hot: heater, blanket, radiator, fire, fireplace, rail, warmer, heating, kettle, oven, iron, toaster, hob, stove, grill, cooker, sauna, immersion, straighteners, fryer, coffee, hot
  waters: sprinkler, irrigation, hose, tap, faucet, watering, drip
  supplies_the_house: main, mains, shutoff, stopcock, gas, hot
  charges: charger, charging, wallbox, ev
  the_alarm: the alarm, alarm, that alarm, our alarm
  arming: arm, armed
  alarm_panel: security
  # In the names of sensors
  whole_house_meter: house, home, total, mains, grid, meter, whole, household
  solar: solar, pv, inverter, generation, production, export
  power_words: power, consumption, usage, watts, current, active, sensor, meter
  no_room_climate: fridge, freezer, oven, water, tank, pool, cpu, device, boiler, flow, tub, soil, aquarium, internal
  watches_a_room: sensor, motion, occupancy, radar, mmwave, zone, desk, bed, sofa
  carried: phone, iphone, pixel, android, mobile, watch, presence, tracker, tag, keys, home
  # In a question about people
  anybody: anyone, anybody, someone, somebody, everyone, everybody, nobody
  everybody: everyone, everybody, all, both
  about_presence: anyone, anybody, someone, somebody, everyone, everybody, nobody, no, 1, who, people, home, house, back, out, away, here, there, all, both, still, yet, got, get, gotten, come, made, make, it, reached, arrived, left, gone, not, isnt, is, not, around, about, we, any, leave
  list: list, checklist
  about_the_air: air quality, quality of the air, air like, air in
  list_kind: shopping, todo
  shop: store, shop, supermarket
  one_item: mac and cheese, macaroni and cheese, half and half, fish and chips, gin and tonic, pork and beans, head and shoulders, ben and jerrys, m and ms, m and m, pots and pans, nuts and bolts, dustpan and brush, hook and loop, sand and cement, black and decker, arm and hammer, mike and ike, pick and mix
  # Whom an announcement is for
  everyone: everyone, everybody, all, people, family, whole family, every speaker, all speakers, all the speakers, the speakers, all the rooms, every room, all rooms, everywhere, house, home, all over, you all, them
  young_people: kids, children, boys, girls, twins, grandkids, grandchildren, little ones, teenagers
  relatives: mum, mom, mummy, mommy, mother, dad, daddy, father, parents, grandma, grandpa, granny, grandad, nana, nan, gran, wife, husband, partner, son, daughter, brother, sister, guests, others, baby
  the_speaker: me, us

  # In a value
  value_filler: like, nice, shade, tone, tint, hue, ish, sort, kind, somewhere, only, its, they, go, will, for, bout, maybe, further, even, some, point, or 2, humidity, a, an, the, of, about, around, roughly, just, level, setting, power, blast, speed, brightness, volume, mode, color, colour, be, is, are, and, as, it, goes, you, can, possible, more, already, still, turned, switched, way, on, in, than
  to: to, at, into, until
  heard_for_to: two, too
  by: by, another
  percent: percent, per cent
  degrees: degrees, degree
  celsius: celsius, c, centigrade
  fahrenheit: fahrenheit, f
  kelvin: kelvin, k
  small: bit, little, slightly, touch, tad, notch, notches, smidge, smidgen, somewhat, crack, tiny, teeny, wee, small, hair, fraction, titch, skosh, trifle, drop, click, one click, one notch, one step, step, inch, few inches, a shade, ever so slightly
  large: lot, lots, much, way, loads, heaps, ton, bunch, good bit, fair bit, quite a bit, couple of notches, two notches, few notches
  notches: clicks
  intense: really, very, super, dead, extra, ever so, real, right, so
  utmost: all the way, fully, completely, right
  running: running, going, spinning, in use, busy, still going
  finished: finished, done, finish, free, boiled, stopped, ready
  negation: not, isnt, arent, aint, havent, hasnt, didnt, unless
  above: over, above, more than, higher than, warmer than, hotter than, greater than
  below: under, below, less than, lower than, colder than, cooler than
  at_least: at least

  # In a sentence
  "yes": yes, yeah, yep, yup, sure, ok, okay, confirm, confirmed, correct, go ahead, do it, please do, of course, affirmative, thats right, i am sure, im sure
  "no": no, nope, cancel, cancel that, never mind, nevermind, dont, do not, forget it, leave it, stop, neither, none, nothing, abort
  # Answers too, but never put into the recogniser's grammar, where they would be heard too easily.
  casual_yes: yea, ya, aye, go on, go for it, alright, all right, fine, why not, sounds good, definitely, absolutely, certainly, you bet, uh huh, mhm, mm hmm, exactly, thats it, thats the one, if you would, if you could, i do, lets do it, do that, sure thing, that would be great, thatd be great, thatd be lovely, good idea, by all means, i guess, i suppose, i think so, indeed, right, yes please, might as well
  casual_no: nah, wait, hang on, hold on, not now, not yet, no need, better not, wrong, dont bother, dont do that, dont do it, dont worry, no way, id rather not, its fine, thats wrong, not that, forget that, scratch that, i changed my mind, leave that
  answer_filler: um, uh, er, erm, oh, ah, well, then, mate, love, actually, cheers, ta, sorry, just, hmm
  hesitation: um, uh, er, erm, oh, ah, hmm, sorry
  courtesy: please, thanks, thank you
  thanking: thanks, thank, cheers, ta
  exception: except, excluding, besides, unless, if
  correcting: no, nope, not, sorry, i, actually, wait, oops, make
  before_spelling: as, in, thats, that, is, like
  hush: stop
  around_a_pick: i, said, meant, mean, it, was, one, thing, that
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
  routine_filler: run, start, activate, do, the, my, our, routine, scene, mode, it is, it is time for, it is time to, time for, time to, let us, now, ok, okay, right, alright, hey, well, so, then, can you, could you, everyone, everybody, hearth
  within_a_phrase: the, my, our
  entry_filler: that, it, them, all, every, everything, schedule, scheduled, one
  every_entry: everything, timers, alarms, reminders, schedules, rules
  # A sentence that ends in one of these is not over.
  dangling: all, the, my, and, to, in, at, for, of, but, except, then, by, a, if, when, or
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

described_states: {"on": "on", lit: "on", "off": "off", open: open, closed: closed, shut: closed, playing: playing, locked: locked, unlocked: unlocked, running: "on", going: "on"}
# Words after a target that pick devices by their state, as a verbose expression. "On the landing" is none.
state_clause: |
  \b(?:
    (?P<relative>
      (?:(?:that|which)\ (?:are|is|were|was|got|(?:have|has)\ been)|thats)\ (?:left\ )?
      |(?:got|were|are|(?:have|has)\ been)\ left\ |(?:that\ )?(?:(?:i|ive|we|weve|you|he|she|they|someone|somebody|the\ kids)\ )?left\ )
    |(?:are|is)\ |(?<=whatevers\ ))
  (?:(?:still|currently|already|left|switched|turned)\ )*
  (?P<state>\w+)\b(?!\ (?:the|my|our)\b)
contractions: {its: it is, im: i am, were: we are, lets: let us, ive: i have, thats: that is}
# "Bedtime" is the same phrase as "time for bed".
phrase_ending: time
somewhat_ending: ish
# The greeting or farewell that a word calls for.
occasions: {morning: morning, afternoon: afternoon, evening: evening, home: home, back: home, night: night, goodnight: night, bed: night, sleep: night, who: who, name: who}
possessive: "['\u2019]s\\b"
persons_room: "\\w['\u2019]s?\\s+(bed ?)?room$"
# In the words of a question that have no role.
past: ^(was|were)\b|\b(was(?! wondering)|yesterday|earlier|last night|ago|last week)\b
only_a_time: (\w+ )?(in|at|for|after|until|till) (about |around )?(half an |an? |\d\S* )+(seconds?|minutes?|mins?|hours?|[ap] ?m|oclock)?( \w+)?

ordinals: {first: 0, second: 1, third: 2, fourth: 3, last: -1}

# Words outside any value or list item that put a command off until later; # is a number.
later: >-
  \b(tomorrow|tonight|later|noon|midnight|sunset|sunrise|dusk|dawn|oclock|daily|weekdays?|weekends?
  |(mon|tues|wednes|thurs|fri|satur|sun)days?|minutes?|mins|seconds|hours?|whenever
  |(in|for|after) (a|#) (second|secs?|min|hrs?|days?|weeks?|months?|moment|while)|next (week|month)
  |(every|each|in the) (day|morning|night|evening)|this (evening|afternoon)|# ?[ap] ?m|at #|\d+:\d+)\b

# The first phrase of a line stands for the others.
synonyms: |
  tv, television, telly, t v, tele, goggle box
  coffee, coffee maker, coffee machine, coffee pot, coffeemaker, espresso machine, espresso maker, espresso, coffee brewer, nespresso
  fridge, refrigerator
  kettle, tea kettle
  vacuum, vacuum cleaner, hoover, robovac, vac, robo vac
  ac, a c, aircon, air con, air conditioner, air conditioning
  plug, socket, outlet
  light, lighting, bulb, lightbulb, lt, lgt, lite
  spot, spotlight, spot light, downlight, down light, downlighter, can, can light, recessed, recessed light, pot light, high hat
  night light, nightlight
  flood, floodie, floodlight, flood light, security light
  sound machine, white noise, white noise machine, noise machine, sleep machine
  electric blanket, heated blanket, leccy blanket
  straightener, hair straightener, flat iron, ghd
  slow cooker, crock pot, crockpot
  air fryer, airfryer
  soundbar, sound bar
  lava lamp, lavalamp
  fountain, water feature
  wardrobe, closet, robe
  ensuite, en suite
  veranda, verandah
  driveway, drive
  sunroom, sun room
  playroom, play room
  mudroom, mud room, boot room
  fairy, twinkle, string, festoon
  christmas, xmas
  strip, led strip, light strip, lightstrip, strip light, led tape
  bedside, nightstand, night stand, bed side, by bed, next bed, beside bed
  sofa, couch, settee
  cabinet, cupboard
  counter, worktop, countertop
  radiator, rad, trv
  thermostat, stat, tstat
  dryer, tumble dryer, drier, tumble drier, clothes dryer
  dishwasher, dish washer
  hot water, water heater, immersion, immersion heater, geyser
  towel rail, towel warmer, towel heater, heated towel rail, towel rack
  tap, faucet, spigot
  aquarium, fish tank, fishtank
  hot tub, jacuzzi, spa
  fireplace, fire place
  stair, staircase, stairway, stairwell
  mower, lawnmower, lawn mower
  computer, pc
  switch, sw
  garage, gar
  kitchen, kit, kitch
  curtain, drape
  sprinkler, irrigation
  washer, washing machine
  extractor, exhaust, vent, extractor hood, cooker hood, range hood, rangehood
  hallway, hall, corridor
  living room, lounge, sitting room, front room, livingroom, living area, drawing room, lr, living rm, liv rm, livingrm, parlour, parlor
  dining room, dining area, dining, dining nook, diner
  workbench, bench, work bench
  hrv, erv, air exchanger, mvhr
  bathroom, washroom, restroom, bath room, bath, bth
  toilet, loo, lavatory, wc, lav, cloakroom, powder room, half bath
  bedroom, bed room, bdrm, br
  master bedroom, main bedroom, primary bedroom, mbr, master, parents room, parents bedroom
  guest room, guest bedroom, spare room, spare bedroom
  kids room, kids bedroom, childrens room, childrens bedroom, childs room
  office, study
  entry, entryway, entrance, foyer
  garden, yard
  backyard, back yard, back garden
  front yard, front garden, frontyard
  basement, cellar
  laundry, laundry room, utility room, utility
  outside, outdoor, outdoors, exterior, external
  floor lamp, standard lamp, standing lamp, tall lamp, stand lamp
  slider, sliding door, sliding glass door, ranch slider
  skylight, velux, roof window, rooflight
  grandma, granny, gran, nana, nanna, nan, grandmother, grammy
  grandpa, grandad, granddad, gramps, grandfather
  mum, mom, mummy, mommy, mam, mammy
  dad, daddy
  movie, film, cinema
  cosy, cozy
  barbecue, bbq, barbie, barbeque
  nursery, babys room, baby room
  bike, ebike, e bike, bicycle
  blackout, blockout
  pool pump, pool filter
  attic, loft
  purifier, air purifier, air filter
  back, rear
  temperature, temp
  shopping, grocery, groceries
  todo, to do, task, chore

# Rooms that a home may lack. They are never taken for a sound-alike, and they place a device
# that has no area but has one of them in its name.
rooms: living room, kitchen, bedroom, bathroom, hallway, office, dining room, garage, den, porch, garden, patio, balcony, kids room, master bedroom, master bathroom, guest room, guest bathroom, basement, attic, loft, nursery, pantry, laundry, playroom, game room, family room, gym, closet, shed, lobby, entry, landing, toilet, backyard, front yard, driveway, deck, terrace, conservatory, library, workshop
# What a room that the home lacks may be called there. Hearth asks before it acts on that.
like_rooms:
  living room: family room, great room, den, snug, tv room, rumpus room
  family room: living room, great room, den, rumpus room
  tv room: media room, theater, theatre, den, snug, family room, living room
  den: snug, family room, living room
  playroom: rumpus room, game room, kids room
  patio: deck, terrace, veranda, alfresco, balcony, pergola
  deck: patio, terrace, veranda, alfresco, balcony
  terrace: patio, deck, balcony
  veranda: porch, deck, patio
  porch: veranda, entry, front door
  garden: backyard, patio
  backyard: garden, patio
  hallway: entry, landing
  landing: upstairs hallway
  entry: hallway, porch
  toilet: bathroom
  master bedroom: bedroom
  master bathroom: ensuite
  ensuite: master bathroom
  nursery: kids room
  conservatory: sunroom
  sunroom: conservatory
  workshop: shed, garage
outdoor_rooms: outside, alfresco, pergola, carport, garden, yard, backyard, front yard, porch, patio, balcony, terrace, deck, driveway, lawn, courtyard, veranda, pool
outdoors: outside
# What people call a floor, and the floor names that it may mean when the home has none so named.
floors:
  upstairs: upper floor, upper, top floor, second floor, first floor
  downstairs: ground floor, ground, main floor, lower floor, first floor
basement: basement
same_floors: {main floor: downstairs, ground floor: downstairs, main level: downstairs, lower floor: downstairs, top floor: upstairs, upper floor: upstairs, upper level: upstairs}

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
  boiler: "| climate"
  furnace: "| climate"
  ac: "| climate"
  vacuum: vacuum
  robot: vacuum
  roomba: "| vacuum"
  irobot: "| vacuum"
  cleaner: vacuum
  mower: "| lawn_mower"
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
  alarm: alarm_control_panel
  burglar: alarm_control_panel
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
  quality: sensor.aqi sensor.pm1 sensor.pm25 sensor.pm10 sensor.carbon_dioxide sensor.volatile_organic_compounds sensor.volatile_organic_compounds_parts
# Nouns that a switch earns by its name: a plug called "Desk Lamp" is one of "the lights".
implied_nouns: {lamp: light, chandelier: light, sconce: light, spotlight: light, downlight: light, nightlight: light, tree: light, lantern: light, spot: light, flood: light, pendant: light, floodlight: light, led: light, lt: light, uplighter: light, garland: light, extractor: fan, exhaust: fan, vent: fan}
# Nouns that a device of a kind earns by one of these words in its name.
nouns_by_name:
  light: {lamp: bedside nightstand}
  switch: {lamp: bedside nightstand}
  climate: {ac: pump aircon conditioner split daikin mitsubishi fujitsu ducted, radiator: rad trv}
  media_player: {tv: roku firestick chromecast, speaker: sonos echo homepod soundbar}
# What else a device with this word in its name may be called, where nothing fits better.
also_called: {blanket: bed, router: wifi internet, modem: internet, charger: car ev charging, wallbox: car ev charger, ev: car, rail: towel, tree: christmas fairy, sprinkler: lawn grass, tap: hose, mower: lawn grass, heater: heating, purifier: air fan, sonos: radio music stereo, led: strip, strip: led, wled: led strip, backlight: led strip, hood: stove cooker hob fan, radio: wireless, pendant: ceiling, chandelier: ceiling, ceiling: top, kettle: jug}
also_called_in_a_bedroom: {lamp: bedside}
# The noun that a word means when it is said alone, where a device can cool.
short_for: {air: ac}
shopping_list: shopping
air_sensors: quality
# The appliance that does a chore.
chores: {laundry: washer, washing: washer, wash: washer, load: washer, dish: dishwasher, drying: dryer}
# The noun that a topic stands for when no device is named.
topic_nouns: {coffee: coffee, kettle: kettle, water: sprinkler, mow: mower, charge: charger}
# Turning one of these on also picks the thermostat's mode.
mode_nouns: {heating: heat, heat: heat, heater: heat, furnace: heat, cooling: cool, ac: cool, air: cool}
# Words for a unit that heats as well as cools. The room then decides its mode.
heats_and_cools: []
# The mode that a complaint about the temperature offers, by its action, where the unit is off.
mode_of_a_complaint: {}
mode_verbs: {cool: cool, chill: cool, heat: heat, warm: heat}

colors:
  {red: ff0000, green: 00ff00, blue: 0000ff, yellow: ffff00, orange: ffa500, purple: "800080",
   pink: ffc0cb, white: ffffff, violet: ee82ee, cyan: 00ffff, magenta: ff00ff, teal: "008080",
   turquoise: 40e0d0, lavender: e6e6fa, gold: ffd700, amber: ffbf00, indigo: 4b0082, lime: 00ff00,
   crimson: dc143c, coral: ff7f50, peach: ffdab9, aqua: 00ffff, brown: a52a2a, maroon: "800000",
   navy: "000080", salmon: fa8072, lilac: c8a2c8, mint: 98ff98, olive: "808000", beige: f5f5dc,
   fuchsia: ff00ff, scarlet: ff2400, golden: ffd700, light blue: add8e6, light green: 90ee90,
   light pink: ffb6c1, sky blue: 87ceeb, hot pink: ff69b4, deep pink: ff1493, navy blue: "000080",
   lime green: 32cd32, baby blue: 89cff0, baby pink: f4c2c2, rose: ff66b2,
   terracotta: e2725b, burgundy: "800020", claret: 7f1734, saffron: f4c430, cream: fffdd0, plum: 8e4585,
   mauve: e0b0ff, emerald: 50c878, ruby: e0115f, ice blue: 99ffff, royal blue: 4169e1, apricot: fbceb1}
color_comparatives: {redder: ff0000, bluer: 0000ff, greener: 00ff00, yellower: ffff00, pinker: ffc0cb, whiter: ffffff, oranger: ffa500, purpler: "800080"}
color_shades: light, lighter, darker, vivid, dark, deep, pale, bright, soft, nice, softer, burnt, dusty, warm, hot, neon, pastel, sunset, forest, electric, rich
whites:
  {candlelight: 1900, candle light: 1900, warm white: 2700, warm: 2700, soft white: 3000,
   neutral white: 4000, natural white: 4000, neutral: 4000, bright white: 5000, cool white: 5000,
   cool: 5000, cold white: 6000, cold: 6000, daylight: 5600, day light: 5600,
   warmer white: 2700, cooler white: 5000, warmer: 2700, cooler: 5000, colder: 6000,
   normal white: 4000, normal: 4000, cosy: 2400, cozy: 2400}
shares:
  {half: 50, halfway: 50, half way: 50, quarter: 25, three quarters: 75, third: 33, two thirds: 67,
   max: 100, maximum: 100, full: 100, highest: 100, brightest: 100, loudest: 100, high: 100,
   all the way up: 100, up all the way: 100, medium: 50, low: 25, min: 1, minimum: 1,
   most of the way: 80, nearly all the way: 90, almost all the way: 90, part way: 50, partway: 50,
   flat out: 100, full whack: 100, top: 100, wide: 100, middle: 50, mid: 50, quietest: 5, slowest: 1,
   fastest: 100, as bright: 100, as high: 100, as loud: 100, as fast: 100, as far: 100,
   lowest: 1, dimmest: 1, as dim: 1, as low: 1, all the way down: 1, down all the way: 1}
# Words that name a level only where nothing else does: "really dim", but "ten percent bright".
levels_alone: {dim: 20, dimly: 20, faint: 10, soft: 25, softly: 25, gentle: 25, glow: 10, barely: 5, bright: 90, brightly: 90, quiet: 20, quietly: 20, whisper: 10, loud: 70, slow: 25, fast: 90}
most: {most: "", biggest: "", highest one: "", warmest: temperature, hottest: temperature, dampest: humidity, most humid: humidity, fullest: battery}
least: {least: "", coldest: temperature, coolest: temperature, chilliest: temperature, driest: humidity, weakest: battery, flattest: battery}
counts: {a degree: 1, a degree and a half: 1.5, half a degree: 0.5, couple: 2, few: 3}
modes:
  {heat: heat, heating: heat, cool: cool, cooling: cool, ac: cool, a c: cool, air: cool, aircon: cool, air con: cool,
   air conditioning: cool, auto: auto, automatic: auto, dry: dry,
   fan only: fan_only, away: away, home: home, stay: home, night: night}
states:
  "on": on, active, working, lit, burning, burn, run, live, turn on, start, plugged in
  "off": off, turn off, cut off
  open: open, opened, up, ajar
  closed: closed, shut, close, down, drawn
  locked: locked, lock, secure, locked up, bolted
  armed: armed, arm, set
  disarmed: disarmed
  muted: muted
  offline: offline, unavailable, unreachable, not responding, disconnected, lost connection, dropped off, dropped off the network, unresponsive
  online: online, connected, reachable, responding, back online
  home: home, back, here
  away: away, out
  unlocked: unlocked
  playing: playing
  paused: paused
  cleaning: cleaning
  mowing: mowing, cutting
  docked: docked, charging
  detected: detected, occupied, triggered, wet, detecting motion, low, flat, dying, about to die, nearly gone, running low, leaking, going off
  clear: clear, dry, empty, ok
