# What the agent knows about a home. The labels are the object types of AI2-THOR, which ALFRED,
# ALFWorld and TEACh share. The fields are described in docs/domains.md and docs/language.md.
version: 1

rooms:
  Kitchen: {names: [kitchen]}
  LivingRoom: {names: [living room, livingroom, lounge, sitting room]}
  DiningRoom: {names: [dining room]}
  Bedroom: {names: [bedroom, bed room]}
  Bathroom: {names: [bathroom, bath room, restroom, washroom]}
  Study: {names: [study, office, studio]}
  Hallway: {names: [hallway, hall, corridor]}

colours:
  red: [red]
  orange: [orange]
  yellow: [yellow, gold, golden]
  green: [green]
  blue: [blue]
  purple: [purple, violet]
  pink: [pink]
  brown: [brown]
  white: [white]
  grey: [grey, gray, silver]
  black: [black]

substances:
  water: {names: [water]}
  coffee: {names: [coffee]}
  wine: {names: [wine]}
  milk: {names: [milk], mixes: [cereal, coffee]}
  cereal: {names: [cereal], mixes: [milk]}

states:
  open:
    {names: [open, opened], opposites: [closed, shut], verbs: [open], undo_verbs: [close, shut],
     needs: openable, visible: true}
  on:
    names: [switched on, running, lit, on]
    opposites: [switched off, off]
    verbs: [turn on, switch on, power on, start, activate, run]
    undo_verbs: [turn off, switch off, power off, shut off, deactivate, stop]
    needs: toggleable
    visible: true
  hot:
    names: [hot, warm, heated, warmed, cooked, microwaved, baked, toasted, heated up, warmed up]
    verbs: [heat, heat up, warm, warm up, cook, microwave, reheat, bake, toast, fry]
    needs: heatable
  cold:
    names: [cold, chilled, cool, cooled, refrigerated, frozen, ice cold]
    verbs: [chill, cool, cool down, cool off, refrigerate, freeze]
    needs: chillable
  dirty:
    names: [dirty]
    opposites: [clean, cleaned, washed, rinsed, wet, damp]
    undo_verbs: [clean, wash, rinse, rinse off, rinse out, wash off, wash out, clean off, wet,
                 soak]
    visible: true
  sliced:
    names: [sliced, cut, chopped, cut up]
    opposites: [whole]
    pieces: [slice, piece, wedge, chunk, section]
    verbs: [slice, cut, chop, slice up, cut up, chop up, dice]
    needs: sliceable
    visible: true
  boiled: {names: [boiled], verbs: [boil], needs: boilable}
  broken: {names: [broken, cracked], opposites: [intact], visible: true}
  full: {names: [full]}

affordances:
  portable: be picked up
  receptacle: hold things
  surface: take just anything
  openable: be opened
  mobile: move about
  toggleable: be switched
  switch: be switched by hand
  momentary: be run
  heatable: be heated
  chillable: be chilled
  washable: be washed
  sliceable: be sliced
  boilable: be boiled
  vessel: hold anything poured
  fillable: be filled
  opaque: hide what it holds
  bulky: count as bulky
  heater: heat things
  blade: cut things

derived:
  shut: [[openable, not open]]
  empty: [[vessel, not filled]]

touchless: [examine]

lessons:
  receptacle_full: full

categories:
  item: {names: [item, object, thing], is: [portable], holders: [surface]}

  # Food
  food:
    {names: [food, vegetable], kind: item, is: [heatable, chillable], rooms: [Kitchen],
     holders: [fridge, counter_top, dining_table]}
  fruit: {names: [fruit], kind: food}
  apple:
    {names: [apple], kind: fruit, labels: [Apple], variants: {AppleSliced: [sliced]},
     is: [sliceable, washable], resembles: [tomato]}
  tomato:
    {names: [tomato], kind: fruit, labels: [Tomato], variants: {TomatoSliced: [sliced]},
     is: [sliceable, washable], resembles: [apple]}
  potato:
    {names: [potato], kind: food, labels: [Potato], variants: {PotatoSliced: [sliced]},
     is: [sliceable, boilable, washable], resembles: [egg]}
  lettuce:
    {names: [lettuce, head of lettuce, lettuce leaf, cabbage, head of cabbage], kind: food,
     labels: [Lettuce], variants: {LettuceSliced: [sliced]}, is: [sliceable, washable]}
  bread:
    {names: [bread, loaf of bread, loaf, bread loaf, toast], kind: food, labels: [Bread],
     variants: {BreadSliced: [sliced]}, is: [sliceable]}
  egg:
    {names: [egg], kind: food, labels: [Egg], variants: {EggCracked: [sliced]},
     is: [sliceable, boilable, washable], resembles: [potato]}
  milk_carton:
    {names: [milk carton, milk, carton of milk], kind: food, labels: [MilkCarton],
     is: [vessel, opaque], starts: [filled milk]}
  cereal_box:
    {names: [cereal box, cereal, box of cereal], kind: food, labels: [CerealBox],
     is: [vessel, opaque], starts: [filled cereal], holders: [cabinet, counter_top]}
  condiments: {names: [condiment, shaker, seasoning], kind: item, rooms: [Kitchen]}
  salt_shaker:
    {names: [salt shaker, salt, saltshaker], kind: condiments, labels: [SaltShaker],
     resembles: [pepper_shaker]}
  pepper_shaker:
    {names: [pepper shaker, pepper, peppershaker, pepper grinder, pepper mill], kind: condiments,
     labels: [PepperShaker], resembles: [salt_shaker]}

  # Kitchenware
  tableware:
    {names: [tableware, table ware], kind: item, is: [washable], rooms: [Kitchen],
     holders: [counter_top, cabinet, dining_table, sink_basin]}
  dishware: {names: [dish, dishware], kind: tableware, is: [receptacle, heatable, chillable]}
  plate: {names: [plate, saucer, tray, platter], kind: dishware, labels: [Plate], resembles: [bowl, pan]}
  bowl:
    {names: [bowl], kind: dishware, labels: [Bowl], is: [vessel, fillable],
     resembles: [plate, cup, container]}
  drinkware:
    {names: [drinkware, drink ware], kind: tableware,
     is: [receptacle, vessel, fillable, heatable, chillable]}
  mug: {names: [mug, coffee mug, coffee cup], kind: drinkware, labels: [Mug], resembles: [cup]}
  cup:
    {names: [cup, glass, wine glass, goblet, chalice, tumbler], kind: drinkware, labels: [Cup],
     resembles: [mug, bowl, container, vase]}
  silverware:
    {names: [cutlery, silverware, utensil], kind: tableware,
     holders: [drawer, counter_top, dining_table, sink_basin]}
  fork: {names: [fork], kind: silverware, labels: [Fork]}
  spoon: {names: [spoon], kind: silverware, labels: [Spoon], resembles: [ladle]}
  knife:
    {names: [knife, kitchen knife], kind: silverware, labels: [Knife], is: [blade],
     purpose: slicing food}
  butter_knife:
    {names: [butter knife, butterknife], kind: silverware, labels: [ButterKnife], is: [blade],
     resembles: [knife], purpose: slicing food}
  ladle: {names: [ladle, scoop], kind: silverware, labels: [Ladle], resembles: [spoon]}
  spatula: {names: [spatula, turner], kind: silverware, labels: [Spatula], resembles: [spoon]}
  cookware:
    {names: [cookware], kind: item, is: [chillable, washable], rooms: [Kitchen],
     holders: [stove_burner, counter_top, cabinet]}
  pan:
    {names: [pan, frying pan, skillet], kind: cookware, labels: [Pan], is: [receptacle],
     resembles: [pot, plate]}
  pot:
    {names: [pot, saucepan, sauce pan], kind: cookware, labels: [Pot],
     is: [receptacle, vessel, fillable], resembles: [pan, bowl, container]}
  kettle:
    {names: [kettle, teapot, tea pot, tea kettle, teakettle], kind: cookware, labels: [Kettle],
     is: [vessel, fillable, opaque], resembles: [pot]}
  container: {names: [container, jar, jug, pitcher], kind: item, labels: [Jar]}
  bottle: {names: [bottle], kind: item, labels: [Bottle], is: [chillable]}
  wine_bottle:
    {names: [wine bottle, bottle of wine, wine], kind: bottle, labels: [WineBottle],
     is: [vessel, opaque], resembles: [glass_bottle], rooms: [Kitchen]}
  glass_bottle:
    {names: [glass bottle], kind: bottle, labels: [Glassbottle], is: [vessel, fillable],
     resembles: [vase, container, cup], rooms: [Kitchen]}
  dish_sponge:
    {names: [sponge, dish sponge], kind: item, labels: [DishSponge], is: [washable],
     rooms: [Kitchen, Bathroom]}

  # Bathroom things
  toiletry: {names: [toiletry], kind: item, rooms: [Bathroom], holders: [counter_top, toilet]}
  soap_bar:
    {names: [bar of soap, soap, soap bar, bar soap, piece of soap], kind: toiletry,
     labels: [SoapBar], is: [washable], resembles: [dish_sponge]}
  soap_bottle:
    names: [soap bottle, soap dispenser, bottle of soap, dispenser, lotion, bottle of lotion,
            lotion bottle, soap pump, pump bottle, liquid soap, hand soap, dish soap]
    kind: bottle
    labels: [SoapBottle]
    resembles: [soap_bar, container, spray_bottle]
    rooms: [Bathroom, Kitchen]
  spray_bottle:
    {names: [spray bottle, spray, sprayer, cleaner], kind: bottle, labels: [SprayBottle],
     rooms: [Bathroom]}
  cloth:
    {names: [cloth, rag, washcloth, wash cloth, piece of cloth], kind: toiletry,
     labels: [Cloth], is: [washable], resembles: [hand_towel]}
  hand_towel:
    {names: [towel, hand towel], kind: toiletry, labels: [HandTowel], resembles: [cloth],
     holders: [towel_holder]}
  bath_towel:
    {names: [bath towel], kind: toiletry, labels: [Towel], resembles: [hand_towel],
     holders: [towel_holder]}
  toilet_paper:
    {names: [toilet paper, roll of toilet paper, toilet paper roll, toilet roll, paper roll, roll,
             tube],
     kind: toiletry, labels: [ToiletPaper], resembles: [tissue_box, newspaper]}
  paper_towel_roll:
    {names: [paper towel, paper towel roll, kitchen roll], kind: item, labels: [PaperTowelRoll]}
  plunger: {names: [plunger, toilet plunger], kind: toiletry, labels: [Plunger]}
  scrub_brush: {names: [brush, scrub brush, toilet brush], kind: toiletry, labels: [ScrubBrush]}
  candle: {names: [candle, candlestick], kind: item, labels: [Candle], resembles: [bottle]}
  tissue_box:
    {names: [tissue box, box of tissues, tissue, kleenex], kind: item, labels: [TissueBox],
     resembles: [box]}

  # Belongings
  small_handheld_objects:
    {names: [small object, small handheld object, handheld object, small item], kind: item,
     rooms: [LivingRoom, Bedroom]}
  cell_phone:
    {names: [phone, cell phone, cellphone, mobile phone, mobile, smartphone, telephone],
     kind: small_handheld_objects, labels: [CellPhone], resembles: [remote_control]}
  credit_card: {names: [credit card, card], kind: small_handheld_objects, labels: [CreditCard]}
  key_chain:
    {names: [keys, key, set of keys, key chain, keychain, key ring], kind: small_handheld_objects,
     labels: [KeyChain]}
  remote_control:
    {names: [remote control, remote, tv remote, controller, remotecontrol],
     kind: small_handheld_objects, labels: [RemoteControl], resembles: [cell_phone]}
  watch:
    {names: [watch, wristwatch], kind: small_handheld_objects, labels: [Watch],
     resembles: [alarm_clock]}
  pen: {names: [pen], kind: small_handheld_objects, labels: [Pen], resembles: [pencil]}
  pencil: {names: [pencil], kind: small_handheld_objects, labels: [Pencil], resembles: [pen]}
  cd: {names: [CD, cds, disc, disk, dvd], kind: small_handheld_objects, labels: [CD]}
  alarm_clock:
    {names: [alarm clock, clock, alarm], kind: item, labels: [AlarmClock], rooms: [Bedroom]}
  book: {names: [book, textbook, notebook], kind: item, labels: [Book], is: [openable]}
  newspaper: {names: [newspaper, newsletter, news paper, paper, magazine], kind: item, labels: [Newspaper]}
  laptop:
    {names: [laptop, computer, lap top, notebook computer], kind: item, labels: [Laptop],
     is: [openable, toggleable, switch, bulky]}
  pillow: {names: [pillow, cushion], kind: item, labels: [Pillow], is: [bulky], holders: [bed, sofa]}
  teddy_bear: {names: [teddy bear, teddy], kind: item, labels: [TeddyBear], holders: [bed]}
  box: {names: [box, cardboard box, carton], kind: item, labels: [Box], is: [receptacle, bulky]}
  ornament: {names: [ornament, decoration], kind: item}
  statue: {names: [statue, figurine, sculpture, trophy, figure], kind: ornament, labels: [Statue]}
  vase:
    {names: [vase], kind: ornament, labels: [Vase],
     resembles: [bowl, container, bottle, candle, statue]}
  watering_can:
    {names: [watering can, water can], kind: item, labels: [WateringCan], is: [vessel, fillable],
     resembles: [kettle, pot, container, vase]}
  sports_equipment: {names: [sports equipment, sport equipment], kind: item, is: [bulky]}
  baseball_bat: {names: [baseball bat, bat], kind: sports_equipment, labels: [BaseballBat]}
  basket_ball: {names: [basketball, ball, basket ball], kind: sports_equipment, labels: [BasketBall]}
  tennis_racket:
    {names: [tennis racket, racket, racquet], kind: sports_equipment, labels: [TennisRacket]}

  # Furniture
  furniture: {names: [furniture], is: [receptacle]}
  tables: {names: [table], kind: furniture, is: [surface]}
  dining_table:
    {names: [dining table, kitchen table, dinner table], kind: tables, labels: [DiningTable],
     resembles: [desk, counter_top, shelf, coffee_table, side_table, dresser, tv_stand]}
  coffee_table:
    {names: [coffee table], kind: tables, labels: [CoffeeTable], rooms: [LivingRoom],
     resembles: [tv_stand, side_table]}
  side_table:
    names: [side table, end table, nightstand, night stand, bedside table, night table, sidetable,
            microwave stand, microwave table, stand]
    kind: tables
    labels: [SideTable]
    resembles: [shelf, counter_top, desk, dresser, cabinet, cart, tv_stand, coffee_table]
  desk:
    {names: [desk], kind: tables, labels: [Desk], rooms: [Bedroom, Study],
     resembles: [shelf, counter_top, dresser]}
  counter_top:
    names: [counter, countertop, counter top, worktop, island, kitchen island, vanity]
    kind: furniture
    is: [surface]
    labels: [CounterTop]
    resembles: [tables, cabinet, shelf, sink_basin]
    rooms: [Kitchen, Bathroom]
  shelf:
    {names: [shelf, bookshelf, bookcase, shelving unit, shelving], kind: furniture, is: [surface],
     labels: [Shelf, ShelvingUnit],
     resembles: [cabinet, cart, tables, dresser, tv_stand, bench]}
  cart: {names: [cart, rack, trolley], kind: furniture, labels: [Cart], resembles: [shelf, tables]}
  dresser:
    {names: [dresser, chest of drawers, bureau, sideboard, credenza], kind: furniture, is: [surface],
     labels: [Dresser], resembles: [tv_stand, cabinet, tables, drawer, shelf, counter_top]}
  tv_stand:
    {names: [TV stand, television stand, TV console, entertainment center],
     kind: furniture, is: [surface],
     labels: [TVStand], rooms: [LivingRoom]}
  cabinet:
    {names: [cabinet, cupboard, closet], kind: furniture, is: [openable], labels: [Cabinet],
     resembles: [drawer, shelf, counter_top, dresser], fittings: [door]}
  drawer:
    {names: [drawer], kind: furniture, is: [openable], labels: [Drawer], refuses: [bulky],
     resembles: [cabinet, dresser, tables]}
  safe: {names: [safe, vault], kind: furniture, is: [openable], labels: [Safe], fittings: [door]}
  chairs: {names: [chair, seat], kind: furniture}
  arm_chair:
    {names: [armchair, arm chair, recliner], kind: chairs, labels: [ArmChair], resembles: [sofa]}
  chair: {names: [dining chair, desk chair, office chair], kind: chairs, labels: [Chair]}
  bench: {names: [bench, platform], kind: furniture, labels: [Bench]}
  stool: {names: [stool], kind: chairs, labels: [Stool]}
  sofa:
    {names: [sofa, couch, loveseat, love seat], kind: furniture, labels: [Sofa],
     rooms: [LivingRoom], resembles: [chairs]}
  ottoman:
    {names: [ottoman, footstool, foot stool, footrest, foot rest], kind: furniture,
     labels: [Ottoman], rooms: [LivingRoom], resembles: [chairs, tables, sofa]}
  bed: {names: [bed], kind: furniture, labels: [Bed], rooms: [Bedroom]}
  garbage_can:
    names: [bin, trash can, trash, trash bin, garbage can, garbage, garbage bin, trashcan,
            recycling bin, waste basket, wastebasket, basket, bucket, can]
    kind: furniture
    labels: [GarbageCan]
    resembles: [container]
  laundry_hamper: {names: [laundry hamper, hamper], kind: furniture, labels: [LaundryHamper]}

  # Fittings
  fitting: {names: [fitting], is: [receptacle], rooms: [Bathroom]}
  toilet: {names: [toilet, toilet tank, tank, cistern, commode], kind: fitting, labels: [Toilet]}
  bathtub_basin:
    {names: [bathtub, tub, bath tub, bath, tub basin, bath tub basin, bathtub basin],
     kind: fitting, labels: [BathtubBasin, Bathtub]}
  toilet_paper_hanger:
    {names: [toilet paper holder, holder, hanger, roll holder, paper holder, toilet paper hanger,
             hook],
     kind: fitting, labels: [ToiletPaperHanger], accepts: [toilet_paper], capacity: 1,
     resembles: [soap_bottle, toilet]}
  towel_holder:
    {names: [towel holder, hand towel holder, towel rail, towel ring], kind: fitting,
     accepts: [hand_towel, bath_towel],
     labels: [HandTowelHolder, TowelHolder]}
  sink_basin:
    names: [sink, basin, sink basin, wash basin, tap, faucet]
    labels: [SinkBasin, Sink, Faucet]
    is: [receptacle, toggleable, switch]
    left: not on
    rooms: [Kitchen, Bathroom]
    holders: [counter_top, cabinet, drawer]
    purpose: washing and filling things

  # Machines
  machine: {names: [machine, appliance], rooms: [Kitchen]}
  fridge:
    {names: [fridge, refrigerator, freezer], kind: machine, labels: [Fridge], fittings: [door],
     is: [receptacle, openable], purpose: chilling things}
  microwave:
    {names: [microwave, microwave oven, oven], kind: machine, labels: [Microwave], fittings: [door],
     is: [receptacle, openable, toggleable, momentary, heater], refuses: [bulky],
     holders: [counter_top, side_table, dining_table, cabinet], purpose: heating things}
  stove_burner:
    {names: [stove, burner, stove burner, stove top, stovetop, hob, cooker, range], kind: machine,
     labels: [StoveBurner], is: [receptacle, toggleable, switch], accepts: [cookware], left: not on,
     holders: [counter_top], resembles: [microwave], purpose: boiling and heating things}
  dishwasher: {names: [dishwasher], kind: machine, labels: [Dishwasher], holders: [counter_top]}
  toaster:
    {names: [toaster], kind: machine, labels: [Toaster], accepts: [bread], capacity: 1,
     is: [receptacle, toggleable, momentary, heater], holders: [counter_top],
     purpose: toasting bread}
  coffee_machine:
    {names: [coffee machine, coffee maker, coffeemaker, coffee pot], kind: machine, capacity: 1,
     labels: [CoffeeMachine], is: [receptacle, toggleable, momentary], accepts: [drinkware],
     holders: [counter_top], purpose: brewing coffee}
  lamp: {names: [lamp, light, lamplight, illumination], is: [toggleable, switch]}
  desk_lamp: {names: [desk lamp, table lamp], kind: lamp, labels: [DeskLamp]}
  floor_lamp: {names: [floor lamp], kind: lamp, labels: [FloorLamp]}
  light_switch: {names: [light switch, switch], labels: [LightSwitch], is: [toggleable, switch]}
  television:
    {names: [television, TV], labels: [Television], is: [toggleable, switch], rooms: [LivingRoom],
     holders: [dresser, tv_stand, tables]}
  radio: {names: [radio, stereo], kind: item, labels: [Radio], is: [toggleable, switch]}

  # Other things in a room
  house_plant: {names: [plant, houseplant, house plant], labels: [HousePlant], is: [vessel]}
  door: {names: [door], labels: [Door, ShowerDoor], is: [openable]}
  window: {names: [window], labels: [Window], is: [openable]}
  blinds: {names: [blinds, curtain], labels: [Blinds, Curtains], is: [openable]}
  mirror: {names: [mirror], labels: [Mirror]}
  painting: {names: [painting, picture, poster], labels: [Painting, Poster]}
  shower: {names: [shower], labels: [ShowerHead], rooms: [Bathroom]}
  person:
    {names: [person, someone, somebody, human, man, woman, guy, lady], labels: [Person, person], is: [mobile]}
