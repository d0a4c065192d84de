# All the taught names and routines, in the order in which they apply.
Definition[] items
