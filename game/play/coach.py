"""What the solver knows about one game.

Each `seek_` method sets the solver to work and returns at once. The property of the same name
changes nothing, and is None until there is an answer. Answers are filed by position, so one for an
old position can never be taken for the present one.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.jobs.work import Advise, CheckStalemate, Explain, Solve
from game.play.history import History
from game.play.services import Services
from game.play.settings import Settings
from game.play.tickets import Failed, Tickets
from game.rules.base import Rules
from game.rules.errors import IllegalMoveError
from game.rules.position import Move, Position
from game.solver.results import BlindAdvice, Explanation, Verdict

_SECONDS, _SECONDS_PER_PROBE = 4.0, 1.0


class WayBack(NamedTuple):
    """Where a lost game could last be won."""

    cursor: int | None  # The last turn that is proved winnable, if any is.
    certain: bool  # The turn after it is proved lost.


class Coach:
    """The source of one game's hints, verdicts and explanations."""

    def __init__(self, services: Services, history: History, settings: Settings) -> None:
        self._deals, self._history = services.deals, history
        self._by_hand, self._may_prove = settings.by_hand, settings.coach != "off"
        self._rules = history.rules
        self._tickets = Tickets(services.runner)
        self._lines: dict[Position, tuple[Move, ...]] = {}  # A win from each of these positions.
        self._lost: set[Position] = set()

    def suits(self, settings: Settings) -> bool:
        return (self._by_hand, self._may_prove) == (settings.by_hand, settings.coach != "off")

    def seek_proof(self, urgent: bool) -> bool:
        """Asks for a proof, which sees face-down cards. Returns whether `proved` is final."""
        deal, start = self._history.deal, self._history.start
        return not self._may_prove or self._deals.seek_proof(self._rules, deal, urgent, start)

    @property
    def proved(self) -> bool:
        """Whether every losing move in this deal is known to be a trap."""
        return self._deals.is_proved(self._rules, self._history.deal, self._history.start)

    def seek_verdict(self) -> None:
        if self.verdict is None:
            self._tickets.ask(self._solving(self._history.cursor, _SECONDS))

    @property
    def verdict(self) -> Verdict | Failed | None:
        return self._verdict(self._solving(self._history.cursor, _SECONDS))

    @property
    def next_move(self) -> Move | None:
        """The next move of a proved win."""
        position = self._history.position
        if self.verdict != "winnable" or position.won:
            return None
        if position.pack and not self._by_hand:
            return self._rules.pack_move(position)
        if line := self._lines.get(position):
            return line[0]
        solution = self._tickets.answer(self._solving(self._history.cursor, _SECONDS))
        return solution.moves[0] if solution and solution != "failed" else None

    def seek_advice(self, urgent: bool = True) -> None:
        """Asks for advice, if the game offers it. Advice sought ahead of time is not `urgent`."""
        if self.seek_proof(urgent):
            self._tickets.ask(self._advising(), urgent)

    @property
    def advice(self) -> BlindAdvice | Failed | None:
        """The advice, which rests on the player's view and on whether the deal is proved."""
        return self._tickets.answer(self._advising())

    def seek_stalemate(self) -> None:
        self._tickets.ask(self._checking_stalemate())

    @property
    def stalemate(self) -> bool | Failed | None:
        return self._tickets.answer(self._checking_stalemate())

    def seek_explanation(self, blind: bool = False) -> None:
        """Asks why the position is lost. A `blind` explanation uses only the face-up cards."""
        self._tickets.ask(self._explaining(blind))

    def explanation(self, blind: bool = False) -> Explanation | Failed | None:
        return self._tickets.answer(self._explaining(blind))

    def seek_way_back(self) -> None:
        """Asks where a lost game could last be won. Call it again after each answer."""
        while isinstance(needed := self._halve_the_turns(), Solve):
            if not self._tickets.ask(needed).done:
                return

    @property
    def way_back(self) -> WayBack | Failed | None:
        found = self._halve_the_turns()
        return None if isinstance(found, Solve) else found

    def moved(self, before: Position, moves: Sequence[Move]) -> None:
        """Keep to the same win while the player follows it, so that hints never circle."""
        self.drop_questions()
        position = self._history.position
        if before in self._lost:
            self._lost.add(position)
        elif line := self._lines.get(before):
            if line[: len(moves)] == tuple(moves):
                self._lines[position] = line[len(moves) :]
            elif rest := _rest_of(self._rules, line, moves, position):
                self._lines[position] = rest

    def drop_questions(self) -> None:
        """Cancels every job, and keeps what has been proved."""
        for ticket in self._tickets.drop():
            job, answer = ticket.job, ticket.answer
            if isinstance(job, Solve) and answer and answer.verdict == "winnable":
                self._lines.setdefault(job.position, answer.moves)
            elif isinstance(job, Solve) and answer and answer.verdict == "unwinnable":
                self._lost.add(job.position)

    def forget_failures(self) -> None:
        self._tickets.forget_failures()

    def _halve_the_turns(self) -> WayBack | Failed | Solve:
        """The way back, or the search that it needs next.

        Every turn after a lost one is lost too, so the turns can be searched by halving.
        """
        winnable, doubtful, certain = -1, self._history.cursor, True
        while doubtful - winnable > 1:
            probe = (winnable + doubtful) // 2 if winnable >= 0 else 0
            job = self._solving(probe, _SECONDS_PER_PROBE if probe else _SECONDS)
            verdict = self._verdict(job)
            if verdict is None or verdict == "failed":
                return verdict or job
            if verdict == "winnable":
                winnable = probe
            else:
                doubtful, certain = probe, verdict == "unwinnable"
        return WayBack(winnable if winnable >= 0 else None, certain)

    def _solving(self, cursor: int, seconds: float) -> Solve:
        position = self._history.turns[cursor].position
        return Solve(self._rules.name, position, seconds, self._by_hand)

    def _advising(self) -> Advise:
        return Advise(self._rules.name, self._history.view, proved=self.proved)

    def _checking_stalemate(self) -> CheckStalemate:
        return CheckStalemate(self._rules.name, self._history.view)

    def _explaining(self, blind: bool) -> Explain:
        game = self._history.transcript()
        return Explain(self._rules.name, game.start, _SECONDS, game.moves, blind)

    def _verdict(self, job: Solve) -> Verdict | Failed | None:
        if job.position in self._lines or job.position.won:
            return "winnable"
        if job.position in self._lost:
            return "unwinnable"
        solution = self._tickets.answer(job)
        return solution if solution is None or solution == "failed" else solution.verdict


def _rest_of(
    rules: Rules, line: Sequence[Move], made: Sequence[Move], position: Position
) -> tuple[Move, ...]:
    """What is left of a winning line after moves made out of its order, if that still wins."""
    gone_home = {move.card for move in made if move.goes_home}
    rest = [move for move in line if move.card not in gone_home]
    for move in made:
        if move in rest:
            rest.remove(move)
    checked = []
    for move in rest:
        if move.goes_home and move.card and move not in (homes := rules.home_moves(position)):
            # An Ace may have opened another foundation than the line expected.
            move = next((home for home in homes if home.card == move.card), move)
        try:
            checked.append(rules.move_to(position, move.card, move.target) if move.card else move)
            position = rules.apply(position, move)
        except IllegalMoveError:
            return ()
    return tuple(checked) if position.won else ()
