"""Backends made of general object detectors, which know no domain and judge no states."""
