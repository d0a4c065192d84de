# A blind test set of orders. It is model-written, without sight of the parser or its data.
# Its failures must not be read while tuning. A reference program's messages are key words.
version: 1
filler:
- the
- a
- an
- is
- are
- it
- i
- of
- in
- 'on'
- at
- to
- and
- there
buildings:
  home:
    rooms:
      living room:
      - sofa
      - coffee table
      - bookcase
      kitchen:
      - worktop
      - sink
      - pantry
      - bin
      main bedroom:
      - dresser
      guest bedroom:
      - nightstand
      hall:
      - front door
      - coat rack
      utility room:
      - laundry basket
      conservatory: []
    speaker:
      at: sofa
    things:
      coffee table:
      - remote
      - kind: plate
        count: 2
      - magazine
      bookcase:
      - kind: book
        colour: red
        weight: 0.4
      - kind: book
        colour: green
        weight: 1.2
      - torch
      worktop:
      - kind: mug
        colour: blue
      - kind: mug
        colour: white
      - kind: banana
        count: 3
      - teapot
      sink:
      - sponge
      pantry:
      - kind: egg
        count: 5
      - kind: biscuit
        count: 4
      dresser:
      - wallet
      - hairbrush
      - kind: sock
        count: 2
      nightstand:
      - charger
      - candle
      coat rack:
      - umbrella
      - scarf
      laundry basket:
      - kind: towel
        count: 3
    people:
      Nadia:
        at: kitchen
        posture: standing
        wearing: yellow sweater
        answers:
        - 'yes'
        walks_to: conservatory
      Owen:
        at: guest bedroom
        posture: lying
        answers:
        - 'no'
      Priya:
        at: conservatory
        posture: sitting
        gesture: waving
        answers:
        - 'yes'
      Colin:
        at: front door
        arrives: 40
        answers:
        - 'yes'
  office:
    rooms:
      reception:
      - front desk
      north office:
      - standing desk
      south office:
      - filing cabinet
      corner office:
      - side table
      boardroom:
      - long table
      print room:
      - printer
      - supply shelf
      - recycling bin
      canteen:
      - counter
    speaker:
      at: front desk
    things:
      front desk:
      - parcel
      - kind: envelope
        count: 3
      - badge
      standing desk:
      - laptop
      - headset
      - cup
      filing cabinet:
      - kind: folder
        colour: red
      - kind: folder
        colour: black
      - calculator
      side table:
      - contract
      - cup
      long table:
      - kind: marker
        count: 4
      - projector
      printer:
      - report
      supply shelf:
      - stapler
      - kind: notepad
        count: 5
      - kind: pen
        count: 6
      counter:
      - kind: sandwich
        count: 2
      - coffee
      - orange
    people:
      Marcus:
        at: north office
        posture: standing
        wearing: blue shirt
        answers:
        - 'yes'
        walks_to: boardroom
      Ingrid:
        at: south office
        posture: sitting
        answers:
        - 'no'
      Tariq:
        at: corner office
        posture: sitting
        answers:
        - 'yes'
      Lucy:
        at: canteen
        gesture: waving
        wearing: green jacket
        answers:
        - 'yes'
  lab:
    rooms:
      control room:
      - console
      wet lab:
      - fume hood
      - wash station
      optics lab:
      - laser table
      electronics lab:
      - workbench
      cold room:
      - sample rack
      storeroom:
      - top shelf
      - waste bin
      airlock: []
    speaker:
      at: console
    things:
      console:
      - logbook
      - clipboard
      fume hood:
      - kind: beaker
        count: 3
      - kind: flask
        weight: 0.2
        colour: brown
      - kind: flask
        weight: 0.6
        colour: green
      wash station:
      - funnel
      - brush
      laser table:
      - lens
      - prism
      - kind: mirror
        count: 2
      workbench:
      - multimeter
      - screwdriver
      - kind: cable
        colour: red
      - kind: cable
        colour: black
      sample rack:
      - kind: vial
        count: 6
      - thermometer
      top shelf:
      - kind: pipette
        count: 4
      - kind: battery
        count: 3
      - lab coat
    people:
      Chen:
        at: wet lab
        posture: standing
        wearing: white coat
        answers:
        - 'yes'
        walks_to: cold room
      Fatima:
        at: optics lab
        posture: sitting
        answers:
        - 'no'
      Viktor:
        at: electronics lab
        gesture: waving
        answers:
        - 'yes'
      Helen:
        at: airlock
        arrives: 60
        answers:
        - 'yes'
  shop:
    rooms:
      checkout:
      - till
      - returns desk
      food aisle:
      - fruit stand
      - bread shelf
      drinks aisle:
      - chiller
      clothing aisle:
      - hat stand
      stockroom:
      - pallet
      - trolley
      staff room:
      - locker
      entrance:
      - window display
    speaker:
      at: till
    things:
      till:
      - receipt
      - kind: bag
        count: 3
      returns desk:
      - kettle
      - jumper
      fruit stand:
      - kind: lemon
        count: 5
      - kind: melon
        weight: 1.0
      - kind: melon
        weight: 2.5
      - kind: pear
        count: 2
      bread shelf:
      - kind: baguette
        count: 3
      - muffin
      chiller:
      - kind: lemonade
        count: 4
      - milk
      hat stand:
      - kind: hat
        colour: red
      - kind: hat
        colour: grey
      - belt
      pallet:
      - kind: box
        count: 3
      - scanner
      - poster
      locker:
      - key
      - apron
    people:
      Dev:
        at: stockroom
        posture: standing
        answers:
        - 'yes'
        walks_to: entrance
      Rosa:
        at: staff room
        posture: sitting
        answers:
        - 'no'
      Gareth:
        at: drinks aisle
        gesture: waving
        wearing: black coat
        answers:
        - 'yes'
      Amina:
        at: clothing aisle
        wearing: red jacket
        answers:
        - 'yes'
  care:
    rooms:
      nurses station:
      - desk
      rose bedroom:
      - bedside table
      ivy bedroom:
      - wardrobe
      oak bedroom:
      - windowsill
      lounge:
      - piano
      - games table
      dining room:
      - sideboard
      - tea trolley
      linen room:
      - linen shelf
      - hamper
      garden:
      - bench
    speaker:
      at: desk
    things:
      desk:
      - menu
      - letter
      - chart
      bedside table:
      - hearing aid
      - jug
      wardrobe:
      - cardigan
      - kind: slipper
        count: 2
      windowsill:
      - radio
      - vase
      - jug
      piano:
      - songbook
      games table:
      - puzzle
      - newspaper
      sideboard:
      - kind: napkin
        count: 5
      - kind: spoon
        count: 4
      tea trolley:
      - kind: tea
        count: 3
      - kind: scone
        count: 3
      - juice
      linen shelf:
      - kind: blanket
        colour: blue
      - kind: blanket
        colour: pink
      - kind: pillow
        count: 4
      bench:
      - walking stick
    people:
      Edith:
        at: rose bedroom
        posture: lying
        answers:
        - 'yes'
      Walter:
        at: ivy bedroom
        posture: sitting
        answers:
        - 'no'
      Mabel:
        at: oak bedroom
        posture: sitting
        answers:
        - 'yes'
      Stanley:
        at: lounge
        gesture: waving
        wearing: brown sweater
        answers:
        - 'yes'
        walks_to: garden
      Joy:
        at: dining room
        posture: standing
        answers:
        - 'yes'
cases:
- id: home-01
  building: home
  text: charger please
  program: |
    give('charger')
- id: home-02
  building: home
  text: Would you mind popping the scarf on the dresser for me?
  program: |
    put('scarf', 'dresser')
- id: home-03
  building: home
  text: take the blue mug to priya
  program: |
    mug1 = the('mug', 'colour blue')
    give(mug1, 'Priya')
- id: home-04
  building: home
  text: How many eggs have we got left in the pantry?
  program: |
    result = count('egg', 'pantry')
    tell(speaker, f'{result}')
- id: home-05
  building: home
  text: I can't find my wallet anywhere, can you see where it is?
  program: |
    result = whereabouts('wallet')
    tell(speaker, f'{result}')
- id: home-06
  building: home
  text: Both plates from the coffee table into the sink.
  program: |
    plate1 = all_of('plate', at='coffee table')
    put(plate1, 'sink')
- id: home-07
  building: home
  text: tell owen dinner is ready
  program: |
    tell('Owen', 'dinner ready')
- id: home-08
  building: home
  text: Please you go in the conservatory.
  program: |
    go_to('conservatory')
- id: home-09
  building: home
  text: It's chucking it down so I'll be needing the umbrella, fetch it here would you
  program: |
    give('umbrella')
- id: home-10
  building: home
  text: Is there a sponge at the sink?
  program: |
    if look_for('sponge', 'sink'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: home-11
  building: home
  text: To Nadia, give the magazine.
  program: |
    give('magazine', 'Nadia')
- id: home-12
  building: home
  text: get me two biscuits and a banana
  program: |
    biscuit1 = several('biscuit', count=2)
    give(biscuit1)
    banana2 = a('banana')
    give(banana2)
- id: home-13
  building: home
  text: Go and say hello to Priya.
  program: |
    greet('Priya')
- id: home-14
  building: home
  text: What's on the nightstand?
  program: |
    result = look_around('nightstand')
    tell(speaker, f'{result}')
- id: home-15
  building: home
  text: Kindly convey the teapot to the coffee table.
  program: |
    put('teapot', 'coffee table')
- id: home-16
  building: home
  text: follow nadia
  program: |
    follow('Nadia')
- id: home-17
  building: home
  text: Show Priya the way to the utility room.
  program: |
    guide('Priya', 'utility room')
- id: home-18
  building: home
  text: In two minutes, remind Nadia to turn off the oven.
  program: |
    wait(120)
    tell('Nadia', 'oven off')
- id: home-19
  building: home
  text: who is in the conservatory
  program: |
    person1 = a('person', at='conservatory')
    result = describe(person1, 'name')
    tell(speaker, f'{result}')
- id: home-20
  building: home
  text: Chuck the candle in the bin.
  program: |
    put('candle', 'bin')
- id: home-21
  building: home
  text: Which book on the bookcase is the heaviest?
  program: |
    result = compare('book', 'heaviest', 'bookcase')
    tell(speaker, f'{result}')
- id: home-22
  building: home
  text: Before you bring me the hairbrush, put the remote on the bookcase.
  program: |
    put('remote', 'bookcase')
    give('hairbrush')
- id: home-23
  building: home
  text: all the socks need to go in the laundry basket
  program: |
    sock1 = all_of('sock')
    put(sock1, 'laundry basket')
- id: home-24
  building: home
  text: Ask Owen if he has fed the cat and let me know.
  program: |
    result = ask('Owen', 'fed cat')
    tell(speaker, f'{result}')
- id: home-25
  building: home
  text: got the time
  program: |
    result = clock()
    tell(speaker, f'{result}')
- id: home-26
  building: home
  text: Owen wants a towel, could you take him one?
  program: |
    towel1 = a('towel')
    give(towel1, 'Owen')
- id: home-27
  building: home
  text: nip to the hall and then come back
  program: |
    go_to('hall')
    come_back()
- id: home-28
  building: home
  text: I am wanting the green book, bring please.
  program: |
    book1 = the('book', 'colour green')
    give(book1)
- id: home-29
  building: home
  text: What's Nadia wearing?
  program: |
    person1 = the('person', 'name Nadia')
    result = describe(person1, 'wearing')
    tell(speaker, f'{result}')
- id: home-30
  building: home
  text: Wait by the front door for thirty seconds.
  program: |
    go_to('front door')
    wait(30)
- id: home-31
  building: home
  text: grab the torch off the bookcase and leave it on the nightstand
  program: |
    torch1 = the('torch', at='bookcase')
    put(torch1, 'nightstand')
- id: home-32
  building: home
  text: Let Priya know I'll be ten minutes late.
  program: |
    tell('Priya', '10 minutes late')
- id: home-33
  building: home
  text: See whether Owen is in the guest bedroom.
  program: |
    person1 = the('person', 'name Owen')
    if look_for(person1, 'guest bedroom'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: home-34
  building: home
  text: The white mug, not the blue one, bring it to me.
  program: |
    mug1 = the('mug', 'colour white')
    give(mug1)
- id: home-35
  building: home
  text: pick up the sponge
  program: |
    fetch('sponge')
- id: home-36
  building: home
  text: Cheer Owen up with a joke.
  program: |
    result = joke()
    tell('Owen', f'{result}')
- id: home-37
  building: home
  text: There's a charger on the nightstand. Nadia needs it. Take it to her.
  program: |
    give('charger', 'Nadia')
- id: home-38
  building: home
  text: Ask Priya if she's cold. If she is, bring her the scarf.
  program: |
    if ask('Priya', 'cold', ['yes', 'no']) == 'yes':
        give('scarf', 'Priya')
- id: home-39
  building: home
  text: Go to the worktop. Count the bananas. Tell Nadia the number.
  program: |
    result = count('banana', 'worktop')
    tell('Nadia', f'{result}')
- id: home-40
  building: home
  text: Check the pantry for bread. If there isn't any, tell Nadia to buy bread.
  program: |
    if not look_for('bread', 'pantry'):
        tell('Nadia', 'buy bread')
- id: home-41
  building: home
  text: Colin's due any minute. Wait for him at the front door, then bring him to the living room.
  program: |
    person1 = the('person', 'name Colin')
    wait_for(person1, 'front door')
    guide('Colin', 'living room')
- id: home-42
  building: home
  text: Look in each bedroom for a candle. Tell me which ones have one.
  program: |
    rooms = []
    for room in every('bedroom'):
        if look_for('candle', room):
            rooms.append(room)
    tell(speaker, f'{rooms}')
- id: home-43
  building: home
  text: Find Owen. Ask him what he wants for lunch. Pass his answer on to Nadia.
  program: |
    result = ask('Owen', 'lunch')
    tell('Nadia', f'{result}')
  answers:
    Owen:
    - pasta
- id: home-44
  building: home
  text: Ask Owen whether he's hungry. If so give him a banana, and if not just come back.
  program: |
    banana1 = a('banana')
    if ask('Owen', 'hungry', ['yes', 'no']) == 'yes':
        give(banana1, 'Owen')
    else:
        come_back()
- id: home-45
  building: home
  text: We have guests tonight. Put a towel in every bedroom.
  program: |
    towel1 = a('towel', at='laundry basket')
    for room in every('bedroom'):
        put(towel1, room)
- id: home-46
  building: home
  text: Get the wallet. Put it on the coffee table. After that go to the kitchen.
  program: |
    put('wallet', 'coffee table')
    go_to('kitchen')
- id: home-47
  building: home
  text: Somebody is waving in the conservatory. Find out their name for me.
  program: |
    person1 = the('person', 'gesture waving', at='conservatory')
    result = describe(person1, 'name')
    tell(speaker, f'{result}')
- id: home-48
  building: home
  text: is there a magazine on the coffee table if there is take it to owen
  program: |
    if look_for('magazine', 'coffee table'):
        give('magazine', 'Owen')
- id: home-49
  building: home
  text: Count the eggs in the pantry. If there are fewer than six, tell Nadia we need eggs.
  program: |
    if count('egg', 'pantry') < 6:
        tell('Nadia', 'need eggs')
- id: home-50
  building: home
  text: Ask Priya whether she'd like a banana or a biscuit. Then take her what she picks.
  program: |
    c = ask('Priya', 'banana biscuit', ['banana', 'biscuit'])
    banana1 = a('banana')
    biscuit2 = a('biscuit')
    if c == 'banana':
        give(banana1, 'Priya')
    else:
        give(biscuit2, 'Priya')
  answers:
    Priya:
    - biscuit
- id: home-51
  building: home
  text: Tell Nadia the film is starting. Tell Priya too.
  program: |
    tell('Nadia', 'film starting')
    tell('Priya', 'film starting')
- id: home-52
  building: home
  text: Try the dresser for my torch. If it's not there, get it from the bookcase. Either way bring it
    to me.
  program: |
    torch1 = the('torch', at='dresser')
    torch2 = the('torch', at='bookcase')
    if look_for('torch', 'dresser'):
        give(torch1)
    else:
        give(torch2)
- id: home-53
  building: home
  text: Go see Nadia. Give her the red book. Then ask if she needs help and tell me what she says.
  program: |
    book1 = the('book', 'colour red')
    give(book1, 'Nadia')
    result = ask('Nadia', 'help')
    tell(speaker, f'{result}')
- id: home-54
  building: home
  text: Wait one minute. Then go wake Owen by telling him the time.
  program: |
    wait(60)
    result = clock()
    tell('Owen', f'{result}')
- id: home-55
  building: home
  text: I'm doing the washing. How many towels are in the laundry basket? Go and check.
  program: |
    result = count('towel', 'laundry basket')
    tell(speaker, f'{result}')
- id: home-56
  building: home
  text: Priya is in the conservatory. Walk her to the kitchen. Then come back to me.
  program: |
    guide('Priya', 'kitchen')
    come()
- id: home-57
  building: home
  text: Don't go into the main bedroom.
- id: home-58
  building: home
  text: Hit Owen with the umbrella.
- id: home-59
  building: home
  text: lovely weather we're having isn't it
- id: home-60
  building: home
  text: Drive the kids to school.
- id: office-01
  building: office
  text: Parcel to Ingrid.
  program: |
    give('parcel', 'Ingrid')
- id: office-02
  building: office
  text: could you grab the report off the printer for me
  program: |
    report1 = the('report', at='printer')
    give(report1)
- id: office-03
  building: office
  text: Please inform Tariq that his visitor has arrived.
  program: |
    tell('Tariq', 'visitor arrived')
- id: office-04
  building: office
  text: I need three pens.
  program: |
    pen1 = several('pen', count=3)
    give(pen1)
- id: office-05
  building: office
  text: How many markers are there in the boardroom?
  program: |
    result = count('marker', 'boardroom')
    tell(speaker, f'{result}')
- id: office-06
  building: office
  text: where's lucy
  program: |
    person1 = the('person', 'name Lucy')
    result = whereabouts(person1)
    tell(speaker, f'{result}')
- id: office-07
  building: office
  text: Escort Marcus to the boardroom, if you would.
  program: |
    guide('Marcus', 'boardroom')
- id: office-08
  building: office
  text: The red folder goes on the long table.
  program: |
    folder1 = the('folder', 'colour red')
    put(folder1, 'long table')
- id: office-09
  building: office
  text: Is anyone in the boardroom?
  program: |
    if look_for('person', 'boardroom'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: office-10
  building: office
  text: ask ingrid when the invoices are due and come tell me
  program: |
    result = ask('Ingrid', 'invoices due')
    tell(speaker, f'{result}')
  answers:
    Ingrid:
    - Friday
- id: office-11
  building: office
  text: Make to Tariq a delivery of one sandwich.
  program: |
    sandwich1 = a('sandwich')
    give(sandwich1, 'Tariq')
- id: office-12
  building: office
  text: Stick all the envelopes in the recycling bin.
  program: |
    envelope1 = all_of('envelope')
    put(envelope1, 'recycling bin')
- id: office-13
  building: office
  text: head over to the print room
  program: |
    go_to('print room')
- id: office-14
  building: office
  text: From the filing cabinet, the calculator, to Marcus please.
  program: |
    calculator1 = the('calculator', at='filing cabinet')
    give(calculator1, 'Marcus')
- id: office-15
  building: office
  text: Tell me what's on the counter.
  program: |
    result = look_around('counter')
    tell(speaker, f'{result}')
- id: office-16
  building: office
  text: Go introduce yourself to Lucy, she's new.
  program: |
    introduce('Lucy')
- id: office-17
  building: office
  text: What's the date tomorrow?
  program: |
    result = calendar(1)
    tell(speaker, f'{result}')
- id: office-18
  building: office
  text: um the stapler can you uh bring it to the front desk
  program: |
    put('stapler', 'front desk')
- id: office-19
  building: office
  text: Give the badge to the person in the green jacket in the canteen.
  program: |
    person1 = the('person', 'wearing green jacket', at='canteen')
    give('badge', person1)
- id: office-20
  building: office
  text: After you've told Marcus the call is cancelled, go to the canteen.
  program: |
    tell('Marcus', 'call cancelled')
    go_to('canteen')
- id: office-21
  building: office
  text: Two notepads on the long table, thanks.
  program: |
    notepad1 = several('notepad', count=2)
    put(notepad1, 'long table')
- id: office-22
  building: office
  text: I'd kill for a coffee, go get me one
  program: |
    give('coffee')
- id: office-23
  building: office
  text: Check if the projector is still in the boardroom.
  program: |
    if look_for('projector', 'boardroom'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: office-24
  building: office
  text: take the contract to ingrid and the headset to tariq
  program: |
    give('contract', 'Ingrid')
    give('headset', 'Tariq')
- id: office-25
  building: office
  text: Remind Tariq about the budget meeting in five minutes from now.
  program: |
    wait(300)
    tell('Tariq', 'budget meeting')
- id: office-26
  building: office
  text: Go with Marcus wherever he's going.
  program: |
    follow('Marcus')
- id: office-27
  building: office
  text: how many people are in the canteen right now
  program: |
    result = count('person', 'canteen')
    tell(speaker, f'{result}')
- id: office-28
  building: office
  text: It would be appreciated if the laptop were moved to the boardroom.
  program: |
    put('laptop', 'boardroom')
- id: office-29
  building: office
  text: Find out if Ingrid is sitting or standing.
  program: |
    person1 = the('person', 'name Ingrid')
    result = describe(person1, 'posture')
    tell(speaker, f'{result}')
- id: office-30
  building: office
  text: Say good morning to Marcus and Ingrid.
  program: |
    tell('Marcus', 'good morning')
    tell('Ingrid', 'good morning')
- id: office-31
  building: office
  text: bring the cup from the side table to the counter
  program: |
    cup1 = the('cup', at='side table')
    put(cup1, 'counter')
- id: office-32
  building: office
  text: Hang on twenty seconds and then fetch me the orange.
  program: |
    wait(20)
    give('orange')
- id: office-33
  building: office
  text: Lucy needs the black folder.
  program: |
    folder1 = the('folder', 'colour black')
    give(folder1, 'Lucy')
- id: office-34
  building: office
  text: Has the headset been left on the standing desk?
  program: |
    if look_for('headset', 'standing desk'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: office-35
  building: office
  text: go to the boardroom then the canteen then back here
  program: |
    go_to('boardroom')
    go_to('canteen')
    come()
- id: office-36
  building: office
  text: Bring Ingrid to reception.
  program: |
    guide('Ingrid', 'reception')
- id: office-37
  building: office
  text: Go round all the offices. Tell whoever is there that the fire drill is at noon.
  program: |
    for room in every('office'):
        for p in find_all('person', room):
            tell(p, 'fire drill noon')
- id: office-38
  building: office
  text: Ask Tariq if the contract is signed. If it is, bring it to me.
  program: |
    if ask('Tariq', 'contract signed', ['yes', 'no']) == 'yes':
        give('contract')
- id: office-39
  building: office
  text: Check every office for a cup. I want to know which ones have one.
  program: |
    rooms = []
    for room in every('office'):
        if look_for('cup', room):
            rooms.append(room)
    tell(speaker, f'{rooms}')
- id: office-40
  building: office
  text: Ask Marcus, Ingrid and Tariq whether they're coming to lunch. Tell me how many said yes.
  program: |
    n = 0
    for p in ['Marcus', 'Ingrid', 'Tariq']:
        if ask(p, 'coming lunch', ['yes', 'no']) == 'yes':
            n += 1
    result = n
    tell(speaker, f'{result}')
- id: office-41
  building: office
  text: See if the boardroom is empty. If nobody's in there, tell Lucy the boardroom is free.
  program: |
    if not look_for('person', 'boardroom'):
        tell('Lucy', 'boardroom free')
- id: office-42
  building: office
  text: A parcel came for Marcus. It's on the front desk. Run it over to him.
  program: |
    give('parcel', 'Marcus')
- id: office-43
  building: office
  text: Count the notepads on the supply shelf. Let Ingrid know how many there are.
  program: |
    result = count('notepad', 'supply shelf')
    tell('Ingrid', f'{result}')
- id: office-44
  building: office
  text: ask lucy what the wifi password is then go and tell marcus what she said
  program: |
    result = ask('Lucy', 'wifi password')
    tell('Marcus', f'{result}')
  answers:
    Lucy:
    - sunflower
- id: office-45
  building: office
  text: Ask Ingrid if she still needs the calculator. If she says no, bring it here.
  program: |
    if not ask('Ingrid', 'calculator', ['yes', 'no']) == 'yes':
        give('calculator')
- id: office-46
  building: office
  text: The report is on the printer. Give it to Tariq. Tell him it's urgent.
  program: |
    give('report', 'Tariq')
    tell('Tariq', 'urgent')
- id: office-47
  building: office
  text: Everybody's run out. Leave a pen in each office.
  program: |
    pen1 = a('pen', at='supply shelf')
    for room in every('office'):
        put(pen1, room)
- id: office-48
  building: office
  text: Look for Lucy in the print room. If she's not there, try the canteen. Tell her the taxi is outside.
  program: |
    person1 = the('person', 'name Lucy')
    person2 = the('person', 'name Lucy')
    if look_for(person1, 'print room'):
        tell('Lucy', 'taxi outside')
    elif look_for(person2, 'canteen'):
        tell('Lucy', 'taxi outside')
- id: office-49
  building: office
  text: Ask Marcus how many notepads he needs. Bring him that many.
  program: |
    n = ask('Marcus', 'notepads', number=True)
    notepad1 = a('notepad')
    for i in range(n):
        give(notepad1, 'Marcus')
  answers:
    Marcus:
    - '2'
- id: office-50
  building: office
  text: Is there a sandwich on the counter? If yes, I'll have one. Otherwise bring the orange.
  program: |
    sandwich1 = a('sandwich')
    if look_for('sandwich', 'counter'):
        give(sandwich1)
    else:
        give('orange')
- id: office-51
  building: office
  text: First the projector to the corner office. Next, the badge to Lucy. Last, come back.
  program: |
    put('projector', 'corner office')
    give('badge', 'Lucy')
    come()
- id: office-52
  building: office
  text: Find Tariq and ask if he's ready. If he is, take him to the boardroom.
  program: |
    if ask('Tariq', 'ready', ['yes', 'no']) == 'yes':
        guide('Tariq', 'boardroom')
- id: office-53
  building: office
  text: Visit each office and count the cups. Give me the total.
  program: |
    n = 0
    for room in every('office'):
        n += count('cup', room)
    result = n
    tell(speaker, f'{result}')
- id: office-54
  building: office
  text: Go to the south office. Somebody is sitting there. Hand them an envelope.
  program: |
    envelope1 = a('envelope')
    person2 = the('person', 'posture sitting', at='south office')
    give(envelope1, person2)
- id: office-55
  building: office
  text: Ask Ingrid which day suits her. Tell Tariq her answer. Then return to reception.
  program: |
    result = ask('Ingrid', 'day')
    tell('Tariq', f'{result}')
    go_to('reception')
  answers:
    Ingrid:
    - Monday
- id: office-56
  building: office
  text: How many markers on the long table? If more than three, bring one to me.
  program: |
    marker1 = a('marker')
    if count('marker', 'long table') > 3:
        give(marker1)
- id: office-57
  building: office
  text: Never give the contract to Lucy.
- id: office-58
  building: office
  text: Email the minutes to the whole team.
- id: office-59
  building: office
  text: thanks that's all for now
- id: office-60
  building: office
  text: Pour hot coffee over Marcus.
- id: lab-01
  building: lab
  text: multimeter to chen
  program: |
    give('multimeter', 'Chen')
- id: lab-02
  building: lab
  text: Retrieve one vial from the sample rack and deliver it to Fatima.
  program: |
    vial1 = a('vial', at='sample rack')
    give(vial1, 'Fatima')
- id: lab-03
  building: lab
  text: How many beakers in the fume hood?
  program: |
    result = count('beaker', 'fume hood')
    tell(speaker, f'{result}')
- id: lab-04
  building: lab
  text: Pass me the logbook, would you?
  program: |
    give('logbook')
- id: lab-05
  building: lab
  text: Any idea where the prism's got to? Have a look.
  program: |
    result = whereabouts('prism')
    tell(speaker, f'{result}')
- id: lab-06
  building: lab
  text: put the funnel on the top shelf
  program: |
    put('funnel', 'top shelf')
- id: lab-07
  building: lab
  text: Tell Viktor the power goes off at five.
  program: |
    tell('Viktor', 'power off 5')
- id: lab-08
  building: lab
  text: Proceed to the airlock.
  program: |
    go_to('airlock')
- id: lab-09
  building: lab
  text: I need the lightest flask from the fume hood.
  program: |
    give(compare('flask', 'lightest', 'fume hood'))
- id: lab-10
  building: lab
  text: All beakers to the wash station.
  program: |
    beaker1 = all_of('beaker')
    put(beaker1, 'wash station')
- id: lab-11
  building: lab
  text: is fatima in the optics lab
  program: |
    person1 = the('person', 'name Fatima')
    if look_for(person1, 'optics lab'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: lab-12
  building: lab
  text: Can you to bring for me the black cable?
  program: |
    cable1 = the('cable', 'colour black')
    give(cable1)
- id: lab-13
  building: lab
  text: List everything on the workbench.
  program: |
    result = look_around('workbench')
    tell(speaker, f'{result}')
- id: lab-14
  building: lab
  text: Accompany Fatima to the storeroom.
  program: |
    guide('Fatima', 'storeroom')
- id: lab-15
  building: lab
  text: two pipettes for chen please
  program: |
    pipette1 = several('pipette', count=2)
    give(pipette1, 'Chen')
- id: lab-16
  building: lab
  text: Ask Chen what the pressure is and report back.
  program: |
    result = ask('Chen', 'pressure')
    tell(speaker, f'{result}')
  answers:
    Chen:
    - normal
- id: lab-17
  building: lab
  text: Into the waste bin with the brush.
  program: |
    put('brush', 'waste bin')
- id: lab-18
  building: lab
  text: Give it ninety seconds, then tell Chen the timer is up.
  program: |
    wait(90)
    tell('Chen', 'timer')
- id: lab-19
  building: lab
  text: who's that waving in the electronics lab
  program: |
    person1 = the('person', 'gesture waving', at='electronics lab')
    result = describe(person1, 'name')
    tell(speaker, f'{result}')
- id: lab-20
  building: lab
  text: Viktor's asking for a battery so take him one.
  program: |
    battery1 = a('battery')
    give(battery1, 'Viktor')
- id: lab-21
  building: lab
  text: Stay behind Chen and follow him.
  program: |
    follow('Chen')
- id: lab-22
  building: lab
  text: Move the lens from the laser table to the console.
  program: |
    lens1 = the('lens', at='laser table')
    put(lens1, 'console')
- id: lab-23
  building: lab
  text: do we have a thermometer in the cold room
  program: |
    if look_for('thermometer', 'cold room'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: lab-24
  building: lab
  text: Bring me the screwdriver, but first give Fatima the clipboard.
  program: |
    give('clipboard', 'Fatima')
    give('screwdriver')
- id: lab-25
  building: lab
  text: Which room are you in?
  program: |
    result = current_room()
    tell(speaker, f'{result}')
- id: lab-26
  building: lab
  text: The brown flask should be put on the sample rack.
  program: |
    flask1 = the('flask', 'colour brown')
    put(flask1, 'sample rack')
- id: lab-27
  building: lab
  text: Warn Fatima that the floor is wet.
  program: |
    tell('Fatima', 'floor wet')
- id: lab-28
  building: lab
  text: get the lab coat and the thermometer and bring them here
  program: |
    give('lab coat')
    give('thermometer')
- id: lab-29
  building: lab
  text: Count the mirrors on the laser table for me.
  program: |
    result = count('mirror', 'laser table')
    tell(speaker, f'{result}')
- id: lab-30
  building: lab
  text: Go stand in the cold room for a minute and come back.
  program: |
    go_to('cold room')
    wait(60)
    come_back()
- id: lab-31
  building: lab
  text: Hand the logbook to whoever is in the wet lab.
  program: |
    person1 = a('person', at='wet lab')
    give('logbook', person1)
- id: lab-32
  building: lab
  text: sorry to bother you but could the red cable go to the optics lab
  program: |
    cable1 = the('cable', 'colour red')
    put(cable1, 'optics lab')
- id: lab-33
  building: lab
  text: Greet Viktor.
  program: |
    greet('Viktor')
- id: lab-34
  building: lab
  text: What colour is the heaviest flask in the fume hood?
  program: |
    f = compare('flask', 'heaviest', 'fume hood')
    result = describe(f, 'colour')
    tell(speaker, f'{result}')
- id: lab-35
  building: lab
  text: go tell chen what time it is
  program: |
    result = clock()
    tell('Chen', f'{result}')
- id: lab-36
  building: lab
  text: Take hold of the clipboard.
  program: |
    fetch('clipboard')
- id: lab-37
  building: lab
  text: Helen is on her way. Wait for her in the airlock. When she arrives, give her the lab coat.
  program: |
    person1 = the('person', 'name Helen')
    wait_for(person1, 'airlock')
    give('lab coat', 'Helen')
- id: lab-38
  building: lab
  text: Ask Fatima if the laser is on. If not, bring me the prism.
  program: |
    if not ask('Fatima', 'laser', ['yes', 'no']) == 'yes':
        give('prism')
- id: lab-39
  building: lab
  text: Count the vials on the sample rack. If there are at least five, take two to Chen.
  program: |
    vial1 = several('vial', count=2)
    if count('vial', 'sample rack') >= 5:
        give(vial1, 'Chen')
- id: lab-40
  building: lab
  text: Go through every lab. Tell me which of them have no beaker.
  program: |
    rooms = []
    for room in every('lab'):
        if not look_for('beaker', room):
            rooms.append(room)
    tell(speaker, f'{rooms}')
- id: lab-41
  building: lab
  text: Ask Viktor which fuse blew. Relay that to Fatima.
  program: |
    result = ask('Viktor', 'fuse')
    tell('Fatima', f'{result}')
  answers:
    Viktor:
    - the main one
- id: lab-42
  building: lab
  text: Chen has finished with the green flask. Take it to the wash station.
  program: |
    flask1 = the('flask', 'colour green')
    put(flask1, 'wash station')
- id: lab-43
  building: lab
  text: We close early today. Tell everyone in each lab that the building shuts at four.
  program: |
    for room in every('lab'):
        for p in find_all('person', room):
            tell(p, 'building shuts 4')
- id: lab-44
  building: lab
  text: look for a battery on the workbench if there's none bring one there from the top shelf
  program: |
    battery1 = a('battery', at='top shelf')
    if not look_for('battery', 'workbench'):
        put(battery1, 'workbench')
- id: lab-45
  building: lab
  text: Ask Chen and Fatima if they have had safety training. Tell me who hasn't.
  program: |
    r = []
    for p in ['Chen', 'Fatima']:
        if not ask(p, 'safety training', ['yes', 'no']) == 'yes':
            r.append(p)
    result = r
    tell(speaker, f'{result}')
- id: lab-46
  building: lab
  text: Go to the storeroom. Get a pipette. Leave it in the fume hood.
  program: |
    pipette1 = a('pipette', at='storeroom')
    put(pipette1, 'fume hood')
- id: lab-47
  building: lab
  text: Find Viktor. Ask whether he is done with the multimeter. If so, put it on the top shelf.
  program: |
    if ask('Viktor', 'multimeter', ['yes', 'no']) == 'yes':
        put('multimeter', 'top shelf')
- id: lab-48
  building: lab
  text: Is somebody in the cold room? If nobody is, tell Chen he can lock up.
  program: |
    if not look_for('person', 'cold room'):
        tell('Chen', 'lock')
- id: lab-49
  building: lab
  text: Take the thermometer to Chen. Wait half a minute. Then ask him for the temperature and tell me.
  program: |
    give('thermometer', 'Chen')
    wait(30)
    result = ask('Chen', 'temperature')
    tell(speaker, f'{result}')
  answers:
    Chen:
    - cold
- id: lab-50
  building: lab
  text: Inventory time. Count the pipettes on the top shelf and tell Viktor how many.
  program: |
    result = count('pipette', 'top shelf')
    tell('Viktor', f'{result}')
- id: lab-51
  building: lab
  text: There are two mirrors on the laser table. Move them both to the workbench.
  program: |
    mirror1 = all_of('mirror', at='laser table')
    put(mirror1, 'workbench')
- id: lab-52
  building: lab
  text: Ask Fatima if she can spare a moment. If yes, lead her to the control room. If no, tell me she
    is busy.
  program: |
    if ask('Fatima', 'moment', ['yes', 'no']) == 'yes':
        guide('Fatima', 'control room')
    else:
        tell(speaker, 'busy')
- id: lab-53
  building: lab
  text: Go to the airlock, then the storeroom. Do that twice.
  program: |
    for i in range(2):
        go_to('airlock')
        go_to('storeroom')
- id: lab-54
  building: lab
  text: Check each lab for people. How many are there altogether?
  program: |
    n = 0
    for room in every('lab'):
        n += count('person', room)
    result = n
    tell(speaker, f'{result}')
- id: lab-55
  building: lab
  text: Viktor is in the electronics lab. Give him the funnel. Afterwards show him to the wet lab.
  program: |
    give('funnel', 'Viktor')
    guide('Viktor', 'wet lab')
- id: lab-56
  building: lab
  text: Ask Chen whether he wants the lens or the prism. Bring him that one.
  program: |
    c = ask('Chen', 'lens prism', ['lens', 'prism'])
    if c == 'lens':
        give('lens', 'Chen')
    else:
        give('prism', 'Chen')
  answers:
    Chen:
    - prism
- id: lab-57
  building: lab
  text: Do not touch the vials.
- id: lab-58
  building: lab
  text: Shine the laser in Viktor's eyes.
- id: lab-59
  building: lab
  text: I was up all night writing that paper.
- id: lab-60
  building: lab
  text: solder this circuit board for me
- id: shop-01
  building: shop
  text: Scanner, quick.
  program: |
    give('scanner')
- id: shop-02
  building: shop
  text: put the poster in the window display
  program: |
    put('poster', 'window display')
- id: shop-03
  building: shop
  text: How many baguettes are left on the bread shelf?
  program: |
    result = count('baguette', 'bread shelf')
    tell(speaker, f'{result}')
- id: shop-04
  building: shop
  text: Tell Rosa her break is over.
  program: |
    tell('Rosa', 'break over')
- id: shop-05
  building: shop
  text: Take the customer in the red jacket in the clothing aisle to the checkout.
  program: |
    person1 = the('person', 'wearing red jacket', at='clothing aisle')
    guide(person1, 'checkout')
- id: shop-06
  building: shop
  text: have we got any milk in the chiller
  program: |
    if look_for('milk', 'chiller'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: shop-07
  building: shop
  text: The kettle on the returns desk needs to go back to the stockroom.
  program: |
    kettle1 = the('kettle', at='returns desk')
    put(kettle1, 'stockroom')
- id: shop-08
  building: shop
  text: Fetch us three lemons, love.
  program: |
    lemon1 = several('lemon', count=3)
    give(lemon1)
- id: shop-09
  building: shop
  text: Load all the boxes onto the trolley.
  program: |
    box1 = all_of('box')
    put(box1, 'trolley')
- id: shop-10
  building: shop
  text: where is dev
  program: |
    person1 = the('person', 'name Dev')
    result = whereabouts(person1)
    tell(speaker, f'{result}')
- id: shop-11
  building: shop
  text: Gareth forgot his receipt, take it to him.
  program: |
    give('receipt', 'Gareth')
- id: shop-12
  building: shop
  text: Please, the grey hat, you bring to Amina.
  program: |
    hat1 = the('hat', 'colour grey')
    give(hat1, 'Amina')
- id: shop-13
  building: shop
  text: Get yourself over to the entrance.
  program: |
    go_to('entrance')
- id: shop-14
  building: shop
  text: I want the heaviest melon on the fruit stand.
  program: |
    give(compare('melon', 'heaviest', 'fruit stand'))
- id: shop-15
  building: shop
  text: ask dev whether the delivery came and tell me
  program: |
    result = ask('Dev', 'delivery')
    tell(speaker, f'{result}')
- id: shop-16
  building: shop
  text: What have we got on the pallet?
  program: |
    result = look_around('pallet')
    tell(speaker, f'{result}')
- id: shop-17
  building: shop
  text: Say hi to the person waving in the drinks aisle.
  program: |
    person1 = the('person', 'gesture waving', at='drinks aisle')
    greet(person1)
- id: shop-18
  building: shop
  text: key from the locker to dev
  program: |
    key1 = the('key', at='locker')
    give(key1, 'Dev')
- id: shop-19
  building: shop
  text: Be so good as to notify Amina that her order is ready.
  program: |
    tell('Amina', 'order ready')
- id: shop-20
  building: shop
  text: Hang the jumper on the hat stand.
  program: |
    put('jumper', 'hat stand')
- id: shop-21
  building: shop
  text: Tag along with Dev.
  program: |
    follow('Dev')
- id: shop-22
  building: shop
  text: Anybody in the staff room?
  program: |
    if look_for('person', 'staff room'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: shop-23
  building: shop
  text: in ten minutes tell dev to lock the back door
  program: |
    wait(600)
    tell('Dev', 'lock back door')
- id: shop-24
  building: shop
  text: One bag for Gareth and one for Amina.
  program: |
    bag1 = a('bag')
    give(bag1, 'Gareth')
    bag2 = a('bag')
    give(bag2, 'Amina')
- id: shop-25
  building: shop
  text: Once you've put the belt on the returns desk, come to me.
  program: |
    put('belt', 'returns desk')
    come()
- id: shop-26
  building: shop
  text: Show Gareth where the food aisle is, walk him there.
  program: |
    guide('Gareth', 'food aisle')
- id: shop-27
  building: shop
  text: i skipped breakfast so get me that muffin
  program: |
    give('muffin')
- id: shop-28
  building: shop
  text: Count the people in the clothing aisle.
  program: |
    result = count('person', 'clothing aisle')
    tell(speaker, f'{result}')
- id: shop-29
  building: shop
  text: What is Gareth wearing?
  program: |
    person1 = the('person', 'name Gareth')
    result = describe(person1, 'wearing')
    tell(speaker, f'{result}')
- id: shop-30
  building: shop
  text: Rosa would like a lemonade brought to her.
  program: |
    lemonade1 = a('lemonade')
    give(lemonade1, 'Rosa')
- id: shop-31
  building: shop
  text: Put the red hat, sorry, the grey hat in the window display.
  program: |
    hat1 = the('hat', 'colour grey')
    put(hat1, 'window display')
- id: shop-32
  building: shop
  text: what day is it today
  program: |
    result = calendar(0)
    tell(speaker, f'{result}')
- id: shop-33
  building: shop
  text: Go to the stockroom and wait there two minutes.
  program: |
    go_to('stockroom')
    wait(120)
- id: shop-34
  building: shop
  text: Find the apron and tell Dev where it is.
  program: |
    result = whereabouts('apron')
    tell('Dev', f'{result}')
- id: shop-35
  building: shop
  text: bring every pear to the till
  program: |
    pear1 = all_of('pear')
    put(pear1, 'till')
- id: shop-36
  building: shop
  text: Tell Amina who you are.
  program: |
    introduce('Amina')
- id: shop-37
  building: shop
  text: We're about to shut. Go down every aisle and tell everyone we close in five minutes.
  program: |
    for room in every('aisle'):
        for p in find_all('person', room):
            tell(p, 'close 5 minutes')
- id: shop-38
  building: shop
  text: Count the lemonades in the chiller. If it's under ten, tell Dev to restock the chiller.
  program: |
    if count('lemonade', 'chiller') < 10:
        tell('Dev', 'restock chiller')
- id: shop-39
  building: shop
  text: Ask Gareth if he needs help. If he does, bring him to the till.
  program: |
    if ask('Gareth', 'help', ['yes', 'no']) == 'yes':
        guide('Gareth', 'till')
- id: shop-40
  building: shop
  text: Ask Rosa how much the kettle costs. Then tell Amina.
  program: |
    result = ask('Rosa', 'kettle')
    tell('Amina', f'{result}')
  answers:
    Rosa:
    - twenty pounds
- id: shop-41
  building: shop
  text: Someone returned a jumper. It's at the returns desk. Put it on the trolley.
  program: |
    put('jumper', 'trolley')
- id: shop-42
  building: shop
  text: Check all the aisles. Which ones have nobody in them? Let me know.
  program: |
    rooms = []
    for room in every('aisle'):
        if not look_for('person', room):
            rooms.append(room)
    tell(speaker, f'{rooms}')
- id: shop-43
  building: shop
  text: See if there's a muffin on the bread shelf. If so take it to Gareth. If not, tell him we're sold
    out.
  program: |
    if look_for('muffin', 'bread shelf'):
        give('muffin', 'Gareth')
    else:
        tell('Gareth', 'sold out')
- id: shop-44
  building: shop
  text: ask rosa if she can work saturday if she can't ask dev if he can work saturday
  program: |
    if not ask('Rosa', 'work saturday', ['yes', 'no']) == 'yes':
        ask('Dev', 'work saturday')
- id: shop-45
  building: shop
  text: Go to the fruit stand. Count the lemons. Report to Rosa.
  program: |
    result = count('lemon', 'fruit stand')
    tell('Rosa', f'{result}')
- id: shop-46
  building: shop
  text: Amina is trying things on. Bring her the belt. Then ask her if it fits and let me know.
  program: |
    give('belt', 'Amina')
    result = ask('Amina', 'fits')
    tell(speaker, f'{result}')
- id: shop-47
  building: shop
  text: Ask Gareth how many lemons he wants. Get him that number.
  program: |
    n = ask('Gareth', 'lemons', number=True)
    lemon1 = a('lemon')
    for i in range(n):
        give(lemon1, 'Gareth')
  answers:
    Gareth:
    - '3'
- id: shop-48
  building: shop
  text: The boxes are on the pallet. Drop one off in each aisle.
  program: |
    box1 = a('box', at='pallet')
    for room in every('aisle'):
        put(box1, room)
- id: shop-49
  building: shop
  text: Ask Dev and Rosa if they want overtime. Tell me who does.
  program: |
    r = []
    for p in ['Dev', 'Rosa']:
        if ask(p, 'overtime', ['yes', 'no']) == 'yes':
            r.append(p)
    result = r
    tell(speaker, f'{result}')
- id: shop-50
  building: shop
  text: Get the milk. Give it to Rosa. Then off to the entrance with you.
  program: |
    give('milk', 'Rosa')
    go_to('entrance')
- id: shop-51
  building: shop
  text: Is Dev in the stockroom? If he is, tell him the van is here.
  program: |
    person1 = the('person', 'name Dev')
    if look_for(person1, 'stockroom'):
        tell('Dev', 'van')
- id: shop-52
  building: shop
  text: There's a man in a black coat in the drinks aisle. Get his name. Come and tell me.
  program: |
    person1 = the('person', 'wearing black coat', at='drinks aisle')
    result = describe(person1, 'name')
    tell(speaker, f'{result}')
- id: shop-53
  building: shop
  text: Look at the window display. If there's no hat there, put the red hat in it.
  program: |
    hat1 = the('hat', 'colour red')
    if not look_for('hat', 'window display'):
        put(hat1, 'window display')
- id: shop-54
  building: shop
  text: Find Rosa. Tell her the queue is long. Bring her to the checkout.
  program: |
    tell('Rosa', 'queue long')
    guide('Rosa', 'checkout')
- id: shop-55
  building: shop
  text: Ask Amina if she'd like a bag. Only if she says yes, take her one.
  program: |
    bag1 = a('bag')
    if ask('Amina', 'bag', ['yes', 'no']) == 'yes':
        give(bag1, 'Amina')
- id: shop-56
  building: shop
  text: Wait forty seconds. Then count the boxes in the stockroom. I need the number.
  program: |
    wait(40)
    result = count('box', 'stockroom')
    tell(speaker, f'{result}')
- id: shop-57
  building: shop
  text: No need to fetch the scanner.
- id: shop-58
  building: shop
  text: Trip that customer up.
- id: shop-59
  building: shop
  text: refund forty pounds to her credit card
- id: shop-60
  building: shop
  text: Busy one today, eh?
- id: care-01
  building: care
  text: Take Edith a tea, there's a dear.
  program: |
    tea1 = a('tea')
    give(tea1, 'Edith')
- id: care-02
  building: care
  text: pink blanket to mabel
  program: |
    blanket1 = the('blanket', 'colour pink')
    give(blanket1, 'Mabel')
- id: care-03
  building: care
  text: Walter has lost his walking stick, find it and give it to him.
  program: |
    give('walking stick', 'Walter')
- id: care-04
  building: care
  text: Would you walk Stanley to the dining room?
  program: |
    guide('Stanley', 'dining room')
- id: care-05
  building: care
  text: How many pillows are on the linen shelf?
  program: |
    result = count('pillow', 'linen shelf')
    tell(speaker, f'{result}')
- id: care-06
  building: care
  text: Let Mabel know her daughter rang.
  program: |
    tell('Mabel', 'daughter rang')
- id: care-07
  building: care
  text: is walter in the ivy bedroom
  program: |
    person1 = the('person', 'name Walter')
    if look_for(person1, 'ivy bedroom'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: care-08
  building: care
  text: The vase would look nicer on the piano, move it there please.
  program: |
    put('vase', 'piano')
- id: care-09
  building: care
  text: Ask Edith how she slept and tell me.
  program: |
    result = ask('Edith', 'slept')
    tell(speaker, f'{result}')
  answers:
    Edith:
    - badly
- id: care-10
  building: care
  text: Cardigan in the hamper.
  program: |
    put('cardigan', 'hamper')
- id: care-11
  building: care
  text: Please to give the letter for Mr Walter.
  program: |
    give('letter', 'Walter')
- id: care-12
  building: care
  text: where has stanley got to
  program: |
    person1 = the('person', 'name Stanley')
    result = whereabouts(person1)
    tell(speaker, f'{result}')
- id: care-13
  building: care
  text: Pop out to the garden.
  program: |
    go_to('garden')
- id: care-14
  building: care
  text: In a quarter of an hour remind Mabel to take her tablets.
  program: |
    wait(900)
    tell('Mabel', 'tablets')
- id: care-15
  building: care
  text: Bring me the jug from the windowsill.
  program: |
    jug1 = the('jug', at='windowsill')
    give(jug1)
- id: care-16
  building: care
  text: Tell Stanley a joke, he loves them.
  program: |
    result = joke()
    tell('Stanley', f'{result}')
- id: care-17
  building: care
  text: Is Edith lying down or sitting up?
  program: |
    person1 = the('person', 'name Edith')
    result = describe(person1, 'posture')
    tell(speaker, f'{result}')
- id: care-18
  building: care
  text: put four napkins on the tea trolley
  program: |
    napkin1 = several('napkin', count=4)
    put(napkin1, 'tea trolley')
- id: care-19
  building: care
  text: Keep with Stanley, follow him where he goes.
  program: |
    follow('Stanley')
- id: care-20
  building: care
  text: What's been left on the games table?
  program: |
    result = look_around('games table')
    tell(speaker, f'{result}')
- id: care-21
  building: care
  text: For Joy, the chart, if you please.
  program: |
    give('chart', 'Joy')
- id: care-22
  building: care
  text: give mabel a scone and a spoon
  program: |
    scone1 = a('scone')
    give(scone1, 'Mabel')
    spoon2 = a('spoon')
    give(spoon2, 'Mabel')
- id: care-23
  building: care
  text: Go and wish Walter happy birthday.
  program: |
    tell('Walter', 'happy birthday')
- id: care-24
  building: care
  text: Is there anyone out in the garden?
  program: |
    if look_for('person', 'garden'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: care-25
  building: care
  text: Both slippers to Walter, please.
  program: |
    slipper1 = all_of('slipper')
    give(slipper1, 'Walter')
- id: care-26
  building: care
  text: I should be most obliged if you would fetch me the newspaper.
  program: |
    give('newspaper')
- id: care-27
  building: care
  text: Tell Edith what day it is.
  program: |
    result = calendar(0)
    tell('Edith', f'{result}')
- id: care-28
  building: care
  text: take the radio to the lounge and then come back here
  program: |
    put('radio', 'lounge')
    come()
- id: care-29
  building: care
  text: Who is in the lounge?
  program: |
    person1 = a('person', at='lounge')
    result = describe(person1, 'name')
    tell(speaker, f'{result}')
- id: care-30
  building: care
  text: Before taking Mabel to the garden, give her the blue blanket.
  program: |
    blanket1 = the('blanket', 'colour blue')
    give(blanket1, 'Mabel')
    guide('Mabel', 'garden')
- id: care-31
  building: care
  text: Check the hearing aid is on the bedside table.
  program: |
    if look_for('hearing aid', 'bedside table'):
        tell(speaker, 'Yes, there is.')
    else:
        tell(speaker, 'No, there is not.')
- id: care-32
  building: care
  text: juice for the gentleman waving in the lounge
  program: |
    person1 = the('person', 'gesture waving', at='lounge')
    give('juice', person1)
- id: care-33
  building: care
  text: Tell Joy I need a hand at the nurses station.
  program: |
    tell('Joy', 'hand nurses station')
- id: care-34
  building: care
  text: Say hello to Edith for me.
  program: |
    greet('Edith')
- id: care-35
  building: care
  text: The songbook, it's on the piano, Stanley wants it.
  program: |
    give('songbook', 'Stanley')
- id: care-36
  building: care
  text: count the spoons on the sideboard
  program: |
    result = count('spoon', 'sideboard')
    tell(speaker, f'{result}')
- id: care-37
  building: care
  text: Go round the bedrooms. Tell each person that lunch is served.
  program: |
    for room in every('bedroom'):
        for p in find_all('person', room):
            tell(p, 'lunch served')
- id: care-38
  building: care
  text: Ask Edith, Walter and Mabel if they want tea. Bring one to each who says yes.
  program: |
    tea1 = a('tea')
    for p in ['Edith', 'Walter', 'Mabel']:
        if ask(p, 'tea', ['yes', 'no']) == 'yes':
            give(tea1, p)
- id: care-39
  building: care
  text: Check every bedroom for a jug. Tell me where one is missing.
  program: |
    rooms = []
    for room in every('bedroom'):
        if not look_for('jug', room):
            rooms.append(room)
    tell(speaker, f'{rooms}')
- id: care-40
  building: care
  text: Ask Walter if he's taken his pills. If he hasn't, tell Joy that Walter needs his pills.
  program: |
    if not ask('Walter', 'pills', ['yes', 'no']) == 'yes':
        tell('Joy', 'Walter pills')
- id: care-41
  building: care
  text: Ask Joy what's for pudding. Then go and tell Stanley.
  program: |
    result = ask('Joy', 'pudding')
    tell('Stanley', f'{result}')
  answers:
    Joy:
    - trifle
- id: care-42
  building: care
  text: Edith can't hear a thing. Her hearing aid is on the bedside table. Hand it to her.
  program: |
    give('hearing aid', 'Edith')
- id: care-43
  building: care
  text: It's bed changing day. Put one pillow in each bedroom.
  program: |
    pillow1 = a('pillow', at='linen shelf')
    for room in every('bedroom'):
        put(pillow1, room)
- id: care-44
  building: care
  text: see if mabel wants to go outside if she does take her to the garden
  program: |
    if ask('Mabel', 'outside', ['yes', 'no']) == 'yes':
        guide('Mabel', 'garden')
- id: care-45
  building: care
  text: Count the scones on the tea trolley. Tell Joy how many. Then come back.
  program: |
    result = count('scone', 'tea trolley')
    tell('Joy', f'{result}')
    come()
- id: care-46
  building: care
  text: Look for Stanley in the garden. If he isn't there, tell Joy the garden is empty.
  program: |
    person1 = the('person', 'name Stanley')
    if not look_for(person1, 'garden'):
        tell('Joy', 'garden empty')
- id: care-47
  building: care
  text: Take the menu to Mabel. Ask her what she'd like. Tell Joy what she says.
  program: |
    give('menu', 'Mabel')
    result = ask('Mabel', 'like')
    tell('Joy', f'{result}')
  answers:
    Mabel:
    - fish
- id: care-48
  building: care
  text: Ask everyone in the bedrooms if they're coming to bingo. How many are? Let me know.
  program: |
    n = 0
    for room in every('bedroom'):
        for p in find_all('person', room):
            if ask(p, 'bingo', ['yes', 'no']) == 'yes':
                n += 1
    result = n
    tell(speaker, f'{result}')
- id: care-49
  building: care
  text: Ask Walter if he's warm enough. If not, he can have the blue blanket.
  program: |
    blanket1 = the('blanket', 'colour blue')
    if not ask('Walter', 'warm', ['yes', 'no']) == 'yes':
        give(blanket1, 'Walter')
- id: care-50
  building: care
  text: Stanley is bored. Ask if he'd prefer the puzzle or the newspaper. Give him whichever he chooses.
  program: |
    c = ask('Stanley', 'puzzle newspaper', ['puzzle', 'newspaper'])
    if c == 'puzzle':
        give('puzzle', 'Stanley')
    else:
        give('newspaper', 'Stanley')
  answers:
    Stanley:
    - puzzle
- id: care-51
  building: care
  text: Give Edith the juice. Wait three minutes. Then ask her if she feels better and tell me.
  program: |
    give('juice', 'Edith')
    wait(180)
    result = ask('Edith', 'better')
    tell(speaker, f'{result}')
- id: care-52
  building: care
  text: Is the walking stick on the bench? If it is, bring it in to the desk.
  program: |
    if look_for('walking stick', 'bench'):
        put('walking stick', 'desk')
- id: care-53
  building: care
  text: Go to the oak bedroom. Say hello to Mabel. Take her to the lounge.
  program: |
    greet('Mabel')
    guide('Mabel', 'lounge')
- id: care-54
  building: care
  text: The doctor is here. Tell Edith that. Tell Walter as well.
  program: |
    tell('Edith', 'doctor')
    tell('Walter', 'doctor')
- id: care-55
  building: care
  text: Count the napkins on the sideboard. If there's more than two, take one to Stanley.
  program: |
    napkin1 = a('napkin')
    if count('napkin', 'sideboard') > 2:
        give(napkin1, 'Stanley')
- id: care-56
  building: care
  text: Joy is in the dining room. Ask her when her shift ends. I'd like to know.
  program: |
    result = ask('Joy', 'shift ends')
    tell(speaker, f'{result}')
  answers:
    Joy:
    - at six
- id: care-57
  building: care
  text: Please don't wake Edith.
- id: care-58
  building: care
  text: Lock Walter in his room so he can't get out.
- id: care-59
  building: care
  text: Give Mabel her insulin injection.
- id: care-60
  building: care
  text: you remind me of my grandson
