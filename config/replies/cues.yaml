# What the dialog listens for itself, without the language part.
version: 1

stop:
  [stop, stop it, stop that, stop there, stop right there, stop moving, stop everything,
   "stop what you're doing", stop what you are doing, halt, wait, wait a moment, wait a second,
   wait a minute, hold on, hold it, hang on, pause, freeze, cancel, cancel that, cancel it,
   cancel the task, abort, never mind, nevermind, forget it, forget about it, enough,
   "that's enough", that is enough, stay there, stand still, "don't move", do not move, give up]
around_stop: [please, now, right now, no, oh, hey, ok, okay, robot, alexa, just, can you, could you]
ordinals: {first: 1, 1st: 1, former: 1, second: 2, 2nd: 2, third: 3, 3rd: 3, fourth: 4, 4th: 4,
           last: -1, latter: -1}
numbering: [number, nr, option]  # What may stand before a candidate's number.
nearest: [nearest, closest, nearer, closer]
farthest: [farthest, furthest, farther, further]
hints: [look, check, search, try]
everyone: [both, all, each, every]
pronouns: [it, that, this, them, those, these, there]
ratings: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}
stars: [star, stars, rating, rate]
# What may stand around a routine's name, and what joins it to other commands.
around_routine: [please, now, ok, okay, hey, robot, alexa, just, can you, could you, would you, first,
                 "let's", time to, go and, do, run, again, for me, thanks]
joiners: [and, then, after that]
articles: [the, a, an, my, our, some]
# Like the stop words, these cannot be taught a new meaning.
reserved: ["yes", "no", ok, okay, help, forget that, forget everything, start over, carry on, continue]
# In the answer to a request for help. A word of the second list outweighs the first.
favour_done: [done, there you go, here you go, there you are, here you are, got it, i have it, i did,
              i put it, i took it, ready, finished, all set, on your tray, go ahead]
favour_refused: [not, "can't", cannot, "won't", "haven't", "didn't", "isn't", "don't"]
