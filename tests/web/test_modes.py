"""Every game and mode, on the built site."""

from game.catalogue import GAMES
from game.modes.task_run.tasks import lesson
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.text import advice
from tests.web.browser import game_of


def play(tab, move):
    """Foundations are taken in the order of their Aces, so a card is sent home by a tap."""
    before, (start, end) = tab.show()["columns"], tab.path_of(move)
    if move.goes_home:
        tab.let_taps_part()
        tab.tap(start)
    else:
        tab.drag(start, end)
    tab.until(lambda: tab.show()["columns"] != before)


def moves_of(position, refuted):
    look = Lookahead(View.of(position))
    return [m for m in RUSSIAN.legal_moves(position) if bool(look.refutation(m)) == refuted]


def test_a_rush_is_scored_kept_and_ended(new_tab, site):
    tab = new_tab().seeded().open(f"{site}?mode=rush")
    play(tab, moves_of(tab.game.position, refuted=False)[0])
    tab.until(lambda: "No. 2" in tab.words)
    tab.reload()
    assert "No. 2" in tab.words and not tab.show()["boxes"]["cards"]
    tab.push("resume")

    def blunder_on():
        shown = tab.show()
        if "won_again" in shown["boxes"]["buttons"]:
            return True
        position = game_of(shown).position
        if "bar_go_on" not in shown["boxes"]["buttons"] and (wrong := moves_of(position, True)):
            tab.drag(*tab.path_of(wrong[0], shown))
        return False

    tab.until(blunder_on)
    assert "Puzzles solved" in tab.words


def test_a_first_visit_teaches_and_home_leads_to_every_mode(new_tab, site):
    tab = new_tab().seeded().open(site)
    first = lesson(0)
    play(tab, first.good_move(first.position))
    tab.push("skip")
    for mode, title in (("daily", "Daily"), ("puzzles", "Puzzle"), ("journey", "Journey")):
        tab.push("menu", "home", *["door_puzzles"] * (mode == "puzzles"), f"mode_{mode}")
        tab.until(lambda t=title: t in tab.words and not any("mode_" in b for b in tab.buttons))
    tab.push("level_1")
    tab.until(lambda: "level_1" not in tab.buttons)
    assert tab.show()["legal"]


def test_every_game_is_dealt_and_gives_a_hint_and_one_is_reviewed(new_tab, site):
    tab = new_tab().open(f"{site}?deal=17")
    tab.make_any()
    tab.push("menu", "review", "bar_help")
    tab.until(lambda: "try_again" in tab.buttons)
    tab.page.evaluate("history.back()")
    tab.until(lambda: "try_again" not in tab.buttons)
    for name in reversed(GAMES):
        tab.push("menu", "home", "games", name)
        tab.until(lambda: "close" not in tab.buttons)
        if "skip" in tab.buttons:  # The first choice of the two-pack game opens its lessons.
            tab.push("skip")
        tab.until(lambda name=name: tab.show()["game"] == name)
        tab.push("hint", "bar_help")
        tab.await_the_solver()
        assert advice.SOLVER_FAILED() not in tab.words
