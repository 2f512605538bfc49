"""What is kept of finished games."""

import datetime
import json
import re
from typing import Literal, NamedTuple

from game.play.game import Game, stars
from game.play.score import MOST_STARS
from game.rules.deals import COMPOSED
from game.solver.deals.reserve import PROVED_GAME, grades_of
from game.solver.results import Grade

Outcome = Literal["won", "assisted", "lost", "unwinnable"]
Best = Literal["first", "time", "moves", "score"]
HELPED_WIN: Outcome = "assisted"  # Scripts read this word in `stats` and in exports.
WINS = ("won", HELPED_WIN)
RECENT_GAMES, SIGNED_PLACES = 30, 5
_CLEAN_WINS_TO_RISE = 2
LETTERS_TO_SIGN, NO_INITIALS = 3, "---"
ARCHIVE_FORMAT, MOST_ARCHIVE_BYTES = "russian-solitaire record", 200_000_000
ARCHIVE_NAME = "russian-solitaire-record-{}.json"


class Finished(NamedTuple):
    """The result of a game. `mode` and `part` say what it belongs to."""

    key: str
    game: str
    deal: str | None
    outcome: Outcome
    day: str
    seconds: int
    moves: int
    score: int
    home: int
    mode: str
    part: str
    grade: str | None = None
    stars: int | None = None


class Record(NamedTuple):
    """The statistics of one rule set.

    Streaks and bests count only wins of a named deal without help, and only a deal's first result
    can add to a streak or end one.
    """

    played: int
    won: int
    won_with_help: int
    unwinnable: int
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    best_score: int | None

    @property
    def win_rate(self) -> float | None:
        """The share won without help, of the games not proved unwinnable from the start."""
        chances = self.played - self.unwinnable
        return self.won / chances if chances else None


class Pace(NamedTuple):
    """The grade that New deals when it follows the player, from the first result of each deal."""

    grade: Grade = "easy"
    clean_wins: int = 0  # Those in a row at this grade or above, since it was reached.

    def after(self, game: str, deal: str, grade: str | None, outcome: str, stars: int) -> "Pace":
        """A win below this grade proves nothing, and nor does a loss above it."""
        grades = grades_of(game)
        # Russian shuffles were once graded on a far gentler scale.
        if grade not in grades or (game == PROVED_GAME and not deal.startswith(COMPOSED)):
            return self
        level, played = grades.index(self.grade), grades.index(grade)
        if outcome == "lost":
            return Pace(grades[max(0, level - 1)]) if played <= level else self
        if played < level:
            return self
        wins = self.clean_wins + 1 if (outcome, stars) == ("won", MOST_STARS) else 0
        is_due = wins >= _CLEAN_WINS_TO_RISE and self.grade != grades[-1]
        return Pace(grades[level + 1]) if is_due else Pace(self.grade, wins)


class Signed(NamedTuple):
    """A line of a score board. A `helped` one ranks below all that are not."""

    initials: str
    score: int
    helped: bool = False


def new_bests(game: Game, record: Record) -> tuple[Best, ...]:
    """What a win beats in a record that does not yet hold it. With nothing to beat it is first."""
    if game.helped or game.history.deal is None:
        return ()
    if record.best_seconds is None or record.fewest_moves is None or record.best_score is None:
        return ("first",)
    beaten: dict[Best, bool] = {
        "time": int(game.seconds) < record.best_seconds,
        "moves": game.history.tally.moves < record.fewest_moves,
        "score": game.score > record.best_score,
    }
    return tuple(best for best, is_beaten in beaten.items() if is_beaten)


def new_archive_name() -> str:
    return ARCHIVE_NAME.format(datetime.datetime.now().strftime("%Y-%m-%d-%H%M%S"))


def looks_like_an_archive(start: bytes) -> bool:
    """Whether it begins as JSON does, in any of JSON's encodings. No game as text does."""
    text = start[:1000].decode(json.detect_encoding(start), errors="replace")
    return re.match(r'\s*(\{|\[\s*[\[\]{"]|\[\s*[0-9]+\s*[,\]])', text) is not None


def result_of(game: Game, day: datetime.date, grade: str | None = None) -> Finished:
    """The game as it stands: won, or else lost."""
    history = game.history
    outcome: Outcome = "unwinnable" if game.unwinnable else "lost"
    if game.position.won and not game.lost:
        outcome = HELPED_WIN if game.helped else "won"
    return Finished(
        key=game.key,
        game=game.rules.name,
        deal=str(history.deal) if history.deal else None,
        outcome=outcome,
        day=day.isoformat(),
        seconds=int(game.seconds),
        moves=history.tally.moves,
        score=game.score,
        home=game.position.home,
        mode=game.mode.name,
        part=game.mode.part,
        grade=grade,
        stars=stars(game),
    )
