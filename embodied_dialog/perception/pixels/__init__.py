"""The `pixels` backend for the stand-in's images: a boundary network and a classifier."""
