# Days, places, the sun and chance: what gateway/language/almanac/ needs to know of English.

# Whole sentences that need no model. They count only if their `day` or `place` is known.
wrapping: >-
  (?:(?:hey|so|ok|okay|please|can you|could you|would you|tell me|do you know|i want to know|i need to know) )*(?:SENTENCE)(?: (?:please|for me|for us|thanks))*
sentences:
  days_until:
    - '(?:how (?:many|much) (?:more )?(?:days|sleeps|nights|weeks|months)|how long|how much longer|number of days|days)(?: (?:are|is|it|there|left|remain|now|do i have|do we have|to go))* (?:until|till|til|to|before) (?P<day>.+)'
    - 'how (?:far (?:away|off)|many days away) is (?P<day>.+)'
  date:
    - '(?:when is|whens|(?:what|which) (?:day|date)(?: of the week)? is(?: it)?|whats the date|what is the date) (?P<day>.+)'
  time:
    - '(?:what time is it|what time it is|(?:whats |what is )?the (?:current |local )?time(?: is)?|(?:current |local )?time)(?: now| right now)?(?: over)? (?:in|on) (?P<place>.+?)(?: now| right now)?'
  sun:
    - '(?:when is|whens|what time is|how long (?:until|till)) (?:the )?(?:sun ?rise|sun ?set|sundown|dawn|dusk)(?: in (?P<place>.+?))??(?: (?P<day>.+?))??'
    - '(?:when|what time) (?:does|will) (?:the sun (?:rise|set|come up|go down)|it get (?:dark|light))(?: in (?P<place>.+?))??(?: (?P<day>.+?))??'
  random:
    - '(?:flip|toss|throw) (?:me )?(?:a|the|\d+) coins?|coin (?:toss|flip)|heads or tails'
    - '(?:roll|throw) (?:me )?(?:a |an |the |some |a pair of |\d+ )?(?:(?:\d+ sided )?(?:dice|die|dices)|d \d+)'
    - '(?:(?:pick|choose|give me|think of) )?(?:a |any )?(?:random )?number (?:between|from) -?\d+ (?:and|to) (?:a )?-?\d+|(?:(?:pick|choose|give me) )?(?:a )?random number|(?:pick|choose) a number'

chance:
  coin: '(?:(?P<count>\d+) )?coins?|heads|tails'
  dice: '(?:(?P<count>\d+) )??(?:(?:d (?P<d>\d+))|(?:(?P<sides>\d+) sided )?(?:dice|die|dices))|roll'
  range: '(?P<low>-?\d+) (?:and|to|through|till|until) (?:a )?(?P<high>-?\d+)|(?:up to|until|to|under|out of) (?:a )?(?P<highest>\d+)|number'
  pair: pair of|couple of
  # Numbers that count nothing.
  idle: ^$

day_filler: the, on, this, next, of, is, it, its, coming, day, year
next_year: next year
month_ends: end of the month, end of this month, end of month
yesterday: {yesterday: -1, yesterdays: -1, day before yesterday: -2}
# A day's name in replies, its other names, and its date: "MONTH DAY", "MONTH WEEKDAY NTH" where
# -1 is the last, or "easter DAYS". A date may differ by the code of the home's country.
# The Chinese calendar has "lunar MONTH DAY", "lunar eve" and "term NUMBER".
holidays:
  Christmas: ["christmas, xmas, santa comes", 12 25]
  Christmas Eve: ["christmas eve, xmas eve", 12 24]
  Boxing Day: [boxing, 12 26]
  New Year's Eve: ["new years eve, hogmanay, end of the year", 12 31]
  New Year's Day: ["new, new years", 1 1]
  Valentine's Day: ["valentines, valentine, st valentines, saint valentines", 2 14]
  St Patrick's Day: ["st patricks, saint patricks, paddys", 3 17]
  April Fools' Day: [april fools, 4 1]
  Pancake Day: ["pancake, shrove tuesday, mardi gras", easter -47]
  Ash Wednesday: ["ash wednesday, lent", easter -46]
  Good Friday: [good friday, easter -2]
  Easter: ["easter, easter sunday", easter 0]
  Easter Monday: [easter monday, easter 1]
  Mother's Day: ["mothers, mothering sunday", {"": 5 sun 2, GB: easter -21, IE: easter -21}]
  Father's Day: [fathers, {"": 6 sun 3, AU: 9 sun 1, NZ: 9 sun 1}]
  Memorial Day: [memorial, 5 mon -1]
  Juneteenth: [juneteenth, 6 19]
  Canada Day: [canada, 7 1]
  Australia Day: [australia, 1 26]
  Anzac Day: [anzac, 4 25]
  US Independence Day: [independence, 7 4]
  Labor Day: [labor, 9 mon 1]
  Halloween: ["halloween, hallowe en", 10 31]
  Bonfire Night: ["bonfire night, guy fawkes, guy fawkes night, fireworks night", 11 5]
  Remembrance Day: ["remembrance, armistice", 11 11]
  Veterans Day: [veterans, 11 11]
  Thanksgiving: [thanksgiving, {"": 11 thu 4, CA: 10 mon 2}]

# The sun's event that a word asks for. The first one in the sentence counts.
sun:
  sunrise: \b(?:sunrise|sunup|rises?|rising|(?:comes?|coming|sun) up)\b
  dawn: \b(?:dawn|daybreak|(?:first|gets?) light)\b
  dusk: \b(?:dusk|nightfall|twilight|dark)\b
  sunset: \b(?:sunset|sundown|sets?|down)\b
cues:
  # A question about the date that opens so is about today, whichever days it names.
  about_today: ^(is|are|its)\b
  in_weeks: ^(\S+ ){0,3}weeks\b
  in_months: ^(\S+ ){0,3}months\b
  how_long: \bhow (long|much)\b
  ends_at_the_sun: \b(sunrise|sunup|rises?|rising|dawn|daybreak|dusk|nightfall|twilight|dark|sunset|sundown|sets?|down)$
# The same for a script without spaces. See zh/almanac.yaml.
without_spaces: {}

place_filler: in, on, at, the, over, back, of, city, state, right, now, for, and, what, about, down, out
# Places that the tz database lacks, or calls otherwise, by their zone.
places:
  UTC: UTC, GMT
  Europe/London: England, Scotland, Wales, Britain, Great Britain, UK, United Kingdom, Northern Ireland, Liverpool, Oxford, Cambridge, Birmingham, Manchester, Newcastle
  Europe/Berlin: Germany, Munich, Hamburg, Frankfurt, Cologne
  Europe/Paris: Lyon, Marseille, Nice
  Europe/Madrid: Spain, Barcelona, Valencia, Seville, Malaga, Majorca, Ibiza
  Atlantic/Canary: Tenerife, Canary Islands, Lanzarote
  Europe/Lisbon: Portugal, Porto
  Europe/Rome: Milan, Naples, Venice, Florence
  Europe/Amsterdam: Holland, Rotterdam
  Europe/Zurich: Geneva
  Europe/Warsaw: Krakow
  Europe/Prague: Czechia
  Europe/Kyiv: Ukraine, Kiev
  Europe/Moscow: St Petersburg, Saint Petersburg
  Asia/Dubai: UAE
  Asia/Jerusalem: Tel Aviv
  Asia/Riyadh: Mecca, Jeddah
  Asia/Karachi: Lahore
  Asia/Kolkata: Delhi, Mumbai, Bombay, Bangalore, Bengaluru, Chennai, Hyderabad, Calcutta, Pune, Goa
  Asia/Shanghai: China, Shenzhen, Guangzhou, Chengdu, Wuhan
  Asia/Tokyo: Osaka, Kyoto
  Asia/Seoul: South Korea, Korea
  Asia/Ho_Chi_Minh: Saigon
  Asia/Makassar: Bali
  Africa/Johannesburg: Cape Town, Durban
  Australia/Sydney: New South Wales
  Australia/Brisbane: Queensland, Gold Coast
  Pacific/Auckland: New Zealand, Christchurch
  Pacific/Honolulu: Hawaii, Maui
  America/Sao_Paulo: Rio, Rio de Janeiro
  America/Toronto: Montreal, Quebec, Ontario
  America/Edmonton: Calgary, Alberta
  America/Vancouver: British Columbia
  America/Anchorage: Alaska
  America/Phoenix: Arizona, Tucson
  America/New_York: NYC, East Coast, Washington, Washington DC, DC, Boston, Philadelphia, Miami, Orlando, Tampa, Atlanta, Pittsburgh, Florida, New Jersey, Massachusetts, Pennsylvania, Virginia, Maryland, Ohio, Michigan, Maine, Vermont, Connecticut, North Carolina, South Carolina
  America/Chicago: Texas, Dallas, Houston, Austin, San Antonio, New Orleans, Nashville, Memphis, Minneapolis, St Louis, Kansas City, Illinois, Minnesota, Wisconsin, Iowa, Missouri, Louisiana, Oklahoma, Alabama
  America/Denver: Colorado, Utah, Montana, Wyoming, New Mexico
  America/Los_Angeles: LA, West Coast, California, San Francisco, San Diego, Seattle, Portland, Las Vegas, Vegas, Oregon, Nevada
countries: {usa: United States, us: United States, america: United States, states: United States}

replies:
  today: "{day} is today."
  until: "It's {span} until {day}."
  since: "{day} was {span} ago."
  named_day: "{name}, on {date}"
  date: "{date:%A, %B %-d}"
  date_with_year: "{date:%A, %B %-d, %Y}"
  falls_on: "{name} is on {date}."
  that_day: That's {date}.
  week: "{count} week|{count} weeks"
  month: "{count} month|{count} months"
  day: "{count:,} day|{count:,} days"
  and_days: "{first} and {days}"
  time_in: It's {time:%-I:%M %p} in {place}.
  time_and_day_in: It's {time:%-I:%M %p} on {time:%A} in {place}.
  date_in: It's {time:%A, %B %-d} in {place}.
  several_zones: "{place} has several time zones. Ask me for a city."
  sun: "{sun}{where} {day} is at {time:%-I:%M %p}."
  sun_passed: "{sun}{where} {day} was at {time:%-I:%M %p}."
  sun_in: That's in {span}.
  no_sun: There is no {sun}{where} {day}.
  where: " in {place}"
  here: ""
  sun_today: today
  sun_tomorrow: tomorrow
  sun_on: on {date}
  no_position: I don't know where the sun stands in {place}.
  unknown_day: I don't know when that is. Give me a date, such as the twelfth of June.
  unknown_place: I don't know where that is. Try a large city near it.
  heads: heads
  tails: tails
  pips: "{count}"
  drawn: "{results}."
  total: "{results}, which makes {total}."
  no_chance: I can flip a coin, roll dice or pick a number.
  too_many: I can throw up to {most} at once, with 2 to {sides:,} sides each.
