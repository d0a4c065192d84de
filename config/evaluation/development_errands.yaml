# Model-written errands of several sentences, for `embodied-dialog bench orders`. The set is for tuning
# the parser, so a score on it is not a held-out result.
# A reference's messages are key words. An empty program means that the robot must do nothing.
version: 1
filler: [the, a, an, is, are, it, and, to, of, in, 'on', at]
buildings:
  department:
    rooms:
      Nora's office: []
      Ivan's office: []
      Petra's office: []
      Wen's office: []
      Omar's office: []
      classroom 1: []
      classroom 2: []
      classroom 3: []
      meeting room A: []
      meeting room B: []
      meeting room C: []
      seminar room: []
      lab: []
      kitchen: []
      mail room: []
      storage room: []
      entrance: []
      library: []
    speaker: {at: library}
    things:
      Nora's office: [plant, heater]
      Ivan's office:
      - laptop
      - {kind: heater, count: 2}
      Wen's office: [plant]
      classroom 1: [clock, eraser]
      classroom 2: [umbrella]
      classroom 3: [clock]
      meeting room A: [whiteboard, mug]
      meeting room B:
      - whiteboard
      - marker
      - scarf
      - {kind: mug, count: 2}
      lab: [charger, soldering iron]
      kitchen:
      - muffin
      - bagel
      - scone
      - {kind: bottle of water, count: 2}
      mail room:
      - parcel
      - envelope
      - {kind: flyer, count: 6}
      storage room:
      - projector
      - ladder
      - toolbox
      - first aid kit
      - tea
      - hammer
      - wrench
      - {kind: eraser, count: 3}
      - {kind: notebook, count: 4}
      - {kind: marker, count: 3}
    people:
      Nora:
        at: Nora's office
        answers: ['yes']
      Ivan:
        at: Ivan's office
        answers: ['no']
      Petra:
        at: Petra's office
        answers: ['yes']
      Wen:
        at: Wen's office
        answers: ['yes']
      Lena:
        at: lab
        answers: ['yes']
      Hugo:
        at: meeting room A
        answers: ['yes']
      Asha:
        at: classroom 1
        answers: ['yes']
      Theo:
        at: seminar room
        answers: ['yes']
      Rui:
        at: entrance
        arrives: 30
        answers: ['yes']
cases:
- id: errand-1
  building: department
  text: Go to the seminar room and see if there is a projector. If there is, come back and tell me. If
    there is not, go to the storage room, pick up a projector, and take it to the seminar room.
  program: |-
    if look_for('projector','seminar room'):
        tell(speaker,'projector')
    else:
        put('projector','seminar room','storage room')
- id: errand-2
  building: department
  text: Check whether the mail room has any envelopes. If it does, go to Nora's office and let her know
    that there are envelopes. Otherwise, go to Nora's office and tell her that we have run out. Then come
    back.
  program: |-
    if look_for('envelope','mail room'):
        tell('Nora','envelopes')
    else:
        tell('Nora','run out')
    come_back()
- id: errand-3
  building: department
  text: Go to each office and count how many of them have a plant. Come back and tell me the number.
  program: |-
    n = 0
    for r in every('office'):
        if look_for('plant', r):
            n += 1
    tell(speaker, f"{n}")
- id: errand-4
  building: department
  text: Visit all the classrooms. For each one that has no eraser, bring an eraser from the storage room.
    When you are finished, come back and tell me that you are done.
  program: |-
    for r in every('classroom'):
        if not look_for('eraser', r):
            put('eraser', r, 'storage room')
    tell(speaker, 'done')
- id: errand-5
  building: department
  text: Ask Nora if she is free at 3 pm. If she is, go to Ivan's office and tell him that the review is
    at 3 pm. If she is not, come back and tell me that she is busy.
  program: |-
    if ask('Nora','free 3',['yes','no']) == 'yes':
        tell('Ivan','review 3')
    else:
        tell(speaker,'busy')
- id: errand-6
  building: department
  text: Ask Ivan if he is free at 3 pm. If he is, go to Nora's office and tell her that the review is
    at 3 pm. If he is not, come back and tell me that he is busy.
  program: |-
    if ask('Ivan','free 3',['yes','no']) == 'yes':
        tell('Nora','review 3')
    else:
        tell(speaker,'busy')
- id: errand-7
  building: department
  text: Go to every office, and if there is someone there, ask them whether they have signed the card.
    Then come back and tell me how many people have signed.
  program: |-
    n = 0
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p,'signed card',['yes','no']) == 'yes':
                n += 1
    tell(speaker, f"{n}")
- id: errand-8
  building: department
  text: I lost my umbrella in one of the classrooms. Look in each of them, and if you find it, bring it
    back to me.
  program: |-
    for r in every('classroom'):
        if look_for('umbrella', r):
            give('umbrella', speaker, r)
            break
- id: errand-9
  building: department
  text: I think I left a scarf in one of the meeting rooms. Can you check them and let me know which one
    it is in?
  program: |-
    x = []
    for r in every('meeting room'):
        if look_for('scarf', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: errand-10
  building: department
  text: 'Go to Petra''s office and ask her which she would like: a muffin, a bagel or a scone. Get it
    from the kitchen and bring it to her.'
  program: |-
    x = ask('Petra','muffin bagel scone',['muffin','bagel','scone'])
    give(x,'Petra','kitchen')
  answers:
    Petra: [bagel]
- id: errand-11
  building: department
  text: Please ask Wen whether he wants a muffin or a bagel. Then go to the kitchen and check if we have
    it. If we do, bring it to him. If not, tell him that there is none left.
  program: |-
    x = ask('Wen','muffin bagel',['muffin','bagel'])
    if look_for(x,'kitchen'):
        give(x,'Wen','kitchen')
    else:
        tell('Wen','none left')
  answers:
    Wen: [muffin]
- id: errand-12
  building: department
  text: Go through all the offices, and tell everyone you meet that the building closes at 6 today. Return
    here afterwards.
  program: |-
    for r in every('office'):
        for p in find_all('person', r):
            tell(p,'building closes 6')
    come_back()
- id: errand-13
  building: department
  text: Pick up the parcel from the mail room and take it to Ivan's office. Tell Ivan that his parcel
    has arrived. Then come back and tell me that it has been delivered.
  program: |-
    put('parcel',"Ivan's office",'mail room')
    tell('Ivan','parcel arrived')
    tell(speaker,'delivered')
- id: errand-14
  building: department
  text: See if Omar is in his office. If he is, ask him if he would like to join the reading group, and
    come back to tell me what he said. If he isn't there, come back and tell me that he is away.
  program: |-
    if look_for('Omar',"Omar's office"):
        tell(speaker, ask('Omar','reading group',['yes','no']))
    else:
        tell(speaker,'away')
- id: errand-15
  building: department
  text: See if Petra is in her office. If she is, ask her if she would like to join the reading group,
    and come back to tell me what she said. If she isn't there, come back and tell me that she is away.
  program: |-
    if look_for('Petra',"Petra's office"):
        tell(speaker, ask('Petra','reading group',['yes','no']))
    else:
        tell(speaker,'away')
- id: errand-16
  building: department
  text: Find a meeting room that is empty. Then come back and tell me which one it is.
  program: |-
    x = []
    for r in every('meeting room'):
        if not look_for('person', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: errand-17
  building: department
  text: Go to all the classrooms and note which ones do not have a clock. Then go to Nora's office and
    give her the list.
  program: |-
    x = []
    for r in every('classroom'):
        if not look_for('clock', r):
            x.append(r)
    tell('Nora', f"{x}")
- id: errand-18
  building: department
  text: Ask everyone in the offices how many notebooks they need. Add up the numbers and come tell me
    the total.
  program: |-
    n = 0
    for r in every('office'):
        for p in find_all('person', r):
            n += ask(p,'how many notebooks',number=True)
    tell(speaker, f"{n}")
  answers:
    Nora: ['2']
    Ivan: ['1']
    Petra: ['4']
    Wen: ['0']
- id: errand-19
  building: department
  text: Go to the entrance and wait until someone arrives. Ask them if they are here for the workshop.
    If they are, take them to the seminar room. Otherwise, tell them to ask at the front desk.
  program: |-
    go_to('entrance')
    p = wait_for('person','entrance')
    if ask(p,'workshop',['yes','no']) == 'yes':
        guide(p,'seminar room')
    else:
        tell(p,'ask front desk')
- id: errand-20
  building: department
  text: Tell Nora, Ivan and Petra that the seminar starts in ten minutes. After that, go to the seminar
    room and wait there for two minutes, then come back.
  program: |-
    tell('Nora','seminar starts')
    tell('Ivan','seminar starts')
    tell('Petra','seminar starts')
    go_to('seminar room')
    wait(120)
    come_back()
- id: errand-21
  building: department
  text: Check the kitchen for milk. If there is no milk, go to Wen's office and ask him to buy some. In
    either case, come back and tell me whether there was milk.
  program: |-
    x = look_for('milk','kitchen')
    if not x:
        tell('Wen','buy')
    tell(speaker, x)
- id: errand-22
  building: department
  text: Go to every office that has a person in it and ask whether they prefer Monday, Tuesday or Friday
    for the party. Come back and tell me which day got the most votes.
  program: |-
    x = []
    for r in every('office'):
        for p in find_all('person', r):
            x.append(ask(p,'Monday Tuesday Friday',['Monday','Tuesday','Friday']))
    tell(speaker, f"{commonest(x)}")
  answers:
    Nora: [Friday]
    Ivan: [Monday]
    Petra: [Friday]
    Wen: [Tuesday]
- id: errand-23
  building: department
  text: Take a notebook from the storage room to each of the classrooms, and then return to me.
  program: |-
    for r in every('classroom'):
        put('notebook', r, 'storage room')
    come_back()
- id: errand-24
  building: department
  text: There are flyers in the mail room. Put one in every office. Once that is done, let me know.
  program: |-
    for r in every('office'):
        put('flyer', r, 'mail room')
    tell(speaker,'done')
- id: errand-25
  building: department
  text: Go to Ivan's office and ask him if he needs a charger. If he says yes, look for one in the lab
    and bring it to him. If he says no, just come back.
  program: |-
    if ask('Ivan','charger',['yes','no']) == 'yes':
        give('charger','Ivan','lab')
    else:
        come_back()
  answers:
    Ivan: ['yes']
- id: errand-26
  building: department
  text: Could you go round the meeting rooms and see which of them have a whiteboard? Then tell Petra
    which ones do.
  program: |-
    x = []
    for r in every('meeting room'):
        if look_for('whiteboard', r):
            x.append(r)
    tell('Petra', f"{x}")
- id: errand-27
  building: department
  text: Go to the lab and check whether there is a soldering iron. Then go to the storage room and check
    whether there is a ladder. Come back and tell me what you found.
  program: |-
    a1 = look_for('soldering iron','lab')
    b1 = look_for('ladder','storage room')
    tell(speaker, 'soldering iron ladder')
- id: errand-28
  building: department
  text: Ask Nora what time the defence starts, and then go and tell Ivan. Afterwards, come back and tell
    me as well.
  program: |-
    x = ask('Nora','time defence')
    tell('Ivan', x)
    tell(speaker, x)
  answers:
    Nora: [noon]
- id: errand-29
  building: department
  text: Go to each office. If the person there wants a flyer, get one from the mail room and give it to
    them.
  program: |-
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p,'flyer',['yes','no']) == 'yes':
                give('flyer', p, 'mail room')
- id: errand-30
  building: department
  text: Look in all the rooms for a toolbox. When you find it, take it to the lab and stop searching.
  program: |-
    for r in every('room'):
        if look_for('toolbox', r):
            put('toolbox','lab', r)
            break
- id: errand-31
  building: department
  text: Go to the kitchen. If there is both a muffin and a bagel there, come back and tell me that breakfast
    is ready.
  program: |-
    if look_for('muffin','kitchen') and look_for('bagel','kitchen'):
        tell(speaker,'breakfast ready')
- id: errand-32
  building: department
  text: Check every classroom. If a classroom has people in it, tell them that the lecture has moved to
    the seminar room. If it is empty, move on to the next one.
  program: |-
    for r in every('classroom'):
        for p in find_all('person', r):
            tell(p,'lecture moved seminar room')
- id: errand-33
  building: department
  text: Go and ask Wen whether he has finished the report. If he has not, tell him that it is due today.
    If he has, thank him. Then come back and tell me his answer.
  program: |-
    x = ask('Wen','finished report',['yes','no'])
    if x == 'no':
        tell('Wen','due today')
    else:
        tell('Wen','thank')
    tell(speaker, x)
  answers:
    Wen: ['no']
- id: errand-34
  building: department
  text: Visit every office except Nora's, and ask the people there if they would like to chip in for her
    present. Tell me who said yes.
  program: |-
    x = []
    for r in every('office', ["Nora's office"]):
        for p in find_all('person', r):
            if ask(p,'chip in',['yes','no']) == 'yes':
                x.append(p)
    tell(speaker, f"{x}")
- id: errand-35
  building: department
  text: Find out how many of the meeting rooms are occupied right now, and then come back to report the
    number.
  program: |-
    n = 0
    for r in every('meeting room'):
        if look_for('person', r):
            n += 1
    tell(speaker, f"{n}")
- id: errand-36
  building: department
  text: Go to the storage room and get a ladder. Take it to classroom 2. Then go to the lab, pick up the
    charger and put it in the library.
  program: |-
    put('ladder','classroom 2','storage room')
    put('charger','library','lab')
- id: errand-37
  building: department
  text: Ask Petra if she has a spare pen. If she does not, ask Nora. Then come back and tell me the answer.
  program: |-
    x = ask('Petra','spare pen',['yes','no'])
    if x == 'no':
        x = ask('Nora','spare pen',['yes','no'])
    tell(speaker, x)
  answers:
    Petra: ['no']
- id: errand-38
  building: department
  text: Head to the lab and ask whoever is there if the printer is working. If it is not, go tell Ivan
    that the printer is broken. Then return to the library.
  program: |-
    p = find('person','lab')
    if ask(p,'printer working',['yes','no']) == 'no':
        tell('Ivan','printer broken')
    go_to('library')
  answers:
    Lena: ['no']
- id: errand-39
  building: department
  text: Say hello to everyone in the offices, and wish them a happy new year. When you have been to all
    of them, come back here.
  program: |-
    for r in every('office'):
        for p in find_all('person', r):
            tell(p,'happy new year')
    come_back()
- id: errand-40
  building: department
  text: Every classroom should have a clock. Go and check, then come back and tell me the names of the
    rooms where it is missing.
  program: |-
    x = []
    for r in every('classroom'):
        if not look_for('clock', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: errand-41
  building: department
  text: Go to Nora's office and ask her how many chairs she needs for the talk. If she needs more than
    ten, tell Wen that we need the big room.
  program: |-
    if ask('Nora','how many chairs',number=True) > 10:
        tell('Wen','big room')
  answers:
    Nora: ['14']
- id: errand-42
  building: department
  text: Go to the mail room and see if there is a parcel. If there is one, pick it up, bring it to Petra's
    office and put it down there. If there is not, tell Petra that nothing has come.
  program: |-
    if look_for('parcel','mail room'):
        put('parcel',"Petra's office",'mail room')
    else:
        tell('Petra','nothing')
- {id: errand-43, building: department, text: 'Can you find Lena? She is either in the lab or in the kitchen.
    Ask her if she can cover the afternoon shift, and then let me know what she says.', program: 'tell(speaker,
    ask(''Lena'',''cover afternoon shift'',[''yes'',''no'']))'}
- id: errand-44
  building: department
  text: Ask each person in the offices if they are going to the picnic. For those who are, ask whether
    they want a cheese or a tuna sandwich. Then tell me how many of each kind we need.
  program: |-
    x = []
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p,'picnic',['yes','no']) == 'yes':
                x.append(ask(p,'cheese tuna',['cheese','tuna']))
    tell(speaker, f"{tally(x)}")
  answers:
    Nora: ['yes', cheese]
    Ivan: ['no']
    Petra: ['yes', tuna]
    Wen: ['yes', cheese]
- id: errand-45
  building: department
  text: Go to meeting room A. If nobody is there, come back and tell me that it is free. If somebody is
    there, ask them when they will be done, and come back and tell me their answer.
  program: |-
    if look_for('person','meeting room A'):
        tell(speaker, ask(find('person','meeting room A'),'done'))
    else:
        tell(speaker,'free')
  answers:
    Hugo: [noon]
- id: errand-46
  building: department
  text: Collect the mugs from all the meeting rooms and bring them to the kitchen, one at a time. Tell
    me how many you collected.
  program: |-
    n = 0
    for r in every('meeting room'):
        for m in find_all('mug', r):
            put(m,'kitchen')
            n += 1
    tell(speaker, f"{n}")
- id: errand-47
  building: department
  text: Go to the kitchen and check if there are any scones. If there are, visit every office and tell
    the occupant that there are scones in the kitchen.
  program: |-
    if look_for('scone','kitchen'):
        for r in every('office'):
            for p in find_all('person', r):
                tell(p,'scones kitchen')
- id: errand-48
  building: department
  text: First go to Ivan and ask if the budget is approved. Then go to Petra and ask if the room is booked.
    If both say yes, come back and tell me that we are all set.
  program: |-
    a1 = ask('Ivan','budget approved',['yes','no'])
    b1 = ask('Petra','room booked',['yes','no'])
    if a1 == 'yes' and b1 == 'yes':
        tell(speaker,'all set')
  answers:
    Ivan: ['yes']
- id: errand-49
  building: department
  text: Ask Wen which room the meeting is in, meeting room A or meeting room B, and then bring a notebook
    from the storage room to that room.
  program: |-
    x = ask('Wen','meeting',['meeting room A','meeting room B'])
    put('notebook', x, 'storage room')
  answers:
    Wen: [meeting room B]
- id: errand-50
  building: department
  text: Look for a free classroom. If you find one, go to Nora's office and tell her which one it is.
  program: |-
    x = []
    for r in every('classroom'):
        if not look_for('person', r):
            x.append(r)
    tell('Nora', f"{x}")
- id: errand-51
  building: department
  text: Go to Omar's office. If he is there, remind him about the deadline on Friday. If not, go to Wen's
    office and ask him where Omar is, then come back and tell me.
  program: |-
    if look_for('Omar',"Omar's office"):
        tell('Omar','deadline Friday')
    else:
        tell(speaker, ask('Wen','where Omar'))
  answers:
    Wen: [abroad]
- id: errand-52
  building: department
  text: Please deliver a flyer from the mail room to every office that has someone in it. Skip the empty
    ones. Come back when you are finished.
  program: |-
    for r in every('office'):
        if look_for('person', r):
            put('flyer', r, 'mail room')
    come_back()
- id: errand-53
  building: department
  text: Check each of the offices for a heater. Then come and tell me how many heaters there are altogether.
  program: |-
    n = 0
    for r in every('office'):
        n += count('heater', r)
    tell(speaker, f"{n}")
- {id: errand-54, building: department, text: 'Go to the lab, and keep checking until Hugo shows up or
    just ask Lena.', program: ''}
- id: errand-55
  building: department
  text: Go to all of the offices and ask if anyone has a calculator. If someone does, come back and tell
    me whose office it is in.
  program: |-
    x = []
    for r in every('office'):
        for p in find_all('person', r):
            if ask(p,'calculator',['yes','no']) == 'yes':
                x.append(p)
    tell(speaker, f"{x}")
  answers:
    Nora: ['no']
    Ivan: ['no']
    Petra: ['no']
    Wen: ['yes']
- id: errand-56
  building: department
  text: Tell Ivan that Nora is looking for him. Then ask him if he can see her now. If he can, take him
    to Nora's office. If he can't, go to Nora and tell her that he is busy.
  program: |-
    tell('Ivan','Nora looking')
    if ask('Ivan','see',['yes','no']) == 'yes':
        guide('Ivan',"Nora's office")
    else:
        tell('Nora','busy')
- id: errand-57
  building: department
  text: Go to the seminar room and announce that the talk will begin in five minutes. Then go to the kitchen,
    get a bottle of water, and leave it in the seminar room.
  program: |-
    tell(find('person','seminar room'),'talk begin')
    put('bottle of water','seminar room','kitchen')
- id: errand-58
  building: department
  text: Is there a first aid kit in the lab? If there isn't, fetch one from the storage room and place
    it in the lab. Then let me know that the lab has one.
  program: |-
    if not look_for('first aid kit','lab'):
        put('first aid kit','lab','storage room')
    tell(speaker,'lab')
- id: errand-59
  building: department
  text: I need to know whether Petra and Wen are coming to dinner. Go ask both of them, and then come
    back and tell me who is coming.
  program: |-
    x = []
    for p in ['Petra','Wen']:
        if ask(p,'dinner',['yes','no']) == 'yes':
            x.append(p)
    tell(speaker, f"{x}")
  answers:
    Wen: ['no']
- id: errand-60
  building: department
  text: Go to every meeting room. In each, check if there is a whiteboard, and if there is one but no
    marker, bring a marker from the storage room.
  program: |-
    for r in every('meeting room'):
        if look_for('whiteboard', r) and not look_for('marker', r):
            put('marker', r, 'storage room')
- id: errand-61
  building: department
  text: Go see whether the seminar room is empty. If so, bring the toolbox from the storage room there.
    Otherwise come back and say that it is in use.
  program: |-
    if not look_for('person','seminar room'):
        put('toolbox','seminar room','storage room')
    else:
        tell(speaker,'in use')
- id: errand-62
  building: department
  text: Walk over to Wen's office and find out if he wants the heating on high, medium or low. Pass his
    answer on to Lena in the lab.
  program: tell('Lena', ask('Wen','high medium low',['high','medium','low']))
  answers:
    Wen: [low]
- id: errand-63
  building: department
  text: Go to every classroom and make a list of the ones that have a person in them. Come back and read
    the list to me.
  program: |-
    x = []
    for r in every('classroom'):
        if look_for('person', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: errand-64
  building: department
  text: Ask Nora if she needs anything printed. If she says yes, tell her that I will do it after lunch.
    Next, ask Ivan the same question. Finally, come back.
  program: |-
    if ask('Nora','printed',['yes','no']) == 'yes':
        tell('Nora','after lunch')
    ask('Ivan','printed',['yes','no'])
    come_back()
- id: errand-65
  building: department
  text: Bring me a marker. There should be one in meeting room A, but if there isn't, get one from the
    storage room.
  program: |-
    if look_for('marker','meeting room A'):
        give('marker', speaker,'meeting room A')
    else:
        give('marker', speaker,'storage room')
- id: errand-66
  building: department
  text: Go to the kitchen and see if there is any tea. If not, check the storage room. If you find some
    there, put it in the kitchen. Then come back.
  program: |-
    if not look_for('tea','kitchen'):
        if look_for('tea','storage room'):
            put('tea','kitchen','storage room')
    come_back()
- id: errand-67
  building: department
  text: Go around to each office and ask the occupant to rate the new coffee from 1 to 5. Then return
    and tell me all of the answers.
  program: |-
    x = []
    for r in every('office'):
        for p in find_all('person', r):
            x.append(ask(p,'rate coffee'))
    tell(speaker, f"{tally(x)}")
  answers:
    Nora: ['4']
    Ivan: ['4']
    Petra: ['4']
    Wen: ['4']
- id: errand-68
  building: department
  text: Find Hugo in meeting room A and ask him whether he'd like a bottle of water. If he would, go get
    one from the kitchen and give it to him. Then go to Ivan's office and tell him that Hugo has arrived.
  program: |-
    if ask('Hugo','water',['yes','no']) == 'yes':
        give('bottle of water','Hugo','kitchen')
    tell('Ivan','Hugo arrived')
- id: errand-69
  building: department
  text: Check whether there is anyone in classroom 1, classroom 2 and the seminar room. Tell me which
    of these rooms are empty.
  program: |-
    x = []
    for r in ['classroom 1','classroom 2','seminar room']:
        if not look_for('person', r):
            x.append(r)
    tell(speaker, f"{x}")
- id: errand-70
  building: department
  text: Go to Ivan's office and pick up the laptop. Bring it to the lab and ask Lena if she can fix it.
    If she can, leave it there. If she can't, take it back to Ivan's office.
  program: |-
    fetch('laptop',"Ivan's office")
    if ask('Lena','fix',['yes','no']) == 'yes':
        put('laptop','lab')
    else:
        put('laptop',"Ivan's office")
- id: errand-71
  building: department
  text: Go to each office, and if it has a plant, tell the person there to water it. Come back and let
    me know when you are done.
  program: |-
    for r in every('office'):
        if look_for('plant', r):
            for p in find_all('person', r):
                tell(p,'water')
    tell(speaker,'done')
- id: errand-72
  building: department
  text: Ask Petra whether the slides are ready. If they are not, wait five minutes and ask her again.
    Then tell me what she said.
  program: |-
    x = ask('Petra','slides ready',['yes','no'])
    if x == 'no':
        wait(300)
        x = ask('Petra','slides ready',['yes','no'])
    tell(speaker, x)
  answers:
    Petra: ['no', 'yes']
- {id: errand-73, building: department, text: 'Go to the storage room and check if there are notebooks,
    markers and erasers. Then come back and tell me which of them we have.', program: 'tell(speaker, ''notebook
    marker eraser'')'}
- id: errand-74
  building: department
  text: Search all offices for a red folder. If you find it, bring it to me. If it isn't in any of them,
    come back and tell me that you could not find it.
  program: |-
    x = False
    for r in every('office'):
        if look_for('folder', r):
            x = True
    if not x:
        tell(speaker,'not find')
- id: errand-75
  building: department
  text: Please go to the entrance, wait for the courier, and then show them the way to the mail room.
    Thank them, and come back to tell me that the delivery is here.
  program: |-
    go_to('entrance')
    p = wait_for('person','entrance')
    guide(p,'mail room')
    tell(p,'thank')
    tell(speaker,'delivery here')
- id: errand-76
  building: department
  text: Let everyone in the offices know that there is cake in the kitchen, and ask if they would like
    a slice. Then come back and tell me how many slices we need.
  program: |-
    n = 0
    for r in every('office'):
        for p in find_all('person', r):
            tell(p,'cake kitchen')
            if ask(p,'slice',['yes','no']) == 'yes':
                n += 1
    tell(speaker, f"{n}")
- id: errand-77
  building: department
  text: Check if Nora is in her office. If she is, tell her that her taxi is waiting, and then come back.
    If she is not, check the kitchen, and tell her there.
  program: |-
    tell('Nora','taxi waiting')
    come_back()
- id: errand-78
  building: department
  text: Go to the lab. Ask Lena which tool she needs, a hammer or a wrench. Go to the storage room and
    pick up that tool. Return to the lab and give it to her.
  program: |-
    x = ask('Lena','hammer wrench',['hammer','wrench'])
    give(x,'Lena','storage room')
  answers:
    Lena: [wrench]
- id: errand-79
  building: department
  text: For every meeting room without a marker, go to the storage room, pick up a marker and put it in
    that meeting room. Afterwards, tell me which rooms were missing one.
  program: |-
    x = []
    for r in every('meeting room'):
        if not look_for('marker', r):
            x.append(r)
            put('marker', r, 'storage room')
    tell(speaker, f"{x}")
- id: errand-80
  building: department
  text: Go to Wen's office and tell him that the server is down. Go to Petra's office and tell her the
    same. Then go to the lab and ask Lena when it will be back up. Come back and tell me.
  program: |-
    tell('Wen','server down')
    tell('Petra','server down')
    tell(speaker, ask('Lena','back up'))
  answers:
    Lena: [noon]
