"""A game as a row, and back. Every move is replayed through the rules before it is believed."""

from contextlib import suppress
from itertools import islice, zip_longest

from game.notation.parser import read_game
from game.notation.transcript import Transcript
from game.play.facts import Row
from game.play.game import Game, ModeKey
from game.play.history import History, Turn
from game.rules.position import Move
from game.storage.tables import SECONDS

_UNTIMED = "-"


def saved_row(game: Game) -> Row:
    """The columns whose change makes a new version."""
    history, turns = game.history, game.history.turns[1:]
    return {
        "key": game.key,
        "state": game.state,
        "game": game.rules.name,
        "deal": str(history.deal) if history.deal else None,
        "mode": game.mode.name,
        "part": game.mode.part,
        "moves": history.tally.moves,
        "home": game.position.home,
        "start": Transcript(game.rules, history.deal, history.start, (), history.start).text(),
        "turns": "\n".join(" ".join(move.notation for move in turn.moves) for turn in turns),
        "times": _times(turns),
        "cursor": history.cursor,
        "losing_moves": game.losing_moves,
        "sprung": " ".join(sorted(game.sprung)),
        "called": " ".join(sorted(game.called)),
        "begun": int(game.begun),
        "counted_as_won": int(game.counted_as_won),
    }


def played_columns(game: Game) -> Row:
    """What a result keeps of how the game went."""
    turns = game.history.turns[1 : game.history.cursor + 1]
    return {
        "transcript": game.history.transcript().text(),
        "turn_lengths": " ".join(str(len(turn.moves)) for turn in turns),
        "times": _times(turns),
        "losing_moves": game.losing_moves,
        "sprung": " ".join(sorted(game.sprung)),
        "called": " ".join(sorted(game.called)),
    } | judged_columns(game)


def judged_columns(game: Game) -> Row:
    """What the solver finds out about a game, with no move made."""
    return {"traps": game.history.written_traps(), "has_dolls": int(game.has_dolls)}


def saved_game(row: Row) -> Game | None:
    """None if a move breaks the rules."""
    with suppress(ValueError, TypeError, AttributeError):
        history = History.of(read_game(row["start"], guess=False))
        for line, time in zip_longest(row["turns"].splitlines(), row["times"].split()):
            history.push(_moves_in(line, history), _seconds(time))
        if row["cursor"] in range(len(history.turns)):
            history.cursor = row["cursor"]
            game = _game(history, row)
            game.begun, game.counted_as_won = bool(row["begun"]), bool(row["counted_as_won"])
            game.given_up, game.unwinnable = row["state"] == "given_up", bool(row["hopeless"])
            return game
    return None


def finished_game(row: Row) -> Game | None:
    with suppress(ValueError, TypeError, AttributeError):
        transcript = read_game(row["transcript"], guess=False)
        history, moves = History(*transcript[:3]), iter(transcript.moves)
        lengths, times = (row["turn_lengths"] or "").split(), (row["times"] or "").split()
        for length, time in zip(lengths, times, strict=False):
            history.push(islice(moves, int(length)), _seconds(time))
        is_whole = next(moves, None) is None and all(turn.moves for turn in history.turns[1:])
        game = _game(history if is_whole else History.of(transcript), row)
        game.begun, game.counted_as_won = True, game.position.won
        game.unwinnable = row["outcome"] == "unwinnable"
        return game
    return None


def _game(history: History, row: Row) -> Game:
    game = Game(history, ModeKey(row["mode"], row["part"]))
    game.key, game.seconds = row["key"], float(row["seconds"])
    game.losing_moves, game.sprung = row["losing_moves"], frozenset(row["sprung"].split())
    game.called, game.has_dolls = frozenset(row["called"].split()), bool(row["has_dolls"])
    history.read_traps(row["traps"])
    return game


def _moves_in(line: str, history: History) -> list[Move]:
    moves, position = list[Move](), history.position
    for word in line.split():
        if moves:
            position = history.rules.apply(position, moves[-1])
        moves.append(history.rules.read_move(position, word))
    if not moves:
        raise ValueError("a turn is empty")
    return moves


def _times(turns: list[Turn]) -> str:
    return " ".join(_UNTIMED if t.seconds is None else str(round(t.seconds, 2)) for t in turns)


def _seconds(time: str | None) -> float | None:
    return None if time is None or time == _UNTIMED else SECONDS.stored(float(time))
