"""The `bench` commands. The suites themselves are in `tools/bench`."""
