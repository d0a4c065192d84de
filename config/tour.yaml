# What is said while showing the robot round. The patterns are written as in patterns.yaml.
# $name and $other are any name of a place, and $person is one or more people's names.
version: 1

# The last word of a name says what it is. Any other name works too, but may be asked about.
rooms:
  [room, office, lab, laboratory, kitchen, kitchenette, pantry, hall, hallway, corridor, lobby,
   reception, foyer, atrium, lounge, canteen, cafeteria, cafe, library, study, studio, workshop,
   warehouse, storeroom, stockroom, storage, store, closet, garage, basement, cellar, attic, bedroom,
   bathroom, restroom, washroom, toilet, toilets, classroom, boardroom, breakroom, mailroom,
   auditorium, theatre, theater, gym, ward, clinic, nursery, den, area, space, suite, wing, zone,
   bay, department, landing, terrace, balcony, patio, garden, yard, laundry, archive, makerspace]
places:
  [desk, workstation, cubicle, seat, bench, workbench, table, counter, worktop, shelf, shelves,
   rack, cabinet, cupboard, locker, lockers, door, doorway, entrance, exit, gate, window, corner,
   nook, station, spot, point, stand, booth, lift, elevator, stairs, staircase, sofa, couch, bed,
   sink, printer, copier, whiteboard, mailbox, pigeonholes, bin, bins]
desk: desk  # "Tom sits here" makes "Tom's desk".
unnamed: place  # A pose from RViz becomes "place 1".
# A name loses the first of these. With one of the second, it gets a number: "office 2".
definite: [the, our]
indefinite: [a, an, another]
# "This is ..." names nothing if one of these is in it.
not_in_names:
  [not, "no", never, it, this, that, these, those, one, ones, what, where, why, how, who, which,
   when, is, are, was, were, so, too, very, really, just, quite, all, for, to, with, from, about,
   in, on, at, near, than, but, if, because, i, you, we, he, she, they, me, him, her, them, us,
   your, his, their, mine, yours, here, there, nobody, somebody, someone, everyone, everybody,
   anybody, nothing, something, everything, wrong, same, best, worst, last, problem, issue,
   mistake, thing, stuff, time, way, plan, idea, task, order, mission, answer, question, reason,
   end, hurry, trouble, business, test, joke, mess, emergency, speaking, calling, again]
numbers:  # From zero: "lab two" is kept as "lab 2".
  [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
   fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]
titles: [dr, prof, mr, mrs, ms, st]  # Their full stop ends no sentence.
contractions:
  {"i'm": i am, "we're": we are, "you're": you are, "it's": it is, "here's": here is, "that's": that is,
   "i'll": i will, "we'll": we will, "let's": let us, "we've": we have, "where's": where is,
   "what's": what is}
joiners: [and, then, now]
lead_ins:
  [ok, okay, so, and, now, well, right, alright, all right, good, great, hey, hi, hello, robot, oh, "no",
   sorry, actually, next, then, finally, also, please, look, see, here we are, by the way,
   remember, remember that, note, note that, can you, could you, let us, from now on]
# After a place's name, words that start so describe it, and are no order.
describing:
  [where, which, when, whenever, who, whose, that, because, with, for, it, there, we, you, they,
   people, everyone, everybody]
tails: [please, thanks, thank you, now, by the way, from now on, robot, ok, okay, instead]

# The first that fits stands.
patterns:
  dock:
    - (this|that|here|this here|this spot|this place) is [where] (your|the) (dock|charger|(docking|charging|base) (station|dock|point|spot)|home base) [is]
    - (this|that|here) is your (home|base)
    - (this|that|here) is where you (charge|recharge|dock|sleep) [yourself]
    - (your|the) (dock|charger|(docking|charging|base) station) is [right|over] here
    - you (charge|recharge|dock) [yourself] [right] here
    - (remember|save|mark) (this [place|spot]|here) as (your|the) (dock|charger|(docking|charging) station)
  seat_here:
    - $person [usually|normally|now] (sits|sit|works|work|is based|is sitting) [right|over] (here|at this (desk|table|bench)|in this (seat|spot|corner))
    - (this|that|here) is (where|the desk where) $person [usually|normally|now] (sits|sit|works|work)
    - here (sits|sit) $person
    - $person (has moved|moved) here
  seat_in_room:
    - $person [usually|normally|now] (sits|sit|works|work|is based) in (here|this (room|office|lab))
  seat:
    - $person [usually|normally|now] (sits|sit|is based|are based) (in|at|by) $other
  known_seat:  # Only of a place that the robot knows.
    - $person [usually|normally|now] (works|work|can be found) (in|at) $other
    - $person (has moved|have moved) (to|into) $other
  ask_seat:
    - where (does|do) $person [usually|normally] (sit|work)
    - (do you know|tell me) where $person (sits|works)
  rename:
    - rename $other (to|as) $name
    - change the name of $other to $name
  known_rename:
    - $other is [now] (called|named) $name
    - $other is now $name
  forget_places:
    - (forget|delete|remove|erase|clear) (all [of] [the|your]|the|your|every) (places|place|rooms|rooms and places)
    - (start|begin) (a new tour|the tour (again|over))
  remove:  # Only of a place or a person that the robot knows.
    - (forget|delete|remove|erase) [about] [the (place|room) [called]] $other
    - forget where $other (is|sits|works)
    - $other (no longer (works|sits)|does not (work|sit)|doesn't (work|sit)) here [anymore|any more]
  keep_map:
    - "[yes] (the|this|your) [new] map is (right|correct|fine|ok|okay|good|the same|the right one)"
    - (this|it|that) is the (right|same|correct) map
    - (use|accept|trust|keep) (this|the new|the) map [anyway]
  speaker:  # Only of somebody whose seat is known.
    - (i am|my name is) $person
    - "[this is|it is] $person (here|speaking)"
  room:
    - this room [here] is [called|named|known as] $name
    - (call|name|remember|mark|save|label|we call|i call|we will call) this room [as] $name
  called:
    - (this (place|spot|area|location|one)|here) is (called|named|known as) $name
    - this (place|spot|area|location) is $name
    - (call|name|we call|i call|we will call) (this (place|spot|area|location)|here) $name
    - (remember|mark|save|label) (this (place|spot|area|location|position)|here) as $name
  named:  # These are also said of things, and in passing.
    - (this|here|this here|this one|right here|over here) is [called|named|known as] $name
    - (we|you) are [now] [standing] (in|at|inside|entering) $name
    - (we have|you have) (reached|arrived (at|in)) $name
    - (here we have|welcome to) $name
    - (call|name|we call|remember|mark|save|label) this [as] $name
  pointed:  # Only of a name with one of the words at the top.
    - (that|it) is [called] $name
    - $name is [right] here
