"""A board in the shape of a new deal, with no card marked face down."""

from game.notation.notes import Assumption, Note
from game.notation.plain import TextLine
from game.notation.transcript import ALL_FACE_UP, Transcript, board_lines, hidden_by_a_deal
from game.rules.errors import BadInputError


def settle_opening(face_up: Transcript, moves: list[TextLine], text: str) -> Transcript:
    """Plays the moves with the dealt cards face down, unless the text shows that none was.

    The first release wrote such a board with no mark when all its cards were face up.
    """
    hidden = hidden_by_a_deal(face_up.start)
    if hidden is None:
        return face_up.continued(moves)
    start = face_up.start._replace(face_down=hidden)
    try:
        played = face_up.continued(moves)
    except BadInputError:
        played = None  # The moves are tried again below, which raises the error to report.
    if played is None or not _written_by_the_program(played, text):
        try:
            dealt = face_up._replace(start=start, position=start).continued(moves)
            return _noted(dealt, Assumption.DEALT_FACE_DOWN)
        except BadInputError:
            if played is None:
                raise
    return _noted(played, Assumption.SAVED_FACE_UP)


def _written_by_the_program(played: Transcript, text: str) -> bool:
    """`show` is known by its comments, and Copy by its empty `moves:` line."""
    lines = text.removeprefix("\ufeff").splitlines()
    if {f"# {line}" for line in board_lines(played.position)} <= set(lines):
        return True
    unmarked = [line for line in played.text().splitlines() if line != ALL_FACE_UP]
    return not played.moves and lines == unmarked


def _noted(transcript: Transcript, assumption: Assumption) -> Transcript:
    return transcript._replace(notes=(*transcript.notes, Note(assumption)))
