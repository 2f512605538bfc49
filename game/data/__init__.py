"""What build/ generates."""
