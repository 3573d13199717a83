# Names, places, values and times of invented homes. Syntax: gateway/language/parse/template.py.
# <word> is a random word and <brand> a made-up one; the generator supplies both.

person: anna|ben|carla|dev|ella|finn|grace|hugo|ivy|jack|kim|leo|mia|noah|omar|priya|sam|tom|zoe|mum|dad|grandma
owner: annas|bens|ellas|jacks|mias|noahs|sams|toms|zoes|mums|dads|grandmas|kids|babys|boys|girls|sons|daughters
index: one|two|three|four|1|2|3|4|5|12|a|b|c|left|right
common_room: living room|living room|kitchen|kitchen|bedroom|bedroom|bathroom|hallway|office|dining room|garage|hall|den|porch|garden|patio|kids room|lounge|balcony|master bedroom|guest room
rare_room: |
  basement|attic|loft|study|nursery|pantry|laundry room|utility room|mud room|game room|playroom|family room|sitting room|sun room|conservatory|library|gym|workshop|studio|cellar|closet|shed|foyer|lobby|entryway|entry|landing|stairs|corridor|toilet|washroom|bed room|ensuite
  front yard|back yard|backyard|driveway|deck|terrace|rooftop terrace|courtyard|pool|veranda|carport|front porch|greenhouse|home theater|tv room|wine cellar|walk in closet|drawing room|powder room|sauna|barn|boot room|breakfast nook|dining area|living area|reception|music room
  (master|main|guest|spare|upstairs|downstairs|small|big|front|back|second|<owner>) (bedroom|bathroom|room|office|hallway|suite)
  (bedroom|bathroom|room|office) <index>
  <word> [room]
room: <common_room>|<common_room>|<rare_room>
level: (first|second|ground|top|third|main|upper|lower) floor
side: upstairs|downstairs|upstairs|downstairs|outside|outdoors
here: in here|in here|in here|here|in this room|in the room
house: (in|in|of|throughout|around|across) (the|the|my|our|the whole|the entire) (house|house|home|apartment|flat)|everywhere
in_room: (in|in|in|in|in|in|of|at|for|on) (the|the|the|the|my|) <room>
where: <in_room>|<in_room>|<in_room>|<in_room>|<in_room>|<here>|<here>|<side>|on the <level>|<house>|in the <room> and [the] <room>
place: <room>|<room>|<room>|<room>|<room>|<room>|<room>|<room>|<room>|(upstairs|downstairs|outside|outdoor|<level>)|(house|room)|<room> and [the] <room>
the: the|the|the|the|the|the|my|||
all: all|all the|all the|all of the|all my|every|both|both the|each
quality: main|big|small|little|left|right|front|back|side|top|upper|lower|corner|new|old|smart|north|east|second|other|outdoor|window|wall|<owner>|<word>|<word>|<brand>

light_name: |
  light|light|lights|lights|lighting|lamp
  lights|lights|light|lamps
  light|lights|lights|lamp
  (ceiling|overhead|main|desk|floor|table|bedside|reading|night|wall|mirror|counter|cabinet|under cabinet|island|accent|string|fairy|christmas|flood|security|vanity|pendant|standing|led|tv|hue|track|mood|sofa|stair|path|shelf) (light|lights|lamp)
  chandelier|sconce|sconces|spotlights|spots|downlights|bulb|bulbs|led strip|light strip|pendant|lantern|nightlight|dimmer|leds|backlight|<quality> (light|lamp|lights)|(light|lamp) <index>
fan_name: fan|fan|fan|fans|ceiling fan|(ceiling|desk|standing|tower|extractor|exhaust|box|attic|<quality>) (fan|fans)|(air purifier|range hood|ventilation|extractor)
cover_name: blinds|blinds|curtains|curtains|(shades|shutters|blind|curtain|drapes|awning|shade|roller blind|skylight)|(window|windows)|<quality> (blinds|curtain|shade|shutter|window)|(curtain|blind|shutter|window) <index>
door_name: garage door|garage door|(gate|garage|front gate|sliding door|door|driveway gate|<quality> (door|gate)|garage door (opener|<index>))
valve_name: valve|(main|water|gas|irrigation|shutoff|<quality>) valve|sprinklers|sprinkler|water|irrigation
lock_name: front door|front door|back door|door|doors|(lock|locks|smart lock|deadbolt|door lock|front door lock|gate)|(side|patio|<quality>) (door|lock|door lock)
climate_name: thermostat|thermostat|heating|heat|(heater|radiator|ac|a c|air conditioning|air conditioner|aircon|heat pump|furnace|boiler|floor heating|cooling|nest|ecobee|<quality> thermostat)
player_name: tv|tv|speaker|speaker|music|(television|telly|radio|stereo|speakers|soundbar|sonos|media player|chromecast|receiver|player|nest hub|apple tv|smart speaker|echo dot|projector|<quality> (speaker|tv|speakers)|<brand>)
vacuum_name: vacuum|vacuum|vacuum cleaner|robot vacuum|robot vacuum cleaner|roomba|(hoover|robot|cleaner|roborock|robovac|cleaning robot|vacuum robot|mop|<brand>|<brand> vacuum|<word>)
plug_name: |
  plug|socket|smart plug|outlet|switch|smart socket|plug socket|power strip|plugs|switches|(<brand>|wemo|<quality>) (plug|socket|switch|plug socket|outlet)|(plug|socket|switch|relay) <index>
  kettle|coffee maker|coffee machine|kettle|fridge|toaster|oven|dishwasher|washing machine|dryer|printer|charger|humidifier|dehumidifier|pump|pool pump|fountain|heater|towel rail|electric blanket|iron|rice cooker|computer|monitor|router|aquarium|christmas tree|siren|hot tub|fireplace|water heater|microwave|diffuser
odd_name: <word>|<word> <word>|<brand>|<brand> <word>|<brand> <index>|<owner> <word>|<brand> (x|s|e|v) (2|7|100|55)|<word> and <word> (light|lamp)|play corner|wake up light|open plan lights
scene_name: (movie|party|night|dinner|reading|relax|sleep|away|morning|focus|romantic|cinema|game|guest|holiday|<word>) (mode|time|scene|night|lighting)|good (morning|night) (scene|routine)|<word> scene|bedtime|scene <word>
sensor_name: window|windows|door|doors|(motion|leak|smoke|door|window|<quality>) (sensor|detector)|<lock_name>|mailbox
meter_name: (power|energy|voltage|air quality|co 2|pressure|illuminance|water level|soil moisture|light level|noise level|energy usage|<word> sensor|<word> level)
any_name: <light_name>|<light_name>|<light_name>|<light_name>|<plug_name>|<plug_name>|<plug_name>|<fan_name>|<player_name>|<climate_name>|<odd_name>|(<valve_name>|<vacuum_name>)
it: it|it|it|that|them|them|(this|those|that one|them all|them both|both of them|both|the other one|the others|the rest|these)
everything: everything|everything|everything <where>|(all|all the) (devices|appliances) [<where>]

digit: one|two|three|four|five|six|seven|eight|nine
tens: twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety
teens: ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen
amount: <tens>|<tens>|<tens> <digit>|<teens>|<digit>|(a hundred|one hundred|hundred|zero)|(10|20|25|30|40|50|60|75|80|90|100)|(0|1|5|15|33|45|67|150)
percent: <amount> percent|<amount> percent|<amount> (percent|per cent)|<amount>
extreme: half|half|max|maximum|minimum|full|(the max|the maximum|the minimum|the lowest|the highest|full power|full blast|a quarter|three quarters|a third|min|lowest setting|the highest setting|the brightest)|(low|medium|high)
share: <percent>|<percent>|<percent>|<extreme>
degrees: (<teens>|twenty|twenty <digit>|twenty <digit>|(sixty|seventy) [<digit>]|18|19|21|22|68|72|20.5|(nineteen|twenty|twenty one) (point five|and a half)) (degrees|degrees|degrees||||degrees (celsius|fahrenheit|c|f))
few_degrees: (one|a|half a|1) degree|(two|three|four|five|2|3|a couple of|a few) degrees
bit: a bit|a bit|a little|a little|a little bit|slightly|(a touch|a tad|a notch|a lot|way|much|a smidge|just a bit|somewhat)
hue: |
  red|blue|green|yellow|orange|purple|pink|white
  red|blue|green|white|(violet|cyan|magenta|teal|turquoise|lavender|gold|amber|indigo|lime|crimson|coral|peach|aqua|brown|maroon|navy|salmon)|(light|dark|deep|pale|bright|sky|hot|soft) (blue|green|red|pink|purple)
white: warm white|cool white|(cold white|daylight|soft white|neutral white|candlelight|natural white|warm|cool|bright white)|(2700|3000|4000|6500|twenty seven hundred|(three|four|five) thousand|two thousand seven hundred) (kelvin|kelvin|k)
mode: heat|cool|auto|heating|cooling|(dry|fan only|eco|automatic|sleep|boost|quiet|turbo|away|comfort|<word>)
state: on|on|on|off|off|(running|playing|switched on|turned on|turned off|switched off|paused|active|cleaning|docked)
opened: open|open|closed|shut|(opened|up|down)
locked: locked|locked|unlocked|(secure|open|locked up)

duration: |
  (<digit>|<teens>|<tens>|<tens> five|5|10|15|20|30|45|90) (minutes|minutes|minutes|seconds|hours|mins)
  (<digit>|<teens>|<tens>) minutes|an hour|half an hour|a minute|(an hour and a half|a quarter of an hour|a couple of minutes|a few minutes|<digit> hours and <teens> minutes|one minute <tens> seconds|two days)
  (1|2|3|5|10|<digit>) (hour|hours) [and] (5|10|30|<tens>) (minutes|seconds)|(<digit>|2|5|10) minutes [and] (15|30|<tens>) seconds|(<digit>|1|2) and a half (minutes|hours)|(1|one) (hour|minute)
hour: <digit>|<digit>|ten|eleven|twelve|(6|7|8|9|10|11)
clock: <hour>|<hour> (am|pm|a m|p m|oclock)|<hour> (am|pm)|<hour> (thirty|fifteen|forty five|oh five) [am|pm]|(half past|quarter past|quarter to|ten to|twenty past) <hour>|(noon|midnight|6:30|7:15 am|22:00)|<hour> (in the morning|in the evening|tonight|at night)
weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday
day: tomorrow|tomorrow|tonight|tomorrow (morning|night|evening)|this (evening|afternoon|weekend)|(on|next) <weekday>
repeat: every (day|morning|night|evening|weekday|weekend|<weekday>|hour)|on (weekdays|weekends)|daily|each (morning|night)
sun: (at|at|before|after|<duration> (before|after)) (sunset|sunrise|dusk|dawn)
moment: at <clock>|at <clock>|at <clock> (<day>|today)|<day> at <clock>|<repeat> at <clock>|at <clock> <repeat>
later: in <duration>|in <duration>|in <duration>|for <duration>|<moment>|<moment>|<moment>|<day>|<sun>|(<repeat> [<sun>]|after <duration>|<duration> from now|until <clock>|later|later on|in a while|by <clock>|from <hour> to <hour>|at bedtime)

grocery: |
  milk|eggs|bread|butter|apples|bananas|coffee|tea|cheese|rice|pasta|sugar|flour|tomatoes|onions|chicken|yogurt|cereal|soap|batteries|beer|wine|carrots|salt
  toilet paper|olive oil|orange juice|light bulbs|dish soap|peanut butter|paper towels|dog food|ice cream|oat milk|coffee beans|bin bags|vacuum bags|green beans|red wine|half and half|mac and cheese|door mat
  <word>|<word> <word>|(two|three|a dozen|6|a bag of|a bottle of) (eggs|lemons|milk|potatoes|<word>)
chore: (call|email|text|visit) (<person>|the dentist|the bank|the plumber)|(clean|vacuum|paint|tidy|mop) the <room>|(buy|get|pick up|order) <grocery>|(take out the trash|water the plants|walk the dog|pay the bills|do the laundry|feed the cat|mow the lawn|wash the car|take my pills|homework|laundry)|(fix|check|close|lock|turn off|replace) the (door|oven|window|lamp|fan)
list_name: (the|the|my|my|our|) (shopping list|shopping list|shopping list|list|grocery list|to do list|(todo list|chores|chores list|tasks|task list|groceries|packing list|wish list|<word> list|<brand> list|<owner> list|<word> <word> list))
label: pasta|egg|tea|pizza|laundry|oven|rice|workout|bread|<word>|<word>
length: (<digit>|<teens>|<tens>|<tens> five|1|2|3|5|8|10|12|15|20|45) (minute|minute|minute|second|hour)
phrase: good night|good morning|i'm home|i'm leaving|movie time|bedtime|party time|dinner is ready|reading|cozy|<word>|<word> time|<word> <word>
