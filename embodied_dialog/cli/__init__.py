"""The `embodied-dialog` command."""
