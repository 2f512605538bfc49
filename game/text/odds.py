"""Blind advice in words. Only face-up cards are ever named."""

from game.solver.results import Advice, Ground, Option
from game.text.message import Message
from game.text.reasons import Namer, lock_told

_GROUNDS: dict[Ground, Message] = {
    "home": Message("{card} can go home: no card needs it"),
    "harmless": Message("{card} is safe on {onto}: no card beneath it needs to move"),
    "locks": Message("Once {card} is on {onto}, nothing can free {trapped}"),
    "buries": Message("{card} carries {needed} above {other}, which needs it"),
    "fills": Message("{card} takes a space that another King may need"),
    "turns": Message("{card} turns a card over"),
    "prepares": Message("{card} makes way for {other}"),
    "idle": Message("{card} only moves from one partner to the other"),
}
_GROUNDS_IN_A_SPACE: dict[Ground, Message] = {
    "harmless": Message("{card} is safe in the space: there is one for every King"),
    "locks": Message("Once {card} takes the space, nothing can free {trapped}"),
}
_BURIES_BY_ITSELF = Message("{card} lands above {other}, which needs it")
_GOING_HOME_LOCKS = Message("Once {card} is home, nothing can free {trapped}")

_FIRST = Message("{best} first: once {card} is on {onto}, nothing can free {trapped}")
_FIRST_BEFORE_A_KING = Message(
    "{best} first: once {card} takes the space, nothing can free {trapped}"
)
_SAFE_UNLIKE = Message("{best} is safe. {warning}")
_SAFE_UNLIKE_A_RISK = Message("{best} is safe. {card} keeps the win only {odds}")
_SAFE_THERE = Message("{card} is safe on {onto}, and nowhere else")
_SAFE_AT_HOME = Message("{card} is safe at home, and nowhere else")
_SAFE_IN_A_SPACE = Message("{card} is safe in a space, and nowhere else")
_ALL_SAFE = Message("Every move is safe. {best} buries no card that matters")
_ALL_SAFE_AND_TURNS = Message("Every move is safe, so turn a card over: {best}")
_ONLY_MOVE = Message("{best} is the only move")
_GUESS = Message("No move is safe. {best} is a guess: {odds}")
_LOCKED = Message("This game is lost: {cycle}")
_HOPELESS = Message("No way to win was found, however the face-down cards lie. Try {best}")
_NO_MOVE = Message("No move leads anywhere")
_ODDS = Message("{kept} in {of}")

# Commands speak only English.
NOT_OFFERED = (
    "{command} is not offered for {game}: its solver knows the order of the pack, "
    "so it cannot judge as a player would; use solve"
)
HEADING = "{name}: {layouts:,} winnable layouts tried"
HEADING_FOR_ONE = "{name}: 1 winnable layout tried"
WON = "{name}: won, guesses {guesses}, moves {count}: {moves}"
NOT_WON = "{name}: not won, guesses {guesses}, moves {count}: {moves}"


def odds_told(odds: float) -> str:
    """In tenths, or in hundredths where tenths would round a chance to nothing or to certainty."""
    if 0 < odds < 1 and round(odds * 10) in (0, 10):
        return _ODDS(kept=min(99, max(1, round(odds * 100))), of=100)
    return _ODDS(kept=round(odds * 10), of=10)


def option_reason(option: Option, name: Namer = str) -> str | None:
    """What the face-up cards show of one move, if anything."""
    if option.ground is None:
        return None
    sentence = _GROUNDS[option.ground]
    if option.ground == "locks" and option.move.goes_home:
        sentence = _GOING_HOME_LOCKS
    elif option.needed == option.move.card:
        sentence = _BURIES_BY_ITSELF
    elif option.onto is None:
        sentence = _GROUNDS_IN_A_SPACE.get(option.ground, sentence)
    return sentence(**_fields(option, name))


def hint_sentence(advice: Advice, name: Namer = str) -> str:
    """For `advice.best`: why it is the move to make."""
    best = advice.best
    if advice.lock:
        return _LOCKED(cycle=lock_told(advice.lock, name, longest=70))
    if best is None or best.move.card is None:
        return _NO_MOVE()
    card = name(best.move.card)
    if best.ground in ("home", "harmless", "prepares"):
        return option_reason(best, name) or card
    if len(advice.options) == 1:
        return _ONLY_MOVE(best=card)
    if not advice.layouts:
        return _HOPELESS(best=card)
    if not best.safe:
        return _GUESS(best=card, odds=odds_told(best.odds))
    risks = [option for option in advice.options if not option.safe]
    if others := [risk for risk in risks if risk.move.card != best.move.card]:
        return _warning(card, max(others, key=_instructiveness), name)
    if risks:
        elsewhere = _SAFE_AT_HOME if best.move.goes_home else _SAFE_IN_A_SPACE
        return (_SAFE_THERE if best.onto else elsewhere)(**_fields(best, name))
    return (_ALL_SAFE_AND_TURNS if best.ground == "turns" else _ALL_SAFE)(best=card)


def _instructiveness(risk: Option) -> tuple[bool, bool, bool, float]:
    return risk.cured, risk.ground == "locks", risk.ground in ("buries", "fills"), -risk.odds


def _warning(best: str, risk: Option, name: Namer) -> str:
    fields = _fields(risk, name)
    if risk.cured and not risk.move.goes_home:
        return (_FIRST if risk.onto else _FIRST_BEFORE_A_KING)(best=best, **fields)
    if risk.ground in ("locks", "buries", "fills"):
        return _SAFE_UNLIKE(best=best, warning=option_reason(risk, name))
    return _SAFE_UNLIKE_A_RISK(best=best, odds=odds_told(risk.odds), **fields)


def _fields(option: Option, name: Namer) -> dict[str, str]:
    needs = (need for wait in option.lock for need in wait.needs)
    trapped = next((wanted for wanted, cover in needs if wanted != cover), None)
    cards = {"card": option.move.card, "onto": option.onto, "other": option.other}
    return {
        key: name(card)
        for key, card in (cards | {"trapped": trapped, "needed": option.needed}).items()
        if card
    }
