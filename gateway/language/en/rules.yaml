# How English says a rule. gateway/language/rules/ splits a sentence into clauses by these words.
# Numbers are in digits by then, so "no one" is "no 1". Words have no apostrophes.

# Each is a list of phrases, and can stand in a pattern as <name>.
phrases:
  # A sentence with none of these is no rule. Each has one word or two.
  cue: announce, button, remote, pressing, holding, with motion, on motion, with movement, on movement, when, whenever, if, unless, while, whilst, until, till, til, once, after, upon, should, provided, providing, assuming, wait, mode, modes, over, across, fade, ramp, slowly, gradually, gently, publish, mqtt, rule, rules, automation, automations, routine, only, between, during, afterwards, later, every time, everytime, each time, any time, anytime, single time, next time, soon as, long as, the moment, the minute, the second, the instant, the event, in case, on condition, house to, home to, house back, pause for, give it, hold on, hang on, it also, that also, but not, except on, except at, motion, movement, press, tap, click, push, hold, opening, closing, unlocking, auto, automatically, dont let, ever let, ever leave, never, not let, dont leave, above, below, under, whether, also, too, as well, name it, call it, unpause, resume, enable, disable, activate, pause, take, as i, as we, from now, on entering, on leaving, on arrival, on arriving, leak, leaks, smoke, house on, back on, from, suppose, supposing, departure, arrival, itself, themselves, tapping, clicking, pushing, presses, taps, clicks, nightly, starting at, cap, limit, no circumstances, so, going forward, last one, first one, since, because, call that, call this, suspend, away, holiday, vacation, to home, to night, turning, gives, give me, comes in, opens, gets, closes, shuts, unlocks, goes, comes, drops, falls, rises, leaves, arrives, finishes, hits, reaches, whichever, whoever, on with
  courtesy: please, can you, could you, would you, will you, ok, okay, hey, um, uh, er, so, right, now, oh, and, yo, dude, mate, dear, look, listen, well, kindly, can ya, would ya, is it possible to, is possible to, how about, what about, alright, sure, right then, ooh, just once, just this once, tell you what, do us a favour, do me a favour, do me a favor, another thing, one more thing, is there a way to, lets, heres 1 for you, hang on
  # What heads a clause
  when: when, whenever, every time, everytime, each time, any time, anytime, every single time, as soon as, the moment, the minute, the second, the instant, once, in the event that, in the event of, in case of, upon, just as, right when, right after, after, when ever, if ever, should, always when, as and when, each and every time, suppose, supposing, soon as
  next_time: next time, the next time
  if: if, in case, where if
  only_if: only if, only when, only while, only on, as long as, so long as, provided, provided that, providing, assuming, on condition that, given that, only once
  while: while, whilst, for as long as, all the time, all the while
  unless: unless, except when, except if, except while, not if, not when, not while, never when, never if, never while
  # These head a clause only if one follows that can be read.
  weak_lead: should, once, upon, after, until, till, til, up until, the second, the minute, the moment, just as, right after, all the time, in case, suppose
  until: until, till, til, up until
  # An unread clause after one of these is no mere remark.
  binding: when, whenever, every time, everytime, each time, any time, anytime, as soon as, the moment, next time, the next time, only if, only when, only while, as long as, so long as, provided, unless, except when, except if
  joiner: and, then, but, also, plus, or, so, just, please, after that, afterwards, as well as, as well, too, automatically, straight away, right away, immediately, for me, thanks, thank you, um, uh, er, erm, hey, ok, okay, always, from now on, go ahead and, can you, could you, would you, will you, i want you to, id like you to, i would like you to, i need you to, make sure to, make sure you, be sure to, you should, you can, remember to, whichever comes first, whichever is first, whichever is sooner, whichever happens first, auto, though, oh, dear, kindly, totally, basically, at once, as well please, by itself, on its own, going forward, go on and, in future
  and: and, but, while, whilst, with, and also, and if, and when, but if
  or: or, or if, or when, or whenever, or else when
  # A lead before one of these starts a question or a courtesy.
  no_clause: is, are, was, were, did, does, do, will, would, can, could, should, shall, has, have, had, am, you can, you could, you would, you will, you get, you have, youve, youre, you are, you dont, you wouldnt, you please, you like, possible, thats, that is, that, more, again, in a while, its not too, its no trouble, need be, necessary, needed, i ask, i tell
  asks_politely: you could, you can, you would, youd, you will, youll, you might, someone could, somebody could, we could
  asking: see, check, wonder, wondering, wondered, know, ask, what, remember, guess, even, find out, work out, figure out
  question: ask, what, whats, which, who, whos, why, how, where, wheres, is, are, was, were, did, does, has, have you, do i, do we, do you
  # After the last comma, these say nothing more.
  tag: ta, cheers, okay, ok, alright, yeah, right, eh, mate, dear, love, would you, would ya, will you, will ya, could you, can you, wont you, if you would, if you dont mind, thanks, thank you, please
  does: turns, switches, toggles, opens, closes, shuts, starts, stops, sets, dims, locks, unlocks, runs, activates, puts, pauses, brightens, kills, cuts, sends, arms, raises, lowers, draws, texts, announces, fades
  doing: turning, switching, opening, closing, shutting, locking, unlocking, setting, dimming, starting, stopping, putting, pausing, arming, sending, lowering, raising, drawing
  done: turned, switched, opened, closed, shut, locked, unlocked, set, dimmed, started, stopped, put, paused, armed, disarmed, lowered, raised, drawn, lit
  remark: so, so that, because, cos, cause, coz
  verb: turn, switch, put, set, make, dim, brighten, open, close, shut, lock, unlock, start, stop, pause, resume, play, run, activate, deactivate, enable, disable, toggle, flip, flick, raise, lower, increase, decrease, reduce, arm, disarm, mute, unmute, announce, say, tell, send, notify, message, text, alert, warn, ping, let, remind, add, fade, bring, kill, cut, power, fire up, boil, brew, water, vacuum, hoover, dock, change, drop, draw, pull, roll, sound, flash, blink, light up, keep, leave, give, get, have, pop, stick, bump, crank, boost, publish, go, enter, exit, end, cancel, skip, restart, reboot, trigger, heat, cool, warm, broadcast, shout, speak, ring, buzz, email, call, wake, slowly, gradually, ramp, knock, secure, engage, press, return, inform, push, shoot, i want, id like, i would like, i need, we want, whack, chuck, bung, sing out, intimate, bang, slap, shove
  # These may also be part of a name or a state, so they start a step only before a determiner.
  weak_verb: open, close, lock, switch, water, vacuum, power, heat, sound, message, text, alert, ring, set, go, get, have, leave, end, drop, call, cool, warm, trigger, push, press, dock, ramp, start, stop, run, play, return, fade, dim, light up, boost, shut, hoover, pop, arm, cut, flash
  determiner: the, my, our, a, an, all, it, them, me, us, on, off, up, down, everything, every, both, to, into, that
  stating: is, are, was, were, isnt, arent, has, hasnt, been, its, theres, im, youre, hes, shes, theyre, nobody, nobodys, someone, somebody, anyone, anybody, everyone, otherwise, else, unless, if, when, whenever, while, whilst, during, until, before, between, provided, only, times, twice, flash, blink, flashes, blinks, clicks, presses, taps
  # Words of a step that have no role, and change nothing.
  idle: should, must, will, to, be, gets, comes, goes, turns, switches, come, turned, switched, locks, closes, opens, starts, stops, itself, themselves, back, again, just, all, also, then, like, id, would, me, us, you, can, could, we, i, that, them, at, by, with, as, well, too, up, down, over, fully, completely, straight, away, an, our, so, there, needs, need, of, is, set, make, sure, change, bring, put, turn, switch, keep, have, get, start, little, add, list, timer
  # These are common in commands, but left over in a rule's step they may be a condition.
  of_time: night, morning, day, time, dark, darkness, second, home, away, mode, sun, sunny, hot, dry, see, sleep, no, dont, done, finished
  speaking: announce, say, broadcast, shout, announce that
  for_a_person: remind, wake, alarm, timer, reminder
  passing: exceeds, exceed, tops, passes
  past: was, came, went, got, did, had, said, woke, saw
  lasting: is, are, been, stays, stay, remains, remain, left
  dangling: and, at, in, on, for, to, the, a, an, of, this, about, around, please
  phrase_opener: only, just, not, except, never, other, apart, in, during, on, outside, after, once, between, from, before, by, at, through, late, overnight, past, later, earlier, over, every, weekdays, weekends, monday, tuesday, wednesday, thursday, friday, saturday, sunday, of, any
  time_opener: at, on, every, each, daily, everyday, tomorrow, tonight, today, this, next, weekdays, weekends, nightly, hourly, around, half an hour, an hour, in the morning, in the evening
  pronoun: it, its, they, theyre, them, theyve, that, this
  here: here, in here, this room, in this room
  there: there, in there, the room, in the room, that room, in that room
  # With one of these, an "if" or a dusk is for every time.
  always: always, in case, from now on, automatically, ever, whenever, every time, everytime, each time, any time, anytime, in future, in the future, going forward
  house: house, home, the house, the home, our house, my house, the flat, the apartment, the place, anywhere, in the house, anywhere in the house, around the house, in the home, indoors, inside, at home, whole house, the whole house
  any: any, a, an, either, any of, either of, 1 of, any 1 of, some, another
  all: all, every, both, all of, both of, each
  none: no, none of, neither, neither of, not 1 of

  # People
  somebody: someone, somebody, anyone, anybody, some 1, any 1, a person, people, 1 of us, either of us, any of us, someones, somebodys, anyones, anybodys, something, anything
  nobody: nobody, no 1, noone, nobodys, no ones, none of us, neither of us, nothing
  everybody: everyone, everybody, every 1, everyones, everybodys, all of us, both of us, we all, we both, we are all, we are both, were all, were both, we have all, weve all, we have both, weve both, the whole family, the family, all the phones, all phones, all our phones, both phones
  me: i, im, ive
  the_same_person: he, she, hes, shes, it, its, they, theyre, theyve
  we: we, were, weve
  first_person: the first person, the first 1, the first of us, the first 1 of us, first person, someone first, somebody first
  last_person: the last person, the last 1, the last of us, the last 1 of us, last person
  doer: i, we, you, someone, somebody, anyone, anybody, the kids, people, they, he, she, ive, weve, 1 of us, either of us, any of us, 1 of the kids
  being: is, are, am, has been, have been, been, has, have, was, still, currently, already, now, just, finally, all, both, actually, also, remains, stays
  arriving: comes home, come home, gets home, get home, got home, gets back, get back, comes back, come back, came home, arrives, arrive, arrived, arrives home, arrive home, arrived home, arrives back, returns, return, returns home, return home, gets in, get in, comes in, come in, gets back home, get back home, comes back home, come back home, shows up, turns up, arrives at home, walks in, walk in, back home, back, gets here, arriving, comes back to home, come back to home, reaches home, reach home, reaching home, gets indoors, makes it home, pulls in, gets back in, get back in, comes back in, come back in, gets through the door
  leaving: leaves, leave, left, goes out, go out, gone out, gone, goes away, go away, heads out, head out, departs, goes, leaving, leaves for work, leave for work, cleared off, clears off, cleared out, takes off, headed out, sets off, steps out
  present: home, at home, in, here, in the house, around, about, present, there, left at home
  absent: away, out, not home, not at home, not in, not here, isnt home, arent home, isnt at home, isnt in, isnt here, out of the house, away from home, absent
  vacant: empty, unoccupied, vacant, deserted

  # Modes
  mode_on: starts, start, begins, started, is started, comes on, goes on, turns on, switches on, kicks in, activates, is activated, gets activated, is enabled, gets enabled, is turned on, gets turned on, is switched on, gets switched on, is set, gets set, is engaged, engages, is selected, is entered, becomes active, has started, gets going
  mode_off: ends, end, ended, stops, finishes, is over, goes off, turns off, switches off, is turned off, gets turned off, is switched off, gets switched off, is deactivated, gets deactivated, deactivates, is disabled, gets disabled, is cancelled, is canceled, has ended, is finished
  entering: turn on, switch on, put on, activate, enable, start, set, enter, entering, engage, begin, select, go into, go to, go in, go back to, go back into, switch to, switch into, switch back to, switch over to, change to, change into, change back to, set to, return to, back to, move to, use, turns on, activates, enters, goes into, goes to, switches to, switches into, changes to, is set to, is put in, is put into, is switched to, gets set to, becomes, goes back to, returns to, switching to, going into, has gone to, has gone into, is gone to, is gone into, gone to, gone into, flips to, flips into, pop into, flip to, flip into, back into, back in, switch over into, go back to regular, go back to normal
  exiting: turn off, switch off, deactivate, disable, end, stop, exit, leave, leaving, cancel, quit, clear, come out of, get out of, go out of, switch out of, turns off, exits, leaves, comes out of, goes out of, get us out of, get me out of, get the house out of, no more, lift, drop
  household: the house, the home, house, home, my house, our house, my home, the flat, the apartment, we, us, it, everything, the system, hearth, yourself, i, you, the place, this place, the whole house

  # Remotes
  button_noun: button, key, side, arrow, paddle, rocker, buttons, half, end, part
  remote_noun: button, remote, remote control, switch, dimmer, controller, clicker, fob
  button_filler: the, a, my, our, of, is, are, gets, get, has been, been, number, it, its, on, marked, labelled, labeled, s, i, we, you, someone, somebody, anyone, anybody, theres, there is, do, give, with, any, brightness, row, in, hand
  doorbell: rings, ring, rung, goes, goes off, sounds, chimes, buzzes

  # Sensors
  sensing_filler: the, a, an, any, some, my, our, of, is, are, there, theres, been, has, have, was, it, its, sensor, sensors, detector, detectors, alarm, alarms, in, on, at, by, near, under, inside, from, around, to, into, gets, get, goes, go, becomes, turns, you, either, 1, all, every, still, again, more, further, new, being, stays, remains, for, completely, outside of, that, with, be, stayed, remained, had, longer, anymore, along, down, round, out, out in, out on, through, across, about, past, beside, behind, side of, over, over to
  sensed: detected, detects, detect, detecting, sensed, senses, sense, sees, see, seen, picks up, picked up, notices, notice, finds, found, spots, spotted, reports, registers, triggered, triggers, trips, tripped, goes off, go off, going off, set off, sets off, sounds, sound, fires, activates, activated, active, starts, turns on, comes on, is on, rings, beeps, happens, occurs, springs
  unsensed: no, not, isnt, hasnt, doesnt, without, stops, stop, stopped, ends, ended, ceases, clears, clear, cleared, gone, is over, turns off, is off, no longer, nobody, no 1, noone, nobodys, no ones, nothing, nothings

  # Numbers and times
  above: above, over, more than, higher than, greater than, past, beyond, exceeds, exceed, tops, passes, in excess of, up past, north of
  below: below, under, less than, lower than, beneath, down to, fewer than, south of
  reaching: reaches, reach, hits, hit, gets to, get to, goes to, is at
  rising_to: rises to, climbs to, gets up to, goes up to, warms up to, heats up to, at least, has risen to, has warmed up to, has heated up to, is back up to, gets back up to, is up to, comes back up to, back up to
  falling_to: drops to, falls to, dips to, sinks to, cools to, cools down to, at most, has cooled to, has cooled down to
  warmer: warmer than, hotter than
  colder: colder than, cooler than, chillier than
  moving: goes, go, gets, get, rises, rise, climbs, climb, drops, drop, falls, fall, dips, dip, sinks, creeps, jumps, spikes, shoots, comes, come, becomes, gone, dropped, fallen, risen, warms, cools, heats, should fall, should rise, should go, should drop
  resting: is, are, stays, stay, remains, remain, reads, shows, says, has been, have been, been, has, sits, still, back, up, down, already, ever, currently, again, to, a bit, just, level, levels, reading, readings, value, stayed, remained, be
  drawing: uses, use, using, draws, draw, drawing, pulls, pulling, consumes, consuming, used, drawn
  at_most: at most, at the most, no more than, no longer than, not longer than, not more than, never more than, never longer than, a maximum of, maximum, max, up to, tops, at the latest
  roughly: more than, over, longer than, at least, about, around, like, a full, the last, the past, a good, a whole
  weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, weekday, weekdays, week day, week days, weekend, weekends, workday, workdays, work day, work days, school day, school days, school nights, school night, weeknights, weeknight, week nights, the week, working day, working days
  programmed: washer, washing machine, dishwasher, dryer
  article: the, my, our, that
  plan_noun: rule, automation, routine

# Patterns that other patterns use as <name>.
parts:
  unit: 'seconds?|secs?|minutes?|mins?|hours?|hrs?|days?'
  count: '[\d.]+|an?|half an?|a half|a couple of|a couple|a quarter of an'
  span: '<count> (?:more )?<unit>(?: and a half)?(?:(?: and)? [\d.]+ <unit>)?'
  number: '-?[\d.]+'
  mode: '(?P<mode>\w+(?: \w+| from \w+)??)'
  day_part: 'morning|afternoon|evening|night'
  hour: '(?:(?:half|quarter|\d+)(?: past| to)? )?\d[\d:.]*(?: \d\d?)?(?: oclock| o clock)?(?: [ap] ?m)?(?: in the <day_part>| at night| tonight)?|midnight|noon|midday|sun ?set|sun ?down|sun ?rise|sun ?up|dusk|dawn|nightfall|daybreak'
  preamble_so: 'make it so|set (?:it|things) up so|set it so|(?:arrange|fix|rig|program) (?:it|things) so|set something up so'
  gets_dark: '(?:it|its) (?:gets|goes|turns|becomes|is getting|getting|starts to get|starts getting) <dark>|(?:the )?sun (?:sets|goes down)|(?:night|darkness|dusk) falls'
  gets_light: '(?:it|its) (?:gets|turns|becomes|is getting|getting) <light>|(?:the )?sun (?:rises|comes up)|(?:day|dawn) breaks'
  a_rule: '.*\b(?:rule|automation)'
  its_work: '(?: (?:that|which) .+| for .+ when .+)?'
  no_lead: '(?!.*\b(?:<binding>|if)\b)'
  its_step: '(?:(?:<is_to>|will|to) (?:totally |always )?(?P<step>(?:also |just )?<verb> .+)|(?P<step2><does> .+)|(?:should mean|means)(?: that)? (?P<step3>.+)|that should (?P<step4><verb> .+))'
  is_to: '(?:should|must|shall|ought to|needs? to|has to|have to|is to|are to|wants to|can)(?: to)?(?: always| just| automatically| also| both| all)?'
  repeating: '(?:every|each) (?:single )?(?:day|<day_part>|<weekday>(?: <day_part>)?)|daily|nightly|everyday|on <weekday>(?: (?:and )?<weekday>)*|at weekends|tonight|today|tomorrow'
  hours: '(?:from|between) <hour> (?:to|till|until|and) <hour>'
  a_message: '(?:an? )?(?:wee |quick |little |short )?(?:push |phone |text )?(?:message|notification|alert|text|warning|note|reminder|heads up|ping|shout|buzz)'
  my_phone: '(?:my|our) (?:phone|phones|telephone|mobile|cell|cell phone|mobile phone|iphone)'
  aloud: '(?:on|over|through) the speakers?|out loud'
  setting: '(?P<before>(?:in|at|after|during|between|from|on) .+? )??(?:make |have |let |could |can |i want |id like )?'
  it_is_time: '(?:its|it is|it gets to|it turns|the clock (?:strikes|hits|reaches)) (?P<hour>(?:<hour>))'
  never: '(?:never|never ever|dont|do not|dont ever|do not ever) (?:let|leave|allow)'
  too_long: '(?:for )?(?:more than|longer than|over) (?P<span>(?:<span>))(?: at a time| in a row| straight)?(?: (?:just |so )*(?:turn|switch|shut|close|lock) it(?: off)?)?'
  motion_activated: '(?:make|set|set up) (?P<subject>.+?) (?:to be |as )?(?:motion|movement) (?:activated|controlled|sensitive|triggered)'
  it_is: 'it is|its|it|the time is|today is'
  dark: 'dark|dark out|dark outside|dark outdoors'
  light: 'light|light out|light outside|bright out|bright outside|daylight|daytime|day time|day'

# Each must match a whole clause.
patterns:
  preamble: '(?:(?:create|make|add|set up|setup|build|write|i want|id like|i need) (?:me )?(?:an? )?(?:new )?|new )(?:rule|automation)(?: (?:called|named) (?P<name>\w+(?: \w+){0,2}?))?(?P<joining> (?:so that|that says|that will|that|which|to|where|saying|so))?|(?:<preamble_so>|make sure)(?: that)?'
  naming: '(?:(?:well|ill|lets|we can|you can|we will) )?(?:call|name) (?:it|that|this|that 1|this 1|the rule|this rule|that rule) (?:the )?(?P<name>(?!1 )\w+(?: \w+){0,3}?)(?: rule| automation)?'
  phrase_lead: '(?:<when>|if) (?:i|we|someone|somebody|anyone) (?:says?|tells? you)'
  wait: '(?:wait|pause|hold on|hang on|hold|delay|give it)(?: for)?(?: about| another)? (?P<span>(?:<span>))'
  later: '(?:after|in)(?: about| another| a further)? (?P<span>(?:<span>))|(?P<span2>(?:<span>)) (?:later|after that|afterwards|from now)'
  offset: '(?:about )?(?P<span>(?:<span>)) after'
  after_a_span_of: 'after <span> (?:of|with|without)'
  limit: '(?:for )?<at_most> (?:for |after )?(?P<span>(?:<span>))|(?:for|after) (?P<span2>(?:<span>)) <at_most>|or (?:for |after |until )?(?:<at_most> )?(?P<span3>(?:<span>))(?: (?:have|has) (?:passed|gone by)| pass| passes| go by| (?:is|are) up| <at_most>)?'
  duration: '(?P<before2>.*\b(?:still|left|not|isnt)\b.*) after (?P<span2>(?:<span>))|(?P<before>.*?) ?\b(?P<duration>(?:(?:for|in|within) (?:<roughly> )?|<roughly> )?(?P<span>(?:<span>)))(?: or more| or longer| straight| in a row| running| or so)?(?: (?P<after>(?!<verb> (?:it|them|the)\b|away|from).*))?'

  mode_starts: '(?:the )?<mode> mode <mode_on>|(?:<doer>|<household>|the mode|the house mode) <entering> (?:the )?<mode> mode|<doer> (?:put|puts|set|sets|switch|switches) <household> (?:in|into|to|on) <mode> mode|<doer> (?:turn|switch|put)s? <mode> mode on|the (?:house )?mode <entering> <mode>'
  mode_ends: '(?:the )?<mode> mode <mode_off>|(?:<doer>|<household>) <exiting> (?:the )?<mode> mode|<doer> (?:turn|switch)s? <mode> mode off'
  mode_holds: '(?:(?:<household>|were|im|its) )?(?:<being> ){0,4}(?:in|on) (?:the )?<mode> mode|(?:the )?<mode> mode (?:<being> ){0,4}(?:on|active|running)|<it_is> <mode> mode|the (?:house )?mode is <mode>'
  mode_does_not_hold: '(?:(?:<household>|were|im|its) )?(?:<being> ){0,4}(?:not|isnt|arent|no longer) (?:in|on) (?:the )?<mode> mode|(?:the )?<mode> mode (?:<being> ){0,4}(?:off|inactive|(?:not|isnt) (?:on|active|set|enabled))|the (?:house )?mode (?:is not|isnt) <mode>'
  in_mode: '(?:in|during|on) (?:the )?<mode> mode'
  outside_mode: 'outside (?:of )?<mode> mode'

  gets_dark: '<gets_dark>'
  gets_light: '<gets_light>'
  is_dark: '(?:<it_is> )?(?:<being> ){0,4}(?:(?:gone |got |turned |properly )?<dark>|(?:not|isnt) <light>)|(?:the )?sun (?:is down|has set|has gone down|isnt up|is not up)|the suns down'
  is_light: '(?:<it_is> )?(?:<being> ){0,4}(?:<light>|(?:not|isnt) <dark>(?: yet)?)|(?:the )?sun (?:is (?:still )?up|has risen|is out)|the suns up'
  it_is: '<it_is> (?:<being> ){0,4}(?P<negated>not |isnt )?(?P<rest>.+)'
  after_dark: '(?:after|in the|during the|once its) (?:dark|sun ?set|sun ?down|dusk|nightfall)|(?:between|from) (?:sun ?set|dusk) (?:and|to|till|until) (?:sun ?rise|dawn)|before (?:sun ?rise|dawn)'
  by_day: '(?:during|in) (?:the )?(?:day|daytime|day time|daylight|daylight hours)|by day|before (?:dark|sun ?set|dusk)|after (?:sun ?rise|dawn)'
  at_night: '(?:at|during the|in the|by|through the|in the middle of the|late at|of a) (?:night|nighttime|night time)|overnight|night ?time'
  day_part: '(?:(?:(?:in|during) )?the|of an?) (?P<part>(?:morning|afternoon|evening)s?)'
  between: '(?:between|from) (?:the hours of )?(?P<after>(?:<hour>)) (?:and|to|till|until|through) (?P<before>(?:<hour>))|after (?P<after2>(?:<hour>)) (?:and|but|or) before (?P<before2>(?:<hour>))'
  after: '(?:(?:any )?(?:time )?after|past|(?:any )?later than|from) (?P<after>(?:<hour>))(?: onwards?)?'
  outside_hours: 'outside (?:of )?(?:the hours of )?(?P<after>(?:<hour>)) (?:and|to|till|until) (?P<before>(?:<hour>))'
  before: '(?:before|(?:any )?earlier than) (?P<before>(?:<hour>))'
  days: '(?:(?:on|at|during|over|in|from|every) )?(?:the |a )?(?P<days><weekday>(?: (?:and |or |to |through |thru )?(?:on )?<weekday>)*)(?: (?P<part>(?:<day_part>)s?))?'
  only: '(?:only|just) (?P<rest>.+)|(?P<rest2>.+) only'
  not: '(?:not|except|never|other than|apart from) (?P<rest>.+)'

  person: '(?P<who>.+?) (?:<being> ){0,4}(?:(?P<arrives><arriving>)|(?P<leaves><leaving>)(?: (?:home|<house>))?|(?P<home><present>)|(?P<away><absent>))(?: again| any ?more| any longer| yet)?'
  there_is: '(?:there is|theres|there are|there has been|theres been) (?P<rest>.+)'
  house_is_empty: '<house> (?:<being> |becomes |goes |gets |left ){0,4}<vacant>|<house> empties'
  house_is_occupied: '<house> (?:<being> |becomes ){0,4}occupied'

  threshold: '(?P<subject>.*?) ?\b(?P<verbs>(?:(?:<moving>|<resting>|<drawing>) ){0,6})(?:(?P<above><above>)|(?P<below><below>)|(?P<reaching><reaching>)|(?P<rising_to><rising_to>)|(?P<falling_to><falling_to>)|(?P<warmer><warmer>)|(?P<colder><colder>)) (?:a |about )?(?P<number>(?:<number>)|freezing)(?: (?P<rest>.+))?'
  # "Someone opens the back door", "I turn the TV on"
  done_by: '<doer> (?:has |have |just )*(?P<verb>\w+(?: on| off)?) (?P<subject>.+?)(?: (?P<particle>on|off|open|unlocked|running))?'

  notify: '(?!.*\b(?:<aloud>)$)(?:(?:notify|alert|warn|ping|message|text|buzz|inform|intimate|tell|remind) (?:me|us|<my_phone>)|let (?:me|us) know|hit me up|(?:send|give|gimme|get|write|shoot|drop|push|text|flick|fire)(?: (?:me|us|<my_phone>))? <a_message>|(?:make sure )?(?:i|we|<my_phone>) (?:<is_to> )?gets? <a_message>|send (?:me|us)|(?:i|we|id|wed|im) (?:would )?(?:(?:want|like|need|wanna|love|wanting|have)(?: to)? (?:know|hear(?: about it)?|be (?:told|notified|alerted|informed|warned|messaged|texted)|(?:get |have |receive )?<a_message>)|(?:be grateful for|appreciate|should get) <a_message>)|<a_message> <is_to> (?:be sent|go|come)|notify)(?: (?:to|on) (?:me|us|<my_phone>)| (?:by|via) (?:text|phone|message|notification)){0,2}(?: (?:about it|about that|of it|so))?(?: (?:saying|that says|to say|that|with|reading|about|to)(?: that)?)?(?: (?P<text>.+))?'
  # Text that asks for an answer, which a message cannot hold.
  no_message: '(?:what|whats|which|who|how|where|why|whether)\b.*|the (?:time|temperature|weather|news|humidity|date|forecast)|a joke|<number> (?:percent|degrees)'
  speaking: '(?:tell (?:everyone|everybody)|let everyone know)|(?:(?:give (?:me|us) a shout|sing out|tell (?:me|us)|let (?:me|us) know|shout|say so|say it|announce it) <aloud>)|(?:announce|say|broadcast|shout|speak|call out|make an announcement)(?: out loud| aloud)?(?: (?:saying|that says|the words))?(?: (?P<text>.+))?'
  says_what_happened: 'it|that|so|this|which(?: 1| it is| 1 it is)?'
  # After one of these, the words are a text and may hold anything.
  opens_a_text: 'announce|make an announcement|speak|say|broadcast|shout|tell|notify|message|text|alert|warn|remind|let|ping|publish|inform|(?:send|give|shoot|drop|push) (?:me|us|my|an?)'
  publish: '(?:publish|send) (?:(?:the|an?) (?:mqtt )?(?:message|payload) )?(?P<payload>.+?) (?:(?:to|on) (?:the )?(?:mqtt )?topic|(?:to|on|over) mqtt(?: (?:at|on|to))?) (?P<topic>.+)|publish (?:the (?:message|payload) )?(?P<payload2>.+?) (?:to|on) (?P<topic2>.+)'
  fade: '(?:slowly |gradually |gently )?(?P<verb>fade|dim|brighten|bring|turn|raise|lower|ramp|take|increase|decrease|reduce|set|ease|wind)(?: (?P<way>up|down|in|out|on|off))? (?P<subject>.+?)(?: (?P<way2>up|down|in|out|on|off|away))?(?: slowly| gradually| gently)?(?: from (?P<start>\d+)(?: percent)?)?(?: (?:up |down )?to (?P<level>.+?))?(?: slowly| gradually| gently)? (?:over|across|during|over the course of|over a period of)(?: the next)? (?P<span>(?:<span>))(?: to (?P<level2>.+))?'
  fade_in: '(?P<head>(?:slowly |gradually |gently |(?=fade|ramp)).+) (?:in|for|within) (?P<span>(?:<span>))'
  span_first: '(?P<span>over (?:the next )?<span>) (?P<rest><verb> .+)'
  start_mode: '<entering> (?:the )?<mode> mode|<household> <is_to> (?:be put|be set|be switched|go|switch|change) (?:in|into|to) <mode> mode|(?:put|set|switch|change|turn|move|take|pop|flip|chuck|stick|get|make|putting|setting|switching|changing) <household> (?:back )?(?:in|into|to|on|over to) (?:the )?<mode> mode|(?:turn|switch|put|set) (?:the )?<mode> mode (?:to |back )?on|(?:set|change|switch) (?:the )?(?:house |home )?mode (?:from \w+ )?(?:back )?to <mode>(?: mode)?|<mode> mode(?: on)?|(?:were|we are|im|i am) (?:now )?in <mode> mode'
  start_known_mode: '(?:set|switch|change|put|flip|mark|pop|i need|i want) (?:the house|the home|the place|us) (?:back |over )?(?:to|on|as|in|into) <mode>'
  modal: 'should (?:both |all |always |just |also )*(?:<verb>|be|come|go)'
  it_to_a_mode: '(?:set|switch|change|put|flip) it (?:back |over )?(?:to|on) <mode>'
  which_modes: '(?:what|which) modes (?:do (?:we|i|you) have|are there|have (?:we|i|you) got|can i use)|(?:list|what are)(?: all)?(?: the| my| our)?(?: house)? modes'
  # Such a target never means all the lights of the home.
  a_mode_of_the_house: '.*\b(?:house|home|place) mode'
  coming_in: '<somebody> (?:comes|walks) in'
  may_lack_a_lead: '(?!.*\b(?:<when>|if|<while>)\b)(?!.*\b(?:<past>)\b).*\b(?:gets|opens|closes|shuts|unlocks|goes|comes|drops|falls|rises|leaves|arrives|finishes|starts|stops|turns|hits|reaches)\b.*'
  opens_a_step: '(?:and |then )?(?:<verb> <determiner>|you <verb>|the \w+) .+|(?:\w+ ){1,3}(?:goes|comes|turns) (?:on|off)'
  # As it is written, since its word is the "were" of a question.
  we_are: '(?P<we>we.re) .*'
  arming: 'arm .*(?:in|on) (?:away|night|home) mode'
  end_mode: '<exiting> (?:the )?<mode> mode|(?:turn|switch|set) (?:the )?<mode> mode (?:to |back )?off|take <household> (?:out of|off) <mode> mode|<mode> mode off'
  names_the_house: '.*\b(?:house|home) (?:back )?(?:in|into|to|on|over to|mode (?:back )?to)\b.*'
  add_mode: '(?:(?:create|add|make|set up|define|give)(?: me| us)?|(?:id|wed|i would) like|(?:i|we) (?:want|need)|can (?:i|we) have) (?:an? |another |my own |our own )(?:new )?(?:(?:house )?mode(?: for (?:me|us))?(?: 1)? (?:called|named|and call it|and name it) <mode>(?: mode)?|<mode> mode)|(?:create|add|make|set up|define) (?:new )?(?:mode (?:called|named) <mode>|<mode> mode)|new mode (?:called|named) <mode>'
  forget_mode: '(?:forget|delete|remove) (?:the )?<mode> mode'
  which_mode: '(?:tell me )?(?:what|which) mode (?:is (?:the house|the home|it) (?:in|on|set to)|(?:the house is|its|it is|were|we are) (?:in|on)|are (?:we|you) (?:in|on)|is (?:on|active|set|it)|am i in)(?: now| right now)?|(?:whats|what is) the (?:house |home |current |current house )mode|(?:are we|is the house) (?:on|in) \w+ or \w+(?: mode)?'
  is_mode: '(?:is|are) (?:the house|the home|we|it) (?:still |already )?(?:in|on|set to) <mode> mode|is <mode> mode (?:still )?(?:on|active|set|enabled)|did (?:i|we|you) (?:leave|put|set) (?:the house|it) (?:in|on|into|to) <mode> mode'
  for_a_while: '(?P<rest>.+) for (?P<span>(?:<span>))'
  appliance: '(?:the )?(?:fire|gas|water|hot water) (?:is|turns|comes|is turned|is switched) (?:on|off)'
  message_verb: 'announce|notify|(?:tell|message|text|alert|warn|remind|ping) me|send me an?|let me know'
  task_text: '(?:remind|tell) (?:me|us) to .+'
  with_it: '(?!make )(?:\w+ ){1,2}?(?P<it>it|them)(?: .+)?'
  unit: '<unit>|percent|degrees'
  in_a_span: 'in .+'
  does: '\w+ <determiner>(?: .+)?'
  the_lights: '.*\b(?<!all )(?<!of )(?P<lights>the lights)(?: off| on| out)?(?: and .+)?'
  water_off: '(?:cut|kill|stop|cut off|turn off|switch off|shut off) the water(?: supply)?|(?:cut|turn|switch|shut) the water(?: supply)? off'
  looks_ahead: '(?!.*\b(?:<unsensed>|never)\b).* in <span>.*'
  for_a_span: 'for (?P<span>(?:<span>))'
  # The speaker's own outing, which is about to begin
  this_outing: '<while> (?:<me>|<we>) (?:am |are )?(?:<absent>|gone)'
  asks_whether: '(?:tell|let) (?:me|us)(?: know)?'
  in_there: '.+ (?P<there>in there|in that room)(?: .+)?'
  # A weak lead before one of these puts the steps off, though what follows cannot be read.
  a_clause: '(?:after|once|the moment|the minute|the second) (?:(?:i|im|ive|we|weve|he|she|hes|shes|they|theyre|theyve|everyone|everybody|someone|somebody)\b|(?:the|my|our) (?:\w+ ){1,2}(?:is|are|has|have|gets?|goes|go|comes?|arrives?|leaves?|ends?|starts?|finish|finishes|shows?)\b).*'

  # A step that is put so holds for every time, also after an "if".
  standing_order: '(?!i |we |you ).+ (?:should|must|ought to|needs to|has to|is to) .+'
  # Where an ordinary command cannot find this, it was meant to start a rule.
  names_a_trigger: '.*\b(?:button|remote|motion|movement|mode|click|clicking|press|pressing|tap|tapping|holding)\b.*'
  window: '<no_lead>(?!.*\b(?:motion|movement|unless|while)\b)(?:(?P<days>(?:<repeating>)) )?(?:(?P<step><verb> .+?)(?: (?P<days2>(?:<repeating>)))? (?P<hours>(?:<hours>))(?: (?P<days3>(?:<repeating>)))?|(?P<hours2>(?:<hours>))(?: (?P<days4>(?:<repeating>)))? (?P<step2><verb> .+?)(?: (?P<days5>(?:<repeating>)))?)'
  surely_hours: '.*(?:\b(?:[ap] ?m|oclock|midnight|noon|midday|sun\w*|dusk|dawn|<day_part>)\b|:).*'

  # Talk around a command for a mode or a stored rule
  of_the_house: '.*\b(?:modes?|rules?|automations?|to (?:away|home|holiday|vacation|night)|(?:on|as) away)\b.*'
  more_than_talk: '(?:before|at|on|during|between|from|with|without) (?!the moment).+|.*\b(?:<when>|<next_time>|<only_if>|if|<until>|<unless>|<while>(?! (?:i|im|we|were)\b)|dark|sunset|sunrise|only(?! (?:me|us)\b)|mode|rule|automation|[\d:.]*[02-9]|(?<!to )(?<!i )(?<!we )(?<!ill )(?!go |get |have |let |leave |make )<verb> (?:the|my|our|on|off|all|it|some|an?))\b.*|(?:and|then|or) (?!i\b|ill|im|we\b|well).+'
  takes_it_back: '.*\b(?:dont|didnt|doesnt|never|not|cant|wont|said|says|told|tells?|asked|how|why|should|shall|did|could (?:i|we)|to(?<!like to)(?<!want to)(?<!need to)(?<!time to))\b(?: \w+){0,3}'
  ends_in_so: '.*\b(?:so|so then|okay|ok|anyway)'
  leads_in: '(?:.* )?(?:time for|(?:i|we) (?:want|need)|(?:id|wed) like|you can|can you|could you|go ahead and|lets|please)'
  opens_talk: '(?:i|im|ive|ill|we|were|weve|well|its|thats|its only|now|for (?:me|us|now|good|the time being)|yet|please|thanks|thank you|cheers|ta|just|altogether|again|instead|because|cause|cos|since|while|as|at the moment|right now|to the ones|but dont delete|would you|will you)(?: .+)?'
  gives_a_name: '.*\b(?:called|named|(?:call|name) (?:it|that|this|that one|this one))'

  # Remarks around a rule
  first_it: '(?:(?!(?:it|he|she)\b)\S+ )*(?P<it>it|(?P<person>he|she))(?: .+)?'
  repeats: '.*\b(?:every|each|daily|nightly|weekdays|weekends)\b.*'
  ends_in_and: '.*\b(?P<joiner>and|also|plus)(?: then)?\W*'
  # An opening with one of these may be a step or a condition.
  may_matter: '(?:<verb>|<phrase_opener>|with|without)\b.*|.*\b(?:<of_time>|<weekday>|<day_part>|<number>|<nobody>|<somebody>|<a_message>|only|not|except|on|off)\b.*'
  reason_first: '(?!(?:<preamble_so>|(?!were not|were \w+ing)<question>|<time_opener>|<phrase_opener>)\b|(?!i |id |we )<verb>\b)(?P<reason>\w+ \w+ .+?) so (?!that |long as )(?P<rest>(?:<verb>|<when>|if|<joiner>|<time_opener>) .+)'
  purpose: '(?:so|so that|because|since) (?:i|im|we|nobody|no 1|the|my|our|it|its) .+|to (?:save|avoid|stop|help|be safe)(?: .+)?'
  afterthought: '(?!.*\b(?:<of_time>|<weekday>|<day_part>|<is_to>|<number>|<done>|<verb>|only|not|except|on|off)\b)(?:it|its|they|theyre|that|thats|theres|i|im|we|were|the kids) .+|(?:no (?:point|sense|use)|just (?:to be|in case|so)) .+|every (?:time|day|night)'

  # The patterns of step_rewordings
  reflexive_step: '(?P<verb>turn|switch|shut) (?:itself|themselves) (?P<way>on|off)(?: again)?'
  aloud_last: '(?:say|announce|tell (?:me|us)) (?!so |it )(?P<text>.+) (?:<aloud>)|(?:tell|let) (?:me|us)(?: know)? (?:<aloud>) (?:that )?(?P<text2>.+)'
  on_and_off_again: '(?:turn|switch) (?P<subject>(?:the|my) .+) on and off'
  giving_me: 'give (?:me|us) (?P<rest>(?:the|some) .+)'
  for_someone: '(?P<rest>(?:turn|switch|put|light|open|unlock) .+) for (?:him|her|them)'
  its_light: '(?P<before>.+) its (?P<noun>lights?)(?P<rest> on| off)?'
  sending_home: 'send (?P<subject>it|(?:the|my|our) .+?) (?:straight )?(?:back )?(?:home|to (?:its|the) (?:dock|base|charger))'
  hedged: '(?:i (?:reckon|think|guess|suppose)(?: that)?|do(?= <verb>)|mind(?: awfully| and)?|(?:any chance |maybe |perhaps )?you (?:could|can|might|may)|arrange (?:for|to)|heres what i want|what i (?:want|need) is(?: for)?) (?P<rest>.+)'
  wanting: '(?:im wanting|i wanna have|i want that|we want|we need|wed like) (?P<rest>(?:the|my|our|all) .+)'
  slang_put: '(?:whack|chuck|bung|bang|slap|shove) (?P<rest>.+)'
  seeing_to_it: '(?:see to it|make sure|ensure|be sure)(?: that)? (?P<subject>.+?) (?:is|are|gets|get) (?P<doing>(?:<done>))(?P<rest> .+)?'
  is_to_be_done: '(?!<a_message>)(?P<subject>.+?) <is_to> (?:be|get) (?P<doing>(?:<done>))(?P<rest> .+)?'
  needs_doing: '(?P<subject>(?:the|my|our) .+?) (?:needs|wants|need|want) (?P<doing>(?:<doing>))(?P<rest> .+)?'
  is_to_switch: '(?:(?P<subject>(?:the|my|our|all) .+?) <is_to>|(?:have|get|make|let|i want|i need|id like|i would like) (?P<subject2>it|them|(?:the|my|our|all) .+?)(?: to)?) (?:come|go|turn|switch|shut|kick)(?: itself| themselves)? (?P<way>on|off)'
  is_to_move: '(?:(?P<subject>(?:the|my|our|all) .+?) <is_to>|(?:have|get|make|let|i want|i need|id like|i would like) (?P<subject2>it|them|(?:the|my|our|all) .+?)(?: to)?) (?:come|go|roll) (?P<way>up|down)'
  is_to_act: '(?:(?P<subject>(?:the|my|our|all) .+?) <is_to>|(?:have|get|make|let|i want|i need|id like|i would like) (?P<subject2>it|them|(?:the|my|our|all) .+?)(?: to)?) (?P<verb>start|stop|open|close|shut|lock|pause|dock)(?: itself| themselves)?'
  is_to_dock: '(?:(?P<subject>(?:the|my|our) .+?) <is_to>|(?:have|get|make|let|i want|i need|id like|i would like) (?P<subject2>it|(?:the|my|our) .+?)(?: to)?) (?:head|go|return)(?: back)? (?:home|to (?:its |the )?(?:dock|base|charger))'
  is_to_fade: '(?:(?P<subject>(?:the|my|our|all) .+?) <is_to>|(?:have|get|make|let|i want|i need|id like|i would like) (?P<subject2>it|them|(?:the|my|our|all) .+?)(?: to)?) (?P<verb>(?:slowly |gradually )?(?:fade|dim|brighten))(?P<rest> .+)'
  mode_for_the_house: '(?:put|set|make) the mode (?P<name>(?!to$|back$)\w+)'
  by_doing: '(?P<doing>(?:<doing>)) (?P<rest><determiner> .+)'

  # The patterns of told_step_rewordings
  led_in: '(?:it is|its|our \w+ is|the \w+ is|i wish|i want|id like|i hope)(?: \w+){0,2}? (?:that )?(?P<rest>(?:the|my|our|all) .+ (?:(?:would )?(?:come|comes|go|goes|turn|turns|switch|switches) (?:on|off)|(?:is|are|gets?) <done>(?: .+)?))'
  gets_done: '(?P<subject>(?:the|my|our|all) .+?) (?:gets?|is|are) (?P<doing>(?:<done>))(?P<rest> .+)?'
  switches: '(?P<subject>(?:the|my|our|all) .+?) (?:would )?(?:come|comes|go|goes|turn|turns|switch|switches|shuts?|kicks?)(?: itself| themselves)? (?P<way>on|off)'
  does_it: '(?P<subject>(?:the|my|our|all) .+?) (?P<doing>opens|closes|shuts|locks|starts|stops|pauses|locking|closing|opening)(?: itself)?'

  # The patterns of sentence_rewordings
  should_like: '(?P<before>(?:.+ )?(?:i|we)) should like (?P<rest>.+)'
  emphatic_do: 'do (?P<rest>(?!i |we )<verb> .+)'
  message_and_say: '(?P<before>.*\b(?:ping|text|message|notify|alert) (?:me|us)) and (?:say|tell (?:me|us)) (?!.*\b(?:<aloud>)\b)(?P<rest>.+)'
  nice_and_slow: '(?P<before>.+) (?:nice and|really|very|ever so) (?:gradual|gradually|slow|slowly|gentle|gently) (?P<rest>.+)'
  on_with_another: '<no_lead>(?P<step>(?:have|make|let|get) (?:the|my) .+? (?:come|go|turn|switch) on) (?:together |along )?with (?P<other>(?:the|my) (?!.*\b(?:motion|button|remote)\b)\w+(?: \w+){0,2}) and (?:go |turn |switch )?off(?: again)? (?P<span>(?:<span>)) after(?: (?:it|that|the \w+(?: \w+)?) (?:does|goes off))?'
  whoever_is_last: '(?:whoever|whichever of us|whichever 1 of us) (?:is out |<leaving> )last (?P<rest>.+)'
  whoever_is_first: '(?:whoever|whichever of us|whichever 1 of us) (?:is |<arriving> )(?:home |back |in )?first (?P<rest>.+)'
  device_as_a_topic: '(?:about )?(?P<subject>(?:the|my) (?!.*\b(?:button|remote|rule|automation)\b)\w+(?: \w+){0,2}) (?:can you |could you )?(?P<verb>have|make|get|id like|i want) it (?P<rest>.+)'
  then_another_span: '(?P<before>.+ then) another (?P<span>(?:<span>)) and (?P<rest>.+)'
  switching_does: '(?P<before>.+ that )?(?:turning|switching) (?P<way>on|off) (?P<subject>(?:the|my) .+?) <its_step>'
  two_presses: '(?P<before>.*\b(?:press|tap|click)\b.*) and (?:2|twice|a double (?:press|tap|click)|2 (?:presses|taps|clicks)) should (?P<step>.+)'
  button_as_a_topic: '(?P<clause>(?:the|my) .*\b(?:button|remote)) (?:can you |could you |please )?(?:make|have) (?:it|that) (?P<step><verb> .+)'
  following_another: '<no_lead>(?:make|have|let) (?P<subject>(?:the|my) .+?) (?:(?:go|come|turn|switch) on and off (?:together |along )?with|follow) (?P<other>(?:the|my) (?!.*\b(?:motion|button|remote)\b).+)'
  later_another: '(?P<before>.*\b(?P<verb>(?:turn|switch|put) (?:on|off)|open|close|lock|start) (?:the|my) \w+(?: \w+){0,2}) (?:and|then)(?: then)? (?P<span>(?:<span>)) later (?P<subject>(?:the|my) \w+(?: \w+){0,2})'
  the_mode_again: '(?P<before>.*\b(?P<name>\w+) mode\b.*) (?:when|once|after) (?:it ends|its over|it stops|it goes off|it finishes|we come out of it|we leave it|that ends)(?P<rest> .+)?'
  managing_now: '(?:(?:you|we) (?:can|may) |go ahead and |id like to |i want to )?(?P<rest>.*\b(?:rule|automation)\b(?: up| back| on| off| again| going| hold)*)(?: for now| for the time being| for the moment| for a bit| for a while| now| please| for me| thanks| until i say| until further notice)*'
  once_dark: '(?:once|after) (?:its|it is|it has|it gets|it goes) (?:gone |got )?<dark> (?P<rest>.*\b(?:<binding>|if)\b.*)'
  span_after: '(?P<before>.+ (?<!for )(?:<span>)) after'
  announcing_daily: '<no_lead>(?P<step>announce .+?)(?<! is)(?<! are) (?P<rest>at <hour> (?:every|each) (?:day|<day_part>|<weekday>)|(?:every|each) (?:day|<day_part>|<weekday>) at <hour>)'
  last_one_out: '(?:the )?last (?:1|person) out (?P<rest>.+)'
  first_one_in: '(?:the )?first (?:1|person) (?:home|in|back) (?P<rest>.+)'
  wish_with_if: '(?:id|i would|itd|it would) (?:feel \w+|love it|like it|be (?:so |really )?\w+) if (?P<subject>(?:the|my|our) .+?) (?P<doing>(?:<done>))(?: itself| themselves)?(?P<rest>(?: on| off)? (?:<when>) .+)'
  is_to_be_on: '(?P<subject>(?:the|my|our|all) .+?) <is_to> (?:be|stay|run) (?:on )?(?P<rest>(?:<hours>)(?: .+)?)'
  some_minutes_of: 'give (?:me|us) (?P<span>(?:<span>)) of (?P<subject>.+?) (?P<rest>(?:<when>|if) .+)'
  may_as_well: '(?P<before>.+) (?:may|might) as well (?P<rest>.+)'
  daily_by_the_sun: '(?:(?:every|each) (?:day|evening|morning|night) (?P<step>.+)|(?P<step2>.+) (?:every|each) (?:day|evening|morning|night)) (?P<rest><when> (?:<gets_dark>|<gets_light>))'
  each_time: '(?!.*\bremind )(?P<rest>.+) (?:(?:every|each) time|and do (?:that|this|it) (?:always|every time|each time))'
  a_mode_should: '<no_lead>(?:(?:entering|going into|switching to|starting|turning on) )?(?P<name>(?!<verb> )\w+) mode <its_step>|<no_lead>(?:make|have) (?P<name2>(?!an? |me |us )\w+) mode (?P<step9><verb> .+)'
  leaving_a_mode: '<no_lead>(?:leaving|exiting|ending|coming out of|turning off) (?P<name>\w+) mode <its_step>'
  on_last_departure: '(?:on|upon|at) (?:the )?last departure (?P<rest>.+)'
  on_first_arrival: '(?:on|upon|at) (?:the )?first arrival (?P<rest>.+)'
  on_motion_in: '<no_lead>(?P<step>.+) (?:on|upon) (?P<clause>(?!<determiner> )(?:\w+ ){1,2}(?:motion|movement))'
  mapping: '(?:map|assign|bind|link) (?P<clause>.+ (?:button|remote)) to (?P<step>.+)'
  button_first: '<no_lead>(?P<clause>(?!<verb> (?:the|on|off) )(?:\w+ ){1,7}(?:button|remote)(?: (?:single|double|long) (?:press|click|tap)| held| pressed)?) (?:and )?(?P<step>(?:toggle|turn|switch|set|open|close|start|stop|lock|dim) <determiner> .+)'
  by_itself: '<no_lead>(?:(?:have|make|get) (?P<subject>.+?) (?:to )?|(?P<subject2>(?:the|my|our) .+?) <is_to> )(?:(?:turn|switch|shut) (?:itself|themselves) off|(?:turn|switch|shut|go|get switched|get turned|be switched|be turned) off (?:automatically|by itself|on its own)) after (?:being on for )?(?P<span>(?:<span>))(?: (?:because|cos|cause|so) .+)?'
  after_being_on: '<no_lead>(?:turn|switch|shut) (?:off (?P<subject>.+?)|(?P<subject2>.+?) off) after being (?:left )?on (?:for )?(?P<span>(?:<span>))'
  capping: '(?:cap|limit) (?P<subject>.+?) (?:at|to) (?P<span>(?:<span>))(?: at a time| (?:every|each) time(?: its (?:switched |turned )?on)?)?'
  off_in_a_mode: '(?P<step>.*\bmode\b.*\bon\b.*) and (?:then )?(?:(?:turn|switch) (?:it|them) |go |goes )?(?:back )?off(?: again)? at (?P<end>(?:<hour>))'
  starting_at: '(?P<step>.+) (?:starting|beginning) (?P<rest>at <hour>(?: .+)?)'
  going: '(?:im|i am|were|we are) (?:(?:going|heading|off) (?:out|away|to bed|to sleep|on holiday|on vacation|to work)|leaving|off|back|home|back home)(?: now)?(?: so)? (?P<rest>(?:\w+ ){1,6}mode(?: on| off)?)'
  by_pressing: '<no_lead><setting>(?P<clause>(?:(?:double |triple |long |single )?(?:pressing|clicking|tapping|holding|pushing|hitting)|[23] (?:presses|clicks|taps) (?:of|on)|(?:a |1 )?(?:\w+ )?(?:press|click|tap|push) (?:of|on)|(?:a |1 )(?:\w+ )?(?:press|click|tap)) .+?) <its_step>'
  button_should: '<no_lead>(?P<clause>(?:the|button) (?!.*\b(?:motion|movement)\b).*\b(?:button|remote|switch|dimmer)) (?:should|must) (?P<step><verb> .+)'
  on_doing: '(?:on|upon) (?P<verb>entering|leaving) (?P<rest>.+)'
  on_arrival: '(?:on|upon) (?:arrival|arriving(?: home)?) (?P<rest>.+)'
  and_for_a_while: '(?:keep|leave|have|turn) (?P<subject>.+?) on (?:while|as long as|for as long as|when|whenever) (?:there is|theres) (?P<clause>.*(?:motion|movement).*?) (?:and|plus) (?:for )?(?:another )?(?P<span>(?:<span>)) (?:after|afterwards|more|longer|after that|after it stops)'
  keep_as_long_as: '(?P<step>(?:keep|leave) .+ (?:on|off|running)) (?:as|so) long as (?P<rest>.+)'
  press_to: '<no_lead>(?P<clause>(?:(?:double|triple|long) (?:press|tap|click)|press and hold) .+?|(?:press|tap|click|push|hold) .*\b(?:button|remote)) to (?P<step><verb> .+)'
  by_a_button: '<no_lead>(?:make|have|let|use|set up|set|i want|id like|i would like|i need|get|program) (?P<clause>.+? (?:button|remote)) (?:to )?(?P<step><verb> .+)'
  by_opening: '<no_lead><setting>(?P<verb>opening|unlocking|locking|closing) (?P<subject>(?:the|a|any|my) .+?) <its_step>'
  by_movement: '<no_lead><setting>(?:any |the )?(?P<clause>(?:(?!(?:<verb>|<of_time>|<weekday>|<hour>|<day_part>|[ap]m) )\w+ ){0,2}?(?:motion|movement)(?: .+?)??) <its_step>'
  motion_light: '<motion_activated>(?P<rest> .+)?'
  a_motion_light: '(?:make|create|add|set up) an? (?:motion|movement)(?: activated)? (?P<noun>light) (?:in|for) (?P<place>.+?)(?P<rest> with .+)?'
  timed_motion_light: '<motion_activated> (?:with an? (?P<span>(?:<span>)) (?:timeout|time out|timer|delay)|(?:for|with a (?:timeout|time out|delay) of) (?P<span2>(?:<span>)))'
  never_on: '<never> (?P<subject>.+?) (?:to )?(?:stay |be |remain |be left )?(?:on|running|run) <too_long>|(?P<subject2>(?:the|my|our) .+?) (?:should|must|is) (?:never|not) (?:to )?(?:stay |be |remain |be left )?(?:on|running|run) (?:for )?(?:more than|longer than|over) (?P<span2>(?:<span>))'
  never_open: '<never> (?P<subject>.+?) (?:to )?(?:stay |be |remain |be left )?(?:open) <too_long>|(?P<subject2>(?:the|my|our) .+?) (?:should|must|is) (?:never|not) (?:to )?(?:stay|be|remain|be left) open (?:for )?(?:more than|longer than|over) (?P<span2>(?:<span>))'
  never_unlocked: '<never> (?P<subject>.+?) (?:stay |be |remain |be left )?(?:unlocked) <too_long>'
  auto_lock: '(?:auto|automatically|always) lock (?P<subject>.+?) after (?P<span>(?:<span>))|(?:always )?lock (?P<subject2>.+?) automatically after (?P<span2>(?:<span>))'
  auto_off: '<no_lead>(?:always (?:turn|switch) (?:off (?P<subject>.+?)|(?P<subject2>.+?) off)) after (?P<span>(?:<span>))'
  on_and_off: '<no_lead>(?P<step>(?:turn|switch|put) .+?|.+? on) (?P<first>(?:above|below|under|over) <number>.*?) (?:and )?(?:back )?(?P<way>on|off)(?: again)? (?P<second>(?:above|below|under|over) <number>.*)'
  check_whether: '(?P<before>.+? )?(?:check|see) (?:if|whether) (?P<clause>.+?) (?:and )?(?:(?:if so|if it is|if they are) (?P<step>.+)|and (?P<step2>.+?) (?:if so|if it is|if they are))'
  on_above: '<no_lead>(?P<step>(?:turn|switch|put) (?:on .+?|off .+?|.+? (?:on|off))) (?P<level>(?:above|below) <number>(?: degrees| percent| watts| lux| ppm)(?: .+)?)'
  it_goes: '(?P<before>.+) (?:and|then)(?: then)? (?:(?:it|they) (?:should |must |will |can )?)?(?:go|goes|turn|turns|switch|switches|come|comes)(?: back)? (?P<way>on|off)(?: again)? (?P<rest>(?:<when>|if|<span>) .+)|(?P<before2>.+) and (?:then )?(?:back )?(?P<way2>off)(?: again)? (?P<rest2>(?:<span>) (?:after|later|afterwards))'
  for_a_while_after: '<no_lead>(?P<step>.+ for (?:<span>)) after (?P<clause>(?:the|my|our|<doer>) .+)'
  at_an_hour_if: 'when <it_is_time> and (?P<rest>.+)'
  and_keep_it: '(?P<step>.*\bon\b.*?) and (?:then )?(?:keep|leave) (?:it|them) on (?P<rest>(?:for|until|till|while) .+)'
  with_a_sensor: '(?P<step>(?:turn|switch|put) .+) (?:with|using|from) the (?P<sensor>(?:\w+ ){0,2}motion) (?:sensor|detector)(?P<rest> .+)?'
  take_a_while: 'take (?P<span>(?:<span>)) to (?P<step>(?:fade|dim|brighten|bring|raise|lower) .+)'

  # The patterns of clause_rewordings
  picking_up: '(?P<subject>.+) picks (?P<who>(?:<somebody>)|me) up'
  switched_here: '(?P<clause><doer> (?:turn|turns|switch|switches|put|puts) .+ (?:on|off)) in here'
  got_up: '(?:<somebody>|<doer>|im) (?:have been |has been |been |am |is )?(?:away|gone) from (?P<place>(?:the|my) (?:desk|table|workbench))(?P<rest> for .+)?'
  sitting_down: '(?:<somebody>|<doer>|im) (?:sit|sits|sit down|sits down|am|is|am sitting|is sitting|sitting)? ?at (?P<place>(?:the|my) (?:desk|table|workbench))'
  by_a_door: '(?:<somebody>|<doer>) (?:comes?|walks?|goes|go|gets?|sneaks?) (?:in|out|in through|out through|through|in by|out by|out of|in at) (?P<subject>(?:the|my|our) (?:\w+ ){0,2}(?:door|gate|slider))'
  idle_adverb: '(?P<before>.+) (?:ever|actually|suddenly|accidentally|somehow|really|anymore(?= in| at| home)) (?P<rest>.+)'
  reflexive: '(?P<clause>.+ (?:opens|closes|locks|unlocks|on|off)) (?:itself|by itself)(?P<rest> .+)?'
  other_word_for_for: '(?P<clause>.+) (?:since|during) (?P<span>(?:<span>))'
  mode_last: '(?P<verb>starts|begins|ends) (?P<name>(?:the )?\w+ mode)'
  been_none: '(?:theres|there has|there is)(?: been)? none (?P<rest>for .+)'
  without_any: '(?P<span>(?:<span>)) (?:without any|of none|with none)'
  for_the_day: '(?P<clause>.+ <leaving>) for the (?:day|night|evening|weekend)'
  or_more: '(?P<subject>.+?) (?:reaches |hits |gets to )?(?P<level><number>(?: \w+)?) (?:or|and) (?:more|higher|above|over|warmer|hotter|up)(?P<rest> .+)?'
  or_less: '(?P<subject>.+?) (?:reaches |hits |gets to |drops to |falls to )?(?P<level><number>(?: \w+)?) (?:or|and) (?:less|lower|below|under|colder|cooler)(?P<rest> .+)?'
  stays_so: '(?P<clause>.+) and (?:then )?(?:stays|remains|stay|is left) (?:there|that way|like that|so|low|high) (?P<rest>.+)'
  stops_drawing: '(?P<subject>.+?) (?:stops|has stopped|is no longer) (?:drawing|using|pulling) (?:any )?(?:power|electricity|current)(?P<rest> .+)?'
  at_the_door: '<somebody> (?:is |comes |come )?(?:at|to) the (?:front )?door'
  home_from: '(?P<clause>.+ <arriving>) from (?:work|school|the office)'
  phone_joins: '(?P<who>.+ phone) (?:connects|joins|shows up|is on|appears)(?: (?:to |on )?(?:the )?(?:wifi|wi fi|network))?'
  phone_leaves: '(?P<who>.+ phone) (?:disconnects|drops off|leaves)(?: (?:from )?(?:the )?(?:wifi|wi fi|network))?'
  goes_down: '(?P<subject>.*\b(?:router|modem|wifi|internet|server|hub|nas)) (?:goes|has gone|is|has been) down(?P<rest> .+)?'
  to_an_empty_house: '<somebody> <arriving> to an empty (?:house|home|flat|apartment)'
  goes_idle: '(?P<subject>.+?) (?:goes|is|becomes|has gone|has been) idle(?P<rest> .+)?'
  been_still: '(?P<clause>.+ (?:been|is|stays|its)) still (?P<rest>for .+)'
  span_with: '(?P<span>(?:<span>)) with (?P<rest>no .+)'
  last_motion: 'the last (?:motion|movement)(?P<rest> .+)?'
  of_opening: '(?P<clause>.+ within <span>) of (?:being |it )?(?:opening|opened|unlocking|unlocked)'
  more_humid: '(?:it|its|(?P<subject>.+?)) (?:gets |is |becomes |getting )?(?:more humid|damper|wetter) than (?P<rest>.+)'
  less_humid: '(?:it|its|(?P<subject>.+?)) (?:gets |is |becomes |getting )?(?:less humid|drier|dryer) than (?P<rest>.+)'
  back_down_to: '(?P<subject>.+?) (?:has |is )?(?:(?:drops|dropped|falls|fallen) (?:back down|back|down)|(?:comes|come|goes|gone|gets) (?:back )?down|dropped|fallen) to (?P<rest><number>.*)'
  neither_is_home: 'neither (?P<first>\w+) nor (?P<second>\w+) (?:is|are) <present>'
  both_of_them: 'both (?P<rest>\w+ and \w+ (?:<being> ){0,4}(?:<arriving>|<leaving>|<present>|<absent>))'
  last_to_leave: '(?:im|i am|<somebody> is) the last(?: 1| person)? (?:to leave|out)'
  is_a_level: '(?P<subject>.+?) is (?P<level><number> degrees(?: .+)?)'
  starts_a_programme: '(?P<subject>.*\b<programmed>) (?:starts|begins|has started)(?: running| a cycle| up)?'
  runs_a_programme: '(?P<subject>.*\b<programmed>) is (?:still )?running'
  lose_contact: '(?:you|we) lose (?:contact|touch|the connection|connection) (?:with|to) (?P<subject>.+)'
  without_mode: '(?P<clause>(?:the house|the home) (?:<entering>|is in)) (?P<name>away|night|holiday|vacation|home)'

  by_motion: '(?:with|on) (?:motion|movement)'
  elliptic: '(?:back )?(?P<way>on|off)(?: again)?'
  keeping: '(?:keep|have|leave) (?P<subject>.+) (?P<way>on|off|running|going)'

  add_to: 'add (?:a|another|1 more) (?:step|action|condition) to (?P<plan8>.+? <plan_noun>)(?: to| that)? (?P<more8>.+)|add (?P<more>.+) to (?P<plan>.+ <plan_noun>)|add to (?P<plan2>.+? <plan_noun>)(?: to| that)? (?P<more2>.+)|(?:in|to|for|on|with) (?P<plan3>.+? <plan_noun>) (?:also|add) (?P<more3>.+)|also (?P<more4>.+) (?:in|to|with|as part of) (?P<plan4>.+ <plan_noun>)|(?:make|have|let|change|update|edit|get|extend|modify|can|could) (?P<plan5>.+? <plan_noun>)(?: to| so that it| so it)? (?P<more5>(?:also|only|not) .+|.+ (?:too|as well))|(?P<plan6>.+? <plan_noun>) should (?P<more6>.+)|only (?:run|do|use) (?P<plan7>.+? <plan_noun>) (?P<more7>.+)|(?:i want|id like|i need) (?P<plan9>.+? <plan_noun>) to (?P<more9>also .+|.+ (?:too|as well))|(?:at the end of|when|whenever) (?P<plan10>.+? <plan_noun>)(?: runs| fires| goes off)? (?P<more10>(?:also |<verb> |wait ).+)'
  add_to_the_last: '(?:and )?(?:make (?:it|that) |do (?:it|that) )?(?P<more>(?:but )?only .+|(?:but not|unless|except when) .+)|(?:and )?(?:make|have) (?:it|that) (?P<more2>also .+|<verb> .+ (?:too|as well))|(?:and )?(?:it|that) should (?P<more3>.+)'
  # Said right after a rule, this may be for the rule or for now.
  one_more: '(?:oh )?(?:and )?(?P<more>also <verb> .+|<verb> .+ (?:too|as well))'
  name_the_last: '(?:and )?(?:(?:well|ill|lets|we can|you can|we will) )?(?:name|call) (?:that 1|this 1|it|that|this) (?P<name>\w+(?: \w+){0,3})'
  resume_a_rule: '(?:unpause|resume|enable|re enable|reenable|reactivate) (?:(?P<plan5><a_rule>)|(?P<name>.+))|(?:turn|switch) (?:back )?on (?P<plan>.*\b(?:rule|automation)\b.*)|(?:turn|switch) (?P<plan2>.*\b(?:rule|automation)\b.*?) (?:back )?on|(?:turn|switch) (?P<name2>.+) back on|(?:start|restart|put|bring|get|fire|i want|id like|i need) (?P<plan3><a_rule>) (?:up again|again|back|back on|back up|going again|on again|running again)|restart (?P<plan4><a_rule>)'
  one_deed_for_another: '(?:please |no,? )?(?:don.?t|do not|no need to) (?:delete|remove|cancel|scrap|get rid of) (?P<plan>[^,.;]{0,60}\b(?:rule|automation|schedule|timer|reminder)s?\b[^,.;]{0,40}?)[,.;]? (?:but )?(?:just |only |simply )?(?P<verb>pause|disable|suspend|skip|rename) (?:it|them)\b(?P<rest>.*)'
  pause_a_rule: '(?:pause|disable|suspend|snooze|deactivate) (?:(?P<plan5><a_rule><its_work>)|(?P<name>.+))|(?:turn|switch) off (?P<plan>.*\b(?:rule|automation)\b.*)|(?:turn|switch) (?P<plan2>.*\b(?:rule|automation)\b.*) off|put (?:(?P<plan3><a_rule>)|(?P<name3>.+)) on (?:hold|pause|ice)|give (?P<plan4><a_rule>) a (?:rest|break)|(?:i want|id like|i need) (?P<plan6><a_rule>) (?:paused|disabled|off|switched off|turned off)'
  delete_a_rule: '(?:delete|remove|scrap|bin|ditch|get rid of|forget|erase) (?P<plan>(?!.*\b(?:from|all|every)\b)<a_rule><its_work>)|(?:i want|id like) (?P<plan2><a_rule>) (?:gone|deleted|removed)'
  rename_a_rule: '(?:rename|change the name of) (?P<plan><a_rule>) (?:to|as) (?P<new>\w+(?: \w+){0,3})|(?:can we |lets )?call (?P<plan2><a_rule>) (?P<new2>\w+(?: \w+){0,3}?)(?: instead| from now on)?'
  # "The rule that turns the lamp on when the door opens" is found by what starts it.
  by_its_work: '.*\b(?:rule|automation) (?:that|which|for) .+ (?:<when>|if) (?P<clause>.+?) (?:is |gets )?\w+'
  about_a_rule: '(?:what does|read(?: me| out)?|describe|explain|is|tell me about|whats|what is|whats in) the (?P<name>.+) rule(?: do| do again| back| back to me| out| on| off| paused| running| still on| active)?'
  paused_rules: '(?:what|which|are any|are there any)(?: of (?:my|our|the))? (?:rules|automations) (?:are )?(?:paused|disabled|on hold|off|turned off|switched off)|(?:list|show)(?: me)?(?: (?:my|the))? (?:paused|disabled) (?:rules|automations)'
  is_there: '(?:is|are) there (?P<clause>(?:an? |any )?(?:water |gas )?(?:motion|movement|leaks?|smoke)(?: anywhere| (?:in|on|under) .+)?)'
  what_happens: 'what (?:happens|will happen|do you do|will you do) (?:<when>|if) (?P<clause>.+)'
  also_when: 'also (?:(?:runs?|fires?|triggers?|works?|happens?) )?(?P<head>(?:<when>|if) .+)|(?:runs?|fires?|triggers?|works?) (?P<head2>(?:<when>|if) .+) (?:too|as well)'
  running: '(?P<lead>only |not |also )?(?:runs?|works?|fires?|happens?|apply|applies|triggers?) (?P<rest>.+)'
  list_rules: '(?:list|show|read|read out|tell|give)(?: me)?(?: all)?(?: of)?(?: (?:my|the|our))? (?:rules|automations)|(?:what|which) (?:rules|automations) (?:do (?:i|we|you) have|are there|have (?:i|we|you) got|are set up|exist)(?: set up)?|what are (?:my|the|our) (?:rules|automations)'

# Steps that are handed on as ordinary commands.
commands:
  switch: turn {subject} {way}
  level: set {subject} to {level}
  percent: "{level} percent"
  announce: announce {text}
  it: it
  is: is
  over: over
  in_room: in the {room}
  all_lights: all the lights
  close: close {subject}
  window: "{days} at {start}, {step} until {end}"
  before_noon: "{time} am"
  after_noon: "{time} pm"
  named_rule: the {called} rule
  motion: motion
  motion_in: motion in the {room}
  led: when {clause}, {step}
  same_step: "{verb} {subject}"

# What a sentence, a step or a clause comes to, by the pattern that it matches. All are tried, in this order.
sentence_rewordings:
  should_like: "{before} would like {rest}"
  emphatic_do: "{rest}"
  message_and_say: "{before} saying {rest}"
  nice_and_slow: "{before} {rest}"
  on_with_another: "{step} when {other} turns on, and turn it off {span} after {other} turns off"
  whoever_is_last: "when the last person leaves, {rest}"
  whoever_is_first: "when the first person arrives, {rest}"
  device_as_a_topic: "{verb} {subject} {rest}"
  then_another_span: "{before} wait {span} and {rest}"
  switching_does: "when {subject} is turned {way}, {step}"
  button_as_a_topic: "when {clause} is pressed, {step}"
  following_another: "keep {subject} on while {other} is on"
  later_another: "{before}, and {span} later {verb} {subject}"
  the_mode_again: "{before} when {name} mode ends {rest}"
  may_as_well: "{before} should {rest}"
  each_time: always {rest}
  daily_by_the_sun: always {step} {rest}
  managing_now: "{rest}"
  once_dark: after dark, {rest}
  span_after: "{before} later"
  announcing_daily: "{rest}, {step}"
  last_one_out: when the last person leaves, {rest}
  first_one_in: when the first person arrives, {rest}
  wish_with_if: "{doing} {subject} {rest}"
  is_to_be_on: keep {subject} on {rest}
  some_minutes_of: turn on {subject} for {span} {rest}
  a_mode_should: when {name} mode starts, {step}
  leaving_a_mode: when {name} mode ends, {step}
  on_last_departure: when the last person leaves, {rest}
  on_first_arrival: when the first person arrives, {rest}
  on_motion_in: when there is {clause}, {step}
  mapping: when {clause} is pressed, {step}
  by_itself: when {subject} is on for {span}, turn it off
  after_being_on: when {subject} is on for {span}, turn it off
  capping: when {subject} is on for {span}, turn it off
  off_in_a_mode: "{step} until {end}"
  starting_at: "{rest}, {step}"
  going: "{rest}"
  by_pressing: "{before}, when {clause}, {step}"
  two_presses: "{before}, and when it is pressed twice, {step}"
  press_to: when I {clause}, {step}
  by_a_button: when {clause} is pressed, {step}
  button_should: when {clause} is pressed, {step}
  button_first: when {clause} is pressed, {step}
  on_doing: when I {verb} {rest}
  on_arrival: when someone arrives {rest}
  and_for_a_while: when there is {clause}, turn {subject} on until there is no motion for {span}
  keep_as_long_as: "{step} while {rest}"
  by_opening: "{before}, whenever {subject} is {verb}, {step}"
  by_movement: "{before}, when there is {clause}, {step}"
  a_motion_light: make the {noun} in {place} motion activated {rest}
  timed_motion_light: when there is motion, turn on {subject} until there is no motion for {span}
  motion_light: when there is motion {rest}, turn on {subject} until there is no motion for 5 minutes
  never_on: when {subject} is on for {span}, turn it off
  never_open: when {subject} is open for {span}, close it
  never_unlocked: when {subject} is unlocked for {span}, lock it
  auto_lock: when {subject} is unlocked for {span}, lock it
  auto_off: when {subject} is on for {span}, turn it off
  on_and_off: "{step} when it goes {first}, and {way} when it goes {second}"
  check_whether: "{before}, if {clause}, {step}"
  on_above: "{step} when it goes {level}"
  it_goes: "{before}, and turn it {way} {rest}"
  for_a_while_after: when {clause}, {step}
  at_an_hour_if: at {hour} if {rest}
  and_keep_it: "{step} {rest}"
  with_a_sensor: "{step} when there is {sensor} {rest}"
  span_first: "{rest} {span}"
  take_a_while: "{step} over {span}"
step_rewordings:
  reflexive_step: "turn it {way}"
  aloud_last: "announce {text}"
  on_and_off_again: "toggle {subject}"
  giving_me: "turn on {rest}"
  for_someone: "{rest}"
  its_light: "{before} the {noun} {rest}"
  sending_home: "dock {subject}"
  hedged: "{rest}"
  wanting: I want {rest}
  slang_put: put {rest}
  seeing_to_it: "{doing} {subject} {rest}"
  is_to_be_done: "{doing} {subject} {rest}"
  needs_doing: "{doing} {subject} {rest}"
  is_to_switch: turn {subject} {way}
  is_to_move: put {subject} {way}
  is_to_dock: dock {subject}
  is_to_act: "{verb} {subject}"
  is_to_fade: "{verb} {subject} {rest}"
  mode_for_the_house: set the house to {name} mode
  by_doing: "{doing} {rest}"
told_step_rewordings:
  led_in: "{rest}"
  gets_done: "{doing} {subject} {rest}"
  switches: turn {subject} {way}
  does_it: "{doing} {subject}"
clause_rewordings:
  picking_up: "{subject} detects someone"
  switched_here: "{clause}"
  got_up: "there is no motion at {place} {rest}"
  sitting_down: "there is motion at {place}"
  by_a_door: "{subject} opens"
  idle_adverb: "{before} {rest}"
  reflexive: "{clause} {rest}"
  other_word_for_for: "{clause} for {span}"
  mode_last: "{name} {verb}"
  been_none: there is no motion {rest}
  without_any: no motion for {span}
  for_the_day: "{clause}"
  or_more: "{subject} at least {level} {rest}"
  or_less: "{subject} at most {level} {rest}"
  stays_so: "{clause} {rest}"
  stops_drawing: "{subject} is done {rest}"
  at_the_door: the doorbell rings
  home_from: "{clause}"
  phone_joins: "{who} arrives"
  phone_leaves: "{who} leaves"
  goes_down: "{subject} is offline {rest}"
  to_an_empty_house: the first person arrives
  goes_idle: "{subject} is done {rest}"
  been_still: "{clause} quiet {rest}"
  span_with: "{rest} for {span}"
  last_motion: no motion {rest}
  of_opening: "{clause}"
  more_humid: "{subject} humidity goes above {rest}"
  less_humid: "{subject} humidity goes below {rest}"
  back_down_to: "{subject} drops to {rest}"
  neither_is_home: "{first} and {second} are away"
  both_of_them: "{rest}"
  last_to_leave: the last person leaves
  is_a_level: "{subject} is at {level}"
  starts_a_programme: "{subject} goes above 10 watts"
  runs_a_programme: "{subject} is above 10 watts"
  lose_contact: "{subject} goes offline"
  without_mode: "{clause} {name} mode"

# The verb by which a device is added to a rule that does only this.
verbs_of_tools: {turn_on: turn on, turn_off: turn off, toggle: toggle, open: open, close: close, lock: lock}
plain_verbs: {
  turning: turn, switching: switch, opening: open, closing: close, shutting: shut, locking: lock, unlocking: unlock,
  setting: set, dimming: dim, starting: start, stopping: stop, putting: put, pausing: pause, arming: arm, sending: send,
  lowering: lower, raising: raise, drawing: draw,
  turned: turn, switched: switch, opened: open, closed: close, shut: shut, locked: lock, unlocked: unlock, set: set,
  dimmed: dim, started: start, stopped: stop, put: put, paused: pause, armed: arm, disarmed: disarm, lowered: lower,
  raised: raise, drawn: draw, lit: turn on,
  opens: open, closes: close, shuts: shut, locks: lock, starts: start, stops: stop, pauses: pause}
ways: {running: "on", going: "on"}
fade_levels: {"off": "0", nothing: "0", black: "0", dark: "0"}

# What a state can be called. After the first bar: also for a change. After the second: only for one.
states:
  open: open, ajar, up, wide open, standing open | opened, raised, opening | opens, opens up, swings open
  closed: closed, shut, down, drawn | lowered, close, closing | closes, shuts
  locked: locked, bolted, secure | lock, locking | locks
  unlocked: unlocked, unbolted | unlock, unlocking | unlocks
  jammed: jammed, stuck | | jams
  "on": on, running, active, lit, in use, going, working, cleaning | activated, enabled, started, start | starts, starts up, starts running, begins, runs, activates, starts cleaning, fires up
  "off": off, inactive, idle | deactivated, disabled, stopped, stop | stops, stops running, shuts off, shuts down, deactivates, stops cleaning
  goes_off: "| going off | goes off, go off"
  finished: "| done, finished, finish, complete, ready, boiled, through | finishes, completes, ends, boils, finishes its cycle, finishes cleaning"
  playing: playing | play | plays, starts playing
  paused: paused | pause | pauses, stops playing
  docked: docked, charging | | docks, gets back to its dock, is back on its dock, goes back to its dock, returns to its dock, returns to base, returns to the dock
  armed: armed, set | arm | arms
  disarmed: disarmed, unset | disarm | disarms
  triggered: "wet, occupied | triggered, tripped, detected, sounding, ringing, set off, pressed | triggers, trips, sounds, fires, rings, detects something, detects anything"
  clear: clear, dry, empty, quiet | cleared | clears, dries, dries out
  low: "| low, flat, dying, running low, nearly flat, nearly empty, almost dead | runs low, dies, runs out"
  offline: "| offline, off line, unavailable, unreachable, disconnected, unresponsive, not responding, cant be reached, cannot be reached, off the network | disconnects, drops off, drops out, drops offline, drops off the network, drops off the wifi, falls off the network, loses connection, loses its connection, loses contact, stops responding, stops reporting"
  online: "| online, on line, available, reachable, connected | reconnects, connects"
# What may stand before a state, likewise.
helping: be, sat, sitting, standing, stayed, remained, stood, is, are, has been, have been, been, has, have, was, stays, stay, remains, remain, still, currently, already, left, being, sits, just, ever, now, back, fully, completely, also, all, both, again, actually, kept | turned, switched, gone, come, put, turn, switch, go, get, powered | goes, gets, turns, comes, becomes, switches, changes to, kicks, powers, has just, gets left, gets turned, gets switched
negation: not, isnt, arent, hasnt, hasnt been, havent been, no longer
trailing: again, still, already, any more, anymore, yet, too, as well, up, by hand, manually

# What a sensor senses: its classes, then its words, then those that say that it has ceased.
sensed:
  motion occupancy: motion, movement, movements, activity, presence, occupancy, pir, moves, move, moved, moving, moving around, moving about, up and about, moves around, walks, walk, walks past, walks by, walks through, walking, enters, enter, entering, comes in, come in, comes into, come into, goes into, go into, goes in, go in, steps into, step into, passes, approaches, occupied, someone, somebody, anyone, anybody, someones, somebodys, people, something, anything, i, we, they, ive, weve, theyve | empty, empties, vacant, unoccupied, quiet, inactivity, stillness, leaves, leave, left, idle, go out, goes out, walk out, walks out, walk away, walks away, head out, heads out
  moisture: leak, leaks, leaking, leakage, water, flood, floods, flooding, flooded, moisture, wet, damp | dry, dries, dries out
  smoke: smoke, fire
  gas: gas, gas leak
  carbon_monoxide: carbon monoxide, co, monoxide, c o
  vibration: vibration, vibrations, vibrates
# These speak of motion only beside a place or another word for it.
weakly_sensed: someone, somebody, anyone, anybody, someones, somebodys, people, something, anything, i, we, they, ive, weve, theyve, nobody, no 1, noone, nobodys, no ones, leaves, leave, left, idle, go out, goes out, walk out, walks out, walk away, walks away, head out, heads out

# What a sensor measures, by its classes.
measures:
  temperature: temperature, temp, temperatures, thermometer
  humidity: humidity, humid, relative humidity, dampness
  moisture: moisture
  power: power, power use, power usage, power draw, power consumption, consumption, usage, wattage, load
  energy: energy
  battery: battery, batteries, charge
  illuminance: illuminance, light level, light levels, lux, brightness, daylight
  carbon_dioxide: co 2, c o 2, carbon dioxide
  pressure atmospheric_pressure: pressure
# A unit's words, by the unit and what it measures.
units:
  "° temperature": degrees, degree
  "°C temperature": degrees celsius, degrees c, celsius, centigrade, degrees centigrade, c
  "°F temperature": degrees fahrenheit, degrees f, fahrenheit, f
  "%": percent, per cent
  W power: watts, watt, w
  kW power: kilowatts, kilowatt, kw
  kWh energy: kilowatt hours, kwh
  lx illuminance: lux, lx
  ppm: ppm, parts per million, p p m
  V: volts, volt
  A: amps, amp

gestures:
  single: pressing, pushing, tapping, clicking, press, presses, pressed, push, pushes, pushed, tap, taps, tapped, click, clicks, clicked, hit, hits, touch, touched, single, once, short, 1 press, 1 click, flick, use, used, quick, brief, quickly, briefly, poke, bop, punch, 1 tap, 1 push
  double: double, twice, 2 times, 2 presses, 2 clicks, 2 taps
  triple: triple, treble, 3 times, thrice, 3 presses
  hold: hold, holds, held, long, hold down, holds down, held down, and hold, and holds, and held, holding, kept pressed, kept down, keep pressing, keep my finger on, keep a finger on, keeps a finger on, keep my thumb on, hold my finger on, lean on, leans on, keep holding, pressed and held, holding down
  release: release, releases, released, let go, lets go, let go of
# A button as people call it, and as remotes may.
buttons:
  "on": on, up, top
  "off": off, down, bottom
  up: up, top, open, on
  down: down, bottom, close, off
  top: top, on, up, open, 1
  upper: top, on, up, open, 1
  bottom: bottom, off, down, close, 2
  lower: bottom, off, down, close, 2
  left: left, 1
  right: right, 2
  middle: middle, center, toggle, stop
  centre: center, middle, toggle
  center: center, middle, toggle
  power: toggle, power, on
  toggle: toggle
  both: both
  plus: up, plus
  minus: down, minus
  brighter: up
  open: open
  close: close
  first: "1"
  second: "2"
  third: "3"
  fourth: "4"

# What "any window" and "all the lights" stand for: kinds, and after a bar their classes.
watched_sorts:
  window: binary_sensor cover | window
  door: binary_sensor cover | door garage_door garage
  door window: binary_sensor cover | door garage_door garage window
  window door: binary_sensor cover | door garage_door garage window
  lock: lock
  light: light
  fan: fan
  blind: cover | blind shade
  curtain: cover | curtain
  device: ""
  thing: ""
  sensor: sensor binary_sensor
commanded_sorts:
  # Of "everything", only the lights stay live: a new plug may feed a freezer.
  "": light
  light: light
  fan: fan
  blind: cover | blind shade
  shade: cover | blind shade
  curtain: cover | curtain
  shutter: cover | shutter
  speaker: media_player | speaker receiver
  thermostat: climate
mode_names: {vacation: holiday, holidays: holiday, normal: home, day: home, nighttime: night, night time: night}
day_parts: {morning: "05:00 12:00", afternoon: "12:00 18:00", evening: "18:00 00:00", night: "22:00 06:00"}
fades_down: away, down, out, off, dim, lower, decrease, reduce, fade, wind

# For a language that has no spaces, and ends a clause with its mark. zh/rules.yaml shows how.
unspaced: {parts: {}, patterns: {}, predicates: [], plain: {}, rewordings: {}}
