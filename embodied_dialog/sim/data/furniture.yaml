# What each room holds. Furniture is set along the walls in this order, so the large comes first.
#
# A piece is a type, or a mapping with `type` and any of:
#   number   its id's number; otherwise the type's next from 10000
#   island   true to stand it away from the walls
#   near     a type placed earlier, or "back room"
#   height   of its base, for what hangs on a wall
#   carries  pieces that stand on it, each with `at`: [x, y, z] in its frame
#   with     the same, for pieces that are fixed to it but are not its contents
#   holds    types in its slots, unless the mission sets them up itself
#
# `decor` is added where space is left after the mission's own furniture. Each of `stock` is on
# some open surface, and about half of `clutter` is, unless the mission has objects of its type.

BreakRoom:
  furniture:
    - type: FridgeLower_02
      with: [{type: FridgeUpper_02, at: [0, 1.47, 0]}]
    - type: KitchenCounterBase_02
      with:
        - {type: KitchenCounterDrawer_02, at: [0, 0.73, 0.055]}
        - {type: KitchenCounterTop_02, at: [0, 0.95, 0]}
    - KitchenCounterSink_01
    - type: KitchenCounterBase_03
      with:
        - {type: KitchenCounterDrawer_03, at: [0, 0.73, 0.055]}
        - {type: KitchenCabinet_01, at: [0.5, 1.35, -0.16]}
    - type: CounterBase_03
      carries:
        - {type: Microwave_01, at: [0.5, 0.95, 0.15]}
        - {type: Toaster_02, at: [-0.72, 0.95, 0.22]}
    - type: CounterBase_03
      carries: [{type: YesterdayMachine_01, at: [0.48, 0.95, 0.12]}]
    - type: KitchenCounter01
      carries: [{type: CoffeeMaker_01, at: [0.35, 0.95, 0.2]}]
    - type: KitchenCounter01
      carries: [{type: CoffeeUnMaker_01, at: [0.2, 0.95, 0.15]}]
    - &vending
      type: VendingMachine_01
      holds: [CanSodaNew_01]
      with:
        - {type: VendingMachine_01_B4_Button, at: [-0.5, 1.5, 0.435]}
        - {type: VendingMachine_01_E5_Button, at: [-0.5, 1.32, 0.435]}
        - {type: VendingMachine_01_E7_Button, at: [-0.5, 1.14, 0.435]}
        - {type: VendingMachine_01_M8_Button, at: [-0.5, 0.96, 0.435]}
    - {type: FuseBox_01, number: 1, height: 0.8, holds: [FuseBox_01_Lever]}
    - TrashCan_01
    - {type: LightSwitch_01, number: 1, near: Door_01}
    - {type: TableRound_02, island: true}
  decor: [WaterCooler_01, KitchenStool_01, KitchenStool_01, FireExtinguisher_01, WallClock_01,
    Whiteboard_YesterdayMachine, Whiteboard_CoffeeUnmaker, sign_square_breakroom, PowerOutlet_01,
    SM_Prop_AirVent_01]
  stock: [CoffeePot_01, CoffeeBeans_01, CoffeeMug_Yellow, Bowl_01, BreadSlice_01]
  clutter: [Apple, Banana_01, Donut_01, FoodPlate_01, Cereal_Box_01, MilkCarton_01, BreadLoaf,
    Jar_Jam_01, Jar_PeanutButter_01, CanSodaNew_01, CoffeeCup_Open_Empty_01, Spoon_01]

MainOffice:
  furniture:
    - type: AP_Prop_Desk_Red
      carries: [{type: Computer_Monitor_01, number: 2, at: [-0.7, 0.75, -0.22]}]
    - type: AP_Prop_Desk_Green
      carries: [{type: Computer_Monitor_01, number: 1, at: [-0.7, 0.75, -0.22]}]
    - Shelves_Tall_01
    - type: AP_Prop_Desk_Blue
      carries: [{type: Computer_Monitor_01, number: 3, at: [-0.7, 0.75, -0.22]}]
    - AP_Prop_Desk_Yellow
    - Bookshelf_Wooden_01
    - TrashCan_01
    - {type: LightSwitch_01, number: 2}
    - {type: Broken_Cord_01, number: 3}
  decor: [AP_Prop_Photocopier_01, Office_Chair, AP_Prop_Cabinets_01, Office_Chair,
    AP_Prop_Plant_01, WaterCooler_01, WhiteBoard_01, PinBoard_01, WallClock_01,
    SM_Bld_Wall_Window_Blinds_Open_04, sign_short_office_1, SM_Prop_Calender_01,
    AP_Bld_Ceiling_Aircon_01]
  clutter: [Keyboard, Keyboard, SM_Prop_Book_Group_01, SM_Prop_Book_Group_05, AP_Prop_Folder_PVC_02,
    SM_Prop_Paper_Pile_01, SM_Prop_FolderTray_01, AP_Prop_Plant_09, AP_Prop_Cellotape_01,
    CoffeeMug_Yellow, CoffeeCup_Open_Empty_02, PaperCup_01, CanSodaNew_Open_01, Pear_01]

SmallOffice:
  furniture:
    - type: ManagerDesk
      carries: [{type: Computer_Monitor_01, number: 4, at: [-0.7, 0.75, -0.22]}]
    - Shelves_Tall_01
    - {type: LightSwitch_01, number: 3, near: Door_01}
  decor: [Manager_Chair, AP_Prop_Couch_06, AP_Prop_Plant_01, AP_Prop_Minigolf_Club_01,
    SM_Prop_Certificate_01, sign_tall_poster_tam_1, SM_Bld_Wall_Window_Blinds_Open_04]
  clutter: [Trophy01, CoffeeMug_Boss, SM_Prop_Book_Group_03, SM_Prop_Folder_Holder_01, Keyboard,
    Record_01, SM_Prop_NotePad_01]

Lab1:
  furniture:
    - {type: RoboticArm_01, near: back room}
    - {type: Laser, holds: [Laser_CircuitBoard, Laser_Tip, Laser_ControlPanel]}
    - FreezeRay
    - type: Desk_01
      number: 10004
      near: Laser
      carries: [{type: V_Monitor_Laser, at: [-0.7, 0.75, -0.2]}]
    - {type: AP_Prop_Shelf_Wall_Laser, height: 0.95, near: Laser}
    - type: Desk_01
      number: 10007
      near: FreezeRay
      carries: [{type: V_Monitor_FreezeRay, at: [-0.7, 0.75, -0.2]}]
    - {type: AP_Prop_Shelf_Wall_04, height: 0.95, near: FreezeRay}
    - Shelf_01
    - type: CounterBase_03
      carries: [{type: Printer_3D, at: [-0.23, 0.95, 0.04], holds: [Printer_Cartridge_Figure]}]
    - {type: FuseBox_02, number: 1, height: 0.8, holds: [FuseBox_01_Lever]}
    - {type: LightSwitch_01, number: 5, near: Door_01}
    - {type: Desk_01, number: 10006}
    - {type: Desk_01, number: 10000}
    - {type: Desk_01, number: 10001}
    - type: SM_Prop_PalletStack_02
      island: true
      with: [{type: TAMPrototypeHead_01, at: [0, 0.75, 0]}]
  decor: [AP_Prop_Lab_MachinePanel_01, SM_Prop_Server_Cabinet_01, FireExtinguisher_01,
    WarningSign_01, sign_diamond_laser, sign_diamond_freeze, sign_short_robotics_1,
    AP_Prop_Whiteboard_Devices_03, AP_Prop_Target_Circle_01, SM_Prop_AirVent_01]
  stock: [Printer_Cartridge_Hammer, Printer_Cartridge_Mug, Printer_Cartridge_Lever]
  clutter: [Screwdriver, SM_Prop_ToolBox_01, AP_Prop_Lab_Clamp_02_Arm_01, SM_Prop_Server_Node_01,
    SM_Prop_Wirespool_Small_01, LaserBase_toy, SM_Item_Clipboard_01, CanSodaNew_Crushed_01,
    CoffeeMug_Yellow, AP_Tool_Buffer_01_Battery, Keyboard, Lab_Terminal]

Lab2:
  furniture:
    - PortalGenerator
    - EAC_Machine
    - Embiggenator
    - type: Desk_01
      number: 10002
      near: Embiggenator
      carries: [{type: V_Monitor_Embiggenator, at: [-0.7, 0.75, -0.2]}]
    - type: ColorChangerStation
      with:
        - {type: ColorChanger_Button_Red, at: [0.4, 0.9, 0.41]}
        - {type: ColorChanger_Button_Green, at: [0, 0.9, 0.41]}
        - {type: ColorChanger_Button_Blue, at: [-0.4, 0.9, 0.41]}
    - type: Desk_01
      number: 10003
      near: PortalGenerator
      carries: [{type: V_Monitor_Portal, at: [-0.7, 0.75, -0.2]}]
    - Shelf_01
    - type: Table_Metal_01
      carries: [{type: V_Monitor_Gravity, at: [-0.9, 0.92, -0.1]}]
    - {type: FuseBox_01, number: 2, height: 0.8, holds: [FuseBox_01_Lever]}
    - {type: LightSwitch_01, number: 6, near: Door_01}
    - TeslaCoil
    - {type: GravityPad, island: true, near: Table_Metal_01}
  decor: [AP_Prop_Lab_Tank_02, AP_Prop_Lab_MachinePanel_02, FireExtinguisher_01,
    sign_diamond_gravity, sign_diamond_carrot, sign_diamond_shrink, sign_short_quantum_1,
    AP_Prop_Whiteboard_Devices_07, SM_Prop_AirVent_01]
  clutter: [TeslaCoil_Small, SM_Prop_Scales_01, SM_Prop_Paper_Pile_03, SM_Prop_Book_Group_07,
    Keyboard, CoffeeCup_Open_Empty_01, Carrot_01, ActionFigure, SM_Prop_Folder_Holder_02, ToyBed]

Reception:
  furniture:
    - type: ReceptionDesk
      carries:
        - {type: Computer_Monitor_01, number: 5, at: [-1.25, 0.93, 0.45]}
        - {type: Security_Button, at: [-0.85, 0.93, 0.75]}
    - *vending
    - type: KitchenCounter01
      carries: [{type: CoffeeMaker_01, at: [0.35, 0.95, 0.2]}]
    - TableRoundSmall_02
    - {type: LightSwitch_01, number: 4, near: Door_01}
  decor: [AP_Prop_Couch_02, AP_Prop_Plant_01, AP_Bld_Wall_Glass_Large_Door_01, AP_Prop_Couch_06,
    sign_office_layout_1, sign_short_poster_delwan_1, WallClock_01, SM_Sign_Exit_02]
  clutter: [SM_Prop_Book_Magazine_01, AP_Prop_Plant_09, PaperCup_01, CandyBar_01, CandyJar_01]

Warehouse:
  furniture:
    - {type: ForkLift, near: back room}
    - Shelf_01
    - SM_Prop_Table_02
    - PackingBox
    - type: KitchenCounterSink_01
      # Off-centre to clear the tap, because any higher its lower shelf would be above the camera.
      with: [{type: KitchenCabinet_02, at: [0.67, 1.32, -0.16]}]
    - Shelves_Tall_01
    - {type: LightSwitch_01, number: 7, near: Door_01}
    - {type: Broken_Cord_01, number: 1}
  decor: [Warehouse_Boxes, SM_Prop_Crate_Stack_01, SM_Prop_Warehouse_Boxes_Stacked_03,
    SM_Prop_Warehouse_Platform_Trolley_01, AP_Prop_Barrel_Water_01, SM_Prop_Wirespool_01,
    SM_Prop_Oxygen_Tank, SafetyBarrier_02, SM_Bld_Wall_Metal_Slide_02, AP_Item_Tool_Board,
    sign_short_warehouse_1, SM_Prop_Warehouse_Light_04]
  stock: [Hammer]
  clutter: [Handsaw, Screwdriver, SK_Veh_Pickup_01_ToolBox, AP_Item_Tape_01, SM_Tool_Handsaw_01,
    SM_Prop_Wirespool_Small_01, SM_Item_Clipboard_01, PaperCup_Crushed_01, Radio_01_Broken,
    SM_Prop_Drink_Dispenser_01, CanSoda_01]

Hallway:
  furniture:
    - {type: LightSwitch_01, number: 8}
    - {type: FireAlarm_01, height: 1.2}
    - {type: Broken_Cord_01, number: 2}
  decor: [AP_Prop_Plant_01, FireExtinguisher_01, AP_Prop_Bin_Rubbish_01, WaterPuddle_01,
    AP_Prop_CorkBoard_02, sign_short_poster_tam, sign_short_poster_delwan_2,
    sign_short_caution_restricted_1, sign_office_layout_1, SM_Sign_Exit_02]
