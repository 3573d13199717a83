# Rules, modes and questions about the past, for the recogniser's word model alone. Patterns read these
# sentences, so they have no labels. A word that starts with "slot" stands for a name of the home.

sentence: |
  <r_trigger> [<r_condition>||] <r_steps>
  <r_trigger> [<r_condition>||] <r_steps>
  <r_steps> <r_trigger> [<r_condition>||]
  <r_trigger> <r_steps> (and call it|name it) <r_name>|(every night|every morning|at sunset|at ten) <r_step> <r_condition>
  <r_managing>|<r_modes>
  <r_past>

r_when: when|when|when|if|if|whenever|every time|as soon as|once|the next time|any time
r_door: the (front|back|side|garage|patio|shed) door|the slotroom (door|window)|(a|any) (window|door)|the gate
r_thing: the slotlight|the slotswitch|the slotroom light|the (tv|heater|fan|iron|oven)
r_span: (a|one) minute|(two|three|five|ten|fifteen|twenty|thirty) (minutes|minutes|seconds)|half an hour|(an|one) hour|two hours
r_level: five|ten|sixteen|eighteen|twenty|twenty one|twenty five|thirty|fifty|sixty|sixty five|seventy|seventy five|eighty
r_hour: (five|six|seven|eight|nine|ten|eleven) [a m|p m]|midnight|sunset|sunrise
r_mode: away|away|night|night|home|holiday|vacation|guest|party
r_name: welcome|night light|porch light|slotroom light|motion|leak|heating
r_reading: the [slotroom] (temperature|humidity)|the (temperature|humidity) in the slotroom|the slotsensor
r_remote: the [slotroom|bedside] (button|remote|switch)

r_trigger: |
  <r_when> <r_door> (opens|opens|closes|is opened|is closed|is shut|is unlocked|gets unlocked)
  <r_when> <r_door> (has been open|is left open|stays open|is open) for [more than] <r_span>|<r_span> after <r_door> (closes|opens)
  <r_when> <r_thing> (turns on|turns off|comes on|goes off|has been on for <r_span>|goes offline)|<r_when> i turn (on|off) <r_thing>
  <r_when> (there's (motion|movement)|motion is detected|someone (walks|comes|goes) in) [in the slotroom|on the stairs]
  <r_when> (someone walks into|somebody enters) the slotroom|<r_when> (the slotroom has been empty|there's been no motion|nobody has moved) for <r_span>
  <r_when> (a leak is detected|any leak sensor (goes off|detects water)|there's (a leak|smoke)|the smoke (alarm|detector) goes off|any battery is low)
  <r_when> <r_reading> (goes above|rises above|is over|goes over|drops below|falls below|is under) <r_level> [degrees|percent]
  <r_when> it gets (colder|warmer|hotter) than <r_level> [in the slotroom]|<r_when> the (washer|dryer|dishwasher|washing machine) (is done|finishes)
  <r_when> i (press|press|double press|double click|triple press|hold|long press|tap) [left on|right on|up on|down on] <r_remote>
  <r_when> (someone (gets|comes) home|the first person (arrives|gets home)|(everyone|everybody) (leaves|has left)|the last person leaves|nobody is home|i get home)
  <r_when> (<r_mode> mode (starts|ends|is on)|the house goes into <r_mode> mode|it gets dark|the sun (sets|comes up))

r_condition: |
  after dark|at night|(if|and) it's (dark|light) [outside]|(on weekdays|at weekends|except at weekends|in the morning)
  between <r_hour> and <r_hour>|(after|before) <r_hour>|(in|unless we're in|while we're in) <r_mode> mode
  (if|and|while|only if|unless) (someone is|nobody is|nobody's|anyone is|no one is) home
  ([but] only if|unless|if) (<r_thing> is (on|off)|<r_door> is (open|closed)|it's [still] (open|on))

r_steps: <r_step>|<r_step>|<r_step> and <r_step>|<r_step> [then] wait <r_span> (then|and) <r_step>|<r_switching> <r_ending>
r_switching: (turn|switch) on <r_thing>|(turn|put|keep) <r_thing> on
r_step: |
  <r_switching>|(turn|switch) off (<r_thing>|all the lights|everything|the heating)|turn it (on|off)|(lock|close) (it|<r_door>)
  (tell|text|message|notify|warn) me|let me know|send me a message|announce (it|the washing is done)|shut off the water
  toggle <r_thing>|fade <r_thing> (out|in|up|down) over <r_span>|(switch to|set|turn on) <r_mode> mode
r_ending: |
  for <r_span>|until <r_door> closes|until it's been quiet for <r_span>|until <r_reading> (is below|reaches) <r_level>
  and (turn it off|off again) (when it (closes|drops below <r_level>)|after <r_span> [without motion|of no motion])

r_managing: |
  (list|what are) (my|the|our) (rules|automations)|what (rules|automations) do (i|we) have
  (pause|resume|delete|remove|disable|enable) the <r_name> (rule|automation) [for <r_span>||]
  add <r_step> to the <r_name> rule|rename the <r_name> rule to <r_name>|make the <r_name> rule only run <r_condition>
r_modes: |
  (turn on|turn off|switch to|start|end|put the house in|set the house to) <r_mode> mode
  what mode (is the house|are we) in|create a mode called (guests|party)

r_past: |
  (when did|what time did) <r_door> [last] (open|close)|when was <r_door> last (opened|unlocked)|who (unlocked|opened) <r_door>
  how long has (<r_thing> been (on|off)|<r_door> been open)|(why is|how come|who turned) <r_thing> on
  (did anyone open|how many times did we open) <r_door> <r_time>|was there any motion in the slotroom <r_time>
  (what was <r_reading>|how (cold|warm|hot) did it get [outside]|how much (electricity|energy|power) did we use) <r_time>
  is everything (okay|all right)|who is home|is the washing done|how much power are we using|acknowledge|false alarm
r_time: today|yesterday|last night|this morning|overnight|this week|on monday|while we were out
