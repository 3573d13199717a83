# What Hearth says. In "one|many", the form follows the number of things named.

and: "{most} and {last}"
or: "{most} or {last}"
more: "{count} more"
counted: "{count} {noun}"
in_area: "{area} {name}"
count_nouns: {light: light|lights, switch: switch|switches, fan: fan|fans, lock: lock|locks, cover: cover|covers, valve: valve|valves, media_player: player|players, climate: thermostat|thermostats, other: device|devices}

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
  busy: "{names} is still busy.|{names} are still busy."
  jammed: "{names} is jammed.|{names} are jammed."
  cannot: "{names} can't do that."
  out_of_range: "That is out of range for {names}."
  range: "It takes {low} to {high}."
  level_unknown: "I don't know how {names} is set now.|I don't know how {names} are set now."
  not_approved: "{names} needs a yes first.|{names} need a yes first."
  not_found: "I can't find {names}."
  thermostat_off: "{names} is off, though."
  whole_floor: "I can't send it to a single room."
  irreversible: "I can't take back that I was to {deeds}."

own:
  mute_microphones: I've stopped listening. You can turn that back on from my page.
  unmute_microphones: I'm listening again.
  set_voice_volume: This is my new volume.
  gone: I can't find that device.
  failed: I couldn't change that.

voice:
  one_moment: One moment.

# After a sentence that was acted on turns out to go on.
withdrawn:
  later: I can't do things later yet.
  not_yet: I can't do timers, alarms, routines or undo yet.
  condition: I can't check that.

list:
  no_such_list: There is no list called {list}.
  list_add confirmed: "Added {items} to {list}."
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
  target: set to {value} degrees
  target_humidity: set to {value}% humidity
  option: set to {value}
  current: at {value} degrees
  humidity: at {value}% humidity
  title: playing {value}
  value: "{value}"
  unknown_color: coloured
  with_level: "{state} {level}"
  climate: "{current}, {target}"
  offline: offline
  unknown: in an unknown state
  words: {heat: set to heat, cool: set to cool, auto: on auto, heat_cool: on auto, dry: set to dry, fan_only: on fan only, returning: returning to its dock, error: reporting an error, armed_away: armed, armed_home: armed for home, armed_night: armed for the night}
  # A binary sensor's on and off, by its class.
  binary: {door: open|closed, window: open|closed, garage_door: open|closed, opening: open|closed, lock: unlocked|locked, motion: detecting motion|clear, occupancy: occupied|clear, presence: occupied|clear, moisture: wet|dry, smoke: detecting smoke|clear, gas: detecting gas|clear, battery: low|fine, problem: reporting a problem|fine, connectivity: connected|disconnected}
  units: {"°C": " degrees", "°F": " degrees", "%": "%"}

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
  total: "There is {count} {noun}.|There are {count} {noun}."
  time: It's {time:%-I:%M %p}.
  date: It's {time:%A, %B %-d, %Y}.
  help: I can switch, dim and set your devices, tell you how they are, and keep lists. Try "{example}".
  example: turn on {name}
  no_example: what time is it
  condition_false: "{facts} So I changed nothing."

ask:
  confirm: Shall I {deeds}?
  pin: To {deeds}, I need the PIN.
  which: "Which one: {names}?"
  which_room: In which room?
  which_device: Which device do you mean?
  which_list: "Which list: {names}?"
  value: Set {names} to what?
  color: Which colour?
  item: Which item?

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
  activate: activate {names}
  next_track: skip ahead on {names}
  previous_track: go back on {names}
  set_brightness: set {names} to {percent}%
  set_speed: set {names} to {percent}%
  set_position: open {names} to {percent}%
  set_volume: set {names} to volume {percent}
  set_temperature: set {names} to {degrees} degrees
  set_humidity: set {names} to {percent}%
  set_value: set {names} to {value:g}
  select_option: set {names} to {option}
  set_white: set {names} to {kelvin} kelvin
  set_color: make {names} {color}
  adjust up: turn up {names}
  adjust down: turn down {names}
  adjust position up: open {names} further
  adjust position down: close {names} further
  adjust kelvin up: make {names} cooler
  adjust kelvin down: make {names} warmer
  mute: mute {names}
  unmute: unmute {names}
  mute_microphones: stop listening
  set_voice_volume: change my volume
  list_add: add {item} to {list}
  list_remove: take {item} off {list}
  list_clear: empty {list}

decline:
  not_understood: Sorry, that's not something I can do.
  asks_nothing: Sorry, that's not something I can do.
  refused: I'm not allowed to {deeds} from here.
  wrong_pin: That's not the PIN.
  pin_paused: There were too many wrong PINs. Try again in {seconds} seconds.
  not_heard: Sorry, I didn't catch that.
  not_found: I can't find {words}.
  nothing_fits: I can't find a device for that.
  nothing_left: That leaves nothing to change.
  nothing_playing: Nothing is playing.
  later: I can't do things later yet, so I did nothing.
  only_now: I only know how things are right now.
  not_yet: I can't do timers, alarms, routines or undo yet.
  condition: I can't check that, so I did nothing.
  no_lists: There is no list. Add one to the configuration.
  no_context: I don't know what that refers to.
  nothing_pending: There is nothing waiting for an answer.
  cancelled: Okay, I'll leave it.
  too_long: That is too much at once. Try a shorter sentence.
  no_model: The language model isn't running, so I only know exact sentences such as "turn on the kitchen light".
  interrupted: I was interrupted during that request and can't tell how far it got. I haven't repeated it.
