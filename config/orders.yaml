# The English that joins clauses into a program, and that describes people, places and reports.
# What each clause does comes from the skills' own examples. patterns.yaml describes the brackets.
version: 1

# Dropped wherever they stand, except inside a message.
fillers: [please, kindly, um, umm, uh, uhh, er, erm, hmm, quickly, carefully, gently, simply, just,
          currently, if you can, if you could, if you do not mind, if possible]
# An order with one of these replaces the one that is running. They are dropped too.
urgent: [now, right now, right away, at once, immediately, instead, straight away]
# So does one that begins with one of these.
second_thoughts: ["no", actually, sorry, rather, scratch that, change of plan, forget that]
# Their full stop ends no sentence.
abbreviations: [mr, mrs, ms, dr, prof, st, a, p]

# Before a clause.
links:
  and: [and, also, but, as well as]
  then: [then, next, after that, afterwards, finally, first, lastly, after which, once done,
         when you are done, once you are done, when you have finished]
openers:
  [robot, hey, hi, hello, ok, okay, so, can you, could you, would you, will you, i want you to,
   i need you to, i would like you to, you should, you must, you need to, you have to, try to,
   be sure to, make sure to, make sure you, go, go ahead and, go and, come and, proceed to, actually]
# After one.
closers: [for me, for us, will you, would you, thanks, thank you, too, as well, again, robot]

clauses:
  if: ["([only] if|in case|(provided|providing|assuming|on condition) [that]|(as|so) long as) $condition [then]"]
  unless: ["(unless|except if) $condition"]
  else: ["(otherwise|or else|else|failing that)"]
  when:
    - (as soon as|when|once|after) $condition
    - wait [there|here] (until|till) $condition
  arrive:
    - (when|once|after|as soon as) you ((get|come) to|arrive (at|in)|reach|are (at|in)) $place
    - (when|once|after) you (get|are|arrive) there
    - (on|upon) (arrival|arriving) [(at|in) $place]
    - once there
  delay: ["(in|after) $seconds [from now|time]"]
  each:
    - (for|in|at|from) $places
    - "(find|check [with|on]|search|look (in|at|into)|tour|patrol|go (round|around|through)) $places"
  next_person: ["wait for (the next [person|one|visitor|guest]|(someone|somebody) else|another [person|one])"]
  report: ["((tell|inform) (me|us)|let (me|us) know|report [back] [to (me|us)])"]
  retract: ["(no wait|wait no|i mean|scratch that|or rather|no sorry|no actually|on second (thought|thoughts))"]
  # Each of these is about the clause after it.
  after: ["(after|once) you [have]"]
  before: [before you]
  but_first: [but first]
  never: [do not]
# Ways to tell somebody something, each with what the robot then says.
sayings:
  welcome $person to $words: Welcome to $words!
  wish $person $words: I wish you $words!
  thank $person for $words: Thank you for $words.
  thank $person: Thank you!
  "(say (goodbye|bye) to $person|bid $person farewell)": Goodbye!
  apologise to $person: I am sorry.
  "announce (your|the) arrival [(at|in) $place]": We have arrived.

# $not is a negation, or nothing.
conditions:
  present:
    - there (is|are|(happens|happen|seems|seem) to be) [still] $not $target [(in|at|on) $place|there|present|left]
    - you [do|can|happen to] $not (see|find|spot|notice) $target [(in|at|on) $place|there]
    - $target (is|are) $not ((in|at|on) $place|there|present|in|around)
    - $target (shows up|turns up|arrives|appears|comes [in])
    - $place (has|contains|does $not (have|contain)) $target
  absent:
    - there (is|are) (no|not any) $target [(in|at|on) $place|there|left]
    - $place has no $target
  occupied: ["(it|the room|$place) is $not occupied"]
  empty:
    - (it|the room|$place) is (empty|unoccupied|vacant)
    - (there is (nobody|no one)|(nobody|no one) is) [(in|at) $place|there|in]
  state: ["$target (is|are) $not $state"]
  more: ["there are (more than|over) $number $target [(in|at|on) $place|there]"]
  at_least: ["there are at least $number $target [(in|at|on) $place|there]"]
  fewer: ["there are ((fewer|less) than|under) $number $target [(in|at|on) $place|there]"]
  "yes":
    - (yes|so|there (is|are)|it is|you do|the answer is yes)
    - $person (says|say|said|answers|answer|answered|replies) yes
    - $person (agrees|agree|agreed|accepts|accept|does|do|is|are|would|has|have|can|will|did)
    - $person (wants|want|would like) (to|one|some|it)
  "no":
    - (no|not|there (is|are) (not|none)|it is not|you (do|can) not|the answer is no)
    - $person (says|say|said|answers|answer|answered|replies) no
    - $person (declines|decline|refuses|refuse|(does|do|is|are|would|has|have|can|will|did) not [want (to|one|any|it)])
  chose:
    - $person (wants|want|wanted|chooses|choose|chose|picks|pick|prefers|prefer|says|say|said|(asks|ask|asked) for|would like) $words

# After "tell me". $rest is any words, up to the end of the clause.
reports:
  relay:
    - ($person 's|his|her|their|the) (answer|answers|reply|response|choice|decision)
    - what $person (said|says|say|answered|replied|chose|chooses|decided|wants|want|wanted|asked for)
    - ((what|which) [$word]|when|where|if|whether|how many [$word]) $person $rest
  tally:
    - how many of each [$rest]
    - the (tally|totals|results)
  agreed:
    - how many [people|persons|of them] (said (yes|no)|agreed|(want|wanted|would|are|were|will|do|did|can) [$rest])
  who:
    - (who|which (people|ones)) (said (yes|no)|agreed|(wants|want|wanted|would|is|are|will|does|do|did|can) [$rest])
  moved:
    - how many [$target|of them] you [have] (moved|brought|delivered|carried|fetched|collected|took)
  total:
    - how many [$target|of them] (you [have] (found|saw|seen|counted)|there (are|were)) [in (total|all)|altogether]
    - the total [number [of $target]]
  rooms:
    - (which|what) (ones|of them|$kinds) [(do|does|did) $not] (have|has|had|contain|contains) $target
    - where you (found|saw) $target
  rooms_without:
    - (which|what) (ones|of them|$kinds) ((have|has|had) no|lack|lacks|(are|is|were) (missing|without|out of)) $target
  rooms_occupied: ["(which|what) (ones|of them|$kinds) (are|were|is) $not occupied"]
  rooms_empty: ["(which|what) (ones|of them|$kinds) (are|were|is) (empty|unoccupied|vacant|free)"]
  listed: ["[the (name|names|list) of] $places"]
# For the learned parser: a regular expression for a greeting or a wish, with what the robot then says.
courtesies:
  welcome: ['welcome \w+ to (.+?)(?= and | then |[,.;]|$)', Welcome to $words!]
  wish: ['wish \w+ (.+?)(?= and | then |[,.;]|$)', I wish you $words!]
# What the robot says. $value is the result.
wording:
  message: 'I have a message for you: "$words".'
  request: Please $words.
  relayed_request: 'I was asked to tell you to "$words".'
  tally: "The answers were: $value."
  commonest: "The commonest answer was $value."
  done: I have done what you asked.
  arrived: We have arrived.
  goodbye: Goodbye!
  thanks: Thank you!
  options: "The choices are: $words."
  agreed: "The number who said $answer is $value."
  who: "These said $answer: $value."
  who_where: $person in $room
  moved: I moved $value.
  total: I counted $value in all.
  rooms: "Rooms where I found $thing: $value."
  rooms_without: "Rooms with no $thing: $value."
  count_of_rooms: "The number of rooms where I found $thing is $value."
  count_of_rooms_without: "The number of rooms with no $thing is $value."
  multiple: That makes $value in all.
  after_an_answer: 'The answer to my last question was "$value". $words'
  indirect: Can you tell me $words?
  own: What is your $words?

# Noun phrases.
determiners:
  the: [the, this, that, these, those, their]
  any: [a, an, any, some, one of the, any of the]
  all: [all, all the, all of the, every, each, each of the, every single, both, both the, both of the]
numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
          eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, forty five: 45,
          fifty: 50, sixty: 60, ninety: 90, a couple of: 2}
parts_of_a_unit: {a: 1, an: 1, half a: 0.5, half an: 0.5, a quarter of an: 0.25}
seconds: {second: 1, sec: 1, minute: 60, min: 60, hour: 3600}
pronouns:
  speaker: [me, us]
  thing: [it, that, this]
  person: [him, her, he, she, that person, the same person]
  either: [them, they]
  one: [one, some, any]
chosen:
  - (what|whatever|whichever [one]|the one|the (drink|item|thing)) [that] $person (ask for|asks for|asked for|want|wants|wanted|choose|chooses|chose|pick|picks|picked|request|requested|prefer|prefers|ordered|would like)
  - (his|her|their|$person 's) (choice|order)
people:
  any: [someone, somebody, anyone, anybody, whoever is]
  all: [everyone, everybody]
  # "The person" is one in particular. "The visitor" is whoever is there.
  nouns: [person, individual, human]
  plurals: [people, persons, individuals, humans, visitors, guests, occupants]
  roles: [visitor, guest, occupant, customer, client]
  named: [named, called]
  titles: [mr, mrs, ms, dr, prof, professor, doctor]
traits:
  posture sitting: ["(sitting [down]|seated)"]
  posture standing: ["standing [up]"]
  posture lying: ["(lying|laying) [down]"]
  gesture waving: ["waving [(his|her|their|a) (hand|hands|arm)]"]
  gesture raising left arm:
    - (raising|lifting|holding up) [his|her|their|the|a] left (arm|hand)
    - with [his|her|their|the|a] (left (arm|hand) (raised|up)|raised left (arm|hand))
  gesture raising right arm:
    - (raising|lifting|holding up) [his|her|their|the|a] right (arm|hand)
    - with [his|her|their|the|a] (right (arm|hand) (raised|up)|raised right (arm|hand))
  gesture pointing left: ["pointing [(to|towards) [the|his|her|their]] left"]
  gesture pointing right: ["pointing [(to|towards) [the|his|her|their]] right"]
wearing: [wearing, dressed in]
# These lead to clothes only before a colour.
clad: [in, with]
relatives: [who is, who are, that is, that are, which is, which are, is, are]
located: [from, in, on, at, inside, "off", out of, on top of, located in, located on, located at]
beside: [in, at, on, by, near, next to, beside, located in, located at]
exceptions: [but, except, except for, but not, apart from, other than, besides, excluding, save for, aside from]
# What follows is not wanted, and what follows a correction replaces what came before.
contrasts: [instead of, rather than, not, and not, but not, in place of, or]
corrections: ["no", no wait, wait no, i mean, sorry, actually, or rather, make that, no sorry,
              make it, actually make that, actually make it, actually no, no actually, scratch that,
              sorry i mean, no i mean, i meant, sorry i meant, or no, wait]
# "A bottle of water" is the water, in a home that lists it.
portions: [bottle, can, glass, cup, box, bag, pack, packet, carton, piece, jar]
always_plural: [scissors, glasses, pliers, headphones, keys, tongs, chips, crisps, trousers, tweezers]
everything: [everything]
# "My keys" are just keys, in a home that lists none.
mine: [my, our]
# Each is a quality of the skill `compare`.
superlatives: [biggest, largest, smallest, thinnest, thickest, longest, heaviest, lightest]
# A longer word with one of these endings, after a noun, begins a clause about it.
participle_endings: [ing, ed]
there: [there, in there, that room]
here: [here]
owners: [his, her, their]
# They say nothing of a place that is the only one of its kind.
principal: [main, only]
having:
  with: [with, that has, that have, which has, which have, containing, where there is]
  without: [without, with no, that does not have, that do not have, which does not have,
            which do not have, that has no, that have no, missing, that is missing, that are missing]
occupied: {occupied: true, empty: false, unoccupied: false, vacant: false, free: false, available: false}

# None of these is ever part of a name that the robot does not know.
function_words:
  [a, an, the, this, that, these, those, my, your, our, his, her, their, its, some, any, all, every,
   each, both, other, another, else, i, me, you, he, she, him, it, we, us, they, them, myself,
   yourself, one, ones, someone, somebody, anyone, anybody, everyone, everybody, nobody, something,
   anything, everything, nothing, none, who, whom, whose, which, what, whatever, where, when, why,
   how, and, or, but, nor, so, then, if, unless, whether, because, while, until, till, as, once,
   provided, otherwise, except, instead, rather, than, not, "no", "yes", never, in, "on", at, to, into,
   onto, from, of, "off", for, with, without, by, near, next, beside, behind, under, over, above, below,
   between, inside, about, after, before, during, up, down, out, back, away, around, along, here, there,
   is, are, was, were, be, been, am, do, does, did, has, have, had, will, would, can, could, should,
   must, may, might, today, tomorrow, tonight, yesterday, later, soon, again, twice, too, also, first,
   last, halfway, half, upside, very, most, more, less, many, much, few, several, only, same, "'s",
   left, right, present, nearest, closest, farthest, biggest, largest, smallest, heaviest, lightest,
   thinnest, thickest, longest, tallest, shortest, oldest, youngest, person, people, man, woman,
   boy, girl, child, lady, guy, way, time, minute, minutes, seconds, hour, hours, step, steps]
adverb_ending: ly
not_adverbs: [jelly, fly, lily, lolly, supply, emily, sally, molly, kelly, billy, holly, polly]

# Messages and questions.
negations: [not, "no", never]
question_words: [what, which, when, where, why, how, who, whose, whether, if]
# A message without "that" or quotes needs one of these, unless it follows a verb of saying.
finite_verbs: [is, are, am, was, were, has, have, will, can, should, must, needs, starts, hello, hi]
saying_verbs: [say, announce, saying]
# With these, a message must be a request: "ask Tom to come".
asking_verbs: [ask]
# After these, a name that the robot does not know may be a place, so it is not searched for.
going_verbs: [go, walk, head, navigate, move, approach]
# Before a question, these make an order of it.
finding_out: [check, check to see, see, to see, find out, look to see, to find out, determine]
# "Wait until ..." and "check every office" are commands, and never qualify the clause before.
commands_too: [wait, find, check, search, look, tour, patrol, go]
first_person: [i, me, my, mine, we, us, our]
# After "tell Tom to go", a clause that begins with one of these is the robot's again.
robot_s_own: [come, return, tell, let, report, say, ask, if, otherwise, when, wait for]
sender: the person who sent me
# How a word changes when the robot speaks to the person that it was said of.
addressing:
  robot: {you: me, your: my, yourself: myself}
  he: {he: you, him: you, his: your, himself: yourself}
  she: {she: you, her: your, herself: yourself}
  they: {they: you, them: you, their: your, themselves: yourself}
# How words change when the robot reports to whoever gave the order.
reporting: {you are: I am, you're: I'm, you were: I was, you've: I've, you: I, your: my, i am: you are,
            i'm: you're, i: you, me: you, my: your}
# Words that stand for somebody's earlier answer, which the listener has not heard.
echoes: [that time, that day, the same time, the same day, that date, that place]
# For "he is here": "Are you here?". With any other verb the question begins as for "has".
auxiliaries: {is: Are you, are: Are you, was: Were you, were: Were you, would: Would you,
              will: Will you, can: Can you, could: Could you, did: Did you, does: Do you, do: Do you,
              should: Should you, had: Did you have, has: Do you have, have: Do you have}
plain_question: Do you
perfect_question: Have you
participles: [seen, been, had, done, got, eaten, taken, heard, read, met, made, found, left]
# The first of several options comes after the last of these.
before_options: [like, likes, want, wants, prefer, prefers, need, needs, at, for, have, drink, eat,
                 is, are, to, "on", in, between]
# No question runs on over one of these.
after_a_question: [if, otherwise, unless]
before_is: [he, she]  # After these, "'s" is a verb.
before_a_topic: [of, about]
before_a_polar_question: [if, whether]
before_a_possession: [for, about]  # "Ask for her name".
perfect_verbs: [has, have]
before_a_room: [in the, in, of the]  # "The desk in the office".
end_a_description: [one, left, right, it]
copulas: [is, are]

# For the names that the model copies. These count only where the domain lacks the name as it was said.
synonyms:
  [[fridge, refrigerator, icebox], [sofa, couch, settee], [cabinet, cupboard], [wardrobe, closet],
   [hallway, hall, corridor], [living room, lounge, sitting room, living area, living space],
   [bathroom, restroom, washroom], [bedroom, sleeping area, sleeping quarters], [lab, laboratory],
   [bin, trash, trash can, trash bin, garbage, garbage can, garbage bin, rubbish bin, waste basket,
    waste bin, dustbin, wastepaper basket], [tv, television], [lift, elevator], [shelf, shelves, shelving],
   [bookshelf, bookcase], [counter, countertop, worktop], [dining table, dinner table],
   [nightstand, bedside table], [entrance, entry, entryway, way in], [exit, way out],
   [coat rack, coat hanger, coat stand], [store room, storage room, stockroom],
   [meeting room, conference room], [reception, front desk], [canteen, cafeteria],
   [drink, beverage, refreshment], [cola, coke, coca cola], [soda, soft drink], [crisps, chips],
   [candy, sweet], [biscuit, cookie], [phone, mobile phone, cell phone], [remote, remote control],
   [dish, dishware, tableware, crockery], [food, foodstuff], [toy, plaything], [torch, flashlight],
   [cleaning supply, cleaning product, cleaning item, cleaning material], [parcel, package]]
idle_endings: [area, space, location, spot, zone, unit, item, items, product, products, object, objects]
# "Take a break" and "take a photo" fetch nothing.
idiom_nouns: [look, peek, break, rest, seat, nap, walk, stroll, lap, turn, step, bow, guess, photo, picture,
              selfie, video, note, message, reading, measurement]
# An outline is doubted if it leaves out the word before a name, unless that is one of these
idle_adjectives: [nice, lovely, tasty, quick, single, little, fresh, blessed, damn, couple, "no", um, uh]
# or a function word that is not one of these.
telling: [other, another, first, last, left, right, nearest, closest, farthest, tallest, shortest, oldest]
# These regular expressions set no condition.
pleas: [if you can, if you could, if you would, if you will, if you please, if you do not mind,
        "if you don't mind", if you dont mind, if possible, "if you're able", if you are able,
        if you have a, if you get a, "if you'd", never mind,
        "(grateful|obliged|thankful|appreciated|favour|nice|great|helpful|wondering|(love|appreciate|like) it) if"]
# An outline is doubted also if the words that it has not copied match one of these regular
# expressions, and it has none of that one's symbols. "…" stands for the words that it has copied.
cues:
  if|unless|provided: [if, until, look_for, check, ask, wait_for, unknown, result, reply, with, without]
  (as|so) long as|on condition|assuming|supposing: [if, unknown]
  except|excluding|but the \w+ ones?|(that|which) (is|are) not: [except, besides, not, unknown]
  never|halfway|twice|upside|slowly|in case: [unknown, repeat]
  at (least|most)|(more|fewer|less) than: [more, fewer, at_least, at_most, unknown, compare, best]
  (heavier|lighter|bigger|larger|smaller|thinner|thicker|longer): [best, compare, unknown]
  two|three|four|five|six|seven|eight|nine|ten: [unknown, two, three, four, five, all, and]
  good (morning|afternoon|evening|night)(?= to| from): [quote, that]
  until|(?<!the )till: [unknown, until, wait_for, break, follow, guide, next_person]
  tomorrow|tonight: [tomorrow, unknown, ask]
  later: [unknown, greet, wait]
  ^later|(?<=\. )later|after (breakfast|lunch|dinner|work)|with both hands|(as|so) long as it is: [unknown]
  as soon as (the|it) [\w… ]+ is: [until, wait_for, unknown]
  go to the … (that|which) (?!(is|are|has)\b)[\w…]+: [that, quote, tell, ask, unknown]
  gestur\w*: [gesture, waving, pointing_left, pointing_right, raising_left, raising_right, unknown]
  (arm|hand) (is )?(raised|up|lifted|in the air): [raising_left, raising_right, gesture, unknown]
  prone|supine|reclin\w+: [lying, posture, unknown]
  (track|trail|tail|shadow|pursue) (him|her|them|…)(?! down): [follow, unknown]
  remind me: [wait, unknown, until, wait_for]
  to (him|her)$: [they, name, role, person, someone, unknown]
  at (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon)(?! of| time): [unknown]
  (^for|^next to) the \w+|(for|next to|beside|behind|under) the (?!person|result|answer|time|day|date|next)\w+$: [unknown]
  (the|an?) (?!left|right)\w+ (waving|sitting|standing|lying|seated) (person|man|woman): [unknown]
# Each match of one of these is a step, and needs a symbol of its own.
step_cues:
  (come|return|head) back(?! (and|to|with|then)\b)|then return\W*$: [come_back, come, me, go, repeat, unknown]
  ask (him|her|them|…): [ask, to, not_to, describe, answer_question, unknown]
  (tell|inform|remind) (him|her|them|…)|let (him|her|them|…) know: [tell, introduce, greet, unknown]
  tell me|let me know: [me, count, look_for, check, list, look_around, compare, describe, where, ask, unknown]
  otherwise: [else, not, "no", next_person, unknown]
  wait (for |there )?…: [wait, wait_for, until, unknown]
  look (a?round|about)( here)?(?=\W*$|,? (and|then)\b): [look_around, look_for, list, count, see, unknown]
# An outline whose symbols match one of these is doubted unless the order has such a word.
required_words:
  find (they|person|someone) (;|$): \b(he|she|they|him|her|them|em|it|who\w*|\w*(one|body|m[ae]n)|persons?|people|individual|human|guy|lady|kid|child|boy|girl|visitor|guest|occupant|customer|client)\b
  guide [^;]*to here: \b(here|hither|me|us|back|bring|fetch|get|collect|return)\b|\b(over|in|through)(\W*$|,| and)
  guide me to here: \bback\b
  follow: fol+ow|accompan|trail|tail|trac[kei]|shadow|pursu|chas|after|behind|with|along|keep|stick|stay|tag|heel|wher|wake|steps
  joke: joke|funny|laugh|smile|chuckle|giggle|\b(puns?|gag|quip)\b|humo|amus|entertain|cheer|witt|jest|liner
  answer_question: quest|quiz|quer|quir|ask|answer|respon|repl|know
  item: thing|object|item|stuff|article|product|piece|what|which|\b(one|all|any|lot)\b|est\b|most|least
