"""Programs that talk to a running agent: scripts, terminal commands and `doctor`."""
