# Arena's object types, grouped by where they normally go.
#
#   Type: [readable name, [width, height, depth], [properties], {colour, slots}]
#
# Sizes are metres, closed, with the front facing +z. They are Arena's unless a comment says
# otherwise; "size chosen" marks a type for which Arena gives none. `slots` is a count of slots
# that take anything, or one entry a slot. Full-size tables and desks have at least six, and
# receptacles for which Arena lists none have as many as fit. Long things lie side-on, where they
# are easiest to recognise. Of the colours that Arena lists, `colour` is the one that shows most.

groups:
  - &coffee_vessels [Bowl_01, CoffeeMug_Boss, CoffeeMug_Yellow, CoffeePot_01]
  - &disks [Floppy_AntiVirus, Floppy_Virus]
  - &bulky [Cake_02, Cereal_Box_01, CoffeePot_01, DeskFan_Broken_01, DeskFan_New_01, Laser_Tip, Laser_Tip_Broken, MilkCarton_01, Radio_01, Trophy01]
  - &tall [Cereal_Box_01, CoffeePot_01, DeskFan_Broken_01, DeskFan_New_01, Laser_Tip, Laser_Tip_Broken, MilkCarton_01, Radio_01, Trophy01]
  - &laser_tips [Laser_Tip, Laser_Tip_Broken]
  - &bulky_and_monitors [Cake_02, Cereal_Box_01, CoffeePot_01, Computer_Monitor_Broken, Computer_Monitor_New, DeskFan_Broken_01, DeskFan_New_01, Laser_Tip, Laser_Tip_Broken, MilkCarton_01, Radio_01, Trophy01]
  - &cartridges [Printer_Cartridge_Figure, Printer_Cartridge_Hammer, Printer_Cartridge_Lever, Printer_Cartridge_Mug]
  - &toastable [BreadSlice_01, Floppy_AntiVirus, Floppy_Virus]

floor:
  AP_Prop_Barrel_Open_01: [Water Barrel, [0.62, 0.92, 0.62], [DECOR]]  # size chosen
  AP_Prop_Barrel_Water_01: [Water Barrel, [0.62, 0.92, 0.62], [DECOR]]  # size chosen
  AP_Prop_Bin_Rubbish_01: [Trash, [0.5, 0.55, 0.5], [DECOR]]  # size chosen
  AP_Prop_Bucket_02: [Trash Can, [0.36, 0.4, 0.36], [DECOR]]  # size chosen
  AP_Prop_Cabinets_01: [Cabinet, [0.9, 1.3, 0.55], [DECOR]]  # size chosen
  AP_Prop_CardboardBox_Open_05: [Cardboard Box, [0.75, 0.5, 0.55], [DECOR]]  # size chosen
  AP_Prop_CardboardBox_Stack_02: [Cardboard Boxes, [1.0, 1.1, 0.7], [DECOR]]  # size chosen
  AP_Prop_Couch_02: [Couch, [2.0, 0.85, 0.9], [DECOR]]  # size chosen
  AP_Prop_Couch_06: [Chair, [0.95, 0.85, 0.9], [DECOR]]  # size chosen
  AP_Prop_Desk_Blue: [Desk, [1.96, 0.75, 0.88], [RECEPTACLE], {colour: blue, slots: 6}]
  AP_Prop_Desk_Green: [Desk, [1.96, 0.75, 0.88], [RECEPTACLE], {colour: green, slots: 6}]
  AP_Prop_Desk_Green_model: [Desk, [1.96, 0.75, 0.88], [DECOR], {colour: green}]  # size chosen
  AP_Prop_Desk_Red: [Desk, [1.96, 0.75, 0.88], [RECEPTACLE], {colour: red, slots: 6}]
  AP_Prop_Desk_Red_model: [Desk, [1.96, 0.75, 0.88], [DECOR], {colour: red}]  # size chosen
  AP_Prop_Desk_Yellow: [Desk, [1.96, 0.75, 0.88], [RECEPTACLE], {colour: yellow, slots: 6}]
  AP_Prop_Fire_Extinguisher_01: [Fire Extinguisher, [0.3, 0.6, 0.18], [DECOR]]  # size chosen
  AP_Prop_Generator_Large_02: [Generator, [1.8, 1.3, 1.0], [DECOR]]  # size chosen
  AP_Prop_Lab_MachinePanel_01: [Machine Panel, [1.1, 1.6, 0.6], [DECOR]]  # size chosen
  AP_Prop_Lab_MachinePanel_02: [Machine Panel, [1.1, 1.6, 0.6], [DECOR]]  # size chosen
  AP_Prop_Lab_Tank_01: [Tank, [0.9, 2.0, 0.9], [DECOR]]  # size chosen
  AP_Prop_Lab_Tank_02: [Tank, [0.7, 1.5, 0.7], [DECOR]]  # size chosen
  AP_Prop_Minigolf_Ball_01: [Golf Ball, [0.06, 0.06, 0.06], [DECOR]]  # size chosen
  AP_Prop_Minigolf_Club_01: [Golf Club, [0.16, 0.95, 0.05], [DECOR]]  # size chosen
  AP_Prop_Photocopier_01: [Photocopier, [1.1, 1.2, 0.7], [DECOR]]  # size chosen
  AP_Prop_Plant_01: [Plant, [0.7, 1.3, 0.7], [DECOR]]  # size chosen
  AP_Prop_Print_Tube_01: [Print Tube, [0.12, 0.9, 0.12], [DECOR]]  # size chosen
  AP_Prop_Safety_Barrier_02: [Wet Floor Sign, [0.4, 0.65, 0.45], [DECOR]]  # size chosen
  AP_Prop_Shelf_06: [Shelf, [1.2, 1.8, 0.45], [DECOR]]  # size chosen
  Bookshelf_Wooden_01: [Bookshelf, [1.4, 0.89, 0.38], [RECEPTACLE], {colour: brown, slots: 6}]
  Broken_Cord_01: [Cord, [0.73, 0.45, 0.54], [POWERABLE, TOGGLEABLE], {colour: black}]
  CableFrayed_01: [Cord, [0.73, 0.45, 0.54], [TOGGLEABLE], {colour: gray}]
  ColorChangerStation: [Color Changer, [1.4, 1.98, 1.0], [RECEPTACLE, USABLE, POWERABLE], {slots: 1}]  # Arena's box spans the room
  CounterBase_03: [Counter, [2.0, 0.95, 1.0], [RECEPTACLE], {colour: gray, slots: 8}]
  Desk_01: [Table, [1.96, 0.75, 0.88], [RECEPTACLE], {colour: brown, slots: 6}]
  Door_01: [Door, [1.03, 1.97, 0.25], [OPENABLE], {colour: brown}]
  EAC_Machine: [Everything's A Carrot Machine, [2.95, 2.94, 1.7], [TOGGLEABLE, RECEPTACLE, POWERABLE], {slots: 1}]
  Embiggenator: [Embiggenator, [2.33, 3.02, 2.33], [POWERABLE, USABLE, TOGGLEABLE, RECEPTACLE], {slots: 1}]
  FireExtinguisher_01: [Fire Extinguisher, [0.45, 0.8, 0.25], [], {colour: red}]
  ForkLift: [Forklift, [1.1, 2.55, 3.59], [TOGGLEABLE]]  # axes swapped
  FreezeRay: [Freeze Ray, [1.69, 2.78, 3.02], [TOGGLEABLE, POWERABLE, USABLE]]  # axes swapped
  FridgeLower_02: [Fridge, [0.93, 1.47, 0.85], [OPENABLE, RECEPTACLE, POWERABLE], {colour: red, slots: [{refuses: *bulky}, {refuses: *bulky}, {}, {}]}]
  GravityPad: [Gravity Pad, [2.0, 0.5, 2.0], [TOGGLEABLE, RECEPTACLE, POWERABLE], {slots: 8}]  # Arena's box spans the room
  KitchenCounter01: [Counter, [1.24, 0.95, 1.03], [RECEPTACLE], {colour: white, slots: 6}]
  KitchenCounterBase_02: [Counter, [1.24, 0.95, 1.03], [OPENABLE, RECEPTACLE], {colour: white, slots: 6}]
  KitchenCounterBase_03: [Counter, [2.0, 0.95, 1.03], [OPENABLE, RECEPTACLE], {colour: white, slots: 12}]
  KitchenCounterSink_01: [Sink, [1.0, 1.47, 1.03], [TOGGLEABLE, RECEPTACLE, FILLABLE, OPENABLE], {colour: white, slots: 2}]
  KitchenStool_01: [Stool, [0.38, 0.51, 0.38], [], {colour: blue}]
  Laser: [Laser, [1.66, 1.88, 2.64], [RECEPTACLE, POWERABLE, USABLE, TOGGLEABLE], {slots: [{only: [Laser_CircuitBoard]}, {only: *laser_tips}, {only: [Laser_ControlPanel]}]}]
  ManagerDesk: [Desk, [1.96, 0.75, 0.88], [RECEPTACLE], {slots: 6}]
  Manager_Chair: [Chair, [0.7, 1.3, 0.7], [DECOR]]  # size chosen
  MissionItemHolder: [Pedestal, [0.5, 0.9, 0.5], [RECEPTACLE], {slots: 1}]  # Arena's box spans the room
  Office_Chair: [Chair, [0.6, 1.0, 0.6], [DECOR]]  # size chosen
  PackingBox: [Box, [1.08, 0.48, 0.73], [RECEPTACLE], {slots: 1}]
  PortalGenerator: [Generator, [3.68, 2.95, 1.65], [POWERABLE]]  # axes swapped; lowered to clear a 3 m ceiling
  ReceptionDesk: [Desk, [3.14, 0.93, 1.78], [RECEPTACLE], {slots: 6}]
  RoboticArm_01: [Robot Arm, [2.45, 3.0, 2.16], [TOGGLEABLE, POWERABLE], {colour: blue}]
  SafetyBarrier_02: [Wet Floor Sign, [0.53, 0.8, 0.65], [], {colour: yellow}]
  Shelf_01: [Shelf, [2.21, 1.6, 0.51], [RECEPTACLE], {colour: brown, slots: 16}]
  Shelves_Tall_01: [Shelf, [1.18, 1.81, 0.48], [RECEPTACLE], {slots: 9}]
  SM_Prop_Cart_01: [Cart, [1.0, 0.95, 0.55], [DECOR]]  # size chosen
  SM_Prop_Crate_Stack_01: [Crates, [1.2, 1.2, 0.8], [DECOR]]  # size chosen
  SM_Prop_FlatPackCardboardBoxes_03: [Cardboard Boxes, [1.1, 0.25, 0.8], [DECOR]]  # size chosen
  SM_Prop_FlatPackCardboardBoxes_04: [Cardboard Boxes, [1.1, 0.25, 0.8], [DECOR]]  # size chosen
  SM_Prop_NetCable_03: [Cable Spool, [0.4, 0.35, 0.4], [DECOR]]  # size chosen
  SM_Prop_Oxygen_Tank: [Water Tank, [0.26, 1.1, 0.26], [DECOR]]  # size chosen
  SM_Prop_Oxygen_Tank_Large: [Water Tank, [0.42, 1.6, 0.42], [DECOR]]  # size chosen
  SM_Prop_PalletStack_02: [Pallets, [1.2, 0.75, 1.0], [DECOR]]  # size chosen
  SM_Prop_Plastic_Pipe_Spool_01: [Wire Coil, [0.9, 0.35, 0.9], [DECOR]]  # size chosen
  SM_Prop_Powercable_01: [Cable, [0.7, 0.05, 0.45], [DECOR]]  # size chosen
  SM_Prop_Powercable_02: [Cable Spool, [0.45, 0.4, 0.45], [DECOR]]  # size chosen
  SM_Prop_Powercable_03: [Cable, [0.7, 0.05, 0.45], [DECOR]]  # size chosen
  SM_Prop_Server_Cabinet_01: [Server Cabinet, [0.7, 2.0, 0.8], [DECOR]]  # size chosen
  SM_Prop_Table_02: [Table, [2.01, 0.87, 0.93], [RECEPTACLE], {colour: brown, slots: 8}]
  SM_Prop_Warehouse_Boxes_Stacked_03: [Cardboard Boxes, [1.2, 1.35, 1.0], [DECOR]]  # size chosen
  SM_Prop_Warehouse_Boxes_Stacked_04: [Pallet, [1.2, 1.35, 1.0], [DECOR]]  # size chosen
  SM_Prop_Warehouse_Platform_Trolley_01: [Dolly, [1.1, 1.0, 0.65], [DECOR]]  # size chosen
  SM_Prop_Wirespool_01: [Cable Spool, [0.9, 0.7, 0.9], [DECOR]]  # size chosen
  TableRoundSmall_02: [Table Round Small, [0.78, 0.75, 0.78], [RECEPTACLE], {colour: brown, slots: 4}]
  TableRound_02: [Table, [1.3, 0.75, 1.3], [RECEPTACLE], {colour: brown, slots: 6}]
  Table_Metal_01: [Table, [2.32, 0.92, 1.07], [RECEPTACLE], {colour: gray, slots: 12}]
  TeslaCoil: [Tesla Coil, [0.94, 1.81, 1.09], [TOGGLEABLE, POWERABLE]]
  TrashCan_01: [Trash Can, [0.52, 0.71, 0.5], [RECEPTACLE], {colour: gray, slots: 2}]
  VendingMachine_01: [Vending Machine, [1.4, 1.99, 0.83], [RECEPTACLE, OPENABLE, POWERABLE, USABLE], {colour: black, slots: 5}]  # measured with its door open
  Warehouse_Boxes: [Boxes, [1.44, 1.27, 1.39], [], {colour: brown}]
  WarningSign_01: [Warning Sign, [0.53, 0.8, 0.65], [], {colour: yellow}]
  WaterCooler_01: [Water Cooler, [0.57, 1.68, 0.47], [], {colour: white}]
  WaterPuddle_01: [Puddle, [0.75, 0.01, 0.81], [POWERABLE], {colour: blue}]

surface:
  ActionFigure: [Action Figure, [0.33, 0.59, 0.16], [PICKUPABLE], {colour: red}]
  Apple: [Apple, [0.15, 0.17, 0.15], [PICKUPABLE, EATABLE], {colour: red}]
  AppleSlice_01: [Apple Slice, [0.06, 0.11, 0.06], [PICKUPABLE], {colour: red}]
  AP_Item_Tape_01: [Tape, [0.14, 0.06, 0.14], [DECOR]]  # size chosen
  AP_Prop_Cellotape_01: [Tape, [0.2, 0.12, 0.08], [DECOR]]  # size chosen
  AP_Prop_Folder_PVC_02: [Folders, [0.3, 0.34, 0.27], [DECOR]]  # size chosen
  AP_Prop_Lab_Clamp_02_Arm_01: [Clamp, [0.32, 0.55, 0.2], [DECOR]]  # size chosen
  AP_Prop_Note_05: [Sticky Notes, [0.2, 0.03, 0.12], [DECOR]]  # size chosen
  AP_Prop_PaperTray_01_Full_01: [Paper Tray, [0.3, 0.12, 0.38], [DECOR]]  # size chosen
  AP_Prop_Pen_01: [Pen, [0.02, 0.02, 0.18], [DECOR]]  # size chosen
  AP_Prop_Pen_03: [Pen, [0.02, 0.02, 0.18], [DECOR]]  # size chosen
  AP_Prop_Pen_06: [Pen, [0.02, 0.02, 0.18], [DECOR]]  # size chosen
  AP_Prop_Plant_09: [Plant, [0.3, 0.4, 0.3], [DECOR]]  # size chosen
  AP_Tool_Buffer_01_Battery: [Battery, [0.12, 0.12, 0.18], [DECOR]]  # size chosen
  BananaBunch_01: [Banana Bunch, [0.27, 0.16, 0.39], [PICKUPABLE], {colour: yellow}]
  Banana_01: [Banana, [0.36, 0.12, 0.07], [PICKUPABLE, EATABLE], {colour: yellow}]  # axes swapped
  Bowl_01: [Bowl, [0.27, 0.09, 0.27], [PICKUPABLE, BREAKABLE, HEATABLE, CHILLABLE, FILLABLE, USABLE], {colour: white}]
  BreadLoaf: [Loaf of Bread, [0.17, 0.18, 0.35], [PICKUPABLE, CUTTABLE], {colour: brown}]
  BreadSlice_01: [Bread Slice, [0.17, 0.02, 0.18], [PICKUPABLE, EATABLE, COOKABLE], {colour: brown}]
  Burger_04: [Burger, [0.21, 0.18, 0.22], [PICKUPABLE, EATABLE], {colour: brown}]
  CakeSlice_02: [Cake Slice, [0.11, 0.2, 0.19], [PICKUPABLE], {colour: brown}]
  Cake_02: [Cake, [0.37, 0.2, 0.39], [PICKUPABLE, CUTTABLE, HEATABLE, CHILLABLE], {colour: brown}]
  CandyBar_01: [Candy Bar, [0.13, 0.01, 0.36], [PICKUPABLE, OPENABLE, EATABLE], {colour: blue}]
  CandyJar_01: [Jar, [0.29, 0.36, 0.29], [RECEPTACLE], {slots: [{only: [CandyBar_01]}, {only: [CandyBar_01]}]}]
  CanSodaNew_01: [Can, [0.11, 0.19, 0.11], [PICKUPABLE, CHILLABLE, HEATABLE], {colour: yellow}]
  CanSodaNew_Crushed_01: [Can, [0.12, 0.16, 0.11], [PICKUPABLE], {colour: yellow}]
  CanSodaNew_Open_01: [Can, [0.11, 0.2, 0.11], [PICKUPABLE, CHILLABLE, HEATABLE], {colour: yellow}]
  CanSoda_01: [Can, [0.11, 0.19, 0.11], [PICKUPABLE], {colour: yellow}]
  Carrot_01: [Carrot, [0.36, 0.08, 0.08], [PICKUPABLE, EATABLE], {colour: orange}]  # axes swapped
  Cereal_Box_01: [Cereal Box, [0.27, 0.45, 0.15], [PICKUPABLE], {colour: blue}]
  CoffeeBeans_01: [Coffee Beans, [0.17, 0.26, 0.13], [PICKUPABLE, FILLABLE], {colour: yellow}]
  CoffeeCup_Lid_01: [Lid, [0.18, 0.05, 0.18], [PICKUPABLE], {colour: white}]
  CoffeeCup_Open_Empty_01: [Cup, [0.16, 0.18, 0.16], [PICKUPABLE, RECEPTACLE], {colour: blue, slots: 1}]
  CoffeeCup_Open_Empty_02: [Cup, [0.16, 0.18, 0.16], [PICKUPABLE, RECEPTACLE], {colour: red, slots: 1}]
  CoffeeMaker_01: [Coffee Maker, [0.5, 0.61, 0.5], [TOGGLEABLE, RECEPTACLE, POWERABLE, FILLABLE], {colour: gray, slots: [{only: *coffee_vessels}]}]  # measured with its cord
  CoffeeMug_Boss: [Mug, [0.27, 0.2, 0.19], [PICKUPABLE, BREAKABLE, FILLABLE, HEATABLE, CHILLABLE, USABLE], {colour: yellow}]
  CoffeeMug_Yellow: [Mug, [0.21, 0.16, 0.15], [PICKUPABLE, BREAKABLE, FILLABLE, HEATABLE, CHILLABLE], {colour: yellow}]
  CoffeePot_01: [Coffee Pot, [0.37, 0.27, 0.28], [PICKUPABLE, HEATABLE, FILLABLE, CHILLABLE], {colour: black}]  # axes swapped
  CoffeeUnMaker_01: [Coffee Unmaker, [0.8, 1.11, 0.63], [TOGGLEABLE, RECEPTACLE, POWERABLE, FILLABLE], {slots: [{only: [CoffeeBeans_01]}]}]  # measured with its cord
  ColorChanger_Button_Blue: [Blue Button, [0.13, 0.06, 0.14], [TOGGLEABLE], {colour: blue}]
  ColorChanger_Button_Green: [Green Button, [0.13, 0.06, 0.14], [TOGGLEABLE], {colour: green}]
  ColorChanger_Button_Red: [Red Button, [0.13, 0.06, 0.14], [TOGGLEABLE], {colour: red}]
  Computer_Monitor_01: [Computer, [0.47, 0.35, 0.37], [RECEPTACLE, POWERABLE, INFECTABLE], {colour: gray, slots: [{only: *disks}]}]
  Computer_Monitor_Broken: [Computer, [0.47, 0.35, 0.37], [PICKUPABLE]]
  Computer_Monitor_New: [Computer, [0.47, 0.35, 0.37], [PICKUPABLE, POWERABLE]]
  Cutting_Board: [Cutting Board, [0.7, 0.04, 0.52], [USABLE, RECEPTACLE], {colour: brown, slots: 1}]  # measured with its load; axes swapped
  Dart: [Dart, [0.07, 0.33, 0.07], [PICKUPABLE]]
  Deembiggenator_Crates: [Boxes, [0.18, 0.13, 0.18], [], {colour: brown}]
  DeskFan_Broken_01: [Fan, [0.64, 0.87, 0.48], [PICKUPABLE], {colour: gray}]
  DeskFan_New_01: [Fan, [0.64, 0.87, 0.48], [PICKUPABLE], {colour: gray}]
  Donut_01: [Donut, [0.22, 0.07, 0.21], [PICKUPABLE, EATABLE], {colour: pink}]
  EmptyPaperTray: [Tray, [0.35, 0.31, 0.46], [RECEPTACLE], {slots: 1}]
  Floppy_AntiVirus: [Floppy Disk, [0.16, 0.02, 0.16], [PICKUPABLE], {colour: green}]
  Floppy_AntiVirus_Broken: [Broken AntiVirus Floppy Disk, [0.16, 0.02, 0.16], [PICKUPABLE], {colour: gray}]
  Floppy_Virus: [Floppy Disk, [0.16, 0.02, 0.16], [PICKUPABLE, HEATABLE, BREAKABLE], {colour: black}]
  Floppy_Virus_Broken: [Broken Virus Floppy Disk, [0.16, 0.02, 0.16], [PICKUPABLE], {colour: black}]
  FoodPlate_01: [Plate, [0.44, 0.03, 0.44], [PICKUPABLE, BREAKABLE, RECEPTACLE, DIRTYABLE], {colour: white, slots: 1}]
  Fork_01: [Fork, [0.22, 0.02, 0.05], [PICKUPABLE], {colour: gray}]  # axes swapped
  FridgeUpper_02: [Freezer, [0.93, 0.69, 0.85], [OPENABLE, RECEPTACLE, POWERABLE], {colour: red, slots: [{refuses: *tall}]}]  # stands on the fridge, so as deep as it
  FulllPaperTray_01: [Tray, [0.35, 0.31, 0.46], [RECEPTACLE], {slots: 1}]
  FuseBox_01_Lever: [Lever, [0.16, 0.36, 0.12], [TOGGLEABLE, PICKUPABLE], {colour: red}]  # Arena's box is the fuse box's
  Hammer: [Hammer, [0.49, 0.21, 0.07], [PICKUPABLE], {colour: black}]  # axes swapped
  Handsaw: [Saw, [0.81, 0.24, 0.04], [PICKUPABLE], {colour: brown}]  # axes swapped
  Jar_Jam_01: [Jelly, [0.17, 0.22, 0.17], [PICKUPABLE, EATABLE], {colour: red}]
  Jar_PeanutButter_01: [Peanut Butter, [0.17, 0.22, 0.17], [PICKUPABLE], {colour: brown}]
  Keyboard: [Keyboard, [0.45, 0.03, 0.16], [DECOR]]  # size chosen
  KitchenCounterTop_02: [Counter Top, [1.24, 0.04, 1.03], [RECEPTACLE], {slots: 6}]  # size chosen
  Knife_01: [Knife, [0.22, 0.02, 0.03], [PICKUPABLE], {colour: gray}]  # axes swapped; thickened to fill a pixel
  Lab_Terminal: [Computer, [0.47, 0.47, 0.37], [POWERABLE]]  # as wide as the other computers
  LaserBase_toy: [Laser Toy, [0.2, 0.24, 0.34], [DECOR]]  # size chosen
  Laser_CircuitBoard: [Circuit Board, [0.34, 0.13, 0.03], [PICKUPABLE]]
  Laser_ControlPanel: [Control Panel, [0.41, 0.31, 0.08], [PICKUPABLE, USABLE]]  # axes swapped
  Laser_Tip: [Laser Tip, [0.33, 0.34, 0.71], [PICKUPABLE]]
  Laser_Tip_Broken: [Broken Laser Tip, [0.33, 0.34, 0.71], [PICKUPABLE], {colour: gray}]
  Microwave_01: [Microwave, [0.9, 0.55, 0.6], [OPENABLE, RECEPTACLE, POWERABLE, TOGGLEABLE], {colour: black, slots: [{refuses: *bulky_and_monitors}]}]  # measured with its door open
  MilkCarton_01: [Milk, [0.17, 0.41, 0.17], [PICKUPABLE, OPENABLE, FILLABLE]]
  PaperCup_01: [Cup, [0.15, 0.34, 0.15], [PICKUPABLE], {colour: gray}]
  PaperCup_Crushed_01: [Cup, [0.14, 0.27, 0.15], [PICKUPABLE], {colour: gray}]
  PBJ_Sandwich: [Peanut Butter and Jelly Sandwich, [0.2, 0.08, 0.21], [PICKUPABLE], {colour: brown}]
  Pear_01: [Pear, [0.15, 0.25, 0.15], [PICKUPABLE, EATABLE], {colour: green}]
  PieFruitSlice_01: [Pie Slice, [0.25, 0.08, 0.28], [PICKUPABLE, EATABLE], {colour: brown}]
  PieFruit_01: [Pie, [0.58, 0.08, 0.57], [PICKUPABLE, CUTTABLE], {colour: brown}]
  Printer_3D: [Printer, [1.53, 0.72, 0.89], [RECEPTACLE, POWERABLE, TOGGLEABLE], {slots: [{only: *cartridges}, {}]}]
  Printer_Cartridge: [Printer Cartridge, [0.16, 0.05, 0.22], [PICKUPABLE], {colour: gray}]
  Printer_Cartridge_Figure: [Figure Print Cartridge, [0.16, 0.05, 0.22], [PICKUPABLE], {colour: gray}]
  Printer_Cartridge_Hammer: [Hammer Print Cartridge, [0.16, 0.05, 0.22], [PICKUPABLE], {colour: gray}]
  Printer_Cartridge_Lever: [Lever Print Cartridge, [0.16, 0.05, 0.22], [PICKUPABLE], {colour: gray}]
  Printer_Cartridge_Mug: [Mug Printer Cartridge, [0.16, 0.05, 0.22], [PICKUPABLE], {colour: gray}]
  Radio_01: [Radio, [0.39, 0.41, 0.14], [PICKUPABLE, TOGGLEABLE], {colour: gray}]
  Radio_01_Broken: [Broken Radio, [0.39, 0.41, 0.14], [PICKUPABLE], {colour: black}]
  Record_01: [Record, [0.31, 0.31, 0.01], [PICKUPABLE, BREAKABLE], {colour: black}]
  SandwichHalf_01: [Sandwich, [0.2, 0.09, 0.23], [PICKUPABLE], {colour: brown}]
  Screwdriver: [Screw Driver, [0.39, 0.04, 0.05], [PICKUPABLE], {colour: brown}]  # axes swapped
  Security_Button: [Button, [0.14, 0.03, 0.15], [POWERABLE, TOGGLEABLE], {colour: red}]
  SK_Veh_Pickup_01_ToolBox: [Tool Box, [0.5, 0.27, 0.24], [DECOR]]  # size chosen
  SM_Item_Clipboard_01: [Clipboard, [0.24, 0.03, 0.34], [DECOR]]  # size chosen
  SM_Prop_Book_Group_01: [Books, [0.34, 0.28, 0.2], [DECOR]]  # size chosen
  SM_Prop_Book_Group_02: [Books, [0.34, 0.28, 0.2], [DECOR]]  # size chosen
  SM_Prop_Book_Group_03: [Books, [0.34, 0.28, 0.2], [DECOR]]  # size chosen
  SM_Prop_Book_Group_04: [Books, [0.34, 0.28, 0.2], [DECOR]]  # size chosen
  SM_Prop_Book_Group_05: [Books, [0.45, 0.28, 0.2], [DECOR]]  # size chosen
  SM_Prop_Book_Group_06: [Books, [0.45, 0.28, 0.2], [DECOR]]  # size chosen
  SM_Prop_Book_Group_07: [Books, [0.24, 0.18, 0.3], [DECOR]]  # size chosen
  SM_Prop_Book_Group_08: [Books, [0.24, 0.18, 0.3], [DECOR]]  # size chosen
  SM_Prop_Book_Magazine_01: [Magazine, [0.22, 0.01, 0.3], [DECOR]]  # size chosen
  SM_Prop_Book_Phone_Open_01: [Book, [0.44, 0.05, 0.3], [DECOR]]  # size chosen
  SM_Prop_Drink_Dispenser_01: [Cooler, [0.34, 0.52, 0.38], [DECOR]]  # size chosen
  SM_Prop_FolderTray_01: [Tray, [0.3, 0.22, 0.38], [DECOR]]  # size chosen
  SM_Prop_FolderTray_02: [Paper Tray, [0.3, 0.22, 0.38], [DECOR]]  # size chosen
  SM_Prop_FolderTray_03: [Tray, [0.3, 0.22, 0.38], [DECOR]]  # size chosen
  SM_Prop_FolderTray_04: [Paper Tray, [0.3, 0.22, 0.38], [DECOR]]  # size chosen
  SM_Prop_Folder_Holder_01: [Folder Holder, [0.14, 0.33, 0.27], [DECOR]]  # size chosen
  SM_Prop_Folder_Holder_02: [Folder Holder, [0.14, 0.33, 0.27], [DECOR]]  # size chosen
  SM_Prop_Folder_Holder_03: [Folder Holder, [0.14, 0.33, 0.27], [DECOR]]  # size chosen
  SM_Prop_Folder_Holder_04: [Folder Holder, [0.14, 0.33, 0.27], [DECOR]]  # size chosen
  SM_Prop_Folder_Manila_01: [Folder, [0.26, 0.02, 0.33], [DECOR]]  # size chosen
  SM_Prop_Folder_Manila_02: [Folder, [0.26, 0.02, 0.33], [DECOR]]  # size chosen
  SM_Prop_Folder_Manila_03: [Folder, [0.26, 0.02, 0.33], [DECOR]]  # size chosen
  SM_Prop_Folder_Manila_04: [Folder, [0.26, 0.02, 0.33], [DECOR]]  # size chosen
  SM_Prop_Folder_PVC_01: [Folder, [0.08, 0.34, 0.27], [DECOR]]  # size chosen
  SM_Prop_Folder_PVC_02: [Folders, [0.3, 0.34, 0.27], [DECOR]]  # size chosen
  SM_Prop_NotePad_01: [Notepad, [0.16, 0.02, 0.23], [DECOR]]  # size chosen
  SM_Prop_Papers_01: [Papers, [0.42, 0.01, 0.38], [DECOR]]  # size chosen
  SM_Prop_PaperTray_01_Full_01: [Paper Tray, [0.3, 0.12, 0.38], [DECOR]]  # size chosen
  SM_Prop_Paper_04: [Paper, [0.21, 0.01, 0.3], [DECOR]]  # size chosen
  SM_Prop_Paper_05: [Paper, [0.21, 0.01, 0.3], [DECOR]]  # size chosen
  SM_Prop_Paper_06: [Paper, [0.21, 0.01, 0.3], [DECOR]]  # size chosen
  SM_Prop_Paper_Pile_01: [Stack of Papers, [0.25, 0.1, 0.32], [DECOR]]  # size chosen
  SM_Prop_Paper_Pile_03: [Stack of Papers, [0.25, 0.22, 0.32], [DECOR]]  # size chosen
  SM_Prop_Scales_01: [Scale, [0.32, 0.38, 0.3], [DECOR]]  # size chosen
  SM_Prop_Server_Node_01: [Server, [0.48, 0.1, 0.5], [DECOR]]  # size chosen
  SM_Prop_ToolBox_01: [Tool Box, [0.5, 0.27, 0.24], [DECOR]]  # size chosen
  SM_Prop_Wirespool_Small_01: [Cable Spool, [0.22, 0.18, 0.22], [DECOR]]  # size chosen
  SM_Tool_Buffer_01_Battery: [Battery, [0.12, 0.12, 0.18], [DECOR]]  # size chosen
  SM_Tool_Drill_Chuck_01: [Drill Chuck, [0.06, 0.13, 0.06], [DECOR]]  # size chosen
  SM_Tool_Handsaw_01: [Handsaw, [0.6, 0.18, 0.04], [DECOR]]  # size chosen
  Spoon_01: [Spoon, [0.22, 0.03, 0.05], [PICKUPABLE], {colour: gray}]  # axes swapped
  StickyNote: [Sticky Note, [0.14, 0.16, 0.01], [], {colour: yellow}]
  TAMPrototypeHead_01: [TAM Prototype, [1.07, 0.65, 1.62], [POWERABLE, TOGGLEABLE]]
  TeslaCoil_Small: [Tesla Coil, [0.24, 0.48, 0.24], [DECOR]]  # size chosen
  Toaster_02: [Toaster, [0.52, 0.26, 0.42], [TOGGLEABLE, RECEPTACLE, POWERABLE], {colour: gray, slots: [{only: *toastable}, {only: *toastable}, {only: *toastable}, {only: *toastable}]}]  # measured with its cord
  Toast_01: [Toast, [0.17, 0.02, 0.18], [PICKUPABLE], {colour: black}]
  Toast_02: [Toast, [0.17, 0.02, 0.18], [PICKUPABLE], {colour: brown}]
  Toast_03: [Toast, [0.17, 0.02, 0.18], [PICKUPABLE], {colour: brown}]
  Toast_04: [Toast, [0.17, 0.02, 0.18], [PICKUPABLE], {colour: brown}]
  Toast_04_Jam: [Toast, [0.17, 0.04, 0.18], [PICKUPABLE], {colour: brown}]
  Toast_04_PBJ: [Toast, [0.17, 0.04, 0.18], [PICKUPABLE], {colour: brown}]
  ToyBed: [Toy Bed, [0.22, 0.08, 0.13], [DECOR], {colour: red}]
  Trophy01: [Trophy, [0.32, 0.47, 0.24], [PICKUPABLE, BREAKABLE]]
  V_Monitor_Embiggenator: [Computer, [0.37, 0.47, 0.35], [POWERABLE, TOGGLEABLE, RECEPTACLE, INFECTABLE], {colour: pink, slots: [{only: *disks}]}]
  V_Monitor_FreezeRay: [Computer, [0.36, 0.47, 0.38], [TOGGLEABLE, POWERABLE, RECEPTACLE, INFECTABLE], {colour: blue, slots: [{only: *disks}]}]
  V_Monitor_Gravity: [Computer, [0.4, 0.47, 0.39], [TOGGLEABLE, POWERABLE, RECEPTACLE, INFECTABLE], {colour: green, slots: [{only: *disks}]}]
  V_Monitor_Laser: [Computer, [0.35, 0.47, 0.37], [TOGGLEABLE, POWERABLE, RECEPTACLE, INFECTABLE], {colour: red, slots: [{only: *disks}]}]
  V_Monitor_Portal: [Computer, [0.39, 0.47, 0.37], [TOGGLEABLE, POWERABLE, RECEPTACLE, INFECTABLE], {slots: [{only: *disks}]}]
  YesterdayMachine_01: [Time Machine, [1.0, 0.51, 0.65], [OPENABLE, TOGGLEABLE, RECEPTACLE, POWERABLE], {slots: [{refuses: *bulky_and_monitors}]}]  # measured with its door open

wall:
  AP_Bld_Wall_Glass_Large_Door_01: [Glass Doors, [2.0, 2.3, 0.1], [DECOR]]  # size chosen
  AP_Item_Tool_Board: [Tool Board, [1.4, 0.9, 0.08], [DECOR]]  # size chosen
  AP_Prop_CorkBoard_02: [Cork Board, [1.2, 0.85, 0.04], [DECOR]]  # size chosen
  AP_Prop_Shelf_Wall_04: [Shelf, [0.41, 0.35, 0.44], [RECEPTACLE], {colour: blue, slots: 1}]
  AP_Prop_Shelf_Wall_FreezeRay: [Blue wall shelf, [0.41, 0.35, 0.44], [RECEPTACLE], {colour: blue, slots: 1}]
  AP_Prop_Shelf_Wall_Laser: [Red wall shelf, [0.41, 0.35, 0.44], [RECEPTACLE], {colour: red, slots: 1}]
  AP_Prop_Sign_OutofOrder_01: [Sign, [0.42, 0.3, 0.01], [DECOR]]  # size chosen
  AP_Prop_Target_Circle_01: [Target, [0.6, 0.6, 0.03], [DECOR]]  # size chosen
  AP_Prop_Whiteboard_Devices_03: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_04: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_05: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_06: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_07: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_08: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_09: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_10: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_11: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_12: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_13: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_14: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  AP_Prop_Whiteboard_Devices_15: [Whiteboard, [1.5, 1.0, 0.06], [], {colour: white}]  # size chosen
  DartBoard: [Dart Board, [0.71, 0.68, 0.04], [RECEPTACLE], {slots: [{only: [Dart]}, {only: [Dart]}, {only: [Dart]}]}]
  FireAlarm_01: [Fire Alarm, [0.25, 0.43, 0.12], [TOGGLEABLE], {colour: red}]
  FuseBox_01: [Fuse Box, [0.57, 1.2, 0.39], [OPENABLE, TOGGLEABLE, RECEPTACLE, POWERABLE], {colour: gray, slots: [{only: [FuseBox_01_Lever]}]}]
  FuseBox_02: [Fuse Box, [0.46, 1.2, 0.39], [TOGGLEABLE, OPENABLE, RECEPTACLE], {slots: [{only: [FuseBox_01_Lever]}]}]
  KitchenCabinet_01: [Cabinet, [1.0, 1.04, 0.71], [OPENABLE, RECEPTACLE], {colour: white, slots: 4}]
  KitchenCabinet_01_Trapped: [Cabinet, [1.01, 1.06, 0.73], [OPENABLE], {colour: white}]
  KitchenCabinet_02: [Cabinet, [1.24, 1.04, 0.71], [OPENABLE, RECEPTACLE], {colour: white, slots: 6}]
  KitchenCounterDrawer_02: [Drawer, [1.17, 0.17, 0.92], [OPENABLE, RECEPTACLE], {colour: white, slots: 4}]
  KitchenCounterDrawer_03: [Drawer, [1.9, 0.17, 0.92], [OPENABLE, RECEPTACLE], {colour: white, slots: 4}]
  LightSwitch_01: [Light Switch, [0.12, 0.2, 0.06], [TOGGLEABLE, POWERABLE, USABLE], {colour: white}]
  PinBoard_01: [Board, [2.04, 1.82, 0.17], [], {colour: black}]
  PinBoard_02: [Board, [2.04, 1.74, 0.15], [], {colour: black}]
  PowerOutlet_01: [Outlet, [0.12, 0.2, 0.05], [], {colour: white}]  # axes swapped
  sign_diamond_carrot: [Sign, [0.55, 0.55, 0.02], [DECOR]]  # size chosen
  sign_diamond_fire: [Sign, [0.55, 0.55, 0.02], [DECOR]]  # size chosen
  sign_diamond_freeze: [Sign, [0.55, 0.55, 0.02], [DECOR]]  # size chosen
  sign_diamond_gravity: [Sign, [0.55, 0.55, 0.02], [DECOR]]  # size chosen
  sign_diamond_laser: [Sign, [0.55, 0.55, 0.02], [DECOR]]  # size chosen
  sign_diamond_quantum: [Sign, [0.55, 0.55, 0.02], [DECOR]]  # size chosen
  sign_diamond_shrink: [Sign, [0.55, 0.55, 0.02], [DECOR]]  # size chosen
  sign_office_layout_1: [Map, [1.0, 0.7, 0.02], [DECOR]]  # size chosen
  sign_short_breakroom_1: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_breakroom_2: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_caution_carrot: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_caution_electrical: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_caution_gravity_1: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_caution_gravity_2: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_caution_quantum_1: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_caution_quantum_2: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_caution_restricted_1: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_caution_shrink: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_office_1: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_poster_delwan_1: [Poster, [0.6, 0.8, 0.02], [DECOR]]  # size chosen
  sign_short_poster_delwan_2: [Poster, [0.6, 0.8, 0.02], [DECOR]]  # size chosen
  sign_short_poster_delwan_3: [Poster, [0.6, 0.8, 0.02], [DECOR]]  # size chosen
  sign_short_poster_delwan_4: [Poster, [0.6, 0.8, 0.02], [DECOR]]  # size chosen
  sign_short_poster_tam: [Poster, [0.6, 0.8, 0.02], [DECOR]]  # size chosen
  sign_short_quantum_1: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_quantum_2: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_robotics_1: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_robotics_2: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_short_warehouse_1: [Sign, [0.75, 0.4, 0.02], [DECOR]]  # size chosen
  sign_square_breakroom: [Sign, [0.55, 0.55, 0.02], [DECOR]]  # size chosen
  sign_tall_caution_carrot: [Sign, [0.55, 0.85, 0.02], [DECOR]]  # size chosen
  sign_tall_caution_electrical: [Sign, [0.55, 0.85, 0.02], [DECOR]]  # size chosen
  sign_tall_caution_freeze: [Sign, [0.55, 0.85, 0.02], [DECOR]]  # size chosen
  sign_tall_caution_laser: [Sign, [0.55, 0.85, 0.02], [DECOR]]  # size chosen
  sign_tall_caution_robotics: [Sign, [0.55, 0.85, 0.02], [DECOR]]  # size chosen
  sign_tall_caution_shrink: [Sign, [0.55, 0.85, 0.02], [DECOR]]  # size chosen
  sign_tall_poster_tam_1: [Poster, [0.8, 1.2, 0.02], [DECOR]]  # size chosen
  sign_tall_poster_tam_2: [Poster, [0.8, 1.2, 0.02], [DECOR]]  # size chosen
  SM_Bld_Door_02: [Door, [1.03, 2.05, 0.12], [DECOR]]  # size chosen
  SM_Bld_Wall_Metal_Slide_02: [Garage Door, [2.8, 2.6, 0.12], [DECOR]]  # size chosen
  SM_Bld_Wall_Window_Blinds_Open_04: [Blinds, [1.6, 1.3, 0.08], [DECOR]]  # size chosen
  SM_Prop_AirVent_Wall_01: [Vent, [0.6, 0.35, 0.05], [DECOR]]  # size chosen
  SM_Prop_Buttons_02: [Key Pad, [0.15, 0.22, 0.04], [DECOR]]  # size chosen
  SM_Prop_Buttons_05: [Buttons, [0.12, 0.28, 0.06], [DECOR]]  # size chosen
  SM_Prop_Calender_01: [Calendar, [0.36, 0.52, 0.01], [DECOR]]  # size chosen
  SM_Prop_Certificate_01: [Certificate, [0.36, 0.46, 0.03], [DECOR]]  # size chosen
  SM_Prop_PowerBoxes_01: [Power Boxes, [1.0, 1.0, 0.18], [DECOR]]  # size chosen
  SM_Sign_Exit_02: [Sign, [0.45, 0.22, 0.06], [DECOR]]  # size chosen
  VendingMachine_01_B4_Button: [B4 Button, [0.16, 0.12, 0.04], [TOGGLEABLE]]  # Arena's boxes differ for buttons that look alike
  VendingMachine_01_E5_Button: [E5 Button, [0.16, 0.12, 0.04], [TOGGLEABLE]]  # Arena's boxes differ for buttons that look alike
  VendingMachine_01_E7_Button: [E7 Button, [0.16, 0.12, 0.04], [TOGGLEABLE]]  # Arena's boxes differ for buttons that look alike
  VendingMachine_01_M8_Button: [M8 Button, [0.16, 0.12, 0.04], [TOGGLEABLE]]  # Arena's boxes differ for buttons that look alike
  WallClock_01: [Clock, [0.39, 0.37, 0.05], [DECOR], {colour: white}]
  WhiteBoard_01: [White Board, [1.5, 1.02, 0.06], [], {colour: white}]
  Whiteboard_CoffeeUnmaker: [White Board, [1.87, 1.28, 0.08], [], {colour: white}]  # axes swapped
  Whiteboard_YesterdayMachine: [White Board, [1.87, 1.28, 0.08], [], {colour: white}]  # axes swapped

ceiling:
  AP_Bld_Ceiling_Aircon_01: [Vent, [0.9, 0.14, 0.9], [DECOR]]  # size chosen
  SM_Prop_AirVent_01: [Vent, [0.6, 0.08, 0.6], [DECOR]]  # size chosen
  SM_Prop_Lighting_Cable_Bulb_01: [Light Bulb, [0.13, 0.55, 0.13], [DECOR]]  # size chosen
  SM_Prop_Warehouse_Light_04: [Light, [0.5, 0.5, 0.5], [DECOR]]  # size chosen
