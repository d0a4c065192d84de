# 120 model-written errands of several sentences, for `embodied-dialog bench orders`. They were written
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
      north meeting room: [{kind: chair, count: 6}]
      south meeting room: [jug, {kind: chair, count: 4}]
      east meeting room: [{kind: chair, count: 7}]
      supply room: [{kind: binder, count: 5}, projector]
      post room: [envelope]
      canteen: [{kind: jug, count: 4}]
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
      laundry: [{kind: blanket, count: 5}]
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
    text: >-
      Go to the print room and see if the laminator is there. If it is, take it to Keiko in her
      office. If it isn't, tell Petra at reception that the laminator is missing.
    program: |
      if look_for('laminator', 'print room'):
          give('laminator', 'Keiko', 'print room')
      else:
          go_to('reception')
          tell('Petra', 'laminator missing')
  - id: laminator-2
    building: department
    text: >-
      Keiko is in her office making conference badges and needs the laminator. Would you mind
      getting it from the print room for her? Should it not be there, please let Petra at reception
      know that the laminator is missing.
    program: |
      if look_for('laminator', 'print room'):
          give('laminator', 'Keiko', 'print room')
      else:
          go_to('reception')
          tell('Petra', 'laminator missing')
  - id: laminator-3
    building: department
    text: >-
      Quick check of the print room, please: is the laminator in there? If not, Petra at reception
      needs to hear that the laminator is missing. Otherwise it goes to Keiko, who's in her office.
    program: |
      if look_for('laminator', 'print room'):
          give('laminator', 'Keiko', 'print room')
      else:
          go_to('reception')
          tell('Petra', 'laminator missing')
  - id: laminator-4
    building: department
    text: >-
      People keep walking off with our laminator, which is supposed to live in the print room. Have
      a look, and if you see it, hand it to Keiko in her office. If there's no sign of it, head over
      to reception and say to Petra that the laminator is missing.
    program: |
      if look_for('laminator', 'print room'):
          give('laminator', 'Keiko', 'print room')
      else:
          go_to('reception')
          tell('Petra', 'laminator missing')
  - id: colloquium-1
    building: department
    text: >-
      Visit every office and ask whoever is there if they are coming to the colloquium. Count the
      people who say yes. Then come back and tell me the number.
    answers: {Mira: ['yes'], Anton: ['no'], Keiko: ['yes'], Farah: ['yes']}
    program: |
      total = 0
      for r in every('office'):
          for p in find_all('person', r):
              if ask(p, 'colloquium', ['yes', 'no']) == 'yes':
                  total += 1
      tell(speaker, f"{total}")
  - id: colloquium-2
    building: department
    text: >-
      I have to order sandwiches and I've no idea how many to get. Could you pop into each of the
      offices and ask the people you meet whether they'll be at the colloquium? Just let me know
      afterwards how many will.
    answers: {Mira: ['yes'], Anton: ['no'], Keiko: ['yes'], Farah: ['yes']}
    program: |
      total = 0
      for r in every('office'):
          for p in find_all('person', r):
              if ask(p, 'colloquium', ['yes', 'no']) == 'yes':
                  total += 1
      tell(speaker, f"{total}")
  - id: colloquium-3
    building: department
    text: >-
      Need a headcount for the colloquium. Do all the offices, skip any that are empty, and ask each
      person if they're attending the colloquium. Report the total of yeses to me.
    answers: {Mira: ['yes'], Anton: ['no'], Keiko: ['yes'], Farah: ['yes']}
    program: |
      total = 0
      for r in every('office'):
          for p in find_all('person', r):
              if ask(p, 'colloquium', ['yes', 'no']) == 'yes':
                  total += 1
      tell(speaker, f"{total}")
  - id: colloquium-4
    building: department
    text: >-
      How many people are planning to attend the colloquium? Please find out for me by going from
      office to office and asking everyone you see there. I'll be in the lounge waiting for the
      figure.
    answers: {Mira: ['yes'], Anton: ['no'], Keiko: ['yes'], Farah: ['yes']}
    program: |
      total = 0
      for r in every('office'):
          for p in find_all('person', r):
              if ask(p, 'colloquium', ['yes', 'no']) == 'yes':
                  total += 1
      tell(speaker, f"{total}")
  - id: lecture-kit-1
    building: department
    text: >-
      Go to Anton's office and ask him whether he wants the clicker or the microphone. Get the one
      he chooses from the store room. Then give it to him.
    answers: {Anton: [microphone]}
    program: |
      go_to("Anton's office")
      choice = ask('Anton', 'clicker microphone', ['clicker', 'microphone'])
      if choice == 'clicker':
          give('clicker', 'Anton', 'store room')
      else:
          give('microphone', 'Anton', 'store room')
  - id: lecture-kit-2
    building: department
    text: >-
      Anton asked to borrow something for his lecture, but I've forgotten if it was the clicker or
      the microphone. Could you ask him which? He's in his office. Both are kept in the store room,
      so please bring him the right one.
    answers: {Anton: [microphone]}
    program: |
      go_to("Anton's office")
      choice = ask('Anton', 'clicker microphone', ['clicker', 'microphone'])
      if choice == 'clicker':
          give('clicker', 'Anton', 'store room')
      else:
          give('microphone', 'Anton', 'store room')
  - id: lecture-kit-3
    building: department
    text: >-
      There's a clicker and a microphone in the store room, and Anton can have one of them. Ask him
      in his office which it'll be, clicker or microphone, and fetch that for him.
    answers: {Anton: [microphone]}
    program: |
      go_to("Anton's office")
      choice = ask('Anton', 'clicker microphone', ['clicker', 'microphone'])
      if choice == 'clicker':
          give('clicker', 'Anton', 'store room')
      else:
          give('microphone', 'Anton', 'store room')
  - id: lecture-kit-4
    building: department
    text: >-
      Anton's office first, please. Does he need the clicker or the microphone? Whatever he tells
      you, pick it up from the store room and run it back to him.
    answers: {Anton: [microphone]}
    program: |
      go_to("Anton's office")
      choice = ask('Anton', 'clicker microphone', ['clicker', 'microphone'])
      if choice == 'clicker':
          give('clicker', 'Anton', 'store room')
      else:
          give('microphone', 'Anton', 'store room')
  - id: viva-day-1
    building: department
    text: >-
      Ask Farah in her office which day the viva is. Then go to Mira's office and tell Mira what
      Farah said. You don't need to come back here afterwards.
    answers: {Farah: [Thursday]}
    program: |
      go_to("Farah's office")
      day = ask('Farah', 'viva')
      go_to("Mira's office")
      tell('Mira', f"{day}")
  - id: viva-day-2
    building: department
    text: >-
      Mira is trying to book a train and can't until she knows the day of the viva. Farah is
      organising it, so would you ask her what day the viva is and pass the answer on to Mira?
      They're both in their own offices.
    answers: {Farah: [Thursday]}
    program: |
      go_to("Farah's office")
      day = ask('Farah', 'viva')
      go_to("Mira's office")
      tell('Mira', f"{day}")
  - id: viva-day-3
    building: department
    text: >-
      Find out from Farah what day the viva has been moved to. She should be in her office. Once you
      have her reply, repeat it to Mira over in Mira's office.
    answers: {Farah: [Thursday]}
    program: |
      go_to("Farah's office")
      day = ask('Farah', 'viva')
      go_to("Mira's office")
      tell('Mira', f"{day}")
  - id: viva-day-4
    building: department
    text: >-
      Our email is down again, so I need you to play messenger. Stop by Farah's office with this
      question for her: on which day is the viva? Her answer should then go to Mira, who is working
      in her own office.
    answers: {Farah: [Thursday]}
    program: |
      go_to("Farah's office")
      day = ask('Farah', 'viva')
      go_to("Mira's office")
      tell('Mira', f"{day}")
  - id: multimeter-1
    building: department
    text: >-
      Look for a multimeter in the labs, one lab at a time. When you find one, stop searching and
      pick it up. Bring it to me here in the lounge.
    program: |
      for r in every('lab'):
          if look_for('multimeter', r):
              give('multimeter', speaker, r)
              break
  - id: multimeter-2
    building: department
    text: >-
      I left my multimeter in one of the labs yesterday and can't for the life of me remember which.
      Would you go through them until it turns up? Then please bring it back to me.
    program: |
      for r in every('lab'):
          if look_for('multimeter', r):
              give('multimeter', speaker, r)
              break
  - id: multimeter-3
    building: department
    text: >-
      I need a multimeter, any will do. Try each lab and grab the first one you see. No point
      checking the rest after that, just come and hand it to me.
    program: |
      for r in every('lab'):
          if look_for('multimeter', r):
              give('multimeter', speaker, r)
              break
  - id: multimeter-4
    building: department
    text: >-
      Could you get me a multimeter so I can test this power supply? There's bound to be one in some
      lab or other. Keep going from lab to lab until you've got one, and I'll take it from you here.
    program: |
      for r in every('lab'):
          if look_for('multimeter', r):
              give('multimeter', speaker, r)
              break
  - id: examiner-1
    building: department
    text: >-
      Go to the entrance hall and wait until Ingrid arrives. Take her to the seminar room. After
      that, go to Mira's office and tell Mira that the examiner is here.
    program: |
      go_to('entrance hall')
      wait_for('Ingrid', 'entrance hall')
      guide('Ingrid', 'seminar room')
      go_to("Mira's office")
      tell('Mira', 'examiner')
  - id: examiner-2
    building: department
    text: >-
      Ingrid is due any minute and has never been to our building. Could you wait for her in the
      entrance hall and show her the way to the seminar room? Then please let Mira, in her office,
      know that the examiner has arrived.
    program: |
      go_to('entrance hall')
      wait_for('Ingrid', 'entrance hall')
      guide('Ingrid', 'seminar room')
      go_to("Mira's office")
      tell('Mira', 'examiner')
  - id: examiner-3
    building: department
    text: >-
      Entrance hall, please, and stay put until Ingrid turns up. Walk her to the seminar room. Last
      thing: Mira's in her office and should be told the examiner is ready.
    program: |
      go_to('entrance hall')
      wait_for('Ingrid', 'entrance hall')
      guide('Ingrid', 'seminar room')
      go_to("Mira's office")
      tell('Mira', 'examiner')
  - id: examiner-4
    building: department
    text: >-
      I was meant to meet Ingrid in the entrance hall, but I'm stuck on a call. Stand there in my
      place, and as soon as she comes in, escort her to the seminar room. Once she's there, drop by
      Mira's office and say to Mira that the examiner has come.
    program: |
      go_to('entrance hall')
      wait_for('Ingrid', 'entrance hall')
      guide('Ingrid', 'seminar room')
      go_to("Mira's office")
      tell('Mira', 'examiner')
  - id: empty-offices-1
    building: department
    text: >-
      Go round all the offices and check whether anybody is in each one. Remember the ones that are
      empty. When you have seen them all, tell me which they were.
    program: |
      empty = []
      for r in every('office'):
          if not look_for('person', r):
              empty.append(r)
      tell(speaker, f"{empty}")
  - id: empty-offices-2
    building: department
    text: >-
      The window cleaner would like to start where he won't disturb anyone. Could you have a peek
      into every office, without bothering the people, and then let me know which offices have
      nobody in them?
    program: |
      empty = []
      for r in every('office'):
          if not look_for('person', r):
              empty.append(r)
      tell(speaker, f"{empty}")
  - id: empty-offices-3
    building: department
    text: >-
      Which offices are unoccupied at the moment? Do a lap and look in each of them, no need to talk
      to anyone. I want the list when you get back.
    program: |
      empty = []
      for r in every('office'):
          if not look_for('person', r):
              empty.append(r)
      tell(speaker, f"{empty}")
  - id: empty-offices-4
    building: department
    text: >-
      I'm after somewhere quiet to take a phone interview. Please look into the offices one after
      another, noting any where no one is present. Then return to the lounge and read those out to
      me.
    program: |
      empty = []
      for r in every('office'):
          if not look_for('person', r):
              empty.append(r)
      tell(speaker, f"{empty}")
  - id: volunteer-1
    building: department
    text: >-
      Go through the offices and ask each person if they can invigilate the exam. Stop as soon as
      somebody says yes. Lead that person to the seminar room.
    answers: {Mira: ['no'], Anton: ['no'], Keiko: ['yes'], Farah: ['no']}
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
    text: >-
      Our invigilator has called in sick and the exam starts shortly. Please try the offices one by
      one, asking whoever's in whether they could invigilate. We only need one, so walk the first
      volunteer to the seminar room and leave the others alone.
    answers: {Mira: ['no'], Anton: ['no'], Keiko: ['yes'], Farah: ['no']}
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
    text: >-
      Find me one person willing to invigilate. Ask in office after office until you get a yes, then
      quit asking. Take whoever agreed straight to the seminar room.
    answers: {Mira: ['no'], Anton: ['no'], Keiko: ['yes'], Farah: ['no']}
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
    text: >-
      Would you knock at each office and ask the occupant, "Are you free to invigilate this
      afternoon?" If they aren't, or nobody's in, move along to the next. If they are, accompany
      them to the seminar room, and that's the job done.
    answers: {Mira: ['no'], Anton: ['no'], Keiko: ['yes'], Farah: ['no']}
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
  - id: parcel-1
    building: department
    text: >-
      Pick up the parcel in the mail room and give it to Farah in her office. Then go to the optics
      lab and tell Yusuf that the inspection is on Friday. Come back here when you are finished.
    program: |
      give('parcel', 'Farah', 'mail room')
      go_to('optics lab')
      tell('Yusuf', 'inspection Friday')
      come_back()
  - id: parcel-2
    building: department
    text: >-
      Two small favours, if you don't mind. A parcel is waiting in the mail room for Farah, who's in
      her office, so please deliver that first. Afterwards, remind Yusuf in the optics lab about the
      inspection on Friday, and then return to me.
    program: |
      give('parcel', 'Farah', 'mail room')
      go_to('optics lab')
      tell('Yusuf', 'inspection Friday')
      come_back()
  - id: parcel-3
    building: department
    text: >-
      Parcel from the mail room to Farah, she's in her office. Next, message for Yusuf in the optics
      lab: inspection on Friday. Then back here to the lounge.
    program: |
      give('parcel', 'Farah', 'mail room')
      go_to('optics lab')
      tell('Yusuf', 'inspection Friday')
      come_back()
  - id: parcel-4
    building: department
    text: >-
      Yusuf hasn't heard yet that the inspection is on Friday, so he'll need telling in the optics
      lab. Before you do that, though, collect the parcel from the mail room and hand it to Farah in
      her office. Come back once both are done.
    program: |
      give('parcel', 'Farah', 'mail room')
      go_to('optics lab')
      tell('Yusuf', 'inspection Friday')
      come_back()
  - id: thesis-1
    building: department
    text: >-
      Check whether Daniel is in his office. If he is, tell him that the thesis has been printed. If
      he is not, get the thesis from the print room and leave it in his office.
    program: |
      if look_for('Daniel', "Daniel's office"):
          tell('Daniel', 'thesis printed')
      else:
          put('thesis', "Daniel's office", 'print room')
  - id: thesis-2
    building: department
    text: >-
      Could you see if Daniel's in his office? If so, just mention that the thesis is printed, and
      he'll collect it himself. If he's out, please don't go hunting for him; simply fetch the
      thesis from the print room and put it in his office.
    program: |
      if look_for('Daniel', "Daniel's office"):
          tell('Daniel', 'thesis printed')
      else:
          put('thesis', "Daniel's office", 'print room')
  - id: thesis-3
    building: department
    text: >-
      Try Daniel's office. If he's there, say the thesis is printed and leave it at that. No Daniel?
      Then pick up the thesis in the print room and drop it off in his office.
    program: |
      if look_for('Daniel', "Daniel's office"):
          tell('Daniel', 'thesis printed')
      else:
          put('thesis', "Daniel's office", 'print room')
  - id: thesis-4
    building: department
    text: >-
      There's a thesis lying in the print room that Daniel has to mark by Monday. Look for him in
      his office first, and if you catch him, let him know the thesis is printed. In case he's away,
      carry it to his office yourself and set it down there.
    program: |
      if look_for('Daniel', "Daniel's office"):
          tell('Daniel', 'thesis printed')
      else:
          put('thesis', "Daniel's office", 'print room')
  - id: jugs-1
    building: company
    text: >-
      Check each meeting room for a jug. Wherever there isn't one, get a jug from the canteen and
      put it in that room. Come back to me when you have done them all.
    program: |
      for r in every('meeting room'):
          if not look_for('jug', r):
              put('jug', r, 'canteen')
      come_back()
  - id: jugs-2
    building: company
    text: >-
      We have clients in all afternoon, and every meeting room ought to have a jug. Would you look
      round them and supply any that's lacking one? The spares are in the canteen. Let me know when
      you've finished.
    program: |
      for r in every('meeting room'):
          if not look_for('jug', r):
              put('jug', r, 'canteen')
      come_back()
  - id: jugs-3
    building: company
    text: >-
      Meeting rooms need a jug each. Go through them, leave alone the ones that already have one,
      and stock the others from the canteen. Report back when it's done.
    program: |
      for r in every('meeting room'):
          if not look_for('jug', r):
              put('jug', r, 'canteen')
      come_back()
  - id: jugs-4
    building: company
    text: >-
      Somebody complained that there was no jug in their meeting room this morning. Please visit all
      the meeting rooms, and each time you find one without a jug, bring one over from the canteen.
      Afterwards return to the break room.
    program: |
      for r in every('meeting room'):
          if not look_for('jug', r):
              put('jug', r, 'canteen')
      come_back()
  - id: gift-tally-1
    building: company
    text: >-
      Go to every office and ask each person whether they want a hoodie, an umbrella or a backpack.
      Keep track of the answers. Then tell me how many people chose each.
    answers: {Priya: [hoodie], Marco: [umbrella], Helen: [hoodie], Oscar: [backpack], Wanda: [hoodie]}
    program: |
      votes = []
      for r in every('office'):
          for p in find_all('person', r):
              votes.append(ask(p, 'hoodie umbrella backpack', ['hoodie', 'umbrella', 'backpack']))
      tell(speaker, f"{tally(votes)}")
  - id: gift-tally-2
    building: company
    text: >-
      I'm ordering the anniversary gifts today, and people can have a hoodie, an umbrella or a
      backpack. Could you ask everybody in the offices which of these they'd like? I just need to
      know how many of each to buy, so bring me the totals.
    answers: {Priya: [hoodie], Marco: [umbrella], Helen: [hoodie], Oscar: [backpack], Wanda: [hoodie]}
    program: |
      votes = []
      for r in every('office'):
          for p in find_all('person', r):
              votes.append(ask(p, 'hoodie umbrella backpack', ['hoodie', 'umbrella', 'backpack']))
      tell(speaker, f"{tally(votes)}")
  - id: gift-tally-3
    building: company
    text: >-
      Survey time: hoodie, umbrella or backpack? Put that to everyone in all the offices, one pick
      per person. Give me the count for each option when you're through.
    answers: {Priya: [hoodie], Marco: [umbrella], Helen: [hoodie], Oscar: [backpack], Wanda: [hoodie]}
    program: |
      votes = []
      for r in every('office'):
          for p in find_all('person', r):
              votes.append(ask(p, 'hoodie umbrella backpack', ['hoodie', 'umbrella', 'backpack']))
      tell(speaker, f"{tally(votes)}")
  - id: gift-tally-4
    building: company
    text: >-
      Nobody filled in my form about the company merchandise, so we'll do it in person. Make a round
      of the offices and have each colleague there choose between a hoodie, an umbrella and a
      backpack. Afterwards I'd like a breakdown of how the votes fell.
    answers: {Priya: [hoodie], Marco: [umbrella], Helen: [hoodie], Oscar: [backpack], Wanda: [hoodie]}
    program: |
      votes = []
      for r in every('office'):
          for p in find_all('person', r):
              votes.append(ask(p, 'hoodie umbrella backpack', ['hoodie', 'umbrella', 'backpack']))
      tell(speaker, f"{tally(votes)}")
  - id: binders-1
    building: company
    text: >-
      Go to the finance office and ask Helen how many binders she needs. Fetch that number of
      binders from the supply room. Give them all to her.
    answers: {Helen: ['3']}
    program: |
      go_to('finance office')
      n = ask('Helen', 'many binders', number=True)
      for i in range(n):
          give('binder', 'Helen', 'supply room')
  - id: binders-2
    building: company
    text: >-
      Helen in the finance office is getting ready for the audit and has run out of binders. Would
      you ask her how many binders she'd like, and then bring them to her from the supply room? Make
      several trips if you have to.
    answers: {Helen: ['3']}
    program: |
      go_to('finance office')
      n = ask('Helen', 'many binders', number=True)
      for i in range(n):
          give('binder', 'Helen', 'supply room')
  - id: binders-3
    building: company
    text: >-
      Binders for Helen, please. Check with her in the finance office how many binders she wants.
      They're in the supply room; get her exactly that many, no extras.
    answers: {Helen: ['3']}
    program: |
      go_to('finance office')
      n = ask('Helen', 'many binders', number=True)
      for i in range(n):
          give('binder', 'Helen', 'supply room')
  - id: binders-4
    building: company
    text: >-
      I promised Helen some binders but never asked how many. She sits in the finance office, so
      find that out from her first. However many she says, collect them in the supply room and hand
      them over to her.
    answers: {Helen: ['3']}
    program: |
      go_to('finance office')
      n = ask('Helen', 'many binders', number=True)
      for i in range(n):
          give('binder', 'Helen', 'supply room')
  - id: laptop-1
    building: company
    text: >-
      Ask Gareth in the workshop if the laptop is repaired. If he says yes, pick it up there and
      bring it to Priya in the sales office. If he says no, tell Priya that the repair is delayed.
    answers: {Gareth: ['yes']}
    program: |
      go_to('workshop')
      if ask('Gareth', 'laptop', ['yes', 'no']) == 'yes':
          give('laptop', 'Priya', 'workshop')
      else:
          go_to('sales office')
          tell('Priya', 'delayed')
  - id: laptop-2
    building: company
    text: >-
      Priya, in the sales office, has been without her laptop since Monday. Could you go to the
      workshop and ask Gareth whether the laptop is fixed? If it is, please carry it from there to
      her, and otherwise let her know that it's delayed.
    answers: {Gareth: ['yes']}
    program: |
      go_to('workshop')
      if ask('Gareth', 'laptop', ['yes', 'no']) == 'yes':
          give('laptop', 'Priya', 'workshop')
      else:
          go_to('sales office')
          tell('Priya', 'delayed')
  - id: laptop-3
    building: company
    text: >-
      Workshop, please, and check with Gareth: is the laptop ready? If not, warn Priya in the sales
      office that it's delayed. If it is, grab it while you're there and deliver it to her.
    answers: {Gareth: ['yes']}
    program: |
      go_to('workshop')
      if ask('Gareth', 'laptop', ['yes', 'no']) == 'yes':
          give('laptop', 'Priya', 'workshop')
      else:
          go_to('sales office')
          tell('Priya', 'delayed')
  - id: laptop-4
    building: company
    text: >-
      Gareth thought he might have the laptop working by now. Both he and it are in the workshop, so
      go and ask him if the laptop is done. A yes means you can take it along to Priya in the sales
      office. A no means telling her it's delayed.
    answers: {Gareth: ['yes']}
    program: |
      go_to('workshop')
      if ask('Gareth', 'laptop', ['yes', 'no']) == 'yes':
          give('laptop', 'Priya', 'workshop')
      else:
          go_to('sales office')
          tell('Priya', 'delayed')
  - id: free-room-1
    building: company
    text: >-
      Check the meeting rooms until you find one with nobody in it. Then stop looking and go to the
      design office. Tell Oscar which room is empty.
    program: |
      for r in every('meeting room'):
          if not look_for('person', r):
              go_to('design office')
              tell('Oscar', f"{r}")
              break
  - id: free-room-2
    building: company
    text: >-
      Oscar needs somewhere to hold an interview, and the booking system has crashed. Would you look
      into the meeting rooms one at a time until you come to an unoccupied one? He's in the design
      office, so please let him know which it is.
    program: |
      for r in every('meeting room'):
          if not look_for('person', r):
              go_to('design office')
              tell('Oscar', f"{r}")
              break
  - id: free-room-3
    building: company
    text: >-
      Find an empty meeting room for Oscar. The first one without any people in it will do. Then
      tell him which one you found; he's waiting in the design office.
    program: |
      for r in every('meeting room'):
          if not look_for('person', r):
              go_to('design office')
              tell('Oscar', f"{r}")
              break
  - id: free-room-4
    building: company
    text: >-
      I suspect at least one of the meeting rooms is booked but not being used. Go and see, and as
      soon as you hit one where no one's inside, end the search. Oscar in the design office wants to
      be told which room that is.
    program: |
      for r in every('meeting room'):
          if not look_for('person', r):
              go_to('design office')
              tell('Oscar', f"{r}")
              break
  - id: courier-1
    building: company
    text: >-
      Get the envelope from the post room and take it to the lobby. Wait there until somebody
      arrives, and give the envelope to that person. Then come back to me.
    program: |
      letter = fetch('envelope', 'post room')
      go_to('lobby')
      p = wait_for('person', 'lobby')
      give(letter, p)
      come_back()
  - id: courier-2
    building: company
    text: >-
      A courier is on the way to collect the signed contract. Could you pick up the envelope in the
      post room and wait with it in the lobby? Hand it to the first person who comes in, and let me
      know when that's done.
    program: |
      letter = fetch('envelope', 'post room')
      go_to('lobby')
      p = wait_for('person', 'lobby')
      give(letter, p)
      come_back()
  - id: courier-3
    building: company
    text: >-
      Grab the envelope from the post room, then head for the lobby. It's empty right now, so hang
      on until someone shows up. They get the envelope. Back here afterwards.
    program: |
      letter = fetch('envelope', 'post room')
      go_to('lobby')
      p = wait_for('person', 'lobby')
      give(letter, p)
      come_back()
  - id: courier-4
    building: company
    text: >-
      I can't stand around in the lobby all morning, so I'm hoping you will. Collect the envelope
      from the post room first. When a person appears in the lobby, pass it to them, and after that
      you can return to the break room.
    program: |
      letter = fetch('envelope', 'post room')
      go_to('lobby')
      p = wait_for('person', 'lobby')
      give(letter, p)
      come_back()
  - id: chairs-1
    building: company
    text: >-
      Go to each of the meeting rooms and count the chairs in it. Add the numbers together. Then
      come back here and tell me what the total is.
    program: |
      total = 0
      for r in every('meeting room'):
          total += count('chair', r)
      tell(speaker, f"{total}")
  - id: chairs-2
    building: company
    text: >-
      I'm wondering whether we have to hire extra seating for the annual meeting. Would you be so
      kind as to count the chairs in all of the meeting rooms? A single overall figure is all I need
      from you.
    program: |
      total = 0
      for r in every('meeting room'):
          total += count('chair', r)
      tell(speaker, f"{total}")
  - id: chairs-3
    building: company
    text: >-
      Furniture inventory is due today. Count chairs in every meeting room and keep a running total.
      Don't give me it room by room, just the sum at the end.
    program: |
      total = 0
      for r in every('meeting room'):
          total += count('chair', r)
      tell(speaker, f"{total}")
  - id: chairs-4
    building: company
    text: >-
      How many chairs do we have altogether in the meeting rooms? The facilities spreadsheet is
      years out of date, so please go and look in each one yourself. I'll be here when you have the
      answer.
    program: |
      total = 0
      for r in every('meeting room'):
          total += count('chair', r)
      tell(speaker, f"{total}")
  - id: party-day-1
    building: company
    text: >-
      Ask everyone in the offices whether they prefer Tuesday or Friday for the barbecue. Work out
      which day got the most votes. Go to the canteen and tell Bianca that day.
    answers: {Priya: [Tuesday], Marco: [Friday], Helen: [Friday], Oscar: [Tuesday], Wanda: [Friday]}
    program: |
      votes = []
      for r in every('office'):
          for p in find_all('person', r):
              votes.append(ask(p, 'Tuesday Friday', ['Tuesday', 'Friday']))
      go_to('canteen')
      tell('Bianca', f"{commonest(votes)}")
  - id: party-day-2
    building: company
    text: >-
      Bianca can't order the food until we've settled on a day for the barbecue. Could you visit
      each office and ask the people there if Tuesday or Friday suits them better? She's in the
      canteen, so please take the more popular answer to her.
    answers: {Priya: [Tuesday], Marco: [Friday], Helen: [Friday], Oscar: [Tuesday], Wanda: [Friday]}
    program: |
      votes = []
      for r in every('office'):
          for p in find_all('person', r):
              votes.append(ask(p, 'Tuesday Friday', ['Tuesday', 'Friday']))
      go_to('canteen')
      tell('Bianca', f"{commonest(votes)}")
  - id: party-day-3
    building: company
    text: >-
      Barbecue vote, Tuesday or Friday. Ask every person in every office, and the majority wins. The
      winning day goes to Bianca in the canteen, not to me.
    answers: {Priya: [Tuesday], Marco: [Friday], Helen: [Friday], Oscar: [Tuesday], Wanda: [Friday]}
    program: |
      votes = []
      for r in every('office'):
          for p in find_all('person', r):
              votes.append(ask(p, 'Tuesday Friday', ['Tuesday', 'Friday']))
      go_to('canteen')
      tell('Bianca', f"{commonest(votes)}")
  - id: party-day-4
    building: company
    text: >-
      We've been arguing about the barbecue for a week, so let's just put it to a vote. Go round the
      offices and get each person to pick Tuesday or Friday. Whichever comes out on top, let Bianca
      know in the canteen.
    answers: {Priya: [Tuesday], Marco: [Friday], Helen: [Friday], Oscar: [Tuesday], Wanda: [Friday]}
    program: |
      votes = []
      for r in every('office'):
          for p in find_all('person', r):
              votes.append(ask(p, 'Tuesday Friday', ['Tuesday', 'Friday']))
      go_to('canteen')
      tell('Bianca', f"{commonest(votes)}")
  - id: projector-1
    building: company
    text: >-
      Go to the sales office and ask Marco which room he wants the projector in. Then get the
      projector from the supply room. Put it in the room that he told you.
    answers: {Marco: [east meeting room]}
    program: |
      go_to('sales office')
      room = ask('Marco', 'room', ['north meeting room', 'south meeting room', 'east meeting room'])
      put('projector', room, 'supply room')
  - id: projector-2
    building: company
    text: >-
      Marco is giving a pitch later, but I don't know where. Could you ask him in the sales office
      which meeting room he has booked? Then please take the projector from the supply room and
      leave it in that room for him.
    answers: {Marco: [east meeting room]}
    program: |
      go_to('sales office')
      room = ask('Marco', 'room', ['north meeting room', 'south meeting room', 'east meeting room'])
      put('projector', room, 'supply room')
  - id: projector-3
    building: company
    text: >-
      The projector's in the supply room and has to be moved for Marco. Check with him which room it
      should go to; he's in the sales office. Drop it off wherever he says.
    answers: {Marco: [east meeting room]}
    program: |
      go_to('sales office')
      room = ask('Marco', 'room', ['north meeting room', 'south meeting room', 'east meeting room'])
      put('projector', room, 'supply room')
  - id: projector-4
    building: company
    text: >-
      First find out from Marco, over in the sales office, what room his demo is in. He'll need the
      projector there, and it's too awkward for him to carry. So fetch it out of the supply room and
      set it down in the room he mentions.
    answers: {Marco: [east meeting room]}
    program: |
      go_to('sales office')
      room = ask('Marco', 'room', ['north meeting room', 'south meeting room', 'east meeting room'])
      put('projector', room, 'supply room')
  - id: car-park-1
    building: company
    text: >-
      Go to every office and tell each person there that the garage closes early today. If an office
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
    text: >-
      Security has just rung, and I'd hate for anyone's car to get locked in. Please let everybody
      in the offices know that the garage closes at six. Afterwards, could you tell me any offices
      where you found nobody, so that I can email them?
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
    text: >-
      Announcement for everyone in all the offices: the garage closes early tonight. Tell each of
      them in person. Then report to me the offices where there was no one to tell.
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
    text: >-
      Would you spread the word that the garage closes at five? Everyone you find in any of the
      offices should hear it. Some offices may be deserted, and I'd like a list of those once you've
      finished your round.
    program: |
      empty = []
      for r in every('office'):
          if look_for('person', r):
              for p in find_all('person', r):
                  tell(p, 'garage closes')
          else:
              empty.append(r)
      tell(speaker, f"{empty}")
  - id: blankets-1
    building: care home
    text: >-
      Go to each bedroom and ask the person there if they would like a blanket. If they say yes, get
      one from the laundry and give it to them. Skip the bedrooms that are empty.
    answers: {Edith: ['yes'], Walter: ['no'], Rosa: ['yes']}
    program: |
      for r in every('bedroom'):
          for p in find_all('person', r):
              if ask(p, 'blanket', ['yes', 'no']) == 'yes':
                  give('blanket', p, 'laundry')
  - id: blankets-2
    building: care home
    text: >-
      The heating has been playing up and I'm worried that the residents are cold. Would you look in
      on all the bedrooms and ask whoever is there whether they want a blanket? Anyone who does
      should get one from the laundry.
    answers: {Edith: ['yes'], Walter: ['no'], Rosa: ['yes']}
    program: |
      for r in every('bedroom'):
          for p in find_all('person', r):
              if ask(p, 'blanket', ['yes', 'no']) == 'yes':
                  give('blanket', p, 'laundry')
  - id: blankets-3
    building: care home
    text: >-
      Blanket round, please. Every bedroom, ask the occupant if they need a blanket. For each yes,
      fetch one from the laundry and hand it over; for a no, just move on.
    answers: {Edith: ['yes'], Walter: ['no'], Rosa: ['yes']}
    program: |
      for r in every('bedroom'):
          for p in find_all('person', r):
              if ask(p, 'blanket', ['yes', 'no']) == 'yes':
                  give('blanket', p, 'laundry')
  - id: blankets-4
    building: care home
    text: >-
      There are clean blankets in the laundry, fresh out of the dryer. Offer a blanket to everybody
      you find in the bedrooms, but do ask before you carry anything. Only bring one to those who
      say they'd like it.
    answers: {Edith: ['yes'], Walter: ['no'], Rosa: ['yes']}
    program: |
      for r in every('bedroom'):
          for p in find_all('person', r):
              if ask(p, 'blanket', ['yes', 'no']) == 'yes':
                  give('blanket', p, 'laundry')
  - id: harold-1
    building: care home
    text: >-
      Look for Harold in the dining room, then the conservatory, then the day room. When you find
      him, tell him that his daughter phoned. Then come back and tell me which room he was in.
    program: |
      for r in ['dining room', 'conservatory', 'day room']:
          if look_for('Harold', r):
              tell('Harold', 'daughter')
              tell(speaker, f"{r}")
              break
  - id: harold-2
    building: care home
    text: >-
      Harold has wandered off from his bedroom again. Could you try the dining room, the
      conservatory and the day room until you spot him? Please let him know his daughter is visiting
      tonight, and afterwards let me know where he was.
    program: |
      for r in ['dining room', 'conservatory', 'day room']:
          if look_for('Harold', r):
              tell('Harold', 'daughter')
              tell(speaker, f"{r}")
              break
  - id: harold-3
    building: care home
    text: >-
      Track down Harold. He'll be in the dining room, the conservatory or the day room, so stop once
      you've got him. Message for him: his daughter called. Then report his location to me.
    program: |
      for r in ['dining room', 'conservatory', 'day room']:
          if look_for('Harold', r):
              tell('Harold', 'daughter')
              tell(speaker, f"{r}")
              break
  - id: harold-4
    building: care home
    text: >-
      I've just had Harold's daughter on the phone, and I can't leave the staff room. Check the
      dining room for him, failing that the conservatory, and failing that the day room. Say that
      his daughter sends her love. I'd also like to hear where you found him.
    program: |
      for r in ['dining room', 'conservatory', 'day room']:
          if look_for('Harold', r):
              tell('Harold', 'daughter')
              tell(speaker, f"{r}")
              break
  - id: soap-1
    building: care home
    text: >-
      Check all the bathrooms for soap. Make a list of the ones that have none. Then go to the
      laundry and tell Carmen which bathrooms are on the list.
    program: |
      missing = []
      for r in every('bathroom'):
          if not look_for('soap', r):
              missing.append(r)
      go_to('laundry')
      tell('Carmen', f"{missing}")
  - id: soap-2
    building: care home
    text: >-
      Carmen is about to do the restocking, and it would save her legs if she knew where to go.
      Could you see whether there's soap in each bathroom? She's in the laundry, so please tell her
      there which ones have run out.
    program: |
      missing = []
      for r in every('bathroom'):
          if not look_for('soap', r):
              missing.append(r)
      go_to('laundry')
      tell('Carmen', f"{missing}")
  - id: soap-3
    building: care home
    text: >-
      Soap check, every bathroom. Don't refill anything yourself, just note where there isn't any.
      Carmen in the laundry gets the list of those bathrooms when you're done.
    program: |
      missing = []
      for r in every('bathroom'):
          if not look_for('soap', r):
              missing.append(r)
      go_to('laundry')
      tell('Carmen', f"{missing}")
  - id: soap-4
    building: care home
    text: >-
      The inspector comes tomorrow, and last time we were marked down over the soap. Have a look in
      the bathrooms, one after the other. Whichever ones turn out to be without soap, report them to
      Carmen, who is working in the laundry.
    program: |
      missing = []
      for r in every('bathroom'):
          if not look_for('soap', r):
              missing.append(r)
      go_to('laundry')
      tell('Carmen', f"{missing}")
  - id: bingo-1
    building: care home
    text: >-
      Go to Edith's bedroom and ask her if she wants to play bingo. If she does, take her to the day
      room. If she doesn't, bring her the magazine from the day room.
    answers: {Edith: ['no']}
    program: |
      go_to("Edith's bedroom")
      if ask('Edith', 'bingo', ['yes', 'no']) == 'yes':
          guide('Edith', 'day room')
      else:
          give('magazine', 'Edith', 'day room')
  - id: bingo-2
    building: care home
    text: >-
      Edith has been in her bedroom all day and I don't want her getting bored. Would you ask
      whether she'd like to join the bingo? If so, walk with her to the day room, and if she'd
      rather not, fetch her the magazine that's lying in there.
    answers: {Edith: ['no']}
    program: |
      go_to("Edith's bedroom")
      if ask('Edith', 'bingo', ['yes', 'no']) == 'yes':
          guide('Edith', 'day room')
      else:
          give('magazine', 'Edith', 'day room')
  - id: bingo-3
    building: care home
    text: >-
      Ask Edith, in her bedroom, if she's up for bingo. Yes: escort her to the day room. No: get the
      magazine from the day room and give her that instead.
    answers: {Edith: ['no']}
    program: |
      go_to("Edith's bedroom")
      if ask('Edith', 'bingo', ['yes', 'no']) == 'yes':
          guide('Edith', 'day room')
      else:
          give('magazine', 'Edith', 'day room')
  - id: bingo-4
    building: care home
    text: >-
      We're starting in the day room shortly, so please invite Edith to bingo; she's in her bedroom.
      She may well say no, in which case she should have the magazine from the day room to read.
      Otherwise, show her the way there.
    answers: {Edith: ['no']}
    program: |
      go_to("Edith's bedroom")
      if ask('Edith', 'bingo', ['yes', 'no']) == 'yes':
          guide('Edith', 'day room')
      else:
          give('magazine', 'Edith', 'day room')
  - id: scones-1
    building: care home
    text: >-
      Go to the day room and ask each person how many scones they want. Add up their answers. Then
      go to the kitchen and tell Joyce the total.
    answers: {Agnes: ['2'], Stanley: ['4'], Mabel: ['1']}
    program: |
      total = 0
      for p in find_all('person', 'day room'):
          total += ask(p, 'many scones', number=True)
      go_to('kitchen')
      tell('Joyce', f"{total}")
  - id: scones-2
    building: care home
    text: >-
      Joyce is baking this afternoon and hates to see anything wasted. Could you ask everybody in
      the day room how many scones they would like? She's in the kitchen, and only needs to be told
      what it comes to altogether.
    answers: {Agnes: ['2'], Stanley: ['4'], Mabel: ['1']}
    program: |
      total = 0
      for p in find_all('person', 'day room'):
          total += ask(p, 'many scones', number=True)
      go_to('kitchen')
      tell('Joyce', f"{total}")
  - id: scones-3
    building: care home
    text: >-
      Take the tea orders in the day room, please. Same question for everyone there: how many
      scones? Sum it all up and give the figure to Joyce in the kitchen.
    answers: {Agnes: ['2'], Stanley: ['4'], Mabel: ['1']}
    program: |
      total = 0
      for p in find_all('person', 'day room'):
          total += ask(p, 'many scones', number=True)
      go_to('kitchen')
      tell('Joyce', f"{total}")
  - id: scones-4
    building: care home
    text: >-
      Joyce in the kitchen wants to know how many scones to put in the oven. The residents are
      sitting in the day room, so go to them one by one and ask how many scones they'll eat. Take
      the grand total through to her.
    answers: {Agnes: ['2'], Stanley: ['4'], Mabel: ['1']}
    program: |
      total = 0
      for p in find_all('person', 'day room'):
          total += ask(p, 'many scones', number=True)
      go_to('kitchen')
      tell('Joyce', f"{total}")
  - id: walter-ready-1
    building: care home
    text: >-
      Go to Walter's bedroom and ask him if he is ready for supper. If he says no, wait two minutes
      and ask again, until he says yes. Then take him to the dining room.
    answers: {Walter: ['no', 'no', 'yes']}
    program: |
      go_to("Walter's bedroom")
      while ask('Walter', 'ready', ['yes', 'no']) == 'no':
          wait(120)
      guide('Walter', 'dining room')
  - id: walter-ready-2
    building: care home
    text: >-
      Walter takes a while to get dressed, so please be patient with him. Ask him in his bedroom
      whether he's ready, and keep asking every two minutes for as long as he isn't. Once he is,
      kindly walk him to the dining room.
    answers: {Walter: ['no', 'no', 'yes']}
    program: |
      go_to("Walter's bedroom")
      while ask('Walter', 'ready', ['yes', 'no']) == 'no':
          wait(120)
      guide('Walter', 'dining room')
  - id: walter-ready-3
    building: care home
    text: >-
      Walter needs escorting from his bedroom to the dining room. Ask if he's ready first. Each time
      it's a no, give him two minutes and repeat the question. Set off only on a yes.
    answers: {Walter: ['no', 'no', 'yes']}
    program: |
      go_to("Walter's bedroom")
      while ask('Walter', 'ready', ['yes', 'no']) == 'no':
          wait(120)
      guide('Walter', 'dining room')
  - id: walter-ready-4
    building: care home
    text: >-
      It's nearly suppertime and Walter is still in his bedroom. Could you go and ask whether he's
      ready to come down? Don't rush him: after every no, leave it for two minutes before you ask
      again. When he finally agrees, lead him to the dining room.
    answers: {Walter: ['no', 'no', 'yes']}
    program: |
      go_to("Walter's bedroom")
      while ask('Walter', 'ready', ['yes', 'no']) == 'no':
          wait(120)
      guide('Walter', 'dining room')
  - id: trays-1
    building: care home
    text: >-
      Look in every bedroom for a tray. If there is one, take it to the kitchen and leave it there.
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
    text: >-
      The kitchen is running short of trays because they never come back after breakfast. Would you
      go round the bedrooms and return any tray you find to the kitchen? I'd like to know afterwards
      how many there were.
    program: |
      total = 0
      for r in every('bedroom'):
          if look_for('tray', r):
              put('tray', 'kitchen', r)
              total += 1
      tell(speaker, f"{total}")
  - id: trays-3
    building: care home
    text: >-
      Clear the trays out of the bedrooms, all of them. Not every room will have one. They go in the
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
    text: >-
      Some of the residents ate in bed today, and their trays still need collecting. Check each
      bedroom, and whenever you come across a tray, carry it down to the kitchen. Then pop back and
      say how many you collected, for my handover notes.
    program: |
      total = 0
      for r in every('bedroom'):
          if look_for('tray', r):
              put('tray', 'kitchen', r)
              total += 1
      tell(speaker, f"{total}")
  - id: pudding-1
    building: care home
    text: >-
      Go to the kitchen and ask Joyce what is for pudding tonight. Then go to the day room. Tell
      each person in there what she said.
    answers: {Joyce: [rhubarb crumble]}
    program: |
      go_to('kitchen')
      dish = ask('Joyce', 'pudding')
      for p in find_all('person', 'day room'):
          tell(p, f"{dish}")
  - id: pudding-2
    building: care home
    text: >-
      The residents keep asking me about pudding and I honestly haven't a clue. Could you find out
      from Joyce in the kitchen what the pudding is today? Then please share her answer with
      everyone in the day room.
    answers: {Joyce: [rhubarb crumble]}
    program: |
      go_to('kitchen')
      dish = ask('Joyce', 'pudding')
      for p in find_all('person', 'day room'):
          tell(p, f"{dish}")
  - id: pudding-3
    building: care home
    text: >-
      Question for Joyce, who's in the kitchen: what's for pudding? Take her reply to the day room
      and repeat it to everybody there, making sure nobody is left out.
    answers: {Joyce: [rhubarb crumble]}
    program: |
      go_to('kitchen')
      dish = ask('Joyce', 'pudding')
      for p in find_all('person', 'day room'):
          tell(p, f"{dish}")
  - id: pudding-4
    building: care home
    text: >-
      Everyone in the day room would love to hear what they're getting for pudding. Only Joyce
      knows, so start in the kitchen by asking her which pudding she's making. After that, pass it
      on to each of them in turn.
    answers: {Joyce: [rhubarb crumble]}
    program: |
      go_to('kitchen')
      dish = ask('Joyce', 'pudding')
      for p in find_all('person', 'day room'):
          tell(p, f"{dish}")
  - id: visitor-1
    building: care home
    text: >-
      Wait in the front hall until Felix arrives. Ask him whether he is visiting Walter or Rosa. If
      he says Walter, take him to Walter's bedroom, and if he says Rosa, take him to Rosa's bedroom.
    answers: {Felix: [Rosa]}
    program: |
      go_to('front hall')
      wait_for('Felix', 'front hall')
      if ask('Felix', 'Walter Rosa', ['Walter', 'Rosa']) == 'Walter':
          guide('Felix', "Walter's bedroom")
      else:
          guide('Felix', "Rosa's bedroom")
  - id: visitor-2
    building: care home
    text: >-
      Felix, the chiropodist, is just parking his car. Would you wait for him in the front hall and
      ask whether he's here for Walter or Rosa? Then please show him to that resident's bedroom.
    answers: {Felix: [Rosa]}
    program: |
      go_to('front hall')
      wait_for('Felix', 'front hall')
      if ask('Felix', 'Walter Rosa', ['Walter', 'Rosa']) == 'Walter':
          guide('Felix', "Walter's bedroom")
      else:
          guide('Felix', "Rosa's bedroom")
  - id: visitor-3
    building: care home
    text: >-
      Front hall, please, and stay until Felix comes in. Check who he's seeing, Walter or Rosa. Walk
      him to Walter's bedroom or Rosa's bedroom, depending on the answer.
    answers: {Felix: [Rosa]}
    program: |
      go_to('front hall')
      wait_for('Felix', 'front hall')
      if ask('Felix', 'Walter Rosa', ['Walter', 'Rosa']) == 'Walter':
          guide('Felix', "Walter's bedroom")
      else:
          guide('Felix', "Rosa's bedroom")
  - id: visitor-4
    building: care home
    text: >-
      We're expecting Felix, but the visitors' book doesn't say who he's coming for. Keep an eye out
      for him in the front hall, and when he gets here, ask if it's Walter or Rosa. For Rosa, lead
      him to Rosa's bedroom. Otherwise it's Walter's bedroom.
    answers: {Felix: [Rosa]}
    program: |
      go_to('front hall')
      wait_for('Felix', 'front hall')
      if ask('Felix', 'Walter Rosa', ['Walter', 'Rosa']) == 'Walter':
          guide('Felix', "Walter's bedroom")
      else:
          guide('Felix', "Rosa's bedroom")
  - id: tablets-1
    building: care home
    text: >-
      Go to all the bedrooms and ask each resident you find if they have taken their tablets.
      Remember who says no. Then come back and tell me their names.
    answers: {Edith: ['yes'], Walter: ['no'], Rosa: ['no']}
    program: |
      names = []
      for r in every('bedroom'):
          for p in find_all('person', r):
              if ask(p, 'tablets', ['yes', 'no']) == 'no':
                  names.append(describe(p, 'name'))
      tell(speaker, f"{names}")
  - id: tablets-2
    building: care home
    text: >-
      I'm filling in the medication chart and need a little help. Could you visit every bedroom and
      ask whoever's in whether they've had their tablets? Afterwards, please give me the names of
      those who haven't, and I'll see to them myself.
    answers: {Edith: ['yes'], Walter: ['no'], Rosa: ['no']}
    program: |
      names = []
      for r in every('bedroom'):
          for p in find_all('person', r):
              if ask(p, 'tablets', ['yes', 'no']) == 'no':
                  names.append(describe(p, 'name'))
      tell(speaker, f"{names}")
  - id: tablets-3
    building: care home
    text: >-
      Evening check, all bedrooms. Ask anyone who's there, "Have you taken your tablets?" I don't
      need to hear about the ones who have, only the names of the ones who haven't.
    answers: {Edith: ['yes'], Walter: ['no'], Rosa: ['no']}
    program: |
      names = []
      for r in every('bedroom'):
          for p in find_all('person', r):
              if ask(p, 'tablets', ['yes', 'no']) == 'no':
                  names.append(describe(p, 'name'))
      tell(speaker, f"{names}")
  - id: tablets-4
    building: care home
    text: >-
      Who still hasn't had their tablets today? Please go from bedroom to bedroom and ask each
      person there whether they've taken their tablets. Anybody who answers no goes on a list, and
      you can read me that list back in the staff room.
    answers: {Edith: ['yes'], Walter: ['no'], Rosa: ['no']}
    program: |
      names = []
      for r in every('bedroom'):
          for p in find_all('person', r):
              if ask(p, 'tablets', ['yes', 'no']) == 'no':
                  names.append(describe(p, 'name'))
      tell(speaker, f"{names}")
