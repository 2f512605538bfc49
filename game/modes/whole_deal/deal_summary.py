"""What the tally says of a won game."""

from collections.abc import Container, Iterator

from game.modes.whole_deal.deal_mode import DealMode
from game.play import score
from game.play.game import Game
from game.play.settings import Settings
from game.text import menus, modes, table
from game.text import tally as words
from game.text.message import clock
from game.ui.table.tally_panel import Badge, Line, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, OpenPage

_STATISTICS = Button(
    "won_statistics", Look(table.STATISTICS, "chart", wordy=True), OpenPage.STATISTICS
)
REVIEW = Button("won_review", Look(modes.REVIEW, "eye", wordy=True), Action.REVIEW)
_NEW = Button("won_new", Look(table.NEW_GAME, "new", primary=True, wordy=True), Action.NEW)


def summary_of(mode: DealMode, offered: Container[Action | OpenPage]) -> Summary:
    game, settings = mode.scored, mode.settings
    title = table.WON_WITH_HELP if game.helped else table.WON
    hidden = {"time": not settings.show_clock, "score": not settings.show_score}
    return Summary(
        words.PRACTICE_DONE() if game.lost else title(),
        (*_kind_of_deal(mode), *_lines(game, settings)),
        mode.stars,
        tuple(Badge(words.BESTS[best]()) for best in mode.bests if not hidden.get(best)),
        (_STATISTICS, REVIEW, _NEW) if Action.REVIEW in offered else (_STATISTICS, _NEW),
        _small_print(mode),
        settings.four_colour,
        settings.dolls,
    )


def _small_print(mode: DealMode) -> str:
    """Why there are fewer stars than there might be."""
    game = mode.scored
    if game.lost:
        return words.LOST_WITH_THE_DOLLS()
    if (game.score, game.helped) != (mode.game.score, mode.game.helped):
        return words.FIRST_WIN_COUNTS()
    if mode.stars == score.MOST_STARS:
        return ""
    if game.helped:
        return words.ONE_STAR_WITH_HELP()
    return words.STAR_FOR_EACH_DOLL() if mode.stars == game.dolls_left else words.LAST_STAR()


def _kind_of_deal(mode: DealMode) -> Iterator[Line]:
    if (checked := mode.checked) and checked.grade:
        label = words.COMPOSED_DEAL if mode.is_composed else words.GRADE
        yield Line(label(), modes.GRADES[checked.grade]())


def _lines(game: Game, settings: Settings) -> Iterator[Line]:
    """The tally's rows. There are no points in practice, or if the player hides the score."""
    tally, time = game.history.tally, clock(game.seconds) if settings.show_clock else ""
    scored, marks = settings.show_score and not game.lost, game.marks
    passed = modes.OF(number=sum(marks), total=len(marks))
    if not scored:
        yield from [Line(words.TRAPS_AVOIDED(), passed)] * bool(marks)
        yield Line(table.MOVES(), tally.moves)
        yield from [Line(table.TIME(), time)] * bool(time)
        return
    if marks:
        points = game.points - tally.points if game.has_dolls else ""
        yield Line(words.TRAPS_AVOIDED(), points, passed)
    yield Line(words.CARDS(), tally.points, menus.MOVES_MADE(count=tally.moves))
    yield Line(words.TIME_BONUS(), score.time_bonus(game.seconds), time)
    yield Line(table.SCORE(), game.score, total=True)
