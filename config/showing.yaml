# What is said while showing the robot a thing. The patterns are written as in patterns.yaml, and may
# have the lead-ins and tails of tour.yaml. $name is any name of a thing.
version: 1

# In place of a name's first word: what the robot says, and a word that the parser reads as a name.
owners:
  my: {said: your, read: "owner's"}
  our: {said: our, read: "everybody's"}
forgotten: forgotten thing  # What a task that is still about one calls it.
# "This is my friend Tom" shows no thing.
not_things:
  [friend, friends, colleague, colleagues, boss, manager, neighbour, neighbor, guest, visitor, partner,
   wife, husband, mother, father, mum, mom, dad, parents, son, daughter, child, children, kids, baby,
   brother, sister, grandmother, grandfather, grandma, grandpa, aunt, uncle, cousin, family, girlfriend,
   boyfriend, nurse, doctor, carer, student, teacher, face, hand, home, house, flat, apartment, fault]

teach:
  - (this|this here|this one|this thing|these) (is|are) [called|named|known as] $name
  - here (is|are) $name
  - what i am (holding [up]|showing you) is [called] $name
  - i am (holding [up]|showing you) $name
  - (remember|learn|recognise|recognize|save) (this|these) [thing|object|one] as $name
  - (call|name|we call|i call) (this [thing|object|one]|these) $name
  - (this|here) is what $name (looks|look) like
  - (this|here) is (another (side|view)|the (back|front|side|top|bottom|other side)) of $name
# Only after a click in the console.
teach_pointed:
  - (that [one|thing]|it|those|they) (is|are) [called] $name
identify:
  - what (is this [thing|object|one]|are these)
  - what (am i|i am) (holding [up]|showing you)
  - do you (recognise|recognize|know) (this|these) [thing|object|one]
  - do you know what (this is|these are)
list:
  - (what|which) [things|objects] (have i shown|did i show) you
  - (what|which) (things|objects) (do|can) you (know by sight|recognise|recognize)
forget:
  - (forget|unlearn|delete|remove|erase) [about|the (photos|pictures) of] $name
  - forget what $name (looks|look) like
