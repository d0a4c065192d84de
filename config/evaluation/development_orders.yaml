# Development orders for the orders suite: five buildings, with 50 orders each.
# The orders and their reference programs are model-written. The set is for tuning the parser,
# so a score on it is not a held-out result. A reference's messages are only key words, and a
# case without a program must not be obeyed.
version: 1
filler: [a, an, the, is, are, there, i, it, in, on, at, of, and, to, see, found, can]
buildings:
  home:
    rooms:
      living room: [sofa, coffee table, bookcase]
      kitchen: [counter, sink, fridge, bin]
      hall: [front door, shoe rack]
      master bedroom: [nightstand]
      guest bedroom: [dresser]
      bathroom: [laundry basket]
      garage: [workbench]
    speaker: {at: living room}
    things:
      sofa: [blanket, remote]
      coffee table: [{kind: plate, count: 2}, magazine]
      bookcase: [{kind: book, colour: green, weight: 0.3}, {kind: book, colour: red, weight: 1.2}]
      counter: [{kind: banana, count: 3}, {kind: mug, colour: blue}, {kind: mug, colour: white}]
      fridge: [{kind: yogurt, count: 4}, lemonade]
      shoe rack: [umbrella]
      nightstand: [charger, pillow]
      dresser: [{kind: sock, count: 3}]
      bathroom: [towel]
      workbench: [hammer, torch]
    people:
      Nora: {at: kitchen, posture: standing, answers: ["yes"]}
      Felix: {at: garage, wearing: grey hoodie, answers: ["no"]}
      Ivy: {at: guest bedroom, posture: sitting, answers: ["yes"]}
      Owen: {at: front door, arrives: 40, answers: ["yes"]}
  office:
    rooms:
      reception: [front desk]
      open space: [printer, hot desk]
      north meeting room: [round table]
      south meeting room: [long table]
      pantry: [coffee machine, dishwasher]
      mail room: [pigeonholes]
      supply room: [cabinet]
      lobby: []
    speaker: {at: open space}
    things:
      front desk: [{kind: badge, count: 5}, parcel]
      printer: [contract]
      hot desk: [laptop]
      round table: [{kind: marker, count: 2}, {kind: cup, count: 3}]
      long table: [projector]
      coffee machine: [coffee, tea]
      pigeonholes: [{kind: envelope, count: 2}]
      cabinet: [stapler, {kind: notepad, count: 6}, {kind: folder, colour: yellow}, {kind: folder, colour: black}]
    people:
      Priya: {at: reception, answers: ["yes"]}
      Marcus: {at: north meeting room, posture: sitting, answers: ["no"]}
      Elena: {at: north meeting room, posture: standing, answers: ["yes"]}
      Kenji: {at: mail room, walks_to: pantry, answers: ["yes"]}
      Dana: {at: lobby, gesture: waving, wearing: green coat, answers: ["yes"]}
  lab:
    rooms:
      control room: [console]
      wet lab: [fume hood, wash station, centrifuge]
      optics lab: [laser table]
      cold room: [freezer]
      stockroom: [top shelf, bottom shelf]
      workshop: [tool wall, scrap bin]
      seminar room: []
    speaker: {at: control room}
    things:
      console: [logbook]
      fume hood: [{kind: beaker, count: 3}, flask]
      centrifuge: [{kind: tube, count: 4}]
      laser table: [lens, goggles]
      freezer: [{kind: sample, colour: red}, {kind: sample, colour: blue}]
      top shelf: [{kind: pipette, count: 7}, tape]
      bottom shelf: [{kind: battery, count: 2}]
      tool wall: [multimeter, {kind: wrench, weight: 0.2}, {kind: wrench, weight: 0.9}]
    people:
      Amir: {at: wet lab, wearing: white coat, answers: ["yes"]}
      Sofia: {at: optics lab, answers: ["no"]}
      Lars: {at: workshop, walks_to: stockroom, answers: ["yes"]}
      Mei: {at: seminar room, posture: sitting, answers: ["yes"]}
  shop:
    rooms:
      checkout: [till, returns box]
      entrance: [window display]
      food aisle: [bread shelf, fruit stand]
      drinks aisle: [cooler]
      clothing aisle: [hat rack]
      fitting room: []
      warehouse: [pallet, loading dock]
      staff room: [locker]
    speaker: {at: checkout}
    things:
      till: [receipt]
      returns box: [scarf, {kind: shirt, count: 2}]
      window display: [poster, {kind: basket, count: 2}]
      bread shelf: [{kind: baguette, count: 2}]
      fruit stand: [{kind: orange, count: 8}, {kind: melon, weight: 1.1}, {kind: melon, weight: 2.4}]
      cooler: [{kind: juice, count: 3}]
      hat rack: [{kind: hat, colour: black}, {kind: hat, colour: pink}]
      pallet: [{kind: cola, count: 5}, {kind: box, count: 2}]
      locker: [scanner, key]
    people:
      Rosa: {at: staff room, posture: sitting, answers: ["yes"]}
      Dev: {at: warehouse, answers: ["no"]}
      Hugo: {at: entrance, gesture: waving, answers: ["yes"]}
      Tess: {at: clothing aisle, wearing: red jacket, answers: ["yes"]}
      Carl: {at: loading dock, arrives: 90, answers: ["yes"]}
  care home:
    rooms:
      nurses station: [trolley]
      lounge: [piano, card table]
      dining room: [sideboard]
      rose bedroom: []
      lily bedroom: []
      oak bedroom: []
      linen room: [hamper]
      garden: [bench]
    speaker: {at: nurses station}
    things:
      trolley: [thermometer, clipboard]
      piano: [songbook]
      card table: [newspaper, puzzle]
      sideboard: [{kind: water, count: 4}, {kind: biscuit, count: 6}, tea, soup]
      rose bedroom: [tray]
      oak bedroom: [tray, radio]
      linen room: [{kind: blanket, count: 4}, {kind: sheet, count: 3}]
      bench: [cane, {kind: cardigan, colour: purple}]
    people:
      Edith: {at: rose bedroom, posture: lying, answers: ["yes"]}
      Walter: {at: lily bedroom, posture: sitting, answers: ["no"]}
      Mabel: {at: lounge, posture: sitting, answers: ["yes"]}
      Arthur: {at: lounge, posture: standing, walks_to: garden, answers: ["no"]}
      Grace: {at: dining room, wearing: blue apron, answers: ["yes"]}
cases:
  - id: home-01
    building: home
    text: "remote please"
    program: |
      give("remote")
  - id: home-02
    building: home
    text: "I'm freezing over here, could you pass me the blanket?"
    program: |
      give("blanket")
  - id: home-03
    building: home
    text: "put the plates from the coffee table in the sink"
    program: |
      plate = all_of("plate", at="coffee table")
      put(plate, "sink")
  - id: home-04
    building: home
    text: "Please to bring for me one banana from kitchen."
    program: |
      give("banana", at="kitchen")
  - id: home-05
    building: home
    text: "The hammer, take it to Nora."
    program: |
      give("hammer", "Nora")
  - id: home-06
    building: home
    text: "how many yogurts have we got left in the fridge"
    program: |
      result = count("yogurt", "fridge")
      tell(speaker, f"{result}")
  - id: home-07
    building: home
    text: "Any idea where the charger's got to?"
    program: |
      result = whereabouts("charger")
      tell(speaker, f"{result}")
  - id: home-08
    building: home
    text: "let felix know dinner is ready"
    program: |
      tell("Felix", "dinner ready")
  - id: home-09
    building: home
    text: "Off to the garage with you."
    program: |
      go_to("garage")
  - id: home-10
    building: home
    text: "I'd like the blue mug, not the white one."
    program: |
      mug = the("mug", "colour blue")
      give(mug)
  - id: home-11
    building: home
    text: "Into the laundry basket with all the socks on the dresser."
    program: |
      sock = all_of("sock", at="dresser")
      put(sock, "laundry basket")
  - id: home-12
    building: home
    text: "is the umbrella still on the shoe rack"
    program: |
      tell(speaker, look_for("umbrella", "shoe rack"))
  - id: home-13
    building: home
    text: "Would you be so kind as to return the magazine to the bookcase?"
    program: |
      put("magazine", "bookcase")
  - id: home-14
    building: home
    text: "um get me the the torch from the workbench"
    program: |
      give("torch", at="workbench")
  - id: home-15
    building: home
    text: "Say hi to Ivy."
    program: |
      greet("Ivy")
  - id: home-16
    building: home
    text: "What's on the nightstand?"
    program: |
      result = look_around("nightstand")
      tell(speaker, f"{result}")
  - id: home-17
    building: home
    text: "two bananas for ivy please"
    program: |
      banana = several("banana", count=2)
      give(banana, "Ivy")
  - id: home-18
    building: home
    text: "Before you bring me the lemonade, put the magazine in the bin."
    program: |
      put("magazine", "bin")
      give("lemonade")
  - id: home-19
    building: home
    text: "Show Ivy where the bathroom is, walk her there."
    program: |
      guide("Ivy", "bathroom")
  - id: home-20
    building: home
    text: "got the time"
    program: |
      result = clock()
      tell(speaker, f"{result}")
  - id: home-21
    building: home
    text: "In five minutes remind me to turn the oven off."
    program: |
      wait(300)
      tell(speaker, "oven off")
  - id: home-22
    building: home
    text: "Felix needs the charger, run it over to him."
    program: |
      give("charger", "Felix")
  - id: home-23
    building: home
    text: "which book on the bookcase is heaviest"
    program: |
      result = compare("book", "heaviest", "bookcase")
      tell(speaker, f"{result}")
  - id: home-24
    building: home
    text: "Take the towel to the master bedroom, sorry, the guest bedroom."
    program: |
      put("towel", "guest bedroom")
  - id: home-25
    building: home
    text: "go to the hall wait twenty seconds and come back"
    program: |
      go_to("hall")
      wait(20)
      come_back()
  - id: home-26
    building: home
    text: "Who is in the garage?"
    program: |
      person = a("person", at="garage")
      result = describe(person, "name")
      tell(speaker, f"{result}")
  - id: home-27
    building: home
    text: "Grab the pillow and stick it on the sofa, cheers."
    program: |
      put("pillow", "sofa")
  - id: home-28
    building: home
    text: "Don't bring me the hammer."
  - id: home-29
    building: home
    text: "I put the umbrella on the shoe rack yesterday."
  - id: home-30
    building: home
    text: "could you mow the lawn"
  - id: home-31
    building: home
    text: "Go and ask Nora if she needs a hand. Then come and tell me what she said."
    program: |
      result = ask("Nora", "hand", ["yes", "no"])
      tell(speaker, f"{result}")
  - id: home-32
    building: home
    text: "Look in the fridge. If there's lemonade, bring it to me. If not, a banana will do."
    program: |
      if look_for("lemonade", "fridge"):
          give("lemonade", at="fridge")
      else:
          give("banana")
  - id: home-33
    building: home
    text: "Ivy is in the guest bedroom. Ask her whether she's cold. If she is, take her the blanket."
    program: |
      if ask("Ivy", "cold", ["yes", "no"]) == "yes":
          give("blanket", "Ivy")
  - id: home-34
    building: home
    text: "Check each bedroom for a pillow. Tell me which ones don't have one."
    program: |
      m = []
      for r in every("bedroom"):
          if not look_for("pillow", r):
              m.append(r)
      tell(speaker, f"{m}")
  - id: home-35
    building: home
    text: "There's a green book on the bookcase. Get it. It goes on the nightstand."
    program: |
      book = the("book", "colour green", at="bookcase")
      put(book, "nightstand")
  - id: home-36
    building: home
    text: "Owen should be here soon. Wait for him at the front door, then bring him to the living room."
    program: |
      person = the("person", "name Owen")
      wait_for(person, "front door")
      guide("Owen", "living room")
  - id: home-37
    building: home
    text: "Count the bananas on the counter. If there are fewer than five, tell Nora to buy bananas."
    program: |
      if count("banana", "counter") < 5:
          tell("Nora", "buy bananas")
  - id: home-38
    building: home
    text: "Ask Felix if he's finished with the hammer. If yes, bring it here. Otherwise tell him to hurry up."
    program: |
      if ask("Felix", "finished hammer", ["yes", "no"]) == "yes":
          give("hammer")
      else:
          tell("Felix", "hurry")
  - id: home-39
    building: home
    text: "We're leaving at six. Tell Nora, Felix and Ivy that."
    program: |
      for p in ["Nora", "Felix", "Ivy"]:
          tell(p, "leaving six")
  - id: home-40
    building: home
    text: "find ivy ask her if she wants a yogurt or a banana and get her the one she picks"
    answers: {Ivy: ["banana"]}
    program: |
      x = ask("Ivy", "yogurt banana", ["yogurt", "banana"])
      if x == "yogurt":
          give("yogurt", "Ivy")
      else:
          give("banana", "Ivy")
  - id: home-41
    building: home
    text: "First the plates, all of them go in the sink. After that I want the remote."
    program: |
      plate = all_of("plate")
      put(plate, "sink")
      give("remote")
  - id: home-42
    building: home
    text: "Nora is cooking. Ask her when we eat. Pass her answer on to Felix."
    answers: {Nora: ["at seven"]}
    program: |
      x = ask("Nora", "eat")
      tell("Felix", f"{x}")
  - id: home-43
    building: home
    text: "You go in bathroom. You look if is there a towel. After you say me."
    program: |
      tell(speaker, look_for("towel", "bathroom"))
  - id: home-44
    building: home
    text: "The power might go out tonight. Fetch the torch and leave it on the coffee table. Then tell Ivy the torch is in the living room."
    program: |
      put("torch", "coffee table")
      tell("Ivy", "torch living room")
  - id: home-45
    building: home
    text: "Is anybody in the master bedroom? If it's empty, put the magazine on the nightstand."
    program: |
      if not look_for("person", "master bedroom"):
          put("magazine", "nightstand")
  - id: home-46
    building: home
    text: "Go to the dresser and count the socks. Nora wants the number, so tell her."
    program: |
      n = count("sock", "dresser")
      tell("Nora", f"{n}")
  - id: home-47
    building: home
    text: "Get the umbrella. Give it to Felix and tell him it's going to rain."
    program: |
      give("umbrella", "Felix")
      tell("Felix", "rain")
  - id: home-48
    building: home
    text: "Ask Nora, Ivy and Felix if they want pizza. Let me know how many said yes."
    program: |
      n = 0
      for p in ["Nora", "Ivy", "Felix"]:
          if ask(p, "pizza", ["yes", "no"]) == "yes":
              n += 1
      tell(speaker, f"{n}")
  - id: home-49
    building: home
    text: "Give it a minute. Then go see Ivy and tell her a joke."
    program: |
      wait(60)
      tell("Ivy", f"{joke()}")
  - id: home-50
    building: home
    text: "I think I left the charger on the sofa. If it's not there, try the nightstand. Bring it to me."
    program: |
      if look_for("charger", "sofa"):
          give("charger", at="sofa")
      else:
          give("charger", at="nightstand")
  - id: office-01
    building: office
    text: "Coffee. Now."
    program: |
      give("coffee")
  - id: office-02
    building: office
    text: "can you grab the contract off the printer and give it to marcus"
    program: |
      give("contract", "Marcus", at="printer")
  - id: office-03
    building: office
    text: "Kindly convey the parcel at the front desk to the mail room."
    program: |
      put("parcel", "mail room", at="front desk")
  - id: office-04
    building: office
    text: "I need three notepads from the cabinet."
    program: |
      notepad = several("notepad", count=3)
      give(notepad, at="cabinet")
  - id: office-05
    building: office
    text: "How many people are in the north meeting room right now?"
    program: |
      result = count("person", "north meeting room")
      tell(speaker, f"{result}")
  - id: office-06
    building: office
    text: "tell priya the taxi is booked"
    program: |
      tell("Priya", "taxi booked")
  - id: office-07
    building: office
    text: "Escort the woman in the green coat from the lobby to the south meeting room."
    program: |
      person = a("person", "wearing green coat", at="lobby")
      guide(person, "south meeting room")
  - id: office-08
    building: office
    text: "where's kenji"
    program: |
      person = the("person", "name Kenji")
      result = whereabouts(person)
      tell(speaker, f"{result}")
  - id: office-09
    building: office
    text: "All the cups on the round table need to go in the dishwasher."
    program: |
      cup = all_of("cup", at="round table")
      put(cup, "dishwasher")
  - id: office-10
    building: office
    text: "To Elena, the yellow folder, please."
    program: |
      folder = the("folder", "colour yellow")
      give(folder, "Elena")
  - id: office-11
    building: office
    text: "Is possible you bring me stapler?"
    program: |
      give("stapler")
  - id: office-12
    building: office
    text: "head over to reception"
    program: |
      go_to("reception")
  - id: office-13
    building: office
    text: "Follow Kenji."
    program: |
      follow("Kenji")
  - id: office-14
    building: office
    text: "Do we have a projector in the south meeting room?"
    program: |
      tell(speaker, look_for("projector", "south meeting room"))
  - id: office-15
    building: office
    text: "What's the date tomorrow?"
    program: |
      result = calendar(1)
      tell(speaker, f"{result}")
  - id: office-16
    building: office
    text: "introduce yourself to the person waving in the lobby"
    program: |
      person = a("person", "gesture waving", at="lobby")
      introduce(person)
  - id: office-17
    building: office
    text: "Give Dana a badge from the front desk and then take her to the pantry."
    program: |
      give("badge", "Dana", at="front desk")
      guide("Dana", "pantry")
  - id: office-18
    building: office
    text: "Let me know what's in the cabinet."
    program: |
      result = look_around("cabinet")
      tell(speaker, f"{result}")
  - id: office-19
    building: office
    text: "Once you've given Priya the stapler, go to the pantry."
    program: |
      give("stapler", "Priya")
      go_to("pantry")
  - id: office-20
    building: office
    text: "move the laptop from the hot desk to the long table thanks"
    program: |
      put("laptop", "long table", at="hot desk")
  - id: office-21
    building: office
    text: "Remind Marcus about the budget review."
    program: |
      tell("Marcus", "budget review")
  - id: office-22
    building: office
    text: "Badge count at the front desk?"
    program: |
      result = count("badge", "front desk")
      tell(speaker, f"{result}")
  - id: office-23
    building: office
    text: "so yeah if you could just get a tea over to kenji that'd be great"
    program: |
      give("tea", "Kenji")
  - id: office-24
    building: office
    text: "Bring me the laptop and a marker."
    program: |
      give("laptop")
      give("marker")
  - id: office-25
    building: office
    text: "Find out the name of whoever is standing in the north meeting room."
    program: |
      person = a("person", "posture standing", at="north meeting room")
      result = describe(person, "name")
      tell(speaker, f"{result}")
  - id: office-26
    building: office
    text: "Tell everyone in the north meeting room that lunch has arrived."
    program: |
      person = all_of("person")
      for p in find_all(person, "north meeting room"):
          tell(p, "lunch arrived")
  - id: office-27
    building: office
    text: "One envelope from the pigeonholes, on the hot desk please."
    program: |
      put("envelope", "hot desk", at="pigeonholes")
  - id: office-28
    building: office
    text: "No need to fetch the parcel, I'll get it myself."
  - id: office-29
    building: office
    text: "kenji said he would bring the envelopes later"
  - id: office-30
    building: office
    text: "Book me a flight to Lisbon."
  - id: office-31
    building: office
    text: "Go round the meeting rooms. Tell me which ones have nobody in them."
    program: |
      m = []
      for r in every("meeting room"):
          if not look_for("person", r):
              m.append(r)
      tell(speaker, f"{m}")
  - id: office-32
    building: office
    text: "Ask Marcus if he has signed the contract. If he hasn't, get it from the printer and hand it to him."
    program: |
      if not ask("Marcus", "signed contract", ["yes", "no"]) == "yes":
          give("contract", "Marcus", at="printer")
  - id: office-33
    building: office
    text: "There's a visitor in the lobby. Ask their name. Then tell Priya who it is."
    program: |
      person = a("person", at="lobby")
      x = describe(person, "name")
      tell("Priya", f"{x}")
  - id: office-34
    building: office
    text: "Ask Elena how many notepads she needs. Report back to me."
    answers: {Elena: ["4"]}
    program: |
      result = ask("Elena", "notepads", number=True)
      tell(speaker, f"{result}")
  - id: office-35
    building: office
    text: "Check every meeting room for a marker. Where there isn't one, leave a notepad from the cabinet."
    program: |
      for r in every("meeting room"):
          if not look_for("marker", r):
              put("notepad", r, at="cabinet")
  - id: office-36
    building: office
    text: "see if theres a parcel at the front desk if there is take it to kenji if not just tell me"
    program: |
      if look_for("parcel", "front desk"):
          give("parcel", "Kenji", at="front desk")
      else:
          tell(speaker, "No, parcel")
  - id: office-37
    building: office
    text: "Dana is waiting in the lobby. Greet her. Then walk her to the north meeting room."
    program: |
      greet("Dana")
      guide("Dana", "north meeting room")
  - id: office-38
    building: office
    text: "Ask Priya whether she'd like tea or coffee. Bring her whichever she says."
    answers: {Priya: ["coffee"]}
    program: |
      if ask("Priya", "tea coffee", ["tea", "coffee"]) == "tea":
          give("tea", "Priya")
      else:
          give("coffee", "Priya")
  - id: office-39
    building: office
    text: "I need a head count for the drinks. Ask Priya, Marcus and Kenji if they're coming. Tell me who is."
    program: |
      m = []
      for p in ["Priya", "Marcus", "Kenji"]:
          if ask(p, "coming", ["yes", "no"]) == "yes":
              m.append(p)
      tell(speaker, f"{m}")
  - id: office-40
    building: office
    text: "The projector is on the long table. Elena needs it. Take it to her, please."
    program: |
      give("projector", "Elena", at="long table")
  - id: office-41
    building: office
    text: "Count the notepads in the cabinet. More than four? Then bring me one."
    program: |
      if count("notepad", "cabinet") > 4:
          give("notepad", at="cabinet")
  - id: office-42
    building: office
    text: "Find Kenji. Ask him when the courier comes. Let Priya know his answer."
    answers: {Kenji: ["at noon"]}
    program: |
      x = ask("Kenji", "courier")
      tell("Priya", f"{x}")
  - id: office-43
    building: office
    text: "Tell Marcus he has ten minutes left. Wait ten minutes. Then tell him the room is booked."
    program: |
      tell("Marcus", "ten minutes")
      wait(600)
      tell("Marcus", "room booked")
  - id: office-44
    building: office
    text: "Take the black folder to Priya. But first tell Elena I'm running late."
    program: |
      folder = the("folder", "colour black")
      tell("Elena", "late")
      give(folder, "Priya")
  - id: office-45
    building: office
    text: "Please go to south meeting room. If nobody is there, say to Marcus that the room is free."
    program: |
      if not look_for("person", "south meeting room"):
          tell("Marcus", "free")
  - id: office-46
    building: office
    text: "Visit both meeting rooms and count the cups. I just want the total."
    program: |
      n = 0
      for r in every("meeting room"):
          n += count("cup", r)
      tell(speaker, f"{n}")
  - id: office-47
    building: office
    text: "Ask Elena if she can join the call. If so, bring her to the open space. If not, let me know."
    program: |
      if ask("Elena", "join call", ["yes", "no"]) == "yes":
          guide("Elena", "open space")
      else:
          tell(speaker, "No, call")
  - id: office-48
    building: office
    text: "Pick up the envelopes from the pigeonholes, both of them. They go on the front desk. Come back here afterwards."
    program: |
      envelope = all_of("envelope", at="pigeonholes")
      put(envelope, "front desk")
      come()
  - id: office-49
    building: office
    text: "go to the north meeting room ask each person there if they want water and tell me how many do"
    program: |
      person = all_of("person")
      n = 0
      for p in find_all(person, "north meeting room"):
          if ask(p, "water", ["yes", "no"]) == "yes":
              n += 1
      tell(speaker, f"{n}")
  - id: office-50
    building: office
    text: "Priya's at reception. Give her the stapler, and ask her if the post has come. I'd like to hear the answer."
    program: |
      give("stapler", "Priya")
      result = ask("Priya", "post", ["yes", "no"])
      tell(speaker, f"{result}")
  - id: lab-01
    building: lab
    text: "multimeter to sofia"
    program: |
      give("multimeter", "Sofia")
  - id: lab-02
    building: lab
    text: "Retrieve the red sample from the freezer and deliver it to Amir."
    program: |
      sample = the("sample", "colour red", at="freezer")
      give(sample, "Amir")
  - id: lab-03
    building: lab
    text: "Could I get a couple of pipettes? Two is enough."
    program: |
      pipette = several("pipette", count=2)
      give(pipette)
  - id: lab-04
    building: lab
    text: "take every beaker in the fume hood to the wash station"
    program: |
      beaker = all_of("beaker", at="fume hood")
      put(beaker, "wash station")
  - id: lab-05
    building: lab
    text: "How many tubes are sitting in the centrifuge?"
    program: |
      result = count("tube", "centrifuge")
      tell(speaker, f"{result}")
  - id: lab-06
    building: lab
    text: "I can't find the goggles, can you tell me where they are?"
    program: |
      result = whereabouts("goggles")
      tell(speaker, f"{result}")
  - id: lab-07
    building: lab
    text: "Inform Lars that the compressor is leaking."
    program: |
      tell("Lars", "compressor leaking")
  - id: lab-08
    building: lab
    text: "Proceed to the cold room."
    program: |
      go_to("cold room")
  - id: lab-09
    building: lab
    text: "I am needing the tape from top shelf."
    program: |
      give("tape", at="top shelf")
  - id: lab-10
    building: lab
    text: "From the bottom shelf, bring Lars a battery."
    program: |
      give("battery", "Lars", at="bottom shelf")
  - id: lab-11
    building: lab
    text: "anyone in the seminar room"
    program: |
      tell(speaker, look_for("person", "seminar room"))
  - id: lab-12
    building: lab
    text: "Chuck the flask in the scrap bin."
    program: |
      put("flask", "scrap bin")
  - id: lab-13
    building: lab
    text: "Take Mei over to the optics lab."
    program: |
      guide("Mei", "optics lab")
  - id: lab-14
    building: lab
    text: "list whatever is on the laser table"
    program: |
      result = look_around("laser table")
      tell(speaker, f"{result}")
  - id: lab-15
    building: lab
    text: "The logbook belongs in the seminar room, so put it there."
    program: |
      put("logbook", "seminar room")
  - id: lab-16
    building: lab
    text: "Which wrench on the tool wall is the lightest?"
    program: |
      result = compare("wrench", "lightest", "tool wall")
      tell(speaker, f"{result}")
  - id: lab-17
    building: lab
    text: "What is Amir wearing?"
    program: |
      person = the("person", "name Amir")
      result = describe(person, "wearing")
      tell(speaker, f"{result}")
  - id: lab-18
    building: lab
    text: "go with lars wherever he goes"
    program: |
      follow("Lars")
  - id: lab-19
    building: lab
    text: "After waiting thirty seconds, bring me the lens."
    program: |
      wait(30)
      give("lens")
  - id: lab-20
    building: lab
    text: "Put the blue sample in the fume hood and the lens on the console."
    program: |
      sample = the("sample", "colour blue")
      put(sample, "fume hood")
      put("lens", "console")
  - id: lab-21
    building: lab
    text: "Hand the goggles to the guy in the white coat in the wet lab."
    program: |
      person = a("person", "wearing white coat", at="wet lab")
      give("goggles", person)
  - id: lab-22
    building: lab
    text: "which room are you in"
    program: |
      result = current_room()
      tell(speaker, f"{result}")
  - id: lab-23
    building: lab
    text: "Ask Sofia to switch off the laser."
    program: |
      tell("Sofia", "laser off")
  - id: lab-24
    building: lab
    text: "hey robot uh bring mei the logbook would you"
    program: |
      give("logbook", "Mei")
  - id: lab-25
    building: lab
    text: "Swing by the stockroom, then the workshop, then come back."
    program: |
      go_to("stockroom")
      go_to("workshop")
      come_back()
  - id: lab-26
    building: lab
    text: "Amir and Sofia each need a pipette."
    program: |
      give("pipette", "Amir")
      give("pipette", "Sofia")
  - id: lab-27
    building: lab
    text: "Tell Mei what time it is."
    program: |
      tell("Mei", f"{clock()}")
  - id: lab-28
    building: lab
    text: "Never take the samples out of the freezer."
  - id: lab-29
    building: lab
    text: "Recalibrate the spectrometer."
  - id: lab-30
    building: lab
    text: "i was just telling amir how you carried the flask last week"
  - id: lab-31
    building: lab
    text: "Ask Sofia whether the laser is on. If she says no, fetch me the lens."
    program: |
      if not ask("Sofia", "laser", ["yes", "no"]) == "yes":
          give("lens")
  - id: lab-32
    building: lab
    text: "Go through all the labs. Count the people and give me the total."
    program: |
      n = 0
      for r in every("lab"):
          n += count("person", r)
      tell(speaker, f"{n}")
  - id: lab-33
    building: lab
    text: "Check the bottom shelf for batteries. If there are at least two, bring me one. Otherwise tell Lars to order batteries."
    program: |
      if count("battery", "bottom shelf") >= 2:
          give("battery", at="bottom shelf")
      else:
          tell("Lars", "order batteries")
  - id: lab-34
    building: lab
    text: "Amir is in the wet lab. Ask him what the temperature is. Come back and tell me."
    answers: {Amir: ["37 degrees"]}
    program: |
      result = ask("Amir", "temperature")
      tell(speaker, f"{result}")
  - id: lab-35
    building: lab
    text: "The seminar starts at four. Let Amir, Sofia and Lars know."
    program: |
      for p in ["Amir", "Sofia", "Lars"]:
          tell(p, "seminar four")
  - id: lab-36
    building: lab
    text: "There is a flask in the fume hood. Carry it to the wash station. Afterwards tell Amir the hood is free."
    program: |
      put("flask", "wash station", at="fume hood")
      tell("Amir", "hood free")
  - id: lab-37
    building: lab
    text: "ask amir if he wants the red or the blue sample then bring him that one"
    answers: {Amir: ["blue"]}
    program: |
      sample = the("sample", "colour red")
      sample2 = the("sample", "colour blue")
      if ask("Amir", "red blue", ["red", "blue"]) == "red":
          give(sample, "Amir")
      else:
          give(sample2, "Amir")
  - id: lab-38
    building: lab
    text: "Look for goggles in each lab. Report the labs that have some."
    program: |
      m = []
      for r in every("lab"):
          if look_for("goggles", r):
              m.append(r)
      tell(speaker, f"{m}")
  - id: lab-39
    building: lab
    text: "Find Lars. Ask if he has a moment. If he does, lead him to the cold room."
    program: |
      if ask("Lars", "moment", ["yes", "no"]) == "yes":
          guide("Lars", "cold room")
  - id: lab-40
    building: lab
    text: "Count the pipettes on the top shelf. Give Mei the figure."
    program: |
      n = count("pipette", "top shelf")
      tell("Mei", f"{n}")
  - id: lab-41
    building: lab
    text: "Is Sofia in the optics lab? If so give her the tape. If not, leave it on the laser table."
    program: |
      person = the("person", "name Sofia")
      if look_for(person, "optics lab"):
          give("tape", "Sofia")
      else:
          put("tape", "laser table")
  - id: lab-42
    building: lab
    text: "Go to the centrifuge. Wait there two minutes. Then bring me a tube from it."
    program: |
      go_to("centrifuge")
      wait(120)
      give("tube", at="centrifuge")
  - id: lab-43
    building: lab
    text: "Ask Mei which room she booked. Tell Sofia what she says."
    answers: {Mei: ["the big one"]}
    program: |
      x = ask("Mei", "room booked")
      tell("Sofia", f"{x}")
  - id: lab-44
    building: lab
    text: "I want multimeter. It is on tool wall. Bring it and after go to the stockroom."
    program: |
      give("multimeter", at="tool wall")
      go_to("stockroom")
  - id: lab-45
    building: lab
    text: "Ask Amir, Sofia and Lars whether they did the safety training. Who hasn't? Let me know."
    program: |
      m = []
      for p in ["Amir", "Sofia", "Lars"]:
          if not ask(p, "safety training", ["yes", "no"]) == "yes":
              m.append(p)
      tell(speaker, f"{m}")
  - id: lab-46
    building: lab
    text: "Somebody is sitting in the seminar room. Say hello to them. Then show them to the control room."
    program: |
      p = a("person", "posture sitting", at="seminar room")
      greet(p)
      guide(p, "control room")
  - id: lab-47
    building: lab
    text: "Bring the logbook to Lars. Tell him to sign it. Then return to me."
    program: |
      give("logbook", "Lars")
      tell("Lars", "sign")
      come()
  - id: lab-48
    building: lab
    text: "put the tape in the cold room but only if theres nobody in there"
    program: |
      if not look_for("person", "cold room"):
          put("tape", "cold room")
  - id: lab-49
    building: lab
    text: "Ask Amir if the run has finished. Keep asking once a minute until he says yes. Then tell me it's finished."
    answers: {Amir: ["no", "no", "yes"]}
    program: |
      while not ask("Amir", "run finished", ["yes", "no"]) == "yes":
          wait(60)
      tell(speaker, "finished")
  - id: lab-50
    building: lab
    text: "We're short of glassware. How many beakers are in the fume hood? Tell me, and then take one of them to Sofia."
    program: |
      result = count("beaker", "fume hood")
      tell(speaker, f"{result}")
      give("beaker", "Sofia", at="fume hood")
  - id: shop-01
    building: shop
    text: "need the scanner"
    program: |
      give("scanner")
  - id: shop-02
    building: shop
    text: "Stick three colas from the pallet in the cooler."
    program: |
      cola = several("cola", count=3, at="pallet")
      put(cola, "cooler")
  - id: shop-03
    building: shop
    text: "how many oranges on the fruit stand"
    program: |
      result = count("orange", "fruit stand")
      tell(speaker, f"{result}")
  - id: shop-04
    building: shop
    text: "Tell Rosa she's wanted at the checkout."
    program: |
      tell("Rosa", "checkout")
  - id: shop-05
    building: shop
    text: "Show the customer in the red jacket to the fitting room."
    program: |
      person = a("person", "wearing red jacket")
      guide(person, "fitting room")
  - id: shop-06
    building: shop
    text: "The scarf in the returns box goes back to the clothing aisle."
    program: |
      put("scarf", "clothing aisle", at="returns box")
  - id: shop-07
    building: shop
    text: "Have we any baguettes left on the bread shelf?"
    program: |
      tell(speaker, look_for("baguette", "bread shelf"))
  - id: shop-08
    building: shop
    text: "Welcome the man who's waving at the entrance."
    program: |
      person = a("person", "gesture waving", at="entrance")
      greet(person)
  - id: shop-09
    building: shop
    text: "Pink hat, window display, go."
    program: |
      hat = the("hat", "colour pink")
      put(hat, "window display")
  - id: shop-10
    building: shop
    text: "You can give to Hugo one basket please?"
    program: |
      give("basket", "Hugo")
  - id: shop-11
    building: shop
    text: "where did rosa leave the key"
    program: |
      result = whereabouts("key")
      tell(speaker, f"{result}")
  - id: shop-12
    building: shop
    text: "Get yourself to the loading dock."
    program: |
      go_to("loading dock")
  - id: shop-13
    building: shop
    text: "Run this past Dev, would you: the delivery is delayed."
    program: |
      tell("Dev", "delivery delayed")
  - id: shop-14
    building: shop
    text: "What have we got in the returns box?"
    program: |
      result = look_around("returns box")
      tell(speaker, f"{result}")
  - id: shop-15
    building: shop
    text: "bring both boxes from the pallet to the staff room"
    program: |
      box = all_of("box", at="pallet")
      put(box, "staff room")
  - id: shop-16
    building: shop
    text: "Tess forgot her receipt, it's on the till, take it to her."
    program: |
      give("receipt", "Tess", at="till")
  - id: shop-17
    building: shop
    text: "I should be obliged if you would fetch me a juice from the cooler."
    program: |
      give("juice", at="cooler")
  - id: shop-18
    building: shop
    text: "Is the fitting room occupied by anyone?"
    program: |
      tell(speaker, look_for("person", "fitting room"))
  - id: shop-19
    building: shop
    text: "Find the heaviest melon on the fruit stand and bring it to me."
    program: |
      x = compare("melon", "heaviest", "fruit stand")
      give(x)
  - id: shop-20
    building: shop
    text: "take the poster to the warehouse then get me the key"
    program: |
      put("poster", "warehouse")
      give("key")
  - id: shop-21
    building: shop
    text: "What day is it today?"
    program: |
      result = calendar()
      tell(speaker, f"{result}")
  - id: shop-22
    building: shop
    text: "In a quarter of an hour, tell Rosa her break is over."
    program: |
      wait(900)
      tell("Rosa", "break over")
  - id: shop-23
    building: shop
    text: "get me two oranges no make that four"
    program: |
      orange = several("orange", count=4)
      give(orange)
  - id: shop-24
    building: shop
    text: "Walk Hugo to the drinks aisle."
    program: |
      guide("Hugo", "drinks aisle")
  - id: shop-25
    building: shop
    text: "Describe what Tess has on."
    program: |
      person = the("person", "name Tess")
      result = describe(person, "wearing")
      tell(speaker, f"{result}")
  - id: shop-26
    building: shop
    text: "To the fitting room take a shirt from the returns box."
    program: |
      put("shirt", "fitting room", at="returns box")
  - id: shop-27
    building: shop
    text: "Give Dev the scanner after you've brought me a baguette."
    program: |
      give("baguette")
      give("scanner", "Dev")
  - id: shop-28
    building: shop
    text: "Do not go into the warehouse."
  - id: shop-29
    building: shop
    text: "that'll be twelve fifty please do you want a bag"
  - id: shop-30
    building: shop
    text: "Refund this lady's card."
  - id: shop-31
    building: shop
    text: "Go down every aisle. Tell anyone you find that we close in ten minutes."
    program: |
      person = all_of("person")
      for r in every("aisle"):
          for p in find_all(person, r):
              tell(p, "close ten minutes")
  - id: shop-32
    building: shop
    text: "Count the juices in the cooler. If it's under six, tell Dev to restock the cooler."
    program: |
      if count("juice", "cooler") < 6:
          tell("Dev", "restock cooler")
  - id: shop-33
    building: shop
    text: "Carl is due any minute. Wait for him at the loading dock. When he turns up, give him the key."
    program: |
      person = the("person", "name Carl")
      wait_for(person, "loading dock")
      give("key", "Carl")
  - id: shop-34
    building: shop
    text: "There's a customer at the entrance. Ask him what he's looking for. Come and tell me."
    answers: {Hugo: ["candles"]}
    program: |
      person = a("person", at="entrance")
      result = ask(person, "looking")
      tell(speaker, f"{result}")
  - id: shop-35
    building: shop
    text: "Ask Rosa if she can work Saturday. If she can't, ask Dev the same. Tell me when you're done."
    answers: {Rosa: ["no"]}
    program: |
      if not ask("Rosa", "work Saturday", ["yes", "no"]) == "yes":
          ask("Dev", "work Saturday", ["yes", "no"])
      tell(speaker, "done")
  - id: shop-36
    building: shop
    text: "Ask Tess if she prefers the black hat or the pink one. Fetch her that one."
    answers: {Tess: ["black"]}
    program: |
      hat = the("hat", "colour black")
      hat2 = the("hat", "colour pink")
      if ask("Tess", "black pink", ["black", "pink"]) == "black":
          give(hat, "Tess")
      else:
          give(hat2, "Tess")
  - id: shop-37
    building: shop
    text: "check the cooler for cola if there isnt any put two from the pallet in there"
    program: |
      cola = several("cola", count=2, at="pallet")
      if not look_for("cola", "cooler"):
          put(cola, "cooler")
  - id: shop-38
    building: shop
    text: "Do a round of the aisles. Which ones have people in them? Report to me."
    program: |
      m = []
      for r in every("aisle"):
          if look_for("person", r):
              m.append(r)
      tell(speaker, f"{m}")
  - id: shop-39
    building: shop
    text: "Dev is in the warehouse. Ask him how many pallets came today. Rosa needs to know, so tell her."
    answers: {Dev: ["9"]}
    program: |
      x = ask("Dev", "pallets", number=True)
      tell("Rosa", f"{x}")
  - id: shop-40
    building: shop
    text: "The shirts are in the returns box. Take them all to the clothing aisle. Then come back to the till."
    program: |
      shirt = all_of("shirt", at="returns box")
      put(shirt, "clothing aisle")
      go_to("till")
  - id: shop-41
    building: shop
    text: "See whether the fitting room is empty. If it is, take Tess there. Otherwise tell her to wait."
    program: |
      if not look_for("person", "fitting room"):
          guide("Tess", "fitting room")
      else:
          tell("Tess", "wait")
  - id: shop-42
    building: shop
    text: "Go to Hugo. Introduce yourself. Ask if he needs a basket, and get him one if he does."
    program: |
      introduce("Hugo")
      if ask("Hugo", "basket", ["yes", "no"]) == "yes":
          give("basket", "Hugo")
  - id: shop-43
    building: shop
    text: "Stock check! Count the baguettes on the bread shelf and tell me. Then do the same for the colas on the pallet."
    program: |
      result = count("baguette", "bread shelf")
      tell(speaker, f"{result}")
      result = count("cola", "pallet")
      tell(speaker, f"{result}")
  - id: shop-44
    building: shop
    text: "Key is in locker. Take it, give to Dev. Say him to lock the back door."
    program: |
      give("key", "Dev", at="locker")
      tell("Dev", "lock back door")
  - id: shop-45
    building: shop
    text: "Ask Rosa and Dev if they want overtime. Tell me who said no."
    program: |
      m = []
      for p in ["Rosa", "Dev"]:
          if not ask(p, "overtime", ["yes", "no"]) == "yes":
              m.append(p)
      tell(speaker, f"{m}")
  - id: shop-46
    building: shop
    text: "I'm swamped here. Find Rosa and bring her to the checkout."
    program: |
      guide("Rosa", "checkout")
  - id: shop-47
    building: shop
    text: "Stand at the entrance for three minutes. Then count the people there and let me know."
    program: |
      go_to("entrance")
      wait(180)
      result = count("person", "entrance")
      tell(speaker, f"{result}")
  - id: shop-48
    building: shop
    text: "Ask Dev if he still needs the scanner. Unless he says yes, bring it to me."
    program: |
      if not ask("Dev", "scanner", ["yes", "no"]) == "yes":
          give("scanner")
  - id: shop-49
    building: shop
    text: "We have a promotion on. Put one orange in each aisle except the food aisle."
    program: |
      for r in ["drinks aisle", "clothing aisle"]:
          put("orange", r, at="fruit stand")
  - id: shop-50
    building: shop
    text: "go tell hugo the bread is fresh and then take him to the food aisle and after that come back"
    program: |
      tell("Hugo", "bread fresh")
      guide("Hugo", "food aisle")
      come_back()
  - id: care-01
    building: care home
    text: "Take Edith a blanket, there's a love."
    program: |
      give("blanket", "Edith")
  - id: care-02
    building: care home
    text: "newspaper for walter"
    program: |
      give("newspaper", "Walter")
  - id: care-03
    building: care home
    text: "Would you see Mabel to the dining room?"
    program: |
      guide("Mabel", "dining room")
  - id: care-04
    building: care home
    text: "Arthur's left his cane on the bench again, get it back to him."
    program: |
      give("cane", "Arthur", at="bench")
  - id: care-05
    building: care home
    text: "how many sheets are there in the linen room"
    program: |
      result = count("sheet", "linen room")
      tell(speaker, f"{result}")
  - id: care-06
    building: care home
    text: "Tell Walter his daughter is coming on Sunday."
    program: |
      tell("Walter", "daughter Sunday")
  - id: care-07
    building: care home
    text: "Is Edith lying down or sitting up?"
    program: |
      person = the("person", "name Edith")
      result = describe(person, "posture")
      tell(speaker, f"{result}")
  - id: care-08
    building: care home
    text: "Keep behind Arthur and follow him."
    program: |
      follow("Arthur")
  - id: care-09
    building: care home
    text: "Please, the tray from rose bedroom, you put on the sideboard."
    program: |
      put("tray", "sideboard", at="rose bedroom")
  - id: care-10
    building: care home
    text: "I want the clipboard off the trolley."
    program: |
      give("clipboard", at="trolley")
  - id: care-11
    building: care home
    text: "Whereabouts is Grace?"
    program: |
      person = the("person", "name Grace")
      result = whereabouts(person)
      tell(speaker, f"{result}")
  - id: care-12
    building: care home
    text: "pop out to the garden"
    program: |
      go_to("garden")
  - id: care-13
    building: care home
    text: "The purple cardigan is to be placed in the hamper."
    program: |
      cardigan = the("cardigan", "colour purple")
      put(cardigan, "hamper")
  - id: care-14
    building: care home
    text: "Cheer Walter up with a joke."
    program: |
      tell("Walter", f"{joke()}")
  - id: care-15
    building: care home
    text: "give everybody in the lounge a biscuit"
    program: |
      person = all_of("person")
      for p in find_all(person, "lounge"):
          give("biscuit", p)
  - id: care-16
    building: care home
    text: "Is there any soup on the sideboard?"
    program: |
      tell(speaker, look_for("soup", "sideboard"))
  - id: care-17
    building: care home
    text: "Say good morning to Edith for me."
    program: |
      greet("Edith")
  - id: care-18
    building: care home
    text: "In half an hour remind Mabel to take her tablets."
    program: |
      wait(1800)
      tell("Mabel", "tablets")
  - id: care-19
    building: care home
    text: "Let Walter know what day it is."
    program: |
      tell("Walter", f"{calendar()}")
  - id: care-20
    building: care home
    text: "Two sheets to the oak bedroom."
    program: |
      sheet = several("sheet", count=2)
      put(sheet, "oak bedroom")
  - id: care-21
    building: care home
    text: "whats been left on the card table"
    program: |
      result = look_around("card table")
      tell(speaker, f"{result}")
  - id: care-22
    building: care home
    text: "The lady sitting in the lounge would like the songbook."
    program: |
      person = a("person", "posture sitting", at="lounge")
      give("songbook", person)
  - id: care-23
    building: care home
    text: "Bring the thermometer to Grace, but tell Edith I'm on my way first."
    program: |
      tell("Edith", "way")
      give("thermometer", "Grace")
  - id: care-24
    building: care home
    text: "How many residents are in the lounge, how many people I mean?"
    program: |
      result = count("person", "lounge")
      tell(speaker, f"{result}")
  - id: care-25
    building: care home
    text: "er could you move the radio from the oak bedroom to the lily bedroom"
    program: |
      put("radio", "lily bedroom", at="oak bedroom")
  - id: care-26
    building: care home
    text: "Dining room, off you go."
    program: |
      go_to("dining room")
  - id: care-27
    building: care home
    text: "Give Mabel the puzzle and Arthur the newspaper."
    program: |
      give("puzzle", "Mabel")
      give("newspaper", "Arthur")
  - id: care-28
    building: care home
    text: "Walter mustn't be given any biscuits."
  - id: care-29
    building: care home
    text: "Give Edith her insulin injection."
  - id: care-30
    building: care home
    text: "oh what a lovely afternoon it's turned out to be"
  - id: care-31
    building: care home
    text: "Look in on every bedroom. Tell me which are empty of people."
    program: |
      m = []
      for r in every("bedroom"):
          if not look_for("person", r):
              m.append(r)
      tell(speaker, f"{m}")
  - id: care-32
    building: care home
    text: "Ask Edith if she's thirsty. If she is, get her a water from the sideboard."
    program: |
      if ask("Edith", "thirsty", ["yes", "no"]) == "yes":
          give("water", "Edith", at="sideboard")
  - id: care-33
    building: care home
    text: "Go round the bedrooms. If there's a tray, take it to the dining room."
    program: |
      for r in every("bedroom"):
          if look_for("tray", r):
              put("tray", "dining room", at=r)
  - id: care-34
    building: care home
    text: "Ask Grace what's for lunch. Then go and tell Walter."
    answers: {Grace: ["fish pie"]}
    program: |
      x = ask("Grace", "lunch")
      tell("Walter", f"{x}")
  - id: care-35
    building: care home
    text: "Bingo is at three. Tell everyone in the lounge."
    program: |
      person = all_of("person")
      for p in find_all(person, "lounge"):
          tell(p, "bingo three")
  - id: care-36
    building: care home
    text: "Walter's in the lily bedroom. Ask him if he slept well. Let me know what he says."
    program: |
      result = ask("Walter", "well", ["yes", "no"])
      tell(speaker, f"{result}")
  - id: care-37
    building: care home
    text: "ask mabel if she would like to go outside if she says yes take her to the garden otherwise give her the puzzle"
    program: |
      if ask("Mabel", "outside", ["yes", "no"]) == "yes":
          guide("Mabel", "garden")
      else:
          give("puzzle", "Mabel")
  - id: care-38
    building: care home
    text: "Ask Edith, Walter and Mabel whether they are cold. Anyone who is gets a blanket."
    program: |
      for p in ["Edith", "Walter", "Mabel"]:
          if ask(p, "cold", ["yes", "no"]) == "yes":
              give("blanket", p)
  - id: care-39
    building: care home
    text: "Does Arthur want tea or soup? Ask him, and take him what he chooses."
    answers: {Arthur: ["soup"]}
    program: |
      if ask("Arthur", "tea soup", ["tea", "soup"]) == "tea":
          give("tea", "Arthur")
      else:
          give("soup", "Arthur")
  - id: care-40
    building: care home
    text: "Count the biscuits on the sideboard. Tell Grace how many there are."
    program: |
      n = count("biscuit", "sideboard")
      tell("Grace", f"{n}")
  - id: care-41
    building: care home
    text: "Check if Arthur is in the garden. If he isn't, bring me the cane from the bench."
    program: |
      person = the("person", "name Arthur")
      if not look_for(person, "garden"):
          give("cane", at="bench")
  - id: care-42
    building: care home
    text: "Mabel has a visitor. Tell her that her son is here. Then walk her to the nurses station."
    program: |
      tell("Mabel", "son")
      guide("Mabel", "nurses station")
  - id: care-43
    building: care home
    text: "Ask each person in the lounge if they want to sing. How many do? Come and tell me."
    program: |
      person = all_of("person")
      n = 0
      for p in find_all(person, "lounge"):
          if ask(p, "sing", ["yes", "no"]) == "yes":
              n += 1
      tell(speaker, f"{n}")
  - id: care-44
    building: care home
    text: "Take one blanket from linen room. It is for Walter. After you give, ask to him if he has pain and say me the answer."
    program: |
      give("blanket", "Walter", at="linen room")
      result = ask("Walter", "pain", ["yes", "no"])
      tell(speaker, f"{result}")
  - id: care-45
    building: care home
    text: "Every bedroom needs a fresh sheet. Take one to each from the linen room."
    program: |
      for r in every("bedroom"):
          put("sheet", r, at="linen room")
  - id: care-46
    building: care home
    text: "Give Edith the tea. Wait five minutes. Then ask her if she'd like more and tell me."
    program: |
      give("tea", "Edith")
      wait(300)
      result = ask("Edith", "more", ["yes", "no"])
      tell(speaker, f"{result}")
  - id: care-47
    building: care home
    text: "Ask Walter if he has taken his pills. If not, tell Grace that Walter needs help."
    program: |
      if not ask("Walter", "pills", ["yes", "no"]) == "yes":
          tell("Grace", "Walter help")
  - id: care-48
    building: care home
    text: "Someone in a blue apron is in the dining room. Find out their name for me."
    program: |
      person = a("person", "wearing blue apron", at="dining room")
      result = describe(person, "name")
      tell(speaker, f"{result}")
  - id: care-49
    building: care home
    text: "the songbook is on the piano pick it up take it to edith and tell her choir is tomorrow"
    program: |
      give("songbook", "Edith", at="piano")
      tell("Edith", "choir tomorrow")
  - id: care-50
    building: care home
    text: "See how many blankets the linen room has. If there are more than three, put one on the bench. If not, tell me we're running low."
    program: |
      if count("blanket", "linen room") > 3:
          put("blanket", "bench", at="linen room")
      else:
          tell(speaker, "low")
