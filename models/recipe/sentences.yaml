# Sentences by action and topic. `orders` read as imperatives, so the generator can negate, quote,
# delay and chain them. `others` are every other way to say it. A heading ends in its weight.
# <light>, <fan> and the like are whole targets, made from things.yaml by the generator.

rules:
  turn: turn|turn|turn|turn|switch|switch|put
  set: set|set|set|change|turn|put|(adjust|switch|bring)
  at: "{target: <where>}"
  area: "{target: (the|the|the|) <place>}"
  thing: <any>|<any>|<any>|<any>|<any>|<any>|<any>|<any>|<pronoun>|<pronoun>|<spared>
  pronoun: "{target: <it>}"
  spared: "{target: <everything>}"
  lit: <light>|<light>|<light>|<light>|<light>|<pronoun>|<area>|<odd>
  dial: <light>|<light>|<light>|<fan>|<player>|<climate>|<pronoun>|<pronoun>|<odd>
  opening: <cover>|<cover>|<cover>|<cover>|<door>|<door>|<valve>|<pronoun>|<odd>
  on_player: (on|on|for) <player>|<at>
  to_share: "{value: (to|to|to|to|at) <share>}"
  to_degrees: "{value: (to|to|to|at) <degrees>}"
  step: "{value: <bit>|<bit>|by <percent>|by <percent>|<amount> percent|by half}"
  warm_step: "{value: <bit>|<bit>|[by] <few_degrees>|by <digit>}"
  some: "|||{value: <bit>}"
  want: i want|i'd like|i need|i would like|can i have|can i get|could we have|let's have|can we get|give me|we need|may i have
  wants: i want|i'd like|i need|i would like|can i have|can we have|let's get|could we get|i would love
  its: it's|it's|it is|it's getting|it feels|it's gotten
  too: too|too|way too|a bit too|so|really|very|a bit|a little|kind of|far too|pretty|
  brightness: brightness|brightness|brightness|(light level|intensity|light intensity|brightness level|luminosity|illumination)
  volume: volume|volume|volume|sound|(volume level|audio|sound level)
  temp: temperature|temperature|temp
  colour: color|colour|color|(colors|colours|hue|shade)
  up: increase|increase|raise|turn up|turn up|(bump up|boost|crank up|bring up|up|put up|pump up|push up)
  down: decrease|lower|lower|reduce|turn down|turn down|(bring down|drop|knock down|tone down|cut down|put down|lessen)
  song: song|track|song|track|(one|episode|tune|video|chapter)
  coffee: (coffee|coffee|some coffee|a coffee|a cup of coffee|a pot of coffee|an espresso|a latte|a cappuccino|my [morning] coffee|a (strong|black|fresh|hot|nice|large) [cup of] coffee|a cup of joe|an americano|a mocha|some caffeine|two coffees)
  coffee_maker: "{target: (the|my) (coffee maker|coffee machine|coffee pot|espresso machine)}"
  list: "{target: <list_name>}"
  tell: "|||||tell me|do you know|can you tell me|check|let me know|i want to know"
  check: (check|tell me|can you check|do you know|can you tell me|see|let me know|i wonder) (if|whether)
  whats: what's|what's|what is|what is|(tell me|how is|how's|check|give me|show me|read|get)
  timer: |
    {target: (the|my|the|) (|||<label>|<label>|<length>|<room>|other) timer}
    {target: (the|my|the|) (||<label>|<length>) timer|[the|my] timer (for <duration>|(named|called|for [the]) <label>|<in_room>)}
  alarm: "{target: (the|my|all|all my|) (||<clock>|morning|<weekday>) (alarm|alarm|alarms) [for <clock>|at <clock>|<in_room>||]}"
  named: (called|named|for the|for) {text:<label>}
  plan: "{target: (the|my|that) ([<room>] <any_name>|<word>) (rule|automation|schedule)}"
  item: "{text:<grocery>}|{text:<grocery>}|{text:<chore>}"
  items: <item>|<item>|<item>|<item>|<item> and <item>|{text:<grocery>} {text:<grocery>} [{text:<grocery>}|] [and] {text:<grocery>}
  sum: <figure> (plus|minus|times|divided by|over|multiplied by|to the power of|percent of) <figure> [(plus|minus|times) <figure>||]|the (square|cube) root of <figure>|<figure> (squared|cubed)|(half|a third|a quarter|double) [of] <figure>
  figure: <amount>|<amount>|(3|8|12|144|250|1200|0.5|64)|<digit> hundred [and <tens>]
  unit: grams|ounces|pounds|kilos|cups|pints|litres|liters|ml|tablespoons|teaspoons|gallons|quarts|inches|feet|miles|kilometers|centimeters|stone|celsius|fahrenheit

  cold: cold|cold|freezing|freezing|chilly|frozen|shivering|freezing cold|ice cold
  hot: hot|hot|boiling|too warm|sweating|roasting|melting|baking|overheating|burning up
  i_am: i'm|i'm|i am|we're|i feel|i'm feeling|i'm getting|the kids are|everyone is

  # What the generator wraps around the sentences.
  before_order: |
    please|please|can you|could you|can you please|could you please|would you|will you|would you please
    please|hey|ok|okay|now|just|and|um|so|hey can you|go ahead and|i want you to|i need you to|i'd like you to|can we|let's|kindly|computer|hey computer|hearth|would you kindly|time to|it's time to|i want to|i'd like to|do me a favor and|is it possible to|why don't you|don't forget to|make sure you|be a dear and|you can|try to|quick|alright|also|then|actually|uh|help me|i said|thanks now|great now
    <calling> [please|can you|could you||]|any chance you could|do you think you could|i was wondering if you could|how about we|i think we should|we need to|you should|would it be possible to|if you could|i'd love for you to|please help me|may i ask you to|make sure to|be so kind and|can i get you to|could i ask you to|i need to|can i|will you please|remember to|please go and
  calling: alexa|hey google|ok google|olly|hey olly|jarvis|siri|hey siri|computer|assistant|hey <brand>|he|i|the|a|but|yo|hi|excuse me|listen|yes|no|right|sorry
  asks_ing: (would|do) you mind|mind|how about|what about|how about you try|any chance of|would you be ok with|try|start by|i need help|do you think you could try
  asks_past: (i'd|i would) (appreciate|love|like|prefer) it if you|it (would|will) be (great|nice|good|lovely|helpful) if you|i'd be (grateful|happy|glad) if you|i wish you|what if you|it's about time you|i'd rather you
  tells_ing: (thanks|thank you|sorry) for|(i'm|he's|she's|they're|i was|we were|<person> is|<person> was|who is|why are you|are you|why is he)|i (remember|hate|love|keep|finished|regret|enjoy|was thinking about|am tired of|don't feel like)|(stop|quit|avoid|hold off on|don't bother|forget about|there's no point)|(he|she|it|the cat|someone) keeps|what's the point of
  tells_past: (i|we|he|she|they|you|<person>|someone|somebody|my (wife|husband|son|daughter|mom|roommate)|the (cleaner|kids|neighbor|cat)|who|i think i|i hope you|i've|we have|i'm glad you|i thought i|last night i|yesterday we|this morning she|i should have|i haven't|nobody) [already|just|never|finally|accidentally|||]
  before_other: <calling>|<calling>|hey|man|gosh|honestly|ok|um|so|oh|well|computer|hey computer|hmm|and|okay|uh|wow|ugh|hearth|now
  after: please|please|please|please|for me|now|now|thanks|thank you|right now|for me please|will you|would you|again|right away|if you can|if you don't mind|immediately|as well|too|real quick|ok
  after_any: please|please|thanks|thank you|then|ok|mate|love|buddy
  reason: |
    it's [so|too|getting] (dark|bright|hot|cold|loud|stuffy|sunny) [outside|in here]|i'm (cold|hot|thirsty|sleepy|freezing)|i can't (see|hear|sleep)|the <word> is (here|over|starting|done)|i (want|need) to (read|sleep|relax|wake up|save power)|that's (great|perfect|better)|we have (company|visitors)|<person> is (coming|leaving|sleeping)|to save (energy|money)
    i'm (going to bed|leaving|home|back|going out|trying to sleep|reading|cooking|on the phone|done|tired|off to work|heading out|working|watching a movie)
    (we're|we are) (leaving|eating|going to bed|done here|watching a film|back)|good (night|morning)|(the baby is|the kids are) (asleep|sleeping)|guests are coming|it's (late|bedtime|raining|getting late|dinner time)|nobody is (there|using it|home)|i (have a headache|don't need it|need to work|can't sleep)
  joint: and|and|and|and|and then|then|and also|also|but||and please|plus|after that|and can you
  sorry: no|no wait|i mean|sorry|actually|sorry i mean|no sorry|wait|or rather|no i mean|i meant|oops i mean|actually no|make that|scratch that|no no|wait no|actually make that|no make it|er|hang on|no not that
  drop_it: actually (never mind|don't|no|forget it|leave it)|no wait (don't|never mind|leave it|cancel that|forget it)|never mind|(scratch|cancel|forget) that|no don't|on second thought (don't|leave it)|wait no leave (it|them) [on|off|as it is|alone]|actually don't bother|no forget it|just kidding
  but_not: except|except|except|except for|but not|apart from|other than|but|besides|excluding|not|with the exception of|and not
  dont: don't|don't|don't|do not|please don't|please do not|never|no need to|i don't want you to|you don't need to|you don't have to|don't ever|there's no need to|you shouldn't|i didn't ask you to|i didn't say|make sure you don't|let's not|better not|whatever you do don't|i'd rather you didn't|no don't|i don't want to|try not to|can you not|don't you dare|i told you not to|remember not to
  quoting: |
    how (do|can|would|should) (i|you|we|people|one)|(show|teach|tell) me how to|what's the best way to|is it (safe|bad|ok|hard|expensive|cheaper|a good idea) to|why (did you|would anyone|does he|can't i|do people)|what (happens|would happen) if (i|you|we)|when (should i|did you|is the best time to)|who (wants to|said to|can)|how much does it cost to|should i|how long does it take to|explain how to
    (i'm going to|i'm gonna|i'm about to|let me|i wasn't asking you to|i hope you didn't|nobody asked you to|someone should|it's hard to|it's easy to|it took ages to)|i (forgot to|used to|always|usually|never|might|will|can|had to|tried to|was going to|meant to|sometimes|already did|managed to|learned how to|like to|hate to|told <person> to|asked <person> to)|i'll|(<person>|he|she|my wife|my husband|my son|the neighbor|someone) (will|is going to|wants to|likes to|forgot to|said to|said he would|can't|didn't|might|told me to|used to|refuses to)|(they|the kids|people) (always|never|often|usually)|tell <person> to|we used to
  leave: |
    (leave|keep) <any> (on|off|alone|as it is|running)|(leave|keep) <cover> (open|closed|as they are|alone)|(leave|keep) <lock> (locked|unlocked|alone)|don't touch <any>

orders:
  turn_on 60: |
    (hit|get|throw on|light|spark up|bring on|click on|pop) <light>|make (<any>|<plug>) (available|live|come on)|(have|get) <any> (turned|switched) on|(turn|switch) on {target: (this|that|the) <any_name> (next to|by|near|behind|over) the (sofa|bed|tv|window|table|door)}
    <turn> on <thing>
    <turn> on <thing>
    <turn> <thing> (on|on|on|back on)
    <turn> <thing> on
    (activate|enable|start|power on|power up|fire up|start up|run|flip on|flick on|pop on|turn back on|boot up|engage|initiate|toggle on|on|wake up) <any>
    (get <any> (going|on|running|started)|(flip|flick|pop|power|toggle|stick) <any> on|(set|switch|turn) <any> to on|give power to <any>|<turn> on the power (to|for|of) <any>|make <any> (turn on|work|active)|fire <any> up)
    (<turn> <light> on <at>|<at> <turn> on <any>|<turn> on <any> and <any>|<turn> <any> and <any> on|<turn> on <any> <any> and <any>)
    (<turn> on <light> {value: (to|at) (<share>|<hue>)}|<turn> <light> on {value: [to|at|in] (<share>|<hue>|<white>)}|<turn> <fan> on {value: [to|at] <share>}|<turn> on <climate> <to_degrees>)
  turn_on 8: |
    (activate|run|start|set|launch|trigger|turn on|switch to|play|enable|load|apply|begin|go to|set the scene to) {target: [the] <scene_name>}
    (activate|run|start) {target: [the] <scene_name>} [<at>]
    (press|push|hit|tap|trigger) {target: the (<word>|doorbell|restart|<brand>|<room>) button}|sound {target: the siren}
  turn_on light 4: |
    (light up|illuminate|light) <area>
    (give me|get me|let there be|shed|put on|bring) [some] light [<at>]
  turn_on coffee 8: |
    (make|brew|make me|get me|prepare|fix me|pour me|start|brew me|make us|start making|bring me|serve me|start brewing|do|whip up|brew up) <coffee>
    (make|brew|make me) <coffee>|start (brewing|the brew|the coffee)|get (the|some) coffee (going|started|ready|brewing|on)|put (the|some) coffee on
    (have|tell|get|ask) <coffee_maker> [to] (make|brew|start) <coffee>|(start|run|turn on) <coffee_maker> and make <coffee>|make <coffee> with (milk|sugar|cream|no sugar)
  turn_on kettle 1: boil (some|the) water [for tea]|boil {target:the kettle}|(make|make me) (a cup of|some) tea|heat [up] [some] water for tea
  turn_on vacuum 10: |
    (vacuum|clean|hoover|sweep|clean up|mop|vacuum up) (<area>|<area>|<at>|the (floor|floors|carpet|carpets|rug|mess|dust|crumbs) [<at>])
    (start|begin|resume|do the|do some) (cleaning|vacuuming|hoovering) [<area>|<at>|with <vacuum>]
    (have|get|tell|make|send|let|ask|use) <vacuum> [to] (clean|vacuum|start cleaning|clean up|do its job|do) [<area>]
    (start|run|turn on|activate|send out) <vacuum> (and clean|to clean|to vacuum) [<area>|the floor]
  turn_on 4: (start|run|activate|turn on|switch on|launch|deploy|send out) <vacuum> [<at>]
  turn_on water 2: (water|irrigate|start watering|sprinkle) ({target:the (garden|lawn|yard|front yard|back yard|<room>)}|the (plants|grass|flowers))|start watering
  turn_off 60: |
    (nix|ditch|axe|snuff out|knock off|close down|close off|end|get rid of|click off|put off|shut|remove) <light>|(have|get) <any> (turned|switched|shut) off|(turn|switch|shut) off {target: (whatever|anything|everything) [<where>]} [that's on|is on|you can]|(turn|switch) off {target: (the rest of|the other|all the other|the remaining) (lights|lamps|fans)}|don't leave <any> on
    <turn> off <thing>
    <turn> off <thing>
    (turn|switch|shut|turn) <thing> (off|off|off|back off)
    (turn|switch|shut) <thing> off
    (deactivate|disable|kill|cut|shut off|shut down|power off|power down|cut off|flip off|off|unplug|toggle off|disconnect) <any>
    ((turn|put) out <light>|(turn|put) <light> out|(kill|cut|douse|extinguish|shut|lose) <light>|shut <any> down|(flip|flick|cut|power|toggle) <any> off|(set|switch|turn) <any> to off|(cut|kill|turn off|stop) [the] power (to|for|of|on) <any>|make <any> (turn off|go off|inactive)|stop powering <any>)
    (turn <light> off <at>|<at> turn off <any>|turn off <any> and <any>|turn <any> and <any> off|turn off <any> <any> and <any>|turn off <area>)
  turn_off light 1: make (it|<area>) (dark|pitch black|completely dark)|black out <area>
  toggle 2: (toggle|toggle|flip) (<any>|<pronoun>|<door>)
  open 18: |
    (crack|crack open) <cover> {value: <bit>}|(undraw|uncover|part|throw open|wind up|draw open) <cover>|(have|get) <opening> opened
    open <opening>
    (open|open|open up) <opening> [back up|again|]
    (raise|lift|pull up|roll up|draw back|pull back|put up|retract|pull open) <cover>|(put|pull|roll|bring|slide|get) <cover> (up|open)|open <cover> and (<cover>|<door>)|open <lock>
    open <opening> {value: to <share>|halfway|half way|<bit>|all the way|fully|<amount> percent|completely|a crack|about a third|to <percent>}
  open position 1: let (the sun|some daylight|the light|some sunlight|some light|the daylight|the sunshine) in [<at>]|let in (the sun|some daylight|some natural light)
  close 18: |
    (close|close|shut) <opening>
    (close|close|shut) <opening> [back up|again||]
    (lower|draw|pull down|roll down|put down|drop|close up|pull) <cover>|(put|pull|roll|bring|draw|get) <cover> (down|closed|shut)|close <cover> and (<cover>|<door>)|close (<lock>|<spared>)
    (close|close|lower) <cover> {value: to <share>|halfway|half way|<bit>|all the way|fully|<amount> percent|completely}
  close position 1: (block|keep|shut) (out the sun|the sun out|out the glare)|give (me|us) some privacy
  stop 6: (stop|stop|stop|halt) (<opening>|<vacuum>|<player>|<player>|<fan>|<plug>|<pronoun>)|stop playing [<on_player>]|stop <cover> (moving|there|from closing)
  stop vacuum 1: (stop|quit|finish|end) (cleaning|vacuuming|the cleaning|hoovering) [<area>]
  stop water 1: stop watering [{target:the (garden|lawn|yard)}]
  lock 11: |
    lock (<lock>|<lock>|<lock>|<pronoun>|<odd>)
    (lock|lock|secure|bolt|lock up|engage) <lock>|lock (up|<spared>|<area>|<lock> and <lock>|{target:the house} up|up <area>)|make sure <lock> (is|are) locked|set <lock> to locked
  unlock 8: |
    unlock (<lock>|<lock>|<lock>|<pronoun>|<odd>|<area>)
    (unlock|unlock|unbolt|unlatch|disengage) <lock>|unlock <lock> (and <lock>|for <person>)|set <lock> to unlocked
  arm 1: arm {target:the (alarm|security system|house|alarm system|<word> alarm)} [{value:[in|for] (away|home|night) [mode]}]
  disarm 1: disarm {target:the (alarm|security system|house|alarm system|<word> alarm)}
  set 40: |
    (<set>|dim) <light> and <light> <to_share>|(make|turn|set) <light> and <light> {value: [to] <hue>}|(change|switch|turn) <lit> [<colour>] from (<hue>|<hue>|<percent>) {value: to (<hue>|<hue>|<percent>)}|(turn|bring|put) <dial> (down|up) {value: to [level] <digit>}|(put|turn|set) <light> on {value: [the] (high|low|full|max|medium)} [setting|bright|brightness|power]
    <set> (<dial>|<cover>|<area>|<valve>) <to_share>
    <set> (<light>|<fan>|<cover>) <to_share>
    (turn|bring|put) <dial> (up|down) <to_share>|(<up>|<down>) (<dial>|<cover>) {value: to <share>}|(turn|crank|bring) <dial> {value: all the way (up|down)|(up|down) all the way}|(max out|maximize) <dial> {value: to [the] max}|make <dial> {value: <amount> percent}
    <set> (<climate>|<climate>|<area>|<pronoun>) <to_degrees>|(turn|put|bump) <climate> (up|down) <to_degrees>|(<up>|<down>) <climate> {value: to <degrees>}
    (make|turn|set|color|paint) <lit> {value: <hue>|<hue>|<white>}
    (change|set|switch|turn) <lit> [from <hue>||] {value: (to|to|to|into) (<hue>|<hue>|<hue>|<white>)}
    (make <light> (shine|glow|go|look) {value: <hue>}|(switch|change|go) {value: to <hue>} [{target: lights|lighting}]|change <light> {value: to a <hue>} (hue|color|shade|tone)|make <light> {value: <hue>} <at>|set <light> {value: to <hue> (at|and) <amount> percent})
    (set|switch|put|change) (<climate>|<climate>|<fan>|<odd>) {value: (to|on|in|into) <mode>} [mode]|set {target: [the] (<word>|<brand>|<room>) (delay|level|offset|limit|sensitivity|program|effect|input|source|preset)} {value: to (<amount>|<word>)}|(select|choose) {value: <word>} (on|for) <odd>|(set|adjust|change) <dial>
  set brightness 16: |
    dim <light> and <light> {value: to <share>}|(dim|brighten) <light> (down|up|) {value: to <percent>|to <amount>}|(give me|use) {value: <percent>|full|half} (brightness|light) [<at>]
    <set> [the] <brightness> [(of|on|for) <light>|<at>] <to_share>
    <set> (<light>|<area>) <brightness> <to_share>|<set> [the] <brightness> <to_share> (<at>|(on|for) <light>)
    <set> <lit> <to_share> brightness|make <lit> {value: (<amount> percent|full|half)} (bright|brightness)
    (dim|dim|brighten) <lit> [down|up||] {value: (to|to|at) <share>}|(<up>|<down>) the <brightness> [of <light>] {value: to <share>}|make <lit> {value: as (bright|dim|low) as (possible|it goes|you can)}|(dim|brighten) <lit> {value: halfway|all the way}|(change|set|adjust) the <brightness> [of <light>]
  set color 9: |
    (change|set|switch|make|turn) [the] <colour> [(of|on) <light>|<at>] {value: to <hue>}
    (change|set|switch|make) (<light>|<area>|{target: [the] light}) <colour> {value: [to] <hue>} [<at>]
    (change|set|switch|adjust|alter) (the <colour> [of <light>|<at>]|<light> <colour>)|make <light> a different <colour>|(change|switch) <light> <colour> from <hue> {value: to <hue>}|(set|use|put) {value: <hue>} <colour> (for|on) <light>
  set white 3: |
    <set> [the] (color|colour|white|light) temperature [of <light>|<at>] {value: to (<white>|2700|4000)} [<at>||]
    <set> (<light>|<area>) (color|colour) temperature {value: to (<white>|3000|5000)}
  set speed 4: <set> (<fan> speed|[the] speed [of <fan>]) <to_share> [<at>||]|(run|put|set) <fan> {value:(at|on|to) <share>} speed|set <fan> to speed {value:<digit>}|(change|set) <fan> speed
  set temperature 9: |
    <set> [the] <temp> [<at>|(of|on) <climate>] <to_degrees>|(set|change|adjust) the <temp> [<at>]
    <set> (<area>|<climate>) <temp> <to_degrees>|<set> [the] <temp> <to_degrees> <at>|(<up>|<down>) the <temp> {value: to <degrees>}
    (heat|cool|warm) (<area>|<pronoun>) [up|down] {value: to <degrees>}|make it {value: <degrees>} <at>|<set> <light> temperature {value: to <white>}
  set mode 1: (set|change|switch) (<climate> mode|the mode [of <climate>]) {value:to <mode>}
  set volume 8: |
    <set> [the] <volume> [<on_player>|of <player>] <to_share>|(set|change|adjust) the <volume> [<on_player>]
    <set> (<player>|<area>) <volume> <to_share>|<set> [the] <volume> <to_share> <on_player>
    (<up>|<down>) [the|<player>] <volume> {value: to <share>} [<on_player>]|turn [the|<player>] <volume> ((up|down) {value: to <share>}|{value: all the way (up|down)|(up|down) all the way}) [<on_player>]|<set> <player> <to_share> volume
  set position 2: (set|move|change|increase) (<opening> position|the position of <opening>) <to_share>|(move|set|put) <cover> {value:[to] (halfway|half|<amount> percent)} open
  set humidity 1: set (the [target] humidity [<at>]|{target:the (humidifier|dehumidifier)} humidity) {value:to <percent>}
  increase 12: |
    (bump|raise|boost|nudge|put) <climate> [up] {value: [by] <few_degrees>}|add {value: <few_degrees>} to <climate>|add {value: <amount> percent} to <dial>|give <dial> {value: <bit>} more [power|juice]|(pull|ramp|kick|jack|dial|step) up <dial>|raise <light> and <light>
    <up> <dial> [<step>|]
    (turn|turn|bring|crank|bump|put|nudge) <dial> up [<step>|]|(turn|make|put) <dial> <some> higher|(turn <climate> up|<up> <climate>) <warm_step>|(raise|open) <cover> {value: <bit>} (more|further)|turn {target: it} up <at>
  decrease 12: |
    (drop|lower|cut) <climate> [down] {value: [by] <few_degrees>}|(knock|take|shave) ({value: <few_degrees>} off <climate>|{value: <amount> percent} off <dial>)|(ease|dial|scale|ramp|tone|cut) (back|down) <dial>|(minimize|attenuate|weaken|diminish|ease off) <light>|lower <light> and <light>
    <down> <dial> [<step>|]
    (turn|turn|bring|knock|take|put|nudge) <dial> down [<step>|]|(turn|make|put) <dial> <some> lower|(turn <climate> down|<down> <climate>) <warm_step>|(lower|close) <cover> {value: <bit>} (more|further)|turn {target: it} down <at>
  increase brightness 12: |
    (brighten|brighten|brighten up|lighten|lighten up) <lit> [<step>|]|brighten (<lit>|things) up [<step>]
    (make|make|turn|get|set) <lit> <some> (brighter|brighter|lighter|more bright|less dim|less dark|stronger)|make it <some> brighter <at>
    <up> ([the] <brightness> [(of|on) <light>|<at>]|(<light>|<area>) <brightness>) [<step>|]|turn the <brightness> up [<step>|<at>]|(add|give me) [some] more light [<at>]
  decrease brightness 14: |
    (dim|dim|dim|darken|soften|dim down|fade|dull) <lit> [<step>|]
    dim <light> [down] [<step>|]
    (make|make|turn|get|set) <lit> <some> (dimmer|darker|dimmer|less bright|softer|dim|less intense)|make it <some> (darker|dimmer) <at>
    <down> ([the] <brightness> [(of|on) <light>|<at>]|(<light>|<area>) <brightness>) [<step>|]|turn the <brightness> down [<step>|<at>]|give me (less|softer|low|dim) (light|lighting) [<at>]
  increase temperature 6: |
    make (it|<area>|<light>) ({value:<bit>|<few_degrees>}|) (warmer|warmer|hotter) [<at>||]|(warm|heat) (up <area>|<area> up|it up [<at>]|things up) [<warm_step>]
    <up> [the|<area>] <temp> [<at>] [<warm_step>]|turn the <temp> up [<warm_step>]
  decrease temperature 6: |
    make (it|<area>|<light>) ({value:<bit>|<few_degrees>}|) (cooler|cooler|colder) [<at>||]|cool (down <area>|<area> [down|off]|it down [<at>]|things down) [<warm_step>]
    <down> [the|<area>] <temp> [<at>] [<warm_step>]|turn the <temp> down [<warm_step>]
  increase volume 8: |
    <up> [the|<player>|<area>] <volume> [<step>|] [<on_player>||]
    turn [the|<player>] <volume> up [<step>|] [<on_player>||]|(make|turn|play) (<player>|<pronoun>) <some> louder|<up> the <volume> (of|on) <player> [<step>]
  decrease volume 8: |
    <down> [the|<player>|<area>] <volume> [<step>|] [<on_player>||]
    turn [the|<player>] <volume> down [<step>|] [<on_player>||]|(make|turn|play) (<player>|<pronoun>) <some> (quieter|less loud)|<down> the <volume> (of|on) <player> [<step>]|(quieten|quiet) <player> [down]|keep it down
  increase speed 2: speed up <fan> [<step>]|speed <fan> up|(make|run|spin) (<fan>|<pronoun>) [go] <some> faster|<up> (<fan> speed|the speed [of <fan>]) [<step>]
  decrease speed 2: slow down <fan> [<step>]|slow (<fan>|<pronoun>) [down]|(make|run|spin) (<fan>|<pronoun>) [go] <some> slower|<down> (<fan> speed|the speed [of <fan>]) [<step>]
  increase humidity 0.5: <up> the humidity [<at>] [<step>]
  decrease humidity 0.5: <down> the humidity [<at>] [<step>]
  play 7: |
    (resume|unpause|play|continue|resume) (<player>|<pronoun>|) [<at>||]
    (resume|continue|unpause|start|restart) (playing|playback|the (song|movie|show|podcast|video)|{target: the music}) [<on_player>]|(play|put on) {target: [some|the] music} [<on_player>]|(keep|carry on) playing|(press|hit) play [<on_player>]
  pause 7: |
    pause (<player>|<player>|<pronoun>|<vacuum>|) [<at>||]
    (pause|pause|hold|freeze) (playback|(the|this) (song|movie|show|podcast|video|track)|{target: the music}|what's playing) [<on_player>]|(press|hit) pause [<on_player>]|put <player> on (pause|hold)
  next 6: |
    (skip|skip [ahead|forward] to the next|play the next|go to the next|skip this|skip the|move on to the next|change the|jump to the next|put on the next|play another|play a different) <song> [<on_player>]
    skip [this|it|ahead|forward] [<on_player>]|(skip|advance|move) <player> to the next <song>
  previous 5: |
    (play the previous|go back to the (previous|last)|go to the previous|replay the (last|previous)|go back (a|one)|skip back (a|to the previous)|play the last|return to the previous|rewind to the last) <song> [<on_player>]
    (go|skip) back [<on_player>]|play (the last|the previous|that last) <song> again [<on_player>]|[<at>] play the <song> before [this one]
  mute 4: (mute|mute|silence) (<player>|<player>|<pronoun>|the <volume>|) [<on_player>||]|(turn off|kill|cut) the (sound|volume|audio) [<on_player>]|put <player> on (mute|silent)|turn [the|<player>] (sound|volume) off
  unmute 2: unmute (<player>|<pronoun>|the <volume>|) [<on_player>||]|(turn|put|bring) the (sound|volume|audio) back [on] [<on_player>]|take <player> off mute
  dock 5: |
    (send|return|bring|get|put|take) (<vacuum>|<vacuum>|<pronoun>) (home|back|back home|[back] to [the|its] (base|dock|charger|charging station|docking station))
    (dock|park|recall|charge) <vacuum>|(tell|have|make|ask) <vacuum> [to] (go home|return [to base]|go back to (its|the) (dock|base)|dock|go charge)|stop (cleaning|<vacuum>) and (go home|return to base|dock)
  list_add 16: |
    (add|add|add|put) [some|||] <items> (to|to|on|onto) <list>
    (add|put|write|stick|include|jot down|note|write down|pop|throw|append) <items> (to|on|in) <list>
    add to <list> <items>|(on|to) <list> add <items>|add <items>|update <list> with <items>|add (something|an item) to <list>|put {text: <grocery>} down on <list>
  list_remove 7: |
    (remove|delete|take|erase|drop|scratch|strike|clear) [the] <items> (from|from|off|off of) <list>
    (take off|get rid of) <item> [(from|on) <list>]|take <item> off|remove (something|an item) from <list>
  list_tick 2: (check off|cross off|tick off|cross out|complete) <items> [(from|on) <list>]|(cross|tick|check) [the] <items> off [<list>]|mark <item> (as|) (done|complete|bought) [on <list>]
  list_delete 0.7: (delete|remove|get rid of) <list>
  list_clear 3: (clear|empty|wipe|erase|reset|clear out) <list>|(remove|delete|clear|take) (everything|all items|all the items) (from|on|off) <list>
  list_read 2: (read|read me|read out|show|show me|tell me|check|open|give me|go through) <list>
  timer_set 9: |
    (set|start|set|create|make|put on) (a|a|an|) [{text: <label>}|] timer [for] {time: <duration>} [<named>||]
    (set|start|put on|create) [a|an] {time: <length>|<length>|<duration>} [{text: <label>}||] timer [<named>||]
    (set|start) a timer <named> for {time: <duration>}|(set|start) a [{text: <label>}] timer|count down {time: <duration>}|time {time: <duration>} for the {text: <label>}
  timer_extend 2.5: (add|put) [another] {time:<duration>} (to|on) <timer>|(extend|increase|lengthen) <timer> {time:by <duration>}|give <timer> {time:<digit> more minutes}
  timer_shorten 2.5: (take|knock|cut) {time:<duration>} (off|from) <timer>|(remove|subtract) {time:<duration>} from <timer>|(shorten|decrease|reduce|cut) <timer> {time:by <duration>}
  timer_change 1: (change|switch|update) <timer> {time:to <duration>}|make <timer> {time:<duration>} [instead]
  timer_restart 0.7: (restart|reset|start over) <timer>|start <timer> (again|over)
  alarm_change 1: (change|move|switch|push) <alarm> {time:to <clock>}
  alarm_skip 0.8: skip <alarm> {time:tomorrow|on <weekday>}|pause <alarm> {time:until <weekday>}
  timer_pause 1.3: (pause|hold|freeze) <timer>
  timer_resume 1: (resume|continue|unpause) <timer>
  timer_cancel 2: (cancel|stop|delete|clear|turn off|remove|kill) (<timer>|<timer>|{target:all [the|my] [<room>|] timers})
  alarm_set 3: (set|set|create|make|put|add|schedule) (an|my|the|a wake up) alarm [{time:for <clock> [<day>|<repeat>]|<moment>|in <duration>|for <day>}|{time:for <clock>}]|(wake me [up]|get me up|wake us) {time:<moment>|in <duration>}
  alarm_cancel 1.5: (cancel|delete|remove|turn off|clear|disable) <alarm>
  snooze 1: snooze [{target:the alarm|it}] [{time:for <duration>}]
  remind 4: |
    remind (me|me|us) (to {text: <chore>}|about {text: the <word>}) [{time: <later>}|{time: in <duration>}]
    remind me {time: <moment>|in <duration>|<day>} (to {text: <chore>}|that {text: <person> is coming})|(set|create) a reminder [{time: for <clock>|<moment>}] to {text: <chore>}
  schedule_cancel 2: (cancel|unschedule|call off) (<any>|<plan>|{target:(the|my|all) (reminder|reminders|schedule|schedules)|the scheduled <any_name>|everything [that's] scheduled|the reminder (to|about) <chore>})|(delete|remove) (<plan>|{target:the (schedule|rule|reminder) for the <any_name>})
  schedule_pause 0.7: (pause|disable|suspend|turn off) <plan>
  schedule_resume 0.7: (resume|enable|unpause|turn on) <plan>
  restart 1.5: (restart|reboot|power cycle|reset) (<plug>|<any>)|(turn|switch) (<plug>|<any>|<pronoun>) off and [then] [back] on [again]
  routine_save 1.5: (save|store|remember) ({target:this room|the <room>|these lights}|this|this scene|these settings) as {text:<phrase>}
  routine_forget 1: (forget|delete|remove) (the {text:<phrase>} routine|[the] routine {text:<phrase>})|forget {text:<phrase>}
  say 1.5: (announce|broadcast|say|tell everyone) [that] {text:dinner is ready|it's bedtime|the door is open|time to go|<person> is here|the <word> is done} [<at>]
  undo 2: undo [that|it|the last (command|thing|change)|what you just did]|(revert|reverse|take back) (that|the last change)|(put|change|set) (it|that|them|everything) back [to how it was|the way it was|as it was]
  stop_listening 1: stop listening [{time:for <duration>}]|(mute|turn off|disable) (the|your) (microphone|mic)

others:
  turn_on 15: |
    it (would|will) be (great|nice|good|better) (if <any> (was|were) on|to have <any> on)|<any> (ought to|has to|must|needs to|could) be (on|switched on|running)|why (isn't|aren't) <any> on (turn|put) (it|them) on|(on with|power to) <any>|[now|and|ok] (on|back on|on again)|<wants> <any> to (turn on|come on|start|be active)
    <any> on [<at>||]
    <wants> <any> (on|on|turned on|switched on|running|to be on)
    (would|do) you mind (turning|switching|putting) (on <any>|<any> on)|<any> (should be|needs to be|can go|can come) (on|turned on)|<any> (turn on|start|activate)|(make sure|ensure) <any> (is|are) on|how about turning on <any>|(it's time for|time for|let's do) {target: <scene_name>}|<at> <light> on
  turn_on light 1.5: (<want>|we could use|how about) (some|a little|a bit of) light [<at>]|i need to see
  turn_on coffee 6: |
    i'll (take|have) <coffee> [black|with milk|please]|i (could|would) (murder|kill for|do with|really go for) <coffee>|i'm (craving|in the mood for|desperate for|gasping for) <coffee>|(can|could|will) (the machine|the coffee maker|you) (do|make) (me|us) <coffee>|i (wish i had|haven't had|can't function without|can't wake up without) <coffee>|<coffee> (now|for me|to go|for two)|(where's|i'm waiting for) my coffee
    (<want>|i could use|i could really use|i'd love|how about|time for|i fancy|i'm dying for|i really need|i'm ready for|i could go for|i feel like) <coffee>
    <coffee> (please|would be (nice|great|lovely))|[it's] coffee time|i want to (drink|have) <coffee>|i need <coffee> (made|to wake up)
  turn_on kettle 0.8: |
    (i'd like|i fancy|i could use|time for|i want) (a cup of tea|some tea|a cuppa)
    i (could do with|could murder|would love|am dying for|need) (a cup of tea|a cuppa|a brew|some hot water|a tea)|it's tea time
  turn_on vacuum 3: |
    there (is|are|'s) [a lot of|so much] (dust|dirt|dog hair|cat hair|crumbs|sand|cereal|fluff) (everywhere|on the floor|all over the (floor|carpet|rug)|<at>)|(<area>|the floors|the rug|this place) (is|are|looks|is getting) [so|really|very] (dirty|dusty|filthy)|i (spilled|dropped) (crumbs|flour|cereal|rice) (on|all over) the (floor|carpet)|(cleaning time|clean up time|vacuum time)
    (the (floor|floors|carpet|rug) [<at>]|<area>) (needs|need|could use) (vacuuming|cleaning|a clean|a vacuum|to be vacuumed|hoovering)|the (floor|carpet) [<at>] is (dirty|filthy|dusty|covered in crumbs|a mess)|<wants> (<area>|the floor) (vacuumed|cleaned)|(time to|it's time to) (vacuum|clean)|there are crumbs all over the floor
  turn_on water 0.8: |
    {target:the (garden|lawn|yard)} (needs|could use) (watering|some water|water)|the (grass|plants) (need|needs) (water|watering)
    ({target:the (garden|lawn|yard)}|the (grass|plants|flowers)) (is|are|looks|look) [so|really|very|a bit] (dry|thirsty|parched)
  turn_off 16: |
    it (would|will) be (great|nice|good|better) (if <any> (was|were) off|to have <any> off)|<any> (ought to|has to|must|needs to|could) be (off|switched off|shut off)|<wants> <any> to (turn off|go off|stop|not be (on|active|running)|be inactive)|(off with|enough with|that's enough of) <any>|[now|and|ok] (off|back off|off again)|i (don't|do not) need (<light>|{target: light}) [now|right now]
    <any> off [<at>||]
    <wants> <any> (off|off|turned off|switched off|to be off|powered off)
    (would|do) you mind (turning|switching|shutting) (off <any>|<any> off)|<any> (should be|needs to be|can go|can be) (off|turned off)|<any> (turn off|switch off|deactivate)|(make sure|ensure) <any> (is|are) off|<light> out [<at>]|<spared> off|i (don't need|no longer need|don't want) <any> [on] (anymore|any more)|(i'm done|i'm finished|we're done) with <any>|no more <light>|<at> <light> off|(you left|i left|someone left) <any> on (turn|switch) (it|them) off|<any> (is|are) still on (turn|shut) (it|them) off
  turn_off light 0.6: (<want>|i'd like some) [some|total|complete] darkness [<at>]|<wants> (it|<area>) (dark|pitch black|totally dark)|no [more] light [<at>]
  open 2: <cover> (up|open)|<wants> <opening> (open|opened|up)|(would|do) you mind opening <opening>|<opening> (is|are) (closed|shut) open (it|them)|<cover> {value:half|halfway} open
  close 2: <cover> (down|closed|shut)|<wants> <opening> (closed|shut|down|drawn)|(would|do) you mind (closing|shutting) <opening>|make sure <opening> (is|are) (closed|shut)|(i left <opening> open|<opening> (is|are) [still] open) (close|shut) (it|them)
  open position 0.5: i (want|would like) to (see|look) (outside|out the window|the view|the garden)|(<want>|i could use) some (daylight|sunlight|sunshine|natural light) [<at>]
  close position 1: |
    the sun is (in my eyes|blinding me|too bright|glaring on the screen|shining in my face)|there's [too much] glare on the (tv|screen)|(people|the neighbors) can see in|i (need|want) some privacy
    (the sun is|the sun's|the sunlight is|the glare is) [way|really] (too strong|too much|beating down|pouring in|right in my face|shining on the tv|bothering me) [<at>]|it's too sunny <at>
  lock 1: <wants> <lock> locked|<lock> lock|(would|do) you mind locking <lock>|(i forgot to lock <lock>|<lock> is unlocked) [can you] lock it
  unlock 0.5: <wants> <lock> unlocked|<lock> unlock|(would|do) you mind unlocking <lock>
  stop 1.5: stop|stop (it|that|now|there)|that's enough|enough|<vacuum> stop|stop stop|shut up|be quiet
  set 12: |
    i (like|love|fancy|feel like) {value: <hue>} [<colour>] (for|in) <area> (change|set) it|(can|could) <area> (have|be|get) {value: <hue>} [{target: light|lights}]|(<want>|make) [a|some] {value: <hue>} (shade of|toned|colored|tinted) {target: light|lighting} [<at>]|it would be nice (if <light> (was|were)|to have <light>) {value: <hue>|at <share>}
    (<light>|<light>|<fan>|<cover>|<area>) {value: [to|at] (<amount> percent|<amount> percent|<extreme>)}|<climate> {value: [to] <degrees>}
    <lit> {value: [to] (<hue>|<hue>|<white>)}|(<want>|how about|) [some|a] {value: <hue>|<hue>|<white>} {target: light|lights|lighting} [<at>]
    <wants> <light> {value: [to be] <hue>|at <share>|in <hue>}|<wants> <climate> {value: at <degrees>}|<wants> (<fan>|<cover>) {value: (at|on) <share>}|<light> should be {value: <hue>|at <share>}
    (only|just|make that|actually|no|let's say|maybe|how about|try|now|no make it|go|actually make it|) {value: halfway|[to] <percent>|<hue>|<degrees>|<extreme>|<white>|all the way} [instead||]
  set brightness 2: (<light>|<area>|) (<brightness> {value:[to] <share>}|{value:[to] (<amount> percent|full|maximum|minimum|max|half)} brightness) [<at>||]
  set color 1: (<light>|<area>) <colour> {value:[to] <hue>}|<want> a (different|new) <colour> [(for|on) <light>]
  set white 0.7: (<light>|<area>|) (color|colour) temperature {value:[to] <white>}
  set volume 1.5: (<player>|<area>|) volume {value:[to|at] <share>} [<on_player>||]|{value:full|max|half} volume
  set speed 1: (<fan>|) (speed {value:[to] <share>}|{value:full|half|low|max} speed)
  set temperature 1.5: (<area>|) <temp> {value:[to] <degrees>}|<wants> it {value:[at|to be] <degrees>} <at>
  increase 2: (<dial>|) <some> (up|higher)|<dial> up [<step>|<warm_step>]|up <step>|<wants> <dial> (raised|turned up|higher)|(<light>|<fan>|<climate>) (is|are) too (low|weak)|more {target:heat|fan}
  decrease 2: (<dial>|) <some> (down|lower)|<dial> down [<step>|<warm_step>]|down <step>|<wants> <dial> (lowered|turned down|lower)|(<light>|<fan>|<climate>) (is|are) too (high|strong)|less {target:heat|fan}
  increase brightness 10: |
    i (can't|cannot|can barely|am struggling to) (read|work|see the page|find anything|see my hands|cook) [in this light|in the dark|it's so dark]|(it's|this room is|this place is) (like a (cave|dungeon|tomb)|pitch dark|murky|dingy|really dim) [<at>]|(<want>|add|i could use) [some|a little|a bit] more {target: lights|light|lighting}|i'm sitting in the dark|<light> (isn't|aren't|is not) bright enough|(it's|that's) not bright enough [<at>]|add (light|brightness)|(still|it's still) too (dark|dim)
    [<light>|] <some> brighter [<at>||]|[<want>] <some> more (light|brightness|lighting) [<at>]|[<light>] <brightness> up|<wants> <lit> [to be] <some> brighter
    <its> <too> (dark|dark|dim|gloomy) [<at>|<at>]|(<light>|<area>) (is|are) (too|a bit|way too|so|a bit too) (dark|dim)|<its> too dark to (read|see|work|cook)
    i (can't|can barely|can hardly|cannot) see [anything|a thing|my book|what i'm doing|well] [<at>]|(there isn't|there's not|not) enough light [<at>]|it's (pitch black|hard to see) [<at>]|why is it so dark <at>|<its> too dark [<at>] (brighten it|turn it up|make it brighter)
  decrease brightness 9: |
    <light> (is|are) (burning|killing|hurting|straining|searing) my eyes|<light> (is|are) (dazzling|glaring|blinding|overpowering|too much|so bright)|my eyes (hurt|are hurting) [from <light>]|it's (blinding|dazzling|like a stadium|like an operating room) <at>|not so bright|(still|it's still) too bright|<want> a (less bright|darker|dimmer) {target: room}
    [<light>|] <some> (dimmer|darker) [<at>||]|[<want>] <some> less (light|brightness) [<at>]|[<light>] <brightness> down|<wants> <lit> [to be] <some> (dimmer|darker|dimmed|less bright)|dim
    <its> (too|too|way too|a bit too|so|far too) bright [<at>|<at>]|(<light>|<area>|that|this) (is|are) (too|way too|a bit too) (bright|harsh|intense)|too (bright|much light) [<at>]
    <light> (is|are) (blinding [me]|hurting my eyes|giving me a headache)|there's too much light [<at>]|<light> (is|are) too bright (dim|lower) (it|them)|(would|do) you mind dimming <light>|<want> (dim|low|soft|softer) (light|lighting|lights)
  increase temperature 7: |
    (it's|<area> is|it feels) [like] (an icebox|a fridge|a freezer|the arctic|siberia|winter|the north pole|arctic|icy) [<at>]|my (feet|hands|toes|fingers) are [so|getting] (cold|freezing|frozen|numb)|i (can see my breath|can't get warm|need to warm up|have goosebumps)|it's not warm enough [<at>]|(still|it's still) too cold|it's freezing
    <i_am> [<too>] <cold> [<at>||]
    <its> <too> (cold|freezing|chilly|nippy) {target: <here>|<here>|<in_room>|upstairs|downstairs}|<its> too cold
    ({value: <bit>|<few_degrees>}|) warmer [<at>]|<area> is (too cold|freezing|a bit cold)|<temp> up [<warm_step>]|<wants> it <some> warmer [<at>]|brr [it's cold|it's freezing]
  decrease temperature 7: |
    (it's|<area> is|it feels) [like] (an oven|a sauna|a furnace|the desert|the tropics|a greenhouse|scorching|stifling) [<at>]|i (need to cool (down|off)|am dripping with sweat|can't stand this heat)|it's not cool enough [<at>]|(still|it's still) too (hot|warm)|it's boiling
    <i_am> [<too>] <hot> [<at>||]
    <its> <too> (hot|boiling|too warm|sweltering) {target: <here>|<here>|<in_room>|upstairs|downstairs}|<its> too (hot|warm)
    ({value: <bit>|<few_degrees>}|) (cooler|colder) [<at>]|<area> is (too hot|boiling|too warm)|<temp> down [<warm_step>]|<wants> it <some> cooler [<at>]
  increase volume 4: |
    i (can't|can barely|can hardly|cannot) (hear|make out) (the (film|movie|show|song|news|dialogue|words)|what they're saying)|(<player>|it) (isn't|is not) loud enough|<player> is (barely audible|so quiet|very faint)|(pump|crank) it [up]|(still|it's still) too quiet
    (<player>|<area>|) <volume> up [<step>|] [<on_player>||]|[<player>] <some> louder|more volume|volume up <player> [<step>]
    i (can't|can barely|can hardly) hear (<player>|<player>|it|anything|a thing)|(<player>|it|that|the <volume>) is (too|a bit|way too) (quiet|soft)|the <volume> is too low
  decrease volume 4: |
    (<player>|that|it) is (deafening|blaring|booming|blasting|hurting my ears|so loud|too noisy|waking the baby)|i can't hear myself think|my ears (hurt|are ringing)|(still|it's still) too loud
    (<player>|<area>|) <volume> down [<step>|] [<on_player>||]|[<player>] <some> quieter|less volume|volume down <player> [<step>]
    (<player>|<player>|it|that|this|the <volume>) is (too|a bit|way too|so|a bit too) loud|(it's|that's|) too loud [<at>]|not so loud|the <volume> is too high
  increase voice 0.4: (speak|talk) (up|louder)|i can't hear you|turn your (voice|volume) up
  decrease voice 0.4: (speak|talk) (quieter|softer|more softly)|you're too loud|lower your voice
  increase speed 1: "[<fan>] <some> faster|<fan> is too slow|<fan> speed up"
  decrease speed 1: "[<fan>] <some> slower|<fan> is (too fast|blowing too hard)|<fan> speed down"
  turn_on speed 0.7: (<its> <too> stuffy|i need some air|i could use a breeze|let's get some air moving) [<at>]
  next 2: "[<player>||] next [<song>] [<on_player>|]|i (don't like|hate) this <song> (skip it|next|play the next one)|<player> skip [this <song>]"
  previous 1.5: "[<player>||] (previous [<song>]|last (song|track)|back one <song>|replay the last <song>) [<on_player>|]"
  pause 0.5: <player> pause
  play 0.5: <player> (play|resume)|<wants> {target:the music} back [on]
  mute 0.5: <player> mute|(sound|volume) off
  dock 1: <vacuum> (go home|return to base|back to [the] (dock|base)|dock)|(return|back) to (base|the dock)
  ask 29: |
    (tell me about|what about the state of|give me an update on|how about the status of|what's going on with|what's up with) (<any>|<lock>|<opening>|<sensor>)|(has|have|was) [there been] {target: [any] (motion|movement)} [been] {value: detected} [<at>]|(is|are) <player> {value: playing} [anything|something|music|right now]|(has|have) (<lock> been {value: locked}|<opening> been [left] {value: <opened>}|<any> been (left|turned) {value: on|off})|(does|do) <sensor> (detect|see|sense) (anything|motion|anyone)|what (kind of state|mode) is <climate> in|(<any> (is|are) {value: on|off}|<lock> (is|are) {value: locked}) (right|isn't it|correct)
    (is|are) (<any>|<any>|<pronoun>) [still|currently||] {value: <state>} [<at>|||]
    (is|are) (<opening>|<sensor>) [still||] {value: <opened>} [<at>|||]|(is|are) (<lock>|<lock>|{target: everything|the house|it}) [still||] {value: <locked>} [<at>|||]
    (is|are) [there] {target: any [of the] [<place>|] (lights|fans|switches|lamps)|anything} [still|left||] {value: <state>} [<at>]|(is|are) [there] {target: any [<place>|] (windows|doors|blinds|curtains)} [still||] {value: <opened>|<locked>} [<at>]|is {target: everything} {value: off|closed|locked|turned off} [<at>]
    <check> (<any> (is|are) {value: <state>}|<opening> (is|are) {value: <opened>}|<lock> (is|are) {value: <locked>})|(did|have) (i|we|someone|anyone) (leave|left) (<any> {value: on}|(<opening>|<sensor>) {value: open}|<lock> {value: unlocked})|did (i|we|you) ({value: lock} <lock>|{value: close|shut} <opening>|turn {value: off|on} <any>)
    <whats> the (status|state) of (<any>|<opening>|<lock>|<sensor>)|<whats> (<any>|<lock>|<opening>) (status|state)|what is <any> (doing|at)|is <any> on or off|is <opening> open or (closed|shut)|is <lock> locked or (unlocked|not)|where is <vacuum>|(check|check on) (<any>|<lock>)
    <whats> {target: the [<place>] <meter_name> [<in_room>]}|what does {target: the <meter_name>|the <odd_name>} (say|read|show)|is there [any] {target: motion|movement|smoke|a leak} [{value: detected}] <at>|is <sensor> {value: occupied|triggered|clear|wet|dry|active|detecting motion} [<at>]|is <light> {value: <hue>}
  ask temperature 6: |
    <whats> the [current] <temp> [<at>|<at>|(of|on) <climate>|like <at>]|<whats> (<area>|<climate>|{target: the (outside|outdoor|indoor|pool|freezer)}) <temp>
    [tell me||] how (warm|hot|cold) (is it [<at>|<at>]|is <area>|it is <at>)|what <temp> is (it [<at>]|<area>|<climate>)|how many degrees is it [<at>]|is it (warm|cold|hot) <at>
  ask setpoint 0.8: what [<temp>] is <climate> set (to|at|on)|what's <climate> set (to|at|on)|<whats> the target <temp> [<at>]
  ask humidity 1.5: <whats> (the humidity [level] [<at>]|(<area>|{target:the (outdoor|outside)}) humidity)|how (humid|damp) is (it [<at>]|<area>)
  ask brightness 1: how bright (is|are) <light>|<whats> (the <brightness> of <light>|<light> <brightness>)
  ask color 0.7: what <colour> (is|are) <light>|<whats> the <colour> of <light>
  ask volume 0.8: how loud is <player>|<whats> (the volume [<on_player>]|<player> volume)
  ask speed 0.6: how fast is <fan> [going|running]|<whats> (<fan> speed|the speed of <fan>)|what speed is <fan> [on|at]
  ask position 0.7: how (far open|open|far down) (is|are) <cover>|<whats> the position of <cover>
  ask battery 2: |
    <whats> (the battery [level] (of|on|for|in) (<sensor>|<odd>|<vacuum>)|(<sensor>|<odd>|<lock>) battery [level])|how much (battery|charge) (does (<sensor>|<vacuum>) have [left]|is left (in|on) <sensor>)|is (<sensor>|<odd>) battery {value:low|ok}|are {target:any batteries} {value:low}
    (does|do) (<sensor>|<odd>|<lock>) need (a new battery|new batteries|charging)|how (full|charged|low) is (<sensor>|<odd>|<vacuum>) [battery]|what (percent|percentage|level) is (<sensor>|<odd>) battery [at]
  ask power 1.5: |
    how much (power|energy|electricity) (is <plug> (using|drawing|consuming)|(has|did) <plug> (used|use|consume)|are we using)|<whats> the (power|energy) (usage|consumption|use) [of <plug>]
    how (much|many) (kilowatt hours|kwh|watts|energy) (has|did|does|is) <plug> (use|used|using|consumed|draw) [today|so far]|<whats> <plug> (power|energy) [usage|consumption|reading]
  ask presence 0.7: is {target:anyone|someone|anybody} (<at>|{value:home})|is {target:<person>} {value:home|back|out}
  ask track 1: what's playing [<on_player>]|what (song|track) is (this|playing|on) [<on_player>]|what is <player> playing|what am i listening to
  ask_which 6: |
    (what|which) {target: lights|devices|fans|speakers|sensors|locks|blinds} (do i have|are there|are) [<at>]|where (is|are) {target: the lights|a light|a window} {value: on|open}
    <tell> (which|which|what) {target: [<place>|] (lights|lights|fans|switches|devices|plugs|lamps|speakers) [<where>||]} (are|is) [still|currently||] {value: <state>} [<at>|]
    <tell> (which|what) {target: [<place>|] (doors|windows|blinds|locks|curtains|door|window)} (are|is) [still||] {value: <opened>|<locked>} [<at>|]|(what's|what is|what did i leave) [still] {value: on|open|running|unlocked} [<at>]|(list|show me|name) {target: [all] the (lights|windows|doors|devices)} that are {value: on|off|open}
  ask_count 4: |
    <tell> how many [of the||] {target: [<place>|] (lights|lights|fans|switches|devices|lamps) [<where>||]} (are|are|do i have|did i leave) [still||] {value: <state>} [<at>|]
    <tell> how many {target: [<place>|] (doors|windows|blinds|locks|curtains)} are ({value: <opened>|<locked>}|{value: <opened>|<locked>}|there) [<at>|]
  time 1.5: what time is it [now]|<whats> the [current] time|do you (have|know) the time|[do you know|tell me] what time it is|time please|got the time|how late is it
  date 1.5: <whats> (the date [today]|today's date)|what day is (it|it today|today)|what's today|what day of the week is it|which day is it|what (month|year|date) is it
  help 1.2: what (can|do) you do|help|help me|what can i (say|ask [you])|what are you (able to do|capable of|good for)|how do (i use you|you work)|what (commands|things) do you (know|understand)|what can you (control|help me with)
  list_add 1.5: <list> add <items>|(we|i) need [some|more] {text:<grocery>} (on <list>|(put|add) (it|that|them) (on|to) <list>)|{text:<grocery>} (to|on|goes on|should be on|needs to go on) <list>|(we're|we are) out of {text:<grocery>} (put|add) (it|some) (on|to) <list>
  list_hint 2: (we're|we are|i'm) (out of|running low on|almost out of|low on|running out of) {text:<grocery>}|(we|i) (ran|have run) out of {text:<grocery>}|(we|i) need to (buy|get|pick up) [more|some] {text:<grocery>}|we need more {text:<grocery>}|we (have no|don't have any|are all out of) {text:<grocery>}|there's no {text:<grocery>} left
  list_remove 0.7: (i|we) [already] (bought|got) [the] {text:<grocery>} (take it off|remove it from) <list>|(we|i) don't need {text:<grocery>} on <list> [anymore]
  list_read 3: (what's|what is|what do i have|what have we got|what else is|what's left|how many things are|is there anything|what items are) on <list>|what do (i|we) need to (buy|get)|(is|are|do i have|did i put) {text:<grocery>} on <list>|is <list> empty
  mention 5: |
    <any>|<area>|<at>|<cover>|<lock>|{target: [the] <scene_name>}
    {target: the (<room>|<quality>|ceiling|desk) one|the one <in_room>|both|all of them|both of them|the (first|second|last) one}|(just|only) (<any>|<area>)
  same 7: |
    (and|and|also|and also|now|plus|and now|then) (<any>|<area>|<area>|<at>|<cover>|<lock>|{target: the <room> one}) [too|as well||]
    (<any>|<area>|<at>|<cover>|{target: the (<room>|other) one}) (too|as well|also)|[and] [do] [the] same (for|with|thing for|to|goes for) (<any>|<area>|<cover>)|[and] [do] (the same|that|same|it) <at> [too]|[and] (what|how) about (<any>|<area>|<at>|<lock>)|do <area> (too|as well)|don't forget <any>
  same 0.7: (and|also|and also|plus) [some] {text:<grocery>|<grocery>|<word>} [too|as well]
  instead 4: (no|sorry|oops|no no|not that one|wrong one|wrong room|actually|wait|) (i meant|i mean|i said) (<any>|<area>|<at>|<cover>|{target:the <room> one})|(no|not that one|wrong one|sorry|no not that) (<any>|<area>|{target:the other one})|(<any>|<area>) instead|[no] not {retracted:the <room>|the <any_name>} (<area>|<any>)
  more 4: "[and|just|ok||] ({value:<bit>}|even|some|) (more|more|further)|keep going|(that's|still) not enough|more than that|another {value:<amount> percent|degree|<digit> degrees}|{value:<amount> percent|<few_degrees>} more"
  again 1: "[and|ok|] (again|once more|one more time|do (it|that) again|try (it|that) again|same again)"
  keep 3: (leave|keep) (<any> ({value:on|off|running}|alone|as it is)|<cover> {value:open|closed}|<lock> {value:locked|unlocked})|<any> (should stay|can stay|stays) {value:on|off}
  greet 0.7: (hello|hi|hey|good (morning|evening|afternoon)|morning) [there|hearth|computer]|(i'm|we're) (home|back)
  farewell 0.5: (good night|goodnight|night night|bye|goodbye|see you [later]) [hearth|computer]|(i'm|we're) (leaving|going to bed|off)
  thanks 1.2: (thanks|thank you|cheers) [a lot|so much]|well done|that's (great|perfect|better|nice)|(thanks|thank you) for (turning (on|off) the <any_name>|closing the <cover_name>|the coffee)
  calculate 2.5: (what's|what is|calculate|how much is|work out|) <sum>|(add <figure> (and|to)|multiply <figure> (by|and)|divide <figure> by|subtract <figure> from) <figure>|(convert|what's|what is) <figure> <unit> (to|in|into) <unit>|how many <unit> [are] in (a|<figure>) <unit>
  time 0.3: what time is it {target:in (<word>|london|new york|tokyo)}
  ask_why 0.7: why (is|are) <any> {value:on|off}|who (turned|switched|left) <any> {value:on|off}
  ask_past 1: when (did|was) <sensor> last {value:open|opened|close|triggered}|was <any> {value:on|off} {time:last night|yesterday|this morning}
  cannot 1.5: (rewind|fast forward|move forward|skip ahead) <duration>|(add|put) (<word>|<person>|a meeting) (to|on|in) my (calendar|contacts|playlist|favorites|cart|account)|(call|ring|text|email) <person>|(change|switch) to channel <amount>
  online 1.5: (play|put on) (<word> by <person>|some (jazz|rock|<word>)|the news|my <word> playlist)|(how warm|how hot|what's the temperature) (will it be|is it) in (paris|tokyo|<word>)|is the (shop|bank|store|pharmacy|library|museum) (open|closed) [today|now]
  less 2: "[ok|just||] ({value:<bit>}|) less|(that's|that was|) [a bit|way] too (much|far)|not (that|so) much|back {value:<bit>}|not quite so much"
  cancel 1.5: never mind|nevermind|cancel [that|it]|forget (it|that|about it)|no [thanks|thank you]|leave it|don't bother|scratch that|nothing|abort
  timer_set 3: "[{text:<label>}] timer [for] {time:<duration>}|{time:<length>|<duration>} [{text:<label>}|] timer [<named>||]|<want> a [{text:<label>}] timer for {time:<duration>}"
  timer_ask 2: how (much time|long) is (left|remaining) [on <timer>]|how long (until|till|before) <timer> (is done|goes off|ends)|(check|what's left on|status of) <timer>|(what|which|are there any|how many) {target:timers} [are running|do i have]|<timer> status
  alarm_ask 0.7: (what|which) {target:alarms} (do i have|are set)|(when|what time) is {target:my [next] alarm}|(is|did i set) {target:(my|an) alarm} [set] [{time:for <day>}]
  snooze 0.4: "[give me] {time:(five|ten|a few) more minutes}"
  schedule_ask 1.5: (what's|what is|is anything|what have i got|what do you have) (scheduled|planned to run) [{time:for <day>}|for <any>]|(list|read|show|what are) {target:(my|the) (reminders|schedules|rules)}|when (will|does) <any> (turn|come|go) (on|off)
  routine_list 0.8: (what|which) routines (do i have|are there|do you know)|(list|show|tell me|what are) (my|the|all) routines
  undo 0.5: that was (wrong|a mistake) undo it|go back to how it was|oops undo|i didn't mean that undo it
  none 52: |
    (<any>|<opening>|<lock>) (opens|closes|locks|starts|stops|runs|turns (on|off)|comes on|goes off|switches off|dims|works|flickers|hums|rattles|squeaks|sticks|keeps (turning off|coming on|opening)) (slowly|by itself|automatically|sometimes|at night|too often|a lot|every morning|fine|well|when it rains|on its own|randomly|all the time)|(<any>|<opening>|<lock>|<area>) (is|was|looks|seems|are) [too|so|really|very|quite] (expensive|old|small|big|heavy|cheap|modern|tall|noisy|ugly|beautiful|<word>)|(<any>|<cover>) (came|cost|belongs|reminds me|needs (a new bulb|repairing|replacing|a wash)|doesn't (work|match)|uses a lot|has a remote) [<word> <word>]
    (hold off on|no more|skip|forget|cancel|never mind|no need for|i've had enough|i've already had|i'm off|i quit) [the] (coffee|tea|vacuuming|cleaning) [for me|today|for now|thanks]|<any> (doesn't|don't|does not) (need|have) to be (on|off)|don't let <any> (go off|come on|stop)|(i wish|i hope|maybe|one day|someday|imagine if|it's a shame|i doubt) (we had|we get|i could afford) (a|a new|a better) <any_name>|i (dreamt|heard|read|saw|noticed|think|bet|guess|believe) (<any> (is|was) (on|off)|<opening> (is|was) (open|closed)|<light> was <hue>)|(<person>|my mom|grandma|he|the cat) (likes|prefers|hates|sleeps with|keeps) <any> (on|off|on high|low)|(<person>|he|she|my office|the car|the restaurant|the hotel) (is|was) [always|so|too] (cold|hot|loud|dark|bright)
    what's playing (at|in) the [<word>] (cinema|theater|movies)|how (far|long|tall|old|big|fast) (away|) is [the] [<word>]|(is|are) [the] <word> [<word>] (over|real|healthy|different|safe|worth it|on sale|on tonight)|(adjust|change|set|reset|update|check) my (<word>|password|address|name|tires|oil|mirrors)|what are you (doing|thinking|wearing|made of)
    (<any>|<opening>|<lock>) (is|are|was|were|has been|looks|seems) (nice|new|broken|old|expensive|great|ugly|dusty|fine|lovely|perfect|a gift|from ikea|on sale|making a noise|just right|working again|really pretty|good like that)
    (<any> (is|are|was|were) [already|still|always|usually||] (on|off) [all night|all day|yesterday|again|earlier|now|||]|<opening> (is|are|was|were) [already||] (open|closed) [all day|last night|now||]|<lock> (is|was) [already|] (locked|unlocked) [last night|]|<light> (is|are|was|were) (<hue>|at <amount> percent)|<climate> (is|was) (at|set to) <degrees>)
    (i|we|<person>|she|he|someone|my wife|the kids|they) [just|already||] ((turned|switched) (on|off) <any>|(turned|switched|left|had) <any> (on|off)|(opened|closed|shut) <opening>|(locked|unlocked) <lock>|dimmed <light>|set <climate> to <degrees>|(vacuumed|cleaned) <area>|(made|had|drank|spilled) <coffee>|paused <player>) [yesterday|earlier|this morning|last night|myself|an hour ago|before i left|already]
    (i|we) (like|love|hate|bought|need to buy|should replace|am thinking of getting|broke|installed|fixed|cleaned|ordered|painted|moved) (<any>|<cover>|<area>|a new <any_name>) [yesterday|last week||]|(where can i buy|how much is|who invented|what is|how do i (fix|install|clean|reset)|recommend|find me|order|what's the best|how do you spell|search for|define) (a|the|) (<any_name>|<cover_name>|<lock_name>)
    don't touch <any>|i (don't want|do not want|wouldn't like) (<any> (on|off|turned on|turned off)|<opening> (open|closed)|<coffee>|any coffee|it (brighter|warmer|louder|darker))|<any> must not be turned (on|off)|no coffee [for me|today]|not <any>|stop (turning|switching) <any> (on|off)
    it (was|is going to be|will be|gets|might get) [so|really|very] (dark|cold|hot|bright|loud|warm|freezing) (outside|yesterday|last night|tomorrow|in winter|at the party|in <word>|at work|early)|it's [so|really|getting|very] (dark|cold|hot|bright|warm|freezing|sunny) (outside|out|out there|today|in (london|texas|winter|the city))|it's (not|never) (too|that|very) (dark|cold|hot|bright|loud) [<where>]|it's (nice and (warm|bright|cool|quiet)|perfect|fine|cozy|lovely|just right|bright enough|warm enough) [<where>]|i'm not (cold|hot)|(my|the|this) (tea|soup|food|coffee|pizza|beer|water|car) is [too|so] (cold|hot|strong|dark|loud)|i can (see|hear) [it] (fine|now)|i can't (see (why|the point|you tomorrow|my email)|find my <word>|wait|sleep|believe it)
    (turn|go) (left|right|around) [at the (light|lights|corner)]|(open|close|start|launch) (an account|my email|the app|a business|the browser|a conversation|the deal|a new tab|your eyes|a book|the file)|set (the table|a record|a good example|up a meeting|a goal)|(play|put on) (a game|chess|<brand>|your (coat|shoes|pyjamas))|(raise|lower|increase|reduce) (my (salary|cholesterol|credit limit|blood pressure|taxes)|your hand|the price)|(lock|unlock|block) my (phone|account|card)|(light|clean|make) (a candle|my glasses|a fire|dinner|a sandwich|a reservation|a call|the bed|me laugh)|skip (lunch|school|the meeting)|what's next [on my calendar|for <person>]|next (week|time|train|question)|go back to (sleep|work|school)
    (is coffee (bad|good) for you|how much caffeine is in <coffee>|where can i get <coffee>|order <coffee> from <brand>|i (love|hate|don't drink) coffee|the coffee (is|was) (great|cold|awful|ready)|how do you make <coffee>|let's meet for coffee|what is the speed of (light|sound)|how far is a light year|what temperature (does water boil|should i cook <grocery>) at|why is the sky <hue>|my favorite <colour> is <hue>|i like <hue>|i'm a big fan|i have a cold|the traffic light is red)
    ok|okay|yes|yeah|hmm|huh|oh|that's fine|i'm (tired|hungry|bored)|(the|and|a|it|on|off|of|to|in)|<word>|<word> <word>|<word> <word> <word> <word>|the <word> (on|off|of|in) the <word> <word>|<person> (turned|is turning) <tens> (today|on <weekday>)|the (deal|wedding|game|meeting) is (on|off)|lights camera action

conditions:
  if temperature 4: (if|if|only if|in case) (it's|it is|the <temp> [<at>] is|<area> is) {value:(over|above|under|below|more than|less than|warmer than|colder than|hotter than|at least|higher than|lower than) <degrees>} [<at>|]|if it's {value:cold|hot|warm} [<at>]
  if humidity 1: if (the humidity [<at>]|<area> humidity) is {value:(over|above|under|below) <percent>}
  if 6: |
    (if|if|only if|as long as) (<any> (is|are) [still|] {value: [not||] <state>}|(<opening>|<sensor>) (is|are) [still|] {value: [not||] <opened>}|<lock> (is|are) {value: [not||] <locked>})
    if ({target: it's|it is|they're|they are} [still|] {value: [not|] (on|off|open|closed|unlocked|playing) [already||]}|{target: the <meter_name>} is {value: (over|under|above|below) <amount>}|{target: any (window|door|light)} is {value: open|on}|<any> {value: isn't (on|off)})
    {value: unless} (<any> is {value: <state>}|<sensor> is {value: <opened>})|if (it's {value:raining|dark|light}|{target:<person>} is {value:asleep|home}|{target:nobody} is {value:home}|{target:the <word>} is {value:<word>})
  when 6: |
    (when|when|whenever|every time|as soon as|once|any time) ((<sensor>|<opening>) {value: opens|closes|is opened|is closed}|<lock> {value: unlocks|is unlocked|locks}|<any> {value: (turns|goes|comes|is turned) (on|off)})
    (when|whenever) (there's {target: motion <in_room>}|{target: motion} is {value: detected} [<at>]|{target: the [<room>|<word>] button} is {value: pressed|double pressed|held}|i {value: press} {target: the [<room>] button}|{target:i|we|<person>} {value:get home|leave|arrive|wake up|go to bed|come back}|it {value:gets dark|rains}|{target:the <word>|this} (is {value:done|finished}|{value:ends}))|(after|before) ({target:i} {value:leave|get home}|{target:dinner|the movie|bed})
  when temperature 1: (when|whenever) (the <temp> [<at>]|it) (goes|gets|drops|rises|falls) {value:(over|above|below|under) <degrees>}
  routine_teach 3: (when|whenever|if|every time) i say {text:<phrase>}|(create|make) a routine (called|named) {text:<phrase>} (to|that will)
