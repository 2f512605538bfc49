from game.notation.parser import MAX_BYTES, decode

__all__ = ["MAX_BYTES", "decode"]
