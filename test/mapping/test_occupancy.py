import math
from dataclasses import replace

from fakes.onlooker import scan_of

from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.mapping.occupancy import CELL, Occupancy

CRATE = Box((2.03, -0.5, 0.0), (2.5, 0.5, 1.5))


def at(grid, x, y):
    return grid.percentages()[int(y // CELL) - grid.corner[1], int(x // CELL) - grid.corner[0]]


def test_marks_obstacles_and_open_floor_and_leaves_the_hidden_unknown():
    grid = Occupancy()
    grid.absorb(scan_of([CRATE]))
    points = (1.0, 0.0), (2.05, 0.05), (3.5, 0.0), (4.55, 2.55), (6.0, 2.5), (-1.0, 0.0)
    assert [at(grid, *point) for point in points] == [0, 100, -1, 100, -1, -1]


def test_an_obstacle_that_has_gone_is_cleared():
    grid = Occupancy()
    for boxes in ([CRATE],) * 5 + ([],) * 3:
        grid.absorb(scan_of(boxes))
    assert at(grid, 2.05, 0.05) == 0


def test_grows_without_moving_what_it_holds_and_ignores_a_wild_pose():
    grid = Occupancy()
    grid.absorb(scan_of([CRATE]))
    grid.absorb(scan_of([], y=-15.0))
    shape = grid.cells.shape
    grid.absorb(replace(scan_of([]), pose=Pose((1e6, 1e6, 1.0))))
    assert (at(grid, 2.05, 0.05), at(grid, 1.0, -15.0), grid.cells.shape) == (100, 0, shape)


def test_a_room_is_explored_by_looking_around(robot):
    shares = []
    for quarter in range(4):
        robot.see(yaw=quarter * math.pi / 2)
        shares.append(robot.world.rooms[0].explored)
    assert shares == sorted(shares) and shares[0] < 0.7 and shares[-1] > 0.95
    assert robot.world.rooms[2].explored == 0
    assert 4.3 < robot.world.rooms[0].box.high[0] < 4.7
