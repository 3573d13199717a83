# What Hearth says. In "one|many", the form follows the number of things named.
# Beside Python's formats, a field takes these. zh/replies.yaml uses them all.
#   {time:clock}, {day:date}  as the pack's section `clock` words them
#   {word:@section}           the word's entry in that section
#   {words:heard}             the speaker's words, each as the section `heard` has it, if it does

and: "{most} and {last}"
or: "{most} or {last}"
comma: ", "
pause: "{item},"
more: "{count} more"
# What takes the place of the above in a list of steps, clauses, choices, breaks, durations or items.
lists_of: {}
sentence: "{words}."
# Regular expressions: for the spaces that the script does without, and for the colours to speak of.
needless_space: ""
spoken_colors: .+
counted: "{count} {noun}"
in_area: "{area} {name}"
quoted: '"{words}"'
with_note: "{name} ({note})"
nth: the {ordinal} {name}
ordinals: first, second, third, fourth, fifth, sixth, seventh
count_nouns: {light: light|lights, switch: switch|switches, fan: fan|fans, lock: lock|locks, cover: cover|covers, valve: valve|valves, media_player: player|players, climate: thermostat|thermostats, other: device|devices}
# The names of the built-in modes of the house, where they are not the code's.
mode: {}

outcome:
  confirmed: "{names} is {state}.|{names} are {state}."
  already: "{names} is already {state}.|{names} are already {state}."
  next: "Skipped ahead on {names}."
  previous: "Went back on {names}."
  sent: "I sent that to {names}."
  sent_scene: "I called up {names}."
  timeout: "{names} didn't respond."
  asleep: "{names} didn't respond, and may apply that on waking."
  stale: "{names} was {state} {age} ago, and I've heard nothing since.|{names} were {state} {age} ago, and I've heard nothing since."
  offline: "{names} is offline.|{names} are offline."
  no_broker: "I can't reach the MQTT broker, so nothing went to {names}."
  undelivered: "I lost the MQTT broker, so that probably didn't reach {names}."
  unheard: "I sent that to {names}, but lost the MQTT broker before I heard back."
  silent: "I didn't send the rest to {names}, which isn't responding.|I didn't send the rest to {names}, which aren't responding."
  stopped: "I was told to stop, so I didn't send what was waiting for {names}."
  interrupted: "I sent that to {names}, but was told to stop before I heard back."
  out_of_reach: "I can't reach the MQTT broker, so I can't tell how {names} is now.|I can't reach the MQTT broker, so I can't tell how {names} are now."
  last_heard: "It was {state} when I last heard.|They were {state} when I last heard."
  busy: "{names} is still busy.|{names} are still busy."
  jammed: "{names} is jammed.|{names} are jammed."
  cannot: "{names} can't do that."
  no_such_room: "{names} has no such room on its map.|{names} have no such room on their maps."
  setpoints_cross: "That would put the low setpoint of {names} above the high one."
  out_of_range: "That is out of range for {names}."
  range: "It takes {low} to {high}."
  level_unknown: "I don't know how {names} is set now.|I don't know how {names} are set now."
  not_approved: "{names} needs a yes first.|{names} need a yes first."
  not_found: "I can't find {names}."
  thermostat_off: "{names} is off, though."
  whole_floor: "I can't send it to a single room."
  kept: "{names} is {state}, and I'll leave it so.|{names} are {state}, and I'll leave them so."
  online: "{names} is online.|{names} are online."
  low_battery: "{names} is low.|{names} are low."
  person_home: "{names} is home.|{names} are home."
  person_away: "{names} is away.|{names} are away."
  changed_since: "{names} has been changed since, so I left it alone.|{names} have been changed since, so I left them alone."
  irreversible: "I can't undo this: {deeds}."

own:
  mute_microphones: >-
    I've stopped listening, until you turn that back on from my page.
    Next time you can add "for an hour", and I'll come back by myself.
  mute_microphones with seconds: I've stopped listening for {span}. My page can end that sooner.
  unmute_microphones: I'm listening again.
  set_voice_volume: This is my new volume.
  gone: I can't find that device.
  failed: I couldn't change that.
  say: I've passed that to every speaker.
  acknowledge: Acknowledged. I'll keep it listed until it clears.
  acknowledge not_found: There is no such alert.
  notify: I've passed the message on.
  say in: I've passed that to the speaker in {rooms}.
  no_speaker in: I have no speaker in {rooms}.
  announce no_such_room: I have no room or floor of that name.
  stop_ringing: Stopped.
  cancel: "Cancelled: {title}."
  skip: "That leaves {title}."
  pause_plan: "On hold: {title}."
  resume_plan: "Back on: {title}."
  rename_plan: "Renamed: {title}."
  restore: "Put back: {title}."
  unchanged: "That is so already: {title}."
  skip cannot: That doesn't repeat, so there is nothing to skip.
  pause_plan cannot: That can't be paused so. It can be moved or cancelled.
  restore not_found: I have nothing like that to put back.
  changed_since: That has changed since, so I left it alone.
  extend_timer out_of_range: The timer can't be changed by that much.
  no_such_room: There is no such room.
  forget_routine: I've forgotten {title}.
  teach_routine: When you say "{phrase}", I'll {deeds}.
  save_room: Saved. Say "{phrase}" to get it back.
  add_rule: When {trigger}, I'll {deeds}.
  condition: That is only for when {what}, so I did nothing.
  by_hand: Someone has set that by hand, so I left it alone.
  ended: What would end that is so already, so I changed nothing.
  owner_only: Only the owner can have me publish a message, from my page or with the main token.
  publish: I've published that.
  publish no_broker: I can't reach the MQTT broker, so I published nothing.
  fade: I'll {deeds}.
  fade cannot: Only a brightness, a volume or a speed can fade.
  for_all not_found: There is no such device now.
  add_rule cannot: A device in that doesn't report what the rule waits for, so I made no rule.
  set_house_mode confirmed: The house is in {now} mode.
  set_house_mode already: The house is in {now} mode already.
  set_house_mode cannot: Home mode ends when another one starts. Say which.
  add_mode confirmed: There is now a mode called {mode}.
  add_mode already: There is a mode called {mode} already.
  forget_mode confirmed: I've forgotten {mode} mode.
  forget_mode cannot: I can forget only a mode of your own, and not while the house is in it.
  not_stored: I couldn't save that, so it isn't set.
  not_found: I can't find that.
  run_routine not_found: I have no routine called "{phrase}".
  out_of_range: That is out of range.
  too_many: That is more than I can keep.
  run_routine too_many: '"{phrase}" has more steps than I can take.'
  not_approved: That needs a yes first.
  not_yours: This link can change only the plans that it has made.
  done: Done.
  no_clock: I don't know the time of day yet. Set it on my page, under Later.
  no_place: I don't know when the sun rises here. Put the latitude and longitude into my configuration.
  past: That time has passed.
  taken: '"{phrase}" means something already. Pick another phrase.'
  calls_itself: A routine can't run itself.
  no_step: That can't be part of a routine, a rule or a schedule.
  no_speaker: I have no speaker there.
  not_ringing: Nothing is ringing.
  nothing_to_restore: That would leave nothing to put back afterwards, so I changed nothing.
  save_room no_broker: I can't reach the MQTT broker, so I can't tell how that room is.
  save_room level_unknown: I know of nothing in that room to save.
  no_server: The server for {tool} isn't running.
  no_tool: The tool {tool} is no longer registered, so I can't use it.
  tool_failed: "The tool {tool} reported an error."
  result: "{tool} says: {text}"
  no_result: The tool {tool} has answered, with nothing that I can read out.
  None: "The tool {tool} didn't answer in time, and may or may not have acted."

booked:
  timer: Timer set for {span}.
  timer named: "{name} timer set for {span}."
  alarm: The alarm will ring {when}.
  alarm named: The {name} alarm will ring {when}.
  reminder named: "I'll remind you {when}: {name}."
  command: I'll {deeds} {when}.
  command named: I'll {deeds} {when}.
  elsewhere: "{told} It's for {area}."

entry:
  timer: the timer for {span}
  timer named: the {name} timer
  alarm: the alarm
  alarm named: the {name} alarm
  reminder named: the reminder "{name}"
  rule: when {trigger}, {deeds}
  the_rule: the rule "{title}"
  routine: the routine "{phrase}"
  timed: "{what} {when}"
  left: "{what} has {span} left"
  paused: "{what} is paused with {span} left"
  held: "{what} waits until I know the time"
  in: "{what} in {span}"
  brief: "{name}: {span}"
  brief paused: "{name}: {span}, paused"
  with_name: '{what} ("{name}")'
  in_area: "{what} ({area})"
  ending: "{what}, so it rings {when}"
  resting: "{what}, paused"
  but_not: "{what}, but not {breaks}"
  gone: something that is over
  damaged: a plan that I can't read

agenda:
  none_paused: No rule is paused.
  none_for_that: No rule waits for that.
  more: And {count} more.
  missed: "I missed this: {title}."
  routines: I know {names}.
  no routine: I know no routines yet.
  none_such: There is nothing like that.
  none_here: There is none in this room. There is one in {areas}, so say the room if you mean that.
  whose_room: I know no room of theirs, so it would ring here.
  not_then: No, not then.
  one_room: It can ring in only one room. Say which.
  elsewhere: That is in {areas}.
  none_of_mine: There is no alarm in this room, only in {areas}.
  no timer: There is no timer.
  no alarm: There is no alarm.
  no reminder: There is no reminder.
  no rule: There is no rule.
  no anything: Nothing is scheduled.

ringing:
  timer: Your timer is done.
  timer named: The {name} timer is done.
  alarm: This is your alarm.
  alarm named: "This is your alarm: {name}."
  reminder named: "A reminder: {name}."

ending:
  started: ""
  done: ""
  skipped: ""
  resting: It was paused, so I did nothing.
  missed: It was over a minute late, so I did nothing.
  interrupted: I was interrupted and can't tell how far it got. I haven't repeated it.
  stopped: Rules were setting each other off, or this one came too often, so I stopped it.
  not_stored: I couldn't record it, so I did nothing.
  fault: Something went wrong, and I can't tell how far it got. My log has more.
  unanswered: It was ringing when I was shut down, and nobody had answered it.
# What would keep a plan from running now.
hindrance:
  resting: It is paused.
  offline: It cannot hear from {names}.
  unmet: It runs only if {what}, which is not so now.
# After what came of a promised way back to safety.
safety:
  trying: I'll keep trying to {deeds}.
  given_up: I've stopped trying. Please {deeds} yourself.
  stopped: That may have been stopped on purpose, so I won't try again. Please {deeds} yourself.
  late: That came {span} late.

# Why a plan cannot run.
broken:
  no_device: The device {id} is gone.
  no_routine: The routine "{phrase}" has been forgotten.
  no_room: There is no room called {room}.
  no_speaker: There is no speaker in {room}.
  no_list: There is no list called {list}.
  no_server: There is no server called {server}.
  no_tool: The tool {tool} is gone, or no longer takes these values.
  cannot: I can no longer {deeds}.
  acts_as_cannot: "{names} is now treated as {kind}, so I can't {deeds}."
  unreported: "{names} no longer reports what the rule waits for."
  acts_as_unreported: "{names} is now treated as {kind}, and no longer reports what the rule waits for."
  unapproved: It now takes a yes to {deeds}. Save the plan again to give it.
  changed: The steps have changed since their yes, so I won't {deeds}. Save the plan again to give a new one.
  too_many: With its routines, it has more steps than I can take.
  calls_itself: A routine in it runs itself.
  damaged: I can't read this plan.
  switch: a switch
  light: a light
  fan: a fan
  garage_door: a garage door

when:
  in: in {span}
  every: every {span}
  once: when {what}
  once_or_in: when {what}, or in {span} at the latest
  at: at {time:%-I:%M %p}
  at_sun: at {sun}
  before: "{span} before {sun}"
  after: "{span} after {sun}"
  sun_time: "{sun} ({time:%-I:%M %p})"
  on_day: "{day} {time}"
  next: "{when}, next due {day}"
  until: "{when} until {date:%B %-d}"
  daily: every day {time}
  weekdays: every weekday {time}
  weekends: on weekends {time}
  on_days: every {days} {time}

day:
  today: today
  tomorrow: tomorrow
  on_date: on {date:%A, %B %-d}
  until: until {date:%A, %B %-d}
  from_to: from {first:%A, %B %-d} to {last:%A, %B %-d}
  until_time: until {date:%A, %B %-d at %-I:%M %p}

repeat:
  day: day|days
  week: week|weeks
  month: month|months
  year: year|years
  every: every {unit}
  every_other: every other {unit}
  every_few: every {count} {unit}
  on_days: "{every} on {days}"
  on_nth: "{every} on the {nth} {days}"
  on_the_last: "{every} on the last day"
  of_month: "{every} on the {day}{ending}"
  of_year: "{every} on {date:%B} {day}"
  nth 1: first
  nth 2: second
  nth 3: third
  nth 4: fourth
  nth -1: last
  ending: th
  ending 1: st
  ending 2: nd
  ending 3: rd
  ending 21: st
  ending 22: nd
  ending 23: rd

weekday: {mon: Monday, tue: Tuesday, wed: Wednesday, thu: Thursday, fri: Friday, sat: Saturday, sun: Sunday}

trigger:
  state: "{names} is {state}|{names} are {state}"
  above: "{names} goes over {level:g}{unit}"
  below: "{names} goes under {level:g}{unit}"
  single: "{names} is pressed"
  double: "{names} is pressed twice"
  hold: "{names} is held"
  event: "{names} reports {event}"
  gone: "{name} (gone) changes"
  not state: "{names} is not {state}|{names} are not {state}"
  is above: "{names} is over {level:g}{unit}"
  is below: "{names} is under {level:g}{unit}"
  not is above: "{names} is at most {level:g}{unit}"
  not is below: "{names} is at least {level:g}{unit}"
  triple: "{names} is pressed three times"
  many: "{names} is pressed many times"
  release: "{names} is released"
  button: '"{button}" on {names}'
  occurred: "{what}."
  person home: home
  person away: away
  held: "{what} for {span}"
  once: "{what} the next time"
  provided: "{what}, if {conditions}"
  time: the time comes, {when}
  time_of_day: it is {hour}
  mode starts: "{mode} mode starts"
  mode ends: "{mode} mode ends"
  arrives each: someone comes home
  arrives any: the first person comes home
  arrives all: everyone is home
  leaves each: someone leaves
  leaves any: the first person leaves
  leaves all: nobody is home
  either: either {what}
  in mode: the house is in {mode} mode
  not in mode: the house is not in {mode} mode
  dark: it is dark
  light: it is light
  home any: someone is home
  home all: everyone is home
  not home any: someone is away
  not home all: nobody is home
  at: it is {when}
  not at: it is not {when}
  weekdays: a weekday
  weekends: the weekend
  days: "{days}"
  between: between {after} and {before}
  after: after {after}
  before: before {before}
  hour: "{time:%-I:%M %p}"
  all: all the {noun}
  any: any {noun}
  in_areas: "{what} in {areas}"
  but: "{what} except {names}"

# What the devices of a kind or a class are called.
sort:
  {light: light|lights, switch: switch|switches, fan: fan|fans, lock: lock|locks, cover: cover|covers,
   valve: valve|valves, media_player: player|players, climate: thermostat|thermostats,
   humidifier: humidifier|humidifiers, vacuum: vacuum|vacuums, device: device|devices,
   sensor: sensor|sensors, binary_sensor: sensor|sensors, event: button|buttons,
   door: door|doors, garage_door: door|doors, garage: door|doors, window: window|windows, blind: blind|blinds,
   shade: blind|blinds, curtain: curtain|curtains, shutter: shutter|shutters, awning: awning|awnings,
   battery: battery|batteries, moisture: leak sensor|leak sensors, motion: motion sensor|motion sensors,
   occupancy: motion sensor|motion sensors, other: "{sort} sensor|{sort} sensors"}

manners:
  agreed: "{rest}"
  greet: Hello.
  greet morning: Good morning.
  greet afternoon: Good afternoon.
  greet evening: Good evening.
  greet home: Welcome home.
  farewell: Goodbye.
  farewell night: Good night.
  thanks: You're welcome.
  small_talk: I'm fine, thanks, and ready to help with the house.
  small_talk who: I'm Hearth. I look after this home, and nothing that you say leaves it.
  nothing_said: I haven't said anything yet.
  recap: "The last thing I told you of was this: {report}"
  nothing_done: I haven't changed anything in this conversation.
  emergency: I can't phone anyone. If you are in danger, call your emergency number now.
  called: Someone is calling you {text}
  asked: Someone is asking {text}
  left_out: I'm leaving out {rooms}.
  addressed: "{who}: {text}"
  help_wanted: Someone needs help.
  help_wanted_in: "Someone needs help: {area}."

voice:
  one_moment: One moment.

# After a sentence that was acted on turns out to go on.
withdrawn:
  later: I didn't catch when.
  no_trigger: I can't tell when that happens.
  unkept_clause: I can't tell when that happens.
  unkept_step: I can't keep the rest of that.
  condition: I can't check that.
  condition_no_broker: I can't reach the MQTT broker to check that.

list:
  no_such_list: There is no list called {list}.
  list_add confirmed: "Added {items} to {list}."
  list_add confirmed several: "Added {count} things to {list}: {items}."
  list_tick confirmed: "Ticked off {items} on {list}."
  list_tick already: "{items} is already ticked off.|{items} are already ticked off."
  list_untick confirmed: "{items} is back on {list}.|{items} are back on {list}."
  list_untick already: "{items} is still on {list}.|{items} are still on {list}."
  list_clear confirmed ticked: "Removed what was ticked off from {list}."
  list_clear already ticked: "Nothing on {list} is ticked off."
  list_create confirmed: "Made a list called {list}."
  list_create already: "There is a list called {list} already."
  list_rename confirmed: "{list} is now called {new_name}."
  list_rename already: "{list} has that name already."
  list_delete confirmed: "Deleted the list called {list}."
  list_restore confirmed: "{items} is back on {list}.|{items} are back on {list}."
  list_restore confirmed whole: "{list} is back."
  nothing_to_restore: "I have nothing like that to bring back to {list}."
  taken: "There is a list called {new_name} already."
  too_many: "I can't keep any more lists."
  counted: "{list} has {count} thing: {items}.|{list} has {count} things: {items}."
  nowhere: "No, {items} isn't on any list.|No, {items} aren't on any list."
  all_ticked: "Everything on {list} is ticked off."
  ticked: "Ticked off on {list}: {items}."
  none_ticked: "Nothing on {list} is ticked off."
  is_ticked: "{items} is ticked off on {list}.|{items} are ticked off on {list}."
  names: "There is one list: {items}.|There are {count} lists: {items}."
  list_add already: "{items} is already on {list}.|{items} are already on {list}."
  list_remove confirmed: "Removed {items} from {list}."
  list_clear confirmed: "{list} is now empty."
  list_clear already: "{list} is already empty."
  not_found: "{items} isn't on {list}.|{items} aren't on {list}."
  list_full: "{list} is full."
  not_stored: "I couldn't save that, so {list} is unchanged."
  out_of_range: "That is too long for a list."
  read: "{list} has {items}."
  empty: "{list} is empty."
  has: "Yes, {items} is on {list}.|Yes, {items} are on {list}."
  lacks: "No, {items} isn't on {list}.|No, {items} aren't on {list}."

state:
  brightness: at {value}%
  speed: at {value}%
  position: "{value}% open"
  volume: at volume {value}
  muted: muted
  kelvin: at {value} kelvin
  color: "{value}"
  target: set to {value} degrees
  target_low: set to heat to {value} degrees
  target_high: set to cool to {value} degrees
  band: set to between {low} and {high} degrees
  effect: set to {value}
  no_effect: showing no effect
  text: set to "{value}"
  target_humidity: set to {value}% humidity
  option: set to {value}
  current: at {value} degrees
  humidity: at {value}% humidity
  title: playing {value}
  value: "{value}"
  measured: "{value}"
  reading: at {value}
  unknown_color: a shade of {name}
  with_level: "{state} {level}"
  climate: "{current}, {target}"
  offline: offline
  out_of_reach: out of reach without the MQTT broker
  stale: last known as {state}
  unknown: in an unknown state
  words: {heat: set to heat, cool: set to cool, auto: on auto, heat_cool: on auto, dry: set to dry, fan_only: on fan only, eco: on eco, electric: on electric, gas: on gas, heat_pump: on its heat pump, high_demand: on high demand, performance: on performance, returning: returning to its dock, error: reporting an error, armed_away: armed, armed_home: armed for home, armed_night: armed for the night}
  # A binary sensor's on and off, by its class.
  binary: {door: open|closed, window: open|closed, garage_door: open|closed, opening: open|closed, lock: unlocked|locked, motion: detecting motion|clear, occupancy: occupied|clear, presence: occupied|clear, tracker: home|away, moisture: wet|dry, smoke: detecting smoke|clear, gas: detecting gas|clear, carbon_monoxide: detecting carbon monoxide|clear, battery: low|fine, problem: reporting a problem|fine, connectivity: connected|disconnected}
  units: {"°C": " degrees", "°F": " degrees", "%": "%"}
# What takes the place of `state` where a device gets into the state.
change: {}

alert:
  smoke: Smoke! {name} detects smoke.
  smoke in: Smoke in {area}! {name} detects smoke.
  gas: Gas! {name} detects gas.
  gas in: Gas in {area}! {name} detects gas.
  carbon_monoxide: Carbon monoxide! {name} detects carbon monoxide.
  carbon_monoxide in: Carbon monoxide in {area}! {name} detects carbon monoxide.
  leak: Water leak! {name} is wet.
  leak in: Water leak in {area}! {name} is wet.
  battery: The battery of {name} is low.
  offline: "{name} is offline."
  more: "{count} more need a look, and are on my page."

past:
  just_now: just now
  ago: "{span} ago, at {time:%-I:%M %p}"
  at: at {time}
  today: "{time:%-I:%M %p} today"
  yesterday: "{time:%-I:%M %p} yesterday"
  on_date: "{time:%-I:%M %p on %A, %B %-d}"
  last: "{name} last {did} {when}."
  first: "{name} first {did} {when}."
  happened: "{name} {did} {when}."
  unseen: "{name} {did} while I wasn't listening, some time before {time}."
  count: "{name} {did} once {during}.|{name} {did} {count} times {during}."
  no_record: I have no record that {name} {did} {during}.
  throughout: "{name} was {state} already."
  was: "{name} was {state} {during}."
  unknown: I don't know how {name} was {during}.
  total: "{name} was {state} for {span} {during}."
  has_been: "{name} has been {state} for {span}, since {time}."
  at_least: "{name} has been {state} for at least {span}, since {time} or earlier."
  lasted: "The last time, it was {state} for {span}, until {time}."
  now: "{name} is {state} now."
  because: That was {cause}.
  no_cause: I don't know why. {name} was already {state} when I first heard from it, at {time}.
  only_reported: I don't know why.
  why_not: I can only tell why something did happen. The plans and their last runs are on my page.
  not_then: I have no record of how things were {during}.
  never_away: I have no record of a time when nobody was home.
  while_away: while nobody was home
  since_leaving: since the last person left
  away_from_to: Nobody was home from {start} to {end}.
  away_from: The last person left at {start}.
  starts: My record starts at {time}.
  gap: I wasn't listening for some of that time.
  was_offline: "{name} was offline for some of that time.|{name} were offline for some of that time."
  running on: running
  running off: idle
  person on: home
  person off: away
  no_reading: I have no reading of {name} {during}.
  read: "{name} was at {level} {during}."
  read_about: "{name} was at about {level} {during}."
  ranged: "{name} was between {low} and {high} {during}, and {mean} on average."
  lowest: "{name} got down to {level} at about {time}."
  highest: "{name} got up to {level} at about {time}."
  used: "{name} counted {kwh} kilowatt hours {during}."
  used_in_all: What I measure used {kwh} kilowatt hours {during}. I have no meter for the whole house.
  patchy: I have readings for only some of that time.
  level current: "{value} degrees"
  level target: "{value} degrees"
  level humidity: "{value}% humidity"

# A change into a state, by the words for that state.
did:
  "on": came on
  "off": went off
  open: opened
  closed: closed
  locked: locked
  unlocked: unlocked
  running: started
  idle: finished
  home: came home
  away: left
  offline: went offline
  online: came back online
  pressed: got pressed
  playing: started playing
  paused: paused
  cleaning: started cleaning
  docked: docked
  armed: got armed
  disarmed: got disarmed
  triggered: went off
  detecting motion: detected motion
  detecting smoke: detected smoke
  detecting gas: detected gas
  detecting carbon monoxide: detected carbon monoxide
  occupied: detected someone
  wet: got wet
  became: became {state}
  changed: changed
  changed_to: changed, to be {state},

# Who or what made a change, to follow "that was".
cause:
  sensed: its own report
  voice: asked for by voice
  voice in: asked for by voice in {area}
  http: asked for from the page or the API
  link: asked for through the link "{name}"
  link gone: asked for through a link
  mqtt: asked for over MQTT
  mcp: asked for by an agent over MCP
  rule: "done by a rule: {name}"
  schedule: "scheduled: {name}"
  outside: done by hand, or by something outside Hearth
  unseen: changed while Hearth wasn't listening

# Who made a plan, or last changed it.
author:
  voice: By voice
  voice in: By voice in {area}
  http: By the owner
  link: By the link "{name}"
  link gone: By a link
  mqtt: Over MQTT
  mcp: By an agent over MCP
  unknown: By the household

duration:
  day: "{count} day|{count} days"
  hour: "{count} hour|{count} hours"
  minute: "{count} minute|{count} minutes"
  second: "{count} second|{count} seconds"

answer:
  "yes": Yes, {rest}
  "no": No, {rest}
  none: "none is {state}."
  count: "{count} {noun} is {state}.|{count} {noun} are {state}."
  none_low: no battery is low.
  no_such: None is.
  none_offline: nothing is offline.
  no_broker: I can't reach the MQTT broker, so I can't tell.
  all_is_well: Everything is fine, as far as I can see.
  no_danger: "Nothing is raising an alarm. {rest}"
  danger: "Something is wrong. {rest}"
  nobody_sensed: "No, {names} is clear.|No, {names} are clear."
  runs: "{name} is running, at {reading}."
  draws_in_all: "What I measure draws {watts} W in all, and {name} the most, at {reading}. I have no meter for the whole house."
  idle: "{name} is not running. It draws {reading}."
  extreme: "{name}, {reading}."
  total: "There is {count} {noun}.|There are {count} {noun}."
  time: It's {time:%-I:%M %p}.
  unsure_of_the_time: But my clock may be behind.
  date: It's {time:%A, %B %-d, %Y}.
  help: I can switch, dim and set your devices, tell you how they are, keep lists, do sums, set timers and do things later. Try "{example}".
  example: turn on {name}
  no_example: what time is it
  mode: The house is in {mode} mode.
  modes: The modes are {modes}.
  is_mode: Yes, the house is in {mode} mode.
  not_mode: No, the house is in {mode} mode.
  condition_false: "{facts} So I changed nothing."

ask:
  confirm: Shall I {deeds}?
  pin: To {deeds}, I need the PIN.
  which: "Which one: {names}?"
  wording: Was that "{first}", or "{second}"?
  which_room: In which room?
  which_device: Which device do you mean?
  which_list: "Which list: {names}?"
  value: Set {names} to what?
  color: Which colour?
  unknown_value: I don't know "{value}". Set {names} to what?
  what_with: What shall I do with {names}?
  item: Which item?
  list_name: What shall I call the list?
  message: What shall I say?
  meaning: What shall I do, and with which device?
  text: What shall I remind you of?
  time: When?
  duration: For how long?
  hour: At what time?
  half: Is that AM or PM?
  past: That time has passed. When do you mean?
  no_such_time: There is no such time. When do you mean?
  includes: That means I will {deeds}.
  sets_off: That can set off a rule that will {deeds}.

deed:
  turn_on: turn on {names}
  turn_off: turn off {names}
  toggle: toggle {names}
  open: open {names}
  close: close {names}
  stop: stop {names}
  lock: lock {names}
  unlock: unlock {names}
  arm: arm {names}
  disarm: disarm {names}
  set_mode: set {names} to {mode}
  play: resume {names}
  pause: pause {names}
  dock: send {names} to its dock
  clean_rooms: send {names} to clean {rooms}
  activate: activate {names}
  next_track: skip ahead on {names}
  previous_track: go back on {names}
  set_brightness: set {names} to {percent}%
  set_speed: set {names} to {percent}%
  set_position: open {names} to {percent}%
  set_volume: set {names} to volume {percent}
  set_temperature: set {names} to {degrees} degrees
  set_temperature_range: set {names} to between {low} and {high} degrees
  set_temperature_range only low: set {names} to heat to {low} degrees
  set_temperature_range only high: set {names} to cool to {high} degrees
  set_effect: set {names} to {effect}
  set_text: set {names} to "{text}"
  set_humidity: set {names} to {percent}%
  set_value: set {names} to {value}
  select_option: set {names} to {option}
  set_white: set {names} to {kelvin} kelvin
  set_color: make {names} {color}
  adjust up: turn up {names}
  adjust down: turn down {names}
  adjust position up: open {names} {by}% further
  adjust position down: close {names} {by}% further
  adjust kelvin up: make {names} cooler
  adjust kelvin down: make {names} warmer
  mute: mute {names}
  unmute: unmute {names}
  mute_microphones: stop listening
  mute_microphones with seconds: stop listening for {seconds}
  set_voice_volume: change my volume
  list_add: add {item} to {list}
  list_remove: take {item} off {list}
  list_clear: empty {list}
  list_clear with only_ticked: remove what is ticked off from {list}
  list_tick: tick off {item} on {list}
  list_untick: put {item} back on {list}
  list_read: read {list}
  calculate: work out {text}
  days_until: count the days until {day}
  time_in: tell the time in {place}
  sun_time: tell the time of {event}
  flip_coin: flip a coin
  roll_dice: roll the dice
  pick_number: pick a number
  announce: say "{text}" in {rooms}
  list_create: make a list called {list}
  list_rename: rename {list} to {name}
  list_delete: delete the list called {list}
  list_restore: bring back what was deleted of {list}
  list_restore with item: put {item} back on {list}
  gone: change {name} (gone)
  outside: use the tool {tool}
  outside with: use the tool {tool} with {arguments}
  outside on: "{deed} on {names}"
  acknowledge: acknowledge the alert
  notify: send the message "{text}"
  say: say "{text}"
  say with area: say "{text}" in {area}
  set_timer: set a timer for {seconds}
  set_timer with room: set a timer for {seconds} in {room}
  set_alarm with room: have an alarm ring {when} in {room}
  remind with room: "give a reminder in {room} {when}: {text}"
  set_alarm: have an alarm ring {when}
  remind: "remind you {when}: {text}"
  extend_timer: add {seconds} to {id}
  shorten_timer: take {seconds} off {id}
  restart_timer: restart {id}
  restart_timer with seconds: set {id} to {seconds}
  skip: skip the next turn of {id}
  skip with dates: skip {id} {dates}
  pause_plan: pause {id}
  pause_plan with until: pause {id} {until}
  resume_plan with dates: bring back {id} {dates}
  resume_plan: resume {id}
  rename_plan: give {id} the name "{name}"
  restore: put back {id}
  pause_timer: pause {id}
  resume_timer: resume {id}
  stop_ringing: stop the ringing
  snooze: snooze
  schedule: "{steps} {when}"
  temporarily: "{steps} for {seconds}"
  temporarily back: "{steps} for {seconds}, and then {back}"
  temporarily ends_when: "{steps} until {ends_when}"
  temporarily ends_when seconds: "{steps} until {ends_when}, for {seconds} at the most"
  temporarily ends_when back: "{steps}, and when {ends_when}, {back}"
  temporarily ends_when seconds back: "{steps}, and when {ends_when} or after {seconds}, {back}"
  schedule with conditions: "{steps} {when}, if {conditions}"
  wait: "{seconds} later {steps}"
  wait first: wait {seconds} and then {steps}
  only_if: "{steps} if {conditions}"
  fade: gradually {steps} over {seconds}
  for_all: "{deed}"
  set_house_mode: start {mode} mode
  end_house_mode: end {mode} mode
  add_mode: add a mode called {mode}
  forget_mode: forget {mode} mode
  publish: publish "{payload}" to {topic}
  notify what: send you a message
  say what: announce it
  run_plan: run {id} now
  read_state: read how some devices are
  reschedule: have {id} happen {when} instead
  cancel: cancel {id}
  teach_routine: '{steps} when you say "{phrase}"'
  save_room: save {area} as "{phrase}"
  run_routine: run "{phrase}"
  forget_routine: forget "{phrase}"
  add_rule: "{steps} whenever {trigger}"

decline:
  not_understood: Sorry, I didn't follow that. Say what to do, and with what.
  asks_nothing: I heard nothing in that for me to do.
  cannot_do_that: "{name} can't do that."
  not_there: I can't find {words}. There is {name}, in {area}.
  needs_internet: That needs the internet, and I work without it.
  no_such_skill: That's not something I can do. I look after devices, lists, timers and reminders.
  not_the_rest: The rest is not something I can do.
  refused: I'm not allowed to {deeds} from here.
  refused_for_a_rule: That can set off a rule that will {deeds}, which I'm not allowed to do from here.
  wrong_pin: That's not the PIN.
  pin_paused: There were too many wrong PINs. Try again in {seconds} seconds.
  not_heard: Sorry, I didn't catch that.
  not_found: I can't find {words}.
  nothing_fits: I can't find a device for that.
  nothing_left: That leaves nothing to change.
  nothing_playing: Nothing is playing.
  later: I can't put a time on that, so I did nothing.
  only_now: I only know how things are right now.
  not_measured: I get no {measure} reading from {names}.
  not_ahead: I can't tell how things will be.
  which_past: I can't tell that for such a time. Name a device and a past time, such as "yesterday" or "since noon".
  too_many_pasts: That is too many devices to look back on. Name one, or a room.
  no_history: I can't read my history just now.
  owners_history: This link can't look back at what happened. Ask the owner.
  nobody_followed: Nothing tells me who is home. Name a time, such as "since noon".
  no_trigger: I can't tell when that happens, so I set nothing up.
  unkept_clause: I can't tell or check "{part}", so I set nothing up.
  unkept_step: I can't keep "{part}", so I set nothing up.{why}
  unchanged: I couldn't tell what to change, so the plan stays as it is.
  several_rules: Several rules fit that. Give the one that you mean a name, and say that.
  no_plan: That is no timer, rule, schedule or routine. Say when it is to happen.
  no_new_plan: That changes a plan that is stored. Edit that one instead.
  no_such_routine: I have no routine called "{phrase}".
  no_room: I don't know which room you are in. Say its name.
  whereabouts: I don't know which room to leave out, so I said nothing.
  nothing_to_undo: There is nothing to undo.
  condition: I can't check that, so I did nothing.
  condition_no_broker: I can't reach the MQTT broker to check that, so I did nothing.
  no_lists: There is no list. Say "make a shopping list" to start one.
  not_a_sum: I couldn't make a sum of that. Say it with just the numbers, as in "12 times 7" or "2 cups in milliliters".
  no_answer: "{speech}"
  no_context: I don't know what that refers to.
  nothing_pending: There is nothing waiting for an answer.
  cancelled: Okay, I'll leave it.
  negated: I've changed nothing.
  too_long: That is too much at once. Try a shorter sentence.
  no_model: The language model isn't running, so I only know exact sentences such as "turn on the kitchen light".
  no_chat_model: The chat model isn't running, so I did nothing.
  model_slow: That took too long to work out, so I did nothing.
  model_lost: I couldn't work that out, so I did nothing.
  from_data: I won't {deeds} because of what a tool told me. Ask me for it yourself.
  answered_before: I have answered that request before, and kept no words of it.
  interrupted: I was interrupted during that request, or have lost its answer, and can't tell how far it got. I haven't repeated it.

# A device's value that a rule compares with a level, where the device's name does not tell it.
watched:
  current: "{names}"
  humidity: "{names}"
