"""Passing effects that any screen can show with its own numbers and places."""
