# The parts of a plan that is read back.
version: 1

parts:
  then: $subject, then $steps
  if: if $subject, $steps
  else: $subject, or else $steps
  for: "for $subject: $steps"
  round_over: $subject; and that ends the round
  And: $subject for the first and $steps for the second
  Or: $subject for the first or $steps for the second
  that_person: that person
  while: "again and again: $steps"
  break: stop there
  at: $steps (at $subject)
  result: the result
  speaker: you
  there: that place
  every: every $subject
  besides: $subject except $steps
  all: each of $subject
  range: $subject rounds
  "yes": so
  "no": not
  not: not $subject
  Eq: the answer is $subject
  NotEq: the answer is not $subject
  Gt: it is more than $subject
  GtE: it is at least $subject
  Lt: it is less than $subject
  LtE: it is at most $subject
  # As the console shows it, one step to a line
  step_if: if $subject
  step_else: otherwise
  step_for: for $subject
  step_while: as long as $subject
  step_forever: again and again
  step_break: leave the loop
  step_note: make a note of it
  round: round $subject
  round_of: $subject of $steps
  round_about: "$subject: $steps"
