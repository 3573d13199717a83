# The words with which timers, alarms, reminders, schedules and rules are spoken of.

# The nouns of each kind, in the singular.
timer: timer countdown
alarm: alarm wakeup
reminder: reminder
rule: rule automation
anything: schedule programme program

# In the description of one that exists
filler: >-
  my our that thats these those which is are was were it its them i ive we weve you youve me have has had got set
  named called labelled labeled titled about regarding current currently active running existing scheduled
  planned upcoming pending please clock wake up call going ones lot there if paused already with
  done doing ready finished nearly almost short
every: all every each both everything any
mine: my our
# These count also where the reader has left them out of the description.
counts_anywhere: all every each both everything any my our
pointing: it that this them those these
here: here room
house: house home everywhere anywhere
other: other others rest remaining
soonest: next soonest earliest early
one: one
after_one: in for at that thats about called named which on i we from
article: the a an my our some
place_lead: in
room: room

# In the rest of the clause
shorter: subtract shorten reduce decrease remove deduct minus less fewer shorter shave cut trim sooner earlier
taking: take knock
away: off away
longer: add give put extend increase lengthen plus more longer extra another additional further
earlier: earlier sooner forward ahead advance prepone
later: later back delay postpone defer
amount_lead: by
goal: to
setting: set make
correcting: no wait actually sorry meant instead rather
replacing: instead
amount_filler: >-
  more longer less shorter fewer extra additional further another earlier sooner later full whole to of from
  on the clock
deleting: delete remove erase
for_good: good permanently forever ever anymore altogether completely
pausing: pause suspend disable deactivate hold freeze stop
restoring: back restore undelete reinstate recover need want
until: until till til
skipping: skip
shifting: earlier sooner later
keeping: keep leave
adding: too also well add include
adding_for_good: add include
wanting: want need like make set add include wake ring get have put extend
refusing: skip pause suspend cancel delete remove disable no not dont wont without
fraction: half quarter
name_lead: for
lasting: for

# In a question
whether: is are do does did have will
what: what which
when: when
the_time: time
first: first soonest
latest: longest

# Whom it is for
waking: wake
addressing: wake remind
before_a_person: wake remind get for
particle: up
after_a_person: >-
  up to that about of at on in by for when so if please call alert again tomorrow today tonight every earlier
  later too as not what where how
beside_a_person: the my our both all a an
speaker: me us myself you
theirs: his her their
# A remark that shares only such a word with a reminder does not name it.
tells_no_job: out put take get go do make so can just down back over check

# After a turn about a job
follow_up_lead: no nope wait actually sorry oops oh whoops i meant mean said wrong rather and also then
follow_up_end: please instead sorry too also as well
taking_back: no nope wait actually sorry oops whoops meant mean said wrong rather
going_on: and
# The kinds of which "all" are deleted only after a yes
all_with_a_yes: rule
# For a language in which "the fan blows for an hour, then off" starts the fan, and "some more" does not
running: ""
some_more: ""
# With one of these, a bare "pause" is for a player, also right after a timer was set.
playing: ""
wrong: wrong
denying: not
starts_no_name: a an off quits even back up in

# A new timer's name has none of these.
no_name: >-
  the a an my your our me us you it that this to for of on off in at from by and or then but not no dont with
  is are left more less longer shorter remaining status new another other second next quick all please timer
  timers alarm alarms countdown set start add cancel stop pause named called if when unless now instead up
  wake minute minutes hour hours seconds sec secs min mins half day days week weeks am pm oclock today tomorrow
  tonight morning evening daily weekday weekdays weekend weekends recurring repeating earlier later
# Where a time ends, and where one starts that follows a text.
ends_no_time: a an the to for of on in at and by but except about from this it like just only not other up all
starts_no_time: >-
  for and of to it its is day end last other second work school week but except not like say only just up
  all rest light dark sun again starting first time or so as
preposition: on in at for
starts_a_time: at in on every each tomorrow today tonight daily next when
# A time at the end of a reminder's text belongs to the text after one of these.
holds_its_time: for is are was about of by until till from before after than due

# For a language without spaces. zh/job_words.yaml explains them.
timed: ""
only_wakes: ""
switching_off: ""
in_no_description: ""
noun_or_verb: ""
after_a_noun: ""
from_now: ""
once: ""
person: ""
opens_no_time: ""
leads_a_time: ""
ends_a_time: ""
counted: ""
at_once: ""
only_ends_a_time: ""
