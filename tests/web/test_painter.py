"""The page's painter alone, given the frames that Python writes."""

import pygame
import pytest

from game.frontends.web.renderer import Renderer
from tests.frontends.poses import CHECKS, SIDE
from tests.web.browser import ROOT, served

_PAGE = '<script type="application/json" id="site">{}</script><canvas id="table"></canvas>'
_PAINT = """async (frames) => {
    const { paint } = await import("./painter.js");
    for (const frame of frames) paint(table, JSON.parse(frame));
    return [...table.getContext("2d").getImageData(0, 0, table.width, table.height).data];
}"""


@pytest.fixture(scope="module")
def source():
    with served(ROOT / "web" / "src") as address:
        yield address


@pytest.mark.parametrize("check", CHECKS)
def test_sprites_fade_and_turn(new_tab, source, check):
    page = new_tab().page

    def draw(*scenes):
        frames = []
        renderer = Renderer(frames.append)
        for scene in scenes:
            renderer.draw(scene)
        page.goto(f"{source}style.css")
        page.set_content(_PAGE)
        return pygame.image.frombytes(bytes(page.evaluate(_PAINT, frames)), (SIDE, SIDE), "RGBA")

    check(draw)
