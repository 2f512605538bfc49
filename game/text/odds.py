"""Blind advice in words. Only face-up cards are ever named."""

from game.solver.results import BlindAdvice, Cause, Ground, Option
from game.text.message import Message, as_sentence, joined
from game.text.reasons import Namer, harm_told, lost_told
from game.text.traps import AVOID, plan_told, trap_told

_HARMS: tuple[Ground, ...] = ("trap", "covers", "fills", "early")
"""The grounds that speak against a move."""
_GROUNDS: dict[Ground, Message] = {
    "home": Message("{card} can go home: no card needs it"),
    "harmless": Message("{card} is safe on {onto}: no card beneath it needs to move"),
    "fills": Message("{card} takes a space that {other} may need"),
    "turns": Message("{card} turns a card over"),
    "early": Message("Before {card} moves, send {other} home and see what turns up"),
    "prepares": Message("{card} makes way for {other}"),
    "idle": Message("{card} only moves from one partner to the other"),
}
_HARMLESS_IN_A_SPACE = Message("{card} is safe in the space: there is one for every King")
_FILLS_FOR_A_HIDDEN_KING = Message("{card} takes a space that a face-down King may need")

# "Safe" is kept for what is proved. A move that lost in no layout tried only looks best.
_SAFE_UNLIKE = Message("{best} is safe. {warning}")
_BEST_UNLIKE = Message("{best} looks best. {warning}")
_RISK = Message("Avoid {card}: it could lose the game.")
_A_HIDDEN_KING_MAY_NEED_IT = Message("a face-down King may need that space")
_BEST_THERE = Message("{card} looks best on {onto}")
_BEST_AT_HOME = Message("{card} looks best at home")
_BEST_IN_A_SPACE = Message("{card} looks best in a space")
_ALL_SAFE = Message("Every move is safe.")
_NO_RISK_SEEN = Message("No move looks risky.")
_ONLY_MOVE = Message("{best} is the only move")
_GUESS = Message("No move is safe. {best} is a guess: {odds}")
_NO_WIN_FOUND = Message("No way to win was found, however the face-down cards lie. Try {best}")
_NO_MOVE = Message("No move leads anywhere")
_ODDS = Message("{kept} in {of}")

# Commands speak only English.
NOT_OFFERED = (
    "{command} is not offered for {game}: its solver knows the order of the pack, "
    "so it cannot judge as a player would; use solve"
)
HEADING = "{name}: {layouts:,} winnable layouts tried"
HEADING_FOR_ONE = "{name}: 1 winnable layout tried"
HEADING_FOR_PROVED = "{name}: a proved deal"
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
    if option.why:
        return trap_told(option.why, name)
    if option.ground == "covers" and option.other:
        return as_sentence(harm_told(Cause("buries", option.other, option.needed), name))
    if option.ground == "harmless" and option.onto is None:
        return _HARMLESS_IN_A_SPACE(**_fields(option, name))
    if option.ground == "fills" and option.other is None:
        return _FILLS_FOR_A_HIDDEN_KING(**_fields(option, name))
    return _GROUNDS[option.ground](**_fields(option, name))


def hint_sentence(advice: BlindAdvice, name: Namer = str) -> str:
    """For `advice.best`: why it is the move to make."""
    best = advice.best
    if advice.lost and (advice.lost.lock or advice.lost.move or best):
        return lost_told(advice.lost, name)
    if best is None or best.move.card is None or advice.plan is None:
        return _NO_MOVE()
    card = name(best.move.card)
    if best.ground in ("home", "prepares") or (best.ground == "harmless" and not advice.proved):
        return option_reason(best, name) or card
    if len(advice.options) == 1:
        return _ONLY_MOVE(best=card)
    if not (advice.layouts or best.certain):
        return _NO_WIN_FOUND(best=card)
    if not best.safe:
        return _GUESS(best=card, odds=odds_told(best.odds))
    risks = [option for option in advice.options if not option.safe]
    if others := [risk for risk in (*advice.traps, *risks) if risk.move.card != best.move.card]:
        warning = _warning(max(others, key=_instructiveness), name)
        return (_SAFE_UNLIKE if best.certain else _BEST_UNLIKE)(best=card, warning=warning)
    if risks:
        elsewhere = _BEST_AT_HOME if best.move.goes_home else _BEST_IN_A_SPACE
        return (_BEST_THERE if best.onto else elsewhere)(**_fields(best, name))
    lead = _ALL_SAFE if all(option.certain for option in advice.options) else _NO_RISK_SEEN
    return joined([lead(), as_sentence(plan_told(advice.plan, name))])


def _warning(risk: Option, name: Namer) -> str:
    """A sentence which says plainly that this is the move not to make."""
    fields = _fields(risk, name)
    if risk.why:
        return trap_told(risk.why, name, AVOID)
    if risk.ground in ("covers", "fills") and risk.other:
        cause = Cause("buries" if risk.needed else "fills", risk.other, risk.needed)
        return AVOID(card=fields["card"], why=harm_told(cause, name))
    if risk.ground == "fills":
        return AVOID(card=fields["card"], why=_A_HIDDEN_KING_MAY_NEED_IT())
    return as_sentence((_GROUNDS["early"] if risk.ground == "early" else _RISK)(**fields))


def _instructiveness(risk: Option) -> tuple[bool, bool, float]:
    return risk.ground == "trap", risk.ground in _HARMS, -risk.odds


def _fields(option: Option, name: Namer) -> dict[str, str]:
    cards = {"card": option.move.card, "onto": option.onto, "other": option.other}
    return {key: name(card) for key, card in cards.items() if card}
