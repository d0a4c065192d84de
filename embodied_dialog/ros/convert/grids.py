"""The map's floor plan as a `nav_msgs/OccupancyGrid`."""

from array import array

import numpy as np
from nav_msgs.msg import MapMetaData, OccupancyGrid
from std_msgs.msg import Header

from embodied_dialog.core.geometry import Pose
from embodied_dialog.mapping.occupancy import CELL, Occupancy
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.camera import MAP_FRAME


def grid_to_ros(grid: Occupancy, stamp: int) -> OccupancyGrid:
    # RViz refuses a grid with no cells, and would go on showing the previous one.
    cells = grid.percentages() if grid.cells.size else np.full((1, 1), -1, np.int8)
    (height, width), (x, y), time = cells.shape, grid.corner, fields.stamp_to_ros(stamp)
    origin = fields.pose_to_ros(Pose((x * CELL, y * CELL, 0.0)))
    return OccupancyGrid(
        header=Header(frame_id=MAP_FRAME, stamp=time),
        info=MapMetaData(
            map_load_time=time, resolution=CELL, width=width, height=height, origin=origin
        ),
        data=array("b", cells.tobytes()),
    )
