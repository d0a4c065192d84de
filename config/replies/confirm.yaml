# Questions that take a yes or a no. ask.yaml describes the format.
version: 1
acts:
  guess(words):
    - Do you mean $words?
    - Did you want me to $words?
  irreversible(goal):
    - That can't be undone. Do you really want me to $goal?
    - There is no going back on that. Should I really $goal?
  long(words, count):
    - That makes $count things to do, and I'm not sure that I caught them all. Should I go ahead with $words?
    - I may have misheard one of those $count things. Shall I start on $words?
  pointed(thing):
    - I'm pointing at $thing. <break time="300ms"/>Is <emphasis>this</emphasis> the one?
    - Now I'm pointing at $thing. <break time="300ms"/>Is it <emphasis>this</emphasis> one?
  reached(thing):
    - I'm standing at $thing. Is this the one?
    - Now I'm standing at $thing. Is it this one?
  described(thing):
    - The nearest is $thing. Is that the one?
    - I would take $thing. Is that the one?
  elsewhere(thing, other):
    - I can't find $thing, but I have seen $other. Is that the one?
    - There is no sign of $thing, but I did see $other. Is that the one?
  search_on(thing):
    - I haven't found $thing yet. Tell me where it is, if you know. Should I keep looking?
    - There is no sign of $thing so far. If you know where it is, say so. Shall I keep looking?
  conflict(thing, said, seen):
    - You told me that $thing is $said, but as far as I can see it is $seen. Should I go by what you said?
    - To me $thing looks to be $seen, though you said that it is $said. Are you sure?
  forget_all(count):
    - That would undo all that you have taught me ($count in all). Should I?
    - I would lose every lesson ($count in all). Are you sure?
  part(words):
    - Shall I go ahead with only $words?
    - Should I go ahead with just $words?
  rest_of_mission(count):
    - Shall I go ahead with the rest, which makes $count to do?
    - Shall I start on the $count that I did understand?
  model_plan(words):
    - The model's plan is $words. Shall I go ahead?
    - The model takes that as $words. Shall I go ahead?
  name(name): [Are you $name?, Is your name $name?]
  place(name):
    - Shall I remember this place as $name?
    - Do you want me to call this place $name?
  forget_places(count):
    - That would undo the tour ($count rooms and places). Should I?
    - I would lose every room and place ($count in all). Are you sure?
