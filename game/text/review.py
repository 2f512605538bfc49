"""A review in words."""

from collections.abc import Sequence

from game.solver.results import GameReview, Judged, Mark
from game.text.message import Message, Plural, as_sentence, joined
from game.text.odds import odds_told, option_reason
from game.text.reasons import Namer
from game.text.traps import plan_told, trap_told, traps_told

TRY_AGAIN = Message("Try again")
FORWARD = Message("Forward", "review")

MARKS: dict[Mark, Message] = {
    "forced": Message("No other move"),
    "only": Message("The only good move"),
    "safe": Message("A good move"),
    "guess": Message("A guess"),
    "unlucky": Message("Unlucky"),
    "mistake": Message("A mistake"),
    "lost": Message("Already lost"),
    "open": Message("Not settled in time"),
}

_TRAPPED = Message("Move {number} was a mistake: {card} was a trap, and you could see why.")
_TOO_EARLY = Message("Move {number} came too early: {better} could go home first.")
_WORSE_GUESS = Message("Move {number} was a worse guess than {better}.")
_UNLUCKY = Message("Bad luck at move {number}: you took the best odds.")
_NEVER_WINNABLE = Message("This deal could never be won, so no move was to blame.")
_LOST_SOMEWHERE = Message("This game is lost, but the move that lost it was not found in time.")
_WON_PROVED = Message("You won.")
_WON = Message("You won without a guess.")
_WON_ON_GUESSES = Plural("You won, with one guess.", "You won, with {count} guesses.")
_ALIVE = Message("No move has lost this game: it can still be won.")
_UNKNOWN = Message("No move is known to have lost this game.")

_BLOCKED = Message("Move {number} of the last deal blocked it: {card}.")
_BLOCKED_BY = Message("The last deal was blocked by move {number}, or before it.")
_FELL_BLOCKED = Message("The last deal was blocked as it fell. Get more home before you gather.")
_NEVER_UNCOVERED = Message("After it, no line uncovers {card}.")
_WOULD_WIN = Message("Moving {better} would have kept the win.")
_WOULD_WIN_ELSEWHERE = Message("{better} had a better place to go.")

_GUESS = Message("A guess: {odds}")
_BEST_ODDS = Message("Unlucky: these were the best odds, {odds}")
_UNFORESEEN = Message("Unlucky: no move looked better")
_BETTER = Message("Better: {line}")
_BETTER_GUESS = Message("{better} had better odds")


def summary(review: GameReview, name: Namer = str, avoided: Sequence[bool] = ()) -> str:
    """How the game went. `avoided` tells of each trap, if more is known than the review saw."""
    if review.losing_move is not None:
        return _loss(review.losing_move + 1, review.moves[review.losing_move], name)
    if review.verdict == "unwinnable" and review.last_deal:
        unsettled = sum(judged.mark == "open" for judged in review.moves)
        return _BLOCKED_BY(number=unsettled) if unsettled else _FELL_BLOCKED()
    if review.verdict == "unwinnable":
        return (_NEVER_WINNABLE if review.start == "unwinnable" else _LOST_SOMEWHERE)()
    if not review.won:
        return (_ALIVE if review.verdict == "winnable" else _UNKNOWN)()
    if review.last_deal:
        return _WON_PROVED()
    if review.proved:
        return joined([_WON_PROVED(), traps_told(avoided or [t.avoided for t in review.traps])])
    guesses = sum(judged.mark == "guess" for judged in review.moves)
    return _WON_ON_GUESSES(count=guesses) if guesses else _WON()


def comment(judged: Judged, name: Namer = str) -> str:
    """A line about one move. For the move that lost, it is the harm that the move did."""
    return trap_told(judged.why, name) if judged.why else judgement(judged, name)


def judgement(judged: Judged, name: Namer = str) -> str:
    """A move's mark, with the odds or the better move where there are any."""
    mark, played, better = judged.mark, judged.played, judged.better
    if played is None or (mark == "guess" and not played.odds):
        return MARKS[mark]()
    if better is None:
        told = _GUESS if mark == "guess" else _BEST_ODDS if 0 < played.odds < 1 else _UNFORESEEN
        return told(odds=odds_told(played.odds))
    assert better.move.card
    if played.ground == "trap" and judged.plan:
        return _BETTER(line=as_sentence(plan_told(judged.plan, name)))
    if played.ground == "blocks":
        told = _WOULD_WIN_ELSEWHERE if better.move.card == played.move.card else _WOULD_WIN
        harm = _NEVER_UNCOVERED(card=name(played.other)) if played.other else ""
        return joined([harm, as_sentence(told(better=name(better.move.card)))])
    early = option_reason(played, name) if played.ground == "early" else None
    return early or as_sentence(_BETTER_GUESS(better=name(better.move.card)))


def _loss(number: int, judged: Judged, name: Namer) -> str:
    played, better = judged.played, judged.better
    if not (played and better and played.move.card and better.move.card):
        return _UNLUCKY(number=number)
    tellings = {"trap": _TRAPPED, "early": _TOO_EARLY, "blocks": _BLOCKED}
    told = tellings.get(played.ground or "", _WORSE_GUESS)
    return told(number=number, card=name(played.move.card), better=name(better.move.card))
