# How the language is spoken. `spoken` in patterns.yaml says how it is heard.

# espeak-ng's voices: the language's own, and the one for a name in Chinese characters.
espeak: en-us
espeak_for_chinese: cmn-latn-pinyin
# For `hearth speaker` and `hearth doctor --speed`.
sound_check: This is how I sound.
timed:
  - it is too dark in here
  - could you turn the kitchen light off
  - make the bedroom a little warmer and close the blinds
