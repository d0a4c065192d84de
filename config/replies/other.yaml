# What the robot is not for. ask.yaml describes the format.
version: 1
acts:
  out_of_domain:
    - Sorry, that is outside what I understand. I'm better at fetching things.
    - I can't help with that. My world is these rooms and what is in them.
  refused: [I won't help with that., That is something I won't do.]
  cannot_follow:
    - I can't follow anyone. Tell me where to go instead.
    - I can't see people, so I can't go to them. Name a place instead.
  no_people:
    - I can't go to people here. Name a place instead.
    - I meet nobody in this body, so tell me where to go instead.
  cannot_name_rooms:
    - I can't learn places in this body. My rooms are fixed.
    - My rooms are given to me, and I can't add to them.
  unnamed_room(room):
    - I don't know where $room is. Take me there, and say "this is $room".
    - Nobody has shown me $room. When I'm in it, say "this is $room".
  cannot_undo:
    - I have no undo. Tell me how things should be, such as "put it back" or "close it".
    - I can't take an action back. Give me the opposite command instead.
  no_arm: ["I have no arm, so I can't carry things.", I can't pick things up with this body.]
  no_planner: [I can't do that with this body., This body has no way to do that.]
  lacks_verb(verb): [This body can't $verb., I have no way to $verb with this body.]
  follow_me: [Follow me., Please follow me.]
