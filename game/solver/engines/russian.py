"""The solver of Russian, which alone can prove a deal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.rules.cards import KING, Card
from game.rules.deals import Deal
from game.rules.position import Move, Position, column
from game.rules.view import View
from game.solver.analysis.odds import Effort, Line, WinCounts, arrangements_to_try
from game.solver.analysis.traps import Lookahead, Sight
from game.solver.budget import Budget
from game.solver.core import IS_COMPILED, bits
from game.solver.core.chance import Chance
from game.solver.core.lines import UPWARDS, Step
from game.solver.core.russian_codes import CARDS, CODES, loaded
from game.solver.core.russian_search import RussianSearch
from game.solver.core.russian_trials import RussianLayouts, sift_deals
from game.solver.deals.proving import prove
from game.solver.engine import Cancelled
from game.solver.engines.one_pack import OnePackEngine, try_layouts
from game.solver.results import Proof, Verdict

_KINGS = tuple(card for card in CARDS if card.rank == KING)
_POSITIONS_PER_TURN = 1000
_POSITIONS_PER_LAYOUT = 5000
_HINT = Effort(200, 400_000, 1000)


def _is_won(search: RussianSearch, budget: Budget) -> bool:
    """Searches in turns. Every other turn is in a random order, which finds some wins sooner."""
    while True:
        before = search.visited
        outcome = search.outcome(budget.allowance(_POSITIONS_PER_TURN))
        budget.spend(max(0, search.visited - before - 1))
        if outcome != bits.STOPPED:
            return outcome == bits.WON
        search.shuffling = not search.shuffling


class RussianEngine(OnePackEngine):
    """The solver of Russian Solitaire, which can also prove a deal."""

    deals_per_batch, deals_per_count = 50, 100_000 if IS_COMPILED else 1000
    effort = _HINT if IS_COMPILED else _HINT._replace(positions=40_000)
    advice_per_review = 100 if IS_COMPILED else 6

    def _search(self, position: Position, budget: Budget) -> list[Step] | None:
        search = loaded(position)
        if not _is_won(search, budget):
            return None
        return _steps(position, map(CARDS.__getitem__, search.winning_cards()))

    def count(self, numbers: range, seconds: float) -> Counter[Verdict]:
        won, unsettled = sift_deals(numbers[0], numbers[-1], 20 * _POSITIONS_PER_TURN)
        counts: Counter[Verdict] = Counter()
        counts["winnable"], counts["unwinnable"] = len(won), len(numbers) - len(won + unsettled)
        for number in unsettled:
            counts += super().count(range(number, number + 1), seconds)
        return counts

    def candidates(self, numbers: range, cancelled: Cancelled = None) -> list[Deal]:
        return list(map(Deal, sift_deals(numbers[0], numbers[-1], _POSITIONS_PER_TURN)[0]))

    def prove(self, start: Position, budget: Budget) -> Proof | None:
        return prove(start, budget)

    def sight(self, view: View) -> Sight:
        return Lookahead(view)

    def can_win(self, position: Position, budget: Budget) -> bool:
        return _is_won(loaded(position), budget)

    def harmless_moves(self, view: View) -> list[Move]:
        """The moves that neither bury a card under its partner nor fill a space that is wanted."""
        position, moves = view.any_layout(), super().harmless_moves(view)
        columns = list(zip(view.face_up, view.face_down, strict=True))
        kings = sum(card.rank == KING for cards in position.columns for card in cards)
        kings -= sum(cards[0].rank == KING for cards, hidden in columns if cards and not hidden)
        for number, (cards, hidden) in enumerate(columns):
            if not cards:
                wanted = _KINGS if kings <= view.face_up.count(()) else ()
            elif hidden or not all(map(_is_settled, cards, (None, *cards))):
                continue
            else:
                wanted = (Card(cards[-1].rank - 1, cards[-1].suit),)
            for card in wanted:
                lifts = position.is_face_up(card) and card not in cards
                if lifts and (cards or position.beneath(card)):
                    moves.append(self.rules.move_to(position, card, column(number)))
        return moves

    def tally(
        self, view: View, lines: Sequence[Line], seed: int, effort: Effort, budget: Budget
    ) -> WinCounts:
        """Counts the layouts that each line wins. In Russian, a line is always a single move."""
        harmless = self.harmless_moves(view)
        risky = list(dict.fromkeys(m.card for (m,) in lines if m.card and m not in harmless))
        arrangements = arrangements_to_try(view, effort)
        layouts = RussianLayouts(
            loaded(view.any_layout()),
            [CODES[card] for card in risky],
            Chance(seed),
            arrangements,
        )
        per_layout = _POSITIONS_PER_LAYOUT if view.unseen else effort.positions
        try_layouts(layouts, arrangements, effort, _POSITIONS_PER_TURN, per_layout, budget)
        kept: dict[Card | None, int] = dict(zip(risky, layouts.kept(), strict=True))
        counts = [layouts.winnable if m in harmless else kept[m.card] for (m,) in lines]
        return WinCounts(layouts.winnable, counts)


def _steps(position: Position, across: Iterator[Card]) -> list[Step]:
    """These cards' moves, with every card sent home as soon as it can go."""
    columns, steps = [list(cards) for cards in position.columns], list[Step]()
    heights = Counter({pile[0].suit: len(pile) for pile in position.foundations if pile})
    while any(columns):
        for cards in columns:
            if cards and cards[-1].rank == heights[cards[-1].suit] + 1:
                heights[cards[-1].suit] += 1
                steps.append(Step(cards.pop(), UPWARDS))
                break
        else:
            card = next(across)
            steps.append(Step(card, onto := _partner(card)))
            source = next(cards for cards in columns if card in cards)
            target = next(cards for cards in columns if (cards[-1] if cards else None) == onto)
            depth = source.index(card)
            target += source[depth:]
            del source[depth:]
    return steps


def _partner(card: Card) -> Card | None:
    return None if card.rank == KING else Card(card.rank + 1, card.suit)


def _is_settled(card: Card, under: Card | None) -> bool:
    """Whether the card needs no partner."""
    return card.rank == KING or under == _partner(card)
