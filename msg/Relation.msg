uint8 IN=0      # On or in the other
uint8 NEAR=1
uint8 OTHER=2   # Not the same object as the other
uint8 ORIGIN=3  # Where the other was picked up from

uint8 kind
int32 other  # An index into the same table of references
