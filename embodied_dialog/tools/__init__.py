"""What a deployed robot never loads: benchmarks and training."""
