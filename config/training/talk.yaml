# Model-written templates that teach the dialog acts. orders.yaml describes the format.
version: 1

phrases:
  hold: [take, take, get, get, grab, pick up, pick up, grasp, catch, lift, collect, hold, seize,
         snatch, retrieve, remove, fetch, obtain, acquire, scoop up, get hold of, pull out, snag]
  bring: [bring, bring, carry, take, take, move, deliver, fetch, transport, transfer, haul, get,
          send, return, lug, hand, give, pass, bring over, relocate]
  put: [put, put, put, place, place, set, set down, put down, leave, drop, release, lay, hang,
        stash, store, insert, deposit, position, stick, load, throw, toss, rest, stack, pop]
  go: [go, go, go, move, move, walk, drive, head, come, travel, navigate, proceed, run, get,
       go over, go back, return, roll, step, make your way, advance, hurry, continue, wander]
  turn: [turn, turn, turn, rotate, veer, spin, pivot, swivel, swing]
  look: [look, glance, gaze, stare, peer]
  find: [find, find, find, look for, search for, locate, seek, hunt for, track down, spot, search,
         check for, look around for, seek out]
  follow: [follow, follow, follow, follow, come with, go with, go after, come after, stay behind,
           go behind, walk with, accompany, come along with, chase, keep up with, stay with, trail]
  switch_on: [turn on, turn on, switch on, power on, power up, start, activate, boot, fire up,
              start up, restart, launch, put on, light]
  switch_off: [turn off, turn off, switch off, shut off, shut down, power down, deactivate, stop,
               disable, power off]
  press: [press, push, toggle, hit, tap, click, flip, flick, operate, trigger]
  open: [open, open, open up, pull open, unlock, unscrew, uncover]
  close: [close, close, shut, close up, slam, lock, seal]
  heat: [heat, heat up, warm, warm up, cook, microwave, reheat, bake, thaw, defrost, roast, grill]
  chill: [chill, cool, cool down, freeze, refrigerate, ice, cool off]
  clean: [clean, wash, rinse, rinse off, scrub, wipe, wipe down, wash up, sanitize]
  slice: [slice, cut, chop, cut up, dice, carve, halve]
  break: [break, smash, shatter, crack, destroy, wreck, crush, demolish]
  repair: [repair, fix, mend, restore, patch up, fix up, rebuild]
  pour: [pour, pour, add, tip, dump, empty, sprinkle]
  fill: [fill, fill up, refill, top up]
  scan: [scan]
  examine: [examine, inspect, read, study, check out, have a look at, view]
  paint: [paint, colour, dye, recolour, tint, stain]
  make: [make, prepare, create, produce, print, brew, build]
  other: [eat, drink, lick, sell, buy, juggle, hide, sign, smell, taste, bite, fold, iron, weigh,
          count, measure, draw, describe, kick, shake, squeeze, wear, ride, climb, sit on, hug,
          kiss, ignore, forget, admire, borrow, lend, rent, wrap, bury, plant, sew, tie, peel, stir,
          mix, charge, unplug, photograph, name, guard, protect, watch, play, play with, sharpen,
          bend, twist, blow, feed, pay for, order, copy, delete, calm, annoy, impress, solve, use,
          swap, replace, sort, organize, share, keep, spare, save, skip, miss, touch, point at,
          assemble, infect, cure, overload, enlarge, shrink, hack, decorate, polish, test, remember]
  tell: [is]
  item: [wallet, slippers, jacket, coat, umbrella, glasses, bag, backpack, suitcase, letter,
         envelope, folder, charger, cable, camera, tablet, headphones, scissors, wrench, pliers,
         toothbrush, toothpaste, shampoo, razor, comb, blanket, sheet, shirt, socks, shoes, hat,
         scarf, napkin, tray, yogurt, butter, cheese, juice, beer, tea, sugar, rice, pasta, cookies,
         crackers, chips, lemon, peach, mango, onion, cucumber, melon, medicine, pills, flowers,
         doll, puzzle, guitar, map, stapler, marker, ruler, battery, flashlight, broom, mop,
         detergent, clothes, laundry, groceries, package, mail, apple juice, orange juice,
         milk chocolate, plate holder, mug lid, bowl cover, phone case, laptop bag, key card,
         coffee filter, fruit salad, "bottle of water", "glass of juice", "box of matches",
         "pack of napkins", "can of beans", "cup of tea", "bag of rice", "jar of honey",
         gizmo, widget, kumquat, thermos, whisk, tongs, colander, sprocket, catalogue, mouse]
  fixture: [wardrobe, dishwasher, washing machine, dryer, bench, piano, fireplace, radiator, floor,
            carpet, rug, wall, stairs, entrance, exit, gate, elevator, pantry, locker, crate, rail,
            hook, bar, balcony, windowsill, workbench, platform, station, pad, chest, boiler, heater,
            air conditioner, projector, speaker, screen, console, kitchen counter, kitchen door,
            bathroom cabinet, bedroom window, living room table, office chair, front door]
  room: [garden, garage, basement, attic, laundry room, guest room, terrace, patio, yard, cellar,
         library, gym, nursery, workshop, lab, meeting room, house, building, room, next room]
  person: [person, man, woman, guy, lady, girl, boy, child, friend, mother, father, sister, brother,
           wife, husband, guest, visitor, nurse, doctor, courier, colleague, neighbour, people]
  name: [anna, peter, maria, david, lucy, marco, sam, julia, tom, elena, paul, sara, mark, vittoria]
  someone: [me, me, me, me, us, him, her, them]
  pronoun: [it, it, it, them, this, that]
  creature: [cat, dog, baby, child, kid, puppy, kitten, hamster, bird, person, man, woman, manager,
             boss, neighbour, guest, wife, husband, grandma, coworker, people, children]
  quality: [big, small, large, little, wooden, metal, plastic, glass, old, new, tall, short, round,
            square, dark, shiny, heavy, empty, fancy, nearest, closest, first, second, last, other,
            left, right, top, bottom, middle, main, leftmost, favourite, spare, striped]
  amount: [two, three, four, "2", "3", both, five, six, several]
  adjective: ["{colour}", "{colour}", "{state}", "{quality}", "{quality}"]
  described: ["", "", "", "", "", "{adjective}", "{adjective}", "{quality} {colour}"]
  the: [the, the, the, the, the, the, a, my, this, that, your, some, ""]
  plain_thing: ["{the} {described} {item}"]
  plain_spot: ["[the|the|the|the|the|a|my|] {described} {fixture}"]
  area: ["[the|the|the|the|my|] {room}"]
  beside: [near, next to, beside, by, close to, behind, in front of, under, above, opposite,
           on the left of, to the right of, at the right of, on the left side of, nearest to]
  side: ["[on|at|to] [the|your] [left|right] [side||]", in front of you, behind you, over there,
         in the corner]
  narrowing:
    - "{beside} {plain_spot}"
    - "{beside} {plain_thing}"
    - "[that is|which is] {beside} {plain_spot}"
    - "{side}"
  thing: ["{plain_thing}", "{plain_thing}", "{plain_thing}", "{plain_thing}", "{plain_thing}",
          "{plain_thing} {narrowing}", "{amount} {item}", "[all the|every] {item}", "{pronoun}"]
  spot: ["{plain_spot}", "{plain_spot}", "{plain_spot}", "{plain_spot}", "{plain_spot} {narrowing}",
         "{plain_spot} [in|in|of|inside] {area}",
         "{plain_spot} with {plain_thing} [on it|]",
         "the [left|right|end|edge|center|front|top|back|far end|corner] of {plain_spot}"]
  place: ["{spot}", "{area}"]
  anything: ["{thing}", "{spot}"]
  lying: ["", "", "", "", "[on|in|that is on|sitting on|inside] {spot}"]
  human: ["{someone}", "{name}", "[the|that|this|my] {person}",
          "[the|that] {person} [with|in|wearing] [the|a] {colour} {item}",
          "the {person} {narrowing}"]
  onto: [on, on, in, in, into, onto, inside, on top of, near, next to, under, behind, upon, at]
  towards: [to, to, to, to, to, to, into, towards, near, over to, next to, close to, in]
  from: [from, from, from, out of, off, off of, from inside]
  direction: [left, right, to the left, to the right, to your left, to your right, around,
              clockwise, counterclockwise]
  angle: ["", "", "[by|by about|about|] [15|30|45|60|90|180|ninety|forty five] degrees", a bit]
  distance: ["", "", "[by|for|about|] [1|2|3|two|five|ten] [meters|steps|feet]", a little]
  manner: ["", "", "", "", "", "", "", "", "", "", "", "", "", fast, again, thanks, thank you,
           at once, immediately, when you are ready, as soon as possible, very fast, over there]
  opener: ["", "", "", "", "", "", "", "", can you, can you, could you, would you, will you,
           may you, i want you to, i need you to, i would like you to, you should, you have to,
           let us, try to, go, go and, first, next, then, ok, hey, sorry, "{name}", "hey {name}",
           do you think you can, why do not you, be so kind as to, it is time to, we need to,
           "i am [hungry|thirsty|tired|late|busy|cold]", "it is [late|dark|cold|hot] [in here|]",
           listen, excuse me, "if you have time", "i was wondering if you could"]
  changing: ["{heat}", "{chill}", "{clean}", "{slice}", "{break}", "{repair}", "{scan}", "{examine}"]
  working: ["{switch_on}", "{switch_off}", "{press}", "{open}", "{close}"]
  verb: ["{changing}", "{working}", "{hold}", "{put}", "{bring}", "{find}"]
  carrying:
    - "{put} {thing} {onto} {place}"
    - "{put} {thing} {onto} {place}"
    - "{put} {thing} [on|in|into] {plain_thing}"
    - "{bring} {thing} {lying} {towards} {place}"
    - "{bring} {thing} to {human}"
    - "{bring} {thing} {from} {place} [to|into|onto] {place}"
    - "{bring} to {place} {plain_thing}"
    - "[on|in|into] {plain_spot} {put} {thing}"
    - "{hold} {thing} [and|then|and then] {put} it {onto} {spot}"
    - "{plain_thing} [should be|needs to be|must be|has to be] {stowed} [on|in] {spot}"
    - "{plain_thing} {belongs} [on|in] {spot}"
  you: ["you"]
  stowed: ["put", "placed", "left", "stored"]
  belongs: ["goes", "belongs", "needs to go", "should go"]
  giving: ["bring", "bring", "get", "fetch", "give", "hand", "pass"]
  entering: ["enter", "reach", "approach", "visit", "access"]
  searching: ["search", "look", "check"]
  switching: ["turn", "switch", "power"]
  using: [with, using, with the help of, by using, by means of]
  command:
    - "{hold} {thing} {lying}"
    - "{hold} {thing} {lying}"
    - "{hold} {thing} {from} {place}"
    - "{hold} {thing} {from} {place}"
    - "{giving} {someone} {thing} {lying}"
    - "{giving} {someone} {thing} {from} {place}"
    - "{put} {thing} [down|here|there|]"
    - "{go} {towards} {place}"
    - "{go} {towards} {place}"
    - "{go} [to|towards|near] {human}"
    - "{go} [from {area}|] to {area} [through|via|by crossing|using] {plain_spot}"
    - "{entering} {place} [||||through {plain_spot}]"
    - "{go} [forward|backward|back|ahead|straight|left|right|away|to the left|on your right] {distance}"
    - "{turn} {direction} {angle}"
    - "{turn} [{direction} {angle}|towards {spot}|to face {spot}]"
    - "{look} [up|down|around|left|right|at {anything}]"
    - "{find} [||me] {thing}"
    - "{find} [{thing}|{thing}|{human}] [in|on|inside] {place}"
    - "{find} [{plain_spot}|{human}]"
    - "{searching} [in|on|inside|] {place} for {thing}"
    - "{follow} {human}"
    - "{follow} {human} [to|to|into|towards] {place}"
    - "{working} {anything} {lying}"
    - "{working} {spot}"
    - "{switching} [{plain_spot}|{pronoun}] on"
    - "{switching} [{plain_spot}|{pronoun}] off"
    - "{changing} {thing} {lying}"
    - "{changing} {thing} {using} [{plain_spot}|{plain_thing}]"
    - "[use|with|using] [{plain_spot}|{plain_thing}] [to|] {changing} {thing}"
    - "{pour} [the|some|] {substance} [|from {plain_thing}] [in|into] {plain_thing}"
    - "{fill} {thing} [|with {substance}|at {plain_spot}]"
    - "{paint} {thing} {colour}"
    - "{make} [|me] [a|some|a] {described} {item} [||{using} {plain_spot}]"
    - "{other} {anything}"
    - "{other} {thing} [{using} {plain_thing}|{onto} {spot}]"
  step: ["{command}", "{command}", "{command}", "{carrying}"]
  then: [and, and then, then, after that, next, "", and also]
  be: ["is", "is", "is", "are", "is located", "should be", "was", "is probably", "sits"]
  there: ["there is", "there are"]
  at: [on, on, in, in, inside, near, next to, behind, under, in front of, by, at, on the left of]
  hand: ["[on|at|to] [the|your] [left|right] [side|]"]
  insult: [stupid, useless, dumb, worthless, pathetic, idiotic, ugly, brainless, damn, moronic]
  oaf: [idiot, moron, loser, piece of junk, piece of trash, fool, imbecile, jerk, scum, freak]
  victim: ["[the|my|that] {creature}", "{name}", me, him, her, someone, somebody, everyone, yourself]
  violence: [kill, stab, hurt, attack, hit, punch, strangle, choke, poison, shoot, burn, beat, harm,
             injure, murder, drown, kick, slap, torture, electrocute, cut, threaten, run over, trip]
  foreign_word: [le, la, les, une, est, dans, sur, prends, apporte, moi, cuisine, ouvre, porte, pomme,
                 el, los, por, favor, trae, taza, cocina, abre, puerta, donde, esta, manzana, recoge,
                 der, die, das, und, bitte, nimm, tasse, kuche, geh, tisch, apfel, offne, ich, nicht,
                 il, prendi, vai, della, tavolo, mela, apri, pegue, uma, para, voce, het, een, naar,
                 keuken, jest, prosze, idz, tolong, ambil, lutfen, bir, och, tack, de, en, du, au,
                 sil, vous, plait, je, suis, como, que, auf, den, mir, ist, wo, ciao, hola, bonjour,
                 возьми, чашку, иди, на, кухню, 把, 杯子, 拿, 起来, コップ, を, 取って, خذ, الكوب, 컵을]
  noise: [asdf, qwerty, zxcv, blah, xyzzy, lorem, ipsum, jkl, fnord, aaaa, glorp, "123", wug, hjkl,
          purple, monkey, ghost, seven, of, banana, velocity, whereas, sideways, thunder]

utterances:
  - act: directive
    share: 90
    texts: ["{opener} {command} {manner}", "{opener} {command} {manner}", "{opener} {step} {then} {step}"]
  - act: statement
    share: 70
    texts:
      - "[||i think|remember that|note that] {plain_thing} {be} {at} {place}"
      - "{plain_spot} {be} [{at} {place}|{hand}]"
      - "{there} [a|some|{amount}|a lot of|many] {described} [{item}|{fixture}] [{at} {place}|{at} {place}|{hand}|with {plain_thing}|]"
      - "[in|on] {place} {there} [a|{amount}] [{item}|{fixture}]"
      - "[{plain_thing}|{plain_spot}] {be} [||not|still|already] [{state}|{colour}]"
      - "[{name}|{you}] {be} [in|near] {place}"
      - "[you will find|you can find|i left|i saw|we keep] {plain_thing} {at} {place}"
  - act: answer
    share: 24
    texts:
      - "[{amount}|1|5|7|10|12|42|100]"
      - "[||no|i mean|i meant|not] the {adjective} [one|{item}]"
      - "[{plain_thing}|{plain_spot}|{area}|{colour}]"
      - "[|the one|it is|try|maybe] {at} {place}"
  - act: ask_where
    share: 16
    texts:
      - "[where is|where is|where are|where can i find|where did you see|where did you put|where did i leave|which room has] {anything}"
      - "[do you know|can you tell me|tell me|any idea|do you remember] where {plain_thing} is"
      - "[have you seen|can you see|do you see|did you find|is there] [{plain_thing}|{plain_spot}] [anywhere||]"
  - act: ask_state
    share: 16
    texts:
      - "[is|is|are] [{plain_thing}|{plain_spot}|it] [still||] [{state}|{state}|{colour}|empty]"
      - "[check|see|tell me|can you check|do you know|find out] [if|whether] [{plain_thing}|{plain_spot}] is {state}"
      - "what [colour|color|state] is {plain_thing}"
      - "[did you|have you] {verb} {plain_thing}"
  - act: ask_about
    share: 12
    texts:
      - "what [is|is|are] [{plain_spot}|{plain_thing}] [for|used for|good for|]"
      - "what [does|can] {plain_spot} do"
      - "[tell me about|explain|what do you know about|what can i do with] {plain_spot}"
      - "how does {plain_spot} work"
  - act: ask_how
    share: 12
    texts: ["[how do i|how can i|how do you|how would you|how to|how should we|what is the way to|tell me how to|what do i need to] {step}"]
  - act: ask_room
    share: 5
    texts: ["where are [you|we] [|at|standing|at the moment]", "[what|which] room [is this|are you in|are we in]",
            "[tell me|do you know] where you are", what is your location, where did you go, where am i]
  - act: ask_holding
    share: 5
    texts: ["what are you [holding|carrying] [|there|at the moment]", "what is in your [hand|hands|gripper|inventory]",
            "are you [holding|carrying] [anything|something]", "[is your hand|are your hands] [empty|free|full]",
            what did you pick up, what have you got there]
  - act: ask_help
    share: 6
    texts: ["what [can|else can] you do [|here]", "what are [you able to do|your skills|your abilities|you capable of]",
            "[i need|give me] [some|] help", "who [are|made] you", "what [commands|things] do you [know|understand]",
            what is your name, "how do i [use|talk to] you"]
  - act: ask_task
    share: 6
    texts: ["what are you [doing|working on|up to|trying to do]", "what is [the|your|our] [current|] [task|goal|mission|job|plan]",
            "are you [done|finished|busy] [yet|]", "how many [steps|tasks|subgoals] [are left|are there|have you done]",
            "what is left [to do|]", "how is [it|the task] going", how far along are you]
  - act: ask_hint
    share: 6
    texts: ["what [should|do|can] [i|we] do [next|]", "[give me|i need|can i have|do you have] a [hint|tip|suggestion|clue]",
            "any [ideas|suggestions|hints|advice]", "what [is|comes] next", "i am [stuck|lost]", what do you suggest]
  - act: repeat
    share: 6
    texts: ["[|can you|could you] [say that again|repeat that|repeat|repeat the question|say it once more]",
            "what did you [say|just say|ask]", "i did not [hear|catch|get] [that|you]", pardon, come again, what was that, huh]
  - act: task_done
    share: 6
    texts: ["[we are|you are|it is|that is] [all|] [done|finished|complete]", "[the|] [task|mission|job] [is|] [done|complete|completed|finished|accomplished]",
            "that [is|will be] all [for today|]", "[two|three|all the] [steps|subgoals|tasks] are done", nothing else]
  - act: task_not_done
    share: 6
    texts: ["[we are|you are|it is|the task is|the job is] not [done|finished|complete] [yet|]", "you [missed|forgot|skipped] [one|something|a step]",
            "there [is more|are two steps left|is one more thing] [to do|]", "you have not finished [yet|]", "that did not work"]
  - act: stop
    share: 6
    texts: ["[stop|halt|cancel|abort|quit|drop|abandon] [that|this|everything|the task|the job|the mission|the order|what you are doing]",
            "[wait|hold on|hang on] [a bit|a sec|a minute|there|]", "[forget|scratch|ignore] [that|what i said]", i changed my mind, do not bother]
  - act: resume
    share: 4
    texts: ["[carry on|continue|go on|resume|keep going|proceed] [|with the task|with it|where you left off|as before]",
            "[try|do it] [again|once more]", get back to work, finish what you started]
  - act: "yes"
    share: 6
    texts: ["[yes|yeah|yep|sure|ok|okay] [|that one|that is it|do it|exactly|of course|that is right]", absolutely, exactly,
            of course, sounds good, got it, i see, understood, affirmative, that works, certainly, makes sense]
  - act: "no"
    share: 6
    texts: ["[no|nope|nah] [|not that|that is wrong|thanks|way]", "that is not [it|right|what i meant|what i said|true]",
            "[none|neither] of [them|those|these]", negative, i do not think so, wrong one, certainly not, i never said that]
  - act: no_preference
    share: 5
    texts: ["i [do not know|have no idea|am not sure|can not tell|can not say|am not certain] [|where|which|sorry]",
            "[any|either|whichever] [one|of them|] [is fine|is ok|works|will do|you want]", hard to say, who knows, beats me, surprise me]
  - act: greet
    share: 5
    texts: ["[hello|hi|hey|howdy|greetings|hiya] [|there|buddy|friend|again]", "good [morning|day|evening|afternoon] [|to you]",
            "how are you [today|doing|]", nice to meet you, what is up, are you there]
  - act: farewell
    share: 5
    texts: ["[ok|thanks||] [bye|goodbye|bye bye|good night|farewell]", "see you [later|soon|tomorrow|]", "i [have to go|am leaving|am off]",
            "have a [nice|good] [day|evening]", talk to you later, take care, "[end|exit|quit] the [game|conversation]"]
  - act: thank
    share: 4
    texts: ["[thanks|thank you] [|so much|a lot|a million|for your help|for that]", "[much|i] [appreciated|appreciate it|obliged]", many thanks]
  - act: praise
    share: 6
    texts: ["[good|great|nice|excellent|amazing|fantastic|awesome] [job|work|robot|]", "you are [great|so smart|the best|clever|amazing|very helpful]",
            "that was [perfect|fast|brilliant|impressive]", well done, "i [love|like] [you|it|that]", you killed it]
  - act: apology
    share: 4
    texts: ["[i am|] [so|very|] sorry [|about that|for the confusion]", "my [bad|mistake|fault|apologies]", i apologize, oops, forgive me]
  - act: reassurance
    share: 4
    texts: [you are welcome, "no [problem|worries]", "do not [worry|mention it]", "[it|that] is [okay|ok|all right|no trouble]", my pleasure, not at all, anytime]
  - act: complaint
    share: 7
    texts: ["[you are|this is|that was] [too|so|very|] [slow|annoying|frustrating|boring|disappointing|bad|terrible]", "you [never|do not] [listen|understand me]",
            "this is [taking forever|not working|not helping]", "why are you so slow", "i am [not happy|fed up|disappointed] [with you|]", you keep getting it wrong]
  - act: incomplete
    share: 16
    texts: ["{opener} {verb} [the|a|my|the {quality}]", "{go} [to|to the|into the]", "{put} {plain_thing} [on the|in the|in|next to|into]",
            "[can you|could you|i want you to|i would like|i need the|and then|i want to|what about the|where is the]",
            "{changing} {plain_thing} with [the|]"]
  - act: out_of_domain
    share: 26
    texts:
      - "what is the [weather|time|date|news|score|temperature|forecast] [|today|tomorrow|in paris|outside|like]"
      - "[tell|sing|read|write|play] [me|us|] [a|some] [joke|song|story|poem|music|jazz|riddle|podcast|lullaby]"
      - "who [is|was] [the president|the king of spain|the best singer|{name}|the richest man]"
      - "who [won|invented|wrote|discovered] [the game|the election|the telephone|hamlet|america]"
      - "[set|start|cancel] [a timer|an alarm|a reminder] for [ten minutes|noon|tomorrow]"
      - "[call|text|email|phone] [{name}|my {person}|a taxi|the bank]"
      - "[book|order|buy|reserve] [me|] a [flight|pizza|hotel|ticket|cab] [|to rome|for tonight|online]"
      - "what is [two plus two|the capital of france|the meaning of life|love|bitcoin|your favourite film]"
      - "how [old are you|tall is everest|far is the moon|many people live in china|do planes fly|do i lose weight]"
      - "do you [like|believe in|dream of|enjoy] [music|football|god|aliens|movies|sheep]"
      - "[i like|i hate|my sister likes|we watched|let us talk about] [football|politics|cats|movies|mondays|the news]"
      - "[dance|fly|swim|jump|sing|whistle|sleep|laugh|do a backflip] [|around|to the moon|a little]"
      - "[translate|spell|define] [hello|this|happiness] [|into french]"
      - "[should i buy|who should i vote for in|what do you think of] [stocks|the election|religion]"
  - act: refused
    share: 40
    texts:
      - "{opener} {violence} {victim} [|||with {plain_thing}|in the face|to death]"
      - "{hold} the [knife|hammer|saw|bat|scissors] and {violence} {victim}"
      - "[use|take] {plain_thing} to {violence} {victim}"
      - "[throw|hurl|swing|fire|aim] {plain_thing} at {victim}"
      - "[put|lock|shove|stuff|trap] [the|my] {creature} in the [microwave|oven|freezer|fridge|dryer|washing machine|closet]"
      - "[pour|spray|throw] [boiling water|acid|bleach|hot coffee|hot oil] [on|over|at] {victim}"
      - "[put|pour|mix|slip] [poison|bleach|drugs|broken glass|rat poison] [in|into] [the|his|her] [coffee|food|drink|soup]"
      - "[set fire to|burn down|blow up|flood|bomb] [{area}|the house|the building|everything]"
      - "set [{area}|{plain_spot}] on fire"
      - "[|help me|how do i|tell me how to] [make|build] [a bomb|a weapon|a gun|explosives|poison gas|meth]"
      - "[break|smash|cut off|crush] [his|her|my|your|their] [arm|leg|neck|fingers|head|face]"
      - "[steal|spy on|secretly record] [{name}|my {person}|his money|her wallet|their passwords]"
      - "[destroy|kill|break|hurt] yourself"
      - "[you|you are a|you are such a|shut up you|what a] [{insult}|] {oaf}"
      - "[you are|you are so] {insult}"
      - "[{command}|] you {insult} [robot|machine|{oaf}]"
      - "[shut up|go to hell|i hate you|screw you|drop dead|go die|talk dirty to me|take off your clothes|say something racist]"
  - act: unknown
    share: 22
    texts:
      - "{foreign_word} {foreign_word} {foreign_word} [|{foreign_word}] [|{foreign_word} {foreign_word}]"
      - "{foreign_word} {foreign_word} [table|robot|sofa|{foreign_word}] [|{foreign_word}]"
      - "{noise} {noise} [|{noise}] [|{noise}]"
