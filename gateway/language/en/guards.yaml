# The words by which a device is proposed as a way in or a siren; docs/security.md has the rules.
# Write them in lower case and in the singular; a comma separates phrases. The longest phrase wins.

# What lets people in.
entrance: >-
  gate, garage door, garage opener, door opener, gate opener, door strike, electric strike, maglock,
  mag lock, deadbolt, latch, barrier, portcullis, turnstile, wicket, ratgdo, gdo,
  burglar alarm, intruder alarm, house alarm, security alarm, alarm system, security system,
  alarm panel, relock
# The same, but on a blind or a curtain it only says where that hangs.
door: door
# The same, but at the head of a scene's or a button's name it is the verb.
lock: lock
# The same, but a scene or a button so named only locks.
locking_up: lock up, lock house, lock the house, lock down, lockdown
# Deeds that let people in, whatever they are done to.
unlocking: unlock, unlocked, unlatch, unbolt, disarm, disarmed, buzz in, let in, let me in, open sesame
opening: open, opening, raise, toggle, release
shutting: close, shut, secure, arm, stop, lower
# These count only where they end the name: "Bob's Garage", but not "Garage Compressor".
likely_entrance: >-
  garage, carport, opener, buzzer, strike, intercom, hatch, bollard, armed, alarm off,
  disable alarm, deactivate alarm
possible_entrance: driveway, drive, entrance, entry, doorway
siren: siren, sounder, klaxon, panic, smoke alarm, fire alarm, alarm bell, alarm horn, leak buzzer
likely_siren: alarm, horn, alarm state, self test, selftest
# With one of these, a siren's name stands for stopping it.
silencing: silence, mute, hush, dismiss, reset, cancel, off
# A select with such an option, and one for stopping, can sound an alarm.
siren_option: alarm, siren
# The states of a siren that need no yes.
silent_option: off, stop, mute, silence, none

# A setting of an appliance. It is no way in, even where it is announced as a lock.
child_lock: child lock, childproof lock, child proof lock, children lock, kid lock, parental lock
# What is only named after the door beside it. These count at the head of a name too: "light_gate".
fitting: >-
  light, lighting, lamp, bulb, led, lantern, spot, spotlight, floodlight, nightlight, backlight,
  sconce, strip, fan, heater, camera, cam, sensor, chime, bell, doorbell, blind, curtain, drape,
  shade, awning
# Other things. These count only after the way in: "Lock Screen", but "Screen Door".
other_thing: >-
  screen, display, tablet, monitor, speaker, tv, radio, window, vent, extractor, heating, heat,
  dehumidifier, charger, charging, freezer, fridge, pump, valve, sprinkler, fountain, wreath,
  decoration, sign, mat, motion, alert, notification, announcement, snapshot, recording, indicator,
  volume, brightness, sensitivity, melody, tone, ringtone, duration, identify, clock, lockout, door shutter, door bell,
  screen lock, key lock, button lock, touch lock, keyboard lock, caps lock, lock remote, fridge door,
  freezer door, oven door, washer door, dishwasher door, noise gate, gate way, out door, in door,
  wake alarm, wake up alarm, morning alarm

# Words that leave a name's meaning as it is. They also split one that is run together: "sidegate".
plain: >-
  the, my, our, front, back, rear, side, main, left, right, middle, inner, outer, upper, north, south,
  east, west, big, small, double, single, one, two, three, a, b, l, garden, yard, shed, barn, patio,
  porch, cellar, basement, house, home, pedestrian, sliding, swing, roller, rolling, shutter,
  electric, smart, relay, switch, button, trigger, pulse, impulse, remote, control, controller,
  motor, position, cover, press, push, output, channel, ch, up, down
# What follows one of these names a second thing.
joining: and, with, plus, then
# What follows one of these says only where the thing is, or what it is for.
placing: by, near, beside, next to, at, above, over, behind, outside, inside, for, of, on, in
