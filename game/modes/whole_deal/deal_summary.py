"""What the tally says of a won game."""

from collections.abc import Iterator

from game.catalogue import offers_advice
from game.modes.whole_deal.deal_mode import DealMode
from game.play import score
from game.play.game import Game
from game.play.settings import Settings
from game.text import modes, table
from game.text import tally as words
from game.text.numbers import clock
from game.ui.table.tally_panel import Badge, Line, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, OpenPage

_STATISTICS = Button(
    "won_statistics", Look(table.STATISTICS, "chart", wordy=True), OpenPage.STATISTICS
)
REVIEW = Button("won_review", Look(modes.REVIEW, "eye", wordy=True), Action.REVIEW)
_NEW = Button("won_new", Look(table.NEW_GAME, "new", primary=True, wordy=True), Action.NEW)


def summary_of(mode: DealMode, reviewable: bool) -> Summary:
    game, settings, hint = mode.scored, mode.settings, ""
    if (game.score, game.helped) != (mode.game.score, mode.game.helped):
        hint = words.FIRST_WIN_COUNTS()
    elif mode.stars < score.MOST_STARS:
        hint = words.MORE_STARS_UNHELPED() if game.helped else words.LAST_STAR()
    hidden = {"time": not settings.show_clock, "score": not settings.show_score}
    return Summary(
        table.WON_WITH_HELP() if game.helped else table.WON(),
        (*_traps(mode), *_lines(game, settings)),
        mode.stars,
        tuple(Badge(words.BESTS[best]()) for best in mode.bests if not hidden.get(best)),
        (_STATISTICS, REVIEW, _NEW) if reviewable else (_STATISTICS, _NEW),
        hint,
        settings.four_colour,
        settings.dolls,
    )


def _traps(mode: DealMode) -> Iterator[Line]:
    if offers_advice(mode.game.rules):
        traps = mode.umpire.traps()
        told = "…" if traps is None else words.avoided(traps)
        value, detail = ("", told) if mode.settings.show_score else (told, "")
        yield Line(words.TRAPS_AVOIDED(), value, detail)


def _lines(game: Game, settings: Settings) -> Iterator[Line]:
    history, time = game.history, clock(game.seconds) if settings.show_clock else ""
    if not settings.show_score:
        yield Line(table.MOVES(), history.tally.moves)
        yield from [Line(table.TIME(), time)] * bool(time)
        return
    yield Line(table.MOVES(), "", str(history.tally.moves))
    home, turned = game.position.home - history.start.home, sum(history.start.face_down)
    for_home, for_turned = home * score.HOME_POINTS, turned * score.TURN_POINTS
    longest = history.tally.longest_streak
    yield Line(words.CARDS_HOME(), for_home, str(game.position.home if history.deal else home))
    if turned:
        yield Line(words.CARDS_TURNED(), for_turned, str(turned))
    combos = history.tally.points - for_home - for_turned
    yield Line(words.COMBOS(), combos, words.LONGEST_COMBO(streak=longest) * bool(combos))
    yield Line(words.TIME_BONUS(), score.time_bonus(game.seconds), time)
    yield Line(table.SCORE(), game.score, total=True)
