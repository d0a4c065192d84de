# 60 model-written errands of several sentences, for `embodied-dialog bench orders`. They were written
# without sight of the parser or its data. Read only the counts, and do not tune on them.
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
- id: colloquium-1
  building: department
  text: Visit every office and ask whoever is there if they are coming to the colloquium. Count the people
    who say yes. Then come back and tell me the number.
  answers:
    Mira: ['yes']
    Anton: ['no']
    Keiko: ['yes']
    Farah: ['yes']
  program: |
    total = 0
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p, 'colloquium', ['yes', 'no']) == 'yes':
                total += 1
    tell(speaker, f"{total}")
- id: colloquium-2
  building: department
  text: I have to order sandwiches and I've no idea how many to get. Could you pop into each of the offices
    and ask the people you meet whether they'll be at the colloquium? Just let me know afterwards how
    many will.
  answers:
    Mira: ['yes']
    Anton: ['no']
    Keiko: ['yes']
    Farah: ['yes']
  program: |
    total = 0
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p, 'colloquium', ['yes', 'no']) == 'yes':
                total += 1
    tell(speaker, f"{total}")
- id: colloquium-3
  building: department
  text: Need a headcount for the colloquium. Do all the offices, skip any that are empty, and ask each
    person if they're attending the colloquium. Report the total of yeses to me.
  answers:
    Mira: ['yes']
    Anton: ['no']
    Keiko: ['yes']
    Farah: ['yes']
  program: |
    total = 0
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p, 'colloquium', ['yes', 'no']) == 'yes':
                total += 1
    tell(speaker, f"{total}")
- id: colloquium-4
  building: department
  text: How many people are planning to attend the colloquium? Please find out for me by going from office
    to office and asking everyone you see there. I'll be in the lounge waiting for the figure.
  answers:
    Mira: ['yes']
    Anton: ['no']
    Keiko: ['yes']
    Farah: ['yes']
  program: |
    total = 0
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p, 'colloquium', ['yes', 'no']) == 'yes':
                total += 1
    tell(speaker, f"{total}")
- id: viva-day-1
  building: department
  text: Ask Farah in her office which day the viva is. Then go to Mira's office and tell Mira what Farah
    said. You don't need to come back here afterwards.
  answers:
    Farah: [Thursday]
  program: |
    go_to("Farah's office")
    day = ask('Farah', 'viva')
    go_to("Mira's office")
    tell('Mira', f"{day}")
- id: viva-day-2
  building: department
  text: Mira is trying to book a train and can't until she knows the day of the viva. Farah is organising
    it, so would you ask her what day the viva is and pass the answer on to Mira? They're both in their
    own offices.
  answers:
    Farah: [Thursday]
  program: |
    go_to("Farah's office")
    day = ask('Farah', 'viva')
    go_to("Mira's office")
    tell('Mira', f"{day}")
- id: viva-day-3
  building: department
  text: Find out from Farah what day the viva has been moved to. She should be in her office. Once you
    have her reply, repeat it to Mira over in Mira's office.
  answers:
    Farah: [Thursday]
  program: |
    go_to("Farah's office")
    day = ask('Farah', 'viva')
    go_to("Mira's office")
    tell('Mira', f"{day}")
- id: viva-day-4
  building: department
  text: 'Our email is down again, so I need you to play messenger. Stop by Farah''s office with this question
    for her: on which day is the viva? Her answer should then go to Mira, who is working in her own office.'
  answers:
    Farah: [Thursday]
  program: |
    go_to("Farah's office")
    day = ask('Farah', 'viva')
    go_to("Mira's office")
    tell('Mira', f"{day}")
- id: examiner-1
  building: department
  text: Go to the entrance hall and wait until Ingrid arrives. Take her to the seminar room. After that,
    go to Mira's office and tell Mira that the examiner is here.
  program: |
    go_to('entrance hall')
    wait_for('Ingrid', 'entrance hall')
    guide('Ingrid', 'seminar room')
    go_to("Mira's office")
    tell('Mira', 'examiner')
- id: examiner-2
  building: department
  text: Ingrid is due any minute and has never been to our building. Could you wait for her in the entrance
    hall and show her the way to the seminar room? Then please let Mira, in her office, know that the
    examiner has arrived.
  program: |
    go_to('entrance hall')
    wait_for('Ingrid', 'entrance hall')
    guide('Ingrid', 'seminar room')
    go_to("Mira's office")
    tell('Mira', 'examiner')
- id: examiner-3
  building: department
  text: 'Entrance hall, please, and stay put until Ingrid turns up. Walk her to the seminar room. Last
    thing: Mira''s in her office and should be told the examiner is ready.'
  program: |
    go_to('entrance hall')
    wait_for('Ingrid', 'entrance hall')
    guide('Ingrid', 'seminar room')
    go_to("Mira's office")
    tell('Mira', 'examiner')
- id: examiner-4
  building: department
  text: I was meant to meet Ingrid in the entrance hall, but I'm stuck on a call. Stand there in my place,
    and as soon as she comes in, escort her to the seminar room. Once she's there, drop by Mira's office
    and say to Mira that the examiner has come.
  program: |
    go_to('entrance hall')
    wait_for('Ingrid', 'entrance hall')
    guide('Ingrid', 'seminar room')
    go_to("Mira's office")
    tell('Mira', 'examiner')
- id: volunteer-1
  building: department
  text: Go through the offices and ask each person if they can invigilate the exam. Stop as soon as somebody
    says yes. Lead that person to the seminar room.
  answers:
    Mira: ['no']
    Anton: ['no']
    Keiko: ['yes']
    Farah: ['no']
  program: |
    found = False
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p, 'invigilate', ['yes', 'no']) == 'yes':
                guide(p, 'seminar room')
                found = True
                break
        if found:
            break
- id: volunteer-2
  building: department
  text: Our invigilator has called in sick and the exam starts shortly. Please try the offices one by
    one, asking whoever's in whether they could invigilate. We only need one, so walk the first volunteer
    to the seminar room and leave the others alone.
  answers:
    Mira: ['no']
    Anton: ['no']
    Keiko: ['yes']
    Farah: ['no']
  program: |
    found = False
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p, 'invigilate', ['yes', 'no']) == 'yes':
                guide(p, 'seminar room')
                found = True
                break
        if found:
            break
- id: volunteer-3
  building: department
  text: Find me one person willing to invigilate. Ask in office after office until you get a yes, then
    quit asking. Take whoever agreed straight to the seminar room.
  answers:
    Mira: ['no']
    Anton: ['no']
    Keiko: ['yes']
    Farah: ['no']
  program: |
    found = False
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p, 'invigilate', ['yes', 'no']) == 'yes':
                guide(p, 'seminar room')
                found = True
                break
        if found:
            break
- id: volunteer-4
  building: department
  text: Would you knock at each office and ask the occupant, "Are you free to invigilate this afternoon?"
    If they aren't, or nobody's in, move along to the next. If they are, accompany them to the seminar
    room, and that's the job done.
  answers:
    Mira: ['no']
    Anton: ['no']
    Keiko: ['yes']
    Farah: ['no']
  program: |
    found = False
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p, 'invigilate', ['yes', 'no']) == 'yes':
                guide(p, 'seminar room')
                found = True
                break
        if found:
            break
- id: thesis-1
  building: department
  text: Check whether Daniel is in his office. If he is, tell him that the thesis has been printed. If
    he is not, get the thesis from the print room and leave it in his office.
  program: |
    if look_for('Daniel', "Daniel's office"):
        tell('Daniel', 'thesis printed')
    else:
        put('thesis', "Daniel's office", 'print room')
- id: thesis-2
  building: department
  text: Could you see if Daniel's in his office? If so, just mention that the thesis is printed, and he'll
    collect it himself. If he's out, please don't go hunting for him; simply fetch the thesis from the
    print room and put it in his office.
  program: |
    if look_for('Daniel', "Daniel's office"):
        tell('Daniel', 'thesis printed')
    else:
        put('thesis', "Daniel's office", 'print room')
- id: thesis-3
  building: department
  text: Try Daniel's office. If he's there, say the thesis is printed and leave it at that. No Daniel?
    Then pick up the thesis in the print room and drop it off in his office.
  program: |
    if look_for('Daniel', "Daniel's office"):
        tell('Daniel', 'thesis printed')
    else:
        put('thesis', "Daniel's office", 'print room')
- id: thesis-4
  building: department
  text: There's a thesis lying in the print room that Daniel has to mark by Monday. Look for him in his
    office first, and if you catch him, let him know the thesis is printed. In case he's away, carry it
    to his office yourself and set it down there.
  program: |
    if look_for('Daniel', "Daniel's office"):
        tell('Daniel', 'thesis printed')
    else:
        put('thesis', "Daniel's office", 'print room')
- id: gift-tally-1
  building: company
  text: Go to every office and ask each person whether they want a hoodie, an umbrella or a backpack.
    Keep track of the answers. Then tell me how many people chose each.
  answers:
    Priya: [hoodie]
    Marco: [umbrella]
    Helen: [hoodie]
    Oscar: [backpack]
    Wanda: [hoodie]
  program: |
    votes = []
    for r in every('office'):
        for p in find_all('person', r):
            votes.append(ask(p, 'hoodie umbrella backpack', ['hoodie', 'umbrella', 'backpack']))
    tell(speaker, f"{tally(votes)}")
- id: gift-tally-2
  building: company
  text: I'm ordering the anniversary gifts today, and people can have a hoodie, an umbrella or a backpack.
    Could you ask everybody in the offices which of these they'd like? I just need to know how many of
    each to buy, so bring me the totals.
  answers:
    Priya: [hoodie]
    Marco: [umbrella]
    Helen: [hoodie]
    Oscar: [backpack]
    Wanda: [hoodie]
  program: |
    votes = []
    for r in every('office'):
        for p in find_all('person', r):
            votes.append(ask(p, 'hoodie umbrella backpack', ['hoodie', 'umbrella', 'backpack']))
    tell(speaker, f"{tally(votes)}")
- id: gift-tally-3
  building: company
  text: 'Survey time: hoodie, umbrella or backpack? Put that to everyone in all the offices, one pick
    per person. Give me the count for each option when you''re through.'
  answers:
    Priya: [hoodie]
    Marco: [umbrella]
    Helen: [hoodie]
    Oscar: [backpack]
    Wanda: [hoodie]
  program: |
    votes = []
    for r in every('office'):
        for p in find_all('person', r):
            votes.append(ask(p, 'hoodie umbrella backpack', ['hoodie', 'umbrella', 'backpack']))
    tell(speaker, f"{tally(votes)}")
- id: gift-tally-4
  building: company
  text: Nobody filled in my form about the company merchandise, so we'll do it in person. Make a round
    of the offices and have each colleague there choose between a hoodie, an umbrella and a backpack.
    Afterwards I'd like a breakdown of how the votes fell.
  answers:
    Priya: [hoodie]
    Marco: [umbrella]
    Helen: [hoodie]
    Oscar: [backpack]
    Wanda: [hoodie]
  program: |
    votes = []
    for r in every('office'):
        for p in find_all('person', r):
            votes.append(ask(p, 'hoodie umbrella backpack', ['hoodie', 'umbrella', 'backpack']))
    tell(speaker, f"{tally(votes)}")
- id: laptop-1
  building: company
  text: Ask Gareth in the workshop if the laptop is repaired. If he says yes, pick it up there and bring
    it to Priya in the sales office. If he says no, tell Priya that the repair is delayed.
  answers:
    Gareth: ['yes']
  program: |
    go_to('workshop')
    if ask('Gareth', 'laptop', ['yes', 'no']) == 'yes':
        give('laptop', 'Priya', 'workshop')
    else:
        go_to('sales office')
        tell('Priya', 'delayed')
- id: laptop-2
  building: company
  text: Priya, in the sales office, has been without her laptop since Monday. Could you go to the workshop
    and ask Gareth whether the laptop is fixed? If it is, please carry it from there to her, and otherwise
    let her know that it's delayed.
  answers:
    Gareth: ['yes']
  program: |
    go_to('workshop')
    if ask('Gareth', 'laptop', ['yes', 'no']) == 'yes':
        give('laptop', 'Priya', 'workshop')
    else:
        go_to('sales office')
        tell('Priya', 'delayed')
- id: laptop-3
  building: company
  text: 'Workshop, please, and check with Gareth: is the laptop ready? If not, warn Priya in the sales
    office that it''s delayed. If it is, grab it while you''re there and deliver it to her.'
  answers:
    Gareth: ['yes']
  program: |
    go_to('workshop')
    if ask('Gareth', 'laptop', ['yes', 'no']) == 'yes':
        give('laptop', 'Priya', 'workshop')
    else:
        go_to('sales office')
        tell('Priya', 'delayed')
- id: laptop-4
  building: company
  text: Gareth thought he might have the laptop working by now. Both he and it are in the workshop, so
    go and ask him if the laptop is done. A yes means you can take it along to Priya in the sales office.
    A no means telling her it's delayed.
  answers:
    Gareth: ['yes']
  program: |
    go_to('workshop')
    if ask('Gareth', 'laptop', ['yes', 'no']) == 'yes':
        give('laptop', 'Priya', 'workshop')
    else:
        go_to('sales office')
        tell('Priya', 'delayed')
- id: courier-1
  building: company
  text: Get the envelope from the post room and take it to the lobby. Wait there until somebody arrives,
    and give the envelope to that person. Then come back to me.
  program: |
    letter = fetch('envelope', 'post room')
    go_to('lobby')
    p = wait_for('person', 'lobby')
    give(letter, p)
    come_back()
- id: courier-2
  building: company
  text: A courier is on the way to collect the signed contract. Could you pick up the envelope in the
    post room and wait with it in the lobby? Hand it to the first person who comes in, and let me know
    when that's done.
  program: |
    letter = fetch('envelope', 'post room')
    go_to('lobby')
    p = wait_for('person', 'lobby')
    give(letter, p)
    come_back()
- id: courier-3
  building: company
  text: Grab the envelope from the post room, then head for the lobby. It's empty right now, so hang on
    until someone shows up. They get the envelope. Back here afterwards.
  program: |
    letter = fetch('envelope', 'post room')
    go_to('lobby')
    p = wait_for('person', 'lobby')
    give(letter, p)
    come_back()
- id: courier-4
  building: company
  text: I can't stand around in the lobby all morning, so I'm hoping you will. Collect the envelope from
    the post room first. When a person appears in the lobby, pass it to them, and after that you can return
    to the break room.
  program: |
    letter = fetch('envelope', 'post room')
    go_to('lobby')
    p = wait_for('person', 'lobby')
    give(letter, p)
    come_back()
- id: party-day-1
  building: company
  text: Ask everyone in the offices whether they prefer Tuesday or Friday for the barbecue. Work out which
    day got the most votes. Go to the canteen and tell Bianca that day.
  answers:
    Priya: [Tuesday]
    Marco: [Friday]
    Helen: [Friday]
    Oscar: [Tuesday]
    Wanda: [Friday]
  program: |
    votes = []
    for r in every('office'):
        for p in find_all('person', r):
            votes.append(ask(p, 'Tuesday Friday', ['Tuesday', 'Friday']))
    go_to('canteen')
    tell('Bianca', f"{commonest(votes)}")
- id: party-day-2
  building: company
  text: Bianca can't order the food until we've settled on a day for the barbecue. Could you visit each
    office and ask the people there if Tuesday or Friday suits them better? She's in the canteen, so please
    take the more popular answer to her.
  answers:
    Priya: [Tuesday]
    Marco: [Friday]
    Helen: [Friday]
    Oscar: [Tuesday]
    Wanda: [Friday]
  program: |
    votes = []
    for r in every('office'):
        for p in find_all('person', r):
            votes.append(ask(p, 'Tuesday Friday', ['Tuesday', 'Friday']))
    go_to('canteen')
    tell('Bianca', f"{commonest(votes)}")
- id: party-day-3
  building: company
  text: Barbecue vote, Tuesday or Friday. Ask every person in every office, and the majority wins. The
    winning day goes to Bianca in the canteen, not to me.
  answers:
    Priya: [Tuesday]
    Marco: [Friday]
    Helen: [Friday]
    Oscar: [Tuesday]
    Wanda: [Friday]
  program: |
    votes = []
    for r in every('office'):
        for p in find_all('person', r):
            votes.append(ask(p, 'Tuesday Friday', ['Tuesday', 'Friday']))
    go_to('canteen')
    tell('Bianca', f"{commonest(votes)}")
- id: party-day-4
  building: company
  text: We've been arguing about the barbecue for a week, so let's just put it to a vote. Go round the
    offices and get each person to pick Tuesday or Friday. Whichever comes out on top, let Bianca know
    in the canteen.
  answers:
    Priya: [Tuesday]
    Marco: [Friday]
    Helen: [Friday]
    Oscar: [Tuesday]
    Wanda: [Friday]
  program: |
    votes = []
    for r in every('office'):
        for p in find_all('person', r):
            votes.append(ask(p, 'Tuesday Friday', ['Tuesday', 'Friday']))
    go_to('canteen')
    tell('Bianca', f"{commonest(votes)}")
- id: car-park-1
  building: company
  text: Go to every office and tell each person there that the garage closes early today. If an office
    is empty, remember it. At the end, tell me which offices were empty.
  program: |
    empty = []
    for r in every('office'):
        if look_for('person', r):
            for p in find_all('person', r):
                tell(p, 'garage closes')
        else:
            empty.append(r)
    tell(speaker, f"{empty}")
- id: car-park-2
  building: company
  text: Security has just rung, and I'd hate for anyone's car to get locked in. Please let everybody in
    the offices know that the garage closes at six. Afterwards, could you tell me any offices where you
    found nobody, so that I can email them?
  program: |
    empty = []
    for r in every('office'):
        if look_for('person', r):
            for p in find_all('person', r):
                tell(p, 'garage closes')
        else:
            empty.append(r)
    tell(speaker, f"{empty}")
- id: car-park-3
  building: company
  text: 'Announcement for everyone in all the offices: the garage closes early tonight. Tell each of them
    in person. Then report to me the offices where there was no one to tell.'
  program: |
    empty = []
    for r in every('office'):
        if look_for('person', r):
            for p in find_all('person', r):
                tell(p, 'garage closes')
        else:
            empty.append(r)
    tell(speaker, f"{empty}")
- id: car-park-4
  building: company
  text: Would you spread the word that the garage closes at five? Everyone you find in any of the offices
    should hear it. Some offices may be deserted, and I'd like a list of those once you've finished your
    round.
  program: |
    empty = []
    for r in every('office'):
        if look_for('person', r):
            for p in find_all('person', r):
                tell(p, 'garage closes')
        else:
            empty.append(r)
    tell(speaker, f"{empty}")
- id: harold-1
  building: care home
  text: Look for Harold in the dining room, then the conservatory, then the day room. When you find him,
    tell him that his daughter phoned. Then come back and tell me which room he was in.
  program: |
    for r in ['dining room', 'conservatory', 'day room']:
        if look_for('Harold', r):
            tell('Harold', 'daughter')
            tell(speaker, f"{r}")
            break
- id: harold-2
  building: care home
  text: Harold has wandered off from his bedroom again. Could you try the dining room, the conservatory
    and the day room until you spot him? Please let him know his daughter is visiting tonight, and afterwards
    let me know where he was.
  program: |
    for r in ['dining room', 'conservatory', 'day room']:
        if look_for('Harold', r):
            tell('Harold', 'daughter')
            tell(speaker, f"{r}")
            break
- id: harold-3
  building: care home
  text: 'Track down Harold. He''ll be in the dining room, the conservatory or the day room, so stop once
    you''ve got him. Message for him: his daughter called. Then report his location to me.'
  program: |
    for r in ['dining room', 'conservatory', 'day room']:
        if look_for('Harold', r):
            tell('Harold', 'daughter')
            tell(speaker, f"{r}")
            break
- id: harold-4
  building: care home
  text: I've just had Harold's daughter on the phone, and I can't leave the staff room. Check the dining
    room for him, failing that the conservatory, and failing that the day room. Say that his daughter
    sends her love. I'd also like to hear where you found him.
  program: |
    for r in ['dining room', 'conservatory', 'day room']:
        if look_for('Harold', r):
            tell('Harold', 'daughter')
            tell(speaker, f"{r}")
            break
- id: bingo-1
  building: care home
  text: Go to Edith's bedroom and ask her if she wants to play bingo. If she does, take her to the day
    room. If she doesn't, bring her the magazine from the day room.
  answers:
    Edith: ['no']
  program: |
    go_to("Edith's bedroom")
    if ask('Edith', 'bingo', ['yes', 'no']) == 'yes':
        guide('Edith', 'day room')
    else:
        give('magazine', 'Edith', 'day room')
- id: bingo-2
  building: care home
  text: Edith has been in her bedroom all day and I don't want her getting bored. Would you ask whether
    she'd like to join the bingo? If so, walk with her to the day room, and if she'd rather not, fetch
    her the magazine that's lying in there.
  answers:
    Edith: ['no']
  program: |
    go_to("Edith's bedroom")
    if ask('Edith', 'bingo', ['yes', 'no']) == 'yes':
        guide('Edith', 'day room')
    else:
        give('magazine', 'Edith', 'day room')
- id: bingo-3
  building: care home
  text: 'Ask Edith, in her bedroom, if she''s up for bingo. Yes: escort her to the day room. No: get the
    magazine from the day room and give her that instead.'
  answers:
    Edith: ['no']
  program: |
    go_to("Edith's bedroom")
    if ask('Edith', 'bingo', ['yes', 'no']) == 'yes':
        guide('Edith', 'day room')
    else:
        give('magazine', 'Edith', 'day room')
- id: bingo-4
  building: care home
  text: We're starting in the day room shortly, so please invite Edith to bingo; she's in her bedroom.
    She may well say no, in which case she should have the magazine from the day room to read. Otherwise,
    show her the way there.
  answers:
    Edith: ['no']
  program: |
    go_to("Edith's bedroom")
    if ask('Edith', 'bingo', ['yes', 'no']) == 'yes':
        guide('Edith', 'day room')
    else:
        give('magazine', 'Edith', 'day room')
- id: walter-ready-1
  building: care home
  text: Go to Walter's bedroom and ask him if he is ready for supper. If he says no, wait two minutes
    and ask again, until he says yes. Then take him to the dining room.
  answers:
    Walter: ['no', 'no', 'yes']
  program: |
    go_to("Walter's bedroom")
    while ask('Walter', 'ready', ['yes', 'no']) == 'no':
        wait(120)
    guide('Walter', 'dining room')
- id: walter-ready-2
  building: care home
  text: Walter takes a while to get dressed, so please be patient with him. Ask him in his bedroom whether
    he's ready, and keep asking every two minutes for as long as he isn't. Once he is, kindly walk him
    to the dining room.
  answers:
    Walter: ['no', 'no', 'yes']
  program: |
    go_to("Walter's bedroom")
    while ask('Walter', 'ready', ['yes', 'no']) == 'no':
        wait(120)
    guide('Walter', 'dining room')
- id: walter-ready-3
  building: care home
  text: Walter needs escorting from his bedroom to the dining room. Ask if he's ready first. Each time
    it's a no, give him two minutes and repeat the question. Set off only on a yes.
  answers:
    Walter: ['no', 'no', 'yes']
  program: |
    go_to("Walter's bedroom")
    while ask('Walter', 'ready', ['yes', 'no']) == 'no':
        wait(120)
    guide('Walter', 'dining room')
- id: walter-ready-4
  building: care home
  text: 'It''s nearly suppertime and Walter is still in his bedroom. Could you go and ask whether he''s
    ready to come down? Don''t rush him: after every no, leave it for two minutes before you ask again.
    When he finally agrees, lead him to the dining room.'
  answers:
    Walter: ['no', 'no', 'yes']
  program: |
    go_to("Walter's bedroom")
    while ask('Walter', 'ready', ['yes', 'no']) == 'no':
        wait(120)
    guide('Walter', 'dining room')
- id: pudding-1
  building: care home
  text: Go to the kitchen and ask Joyce what is for pudding tonight. Then go to the day room. Tell each
    person in there what she said.
  answers:
    Joyce: [rhubarb crumble]
  program: |
    go_to('kitchen')
    dish = ask('Joyce', 'pudding')
    for p in find_all('person', 'day room'):
        tell(p, f"{dish}")
- id: pudding-2
  building: care home
  text: The residents keep asking me about pudding and I honestly haven't a clue. Could you find out from
    Joyce in the kitchen what the pudding is today? Then please share her answer with everyone in the
    day room.
  answers:
    Joyce: [rhubarb crumble]
  program: |
    go_to('kitchen')
    dish = ask('Joyce', 'pudding')
    for p in find_all('person', 'day room'):
        tell(p, f"{dish}")
- id: pudding-3
  building: care home
  text: 'Question for Joyce, who''s in the kitchen: what''s for pudding? Take her reply to the day room
    and repeat it to everybody there, making sure nobody is left out.'
  answers:
    Joyce: [rhubarb crumble]
  program: |
    go_to('kitchen')
    dish = ask('Joyce', 'pudding')
    for p in find_all('person', 'day room'):
        tell(p, f"{dish}")
- id: pudding-4
  building: care home
  text: Everyone in the day room would love to hear what they're getting for pudding. Only Joyce knows,
    so start in the kitchen by asking her which pudding she's making. After that, pass it on to each of
    them in turn.
  answers:
    Joyce: [rhubarb crumble]
  program: |
    go_to('kitchen')
    dish = ask('Joyce', 'pudding')
    for p in find_all('person', 'day room'):
        tell(p, f"{dish}")
- id: tablets-1
  building: care home
  text: Go to all the bedrooms and ask each resident you find if they have taken their tablets. Remember
    who says no. Then come back and tell me their names.
  answers:
    Edith: ['yes']
    Walter: ['no']
    Rosa: ['no']
  program: |
    names = []
    for r in every('bedroom'):
        for p in find_all('person', r):
            if ask(p, 'tablets', ['yes', 'no']) == 'no':
                names.append(describe(p, 'name'))
    tell(speaker, f"{names}")
- id: tablets-2
  building: care home
  text: I'm filling in the medication chart and need a little help. Could you visit every bedroom and
    ask whoever's in whether they've had their tablets? Afterwards, please give me the names of those
    who haven't, and I'll see to them myself.
  answers:
    Edith: ['yes']
    Walter: ['no']
    Rosa: ['no']
  program: |
    names = []
    for r in every('bedroom'):
        for p in find_all('person', r):
            if ask(p, 'tablets', ['yes', 'no']) == 'no':
                names.append(describe(p, 'name'))
    tell(speaker, f"{names}")
- id: tablets-3
  building: care home
  text: Evening check, all bedrooms. Ask anyone who's there, "Have you taken your tablets?" I don't need
    to hear about the ones who have, only the names of the ones who haven't.
  answers:
    Edith: ['yes']
    Walter: ['no']
    Rosa: ['no']
  program: |
    names = []
    for r in every('bedroom'):
        for p in find_all('person', r):
            if ask(p, 'tablets', ['yes', 'no']) == 'no':
                names.append(describe(p, 'name'))
    tell(speaker, f"{names}")
- id: tablets-4
  building: care home
  text: Who still hasn't had their tablets today? Please go from bedroom to bedroom and ask each person
    there whether they've taken their tablets. Anybody who answers no goes on a list, and you can read
    me that list back in the staff room.
  answers:
    Edith: ['yes']
    Walter: ['no']
    Rosa: ['no']
  program: |
    names = []
    for r in every('bedroom'):
        for p in find_all('person', r):
            if ask(p, 'tablets', ['yes', 'no']) == 'no':
                names.append(describe(p, 'name'))
    tell(speaker, f"{names}")
