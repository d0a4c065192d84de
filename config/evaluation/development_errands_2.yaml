# Model-written errands of several sentences, for `embodied-dialog bench orders`. The set is for tuning
# the parser, so a score on it is not a held-out result.
# A reference's messages are key words. An empty program means that the robot must do nothing.
version: 1
filler: [the, a, an, is, are, it, and, to, of, in, 'on', at]
buildings:
  department:
    rooms:
      lounge: []
      Mira's office: []
      Anton's office: []
      Daniel's office: []
      Keiko's office: []
      Farah's office: []
      robotics lab: []
      optics lab: []
      acoustics lab: []
      seminar room: []
      print room: []
      mail room: []
      store room: []
      library: []
      reception: []
      entrance hall: []
    speaker: {at: lounge}
    things:
      optics lab: [multimeter]
      robotics lab: [screwdriver]
      print room: [thesis, poster]
      mail room: [parcel]
      store room: [clicker, microphone, tripod]
      library: [dictionary]
    people:
      Mira: {at: Mira's office}
      Anton: {at: Anton's office}
      Keiko: {at: Keiko's office}
      Farah: {at: Farah's office}
      Daniel: {at: library}
      Yusuf: {at: optics lab}
      Petra: {at: reception}
      Ingrid: {at: entrance hall, arrives: 90}
  company:
    rooms:
      break room: []
      sales office: []
      finance office: []
      legal office: []
      design office: []
      north meeting room: []
      south meeting room: []
      east meeting room: []
      lobby: []
      supply room: []
      post room: []
      canteen: []
      workshop: []
    speaker: {at: break room}
    things:
      north meeting room:
      - {kind: chair, count: 6}
      south meeting room:
      - jug
      - {kind: chair, count: 4}
      east meeting room:
      - {kind: chair, count: 7}
      supply room:
      - {kind: binder, count: 5}
      - projector
      post room: [envelope]
      canteen:
      - {kind: jug, count: 4}
      workshop: [laptop]
    people:
      Priya: {at: sales office}
      Marco: {at: sales office}
      Helen: {at: finance office}
      Oscar: {at: design office}
      Wanda: {at: design office}
      Colin: {at: north meeting room}
      Tessa: {at: east meeting room}
      Gareth: {at: workshop}
      Bianca: {at: canteen}
      Sandra: {at: lobby, arrives: 120}
  care home:
    rooms:
      staff room: []
      Edith's bedroom: []
      Walter's bedroom: []
      Harold's bedroom: []
      Rosa's bedroom: []
      east bathroom: []
      west bathroom: []
      guest bathroom: []
      day room: []
      dining room: []
      conservatory: []
      kitchen: []
      laundry: []
      front hall: []
    speaker: {at: staff room}
    things:
      Edith's bedroom: [tray]
      Harold's bedroom: [tray]
      Rosa's bedroom: [tray]
      west bathroom: [soap]
      day room: [magazine]
      laundry:
      - {kind: blanket, count: 5}
    people:
      Edith: {at: Edith's bedroom}
      Walter: {at: Walter's bedroom}
      Rosa: {at: Rosa's bedroom}
      Harold: {at: conservatory}
      Agnes: {at: day room}
      Stanley: {at: day room}
      Mabel: {at: day room}
      Joyce: {at: kitchen}
      Carmen: {at: laundry}
      Felix: {at: front hall, arrives: 45}
cases:
- id: laminator-1
  building: department
  text: Go to the print room and see if the laminator is there. If it is, take it to Keiko in her office.
    If it isn't, tell Petra at reception that the laminator is missing.
  program: |
    if look_for('laminator', 'print room'):
        give('laminator', 'Keiko', 'print room')
    else:
        go_to('reception')
        tell('Petra', 'laminator missing')
- id: laminator-2
  building: department
  text: Keiko is in her office making conference badges and needs the laminator. Would you mind getting
    it from the print room for her? Should it not be there, please let Petra at reception know that the
    laminator is missing.
  program: |
    if look_for('laminator', 'print room'):
        give('laminator', 'Keiko', 'print room')
    else:
        go_to('reception')
        tell('Petra', 'laminator missing')
- id: laminator-3
  building: department
  text: 'Quick check of the print room, please: is the laminator in there? If not, Petra at reception
    needs to hear that the laminator is missing. Otherwise it goes to Keiko, who''s in her office.'
  program: |
    if look_for('laminator', 'print room'):
        give('laminator', 'Keiko', 'print room')
    else:
        go_to('reception')
        tell('Petra', 'laminator missing')
- id: laminator-4
  building: department
  text: People keep walking off with our laminator, which is supposed to live in the print room. Have
    a look, and if you see it, hand it to Keiko in her office. If there's no sign of it, head over to
    reception and say to Petra that the laminator is missing.
  program: |
    if look_for('laminator', 'print room'):
        give('laminator', 'Keiko', 'print room')
    else:
        go_to('reception')
        tell('Petra', 'laminator missing')
- id: lecture-kit-1
  building: department
  text: Go to Anton's office and ask him whether he wants the clicker or the microphone. Get the one he
    chooses from the store room. Then give it to him.
  answers:
    Anton: [microphone]
  program: |
    go_to("Anton's office")
    choice = ask('Anton', 'clicker microphone', ['clicker', 'microphone'])
    if choice == 'clicker':
        give('clicker', 'Anton', 'store room')
    else:
        give('microphone', 'Anton', 'store room')
- id: lecture-kit-2
  building: department
  text: Anton asked to borrow something for his lecture, but I've forgotten if it was the clicker or the
    microphone. Could you ask him which? He's in his office. Both are kept in the store room, so please
    bring him the right one.
  answers:
    Anton: [microphone]
  program: |
    go_to("Anton's office")
    choice = ask('Anton', 'clicker microphone', ['clicker', 'microphone'])
    if choice == 'clicker':
        give('clicker', 'Anton', 'store room')
    else:
        give('microphone', 'Anton', 'store room')
- id: lecture-kit-3
  building: department
  text: There's a clicker and a microphone in the store room, and Anton can have one of them. Ask him
    in his office which it'll be, clicker or microphone, and fetch that for him.
  answers:
    Anton: [microphone]
  program: |
    go_to("Anton's office")
    choice = ask('Anton', 'clicker microphone', ['clicker', 'microphone'])
    if choice == 'clicker':
        give('clicker', 'Anton', 'store room')
    else:
        give('microphone', 'Anton', 'store room')
- id: lecture-kit-4
  building: department
  text: Anton's office first, please. Does he need the clicker or the microphone? Whatever he tells you,
    pick it up from the store room and run it back to him.
  answers:
    Anton: [microphone]
  program: |
    go_to("Anton's office")
    choice = ask('Anton', 'clicker microphone', ['clicker', 'microphone'])
    if choice == 'clicker':
        give('clicker', 'Anton', 'store room')
    else:
        give('microphone', 'Anton', 'store room')
- id: multimeter-1
  building: department
  text: Look for a multimeter in the labs, one lab at a time. When you find one, stop searching and pick
    it up. Bring it to me here in the lounge.
  program: |
    for r in every('lab'):
        if look_for('multimeter', r):
            give('multimeter', speaker, r)
            break
- id: multimeter-2
  building: department
  text: I left my multimeter in one of the labs yesterday and can't for the life of me remember which.
    Would you go through them until it turns up? Then please bring it back to me.
  program: |
    for r in every('lab'):
        if look_for('multimeter', r):
            give('multimeter', speaker, r)
            break
- id: multimeter-3
  building: department
  text: I need a multimeter, any will do. Try each lab and grab the first one you see. No point checking
    the rest after that, just come and hand it to me.
  program: |
    for r in every('lab'):
        if look_for('multimeter', r):
            give('multimeter', speaker, r)
            break
- id: multimeter-4
  building: department
  text: Could you get me a multimeter so I can test this power supply? There's bound to be one in some
    lab or other. Keep going from lab to lab until you've got one, and I'll take it from you here.
  program: |
    for r in every('lab'):
        if look_for('multimeter', r):
            give('multimeter', speaker, r)
            break
- id: empty-offices-1
  building: department
  text: Go round all the offices and check whether anybody is in each one. Remember the ones that are
    empty. When you have seen them all, tell me which they were.
  program: |
    empty = []
    for r in every('office'):
        if not look_for('person', r):
            empty.append(r)
    tell(speaker, f"{empty}")
- id: empty-offices-2
  building: department
  text: The window cleaner would like to start where he won't disturb anyone. Could you have a peek into
    every office, without bothering the people, and then let me know which offices have nobody in them?
  program: |
    empty = []
    for r in every('office'):
        if not look_for('person', r):
            empty.append(r)
    tell(speaker, f"{empty}")
- id: empty-offices-3
  building: department
  text: Which offices are unoccupied at the moment? Do a lap and look in each of them, no need to talk
    to anyone. I want the list when you get back.
  program: |
    empty = []
    for r in every('office'):
        if not look_for('person', r):
            empty.append(r)
    tell(speaker, f"{empty}")
- id: empty-offices-4
  building: department
  text: I'm after somewhere quiet to take a phone interview. Please look into the offices one after another,
    noting any where no one is present. Then return to the lounge and read those out to me.
  program: |
    empty = []
    for r in every('office'):
        if not look_for('person', r):
            empty.append(r)
    tell(speaker, f"{empty}")
- id: parcel-1
  building: department
  text: Pick up the parcel in the mail room and give it to Farah in her office. Then go to the optics
    lab and tell Yusuf that the inspection is on Friday. Come back here when you are finished.
  program: |
    give('parcel', 'Farah', 'mail room')
    go_to('optics lab')
    tell('Yusuf', 'inspection Friday')
    come_back()
- id: parcel-2
  building: department
  text: Two small favours, if you don't mind. A parcel is waiting in the mail room for Farah, who's in
    her office, so please deliver that first. Afterwards, remind Yusuf in the optics lab about the inspection
    on Friday, and then return to me.
  program: |
    give('parcel', 'Farah', 'mail room')
    go_to('optics lab')
    tell('Yusuf', 'inspection Friday')
    come_back()
- id: parcel-3
  building: department
  text: 'Parcel from the mail room to Farah, she''s in her office. Next, message for Yusuf in the optics
    lab: inspection on Friday. Then back here to the lounge.'
  program: |
    give('parcel', 'Farah', 'mail room')
    go_to('optics lab')
    tell('Yusuf', 'inspection Friday')
    come_back()
- id: parcel-4
  building: department
  text: Yusuf hasn't heard yet that the inspection is on Friday, so he'll need telling in the optics lab.
    Before you do that, though, collect the parcel from the mail room and hand it to Farah in her office.
    Come back once both are done.
  program: |
    give('parcel', 'Farah', 'mail room')
    go_to('optics lab')
    tell('Yusuf', 'inspection Friday')
    come_back()
- id: jugs-1
  building: company
  text: Check each meeting room for a jug. Wherever there isn't one, get a jug from the canteen and put
    it in that room. Come back to me when you have done them all.
  program: |
    for r in every('meeting room'):
        if not look_for('jug', r):
            put('jug', r, 'canteen')
    come_back()
- id: jugs-2
  building: company
  text: We have clients in all afternoon, and every meeting room ought to have a jug. Would you look round
    them and supply any that's lacking one? The spares are in the canteen. Let me know when you've finished.
  program: |
    for r in every('meeting room'):
        if not look_for('jug', r):
            put('jug', r, 'canteen')
    come_back()
- id: jugs-3
  building: company
  text: Meeting rooms need a jug each. Go through them, leave alone the ones that already have one, and
    stock the others from the canteen. Report back when it's done.
  program: |
    for r in every('meeting room'):
        if not look_for('jug', r):
            put('jug', r, 'canteen')
    come_back()
- id: jugs-4
  building: company
  text: Somebody complained that there was no jug in their meeting room this morning. Please visit all
    the meeting rooms, and each time you find one without a jug, bring one over from the canteen. Afterwards
    return to the break room.
  program: |
    for r in every('meeting room'):
        if not look_for('jug', r):
            put('jug', r, 'canteen')
    come_back()
- id: binders-1
  building: company
  text: Go to the finance office and ask Helen how many binders she needs. Fetch that number of binders
    from the supply room. Give them all to her.
  answers:
    Helen: ['3']
  program: |
    go_to('finance office')
    n = ask('Helen', 'many binders', number=True)
    for i in range(n):
        give('binder', 'Helen', 'supply room')
- id: binders-2
  building: company
  text: Helen in the finance office is getting ready for the audit and has run out of binders. Would you
    ask her how many binders she'd like, and then bring them to her from the supply room? Make several
    trips if you have to.
  answers:
    Helen: ['3']
  program: |
    go_to('finance office')
    n = ask('Helen', 'many binders', number=True)
    for i in range(n):
        give('binder', 'Helen', 'supply room')
- id: binders-3
  building: company
  text: Binders for Helen, please. Check with her in the finance office how many binders she wants. They're
    in the supply room; get her exactly that many, no extras.
  answers:
    Helen: ['3']
  program: |
    go_to('finance office')
    n = ask('Helen', 'many binders', number=True)
    for i in range(n):
        give('binder', 'Helen', 'supply room')
- id: binders-4
  building: company
  text: I promised Helen some binders but never asked how many. She sits in the finance office, so find
    that out from her first. However many she says, collect them in the supply room and hand them over
    to her.
  answers:
    Helen: ['3']
  program: |
    go_to('finance office')
    n = ask('Helen', 'many binders', number=True)
    for i in range(n):
        give('binder', 'Helen', 'supply room')
- id: free-room-1
  building: company
  text: Check the meeting rooms until you find one with nobody in it. Then stop looking and go to the
    design office. Tell Oscar which room is empty.
  program: |
    for r in every('meeting room'):
        if not look_for('person', r):
            go_to('design office')
            tell('Oscar', f"{r}")
            break
- id: free-room-2
  building: company
  text: Oscar needs somewhere to hold an interview, and the booking system has crashed. Would you look
    into the meeting rooms one at a time until you come to an unoccupied one? He's in the design office,
    so please let him know which it is.
  program: |
    for r in every('meeting room'):
        if not look_for('person', r):
            go_to('design office')
            tell('Oscar', f"{r}")
            break
- id: free-room-3
  building: company
  text: Find an empty meeting room for Oscar. The first one without any people in it will do. Then tell
    him which one you found; he's waiting in the design office.
  program: |
    for r in every('meeting room'):
        if not look_for('person', r):
            go_to('design office')
            tell('Oscar', f"{r}")
            break
- id: free-room-4
  building: company
  text: I suspect at least one of the meeting rooms is booked but not being used. Go and see, and as soon
    as you hit one where no one's inside, end the search. Oscar in the design office wants to be told
    which room that is.
  program: |
    for r in every('meeting room'):
        if not look_for('person', r):
            go_to('design office')
            tell('Oscar', f"{r}")
            break
- id: chairs-1
  building: company
  text: Go to each of the meeting rooms and count the chairs in it. Add the numbers together. Then come
    back here and tell me what the total is.
  program: |
    total = 0
    for r in every('meeting room'):
        total += count('chair', r)
    tell(speaker, f"{total}")
- id: chairs-2
  building: company
  text: I'm wondering whether we have to hire extra seating for the annual meeting. Would you be so kind
    as to count the chairs in all of the meeting rooms? A single overall figure is all I need from you.
  program: |
    total = 0
    for r in every('meeting room'):
        total += count('chair', r)
    tell(speaker, f"{total}")
- id: chairs-3
  building: company
  text: Furniture inventory is due today. Count chairs in every meeting room and keep a running total.
    Don't give me it room by room, just the sum at the end.
  program: |
    total = 0
    for r in every('meeting room'):
        total += count('chair', r)
    tell(speaker, f"{total}")
- id: chairs-4
  building: company
  text: How many chairs do we have altogether in the meeting rooms? The facilities spreadsheet is years
    out of date, so please go and look in each one yourself. I'll be here when you have the answer.
  program: |
    total = 0
    for r in every('meeting room'):
        total += count('chair', r)
    tell(speaker, f"{total}")
- id: projector-1
  building: company
  text: Go to the sales office and ask Marco which room he wants the projector in. Then get the projector
    from the supply room. Put it in the room that he told you.
  answers:
    Marco: [east meeting room]
  program: |
    go_to('sales office')
    room = ask('Marco', 'room', ['north meeting room', 'south meeting room', 'east meeting room'])
    put('projector', room, 'supply room')
- id: projector-2
  building: company
  text: Marco is giving a pitch later, but I don't know where. Could you ask him in the sales office which
    meeting room he has booked? Then please take the projector from the supply room and leave it in that
    room for him.
  answers:
    Marco: [east meeting room]
  program: |
    go_to('sales office')
    room = ask('Marco', 'room', ['north meeting room', 'south meeting room', 'east meeting room'])
    put('projector', room, 'supply room')
- id: projector-3
  building: company
  text: The projector's in the supply room and has to be moved for Marco. Check with him which room it
    should go to; he's in the sales office. Drop it off wherever he says.
  answers:
    Marco: [east meeting room]
  program: |
    go_to('sales office')
    room = ask('Marco', 'room', ['north meeting room', 'south meeting room', 'east meeting room'])
    put('projector', room, 'supply room')
- id: projector-4
  building: company
  text: First find out from Marco, over in the sales office, what room his demo is in. He'll need the
    projector there, and it's too awkward for him to carry. So fetch it out of the supply room and set
    it down in the room he mentions.
  answers:
    Marco: [east meeting room]
  program: |
    go_to('sales office')
    room = ask('Marco', 'room', ['north meeting room', 'south meeting room', 'east meeting room'])
    put('projector', room, 'supply room')
- id: blankets-1
  building: care home
  text: Go to each bedroom and ask the person there if they would like a blanket. If they say yes, get
    one from the laundry and give it to them. Skip the bedrooms that are empty.
  answers:
    Edith: ['yes']
    Walter: ['no']
    Rosa: ['yes']
  program: |
    for r in every('bedroom'):
        for p in find_all('person', r):
            if ask(p, 'blanket', ['yes', 'no']) == 'yes':
                give('blanket', p, 'laundry')
- id: blankets-2
  building: care home
  text: The heating has been playing up and I'm worried that the residents are cold. Would you look in
    on all the bedrooms and ask whoever is there whether they want a blanket? Anyone who does should get
    one from the laundry.
  answers:
    Edith: ['yes']
    Walter: ['no']
    Rosa: ['yes']
  program: |
    for r in every('bedroom'):
        for p in find_all('person', r):
            if ask(p, 'blanket', ['yes', 'no']) == 'yes':
                give('blanket', p, 'laundry')
- id: blankets-3
  building: care home
  text: Blanket round, please. Every bedroom, ask the occupant if they need a blanket. For each yes, fetch
    one from the laundry and hand it over; for a no, just move on.
  answers:
    Edith: ['yes']
    Walter: ['no']
    Rosa: ['yes']
  program: |
    for r in every('bedroom'):
        for p in find_all('person', r):
            if ask(p, 'blanket', ['yes', 'no']) == 'yes':
                give('blanket', p, 'laundry')
- id: blankets-4
  building: care home
  text: There are clean blankets in the laundry, fresh out of the dryer. Offer a blanket to everybody
    you find in the bedrooms, but do ask before you carry anything. Only bring one to those who say they'd
    like it.
  answers:
    Edith: ['yes']
    Walter: ['no']
    Rosa: ['yes']
  program: |
    for r in every('bedroom'):
        for p in find_all('person', r):
            if ask(p, 'blanket', ['yes', 'no']) == 'yes':
                give('blanket', p, 'laundry')
- id: soap-1
  building: care home
  text: Check all the bathrooms for soap. Make a list of the ones that have none. Then go to the laundry
    and tell Carmen which bathrooms are on the list.
  program: |
    missing = []
    for r in every('bathroom'):
        if not look_for('soap', r):
            missing.append(r)
    go_to('laundry')
    tell('Carmen', f"{missing}")
- id: soap-2
  building: care home
  text: Carmen is about to do the restocking, and it would save her legs if she knew where to go. Could
    you see whether there's soap in each bathroom? She's in the laundry, so please tell her there which
    ones have run out.
  program: |
    missing = []
    for r in every('bathroom'):
        if not look_for('soap', r):
            missing.append(r)
    go_to('laundry')
    tell('Carmen', f"{missing}")
- id: soap-3
  building: care home
  text: Soap check, every bathroom. Don't refill anything yourself, just note where there isn't any. Carmen
    in the laundry gets the list of those bathrooms when you're done.
  program: |
    missing = []
    for r in every('bathroom'):
        if not look_for('soap', r):
            missing.append(r)
    go_to('laundry')
    tell('Carmen', f"{missing}")
- id: soap-4
  building: care home
  text: The inspector comes tomorrow, and last time we were marked down over the soap. Have a look in
    the bathrooms, one after the other. Whichever ones turn out to be without soap, report them to Carmen,
    who is working in the laundry.
  program: |
    missing = []
    for r in every('bathroom'):
        if not look_for('soap', r):
            missing.append(r)
    go_to('laundry')
    tell('Carmen', f"{missing}")
- id: scones-1
  building: care home
  text: Go to the day room and ask each person how many scones they want. Add up their answers. Then go
    to the kitchen and tell Joyce the total.
  answers:
    Agnes: ['2']
    Stanley: ['4']
    Mabel: ['1']
  program: |
    total = 0
    for p in find_all('person', 'day room'):
        total += ask(p, 'many scones', number=True)
    go_to('kitchen')
    tell('Joyce', f"{total}")
- id: scones-2
  building: care home
  text: Joyce is baking this afternoon and hates to see anything wasted. Could you ask everybody in the
    day room how many scones they would like? She's in the kitchen, and only needs to be told what it
    comes to altogether.
  answers:
    Agnes: ['2']
    Stanley: ['4']
    Mabel: ['1']
  program: |
    total = 0
    for p in find_all('person', 'day room'):
        total += ask(p, 'many scones', number=True)
    go_to('kitchen')
    tell('Joyce', f"{total}")
- id: scones-3
  building: care home
  text: 'Take the tea orders in the day room, please. Same question for everyone there: how many scones?
    Sum it all up and give the figure to Joyce in the kitchen.'
  answers:
    Agnes: ['2']
    Stanley: ['4']
    Mabel: ['1']
  program: |
    total = 0
    for p in find_all('person', 'day room'):
        total += ask(p, 'many scones', number=True)
    go_to('kitchen')
    tell('Joyce', f"{total}")
- id: scones-4
  building: care home
  text: Joyce in the kitchen wants to know how many scones to put in the oven. The residents are sitting
    in the day room, so go to them one by one and ask how many scones they'll eat. Take the grand total
    through to her.
  answers:
    Agnes: ['2']
    Stanley: ['4']
    Mabel: ['1']
  program: |
    total = 0
    for p in find_all('person', 'day room'):
        total += ask(p, 'many scones', number=True)
    go_to('kitchen')
    tell('Joyce', f"{total}")
- id: trays-1
  building: care home
  text: Look in every bedroom for a tray. If there is one, take it to the kitchen and leave it there.
    When you have finished, tell me how many trays you moved.
  program: |
    total = 0
    for r in every('bedroom'):
        if look_for('tray', r):
            put('tray', 'kitchen', r)
            total += 1
    tell(speaker, f"{total}")
- id: trays-2
  building: care home
  text: The kitchen is running short of trays because they never come back after breakfast. Would you
    go round the bedrooms and return any tray you find to the kitchen? I'd like to know afterwards how
    many there were.
  program: |
    total = 0
    for r in every('bedroom'):
        if look_for('tray', r):
            put('tray', 'kitchen', r)
            total += 1
    tell(speaker, f"{total}")
- id: trays-3
  building: care home
  text: Clear the trays out of the bedrooms, all of them. Not every room will have one. They go in the
    kitchen. Keep count and give me the number at the end.
  program: |
    total = 0
    for r in every('bedroom'):
        if look_for('tray', r):
            put('tray', 'kitchen', r)
            total += 1
    tell(speaker, f"{total}")
- id: trays-4
  building: care home
  text: Some of the residents ate in bed today, and their trays still need collecting. Check each bedroom,
    and whenever you come across a tray, carry it down to the kitchen. Then pop back and say how many
    you collected, for my handover notes.
  program: |
    total = 0
    for r in every('bedroom'):
        if look_for('tray', r):
            put('tray', 'kitchen', r)
            total += 1
    tell(speaker, f"{total}")
- id: visitor-1
  building: care home
  text: Wait in the front hall until Felix arrives. Ask him whether he is visiting Walter or Rosa. If
    he says Walter, take him to Walter's bedroom, and if he says Rosa, take him to Rosa's bedroom.
  answers:
    Felix: [Rosa]
  program: |
    go_to('front hall')
    wait_for('Felix', 'front hall')
    if ask('Felix', 'Walter Rosa', ['Walter', 'Rosa']) == 'Walter':
        guide('Felix', "Walter's bedroom")
    else:
        guide('Felix', "Rosa's bedroom")
- id: visitor-2
  building: care home
  text: Felix, the chiropodist, is just parking his car. Would you wait for him in the front hall and
    ask whether he's here for Walter or Rosa? Then please show him to that resident's bedroom.
  answers:
    Felix: [Rosa]
  program: |
    go_to('front hall')
    wait_for('Felix', 'front hall')
    if ask('Felix', 'Walter Rosa', ['Walter', 'Rosa']) == 'Walter':
        guide('Felix', "Walter's bedroom")
    else:
        guide('Felix', "Rosa's bedroom")
- id: visitor-3
  building: care home
  text: Front hall, please, and stay until Felix comes in. Check who he's seeing, Walter or Rosa. Walk
    him to Walter's bedroom or Rosa's bedroom, depending on the answer.
  answers:
    Felix: [Rosa]
  program: |
    go_to('front hall')
    wait_for('Felix', 'front hall')
    if ask('Felix', 'Walter Rosa', ['Walter', 'Rosa']) == 'Walter':
        guide('Felix', "Walter's bedroom")
    else:
        guide('Felix', "Rosa's bedroom")
- id: visitor-4
  building: care home
  text: We're expecting Felix, but the visitors' book doesn't say who he's coming for. Keep an eye out
    for him in the front hall, and when he gets here, ask if it's Walter or Rosa. For Rosa, lead him to
    Rosa's bedroom. Otherwise it's Walter's bedroom.
  answers:
    Felix: [Rosa]
  program: |
    go_to('front hall')
    wait_for('Felix', 'front hall')
    if ask('Felix', 'Walter Rosa', ['Walter', 'Rosa']) == 'Walter':
        guide('Felix', "Walter's bedroom")
    else:
        guide('Felix', "Rosa's bedroom")
