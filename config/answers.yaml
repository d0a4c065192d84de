# How people answer the questions that a program asks them. The first of `yes` and of `no` are the
# options that a body is given.
version: 1

yes: ["yes", yeah, yep, yup, sure, ok, okay, certainly, of course, absolutely, definitely, correct,
      why not, all right, gladly, i would love, "i'd love", please do]
no: ["no", nope, nah, never, certainly not, of course not, absolutely not]
unsure: [maybe, perhaps, not sure, "don't know", do not know, no idea]
negations: [not, "don't", "can't", "won't", "wouldn't", "haven't", "didn't", "isn't", "aren't", but,
            except]
before_a_name: [name is, "name's", i am, "i'm", call me, it is, "it's", this is, called]
# A reply to "What is your name?" that has only these words gives no name.
no_name: [what, why, who, where, how, sorry, pardon, excuse, me, huh, hello, hi, "yes", "no", come,
          say, that, again, please, is, are, you, asking, there]
# From zero.
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
# These do not tell one option from another.
minor: [a, an, the, of, some, at, in, on, to, with]
# The units of time other than minutes.
seconds: {second: 1, sec: 1, hour: 3600}
