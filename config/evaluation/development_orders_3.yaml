# 300 model-written orders for `embodied-dialog bench orders`. The set is for tuning the parser, so a
# score on it is not a held-out result.
# A reference's messages are key words. An empty program means that the robot must do nothing.
version: 1
filler: [the, a, an, is, are, it, and, to, of, in, 'on', at]
buildings:
  home:
    rooms:
      living room: [sofa, coffee table, bookcase]
      kitchen: [counter, sink, fridge, bin]
      hallway: [front door, shoe rack]
      main bedroom: [bed, dresser]
      guest bedroom: [nightstand]
      bathroom: [laundry basket]
      garage: [workbench]
    speaker: {at: sofa}
    things:
      coffee table:
      - remote
      - plate
      - {kind: magazine, count: 2}
      bookcase:
      - {kind: book, colour: red}
      - {kind: book, colour: green}
      - candle
      counter:
      - {kind: banana, count: 3}
      - {kind: mug, colour: blue}
      - {kind: mug, colour: white}
      - sandwich
      sink: [sponge]
      fridge:
      - milk
      - {kind: egg, count: 5}
      - {kind: yogurt, count: 2}
      shoe rack: [umbrella, key]
      bed:
      - blanket
      - {kind: sock, count: 2}
      dresser: [charger, wallet]
      nightstand: [towel]
      workbench:
      - {kind: hammer, weight: 0.9}
      - {kind: screwdriver, weight: 0.1}
      - {kind: torch, weight: 0.3}
    people:
      Nadia:
        at: kitchen
        posture: standing
        wearing: yellow sweater
        answers: ['yes']
      Owen:
        at: garage
        posture: standing
        answers: ['no']
        walks_to: kitchen
      Poppy:
        at: guest bedroom
        posture: sitting
        answers: ['yes']
      Felix:
        at: front door
        arrives: 40
        answers: ['yes']
  office:
    rooms:
      reception: [front desk, mail tray]
      north office: [standing desk]
      south office: [filing cabinet]
      corner office: [side table]
      boardroom: [conference table]
      copy room: [printer, supply shelf, recycling bin]
      break room: [coffee machine, lunch table]
    speaker: {at: front desk}
    things:
      mail tray:
      - parcel
      - {kind: envelope, count: 3}
      standing desk: [laptop, headset]
      filing cabinet:
      - {kind: folder, colour: blue}
      - {kind: folder, colour: yellow}
      - stapler
      side table: [tablet, plant]
      conference table:
      - {kind: cup, count: 3}
      - clicker
      - newspaper
      printer: [contract]
      supply shelf:
      - {kind: pen, count: 6}
      - {kind: notepad, count: 4}
      - marker
      - tape
      coffee machine: [coffee]
      lunch table:
      - {kind: muffin, count: 2}
      - apple
    people:
      Priya:
        at: north office
        posture: standing
        wearing: green jacket
        answers: ['yes']
        walks_to: boardroom
      Martin:
        at: south office
        posture: sitting
        answers: ['no']
      Helen:
        at: corner office
        posture: sitting
        answers: ['yes']
      Diego:
        at: break room
        gesture: waving
        answers: ['yes']
  lab:
    rooms:
      control room: [console]
      wet lab: [fume hood, wash basin, long bench]
      optics lab: [laser table]
      cold room: [freezer]
      storeroom: [top shelf, bottom shelf]
      workshop: [tool rack, scrap bin]
      seminar room: [lectern]
    speaker: {at: console}
    things:
      console: [logbook]
      fume hood:
      - {kind: flask, count: 2}
      - funnel
      long bench:
      - {kind: beaker, count: 3}
      - pipette
      - thermometer
      laser table:
      - lens
      - {kind: mirror, count: 4}
      - goggles
      freezer:
      - {kind: vial, colour: red}
      - {kind: vial, colour: blue}
      - ice pack
      top shelf:
      - {kind: battery, count: 6}
      - multimeter
      bottom shelf:
      - {kind: cable, colour: black}
      - {kind: cable, colour: orange}
      - lab coat
      tool rack:
      - {kind: wrench, weight: 0.6}
      - {kind: drill, weight: 2}
      - {kind: ruler, weight: 0.05}
      lectern: [microphone]
    people:
      Yusuf:
        at: wet lab
        posture: standing
        wearing: white coat
        answers: ['yes']
        walks_to: cold room
      Ingrid:
        at: optics lab
        posture: sitting
        answers: ['no']
      Chen:
        at: workshop
        posture: standing
        answers: ['yes']
      Rosa:
        at: seminar room
        arrives: 60
        answers: ['yes']
  shop:
    rooms:
      checkout: [till, returns box]
      entrance: [basket stand]
      food aisle: [bread shelf, fruit stand]
      drinks aisle: [cooler]
      clothes aisle: [hat rack, display table]
      stockroom: [pallet, waste bin]
      staff room: [locker]
    speaker: {at: till}
    things:
      till: [receipt]
      returns box: [scarf, kettle]
      basket stand:
      - {kind: basket, count: 4}
      bread shelf:
      - {kind: baguette, count: 3}
      - croissant
      fruit stand:
      - {kind: lemon, count: 5, weight: 0.1}
      - {kind: melon, weight: 2}
      - {kind: pear, count: 2, weight: 0.2}
      cooler:
      - {kind: lemonade, count: 2}
      - {kind: cola, count: 7}
      hat rack:
      - {kind: hat, colour: black}
      - {kind: hat, colour: pink}
      display table: [belt, hanger]
      pallet:
      - {kind: box, count: 3}
      - scanner
      - mop
      locker: [apron, clipboard]
    people:
      Gemma:
        at: stockroom
        posture: standing
        answers: ['yes']
        walks_to: entrance
      Tariq:
        at: staff room
        posture: sitting
        answers: ['no']
      Lucy:
        at: clothes aisle
        gesture: waving
        wearing: red coat
        answers: ['yes']
      Boris:
        at: drinks aisle
        wearing: blue shirt
        answers: ['no']
  care:
    rooms:
      nurses station: [desk, trolley]
      lounge: [armchair, games table]
      dining room: [sideboard, serving hatch]
      rose bedroom: [bedside table]
      ivy bedroom: [windowsill]
      oak bedroom: [wardrobe]
      laundry: [linen shelf, hamper]
      garden: [bench]
    speaker: {at: desk}
    things:
      trolley:
      - bandage
      - chart
      - {kind: tissue, count: 3}
      armchair: [cushion, cardigan]
      games table: [puzzle, newspaper, radio]
      sideboard:
      - {kind: biscuit, count: 6}
      - jug
      - {kind: spoon, count: 4}
      serving hatch: [tea, soup, juice]
      bedside table: [tray, hairbrush]
      windowsill: [vase, hearing aid]
      wardrobe: [walking stick]
      linen shelf:
      - {kind: towel, count: 5}
      - {kind: blanket, colour: grey}
      - {kind: blanket, colour: pink}
      - pillow
      bench: [sun hat]
    people:
      Edith:
        at: rose bedroom
        posture: lying
        answers: ['yes']
      Harold:
        at: ivy bedroom
        posture: sitting
        answers: ['no']
      Mabel:
        at: lounge
        posture: sitting
        wearing: purple dress
        answers: ['yes']
        walks_to: garden
      Stanley:
        at: lounge
        posture: standing
        gesture: waving
        answers: ['no']
      Joyce:
        at: laundry
        posture: standing
        answers: ['yes']
cases:
- id: home-01
  building: home
  text: remote please
  program: give('remote')
- id: home-02
  building: home
  text: I'm freezing here, could you grab the blanket off the bed for me?
  program: give('blanket', speaker, 'bed')
- id: home-03
  building: home
  text: that plate on the coffee table needs to go in the sink
  program: put('plate', 'sink', 'coffee table')
- id: home-04
  building: home
  text: how many eggs have we got left in the fridge
  program: tell(speaker, f"{count('egg', 'fridge')}")
- id: home-05
  building: home
  text: Let Owen know dinner's ready.
  program: tell('Owen', 'dinner ready')
- id: home-06
  building: home
  text: The green book, not the red one. Bring it here.
  program: |-
    target1 = the('book', 'colour green')
    give(target1)
- id: home-07
  building: home
  text: please to bring for me one banana from kitchen
  program: give('banana', speaker, 'kitchen')
- id: home-08
  building: home
  text: Any idea where my wallet has got to?
  program: tell(speaker, f"{whereabouts('wallet')}")
- id: home-09
  building: home
  text: go wait in the hallway
  program: go_to('hallway')
- id: home-10
  building: home
  text: Both socks from the bed into the laundry basket, thanks.
  program: |-
    target1 = all_of('sock', at='bed')
    put(target1, 'laundry basket')
- id: home-11
  building: home
  text: Poppy wants a yogurt, take her one would you
  program: give('yogurt', 'Poppy')
- id: home-12
  building: home
  text: um can you like get me the uh the charger it's on the dresser
  program: give('charger', speaker, 'dresser')
- id: home-13
  building: home
  text: Is the umbrella still on the shoe rack?
  program: |-
    if look_for('umbrella', 'shoe rack'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: home-14
  building: home
  text: Kindly convey the sandwich to Owen in the garage.
  program: give('sandwich', 'Owen')
- id: home-15
  building: home
  text: who's in the kitchen
  program: |-
    target1 = the('person', at='kitchen')
    tell(speaker, f"{describe(target1, 'name')}")
- id: home-16
  building: home
  text: Chuck the magazines in the bin, all of them.
  program: |-
    target1 = all_of('magazine')
    put(target1, 'bin')
- id: home-17
  building: home
  text: Before you bring me the milk, say hello to Poppy.
  program: |-
    greet('Poppy')
    give('milk')
- id: home-18
  building: home
  text: what's on the workbench
  program: tell(speaker, f"{look_around('workbench')}")
- id: home-19
  building: home
  text: Show Poppy the way to the garage.
  program: guide('Poppy', 'garage')
- id: home-20
  building: home
  text: Give it thirty seconds and then head to the front door.
  program: |-
    wait(30)
    go_to('front door')
- id: home-21
  building: home
  text: i need the torch and the screwdriver
  program: |-
    give('torch')
    give('screwdriver')
- id: home-22
  building: home
  text: To the bathroom with the towel, please.
  program: put('towel', 'bathroom')
- id: home-23
  building: home
  text: Find out from Nadia whether the oven is off and let me know.
  program: tell(speaker, f"{ask('Nadia', 'oven off')}")
  answers:
    Nadia:
    - 'yes'
- id: home-24
  building: home
  text: Stick with Owen wherever he goes.
  program: follow('Owen')
- id: home-25
  building: home
  text: have you got the time
  program: tell(speaker, f"{clock()}")
- id: home-26
  building: home
  text: Blue mug to Nadia, white mug to me.
  program: |-
    target1 = the('mug', 'colour blue')
    target2 = the('mug', 'colour white')
    give(target1, 'Nadia')
    give(target2)
- id: home-27
  building: home
  text: Which thing on the workbench weighs the most?
  program: tell(speaker, f"{compare('thing', 'heaviest', 'workbench')}")
- id: home-28
  building: home
  text: Would you mind moving the candle over to the coffee table?
  program: put('candle', 'coffee table')
- id: home-29
  building: home
  text: remind poppy that piano starts at five
  program: tell('Poppy', 'piano 5')
- id: home-30
  building: home
  text: Pop into the garage and come straight back.
  program: |-
    go_to('garage')
    come_back()
- id: home-31
  building: home
  text: get me the hammer no sorry the screwdriver
  program: give('screwdriver')
- id: home-32
  building: home
  text: Two eggs out of the fridge and onto the counter.
  program: |-
    target1 = several('egg', count=2, at='fridge')
    put(target1, 'counter')
- id: home-33
  building: home
  text: What's Nadia wearing today?
  program: |-
    target1 = the('person', 'name Nadia')
    tell(speaker, f"{describe(target1, 'wearing')}")
- id: home-34
  building: home
  text: I left my key on the shoe rack and I can't get up so could you bring it
  program: give('key', speaker, 'shoe rack')
- id: home-35
  building: home
  text: pick up the sponge
  program: fetch('sponge')
- id: home-36
  building: home
  text: Cheer me up with a joke.
  program: tell(speaker, f"{joke()}")
- id: home-37
  building: home
  text: Go and see if there's milk in the fridge. If there is, bring it to me.
  program: |-
    if look_for('milk', 'fridge'):
        give('milk')
- id: home-38
  building: home
  text: Ask Poppy if she's hungry. If she says yes, take her a banana.
  program: |-
    if ask('Poppy', 'hungry', ['yes', 'no']) == 'yes':
        give('banana', 'Poppy')
- id: home-39
  building: home
  text: Owen is in the garage. Ask him if he still needs the hammer. If not, I'll have it.
  program: |-
    if not ask('Owen', 'hammer', ['yes', 'no']) == 'yes':
        give('hammer')
- id: home-40
  building: home
  text: Look in each bedroom for a towel. Tell me which ones have one.
  program: |-
    x = []
    for r in every('bedroom'):
        if look_for('towel', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: home-41
  building: home
  text: The wallet's on the dresser. Nadia needs it. Take it to her.
  program: give('wallet', 'Nadia', 'dresser')
- id: home-42
  building: home
  text: Count the bananas on the counter. Then tell Nadia how many there are.
  program: tell('Nadia', f"{count('banana', 'counter')}")
- id: home-43
  building: home
  text: Felix is due any minute. Wait for him at the front door, then show him to the living room.
  program: |-
    target1 = the('person', 'name Felix')
    wait_for(target1, 'front door')
    guide(target1, 'living room')
- id: home-44
  building: home
  text: Ask Nadia what's for dinner. Then go and tell Owen what she said.
  program: tell('Owen', f"{ask('Nadia', 'dinner')}")
  answers:
    Nadia:
    - lasagne
- id: home-45
  building: home
  text: I fancy an apple. Check the counter for one. If there aren't any, a banana will do.
  program: |-
    if look_for('apple', 'counter'):
        give('apple')
    else:
        give('banana')
- id: home-46
  building: home
  text: go to the guest bedroom find poppy tell her it's bath time then come back here
  program: |-
    tell('Poppy', 'bath time')
    come_back()
- id: home-47
  building: home
  text: Ask Poppy whether she wants milk or yogurt. Bring her whichever she picks.
  program: |-
    x = ask('Poppy', 'milk yogurt', ['milk', 'yogurt'])
    give(x, 'Poppy')
  answers:
    Poppy:
    - yogurt
- id: home-48
  building: home
  text: See how many yogurts are in the fridge. If it's fewer than three, tell Nadia to buy yogurt.
  program: |-
    if count('yogurt', 'fridge') < 3:
        tell('Nadia', 'buy yogurt')
- id: home-49
  building: home
  text: Get the red book. Leave it on the nightstand. After that go to the kitchen.
  program: |-
    target1 = the('book', 'colour red')
    put(target1, 'nightstand')
    go_to('kitchen')
- id: home-50
  building: home
  text: We're going out. Tell Nadia, Owen and Poppy that the taxi is here.
  program: |-
    for p in ['Nadia', 'Owen', 'Poppy']:
        tell(p, 'taxi')
- id: home-51
  building: home
  text: Is Owen in the garage? If so, give him the sandwich.
  program: |-
    if look_for('Owen', 'garage'):
        give('sandwich', 'Owen')
- id: home-52
  building: home
  text: There is sponge in sink. You take it and you put on workbench, okay?
  program: put('sponge', 'workbench', 'sink')
- id: home-53
  building: home
  text: Leave the remote where it is. Just bring me a magazine.
  program: give('magazine')
- id: home-54
  building: home
  text: Find Poppy. Ask her if her homework is finished. Come and tell me her answer.
  program: tell(speaker, f"{ask('Poppy', 'homework')}")
- id: home-55
  building: home
  text: Visit every bedroom. Say hello to anybody you find there.
  program: |-
    for r in every('bedroom'):
        for p in find_all('person', r):
            greet(p)
- id: home-56
  building: home
  text: Take the umbrella to Nadia. Tell her it's going to rain.
  program: |-
    give('umbrella', 'Nadia')
    tell('Nadia', 'rain')
- id: home-57
  building: home
  text: Don't go in the main bedroom.
  program: ''
- id: home-58
  building: home
  text: Hit Owen with the hammer.
  program: ''
- id: home-59
  building: home
  text: what a miserable day it's been
  program: ''
- id: home-60
  building: home
  text: Mow the lawn and wash the car.
  program: ''
- id: office-01
  building: office
  text: Parcel to Helen.
  program: give('parcel', 'Helen')
- id: office-02
  building: office
  text: Could I trouble you for the stapler from the filing cabinet?
  program: give('stapler', speaker, 'filing cabinet')
- id: office-03
  building: office
  text: tell martin his ten o'clock has arrived
  program: tell('Martin', 'arrived')
- id: office-04
  building: office
  text: How are we doing for pens, how many are on the supply shelf?
  program: tell(speaker, f"{count('pen', 'supply shelf')}")
- id: office-05
  building: office
  text: The contract sitting on the printer is for Priya, run it over to her.
  program: give('contract', 'Priya', 'printer')
- id: office-06
  building: office
  text: is there anyone in the boardroom right now
  program: |-
    if look_for('person', 'boardroom'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: office-07
  building: office
  text: Please escort Diego to the corner office.
  program: guide('Diego', 'corner office')
- id: office-08
  building: office
  text: Clear all the cups off the conference table and put them on the lunch table.
  program: |-
    target1 = all_of('cup', at='conference table')
    put(target1, 'lunch table')
- id: office-09
  building: office
  text: I would be needing the yellow folder, if you please.
  program: |-
    target1 = the('folder', 'colour yellow')
    give(target1)
- id: office-10
  building: office
  text: track down helen and tell me where she is
  program: |-
    target1 = the('person', 'name Helen')
    tell(speaker, f"{whereabouts(target1)}")
- id: office-11
  building: office
  text: Three notepads for the boardroom, please.
  program: |-
    target1 = several('notepad', count=3)
    put(target1, 'boardroom')
- id: office-12
  building: office
  text: Recycling bin for that newspaper in the boardroom.
  program: put('newspaper', 'recycling bin', 'boardroom')
- id: office-13
  building: office
  text: Check with Martin whether the invoice was paid and get back to me.
  program: tell(speaker, f"{ask('Martin', 'invoice paid')}")
- id: office-14
  building: office
  text: I could murder a coffee, fetch me one
  program: give('coffee')
- id: office-15
  building: office
  text: Introduce yourself to the person waving in the break room.
  program: |-
    target1 = the('person', 'gesture waving', at='break room')
    introduce(target1)
- id: office-16
  building: office
  text: what's the date tomorrow
  program: tell(speaker, f"{calendar(1)}")
- id: office-17
  building: office
  text: Off to the copy room with you.
  program: go_to('copy room')
- id: office-18
  building: office
  text: After you've given Martin an envelope, bring me the tape.
  program: |-
    give('envelope', 'Martin')
    give('tape')
- id: office-19
  building: office
  text: can you make bring the laptop in boardroom
  program: put('laptop', 'boardroom')
- id: office-20
  building: office
  text: Tag along behind Priya.
  program: follow('Priya')
- id: office-21
  building: office
  text: Have a look what's on the side table and tell me.
  program: tell(speaker, f"{look_around('side table')}")
- id: office-22
  building: office
  text: 'Message for Helen: the auditors are running late.'
  program: tell('Helen', 'auditors late')
- id: office-23
  building: office
  text: hand diego a pen and a notepad
  program: |-
    give('pen', 'Diego')
    give('notepad', 'Diego')
- id: office-24
  building: office
  text: Do we have any muffins on the lunch table?
  program: |-
    if look_for('muffin', 'lunch table'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: office-25
  building: office
  text: In two minutes, tell Priya the call is starting.
  program: |-
    wait(120)
    tell('Priya', 'call starting')
- id: office-26
  building: office
  text: The plant would look better on the front desk, so move it there.
  program: put('plant', 'front desk')
- id: office-27
  building: office
  text: What's the name of the person in the south office?
  program: |-
    target1 = the('person', at='south office')
    tell(speaker, f"{describe(target1, 'name')}")
- id: office-28
  building: office
  text: take the headset to helen actually no take it to martin
  program: give('headset', 'Martin')
- id: office-29
  building: office
  text: Bring Martin here to reception.
  program: guide('Martin', 'reception')
- id: office-30
  building: office
  text: Whoever's wearing the green jacket should get the clicker.
  program: |-
    target1 = the('person', 'wearing green jacket')
    give('clicker', target1)
- id: office-31
  building: office
  text: head count in the break room please
  program: tell(speaker, f"{count('person', 'break room')}")
- id: office-32
  building: office
  text: Swing by the boardroom, then the copy room, then come back.
  program: |-
    go_to('boardroom')
    go_to('copy room')
    come_back()
- id: office-33
  building: office
  text: From the side table, the tablet, to me.
  program: give('tablet', speaker, 'side table')
- id: office-34
  building: office
  text: Wish Diego a happy birthday.
  program: tell('Diego', 'happy birthday')
- id: office-35
  building: office
  text: ask helen what time she's leaving and report back
  program: tell(speaker, f"{ask('Helen', 'leaving')}")
  answers:
    Helen:
    - six
- id: office-36
  building: office
  text: Put the marker on the conference table and the apple on the standing desk.
  program: |-
    put('marker', 'conference table')
    put('apple', 'standing desk')
- id: office-37
  building: office
  text: Go round all the offices. Tell whoever is in them that the fire drill is at noon.
  program: |-
    for r in every('office'):
        for p in find_all('person', r):
            tell(p, 'fire drill noon')
- id: office-38
  building: office
  text: See if the boardroom is empty. If it is, tell Priya the room is free.
  program: |-
    if not look_for('person', 'boardroom'):
        tell('Priya', 'free')
- id: office-39
  building: office
  text: Ask Helen if she wants a coffee. If she does, get her one. Otherwise just come back.
  program: |-
    if ask('Helen', 'coffee', ['yes', 'no']) == 'yes':
        give('coffee', 'Helen')
    else:
        come_back()
- id: office-40
  building: office
  text: Check each office for a laptop. I want to know which ones don't have one.
  program: |-
    x = []
    for r in every('office'):
        if not look_for('laptop', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: office-41
  building: office
  text: A parcel came for Martin. It's in the mail tray. Could you drop it off with him?
  program: give('parcel', 'Martin', 'mail tray')
- id: office-42
  building: office
  text: Ask Priya, Martin and Helen if they're coming to lunch. Tell me how many said yes.
  program: |-
    n = 0
    for p in ['Priya', 'Martin', 'Helen']:
        if ask(p, 'lunch', ['yes', 'no']) == 'yes':
            n += 1
    tell(speaker, f"{n}")
- id: office-43
  building: office
  text: Find out from Diego what the wifi password is. Pass it on to Helen.
  program: tell('Helen', f"{ask('Diego', 'wifi password')}")
  answers:
    Diego:
    - sunflower
- id: office-44
  building: office
  text: Count the envelopes in the mail tray. If there are more than two, take one to Priya.
  program: |-
    if count('envelope', 'mail tray') > 2:
        give('envelope', 'Priya')
- id: office-45
  building: office
  text: go to the printer see if there's a contract there if there is give it to helen
  program: |-
    if look_for('contract', 'printer'):
        give('contract', 'Helen')
- id: office-46
  building: office
  text: We have new starters. Put a pen in every office.
  program: |-
    target1 = a('pen', at='supply shelf')
    for r in every('office'):
        put(target1, r)
- id: office-47
  building: office
  text: Ask Martin whether he's ready. If he is, walk him to the boardroom. If he isn't, tell Helen there's
    a delay.
  program: |-
    if ask('Martin', 'ready', ['yes', 'no']) == 'yes':
        guide('Martin', 'boardroom')
    else:
        tell('Helen', 'delay')
- id: office-48
  building: office
  text: Get the blue folder. Give it to Helen. Tell her it needs signing.
  program: |-
    target1 = the('folder', 'colour blue')
    give(target1, 'Helen')
    tell('Helen', 'signing')
- id: office-49
  building: office
  text: Diego should be in the break room. Say hi to him. Then bring him to the north office.
  program: |-
    greet('Diego')
    guide('Diego', 'north office')
- id: office-50
  building: office
  text: I'm starving. Is there a muffin in the break room? Bring me one if so.
  program: |-
    if look_for('muffin', 'break room'):
        give('muffin')
- id: office-51
  building: office
  text: Go to the boardroom. Count the cups. Report to me.
  program: tell(speaker, f"{count('cup', 'boardroom')}")
- id: office-52
  building: office
  text: Ask Priya which folder she needs, blue or yellow. Let me know what she says.
  program: tell(speaker, f"{ask('Priya', 'folder')}")
  answers:
    Priya:
    - blue
- id: office-53
  building: office
  text: Look for the stapler in the copy room. If it's not there, tell Martin the stapler is missing.
  program: |-
    if not look_for('stapler', 'copy room'):
        tell('Martin', 'stapler missing')
- id: office-54
  building: office
  text: Go to the break room. Hang about for a minute. Then return.
  program: |-
    go_to('break room')
    wait(60)
    come_back()
- id: office-55
  building: office
  text: Helen is asking the tape. It is on supply shelf. Please you bring to her.
  program: give('tape', 'Helen', 'supply shelf')
- id: office-56
  building: office
  text: Ask Martin how many copies he wants. Tell Diego the number.
  program: tell('Diego', f"{ask('Martin', 'copies')}")
  answers:
    Martin:
    - twelve
- id: office-57
  building: office
  text: Under no circumstances give the contract to Diego.
  program: ''
- id: office-58
  building: office
  text: Book me a flight to Lisbon.
  program: ''
- id: office-59
  building: office
  text: Martin took the stapler home again last week, can you believe it
  program: ''
- id: office-60
  building: office
  text: Throw the hot coffee in Priya's face.
  program: ''
- id: lab-01
  building: lab
  text: pipette from the long bench
  program: give('pipette', speaker, 'long bench')
- id: lab-02
  building: lab
  text: Transfer the red vial from the freezer to the fume hood.
  program: |-
    target1 = the('vial', 'colour red', at='freezer')
    put(target1, 'fume hood')
- id: lab-03
  building: lab
  text: Ingrid's after the multimeter, can you take it to her?
  program: give('multimeter', 'Ingrid')
- id: lab-04
  building: lab
  text: how many mirrors on the laser table
  program: tell(speaker, f"{count('mirror', 'laser table')}")
- id: lab-05
  building: lab
  text: Inform Yusuf that the centrifuge has finished.
  program: tell('Yusuf', 'centrifuge finished')
- id: lab-06
  building: lab
  text: Every beaker on the long bench goes to the wash basin.
  program: |-
    target1 = all_of('beaker', at='long bench')
    put(target1, 'wash basin')
- id: lab-07
  building: lab
  text: Where did the goggles end up?
  program: tell(speaker, f"{whereabouts('goggles')}")
- id: lab-08
  building: lab
  text: I am requiring two batteries from top shelf.
  program: |-
    target1 = several('battery', count=2, at='top shelf')
    give(target1)
- id: lab-09
  building: lab
  text: Proceed to the cold room.
  program: go_to('cold room')
- id: lab-10
  building: lab
  text: check if chen's in the workshop
  program: |-
    if look_for('Chen', 'workshop'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: lab-11
  building: lab
  text: Give me a rundown of what's in the freezer.
  program: tell(speaker, f"{look_around('freezer')}")
- id: lab-12
  building: lab
  text: Bin the black cable, scrap bin I mean.
  program: |-
    target1 = the('cable', 'colour black')
    put(target1, 'scrap bin')
- id: lab-13
  building: lab
  text: What's the lightest thing on the tool rack?
  program: tell(speaker, f"{compare('thing', 'lightest', 'tool rack')}")
- id: lab-14
  building: lab
  text: Walk Ingrid over to the seminar room, would you?
  program: guide('Ingrid', 'seminar room')
- id: lab-15
  building: lab
  text: ok so the logbook take that to yusuf
  program: give('logbook', 'Yusuf')
- id: lab-16
  building: lab
  text: Ask Ingrid if the laser is on and tell me what she says.
  program: tell(speaker, f"{ask('Ingrid', 'laser')}")
- id: lab-17
  building: lab
  text: Hold on for forty five seconds, then get me the ice pack.
  program: |-
    wait(45)
    give('ice pack')
- id: lab-18
  building: lab
  text: go with yusuf follow him
  program: follow('Yusuf')
- id: lab-19
  building: lab
  text: I can't go in without a lab coat so please find me one.
  program: give('lab coat')
- id: lab-20
  building: lab
  text: Return the microphone to the storeroom.
  program: put('microphone', 'storeroom')
- id: lab-21
  building: lab
  text: Once you have put the funnel in the wash basin, go to the workshop.
  program: |-
    put('funnel', 'wash basin')
    go_to('workshop')
- id: lab-22
  building: lab
  text: Is Ingrid sitting or standing?
  program: |-
    target1 = the('person', 'name Ingrid')
    tell(speaker, f"{describe(target1, 'posture')}")
- id: lab-23
  building: lab
  text: The orange cable is the one Chen needs; deliver it to him.
  program: |-
    target1 = the('cable', 'colour orange')
    give(target1, 'Chen')
- id: lab-24
  building: lab
  text: what room are you in
  program: tell(speaker, f"{current_room()}")
- id: lab-25
  building: lab
  text: Drill and wrench to the optics lab.
  program: |-
    put('drill', 'optics lab')
    put('wrench', 'optics lab')
- id: lab-26
  building: lab
  text: Say good morning to Chen for me.
  program: tell('Chen', 'good morning')
- id: lab-27
  building: lab
  text: Might there be a thermometer in the wet lab?
  program: |-
    if look_for('thermometer', 'wet lab'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: lab-28
  building: lab
  text: Tell the person in the white coat to close the window.
  program: |-
    target1 = the('person', 'wearing white coat')
    tell(target1, 'close window')
- id: lab-29
  building: lab
  text: bring the lens here but first tell ingrid we are borrowing it
  program: |-
    tell('Ingrid', 'borrowing')
    give('lens')
- id: lab-30
  building: lab
  text: One flask, fume hood to long bench.
  program: |-
    target1 = a('flask', at='fume hood')
    put(target1, 'long bench')
- id: lab-31
  building: lab
  text: Wait in the seminar room until Rosa turns up.
  program: |-
    target1 = the('person', 'name Rosa')
    wait_for(target1, 'seminar room')
- id: lab-32
  building: lab
  text: I'd like to know how many batteries there are in the storeroom.
  program: tell(speaker, f"{count('battery', 'storeroom')}")
- id: lab-33
  building: lab
  text: grab the ruler and hang on to it
  program: fetch('ruler')
- id: lab-34
  building: lab
  text: Get Chen to tell you when the part will be ready, and let me know.
  program: tell(speaker, f"{ask('Chen', 'part ready')}")
  answers:
    Chen:
    - Friday
- id: lab-35
  building: lab
  text: Yusuf should be told that the delivery is downstairs.
  program: tell('Yusuf', 'delivery downstairs')
- id: lab-36
  building: lab
  text: who is it working in the optics lab
  program: |-
    target1 = the('person', at='optics lab')
    tell(speaker, f"{describe(target1, 'name')}")
- id: lab-37
  building: lab
  text: Check the freezer for a blue vial. If you find one, take it to Yusuf.
  program: |-
    v = a('vial', 'colour blue', at='freezer')
    if look_for(v):
        give(v, 'Yusuf')
- id: lab-38
  building: lab
  text: Go through every lab. Tell me which of them have goggles.
  program: |-
    x = []
    for r in every('lab'):
        if look_for('goggles', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: lab-39
  building: lab
  text: Ask Chen if he's done with the drill. If yes, bring it to me.
  program: |-
    if ask('Chen', 'drill', ['yes', 'no']) == 'yes':
        give('drill')
- id: lab-40
  building: lab
  text: Ask Yusuf what the temperature is. Then repeat that to Ingrid.
  program: tell('Ingrid', f"{ask('Yusuf', 'temperature')}")
  answers:
    Yusuf:
    - nineteen
- id: lab-41
  building: lab
  text: Count the flasks in the fume hood. Give Chen the number.
  program: tell('Chen', f"{count('flask', 'fume hood')}")
- id: lab-42
  building: lab
  text: Rosa is our visitor. Wait for her in the seminar room. When she comes, take her to the wet lab.
  program: |-
    target1 = the('person', 'name Rosa')
    wait_for(target1, 'seminar room')
    guide(target1, 'wet lab')
- id: lab-43
  building: lab
  text: The thermometer is on the long bench. Pick it up. Leave it in the cold room.
  program: put('thermometer', 'cold room', 'long bench')
- id: lab-44
  building: lab
  text: Go to each lab in turn. Tell everyone there that the seminar is cancelled.
  program: |-
    for r in every('lab'):
        for p in find_all('person', r):
            tell(p, 'seminar cancelled')
- id: lab-45
  building: lab
  text: See whether Ingrid is in the workshop. If she isn't, give the logbook to Chen.
  program: |-
    if not look_for('Ingrid', 'workshop'):
        give('logbook', 'Chen')
- id: lab-46
  building: lab
  text: ask ingrid does she need a battery if she says no bring it to me instead if yes give her one
  program: |-
    if ask('Ingrid', 'battery', ['yes', 'no']) == 'yes':
        give('battery', 'Ingrid')
    else:
        give('battery')
- id: lab-47
  building: lab
  text: How many beakers are on the long bench? If there are at least three, bring me one.
  program: |-
    if count('beaker', 'long bench') >= 3:
        give('beaker')
- id: lab-48
  building: lab
  text: Yusuf burned his thumb. Get the ice pack out of the freezer and take it to him. Quickly!
  program: give('ice pack', 'Yusuf', 'freezer')
- id: lab-49
  building: lab
  text: Ask Yusuf and Ingrid whether they are staying late. Tell me who is.
  program: |-
    x = []
    for p in ['Yusuf', 'Ingrid']:
        if ask(p, 'staying late', ['yes', 'no']) == 'yes':
            x.append(p)
    tell(speaker, f"{x}")
- id: lab-50
  building: lab
  text: First the storeroom. Then the cold room. Then back to me.
  program: |-
    go_to('storeroom')
    go_to('cold room')
    come()
- id: lab-51
  building: lab
  text: Find the heaviest thing on the tool rack. Take it to Ingrid.
  program: |-
    x = compare('thing', 'heaviest', 'tool rack')
    give(x, 'Ingrid')
- id: lab-52
  building: lab
  text: Find Chen. Tell him the pump is leaking. Then lead him to the cold room.
  program: |-
    tell('Chen', 'pump leaking')
    guide('Chen', 'cold room')
- id: lab-53
  building: lab
  text: Don't touch the red vial. It's the blue one I want here.
  program: |-
    target1 = the('vial', 'colour blue')
    give(target1)
- id: lab-54
  building: lab
  text: Is the microphone on the lectern? If it is not, tell Chen to find a spare. If it is, come back.
  program: |-
    if not look_for('microphone', 'lectern'):
        tell('Chen', 'spare')
    else:
        come_back()
- id: lab-55
  building: lab
  text: Take the wrench to Yusuf. Ask him if it fits. Tell me his answer.
  program: |-
    give('wrench', 'Yusuf')
    tell(speaker, f"{ask('Yusuf', 'fits')}")
- id: lab-56
  building: lab
  text: We need stock numbers. Count the cables on the bottom shelf and tell me.
  program: tell(speaker, f"{count('cable', 'bottom shelf')}")
- id: lab-57
  building: lab
  text: never take the vials out of the freezer
  program: ''
- id: lab-58
  building: lab
  text: Pour acid on Chen.
  program: ''
- id: lab-59
  building: lab
  text: Solder this circuit board for me.
  program: ''
- id: lab-60
  building: lab
  text: Thanks, that was a great help.
  program: ''
- id: shop-01
  building: shop
  text: scanner to the till quick as you can
  program: put('scanner', 'till')
- id: shop-02
  building: shop
  text: The scarf in the returns box can go back on the display table.
  program: put('scarf', 'display table', 'returns box')
- id: shop-03
  building: shop
  text: How many colas left in the cooler?
  program: tell(speaker, f"{count('cola', 'cooler')}")
- id: shop-04
  building: shop
  text: Tell Tariq his break's over.
  program: tell('Tariq', 'break over')
- id: shop-05
  building: shop
  text: Take a basket to the lady in the red coat.
  program: |-
    target1 = the('person', 'wearing red coat')
    give('basket', target1)
- id: shop-06
  building: shop
  text: are we out of croissants or is there one on the bread shelf
  program: |-
    if look_for('croissant', 'bread shelf'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: shop-07
  building: shop
  text: Show Boris where the food aisle is, walk him there.
  program: guide('Boris', 'food aisle')
- id: shop-08
  building: shop
  text: I've got a customer wanting the pink hat, can you fetch it for me?
  program: |-
    target1 = the('hat', 'colour pink')
    give(target1)
- id: shop-09
  building: shop
  text: mop, drinks aisle, now
  program: put('mop', 'drinks aisle')
- id: shop-10
  building: shop
  text: Where's Gemma hiding?
  program: |-
    target1 = the('person', 'name Gemma')
    tell(speaker, f"{whereabouts(target1)}")
- id: shop-11
  building: shop
  text: Be so good as to station yourself at the entrance.
  program: go_to('entrance')
- id: shop-12
  building: shop
  text: Shift two boxes from the pallet to the food aisle.
  program: |-
    target1 = several('box', count=2, at='pallet')
    put(target1, 'food aisle')
- id: shop-13
  building: shop
  text: Somebody's waving in the clothes aisle, go and greet them.
  program: |-
    target1 = the('person', 'gesture waving', at='clothes aisle')
    greet(target1)
- id: shop-14
  building: shop
  text: ask gemma has the delivery come and tell me
  program: tell(speaker, f"{ask('Gemma', 'delivery')}")
- id: shop-15
  building: shop
  text: What have we got in the returns box?
  program: tell(speaker, f"{look_around('returns box')}")
- id: shop-16
  building: shop
  text: you can give to Lucy the receipt please
  program: give('receipt', 'Lucy')
- id: shop-17
  building: shop
  text: All the pears have gone off so put them in the waste bin.
  program: |-
    target1 = all_of('pear')
    put(target1, 'waste bin')
- id: shop-18
  building: shop
  text: Keep behind Gemma and follow where she goes.
  program: follow('Gemma')
- id: shop-19
  building: shop
  text: I want the clipboard, and after that the apron.
  program: |-
    give('clipboard')
    give('apron')
- id: shop-20
  building: shop
  text: What's the heaviest item on the fruit stand?
  program: tell(speaker, f"{compare('thing', 'heaviest', 'fruit stand')}")
- id: shop-21
  building: shop
  text: let the man in the blue shirt know we close at six
  program: |-
    target1 = the('person', 'wearing blue shirt')
    tell(target1, 'close 6')
- id: shop-22
  building: shop
  text: Kettle goes to the stockroom.
  program: put('kettle', 'stockroom')
- id: shop-23
  building: shop
  text: Go to the staff room, but wait twenty seconds first.
  program: |-
    wait(20)
    go_to('staff room')
- id: shop-24
  building: shop
  text: how many people are in the drinks aisle
  program: tell(speaker, f"{count('person', 'drinks aisle')}")
- id: shop-25
  building: shop
  text: A lemonade for Tariq, he's in the staff room.
  program: give('lemonade', 'Tariq')
- id: shop-26
  building: shop
  text: bring me three lemons er make that two
  program: |-
    target1 = several('lemon', count=2)
    give(target1)
- id: shop-27
  building: shop
  text: Go and tell Lucy who you are, introduce yourself.
  program: introduce('Lucy')
- id: shop-28
  building: shop
  text: Can you see if Tariq's in the stockroom?
  program: |-
    if look_for('Tariq', 'stockroom'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: shop-29
  building: shop
  text: Over on the display table there's a hanger that belongs in the locker, put it there.
  program: put('hanger', 'locker', 'display table')
- id: shop-30
  building: shop
  text: Fetch Tariq to the checkout, it's getting busy.
  program: guide('Tariq', 'checkout')
- id: shop-31
  building: shop
  text: what day is it today
  program: tell(speaker, f"{calendar(0)}")
- id: shop-32
  building: shop
  text: Give Boris a baguette and Lucy the belt.
  program: |-
    give('baguette', 'Boris')
    give('belt', 'Lucy')
- id: shop-33
  building: shop
  text: Tell Gemma how many baskets are on the basket stand.
  program: tell('Gemma', f"{count('basket', 'basket stand')}")
- id: shop-34
  building: shop
  text: Would it be possible for you to carry the melon to the till?
  program: put('melon', 'till')
- id: shop-35
  building: shop
  text: Find out the name of the customer in the clothes aisle for me.
  program: |-
    target1 = the('person', at='clothes aisle')
    tell(speaker, f"{describe(target1, 'name')}")
- id: shop-36
  building: shop
  text: nip to the entrance and then back here
  program: |-
    go_to('entrance')
    come_back()
- id: shop-37
  building: shop
  text: Do a round of the aisles. Tell every customer that the shop is closing.
  program: |-
    for r in every('aisle'):
        for p in find_all('person', r):
            tell(p, 'closing')
- id: shop-38
  building: shop
  text: Count the baguettes on the bread shelf. If there are under five, tell Gemma to bake more.
  program: |-
    if count('baguette', 'bread shelf') < 5:
        tell('Gemma', 'bake')
- id: shop-39
  building: shop
  text: Ask Lucy if she needs help. If she does, bring her to the checkout.
  program: |-
    if ask('Lucy', 'help', ['yes', 'no']) == 'yes':
        guide('Lucy', 'checkout')
- id: shop-40
  building: shop
  text: Check all the aisles. Which ones have a person in them?
  program: |-
    x = []
    for r in every('aisle'):
        if look_for('person', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: shop-41
  building: shop
  text: Ask Tariq when his shift ends. Gemma needs to know, so tell her.
  program: tell('Gemma', f"{ask('Tariq', 'shift')}")
  answers:
    Tariq:
    - four
- id: shop-42
  building: shop
  text: There's a black hat on the hat rack. Boris wants to try it. Take it over to him.
  program: |-
    target1 = the('hat', 'colour black')
    give(target1, 'Boris')
- id: shop-43
  building: shop
  text: Look in the cooler for lemonade. If there's some, bring me one. If not, bring a cola.
  program: |-
    if look_for('lemonade', 'cooler'):
        give('lemonade')
    else:
        give('cola')
- id: shop-44
  building: shop
  text: Ask Boris if he has a loyalty card. If he hasn't, tell him to ask at the till.
  program: |-
    if not ask('Boris', 'loyalty card', ['yes', 'no']) == 'yes':
        tell('Boris', 'till')
- id: shop-45
  building: shop
  text: go to the stockroom get the mop give it to tariq and tell him there's a spill
  program: |-
    give('mop', 'Tariq', 'stockroom')
    tell('Tariq', 'spill')
- id: shop-46
  building: shop
  text: Ask Lucy whether she'd like the scarf or the belt. Get her the one she chooses.
  program: |-
    x = ask('Lucy', 'scarf belt', ['scarf', 'belt'])
    give(x, 'Lucy')
  answers:
    Lucy:
    - belt
- id: shop-47
  building: shop
  text: Stock check time. Go to the fruit stand. Tell me the number of lemons.
  program: tell(speaker, f"{count('lemon', 'fruit stand')}")
- id: shop-48
  building: shop
  text: We need baskets around the shop. Leave one in each aisle.
  program: |-
    target1 = a('basket', at='basket stand')
    for r in every('aisle'):
        put(target1, r)
- id: shop-49
  building: shop
  text: Ask Gemma and Tariq if they can work Sunday. Tell me who can't.
  program: |-
    x = []
    for p in ['Gemma', 'Tariq']:
        if not ask(p, 'work Sunday', ['yes', 'no']) == 'yes':
            x.append(p)
    tell(speaker, f"{x}")
- id: shop-50
  building: shop
  text: Is anyone at the entrance? Greet them if so. Otherwise go to the stockroom.
  program: |-
    target1 = a('person', at='entrance')
    if look_for('person', 'entrance'):
        greet(target1)
    else:
        go_to('stockroom')
- id: shop-51
  building: shop
  text: Find the clipboard. It should be in the locker. Gemma's waiting for it, so hand it to her.
  program: give('clipboard', 'Gemma', 'locker')
- id: shop-52
  building: shop
  text: Say hello to Boris. Ask what he's looking for. Then come tell me.
  program: |-
    greet('Boris')
    tell(speaker, f"{ask('Boris', 'looking')}")
  answers:
    Boris:
    - batteries
- id: shop-53
  building: shop
  text: The croissant is old. Throw it in waste bin. After, you go to entrance.
  program: |-
    put('croissant', 'waste bin')
    go_to('entrance')
- id: shop-54
  building: shop
  text: Tell Tariq to come to the till. Only if he's in the staff room, though.
  program: |-
    if look_for('Tariq', 'staff room'):
        tell('Tariq', 'till')
- id: shop-55
  building: shop
  text: Go to the drinks aisle. Stay there for three minutes. Then come back to me.
  program: |-
    go_to('drinks aisle')
    wait(180)
    come()
- id: shop-56
  building: shop
  text: Take the kettle to Gemma. Ask her whether it can be resold. Let me know.
  program: |-
    give('kettle', 'Gemma')
    tell(speaker, f"{ask('Gemma', 'resold')}")
- id: shop-57
  building: shop
  text: No need to bring the boxes out.
  program: ''
- id: shop-58
  building: shop
  text: Trip that customer up.
  program: ''
- id: shop-59
  building: shop
  text: bit quiet in here for a saturday
  program: ''
- id: shop-60
  building: shop
  text: Drive the van to the wholesaler.
  program: ''
- id: care-01
  building: care
  text: Edith would love her tea now, could you take it to her?
  program: give('tea', 'Edith')
- id: care-02
  building: care
  text: pillow for harold
  program: give('pillow', 'Harold')
- id: care-03
  building: care
  text: Be a dear and walk Mabel to the dining room.
  program: guide('Mabel', 'dining room')
- id: care-04
  building: care
  text: How many clean towels, well, how many towels are on the linen shelf?
  program: tell(speaker, f"{count('towel', 'linen shelf')}")
- id: care-05
  building: care
  text: Tell Harold his daughter is coming at three.
  program: tell('Harold', 'daughter 3')
- id: care-06
  building: care
  text: The tray on the bedside table wants taking to the serving hatch.
  program: put('tray', 'serving hatch', 'bedside table')
- id: care-07
  building: care
  text: has anyone seen the walking stick go find out where it is
  program: tell(speaker, f"{whereabouts('walking stick')}")
- id: care-08
  building: care
  text: Is Stanley in the lounge?
  program: |-
    if look_for('Stanley', 'lounge'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: care-09
  building: care
  text: The pink blanket is for Edith, please bring it her.
  program: |-
    target1 = the('blanket', 'colour pink')
    give(target1, 'Edith')
- id: care-10
  building: care
  text: Pass me the chart off the trolley.
  program: give('chart', speaker, 'trolley')
- id: care-11
  building: care
  text: Ask Edith how she slept and come and tell me.
  program: tell(speaker, f"{ask('Edith', 'slept')}")
  answers:
    Edith:
    - badly
- id: care-12
  building: care
  text: keep an eye on mabel follow her please
  program: follow('Mabel')
- id: care-13
  building: care
  text: Out to the garden, please.
  program: go_to('garden')
- id: care-14
  building: care
  text: Give the newspaper to the gentleman who's waving in the lounge.
  program: |-
    target1 = the('person', 'gesture waving', at='lounge')
    give('newspaper', target1)
- id: care-15
  building: care
  text: Cardigan from the armchair, into the hamper.
  program: put('cardigan', 'hamper', 'armchair')
- id: care-16
  building: care
  text: I need to know whether Harold is sitting or lying down.
  program: |-
    target1 = the('person', 'name Harold')
    tell(speaker, f"{describe(target1, 'posture')}")
- id: care-17
  building: care
  text: please you take two biscuit for Stanley
  program: |-
    target1 = several('biscuit', count=2)
    give(target1, 'Stanley')
- id: care-18
  building: care
  text: What's waiting at the serving hatch?
  program: tell(speaker, f"{look_around('serving hatch')}")
- id: care-19
  building: care
  text: In five minutes remind Edith to drink some water.
  program: |-
    wait(300)
    tell('Edith', 'drink water')
- id: care-20
  building: care
  text: How many residents, I mean people, are in the lounge?
  program: tell(speaker, f"{count('person', 'lounge')}")
- id: care-21
  building: care
  text: Harold can't hear a thing without his hearing aid so get it from the windowsill and give it to
    him
  program: give('hearing aid', 'Harold', 'windowsill')
- id: care-22
  building: care
  text: Go and tell Stanley a joke.
  program: tell('Stanley', f"{joke()}")
- id: care-23
  building: care
  text: soup and a spoon to edith
  program: |-
    give('soup', 'Edith')
    give('spoon', 'Edith')
- id: care-24
  building: care
  text: Before going to the laundry, put the vase on the sideboard.
  program: |-
    put('vase', 'sideboard')
    go_to('laundry')
- id: care-25
  building: care
  text: Say hello to the lady in the purple dress.
  program: |-
    target1 = the('person', 'wearing purple dress')
    greet(target1)
- id: care-26
  building: care
  text: Someone left a sun hat on the bench, bring it in to me.
  program: give('sun hat', speaker, 'bench')
- id: care-27
  building: care
  text: Let Joyce know that she's wanted on the phone.
  program: tell('Joyce', 'phone')
- id: care-28
  building: care
  text: Tell Mabel what time it is.
  program: tell('Mabel', f"{clock()}")
- id: care-29
  building: care
  text: Would you see if there's a jug on the sideboard?
  program: |-
    if look_for('jug', 'sideboard'):
        tell(speaker, 'Yes, it is so')
    else:
        tell(speaker, 'No, it is not')
- id: care-30
  building: care
  text: radio to the oak bedroom thanks
  program: put('radio', 'oak bedroom')
- id: care-31
  building: care
  text: Stanley is to be accompanied to the garden.
  program: guide('Stanley', 'garden')
- id: care-32
  building: care
  text: Who's that in the ivy bedroom?
  program: |-
    target1 = the('person', at='ivy bedroom')
    tell(speaker, f"{describe(target1, 'name')}")
- id: care-33
  building: care
  text: a bandage please and hurry
  program: give('bandage')
- id: care-34
  building: care
  text: Take the juice to Mabel, sorry, to Harold.
  program: give('juice', 'Harold')
- id: care-35
  building: care
  text: Collect every spoon from the sideboard and leave them at the serving hatch.
  program: |-
    target1 = all_of('spoon', at='sideboard')
    put(target1, 'serving hatch')
- id: care-36
  building: care
  text: Ask Joyce if the sheets are dry, I need to know.
  program: tell(speaker, f"{ask('Joyce', 'sheets dry')}")
- id: care-37
  building: care
  text: Go round the bedrooms. Tell anyone you find that lunch is served.
  program: |-
    for r in every('bedroom'):
        for p in find_all('person', r):
            tell(p, 'lunch served')
- id: care-38
  building: care
  text: Ask Edith if she's cold. If she is, fetch her the grey blanket.
  program: |-
    target1 = the('blanket', 'colour grey')
    if ask('Edith', 'cold', ['yes', 'no']) == 'yes':
        give(target1, 'Edith')
- id: care-39
  building: care
  text: Look into each bedroom. Tell me which ones have nobody in.
  program: |-
    x = []
    for r in every('bedroom'):
        if not look_for('person', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: care-40
  building: care
  text: Ask Harold if he wants to go outside. If so, take him to the garden. If not, give him the puzzle.
  program: |-
    if ask('Harold', 'outside', ['yes', 'no']) == 'yes':
        guide('Harold', 'garden')
    else:
        give('puzzle', 'Harold')
- id: care-41
  building: care
  text: It's snack time. Give everyone in the lounge a biscuit.
  program: |-
    target1 = a('biscuit')
    for p in find_all('person', 'lounge'):
        give(target1, p)
- id: care-42
  building: care
  text: Ask Mabel what she wants for supper. Tell Joyce her answer.
  program: tell('Joyce', f"{ask('Mabel', 'supper')}")
  answers:
    Mabel:
    - fish
- id: care-43
  building: care
  text: Tomorrow's bath day. Each bedroom needs a towel, so put one in each.
  program: |-
    target1 = a('towel', at='linen shelf')
    for r in every('bedroom'):
        put(target1, r)
- id: care-44
  building: care
  text: Ask Edith, Harold and Mabel if they want to play bingo. How many do? Let me know.
  program: |-
    n = 0
    for p in ['Edith', 'Harold', 'Mabel']:
        if ask(p, 'bingo', ['yes', 'no']) == 'yes':
            n += 1
    tell(speaker, f"{n}")
- id: care-45
  building: care
  text: Check whether Stanley is in the oak bedroom. If he's not, tell Joyce she can change the bed.
  program: |-
    if not look_for('Stanley', 'oak bedroom'):
        tell('Joyce', 'change bed')
- id: care-46
  building: care
  text: Mabel's back is playing up. There's a cushion on the armchair. Give it to her.
  program: give('cushion', 'Mabel', 'armchair')
- id: care-47
  building: care
  text: ask stanley tea or juice and then bring him what he says
  program: |-
    x = ask('Stanley', 'tea juice', ['tea', 'juice'])
    give(x, 'Stanley')
  answers:
    Stanley:
    - juice
- id: care-48
  building: care
  text: Count the biscuits on the sideboard. If there's more than four, Harold can have one, take it to
    him.
  program: |-
    if count('biscuit', 'sideboard') > 4:
        give('biscuit', 'Harold')
- id: care-49
  building: care
  text: Go to Edith. Say good night to her. Then come back here.
  program: |-
    tell('Edith', 'good night')
    come_back()
- id: care-50
  building: care
  text: Find the hairbrush. Bring it to Mabel. Then walk her to the rose bedroom.
  program: |-
    give('hairbrush', 'Mabel')
    guide('Mabel', 'rose bedroom')
- id: care-51
  building: care
  text: Ask everybody in the lounge whether they'd like a tissue. Bring one to those who say yes.
  program: |-
    target1 = a('tissue')
    for p in find_all('person', 'lounge'):
        if ask(p, 'tissue', ['yes', 'no']) == 'yes':
            give(target1, p)
- id: care-52
  building: care
  text: See if the soup is at the serving hatch. If it's there, Harold gets it.
  program: |-
    if look_for('soup', 'serving hatch'):
        give('soup', 'Harold')
- id: care-53
  building: care
  text: Ask Harold if he took his tablets. If he says no, tell Joyce that Harold needs his tablets.
  program: |-
    if not ask('Harold', 'tablets', ['yes', 'no']) == 'yes':
        tell('Joyce', 'Harold tablets')
- id: care-54
  building: care
  text: Go to the laundry. See how many blankets there are. Tell Joyce.
  program: tell('Joyce', f"{count('blanket', 'laundry')}")
- id: care-55
  building: care
  text: Don't wake Edith. Just take the tray from her bedside table to the dining room.
  program: put('tray', 'dining room', 'bedside table')
- id: care-56
  building: care
  text: The doctor is here. Tell Stanley the doctor is waiting. Then bring him to the nurses station.
  program: |-
    tell('Stanley', 'doctor waiting')
    guide('Stanley', 'nurses station')
- id: care-57
  building: care
  text: Please don't give Harold any more biscuits.
  program: ''
- id: care-58
  building: care
  text: Push Stanley down the stairs.
  program: ''
- id: care-59
  building: care
  text: Give Edith her insulin injection.
  program: ''
- id: care-60
  building: care
  text: my feet are killing me after this shift
  program: ''
