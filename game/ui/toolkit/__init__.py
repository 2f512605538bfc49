"""What every screen is made of: input, commands, a canvas and its scene."""
