# The outline of an order: what the learned parser writes, and what its training sentences are
# labelled with. It has the program's steps in the order of doing, with ; between them.
#
#   bring Tom the red mug from the desk => give the "mug" colour "red" at "desk" to name "Tom"
#
# Each rule lists its kinds, each with a pattern (see patterns.yaml). A $slot that is no rule is
# copied from the order, in quotes. A name is copied without its article.
version: 1
rules:
  step:
    go: go $place
    come: come
    come_back: come_back
    find: find $target
    fetch: fetch $thing                          # Pick it up, and no more.
    give: give $thing to $person
    put: put $thing [into $container] [to $place]
    greet: greet $person
    introduce: introduce $person
    answer: answer_question $person
    guide: guide $person to $place
    follow: follow $person [to $place]
    wait: wait $duration
    wait_for: wait_for $target
    tell: tell $person $content
    ask: ask $person $question [$options] [$numeric]
    query: $query                                # The speaker is told the result at the end.
    if: if $condition [$more_conditions]
    else: else
    end: end                                     # Of the innermost `if`, when more follows.
    # What follows comes after the round. A condition is then about all of it: "if nobody has one".
    after_all: after_all
    break: break                                 # Leave the round early.
    repeat: repeat (answer|$number)              # A round of that many times.
    until: until $condition                      # Wait until it holds.
    next_person: next_person                     # Start again from the last wait_for.
    # These two are goals for the planner.
    change: change $thing
    task: task $macro [$thing]
    unknown: unknown $words                      # A part that no outline can say.

  place:
    named: "[$scattered] $place_name [like $like] [in $room_name]"
    guessed: "[$scattered] guess like $like"
    listed: $place_name $more_places             # It opens a round, as `every` does.
    near: near $place_name
    # It opens a round: the steps that follow are done in each of them.
    every: every $room_kind [$besides] [$having]
    there: there
    here: here
    their: their $room_kind                      # "Her office".
    chosen: answer                               # The place that somebody has named.
  scattered: {any: any}                          # Each thing may go to a different one.
  more_places: {more: "and $place_name [$more_places]"}
  besides: {besides: "besides $place_name [$besides]"}
  having: {with: with $target, without: without $target}

  target: {thing: $thing, person: $person}
  container: {said: $thing, guessed: guess $thing}
  thing:
    named: $amount $head [like $like] [colour $colour] [such $judgement] [best $quality]
      [except $exception] [$wish] [$landmark] [at $place]
    it: it [$wish]                               # Also "them", of things.
    one: one [colour $colour] [at $place]        # Another of the kind that was named last.
    chosen: answer [at $place]                   # The thing that somebody has asked for.
  amount:
    {any: a, the: the, all: all, number: number $number, guessed: guess $count, several: $count}
  count: {"2": two, "3": three, "4": four, "5": five}
  head: {name: $item_name, item: item, guessed: guess}
  exception: {name: $item_name, colour: colour $colour, at: from $place_name}
  landmark: {near: beside $item_name}
  wish:                                          # A state that it is to be brought into.
    said: wants $state $cue [$wish]
    guessed: wants $state guess [$wish]
  state:
    {hot: hot, cold: cold, not dirty: clean, sliced: sliced, boiled: boiled, "on": "on",
     not on: "off", open: open, not open: closed, broken: broken, not broken: mended}
  quality:
    {biggest: biggest, smallest: smallest, heaviest: heaviest, lightest: lightest,
     thinnest: thinnest, thickest: thickest, longest: longest}

  person:
    speaker: me
    pronoun: they [at $place]                    # He, she, or whoever the robot is with.
    named: name $name [at $place]
    listed: name $name $more_names               # It opens a round, as `everyone` does.
    described: $who [$bearing] [wearing $clothes] [at $place]
  more_names: {more: "and $name [$more_names]"}
  who: {any: someone, the: person, all: everyone, role: role $role}
  bearing:
    {posture sitting: sitting, posture standing: standing, posture lying: lying,
     gesture waving: waving, gesture raising left arm: raising_left,
     gesture raising right arm: raising_right, gesture pointing left: pointing_left,
     gesture pointing right: pointing_right}

  content:
    message: that $message
    request: to $request
    warning: not_to $request
    quote: quote $message                        # The robot's very words.
    query: $query
    report: $report
  options: {option: "option $option [$options]"}
  numeric: {number: how_many}
  query:
    count: count $target
    look_for: look_for $target
    check: check $target $state_name
    compare: compare $quality $thing
    describe: describe $trait $target
    list_things: list $thing
    look_around: look_around [at $place]
    whereabouts: where $target
    clock: time
    calendar: $day
    current_room: room
    about_itself: itself
    joke: joke
  day: {"0": today, "1": tomorrow, "-1": yesterday}
  trait: {name: their_name, posture: posture, gesture: gesture, wearing: clothes, colour: its_colour}
  report:                                        # On the steps before.
    latest: result
    relay: reply [from $name]
    tally: tally
    commonest: commonest
    agreed: how_many_said $polarity [times $number]
    who: who_said $polarity
    moved: moved
    total: total
    rooms: "[$numeric] rooms_with $target [among $room_kind]"
    rooms_without: "[$numeric] rooms_without $target [among $room_kind]"
    arrived: arrived
    goodbye: goodbye
    thanks: thanks
  polarity: {"yes": "yes", "no": "no"}

  condition:
    present: "[$negation] see $target"
    state: "[$negation] is $target $state_name"
    answered: $polarity [from $name]               # Of the last question or look.
    chose: "[$negation] chose $option [from $name]"
    amount: $comparison $number [$target]        # With no target, of the last count or answer.
  more_conditions: {and: "and $condition", or: "or $condition"}
  negation: {not: not}
  comparison: {more: more, at_least: at_least, fewer: fewer, at_most: at_most}

  # The household domain's tasks, and the kinds of thing that a name most often stands for.
  macro:
    {examine_in_light: examine_in_light, make_coffee: make_coffee, make_toast: make_toast,
     make_sandwich: make_sandwich, make_salad: make_salad, make_breakfast: make_breakfast,
     water_plant: water_plant}
