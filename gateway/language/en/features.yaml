# Exact sentences for what only some devices have. The syntax is in gateway/language/parse/template.py.
# A sentence counts only if its device has the effect or the mode, takes a text, or has two setpoints.

rules:
  set: set|change|switch|put
  effect: effect|animation
  unit: "[degrees] [celsius|fahrenheit]"
  point: setpoint|set point|temperature|target|limit

sentences:
  # `{value}` is one of a light's effects, or of a water heater's modes.
  option: |
    <set> {target} (to|on|in|into) [the] {value} [<effect>|mode]
    <set> ({target} (<effect>|mode)|the (<effect>|mode) (of|on|for) {target}) to {value}
    (start|play|run|show|put|use|turn on|activate) [the] {value} <effect> (on|in) {target}
    make {target} {value}
  no_effect: |
    (stop|end|cancel|clear|turn off) [the] (<effect>|effects) (on|in|of) {target}
    (stop|end|cancel|clear|turn off) {target} (<effect>|effects)
  band: |
    (<set>|keep) {target} [to] (between|from) {value} <unit> (and|to) {value} <unit>
    (<set>|keep) the temperature [(in|of|on) {target}] [to] (between|from) {value} <unit> (and|to) {value} <unit>
    <set> {target} to heat to {value} <unit> and cool to {value} <unit>
  target_low: |
    <set> {target} (low|lower|heat|heating|minimum) <point> to {value} <unit>
    <set> the (low|lower|heat|heating|minimum) <point> [(in|of|on|for) {target}] to {value} <unit>
  target_high: |
    <set> {target} (high|upper|cool|cooling|maximum) <point> to {value} <unit>
    <set> the (high|upper|cool|cooling|maximum) <point> [(in|of|on|for) {target}] to {value} <unit>
  text: |
    (set|change) {target} to [say|read] {text}
    (show|write|display|put) {text} on {target}
  # These ask.
  says: (what is|what's) [on] {target}|what does {target} (say|read|show)
  whereabouts: (where is|where's) {target}

# What a kind is called whatever its name, in words that are no nouns for other devices.
called: {water_heater: [hot, water, boiler, tank, cylinder]}
units: {celsius: C, fahrenheit: F}
# Firmware's names for no effect, best first.
no_effect: [none, solid, "off", no_effect, stop_hue_effect, stop_colorloop, stop_effect]
# For a language with no spaces; zh/features.yaml explains them.
around_an_option: ""
option_words: {}
