"""Paints the cards, and the places for them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, partial
from operator import attrgetter

from assets_src.themes import HIGH_CONTRAST
from game.layout.fan import Placement
from game.layout.frame import Frame
from game.layout.geometry import Box, corner_radius
from game.play.settings import Settings
from game.rules.cards import ACE, KING
from game.rules.position import Pile, Position, column
from game.text import labels
from game.text.cards import courts, index_of, label
from game.text.language import current
from game.text.table import GAMES
from game.ui.art import deck, surfaces
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture, Scaled
from game.ui.art.svg import mix
from game.ui.table.card_table import Table
from game.ui.table.highlights import Highlights
from game.ui.table.motion import FLYING, HELD, RESTING, Pose
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Node, Sprite

_SPREAD = 0.5  # a layer between resting and flying
_SHAKE_SECONDS, _SHAKES = 0.36, 3
_SMOOTH_SCALING_BELOW = 130
_DEPTH = attrgetter("spot.depth")


def deck_style(settings: Settings, jumbo: bool = False) -> deck.DeckStyle:
    return deck.DeckStyle(
        settings.four_colour,
        settings.large_index,
        settings.back,
        settings.dolls,
        jumbo=jumbo,
        courts=courts(),
        night=settings.night and settings.table != HIGH_CONTRAST,
    )


class CardPainter:
    """The painter of one table's cards, for one frame."""

    def __init__(self, canvas: Canvas, table: Table, since_step: float) -> None:
        self._canvas, self._table, self._animator = canvas, table, table.animator
        self._frame, self._rules = table.frame, table.history.rules
        self._style = deck_style(table.animator.settings, table.frame.jumbo)
        self._since_step, self._now = since_step, table.animator.now + since_step

    @cached_property
    def _layers(self) -> defaultdict[float, list[Pose]]:
        layers, spread = defaultdict[float, list[Pose]](list), self._animator.showing.spread
        opened = None if spread is None else column(spread)
        for pose in self._poses():
            layers[pose.layer or (_SPREAD if pose.spot.pile == opened else RESTING)].append(pose)
        return layers

    def paint(self) -> None:
        """Paints both halves in the table's own box. A screen with buttons calls each itself."""
        with self._canvas.within(self._frame.viewport, *self._table.box[:2], self._table.turned):
            self.paint_table()
            self.paint_above()

    def paint_held(self) -> None:
        """Paints the held cards. They pass over everything, so the screen calls this last."""
        self._canvas.layer += 1
        with self._canvas.within(self._frame.viewport, *self._table.box[:2], self._table.turned):
            self._canvas.sprites += self._sprites(HELD, self._animator.motion.hanging())

    def paint_table(self) -> None:
        piles = self._table.history.position, self._frame, self._animator.placement
        nodes = self._table.paint_cache.part(
            "nodes", (piles, current()), lambda: [*_pile_nodes(*piles)]
        )
        self._canvas.nodes += nodes
        covered = {
            pose.box for pose in self._layers[RESTING] if not pose.spot.depth and pose.squeeze == 1
        }
        facts = self._frame, self._rules, self._animator.shown.foundations, covered
        self._table.paint_cache.paint(
            self._canvas, "places", facts, partial(self._paint_places, covered)
        )
        self._paint_resting()
        if self._animator.showing.spread is None:
            Highlights(self._canvas, self._table).paint()

    def paint_above(self) -> None:
        """What is in the air, which passes over the buttons."""
        if self._animator.showing.spread is not None:
            self._canvas.veil()
        for layer in (_SPREAD, FLYING, HELD):
            self._canvas.layer += 1
            self._canvas.sprites += self._sprites(layer, self._layers[layer])
        if self._animator.showing.spread is not None:
            Highlights(self._canvas, self._table).paint()
        self._table.rewards.paint(self._canvas, self._since_step)

    def _poses(self) -> list[Pose]:
        poses, shaken = self._animator.motion.poses(self._now), self._table.shaken
        share = (self._now - shaken[1]) / _SHAKE_SECONDS if shaken else 1
        if not shaken or share >= 1 or self._animator.settings.reduced_motion:
            return poses
        block = self._table.history.position.block(shaken[0]) or (shaken[0],)
        shift = round(self._frame.card[0] / 13 * math.sin(share * _SHAKES * math.tau) * (1 - share))
        return [
            pose._replace(box=pose.box._replace(x=pose.box.x + shift))
            if pose.card in block
            else pose
            for pose in poses
        ]

    def _paint_places(self, covered: set[Box]) -> None:
        canvas, frame, shown = self._canvas, self._frame, self._animator.shown
        faint = mix(canvas.theme.ink_dim, canvas.theme.felt_centre, 0.55)
        in_a_space = index_of(KING) * GAMES[self._rules.name].spaces_take_kings
        places = [
            (lane._replace(h=frame.card[1]), in_a_space) for lane in frame.lanes if not shown.won
        ]
        for number, box in enumerate(frame.foundations):
            needed = self._rules.foundation_needs(shown, number)
            bare = needed and not shown.foundations[number]
            places.append(
                (box, label(needed) if needed and bare else "" if needed else index_of(ACE))
            )
        if frame.pack_slot:
            places.append((frame.pack, ""))
        for box, mark in places:
            if box.w and box not in covered:
                canvas.put(surfaces.slot(box.size, canvas.theme), box.x, box.y)
                size = box.w * (0.36 if len(mark) == 1 else 0.3) / canvas.scale
                canvas.text(mark, box, size, faint, bold=True, spoken="")

    def _paint_resting(self) -> None:
        piles = defaultdict[Pile, list[Pose]](list)
        for pose in self._layers[RESTING]:
            piles[pose.spot.pile].append(pose)
        looks = self._style, self._frame.card, self._canvas.layer
        for pile, poses in piles.items():
            make = partial(self._sprites, RESTING, poses)
            self._canvas.sprites += self._table.paint_cache.part(pile, (poses, looks), make)

    def _sprites(self, layer: float, poses: list[Pose]) -> list[Sprite]:
        """A card that leans hangs from the one that it lies on, so each pile has a `hinge`."""
        if not poses:
            return []
        width, order = self._frame.card[0], self._canvas.layer
        blur = max(1, round(width / (14 if layer == HELD else 34)))
        drop = blur if blur == 1 or layer == HELD else (blur + 1) // 2
        sprites: list[Sprite] = []
        hinges: dict[Pile, complex] = {}
        # Nearly all cards are of one size, so each shadow is fetched once and not for every card.
        shadow_of = cache(lambda size: surfaces.shadow(size, blur))
        side_shadow_of = cache(lambda size: surfaces.side_shadow(size, blur))
        for pose, strip, rows in reversed(list(self._visible(sorted(poses, key=_DEPTH)))):
            box, picture, angle = pose.box, self._picture(pose, strip), pose.angle
            shadow = shadow_of(picture.size)
            if (size := (round(box.w * pose.squeeze), box.h)) != picture.size:
                box, picture = box.centred(*size), _resized(picture, size)
                shadow = _resized(shadow, (box.w + 2 * blur, box.h + 2 * blur))
            # The shadow starts `above` the card's top, before it is dropped.
            above, shaded = blur, shadow.height
            if strip is not None and layer == HELD and sprites:
                shadow, above, shaded = side_shadow_of(picture.size), blur // 2, strip
            elif strip is not None:
                shaded = min(strip + blur - drop + blur // 2, box.h)
            at = below = 0j
            if angle or hinges:
                hinge, slant = hinges.get(pose.spot.pile, 0j), _slant(angle)
                hinges[pose.spot.pile] = hinge + slant * (strip or 0)
                at, below = hinge + slant * rows / 2, hinge + slant * (shaded / 2 - above)
            x = box.x - blur + round(below.real)
            y = box.y - above + drop + round(below.imag + pose.height * blur)
            sprites.append(Sprite(shadow, x, y, shaded, order, 1, angle))
            x, y = box.x + round(at.real), box.y + round(at.imag)
            sprites.append(Sprite(picture, x, y, rows, order, 1, angle))
        return sprites

    def _visible(self, poses: list[Pose]) -> Iterator[tuple[Pose, int | None, int]]:
        """From the top card down: how much is uncovered, if not all, and how many rows to draw."""
        radius = corner_radius(self._frame.card[0])
        covers: dict[Pile, Box] = {}
        for pose in reversed(poses):
            box, cover = pose.box, covers.get(pose.spot.pile)
            if pose.squeeze == 1:
                covers[pose.spot.pile] = box
            if box == cover:
                continue
            if cover and (cover.x, cover.w) == (box.x, box.w) and box.y < cover.y < box.bottom:
                yield pose, cover.y - box.y, min(box.h, cover.y - box.y + radius)
            elif box == pose.spot.box and pose.spot.reach < box.h:
                yield pose, pose.spot.reach, pose.spot.reach
            else:
                yield pose, None, box.h

    def _picture(self, pose: Pose, strip: int | None) -> Picture:
        size = pose.box.size if pose.box.size == pose.spot.box.size else self._frame.card
        if pose.face_up:
            return deck.face(pose.card, size, pose.spot.band, self._style, strip)
        return deck.back(size, self._style)


def _pile_nodes(position: Position, frame: Frame, placement: Placement) -> Iterator[Node]:
    """The piles and their cards, labelled. A face-down card is never named."""
    hidden = labels.FACE_DOWN_CARD()
    for number, (lane, cards) in enumerate(zip(frame.lanes, position.columns, strict=True), 1):
        yield Node("column", lane, labels.COLUMN(number=number))
        for card in cards:
            spot = placement[card]
            yield Node("card", spot.visible, label(card) if spot.face_up else hidden)
    for number, box in enumerate(frame.foundations, 1):
        yield Node("foundation", box, labels.FOUNDATION(number=number))
    if frame.pack_slot:
        yield Node("pack", frame.pack_slot, labels.PACK())


@cache
def _slant(angle: int) -> complex:
    """How far a point one pixel below a hinge is moved by leaning."""
    return complex(-math.sin(math.radians(angle)), math.cos(math.radians(angle)) - 1)


@cached(48, megabytes=16)
def _resized(picture: Picture, size: tuple[int, int]) -> Picture:
    return Scaled(picture, size, smooth=picture.width < _SMOOTH_SCALING_BELOW)
