# The outline of each of ALFRED's and TEACh's task types. A {role} is filled from a case's labels,
# and a {state} is wanted. What the words give no cue for is marked as a guess.
version: 1
tasks:
  pick_and_place_simple: put a {object} sliced? to {destination}
  pick_two_obj_and_place: put {two} {object} sliced? to {destination}
  pick_heat_then_place_in_recep: put a {object} sliced? {hot} to {destination}
  pick_cool_then_place_in_recep: put a {object} sliced? {cold} to {destination}
  pick_clean_then_place_in_recep: put a {object} sliced? {clean} to {destination}
  pick_and_place_with_movable_recep: put a {object} sliced? into {nested} a {container} to {destination}
  look_at_obj_in_light: task examine_in_light a {object}
  Put All X On Y: put all {object} to any {destination}
  Put All X In One Y: put all {object} to {destination}
  Clean All X: change all {object} {clean}
  N Slices Of X In Y: put {count} {object} {sliced} to {destination}
  N Cooked Slices Of X In Y: put {count} {object} {sliced} {hot} to {destination}
  Boil X: change a {object} {boiled}
  Coffee: task make_coffee
  Plate Of Toast: task make_toast
  Sandwich: task make_sandwich
  Salad: task make_salad
  Breakfast: task make_breakfast
  Water Plant: task water_plant

# Regular expressions.
cues:
  hot: hot|(re)?heat\w*|warm\w*|cook\w*|microwaved|microwaving|baked?|toasted|nuked?
  cold: cold|chil\w*|cool\w*|refrigerated?|frozen|freeze
  clean: clean\w*|wash(ed|ing)?|rins\w*|wet|water|fill\w*|damp\w*|soak\w*
  sliced: slic\w*|cut(ting)?|chop\w*|pieces?|wedges?|dice\w*|chunk
  boiled: boil\w*
  several: two|three|four|five|[2-5]|both|pair|couple|second|another|other|all
  nested: with|containing|inside|holding|into|(in|on) .* (on|in|to)
tools: {hot: microwave, cold: fridge, clean: sink_basin, sliced: knife}
