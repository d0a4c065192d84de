"""The parts joined in one process."""
