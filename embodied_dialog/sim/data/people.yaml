# The people of the stand-in robot's scenes.

# What they make of the robot's words: regular expressions, matched anywhere and in any case.
cues:
  come_along: '\bfollow me\b'
  lead_on: '\b(following|follow you|lead the way)\b'
  guessed_name: '\b(?:are you|is your name|am i (?:speaking|talking) (?:to|with)) ([^?]+)\?'
  name: '\b(your name|who are you)\b[^.!]*\?'
  invitation: '\b(your question|ask me)\b'
  question: '\?(\s|$)'
replies:
  name: My name is {name}.
  that_is_me: "Yes."
  not_me: "No, I'm {name}."

# A word of `wearing` that is listed here colours the clothes.
colours:
  blue: [40, 90, 200]
  red: [200, 45, 40]
  green: [50, 160, 70]
  yellow: [235, 205, 50]
  orange: [235, 130, 30]
  purple: [125, 60, 170]
  pink: [240, 150, 185]
  brown: [115, 75, 45]
  white: [240, 240, 240]
  grey: [128, 128, 128]
  gray: [128, 128, 128]
  black: [25, 25, 28]
garment: shirt  # of whoever has no `wearing`
