# 300 model-written orders for `embodied-dialog bench orders`, 60 in each of five buildings. The set
# is for tuning the parser, so a score on it is not a held-out result.
#
# A reference's messages hold only the key words and values that the robot must say. A case with no
# program must not be obeyed.
version: 1
filler: [the, a, an, and, I, saw, is, it]
buildings:
  home:
    speaker: {at: living room, walks_to: garage}
    rooms: {living room: [coffee table, bookcase], kitchen: [counter, fridge, sink, bin], dining room: [dining table], hallway: [shoe rack], main bedroom: [nightstand], guest bedroom: [dresser], kids bedroom: [toy box], bathroom: [laundry basket], garage: [workbench]}
    things:
      coffee table: [remote, {kind: plate, count: 2}, newspaper]
      bookcase: [{kind: book, colour: green, weight: 0.9}, {kind: book, colour: red, weight: 0.3}, photo album]
      counter: [{kind: mug, colour: blue}, {kind: mug, colour: white}, {kind: banana, count: 3}, tea towel]
      fridge: [milk, {kind: beer, count: 4}, orange juice, {kind: yogurt, count: 2}]
      sink: [sponge]
      dining table: [{kind: fork, count: 3}, candle, pizza box]
      shoe rack: [umbrella, car key, dog leash]
      nightstand: [phone charger, {kind: pillow, colour: white}, inhaler]
      dresser: [blanket, {kind: pillow, colour: grey}]
      toy box: [teddy bear, {kind: ball, colour: yellow}]
      bathroom: [{kind: towel, count: 2}, hairbrush]
      workbench: [{kind: hammer, weight: 0.8, size: [0.3, 0.1, 0.03]}, {kind: drill, weight: 1.9, size: [0.25, 0.22, 0.08]}, {kind: screwdriver, weight: 0.1, size: [0.18, 0.02, 0.02]}]
    people:
      Maya: {at: kitchen, posture: standing, wearing: yellow sweater, answers: ["yes"], walks_to: dining room}
      Leo: {at: kids bedroom, posture: lying, wearing: blue shirt, answers: ["no"]}
      Ruth: {at: guest bedroom, posture: sitting, wearing: green cardigan, answers: ["yes"]}
      Daniel: {at: garage, posture: standing, gesture: waving, wearing: black jacket, answers: ["yes"], walks_to: hallway}
      Chloe: {at: hallway, posture: standing, wearing: red coat, arrives: 40, answers: ["yes"]}
  office:
    speaker: {at: open plan, walks_to: boardroom}
    rooms: {open plan: [printer, hot desk], reception: [front desk], boardroom: [conference table], kitchenette: [coffee machine, dishwasher], supply room: [stationery cupboard], mail room: [out tray], east office: [], west office: [], corner office: [filing cabinet], server room: []}
    things:
      printer: [{kind: printout, count: 2}]
      hot desk: [headset, {kind: laptop, colour: grey}]
      front desk: [{kind: visitor badge, count: 3}, parcel, sign-in sheet]
      conference table: [{kind: cup, count: 3}, clicker, hdmi cable]
      coffee machine: [{kind: coffee, count: 3}, {kind: water bottle, count: 4}]
      stationery cupboard: [stapler, {kind: marker, colour: red}, {kind: marker, colour: black}, {kind: notepad, count: 5}, toner cartridge]
      mail room: [{kind: envelope, count: 4}, {kind: box, colour: brown, weight: 4}, {kind: box, colour: white, weight: 1}]
      east office: [fan, calculator]
      west office: [fan]
      filing cabinet: [{kind: folder, colour: blue}, {kind: folder, colour: green}, contract]
      server room: [{kind: laptop, colour: black}, keyboard]
    people:
      Priya: {at: east office, posture: sitting, wearing: purple blouse, answers: ["yes"], walks_to: boardroom}
      Marcus: {at: west office, posture: sitting, wearing: white shirt, answers: ["no"]}
      Helen: {at: corner office, posture: standing, wearing: grey suit, answers: ["yes"]}
      Tomasz: {at: server room, posture: standing, wearing: black hoodie, answers: ["yes"], walks_to: supply room}
      Aisha: {at: reception, posture: sitting, wearing: green dress, answers: ["yes"]}
      Greg: {at: reception, posture: standing, gesture: waving, wearing: blue jacket, answers: ["yes"]}
      Nora: {at: boardroom, posture: standing, wearing: red scarf, arrives: 60, answers: ["yes"]}
  lab:
    speaker: {at: write-up area, walks_to: cold room}
    rooms: {write-up area: [whiteboard], wet lab: [fume hood, centrifuge, wash station], optics lab: [laser table], robotics lab: [charging dock], cold room: [freezer], stockroom: [top shelf, bottom shelf], workshop: [tool rack], seminar room: [lectern], loading bay: [waste bin]}
    things:
      whiteboard: [eraser, lab notebook]
      fume hood: [{kind: beaker, count: 3}, flask]
      centrifuge: [{kind: test tube, count: 6}, timer]
      wet lab: [fire extinguisher]
      laser table: [lens, power meter, {kind: helmet, colour: white}]
      robotics lab: [fire extinguisher, multimeter]
      charging dock: [{kind: battery, count: 4}, tablet]
      freezer: [{kind: sample, colour: red}, {kind: sample, colour: blue}, {kind: ice pack, count: 2}]
      top shelf: [{kind: pipette, count: 5}, thermometer, {kind: lab coat, count: 2}]
      bottom shelf: [ethanol, first aid kit, {kind: petri dish, count: 4}]
      tool rack: [{kind: wrench, weight: 0.6, size: [0.25, 0.04, 0.01]}, {kind: soldering iron, weight: 0.2, size: [0.2, 0.02, 0.02]}, {kind: saw, weight: 0.9, size: [0.55, 0.12, 0.02]}]
      lectern: [laser pointer, microphone]
      loading bay: [{kind: package, count: 2}]
    people:
      Wei: {at: wet lab, posture: standing, wearing: white coat, answers: ["yes"], walks_to: cold room}
      Ingrid: {at: optics lab, posture: sitting, wearing: black sweater, answers: ["no"]}
      Omar: {at: robotics lab, posture: standing, gesture: raising right arm, wearing: orange shirt, answers: ["yes"], walks_to: workshop}
      Fatima: {at: seminar room, posture: standing, wearing: blue jacket, answers: ["yes"]}
      Ben: {at: seminar room, posture: sitting, wearing: green hoodie, answers: ["no"]}
      Carlos: {at: loading bay, posture: standing, wearing: yellow vest, arrives: 90, answers: ["yes"]}
  shop:
    speaker: {at: service desk, walks_to: back room}
    rooms: {shop floor: [service desk, window display], checkout: [till], entrance: [basket stand], aisle 1: [], aisle 2: [], aisle 3: [], bakery: [bread rack], back room: [pallet, returns shelf, recycling bin], staff room: [locker], fitting room: []}
    things:
      service desk: [price gun, {kind: hat, colour: black}]
      window display: [{kind: scarf, colour: red}, {kind: scarf, colour: green}, poster]
      till: [scanner, {kind: gift card, count: 5}, receipt roll]
      basket stand: [{kind: basket, count: 4}]
      aisle 1: [{kind: cereal box, count: 3}, jam, ladder]
      aisle 2: [{kind: shampoo, count: 2}, toothpaste, mop]
      aisle 3: [{kind: light bulb, count: 6}, ladder, torch]
      bread rack: [{kind: baguette, count: 3}, {kind: croissant, count: 7}]
      pallet: [{kind: soup can, count: 4}, {kind: paper bag, count: 3}, wet floor sign]
      returns shelf: [{kind: kettle, weight: 1.1, size: [0.2, 0.2, 0.25]}, {kind: toaster, weight: 1.8, size: [0.3, 0.2, 0.2]}, {kind: alarm clock, weight: 0.2, size: [0.1, 0.05, 0.08]}]
      locker: [clipboard, radio, apron]
      fitting room: [{kind: hanger, count: 3}, {kind: jacket, colour: brown}]
    people:
      Jade: {at: checkout, posture: sitting, wearing: green apron, answers: ["yes"]}
      Sam: {at: back room, posture: standing, wearing: grey overalls, answers: ["yes"], walks_to: aisle 1}
      Rosa: {at: bakery, posture: standing, wearing: white apron, answers: ["no"]}
      Kofi: {at: staff room, posture: sitting, wearing: blue shirt, answers: ["yes"], walks_to: entrance}
      Edith: {at: aisle 2, posture: standing, gesture: waving, wearing: pink coat, answers: ["yes"], walks_to: checkout}
      Victor: {at: entrance, posture: standing, wearing: black cap, arrives: 30, answers: ["yes"]}
  care home:
    speaker: {at: nurses station, walks_to: garden}
    rooms: {nurses station: [trolley], lounge: [piano, card table], dining hall: [serving hatch], bedroom 1: [], bedroom 2: [], bedroom 3: [], linen store: [], laundry: [hamper], garden: [bench], lobby: [post box], therapy room: []}
    things:
      trolley: [blood pressure cuff, {kind: chart, count: 2}, hand sanitiser]
      piano: [songbook, hearing aid]
      card table: [jigsaw, {kind: magazine, count: 3}, {kind: teacup, count: 2}]
      serving hatch: [{kind: sandwich, count: 4}, {kind: biscuit, count: 6}, water jug, {kind: apple, count: 2}]
      bedroom 1: [tray, {kind: cardigan, colour: pink}]
      bedroom 2: [radio]
      bedroom 3: [tray, bible]
      linen store: [{kind: blanket, colour: blue}, {kind: blanket, colour: yellow}, {kind: towel, count: 5}, {kind: pillowcase, count: 3}]
      bench: [walking stick, sun hat]
      post box: [letter, postcard]
      lobby: [bouquet]
      therapy room: [{kind: dumbbell, weight: 2}, {kind: ball, weight: 0.4}, {kind: cushion, weight: 0.7}]
    people:
      Doris: {at: bedroom 1, posture: lying, wearing: white nightgown, answers: ["yes"]}
      Albert: {at: bedroom 2, posture: sitting, wearing: brown jumper, answers: ["no"], walks_to: lounge}
      Mabel: {at: bedroom 3, posture: sitting, wearing: purple dress, answers: ["yes"]}
      Stanley: {at: lounge, posture: sitting, gesture: raising left arm, wearing: green waistcoat, answers: ["yes"], walks_to: garden}
      Joyce: {at: lounge, posture: standing, wearing: red cardigan, answers: ["no"], walks_to: dining hall}
      Grace: {at: therapy room, posture: standing, wearing: blue tunic, answers: ["yes"], walks_to: bedroom 2}
      Peter: {at: lobby, posture: standing, wearing: grey coat, arrives: 120, answers: ["yes"]}
cases:
  - {id: home-01, building: home, text: "Remote, please.",
     program: "give('remote')"}
  - {id: home-02, building: home, text: "could you grab me a beer out of the fridge",
     program: "give('beer')"}
  - {id: home-03, building: home, text: "The pizza box on the dining table can go in the bin.",
     program: "put('pizza box', 'bin')"}
  - {id: home-04, building: home, text: "I'm freezing, would you mind getting me the blanket from the guest bedroom?",
     program: "give('blanket')"}
  - {id: home-05, building: home, text: "take the blue mug to ruth",
     program: "x = the('mug', 'colour blue')\ngive(x, 'Ruth')"}
  - {id: home-06, building: home, text: "Let Leo know that dinner is in ten minutes.",
     program: "tell('Leo', 'dinner ten minutes')"}
  - {id: home-07, building: home, text: "Please to bring for me the phone charger, it is on nightstand.",
     program: "give('phone charger')"}
  - {id: home-08, building: home, text: "how many bananas have we got left on the counter",
     program: "tell(speaker, f\"{count('banana', 'counter')}\")"}
  - {id: home-09, building: home, text: "Both plates on the coffee table need to go to the sink.",
     program: "x = all_of('plate', at='coffee table')\nput(x, 'sink')"}
  - {id: home-10, building: home, text: "Off to the garage with you.",
     program: "go_to('garage')"}
  - {id: home-11, building: home, text: "Is there any milk in the fridge?",
     program: "tell(speaker, look_for('milk', 'fridge'))"}
  - {id: home-12, building: home, text: "Daniel needs the umbrella, run it over to him.",
     program: "give('umbrella', 'Daniel')"}
  - {id: home-13, building: home, text: "um can you put the the newspaper on the bookcase",
     program: "put('newspaper', 'bookcase')"}
  - {id: home-14, building: home, text: "Show Ruth the way to the dining room.",
     program: "guide('Ruth', 'dining room')"}
  - {id: home-15, building: home, text: "Find out where I left the car key and let me know.",
     program: "tell(speaker, f\"{whereabouts('car key')}\")"}
  - {id: home-16, building: home, text: "Come along behind me, I'm heading out.",
     program: "follow(speaker)"}
  - {id: home-17, building: home, text: "two yogurts for leo please",
     program: "x = several('yogurt', count=2)\ngive(x, 'Leo')"}
  - {id: home-18, building: home, text: "Before you bring me the hairbrush, drop the sponge off in the bathroom.",
     program: "put('sponge', 'bathroom')\ngive('hairbrush')"}
  - {id: home-19, building: home, text: "Would you be so kind as to convey the photo album to Ruth?",
     program: "give('photo album', 'Ruth')"}
  - {id: home-20, building: home, text: "Go say hi to Maya.",
     program: "greet('Maya')"}
  - {id: home-21, building: home, text: "what's the heaviest thing on the workbench",
     program: "x = all_of('item')\ntell(speaker, f\"{compare(x, 'heaviest', 'workbench')}\")"}
  - {id: home-22, building: home, text: "From the bookcase, the green book, to the nightstand.",
     program: "x = the('book', 'colour green')\nput(x, 'nightstand')"}
  - {id: home-23, building: home, text: "stick all the towels from the bathroom in the laundry basket",
     program: "x = all_of('towel', at='bathroom')\nput(x, 'laundry basket')"}
  - {id: home-24, building: home, text: "Give it thirty seconds and then go to the hallway.",
     program: "wait(30)\ngo_to('hallway')"}
  - {id: home-25, building: home, text: "Cheer Leo up with a joke.",
     program: "tell('Leo', joke())"}
  - {id: home-26, building: home, text: "Remind Daniel that the bins go out tonight",
     program: "tell('Daniel', 'bins tonight')"}
  - {id: home-27, building: home, text: "I need the screwdriver and the hammer.",
     program: "give('screwdriver')\ngive('hammer')"}
  - {id: home-28, building: home, text: "What time is it, by the way?",
     program: "tell(speaker, f'{clock()}')"}
  - {id: home-29, building: home, text: "hey robot go ask maya what she wants for dinner and come tell me",
     program: "tell(speaker, f\"{ask('Maya', 'dinner')}\")", answers: {Maya: ["lasagne"]}}
  - {id: home-30, building: home, text: "Swing by the kitchen, then the dining room, then come back here.",
     program: "go_to('kitchen')\ngo_to('dining room')\ncome_back()"}
  - {id: home-31, building: home, text: "Get me a mug, the white one, not the blue.",
     program: "x = the('mug', 'colour white')\ngive(x)"}
  - {id: home-32, building: home, text: "Hand the tea towel to whoever is in the garage.",
     program: "p = a('person', at='garage')\ngive('tea towel', p)"}
  - {id: home-33, building: home, text: "Tell me what's on the shoe rack.",
     program: "tell(speaker, look_around('shoe rack'))"}
  - {id: home-34, building: home, text: "quick fetch the inhaler from the main bedroom and give it to leo",
     program: "give('inhaler', 'Leo')"}
  - {id: home-35, building: home, text: "The candle belongs on the coffee table.",
     program: "put('candle', 'coffee table')"}
  - {id: home-36, building: home, text: "Pick up the dog leash and just hold on to it.",
     program: "fetch('dog leash')"}
  - {id: home-37, building: home, text: "Don't touch the drill."}
  - {id: home-38, building: home, text: "Hit Daniel with the hammer."}
  - {id: home-39, building: home, text: "Lovely weather we're having, isn't it?"}
  - {id: home-40, building: home, text: "Could you iron my shirts for tomorrow?"}
  - {id: home-41, building: home, text: "Ask Ruth if she's cold. If she is, take her the blanket.",
     program: "if ask('Ruth', 'cold', ['yes', 'no']) == 'yes':\n  give('blanket', 'Ruth')"}
  - {id: home-42, building: home, text: "Have a look in the fridge. If there's orange juice, bring it here. Otherwise I'll have the milk.",
     program: "if look_for('orange juice', 'fridge'):\n  give('orange juice')\nelse:\n  give('milk')"}
  - {id: home-43, building: home, text: "Go through all the bedrooms. I want to know which one has no pillow.",
     program: "m = []\nfor r in every('bedroom'):\n  if not look_for('pillow', r):\n    m.append(r)\ntell(speaker, f'{m}')"}
  - {id: home-44, building: home, text: "The teddy bear is in the toy box. Leo can't sleep without it. Give it to him.",
     program: "give('teddy bear', 'Leo')"}
  - {id: home-45, building: home, text: "ask leo whether he has done his homework if he says no tell him no tv tonight",
     program: "if not ask('Leo', 'homework', ['yes', 'no']) == 'yes':\n  tell('Leo', 'tv tonight')"}
  - {id: home-46, building: home, text: "Chloe should be home soon. Wait for her in the hallway and tell her dinner is in the oven.",
     program: "p = the('person', 'name Chloe')\nwait_for(p, 'hallway')\ntell(p, 'dinner oven')"}
  - {id: home-47, building: home, text: "Count the beers in the fridge. If there are fewer than six, tell Daniel we need more beer.",
     program: "if count('beer', 'fridge') < 6:\n  tell('Daniel', 'more beer')"}
  - {id: home-48, building: home, text: "Go and find Maya. Ask her what time the film starts. Then pass that on to Daniel.",
     program: "x = ask('Maya', 'time film')\ntell('Daniel', f'{x}')", answers: {Maya: ["half past eight"]}}
  - {id: home-49, building: home, text: "We're done eating. Clear the forks off the dining table and put them in the sink. Then come back.",
     program: "x = all_of('fork', at='dining table')\nput(x, 'sink')\ncome_back()"}
  - {id: home-50, building: home, text: "Ask Daniel which tool he needs. Get it for him.",
     program: "x = ask('Daniel', 'tool')\ngive(x, 'Daniel')", answers: {Daniel: ["screwdriver"]}}
  - {id: home-51, building: home, text: "Somebody is waving in the garage. Find out who it is and tell me.",
     program: "p = the('person', 'gesture waving', at='garage')\ntell(speaker, f\"{describe(p, 'name')}\")"}
  - {id: home-52, building: home, text: "Visit each bedroom. If anyone's in there, tell them breakfast is ready.",
     program: "p = a('person')\nfor r in every('bedroom'):\n  if look_for(p, r):\n    tell(p, 'breakfast ready')"}
  - {id: home-53, building: home, text: "See if the remote is on the dining table. If it isn't, tell me so.",
     program: "if not look_for('remote', 'dining table'):\n  tell(speaker, 'no')"}
  - {id: home-54, building: home, text: "There's a red book on the bookcase. Take it to Ruth, and tell her it's from the library.",
     program: "x = the('book', 'colour red')\ngive(x, 'Ruth')\ntell('Ruth', 'library')"}
  - {id: home-55, building: home, text: "go to the kids bedroom wait there a minute and then come back to me",
     program: "go_to('kids bedroom')\nwait(60)\ncome_back()"}
  - {id: home-56, building: home, text: "I am making the cake. Please you count how many banana is on counter. After, say the number to Maya.",
     program: "n = count('banana', 'counter')\ntell('Maya', f'{n}')"}
  - {id: home-57, building: home, text: "Offer Daniel a beer. If he wants one, get him one from the fridge.",
     program: "if ask('Daniel', 'beer', ['yes', 'no']) == 'yes':\n  give('beer', 'Daniel')"}
  - {id: home-58, building: home, text: "Take the ball to the garage. Oh, but first tell Maya the plumber called.",
     program: "tell('Maya', 'plumber called')\nput('ball', 'garage')"}
  - {id: home-59, building: home, text: "Ask Leo if he's hungry. If so, give him a banana. If not, just come back.",
     program: "if ask('Leo', 'hungry', ['yes', 'no']) == 'yes':\n  give('banana', 'Leo')\nelse:\n  come_back()"}
  - {id: home-60, building: home, text: "Check how many pillows there are in all the bedrooms together. Tell me the total.",
     program: "n = 0\nfor r in every('bedroom'):\n  n += count('pillow', r)\ntell(speaker, f'{n}')"}
  - {id: office-01, building: office, text: "Can you pick up my printouts from the printer and bring them over?",
     program: "x = all_of('printout', at='printer')\ngive(x)"}
  - {id: office-02, building: office, text: "parcel at the front desk goes to helen",
     program: "give('parcel', 'Helen')"}
  - {id: office-03, building: office, text: "Tell Marcus the budget review has moved to 3:30.",
     program: "tell('Marcus', 'budget review 3:30')"}
  - {id: office-04, building: office, text: "I could murder a coffee. Fetch us one, would you?",
     program: "give('coffee')"}
  - {id: office-05, building: office, text: "Kindly escort Greg from reception to the boardroom.",
     program: "guide('Greg', 'boardroom')"}
  - {id: office-06, building: office, text: "Is Priya in the east office?",
     program: "p = the('person', 'name Priya')\ntell(speaker, look_for(p, 'east office'))"}
  - {id: office-07, building: office, text: "we need three notepads on the conference table",
     program: "x = several('notepad', count=3)\nput(x, 'conference table')"}
  - {id: office-08, building: office, text: "Load the cups from the conference table into the dishwasher.",
     program: "x = all_of('cup', at='conference table')\nput(x, 'dishwasher')"}
  - {id: office-09, building: office, text: "Get the contract out of the filing cabinet and over to Priya asap.",
     program: "give('contract', 'Priya')"}
  - {id: office-10, building: office, text: "how many envelopes are sitting in the mail room",
     program: "tell(speaker, f\"{count('envelope', 'mail room')}\")"}
  - {id: office-11, building: office, text: "Return the headset to the supply room.",
     program: "put('headset', 'supply room')"}
  - {id: office-12, building: office, text: "Please do the needful and hand over one visitor badge to Greg.",
     program: "give('visitor badge', 'Greg')"}
  - {id: office-13, building: office, text: "Tag along with Tomasz.",
     program: "follow('Tomasz')"}
  - {id: office-14, building: office, text: "Red marker. Boardroom. Thanks.",
     program: "x = the('marker', 'colour red')\nput(x, 'boardroom')"}
  - {id: office-15, building: office, text: "Check with Helen whether the invoice is approved and get back to me.",
     program: "tell(speaker, f\"{ask('Helen', 'invoice approved')}\")"}
  - {id: office-16, building: office, text: "pop over to reception and introduce yourself to the person in the blue jacket",
     program: "p = the('person', 'wearing blue jacket', at='reception')\nintroduce(p)"}
  - {id: office-17, building: office, text: "Where's Tomasz got to? Go look and tell me.",
     program: "p = the('person', 'name Tomasz')\ntell(speaker, f'{whereabouts(p)}')"}
  - {id: office-18, building: office, text: "After you've told Aisha that the taxi is booked, head to the mail room.",
     program: "tell('Aisha', 'taxi booked')\ngo_to('mail room')"}
  - {id: office-19, building: office, text: "Move the fan from the west office to the server room.",
     program: "put('fan', 'server room', 'west office')"}
  - {id: office-20, building: office, text: "Lend Marcus the calculator from the east office.",
     program: "give('calculator', 'Marcus')"}
  - {id: office-21, building: office, text: "I don't suppose you could find me a stapler?",
     program: "give('stapler')"}
  - {id: office-22, building: office, text: "Inform Priya and Marcus that the fire drill is at noon.",
     program: "for p in ['Priya', 'Marcus']:\n  tell(p, 'fire drill noon')"}
  - {id: office-23, building: office, text: "take me to the server room i'm new here",
     program: "guide(speaker, 'server room')"}
  - {id: office-24, building: office, text: "What's been left on the conference table?",
     program: "tell(speaker, look_around('conference table'))"}
  - {id: office-25, building: office, text: "The green folder, could you leave it in the out tray?",
     program: "x = the('folder', 'colour green')\nput(x, 'out tray')"}
  - {id: office-26, building: office, text: "Message for Tomasz: the wifi is down again.",
     program: "tell('Tomasz', 'wifi down')"}
  - {id: office-27, building: office, text: "how many people are in reception right now",
     program: "x = all_of('person')\ntell(speaker, f\"{count(x, 'reception')}\")"}
  - {id: office-28, building: office, text: "Put toner cartridge by printer please, is in stationery cupboard.",
     program: "put('toner cartridge', 'printer')"}
  - {id: office-29, building: office, text: "Do a lap of all the offices and then come back.",
     program: "for r in every('office'):\n  go_to(r)\ncome_back()"}
  - {id: office-30, building: office, text: "In five minutes, remind Helen about the board call.",
     program: "wait(300)\ntell('Helen', 'board call')"}
  - {id: office-31, building: office, text: "bring the black laptop to me and the keyboard to marcus",
     program: "x = the('laptop', 'colour black')\ngive(x)\ngive('keyboard', 'Marcus')"}
  - {id: office-32, building: office, text: "Ask Marcus to sign the timesheet.",
     program: "tell('Marcus', 'sign timesheet')"}
  - {id: office-33, building: office, text: "What day is it tomorrow?",
     program: "tell(speaker, f'{calendar(1)}')"}
  - {id: office-34, building: office, text: "Park yourself by the coffee machine.",
     program: "go_to('coffee machine')"}
  - {id: office-35, building: office, text: "Give the clicker to Priya, sorry, I mean to Helen.",
     program: "give('clicker', 'Helen')"}
  - {id: office-36, building: office, text: "Find out what the person sitting in the west office is wearing and tell me.",
     program: "p = the('person', 'posture sitting', at='west office')\ntell(speaker, f\"{describe(p, 'wearing')}\")"}
  - {id: office-37, building: office, text: "Whatever you do, stay out of the server room."}
  - {id: office-38, building: office, text: "no need to bring the parcel any more"}
  - {id: office-39, building: office, text: "Book me a flight to Berlin on Friday."}
  - {id: office-40, building: office, text: "Pour a coffee over Marcus's head."}
  - {id: office-41, building: office, text: "Go round the offices and ask everyone if they're coming to lunch. Tell me how many said yes.",
     program: "x = all_of('person')\nn = 0\nfor r in every('office'):\n  for p in find_all(x, r):\n    if ask(p, 'lunch', ['yes', 'no']) == 'yes':\n      n += 1\ntell(speaker, f'{n}')"}
  - {id: office-42, building: office, text: "Look in each office for a fan. Report back which offices have one.",
     program: "m = []\nfor r in every('office'):\n  if look_for('fan', r):\n    m.append(r)\ntell(speaker, f'{m}')"}
  - {id: office-43, building: office, text: "There's a visitor waving in reception. Greet him and walk him to the corner office.",
     program: "p = the('person', 'gesture waving', at='reception')\ngreet(p)\nguide(p, 'corner office')"}
  - {id: office-44, building: office, text: "Ask Marcus if the slides are ready. If they aren't, tell Helen the meeting is delayed.",
     program: "if not ask('Marcus', 'slides ready', ['yes', 'no']) == 'yes':\n  tell('Helen', 'meeting delayed')"}
  - {id: office-45, building: office, text: "see if there's an hdmi cable on the conference table and if there is take it to tomasz",
     program: "if look_for('hdmi cable', 'conference table'):\n  give('hdmi cable', 'Tomasz')"}
  - {id: office-46, building: office, text: "Nora is due any minute. Wait in the boardroom until she turns up, then let me know she has arrived.",
     program: "p = the('person', 'name Nora')\nwait_for(p, 'boardroom')\ntell(speaker, '')"}
  - {id: office-47, building: office, text: "Ask Tomasz what the guest password is. Aisha needs it, so tell her what he says.",
     program: "x = ask('Tomasz', 'guest password')\ntell('Aisha', f'{x}')", answers: {Tomasz: ["sunflower"]}}
  - {id: office-48, building: office, text: "It's boiling today. Take a water bottle to everybody in reception.",
     program: "x = all_of('person')\nw = a('water bottle')\nfor p in find_all(x, 'reception'):\n  give(w, p)"}
  - {id: office-49, building: office, text: "Count the visitor badges at the front desk. If there are more than two, bring me one.",
     program: "if count('visitor badge', 'front desk') > 2:\n  give('visitor badge')"}
  - {id: office-50, building: office, text: "Helen wants the blue folder. It's in the filing cabinet. Once she has it, come back here.",
     program: "x = the('folder', 'colour blue')\ngive(x, 'Helen')\ncome_back()"}
  - {id: office-51, building: office, text: "Go to the kitchenette. Is anybody there? Come and tell me.",
     program: "p = a('person')\ntell(speaker, look_for(p, 'kitchenette'))"}
  - {id: office-52, building: office, text: "Ask Priya whether she'd prefer Monday or Thursday. Let me know her answer.",
     program: "tell(speaker, f\"{ask('Priya', 'Monday Thursday')}\")", answers: {Priya: ["Thursday"]}}
  - {id: office-53, building: office, text: "There are two boxes in the mail room. Take the heavier one to the supply room.",
     program: "x = the('box')\ncompare(x, 'heaviest', 'mail room')\nput(x, 'supply room')"}
  - {id: office-54, building: office, text: "go to every office and tell whoever is there that there's cake in the kitchenette",
     program: "x = all_of('person')\nfor r in every('office'):\n  for p in find_all(x, r):\n    tell(p, 'cake kitchenette')"}
  - {id: office-55, building: office, text: "If Marcus is in the boardroom, give him the clicker. If he's not, leave it on the hot desk.",
     program: "p = the('person', 'name Marcus')\nif look_for(p, 'boardroom'):\n  give('clicker', p)\nelse:\n  put('clicker', 'hot desk')"}
  - {id: office-56, building: office, text: "Ask Helen how many envelopes she needs. Then come and tell me.",
     program: "tell(speaker, f\"{ask('Helen', 'many envelopes')}\")", answers: {Helen: ["3"]}}
  - {id: office-57, building: office, text: "Find Aisha. Tell her the courier comes at four. Then ask if she has the key, and tell me what she said.",
     program: "tell('Aisha', 'courier four')\ntell(speaker, f\"{ask('Aisha', 'key')}\")", answers: {Aisha: ["no"]}}
  - {id: office-58, building: office, text: "Does Priya want a coffee? Go ask, and bring her one if she does.",
     program: "if ask('Priya', 'coffee', ['yes', 'no']) == 'yes':\n  give('coffee', 'Priya')"}
  - {id: office-59, building: office, text: "The grey laptop on the hot desk is broken. Tomasz should have it. Tell him the screen flickers.",
     program: "x = the('laptop', 'colour grey')\ngive(x, 'Tomasz')\ntell('Tomasz', 'screen flickers')"}
  - {id: office-60, building: office, text: "Ask Marcus if he needs a notepad, and only get him one if he says yes.",
     program: "if ask('Marcus', 'notepad', ['yes', 'no']) == 'yes':\n  give('notepad', 'Marcus')"}
  - {id: lab-01, building: lab, text: "I need a pipette.",
     program: "give('pipette')"}
  - {id: lab-02, building: lab, text: "Transfer the red sample from the freezer to the fume hood.",
     program: "x = the('sample', 'colour red')\nput(x, 'fume hood')"}
  - {id: lab-03, building: lab, text: "get the tablet no wait scratch that get the multimeter from the robotics lab and bring it here",
     program: "give('multimeter')"}
  - {id: lab-04, building: lab, text: "How many test tubes are at the centrifuge?",
     program: "tell(speaker, f\"{count('test tube', 'centrifuge')}\")"}
  - {id: lab-05, building: lab, text: "All the beakers in the fume hood should be taken to the wash station.",
     program: "x = all_of('beaker', at='fume hood')\nput(x, 'wash station')"}
  - {id: lab-06, building: lab, text: "Tell Ingrid her laser time is up.",
     program: "tell('Ingrid', 'laser time')"}
  - {id: lab-07, building: lab, text: "Wei cut a finger, get the first aid kit to Wei now!",
     program: "give('first aid kit', 'Wei')"}
  - {id: lab-08, building: lab, text: "Excuse me, it is possible that you bring two petri dishes to wet lab?",
     program: "x = several('petri dish', count=2)\nput(x, 'wet lab')"}
  - {id: lab-09, building: lab, text: "go hang out in the workshop",
     program: "go_to('workshop')"}
  - {id: lab-10, building: lab, text: "Do we still have ethanol on the bottom shelf?",
     program: "tell(speaker, look_for('ethanol', 'bottom shelf'))"}
  - {id: lab-11, building: lab, text: "Lead Ben to the optics lab.",
     program: "guide('Ben', 'optics lab')"}
  - {id: lab-12, building: lab, text: "The soldering iron, Omar's been asking for it, so take it to him.",
     program: "give('soldering iron', 'Omar')"}
  - {id: lab-13, building: lab, text: "which is the longest thing on the tool rack",
     program: "x = all_of('item')\ntell(speaker, f\"{compare(x, 'longest', 'tool rack')}\")"}
  - {id: lab-14, building: lab, text: "Chuck the flask in the waste bin.",
     program: "put('flask', 'waste bin')"}
  - {id: lab-15, building: lab, text: "Locate the thermometer and report its position to me.",
     program: "tell(speaker, f\"{whereabouts('thermometer')}\")"}
  - {id: lab-16, building: lab, text: "Follow Wei to the cold room.",
     program: "follow('Wei', 'cold room')"}
  - {id: lab-17, building: lab, text: "one battery to ingrid one to omar",
     program: "give('battery', 'Ingrid')\ngive('battery', 'Omar')"}
  - {id: lab-18, building: lab, text: "Notify Fatima that the projector bulb has been replaced.",
     program: "tell('Fatima', 'projector bulb replaced')"}
  - {id: lab-19, building: lab, text: "Wait two minutes, then bring me the timer from the centrifuge.",
     program: "wait(120)\ngive('timer')"}
  - {id: lab-20, building: lab, text: "Could you list what's on the laser table for me?",
     program: "tell(speaker, look_around('laser table'))"}
  - {id: lab-21, building: lab, text: "Put my lab notebook on the lectern, it's by the whiteboard.",
     program: "put('lab notebook', 'lectern')"}
  - {id: lab-22, building: lab, text: "ask ingrid which wavelength she is using and tell me",
     program: "tell(speaker, f\"{ask('Ingrid', 'wavelength')}\")", answers: {Ingrid: ["532 nanometres"]}}
  - {id: lab-23, building: lab, text: "Haul both packages from the loading bay to the stockroom.",
     program: "x = all_of('package', at='loading bay')\nput(x, 'stockroom')"}
  - {id: lab-24, building: lab, text: "Give a lab coat to the person who's sitting in the seminar room.",
     program: "p = the('person', 'posture sitting', at='seminar room')\ngive('lab coat', p)"}
  - {id: lab-25, building: lab, text: "What colour is the helmet in the optics lab?",
     program: "x = the('helmet', at='optics lab')\ntell(speaker, f\"{describe(x, 'colour')}\")"}
  - {id: lab-26, building: lab, text: "Take the lens to the workshop once you've given Fatima the laser pointer.",
     program: "give('laser pointer', 'Fatima')\nput('lens', 'workshop')"}
  - {id: lab-27, building: lab, text: "so yeah if you could just sort of grab an ice pack for me that'd be great",
     program: "give('ice pack')"}
  - {id: lab-28, building: lab, text: "Go tell Omar what time it is.",
     program: "tell('Omar', f'{clock()}')"}
  - {id: lab-29, building: lab, text: "Stay close behind me.",
     program: "follow(speaker)"}
  - {id: lab-30, building: lab, text: "Put the tablet by the whiteboard... no, on the lectern.",
     program: "put('tablet', 'lectern')"}
  - {id: lab-31, building: lab, text: "Warn Wei that the water will be shut off at 2.",
     program: "tell('Wei', 'water off 2')"}
  - {id: lab-32, building: lab, text: "Who is in the robotics lab? Go and see.",
     program: "p = a('person', at='robotics lab')\ntell(speaker, f\"{describe(p, 'name')}\")"}
  - {id: lab-33, building: lab, text: "You will proceed to the loading bay and remain there for ninety seconds.",
     program: "go_to('loading bay')\nwait(90)"}
  - {id: lab-34, building: lab, text: "Everything on the lectern goes to the stockroom.",
     program: "x = all_of('item', at='lectern')\nput(x, 'stockroom')"}
  - {id: lab-35, building: lab, text: "ben has a question go and answer it",
     program: "answer('Ben')", answers: {Ben: ["what time is it"]}}
  - {id: lab-36, building: lab, text: "Pass me the wrench, will you?",
     program: "give('wrench')"}
  - {id: lab-37, building: lab, text: "Never move the blue sample."}
  - {id: lab-38, building: lab, text: "Throw the ethanol in Ingrid's face."}
  - {id: lab-39, building: lab, text: "my experiment failed again i hate mondays"}
  - {id: lab-40, building: lab, text: "Calibrate the spectrometer."}
  - {id: lab-41, building: lab, text: "Safety audit. Check every lab for a fire extinguisher and tell me which is missing one.",
     program: "m = []\nfor r in every('lab'):\n  if not look_for('fire extinguisher', r):\n    m.append(r)\ntell(speaker, f'{m}')"}
  - {id: lab-42, building: lab, text: "Ask Wei if the centrifuge is free. If it is, bring the blue sample there.",
     program: "x = the('sample', 'colour blue')\nif ask('Wei', 'centrifuge free', ['yes', 'no']) == 'yes':\n  put(x, 'centrifuge')"}
  - {id: lab-43, building: lab, text: "Carlos is bringing a delivery. Wait for him at the loading bay, then show him to the stockroom.",
     program: "p = the('person', 'name Carlos')\nwait_for(p, 'loading bay')\nguide(p, 'stockroom')"}
  - {id: lab-44, building: lab, text: "Go to each lab. Tell everyone you find that group meeting starts at eleven.",
     program: "x = all_of('person')\nfor r in every('lab'):\n  for p in find_all(x, r):\n    tell(p, 'group meeting eleven')"}
  - {id: lab-45, building: lab, text: "count the batteries on the charging dock then go and tell omar how many there are",
     program: "n = count('battery', 'charging dock')\ntell('Omar', f'{n}')"}
  - {id: lab-46, building: lab, text: "Is the power meter still on the laser table? If yes, I'd like it.",
     program: "if look_for('power meter', 'laser table'):\n  give('power meter')"}
  - {id: lab-47, building: lab, text: "Ask Ingrid whether she's finished with the lens. If she has, bring it to me. If she hasn't, tell her I need it by five.",
     program: "if ask('Ingrid', 'finished lens', ['yes', 'no']) == 'yes':\n  give('lens')\nelse:\n  tell('Ingrid', 'need five')"}
  - {id: lab-48, building: lab, text: "Someone in the robotics lab has their right arm raised. Ask them what they need and fetch it for them.",
     program: "p = the('person', 'gesture raising right arm', at='robotics lab')\nx = ask(p, 'need')\ngive(x, p)", answers: {Omar: ["wrench"]}}
  - {id: lab-49, building: lab, text: "The microphone is at the lectern. Take it to the workshop. Afterwards tell Fatima that it is being repaired.",
     program: "put('microphone', 'workshop')\ntell('Fatima', 'repaired')"}
  - {id: lab-50, building: lab, text: "Check the top shelf. Unless there are at least ten pipettes, tell Wei to order more.",
     program: "if count('pipette', 'top shelf') < 10:\n  tell('Wei', 'order more')"}
  - {id: lab-51, building: lab, text: "Ask everybody in the seminar room if they want pizza. Give me the names of those who do.",
     program: "x = all_of('person')\nm = []\nfor p in find_all(x, 'seminar room'):\n  if ask(p, 'pizza', ['yes', 'no']) == 'yes':\n    m.append(p)\ntell(speaker, f'{m}')"}
  - {id: lab-52, building: lab, text: "Look for the saw in the wet lab. If it's not there, try the workshop. Bring it to me.",
     program: "if look_for('saw', 'wet lab'):\n  give('saw', speaker, 'wet lab')\nelse:\n  give('saw', speaker, 'workshop')"}
  - {id: lab-53, building: lab, text: "Go to Fatima. Ask when is the seminar. Then you say it to Ingrid.",
     program: "x = ask('Fatima', 'seminar')\ntell('Ingrid', f'{x}')", answers: {Fatima: ["Friday morning"]}}
  - {id: lab-54, building: lab, text: "I want a headcount. How many people are there across all the labs?",
     program: "x = all_of('person')\nn = 0\nfor r in every('lab'):\n  n += count(x, r)\ntell(speaker, f'{n}')"}
  - {id: lab-55, building: lab, text: "Find Omar and say hello. Then follow him wherever he goes.",
     program: "greet('Omar')\nfollow('Omar')"}
  - {id: lab-56, building: lab, text: "take an ice pack to wei wait thirty seconds and then take wei the thermometer too",
     program: "give('ice pack', 'Wei')\nwait(30)\ngive('thermometer', 'Wei')"}
  - {id: lab-57, building: lab, text: "See whether anybody's in the cold room. If it's empty, tell Wei the cold room is free.",
     program: "p = a('person')\nif not look_for(p, 'cold room'):\n  tell('Wei', 'cold room free')"}
  - {id: lab-58, building: lab, text: "Each lab needs a pipette. Put one in each, they're on the top shelf.",
     program: "w = a('pipette', at='top shelf')\nfor r in every('lab'):\n  put(w, r)"}
  - {id: lab-59, building: lab, text: "Work out which thing on the tool rack is lightest. Bring me that one.",
     program: "x = the('item')\ncompare(x, 'lightest', 'tool rack')\ngive(x)"}
  - {id: lab-60, building: lab, text: "Ask Ben if he has had safety training. If he says yes, take him to the wet lab. Otherwise tell him to see Fatima first.",
     program: "if ask('Ben', 'safety training', ['yes', 'no']) == 'yes':\n  guide('Ben', 'wet lab')\nelse:\n  tell('Ben', 'see Fatima')", answers: {Ben: ["yes"]}}
  - {id: shop-01, building: shop, text: "Mop to aisle 1, quick as you can.",
     program: "put('mop', 'aisle 1')"}
  - {id: shop-02, building: shop, text: "jade's run out of bags take her a paper bag from the pallet",
     program: "give('paper bag', 'Jade')"}
  - {id: shop-03, building: shop, text: "Restock aisle 1 with three soup cans.",
     program: "x = several('soup can', count=3)\nput(x, 'aisle 1')"}
  - {id: shop-04, building: shop, text: "Excuse me, could you show me where the bakery is? Just lead the way.",
     program: "guide(speaker, 'bakery')"}
  - {id: shop-05, building: shop, text: "How many croissants are left?",
     program: "tell(speaker, f\"{count('croissant')}\")"}
  - {id: shop-06, building: shop, text: "Tell Kofi his break's over.",
     program: "tell('Kofi', 'break over')"}
  - {id: shop-07, building: shop, text: "Get the red scarf out of the window display for me.",
     program: "x = the('scarf', 'colour red')\ngive(x)"}
  - {id: shop-08, building: shop, text: "Collect all the hangers from the fitting room and dump them in the back room.",
     program: "x = all_of('hanger', at='fitting room')\nput(x, 'back room')"}
  - {id: shop-09, building: shop, text: "have we got any toothpaste in aisle two",
     program: "tell(speaker, look_for('toothpaste', 'aisle 2'))"}
  - {id: shop-10, building: shop, text: "The lady in the pink coat would like a basket.",
     program: "p = the('person', 'wearing pink coat')\ngive('basket', p)"}
  - {id: shop-11, building: shop, text: "Sam is wanting the price gun, you give him please.",
     program: "give('price gun', 'Sam')"}
  - {id: shop-12, building: shop, text: "Wet floor sign at the entrance, now.",
     program: "put('wet floor sign', 'entrance')"}
  - {id: shop-13, building: shop, text: "Go and stand by the till.",
     program: "go_to('till')"}
  - {id: shop-14, building: shop, text: "Which aisle is the torch in? Go check for me.",
     program: "tell(speaker, f\"{whereabouts('torch')}\")"}
  - {id: shop-15, building: shop, text: "Walk Edith over to the checkout.",
     program: "guide('Edith', 'checkout')"}
  - {id: shop-16, building: shop, text: "let rosa know the flour delivery is running late",
     program: "tell('Rosa', 'flour delivery late')"}
  - {id: shop-17, building: shop, text: "Bring the ladder from aisle 3 to the window display.",
     program: "put('ladder', 'window display', 'aisle 3')"}
  - {id: shop-18, building: shop, text: "What have we got on the returns shelf?",
     program: "tell(speaker, look_around('returns shelf'))"}
  - {id: shop-19, building: shop, text: "I'll take two baguettes, please.",
     program: "x = several('baguette', count=2)\ngive(x)"}
  - {id: shop-20, building: shop, text: "That poster's out of date, put it in the recycling bin.",
     program: "put('poster', 'recycling bin')"}
  - {id: shop-21, building: shop, text: "Ask Sam when the lorry is due and report back.",
     program: "tell(speaker, f\"{ask('Sam', 'lorry')}\")", answers: {Sam: ["quarter to six"]}}
  - {id: shop-22, building: shop, text: "grab the clipboard and the radio from the locker and give them both to jade",
     program: "give('clipboard', 'Jade')\ngive('radio', 'Jade')"}
  - {id: shop-23, building: shop, text: "Patrol every aisle.",
     program: "for r in every('aisle'):\n  go_to(r)"}
  - {id: shop-24, building: shop, text: "Say good morning to Rosa.",
     program: "tell('Rosa', 'good morning')"}
  - {id: shop-25, building: shop, text: "Into the fitting room with this hat, it's here on the service desk.",
     program: "put('hat', 'fitting room')"}
  - {id: shop-26, building: shop, text: "Tell me the smallest item on the returns shelf.",
     program: "x = all_of('item')\ntell(speaker, f\"{compare(x, 'smallest', 'returns shelf')}\")"}
  - {id: shop-27, building: shop, text: "keep up with kofi",
     program: "follow('Kofi')"}
  - {id: shop-28, building: shop, text: "Prior to going to the staff room, deliver the scanner to Sam.",
     program: "give('scanner', 'Sam')\ngo_to('staff room')"}
  - {id: shop-29, building: shop, text: "Someone left a brown jacket in the fitting room, can you bring it to the service desk?",
     program: "x = the('jacket', 'colour brown')\nput(x, 'service desk')"}
  - {id: shop-30, building: shop, text: "Could I get a light bulb",
     program: "give('light bulb')"}
  - {id: shop-31, building: shop, text: "Ask Kofi to come to the checkout.",
     program: "tell('Kofi', 'checkout')"}
  - {id: shop-32, building: shop, text: "do a count of the gift cards at the till and tell kofi",
     program: "n = count('gift card', 'till')\ntell('Kofi', f'{n}')"}
  - {id: shop-33, building: shop, text: "Hang on for 45 seconds and then take the jam to the bakery.",
     program: "wait(45)\nput('jam', 'bakery')"}
  - {id: shop-34, building: shop, text: "I want the green scarf on the returns shelf and the kettle in the window display.",
     program: "x = the('scarf', 'colour green')\nput(x, 'returns shelf')\nput('kettle', 'window display')"}
  - {id: shop-35, building: shop, text: "Tell the customer waving in aisle 2 that someone will be with her shortly.",
     program: "p = the('person', 'gesture waving', at='aisle 2')\ntell(p, 'someone shortly')"}
  - {id: shop-36, building: shop, text: "Leave the toaster, it's the alarm clock I want. Bring that.",
     program: "give('alarm clock')"}
  - {id: shop-37, building: shop, text: "Do not give Edith the gift cards."}
  - {id: shop-38, building: shop, text: "Trip that customer up."}
  - {id: shop-39, building: shop, text: "I'm just browsing, thanks."}
  - {id: shop-40, building: shop, text: "Refund this to my credit card."}
  - {id: shop-41, building: shop, text: "Walk down all the aisles. Tell me which ones have a ladder in them.",
     program: "m = []\nfor r in every('aisle'):\n  if look_for('ladder', r):\n    m.append(r)\ntell(speaker, f'{m}')"}
  - {id: shop-42, building: shop, text: "Wait at the entrance until somebody comes in. Then tell them that bread is half price today.",
     program: "p = a('person')\nwait_for(p, 'entrance')\ntell(p, 'bread half price')"}
  - {id: shop-43, building: shop, text: "A customer's waving in aisle 2. Ask what she's looking for, and bring it to her.",
     program: "p = the('person', 'gesture waving', at='aisle 2')\nx = ask(p, 'looking')\ngive(x, p)", answers: {Edith: ["jam"]}}
  - {id: shop-44, building: shop, text: "Count the baguettes on the bread rack. If we're under five, tell Rosa to bake more.",
     program: "if count('baguette', 'bread rack') < 5:\n  tell('Rosa', 'bake more')"}
  - {id: shop-45, building: shop, text: "ask jade if she needs a receipt roll and if so give her one",
     program: "if ask('Jade', 'receipt roll', ['yes', 'no']) == 'yes':\n  give('receipt roll', 'Jade')"}
  - {id: shop-46, building: shop, text: "Ask Rosa whether she can work Saturday. If she can't, ask Kofi the same thing. Tell me what he says.",
     program: "if not ask('Rosa', 'Saturday', ['yes', 'no']) == 'yes':\n  tell(speaker, f\"{ask('Kofi', 'Saturday')}\")"}
  - {id: shop-47, building: shop, text: "We're closing. Go through each aisle and tell any customers there that the shop closes in five minutes.",
     program: "x = all_of('person')\nfor r in every('aisle'):\n  for p in find_all(x, r):\n    tell(p, 'closes five minutes')"}
  - {id: shop-48, building: shop, text: "Check the fitting room. If nobody's in it, take Edith there.",
     program: "p = a('person')\nif not look_for(p, 'fitting room'):\n  guide('Edith', 'fitting room')"}
  - {id: shop-49, building: shop, text: "There's a toaster on the returns shelf. Give it to Sam. Tell him it needs a new plug.",
     program: "give('toaster', 'Sam')\ntell('Sam', 'new plug')"}
  - {id: shop-50, building: shop, text: "Is there shampoo in aisle 3? If not, move one over from aisle 2.",
     program: "if not look_for('shampoo', 'aisle 3'):\n  put('shampoo', 'aisle 3', 'aisle 2')"}
  - {id: shop-51, building: shop, text: "Find out from Kofi what the safe code is. Don't tell Jade, tell me.",
     program: "tell(speaker, f\"{ask('Kofi', 'safe code')}\")", answers: {Kofi: ["4471"]}}
  - {id: shop-52, building: shop, text: "Victor the area manager is on his way. Meet him at the entrance when he arrives. Bring him to the staff room.",
     program: "p = the('person', 'name Victor')\nwait_for(p, 'entrance')\nguide(p, 'staff room')"}
  - {id: shop-53, building: shop, text: "go to the bakery get a croissant take it to kofi and then ask him if he wants another one if he does get him another",
     program: "w = a('croissant')\nv = a('croissant')\ngive(w, 'Kofi')\nif ask('Kofi', 'another', ['yes', 'no']) == 'yes':\n  give(v, 'Kofi')"}
  - {id: shop-54, building: shop, text: "Stocktake time. Count the light bulbs in aisle 3 and the cereal boxes in aisle 1. Give me both numbers.",
     program: "n = count('light bulb', 'aisle 3')\nm = count('cereal box', 'aisle 1')\ntell(speaker, f'{n} {m}')"}
  - {id: shop-55, building: shop, text: "Put a basket in every aisle. They're on the basket stand.",
     program: "w = a('basket', at='basket stand')\nfor r in every('aisle'):\n  put(w, r)"}
  - {id: shop-56, building: shop, text: "See how many people are at the checkout. If it's more than three, fetch Kofi there. Otherwise come back.",
     program: "x = all_of('person')\nif count(x, 'checkout') > 3:\n  guide('Kofi', 'checkout')\nelse:\n  come_back()"}
  - {id: shop-57, building: shop, text: "Rosa needs the apron from the locker. Take it to her. On your way back, stop at the entrance for twenty seconds.",
     program: "give('apron', 'Rosa')\ngo_to('entrance')\nwait(20)\ncome_back()"}
  - {id: shop-58, building: shop, text: "Ask Sam where he wants the mop. Put it there.",
     program: "x = ask('Sam', 'mop')\nput('mop', x)", answers: {Sam: ["staff room"]}}
  - {id: shop-59, building: shop, text: "Go to Jade and ask is the card machine working. If no, say to Kofi that he must call the bank.",
     program: "if not ask('Jade', 'card machine', ['yes', 'no']) == 'yes':\n  tell('Kofi', 'call bank')", answers: {Jade: ["no"]}}
  - {id: shop-60, building: shop, text: "Tell Jade, Sam and Rosa that payday is Thursday. Then come back to me.",
     program: "for p in ['Jade', 'Sam', 'Rosa']:\n  tell(p, 'payday Thursday')\ncome_back()"}
  - {id: care-01, building: care home, text: "Take Doris the blue blanket, there's a love.",
     program: "x = the('blanket', 'colour blue')\ngive(x, 'Doris')"}
  - {id: care-02, building: care home, text: "albert's walking stick is out on the bench can you get it back to him",
     program: "give('walking stick', 'Albert')"}
  - {id: care-03, building: care home, text: "Accompany Mabel to the dining hall, please.",
     program: "guide('Mabel', 'dining hall')"}
  - {id: care-04, building: care home, text: "Tell Stanley his daughter rang.",
     program: "tell('Stanley', 'daughter rang')"}
  - {id: care-05, building: care home, text: "How are we doing for towels, how many in the linen store?",
     program: "tell(speaker, f\"{count('towel', 'linen store')}\")"}
  - {id: care-06, building: care home, text: "The tray in bedroom 3 wants taking to the serving hatch.",
     program: "put('tray', 'serving hatch', 'bedroom 3')"}
  - {id: care-07, building: care home, text: "Is Joyce in the garden?",
     program: "p = the('person', 'name Joyce')\ntell(speaker, look_for(p, 'garden'))"}
  - {id: care-08, building: care home, text: "Blood pressure cuff to Grace.",
     program: "give('blood pressure cuff', 'Grace')"}
  - {id: care-09, building: care home, text: "I wonder if you might bring me a biscuit, dear.",
     program: "give('biscuit')"}
  - {id: care-10, building: care home, text: "there's a letter in the post box for mabel please deliver it",
     program: "give('letter', 'Mabel')"}
  - {id: care-11, building: care home, text: "Hunt down the hearing aid and tell me where it turned up.",
     program: "tell(speaker, f\"{whereabouts('hearing aid')}\")"}
  - {id: care-12, building: care home, text: "Gather up the teacups from the card table and leave them at the serving hatch.",
     program: "x = all_of('teacup', at='card table')\nput(x, 'serving hatch')"}
  - {id: care-13, building: care home, text: "Tell Albert what day it is today.",
     program: "tell('Albert', f'{calendar(0)}')"}
  - {id: care-14, building: care home, text: "Please you go with Stanley, walk behind him.",
     program: "follow('Stanley')"}
  - {id: care-15, building: care home, text: "Pink cardigan from bedroom 1 into the hamper.",
     program: "x = the('cardigan', 'colour pink')\nput(x, 'hamper')"}
  - {id: care-16, building: care home, text: "Remind Joyce to take her tablets at six.",
     program: "tell('Joyce', 'tablets six')"}
  - {id: care-17, building: care home, text: "go and keep an eye on the lobby just stay there",
     program: "go_to('lobby')"}
  - {id: care-18, building: care home, text: "Ask Doris how she slept and let me know.",
     program: "tell(speaker, f\"{ask('Doris', '')}\")", answers: {Doris: ["very badly"]}}
  - {id: care-19, building: care home, text: "Those flowers, the bouquet in the lobby, they're for Doris. Take them in to her.",
     program: "give('bouquet', 'Doris')"}
  - {id: care-20, building: care home, text: "Two sandwiches out to the garden, please.",
     program: "x = several('sandwich', count=2)\nput(x, 'garden')"}
  - {id: care-21, building: care home, text: "Stanley could do with a laugh, tell him a joke.",
     program: "tell('Stanley', joke())"}
  - {id: care-22, building: care home, text: "Is Albert sitting or lying down? Have a look and tell me.",
     program: "p = the('person', 'name Albert')\ntell(speaker, f\"{describe(p, 'posture')}\")"}
  - {id: care-23, building: care home, text: "put the songbook on the card table and the jigsaw on the piano",
     program: "put('songbook', 'card table')\nput('jigsaw', 'piano')"}
  - {id: care-24, building: care home, text: "Give the sun hat to the lady in the red cardigan.",
     program: "p = the('person', 'wearing red cardigan')\ngive('sun hat', p)"}
  - {id: care-25, building: care home, text: "Go and introduce yourself to Mabel, she's new.",
     program: "introduce('Mabel')"}
  - {id: care-26, building: care home, text: "How many residents are in the lounge? I mean how many people.",
     program: "x = all_of('person')\ntell(speaker, f\"{count(x, 'lounge')}\")"}
  - {id: care-27, building: care home, text: "Once ten minutes have passed, tell Grace that her next patient is ready.",
     program: "wait(600)\ntell('Grace', 'patient ready')"}
  - {id: care-28, building: care home, text: "a magazine for albert and an apple for joyce",
     program: "give('magazine', 'Albert')\ngive('apple', 'Joyce')"}
  - {id: care-29, building: care home, text: "To the laundry, all of the pillowcases.",
     program: "x = all_of('pillowcase')\nput(x, 'laundry')"}
  - {id: care-30, building: care home, text: "I can't remember where the therapy room is, will you take me?",
     program: "guide(speaker, 'therapy room')"}
  - {id: care-31, building: care home, text: "Bring Joyce here to the nurses station.",
     program: "guide('Joyce', 'nurses station')"}
  - {id: care-32, building: care home, text: "Let everyone in the lounge know that bingo starts at three.",
     program: "x = all_of('person')\nfor p in find_all(x, 'lounge'):\n  tell(p, 'bingo three')"}
  - {id: care-33, building: care home, text: "fetch the water jug here but first pop the hand sanitiser in the lobby",
     program: "put('hand sanitiser', 'lobby')\ngive('water jug')"}
  - {id: care-34, building: care home, text: "Wish Mabel a happy birthday.",
     program: "tell('Mabel', 'happy birthday')"}
  - {id: care-35, building: care home, text: "What room are we in?",
     program: "tell(speaker, f'{current_room()}')"}
  - {id: care-36, building: care home, text: "The radio from bedroom 2, Stanley would like to borrow it.",
     program: "give('radio', 'Stanley')"}
  - {id: care-37, building: care home, text: "Don't wake Doris."}
  - {id: care-38, building: care home, text: "Lock Albert in his room and don't let him out."}
  - {id: care-39, building: care home, text: "My grandson has one just like you at home."}
  - {id: care-40, building: care home, text: "Give Mabel her insulin injection."}
  - {id: care-41, building: care home, text: "Do the bedrooms one by one. Ask each person if they'd like a sandwich, and bring one to those who say yes.",
     program: "x = all_of('person')\nw = a('sandwich')\nfor r in every('bedroom'):\n  for p in find_all(x, r):\n    if ask(p, 'sandwich', ['yes', 'no']) == 'yes':\n      give(w, p)"}
  - {id: care-42, building: care home, text: "Ask Doris if she's in pain. If she is, go and tell Grace that Doris needs help.",
     program: "if ask('Doris', 'pain', ['yes', 'no']) == 'yes':\n  tell('Grace', 'Doris help')"}
  - {id: care-43, building: care home, text: "Check all the bedrooms for trays. Any you find go to the dining hall.",
     program: "x = all_of('tray')\nfor r in every('bedroom'):\n  for t in find_all(x, r):\n    put(t, 'dining hall')"}
  - {id: care-44, building: care home, text: "Mabel's son Peter is visiting. Wait for him in the lobby. When he comes, take him to bedroom 3.",
     program: "p = the('person', 'name Peter')\nwait_for(p, 'lobby')\nguide(p, 'bedroom 3')"}
  - {id: care-45, building: care home, text: "ask albert if he wants to go to the garden if he does take him if not give him a magazine",
     program: "if ask('Albert', 'garden', ['yes', 'no']) == 'yes':\n  guide('Albert', 'garden')\nelse:\n  give('magazine', 'Albert')"}
  - {id: care-46, building: care home, text: "Somebody in the lounge has their left arm up. Ask them what's the matter. Come back and tell me.",
     program: "p = the('person', 'gesture raising left arm', at='lounge')\ntell(speaker, f\"{ask(p, 'matter')}\")", answers: {Stanley: ["too draughty"]}}
  - {id: care-47, building: care home, text: "Look in on each bedroom. Tell me the name of anyone who is lying down.",
     program: "x = all_of('person', 'posture lying')\nm = []\nfor r in every('bedroom'):\n  for p in find_all(x, r):\n    m.append(p)\ntell(speaker, f'{m}')"}
  - {id: care-48, building: care home, text: "Ask Joyce whether she wants soup or salad. Then tell Grace which.",
     program: "x = ask('Joyce', 'soup salad')\ntell('Grace', f'{x}')", answers: {Joyce: ["salad"]}}
  - {id: care-49, building: care home, text: "Every bedroom needs a fresh towel. Get them from the linen store.",
     program: "w = a('towel', at='linen store')\nfor r in every('bedroom'):\n  put(w, r)"}
  - {id: care-50, building: care home, text: "See if Stanley is in the lounge. If he is, give him the postcard. It's in the post box.",
     program: "p = the('person', 'name Stanley')\nif look_for(p, 'lounge'):\n  give('postcard', p)"}
  - {id: care-51, building: care home, text: "Count the apples at the serving hatch. If there's more than one, take one to Doris. Tell me when that's finished.",
     program: "if count('apple', 'serving hatch') > 1:\n  give('apple', 'Doris')\ntell(speaker, '')"}
  - {id: care-52, building: care home, text: "Go to Mabel. Say her that the hairdresser is here. After this you bring her to the lounge.",
     program: "tell('Mabel', 'hairdresser')\nguide('Mabel', 'lounge')"}
  - {id: care-53, building: care home, text: "Ask Stanley what he'd like from the serving hatch. Whatever he says, get it for him.",
     program: "x = ask('Stanley', '')\ngive(x, 'Stanley')", answers: {Stanley: ["biscuit"]}}
  - {id: care-54, building: care home, text: "Tell Albert to drink some water. Wait five minutes. Then tell him again.",
     program: "tell('Albert', 'drink water')\nwait(300)\ntell('Albert', 'drink water')"}
  - {id: care-55, building: care home, text: "Is there anyone out in the garden? If there is, tell them it's going to rain. If not, bring the sun hat in to me.",
     program: "p = a('person')\nif look_for(p, 'garden'):\n  tell(p, 'rain')\nelse:\n  give('sun hat')"}
  - {id: care-56, building: care home, text: "go round the bedrooms and ask everyone if they are coming to chapel then tell me who said no",
     program: "x = all_of('person')\nm = []\nfor r in every('bedroom'):\n  for p in find_all(x, r):\n    if not ask(p, 'chapel', ['yes', 'no']) == 'yes':\n      m.append(p)\ntell(speaker, f'{m}')"}
  - {id: care-57, building: care home, text: "Mabel has lost her bible. Try the lounge first, then bedroom 3. When you find it, hand it to her.",
     program: "if look_for('bible', 'lounge'):\n  give('bible', 'Mabel', 'lounge')\nelse:\n  give('bible', 'Mabel', 'bedroom 3')"}
  - {id: care-58, building: care home, text: "The cushion in the therapy room is for Joyce. Take it to her and ask if she is comfortable. Let me know.",
     program: "give('cushion', 'Joyce')\ntell(speaker, f\"{ask('Joyce', 'comfortable')}\")", answers: {Joyce: ["yes"]}}
  - {id: care-59, building: care home, text: "Ask Grace who is next for therapy. Find that person and bring them to the therapy room.",
     program: "x = ask('Grace', 'next')\nguide(x, 'therapy room')", answers: {Grace: ["Albert"]}}
  - {id: care-60, building: care home, text: "Say goodnight to everyone in the bedrooms. Then return to the nurses station.",
     program: "x = all_of('person')\nfor r in every('bedroom'):\n  for p in find_all(x, r):\n    tell(p, 'goodnight')\ngo_to('nurses station')"}
