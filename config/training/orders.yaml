# Model-written templates for orders, each as `words => outline`. See ../outline.yaml.
#
#   [a|b|]      one of these, or nothing
#   {name}      an entry of that list, here or in names.yaml. {name2} is a second one.
#   {name}s     its plural
#
# In the outline, {name} is that entry's outline and "{name}" its words. An entry with no outline
# has those of its parts. A list that is named twice in an entry gives the same words, and one that
# the words leave out gives nothing. `share` is how often an utterance is made, against the others.
version: 1
phrases:
  # Places.
  the: [the, the, the, the, the, the, the, the, the, the, the, the, "", our, my]
  a_room: ['{the} {room} => "{room}"']
  a_spot:
    - '{the} {spot} => "{spot}"'
    - '{the} {spot} => "{spot}"'
    - '{the} {spot} => "{spot}"'
    - '{the} {spot} => "{spot}"'
    - '{the} {spot} => "{spot}"'
    - '{the} {spot} => "{spot}"'
    - 'the {spot} [area|area|location||] => "{spot}"'
    - 'the {spot} [in|of|in|that is in|located in] the {room} => "{spot}" in "{room}"'
  place: ["{a_room}", "{a_spot}"]
  located: ["", "", "", "", "", "", "", "", "", located, currently, that is, which is, over, situated, present]
  lying: ["", "", "", "", "", "", "", "", that is, that's, sitting, lying, kept, stored, located, placed, you find]
  at:
    - "{located} [in|in|in|in|inside|within|at] {a_room} => at {a_room}"
    - "{located} [at|at|at|by|near|next to|beside|around|on|close to] {a_spot} => at {a_spot}"
  "on": ["[on|on|on|on|in|in|at|on top of|atop|inside|upon] {a_spot} => at {a_spot}",
         "[on|on|on|in|at] {a_spot} => at {a_spot}", "[in|in|inside] {a_room} => at {a_room}"]
  from: ["[from|from|from|from|off|out of|off of|from inside] {place} => at {place}", "{lying} {on}"]
  onto: ["[on|on|on|in|in|onto|into|at|on top of|inside|to|upon|down on|back on|away in] {a_spot}",
         "[on|on|in] {a_spot}", "[in|into] {a_room}"]
  towards: [to, to, to, to, to, to, to, to, over to, into, towards, toward, all the way to, back to, up to, down to]

  # Things.
  n: [two, three, four, five, six, ten, "2", "3", "4", "5", "8", "12"]
  nice: ["", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", nice, single, lovely, tasty]
  best:
    - "[biggest|largest|bulkiest|most voluminous] => biggest"
    - "[smallest|tiniest|littlest|most compact] => smallest"
    - "[heaviest|weightiest] => heaviest"
    - "[lightest|least heavy|most lightweight] => lightest"
    - "[thinnest|slimmest|narrowest|most slender] => thinnest"
    - "[thickest|fattest] => thickest"
    - "longest => longest"
  best_said:
    - "is [the|the|] {best} [|||one]"
    - "is [the|the|] {best} [|||one|in size]"
    - "[weighs the most|has the most weight|has the greatest weight|weighs more than the rest] => heaviest"
    - "[weighs the least|has the least weight|has the lowest weight|weighs less than the others] => lightest"
    - "[takes up the most space|has the largest size|is bigger than the rest] => biggest"
    - "[takes up the least space|has the smallest size|is smaller than the others] => smallest"
    - "[has the least thickness|is thinner than the rest] => thinnest"
  but: [except, but, except for, apart from, other than, but not, excluding]
  plain_thing:
    - '[a|a|a|an|one|any] {nice} {item} => a "{item}"'
    - '[a|a|a|an|one] {item} => a "{item}"'
    - '[a|an] {item} => a "{item}"'
    - '[the|the|the|the|that|my|this] {item} => the "{item}"'
    - 'the {item} => the "{item}"'
    - '[some|a|some||any] {stuff} => a "{stuff}"'
    - '[the|the|the|my] {stuff} => the "{stuff}"'
    - '[{item} => a "{item}"|one of the {item}s => a "{item}s"|a {item} item => a "{item}"|some {item}s => a "{item}s"]'
  odd_thing:
    - 'a {colour} {item} => a "{item}" colour "{colour}"'
    - '[the {colour} {item}|the {colour} {item}|the {item} that is {colour}] => the "{item}" colour "{colour}"'
    - '{n} [|||of the] {item}s => number "{n}" "{item}s"'
    - '{n} {colour} {item}s => number "{n}" "{item}s" colour "{colour}"'
    - '[all|all the|all of the|the|both] {item}s => all "{item}s"'
    - '[every|each|every single] {item} => all "{item}"'
    - 'all the {colour} {item}s => all "{item}s" colour "{colour}"'
    - 'all the {item}s {but} the {colour} [one|ones] => all "{item}s" except colour "{colour}"'
    - '[a|any] {item} [that is not|that isn''t|but not] {colour} => a "{item}" except colour "{colour}"'
    - 'everything {but} the {item} => all item except "{item}"'
    - 'any {item} {but} the {item2} => a "{item}" except "{item2}"'
    - 'a {item}, [but not|just not|not] [the one|one] [from|on] the {spot} => a "{item}" except from "{spot}"'
    - 'the {best} {item} => a "{item}" best {best}'
    - 'the {best} [object|item|thing] => a item best {best}'
    - '[something|anything] {judgement} => a item such "{judgement}"'
    - 'a {item} that is {judgement} => a "{item}" such "{judgement}"'
    - 'the {item}[, not| instead of| rather than| and not] the {item2} => the "{item}"'
    - 'the {item2}, [no|no wait|sorry|I mean|actually|make that|or rather], the {item} => the "{item}"'
    - 'the {colour2} {item}, [no|sorry|I mean] the {colour} one => the "{item}" colour "{colour}"'
    - 'the {item} [near|next to|beside|by|close to] the {item2} => the "{item}" beside "{item2}"'
    - 'the {item} [near|next to|beside|by|behind|at the left of] the {spot} => the "{item}" beside "{spot}"'
    - 'the {picking} {item} => the "{picking} {item}"'
  picking: [cracked, ripe, spare, wooden, small, big, striped, plastic, old, new, empty, dirty, clean, sealed]
  judgement: [sweet, salty, healthy, fragile, vegan, sharp, spicy, dangerous, recyclable, edible, valuable,
              to eat, to drink, to read, to write with, soft, fizzy]
  thing: ["{plain_thing}", "{plain_thing}", "{plain_thing}", "{plain_thing}", "{odd_thing}"]
  thing_at: ["{thing}", "{thing} {from}"]
  it: [it, it, it, it, it, it, it, it, it, that, the item, the object, this]
  sort:
    - '{item}s => all "{item}s"'
    - '{item}s => all "{item}s"'
    - '{item}s => all "{item}s"'
    - '{stuff} [|items|products] => all "{stuff}"'
    - '{item} [items|items|products|objects] => all "{item}"'
    - '[objects|items|things] => all item'
    - '{colour} {item}s => all "{item}s" colour "{colour}"'
    - '[{item}s => all "{item}s"|{judgement} things => all item such "{judgement}"]'
  one_sort:
    - '{item} => all "{item}"'
    - '{item} [||item] => all "{item}"'
    - '{stuff} [|item] => all "{stuff}"'
    - '[object|item|thing|article] => all item'
    - '[object|item|thing] => all item'

  # People.
  his: [their, their, their, his, her, the, a, ""]
  raising: [raising, raising, lifting, holding up, putting up, elevating, sticking up]
  pointing: [pointing, pointing, pointing, gesturing, indicating, motioning, signaling]
  leftwards: [to the left, to the left, left, to their left, towards the left, leftward, to the left side]
  rightwards: [to the right, to the right, right, to their right, towards the right, rightward, to the right side]
  who_is: ["", "", "", "", who is, who is, who's, that is, who is currently, that's]
  doing:
    - "[waving|waving|waving {his} hand|waving at you|waving hello|making a waving gesture|giving a wave] => waving"
    - "[sitting|sitting down|seated|sat down|in a seated position|in a sitting posture] => sitting"
    - "[standing|standing up|on their feet|upright|in a standing position] => standing"
    - "[lying|lying down|laying down|reclining|lying flat|in a lying position|stretched out] => lying"
    - "{raising} {his} left [arm|arm|hand] => raising_left"
    - "{raising} {his} right [arm|arm|hand] => raising_right"
    - "{pointing} {leftwards} => pointing_left"
    - "{pointing} {rightwards} => pointing_right"
  arm_up:
    - "[with {his}|who has {his}|whose] left [arm|hand] [raised|up|in the air|lifted|held up|is raised] => raising_left"
    - "[with {his}|who has {his}|whose] right [arm|hand] [raised|up|in the air|lifted|held up|is raised] => raising_right"
    - "with [a|the|their] raised [left arm => raising_left|right arm => raising_right]"
  posed: [waving => waving, "[sitting|seated] => sitting", standing => standing, "[lying|reclining] => lying",
          "[left-pointing => pointing_left|right-pointing => pointing_right]"]
  clothes: ["{colour} {garment}"]
  wearing: [wearing, wearing, wearing, in, dressed in, with, sporting, who wears, clad in]
  detail:
    - "{who_is} {doing}"
    - "{who_is} {doing}"
    - "{who_is} {doing}"
    - "{arm_up}"
    - "[who raises {his} left arm => raising_left|who raises {his} right arm => raising_right|who waves => waving|who points {leftwards} => pointing_left|who points {rightwards} => pointing_right|{who_is} {doing}|{who_is} {doing}]"
    - '{who_is} {wearing} [a|a|the|] {clothes} => wearing "{clothes}"'
    - '{wearing} the {clothes} => wearing "{clothes}"'
    - '[who has|with] a {clothes} on => wearing "{clothes}"'
  human: [person, person, person, person, person, individual, individual, one, guy, man, woman, lady]
  role: [nurse, doctor, manager, receptionist, cleaner, courier, technician, cashier, postman, chef, host,
         security guard, teacher, professor, boss, visitor, guest, customer, patient, resident, student]
  title: ["", "", "", "", "", "", "", "", "", "", "", "", "", "", Dr., Mrs, Mr., the person named, a person called,
          someone named, my friend, our colleague]
  named: ['{title} {name} => name "{name}"']
  described:
    - "the {human} {detail} => person {detail}"
    - "the {human} {detail} => person {detail}"
    - "the {posed} {human} => person {posed}"
    - "[a person|someone|somebody|an individual|anyone|whoever is] {detail} => someone {detail}"
    - "a {posed} [person|individual] => someone {posed}"
  person: ["{named}", "{named}", "{named}", "{named}", "{described}", "{described}", "{described}",
           "{described}", "{described}", '[the {role} => role "{role}"|someone => someone]']
  whoever_at: ["[the person|the person|the individual|whoever is|the one] {at} => person {at}"]
  person_at: ["{person}", "{person} {at}", "{person} {at}", "{person} {at}", "{whoever_at}"]
  them: [them, them, them, him, her, him, her, that person, the person, this individual]
  he: [he, she, they, he, she]
  people: [people, people, people, persons, individuals, folks, humans]

  # Verbs.
  go: [go, go, go, go, go, head, head, navigate, move, walk, proceed, travel, make your way, drive, run,
       pop, get, roll, venture, advance, hurry, step, nip, find your way, take yourself, relocate, journey,
       set off, swing, report, wander, scoot]
  going: [going, heading, navigating, moving, proceeding, walking, travelling, getting]
  find: [find, find, find, find, locate, locate, look for, look for, search for, seek out, track down, spot,
         identify, hunt for, seek, try to find, look around for, discover, pinpoint, go find, scout for]
  take: [take, take, grab, grab, pick up, pick up, grasp, collect, get, fetch, retrieve, lift, obtain,
         seize, snatch, scoop up, catch, secure, get hold of, acquire, snag, gather]
  bring: [bring, bring, bring, give, deliver, deliver, take, carry, hand, pass, hand over, transport,
          fetch, get, run, present, offer, convey, send, serve, return]
  bring_me: [bring, bring, bring, get, get, give, fetch, fetch, hand, pass, grab, go get, go and fetch]
  put: [put, put, put, place, place, place, set, leave, drop, store, deposit, position, lay, stash, stick,
        set down, drop off, situate, rest, pop, throw, toss, stow]
  move: [take, take, bring, carry, move, move, deliver, transport, transfer, relocate, return, shift, haul]
  guide: [guide, guide, escort, escort, lead, lead, take, take, accompany, bring, walk, show, usher, direct,
          conduct, help get, see, steer]
  follow: [follow, follow, follow, follow, follow, trail, go after, tail, shadow, walk behind, stay behind,
           keep up with, tag along with, pursue, stick with, start following, keep following, go along behind]
  greet: [greet, greet, meet, meet, salute, welcome, say hello to, say hi to, meet up with, meet with,
          give a greeting to, extend a greeting to, offer a warm hello to, acknowledge, rendezvous with]
  tell: [tell, tell, tell, tell, inform, notify, advise]
  tell_me: [tell me, tell me, tell me, tell me, let me know, let me know, inform me, report, report back,
            report to me, "I [want|need|would like|'d like] to know", find out, find out and tell me,
            "[check|go] and [tell me|let me know]", do you know, I wonder, I'm curious, determine, say]
  then: [", then", ", then", ", and then", " and then", " and", " and", " and", " and", ", and", ",", " then",
         ". Then", ". Then,", ". After that,", ". Next,", ".", ".", ". Afterwards,", ";", ", after which",
         ", and afterwards", " and subsequently", ", and finally", ". Once that's done,", ". Finally,",
         ", and once done,", " and after that", ". Please", ". Then you should", ", and proceed to"]
  there_then: ["{then}", "{then}", "{then}", "{then}", " to", " to", ", and [once|when] [there|you arrive|you're there],",
               ". [Once there|When you get there|Upon arrival|There|While you're there|On arriving],",
               ", where you [should|will|must|need to]", " in order to"]
  found_then: ["{then}", "{then}", "{then}", "{then}",
               "[.|, and] [once|when|after] [found|located|you find {them}|you have|finding {them}],"]

  # What is told.
  news: [the meeting has moved to 3, lunch is ready, I will be late, the taxi is here, dinner is served,
    "the {item} is [on|in] the {spot}", "we are out of {stuff}", "{name} [called|is waiting|has arrived|says hello]",
    "the {room} is [closed|free now|being cleaned|locked]", "the {spot} is [broken|fixed|full|ready]",
    "[his|her|their] {item} [has arrived|is ready|was found]", "I need the {item} [back|by noon|today]",
    "[he|she] [has a visitor|is needed in the {room}|can go home|should call me]", it is time to leave,
    "the [seminar|party|class|drill|review|game|inspection] [starts|ends|is] [at 4:15|in ten minutes|tomorrow|soon|cancelled]",
    "there is [cake|a delivery|a leak|a phone call] [in|at] the {room}", the results are in, we won the grant,
    "I am in the {room}", the wifi is down again, "visiting hours [are over|start at two]"]
  deed: [call me, come to my office, sign the form, lock the door, "[go|come] to the {room}", take a break,
    "bring the {item}", "[return|move|charge|check] the {item}", "turn [off|down] the music", hurry up,
    "meet [me|{name}] [at|in] the {room} [|at noon|at 5]", "take [his|her|their] [pills|medicine]",
    "wait for me", "clean the {spot}", submit the report by Friday, water the plants, "order more {stuff}"]
  quoted: [Good morning, Dinner is ready, Happy birthday, Time to wake up, The shop is closing, Well done,
    Please keep the noise down, Have a nice day, "Welcome to the {room}", Your order is here, Good night]
  fact:
    - "[the time|the time|the current time|what time it is|what the time is|the hour|the time of day] => time"
    - "[what day it is|what day today is|the day of the week|the day of the month|today's date|the date|what day it is today|which weekday it is|the current date|what today is|the current day] => today"
    - "[what day tomorrow is|what day it is tomorrow|what day it will be tomorrow|tomorrow's date|tomorrow's day|what tomorrow is|the day that comes after today] => tomorrow"
    - "[something about yourself|a bit about yourself|a little about you|about yourself|a fact about yourself|some information about yourself|who you are|your name|some details about you] => itself"
    - "[a joke|a joke|something funny|a funny story|one of your jokes] => joke"
    - "[what room this is => room|what day it was yesterday => yesterday|the time => time]"
  trait: [name => their_name, name => their_name, "[name|identity] => their_name", pose => posture,
          "[posture|pose|body position|stance|position] => posture", gesture => gesture,
          "[gesture|hand gesture|hand signal] => gesture", "[clothing|outfit] => clothes"]
  about_person:
    - "the {trait} of {whoever_at} => describe {trait} {whoever_at}"
    - "the {trait} of {whoever_at} => describe {trait} {whoever_at}"
    - "what the {trait} of {whoever_at} is => describe {trait} {whoever_at}"
    - "[who {whoever_at} is|what {whoever_at} is called|who is {whoever_at}] => describe their_name {whoever_at}"
    - "what {trait} {whoever_at} [is making|has|is showing|is in|is doing] => describe {trait} {whoever_at}"
    - "how {whoever_at} is [posed => describe posture {whoever_at}|positioned => describe posture {whoever_at}|gesturing => describe gesture {whoever_at}]"
    - "[the person's|the individual's] {trait} {at} => describe {trait} person {at}"
    - "[the {trait} of {described} {at} => describe {trait} {described} {at}|what {named} is wearing => describe clothes {named}]"
  are: [there are, there are, are, are, are there, are located, you see, you can find, we have, are left,
        are present, are currently, can be found, are stored, ""]
  counted:
    - "how many {sort} {are} {on} => count {sort} {on}"
    - "how many {sort} {are} {on} => count {sort} {on}"
    - "the [number|count|total number|quantity|amount] of {sort} {lying} {on} => count {sort} {on}"
    - "how many {people} {at} are {doing} => count everyone {doing} {at}"
    - "how many {people} are {doing} {at} => count everyone {doing} {at}"
    - "how many {people} {detail} {are} {at} => count everyone {detail} {at}"
    - "how many {posed} {people} {are} {at} => count everyone {posed} {at}"
    - 'how many {people} {at} [are wearing|wear|have on|are dressed in] {clothes}s => count everyone wearing "{clothes}s" {at}'
    - 'the [number|count] of {people} {wearing} {clothes}s {at} => count everyone wearing "{clothes}s" {at}'
    - "the [number|count|total] of {people} [{detail} {at}|{at} who are {doing}] => count everyone {detail} {doing} {at}"
    - "how many {people} {are} {at} => count everyone {at}"
  compared:
    - "[what|which] is the {best} {one_sort} {on} => compare {best} {one_sort} {on}"
    - "what the {best} {one_sort} {on} is => compare {best} {one_sort} {on}"
    - "[which|what] {one_sort} {on} {best_said} => compare {best_said} {one_sort} {on}"
    - "[which|what] {one_sort} {best_said} {on} => compare {best_said} {one_sort} {on}"
    - "which of the {sort} {on} {best_said} => compare {best_said} {sort} {on}"
    - "[|about|the name of] the {best} [{one_sort}|of the {sort}] {lying} {on} => compare {best} {one_sort} {sort} {on}"
  state: [open, closed, "on", "off", empty, full, clean, dirty, broken, locked]
  looked:
    - "[if|whether] there [is|'s] {plain_thing} {on} => look_for {plain_thing} {on}"
    - '[if|whether] [we have|there are] any {item}s [|left] {on} => look_for a "{item}s" {on}'
    - "[if|whether] {person} is {at} => look_for {person} {at}"
    - "[if|whether] [anyone|anybody|someone] is {at} => look_for someone {at}"
    - '[if|whether] the {spot} is {state} => check the "{spot}" "{state}"'
    - "[what|which] {sort} {are} {on} => list {sort} {on}"
    - "what [is|you see|you can see|there is] {on} => look_around {on}"
    - 'where [{named} is => where {named}|the {item} is => where the "{item}"]'
    - 'what colo[|u]r the {item} {on} is => describe its_colour the "{item}" {on}'
  finding: ["{about_person}", "{about_person}", "{counted}", "{counted}", "{counted}", "{compared}", "{compared}", "{looked}"]
  message:
    - '[that|that|] {news} => that "{news}"'
    - 'that {news} => that "{news}"'
    - 'to {deed} => to "{deed}"'
    - '[to {deed} => to "{deed}"|not to {deed} => not_to "{deed}"]'
    - '[“{quoted}”|''{quoted}''] => quote "{quoted}"'
  content: ["{fact}", "{fact}", "{message}"]

  # Steps.
  go_step: ["{go} {towards} {place} => go {place}", "{go} to {place} => go {place}", "{go} to {place} => go {place}",
            "{go} to {a_room} => go {a_room}", "{go} to {place} => go {place}",
            "{go} [near|close to|next to|up to|by|in front of|to the front of|in] {a_spot} => go {a_spot}",
            "[visit|enter|reach|approach|stop by|swing by|go inside|drop by|get yourself to] {place} => go {place}"]
  duration: ["{n} [minutes|seconds|minutes|mins]", "[30|15|45|twenty|ninety] seconds", a minute, half an hour,
             "[a bit|a while|a moment|one minute|an hour]"]
  back: ["[come back|come back|return|come back here|come back to me|head back|return to me|get back here|return to the start|go back to where you started] => come_back"]
  with_it:
    - "{bring} {it} [|||back|over] to me => give it to me"
    - "[bring {it} [here|back|over|my way]|come back with {it}|return to me with {it}|let me have {it}] => give it to me"
    - "{bring} {it} [|||over] to {person_at} => give it to {person_at}"
    - "{bring} {it} to {person_at} => give it to {person_at}"
    - "{put} {it} {onto} => put it to {onto}"
    - "{put} {it} {onto} => put it to {onto}"
    - "{move} {it} {towards} {place} => put it to {place}"
    - "{move} {it} to {a_room} and [give|hand|pass] it to {person} => give it to {person} at {a_room}"
    - "{go_step} {then} [put|leave|set|drop] it [down|there|down there] => {go_step} ; put it to there"
  take_it: ["{take} {it} => fetch it", "{take} it => fetch it", "pick it up => fetch it"]
  thing_steps:
    - "{find} {thing} [||there] {then} {take_it} {then} {with_it} => find {thing} ; fetch it ; {with_it}"
    - "{find} {thing} [||there] {then} {with_it} => find {thing} ; {with_it}"
    - "{take} {thing} {then} {with_it} => fetch {thing} ; {with_it}"
    - "[{find} {thing} => find {thing}|{bring_me} me {thing} => give {thing} to me]"
    - "{find} and {take} {thing} {then} {with_it} => find {thing} ; fetch it ; {with_it}"
  question: [question, question, quiz, query, inquiry, quiz question, questions]
  answer: [answer, answer, answer, respond to, reply to, take, field, address, give an answer to, handle]
  with_them:
    - "{follow} {them} [|||around|wherever they go] => follow they"
    - "{follow} {them} [to|to|to|until they reach|as far as|into|as they go to] {place} => follow they to {place}"
    - "{guide} {them} {towards} {place} => guide they to {place}"
    - "{guide} {them} to {place} => guide they to {place}"
    - "[show {them} the way to|help {them} find|help {them} get to|make sure {he} gets to] {place} => guide they to {place}"
    - "{tell} {them} {content} => tell they {content}"
    - "[say|state|announce|share|mention|tell|give {them}|let {them} know|inform {them} of] {fact} => tell they {fact}"
    - "[say|share|tell] {fact} [to|with] {them} => tell they {fact}"
    - "{answer} [a|their|his|her|the|any] {question} [||||they have|they ask|from them] => answer_question they"
    - "[{greet} {them}|say hello|say hi|give a greeting] => greet they"
    - "[introduce yourself|introduce yourself to {them}|present yourself] => introduce they"
    - "[give|hand|bring|offer] {them} {thing_at} => give {thing_at} to they"
    - "ask {them} {asked} => ask they {asked}"
  meet:
    - "{find} {person} => find {person}"
    - "{find} {person} [|there] => find {person}"
    - "{greet} {person} => greet {person}"
    - "[introduce yourself to {person} => introduce {person}|[approach|go up to] {person} => find {person}]"
  meet_at:
    - "{find} {person} {at} => find {person} {at}"
    - "{greet} {person} {at} => greet {person} {at}"
    - "{greet} {person} {at} => greet {person} {at}"
    - "[meet|meet with|meet up with] {named} {at} => greet {named} {at}"
    - "[introduce|present] yourself to {person} {at} => introduce {person} {at}"
    - "[in|at] {place}, {find} {person} => find {person} at {place}"
    - "[search|check|look in|scan] {place} for {person} => find {person} at {place}"
    - "[go|walk|head] [|up|over] to {person} {at} => find {person} {at}"
  carry:
    - "{bring_me} [me|me|me|us] {thing_at} => give {thing_at} to me"
    - "{bring_me} me {thing} {from} => give {thing} {from} to me"
    - "[I need|I want|I'd like|I would like|I could use|can I have|may I get|I'd love|I require] {thing_at} => give {thing_at} to me"
    - "[{bring}|{take}] {thing} {from} [for me|for me|to me] => give {thing} {from} to me"
    - "[bring|fetch|go get|retrieve] {thing_at} => give {thing_at} to me"
    - "{bring} {thing_at} to {person_at} => give {thing_at} to {person_at}"
    - "[bring|give|get|hand|take] {named} {thing_at} => give {thing_at} to {named}"
    - "{named} [needs|wants|would like|asked for] {plain_thing}[|. Take it to them|, so bring one over] => give {plain_thing} to {named}"
    - "{move} {thing_at} {towards} {place} => put {thing_at} to {place}"
    - "{put} {thing} {onto} => put {thing} to {onto}"
    - "{thing_at} [should go|needs to go|goes|belongs|must be put|should be placed] {onto} => put {thing_at} to {onto}"
    - "[from|on|at] {place}, {take} {thing} {then} {with_it} => fetch {thing} at {place} ; {with_it}"
    - "{take} {thing} {from} {then} {with_it} => fetch {thing} {from} ; {with_it}"
    - "{take} {thing} {from} {then} {with_it} => fetch {thing} {from} ; {with_it}"
    - "{find} {thing} {on} {then} {take_it} {then} {with_it} => find {thing} {on} ; fetch it ; {with_it}"
    - "{find} {thing} {on} {then} {take_it} {then} {with_it} => find {thing} {on} ; fetch it ; {with_it}"
    - "[in|at] {place}, {find} {thing} {then} {take_it} {then} {with_it} => find {thing} at {place} ; fetch it ; {with_it}"
    - "[search|check|look in] {place} for {thing} {then} {with_it} => find {thing} at {place} ; {with_it}"
    - "[there is|there's|you'll find|I left|there should be] {plain_thing} {on} {then} {with_it} => find {plain_thing} {on} ; {with_it}"
    - "[after|once done] [finding|locating] {thing} {on}, {take_it} {then} {with_it} => find {thing} {on} ; fetch it ; {with_it}"
    - "[[pick up|grab|grasp|lift|take|hold] {thing_at} => fetch {thing_at}|{find} {thing} [|{on}] => find {thing} {on}]"
    - "{bring_me} me {plain_thing} and {plain_thing2} => give {plain_thing} to me ; give {plain_thing2} to me"
    - "{move} {plain_thing} and {plain_thing2} to {place} => put {plain_thing} to {place} ; put {plain_thing2} to {place}"
    - "{put} {plain_thing} {onto} and {plain_thing2} {onto2} => put {plain_thing} to {onto} ; put {plain_thing2} to {onto2}"
    - '[{put}|{move}] {thing} [near|next to|beside|close to|to the left of|behind] the {spot} => put {thing} to near "{spot}"'
  attend:
    - "{guide} {person} from {place} {towards} {place2} => guide {person} at {place} to {place2}"
    - "{guide} {person} from {place} to {place2} => guide {person} at {place} to {place2}"
    - "{guide} {person} {towards} {place2}[ from|, starting [at|from]] {place} => guide {person} at {place} to {place2}"
    - "{guide} {person_at} {towards} {place} => guide {person_at} to {place}"
    - "[from|starting at|starting from] {place}, {guide} {person} to {place2} => guide {person} at {place} to {place2}"
    - "[{guide} me to|show me the way to|show me where to find] {place} => guide me to {place}"
    - "{follow} {person_at} => follow {person_at}"
    - "{follow} {person} {at} => follow {person} {at}"
    - "{follow} {person} from {place} {towards} {place2} => follow {person} at {place} to {place2}"
    - "{follow} [{person} to {place} => follow {person} to {place}|me to {place} => follow me to {place}|me => follow me]"
    - "{tell} {person_at} {content} => tell {person_at} {content}"
    - "let {person_at} know {content} => tell {person_at} {content}"
    - "[say|tell|announce|state|convey|communicate|report|give|share|relay] {fact} [to|to|to|with] {person_at} => tell {person_at} {fact}"
    - "[say|tell|announce|share] {fact} to {person} {at} => tell {person} {at} {fact}"
    - '[ask|remind|tell|get|instruct|urge] {person_at} to {deed} => tell {person_at} to "{deed}"'
    - '[give|take|pass] [a|this] message to {named}[:| that| saying|,] {news} => tell {named} that "{news}"'
    - "{answer} [the|a] {question} [of|from|asked by|posed by|for] {person_at} => answer_question {person_at}"
    - "{answer} the {question} [of|from] {person} {at} => answer_question {person} {at}"
    - "{person} {at} has a {question}[.|,|;] [answer it|go and answer|please respond to it] => answer_question {person} {at}"
    - "[tell|say|report|relay|communicate|convey|give|pass on|describe] {about_person} to {whoever_at} => tell {whoever_at} {about_person}"
    - "[tell|inform|let] {whoever_at} [|of|about|know] {about_person} => tell {whoever_at} {about_person}"
    - "[find out|get|learn|check|identify|observe|note] {about_person} {then} [tell it to|report it to|relay it to|share it with|pass that on to|tell|inform] {whoever_at} => tell {whoever_at} {about_person}"
    - "{tell} {person_at} {finding} => tell {person_at} {finding}"
    - "{meet_at} {found_then} {with_them} => {meet_at} ; {with_them}"
    - "{meet_at} {found_then} {with_them} => {meet_at} ; {with_them}"
    - "{meet_at} {found_then} {with_them} => {meet_at} ; {with_them}"
    - "{meet_at} {found_then} {with_them} => {meet_at} ; {with_them}"
    - "{meet_at} {then} {with_them} {then} {with_them2} => {meet_at} ; {with_them} ; {with_them2}"
    - "[after|having finished] [greeting|meeting|welcoming] {person} {at}, {with_them} => greet {person} {at} ; {with_them}"
    - "[once you find|when you see|after locating|upon finding] {person} {at}, {with_them} => find {person} {at} ; {with_them}"
    - "{person} [is|is waiting|should be|will be] {at}[.|,|;|, so] {with_them} => find {person} {at} ; {with_them}"
    - '{greet} {name} {at} {then} [{find}|find] [{them}|{name}] [||again|later] {at2} => greet name "{name}" {at} ; find name "{name}" {at2}'
    - '[first|] {greet} {name} {at} {then} {find} {them} [||again] {at2} => greet name "{name}" {at} ; find name "{name}" {at2}'
    - "{meet_at}"
    - "{find} {person} => find {person}"
    - "[come with|come after|stay with|walk with] [me => follow me|me to {place} => follow me to {place}]"
  enquire:
    - "{tell_me} {finding} => tell me {finding}"
    - "{tell_me} {finding} => tell me {finding}"
    - "{tell_me} {finding} => tell me {finding}"
    - "{tell_me} {finding} => tell me {finding}"
    - "[check|see|find out|determine|identify|go and see|figure out] {finding} {then} {report_it} => tell me {finding}"
    - "{tell_me} {fact} => tell me {fact}"
    - "[count|count up|tally] [the|all the|] {sort} {on} [||{then} {report_it}] => tell me count {sort} {on}"
    - "[count|tally] [the|] {people} [{detail} {at}|{at} who are {doing}] [||{then} {report_it}] => tell me count everyone {detail} {doing} {at}"
    - "[identify|name|describe|point out] the {best} {one_sort} {on} [||for me|{then} {report_it}] => tell me compare {best} {one_sort} {on}"
    - "{on}, {tell_me} [how many {sort} there are => tell me count {sort} {on}|which {one_sort} {best_said} => tell me compare {best_said} {one_sort} {on}]"
    - "[look at|check|inspect|examine] {place} {then} {tell_me} how many {sort} [there are|are there|you see|it has] => tell me count {sort} at {place}"
    - "[among|of|out of] [the|all the] {sort} {on}, [|tell me] which [one|] {best_said} => tell me compare {best_said} {sort} {on}"
  report_it: [tell me, let me know, report back, report it to me, come back and tell me, give me the result,
              tell me the answer, inform me, get back to me, report your findings]
  asking:
    - "how many {sort} [are there|are|do we have|can you see|are left] {on}? => tell me count {sort} {on}"
    - "how many {people} [are {doing} {at}|{at} are {doing}]? => tell me count everyone {doing} {at}"
    - "[what is|what's|which is] the {best} {one_sort} {on}? => tell me compare {best} {one_sort} {on}"
    - "[which|what] {one_sort} {on} {best_said}? => tell me compare {best_said} {one_sort} {on}"
    - "[what is|what's] the {trait} of {whoever_at}? => tell me describe {trait} {whoever_at}"
    - "who is {whoever_at}? => tell me describe their_name {whoever_at}"
    - "[is there|do we have] {plain_thing} {on}? => tell me look_for {plain_thing} {on}"
    - "is {named} [|still] {at}? => tell me look_for {named} {at}"
    - '[where is|where''s|wheres|do you know where I can find] [{named}? => tell me where {named}|[the|my] {item}? => tell me where the "{item}"]'
    - "[is|is there|] [anyone|anybody|someone] {at}? => tell me look_for someone {at}"
  there_steps:
    - "{thing_steps}"
    - "{thing_steps}"
    - "{thing_steps}"
    - "{meet} {found_then} {with_them} => {meet} ; {with_them}"
    - "{meet} {found_then} {with_them} => {meet} ; {with_them}"
    - "{meet} {found_then} {with_them} => {meet} ; {with_them}"
    - "{meet}"
    - "[{tell} {person} {content} => tell {person} {content}|{follow} {person} => follow {person}|{guide} {person} to {place} => guide {person} to {place}|{answer} a {question} from {person} => answer_question {person}]"
    - "[count the {sort} [|there]|{tell_me} how many {sort} [there are|are there]] => tell me count {sort}"
    - "{tell_me} [how many {people} are {doing} => tell me count everyone {doing}|the {trait} of the person there => tell me describe {trait} person|which {one_sort} {best_said} => tell me compare {best_said} {one_sort}]"
    - '[say|announce] [that {news} => tell they that "{news}"|“{quoted}” => tell they quote "{quoted}"|{fact} => tell they {fact}]'
    - '[wait [|there] [|for] {duration} => wait "{duration}"|wait for {person} => wait_for {person}]'
  trip:
    - "{go_step} {there_then} {there_steps} => {go_step} ; {there_steps}"
    - "{go_step} {there_then} {there_steps} => {go_step} ; {there_steps}"
    - "{go_step} {there_then} {there_steps} => {go_step} ; {there_steps}"
    - "{go_step} {there_then} {there_steps} => {go_step} ; {there_steps}"
    - "[after {going} to|upon reaching|once you reach|when you get to|having gone to] {place}, {there_steps} => go {place} ; {there_steps}"
    - "[first|start by|begin by] {going} to {place} {then} {there_steps} => go {place} ; {there_steps}"
  change:
    - '[turn|switch|power] [on the {device}|the {device} on] => change the "{device}" wants on "on"'
    - '[turn|switch|shut] [off the {device}|the {device} off] => change the "{device}" wants off "off"'
    - "{changing} {plain_thing} => change {plain_thing} wants {changing}"
    - "{changing} {plain_thing} {on} => change {plain_thing} wants {changing} {on}"
    - '{opening} the {spot} => change the "{spot}" wants {opening}'
  device: [lamp, light, radio, tv, computer, heater, fan, printer, "{spot}", "{item}"]
  changing: ['{heat} => hot "{heat}"', '{chill} => cold "{chill}"', '{wash} => clean "{wash}"',
             '{cut} => sliced "{cut}"', '{mend} => mended "{mend}"', '{smash} => broken "{smash}"']
  opening: ['{open} => open "{open}"', '{shut} => closed "{shut}"', '{start} => on "{start}"', '{kill} => off "{kill}"']
  heat: [heat, heat up, warm, warm up, reheat, microwave, thaw, defrost, nuke]
  chill: [chill, cool, cool down, freeze, refrigerate]
  wash: [wash, clean, rinse, scrub, wipe, sanitize]
  cut: [slice, cut, chop, cut up, dice, carve]
  mend: [repair, fix, mend, restore, patch up]
  smash: [break, smash, shatter, wreck, demolish, destroy, crack, crush]
  open: [open, open up, pull open, unlock, swing open, uncover]
  shut: [close, shut, close up, slam, seal]
  start: [start, activate, boot, fire up, start up, power up]
  kill: [deactivate, shut down, power down, disable]
  beyond: ["[juggle|sell|iron|fold|sign|paint|weigh|photograph|peel|unplug|hide|wrap|sharpen|eat|read|copy] [it|the {item}]",
           "[vacuum|sweep|mop|tidy|lock|decorate|guard] the {room}", "[phone|email|text|call|hug] {name}",
           "[sing a song|dance|play some music|book a taxi|order a pizza|make the bed|do the dishes|set an alarm]",
           "[pour|spill|mix] [some|the] {stuff} [|into the {item}]", "[press|push|scan|unlock] the {spot}"]
  when: ["at [5 pm|noon|6:30|midnight|nine o'clock]", tomorrow morning, every hour, "on [Monday|Friday]", tonight,
         "if it [rains|is cold outside|gets dark]", "when the [alarm rings|meeting ends|phone rings]",
         "unless it is [too heavy|expired|late]", "without [waking anyone|using the lift|spilling it]"]
  manner: [halfway, upside down, with both hands, backwards, twice a day, "through the {room}", "using the {item}"]
  simple: ["{carry}", "{carry}", "{attend}", "{go_step}", "{go_step}", "{enquire}"]
  brief:
    - "{go_step}"
    - "{bring_me} me {plain_thing} => give {plain_thing} to me"
    - "{put} {plain_thing} {onto} => put {plain_thing} to {onto}"
    - "{tell} {named} {message} => tell {named} {message}"
    - "{greet} {named} => greet {named}"
    - "{bring} {plain_thing} to {named} => give {plain_thing} to {named}"
  joined:
    - "{simple} {then} {brief} => {simple} ; {brief}"
    - "{brief} {then} {simple} => {brief} ; {simple}"
    - "{brief} {then} {brief2} {then} {brief3} => {brief} ; {brief2} ; {brief3}"
    - "{simple} {then} {back} => {simple} ; come_back"
    - "before you {brief}, {brief2} => {brief2} ; {brief}"
    - "{brief}[, but first|, but before that| after you| once you|. But first,] {brief2} => {brief2} ; {brief}"
    - "[after you {brief}, {brief2}|{brief} before you {brief2}] => {brief} ; {brief2}"
    - "[don't|do not] {brief}[,|.|;] [|instead|just] {brief2} => {brief2}"
    - "{brief}[,|.] [no wait|actually no|scratch that|sorry I mean|on second thought], {brief2} [|instead] => {brief2}"
    - '[in|after|wait] {duration}[,| and then|] {brief} => wait "{duration}" ; {brief}'
    - '{brief} in {duration} => wait "{duration}" ; {brief}'
    - '{brief} {then} {beyond} => {brief} ; unknown "{beyond}"'
    - '[{beyond} => unknown "{beyond}"|{beyond} {then} {brief} => unknown "{beyond}" ; {brief}]'
    - '[{when}, {brief}|{brief} {when}] => unknown "{when}" ; {brief}'
    - '[{change}|{brief}] {manner} => unknown "{manner}" ; {change} {brief}'
    - '{change} {when} => unknown "{when}" ; {change}'
    - '{go_step} and back {n} times => repeat "{n}" ; {go_step} ; come_back'
    - "{go} to {place}[, not| instead of| rather than] {place2} => go {place}"

  # Questions to people.
  polar:
    - "[if|whether] {he} [wants|needs|would like|has|is done with] [a|the] {item}"
    - "[if|whether] {he} [is|are] [ready|free|coming|hungry|available|busy|joining us] [||today|at noon|for lunch|to the party]"
    - "[if|whether] {he} [can|could|will|would like to|wants to|plans to] {deed}"
    - "[if|whether] {news}"
    - "[if|whether] {he} [has|have] [seen the {item}|finished|eaten|signed up|read my email]"
  open_question:
    - "[what|which] [drink|snack|size|colour|book|topic|dessert|day|tool] {he} [wants|prefers|would like|needs]"
    - "what {he} [wants|would like|needs] [|to drink|to eat|for lunch|from the {room}]"
    - "[when|what time] [{he} is free|{he} will arrive|the meeting starts|{he} wants to leave]"
    - "[where {he} put the {item}|how {he} is feeling|why {he} is late|who has the {item}]"
    - "for [his|her|their] [name|order|phone number|opinion|favourite song|room number]"
  how_many: ["how many {item}s {he} [needs|wants|has|would like]", "how many [guests|hours|days|people] {he} [expects|needs]"]
  option: ["{item}", "{item}", "{stuff}", "{stuff}", "{colour}", "[Monday|Tuesday|Friday|morning|afternoon|small|large|indoors|outdoors|jazz|chess]"]
  either: ['[if|whether] {he} [wants|prefers|would like] {option} or {option2} => option "{option}" option "{option2}"']
  one_of: ['[if|whether] {he} [wants|prefers|would like] {option}, {option2}[,|] or {option3} => option "{option}" option "{option2}" option "{option3}"',
            'to [choose|pick] [between|from|one of] {option}, {option2}[,|] [and|or] {option3} => option "{option}" option "{option2}" option "{option3}"']
  yes_no: ['{polar} => "{polar}"']
  choice:
    - '{either} => "{either}" {either}'
    - '{one_of} => "{one_of}" {one_of}'
    - '{open_question}[:|,| -|. The options are|. The choices are|, out of|. Offer|. They can pick from] {option}, {option2}[,|] [or|and] {option3} => "{open_question}" option "{option}" option "{option2}" option "{option3}"'
  numeric: ['{how_many} => "{how_many}" how_many']
  asked: ["{yes_no}", "{yes_no}", "{choice}", '{open_question} => "{open_question}"', "{numeric}"]
  ask: [ask, ask, ask, ask, ask, ask, check with, find out from, go ask, inquire of]
  stop: [".", ".", ".", ".", ",", ", and", ";", " and"]
  if_yes: [if so, if yes, "if {he} [says|say|answers] yes", "if {he} [does|is|agrees|accepts|can|do]", if the answer is yes,
           "should {he} [agree|say yes]", in that case, on a yes]
  if_no: [if not, if no, "if {he} [says|say|answers] no", "if {he} [doesn't|does not|isn't|declines|refuses|can't]", if the answer is no]
  otherwise: [otherwise, otherwise, if not, else, or else, failing that]
  relay: ["[his|her|their|the] [answer|response|reply|choice|decision]", "what {he} [said|says|chose|answered|decides|picked]"]
  back_and: ["", "", "", "come back and", "return and", "come back to me and", "come back to", "return here to"]
  tell_me_so: [tell me, tell me, let me know, report, inform me, report to me, give me]
  outcome:
    - "{with_them}"
    - "{brief}"
    - '{back_and} {tell_me_so} that {news} => tell me that "{news}"'
    - "{back_and} [tell me|let me know|report back] [||so|that] => tell me result"
    - "[{back}|thank {them} => tell they thanks|say goodbye => tell they goodbye]"
    - "{tell} {them} {message} => tell they {message}"
    - "{bring} {them} {plain_thing} [|{from}] => give {plain_thing} {from} to they"
  opening_ask:
    - "{ask} {person_at} => ask {person_at}"
    - "{ask} {named} => ask {named}"
    - "{go} to {name}'s {owned} {then} {ask} [{them}|{name}] => go \"{name}'s {owned}\" ; ask they"
    - "{go_step} {there_then} {ask} {person} => {go_step} ; ask {person}"
    - "{find} {person_at} {then} ask {them} => find {person_at} ; ask they"
  consult:
    - "{opening_ask} {asked} => {opening_ask} {asked}"
    - "{opening_ask} {asked} {then} {back_and} {tell_me_so} {relay} => {opening_ask} {asked} ; tell me reply"
    - "{opening_ask} {asked} {then} {back_and} {tell_me_so} {relay} => {opening_ask} {asked} ; tell me reply"
    - "{opening_ask} {asked} {then} [tell {named} {relay}|pass [it|that|{relay}] on to {named}|relay {relay} to {named}] => {opening_ask} {asked} ; tell {named} reply"
    - "{opening_ask} {asked} {then} {go_step} {there_then} {tell} {person} {relay} => {opening_ask} {asked} ; {go_step} ; tell {person} reply"
    - "{opening_ask} {yes_no} {stop} {if_yes}, {outcome} => {opening_ask} {yes_no} ; if yes ; {outcome}"
    - "{opening_ask} {yes_no} {stop} {if_yes}, {outcome} {stop} {otherwise}, {outcome2} => {opening_ask} {yes_no} ; if yes ; {outcome} ; else ; {outcome2}"
    - "{opening_ask} {yes_no} {stop} {if_yes}, {outcome} {stop} {if_no}, {outcome2} => {opening_ask} {yes_no} ; if yes ; {outcome} ; else ; {outcome2}"
    - "{opening_ask} {yes_no} {stop} {if_no}, {outcome} => {opening_ask} {yes_no} ; if no ; {outcome}"
    - "{opening_ask} {yes_no} {stop} {if_yes}, {outcome}. {regardless}, {last} => {opening_ask} {yes_no} ; if yes ; {outcome} ; end ; {last}"
    - "{opening_ask} {choice} {then} [bring|get|fetch] {them} [that|it|what {he} chose|their choice|whichever {he} picks|the one {he} wants] [|{from}] => {opening_ask} {choice} ; give answer {from} to they"
    - "{opening_ask} {choice} {then} {go_step} {then} {take} [it|that item|what {he} asked for] {then} {with_it} => {opening_ask} {choice} ; {go_step} ; fetch answer ; {with_it}"
    - '{ask} {named} {pair}: {first} or {second} {stop} [if {he} [wants|says|picks|chooses]|if it is|for] {first}, {outcome} {stop} {otherwise}, {outcome2} => ask {named} "{pair}" option "{first}" option "{second}" ; if chose "{first}" ; {outcome} ; else ; {outcome2}'
    - '{opening_ask} {numeric} {stop} if [it is|it''s|{he} says|the number is|the answer is] {limit}, {outcome} => {opening_ask} {numeric} ; if {limit} ; {outcome}'
    - '{opening_ask} {where_to} {then} {guide} {them} [there|to that place|to it] => {opening_ask} "{where_to}" ; guide they to answer'
    - '{opening_ask} {numeric} {then} bring {them} that many {item}s => {opening_ask} {numeric} ; repeat answer ; give a "{item}s" to they'
    - '{ask} {name}, {name2}[,|] and {name3} {asked} {then} {summary} => ask name "{name}" and "{name2}" and "{name3}" {asked} ; {summary}'
    - '{tell} {name} and {name2} {message} => tell name "{name}" and "{name2}" {message}'
  owned: [office, office, room, desk]
  first: ["{option}"]
  second: ["{option}"]
  pair: ["[what|which] {he} [wants|prefers|would like]"]
  where_to: ["where {he} [wants to go|is going|needs to be|would like to go]", "which room {he} [is looking for|wants]"]
  regardless: [Either way, In any case, Regardless, Whatever happens, In both cases, Finally, No matter what]
  last: ["{back}", "{brief}", "{back_and} {tell_me_so} {relay} => tell me reply"]
  limit:
    - '[more than|over|above|greater than] {n} => more "{n}"'
    - '[fewer than|less than|under|below] {n} => fewer "{n}"'
    - '[at least {n}|{n} or more] => at_least "{n}"'
    - '[at most {n}|{n} or fewer|no more than {n}] => at_most "{n}"'

  # Conditions and rounds.
  check: [check, check, see, look to see, find out, go and see, check to see, verify]
  if_there: [if so, if there is, if there is one, if you find one, if it's there, if you see it, if yes, if you do]
  if_none: [if not, if there isn't, if there is none, if there are none, if you can't find one, if it's not there,
            if it is missing, if you don't see any]
  with_none: ["{outcome_alone}", "[get|bring|fetch] me one {from} => give one {from} to me",
              "[get|take|fetch] one {from} and [put|leave|place] it [there|in the room] => put one {from} to there"]
  outcome_alone: ["{brief}", "{back_and} [tell me|let me know] [|so] => tell me result",
                  '{back_and} {tell_me_so} that {news} => tell me that "{news}"', "{back}"]
  else_none: ["{stop} {otherwise}, {with_none} => ; else ; {with_none}"]
  conditional:
    - "if [there is|there's|you see|you find|you can find] {plain_thing} {on}, {with_it} => if see {plain_thing} {on} ; {with_it}"
    - "if [there is|you see] {plain_thing} {on}, {with_it} {stop} {otherwise}, {with_none} => if see {plain_thing} {on} ; {with_it} ; else ; {with_none}"
    - '[if there is no {item}|if there aren''t any {item}|unless there is a {item}|if you can''t find a {item}] {on}, {with_none} => if not see a "{item}" {on} ; {with_none}'
    - "{check} [if|whether] there is {plain_thing} {on} {stop} {if_there}, {with_it} [|{else_none}] => look_for {plain_thing} {on} ; if yes ; {with_it} {else_none}"
    - "{check} [if|whether] there is {plain_thing} {on} {stop} {if_none}, {with_none} => look_for {plain_thing} {on} ; if no ; {with_none}"
    - "{go_step} {there_then} [{check} if there is|check for|look for] {plain_thing} {stop} {if_there}, {with_it} {stop} {if_none}, {with_none} => {go_step} ; look_for {plain_thing} ; if yes ; {with_it} ; else ; {with_none}"
    - "if {person} is {at}, {with_them} => if see {person} {at} ; {with_them}"
    - "if {person} is {at}, {with_them} {stop} {otherwise}, {outcome_alone} => if see {person} {at} ; {with_them} ; else ; {outcome_alone}"
    - "{check} [if|whether] {person} is {at} {stop} [if so|if {he} is|if {he} is there], {with_them} {stop} [if not|otherwise|if {he} isn't], {outcome_alone} => look_for {person} {at} ; if yes ; {with_them} ; else ; {outcome_alone}"
    - "{brief}[ if|, but only if|, provided| as long as] {named} is {at} => if see {named} {at} ; {brief}"
    - "{brief} unless {named} is {at} => if not see {named} {at} ; {brief}"
    - "if [{a_room} is [empty|free|unoccupied]|[nobody|no one] is in {a_room}], {brief} => if not see someone at {a_room} ; {brief}"
    - "if [{a_room} is occupied|[anyone|someone] is in {a_room}], {outcome} => if see someone at {a_room} ; {outcome}"
    - 'if the {spot} is {state}, {outcome_alone} => if is the "{spot}" "{state}" ; {outcome_alone}'
    - "if there are {limit} {sort} {on}, {outcome_alone} => if {limit} {sort} {on} ; {outcome_alone}"
    - "count the {sort} {on} {stop} if there are {limit}, {outcome_alone} => count {sort} {on} ; if {limit} ; {outcome_alone}"
    - "[wait for {person} {at} {then}|when {person} [arrives|shows up] {at},|wait until {person} is {at} {then}] {with_them} => wait_for {person} {at} ; {with_them}"
    - "{go_step} {then} wait [for someone|until someone [comes|arrives|shows up]] {then} {with_them} => {go_step} ; wait_for someone ; {with_them}"
    - "wait {at} for [someone|a person] {then} ask {them} {yes_no} {stop} {if_yes}, {with_them} {stop} {otherwise}, [wait for the next [person|one]|try the next person|keep waiting for somebody else] => wait_for someone {at} ; ask they {yes_no} ; if yes ; {with_them} ; else ; next_person"
    - "[once|when|as soon as|wait until] {a_room} is empty, {brief} => until not see someone at {a_room} ; {brief}"
  all_rooms:
    - '[every|each|every single] {kind} => every "{kind}"'
    - '[every|each] {kind} => every "{kind}"'
    - '[all the|all|all of the|each of the|the] {kind}s => every "{kind}s"'
    - '[all the|all] {kind}s [|||in the building|one by one|on this floor] => every "{kind}s"'
    - '[every {kind} {but} the {room} => every "{kind}" besides "{room}"|the {room}, the {room2} and the {room3} => "{room}" and "{room2}" and "{room3}"]'
  round: ["[go to|visit|go through|go round|check|stop by|walk through|go into|tour|head to] {all_rooms} => go {all_rooms}"]
  occupant: ["[the person there|the occupant|whoever is there|the people there|everyone|everybody|each person|anyone you find|them] => everyone"]
  polarity: ["[said yes|agreed|answered yes|are interested|want one|will come|accepted|do|are] => yes", "[said no|declined|refused|answered no|do not] => no"]
  summary:
    - "{back_and} {tell_me_so} [how many|how many people|the number of people who|how many of them] {polarity} => tell me how_many_said {polarity}"
    - "{back_and} {tell_me_so} [who|which people|the names of those who|a list of everyone who] {polarity} => tell me who_said {polarity}"
    - "{back_and} {tell_me_so} [the results|the tally|how many chose each|how many of each we need|the count for each option|what everyone said|the votes] => tell me tally"
    - "{back_and} {tell_me_so} [the most popular [choice|answer|option]|which [one|option] got the most votes|what most people want] => tell me commonest"
    - "{back_and} {tell_me_so} [the total|the sum|how many that makes in all] => tell me total"
    - "{tell} {named} [how many {polarity} => tell {named} how_many_said {polarity}|the results => tell {named} tally]"
  which_rooms:
    - "[which [ones|rooms|of them] [have|had|contain] [one|it|any|them]|where you [found|saw] [one|it|them]|the rooms that have one] => rooms_with it"
    - "[which [ones|rooms|of them] [don't|do not|have none|lack one|are missing one|didn't have any]|the rooms without one|where there was none] => rooms_without it"
  in_each:
    - "{tell} {occupant} {message} => tell everyone {message}"
    - '[say|announce] [that {news} => tell they that "{news}"|“{quoted}” => tell they quote "{quoted}"]'
    - "{greet} {occupant} => greet everyone"
    - "[put|leave|place|drop off] {plain_thing} [|{from}] [there|in each|in each one|in it] => put {plain_thing} {from} to here"
    - "[if [there is|you see|you find] {plain_thing}[| there], {with_it} => if see {plain_thing} ; {with_it}]"
    - 'if [there is no {item}|it has no {item}|a {item} is missing|you don''t see a {item}], [bring|get|fetch] one {from} [||and put it there] => if not see a "{item}" ; put one {from} to here'
    - "if [someone|anyone|a person] is [there|in|inside|present], {with_them} => if see someone ; {with_them}"
    - "[collect|pick up|take] [any|all the] {item}s [|you find] and {put} them {onto} => put all \"{item}s\" to {onto}"
    - "ask {occupant} {yes_no} {stop} {if_yes}, {with_them} => ask everyone {yes_no} ; if yes ; {with_them}"
  finally: [". When you're done,", ". Finally,", ". After that,", ". At the end,", ". Once you have finished,", ". Afterwards,"]
  rounds:
    - "{round} {there_then} {in_each} => {round} ; {in_each}"
    - "{round} {then} {in_each} => {round} ; {in_each}"
    - "[in|for|at] {all_rooms}, {in_each} => go {all_rooms} ; {in_each}"
    - "{round} {then} {in_each} {finally} {ending} => {round} ; {in_each} ; after_all ; {ending}"
    - "{round} {then} ask {occupant} {asked} {then} {summary} => {round} ; ask everyone {asked} ; {summary}"
    - "{round} {then} ask {occupant} {asked} {finally} {summary} => {round} ; ask everyone {asked} ; {summary}"
    - "{round} {stop} if [someone|anyone] is there, ask [them|] {asked} {then} {summary} => {round} ; if see someone ; ask they {asked} ; {summary}"
    - "ask [everyone|everybody|the people|each person] in {all_rooms} {asked} {then} {summary} => go {all_rooms} ; ask everyone {asked} ; {summary}"
    - "{round} {then} [{check} if there is|check for|look for] {plain_thing} {then} {back_and} {tell_me_so} {which_rooms} => {round} ; look_for {plain_thing} ; tell me {which_rooms}"
    - "[check|search|inspect] {all_rooms} for {plain_thing} {then} {back_and} {tell_me_so} {which_rooms} => go {all_rooms} ; look_for {plain_thing} ; tell me {which_rooms}"
    - '{tell_me} which {kind}s [have|contain|have got] {plain_thing} => tell me rooms_with {plain_thing} among "{kind}s"'
    - '{tell_me} which {kind}s [have no|lack a|don''t have a|are missing a|are out of] {item} => tell me rooms_without a "{item}" among "{kind}s"'
    - '{tell_me} which {kind}s are [[empty|free|unoccupied] => tell me rooms_without someone among "{kind}s"|[occupied|in use] => tell me rooms_with someone among "{kind}s"]'
    - "{round} {then} count the {sort} {then} {back_and} {tell_me_so} [the total|how many there are in all|the sum|how many you found] => {round} ; count {sort} ; tell me total"
    - "[{tell_me} how many {sort} there are|count the {sort}] [in|across] {all_rooms} => go {all_rooms} ; count {sort} ; tell me total"
    - "[{put}|{move}] {plain_thing} [|{from}] [in|to] {all_rooms} => go {all_rooms} ; put {plain_thing} {from} to here"
    - '[bring|take|deliver] a {item} {from} to [every|each] {kind} [that has none|without one|that doesn''t have one|that lacks one] => go every "{kind}" ; if not see a "{item}" ; put one {from} to here'
    - '[go to|visit] [every|each] {kind} [with|that has] {plain_thing} {then} {with_it} => go every "{kind}" with {plain_thing} ; {with_it}'
    - "{tell} [everyone|everybody] in {all_rooms} {message} => go {all_rooms} ; tell everyone {message}"
    - "[{tell} [everyone|everybody|all the people] {at} {message} => tell everyone {at} {message}|{greet} everyone {at} => greet everyone {at}]"
    - "ask [everyone|everybody|each person] {at} {asked} {then} {summary} => ask everyone {at} {asked} ; {summary}"
    - "[search|go through|check] {all_rooms} until you [find|see] {plain_thing} {then} {with_it} => go {all_rooms} ; if see {plain_thing} ; {with_it} ; break"
    - "{round} {then} ask {occupant} {yes_no} {stop} [as soon as|when|once] [someone|somebody] says yes, {with_them} [and stop|and stop asking|] => {round} ; ask everyone {yes_no} ; if yes ; {with_them} ; break"
    - '{move} all the {item}s from {all_rooms} to {place} {then} {tell_me_so} how many you [moved|took|carried] => go {all_rooms} ; put all "{item}s" to {place} ; tell me moved'
  ending: ["{back}", "{brief}", '{back_and} {tell_me_so} [that|] {done} => tell me that "{done}"']
  done: [you are done, the job is finished, it is done, the task is complete, you have finished]

  opener: ["", "", "", "", "", "", "", "", "", "", "", "", "", "", please, please, "Robot,", "Hey robot,", robot please, may you, let's, could you,
    can you, could you please, would you, would you kindly, kindly, I need you to, I want you to, I'd like you to,
    "OK,", "first,", "Hi,", go ahead and, you should, will you, "if you don't mind,", "do me a favour and",
    your task is to, "when you get a chance,", "I was hoping you could", be a dear and, "alright, now", um,
    would you be able to, it would be great if you could, make sure to, "listen,", "excuse me, can you",
    "I'm [busy|tired|running late|stuck on a call], so", "we have guests coming.", I'd appreciate it if you would]
  closer: ["", "", "", ".", ".", ".", ".", ".", ".", ".", "?", "!", ", please.", please, ". Thanks!", ", thank you.",
           for me., ", would you?", right away., if you can., as soon as possible., ", ok?"]
  prohibition: ["[do not|don't|never|please don't|you must not|no need to|I don't want you to] {simple}"]
  hearsay: ["[yesterday I had to|I am going to|I will|I'll|we used to|my old robot could|I forgot to|{name} is going to|I tried to|{name} will] {brief} [||myself|later]",
            "[what would happen if I|imagine you had to|why did you|did you|did {name}|how long would it take to] {brief}"]

utterances:
  - {act: directive, share: 19, texts: ["{opener} {carry} {closer}"]}
  - {act: directive, share: 25, texts: ["{opener} {attend} {closer}"]}
  - {act: directive, share: 14, texts: ["{opener} {enquire} {closer}"]}
  - {act: directive, share: 3, texts: ["{asking}"]}
  - {act: directive, share: 13, texts: ["{opener} {trip} {closer}"]}
  - {act: directive, share: 6, texts: ["{opener} {go_step} {closer}", "{opener} {change} {closer}"]}
  - {act: directive, share: 8, texts: ["{opener} {joined} {closer}"]}
  - {act: directive, share: 7, texts: ["{opener} {consult} {closer}"]}
  - {act: directive, share: 6, texts: ["{conditional} {closer}"]}
  - {act: directive, share: 8, texts: ["{opener} {rounds} {closer}"]}
  - {act: "no", share: 1.5, texts: ["{prohibition} {closer}"]}
  - {act: out_of_domain, share: 1.5, texts: ["{hearsay}"]}
