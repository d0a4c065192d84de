"""From frames to instances: class, mask, states, colour, 3D box and support."""
