"""Russian Solitaire. The public Python API is `game.api`; everything else may change."""

__version__ = "1.2.0"
