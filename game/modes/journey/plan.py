"""The sixty levels. Each theme has a lesson, then its puzzles, then a deal that turns on it."""

from typing import NamedTuple

from game.modes.journey.goals import Kind
from game.modes.task_run.tasks import TOPICS
from game.solver.puzzles.puzzle import Theme
from game.solver.results import Grade

LEVELS_PER_CHAPTER = 10


class LessonStep(NamedTuple):
    """A level of one lesson on each of these topics."""

    topics: tuple[str, ...]


class PuzzleStep(NamedTuple):
    """A level of a few puzzles."""

    theme: Theme | None
    share: float = 0.0  # They are harder than this share of their theme's puzzles.
    taught: bool = False  # Whether they are the theme's lesson.


class LastDealStep(NamedTuple):
    """A level of two-pack puzzles, from this place in their list."""

    first: int


class WholeDeal(NamedTuple):
    """A level of one full game. build/journey.py chooses its deals."""

    game: str
    grade: Grade
    goal: Kind
    theme: Theme | None = None  # Whoever wins has passed a trap of this kind.


Step = LessonStep | PuzzleStep | LastDealStep | WholeDeal

_CHAPTERS: tuple[tuple[Step, ...], ...] = (
    (
        *(LessonStep((topic,)) for topic in TOPICS),
        PuzzleStep("swap"),
        PuzzleStep("swap", 0.08),
        PuzzleStep("swap", 0.3),
        WholeDeal("russian", "easy", "no-undo", "swap"),
    ),
    (
        PuzzleStep("which-king", taught=True),
        PuzzleStep("which-king", 0.01),
        PuzzleStep("which-king", 0.08),
        WholeDeal("russian", "easy", "suit-first", "which-king"),
        PuzzleStep("make-a-space", taught=True),
        PuzzleStep("make-a-space", 0.05),
        PuzzleStep("make-a-space", 0.2),
        WholeDeal("russian", "easy", "spaces", "make-a-space"),
        PuzzleStep(None, 0.25),
        WholeDeal("russian", "medium", "no-undo", "which-king"),
    ),
    (
        PuzzleStep("move-it-first", taught=True),
        PuzzleStep("move-it-first", 0.03),
        PuzzleStep("move-it-first", 0.2),
        WholeDeal("russian", "medium", "few-moves", "move-it-first"),
        LessonStep(("yukon",)),
        WholeDeal("yukon", "easy", "spaces"),
        PuzzleStep(None, 0.35),
        WholeDeal("yukon", "medium", "few-moves"),
        PuzzleStep("move-it-first", 0.4),
        WholeDeal("russian", "medium", "suit-first", "move-it-first"),
    ),
    (
        PuzzleStep("run-it-home", taught=True),
        PuzzleStep("run-it-home", 0.1),
        PuzzleStep("run-it-home", 0.4),
        WholeDeal("russian", "medium", "run", "run-it-home"),
        PuzzleStep("make-a-space", 0.5),
        WholeDeal("russian", "medium", "spaces", "make-a-space"),
        PuzzleStep(None, 0.5),
        WholeDeal("yukon", "hard", "few-moves"),
        PuzzleStep("run-it-home", 0.65),
        WholeDeal("russian", "hard", "run", "run-it-home"),
    ),
    (
        LessonStep(("sides", "packing")),
        LessonStep(("vacancy", "gather")),
        LastDealStep(0),
        WholeDeal("two-pack", "easy", "first-deal"),
        PuzzleStep("which-king", 0.6),
        LastDealStep(3),
        WholeDeal("russian", "hard", "suit-first", "which-king"),
        LastDealStep(6),
        WholeDeal("two-pack-strict", "easy", "first-deal"),
        WholeDeal("russian", "hard", "no-undo", "move-it-first"),
    ),
    (
        PuzzleStep("long-lock", taught=True),
        PuzzleStep("long-lock", 0.05),
        PuzzleStep("long-lock", 0.3),
        WholeDeal("russian", "hard", "few-moves", "long-lock"),
        PuzzleStep(None, 0.8),
        WholeDeal("russian", "hard", "no-undo", "long-lock"),
        PuzzleStep("long-lock", 0.7),
        WholeDeal("russian", "expert", "suit-first", "which-king"),
        PuzzleStep(None, 0.95),
        WholeDeal("russian", "expert", "no-undo", "long-lock"),
    ),
)
PLAN = dict(enumerate((step for chapter in _CHAPTERS for step in chapter), 1))
"""The step that each level is, by its number from 1."""
CHAPTER_COUNT, LEVEL_COUNT = len(_CHAPTERS), len(PLAN)


def chapter_of(number: int) -> int:
    """The chapter that a level is in, from 0."""
    return (number - 1) // LEVELS_PER_CHAPTER


def last_level_of(chapter: int) -> int:
    return (chapter + 1) * LEVELS_PER_CHAPTER
