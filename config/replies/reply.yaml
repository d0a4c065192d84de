# Acknowledgements and outcomes. ask.yaml describes the format.
version: 1
acts:
  accepted: [OK., On it., Right.]
  taken_as(words): [I take that as $words., I heard that as $words.]
  mission(count):
    - Understood. I'm starting on the mission, with $count to do.
    - Got it. That's $count on my list, and I'm starting now.
  left_out(words): [I would have to leave out $words., I can't do anything with $words.]
  irreversible: [The rest can't be undone., There is no going back on the rest.]
  agreed: [All right., Very well.]
  noted: [Noted., I'll bear that in mind.]
  will_look: ["Thanks, I'll look there.", I'll try there.]
  stopped: [Stopped., I've stopped.]
  stopping: [I'm stopping., I'm coming to a halt.]
  dropped: ["All right, I'll leave it.", "OK, I'll drop that."]
  withdrawn(words): [I've taken $words off my list., I won't do $words.]
  idle: [I'm not doing anything at the moment., I have no task just now.]
  interrupted: [I was interrupted., Something cut me short.]
  resuming: [Carrying on., Picking up where I left off.]
  still_working: [I'm still on it., I haven't stopped.]
  nothing_to_resume: [There is nothing left to carry on with., I have nothing left to continue.]
  done: [Done., That's done., Finished.]
  already(thing, state):
    - "There was nothing to do: $thing is already $state."
    - $thing is already $state, so I left it.
  already_assumed(thing, state):
    - As far as I can tell, $thing is already $state, so I did nothing.
    - I did nothing, since I have no reason to doubt that $thing is $state.
  nothing_needed: [That was already so., "There was nothing to do: it's like that already."]
  stopped_short(metres):
    - Something is in the way, so I moved only $metres m.
    - I got only $metres m before I was blocked.
  blocked: ["I couldn't move that way: something is in the way.", I'm blocked in that direction.]
  arrived(room): [I'm in $room., Here I am in $room.]
  reached(thing): [I'm at $thing., Here is $thing.]
  fetched(thing): [I have $thing., I've got $thing.]
  mission_done:
    - That's everything that the mission asked for.
    - I've done everything that the mission asked for.
  understood_done:
    - I've done the parts of the mission that I understood.
    - That's all of the mission that I understood.
  partly_done:
    - I did what I could, but part of the mission is left undone.
    - Some of the mission is left undone, I'm afraid.
  started_over:
    - Starting over. I've cleared my map and our history, and kept what you taught me.
    - Here's a clean slate. Only what you taught me is kept.
  learnt: [I'll remember that., Got it.]
  learnt_unknown(words):
    - I can't recognise $words myself, but I'll tell you that if you ask.
    - I wouldn't know $words by sight, but you can ask me where to look.
  forgotten(words): [I've forgotten what you taught me about $words., My lesson about $words is gone.]
  forgotten_all: [I've forgotten all that you taught me., Every lesson is gone.]
  statement_dropped: [I'll disregard what you just told me., I've dropped that remark.]
  believed: ["All right, I'll take your word for it.", I'll go by what you said.]
  conceded: ["Then I'll trust my eyes.", I'll go by what I see.]
  misread: [Then I may have misunderstood., Perhaps I got that wrong.]
  consulting: [Let me think., I'll ask the model.]
  helped: [Thank you., Thanks for the help.]
  unhelped:
    - All right, I'll leave it. Say "carry on" if you change your mind.
    - Then I can't go on. Say "carry on" when somebody can help.
  handed_over: [There you are., "It's all yours."]
  room_named(room): [I'll remember that this is $room., "Noted: this is $room."]
  spot_added(room):
    - I knew $room already, and have added this spot to it.
    - That gives me one more spot in $room.
  name_replaced(old): [This spot was $old until now., I no longer take this for $old.]
  unnamed_place(name):
    - I've added $name. To give it a better name, say "call it" and the name.
    - That is $name for now. Say "call it" and a name to change that.
  dock_named: [I'll remember that this is my dock., "Noted: this is where I dock."]
  seat_named(name, place):
    - I'll remember that $name sits here, and call it $place.
    - "Noted: $name sits here, at $place."
  seat_noted(name, place): [I'll remember that $name sits $place., "Noted: $name sits $place."]
  renamed(old, new): [$old is now $new., I've renamed $old to $new.]
  pointed: [I see where you're pointing. Tell me what it is., I have the spot. What is it?]
  shown(thing): [I've taken a photo of $thing., I'll know $thing by sight.]
  shown_again(thing): [I've added that view of $thing., That's one more photo of $thing.]
  photos_forgotten(name):
    - I've forgotten my own photos of $name.
    - The photos that I took of $name are forgotten.
  place_forgotten(name): [I've forgotten $name., I no longer know $name.]
  places_forgotten:
    - I've forgotten my places. Say "follow me" to show me round again.
    - My places are gone. Show me round, and I'll learn them again.
  map_kept: [I'll keep my places on this map., My places now belong to this map.]
  brought(thing): [Here is $thing., I've brought $thing.]
  queued(count):
    - I'm busy, so that is number $count in the queue.
    - I'll get to that. It is number $count in the queue.
