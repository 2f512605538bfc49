"""A game walked through a move at a time, on a screen over the one in play."""
