# Exact sentences, by action and topic; the first one that fits the home is taken. The syntax is in
# gateway/language/parse/template.py. A phrasing that is missing belongs in the model's training data.

rules:
  turn: turn|switch
  set: set|change|turn|make
  at: "{target}"
  volume: "[the] volume"
  song: song|track
  whats: what's|what is
  timer: (the|my) [{time}|{text}] timer

wrapping: "[please|can you|could you] SENTENCE [please]"

sentences:
  turn_on: |
    <turn> on {target}
    (<turn>|put) {target} on
    (activate|start|run|press) {target}
    {target} on
  turn_off: |
    (<turn>|shut) off {target}
    (<turn>|shut) {target} off
    deactivate {target}
    {target} off
  toggle: toggle {target}
  open: open {target} [to {value}]
  close: (close|shut) {target}
  lock: lock {target}
  unlock: unlock {target}
  stop: stop [{target}]
  set brightness: |
    <set> [the] brightness [{target}] to {value}
    <set> {target} brightness to {value}
    <set> {target} to {value} brightness
    <set> [the] brightness of {target} to {value}
    (dim|brighten) {target} to {value}
  set color: <set> ([the] (color|colour) [{target}]|{target} (color|colour)) to {value}
  set white: <set> ([the] (color|colour) temperature [{target}]|{target} (color|colour) temperature) to {value}
  set temperature: <set> ([the] (temperature|temp) [{target}]|{target} (temperature|temp)) to {value}
  set speed: <set> ([the] speed {target}|{target} speed) to {value}
  set volume: <set> (<volume> [{target}]|{target} volume) to {value}
  set: (set|change|turn) {target} to {value}
  increase brightness: brighten {target}
  decrease brightness: dim {target}
  increase volume: |
    ([{target}] volume up|turn <volume> up|(turn up|increase) (<volume>|{target} volume)) [{value: by} {value}]
  decrease volume: |
    ([{target}] volume down|turn <volume> down|(turn down|decrease) (<volume>|{target} volume)) [{value: by} {value}]
  increase: turn (up {target}|{target} up)
  decrease: turn (down {target}|{target} down)
  play: (resume|unpause) [{target}]
  pause: pause [{target}]
  next: (next|skip [this|the]|(skip to|play) the next) <song> [{target}]
  previous: (previous|(go back to|play) the previous) <song> [{target}]
  mute: mute [{target}]
  unmute: unmute [{target}]
  dock: (return|send) {target} to [the|its] (base|dock)
  ask temperature: |
    <whats> the temperature [{target}]
    <whats> {target} temperature
    <whats> the temperature (of|in) {target}
    how (warm|hot|cold) is it [{target}]
  ask humidity: <whats> (the humidity [{target}]|{target} humidity)
  ask: "(is|are) {target} {value: on|off|open|closed|locked|unlocked}"
  ask_which: "which {target} (are|is) {value: on|off|open|closed|locked|unlocked}"
  ask_count: "how many {target} are {value: on|off|open|closed|locked|unlocked}"
  time: what time is it|<whats> the time
  date: <whats> the date [today]|what day is it [today]
  help: help|what can you do
  list_read: "<whats> on {target: (the|my) [shopping] list}"
  list_tick: (tick|check|cross) (off {text}|{text} off)
  list_untick: (untick|uncheck) {text}|put {text} back on [the list]
  list_create: (make|create|start) a [new] (list (called|named) {text}|{text} list)
  stop_listening: "(stop listening|mute the microphone) [{time: for} {time}]"
  thanks: thanks|thank you
  cancel: cancel|never mind
  undo: undo [that|it]
  # job_patterns.yaml is tried first, and has more. These are also what the recogniser's grammar holds.
  snooze: snooze [the alarm] [for {time}]
  timer_set: |
    [(set|start) [a|an]] timer for {time}
    (set|start) (a|an) {time} [{text}] timer
    (set|start) (a|an) {text} timer for {time}
    a {text} timer for {time}
  timer_extend: add {time} to <timer>
  timer_pause: pause <timer>
  timer_resume: (resume|unpause) <timer>
  timer_cancel: (cancel|stop) (<timer>|all [the|my] timers)
  timer_ask: how (much time|long) is left [on <timer>]
  alarm_set: (set (an|my) alarm for|wake me [up]) {time}
  alarm_cancel: cancel (the|my) alarm
  remind: remind me ({time} to {text}|to {text} {time})
  schedule_ask: <whats> scheduled
  schedule_cancel: cancel (that|it|{target})
  routine_save: "save ({target: this room}|{target}) as {text}"
  routine_list: (list|what are) (my|the) routines
  routine_forget: forget (the {text} routine|the routine {text})
  say: |
    announce ({target: upstairs|downstairs} [that]|{target} that) {text}
    announce (that {text} in {target}|that {text}|{text} in {target}|{text})
  # These head other clauses.
  routine_teach: (when|whenever) i say {text}
  when: "(when|whenever) {target} {value: opens|closes|locks|unlocks|(turns|turn) (on|off)|(comes|come) on|(goes|go) (on|off)|(is|are) (opened|closed|locked|unlocked|pressed|double pressed|held|detected)}"

# How the recogniser's grammar words a target.
spoken:
  sample: turn on the lights
  with_a_name: ["turn on the {}", "turn the {} off", "is the {} on", "set the {} to fifty", "{} on", "the {} and the lamp", "{}"]
  both_ways: ["turn on {}", "turn off {}", "turn on the {}", "turn off the {}", "{} on", "{} off"]
  # How often each is in the word model.
  answers: {"yes": 120, "no": 120, stop: 60, yes please: 30, no thanks: 30, yeah: 30, okay: 20, sure: 10, cancel: 30, the first one: 15, the second one: 15}
  amounts: ["{}", "{}", "{} percent", "{} minutes", "{} degrees"]
  with_a_room: ["turn off the {} lights", "the light in the {}", "in the {} please"]
  names: ["{name}", "the {name}"]
  kinds: ["the {noun}", "all the {noun}"]
  places: ["{place} {noun}", "the {place} {noun}", "the {noun} in the {place}", "all of the {noun} in the {place}"]
  nouns:
    light: [light, lights]
    fan: [fan]
    cover: [blinds, curtains]
    lock: [doors]
    climate: [heating]
    media_player: [music]
    vacuum: [vacuum]
  spans: ["{count} minutes", "{hour} hours", "{count} seconds", one minute, an hour, half an hour]
  hours: ["{hour}", "{hour} thirty", "{hour} fifteen", "{hour} forty five", "{hour} oclock", "{hour} a m", "{hour} p m", "half past {hour}"]
  later: ["in {count} minutes", "for {count} minutes", "in {count} seconds", in an hour, in half an hour, for an hour, "at {hour}", "at {hour} thirty", "at {hour} p m", "at half past {hour}", "tomorrow at {hour}", at sunset, at midnight]
  # What a time follows.
  ends: [turn on the light, turn off the lights, turn the fan on, turn the lamp off, close the curtains]
  apostrophes: {oclock: "o'clock", whats: "what's", dont: "don't", thats: "that's", im: "i'm"}
  # What the wake word's decoder may hear instead of the wake word.
  decoys: >-
    the a an and of to in on off at for with is are was were be been it this that these there here
    i you he she we they me him her us them my your his our their not no yes but or if so as by
    from up down out over about what when where who how why which can could would should will do
    did does have has had get got go going come came make made take see look know think say said
    tell want like just now then very well good little more much some any all one two three four
    five ten time day night morning people man woman thing way back before after again never
    please thank sorry hello okay right left turn switch open close lock unlock set start stop
    pause resume run volume light lights lamp door fan kitchen room living bedroom garage music
    coffee cup water milk sugar temperature percent activate
    commuter commute compete competent complete completely company compare compute computing
    computers consumer continue community container composer recruiter pewter tutor scooter
    future cuter putter service harvest travis nervous jars election electric relax alex
