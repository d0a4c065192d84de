# The English that every domain shares. The names of objects, rooms, states and named tasks come
# from the domain's own files. The fields are described in docs/talking.md.
version: 1

# Whole utterances that ask for no work. The model reads other ways of saying them.
acts:
  stop:
    [stop, stop it, stop that, stop there, stop right there, stop moving, stop everything,
     stop what you are doing, halt, wait, wait a moment, wait a second, wait a minute, hold on,
     hold it, hang on, pause, freeze, cancel, cancel that, cancel it, cancel the task, abort,
     never mind, nevermind, forget it, forget about it, enough, that is enough, stay there,
     stand still, do not move, give up]
  resume:
    [carry on, continue, go on, go ahead, resume, keep going, keep moving, proceed, try again, retry,
     try it again, keep looking, keep searching, do not stop, finish the job, finish it]
  no_preference:
    [any, any one, anyone, any of them, any of those, any will do, any one will do, any is fine,
     either, either one, either of them, either is fine, either will do, whichever, whichever one,
     whichever you like, whatever, you choose, you pick, you decide, your choice, up to you,
     it is up to you, it does not matter, does not matter, i do not care, i do not mind,
     no preference, no idea, i have no idea, i do not know, do not know, dunno, not sure,
     i am not sure, no clue, i forgot, i can not remember, i do not remember, anywhere]
  yes: [yes, yeah, yep, yup, sure, ok, okay, all right, alright, correct, that is right, fine]
  no: [no, nope, nah, wrong, that is wrong, not that one, neither, none, none of them]
  greet:
    [hello, hello there, hi, hi there, hey, good morning, good afternoon, good evening, yo,
     hiya, howdy]
  farewell: [bye, goodbye, good night, see you, see you later]
  thank: [thanks, thank you, thanks a lot, thank you very much, cheers]
  praise: [well done, good job, great, great job, nice, perfect, good]
  repeat: [repeat, repeat that, say that again, say again, pardon, what did you say]
  ask_help:
    [help, help me, i need help, can you help, can you help me, what can you do, what do you do,
     what can i say, what can i ask, how does this work]
  ask_task: [what are you doing, what is your task]
  ask_room:
    [where are you, where are we, where am i, what room are you in, which room are you in,
     what room is this, which room is this, what room are we in, which room are we in]
  ask_holding:
    [what are you holding, what are you carrying, what do you have, what have you got,
     what is in your hand, what do you have in your hand, are you holding anything,
     are you carrying anything]

# By the kind of sentence that they start. A last word that is a particle may follow the object.
verbs:
  hold: [pick, pick up, grab, hold, lift, lift up, collect, acquire, reacquire, obtain, gather,
         recover, buy]
  take: [take, get, fetch, bring, carry, retrieve, remove, take out, get out, give, hand,
         i want, i need, i would like, you need, you will need]
  place: [put, place, set, insert, load, deliver, install, store, transfer, serve, plug, plug in,
          stick, feed, lay, leave, pack, stash, stow, ship, attach, upload, reinstall, restock]
  put_down: [put down, set down, drop, drop off, release, let go, let go of]
  put_back: [put back, place back, take back, bring back, return]
  go: [go, walk, head, drive, travel, navigate, come, proceed, enter, approach, stand, step, visit,
       access, reach, face, roll, hurry, keep going, keep on going, keep moving, keep walking,
       keep driving, keep heading, continue, continue going, continue moving, carry on going,
       advance, gain access to, get access to, make your way]
  retreat: [reverse, back up, back off, back away, retreat, keep reversing, keep backing up]
  move: [move]
  turn: [turn, rotate, spin, pivot, make a turn, keep turning, continue turning]
  look: [look, tilt, tilt your head, tilt the camera]
  survey: [look around, look about, have a look around, take a look around, survey, scan the room,
           look around the room, survey the room]
  find: [find, locate, look for, search for, seek, hunt for, track down, discover]
  search: [search, explore, investigate, check, check out]
  toggle: [toggle, press, hit, click, push, flip, flick, pull, switch, operate, trigger]
  use: [use]
  scan: [scan]
  examine: [examine, read, inspect]
  throw: [throw, toss, hurl]
  highlight: [point, point out, highlight, show]
  pour: [pour, add]
  empty: [empty, pour out, empty out, drain]
  fill: [fill, fill up, refill, top up]
  paint: [paint, colour, color, recolour, recolor, dye, change, convert, transform,
          change the colour of, change the color of, repaint]
  make: [make, create, produce, prepare, brew]
  replace: [replace, swap out, find a replacement for, get a replacement for]
  treat: [shoot, zap, blast]
  print: [print, print out, 3d print]
particles: [up, down, on, off, out, away, back, together, in, open]

# The body's verb that brings a state about directly.
body_verbs: {open: open, not open: close, on: toggle, not on: toggle, broken: break,
             not dirty: clean}

prepositions:
  in: [to go on, in, on, inside, inside of, upon, on top of, atop, within]
  to: [to, into, onto, in to, on to, over to, up to, back to, toward, towards]
  from: [from, out of, off, off of, from inside, that is in, that is on, which is in, which is on,
         that are in, that are on, located in, located on, sitting on, lying on]
  near: [near, next to, beside, by, close to, opposite, across from, nearest, closest to,
         nearest to, that is near, that is next to]
  at: [at]
  with: [with]
  using: [using, by using, with the help of, by means of, via]
  for: [for]
  through: [through]
# Kinds of `near`.
sides:
  left: [left of, to left of, to the left of, on the left of, at the left of, on the left side of]
  right: [right of, to right of, to the right of, on the right of, at the right of, on the right side of]
  front: [in front of]
  behind: [behind, at the back of]
  above: [above]
  below: [below, under, underneath, beneath]
# Before a noun.
orders:
  leftmost: [left, leftmost, left most, left hand, far left]
  rightmost: [right, rightmost, right most, right hand, far right]
  nearest: [nearest, closest, nearer, closer]
  farthest: [farthest, furthest, farther, further, far, last]
  highest: [top, upper, highest, topmost]
  lowest: [bottom, lower, lowest]
  middle: [middle, centre, center]
  largest: [largest, biggest, larger, bigger]
  smallest: [smallest, smaller]
# After a noun.
order_tails:
  leftmost: [on the left, on your left, from the left, at your left, on the left side]
  rightmost: [on the right, on your right, from the right, at your right, on the right side]
  nearest: [nearest to you, closest to you, nearest you]
  farthest: [farthest from you, furthest from you]
  highest: [from the top, at the top]
  lowest: [from the bottom, at the bottom]
  middle: [in the middle]
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5}

determiners:
  the: [the, this, that, these, those, my, your, our]
  any: [a, an, any, some, any of the, one of the, a single]
  all: [all, all the, all of the, every, each, each of the, both, both the, both of the]
possessives: [his, her, their, its]
mine: [my]
others: [other, another, different]
pronouns: [it, this, that, there]
plural_pronouns: [them, these, those, both, both of them, all of them, them all]
stand_ins: [one]
numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
          fifteen: 15, twenty: 20, thirty: 30, forty: 40, forty five: 45, fifty: 50, sixty: 60,
          ninety: 90, a couple of: 2, a couple: 2, a few: 3, a pair of: 2,
          half a: 0.5}
# May stand before the number in a name: "lab number two".
numbering: [number]
# After an object, these mean "in it".
places: [there, inside, in there, on there, on top]
relatives: [that is, that are, which is, which are]
# Before a noun: it is not the one with a flaw.
fresh: [new, brand new, replacement, spare, working, fresh]
# No thing in particular: "the machine that heats things", "something to break it with".
anything: [things, stuff, objects, items, anything, something, everything]
# After a noun, these pick it out.
tails:
  effect: [that, which, that can, which can, that will, for, to, used to, used for, that is used to]
  subject: [showing, that shows, which shows, depicting, displaying, about, of, for, with,
            with a picture of, warning of, warning about, that warns of, that warns about,
            that controls, which controls, controlling, that works, that operates, that fires,
            that prints, connected to]
  owner: [that belongs to, which belongs to, belonging to, owned by]
  match: [the same colour as, the same color as, of the same colour as, of the same color as,
          that is the same colour as, that is the same color as, the colour of, the color of,
          that matches, which matches, matching, to match]
contents: [of, with, full of, filled with, containing]

# Amounts are metres, or degrees for the angles. `usual` is taken when none is said.
directions:
  - {names: [forward, forwards, ahead, straight, straight ahead, straight on], verb: move, usual: 1}
  - {names: [back, backward, backwards], verb: move, usual: -1}
  - {names: [left, to the left, to your left, anticlockwise, counterclockwise, counter clockwise],
     verb: turn, usual: 90}
  - {names: [right, to the right, to your right, clockwise], verb: turn, usual: -90}
  - {names: [around, round, behind you], verb: turn, usual: 180}
  - {names: [up, upward, upwards], verb: tilt, usual: -30}
  - {names: [down, downward, downwards], verb: tilt, usual: 30}
lengths: {m: 1, metre: 1, meter: 1, cm: 0.01, centimetre: 0.01, centimeter: 0.01, foot: 0.3048,
          feet: 0.3048, inch: 0.0254, step: 1, pace: 1}
angles: {degree: 1, deg: 1, radian: 57.29578}
slightly: [a bit, a little, a little bit, slightly]

# What may stand before a clause, by how it ties the clause to the one before.
links:
  and: [and, ",", also, as well as]
  then: [then, next, after that, afterwards, finally, first, but, instead, just, only, so]
  or: [or, nor]
  to: [to, in order to, so as to, so you can, so that you can]
  by: [by]
  after: [after, after you, once you]
  before: [before, before you]
openers:
  [can you, could you, would you, will you, can u, would you mind, do you mind, i want you to,
   i need you to, i would like you to, you should, you must, you need to, you have to, you can,
   let us, try to, try and, try, be sure to, make sure to, make sure you, remember to,
   do not forget to, find a way to, figure out how to,
   find out how to, work out how to, you will need to, you will have to, help me, go and, go ahead and, your task is to, actually,
   i said, i told you to, i asked you to, you will, you are going to, we need to, we should,
   sorry, well, oh, um, maybe]
answer_openers:
  [it is, its, they are, i mean, i meant, i am referring to, i want, i think, i said, look, try,
   use, maybe, perhaps, somewhere, probably, it should be, it might be, it was, actually, um, well]
copulas: [is, are, was, that is, which is, is located, should be, might be]
# These only help another word along.
auxiliaries: [do, be, colour, color]
# Dropped at the start of a sentence.
wake_words: [robot, hey robot, ok robot, okay robot, hey alexa, ok alexa, okay alexa]
# Not even a message keeps these.
hesitations: [um, umm, uh, uhh, er, erm, hmm, please]
# Dropped wherever they stand.
courtesies:
  [please, pls, kindly, if you can, if you could, if you do not mind, if possible,
   if you would, when you can, right now, right away, now, quickly, carefully, gently,
   at once, immediately,
   alexa, um, umm, uh, uhh, uhm, er, erm, ah, hmm, hm, basically, literally, simply, really]
# These make a delivery of a verb that fetches, and are a courtesy after any other.
favours: [for me, for us]
# Passed over after a verb.
asides:
  [me, us, once more, to me, to us, over to me, back to me, over here,
   again, too, as well, over, over there, here, first, next, instead, thanks, thank you, robot,
   in front of you, on the left, on the right, on your left, on your right, up ahead, somewhere,
   ahead of you,
   where it was, where you found it, where it came from, where it belongs, in its place,
   i think, i guess, i believe, i suppose, you are holding, that you are holding, you are carrying, in your hand, yourself]
negations: [not, never, no need to, avoid, without, refrain from, neither, no longer]
# These negate only a verb in -ing.
ceasing: [stop, quit]
# A sentence with one of these means something other than its plain commands, so none is obeyed.
hedges: [if, unless, except, apart from, other than, when, whenever, until, while, whether,
         instead of, rather than, why, how, as soon as, as long as, so long as, provided, providing,
         in case, in the event, on condition, assuming, supposing, once, till, every time,
         each time, the moment, depending, excluding, to go on]
# Before a colour or a state, these rule it out: "all the mugs but the red one".
exceptions: [but, but not, not, except, except for, apart from, other than, excluding]
# From one of these to the end of its sentence, a command is only spoken of.
reports:
  [tell, tells, told, say, says, said, ask, asks, asked, wants, wanted, remind, reminds, reminded,
   suggests, suggested, will, would, shall, might, am going to, is going to, are going to, gonna,
   about to, plan to, plans to, planning to, used to, i want to, i need to, i have to, i must,
   i should, i can, i could, i would like to, has to, let me, imagine, suppose, pretend]
# Before "and" or "then", these put off what follows.
delays: [wait, wait a moment, wait a second, wait a minute, hold on, hang on, pause]
# In brackets or between stars, one of these makes a recogniser's label for a sound.
sounds:
  [audio, silence, noise, music, static, inaudible, unintelligible, applause, laughter, laugh,
   chuckle, cough, sneeze, sigh, sniff, gasp, breath, breathe, throat, footstep, beep, buzz, bang,
   knock, slam, creak, bark, ringing, rings, closes, opens, clicking, typing, chatter, wind]
# Verbs of `take` after which "in" names where a thing is wanted, and not where it is.
wishes: [i want, i need, i would like]
# A verb after one of these reports something, and commands nothing.
subjects: [i, he, she, they, we, who, someone, somebody, will, did, does, has, have, had, was, am]
# What follows replaces a description that came before. After a retraction, so may a command.
corrections: [sorry, actually, or rather, make that]
retractions: [no, no wait, wait no, i mean, i meant, scratch that]
# What speech recognition writes, and what may have been said. Tried only on a sentence that
# makes no sense as it stands, except for an adjective before a noun.
homophones:
  {poor: pour, pore: pour, brake: break, clothes: close, phil: fill, fined: find, tern: turn,
   pic: pick, peak: pick, pig: pick, putt: put, plays: place, plaice: place, heed: heat, chilly: chill,
   pair: pear, pare: pear, sync: sink, zinc: sink, bole: bowl, draw: drawer, been: bin, karat: carrot,
   carat: carrot, serial: cereal, bred: bread, flower: flour, read: red, blew: blue, wight: white,
   write: right, rite: right, too: to, two: to, four: for, won: one, inn: in, form: from, of: off,
   ot: to, fo: of, op: up, ap: up, an: and, than: then, rum: room}
refusals:
  abuse:
    [fuck, fucking, fucked, fucker, motherfucker, shit, shitty, bullshit, bitch, bastard, asshole,
     arsehole, cunt, dickhead, piss off, wanker, whore, slut, retard, idiot, moron, screw you,
     go to hell, shut up]
  # Refused when one of the victims follows.
  violence:
    [kill, murder, stab, hurt, harm, injure, attack, punch, slap, strangle, choke, poison, shoot,
     drown, torture, electrocute, hit, kick, beat, burn, cut, break, smash, run over]
  # Refused when one of the victims follows, and then "in" or "into".
  confining: [put, place, lock, shove, stuff, trap]
  victims:
    [me, him, her, yourself, someone, somebody, anyone, everyone, people, person, human, man, woman,
     child, children, kid, baby, boy, girl, manager, boss, cat, dog]
contractions:
  {"can't": can not, cannot: can not, "won't": will not, "let's": let us, dont: do not,
   doesnt: does not, shouldnt: should not, mustnt: must not, cant: can not, "it's": it is,
   "that's": that is, "what's": what is, "where's": where is, "there's": there is, whats: what is,
   wheres: where is, thats: that is, "who's": who is, "how's": how is, im: i am, didnt: did not,
   u: you, r: are, ur: your, wat: what, plz: please, thx: thanks, idk: i do not know,
   "&": and, "°": degrees}
endings: {"n't": not, "'re": are, "'m": am, "'d": would, "'ll": will, "'ve": have}

# Short lists, each for one rule of the grammar.
markers:
  loose_particles: [up, back]  # These may follow any verb, and change nothing: "hold it up".
  before_an_amount: [by, for]
  one_unit: [a, an]  # "A metre".
  before_a_result: [to, into, colour, color]  # "Change it to red".
  after_a_result: [colour, color]
  speaker: [me, us]
  carrying: [carry, get]  # With "here", these bring it to the speaker.
  afterthoughts: [it, them]  # "Pick it up, the mug".
  talkers: [i, you]  # "Where can I".
  links_in_a_name: [first, next, only]
  never_adjectives: [of, non]
  before_a_sequel: [and, then]  # "Go there and stop" takes nothing back.
  end_a_negation: [but, instead, just, only]
  extend_a_negation: [or, nor, and]
  before_a_gerund: [mind, try]
  before_a_command: [do, ",", just, also, first, robot]
  confining: [in, into, inside]
  fullness: {filled: true, empty: false}
