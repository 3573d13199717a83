# How English says a sum. gateway/language/sums/terms.py runs the stages in this order, and
# expression.py reads what they leave. A word that is left over is not understood.
# In a rewrite, N is a number, U a unit, Q a number with or without a unit, and E any terms.

symbols: {"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "**": "^", "²": "^ 2", "³": "^ 3", "√": square root, "π": pi, "°": degrees, "&": and, "$": dollar_sign, "£": pound_sign, "€": euro_sign, "[": "(", "]": ")"}
scales: {dozen: 12, hundred: 100, thousand: 1000, grand: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000}
# A part of a whole is called by its ordinal, but for these.
parts: {2: half|halves, 4: quarter|quarters, 30: thirtieth|thirtieths, 40: fortieth|fortieths, 50: fiftieth|fiftieths, 60: sixtieth|sixtieths, 100: hundredth|hundredths, 1000: thousandth|thousandths}
# A sentence with no number or unit is a sum only if it has one of these.
operands: pi double triple treble quadruple halve twice squared cubed root
# A slip in typing is mended to one of these, or to a unit.
long_words: subtract subtracted multiply multiplied divide divided percent percentage square squared convert calculate equivalent
# What makes the plural of a unit or of a part.
plural_ending: s
# How a script without spaces says a sum, and a pack's own names for the units. See zh/sums.yaml.
without_spaces: {}
unit_names: {}

# Over the words as they were said.
spelling:
  - ['fourty', 'forty']
  - ['ninty', 'ninety']
  - ['nought|naught', 'zero']
  - ['(?<=point )(?:oh|o)', 'zero']
  - ['(\w+ (?:hundred|thousand)) oh (\w+)', '\1 \2']
  - ['(one|two|three|four|five|six|seven|eight|nine) oh (one|two|three|four|five|six|seven|eight|nine)', '\1 hundred \2']
  - ['(divided?|multipl(?:y|ied)) (?:buy|bye|my|be)', '\1 by']
  - ['square (?:route|rout|roots)|squareroot|sqrt|sq root|squared root', 'square root']
  - ['sq', 'square']
  - ['per ?cents?|pct', '%']
  - ['(dollar|pound|euro)_sign (N(?: (?:thousand|million|billion))?)', '\2 \1_sign']
  - ['dollar_sign', 'dollars']
  - ['pound_sign', 'quid']
  - ['euro_sign', 'euros']
  - ["(N) ' (N)(?: (?:\"|' '))?", '\1 feet \2 inches']
  - ["(N) (?:\"|' ')", '\1 inches']
  - ["(N) '", '\1 feet']
  - ["['\"]", '']
  - ['(\d+/\d+) (?:st|nd|rd|th)s?', '\1']
  - ['(\d+) (?:st|nd|rd|th)(s?)', 'th\2=\1']
  - ['(N) s', '\1']
  - ['(N) in (?=in |to |into |$)', '\1 inches ']
  - ['(to|into) in$', '\1 inches']
  - ['(miles?|kilomet\w+|km|met(?:er|re)s?|feet) (?:an?|/) (?:hour|hr|h)', '\1 per hour']
  - ['(?:to the|raised to the) second(?: power)?', 'squared']
  - ['to the first(?: power)?', '^ 1']
  - ['(?:a )?couple(?: of)?', 'two']
  - ['(half|quarter|third) (an?)', '\1 of \2']
  - ['(?:an? single|each|every|an?) (?=\w)', 'a ']
  - ['fan assisted(?: oven)?|convection(?: oven)?', 'fan oven']
  - ['(?<=\S )fan(?! oven)(?= (?:in|to|into|is|as|for|on) |$)', 'fan oven']
  - ['(?:conventional|normal|regular|ordinary|standard|static|non fan) oven|conventional', 'conventional oven']
  - ['(?:the )?(fan oven) (?:equivalent|temperature|setting) (?:of|for) (.+)$', '\2 to \1']
  - ['what temperature(?= .*fan oven)', 'what']
  - ['(?:in|for|on|to) a (fan|conventional) oven(?= *\??$)', 'to \1 oven']
  # A thermostat may be meant, so this is left to the model.
  - ['(?:make|turn|change) it', 'command']
  - ['gas(?: mark)?(?: number)?|regulo', 'gas mark']
  - ['(?:degrees? )?(?:celsius |c )?fan oven (?=in|to)', 'fan oven ']
  - ['how (?:many|much|may) times (?:does|do|can|will|would)', 'howoften']
  - ['how (?:many|may)(?: total| of)?|(?:total )?(?:number|amount|quantity) of', 'howmany']
  - ['how much (?=\w+s (?:is|are|in))', 'howmany ']
  - ['what (?=gas mark)', 'howmany ']
  - ['(?:what|which|how much|howmany) (?:is the )?(?:%|percentage)', 'whatpercent']
  - ['(?:i|we) (?:need|want|would like|have|wanted|am trying) to (?:know|find out|figure out|work out)|id like to know', '']
  - ['(?:help me|help|how|able|like|need|want|way|possible) to|answer to|solution to|for me|for us|(?:help|assist)(?: me)?(?: out)? with|(?:work|figure|find) out|to me|thank you|in total|in all|by any chance|right now', '']
  - ['(?:equal|equals|equivalent|equate|equates|amount|amounts|come|comes|correspond|corresponds|comparable) (?:out )?to|same as|make up|makes up|take to (?:make|fill|equal|get)|to (?:make|fill|equal|get)(?: up)?', 'is']

# Over numbers, units (@cup) and ordinals (th=3), before those become fractions.
ordinals:
  - ['(?:raised )?to (?:the )?th=(\d+)(?: power)?', '^ \1']
  - ['th=(\d+) root(?: of)?', 'root \1']
  - ['a (?=ths?=|U)', '1 ']
  - ['(\d+) (U) and (\d+ ths?=\d+|\d+/\d+)(?! U| of)', '\1 and \3 \2']
  - ['(\d+) (@dollar|@sterling|@euro|@pound(?= 1[6-9]| [2-9]\d)) (?:and (?=\d\d (?:cents|pence)))?(\d\d)(?! U)(?: cents| pence| p)?', '\1.\3 \2']

# These name the operations, before the filler is dropped.
operations:
  - ['@gas_mark (N)', '\1 @gas_mark']
  - ['@degree (?:in |to |into )(?=@(?:celsius|fahrenheit|kelvin) (?:is|are|in|for) )', '']
  - ['(N) @degree (?:in |on )?(?=@(?:celsius|fahrenheit) (?:to|into|in|is|be) (?:@|howmany))', '\1 ']
  - ['(?:raised )?(?:to|in) (?:the |a )?(?:power|exponent)(?: of)?|raised to(?: the)?', '^']
  - ['to the (N)(?: power)?$', 'tothe \1']
  - ['^((?:\D\S* )*N) tothe', '\1 ^']
  - ['(?:cubed?|cubic) root(?: of| for)?(?: the number)?', 'root 3']
  - ['(?:square )?root(?: of| for| to)(?: the number)?|square root|root (?=N(?: [^\d(p-]|$))', 'root 2 ']
  - ['(?:the )?square(?: of)? (N)', '\1 ^ 2']
  - ['(?:the )?cube(?: of)? (N)', '\1 ^ 3']
  - ['squared', '^ 2']
  - ['cubed', '^ 3']
  - ['factorial(?: of)? (N)', '\1 factorial']
  - ['(?:natural log(?:arithm)?|ln)(?: of)?', 'ln']
  - ['log(?:arithm)?(?: base 10)?(?: of)?', 'log']
  - ['(sin|cos|tan)(?:e|ine|gent)?(?: of)? (N)(?: @degree)?', '\1 \2']
  - ['(?:all|then|and then|, then) (?=plus|minus|times|divided|over|multiplied|\^)', 'then ']
  - ['(?:and )?then (add|subtract|take away|multiply|divide)(?: (?:it|that))?(?: by)?', 'then \1_it']
  - ['^(?:(?:and|now|then|ok|okay) )*add(?: on| another)? (N(?: %)?)(?: more| on)?$', 'last + \1']
  - ['^(?:(?:and|now|then|ok|okay) )*(?:take away|take off|knock off|less) (N(?: %)?)$|^(?:and|now|then) minus (N(?: %)?)$', 'last - \1\2']
  - ['plus|added (?:to|with|onto)|add_it|increased by', '+']
  - ['minus|less(?! than)|take away(?! E from)|takeaway|subtract_it|take away_it|(?:decreased|reduced|subtracted) by|negative', '-']
  - ['(?:times|multiplied|timesed)(?: by| with)?|multiply(?: by|_it)|(?<=\S )x(?= [\d(]| - \d| pi)|lots of|groups of|sets of', '*']
  - ['(?:divided|shared|split)(?: up| evenly| equally)? (?:by|between|among|amongst|in|over)|divide(?: by|_it)|over', '/']
  - ['mod(?:ulo|ulus)?', 'mod']
  - ['(?:divided|split|cut) (?:/ |in )?1/2|/ (?:in )1/2', '/ 2']
  - ['doubled', '* 2']
  - ['tripled|trebled', '* 3']
  - ['halved|in 1/2$', '/ 2']
  - ['double|twice', '2 *']
  - ['triple|treble|thrice', '3 *']
  - ['quadruple', '4 *']
  - ['halve', '1/2 of']
  - ['(?:as|in|to|into) (?:a )?(?:%|percentage)$', '=> %']
  - ['(?:as|in|to|into) (?:a )?(fraction|decimal)s?(?: form)?$', '=> \1']
  - ['(?:in|to|into) (?:metric|imperial)(?: units)?$', '=> other']
  - ['(?:tip|gratuity|tax|vat|interest|commission) (?:of|at) (N %)', '\1']
  - ['(Q) (?:(?!with|plus|add|including|and a)[a-z,]+ )*(N %) (?:tip|gratuity)(?: be)?$', '\2 of \1']
  - ['% (?:tip|gratuity|sales tax|tax|vat|interest|commission)', '%']
  - ['% (?:discount|reduction)(?: on| off| of| from)?(?: of)?', '% off']
  - ['on top of|more than|greater than', 'onto']
  - ['less than|fewer than|off of|away from', 'off']
  - ['add(?:s|ed)? up to|added (?:together|up)|(?:put )?together|combined|altogether', 'summed']
  - ['(?:it|that|this) (?=[-+*/^]|by |in |to |into |=>)', 'last ']
  - ['(?<=[*+] )(?:it|that)|(?<=of )(?:it|that)|(?<=to )(?:it|that)|(?<=from )(?:it|that)|(?<=root 2 )(?:it|that)', 'last']
  - ['(howmany U) is (?:it|that)$', '\1 last']

filler: >-
  what whats is are was be would will does do did can could should you youd please me us my i id im we our
  the a an tell give show say know calculate compute solve evaluate find figure get got answer result value
  how much equal equals make makes convert converted converting conversion change changed turn translate express
  expressed there theres exactly roughly approximately about just quick quickly hey hi ok okay so um uh er well
  now again thanks need want wondering wonder curious math maths problem question equation number numbers
  calculation if when have has it its that thats this correct right proper exact fit fits go goes contained
  hold holds needed equivalent measure measured measurement worth weigh weighs long far heavy big many
  kindly let lets see look up use used using rate ratio factor formula whole full entire standard regular
  help calculating contains tall compare needs calls recipe item something
  found oven bill check tab meal price cost costs room people persons friends each evenly equally = ! ? ,
# In a sentence that a model has called a sum, other words are passed over too, but never these.
weighty: >-
  not except derivative integral integrate prime factors factor median mode percentile probability odds
  radius diameter circumference circle sphere triangle perimeter volume hypotenuse compound annual monthly
  binary hex hexadecimal roman base lcm gcd divisible multiple common greatest largest bigger smaller larger
  arc arcsin inverse reciprocal radians absolute x y z n more fewer left remaining ago until till before after
  twos threes fours fives sixes sevens eights nines tens cents pence nearest exponent power tothe

# Over what is left. These put the terms in the order of a formula; "=>" leads to the wanted unit.
order:
  - ['^(?:and|then|to|for|of|on|with) (?=[^@])', '']
  - ['^last (?=(?:to|in|into) N)', '']
  - ['(U) last', '\1']
  - ['and (?:last )?(?=[*/+] )', '']
  - ['(N)(?: @degree)? from (U) (?=to|into)', '\1 \2 ']
  - ['^(?:metric|imperial) (?:of|for) (E)$', '\1 => other']
  - ['^pi$', 'pi => decimal']
  - ['^N (U) in (1 U)$', '\2 => \1']
  - ['^(Q) as % of (Q)$', '\1 / \2 => %']
  - ['^tip (?:on|for) (Q) (?:at |with )?(N %)$', '\2 of \1']
  - ['% off (?:and|on)', '% off']
  - ['^subtract (Q) (?:and|by) (Q)$', '\1 - \2']
  - ['^howoften (E) (?:into|in) (E)$', '( \2 ) / ( \1 )']
  - ['^howmany \* (E) (?:into|in) (E)$', '( \2 ) / ( \1 )']
  - ['^howmany (Q) (?:into|in) (E)$', '( \2 ) / \1']
  - ['^(E )?howmany (U(?: and U)?)( E)?$', '\1\3 => \2']
  - ['^between (U) and (U)$|^(?:from |of |for )?(U) (?:to|into|in|and|vs|versus) (U)$', '\1\3 => \2\4']
  - ['^(?:in|to|into) (U) (?:of |for )?(N E)$|^(U) (?:of|for|in|per) (N E)$', '\2\4 => \1\3']
  - ['^(?:and )?(?:in|to|into) (U)$', 'last => \1']
  - ['(?:in ?to|in|to|as|for|on) (?:1 (?=@fan_oven))?(U(?: and U)?)$', '=> \1']
  - ['(U) (U)$', '\1 => \2']
  - ['^(U) per (U)$', '1 \2 => \1']
  - ['^(?:(?:in|into|to|per|of|from|for|with|and|howmany) )+', '']
  - ['(?:(?:in|into|to|of|for|on|with|and|howmany)(?: |$))+(?==>|$)', '']
  - ['^(N) (?==> @(?:gas_mark|fan_oven|conventional_oven|celsius|fahrenheit))', '\1 @degree ']
  - ['(N) (?:out of|from) (N) whatpercent$|whatpercent (N) (?:out of|of|from) (N)$', '\1\3 / \2\4 => %']
  - ['^(E) whatpercent (?:of|out of) (E)$', '( \1 ) / ( \2 ) => %']
  - ['^whatpercent of (Q) (Q)$', '\2 / \1 => %']
  - ['^whatpercent (N)$|^(N) whatpercent$', '\1\2 => %']
  - ['^(?:%|percentage) (?:of )?(?=N out of)', '']
  - ['^(N) (N %) of$', '\1 / \2']
  - ['out of', '/']
  - ['^(E) then ([-+*/^] .+?) then (E)$', '( ( \1 ) \2 ) \3']
  - ['^(E) then (?=[-+*/^])', '( \1 ) ']
  - ['^remainder (?:of |from )?(?:divide )?(E) (?:/|by) (E)$|^(E) / (E) remainder$', '( \1\3 ) mod ( \2\4 )']
  - ['^(?:average|mean)(?: of| between)? (E)$', 'mean \1']
  - ['^round(?: off)? (E) to (N) (?:decimal )?(?:places?|decimals?|digits?)$', '( \1 ) round \2']
  - ['^round(?: off)? (E)$|^(E) rounded$', '( \1\2 ) round 0']
  - ['^difference (?:between|of) (E) and (E)(?= =>|$)', '( \1 ) difference ( \2 )']
  - ['^(?:subtract|take away|take|deduct|knock|remove|-) (E) (?:from|off) (E)$', '( \2 ) - \1']
  - ['^(E) (?:subtracted |taken |deducted )(?:from|off) (E)$', '( \2 ) - ( \1 )']
  - ['^(N %) from (E)$', '\1 of \2']
  - ['^(\d+/\d+) off (E)$', '( \2 ) - \1 of ( \2 )']
  - ['^(Q|N %) (?:off|from) (E)$', '( \2 ) - \1']
  - ['^(Q) (?:with |at |and |- )?(N %) off$', '\1 - \2']
  - ['^(Q) with (N %)$', '\1 + \2']
  - ['^(?:subtract|take|deduct) (N)$', 'last - \1']
  - ['^(?:add )?(E) onto (E)$|^add (E) to (E)$', '( \2\4 ) + \1\3']
  - ['^(?:increase|raise) (E) by (E)$', '( \1 ) + \2']
  - ['^(?:decrease|reduce|discount) (E) by (E)$', '( \1 ) - \2']
  - ['^raise (?=N \^)', '']
  - ['^(?:multiply|multiplying|product(?: of)?|\*) (Q) (?:and )?(Q) and (Q)$', '\1 * \2 * \3']
  - ['^(?:multiply|multiplying|product(?: of)?|\*) (E) (?:by|and|with|\*|to) (E)(?: summed)?$', '( \1 ) * ( \2 )']
  - ['^(?:divide|dividing|split|splitting|share|quotient(?: of)?) (E) (?:by|between|among|amongst|into|in|and|/) (E)(?: (?:ways|parts|pieces|groups))?$', '( \1 ) / ( \2 )']
  - ['^(?:(?:divide|split|splitting|share) )?(Q) (?:(?:divided|split|divide|share) )?(?:last )?(?:/ |in |into )?(N) (?:ways|parts|pieces)$', '\1 / \2']
  - ['^(Q) divided into (Q)$', '\1 / \2']
  - ['^(N) into (N)$', '\2 / \1']
  - ['^(?:total|sum)(?: of)? (?=.* [-+*/] )', '']
  - ['^(?:add|adding|sum|total|addition|combine)(?: total| summed)?(?: of| for)? (E)(?: summed)?$|^(E) (?:summed|total)$|^([\d.]+(?: and [\d.]+)+)$', 'sum \1\2\3']
  - ['(?<=\S )subtract', '-']
  - ['(?<=\S )add', '+']
  - ['(?<=\S )multiply', '*']
  - ['(?<=\S )(?:divided?|between)', '/']
  - ['^area (?:of |for )?(Q) (?:\*|by) (Q)$|^(Q) by (Q)(?: area)?$', '\1\3 * \2\4']
  - ['% (?:on|for)', '% of']
  - ['^(\d+/\d+|N %) (N)', '\1 of \2']
  - ['^(?=[+*/^] )', 'last ']

# "An imperial pint" names its measures, whatever the home's are.
measures: {us: us, american: us, uk: uk, british: uk, imperial: uk, english: uk, australian: au, aussie: au, metric: metric}
# What a unit's name may mean instead, beside a unit of that other kind: "ounces in a cup".
or_else: {ounce: fluid_ounce, milliliter: millimeter, mile: mile_per_hour, kilometer: kilometer_per_hour kelvin, pound: sterling, celsius: cup, kilogram: kilometer}
# The unit of a number that follows with none: "six foot one".
next_smaller: {foot: inch, stone: pound, pound: ounce, hour: minute, minute: second, meter: centimeter}
# What to convert to when no unit is asked for.
counterparts: {inch: centimeter, foot: meter, yard: meter, mile: kilometer, ounce: gram, pound: kilogram, stone: kilogram, stick: gram, teaspoon: milliliter, tablespoon: milliliter, cup: milliliter, fluid_ounce: milliliter, pint: milliliter, quart: liter, gallon: liter, acre: hectare, millimeter: inch, centimeter: inch, meter: foot, kilometer: mile, gram: ounce, kilogram: pound, milliliter: fluid_ounce, liter: pint, celsius: fahrenheit, fahrenheit: celsius, kelvin: celsius, gas_mark: degree, mile_per_hour: kilometer_per_hour, kilometer_per_hour: mile_per_hour}
# The usual grams in a US cup, which is how recipes give them.
ingredients:
  {water: 236.5882365, milk: 244, cream: 238, buttermilk: 245, yogurt: 245, yoghurt: 245, oil: 218, olive oil: 216, vegetable oil: 218,
   butter: 226.796185, margarine: 227, honey: 340, syrup: 320, maple syrup: 315, golden syrup: 340, peanut butter: 258,
   flour: 125, plain flour: 125, all purpose flour: 125, self raising flour: 125, bread flour: 127, almond flour: 96,
   sugar: 200, white sugar: 200, granulated sugar: 200, caster sugar: 200, brown sugar: 220, icing sugar: 120, powdered sugar: 120,
   rice: 185, oats: 90, cocoa: 85, cocoa powder: 85, salt: 292, cornstarch: 128, cornflour: 128, chocolate chips: 170}
implied_ingredients: {stick: butter}

thousands_mark: ","
# Words for round numbers in replies, largest first.
large_numbers: {}
# Rewrites of a whole reply, where its parts do not join well.
smoothing: []
replies:
  is: "{question} is {answer}."
  about: about {value}
  either: "{first}, or {second}"
  both: "{first} and {second}"
  comma: ", "
  mixed: "{first} and {second}"
  in_two_units: "{first} and {second}"
  with_smaller: "{first} {second}"
  in_measures: "{answer}, in {measures} measures"
  us: US
  uk: UK
  au: Australian
  metric: metric
  named_measures: "{measures} {unit}"
  quantity: "{number} {unit}"
  gas_mark: gas mark {number}
  of_ingredient: "{question} of {ingredient}"
  negative: minus {number}
  percent: "{number}%"
  part: "one {part}|{count} {part}"
  over: "{count} over {whole}"
  scientific: "{digits} times 10 to the power of {exponent}"
  pi: pi
  "+": "{0} plus {1}"
  "-": "{0} minus {1}"
  "*": "{0} times {1}"
  "/": "{0} divided by {1}"
  "^": "{0} to the power of {1}"
  of: "{0} of {1}"
  mod: the remainder of {0} divided by {1}
  difference: the difference between {0} and {1}
  round: "{0} rounded to {1} decimal places"
  root: root number {1} of {0}
  root 2: the square root of {0}
  root 3: the cube root of {0}
  factorial: "{0} factorial"
  log: the logarithm of {0}
  ln: the natural logarithm of {0}
  sin: the sine of {0} degrees
  cos: the cosine of {0} degrees
  tan: the tangent of {0} degrees
  mean: the average of {0}
  celsius to fahrenheit: Multiply by 1.8, and then add 32.
  fahrenheit to celsius: Take away 32, and then divide by 1.8.
  not_a_sum: I couldn't make a sum of that.
  too_big: That number is too big for me.
  by_zero: Nothing can be divided by zero.
  undefined: That has no answer among the real numbers.
  mismatch: Those units don't measure the same thing.
  which_ingredient: That depends on what is measured. Ask again with the ingredient, such as flour or sugar.
  no_gas_mark: Gas marks go from a quarter to 9, which is 110 to 240 degrees Celsius.
  exchange_rate: Exchange rates need the internet, and I work without it.
