# How a state is judged on a real camera: a close-up is compared with captions, in which $thing is the
# category's name. The first entry whose `of` has the thing's category, or a wider one, is used. With
# none, the robot cannot tell, and asks. Windows are left out because the model takes them all for open.
version: 1

states:
  open:
    - of: [laptop]
      holds: [a laptop with its screen up and its keyboard showing, the keyboard and screen of a laptop]
      fails: [a laptop with its lid shut lying flat, the lid of a folded laptop]
    - of: [cabinet, drawer, fridge, microwave, oven, dishwasher, safe, door]
      holds: [an open $thing, a $thing that is wide open, the inside of an open $thing]
      fails: [a closed $thing, a $thing that is shut, the outside of a closed $thing]
  "on":
    - of: [television]
      glows: true  # The brightness of its middle must agree.
      holds: [a screen showing a bright picture, a screen with text and windows on it, a glowing screen]
      fails: [a blank black screen, a dark screen with nothing on it, a screen that is switched off]
    - of: [laptop, computer, monitor]
      glows: true
      holds: [a screen showing a bright picture, a screen with text and windows on it, a glowing screen]
      fails: [a blank black screen, a dark screen with nothing on it, a screen that is switched off]
      hidden: [the back of a $thing]
    - of: [lamp]
      glows: true
      holds: [a lamp that is switched on, a lamp that is lit up and glowing, a bright light]
      fails: [a lamp that is switched off, an unlit lamp in daylight, a dark lampshade]
  filled:
    - of: [bowl, plate, pan]
      holds: [a full $thing, a $thing full of food, a $thing with something in it]
      fails: [an empty $thing, a clean empty $thing, a $thing with nothing in it]
      hidden: [the outside of a $thing, a $thing seen from the side]
    - of: [drinkware, pot]  # The bottom seldom shows, so these are never taken for empty.
      holds: [a $thing full of coffee, a $thing with a drink in it, a $thing full of liquid]
      hidden: [an empty $thing, the outside of a $thing, a $thing seen from the side]
