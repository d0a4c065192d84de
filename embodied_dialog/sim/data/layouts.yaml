# Floor plans. Arena's are not public, so these are the stand-in's own.
#
# A rectangle is [x0, z0, x1, z1] in metres along the middle of its walls. Each layout also exists
# mirrored in x, under its name plus "_mirror".

# [wall, floor] colours.
rooms:
  BreakRoom: [[226, 214, 184], [168, 160, 150]]
  MainOffice: [[206, 212, 218], [104, 114, 132]]
  SmallOffice: [[208, 194, 176], [120, 96, 84]]
  Lab1: [[196, 208, 214], [150, 156, 160]]
  Lab2: [[204, 200, 218], [132, 134, 150]]
  Reception: [[200, 216, 204], [176, 164, 140]]
  Warehouse: [[184, 180, 172], [128, 126, 120]]
  Hallway: [[216, 214, 208], [140, 146, 142]]

# Every layout joins the same rooms. The doors are Door_01_1 to Door_01_7, in this order, and each
# swings into the first of its rooms.
doors:
  - [Lab1, Lab2]
  - [Reception, Hallway]
  - [Lab1, Hallway]
  - [BreakRoom, Hallway]
  - [SmallOffice, Hallway]
  - [Lab2, Hallway]
  - [Warehouse, Hallway]
archways:
  - [MainOffice, Hallway]
  - [Reception, Lab1]

# `along` is where each door, then each archway, lies on the wall that its rooms share: 0 at the
# low end and 1 at the high end. A back room is built only for a mission that uses it.
layouts:
  OfficeLayout1:
    rooms:
      Hallway: [0, 0, 36, 3]
      Reception: [0, 3, 9, 11]
      Lab1: [9, 3, 23, 14]
      Lab2: [23, 3, 36, 14]
      MainOffice: [0, -8, 9.5, 0]
      SmallOffice: [9.5, -6.5, 16, 0]
      BreakRoom: [16, -8, 25, 0]
      Warehouse: [25, -10, 36, 0]
    back_rooms: {Lab1: [9.4, 14, 13, 18.4], Warehouse: [32, -14.4, 35.6, -10]}
    along: [0.1, 0.8, 0.1, 0.1, 0.2, 0.1, 0.1, 0.7, 0.1]
  OfficeLayout1B:
    rooms:
      Hallway: [0, 0, 36, 3]
      Reception: [0, 3, 9, 11]
      Lab1: [9, 3, 23, 14]
      Lab2: [23, 3, 36, 14]
      BreakRoom: [0, -8, 9, 0]
      MainOffice: [9, -8, 18.5, 0]
      Warehouse: [18.5, -10, 29.5, 0]
      SmallOffice: [29.5, -6.5, 36, 0]
    back_rooms: {Lab1: [19, 14, 22.6, 18.4], Warehouse: [19, -14.4, 22.6, -10]}
    along: [0.0, 0.2, 0.9, 0.9, 0.1, 0.5, 0.9, 0.3, 0.9]
  OfficeLayout1C:
    rooms:
      Hallway: [0, 0, 30, 3]
      Reception: [-5, 3, 4, 11]
      Lab1: [4, 3, 18, 14]
      Lab2: [18, 3, 30, 15]
      SmallOffice: [1, -6.5, 7.5, 0]
      MainOffice: [7.5, -8, 17.5, 0]
      BreakRoom: [17.5, -8, 26.5, 0]
      Warehouse: [30, -7, 41, 3]
    back_rooms: {Lab1: [14, 14, 17.6, 18.4], Warehouse: [37, -11.4, 40.6, -7]}
    along: [0.8, 0.5, 0.0, 0.0, 0.9, 0.9, 0.5, 0.5, 0.0]
  OfficeLayout2:
    rooms:
      Hallway: [0, 0, 3, 28]
      Lab2: [3, -5, 15, 7]
      Lab1: [3, 7, 15, 20]
      Reception: [3, 20, 12, 28]
      Warehouse: [-10, -2, 0, 9]
      BreakRoom: [-8, 9, 0, 18]
      MainOffice: [-8, 18, 0, 28]
      SmallOffice: [-2, 28, 4.5, 34.5]
    back_rooms: {Lab1: [15, 16, 19.4, 19.6], Warehouse: [-14.4, -1.6, -10, 2]}
    along: [0.3, 0.1, 0.0, 0.5, 0.5, 1.0, 0.9, 0.2, 0.1]
  OfficeLayout3:
    rooms:
      Hallway: [0, 0, 24, 3]
      Lab2: [-7, -12, 5, 0]
      Lab1: [5, -12, 18, 0]
      Reception: [18, -8, 27, 0]
      MainOffice: [-10, 0, 0, 8]
      BreakRoom: [0, 3, 8, 12]
      SmallOffice: [8, 3, 14.5, 9.5]
      Warehouse: [14.5, 3, 25.5, 13]
    back_rooms: {Lab1: [5.4, -16.4, 9, -12], Warehouse: [21.5, 13, 25.1, 17.4]}
    along: [0.7, 0.2, 0.0, 1.0, 0.0, 0.9, 0.0, 0.5, 1.0]
