"""A move that lost to a trap, in two parts: its refutation, and then the better line."""

from game.solver.results import Judged
from game.text import modes
from game.text.cards import label
from game.text.message import as_sentence
from game.text.traps import plan_told, trap_told
from game.ui.table.prompt import Bar, Prompt, marks_of, preview_of_plan, preview_of_refutation


def trap_lesson(judged: Judged, number: int) -> list[Prompt]:
    """It is empty for any other move. The last part offers to try the position again."""
    played, plan = judged.played, judged.plan
    if not (played and played.refutation and played.ground == "trap" and plan):
        return []
    why = Bar(modes.TRAP_AT(number=number, why=trap_told(played, label)), ("bar_go_on",))
    refuted = preview_of_refutation(played.refutation, judged.move)
    better = Bar(modes.BETTER(line=as_sentence(plan_told(plan, label))), ("bar_retry",))
    return [
        Prompt("", marks_of(judged.move, "bad", "bad"), why, preview=refuted),
        Prompt(
            "", marks_of(plan.moves[0], "hint", "target"), better, preview=preview_of_plan(plan)
        ),
    ]
