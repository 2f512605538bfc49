"""The turns of a game, which Undo and Redo move through."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from game.notation.transcript import Transcript
from game.play.moves import traced
from game.play.score import Tally
from game.rules.base import Rules
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.rules.view import View


class Turn(NamedTuple):
    """What one Undo takes back: a move and all that it set off."""

    moves: tuple[Move, ...]
    position: Position
    tally: Tally
    seconds: float | None = None  # The game's clock when it was made, if anyone timed it.


class Decision(NamedTuple):
    """A position in which some cards were traps for the first time in the game."""

    traps: frozenset[str]
    over: bool  # None of them is a danger any more.


class History:
    """Every turn of a game, and a cursor. Turn 0 is the start, and has no moves."""

    def __init__(self, rules: Rules, deal: Deal | None, start: Position) -> None:
        self.rules, self.deal, self.start = rules, deal, start
        self.turns = [Turn((), start, Tally())]
        self.cursor = 0
        # For each turn that the umpire has judged, the cards that are a danger after it: the traps,
        # and those that were traps and can still be moved. It is never longer than `turns`.
        self.dangers: list[frozenset[str]] = []

    @classmethod
    def of(cls, transcript: Transcript) -> "History":
        """Each move becomes a turn, but automatic dealing joins the turn that set it off."""
        history = cls(transcript.rules, transcript.deal, transcript.start)
        for move in transcript.moves:
            if history.cursor and move == history.rules.dealing_move(history.position):
                history.turns.append(history._turn(history.turns.pop(), [move]))
            else:
                history.push([move])
        return history

    @property
    def position(self) -> Position:
        return self.turns[self.cursor].position

    @property
    def view(self) -> View:
        return View.of(self.position)

    @property
    def tally(self) -> Tally:
        return self.turns[self.cursor].tally

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns) - 1

    @property
    def can_be_reviewed(self) -> bool:
        """Whether there is a move to review. With two packs, only the last deal's moves count."""
        before = self.turns[self.cursor - 1].position
        return self.can_undo and before.gathers == self.rules.max_gathers and not before.pack

    def push(self, moves: Iterable[Move], seconds: float | None = None) -> None:
        """Adds a turn in place of any later ones. An IllegalMoveError changes nothing."""
        turn = self._turn(Turn((), self.position, self.tally, seconds), moves)
        self.cursor += 1
        self.turns[self.cursor :] = [turn]
        del self.dangers[self.cursor :]

    def drop_turns_from(self, number: int) -> None:
        """Removes that turn and all later ones, so that not even Redo has them."""
        del self.turns[number:], self.dangers[number:]
        self.cursor = min(self.cursor, number - 1)

    def decisions(self) -> list[Decision]:
        """The decisions met in the moves that stand. A win ends them all."""
        dangers, met, decisions = self.dangers[: self.cursor + 1], set[str](), []
        for turn, cards in enumerate(dangers):
            if new := cards - met:
                met |= new
                over = self.position.won or any(map(new.isdisjoint, dangers[turn:]))
                decisions.append(Decision(new, over))
        return decisions

    def written_traps(self) -> str:
        """The `dangers` as they are stored, such as "- 6H 6H,KS -"."""
        return " ".join(",".join(sorted(cards)) or "-" for cards in self.dangers)

    def read_traps(self, text: str) -> None:
        """Takes up `written_traps`, as far as the turns go and the words name cards of the game."""
        names = {"-", *map(str, self.start.all_cards())}
        words = (frozenset(word.split(",")) for word in text.split()[: len(self.turns)])
        self.dangers = [cards - {"-"} for cards in takewhile(names.issuperset, words)]

    def _turn(self, begun: Turn, moves: Iterable[Move]) -> Turn:
        made, position, tally = list(begun.moves), begun.position, begun.tally
        for moved in traced(self.rules, position, moves):
            position, tally = moved.after, tally.after(moved)
            made.append(moved.move)
        return Turn(tuple(made), position, tally, begun.seconds)

    def has_chosen_move(self, cursor: int) -> bool:
        """Whether the turns up to there hold any move that did not make itself."""
        if cursor != 1:
            return cursor > 1
        automatic = self.rules.dealing_move(self.start), self.rules.safe_home_move(self.start)
        return self.turns[1].moves[0] not in automatic

    def earlier_views(self) -> set[View]:
        return {View.of(turn.position) for turn in self.turns[: self.cursor]}

    def transcript(self) -> Transcript:
        moves = tuple(move for turn in self.turns[: self.cursor + 1] for move in turn.moves)
        return Transcript(self.rules, self.deal, self.start, moves, self.position)
