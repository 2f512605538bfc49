from game.notation.transcript import SeenGame

__all__ = ["SeenGame"]
