"""What every front end must make of faded and turned sprites, checked in its real pixels.

`draw` takes scenes in turn, as one run of frames, and gives the last as a surface.
"""

import pygame
import pytest

from game.ui.art.pictures import Pixels, Svg
from game.ui.toolkit.scene import Scene, Sprite

SIDE = 120
WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)
_GROUND = Pixels((SIDE, SIDE), bytes(SIDE * SIDE), [WHITE])
_HALVES = (
    '<rect width="30" height="20" fill="#f00"/><rect x="30" width="30" height="20" fill="#00f"/>'
)
_BAR = Sprite(Svg((60, 20), _HALVES), 30, 50, 20)


def scene(*sprites):
    return Scene(_GROUND, list(sprites), [], [])


def colours(surface, *points):
    return [tuple(surface.get_at(point))[:3] for point in points]


def _difference(one, other):
    both = (pygame.image.tobytes(surface, "RGB") for surface in (one, other))
    return max(abs(a - b) for a, b in zip(*both, strict=True))


def opacity_mixes_with_what_lies_below(draw):
    (mixed,) = colours(draw(scene(_BAR._replace(opacity=0.25))), (40, 60))
    assert mixed == pytest.approx((255, 191, 191), abs=2)
    for none in (0, -0.1):
        assert _difference(draw(scene(_BAR._replace(opacity=none))), draw(scene())) == 0


def fading_leaves_the_picture_whole_for_other_sprites(draw):
    drawn = draw(scene(_BAR._replace(opacity=0.5, angle=10), _BAR._replace(y=0)))
    assert colours(drawn, (40, 10), (80, 10)) == [RED, BLUE]


def an_opaque_picture_fades_and_turns_too(draw):
    square = Sprite(Pixels((40, 40), bytes(1600), [BLUE]), 40, 40, 40, opacity=0.5, angle=45)
    tip, corner = colours(draw(scene(square)), (60, 36), (42, 42))
    assert tip == pytest.approx((127, 127, 255), abs=2)
    assert corner == WHITE


def an_angle_turns_clockwise_about_the_middle(draw):
    drawn = draw(scene(_BAR._replace(angle=90)))
    assert colours(drawn, (52, 32), (67, 57), (52, 62), (67, 87)) == [RED, RED, BLUE, BLUE]
    assert colours(drawn, (47, 60), (72, 60), (60, 27), (60, 92)) == [WHITE] * 4


def only_the_top_rows_are_turned(draw):
    drawn = draw(scene(_BAR._replace(height=10, angle=180)))
    assert colours(drawn, (40, 55), (80, 55), (40, 63), (40, 47)) == [BLUE, RED, WHITE, WHITE]


def turned_edges_are_smooth_and_have_no_dark_fringe(draw):
    red = Svg((60, 20), '<rect width="60" height="20" rx="6" fill="#f00"/>')
    pixels = pygame.image.tobytes(draw(scene(_BAR._replace(picture=red, angle=20))), "RGB")
    assert min(pixels[0::3]) >= 252
    assert len(set(pixels[1::3])) > 8


def repainting_only_the_changes_leaves_no_trail(draw):
    still = _BAR._replace(y=20, opacity=0.6, angle=-30)
    speck = Sprite(Pixels((3, 3), bytes(9), [BLUE]), 78, 14, 3)
    frames = [
        scene(still, _BAR._replace(x=7 * step - 20, opacity=1 - step / 20, angle=37 * step))
        for step in range(14)
    ]
    frames.append(scene(speck, *frames[-1].sprites))
    # A canvas smooths an edge a little differently where a patch cuts it.
    assert _difference(draw(*frames), draw(frames[-1])) <= 32
    assert _difference(draw(*frames, scene()), draw(scene())) == 0


CHECKS = [
    opacity_mixes_with_what_lies_below,
    fading_leaves_the_picture_whole_for_other_sprites,
    an_opaque_picture_fades_and_turns_too,
    an_angle_turns_clockwise_about_the_middle,
    only_the_top_rows_are_turned,
    turned_edges_are_smooth_and_have_no_dark_fringe,
    repainting_only_the_changes_leaves_no_trail,
]
