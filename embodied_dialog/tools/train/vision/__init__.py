"""Training of the networks behind the `pixels` backend."""
