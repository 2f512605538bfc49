"""Shapes, typeface, themes and sound recipes, as plain data."""
