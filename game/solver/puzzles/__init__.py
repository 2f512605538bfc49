"""Short Russian and two-pack positions, each of which can be solved without a guess."""
