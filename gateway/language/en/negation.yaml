# What a sentence says not to do. gateway/language/negation.py compares that with the sentence's plan.
# The patterns match the text in lower case, without apostrophes. A space after a "|" is only for the eye.

with_spaces:
  # A sentence with none of these denies nothing.
  cue: "n['\u2019o]t\\b|\\b(?:dont|never|no need|didnt|havent|mustnt|shouldnt|why did|who (?:told|asked|said))"

  # Each can stand in a later part, or in a pattern, as <name>. <verb> is any verb of a deed.
  parts:
    forbidding: >-
      (?<!why )(?<!\bi )(?<!we )(?:dont|do not)(?: you dare)?|(?<!\bi )(?<!we )never|no need to|(?:dont|do not) (?:need|have) to|
      (?:mustnt|must not|shouldnt|should not|better not|neednt)(?: be)?|rather you didnt|(?<=you )not to|(?:dont|do not) want(?: you)? to
    disowning: '(?:didnt|did not|havent|have not|never) (?:ask|asked|tell|told|say|said)(?: you)? to|who (?:told|asked) you to|why did you'
    adverb: ever|just|go and|actually|accidentally|please

  # `does` has the tools and the actions that carry a deed out, and `also` what a reader may take it for.
  # What `goes_on` can be under way, so that its negation asks for an end.
  deeds:
    delete:
      verbs: \b(?:delete|cancel|remove|clear|erase|wipe|scrap|empty)(?:l?e?d)?\b|\bget rid of\b|\btake [\w ]{1,30} off\b|\bforget (?=the [\w ]{1,30} (?:routine|rule|mode)\b)
      does: cancel skip forget_routine forget_mode list_remove list_clear list_delete timer_cancel alarm_cancel schedule_cancel routine_forget
      also: pause_plan list_tick
    pause:
      verbs: \b(?:paused?|disabled?|suspend|skip|skipped|snooze)\b
      does: pause pause_plan pause_timer skip snooze cancel timer_pause schedule_pause alarm_skip
    resume:
      verbs: \b(?:resume|unpause|restore)\b
      does: resume_plan resume_timer restore play timer_resume schedule_resume
    change:
      verbs: \b(?:change|move|reschedule|rename|extend)d?\b
      does: reschedule rename_plan list_rename extend_timer timer_change alarm_change schedule_change
    add:
      verbs: \b(?:add|put|create|set)\b
      does: list_add list_create set_timer set_alarm remind extend_timer set_house_mode timer_set alarm_set
      also: list_tick
    enter:
      verbs: \b(?:switch to|go into|enter|start|activate|enable|turn on)\b
      does: set_house_mode set_timer resume_plan turn_on timer_set
    ring:
      verbs: \b(?:wake|remind)\b
      does: set_alarm remind alarm_set
      goes_on: "yes"

  patterns:
    # The group `deed` holds the verbs that the negation governs.
    denial: \b(?P<negation><forbidding>|<disowning>) (?:<adverb> )?(?P<deed><verb>)
    # From the negation on: it asks that something under way be ended.
    no_longer: '[^,.;]{0,60}\bany ?(?:more|longer)\b'
    # Without this beside it, a denial changes nothing at all. Here only what it denies is refused.
    request: ""

# The same for a language that has no spaces.
without_spaces: {}
