"""What passes between the game and the desktop or the browser: text, files and the window."""

import os
from contextlib import suppress
from pathlib import Path

from game.catalogue import daily_deal
from game.notation.challenges import Challenge, ChallengeError, code_in, read_challenge
from game.notation.parser import read_game, text_of_file
from game.notation.transcript import Transcript
from game.play.record import looks_like_an_archive
from game.rules.errors import BadInputError
from game.text import challenges
from game.text import table as words
from game.text.errors import describe
from game.ui.pages.record_transfer import take_in
from game.ui.toolkit.commands import Action, OpenChallenge, OpenGame
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Dropped
from game.ui.toolkit.platform import Desktop
from game.ui.toolkit.screen import Signal

_Taken = Transcript | Challenge | str | None  # A game to open, or what to tell the player.


def carry_out(signal: Action | Dropped, context: Context) -> list[Signal]:
    game, desktop, browser = context.game, context.platform.desktop, context.platform.browser
    deal = game.history.deal
    taken: _Taken = None
    match signal:
        case Dropped():
            taken = _take_dropped(context, signal)
        case Action.SHARE | Action.COPY_DEAL if browser and deal:
            browser.share(f"game={game.rules.name}&deal={deal}")
        case Action.PASTE if browser:
            browser.paste()
        case Action.PASTE if desktop:
            taken = _take_pasted(context, desktop)
        case Action.COPY_DEAL if desktop and deal:
            taken = words.COPIED_DEAL() if desktop.copy(str(deal)) else words.NO_CLIPBOARD()
        case Action.COPY_DEAL | Action.COPY_GAME if desktop:
            copied = desktop.copy(game.history.transcript().text())
            taken = words.COPIED_GAME() if copied else words.NO_CLIPBOARD()
        case Action.FULLSCREEN if desktop:
            desktop.toggle_fullscreen()
        case Action.QUIT if desktop:
            desktop.quit()
    if isinstance(taken, str):
        context.notices.say(taken)
    opened: list[Signal] = [OpenGame(taken)] if isinstance(taken, Transcript) else []
    opened += [OpenChallenge(taken)] if isinstance(taken, Challenge) else []
    return [Action.CLOSE_PAGES, *opened] if isinstance(signal, Dropped) else opened


def _take_pasted(context: Context, desktop: Desktop) -> _Taken:
    text = desktop.pasted()
    if text and text.strip():
        return _take_dropped(context, Dropped(text, is_file=False))
    return words.NO_CLIPBOARD() if text is None else words.EMPTY_CLIPBOARD()


def _take_dropped(context: Context, dropped: Dropped) -> _Taken:
    """Reads a text or a file. If it is an exported record, it is imported."""
    text, store = dropped.text, context.player.store
    if not dropped.is_file and looks_like_an_archive(text[:1000].encode(errors="replace")):
        context.notices.warn(take_in(store, text))
        return None
    if dropped.is_file:
        # Reading a pipe or a device could hold the window up for ever.
        if not os.path.isfile(text):  # noqa: PTH113 (Path's raises for a name too long)
            return words.NOT_OPENED(cause=words.NOT_A_FILE())
        with suppress(OSError), Path(text).open("rb") as file:
            if looks_like_an_archive(file.read(1000)):
                context.notices.warn(take_in(store, Path(text)))
                return None
    try:
        text = text_of_file(str(Path(text).absolute())) if dropped.is_file else text
        if (code := code_in(text)) is not None:
            return read_challenge(code)
        return read_game(text, None, daily_deal, context.game.rules)
    except ChallengeError as error:
        return challenges.REFUSALS[error.cause]()
    except BadInputError as error:
        return words.NOT_OPENED(cause=describe(error))
