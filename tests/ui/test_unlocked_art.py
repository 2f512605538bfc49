from itertools import combinations

import pygame
import pytest

from assets_src.doll_sets import DOLL_SETS
from assets_src.dolls import HEIGHT
from assets_src.nested_dolls import NESTED, SEAM
from assets_src.suits import PAPER
from assets_src.themes import CHAPTER_TABLES, TABLES, table_theme
from game.frontends.sdl.rasteriser import surface_of
from game.ui.art.dolls import doll, matryoshka, matryoshka_halves, matryoshka_hollow
from tests.driver import SMALL, Driver
from tests.support import with_every_star


def opaque(picture):
    data = pygame.image.tobytes(surface_of(picture), "RGBA")
    return [tuple(data[at : at + 3]) for at in range(0, len(data), 4) if data[at + 3] > 250]


def contrast(*colours):
    """As WCAG 2 defines it."""

    def light(colour):
        shares = (level / 255 for level in colour)
        linear = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.05 + sum(map(float.__mul__, (0.2126, 0.7152, 0.0722), linear))

    darker, lighter = sorted(map(light, colours))
    return round(lighter / darker, 1)


@pytest.mark.parametrize("night", [False, True])
@pytest.mark.parametrize("table", [*TABLES, *range(len(CHAPTER_TABLES))])
def test_every_ink_reads_on_every_ground(table, night):
    theme = table_theme("", night, TABLES.get(table) or CHAPTER_TABLES[table])
    for ground in (theme.felt_centre, theme.felt_edge, theme.panel, theme.button):
        assert contrast(theme.ink, ground) >= 4.5
        for ink in (theme.ink_dim, theme.accent, theme.good, theme.bad):
            assert contrast(ink, ground) >= (3 if ground == theme.felt_centre else 4.5)
    assert contrast(theme.accent_ink, theme.accent) >= (6 if night else 7)
    for mark in (theme.hint, theme.target):
        assert contrast(mark, theme.felt_centre) >= 2.5
        assert contrast(mark, PAPER) >= 2


@pytest.mark.parametrize("dolls", DOLL_SETS)
@pytest.mark.parametrize("rank", [11, 12, 13])
def test_a_red_suits_doll_is_plainly_the_redder(dolls, rank):
    def redness(suit):
        colours = opaque(doll(rank, suit, 40, False, dolls))
        return sum(red > 120 and red > 1.7 * max(rest) for red, *rest in colours) / len(colours)

    assert min(map(redness, "HD")) > 0.04 + max(map(redness, "SC"))


def test_the_chosen_dolls_are_stored_and_dealt():
    driver = Driver("game: russian\ndeal: 1", SMALL, store=with_every_star())
    before = {sprite.picture for sprite in driver.scene.sprites}
    driver.push("menu", "settings", "tab_look", "dolls_more", "close")
    assert driver.player.settings.dolls == "gzhel"
    assert len({sprite.picture for sprite in driver.scene.sprites} - before) >= 3
    driver.close()


def test_the_nested_dolls_differ_plainly():
    def mean(chapter):
        colours = opaque(matryoshka(chapter, 40))
        return [sum(levels) / len(colours) for levels in zip(*colours, strict=True)]

    for one, other in combinations(map(mean, range(len(NESTED))), 2):
        assert max(abs(a - b) for a, b in zip(one, other, strict=True)) > 20


@pytest.mark.parametrize("chapter", range(len(NESTED)))
def test_the_halves_meet_at_the_seam(chapter):
    whole, halves = matryoshka(chapter, 130), matryoshka_halves(chapter, 130)
    assert {picture.size for picture in (*halves, matryoshka_hollow(130))} == {whole.size}
    top, bottom = (surface_of(half).get_bounding_rect() for half in halves)
    assert 130 * SEAM / HEIGHT - 8 < bottom.top < top.bottom < 130 * SEAM / HEIGHT + 8
    assert top.union(bottom) == surface_of(whole).get_bounding_rect()
