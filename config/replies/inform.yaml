# Facts, progress and tips. ask.yaml describes the format.
version: 1
acts:
  # Itself
  room(room): [I'm in $room., This is $room.]
  room_unknown: [I don't know where I am yet., I can't tell yet which room this is.]
  rooms(rooms): [I can go to $rooms., The rooms that I know are $rooms.]
  no_rooms:
    - I know no rooms yet. Say "follow me", and in each one tell me "this is the kitchen".
    - Nobody has shown me round yet. Say "follow me", and tell me what each room is called.
  places_kept:
    - I've kept my rooms and places. "Forget all places" removes those.
    - My rooms and places stay, until you say "forget all places".
  seat(name, place): [$name sits $place., You will usually find $name $place.]
  no_seat(name):
    - I don't know where $name sits. Take me there, and say "$name sits here".
    - Nobody has shown me where $name sits. When I'm there, say "$name sits here".
  other_map:
    - >-
      This is not the map on which I learned my places, so I won't drive to them. Load the old map,
      say "the map is right" if they still hold, or say "forget all places" for a new tour.
    - >-
      My places belong to another map, so I won't drive to them. You can load that map, say "the map
      is right" to keep them on this one, or say "forget all places" and show me round again.
  map_fits: [The map fits my places again., My places and the map agree again.]
  rooms_seen(rooms): [I've seen something of $rooms., So far I've looked into $rooms.]
  no_mission:
    - I have no task, and I know of a mission only what you tell me. What is the first goal?
    - Nobody has given me a task yet. Tell me the goals in your own words.
  holding(thing): [I'm holding $thing., I have $thing in my hand.]
  holding_nothing: [I'm not holding anything., My hand is empty.]
  identity:
    - I'm a robot that you can talk to. I fetch things and run errands here.
    - I'm the robot of this place, and I take orders in plain English.
  added_skills(names): ["I also have these skills: $names.", "My other skills are: $names."]
  help(room, thing):
    - >-
      I can go places, find things and run errands. Try "go to $room" or
      "find $thing". Ask me what I see or where things are. Say "stop" to stop me, and "carry on" to
      let me continue. Teach me with "when I say hurry home, go to $room".
    - >-
      Tell me the result that you want, such as "find $thing" or "go to $room", and I'll work out the
      steps. I answer questions too, and learn names, usual places and routines. "Stop" halts me,
      "what next" brings a suggestion, and "start over" clears my map.

  # Things
  by_name_only(words):
    - $words is new to me, so I'll look for it by its name.
    - I haven't met $words before. I'll go by its name.
  it_is(thing): [That is $thing., You must mean $thing.]
  seen(thing): [I saw $thing., I last saw $thing.]
  seen_several(count, things): ["I know of $count: $things.", "I've seen $count: $things."]
  nearest_of(things): [I know of $things. Here is the nearest., I've seen $things. This is the nearest.]
  lies_ahead(thing, metres): [$thing is $metres m ahead of me., $thing is $metres m in front of me.]
  lies_left(thing, metres): [$thing is $metres m to my left., $thing is $metres m away on my left.]
  lies_right(thing, metres): [$thing is $metres m to my right., $thing is $metres m away on my right.]
  lies_behind(thing, metres): [$thing is $metres m behind me., $thing is $metres m back from me.]
  lies_by(other): [It is by $other., It is next to $other.]
  told(thing):
    - I haven't seen it myself, but you told me of $thing.
    - You told me of $thing, which I have yet to see.
  handed_to(thing, person): [I handed $thing to $person earlier., $person got $thing from me earlier.]
  handed_over(thing): [I handed $thing over earlier., I gave $thing away earlier.]
  not_seen(thing): [I haven't seen $thing yet., So far I haven't come across $thing.]
  in_view(thing): ["Yes, I can see $thing.", "Yes, I have $thing in view."]
  not_in_view(thing): ["No, I can't see $thing from here.", "No, I don't have $thing in view."]
  view(things): [I can see $things., From here I see $things.]
  view_empty: [I see nothing that I recognise from here., Nothing that I know is in view.]
  contents(things, place): [I've seen $things $place., "$place, I've seen $things."]
  contents_none(place): [I haven't seen anything $place., I know of nothing $place.]
  contents_unknown(thing):
    - I haven't had a good look at $thing yet.
    - I would have to take a closer look at $thing.
  filled(thing, substance): ["I believe that $thing holds $substance.", "As far as I know, $thing has $substance in it."]
  colour(thing, colour): [$thing is $colour., $thing looks $colour to me.]
  colour_unknown(thing): [I can't tell the colour of $thing., I'm not sure what colour $thing is.]
  state_holds(thing, state): ["Yes, $thing is $state.", "Yes, I believe that $thing is $state."]
  state_fails(thing, state): ["No, $thing isn't $state.", "No, I don't believe that $thing is $state."]
  state_is_old: [It's out of my sight at the moment., I can't see it from here to check.]
  state_unchecked: [I haven't checked just now., That may have changed since I found out.]
  recognised(thing): [That's $thing., I recognise $thing.]
  not_sure:
    - I'm not sure. It isn't anything that I've been shown, as far as I can tell.
    - I'm not sure what that is.
  not_sure_but(thing):
    - I'm not sure. It looks like $thing, but not one that I've been shown.
    - It may be $thing, but I'm not sure.
  looks_alike(thing):
    - It looks a lot like $thing, so I may mix them up.
    - I could take it for $thing, since they look alike.
  tip_show: [Show me its other sides in the same way., I'll do better if you show me its other sides too.]
  shown_things(things): [I know $things by sight., I have photos of $things.]
  no_shown_things: [I haven't been shown anything yet., I have no photos of anything so far.]
  state_unknown(thing):
    - I can't tell that from what I've seen of $thing.
    - Nothing that I've seen of $thing tells me that.
  purpose(thing, purpose): [$thing is for $purpose., $thing is used for $purpose.]
  abilities(thing, abilities): [$thing can $abilities., "As far as I know, $thing can $abilities."]
  decoration(thing):
    - To me $thing is only decoration. I can go to it, but not use it.
    - $thing is just part of the scenery, as far as I'm concerned.
  wide_kind(things): ["That could be $things.", "It depends which: I know of $things."]
  unknown_thing(words):
    - I don't know anything about $words. I only know the rooms and the things here.
    - $words isn't among the things that I can recognise.
  known_room(thing): [I can find my way to $thing., $thing is one of the rooms that I know.]
  how(words):
    - Just say $words, and I'll work out the steps.
    - Tell me $words, and leave the steps to me.
  how_with(tools): [That takes $tools., I would use $tools.]
  how_unknown: [I don't know how to do that., That isn't something I know how to do.]
  note(words): ['It says: <break time="300ms"/>$words', 'The note reads: <break time="300ms"/>$words']
  note_blank(thing): [I can't make out any words on $thing., I get no text from $thing.]

  # Its work
  searching(thing): [Looking for $thing., Searching for $thing.]
  searching_room(thing, room): [Looking for $thing in $room., Searching $room for $thing.]
  searching_inside(thing, other): [Checking $other for $thing., Trying $other for $thing.]
  travelling(room): [Going to $room., Heading for $room.]
  doing(step): [$step., $step now.]
  goal_done(done, count): [That's $done of $count done., $done of $count finished.]
  recovering: [I'll try to get around that., I'll look for another way.]
  skipping: [I'll move on., I'll get on with the rest.]
  working(words): [I'm working on $words., I'm busy with $words.]
  paused(words): [I left $words unfinished., $words isn't finished.]
  last_done(words): [I've finished $words., The last thing that I did was $words.]
  goals_done(goals): ["Done: $goals.", "Finished so far: $goals."]
  goals_left(goals): ["Still to do: $goals.", "What is left: $goals."]
  next_step(step): [Next I'll $step., My next step is to $step.]
  waiting: [First I need your answer., The next thing is my question.]
  why_asked(step, words):
    - I set out to $step because you said $words.
    - You said $words, so I set out to $step.
  why_step(step, goal):
    - I chose to $step as part of my plan to $goal.
    - My plan to $goal called for me to $step.
  why_search(step, thing):
    - I chose to $step because I was looking for $thing.
    - I was looking for $thing, and that is why I chose to $step.
  why_tidy(step):
    - I chose to $step to leave things as I found them.
    - I was tidying up after myself when I chose to $step.
  why_question:
    - I'm asking because I would rather not guess.
    - I ask because a guess could be wrong.
  why_stopped: [You told me to stop., I stopped because you asked me to.]
  why_nothing: [I haven't done anything yet., So far I've done nothing that needs explaining.]
  restarted(words):
    - I was restarted while working on $words.
    - A restart interrupted $words.
  restarted_queue(count):
    - "Orders waiting behind it: $count."
    - My queue has $count more after that.
  restarted_afresh:
    - I've lost my map of things since, so I would begin it again.
    - My map of things is gone, so I would have to start it from the beginning.
  restarted_asking(words):
    - I was restarted while asking you about $words.
    - Before my restart I had a question about $words.

  # What was taught
  lesson_name(name, thing): [$thing is $name., I know $thing as $name.]
  lesson_place(name, place): [The usual place for $name is $place., You told me to expect $name $place.]
  lesson_routine(name, words): [$name means $words., You taught me that $name means $words.]
  no_lessons: [You haven't taught me anything yet., I have no lessons from you so far.]
  no_lesson(words): [You haven't taught me anything about $words., I have no lesson about $words.]

  # Said once, and to newcomers only
  tip_stop: [You can say "stop" at any time., Say "stop" whenever you want me to halt.]
  tip_hint: ['If you are short of ideas, ask "what next?".', 'For a suggestion, just ask "what next?".']
  tip_choice: ['You can also say "any" or "show me".', '"Any" and "show me" are good answers too.']
  tip_forget: ['"Forget that" undoes it.', 'Say "forget that" to take it back.']
  tip_where: ["If you know where I should look, just tell me.", Tell me where to look if you know.]
  instead(kind, other):
    - I can find no $kind, so I'll take you to mean $other.
    - There is no $kind to be found, so I'll use $other.
  look_elsewhere(kind):
    - I'll look for the $kind everywhere else.
    - Then I'll try other places for the $kind.
  model_irreversible: [Some of this can't be undone., There is no going back on some of this.]
  model_plan(words): [The model's plan is $words., The model suggests $words.]

  # Of a program
  none: [None., None at all.]
  next_order(words): [Now for $words., Next is $words.]
  queue(orders): ["Waiting their turn: $orders.", "After that comes $orders."]
