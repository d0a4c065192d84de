# Model-written templates for errands of several sentences. They add to the lists of orders.yaml,
# which describes the format. {Name}, with a capital, is the same throughout the errand.
version: 1
phrases:
  # Joins.
  so: [". Then", ". Then,", ". Then", ".", ".", ". After that,", ". Next,", ", and then", ", then", " and then", ", and", " and", " and"]
  and: [" and", " and", " and", ", and", ", then", " and then", ", and then", ","]
  dot: [".", ".", ".", ".", ".", ".", ", and", ",", ";", " and"]
  but_dot: [".", ".", ".", ".", ".", ";", ", but", ", and", ",", ". But", ". However,"]
  comma: [",", ",", ",", ",", ",", "", ", then", " then", ", please"]
  lastly: [". Then", ". Then,", ". Finally,", ". Afterwards,", ". After that,", ". When you are done,", ". Once you have finished,",
    ". At the end,", ". When that is done,", ". Lastly,", ". Once that is done,", ". After you finish,", ". When you're finished,"]
  either_way: ["{lastly}", "{lastly}", ". Either way,", ". In either case,", ". In any case,", ". Regardless,", ". Whatever the answer,", ". In both cases,"]
  round_over: ["{lastly}", "{lastly}", "{lastly}", ". When you have been to all of them,", ". After visiting them all,",
    ". Once you have checked every {Kind},", ". After you have gone through all the {Kind}s,", ". When the round is over,"]
  go_to: [go to, go to, go to, go to, go to, go to, go over to, head to, head over to, walk to, visit, stop by, go into,
    proceed to, navigate to, move to, swing by, make your way to, drop by, go down to]
  see_if: [check if, check if, check whether, check whether, see if, see whether, find out if, find out whether, check to see if,
    look to see if, determine if, determine whether, verify whether, go see if, go and check if]
  get: [get, get, pick up, pick up, pick up, grab, fetch, take, retrieve, collect]
  take_to: [bring, bring, bring, take, take, deliver, carry]
  home_and: ["", "", "come back and", "come back and", "come back and", "come back to", "return and", "come and", come, "come back here and",
    "return to me and", "come back to me and", "get back to me and", "return to where you started and", "come back,"]
  say_to_me: [tell me, tell me, tell me, tell me, let me know, let me know, inform me, report, report to me, notify me]
  going_back: [come back, come back, come back here, return, return here, return to me, come back to me, go back to where you started,
    head back, return to the starting point, just come back, come straight back, return to your starting location]
  an: [a, a, a, a, an]
  workroom: ["{room}", "{room}", "{room}", supply room, storage room, mail room, kitchen, lobby, conference room, "[main|large|small] conference room",
    printer room, "[computer|chemistry|robot] lab", front office, supply closet, game room, faculty lounge, main entrance, elevator]
  own_place: [office, office, office, office, office, room, desk, lab, cubicle]
  thingy: ["{item}", "{item}", "{item}", "{item}", "{item}", "{stuff}"]
  source: ['from the {Workroom2} => at "{Workroom2}"']

  # Words for others.
  subject: ["{name}", the printer, the server, the projector, the heating, the lift, the network, the bus, the seminar, the exam, the party,
    the delivery, the order, the report, the budget, the schedule, the interview, the rehearsal, the workshop, our guest, the caterer,
    "the {item}", "the {room}", "[his|her|their] [ride|visitor|student|appointment|form|package|call]"]
  hour: ["[1|2|3|4|5|6|7|8|9|10|11] [pm|am|PM|AM|o'clock]", "[2|3|4|5|9|11][pm|PM|am]", noon, "[9|10|2|4]:[15|30|45]"]
  weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  soon: ["", "", "", today, tomorrow, this afternoon, "at {hour}", "on {weekday}", next week, right now, after lunch, "in {n} minutes", tonight]
  event: ["[lunch|dinner|coffee|a walk|a game of chess|a meeting|a chat]", "the [party|picnic|seminar|demo|concert|retreat|training|talk|match|lecture]"]
  notice: ["{news}", "{news}",
    "{subject} [is ready|is late|has arrived|is waiting|is not working|was cancelled|is here|has been approved|is delayed] {soon}",
    "{subject} [starts|will begin|closes|is due|leaves|has been moved to] {soon} [||in the {room}]",
    "[I|we|{name}] [will|cannot|would like to|need to|can] [meet|come|talk|leave|help|pay|call|join] {soon}",
    "[I am|we are|{name} is] [looking for|waiting for|proud of|thinking of|done with] [him|her|them|the {item}]",
    "there [is|are|will be] [no|some|free|fresh|more] [{item}s|{stuff}] [|in the {room}|left] {soon}",
    "[he|she|they] [should|must|can|need to] {deed}", "we [have run out|need more {item}s|will try another day|are all set|can start]",
    "[it is|it's] [time for {event}|no problem|on its way|raining|too late]", "{event} is {soon} in the {room}"]
  chore: ["{deed}", "{deed}", "[buy|order|get|print|find] [some|more|a new one|some {stuff}|a {item}]", "[come|stop by|call|reply|hand it in] {soon}",
    "[ask|wait|sign in|register] at the {spot}", "[water|fix|empty|return|collect] [it|them|the {item}]", follow you, "[have|take] a seat"]
  wish: [a good day, a nice evening, good luck, a happy birthday, a happy holiday, a great weekend, a pleasant stay, a safe trip, good morning]
  telling: [tell, tell, tell, tell, tell, inform, notify, remind]
  to_them:
    - '{telling} {them} [that|that|that|] {notice} => tell they that "{notice}"'
    - '{telling} {them} that {notice} => tell they that "{notice}"'
    - 'let {them} know [that|that|] {notice} => tell they that "{notice}"'
    - '[tell|ask|remind|invite] {them} to {chore} => tell they to "{chore}"'
    - '[[say|announce|explain|mention] that {notice} => tell they that "{notice}"|say [“{quoted}”|''{quoted}''] => tell they quote "{quoted}"]'
    - '[wish {them} {wish} => tell they quote "{wish}"|remind {them} [about|of] {event} {soon} => tell they that "{event}"|thank {them} => tell they thanks|say hello => greet they|{to_them}|{to_them}|{to_them}]'
  to_named:
    - '{telling} {name} [that|that|that|] {notice} => tell name "{name}" that "{notice}"'
    - 'let {name} know [that|] {notice} => tell name "{name}" that "{notice}"'
    - '[go|go and|] [tell|ask|remind] {name} to {chore} => tell name "{name}" to "{chore}"'
    - "{to_office} {and} {to_them} => {to_office} ; {to_them}"
    - "{to_office} {and} {to_them} => {to_office} ; {to_them}"
    - '{go_to} {name}''s {own_place} {and} tell {name} that {notice} => go "{name}''s {own_place}" ; tell name "{name}" that "{notice}"'
    - '[go to|find|go find|look for] {name} {and} {to_them} => find name "{name}" ; {to_them}'
  to_office: ['{go_to} {name}''s {own_place} => go "{name}''s {own_place}"']
  to_room: ['{go_to} the {workroom} => go "{workroom}"']
  status: ["{notice}", "[it is|it's|they are|it was|he is|she is|the room is|everything is] [there|not there|missing|free|in use|busy|away|available|unavailable|ready|done|out|taken|fine|in place]",
    "[you|we] [could not find|found|did not see|have|are out of|delivered|need] [it|one|any|them|him|her|the {Thingy}|{Name}]",
    "[there is|there are|there was|we have] [none|one|some|no {Thingy}|a {Thingy}|nobody]", "{done}", "{done}",
    "{Name} [is|isn't|is not|was not] [there|in|available|coming|free]", "[it|the {Thingy}|the message|the task] has been [delivered|done|completed|moved]"]
  to_me:
    - '{home_and} {say_to_me} [that|that|that|] {status} => tell me that "{status}"'
    - '{home_and} {say_to_me} that {status} => tell me that "{status}"'
    - '[come back|return] and say [that {status} => tell me that "{status}"|“{quoted}” => tell me quote "{quoted}"]'
  result_to_me: ["{home_and} [tell me|let me know|tell me so|report back|inform me|report it to me|tell me that|let me know about it] => tell me result"]
  all_done: ["{home_and} [let me know|tell me|report back|notify me] [||when you are done|when you have finished|when it is done|once you're finished] => tell me result"]
  come_home: ["{going_back} => come_back"]

  # Questions.
  whether: [if, if, whether]
  polar_words: ["{polar}", "{whether} {he} [is|are] [free|available|going|coming|around|interested|up] [|for {event}|to {event}] {soon}",
    "{whether} {he} [would like to|wants to|want to|can|is able to|has time to|plans to|will] [join|attend|go to|come to|help with|organise] {event} [|with {name}|with me] {soon}",
    "{whether} {he} [has|have] [signed|finished|read|submitted|received|booked|tried|seen|returned] the [form|report|card|slides|survey|room|paper|{item}]",
    "{whether} {he} [needs|need|wants|want|would like|has|have|likes|could use|is using] [{an} {item}|some {stuff}|any {item}s|anything|help|a spare {item}]",
    "{whether} {subject} [is ready|is working|has arrived|is booked|is approved|is still on|can wait|was any good]",
    "{whether} {he} [is|are] here for {event}", "{whether} [I|we|{name}] [can|could|may] [borrow {an} {item}|come by {soon}|use the {room}]"]
  yes_or_no: ['{polar_words} => "{polar_words}"']
  open_words: ["{open_question}", "[when|what time|where|how long] {subject} [starts|is|will be ready|ends|takes]", "when {he} [will be done|is available|can meet|wants to eat]",
    "where [{name} is|the {item} is|we should meet]", "what {he} [thinks of|thought about] {event}", "which [room|day|floor|colour] {he} [needs|booked|prefers]"]
  open_one: ['{open_words} => "{open_words}"']
  amount_words: ["{how_many}", "how many {item}s {he} [need|needs|want|wants] [|for {event}]", "how many [people|guests|students] [are coming|{he} will bring]",
    "[to rate|to score] [{event}|the new {item}] [from 1 to 5|out of ten|on a scale of 1 to 10]"]
  how_much: ['{amount_words} => "{amount_words}" how_many']
  picks:
    - '[{item}, {item2}[,|] or {item3}|{an} {item}, {an} {item2}[,|] or {an} {item3}] => option "{item}" option "{item2}" option "{item3}"'
    - '[{thingy}|{an} {thingy}|some {thingy}] or [|{an}] {thingy2} => option "{thingy}" option "{thingy2}"'
    - '[|{an}] {thingy}, {thingy2}[,|] or {thingy3} => option "{thingy}" option "{thingy2}" option "{thingy3}"'
    - '{item}, {item2}, {stuff}[,|] or {stuff2} => option "{item}" option "{item2}" option "{stuff}" option "{stuff2}"'
  abstract: ["{weekday}", "{colour}", "[low|medium|high|warm|cool|small|large|early|late|online|in person|indoors|outdoors]",
    "[sunny|rainy|cloudy|windy|Italian|Thai|Mexican|jazz|rock|comedy|drama|tennis|hiking|vanilla|spicy|mild|vegetarian]"]
  slots:
    - '{hour}, {hour2}[,|] or {hour3} => option "{hour}" option "{hour2}" option "{hour3}"'
    - '[{hour} or {hour2} => option "{hour}" option "{hour2}"|{abstract} or {abstract2} => option "{abstract}" option "{abstract2}"]'
    - '{abstract}, {abstract2}[,|] or {abstract3} => option "{abstract}" option "{abstract2}" option "{abstract3}"'
    - '{abstract}, {abstract2}, {abstract3}[,|] or {abstract4} => option "{abstract}" option "{abstract2}" option "{abstract3}" option "{abstract4}"'
  wants: [wants, want, would like, would like, prefers, prefer, needs, would rather have, "'d like"]
  want_words: ["{whether} {he} {wants} {picks} => {picks}"]
  slot_words: ["{whether} {he} [prefers|prefer|{wants} to [meet|leave|eat|start] [at|on]|{wants} it|thinks it is|votes for] {slots} [|||for {event}] => {slots}"]
  which_words: ["[which|what] [|one|drink|snack|tool|kind|flavour|item] {he} {wants} [||for {event}]"]
  when_words: ["[which|what] [day|time|setting|option|kind of {item}] [{he} {wants}|suits {them}|works best|is best]", "{open_words}"]
  offering: [":", ":", ",", " -", ", out of", ". The options are", ". The choices are", ", from", ". Offer", ". They can choose from"]
  thing_choice: ['{want_words} => "{want_words}" {want_words}', '{want_words} => "{want_words}" {want_words}', '{which_words} {offering} {picks} => "{which_words}" {picks}']
  any_choice: ["{thing_choice}", '{slot_words} => "{slot_words}" {slot_words}', '{when_words} {offering} {slots} => "{when_words}" {slots}']
  any_question: ["{yes_or_no}", "{yes_or_no}", "{any_choice}", "{open_one}", "{open_one}", "{how_much}"]
  asks: [ask, ask, ask, ask, ask, ask, ask, go ask, go and ask, check with, find out from]
  ask_first:
    - '{asks} {Name} => ask name "{Name}"'
    - '{asks} {Name} [||in [his|her] office] => ask name "{Name}"'
    - '{go_to} {Name}''s {own_place} {so} [ask {them}|ask {them}|ask|find out|check with {them}] => go "{Name}''s {own_place}" ; ask they'
    - '{go_to} {Name}''s {own_place} {so} ask {Name} => go "{Name}''s {own_place}" ; ask name "{Name}"'
    - '[go to|find|go find|go see|visit] {Name} {and} ask [{them}|] => find name "{Name}" ; ask they'
    - '[{go_to} the {workroom} {so} ask {Name} => go "{workroom}" ; ask name "{Name}"|ask {Name} in the {workroom} => ask name "{Name}" at "{workroom}"|find {Name} in the {workroom} {and} ask {them} => find name "{Name}" at "{workroom}" ; ask they]'
  ask_second:
    - '[|go] ask {Name2} => ask name "{Name2}"'
    - '{go_to} {Name2}''s {own_place} {and} ask [{them}|{them}|] => go "{Name2}''s {own_place}" ; ask they'
    - '[go to|find] {Name2} {and} ask [{them}|] => find name "{Name2}" ; ask they'
  ask_anybody: ["{ask_first}", "{ask_first}", "{ask_first}", "{ask_first}",
    '{go_to} the {workroom} {so} ask [whoever is there|the person there|someone there|the people there] => go "{workroom}" ; ask someone',
    '{go_to} the {workroom} {so} ask the {role} => go "{workroom}" ; ask role "{role}"']
  agrees: ["if {he} [says|say|answers] yes", "if {he} [does|do|is|are|has|have|can|would|will|did]", "if {he} [does|is|has|can]", if so, if yes,
    "if {he} [agrees|agree|accepts|wants to|is free|is available|is interested|would like to|wants one|does want to]", if the answer is yes, if it is]
  declines: ["if {he} [says|say|answers] no", "if {he} [doesn't|does not|don't|isn't|is not|are not|aren't|hasn't|has not|can't|cannot|won't]", if not, if not, if no,
    "if {he} [declines|refuses|is busy|is not free|is not interested|doesn't want to]", if the answer is no, "if it [isn't|is not]"]
  or_else: [otherwise, otherwise, otherwise, if not, else]
  the_reply: ["[his|her|their|the] [answer|response|reply|choice|decision]", "what {he} [said|says|say|chose|answered|decided|wants|told you]"]
  reply_to_me:
    - "{home_and} {say_to_me} {the_reply} => tell me reply"
    - "{home_and} {say_to_me} {the_reply} => tell me reply"
    - "{home_and} [tell me|let me know|report back|report back to me|tell me as well|give me the answer] => tell me reply"
    - '{home_and} {say_to_me} [{Name}''s [answer|response|choice]|what {Name} said] => tell me reply from "{Name}"'
  reply_to_second:
    - '[|go|go and] tell {Name2} [{the_reply}|{the_reply}|] => tell name "{Name2}" reply'
    - '[pass|relay] [it|that|{the_reply}] [on|] to {Name2} [||in the {Workroom2}] => tell name "{Name2}" reply'
    - '{go_to} {Name2}''s {own_place} {and} [tell {them}|let {them} know|report|give {them}] [{the_reply}|{Name}''s [answer|response|choice]|what {Name} said] => go "{Name2}''s {own_place}" ; tell they reply'
    - '[|go] [tell {Name2}|let {Name2} know] [{Name}''s [answer|response|decision]|what {Name} [said|chose|wants]|which [time|day|one] {Name} [picked|prefers|chose]] => tell name "{Name2}" reply'
  reply_to_first:
    - '[|go|go back and|return and] [tell {Name}|let {Name} know] [{Name2}''s [answer|choice]|what {Name2} [said|chose]|[when|what time|where] {Name2} [is coming|wants to meet|is going]|{the_reply}] => tell name "{Name}" reply'
    - '[go back to|return to] {Name}''s {own_place} {and} tell {them} [what {Name2} said|{Name2}''s answer|{the_reply}] => go "{Name}''s {own_place}" ; tell they reply'

  # Carrying.
  some_thing: ['{an} {thingy} => a "{thingy}"', '{an} {item} => a "{item}"', '[the|the|my] {thingy} => the "{thingy}"', 'some {stuff} => a "{stuff}"',
    '[the {colour} {item} => the "{item}" colour "{colour}"|{n} {item}s => number "{n}" "{item}s"|{an} {item} => a "{item}"]']
  set_down: [put, place, leave, drop, set]
  onwards:
    - '{take_to} it [||over] to the {workroom} => put it to "{workroom}"'
    - '{set_down} it in the {workroom} => put it to "{workroom}"'
    - '[{take_to} it to|{set_down} it in] {name}''s {own_place} => put it to "{name}''s {own_place}"'
    - '{take_to} it to [the {workroom} => put it to "{workroom}"|{name}''s {own_place} => put it to "{name}''s {own_place}"]'
    - '{take_to} it to the {workroom} and {set_down} it [there|down there|down] => put it to "{workroom}"'
    - '{go_to} the {workroom} {and} {set_down} it [there|down there|down] => go "{workroom}" ; put it to there'
    - '[{take_to}|give] it to {name} => give it to name "{name}"'
    - '{to_office} and [give|hand] it to {them} => {to_office} ; give it to they'
    - "[bring it [to me|back to me|here|back|back here]|come back with it|bring it to me] => give it to me"
    - "[bring it [to me|back to me|here]|return and hand it to me] => give it to me"
  haul:
    - '{go_to} the {workroom} {and} {get} {some_thing} {so} {onwards} => go "{workroom}" ; fetch {some_thing} ; {onwards}'
    - '{go_to} the {workroom}, {get} {some_thing}, and {onwards} => go "{workroom}" ; fetch {some_thing} ; {onwards}'
    - '{get} {some_thing} from the {workroom} {and} {onwards} => fetch {some_thing} at "{workroom}" ; {onwards}'
    - '{take_to} {some_thing} from the {workroom} to [the {workroom2} => put {some_thing} at "{workroom}" to "{workroom2}"|{name} => give {some_thing} at "{workroom}" to name "{name}"]'
    - '{to_office} {and} {get} {some_thing} {so} {onwards} => {to_office} ; fetch {some_thing} ; {onwards}'
  serve:
    - '[bring|get|fetch] {them} [{an} {thingy}|some {thingy}] {source} => give a "{thingy}" {source} to they'
    - '{get} {an} {thingy} {source} and [bring|give|take] it to {them} => fetch a "{thingy}" {source} ; give it to they'
    - '{go_to} the {Workroom2}, {get} {an} {thingy}, and [bring|deliver] it [back|] to {them} => go "{Workroom2}" ; fetch a "{thingy}" ; give it to they'
  serve_it:
    - '[bring|get|fetch] {them} one [{source}|] => give a "{Thingy}" {source} to they'
    - '[|go] {get} one {source} and [bring|give|take] it to {them} => fetch a "{Thingy}" {source} ; give it to they'
    - '[{go_to} the {Workroom2}, {get} one,|{go_to} the {Workroom2} and {get} a {Thingy}, then] and [bring|deliver|give] it [back|] to {them} => go "{Workroom2}" ; fetch a "{Thingy}" ; give it to they'
    - '[look for|find] one in the {Workroom2} and [bring|take] it to {them} => find a "{Thingy}" at "{Workroom2}" ; give it to they'
  chosen: [it, it, that, that item, "what {he} [asked for|wants|chose|picked|ask for]", "[his|her|their] [choice|order]", "the one {he} [chose|wants|picks]",
    "whichever [one|] {he} [wants|chooses|prefers]", "that [drink|tool|snack|one]", "the [chosen|requested|selected] [item|one|drink|snack]"]
  serve_choice:
    - "[bring|get|fetch] {them} {chosen} [{source}|] => give answer {source} to they"
    - "[bring|fetch] {chosen} {source} [||to {them}|for {them}] => give answer {source} to they"
    - "[|go] {get} {chosen} {source} {and} [bring|give|take|deliver] it [|back] to {them} => fetch answer {source} ; give it to they"
    - '{go_to} the {Workroom2} {and} {get} {chosen} {so} [bring it [back|] to {them}|return and give it to {them}|take it to {them}|go back and hand it to {them}] => go "{Workroom2}" ; fetch answer ; give it to they'
    - '{go_to} the {Workroom2} {and} bring {them} [back|] {chosen} => go "{Workroom2}" ; fetch answer ; give it to they'
    - '{go_to} the {Workroom2} and {see_if} [we have it|it is there|there is any|it is available|that is in stock] {dot} {if_found} {comma} [bring|take] it to {them} {but_dot} {if_missing} {comma} [{to_them}|{to_me}] => go "{Workroom2}" ; look_for answer ; if yes ; give it to they ; else ; {to_them} {to_me}'

  # What may be done in either arm of any branch.
  action: ["{to_named}", "{to_named}", "{to_me}", "{to_me}", "{haul}", "{come_home}",
    '[{to_room}|{to_room} and wait [there|] [for|] {duration} => {to_room} ; wait "{duration}"|{to_room} and [announce|say] that {notice} => {to_room} ; tell they that "{notice}"]',
    "{ask_second} {any_question} {and} {reply_to_me_alone} => {ask_second} {any_question} ; {reply_to_me_alone}"]
  reply_to_me_alone: ["{home_and} [{say_to_me} {the_reply}|tell me|let me know] => tell me reply"]
  with_him: ["{to_them}", "{to_them}", "{to_them}", "{serve}",
    '[{guide} {them} to|show {them} the way to] [the {workroom} => guide they to "{workroom}"|{name}''s {own_place} => guide they to "{name}''s {own_place}"]',
    "ask {them} {any_question} {and} {reply_to_me_alone} => ask they {any_question} ; {reply_to_me_alone}"]
  person_arm: ["{with_him}", "{with_him}", "{action}", "{action}", "{with_him} {and} {after_that} => {with_him} ; {after_that}"]
  after_that: ["{come_home}", "{to_me}", "{to_named}"]
  last_step: ["{come_home}", "{come_home}", "{to_me}", "{to_named}", "{action}"]
  tail: ["", "", "{either_way} {last_step} => ; end ; {last_step}"]
  nothing: [do nothing, "don't do anything", leave it, never mind, skip it, "that's fine", there is nothing to do]

  # Looking for a thing.
  any_thing: ['{an} {Thingy} => a "{Thingy}"', '{an} {Thingy} => a "{Thingy}"', '[any|some] {Thingy} => a "{Thingy}"']
  check_thing:
    - '{go_to} the {Workroom} {and} {see_if} [there is|there''s|you see|it has|we have] {any_thing} [|||there|left|in there] => go "{Workroom}" ; look_for {any_thing}'
    - '{go_to} the {Workroom} {so} [check for|look for|search for] {any_thing} => go "{Workroom}" ; look_for {any_thing}'
    - '{see_if} [there is|we have|there is still] {any_thing} in the {Workroom} => look_for {any_thing} at "{Workroom}"'
    - '{see_if} the {Workroom} has {any_thing} => look_for {any_thing} at "{Workroom}"'
    - '[check|search|look in] the {Workroom} for [{any_thing} => look_for {any_thing} at "{Workroom}"|my {Thingy} => look_for the "{Thingy}" at "{Workroom}"]'
    - '[is there|do we have] {any_thing} in the {Workroom}? => look_for {any_thing} at "{Workroom}"'
    - '{go_to} {Name}''s {own_place} and {see_if} [there is {any_thing}|{he} has {any_thing}] => go "{Name}''s {own_place}" ; look_for {any_thing}'
    - '{see_if} [my|the] {Thingy} is in the {Workroom} => look_for the "{Thingy}" at "{Workroom}"'
  if_found: [if there is, if there is, if there is one, if so, if it is, if it does, if you find one, if you find it, if it is there, if we do, if there are,
    if yes, if you do, if you see one, "if there is a {Thingy}", "if you find the {Thingy}", if there is some]
  if_missing: [if not, if not, otherwise, if there is not, "if there isn't", if there is none, "if there isn't one", "if it isn't", if it does not, "if you can't find it",
    if it is not there, "if we don't", if there are none, "if there is no {Thingy}", "if you do not find one", "if it's missing", if we are out]
  lacking: [if not, if there is not, "if there isn't", if there is none, "if there isn't one", "if it doesn't", "if you can't find one", if it is not there,
    if there are none, "if there is no {Thingy}", if it is missing, if we are out, "if there aren't any"]
  found_arm: ["{onwards}", "pick it up {and} {onwards} => fetch it ; {onwards}", "{result_to_me}", "{action}", "{action}"]
  restock:
    - '[|go] {get} one {source} and [{set_down} it [there|in that room]|bring it there] => put one {source} to there'
    - '[|go] {get} [one|some] {source} {and} [{set_down} it in|{take_to} it to] the {Workroom} => fetch one {source} ; put it to "{Workroom}"'
    - '{go_to} the {Workroom2}, {get} [one|a {Thingy}], and {take_to} it [|back] to the {Workroom} => go "{Workroom2}" ; fetch one ; put it to "{Workroom}"'
    - '[bring|get] me one {source} => give one {source} to me'
  look_again:
    - '[check|try|look in|search] the {Workroom2} [||instead|too] {dot} [if you find [it|one|some] there|if it is there|if there is one there] {comma} {onwards} => look_for one at "{Workroom2}" ; if yes ; {onwards} ; end'
  missing_arm: ["{restock}", "{restock}", "{result_to_me}", "{action}", "{action}", "{action}"]
  thing_errand:
    - "{check_thing} {dot} {if_found} {comma} {found_arm} {but_dot} {if_missing} {comma} {missing_arm} {tail} => {check_thing} ; if yes ; {found_arm} ; else ; {missing_arm} {tail}"
    - "{check_thing} {dot} {if_found} {comma} {found_arm} {but_dot} {if_missing} {comma} {missing_arm} {tail} => {check_thing} ; if yes ; {found_arm} ; else ; {missing_arm} {tail}"
    - "{check_thing} {dot} {lacking} {comma} {missing_arm} {but_dot} [{if_found}|otherwise] {comma} {found_arm} {tail} => {check_thing} ; if no ; {missing_arm} ; else ; {found_arm} {tail}"
    - "{check_thing} {dot} {lacking} {comma} {missing_arm} [|||. Otherwise, {nothing}] {tail} => {check_thing} ; if no ; {missing_arm} {tail}"
    - "{check_thing} {dot} {if_found} {comma} {found_arm} [|||. If not, {nothing}] {tail} => {check_thing} ; if yes ; {found_arm} {tail}"
    - "{check_thing} {dot} {lacking} {comma} {look_again} {tail} => {check_thing} ; if no ; {look_again} {tail}"
    - "{check_thing} {dot} {lacking} {comma} {missing_arm} {either_way} {home_and} {say_to_me} [whether there was [one|any|a {Thingy}]|what you found|if it was there] => {check_thing} ; if no ; {missing_arm} ; end ; tell me result"
    - "{check_thing} {so} {check_other} {so} {home_and} {say_to_me} [what you found|the results|which of them you saw|if they were there] => {check_thing} ; {check_other} ; tell me result"
    - '{go_to} the {Workroom} and [{see_if} [there are|we have]|check for|look for] {several} {so} {home_and} {say_to_me} [which of them we have|which ones are missing|what is there|what you found|what we need to buy|which are in stock] => go "{Workroom}" ; {several} ; tell me result'
    - '[check|search] the {Workroom} for [|the following:|these items:] {several} {so} {home_and} {say_to_me} [which of them we have|which ones are missing|what we are out of|what you found] => go "{Workroom}" ; {several} ; tell me result'
    - '{go_to} the {Workroom} {dot} if {two_things} {comma} {action} [|{else_action}] => go "{Workroom}" ; if {two_things} ; {action} {else_action}'
    - '[bring|get] me {an} {Thingy}. [There should be one|Try to find one|Look] in the {Workroom} {but_dot} {lacking} {comma} {get} one {source} => look_for a "{Thingy}" at "{Workroom}" ; if yes ; give it to me ; else ; give one {source} to me'
    - '{go_to} the {Workroom} and count the {item}s {dot} if there are {limit} {comma} {action} [|{else_action}] => go "{Workroom}" ; count all "{item}s" ; if {limit} ; {action} {else_action}'
  else_action: ["{but_dot} {or_else} {comma} {action} => ; else ; {action}"]
  check_other:
    - '{go_to} the {Workroom2} and {see_if} there is {an} {thingy} => go "{Workroom2}" ; look_for a "{thingy}"'
    - '[check|look in] the {Workroom2} for {an} {thingy} => look_for a "{thingy}" at "{Workroom2}"'
  several:
    - '[|any] {item}s, {item2}s[,|] and {stuff} => look_for a "{item}s" ; look_for a "{item2}s" ; look_for a "{stuff}"'
    - '[|a] {thingy} and [|a] {thingy2} => look_for a "{thingy}" ; look_for a "{thingy2}"'
    - '{stuff}, {item}s, {stuff2}[,|] and {item2}s => look_for a "{stuff}" ; look_for a "{item}s" ; look_for a "{stuff2}" ; look_for a "{item2}s"'
    - '{an} {item}, {an} {item2}[,|] and {an} {item3} => look_for a "{item}" ; look_for a "{item2}" ; look_for a "{item3}"'
  two_things:
    - '[there is|you see|you find|there are] [|both] {an} {item} and {an} {thingy} [|there] => see a "{item}" and see a "{thingy}"'
    - '[there is|you see|you find] [|either] {an} {item} or {an} {thingy} [|there] => see a "{item}" or see a "{thingy}"'
    - '[there is|you see|it has] {an} {item} [but|and] no {thingy} => see a "{item}" and not see a "{thingy}"'
    - '[there is no {item} and no {thingy}|there is neither a {item} nor a {thingy}] => not see a "{item}" and not see a "{thingy}"'
    - '[the {item} or the {thingy} is missing|there is no {item} or there is no {thingy}] => not see a "{item}" or not see a "{thingy}"'
    - '[someone is there|there is somebody there] [and|but] [there is no {item} => see someone and not see a "{item}"|there is a {item} => see someone and see a "{item}"]'

  # Looking for a person.
  check_person:
    - '{see_if} {Name} is in [his|her|their] {own_place} => look_for name "{Name}" at their "{own_place}"'
    - '{see_if} {Name} is in the {workroom} => look_for name "{Name}" at "{workroom}"'
    - '{go_to} {Name}''s {own_place} and {see_if} [he|she|{Name}] is [there|in] => go "{Name}''s {own_place}" ; look_for they'
    - '{go_to} the {workroom} and {see_if} [{Name} is there => go "{workroom}" ; look_for name "{Name}"|[anyone|someone] is [there|in it|using it] => go "{workroom}" ; look_for someone]'
  if_in: ["if {he} is", "if {he} is there", "if {he} is in", if so, if you find them, if yes, "if {he} are"]
  if_out: ["if {he} [isn't|is not] [|there|in]", if not, if not, otherwise, "if {he} is [out|away]", if nobody is there, "if you can't find {them}"]
  somebody: ["if [someone|somebody|anyone|a person] is [there|in|in there|inside|present]", "if there is [someone|somebody|anyone|a person] [|there|in it|inside]", if it is occupied, if you see anyone]
  nobody: ["if [nobody|no one] is [there|in|inside]", "if it is [empty|free|unoccupied]", "if the room is [empty|free|vacant]", "if there is [nobody|no one] [|there]"]
  absent_arm: ["{result_to_me}", "{to_me}", "{action}", "{action}",
    '[check|try|look in|look for {them} in] the {Workroom2} {and} {to_them} [|there] => find they at "{Workroom2}" ; {to_them}']
  person_errand:
    - "{check_person} {dot} {if_in} {comma} {person_arm} {but_dot} {if_out} {comma} {absent_arm} {tail} => {check_person} ; if yes ; {person_arm} ; else ; {absent_arm} {tail}"
    - "{check_person} {dot} {if_in} {comma} {person_arm} {tail} => {check_person} ; if yes ; {person_arm} {tail}"
    - '{go_to} {Name}''s {own_place} {dot} if {he} is [there|in] {comma} {person_arm} {but_dot} {if_out} {comma} {absent_arm} {tail} => go "{Name}''s {own_place}" ; if see they ; {person_arm} ; else ; {absent_arm} {tail}'
    - "{to_room} {dot} {somebody} {comma} {person_arm} {but_dot} [{nobody}|{or_else}] {comma} {action} {tail} => {to_room} ; if see someone ; {person_arm} ; else ; {action} {tail}"
    - "{to_room} {dot} {nobody} {comma} {action} {but_dot} [{somebody}|otherwise] {comma} {person_arm} {tail} => {to_room} ; if not see someone ; {action} ; else ; {person_arm} {tail}"
    - '{see_if} the {workroom} is [empty|free|available|unoccupied] {dot} [if so|if it is] {comma} {action} [|{else_action}] => if not see someone at "{workroom}" ; {action} {else_action}'
    - '[find|can you find|look for] {Name}[.|?] {he} [is|should be|might be] [|either] in the {workroom} or [|in] the {workroom2}. {with_him} => find name "{Name}" ; {with_him}'
    - "{await} {so} {person_arm} [|{more_with_him}] => {await} ; {person_arm} {more_with_him}"
    - "{await} {so} ask [{them}|] {yes_or_no} {dot} {agrees} {comma} {receive} {but_dot} [{declines}|{or_else}] {comma} [{to_them}|{the_next}|{the_next}] => {await} ; ask they {yes_or_no} ; if yes ; {receive} ; else ; {to_them} {the_next}"
    - '{await} {so} ask [{them}|] {yes_or_no} {dot} {agrees} {comma} {usher} {but_dot} [{declines}|{or_else}] {comma} {the_next}. [When you get to|Once you reach|On arriving at|After you arrive at|When you are at] [the {Workroom2}|the room], {on_arrival} => {await} ; ask they {yes_or_no} ; if yes ; {usher} ; {on_arrival} ; else ; next_person'
  more_with_him: ["{so} {with_him} => ; {with_him}", "{so} {after_that} => ; {after_that}"]
  newcomer: ["[someone|somebody|a person|anyone] => someone", "[someone|a person] => someone", '[the|a] {role} => role "{role}"', '{name} => name "{name}"']
  await:
    - "{to_room} {so} wait [|there] [for {newcomer}|for {newcomer} to [arrive|show up|come]|until {newcomer} [arrives|shows up|comes|appears]] => {to_room} ; wait_for {newcomer}"
    - '[wait|stand|stay] [at|by|in] the {workroom} [until {newcomer} [arrives|comes|turns up]|and wait for {newcomer}] => wait_for {newcomer} at "{workroom}"'
  lead_on: ['[{guide} {them} to|show {them} the way to] the {Workroom2} => guide they to "{Workroom2}"']
  hello: ['[welcome {them} to the {room}|welcome {them}|greet {them}|say hello|welcome {them} to [our company|the campus|the clinic|the building]] => greet they', "{to_them}"]
  usher: ["{lead_on}", "{hello} {and} {lead_on} => {hello} ; {lead_on}", '{hello}, [ask|tell] {them} to follow you {and} {lead_on} => {hello} ; tell they to "follow you" ; {lead_on}',
    "{hello} {and} {to_them} {so} {lead_on} => {hello} ; {to_them} ; {lead_on}"]
  receive: ["{usher}", "{usher}", "{with_him}"]
  the_next: ["[wait for the next [person|one|visitor]|wait for [someone|somebody] else|keep waiting|wait for another person|try again with the next person] => next_person"]
  arrival: ["[announce your arrival|say you have arrived|tell {them} you have arrived|let {them} know that you are there|say that this is the place] => tell they arrived"]
  on_arrival: ["{to_them}", "{arrival}", "{arrival} {and} {to_them} => {arrival} ; {to_them}"]

  # Asking.
  answer_arm: ["{person_arm}", "{person_arm}", "{action}", "{reply_to_me}", "{reply_to_second}"]
  answer_tail: ["", "", "{tail}", "{either_way} {reply_to_me} => ; end ; {reply_to_me}"]
  needs_it: ["{whether} {he} [wants|needs|would like|want|need] [{an}|some] {Thingy}"]
  asking_errand:
    - "{ask_anybody} {yes_or_no} {dot} {agrees} {comma} {answer_arm} {but_dot} [{declines}|{declines}|{or_else}] {comma} {answer_arm2} {answer_tail} => {ask_anybody} {yes_or_no} ; if yes ; {answer_arm} ; else ; {answer_arm2} {answer_tail}"
    - "{ask_anybody} {yes_or_no} {dot} {agrees} {comma} {answer_arm} {but_dot} [{declines}|{declines}|{or_else}] {comma} {answer_arm2} {answer_tail} => {ask_anybody} {yes_or_no} ; if yes ; {answer_arm} ; else ; {answer_arm2} {answer_tail}"
    - "{ask_anybody} {yes_or_no} {dot} {declines} {comma} {answer_arm} {but_dot} [{agrees}|otherwise] {comma} {answer_arm2} {answer_tail} => {ask_anybody} {yes_or_no} ; if no ; {answer_arm} ; else ; {answer_arm2} {answer_tail}"
    - "{ask_anybody} {yes_or_no} {dot} {agrees} {comma} {answer_arm} [|||. If not, {nothing}] {answer_tail} => {ask_anybody} {yes_or_no} ; if yes ; {answer_arm} {answer_tail}"
    - "{ask_anybody} {yes_or_no} {dot} {declines} {comma} {answer_arm} {answer_tail} => {ask_anybody} {yes_or_no} ; if no ; {answer_arm} {answer_tail}"
    - '{ask_first} {needs_it} {dot} {agrees} {comma} {serve_it} [|{else_action}] {tail} => {ask_first} "{needs_it}" ; if yes ; {serve_it} {else_action} {tail}'
    - "{ask_anybody} {thing_choice} {so} {serve_choice} => {ask_anybody} {thing_choice} ; {serve_choice}"
    - "{ask_anybody} {thing_choice} {so} {serve_choice} [|{and_after}] => {ask_anybody} {thing_choice} ; {serve_choice} {and_after}"
    - "{ask_first} {any_question} {so} {reply_to_second} [|{and_me}|{and_after}] => {ask_first} {any_question} ; {reply_to_second} {and_me} {and_after}"
    - "{ask_anybody} {any_question} {so} {reply_to_me} => {ask_anybody} {any_question} ; {reply_to_me}"
    - '{ask_first} {yes_or_no} {so} {reply_to_second} {dot} [if {Name} [said|says] yes|if {Name} agreed|if yes|if the answer was yes] {comma} ask {Name2} {any_question} {so} [{reply_to_first}|{reply_to_first}|{reply_to_me_alone}] => {ask_first} {yes_or_no} ; {reply_to_second} ; if yes ; ask name "{Name2}" {any_question} ; {reply_to_first} {reply_to_me_alone}'
    - "{ask_first} {yes_or_no} {dot} {agrees} {comma} {ask_second} {any_question} {so} [{reply_to_first}|{reply_to_me_alone}] [|{else_action}] => {ask_first} {yes_or_no} ; if yes ; {ask_second} {any_question} ; {reply_to_first} {reply_to_me_alone} {else_action}"
    - "{ask_first} {yes_or_no} {dot} {agrees} {comma} ask [{them}|] {any_question} {so} [{reply_to_second}|{reply_to_me_alone}] [|{else_action}] => {ask_first} {yes_or_no} ; if yes ; ask they {any_question} ; {reply_to_second} {reply_to_me_alone} {else_action}"
    - '{ask_first} {yes_or_no} {dot} {declines} {comma} [ask|try|go ask] {Name2} [||instead|the same [thing|question]] {lastly} {reply_to_me_alone} => {ask_first} {yes_or_no} ; if no ; ask name "{Name2}" {yes_or_no} ; end ; tell me reply'
    - '{ask_first} {any_question} {so} [ask {Name2} the same [question|thing]|do the same with {Name2}|put the same question to {Name2}] {so} [{come_home}|{both_replies}] => {ask_first} {any_question} ; ask name "{Name2}" {any_question} ; {come_home} {both_replies}'
    - '{ask_first} {yes_or_no} {dot} {declines} {comma} wait [|for] {duration} and [ask|try] [{them}|] [again|once more] {lastly} {reply_to_me_alone} => {ask_first} {yes_or_no} ; if no ; wait "{duration}" ; ask they {yes_or_no} ; end ; tell me reply'
    - "{ask_first} {yes_or_no} {so} {ask_second} {yes_or_no2} {dot} if {two_answers} {comma} {action} [|{else_action}] => {ask_first} {yes_or_no} ; {ask_second} {yes_or_no2} ; if {two_answers} ; {action} {else_action}"
    - '[ask|check with] {Name} and {Name2} {yes_or_no} {dot} if {two_answers} {comma} {action} [|{else_action}] => ask name "{Name}" {yes_or_no} ; ask name "{Name2}" {yes_or_no} ; if {two_answers} ; {action} {else_action}'
    - "{ask_first} {how_much} {dot} if [{he} [needs|wants|says]|it is|the number is|the answer is] {limit} {comma} {action} [|{else_action}] => {ask_first} {how_much} ; if {limit} ; {action} {else_action}"
    - '{ask_first} {one_or_other} {dot} if {he} [wants|says|picks|prefers|chooses] {Option} {comma} {person_arm} {but_dot} if {he} [wants|says|picks|prefers|chooses] {Option2} {comma} {person_arm2} => {ask_first} "{one_or_other}" option "{Option}" option "{Option2}" ; if chose "{Option}" ; {person_arm} ; else ; if chose "{Option2}" ; {person_arm2}'
    - '{ask_first} {one_of_three}. If {he} {wants} {Option}, {bring_that}. If {he} {wants} {Option2}, {bring_that2}. If {he} {wants} {Option3}, {bring_that3} => {ask_first} "{one_of_three}" option "{Option}" option "{Option2}" option "{Option3}" ; if chose "{Option}" ; {bring_that} ; else ; if chose "{Option2}" ; {bring_that2} ; else ; if chose "{Option3}" ; {bring_that3}'
    - '{ask_first} {which_room}[:|,] the {workroom} or the {workroom2} {so} {take_to} {some_thing} [{source}|] [there|to that room] => {ask_first} "{which_room}" option "{workroom}" option "{workroom2}" ; put {some_thing} {source} to answer'
    - "{ask_first} {open_one} {so} {ask_second} {follow_up} {dot} {agrees} {comma} {action} [|{else_action}] => {ask_first} {open_one} ; {ask_second} {follow_up} ; if yes ; {action} {else_action}"
    - "{ask_first} {any_choice} {so} {ask_second} {follow_up} {so} [{reply_to_first}|{reply_to_me_alone}] => {ask_first} {any_choice} ; {ask_second} {follow_up} ; {reply_to_first} {reply_to_me_alone}"
    - '[ask|go ask|check with|find out from] {crowd} {yes_or_no} {so} {yes_report} => ask {crowd} {yes_or_no} ; {yes_report}'
    - '[ask|go ask] {crowd} {any_choice} {so} {choice_report} => ask {crowd} {any_choice} ; {choice_report}'
    - 'I [need|want|would like] to know {whether} {Name} and {Name2} {plural_words}. [Go ask|Ask] [both of them|them|each of them|them both] {so} {yes_report} => ask name "{Name}" and "{Name2}" "{plural_words}" ; {yes_report}'
  plural_words: ["[are coming to|are free for|will attend|want to join|can come to] {event} {soon}", "[have|need|want] {an} {item}"]
  one_or_other: ["{whether} {he} {wants} {Option} or {Option2}"]
  one_of_three: ["{whether} {he} {wants} {Option}, {Option2}[,|] or {Option3}"]
  bring_that: ['[bring|take|get] it [to|for] {them} from the {workroom} => give answer at "{workroom}" to they']
  which_room: ["[which room|where] [{he} wants it|{event} is|the meeting is in|{he} will be]"]
  follow_words: ["{whether} [that time|that day|that|this] [works for|suits|is fine with|is ok for] {them}", "{whether} {he} [is free|is available|can make it|can meet] [then|at that time|on that day|at the same time]",
    "{whether} {he} [agrees|wants the same]"]
  follow_up: ['{follow_words} => "{follow_words}"']
  and_me: ["{so} {reply_to_me} => ; {reply_to_me}"]
  and_after: ["{so} {after_that} => ; {after_that}"]
  both_replies: ['{home_and} {say_to_me} [both answers|what they [both|each] said|their answers] => tell me reply from "{Name}" ; tell me reply from "{Name2}"']
  two_answers:
    - '[both say yes|they both [agree|do|are|can|say yes]|both of them [are free|agree|say yes]|both answers are yes] => yes from "{Name}" and yes from "{Name2}"'
    - '[both say yes|they both [are|do]|{Name} and {Name2} both say yes] => yes from "{Name}" and yes from "{Name2}"'
    - '[either [of them|one] [says yes|does|is|can]|at least one of them [agrees|says yes]|one of them says yes] => yes from "{Name}" or yes from "{Name2}"'
    - '[either [of them|one] [says no|cannot|is not]|one of them says no] => no from "{Name}" or no from "{Name2}"'
    - '[neither [of them|] [does|is|can|agrees]|both say no|they both decline] => no from "{Name}" and no from "{Name2}"'
  crowd: ['{name}, {name2}[,|] and {name3} => name "{name}" and "{name2}" and "{name3}"', '{name} and {name2} => name "{name}" and "{name2}"',
    '{name}, {name2}, {name3}[,|] and {name4} => name "{name}" and "{name2}" and "{name3}" and "{name4}"',
    '[everyone|everybody|each person|all the people] in the {workroom} => everyone at "{workroom}"']

  # Rounds.
  each_room:
    - '[every|each] {Kind} => every "{Kind}"'
    - '[every|each] {Kind} [|||in the building|on this floor|in turn] => every "{Kind}"'
    - '[all the|all|all of the|each of the|the] {Kind}s [|||one by one|in the house] => every "{Kind}s"'
    - '[all the|all of the|each of the] {Kind}s => every "{Kind}s"'
    - '[every {Kind} [except|but|other than|except for] [the {room} => every "{Kind}" besides "{room}"|{name}''s => every "{Kind}" besides "{name}''s"|{name}''s {Kind} => every "{Kind}" besides "{name}''s {Kind}"]|the {room}, the {room2}[,|] and the {room3} => "{room}" and "{room2}" and "{room3}"]'
  tour: ["[go to|go to|go to|visit|go through|go round|go around to|check|stop by|walk through|go into|look in|head to|make a round of] {each_room} => go {each_room}"]
  in_use: ["[that has [someone|a person|people] in it|with [someone|a person] [in it|inside]|that is occupied|where there is someone]"]
  busy_tour:
    - '[go to|visit|check with|find|stop by] [every|each] occupied {Kind} => go every "{Kind}" with someone'
    - '[go to|visit] [every|each] {Kind} {in_use} => go every "{Kind}" with someone'
  within: [" and", " and", ", and", ".", ". In each one,", ". In each,", ". At each,", ". For each one,", ", and in each {Kind},", ". In every {Kind},"]
  folk: [the person there, the occupant, the occupants, their occupants, whoever is there, the people there, everyone, everyone there, everyone you meet, each person, anyone you find, them, the person inside, ""]
  polling:
    - "{tour} {within} ask {folk} => {tour} ; ask everyone"
    - "{tour} {within} ask {folk} => {tour} ; ask everyone"
    - "{tour} {dot} {somebody} {comma} ask [{them}|them|] => {tour} ; if see someone ; ask they"
    - "{busy_tour} {and} [ask {folk}|ask {folk}|find out] => {busy_tour} ; ask everyone"
    - "[ask|go ask|poll|survey|check with] [everyone|everybody|each person|the people|all the people] in {each_room} => go {each_room} ; ask everyone"
  listener: ["{home_and} {say_to_me} => tell me", "{home_and} {say_to_me} => tell me", "{home_and} {say_to_me} => tell me", "{home_and} [tell me|give me] => tell me",
    '[[|go] tell {name}|let {name} know] => tell name "{name}"', '{go_to} {name}''s {own_place} and [tell|give] {them} => after_all ; go "{name}''s {own_place}" ; tell they']
  did: ["[said yes|agreed|are interested|are coming|are going|will join|want one|want to|do|have|can|would like to|have signed|have finished|will attend|are free|need one|have one] => yes",
    "[said yes|are in|accepted|did] => yes", "[said no|declined|are not coming|have not|do not|cannot|haven't yet] => no"]
  yes_report:
    - "{listener} [how many|how many people|how many of them|the number of people who|the total number who] {did} => {listener} how_many_said {did}"
    - "{listener} [how many|how many people] {did} => {listener} how_many_said {did}"
    - "{listener} [how many [{item}s|slices|seats|tickets|portions] [we need|to order|I should get]|the head count|the count|the number|the total] => {listener} how_many_said yes"
    - "{listener} [who|which people|the names of those who|a list of everyone who|which of them] {did} => {listener} who_said {did}"
    - "{listener} [who [is coming|is going|wants one|has one|is free|will be there]|whose {Kind} it is in|the list of names] => {listener} who_said yes"
    - '[each of them [gets|needs|eats]|we need|allow] {n} [|{item}s] [each|per person|apiece]. {listener} [how many [we need|to order|to buy]|the total] [|in all] => {listener} how_many_said yes times "{n}"'
  choice_report:
    - "{listener} [how many of each [|kind|one] [we need|to buy|to order|were chosen]|the results|the tally|how many people chose each|the count for each [option|one]|all of the answers|what everyone said|how many votes each got] => {listener} tally"
    - "{listener} [the most popular [choice|answer|one]|which [one|option|day|time] [got the most votes|won|was the most popular]|what most people [want|said|chose]|the winner|the most common answer|the majority's choice] => {listener} commonest"
  sum_report: ["[|add up the numbers and|sum them up and|keep a running total, and] {listener} [the total|the sum|how many [|{item}s] [we need|there are] [in all|altogether|in total]|the total number|how many you [found|counted|saw]] => {listener} total"]
  these: [ones, ones, rooms, "{Kind}s", of them, of these rooms]
  rooms_report:
    - "{listener} [which {these} [have|had|contain] [one|it|a {Thingy}]|where you [found|saw] [it|one|them]|which {these} do|which [one|room|{Kind}] it is in|where it is|the [names|list] of the {these} that have one] => {listener} rooms_with it"
    - "{listener} [which {these} [do not|don't|didn't] [|have one|have a {Thingy}]|which {these} [are|were] missing [one|it|a {Thingy}]|the [names of the|] {these} [where it is missing|without one|that have none]|which {these} [need|lack] one] => {listener} rooms_without it"
    - "{listener} [how many {these} [have|had] [one|a {Thingy}]|the number of {these} [with|that have] one|in how many {these} you found one] => {listener} how_many rooms_with it"
    - "{listener} [how many {these} [do not have|are missing|were missing|lack|need] [one|a {Thingy}]|the number of {these} without one] => {listener} how_many rooms_without it"
  having:
    - '[have|has|contain|have got] {an} {Thingy} [||in them] => rooms_with a "{Thingy}"'
    - '[do not have|don''t have|are missing|lack|are without] {an} {Thingy} => rooms_without a "{Thingy}"'
    - '[[have no|are out of] {Thingy} => rooms_without a "{Thingy}"|[are occupied|are in use|have [a person|someone|people] in them] => rooms_with someone|are [empty|free|unoccupied|available] => rooms_without someone]'
  inspection:
    - "{tour} {within} [{see_if} [there is|it has]|check for|look for] {any_thing} => {tour} ; look_for {any_thing}"
    - "[check|search|inspect|look in|look through] {each_room} for {any_thing} => go {each_room} ; look_for {any_thing}"
    - '{see_if} [there is {any_thing} in {each_room}|{each_room} has {any_thing}] => go {each_room} ; look_for {any_thing}'
    - '[every|each] {Kind} [should|must|is supposed to|needs to] have {an} {Thingy}. [Go and check|Check them all|Please check each one|Go see if they do] => go every "{Kind}" ; look_for a "{Thingy}"'
    - '{mislaid} => go every "{Kind}s" ; look_for the "{Thingy}"'
  mislaid: ["[I [lost|left|forgot|misplaced]|I think I left|I may have left|{name} left] [my|a|the] {Thingy} in one of the {Kind}s[.|,|, but I don't remember which.] [look in each of them|check them|can you check them all|search them|go look for it|please check each one]"]
  supply:
    - '[bring|get|fetch] [one|a {Thingy}] {source} [|||to that {Kind}|to it] => put one {source} to here'
    - '[|go] {get} [one|a {Thingy}] {source} and {set_down} it [there|in that {Kind}|in the room] => fetch one {source} ; put it to here'
    - '{go_to} the {Workroom2}, {get} [one|a {Thingy}][,|] and [{set_down} it in|{take_to} it to|bring it back to] [that {Kind}|that room|the {Kind}] => fetch one at "{Workroom2}" ; put it to here'
  without_it: ["[that has no {Thingy}|without {an} {Thingy}|that does not have {an} {Thingy}|that is missing {an} {Thingy}|that lacks {an} {Thingy}]"]
  move_on: ["", "", "", "", ". [If not|Otherwise|If it is empty|If there is nobody], [move on|go on to the next one|skip it|{nothing}]", ". Skip the [empty ones|others]"]
  round_end: ["", "{round_over} {round_ending} => ; after_all ; {round_ending}", "{round_over} {round_ending} => ; after_all ; {round_ending}",
    ". {going_back} [when you are done|afterwards|when you have finished|at the end] => ; after_all ; come_back"]
  round_ending: ["{come_home}", "{come_home}", "{to_me}", "{all_done}", "{to_named}"]
  to_folk:
    - '{telling} {folk} that {notice} => tell everyone that "{notice}"'
    - '[let {folk} know that {notice} => tell everyone that "{notice}"|[tell|ask|remind] {folk} to {chore} => tell everyone to "{chore}"]'
    - '[wish {folk} {wish} => tell everyone quote "{wish}"|[greet|say hello to] {folk} => greet everyone|say [“{quoted}”|{quoted}] to {folk} => tell everyone quote "{quoted}"]'
  none_found: ["if it [isn't|is not] in any of them", "if you [can't|cannot|don't] find it [anywhere|in any of them|at all]", "if none of them has [it|one]", "if it is nowhere to be found"]
  none_agreed: ["if [nobody|no one] [does|has one|says yes|is interested|can|wants to]", "if none of them [do|can|agree]", "if everyone says no"]
  round_errand:
    - "{polling} {yes_or_no} {so} {yes_report} => {polling} {yes_or_no} ; {yes_report}"
    - "{polling} {yes_or_no} {round_over} {yes_report} => {polling} {yes_or_no} ; {yes_report}"
    - "{polling} {any_choice} [{so}|{round_over}] {choice_report} => {polling} {any_choice} ; {choice_report}"
    - "{polling} {any_choice} [{so}|{round_over}] {choice_report} => {polling} {any_choice} ; {choice_report}"
    - "{polling} {how_much} [{so}|{round_over}] [{sum_report}|{sum_report}|{choice_report}] => {polling} {how_much} ; {sum_report} {choice_report}"
    - "{polling} {yes_or_no} {dot} [{agrees}|for those who [are|do|say yes]] {comma} ask [{them}|] {any_choice} {round_over} {choice_report} => {polling} {yes_or_no} ; if yes ; ask they {any_choice} ; {choice_report}"
    - "{polling} {yes_or_no} {dot} {agrees} {comma} {to_them} [|{else_to_them}] [{round_end}|{counted_end}] => {polling} {yes_or_no} ; if yes ; {to_them} {else_to_them} {round_end} {counted_end}"
    - "{polling} {yes_or_no} {dot} {declines} {comma} {to_them} [{round_end}|{counted_end}] => {polling} {yes_or_no} ; if no ; {to_them} {round_end} {counted_end}"
    - '{polling} {needs_it} {dot} {agrees} {comma} {serve_it} {round_end} => {polling} "{needs_it}" ; if yes ; {serve_it} {round_end}'
    - '{tour} {dot} if [the person there|the occupant|anyone there|someone] {wants_it} {comma} {serve_it} {round_end} => {tour} ; ask everyone "{wants_it}" ; if yes ; {serve_it} {round_end}'
    - "{polling} {thing_choice} {so} [bring|get] {them} {chosen} {source} {round_end} => {polling} {thing_choice} ; give answer {source} to they {round_end}"
    - "{polling} {yes_or_no} {dot} {none_agreed} {comma} {action} => {polling} {yes_or_no} ; after_all ; if no ; {action}"
    - "{polling} {yes_or_no}. If [anyone does|someone does|anybody says yes|at least one person does|someone has one] {comma} [{yes_report} => {polling} {yes_or_no} ; {yes_report}|{to_named} => {polling} {yes_or_no} ; after_all ; if yes ; {to_named}]"
    - "{polling} {yes_or_no}. If {limit} [people|of them|] [say yes|agree|are interested|do|want to] {comma} {action} [|{else_action}] => {polling} {yes_or_no} ; after_all ; if {limit} ; {action} {else_action}"
    - "{polling} {yes_or_no} {dot} [as soon as|when|once] [someone|somebody] [says yes|does|agrees], [stop asking and|stop and|] {with_him} => {polling} {yes_or_no} ; if yes ; {with_him} ; break"
    - "{tour} {within} {to_folk} {round_end} => {tour} ; {to_folk} {round_end}"
    - "{tour} {dot} {somebody} {comma} {to_them} {move_on} {round_end} => {tour} ; if see someone ; {to_them} {round_end}"
    - "{tour} {dot} {somebody} {comma} {to_them} {and} ask [{them}|] {yes_or_no} {round_over} {yes_report} => {tour} ; if see someone ; {to_them} ; ask they {yes_or_no} ; {yes_report}"
    - '[tell|let] [everyone|everybody] in {each_room} [|know] that {notice} [{round_end} => go {each_room} ; tell everyone that "{notice}" {round_end}|{and} ask [them|] {yes_or_no} {so} {yes_report} => go {each_room} ; tell everyone that "{notice}" ; ask they {yes_or_no} ; {yes_report}]'
    - "[say hello to|greet] [everyone|everybody] in {each_room} {and} {to_them} {round_end} => go {each_room} ; greet everyone ; {to_them} {round_end}"
    - "{inspection} [{so}|{round_over}] {rooms_report} => {inspection} ; {rooms_report}"
    - "{inspection} [{so}|{round_over}] {rooms_report} => {inspection} ; {rooms_report}"
    - "{inspection} {dot} {lacking} {comma} {supply} [{round_end}|{listed_end}] => {inspection} ; if no ; {supply} {round_end} {listed_end}"
    - "{inspection} {dot} {if_found} {comma} [{onwards}|{to_folk}] {move_on} {round_end} => {inspection} ; if yes ; {onwards} {to_folk} {round_end}"
    - "{hunt} {dot} [if|when|once|as soon as] you find it {comma} {onwards} [||and stop [looking|searching]] => {hunt} ; if yes ; {onwards} ; break"
    - "{hunt} {dot} [if|when] you find it {comma} {onwards} {but_dot} {none_found} {comma} {action} => {hunt} ; if yes ; {onwards} ; break ; after_all ; if no ; {action}"
    - "{hunt} {dot} [if|when] you find it {comma} {home_and} {say_to_me} [where it is|which {Kind} it is in] {but_dot} [{none_found}|otherwise] {comma} {to_me} => {hunt} ; after_all ; if yes ; tell me rooms_with it ; else ; {to_me}"
    - "{tour} {and} [see|note|find out|check|make a list of|keep track of|write down|remember] [which {these}|the {these} that] {having} {so} {listener} [the list|which ones|their names|the result|what you found|which {these} they are] => {tour} ; {listener} {having}"
    - "{tour} {so} {listener} which {these} {having} => {tour} ; {listener} {having}"
    - "{tour} {and} [count|see|find out] how many [of them|{these}] {having} {so} {listener} [the number|the count|the total|how many|] => {tour} ; {listener} how_many {having}"
    - '[find out|count|check|see] how many [|of the] {Kind}s {having} {so} {listener} [the number|the count|the answer|] => go every "{Kind}s" ; {listener} how_many {having}'
    - '[find out|check|see] which [|of the] {Kind}s {having} {so} {listener} [|the list|which ones] => go every "{Kind}s" ; {listener} {having}'
    - '[find|look for|search for] [an empty {Kind}|a free {Kind}|an unoccupied {Kind}|a {Kind} that is [empty|free|not in use]] {dot} [|if you find one,|then] {listener} [which one it is|where it is|its name|which] => go every "{Kind}" ; {listener} rooms_without someone'
    - '[find|look for] a {Kind} [with|that has] {an} {Thingy} {dot} [|if you find one,|then] {listener} [which one it is|where it is] => go every "{Kind}" ; {listener} rooms_with a "{Thingy}"'
    - '[find|look for] [an empty {Kind}|a free {Kind}] and [{take_to} {some_thing} [{source}|] there|{set_down} {some_thing} [{source}|] in it] => go every "{Kind}" without someone ; put {some_thing} {source} to here ; break'
    - '{tour} {within} count the {item}s [{so}|{round_over}] {sum_report} => {tour} ; count all "{item}s" ; {sum_report}'
    - '{tour} {dot} [if [there is no {Thingy}|it has no {Thingy}|it does not have {an} {Thingy}|the {Thingy} is missing]|for [each|every] one {without_it}] {comma} {supply} [{round_end}|{listed_end}] => {tour} ; if not see a "{Thingy}" ; {supply} {round_end} {listed_end}'
    - '[for|in] [every|each] {Kind} {without_it}, {supply} [{round_end}|{listed_end}] => go every "{Kind}" ; if not see a "{Thingy}" ; {supply} {round_end} {listed_end}'
    - '[make sure|ensure] [that|] [every|each] {Kind} has {an} {Thingy}[.|,] [there are spares|you can find more|extra ones are] in the {Workroom2} {round_end} => go every "{Kind}" ; if not see a "{Thingy}" ; put one at "{Workroom2}" to here {round_end}'
    - '{tour} {dot} if [it has|there is|you see] {an} {Thingy} {comma} [{to_folk}|{onwards}] {move_on} {round_end} => {tour} ; if see a "{Thingy}" ; {to_folk} {onwards} {round_end}'
    - '{tour} {dot} if {two_things} {comma} [{to_folk} => {tour} ; if {two_things} ; {to_folk}|bring {an} {item} {source} => {tour} ; if {two_things} ; put a "{item}" {source} to here]'
    - '{tour} {within} {see_if} there is {an} {item} {dot} if there is one [but|and] no {Thingy} {comma} bring a {Thingy} {source} {round_end} => {tour} ; if see a "{item}" and not see a "{Thingy}" ; put a "{Thingy}" {source} to here {round_end}'
    - '[{take_to}|distribute] {an} {item} {source} to {each_room} {round_end} => go {each_room} ; put a "{item}" {source} to here {round_end}'
    - '{take_to} {an} {item} {source} to [every|each] {Kind} {in_use} {move_on} {round_end} => go every "{Kind}" with someone ; put a "{item}" {source} to here {round_end}'
    - '[there are|you will find|I left some|we have] {item}s in the {workroom}. [{set_down} one in|{take_to} one to] {each_room} {round_end} => go {each_room} ; put a "{item}s" at "{workroom}" to here {round_end}'
    - '[collect|gather|pick up|take] [the|all the|any] {item}s from {each_room} and {take_to} them to the {workroom} [||, one at a time|one by one] [{round_end}|{moved_end}] => go {each_room} ; put all "{item}s" to "{workroom}" {round_end} {moved_end}'
    - "{check_thing} {dot} {if_found} {comma} {tour} and {to_folk} => {check_thing} ; if yes ; {tour} ; {to_folk}"
    - "{ask_first} {yes_or_no} {dot} {agrees} {comma} {tour} and {to_folk} => {ask_first} {yes_or_no} ; if yes ; {tour} ; {to_folk}"
    - "{ask_first} {any_question} {so} {tour} and [tell|let] {folk} [|know] {the_reply} {round_end} => {ask_first} {any_question} ; {tour} ; tell everyone reply {round_end}"
  hunt: ['{mislaid} => go every "{Kind}s" ; look_for the "{Thingy}"',
    '[search|look in|look through|check] {each_room} for [my|the] {Thingy} => go {each_room} ; look_for the "{Thingy}"',
    '[search|look in|look through|check] {each_room} for a {colour} {item} => go {each_room} ; look_for a "{item}" colour "{colour}"',
    '{tour} and look for [a {Thingy} => {tour} ; look_for a "{Thingy}"|my {Thingy} => {tour} ; look_for the "{Thingy}"]']
  wants_it: ["[wants|needs|would like] [{an}|some] {Thingy}"]
  else_to_them: ["{but_dot} [{declines}|{or_else}] {comma} {to_them} => ; else ; {to_them}"]
  counted_end: ["{round_over} {yes_report} => ; {yes_report}"]
  listed_end: ["{round_over} {rooms_report} => ; {rooms_report}"]
  moved_end: ["{so} {home_and} {say_to_me} how many you [collected|moved|brought|picked up] => ; tell me moved"]

  # One thing after another.
  stage: ["{to_named}", "{to_named}", "{haul}", "{haul}", "{action}", '[tell|let] {crowd} [|know] that {notice} => tell {crowd} that "{notice}"',
    "{to_office} {and} {with_him} => {to_office} ; {with_him}"]
  sequence:
    - "{stage} {so} {stage2} [|{and_after}] => {stage} ; {stage2} {and_after}"
    - "[first|first,|] {stage} {so} {stage2} {lastly} {last_step} => {stage} ; {stage2} ; {last_step}"
    - '{to_office} and tell {them} that {notice} {so} {to_office2} and tell {them} [the same|the same thing|that too|as well] [|{and_after}] => {to_office} ; tell they that "{notice}" ; {to_office2} ; tell they that "{notice}" {and_after}'
    - '{to_office} {and} {get} the {thingy} {so} [bring|take] it to the {workroom} and ask {Name} {yes_or_no} {dot} {agrees} {comma} leave it there {but_dot} {declines} {comma} {onwards} => {to_office} ; fetch the "{thingy}" ; go "{workroom}" ; ask name "{Name}" {yes_or_no} ; if yes ; put it to there ; else ; {onwards}'
    - '{haul} {so} {all_done} => {haul} ; {all_done}'
    - "{stage} {so} {branching} => {stage} ; {branching}"
  branching: ["{thing_errand}", "{person_errand}", "{asking_errand}"]
  reason: ["", "", "", "", "", "", "", "", "", "", "", "", "", please, please, can you, could you, I need you to, I would like you to, "first,",
    "[we are|I am] [planning|organising|getting ready for] {event}.", "[I am|I'm] [stuck in a meeting|busy|on a call|running late].",
    "{event} is {soon}.", "[I have a job for you.|Here is your task.|I need a favour.|Robot,|Good morning.]"]
  end: [".", ".", ".", ".", ".", ".", "", ". Thanks.", ", please.", ". Thank you!"]

  # Any of the wordings in a line may stand in for another, in a written order too.
  alike:
    - go to|head to|head over to|walk to|make your way to|go over to|proceed to|move to
    - come back and tell me|return and let me know|come tell me|get back to me and tell me|come back to tell me
    - tell me|let me know|inform me
    - check if|check whether|see if|see whether|find out if|find out whether|look to see if|determine if
    - otherwise|if not|or else
    - afterwards|after that|when that is done|once you have done that
    - finally|lastly|at the end|when you are finished
    - either way|in any case|in either case|regardless
    - pick up|grab|collect
    - look for|search for|try to find
    - everyone|everybody|each person
    - someone|somebody|a person
    - each|every
    - isn't|is not
    - doesn't|does not
    - there's|there is
    - would like|wants
    - can you|could you|would you|will you|please
    - escort|guide|lead|accompany

utterances:
  - {act: directive, share: 18, texts: ["{reason} {thing_errand} {end}"]}
  - {act: directive, share: 12, texts: ["{reason} {person_errand} {end}"]}
  - {act: directive, share: 26, texts: ["{reason} {asking_errand} {end}"]}
  - {act: directive, share: 36, texts: ["{reason} {round_errand} {end}"]}
  - {act: directive, share: 8, texts: ["{reason} {sequence} {end}"]}
