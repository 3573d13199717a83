# Words of questions about the past. Values are regular expressions, but for the lists of phrases.

# The pieces of a time, each found in its words once numbers are digits. What is left must be filler.
period:
  away: \b(?P<lead>while|whilst|when|since) (i|we|everyone|everybody) (was|were|have been|had gone|left|went)( (out|away|gone|at work|on holiday|on vacation|the house|home(?<=left home)))\b|\b(?P<lead2>since|after) (i|we|everyone|everybody) left\b|\b(while|whilst|when) ((nobody|no 1|no one) was (at )?(home|in)|the house was empty|(ive|weve) been (out|away|gone))\b
  # Ordinals and months are written out by then, as "nth=3" and "month=12".
  date: \bmonth=(?P<month>\d+) (the )?(nth=)?(?P<nth>\d\d?)\b(?![:.]| [ap] ?m\b)|\b(nth=)?(?P<nth2>\d\d?) (of )?month=(?P<month2>\d+)|\bthe nth=(?P<nth3>\d+)\b(?! (of )?month=)
  since: \bsince\b
  recent: \b(last|past) (?P<count>\d+ |few |couple |couple of |half )?(?P<unit>minute|hour|day)s?\b|\b(last|past) (?P<weeks>\d+) weeks\b
  ago: \b(?P<count>\d+|an?|few|couple|couple of|half an) (?P<unit>minute|hour|day|week)s? ago\b
  lately: \b(recently|lately|earlier|so far|at all|yet)\b
  week: \b(?P<which>this|last|past) week\b
  weekend: \bweekend\b
  month: \b(?P<which>this|last|past) month\b
  night: \b(last night|overnight|over night|(in|during|through) the night|all night|night)\b
  part: \b(?P<part>morning|afternoon|arvo|evening|tonight|lunchtime|lunch|breakfast|teatime|dinnertime|dinner)\b
  day: \b(?P<day>day before yesterday|yesterday|today|all day|(mon|tues|wednes|thurs|fri|satur|sun)day)\b
  named_hour: \b(?P<name>noon|midday|midnight)\b
  clock: \b((?P<fraction>half past|half|quarter past|quarter after|quarter to) )?(?P<hour>\d{1,2})([:. ](?P<minute>\d\d))?( oclock)?( (?P<half>[ap]) ?m)?\b
period_filler: at in on the this last of during over for about around round within a all through
counts: {a: 1, an: 1, few: 3, couple: 2, couple of: 2, half: 0.5, half an: 0.5}
seconds: {minute: 60, hour: 3600, day: 86400, week: 604800}
# The hours at which a part of the day starts and ends.
parts: {morning: 4 12, afternoon: 12 18, arvo: 12 18, evening: 17 24, tonight: 17 24, lunchtime: 12 14, lunch: 12 14, breakfast: 6 9, teatime: 16 19, dinnertime: 17 20, dinner: 17 20}
nights: {usual: -4 7}
days_back: {today: 0, all day: 0, yesterday: 1, day before yesterday: 2}
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
named_hours: {noon: 12, midday: 12, midnight: 0}
fractions: {half past: 30, half: 30, quarter past: 15, quarter after: 15, quarter to: -15}
this: this
since: [since, after]
ordinal_endings: st|nd|rd|th
today: today
# What an answer calls it, where no time was said.
said_for_today: today
ahead: \b(tomorrow|will|going to|later|next)\b
# A time that is known only to the speaker, unless it is the `away` above.
vague: \b(while|whilst|before|after|when|since) (i|we|you|they|he|she|everyone)\b

# The phrases for each state that can be asked about.
states:
  "on": on, come on, came on, comes on, coming on, go on, went on, turn on, turned on, switch on, switched on, put on, kick on, kicked on, kick in, kicked in, fire up, fired up, lit, light up, lit up, used, active
  "off": off, turn off, turned off, switch off, switched off, shut off, cut out, go out, went out, turning off
  goes_off: go off, went off, gone off, going off, goes off, set off
  open: open, opened, opens, opening, ajar, go up, went up, raised, been into, got into, get into, gone into
  closed: close, closed, closes, shut, closing, go down, went down, drawn, lowered
  locked: lock, locked, locked up
  unlocked: unlock, unlocked
  running: run, ran, running, going, start, started, charging, boil, boiling, spinning, in use, clean, cleaning, cleaned, go round
  finished: finish, finished, done, stop, stopped, end, ended, boiled
  detected: detect, detected, triggered, trigger, tripped, wet, leaking, occupied, walk through, walked through, walk past, walked past, walk down, walked down, sound, sounded
  clear: clear, cleared, dry, empty, quiet
  pressed: ring, rang, rung, pressed, press, pushed
  playing: playing, play, played
  paused: paused
  armed: armed, arm
  disarmed: disarmed, disarm
  offline: offline, go offline, went offline, gone offline, unavailable, unreachable, disconnected, drop off, dropped off
  online: online, back online, come back online, came back online
  home: home, get home, got home, come home, came home, get in, got in, come in, came in, get back, got back, come back, came back, arrive, arrived, arrive home, been back
  away: away, out, leave, left, gone, leave home, left home, leave the house, left the house, head out
# What a state is called on a device that has no state of that name, best first.
instead: {goes_off: "off", running: playing cleaning on, finished: "off", open: unlocked on, closed: locked off, pressed: detected, detected: "on", clear: "off", "on": open, "off": closed, home: detected, away: clear}

# What is asked, by the question's own words.
cues:
  happened: \bbeen (opened|unlocked|triggered|tripped|pressed|rung|used|disarmed)\b|\b(there|anyone|anybody|someone|somebody) been\b|\bever\b
  why_not: \bwhy\b.*\b(didnt|not|isnt|arent|hasnt|havent|wont|doesnt|wasnt)\b|\bhow come\b.*\b(didnt|isnt|hasnt|not)\b
  count: \bhow (many times|often|frequently)\b
  first: \bfirst\b
  when: \b(when|what time|what hour|what day|how long ago|how long since|how long (is it|has it been) since)\b
  ago: \bhow long (ago|since|(is it|has it been) since)\b
  who: \b(who|which|what)\b
  lasted: \bhow (long|many \w+) (was|were|did)\b
  was: ^(was|were)\b(?!.* there\b)|\b(what|how|who) (\w+ )?(was|were)\b
  lowest: \b(low|lowest|min|minimum|cold|coldest|cool|coolest|chilly|driest|drop|dropped|fall|fell|down to|least)\b
  highest: \b(high|highest|max|maximum|hot|hottest|warm|warmest|peak|peaked|damp|dampest|most|up to|reach|hit)\b
  plainly: \bhow \w+ (was|were)\b
  energy: \b(use|used|using up|usage|consume|consumed|consumption|through|generate|generated|produce|produced|make|made|kilowatt|kwh|units|energy|do)\b
# The key that a question about a level is about.
levels: {target: up down set degrees warmer colder, brightness: dim dimmed bright brighter dimmer, volume: loud louder quieter volume, color: color colour}

# Questions that need no model: how they open, and the topic that a word gives them.
courtesy: ^((please|so|hey|and|remind me|quick question|just wondering|hang on|can you tell me|could you tell me|tell me|do you know|any idea) )+| please$| (and )?who (did|was) (that|it)$
openings:
  ask_how_long: (for )?how (long|many (hours|minutes|days)) (has|have|had|was|were|did)(?! it been since)|how longs|since when (has|have|is|are)
  ask_why: why (is|are|did|has|have|was|were|didnt|isnt)|whys|whyd|(whats|what is|what are)(?= .* doing (on|off|open|running)$)|how come|(whats|what is) the reason( that| why)?|who(?= (turned|switched|put|left|opened|closed|shut|locked|unlocked))|(what|which rule|which automation) (made|turned|switched|triggered|caused)
  ask_past: >-
    (when|what time) (did|was|were)|whens the last time|when is the last time|how long ago (did|was|were)|how long (has it been |is it )?since|how (many times|often) (did|has|have|was|were)|was(?! wondering)|were(?= (the|my|our|there|any|they) )|(has|have) there been|(did|has) (anyone|anybody|someone|somebody)|what (was|were)|how (hot|warm|cold|cool|humid|damp|high|low) (did|was)|how (much|many)(?= (power|energy|electricity|electric|kilowatt|kwh) .*\b(did|used|consumed)\b)
# With no time, these ask how a device is now: "did anyone lock the door".
wanting_a_time: (?<!when )(?<!time )(did|has) (anyone|anybody|someone|somebody) (?!been|ring|rung|press)
second_clause: \b(on|off|open|closed|unlocked|\d+) (and |so |then |please )*(put|turn|switch|shut|close|lock|set|get) (it|them|that|the)\b
topics:
  temperature: temperature temp hot warm cold cool hottest warmest coldest
  humidity: humidity humid damp
  power: power energy electricity electric kilowatt kwh
glue: doing last first time been there any ever still just get got it turned switched put left did have has had was were is we use used consume consumed hours average highest lowest maximum minimum high low peak for to today itself again even anyone anybody someone somebody

# A word that says which of a device's readings is asked for.
measures: {battery: battery, humidity: humidity, temperature: temperature}

# All this for a script without spaces. See zh/past.yaml.
without_spaces: {}

# Questions about the present that need no model.
present:
  ask_okay: (is|are) (everything|all|things|the house) (ok|okay|alright|all right|fine|good|well)( at home| (around|in|with) the house)?|(is )?(there )?anything wrong( at home| (around|in|with) the house)?|(are there |do (we|i) have )?any (alerts|warnings|problems)
  ask_which presence: (whos|who is) ((at )?home|in|in the house)( now| right now)?
  ask power: how much (power|electricity|electric) (are we|am i|is the house) (using|drawing|pulling)( now| right now| at the moment)?
