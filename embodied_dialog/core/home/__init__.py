"""What is true of one building: its rooms, places, people and things, and their files."""
