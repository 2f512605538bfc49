"""The site in Firefox and WebKitGTK, on a real X server and with a real mouse."""

import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from game.rules.russian import RUSSIAN
from tests.e2e.conftest import needs
from tests.support import eventually
from tests.touchscreen import Touchscreen, what_is_missing
from tests.ui.modes import dolling
from tests.web.browser import PATIENCE, Page, served

_FIREFOX_KEEPS_TO_ITSELF = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "toolkit.telemetry.enabled": False,
}
_NOTE_REQUESTS = """window.requests = [];
navigator.storage.persist = () => requests.push("to keep storage");
CanvasRenderingContext2D.prototype.getImageData = () => requests.push("pixels");"""
_NOTE_THE_MOUSE = "addEventListener('mousemove', (e) => (window.mouse = [e.clientX, e.clientY]))"


def _firefox(screen, *arguments, **preferences):
    from selenium import webdriver

    program = "firefox-esr" if shutil.which("firefox-esr") else "firefox"
    needs(program, "geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which(program)
    options.arguments.extend(arguments)
    options.preferences.update(_FIREFOX_KEEPS_TO_ITSELF | preferences)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=screen.env)
    return webdriver.Firefox(options, service)


def _webkit(screen):
    from selenium import webdriver

    needs("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    without_a_gpu = screen.env | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=without_a_gpu)
    return webdriver.WebKitGTK(options, service)


class Window(Page):
    """A browser's window, driven through WebDriver and played with xdotool."""

    def __init__(self, screen, driver):
        self._screen, self.driver, self._origin = screen, driver, (0, 0)
        driver.set_script_timeout(PATIENCE)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, condition):
        return eventually(condition, PATIENCE)

    def open(self, address):
        self.driver.get(address)
        self.show()
        self.evaluate(_NOTE_THE_MOUSE)
        x, y = 300, 300
        self._screen.xdotool("mousemove", x - 1, y, "sleep", 0.2, "mousemove", x, y, "sleep", 0.2)
        left, top = self.until(lambda: self.evaluate("window.mouse"))
        self._origin = x - left, y - top
        return self

    def reload(self):
        """WebDriver's own refresh would pass the service worker by."""
        self.evaluate("(window.old = true, setTimeout(() => location.reload()))")
        self.until(self._has_loaded_again)
        return self.show()

    def _has_loaded_again(self):
        from selenium.common import WebDriverException

        try:
            return self.evaluate("!window.old && Boolean(window.solitaire)")
        except WebDriverException:  # The old page went while it was being asked.
            return False

    def _on_screen(self, point):
        return point[0] + self._origin[0], point[1] + self._origin[1]

    def tap(self, point):
        self._screen.click(*self._on_screen(point))

    def drag(self, start, end):
        self._screen.mouse_drag(self._on_screen(start), self._on_screen(end))


@pytest.fixture
def start():
    """Starts a browser on a screen of its own."""
    needs(otherwise=what_is_missing())
    with ExitStack() as running:

        def started(browser, *arguments, managed=False, **preferences):
            screen = running.enter_context(Touchscreen())
            if managed:
                manager = running.enter_context(subprocess.Popen(["openbox"], env=screen.env))
                running.callback(manager.kill)
            return Window(screen, running.enter_context(browser(screen, *arguments, **preferences)))

        yield started


@pytest.mark.parametrize("browser", [_firefox, _webkit])
def test_a_drag_a_called_trap_a_reload_and_an_offline_launch(start, dist, browser):
    window = start(browser)
    with served(dist) as address:
        window.open(f"{address}?deal={dolling.composed('easy').split()[-1]}")
        dolls = window.show()["dolls"]
        while not (traps := dolling.traps(position := window.game.position)):
            window.make(RUSSIAN.legal_moves(position)[0])
        before = window.moves
        window.drag(*window.path_of(traps[0]))
        window.push("bar_take_back")
        window.until(lambda: window.moves == before)
        window.make(dolling.sound_move(position))
        played = window.moves
        assert [window.reload()[fact] for fact in ("moves", "dolls")] == [played, dolls - 1]
        window.evaluate("solitaire.settled()")
    assert window.reload()["moves"] == played
    window.make(dolling.sound_move(window.game.position))


def test_a_firefox_kiosk_that_resists_fingerprinting_is_asked_for_nothing(start, site):
    """Pixels that were read back would be noise, and keeping storage would bring up a prompt."""
    needs("openbox")
    window = start(_firefox, "--kiosk", managed=True, **{"privacy.resistFingerprinting": True})
    window.driver.get(f"{site}?kiosk=1")
    window.driver.execute_script(_NOTE_REQUESTS)
    window.until(lambda: window.evaluate("matchMedia('(display-mode: fullscreen)').matches"))
    window.evaluate("solitaire.settled()")
    window.tap((500, 300))
    window.until(lambda: "menu" in window.buttons)
    assert window.evaluate("requests") == []
