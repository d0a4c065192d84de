# The pieces that fill the slots of the replies.
version: 1

# Each completes "I couldn't ...". `$other` is what is in the hand.
attempts:
  go_to: get to $room
  approach: get close to $thing
  pickup: pick up $thing
  place: put $other $onto $thing
  toggle: operate $thing
  pour: pour into $thing
  fill: fill $other at $thing
  clean: wash $other in $thing
  rinse: rinse $other in $thing
  heat: heat $other in $thing
  cool: cool $other in $thing
  examine: read $thing
  close_up: get a close look at $thing
  throw: throw $other at $thing
  highlight: point at $thing
  survey: look around
  look: take a look
  move: move that way
  turn: turn
  tilt: tilt my camera
  follow: keep up with $thing
  hand_over: hand $other over
  go_back: get back to you
  name_place: remember this place
  dock: dock
  recharge: finish that
other_attempt: $verb $thing

# What it says as it works. A verb that is in neither list is passed over in silence. A category or
# an affordance after the verb narrows it.
doing:
  pickup: picking up $thing
  place: putting $other $onto $thing
  toggle: operating $thing
  toggle button: pressing $thing
  toggle sink: turning the tap
  pour: pouring from $other into $thing
  fill: filling $other at $thing
  clean: washing $other in $thing
  rinse: rinsing $other in $thing
  heat: heating $other in $thing
  cool: cooling $other in $thing
  break: breaking $thing
  scan: scanning $thing
  examine: reading $thing
  throw: throwing $other at $thing
  follow: following $thing
  go_back: coming back to you
  dock: going to my dock
  recharge: going to charge, because my battery is too low for this task
# Small steps, mentioned only when they are what the user asked for.
doing_if_asked:
  approach: going to $thing
  open: opening $thing
  close: closing $thing
  survey: looking around
  highlight: pointing at $thing

# For each of a body's failure codes: why, and the way forward.
reasons:
  none: of something I can't explain
  unsupported: that doesn't work on it as things stand
  no_route: the way is blocked
  inaccessible: I can't get at it
  out_of_reach: it's out of my reach
  hand_full: my hand is full
  hand_empty: I'm not holding anything
  receptacle_full: there is no room
  receptacle_closed: it's closed
  unpowered: it has no power
  overloaded: it's overloaded
  hazard: it's dangerous to touch
  interrupted: I was interrupted
  stale_target: I lost sight of it
  invalid: my body refused the command
  cancelled: the step was cancelled
  unknown: I got no answer from my body
  unavailable: my body is not available
  needs_help: I have no arm
  low_battery: my battery is too low
  wrong_map: the map is not the one on which I learned my places
  no_dock: I don't know where my dock is
  not_docked: I didn't get on to my dock
remedies:
  none: say "try again", or ask for something else
  unsupported: ask "what can I do with it?", or name another object
  no_route: have me turn or go somewhere else, or tell me what clears the way
  inaccessible: tell me what to open or move first, or name another one
  out_of_reach: steer me closer, with "go forward" or "turn left", and then say "try again"
  hand_full: tell me where to put what I'm holding, one thing at a time
  hand_empty: tell me what to pick up first
  receptacle_full: name another place, or tell me what to take out
  receptacle_closed: tell me to open it, and then say "try again"
  unpowered: have me get its power back on, and then say "try again"
  overloaded: have me switch its power off and on, and then say "try again"
  hazard: have me cut its power first, or name another one
  interrupted: say "try again"
  stale_target: say "look around", and then "try again"
  invalid: ask for it in another way
  cancelled: say "carry on"
  unknown: check whether it happened, and say "try again" if it didn't
  unavailable: check that the simulator or the robot is running and free, and then say "try again"
  needs_help: do it for me
  low_battery: say "carry on" once I have charged
  wrong_map: start Nav2 with the old map, or show me round again
  no_dock: take me there, and say "this is your dock"
  not_docked: check that the dock is clear and plugged in, and then say "try again"

# A goal as a command. Other states take their verbs from the domain.
goals:
  holding: pick up $thing
  not holding: put down $thing
  in: put $thing $onto $other
  not in: take $thing away from $other
  filled: fill $thing
  not filled: empty $thing
other_goal: get $thing $state
fill: fill $thing with $substance
paint: paint $thing $colour
go: go to $room
find: find $thing
search: check $thing

naming:
  the: the $name
  a: a $name
  an: an $name
  one: one
  other: other
  empty: empty
  more: $count more
  something: it
  somewhere: that place
  placed: $thing $onto $other
  place: $onto $other
  room: in $room
  spot: at $room
  determiners: [the, my, our]  # A name that begins with one gets no article.
  in_room: $thing in $room
  containing: $thing with $substance
  either: $first or $last
  both: $first and $last
  quoted: '"$words"'
  inside: in
  on_top: "on"
  # The categories and affordances that things are said to be on. They are in all others.
  tops: [surface, shelf, plate, pedestal, cutting_board, dart_board, colour_changer, gravity_pad,
         embiggenator]
  # Each completes "get the mug ...". Other states take their words from the domain.
  states:
    holding: into my hand
    not holding: out of my hand
    in: $onto $other
    not in: away from $other
    filled: filled
    not filled: emptied
    made: made
    not broken: repaired
    not full: cleared
    not unpowered: its power back
  filled_with: filled with $substance
  coloured: painted $colour
  negated: to stop being $state
  is_not: not $state
  # Each completes "the mug is ...".
  being: {holding: in my hand, not holding: out of my hand, not filled: empty}
