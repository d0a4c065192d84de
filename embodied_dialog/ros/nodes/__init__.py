"""One program a node. Each converts, calls its part, converts and publishes."""
