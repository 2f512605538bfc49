"""What the modes that play a whole deal have in common."""
