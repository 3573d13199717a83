# What the judge needs to know of words, to check a model's reading against them.

# A command needs one of its action's words, or of its action and topic. Otherwise Hearth asks.
verbs:
  turn_on: >-
    on start starting started activate activated enable enabled run running power fire hit get light lit
    launch trigger play begin load apply set switch press push tap going go boot engage initiate wake up
    sound deploy send flip flick pop use want need have give like time mode scene chance spark crank do ring kick live
    work active available illuminate energize energise heat preheat boost open put
  turn_on light: gloomy see dark illuminate lights
  turn_on coffee: coffee espresso latte cappuccino brew brewing caffeine joe americano mocha cup pot coffees
  turn_on kettle: boil tea cuppa brew kettle water
  turn_on vacuum: >-
    vacuum vacuuming vacuumed hoover hoovering hoovered clean cleaning cleaned cleanup sweep mop dirty dusty
    filthy crumbs dust dirt hair mess floor floors carpet rug tidy
  turn_on water: water watering watered irrigate sprinkle dry thirsty parched soak drink
  turn_on mow: mow mowing cut trim
  turn_on charge: charge charging top juice
  turn_on speed: stuffy air breeze
  turn_off: >-
    off out kill cut shut deactivate deactivated disable disabled stop unplug disconnect douse extinguish
    down lose nix ditch end done finished enough no dont rid snuff axe drop cancel inactive exit leave
    quit dark darkness black remove close sleep killing cutting quench away clear finish
  open: open opening opened up raise lift back retract undraw uncover part crack draw let pop
  open position: daylight sun sunlight sunshine light see look view
  close: close closing closed shut shutting down lower draw drawn drop pull cover
  close position: sun suns sunny sunlight glare privacy see block shade
  stop: stop stopping stopped halt enough quit whoa hold freeze end finish quiet shut cancel cut pause off
  lock: relock lock locking locked secure bolt engage deadbolt latch
  unlock: unlock unlocking unlocked unbolt unlatch disengage open let buzz release undo
  arm: arm armed set on activate enable
  disarm: disarm disarmed off unset deactivate disable
  toggle: toggle flip flick switch change
  increase: >-
    up increase increased raise raising raised higher more boost bump crank add pump max brighter brighten
    rise wider louder warmer faster stronger further open lift low weak extra plus
  increase brightness: >-
    brightening brightened lighten lighter dark dim gloomy dingy murky see read light lights cave dungeon
    black enough bright squinting
  increase temperature: >-
    warm heat hotter cold chilly freezing frozen nippy brr brrr shivering icy icebox arctic baltic perishing
    parky fridge freezer numb toasty toastier ice breath nip cosy cozy chill drafty draughty goosebumps
  increase humidity: dry moisture humid
  decrease humidity: dry damp humid muggy sticky wet
  increase white: warm
  increase volume: hear quiet soft faint audible loud blast
  increase voice: hear quiet soft loud speak mumbling faint
  increase speed: speed slow quicker harder
  decrease: >-
    down decrease decreased lower lowering lowered reduce reducing reduced less drop back cut ease dim dimmer
    darker quieter cooler slower softer off knock tone close shut high strong much minus take minimize
  decrease brightness: >-
    dimming dimmed darken soften soft fade dull bright harsh blinding glaring dazzling eyes headache intense
    low glare blinded moodier dip
  decrease temperature: >-
    cool colder hot warm boiling roasting sweating sweltering baking melting stifling sauna oven stuffy heat
    overheating scorching burning chill
  decrease white: cool colder
  decrease volume: loud quiet quieten deafening blaring blasting booming noisy ears hear racket hush shh
  decrease voice: loud quiet quietly softly shouting shout shouty yell yelling whisper
  decrease speed: slow fast hard gentler
  mute: mute muting muted silence silent off kill cut quiet shut hush shush
  unmute: unmute unmuted back on off
  dock: dock home base back return charger charge park recall station away bed
  list_add: >-
    add adding added put putting stick pop write note jot list lists need needs buy get include throw chuck bung
    shopping groceries grocery order pick grab want forget remember save enter append insert plus on onto down out
    bought got have picked
  restart: restart reboot cycle reset off bounce unplug

# The last of these words in a command must not be against its action.
opposites:
  turn_on: "off"
  turn_off: "on"
  open: close shut
  close: open
  lock: unlock
  unlock: lock
  increase: down decrease lower reduce dimmer darker quieter cooler colder slower
  decrease: up increase raise higher brighter brighten louder warmer hotter faster

# Verbose expressions that settle which way a step goes, by its action and perhaps its topic.
directions: {}
# Words that change a command, and so must have been given a role. Colours, numbers and the home's
# own names count too.
weighty:
  negation: dont, do not, not, never, didnt, doesnt, shouldnt, wont, wouldnt, mustnt, nor
  exception: except, excluding, besides, apart from, other than, but not
  condition: if, when, whenever, once, after, before, as soon as, provided, as long as
  addressee: you two, you three, you lot, you guys, you kids, mum, mom, mummy, mommy, dad, daddy
  the_others: the rest, others, everything else, stays on, stays off
  report: said, told, tell, says, asked, he, she, they, why, who, did, was
  in_an_aside_too: unless, until, till, only if, only when, except, as soon as
harmless: >-
  dont forget, do not forget, why dont, why not, if you dont mind, if you wouldnt mind, if you can, if you could,
  if you would, if youd, if you will, if you please, if possible, if thats ok, if thats okay, if its not too much, if its no trouble, if thats alright, if you get a, wonder if, it if,
  wondering if, was wondering, was wondering if, it if you, great if, nice if, good if, lovely if, helpful if,
  grateful if, happy if, glad if, what if, when you get a, when you can, when you have a, i said, once more, once again,
  wont you, wouldnt mind, dont you think, not enough, not so, not quite so, not that, not bright enough,
  not warm enough, not loud enough, not as, not too, see if, tell me, wish it was, i was talking, once over
# A weighty word is accounted for in a clause that has this role, action or topic.
explained_by:
  exception: except excluding besides apart from other than but not dont do
  retracted: not said
  aside: not said
  instead: not said
  only: the rest others everything else stays on off
  keep: stays on off
  less: not
  more: not
  dock: tell
  vacuum: tell
  coffee: tell
  white: white
  previous: before was
  next: dont not

# Words that build a sentence. They are no name, though "Kitchen Cans" or "Will's Lamp" has them.
grammar_words: can could will would may might must shall do does go let get over under by near behind above up down out off
# A sentence that starts with one of these and a device is a question.
asking: is are

# Words that stand in names, but tell nothing when they stand outside a target.
common: >-
  one room house home all time the a in on for to of it and my music sound volume brightness temperature color
  colour level power speed mode bit little right good morning night day now please back way nice big top full
  front side water air heat floor hot second couple new track song tv table bed sun
