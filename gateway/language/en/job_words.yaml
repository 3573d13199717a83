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
restoring: back restore undelete reinstate recover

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
