uint8 IN=0      # On or in the other
uint8 NEAR=1
uint8 OTHER=2   # Not the same object as the other
uint8 ORIGIN=3  # Where the other was picked up from

uint8 SIDE_ANY=0
uint8 SIDE_LEFT=1
uint8 SIDE_RIGHT=2
uint8 SIDE_FRONT=3
uint8 SIDE_BEHIND=4
uint8 SIDE_ABOVE=5
uint8 SIDE_BELOW=6
uint8 SIDE_AROUND=7

uint8 kind
int32 other  # An index into the same table of references
uint8 side   # Narrows NEAR
