# Exact sentences about timers, alarms, reminders, schedules and rules; the first that fits is taken.
# Here {target} is the whole description of one that exists. They are not put into the recogniser's
# grammar, which has the few in patterns.yaml.

rules:
  set: "[i (want|need|would like) to|i'd like to] (set [up]|start|create|make|add|put [on]|schedule|place|give me) [me|us]"
  want: <set>|i (want|need|would like)|i'd like|can i (have|get)
  a: a|an|a new|new|the|my
  timer: timer|countdown
  named: (named|called|labelled|labeled|for|for the|for my) {text}
  in_a_room: "{exception}"
  people: "{exception}"
  alarm: "[wake up|wakeup] alarm [clock]|wake up (call|alert)"
  ringing: for me|to (go off|ring|wake me [up])
  cancel: "[i (want|need) to] (cancel|delete|remove|clear|erase|scrap|unset|forget|get rid of|dismiss|kill|end)"
  change: change|move|reschedule|switch|shift|push|update|adjust|reset
  correction: actually|no|sorry|no wait|wait|oh|ok|okay
  whats: what's|what is
  any_more: any more|anymore|any longer|from now on
  left: left|remaining|to go

# Another language's sentences are tried before these: those of `while_ringing` only while something
# rings, and then those of `first`. It says what may stand before and after each, and may rewrite a
# description or a follow-up into the words of job_words.yaml. zh/job_patterns.yaml has them all.
while_ringing: {}
first: {}
opening: ()
closing: ()
descriptions: []
follow_ups: []
follow_ups_of_a_question: []
no_text: (?!)
doubtful: (?!)
new_level: (?!)
before_a_text: (?!)

sentences:
  timer_ask: |
    how (much time|long|much longer|many minutes) [is|is there|do i have|have i got] <left> [(on|for|in|of) {target}]
    how (much time|long|much longer) (on|for|until|till) {target}
    how (much time|long|much longer) (has|have|does|do) {target} (got|have) [<left>]
    [<whats>] [the] (time <left>|remaining time|status) (on|of|for) {target}
    <whats> left on {target}
    {target} status
    (what time|when) (will|does|do) {target} (be (done|ready|finished|up)|go off|ring|end|finish)
    (check [on]|list|show [me]|what are) {target}
  alarm_ask: |
    (is|are) {target} (set|on|set on|on for) {time}
    (what time|when) (is|are) {target} [set] [for]
    (what are|<whats>|list|show [me]|tell me [about]|check|read [me]) {target}
    (what|which) {target} (do i have|have i got|are there|are set) [set] [{time}]
    (do i have|have i got|is there|are there) {target}
  schedule_ask: |
    (what time|when) (is|are) {target}
    (what are|list|show [me]|tell me [about]|read [me]) {target}
    (what|which) {target} (do i have|have i got|are there|are set) [set] [{time}]
    (do i have|have i got|is there|are there) {target}
  timer_extend: |
    (add|put) [an extra|a further] {time} [more] (to|on|onto|on to) {target}
    (increase|extend|lengthen) {target} (by|for) {time}
    give {target} [an extra|a further] {time} [more|longer]
    make {target} {time} longer
    add {time} [more]
  timer_shorten: |
    (remove|subtract|take|take off|take away|deduct|cut|knock|shave) {time} (from|off|off of) {target}
    (decrease|reduce|shorten|cut) {target} by {time}
    make {target} {time} shorter
    (subtract|take off|take away|knock off) {time}
    take {time} off
  timer_change: |
    [<correction>] (<change>|set) {target} to {time} [instead]
    [<correction>] make {target} {time} [instead]
    (no|no wait|wait|actually|sorry|[no|sorry] i (meant|said)) {time}
  timer_restart: |
    (restart|reset) {target}
    start {target} (again|over)
  timer_pause: |
    (pause|hold|freeze|suspend) {target}
    put {target} on hold
  timer_resume: (resume|unpause|continue) {target}
  timer_cancel: |
    (<cancel>|stop|turn off|switch off) {target}
    (turn|switch) {target} off
    (<cancel>|stop) {target} [but|and] (keep|leave) {target} [going|running]
  alarm_change: |
    [<correction>] <change> {target} [back|forward] (to|for) {time} [instead]
    [<correction>] (<change>|make|set|bring) {target} [by] {time} (earlier|later)
    (<change>|bring|put) {target} (back|forward) [by] {time}
    (delay|postpone) {target} by {time}
    (<change>|make|set|bring) {target} [by] {time} (earlier|later) {time}
    (wake (me|us|<people>) [up]|get (me|us|<people>) up) {time} (earlier|later) [{time}]
    (make|set|have|i (want|need)) {target} [[to] (go off|ring)] {time} (too|as well)
    add {time} to {target}
    <correction> make {target} {time} [instead]
    make {target: my|the} {target} {time}
    make {target} {time} instead
  alarm_skip: |
    (skip|pause|suspend) {target} {time}
    (skip|pause|suspend) {target}
    no {target} {time}
    (don't|do not|no need to) wake (me|us|<people>) [up] {time}
  alarm_cancel: |
    <cancel> {target} [for good|permanently]
  schedule_change: |
    [<correction>] <change> {target} [back|forward] (to|for) {time} [instead]
    (<change>|make|bring) {target} [by] {time} (earlier|later)
    (<change>|bring|put) {target} (back|forward) [by] {time}
    (delay|postpone) {target} by {time}
  schedule_pause: |
    (skip|pause|suspend|disable) {target} {time}
    (skip|pause|suspend|disable) {target}
  schedule_resume: |
    (resume|unpause|unskip|enable|restore|bring back|put back) {target}
    (turn|switch) {target} back on
    bring {target} back
    [<correction>] (i|we) (do|still) (need|want) {target: it|my|the|that} [{target}] [{time}] [after all]
    [<correction>] (i|we) [will] (need|want) {target: it|my|the|that} [{target}] [{time}] after all
  schedule_name: |
    (rename {target} (to|as)|name {target}|[and] call {target: it|that [one|timer|alarm]}) {text}
  schedule_cancel: |
    [you can] (stop|quit) reminding (me|us) (about|of|to) {target} [<any_more>]
    (don't|do not|no need to|you don't (need|have) to) remind (me|us) (about|of|to) {target} <any_more>
    <cancel> {target} [for good|permanently]
  another: |
    [and] [<set>] (another|a second|one more) (one|<timer>|alarm) [for] {time} [<named>]
    [and] [<set>] (another|a second|one more) (one|<timer>|alarm) <named> [for] {time}
    [and] [<set>] (another|a second|one more) (one|<timer>) <named>
  timer_set: |
    time the {text} for {time}
    [<want>] [<a>] <timer> [for|of] {time} [<named>] [<in_a_room>]
    [<want>] [<a>] <timer> <in_a_room> for {time} [<named>]
    [<want>] [<a>] ({time} <timer>|<timer> for {time}) <in_a_room> <named>
    [<want>] [<a>] <timer> <named> [for] {time}
    [<want>] [<a>] {time} <timer> [on] [<named>] [<in_a_room>]
    [<want>] [<a>] {time} {text} <timer> [on] [<in_a_room>]
    (<want> [<a>]|a|an) {text} <timer> [for|of] {time} [<in_a_room>]
    put [a] timer on for {time} [<named>]
  alarm_set: |
    [<want>] [<a>] (<alarm>|alarms) [<ringing>] [for|to] {time} [(named|called) {text}] [<in_a_room>]
    [<want>] [<a>] <alarm> (<in_a_room>|(named|called) {text}) [for] {time}
    <want> [<a>] {time} <alarm>
    <want> (a|an) {text} alarm [for] {time}
    (wake (me|us|<people>) [up]|wake up <people>|get (me|us|<people>) up) {time}
    wake (me|us) [up] from (my|our|a) (nap|sleep|snooze) {time}
    {time} (wake (me|us) [up]|<set> [<a>] <alarm>)
    (i (want|need|have|would like)|i'd like) to (wake up|get up|be woken [up]) {time}
  remind: |
    (remind (me|us|<people>)|<want> [a] reminder [for]) {time} (to|about|that|of) {text}
    (remind (me|us|<people>)|<want> [a] reminder) (to|about|that|of) {text} {time}
    <want> [a] reminder [for] {time} for {text}
    <want> [a] reminder for {text} {time}
    (i have|i've got|we have) {text} {time} [so] [please|can you|could you] remind (me|us)
    {time} remind (me|us|<people>) (to|about|that|of) {text}
    remind (me|us) {time}
