"""The QR code that takes the game home on a visitor's phone, with their round as a challenge."""

from functools import lru_cache

from game.layout.geometry import Box
from game.notation.challenges import FIELD, Challenge, code_of
from game.text import kiosk as words
from game.ui.art.pictures import Picture, Pixels, Scaled
from game.ui.pages.full_page import split
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import PushPage
from game.ui.toolkit.context import Context

_QUIET_ZONE = 4  # The white margin that a reader needs, in the code's own squares.


class TakeHome:
    """The code for one result, which can be painted beside its tally or on a page of its own."""

    def __init__(self, address: str, challenge: Challenge | None) -> None:
        self.link = f"{address}?{FIELD}={code_of(challenge)}" if challenge else address
        self.invitation = words.SCAN_TO_RACE if challenge else words.SCAN_TO_PLAY

    def paint(self, canvas: Canvas, box: Box) -> None:
        """A touch enlarges it, for a camera that cannot make it out."""
        canvas.panel(box)
        code, caption = split(box.inset(canvas.px(4), canvas.px(4)), box.h - canvas.px(20))
        canvas.centre(picture_of(self.link, min(code.size)), code)
        canvas.text(words.TAKE_IT_HOME(), caption, 7, canvas.theme.accent, bold=True, spoken="")
        enlarge = PushPage(lambda context: TakeHomePage(context, self))
        canvas.control("take_home", box, words.TAKE_IT_HOME(), enlarge)


class TakeHomePage(SheetPage):
    title = words.TAKE_IT_HOME

    def __init__(self, context: Context, code: TakeHome) -> None:
        super().__init__(context)
        self._code = code

    def paint_sheet(self, sheet: Sheet) -> None:
        room = sheet.row(32, 188)
        sheet.canvas.centre(picture_of(self._code.link, min(room.size)), room)
        sheet.canvas.paragraph(self._code.invitation(), sheet.row(222, 34), 8)


@lru_cache(2)
def picture_of(link: str, room: int) -> Picture:
    """Black on white, and as large as fits the room with every square a whole number of pixels."""
    from qrcodegen import QrCode  # A kiosk with no link never needs it.

    code = QrCode.encode_text(link, QrCode.Ecc.LOW)
    places = range(-_QUIET_ZONE, code.get_size() + _QUIET_ZONE)
    squares = bytes(code.get_module(x, y) for y in places for x in places)
    side = len(places) * max(1, room // len(places))
    small = Pixels((len(places), len(places)), squares, [(255, 255, 255), (0, 0, 0)])
    return Scaled(small, (side, side), smooth=False)
