# Exact sentences about lists, in the syntax of gateway/language/parse/template.py. `{target}` is a list.
rules:
  lead: "[ok|okay|oh|right|and] [no|sorry|oops|wait] [actually|sorry|wait] [please|can you|could you]"
  i: i|we|ive|weve|i have|we have
  got: <i> [just|already] (bought|got|picked up|found)
  tick: tick|check|cross|mark
  all: everything [else]|(it|them) all|all of (it|them)|the lot
  but: "(except [for]|but [not]|apart from|other than) {exception}"
  onto: "{target: to|on} {target}"
  where: "{target: on|from|off|in} {target}"
sentences:
  # These two only just after a list was changed.
  undo: (scratch|scrap|strike|cancel|forget) that [one]|take that back
  correct: |
    (i meant|i said|i mean) [on|to] {target}
    (i meant|i said|i mean|make that) {text} [instead]
  swap: |
    (swap|replace|switch|change) {text} (<where> (for|with|to) {text}|(for|with|to) {text} <where>)
    (swap [out]|replace) {text} (for|with) {text}
  # "Change" is for devices and timers too, so this wants a like item or a list just spoken of.
  change: (change|switch) {text} (to|for) {text}
  prefer: (get|buy|add|put) {text} (instead of|rather than) {text} [<where>]
  move: |
    (move|shift|transfer) {text} [(from|off) {retracted}] [over|across] (to|onto|on to) {target}
    (take|remove) {text} (from|off) {retracted} and (put|add) (it|them) (to|on) {target} [instead]
    put {text} on {target} instead
  spread: (add|put) {text} <onto> and {text} <onto> [and {text} <onto>]
  need: do (we|i) [still] need [any] [more] {text}
  list_tick: |
    (<tick> off <all>|<tick> <all> [off]|<got> <all>) [<where>] [<but>]
    <tick> (off {text}|{text} off) [<where>] <but>
    <got> {text} [{target: from|off} {target}] [already|now] [(but not|not|but (no|couldn't find|didn't get)) {exception}]
  list_untick: |
    (untick|uncheck) <all> [<where>] <but>
    (i|we) (didn't|did not|couldn't|could not|forgot to) (get|buy) {text} [after all]
  list_read: |
    (have (we|i) got|do (we|i) have|(is|are) [there]) [any] {text} [already|still] {target: on|in} {target} [already|yet]
    (did|have|has) (i|we|you|anyone|someone) [already] (put|add|added) {text} {target: on|to} {target} [already|yet]
