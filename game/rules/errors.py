class InputError(ValueError):
    """Something a person gave us cannot be used. The message is one line that names the cause."""


class IllegalMoveError(InputError):
    """A move that the rules do not allow in this position."""


def quoted(text: str) -> str:
    """A short, printable excerpt of untrusted text, for an error message."""
    return repr(text if len(text) <= 30 else text[:30] + "...")
