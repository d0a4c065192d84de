"""Decides which objects in the map a task's references stand for."""
