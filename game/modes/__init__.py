"""The ways to play. Each has a folder, and one line in `registry`."""
