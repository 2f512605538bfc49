"""Cards, shuffles, the rule sets and their notation."""
