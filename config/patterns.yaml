# Questions, teaching and other talk, each matched against a whole utterance. The first that fits
# stands. (a|b) is a choice, [a|b] may be left out, and ... is any words or none. $thing, $place,
# $state and $command must be understood as such; $name is any words.
# Write contractions out.
version: 1

# May come before any pattern, and after it.
lead_ins:
  [ok, okay, so, and, but, well, hey, hi, hello, oh, wait, sorry, by the way, also, actually, then,
   tell me, can you tell me, could you tell me, do you know, do you remember, i wonder, remind me,
   i want to know, any idea, quick question, thanks, can you, could you, let us, can we, i want to, just]
tails: [please, thank you, from now on, again, then, exactly, anyway, at the moment, currently,
        today, yet, already, still, robot, thanks, ok, for me, for us]

patterns:
  start_over:
    - (start|begin) (over|afresh|fresh|anew|again|all over|from scratch|from the beginning)
    - (restart|reset) [everything|yourself|the game|the mission|the conversation]
    - "[start|begin|on to|go to|move on to|time for] [a|the] (next|new|another) (mission|game|conversation|round)"
    - (clean slate|fresh start|clear (the|your) map)
  forget_all:
    - (forget|unlearn|erase|delete) (everything|all|it all) [[that] i [have] (taught|told) you|you [have] (learnt|learned)]
  forget:
    - (forget|unlearn|erase|delete) [about] (that|this|the last (one|thing|lesson)) [rule|name|lesson|last one]
    - (forget|unlearn) what i [just] (said|taught you|told you)
    - (forget|unlearn) what i (said|taught you|told you) about $name
    - (forget|unlearn) where $name (is|are) [usually|kept]
    - (forget|unlearn) what $name means
    - (forget|unlearn) [about|that] $name
  undo:
    - (undo [that|it|this]|revert [that|it]|take (that|it) back)
  redo:
    - (do (it|that|the same) (again|once more|one more time)|again|same again|once more)
  teach_routine:
    - "[from now on|in future|remember [that]] (when|whenever|if|every time|any time|next time) i (say|tell you [to]|ask you to|ask for) $name [i mean|that means|it means|you should|you must|i want you to|then|you] $command"
    - "[remember [that]|learn [that]|from now on] $name (means|should mean|stands for|is short for) [to|you should|that you should] $command"
    - $command (when|whenever|every time) i say $name
  teach_place:
    - "[remember [that]|note that] $name (is|are) (usually|normally|always|often|generally|typically|mostly|kept|stored) [kept|stored|found] $place"
    - "[remember [that]] (usually|normally|generally) $name (is|are) $place"
    - "[remember [that]] (i|we|they) [usually|normally|always] (keep|store) $name $place"
    - (i|we) (usually|normally|always) (leave|put) $name $place
    - "[remember [that]] $name [usually|normally|always] (live|lives|belong|belongs|stay|stays|tend to be|tends to be) $place"
    - you (can|will) (usually|normally|always) find $name $place
    - (remember|note) [that] $name (is|are) $place
  teach_name:
    - "[remember [that]] $thing (is called|is named|is known as) $name"
    - (call|name|we call|i call|i will call) $thing $name
    - "[remember [that]] $thing (belongs to|is owned by) $owner"
    - (its|his|her) name is $name
    - "[remember [that]] $thing [here|there|you are holding] is $owned"
  ask_taught:
    - what (have|did) (i|you) (taught you|teach you|learnt|learned|learn) [so far]
    - what do you remember
    - (list|show [me]) (what i [have] taught you|your (lessons|routines))
    - what does $name mean
    - whose ... is (this|that|it)
  ask_to_point:
    - (show me|show them [to me]|show me (them|which [one|ones] [you mean]|each [one]|both|the options))
    - (point|point (at|to) (them|each [one]|each of them)|point them out|highlight (them|each [one])) [in turn|one by one|one at a time]
    - (which is which|which (one|ones) do you mean)
    - i can not (tell them apart|describe it|tell|see (it|them)) ...
    - they (look|are) [exactly] (the same|alike|identical) ...
  ask_why:
    - (why|how come|what for|why not|why that|explain [that|yourself]|what was that for)
    - why (did|do|are|were|would|can|could|have|will) [not] you ...
    - what (did|are) you ... for
    - what (happened|went wrong|is wrong|is the problem|is the matter)
  ask_hint:
    - what [is|comes] (next|now|the next step|the plan|your plan|your next step)
    - (now what|next|next step|then what|and now)
    - what (should|shall|do|can|could|will) (i|we) (do|try) [next|now|here]
    - what (should|shall|will|are) you [going to] do [next|now]
    - what (do|would) you (suggest|recommend)
    - "[give me|i need|got|do you have] [a|an|any|some] (hint|hints|idea|ideas|suggestion|suggestions|tip|tips|clue)"
    - (suggest something|do something|anything else|what else|i am (stuck|lost|bored)|i do not know what to do [next|now])
  ask_task:
    - (do|start|begin|complete|finish|play) (the|this|your) (mission|game)
    - what did you just do
    - what (are you|you are) (doing|up to|working on|looking for)
    - what is (left|remaining|still to do|going on|happening|taking so long|(the|your|our) (task|mission|goal|status|progress)) [to do]
    - what (have you|did you) (done|do) [so far]
    - (status|progress) [report|update]
    - how (far [along] (are you|have you got)|is it going with ...|much (is left|longer|more)|many (steps|goals|subgoals) ...)
    - (are (you|we)|is it|is the (mission|task)) (done|finished|complete|there)
  ask_help:
    - (i (do not|can not) (get it|understand)|i am confused|what is this game)
    - (can you|are you able to|do you know how to) ... (things|stuff|objects)
    - (what [else] can (you do|i (say|ask [you]|tell you [to do]))|what (are you able to|do you know how to) do)
    - (what are (your|the) (commands|options|skills|abilities|capabilities)|commands|options|instructions)
    - how (do i (play|start|use you|talk to you|teach you [something|things])|does this (work|game work)|do you work)
  ask_identity:
    - (who are you|what are you|what is your name|who (made|built) you|are you (a robot|human|alive|real|an ai))
  ask_wellbeing:
    - (how are you [doing|feeling]|how is it going|how do you do|what is up|are you (ok|okay|all right|well|there))
  ask_rooms:
    - (what|which) [other] (rooms|places) ...
    - (where (can (you|i|we) go|have you (been|looked|searched)|did you (look|search))|list the rooms)
  complaint:
    - ((this|that|you) (is|are) [so|too|really] (stupid|useless|slow|annoying|rubbish|terrible)|hurry [up]|faster|too slow|ugh)
  ask_room:
    - what (is this (place|room)|place is this)
    - where (are you|you are|are we|we are|am i|is this)
    - (what|which) room (are you in|you are in|is this|is it|are we in|am i in)
    - (what is your (location|position)|are you in $room)
  ask_holding:
    - what (are you|you are) (holding|carrying)
    - what (do you have|have you got|is) in your (hand|hands|gripper)
    - (are you (holding|carrying)|do you have|have you got) (anything|something|$thing) [in your hand]
    - (is your hand|are your hands) (empty|free|full)
  repeat:
    - (what|huh|eh|come again|pardon me|one more time|what was that|what was the question|say what)
    - (repeat [that|it|yourself|the question]|say (that|it) (again|once more|one more time))
    - i (did not|could not) (hear|catch|get) (that|you|it)
  resume:
    - (carry on|continue|go on|keep on|keep) (looking|searching|working|trying|with (it|that|the (task|mission))|where you left off|what you were doing)
    - (resume [the (task|mission)]|get back to (it|work)|as you were|go back to what you were doing|pick up where you left off|unpause)
  task_done:
    - (that is (it|all|everything)|[we are|i am|you are|it is|all] (done|finished)|no more steps|nothing (else|more))
  "yes":
    - "[yes|yeah|yep|ok|sure] (do (it|that|so)|go for it|sounds good|good idea|why not do it|please do|that one|this one|that is the one|that is (correct|right)|exactly|y)"
    - (yes|yeah|yep) (that is it|it is|i do|i am sure)
  "no":
    - "[no] (no thanks|no thank you|not (now|that|this [one]|that one|really)|wrong one|the next one|n|skip [it|that])"
  ask_see:
    - (can|do) you see (anything|something) [here|interesting|useful]
    - what ((can|do) you|you [can]) see [here|there|around [you]]
    - (what is (here|around [you|here]|in (front of you|view|sight|this room|here)|nearby)|describe (the room|what you see|your surroundings))
    - "[do] you (see|spot) $thing [anywhere|here|from here|from there]"
    - (can you see|are you able to see) $thing [anywhere|here|from here|from there]
    - is $thing (visible|in view|in sight|here|nearby)
    - is there $thing (here|nearby|around [here]|in view)
  ask_count:
    - (how many [are there]|(which|what) (ones|options|choices) (are there|do you see)|what are they)
    - (which|what) $thing (are there|(do|can) you see|have you seen)
    - how many $thing [are there|(do|can) you see|have you (seen|found)|do you know (of|about)|are here]
    - how many $thing (are [there]|is there) $place
  ask_colour:
    - (what|which) (colour|color|colours|colors) are they
    - (what|which) (colour|color) (is|are) $thing
    - what (is the (colour|color) of $thing|does $thing look like|(colour|color) $thing is)
  ask_contents:
    - what [else] (is|is there|do you see|can you see) (in|on|inside|inside of|on top of) $thing
    - is there anything (in|on|inside) $thing
  ask_state:
    - (is|are) $thing [still] $state [or ...]
    - (if|whether) $thing (is|are) $state
  ask_where:
    - where are they
    - where (is|are|was|were) $thing [located|kept|usually]
    - where $thing (is|are)
    - where (can|do|could|would|will|did) (i|you|we) [last] (find|see|put|leave|get) $thing
    - (have you (seen|found)|did you (see|find)|is there|are there) $thing [anywhere]
    - (what|which) room (is|are) $thing in
    - (is|are) $thing $place
  ask_about:
    - what (does|do|can) $thing do
    - what $thing (does|is [for])
    - what (is|are) $thing [for|used for|good for]
    - what is the (purpose|point|use) of $thing
    - what (can|could|do|should) (i|you|we) do with $thing
    - how ((do|can) (i|you|we) (use|work|operate) $thing|does $thing work)
    - (about|describe|explain) $thing
  ask_how:
    - how ((do|can|could|would|should|will) (i|you|we|one)|to) $command
    - what (do (i|you|we) need|can (i|you|we) use|does it take) to $command
    - is (it possible|there a way) to $command

# Said in other words, these are commands.
commands:
  read the note:
    - what (does|do) (the|that|this) [sticky] (note|notes) say
    - what is [written] on (the|that|this) [sticky] note
