"""A game in progress, its coach, and what is kept of it."""
