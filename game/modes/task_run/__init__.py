"""What the modes that play a run of small positions have in common."""
