"""What can be heard. The recipes are elsewhere, because the first frame does not need them."""

from typing import Literal

Sound = Literal[
    "deal",
    "lift",
    "place",
    "flip",
    "home",  # rank 1 to 13: the height of the foundation
    "undo",
    "refuse",
    "button",
    "combo",  # rank 1 to 11, rising with the streak
    "combo_break",
    "stuck",
    "suit",
    "column",
    "passed",
    "doll",
    "win",
    "tally",  # rank 1 to 8, rising
    "star",  # rank 1 to 3
    "best",
    "solved",
    "mistake",
    "tick",  # rank 1 to 5, more and more urgent
    "time_up",
    "unlock",
]
Tune = Literal["title", "rush", "table"]
