class NoSuchPartError(LookupError):
    """A mode cannot open the part that it was asked for, such as a level that is still locked."""
