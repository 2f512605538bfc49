"""One date's daily deal. Its first try is the one that is shared, however that ended."""

import datetime

from game.catalogue import DAILY, daily_deal
from game.modes.whole_deal.deal_mode import DealMode
from game.notation.deals import read_deal
from game.notation.transcript import Transcript
from game.play.game import Game, ModeKey
from game.play.player import Player
from game.play.record import WINS

NAME = "daily"
_ONE_DAY = datetime.timedelta(days=1)


class Daily(DealMode):
    """The game of one day."""

    def __init__(self, player: Player, day: datetime.date, game: Game | None = None) -> None:
        self.day = day
        super().__init__(player, game or _game_of(player, ModeKey(NAME, day.isoformat()), day))

    @property
    def is_first_try(self) -> bool:
        first = self.player.store.record.first_try(self.key)
        return first is None or first.key == self.game.key

    def result(self) -> Game:
        record = self.player.store.record
        first = None if self.is_first_try else record.first_try(self.key)
        return (first and record.replay(first.key)) or super().result()


def _game_of(player: Player, key: ModeKey, day: datetime.date) -> Game:
    """The game in play, or else the one whose result is final, or else a new try.

    A day that was begun keeps its own cards, even if the list of dailies has changed since.
    """
    keeper, record = player.scorekeeper, player.store.record
    kept, result = keeper.to_resume(key, (DAILY.name,), DAILY), record.by_part(NAME).get(key.part)
    if kept and kept.state == "playing":
        return kept
    last = result and record.replay(result.key)
    if last and (last.position.won or last.lost):
        return last
    deal = read_deal(result.deal) if result and result.deal else daily_deal(day)
    game = kept if kept and kept.history.deal == deal else None
    game = game or keeper.game_of(Transcript.of_deal(DAILY, deal), key)
    if last:  # Giving up gives back no doll and no time.
        game.sprung, game.called, game.seconds = last.sprung, last.called, last.seconds
        game.losing_moves = last.losing_moves
    return game


def results(player: Player) -> dict[str, bool]:
    """Whether each day that has a result was won."""
    by_day = player.store.record.by_part(NAME)
    return {day: result.outcome in WINS for day, result in by_day.items()}


def streak(player: Player) -> int:
    """Days in a row whose dailies were won. Today does not break it before it is over."""
    won, today = results(player), player.services.today()
    day, days = today if won.get(today.isoformat()) else today - _ONE_DAY, 0
    while won.get(day.isoformat()):
        day, days = day - _ONE_DAY, days + 1
    return days
