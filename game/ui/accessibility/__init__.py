"""What screen readers are given. None of it is imported until one asks."""
