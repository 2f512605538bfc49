"""The results that a player races against, and their own games as such results."""

from contextlib import suppress
from typing import TYPE_CHECKING

from game.play.game import Game, ModeKey
from game.play.ports import Store

# Most games have no rival, so each function loads the codes only when it comes to need them.
if TYPE_CHECKING:
    from game.notation.challenges import Challenge

DEAL_STEPS = 24
_TURNED_CARD = 4  # Turning cards is most of the work, and sending them home is the rest.


def challenge_of(game: Game) -> "Challenge | None":
    """The game so far. A typed position has no number to send."""
    from game.notation.challenges import Challenge

    history, steps = game.history, list[int]()
    if history.deal is None:
        return None
    home, hidden = history.start.home, sum(history.start.face_down)
    whole = len(history.start.all_cards()) - home + _TURNED_CARD * hidden
    for turn in history.turns[1 : history.cursor + 1]:
        done = turn.position.home - home + _TURNED_CARD * (hidden - sum(turn.position.face_down))
        at = max(int(min(turn.seconds or 0, game.seconds)), *steps[-1:], 0)
        steps += [at] * (done * DEAL_STEPS // whole - len(steps))
    return Challenge(
        mode=game.mode.name,
        part=game.mode.part,
        game=game.rules.name,
        deal=str(history.deal),
        score=game.score,
        seconds=int(game.seconds),
        helped=game.helped,
        steps=tuple(steps),
        unfinished=game.lost or not game.position.won,
    )


def keep_challenge(store: Store, key: str, challenge: "Challenge") -> None:
    from game.notation.challenges import code_of

    store.rounds.save(ModeKey("rival", key), {"code": code_of(challenge)})


def kept_challenge(store: Store, key: str) -> "Challenge | None":
    if code := store.rounds.load(ModeKey("rival", key)).get("code"):
        from game.notation.challenges import ChallengeError, read_challenge

        with suppress(ChallengeError):
            return read_challenge(str(code))
    return None
