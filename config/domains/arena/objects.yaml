# What the agent knows about Alexa Arena's office. The fields are described in docs/domains.md.
version: 1

rooms:
  BreakRoom: {names: [break room, breakroom, kitchen, lunch room]}
  MainOffice: {names: [main office, office, big office]}
  SmallOffice: {names: ["manager's office", small office, "boss's office"]}
  Lab1: {names: [robotics lab, robotic lab, robot lab, robotics laboratory, lab 1]}
  Lab2: {names: [quantum lab, quantum laboratory, lab 2]}
  Reception: {names: [reception, reception area, lobby]}
  Warehouse: {names: [warehouse, storeroom]}
  Hallway: {names: [hallway, hall, corridor]}

colours:
  red: [red]
  orange: [orange]
  yellow: [yellow]
  green: [green]
  blue: [blue]
  purple: [purple, violet]
  pink: [pink]
  brown: [brown]
  white: [white]
  grey: [grey, gray]
  black: [black]

substances:
  water: {names: [water], mixes: [beans]}
  beans: {names: [coffee beans, beans], mixes: [water]}
  milk: {names: [milk], mixes: [cereal]}
  cereal: {names: [cereal], mixes: [milk]}
  coffee: {names: [coffee]}

states:
  open:
    {names: [open, opened], opposites: [closed, shut], verbs: [open], undo_verbs: [close, shut],
     needs: openable, visible: true}
  on:
    names: [switched on, running, on]
    opposites: [switched off, off]
    verbs: [turn on, switch on, power on, start, activate, fire, run, power up, boot up]
    undo_verbs: [turn off, switch off, power off, shut down, shut off, deactivate, disable, stop,
                 power down]
    needs: toggleable
    visible: true
  broken:
    names: [broken, smashed, cracked, damaged]
    opposites: [intact, repaired, fixed, mended, unbroken]
    verbs: [break, smash, shatter, destroy]
    undo_verbs: [repair, fix, mend, restore]
    visible: true
    flaw: true
  hot:
    names: [hot, warm, heated, defrosted]
    verbs: [heat, heat up, warm, warm up, defrost, thaw, thaw out, cook, reheat, melt, unfreeze]
    needs: heatable
    visible: true
  cold:
    names: [cold, ice-cold, ice cold, frozen, chilled]
    verbs: [chill, freeze, cool, cool down]
    needs: chillable
    visible: true
  dirty:
    {names: [dirty], opposites: [clean, cleaned, washed], undo_verbs: [clean, wash, rinse, scrub],
     visible: true}
  eaten: {names: [eaten, half-eaten, bitten], opposites: [uneaten, whole], visible: true}
  infected:
    {names: [infected], opposites: [cured], verbs: [infect],
     undo_verbs: [cure, disinfect, remove the virus from, clear the virus from],
     needs: infectable, visible: true}
  sparking: {names: [sparking], visible: true, hazard: true}
  overloaded: {names: [overloaded], visible: true}
  unpowered: {names: [without power, unpowered], opposites: [powered]}
  painted: {names: [painted]}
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
  breakable: be broken
  heatable: be heated
  chillable: be chilled
  infectable: take a disk
  vessel: hold anything poured
  fillable: be filled
  opaque: hide what it holds
  expendable: be spared
  glazed: be seen into
  bulky: count as bulky
  lifter: lift things
  heater: heat things
  keeper: keep hold of things

derived:
  shut: [[openable, not open], [lifter, on]]
  empty: [[vessel, not filled]]

touchless: [scan, examine, highlight, throw]

lessons:
  unpowered: unpowered
  overloaded: overloaded
  hazard: sparking
  receptacle_full: full

categories:
  # Things to carry
  item: {names: [item, object, thing], is: [portable], holders: [surface]}
  food: {names: [food, snack], kind: item, rooms: [BreakRoom], holders: [fridge, surface]}
  fruit: {names: [fruit], kind: food, is: [expendable]}
  apple: {names: [apple], kind: fruit, labels: [Apple]}
  apple_slice: {names: [apple slice, slice of apple], kind: food, labels: [AppleSlice_01]}
  banana: {names: [banana], kind: fruit, labels: [Banana_01]}
  banana_bunch: {names: [bunch of bananas, banana bunch], kind: fruit, labels: [BananaBunch_01]}
  pear: {names: [pear], kind: fruit, labels: [Pear_01]}
  carrot: {names: [carrot], kind: food, labels: [Carrot_01]}
  bread: {names: [bread], kind: food}
  bread_loaf: {names: [loaf of bread, loaf, bread loaf], kind: bread, labels: [BreadLoaf]}
  bread_slice: {names: [slice of bread, bread slice], kind: bread, labels: [BreadSlice_01]}
  toast: {names: [toast, slice of toast, piece of toast], kind: food, labels: [Toast_0*]}
  burger: {names: [burger, hamburger], kind: food, labels: [Burger_04]}
  cake:
    {names: [cake], kind: food, labels: [Cake_02], is: [heatable, chillable],
     holders: [freezer, surface]}
  cake_slice:
    {names: [slice of cake, cake slice, piece of cake], kind: food, labels: [CakeSlice_02]}
  pie: {names: [pie], kind: food, labels: [PieFruit_01]}
  pie_slice: {names: [slice of pie, pie slice, piece of pie], kind: food, labels: [PieFruitSlice_01]}
  donut: {names: [donut, doughnut], kind: food, labels: [Donut_01]}
  sandwich: {names: [sandwich], kind: food, labels: [SandwichHalf_01]}
  jelly_sandwich:
    names: [peanut butter and jelly sandwich, jelly sandwich, peanut butter sandwich]
    kind: sandwich
    labels: [PBJ_Sandwich]
  candy_bar:
    {names: [candy bar, candy, chocolate bar], kind: food, labels: [CandyBar_01],
     rooms: [BreakRoom, Reception], holders: [vending_machine, candy_jar, surface]}
  jar: {names: [jar], kind: food}
  jam: {names: [jar of jam, jam, jelly], kind: jar, labels: [Jar_Jam_01]}
  peanut_butter:
    {names: [jar of peanut butter, peanut butter], kind: jar, labels: [Jar_PeanutButter_01]}
  can: {names: [can], kind: item, rooms: [BreakRoom], holders: [surface, fridge]}
  soda_can:
    names: [soda can, soda, can of soda, drink]
    kind: can
    labels: [CanSodaNew_01, CanSodaNew_Open_01, CanSoda_01, Can]
    is: [heatable, chillable]
  crushed_can:
    {names: [crushed can, crushed soda can], kind: can, labels: [CanSodaNew_Crushed_01],
     is: [expendable]}
  milk_carton:
    {names: [milk carton, milk, carton of milk, carton], kind: food, labels: [MilkCarton_01],
     is: [vessel, opaque, bulky], starts: [filled milk]}
  cereal_box:
    {names: [cereal box, cereal, box of cereal], kind: food, labels: [Cereal_Box_01],
     is: [vessel, opaque, bulky], starts: [filled cereal], holders: [surface, cabinet]}
  coffee_beans:
    {names: [bag of coffee beans, coffee beans, beans, bag of beans], kind: food,
     labels: [CoffeeBeans_01], is: [vessel, opaque], starts: [filled beans],
     rooms: [BreakRoom, Warehouse], holders: [surface, cabinet]}
  dish: {names: [dish], kind: item, rooms: [BreakRoom], holders: [surface, cabinet]}
  bowl:
    {names: [bowl], kind: dish, labels: [Bowl_01],
     is: [vessel, fillable, breakable, heatable, chillable]}
  plate:
    {names: [plate], kind: dish, labels: [FoodPlate_01], is: [receptacle, breakable], capacity: 1,
     refuses: [bulky]}
  mug:
    {names: [mug, coffee mug, cup, coffee cup], kind: dish, labels: [CoffeeMug_Yellow],
     is: [vessel, fillable, breakable, heatable, chillable], rooms: [BreakRoom, MainOffice]}
  manager_mug:
    {names: ["manager's mug", "manager's cup", boss mug], kind: mug, labels: [CoffeeMug_Boss],
     rooms: [SmallOffice]}
  coffee_pot:
    {names: [coffee pot, pot, carafe], kind: dish, labels: [CoffeePot_01],
     is: [vessel, fillable, heatable, chillable, bulky], holders: [coffee_maker, surface]}
  paper_cup: {names: [paper cup], kind: item, labels: [PaperCup_01, CoffeeCup_Open_Empty_*, Cup]}
  crushed_cup: {names: [crushed cup], kind: item, labels: [PaperCup_Crushed_01], is: [expendable]}
  lid: {names: [lid], kind: item, labels: [CoffeeCup_Lid_01]}
  fork: {names: [fork], kind: dish, labels: [Fork_01], holders: [drawer, surface]}
  knife: {names: [knife], kind: dish, labels: [Knife_01], holders: [drawer, surface]}
  spoon: {names: [spoon], kind: dish, labels: [Spoon_01], holders: [drawer, surface]}
  tool: {names: [tool], kind: item, rooms: [Warehouse, Lab1]}
  hammer: {names: [hammer], kind: tool, labels: [Hammer], purpose: breaking things,
     effects: [{verbs: [break, smash, shatter, destroy]}]}
  saw: {names: [saw, handsaw], kind: tool, labels: [Handsaw]}
  screwdriver: {names: [screwdriver, screw driver], kind: tool, labels: [Screwdriver]}
  action_figure: {names: [action figure, figure, toy], kind: item, labels: [ActionFigure]}
  dart: {names: [dart], kind: item, labels: [Dart], holders: [dart_board, surface]}
  record: {names: [record, vinyl], kind: item, labels: [Record_01], is: [breakable]}
  trophy:
    {names: [trophy], kind: item, labels: [Trophy01], is: [breakable, bulky], rooms: [SmallOffice]}
  fan:
    {names: [fan, desk fan], kind: item, labels: [DeskFan_New_01], is: [bulky],
     variants: {DeskFan_Broken_01: [broken]}, rooms: [MainOffice, Warehouse]}
  radio:
    {names: [radio], kind: item, labels: [Radio_01], variants: {Radio_01_Broken: [broken]},
     is: [toggleable, switch, bulky]}
  disk: {names: [floppy disk, disk, floppy], kind: item, rooms: [MainOffice, SmallOffice]}
  virus_disk:
    {names: [virus disk, virus, computer virus disk, computer virus, virus program,
             computer virus program, virus software], kind: disk, labels: [Floppy_Virus],
     variants: {Floppy_Virus_Broken: [broken]}, is: [heatable, breakable]}
  antivirus_disk:
    {names: [antivirus disk, anti-virus disk, antivirus, anti-virus software, antivirus software,
             anti-virus, anti-virus program, antivirus program], kind: disk,
     labels: [Floppy_AntiVirus], variants: {Floppy_AntiVirus_Broken: [broken]}}
  cartridge:
    {names: [printer cartridge, cartridge, print cartridge], kind: item,
     labels: [Printer_Cartridge], rooms: [Lab1, Warehouse], holders: [printer, surface]}
  figure_cartridge:
    {names: [figure cartridge, action figure cartridge, action figure print cartridge],
     kind: cartridge, labels: [Printer_Cartridge_Figure], links: {prints: [action_figure]}}
  hammer_cartridge:
    {names: [hammer cartridge, hammer print cartridge], kind: cartridge,
     labels: [Printer_Cartridge_Hammer], links: {prints: [hammer]}}
  lever_cartridge:
    {names: [lever cartridge, lever print cartridge], kind: cartridge,
     labels: [Printer_Cartridge_Lever], links: {prints: [lever]}}
  mug_cartridge:
    {names: [mug cartridge, mug printer cartridge], kind: cartridge,
     labels: [Printer_Cartridge_Mug], links: {prints: [mug]}}
  lever:
    {names: [lever, power lever, fuse box lever, fusebox lever], kind: item, labels: [FuseBox_01_Lever],
     rooms: [BreakRoom, Lab2, Warehouse], holders: [fuse_box]}
  laser_part: {names: [laser part, laser component, laser cannon part, laser cannon component], kind: item, rooms: [Lab1], holders: [laser]}
  laser_tip:
    {names: [laser tip, tip], kind: laser_part, labels: [Laser_Tip], is: [bulky],
     variants: {Laser_Tip_Broken: [broken]}}
  circuit_board: {names: [circuit board], kind: laser_part, labels: [Laser_CircuitBoard]}
  control_panel: {names: [control panel, panel], kind: laser_part, labels: [Laser_ControlPanel]}

  # Furniture
  furniture: {names: [furniture], is: [receptacle]}
  table:
    names: [table]
    kind: furniture
    is: [surface]
    labels: [SM_Prop_Table_02]
  metal_table: {names: [metal table, steel table], kind: table, labels: [Table_Metal_01]}
  round_table:
    {names: [round table], kind: table, labels: [TableRound_02, TableRoundSmall_02],
     rooms: [BreakRoom]}
  desk: {names: [desk], kind: table, labels: [Desk_01]}
  office_desk: {names: [office desk], kind: desk, rooms: [MainOffice]}
  red_desk:
    {names: [red desk, "Susan's desk"], kind: office_desk, labels: [AP_Prop_Desk_Red*], colour: red}
  green_desk:
    {names: [green desk, "Mary's desk"], kind: office_desk, labels: [AP_Prop_Desk_Green*],
     colour: green}
  blue_desk:
    {names: [blue desk, "Clive's desk"], kind: office_desk, labels: [AP_Prop_Desk_Blue], colour: blue}
  yellow_desk:
    {names: [yellow desk], kind: office_desk, labels: [AP_Prop_Desk_Yellow], colour: yellow}
  manager_desk:
    {names: ["manager's desk", "boss's desk"], kind: desk, labels: [ManagerDesk],
     rooms: [SmallOffice]}
  reception_desk:
    {names: [reception desk, front desk, "receptionist's desk"], kind: desk, labels: [ReceptionDesk], rooms: [Reception]}
  counter:
    names: [counter, countertop, counter top, worktop]
    kind: furniture
    is: [surface]
    labels: [CounterBase_03, KitchenCounter01, KitchenCounterTop_02]
    rooms: [BreakRoom]
  shelf:
    names: [shelf, shelves]
    kind: furniture
    labels: [AP_Prop_Shelf_06]
  shelving:
    {names: [shelving unit], kind: shelf, is: [surface], labels: [Shelf_01, Shelves_Tall_01]}
  bookshelf: {names: [bookshelf, bookcase], kind: shelving, labels: [Bookshelf_Wooden_01]}
  wall_shelf: {names: [wall shelf], kind: shelf, capacity: 1}
  laser_shelf:
    {names: [red shelf, laser shelf, red wall shelf, laser station, laser pad],
     kind: wall_shelf, colour: red,
     labels: [AP_Prop_Shelf_Wall_Laser], rooms: [Lab1], purpose: holding what the laser heats}
  freeze_shelf:
    {names: [blue shelf, freeze ray shelf, blue wall shelf, freeze ray station, freeze ray pad],
     kind: wall_shelf, colour: blue,
     labels: [AP_Prop_Shelf_Wall_04, AP_Prop_Shelf_Wall_FreezeRay], rooms: [Lab1],
     purpose: holding what the freeze ray chills}
  cabinet:
    names: [cabinet, cupboard]
    kind: furniture
    is: [openable]
    labels: [KitchenCabinet_*, KitchenCounterBase_*, Counter Base]
    rooms: [BreakRoom, Warehouse]
  drawer:
    {names: [drawer], kind: furniture, is: [openable], labels: [KitchenCounterDrawer_*],
     refuses: [bulky], rooms: [BreakRoom]}
  pedestal: {names: [pedestal, stand], kind: furniture, labels: [MissionItemHolder], capacity: 1}
  packing_box:
    {names: [packing box, box, shipping box], kind: furniture, labels: [PackingBox], capacity: 1,
     rooms: [Warehouse]}
  trash_can: {names: [trash can, bin, trash, garbage can], kind: furniture, labels: [TrashCan_01]}
  tray: {names: [tray, paper tray], kind: furniture, capacity: 1, rooms: [Reception]}
  inbox: {names: [inbox, empty tray], kind: tray, labels: [EmptyPaperTray]}
  outbox: {names: [outbox, full tray], kind: tray, labels: [FulllPaperTray_01]}
  cutting_board:
    {names: [cutting board], kind: furniture, labels: [Cutting_Board], capacity: 1,
     rooms: [BreakRoom]}
  candy_jar: {names: [candy jar], kind: furniture, labels: [CandyJar_01], accepts: [candy_bar]}
  dart_board:
    {names: [dart board, dartboard, bullseye], kind: furniture, labels: [DartBoard, Target], accepts: [dart]}

  # Machines
  machine: {names: [machine, device]}
  fridge:
    {names: [fridge, refrigerator], kind: machine, labels: [FridgeLower_02],
     is: [receptacle, openable], rooms: [BreakRoom], purpose: keeping food, fittings: [door]}
  freezer:
    {names: [freezer], kind: machine, labels: [FridgeUpper_02], is: [receptacle, openable],
     capacity: 1, refuses: [bulky], rooms: [BreakRoom], purpose: chilling things,
     effects: [{verbs: [chill, cool, cool down]},
               {verbs: [make, keep], results: [cold]}], fittings: [door]}
  microwave:
    {names: [microwave, microwave oven], kind: machine, labels: [Microwave_01], capacity: 1,
     is: [receptacle, openable, toggleable, momentary, heater], refuses: [bulky, cake],
     rooms: [BreakRoom], purpose: heating things,
     effects: [{verbs: [heat, heat up, warm, warm up, cook]},
               {verbs: [make], results: [hot, warm]},
               {verbs: [heat, warm], results: [up]}], fittings: [door, button]}
  toaster:
    {names: [toaster], kind: machine, labels: [Toaster_02], accepts: [bread_slice, disk],
     is: [receptacle, toggleable, momentary, heater], links: {yields: [toast]},
     rooms: [BreakRoom], purpose: making toast,
     effects: [{verbs: [make], results: [toast]},
               {verbs: [toast], runs: true}]}
  time_machine:
    {names: [time machine, yesterday machine], kind: machine, labels: [YesterdayMachine_01],
     is: [receptacle, openable, toggleable, momentary], capacity: 1, refuses: [bulky, cake],
     rooms: [BreakRoom], purpose: repairing things,
     effects: [{verbs: [repair, fix, mend, restore]},
               {verbs: [turn, change, send], results: [back in time, back into], runs: true},
               {verbs: [turn back, reverse, rewind], results: [time]}], fittings: [red door, button]}
  sink:
    {names: [sink, tap, faucet], kind: machine, labels: [KitchenCounterSink_01],
     is: [receptacle, toggleable, switch], left: not on, rooms: [BreakRoom, Warehouse],
     purpose: washing and filling things,
     effects: [{verbs: [wash, clean, rinse]}]}
  coffee_maker:
    {names: [coffee maker, coffee machine], kind: machine, labels: [CoffeeMaker_01], capacity: 1,
     is: [receptacle, toggleable, momentary, vessel, opaque], accepts: [mug, coffee_pot, bowl],
     rooms: [BreakRoom], purpose: brewing coffee from water and beans,
     effects: [{verbs: [make, brew], results: [coffee]}], fittings: [button]}
  coffee_unmaker:
    {names: [coffee unmaker, coffee composer, coffee un-maker], kind: machine, labels: [CoffeeUnMaker_01],
     is: [receptacle, toggleable, momentary, vessel, opaque], accepts: [coffee_beans], capacity: 1,
     rooms: [BreakRoom], purpose: turning coffee back into beans,
     effects: [{verbs: [turn], results: [into beans, back into beans, into coffee beans]},
               {verbs: [make], results: [beans, coffee beans]},
               {verbs: [unmake], results: [coffee]}]}
  vending_machine:
    {names: [vending machine], kind: machine, labels: [VendingMachine_01],
     is: [receptacle, openable, glazed], rooms: [BreakRoom, Reception], purpose: selling snacks,
     effects: [{verbs: [sell, dispense]}]}
  printer:
    {names: [3D printer, printer, 3-d printer], kind: machine, labels: [Printer_3D],
     is: [receptacle, toggleable, momentary], accepts: [cartridge], capacity: 1, rooms: [Lab1],
     parts: [cartridge], links: {yields: [action_figure, hammer, lever, mug]},
     purpose: printing what its cartridge holds,
     effects: [{verbs: [print, 3d print]}],
     fittings: [button]}
  carrot_machine:
    {names: [carrot machine, carrot maker, quantum carrot maker, "everything's a carrot machine"], kind: machine,
     labels: [EAC_Machine, "Everything's A Carrot Machine"], capacity: 1, rooms: [Lab2],
     is: [receptacle, toggleable, momentary], purpose: turning anything into a carrot,
     effects: [{verbs: [turn, change, transform], results: [into a carrot, into carrots],
                runs: true},
               {verbs: [make], results: [carrots]}]}
  colour_changer:
    names: [colour changer, color changer, color swapper, colour swapper]
    kind: machine
    labels: [ColorChangerStation]
    is: [receptacle]
    capacity: 1
    rooms: [Lab2]
    purpose: making things red, green or blue
    effects:
      - {verbs: [paint, recolour, recolor, dye, colour, color]}
      - {verbs: [change, swap], results: [colour, color, the colour of things, the color of things]}
      - {verbs: [make, turn], results: [red, green, blue, another colour, another color]}
  laser:
    {names: [laser, laser machine, laser cannon], kind: machine, labels: [Laser],
     is: [receptacle, toggleable, momentary], accepts: [laser_part],
     parts: [laser_tip, circuit_board, control_panel],
     rooms: [Lab1], purpose: heating what is on the red shelf}
  freeze_ray:
    {names: [freeze ray], kind: machine, labels: [FreezeRay], is: [toggleable, momentary],
     rooms: [Lab1], purpose: chilling what is on the blue shelf,
     effects: [{verbs: [freeze]}]}
  gravity_pad:
    {names: [gravity pad, gravity flipper, gravity machine, anti-gravity pad], kind: machine, labels: [GravityPad],
     is: [receptacle, toggleable, lifter], rooms: [Lab2], purpose: lifting things to the ceiling,
     effects: [{verbs: [flip, lift, send, raise, float],
                results: [to the ceiling, onto the ceiling, on to the ceiling, up to the ceiling],
                runs: true},
               {verbs: [put, place, stick], results: [on the ceiling], runs: true},
               {verbs: [levitate], runs: true},
               {verbs: [make], results: [float], runs: true},
               {verbs: [flip, reverse], results: [gravity]}]}
  embiggenator:
    {names: [embiggenator, enlarger, growth ray], kind: machine, labels: [Embiggenator], capacity: 1,
     is: [receptacle, toggleable, lifter], rooms: [Lab2, Warehouse], purpose: enlarging things,
     effects: [{verbs: [enlarge, embiggen, grow, magnify], runs: true},
               {verbs: [make], results: [bigger, larger, big, large, huge, giant, grow], runs: true}]}
  portal_generator:
    {names: [portal generator, portal], kind: machine, labels: [PortalGenerator], rooms: [Lab2]}
  robotic_arm:
    {names: [robotic arm, robot arm], kind: machine, labels: [RoboticArm_01],
     is: [toggleable, switch], rooms: [Lab1], unblocks: [Lab1], purpose: lifting a heavy box}
  forklift:
    {names: [forklift, forklift truck], kind: machine, labels: [ForkLift], is: [toggleable, switch],
     rooms: [Warehouse], unblocks: [Warehouse], purpose: lifting a heavy box}
  robot_prototype:
    {names: [robot prototype, prototype, emotion tester, tam prototype], kind: machine, rooms: [Lab1],
     labels: [TAMPrototypeHead_01], is: [toggleable, switch]}
  tesla_coil: {names: [tesla coil], kind: machine, labels: [TeslaCoil*], is: [toggleable, switch]}
  fuse_box:
    {names: [fuse box, fusebox, breaker box, circuit breaker], kind: machine, labels: [FuseBox_01, FuseBox_02], capacity: 1,
     is: [receptacle, openable, toggleable, keeper], accepts: [lever], parts: [lever], left: on,
     rooms: [BreakRoom, Lab2, Lab1], purpose: switching the power}
  light_switch:
    {names: [light switch, lights, light], labels: [LightSwitch_01], is: [toggleable, switch]}
  fire_alarm: {names: [fire alarm], labels: [FireAlarm_01], is: [toggleable, switch]}
  cord: {names: [cord, frayed cord], labels: [Broken_Cord_01, CableFrayed_01]}
  door: {names: [door], labels: [Door_01], is: [openable]}

  computer: {names: [computer, monitor, terminal], kind: machine, labels: [Lab_Terminal]}
  office_computer:
    {names: [office computer], kind: computer, labels: [Computer_Monitor_01], accepts: [disk],
     is: [receptacle, infectable], capacity: 1, rooms: [MainOffice], holders: [desk]}
  spare_computer:
    {names: [spare computer, new computer, replacement computer], kind: computer,
     labels: [Computer_Monitor_New], variants: {Computer_Monitor_Broken: [broken]},
     is: [portable, bulky], rooms: [Warehouse]}
  control_computer:
    {names: [control computer], kind: computer,
     is: [receptacle, infectable, toggleable, momentary], accepts: [disk], capacity: 1}
  laser_computer:
    {names: [red computer, laser computer, laser monitor], kind: control_computer, colour: red,
     labels: [V_Monitor_Laser], links: {works: [laser]}, rooms: [Lab1], purpose: firing the laser}
  freeze_computer:
    {names: [blue computer, freeze ray computer, freeze ray monitor], kind: control_computer,
     colour: blue, labels: [V_Monitor_FreezeRay], links: {works: [freeze_ray]}, rooms: [Lab1],
     purpose: firing the freeze ray}
  gravity_computer:
    {names: [green computer, gravity computer, gravity monitor], kind: control_computer,
     colour: green, labels: [V_Monitor_Gravity], links: {works: [gravity_pad]}, rooms: [Lab2],
     purpose: switching the gravity pad}
  embiggenator_computer:
    {names: [pink computer, embiggenator computer, embiggenator monitor], kind: control_computer,
     colour: pink, labels: [V_Monitor_Embiggenator], links: {works: [embiggenator]},
     rooms: [Lab2, Warehouse], purpose: switching the embiggenator}
  portal_computer:
    {names: [portal computer, portal monitor], kind: control_computer, labels: [V_Monitor_Portal],
     is: [switch], rooms: [Lab2], links: {shows: [portal_generator]}}

  button: {names: [button], is: [toggleable, momentary]}
  colour_button:
    {names: [colour button, color button], kind: button, links: {works: [colour_changer]},
     rooms: [Lab2]}
  red_button:
    {names: [red button], kind: colour_button, labels: [ColorChanger_Button_Red], colour: red}
  green_button:
    {names: [green button], kind: colour_button, labels: [ColorChanger_Button_Green], colour: green}
  blue_button:
    {names: [blue button], kind: colour_button, labels: [ColorChanger_Button_Blue], colour: blue}
  security_button:
    {names: [security button], kind: button, labels: [Security_Button], is: [switch],
     rooms: [Reception], unblocks: [Reception], purpose: opening the door of the reception}
  vending_button:
    {names: [vending machine button], kind: button, labels: [VendingMachine_01_*_Button],
     is: [switch], rooms: [BreakRoom, Reception]}

  # Things to look at
  sticky_note: {names: [sticky note, note, post-it, post-it note, clue, hint], labels: [StickyNote, AP_Prop_Note_05]}
  chair:
    {names: [chair], labels: [Office_Chair, Manager_Chair, AP_Prop_Couch_06]}
  couch: {names: [couch, sofa], labels: [AP_Prop_Couch_02]}
  stool: {names: [stool], labels: [KitchenStool_01]}
  plant: {names: [plant], labels: [AP_Prop_Plant_*]}
  robot_poster:
    {names: [robot poster], kind: poster, labels: [sign_*_poster_tam*], links: {shows: [robot_prototype]}}
  poster: {names: [poster], labels: [sign_*_poster_*]}
  carrot_sign: {names: [carrot sign], kind: sign, labels: [sign_*_carrot], links: {shows: [carrot]}}
  laser_sign: {names: [laser sign], kind: sign, labels: [sign_*_laser], links: {shows: [laser]}}
  freeze_sign:
    {names: [freeze sign], kind: sign, labels: [sign_*_freeze], links: {shows: [freeze_ray]}}
  gravity_sign:
    {names: [gravity sign], kind: sign, labels: [sign_*_gravity*], links: {shows: [gravity_pad]}}
  sign: {names: [sign], labels: [sign_*, SM_Sign_*, AP_Prop_Sign_*]}
  warning_sign:
    {names: [wet floor sign, warning sign], kind: sign,
     labels: [SafetyBarrier_02, WarningSign_01, AP_Prop_Safety_Barrier_02]}
  whiteboard:
    {names: [whiteboard, white board],
     labels: [WhiteBoard_01, Whiteboard_*, AP_Prop_Whiteboard_*, Board]}
  time_whiteboard:
    {names: [time machine whiteboard], kind: whiteboard, labels: [Whiteboard_YesterdayMachine],
     links: {shows: [time_machine]}}
  coffee_whiteboard:
    {names: [coffee unmaker whiteboard], kind: whiteboard, labels: [Whiteboard_CoffeeUnmaker],
     links: {shows: [coffee_unmaker]}}
  pin_board:
    {names: [pin board, bulletin board, cork board], labels: [PinBoard_*, AP_Prop_CorkBoard_02]}
  clock: {names: [clock], labels: [WallClock_01]}
  keyboard: {names: [keyboard], labels: [Keyboard], rooms: [MainOffice], holders: [desk]}
  water_cooler: {names: [water cooler], labels: [WaterCooler_01, SM_Prop_Drink_Dispenser_01]}
  fire_extinguisher:
    {names: [fire extinguisher, extinguisher],
     labels: [FireExtinguisher_01, AP_Prop_Fire_Extinguisher_01]}
  books: {names: [books, book], labels: [SM_Prop_Book_*]}
  folder: {names: [folder], labels: ["*_Prop_Folder*"]}
  papers: {names: [papers, paper], labels: ["*_Prop_Paper*", SM_Prop_NotePad_01]}
  boxes:
    {names: [stack of boxes, cardboard boxes, crates],
     labels: [Warehouse_Boxes, Deembiggenator_Crates, "*Cardboard*", "*_Boxes_Stacked_*",
              SM_Prop_Crate_Stack_01]}
  tool_box: {names: [tool box, toolbox], labels: ["*ToolBox*"]}
  trolley: {names: [trolley, cart], labels: ["*_Trolley_01", SM_Prop_Cart_01]}
  server: {names: [server], labels: [SM_Prop_Server_*]}
  tank: {names: [tank, barrel], labels: ["*_Tank*", AP_Prop_Barrel_*]}
  photocopier: {names: [photocopier], labels: [AP_Prop_Photocopier_01]}
  outlet: {names: [power outlet, outlet, socket], labels: [PowerOutlet_01]}
  puddle: {names: [puddle], labels: [WaterPuddle_01]}
  tape: {names: [roll of tape, tape]}
  toy_bed: {names: [toy bed], labels: [ToyBed]}

  # Only a robot meets people.
  person:
    {names: [person, someone, somebody, human, man, woman], labels: [Person, person], is: [mobile]}
