# Words about alerts. Patterns are regular expressions for a whole sentence, without courtesy.

# A moisture sensor with one of these in its name raises no alert, unless it has a leak word too.
wet_by_nature: rain raining rainfall soil plant plants dew lawn irrigation
leak_words: leak flood overflow
# Left out of a battery's name, to leave what it powers.
battery_words: battery low level percentage

courtesy:
  - \b((its|thats|everythings|were|im) (all right|alright|ok|okay|fine|all good)|dont (worry|panic)|no worries|calm down|relax|sorry|never mind|please|thanks|thank you|cheers|ta|ok|okay|yes|yeah|oh|um|uh|alright|all right|can you|could you|would you|now|already)\b
# These acknowledge whenever they are said.
acknowledging:
  - acknowledged?( (it|that|them))?
  - acknowledge (the |that |all |all the )?(\w+ ){0,3}(alerts?|warnings?|alarms?|leak)
  - (dismiss|silence|mute|hush|clear|cancel|stop|ignore|snooze|(turn|switch|shut) off) (the |that |all |all the )?(\w+ ){0,3}(alerts?|warnings?)
  - (alerts?|alarms?|warnings?) acknowledged
# These do only while a danger is announced.
hushing:
  - (stop|stop it|stop that|stop stop|cancel|dismiss|silence|quiet|be quiet|hush|shush|shut up|enough|thats enough|mute)( (it|that))?
  - (turn|switch|shut) (it|that) off|(you can )?(stop|quit) (talking|announcing|shouting|saying|repeating|telling (me|us)|the noise|that noise)( (it|that))?
  - (i|we) (know|hear you|heard|heard you|got it|understand|see it)( about (it|that|the \w+))?|got it|understood|noted
  - (im|i am|were|we are) (on it|dealing with it|handling it|aware|sorting it)
  - ((its|it is|it was|thats|that was) )?(just |only )?(a )?(false alarm|test|drill)
  - (its|it is|it was|thats) (just |only )(the |some |my )?(burnt |burned )?(toast|steam|cooking|dinner|shower)
  - (i|we|ive|weve|someone|somebody)( have)? (just |only )?(burnt|burned|spilt|spilled) .+
  - (i|we|ive|weve)( have)? (seen it|seen to it|sorted it|dealt with it|checked( it)?|got this)|(its|thats) (sorted|dealt with|handled|under control|nothing)
  - (sh+|shush|hush|quiet)( .+)?|((yep|i|we) )*heard you( .+)?
  - (theres|there is) no (fire|leak|smoke|gas)
# And these only while no siren or alarm panel sounds, which they could mean instead.
hushing_an_alarm:
  - (stop|silence|mute|hush|cancel|dismiss|quiet|kill|(turn|switch|shut) off) (the |that |this )?((smoke|fire|gas|leak|water|water leak|flood|carbon monoxide|co) )?(alarm|detector|announcement)s?
  - (turn|switch|shut) (the |that |this )?((smoke|fire|gas|leak|water|flood|carbon monoxide|co) )?(alarm|announcement)s? off
# While a danger is announced, a sentence that asks for nothing else ends that with one of these,
calming:
  - \b(stop|quit|enough|quiet|hush|silence|mute|cancel|dismiss|i know|we know|heard|false|toast|steam|burnt|burned|no (fire|leak|smoke|gas)|fine|sorted|under control|dealing|on it|no need)\b
# but not with one of these.
urgent:
  - \b(help|real|really|cant|wont|not|isnt|get out|call|emergency|911|999)\b
