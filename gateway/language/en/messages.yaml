# Exact sentences that pass a message on. The syntax is in gateway/language/parse/template.py.
# `{target}` and `{exception}` are one room, floor, person or group. `{text}` runs to the end.
# `{retracted}` is one more who is addressed, with no "and" before the name.

rules:
  one: "{target} [{target: upstairs|downstairs}|{target: in|on} {target}]"
  who: "<one> [{target: and} <one> [{target: and} <one>]] [<but>]"
  but: "(except [for]|but [not]|apart from|other than) {exception} [{exception: and} {exception}]"
  message: (a|an|this) [quick] (message|announcement)
  saying: that|saying [that]|to say [that]|to tell them [that|to]|to
  lead: "[ok|okay|oh|and|now|just] [please|(can|could|would|will) you [please]] [just|go and] [{time}]"

sentences: |
  <lead> tell {target} {retracted} {target: and} {target} [{time}] (that|to) {text}
  <lead> (tell|warn) <who> [please] ([{time}] (that|to)|) {text}
  <lead> let <who> know ([{time}] (that|to)|) {text}
  <lead> ask <who> [please] [{time}] (to|{text: if|whether|what|whats|where|wheres|when|who|whos|why|how|which|not to}) {text}
  <lead> (call|shout) <who> [{time}] (to {text: come} {text}|{text: down|in|up|downstairs|upstairs|inside} [{text: for|to} {text}]|{text: for|to the} {text})
  <lead> (send|give|make|broadcast) (<message> (to|for|in) <who>|<who> <message>) ([{time}] <saying>|) {text}
  <lead> (announce|broadcast|say|(shout|call) [up|down|out]) (to|in) <who> ([{time}] that|to|) {text}
  <lead> say {text: hello|hi|goodnight|good night|good morning|goodbye|happy birthday} to <who>

phrases:
  # A text that opens with one of these has lost its subject, or is no message.
  opens_no_text: is, are, was, has, needs, and, or, something, a joke, a story, a bedtime story, the time, the weather, for me, for us, about
  # After "tell", these lead to a rule: "tell everyone when the wash is done".
  triggers: when, whenever, if, once, as soon as, every time
  repeating: every day, every morning, every evening, every night, every weekday, on weekdays, on school days, on school nights
  # A time that opens with one of these may be when to speak, or part of the message.
  leads_a_time: at, in, every, tomorrow at, tonight at
  sparing: except, apart from, other than, but not
  # A message after one of these verbs that opens with such a word is spoken as "Someone is ...".
  called: call, shout
  opens called: down, in, up, downstairs, upstairs, inside, for, to
  asked: ask
  opens asked: if, whether, what, whats, where, wheres, when, who, whos, why, how, which
  # What stands before a message that a model reads, and what links the two.
  telling: tell, say, announce, announcement, broadcast, shout, ask, call, know, message, saying, warn, remind, inform, speak, yell
  addressing: tell, ask, call, know, warn, inform
  linking: that, to, saying, to say, to say that, saying that, out, out that, out loud
  # English needs none of these, nor `beside_a_text`; zh/messages.yaml explains them.
  going_on: ""
  beside_a_place: ""
beside_a_text: ""

# Why a correction is not kept.
teaching:
  is_an_answer: a yes, a no or a sentence without words cannot be corrected
  too_many: over the limit of {limit} corrections
  unsure: I am not sure of it.
  unclear: "Put it more plainly, with the device's name. To that I'd say: {reply}"
# What is said to be a secret, and so is kept in no trace. Each is a regular expression.
secrets: ['(?<=\bpassword is )\S+', '(?<=\bpasscode is )\S+', '(?<=\bbearer )\S+']
