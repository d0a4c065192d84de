# What went wrong. ask.yaml describes the format.
version: 1
acts:
  # In understanding
  not_understood: ["Sorry, I didn't understand that.", I couldn't make sense of that.]
  not_an_answer: ["Sorry, I didn't follow.", That doesn't settle it for me.]
  unknown_word(words): [I don't know the word $words., $words is a word that I don't know.]
  unrecognised(words): [I can't recognise $words by sight., I wouldn't know $words if I saw it.]
  unknown_task(words): [I don't know how to $words., I have no idea how to $words.]
  incomplete: [I think I missed the end of that. Please say it again., That seemed to break off. Please repeat it.]
  missed:
    - I lost track of some of what you said. Please say it again.
    - Some of that did not get through to me. Please say it again.
  overtaken(words):
    - I won't act on $words, because you then told me to stop.
    - You told me to stop after $words, so I'm leaving that.
  stop_unconfirmed:
    - I can't confirm that I have stopped, because a part of me is not answering.
    - A part of me is silent, so I can't tell whether I have stopped.
  too_long(limit):
    - That is too much for me at once. Please keep it under $limit characters.
    - I can take only $limit characters at a time.
  rephrase: [All right. Please put it another way., Then please try other words.]
  no_question:
    - I haven't asked anything. Tell me what to do, and I'll get started.
    - No question is open. What would you like me to do?
  unclear_pronoun:
    - I'm not sure what you mean by that. Please say it again with the thing's name.
    - I'm not sure what you mean there. Please name the thing.
  unclear_click(kind):
    - I can't tell which $kind that you clicked is meant where. Please give me one at a time.
    - I can't match each $kind that you clicked to your words. Please give me one at a time.
  click_gone: [What you clicked is no longer in my map., I have lost track of what you clicked.]
  not_queued: [That order is no longer in the queue., That order is not waiting any more.]
  mission_unclear: [I can't tell from that briefing what to do., That briefing names nothing that I can do.]
  nothing_said: [I haven't said anything yet., There is nothing to repeat yet.]
  no_repeat: [I have no finished task to repeat., There is nothing that I could do again just now.]
  not_noted(words):
    - I haven't noted that, because I don't understand $words.
    - I can't keep that, since $words means nothing to me.
  bad_rating: [I need a whole number from 1 to 5., My scale only has 1 to 5.]
  unclear_lesson(words):
    - I can't learn that, because I don't understand $words.
    - I haven't kept that, since $words means nothing to me.
  unclear_place:
    - I can only learn a room, or what a thing is on or in.
    - For a usual place I need a room or a piece of furniture.
  reserved(words): [$words has to keep its meaning. Please choose other words., I can't give $words a new meaning.]
  unclear_name(kind):
    - I can't tell which $kind you mean. Have me pick it up or go to it, and then tell me again.
    - First let me see which $kind it is. Send me to it, and then say that again.

  # In doing
  which(kind): [I can't tell which $kind is meant., I don't know which $kind to take.]
  where(thing):
    - I've looked everywhere I can, and I can't find $thing.
    - I can't find $thing, and I've run out of places to look.
  long_search(thing): [I haven't found $thing yet., There is no sign of $thing so far.]
  only_there(thing):
    - I found $thing only where it was to go, so I moved nothing.
    - I moved nothing, since $thing is there already.
  not_where_said(thing, place):
    - You told me that $thing was $place, but I didn't find it there.
    - I didn't find $thing $place, where you said it was.
  missing(thing): ["I need $thing for that, and I can't find any.", "That takes $thing, and I can't find any."]
  out_of_reach(thing): ["I need $thing for that, and I can't get at it.", "That takes $thing, which I can't get at."]
  lacks(thing, ability): [$thing can't $ability., "I'm afraid that $thing can't $ability."]
  does_not_fit(thing, onto, other): [$thing won't go $onto $other., I can't fit $thing $onto $other.]
  impossible(thing, state): [I see no way to get $thing $state., I have no plan that would get $thing $state.]
  no_plan: [I see no way to do that., I have no plan for that.]
  step_failed(attempt, reason):
    - I couldn't $attempt, because $reason.
    - I wasn't able to $attempt, because $reason.
  no_effect(thing, state):
    - I did the steps, but they didn't get $thing $state.
    - My steps failed to get $thing $state.
  internal: [Something went wrong on my side., There is a fault on my side.]
  detail(detail): [$detail, "In detail: $detail"]

  # Of the optional model
  model_invented(words):
    - The model came up with $words, which I have no grounds for.
    - The model's plan has $words, and neither your words nor my map do.
  model_impossible(words):
    - The model wants me to $words, which can't be done.
    - The model's step $words is not possible.
  model_slow: [The model took too long., I had no answer from the model in time.]
  model_busy: [The model's rate limit has been reached., The model is refusing more calls for now.]
  model_declined: [The model gave no plan for that., The model declined.]
  model_garbled: [I couldn't read the model's answer., The model's answer was malformed.]
  model_rejected(words):
    - The model's program failed my check twice, with $words.
    - My check refused the model's program twice, with $words.
  model_unavailable(cause): [I can't use the model ($cause)., The call to the model failed ($cause).]
  without_model: [I'll do without it., I'm falling back on my own planning.]
  unknown_room(words): [I know no place called $words., None of my places is called $words.]
  unknown_place(words):
    - I know no place called $words. Take me there, and tell me its name.
    - Nobody has shown me $words. When I'm there, tell me its name.
  given_room(room):
    - I can't change $room, which comes from my parameters or my body.
    - My parameters or my body give me $room, so it can only be changed there.
  name_taken(words): [Another place is called $words already., I have a place called $words already.]
  bad_name(words): [I can't use $words as a name., Choose another name than $words.]
  state_unseen(thing, state):
    - I can't tell by looking whether $thing is $state.
    - My camera doesn't tell me whether $thing is $state.
  cannot_be_shown: [I can't be shown things on this body., This body has no way to learn a thing by sight.]
  no_home_for_photos:
    - I was started with no home, so I have nowhere to keep a photo.
    - Without a home I can't keep a photo of it.
  given_photos(thing):
    - The photos of $thing are in a folder that I only read. Remove them there.
    - I only read the folder that has the photos of $thing, so please remove them yourself.
  shown_no_view: [I'm getting no picture from my camera just now., My camera shows me nothing at the moment.]
  shown_nothing_shown:
    - I don't see what you're showing me. Hold it out in front of my camera, or click it in the console.
    - I can't make out which thing you mean. Hold it a little under a metre from my camera, or click it in the console.
  shown_too_small: [It's too small in my picture. Bring it closer., I need to see it from closer by.]
  shown_a_person: ["That's a person, and I keep no photos of people.", I don't learn people from photos.]
  shown_no_model(cause):
    - "I can't recognise things by sight: $cause"
    - "I have no way to recognise a thing: $cause"
  shown_not_ready:
    - I'm still getting ready to recognise things, which may take a few minutes.
    - It may be a few minutes before I can recognise anything.
  no_pose: [I don't know where I am yet., I have yet to find out where I am.]
  home_unread(cause):
    - "I can't read my home's file, so I'm going by what I knew before: $cause"
    - "My home's file needs mending, and I'm leaving it as it is: $cause"
  home_unsaved(cause):
    - "I couldn't save that. I'll keep trying, but a restart would lose it: $cause"
    - "That isn't saved yet, and will be lost if I'm restarted before this is put right: $cause"
  no_person(name, place):
    - I couldn't find $name $place, or in any other room.
    - I looked for $name $place and in the other rooms, with no luck.
  no_answer(person): [I got no answer from $person., $person did not answer me.]
  still_holding(thing): [I still have $thing., I've brought $thing back.]

  # Of a program
  program(cause): ["I can't run that program: $cause.", "That program has a fault: $cause."]
  queue_full: [My queue is full. Please ask again later., I have too many orders waiting to take another.]
  endless: [I have gone round that loop too often., That loop shows no sign of ending.]
  too_long_a_wait: [I can't wait for more than a day., A day is the longest that I can wait.]
  no_such_place(words): [I know no place called $words., I don't know where $words is.]
  cannot_tell(trait): [I can't tell $trait by looking., "This body can't make out $trait."]
  unclear_answer(person, words):
    - I couldn't make out the answer of $person, who said "$words".
    - $person said "$words", which I couldn't make out.
  stopped_early(room): ["I followed them, but they stopped at $room.", They went only as far as $room.]
  waking: [I'm still starting up. Say that again in a moment., I'm not ready yet. Tell me again in a moment.]
  cannot_go(room, reason): ["I couldn't get to $room: $reason.", "I wasn't able to reach $room: $reason."]
  cannot_look(reason): ["I couldn't look around: $reason.", "I wasn't able to look: $reason."]
  cannot_pick(thing, reason): ["I couldn't pick up $thing: $reason.", "I wasn't able to take $thing: $reason."]
  cannot_put(thing, reason): ["I couldn't put $thing down: $reason.", "I wasn't able to set $thing down: $reason."]
  cannot_give(thing, reason): ["I couldn't hand $thing over: $reason.", "I wasn't able to hand $thing over: $reason."]
  cannot_speak(reason): ["I couldn't talk to them: $reason.", "I wasn't able to talk to them: $reason."]
  cannot_keep_up(reason): ["I couldn't follow them: $reason.", "I wasn't able to keep up: $reason."]
  cannot_do(verb, reason): ["I couldn't $verb: $reason.", "I wasn't able to $verb: $reason."]
