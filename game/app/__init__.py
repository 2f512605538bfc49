"""The stack of screens, the routing of fingers and keys, and the kiosk."""
