"""Lights up cards and places: advice, the touch, drop targets and the keyboard's focus."""

import math
from itertools import groupby
from operator import attrgetter

from assets_src.themes import Colour
from game.layout.fan import Spot
from game.layout.geometry import Box, corner_radius
from game.rules.position import column
from game.ui.art import surfaces
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture, Svg
from game.ui.art.svg import paint
from game.ui.table.card_table import Table
from game.ui.toolkit.canvas import Canvas

_ALARM, _SHADE = (255, 60, 50), (40, 30, 20)
_TINT, _DIMMING = 52, 84
_FOLDED = attrgetter("folded")
_ARROW, _ARROWS_EDGE = (230, 30, 30), (255, 250, 240)


class Highlights:
    """The painter of everything that is lit on one table, for one frame."""

    def __init__(self, canvas: Canvas, table: Table) -> None:
        self._canvas, self._theme, self._table = canvas, canvas.theme, table
        self._animator, self._spots = table.animator, table.animator.placement
        self._history = table.history
        self._thickness = max(2, round(table.animator.frame.card[0] / 17))

    def paint(self) -> None:
        gesture, cursor = self._table.gesture, self._table.cursor
        if self._animator.shown != self._animator.position:
            return
        if not self._animator.busy:
            self._folds()
        if self._history.position.pack and not self._animator.busy:
            self._available_while_dealing()
        if gesture and gesture.dragging:
            for move in gesture.drops:
                self._light(
                    self._animator.landing(move.target), self._theme.target, move == gesture.aimed
                )
            return
        if not (self._table.previewer.imagining and self._animator.busy):
            self._prompt()
        for move in self._table.chosen:
            self._light(self._animator.landing(move.target), self._theme.target)
        if self._table.chosen and (card := self._table.chosen[0].card):
            self._hold(self._spots[card].block)
        if gesture and gesture.card and not self._table.marks.dims:
            self._light(self._spots[gesture.card].block, self._theme.accent, wash=False)
        if cursor.visible and not self._table.previewer.imagining:
            self._focus()

    def _folds(self) -> None:
        """A tab on each closed-up run says how many cards it hides."""
        canvas = self._canvas
        for cards in self._animator.position.columns:
            for folded, run in groupby((self._spots[card] for card in cards), _FOLDED):
                if folded:
                    first, *rest = run
                    fold = first.visible.union(rest[-1].visible) if rest else first.visible
                    count, ink = f"+{1 + len(rest)}", self._theme.accent_ink
                    tab = fold.centred(canvas.px(2 + 6.5 * len(count)), canvas.px(9))
                    tab = tab._replace(x=first.box.right - tab.w)
                    canvas.plate(tab, self._theme.accent, ink, 3)
                    canvas.text(count, tab, 6, ink, bold=True, spoken="")

    def _available_while_dealing(self) -> None:
        rules, position = self._history.rules, self._history.position
        buildable = {move.card for move in rules.home_moves(position)}
        for card in (cards[-1] for cards in position.columns if cards):
            if rules.can_lift(position, card):
                colour = self._theme.hint if card in buildable else self._theme.target
                self._light(self._spots[card].box, colour, wash=card in buildable)

    def _prompt(self) -> None:
        marks, position, spots = self._table.marks, self._animator.position, self._spots
        tones = {"hint": self._theme.hint, "target": self._theme.target, "bad": _ALARM}
        for pile, tone in marks.piles:
            self._light(self._animator.landing(pile), tones[tone])
        for card, tone in marks.blocks:
            self._light(spots[card].block, tones[tone], wash=False)
            self._wash(spots[card].visible, tones[tone])
        marked = {card for card, _ in marks.cards}
        marked.update(carried for card, _ in marks.blocks for carried in position.block(card))
        dims = marks.dims and self._animator.showing.spread is None  # A spread has its own veil.
        for cards, hidden in zip(position.columns, position.face_down, strict=True):
            dimmed = cards if dims else cards[:hidden] if self._table.prompt.revealed else ()
            for card in dimmed:
                if card not in marked:
                    self._wash(spots[card].visible, _SHADE, _DIMMING)
        for card, tone in marks.cards:
            self._light(spots[card].visible, tones[tone])
        for card, wanted in marks.arrows:
            self._arrow(spots[card], spots[wanted])

    def _arrow(self, start: Spot, end: Spot) -> None:
        """From beside one card's index to beside the other's, so that it hides neither.

        Within a column it leaves and meets the cards' edge, and bows out.
        """
        width, bow = start.box.w, 0
        x, to_x = (spot.box.right - width // 7 for spot in (start, end))
        y, to_y = (spot.box.y + min(spot.strip, spot.band) // 2 for spot in (start, end))
        apart = min(start.strip, end.strip, start.band) // 5  # so that a head hides no tail
        y, to_y = y + apart, to_y - apart
        if to_x > x:
            to_x = end.box.x
        elif to_x < x:
            x = start.box.x
        elif to_x == x:
            bow = round(width * 0.6)
            if start.box.right + bow // 2 > self._animator.frame.viewport.width:
                x, to_x, bow = start.box.x, start.box.x, -bow
        picture, (left, top) = _bowed_arrow(to_x - x, to_y - y, bow, self._thickness, width)
        self._canvas.put(picture, x + left, y + top)

    def _focus(self) -> None:
        cursor, landing = self._table.cursor, self._animator.landing
        for move in cursor.drops:
            self._light(landing(move.target), self._theme.target, wash=False)
        position = self._history.position
        card = cursor.card(position)
        boxes = [self._spots[card].block if card else landing(column(cursor.column(position)))]
        for box in boxes + [landing(move.target) for move in cursor.drops[:1]]:
            self._hold(box)

    def _hold(self, box: Box) -> None:
        self._canvas.glow(box.inset(-1, -1), self._theme.accent_ink, 2 * self._thickness + 1)
        self._canvas.glow(box, self._theme.accent, 2 * self._thickness)
        self._wash(box, self._theme.accent)

    def _light(self, box: Box, colour: Colour, wash: bool = True) -> None:
        if wash:
            self._wash(box, colour)
        # A thick line round a narrow strip would hide the cards on either side.
        self._canvas.glow(box, colour, min(self._thickness, max(1, box.h // 8)))

    def _wash(self, box: Box, colour: Colour, alpha: int = _TINT) -> None:
        tint = surfaces.plate(box.size, (*colour[:3], alpha), None, corner_radius(box.w))
        self._canvas.put(tint, box.x, box.y)


@cached(16)
def _bowed_arrow(
    across: int, down: int, bow: int, weight: int, card_width: int
) -> tuple[Picture, tuple[int, int]]:
    """An arrow with a pale edge, to show on cards and felt alike, and its corner from its tail.

    `bow` pulls its middle to the right. With none, it curves a little to one side of its way.
    """
    tip = complex(across, down)
    bend = tip / 2 + (bow or tip / abs(tip) * -1j * min(abs(tip) / 6, card_width))
    heading = (tip - bend) / abs(tip - bend) * 3.6 * weight
    neck, barbs = tip - 0.8 * heading, [tip - heading * (1 + side * 0.55j) for side in (-1, 1)]
    points, margin = [0j, bend, tip, *barbs], 2 * weight
    left, top = (math.floor(min(axis)) - margin for axis in _axes(points))
    right, bottom = (math.ceil(max(axis)) + margin for axis in _axes(points))

    def at(point: complex) -> str:
        return f"{point.real - left:.1f} {point.imag - top:.1f}"

    shapes = "".join(
        f"<g {paint('stroke', ink)} {paint('fill', ink)}>"
        f'<path d="M{at(0j)}Q{at(bend)} {at(neck)}" fill="none" stroke-width="{weight + extra}"/>'
        f'<path d="M{at(tip)}L{at(barbs[0])}L{at(barbs[1])}Z" stroke-width="{extra}"/>'
        f'<circle cx="{-left}" cy="{-top}" r="{weight}" stroke-width="{extra}"/></g>'
        for ink, extra in ((_ARROWS_EDGE, max(2, weight * 0.7)), (_ARROW, 0))
    )
    return Svg((right - left, bottom - top), shapes), (left, top)


def _axes(points: list[complex]) -> tuple[list[float], list[float]]:
    return [point.real for point in points], [point.imag for point in points]
