"""People on a real camera: their skeleton, and from that their posture, gesture and clothes."""
