"""The browser's kiosk takes the owner's options from its address."""

import io

import pygame

from game.notation.challenges import code_in, read_challenge
from tests.ui.test_venue import SITE, codes_on
from tests.web.browser import game_of
from tests.web.test_modes import moves_of, play


def test_a_round_shows_its_code_and_is_on_the_board_after_a_reload(new_tab, site):
    tab = new_tab(viewport={"width": 800, "height": 480}).seeded()
    tab.open(f"{site}?kiosk=1&modes=rush&title=Toy%20Museum&message=玩&link={SITE}")
    assert ("Toy Museum" in tab.words, "Two players" in tab.words) == (True, False)
    tab.until(lambda: any("IDEOGRAPH-73A9" in told for told in tab.messages))
    tab.push("play", "skip")
    tab.until(lambda: "skip" not in tab.buttons)
    play(tab, moves_of(tab.game.position, refuted=False)[0])
    tab.until(lambda: "No. 2" in tab.words)

    def blunder_on():
        shown = tab.show()
        buttons = shown["boxes"]["buttons"]
        waits = "bar_go_on" in buttons or "Puzzles solved" in tab.words
        if not waits and (wrong := moves_of(game_of(shown).position, True)):
            tab.drag(*tab.path_of(wrong[0], shown))
        return "take_home" in buttons

    tab.until(blunder_on)
    (link,) = tab.until(lambda: codes_on(pygame.image.load(io.BytesIO(tab.page.screenshot()))))
    score = read_challenge(code_in(link)).score
    tab.reload()
    tab.push("play", "home", "mode_scores")
    tab.until(lambda: f"1 | --- | {score:,}" in tab.words)
