# Open questions. Each entry is a dialog act, the slots that it may use, and its wordings, which are
# taken in turn. `$$` is a dollar sign. A wording may hold SSML, so write & as &amp; and < as &lt;.
version: 1
acts:
  where(thing):
    - I can't find $thing. Where should I look?
    - I've had no luck finding $thing. Where is it?
  which_colour(kind, count):
    - I know of $count. What colour is the $kind that you mean?
    - There are $count to choose from. Which colour of $kind do you want?
  which_room(kind, count):
    - I know of $count. Which room is the $kind that you mean in?
    - There are $count to choose from. In which room is your $kind?
  which_holder(kind, count):
    - I know of $count. What is the $kind that you mean on or in?
    - There are $count to choose from. Which piece of furniture has your $kind?
  which_states(kind, count):
    - I know of $count. What state is the $kind that you mean in?
    - There are $count to choose from. Which $kind is it, going by its condition?
  object(words):
    - $words what?
    - $words what, exactly?
  place(words):
    - $words where?
    - $words where, exactly?
  direction(words):
    - $words which way?
    - $words in which direction?
  colour(words):
    - $words what colour?
    - $words which colour?
  pronoun(words):
    - I'm not sure what you mean by $words. Which thing is it?
    - Which thing do you mean by $words?
  action(thing):
    - What should I do with $thing?
    - What would you like done with $thing?
  first_step:
    - Talk me through it, one step at a time. What comes first?
    - I can follow you one step at a time. What is the first?
  next_step:
    - What is the next step? Say "that's all" when there is none.
    - What comes next, or is that all?
  unread_subgoal(words):
    - I didn't understand all of $words. What is the next step for that? Say "no" to leave it.
    - I need your help with $words. What is the next step? Say "no" if there is none.
  failed_subgoal(goal):
    - I couldn't $goal. What is the next step for that? Say "no" to leave it.
    - I have yet to $goal, and need your help. What is the next step? Say "no" if there is none.
  load(thing):
    - Please put $thing on my tray, and say "done".
    - I have no arm. Would you put $thing on my tray, and say "done"?
  unload(thing, onto, other):
    - Please take $thing from my tray, put it $onto $other, and say "done".
    - Would you put $thing from my tray $onto $other, and say "done"?
  take(thing):
    - Here is $thing. Please take it from my tray, and say "done".
    - I've brought $thing. Take it from my tray, and then say "done".
  is_this_it(thing):
    - I'm not sure. Is this $thing, in front of me?
    - What is in front of me may be $thing, but I'm not sure. Is it?
  state(thing, state):
    - I can't tell whether $thing is $state. Is it?
    - Is $thing $state? I can't tell by looking.
  favour(step):
    - Please $step for me, and say "done".
    - I have no arm. Would you $step, and say "done"?
  rating:
    - How did I do, from 1 to 5?
    - What mark would you give me, from 1 to 5?
  comment:
    - Is there anything that I should do better?
    - Would you like to leave a comment?
  name: [What is your name?, May I have your name?]
  options(options): [Please answer $options., "Is that $options?"]
