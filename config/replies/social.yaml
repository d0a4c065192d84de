# Courtesies. ask.yaml describes the format.
version: 1
acts:
  opening(room):
    - Hello! I'm in $room. Tell me what to do, or say "help".
    - Hello! Here I am in $room, ready for a task.
  greeting: [Hello!, Hi there!]
  wellbeing: ["I'm running well, thank you.", "Fine, thanks for asking."]
  welcome: [You're welcome., My pleasure.]
  praised: [Thank you., That's kind of you.]
  forgiven: [No problem., That's quite all right.]
  apology:
    - I'm sorry. Tell me what you would like done differently.
    - Sorry about that. Tell me how to put it right.
  impatience:
    - Sorry, I'm still working on it. Say "stop" if it isn't what you wanted.
    - I'm going as fast as I can. "Stop" will halt me.
  finished: [Good., Glad to hear it.]
  unfinished: [Tell me what is still to be done., Then what is missing?]
  rated(rating): [Thank you. I've noted $rating out of 5., "$rating out of 5: thank you."]
  listening: [I'm listening., Please go ahead.]
  commented: [Thank you. I've written that down., Thanks. Your comment is noted.]
  farewell: [Goodbye., Bye for now.]
  recognised(name): ["Hello, $name.", "Hi, $name."]
