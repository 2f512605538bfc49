import datetime

from game.catalogue import DAILY, daily_deal, engine_for
from game.modes.whole_deal.deal_mode import DealMode
from game.notation.transcript import Transcript
from game.play.game import Game, ModeKey
from game.play.player import Player
from game.play.record import WINS
from game.solver.deals.daily import FIRST_PROVED, daily_grade

NAME = "daily"
_ONE_DAY = datetime.timedelta(days=1)


class Daily(DealMode):
    def __init__(self, player: Player, day: datetime.date, game: Game | None = None) -> None:
        super().__init__(player, game or _game_of(player, day))
        self.day, self.proved = day, day >= FIRST_PROVED
        self.grade = daily_grade(day) or engine_for(DAILY).grade(self.game.history.start)


def _game_of(player: Player, day: datetime.date) -> Game:
    """A daily that was won opens on its result, unless it is being played again."""
    key, keeper, record = ModeKey(NAME, day.isoformat()), player.keeper, player.store.record
    kept, result = keeper.to_resume(key, (DAILY.name,), DAILY), record.by_part(NAME).get(key.part)
    won = result and result.outcome in WINS and not (kept and kept.state == "playing")
    if result and won and (game := record.replay(result.key)):
        game.counted_as_won = True
        return game
    return kept or keeper.game_of(Transcript.of_deal(DAILY, daily_deal(day)), key)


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
