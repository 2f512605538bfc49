"""Unattended play: attract screens, visits and score boards."""
