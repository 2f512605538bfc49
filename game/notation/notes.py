from game.notation.transcript import Assumption, Note

__all__ = ["Assumption", "Note"]
