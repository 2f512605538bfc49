"""Every screen in every language, on the smallest stage and on the smallest phone."""

import pytest

from assets_src.languages import LANGUAGES
from assets_src.themes import TABLES
from game.layout.geometry import Box, Viewport
from game.text.language import current
from game.ui.toolkit.canvas import Canvas, Look
from tests.driver import SMALL
from tests.ui.languages import screens, sentences
from tests.ui.languages.lettering import Lettering

UPRIGHT = (360, 640)
TOURS = [
    *(screens.tables, screens.pages, screens.modes, screens.races, screens.duels, screens.kiosk),
    *(screens.course, screens.dolls),
    *(sentences.notices, sentences.bars, sentences.comments, sentences.results),
    *(sentences.record_tools, sentences.banners),
]


@pytest.fixture
def lettering(monkeypatch):
    return Lettering(monkeypatch)


@pytest.mark.parametrize("size", [SMALL, UPRIGHT], ids=["small", "upright"])
@pytest.mark.parametrize(
    ("language", "text_size"), [*((code, 100) for code in LANGUAGES), ("ru", 200), ("de", 200)]
)
@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.slow
def test_no_text_is_cut_or_overlaps_or_lacks_a_glyph(
    lettering, monkeypatch, tour, language, text_size, size
):
    monkeypatch.setitem(screens.SETTINGS, "text_size", text_size)
    faults, stops = {}, 0
    for name, table in tour(size, language):
        scene, stops = table.scene, stops + 1
        assert current().language == language and any(lettering.lines(scene))
        faults |= {fault: name for fault in lettering.faults(scene) if fault not in faults}
    assert (faults, stops > 4) == ({}, True)


BOX = Box(20, 20, 60, 20)
FAULTY = {
    "cut": lambda canvas: canvas.text("Einstellungen speichern", BOX),
    "no glyph": lambda canvas: canvas.text("札", BOX),
    "broken": lambda canvas: canvas.paragraph("Zwischenablage", BOX._replace(h=99)),
    "off the screen": lambda canvas: canvas.text("Menü", BOX.moved(-45, 0)),
    "overlap": lambda canvas: [canvas.text("Menü", BOX.moved(n, n)) for n in (0, 5)],
    "across the button": lambda canvas: [
        canvas.text("Menü", BOX),
        canvas.button("close", BOX.moved(30, 0), Look(icon="close"), None),
    ],
}


@pytest.mark.parametrize("fault", FAULTY)
def test_each_fault_would_be_found(lettering, fault):
    FAULTY[fault](canvas := Canvas(Viewport(*SMALL), TABLES["emerald"]))
    assert [found[: len(fault)] for found in lettering.faults(canvas.scene())] == [fault]
