# Where in an observation an object was seen: how a step names its target.
builtin_interfaces/Time stamp
uint32 view
uint32 mask_height  # Zero when there is no mask
uint32 mask_width
uint32[] mask_runs  # The start and length of each run, over the pixels in row-major order
string handle       # Stands for the mask on a body with no camera
