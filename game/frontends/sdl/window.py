"""The window, and the desktop's clipboard."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.frontends.sdl.rasteriser import surface_of
from game.layout.geometry import LARGE_STAGE, SMALL_STAGE, Size, Viewport
from game.text.errors import InputError
from game.text.table import NO_DISPLAY, PRODUCT

if TYPE_CHECKING:
    from game.frontends.sdl.native import XWindow

_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_AUTO_UPDATE_JOYSTICKS": "0",
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_X11_WMCLASS": "russian-solitaire",
    "SDL_VIDEO_WAYLAND_WMCLASS": "russian-solitaire",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_STANDARD_ERROR = 2
_SECONDS_TO_SETTLE = 0.15
ORDINARY, MAXIMISED, FULLSCREEN = "", "maximised", "fullscreen"


class Shape(NamedTuple):
    """What is remembered of the window from one launch to the next."""

    size: Size | None = None  # Its size as an ordinary window, whatever state it is in now.
    state: str = ORDINARY


class Window:
    """The game's one window. With no `size`, it opens in its `usual` shape.

    `before_showing` is given the window while that is still hidden.
    """

    def __init__(
        self,
        size: Size | None,
        fullscreen: bool = False,
        kiosk: bool = False,
        usual: Shape = Shape(),  # noqa: B008 (it cannot change)
        before_showing: Callable[[pygame.Window], object] | None = None,
    ) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "0" if kiosk else "1")
        self._title = PRODUCT()
        state = FULLSCREEN if fullscreen else ORDINARY if size else usual.state
        try:
            _start_video()
            screen = pygame.display.get_desktop_sizes()[0]
            size = size or fitted(usual.size, screen)
            self.native = pygame.Window(
                self._title,
                screen if state == FULLSCREEN else size,
                resizable=True,
                allow_high_dpi=True,
                fullscreen_desktop=state == FULLSCREEN,
                maximized=state == MAXIMISED,
                hidden=before_showing is not None,
            )
            if before_showing:
                self.native.get_surface()  # for which SDL may replace the system's window
                before_showing(self.native)
                self.native.show()
            self.native.minimum_size = SMALL_STAGE
            self.native.get_surface()
            pygame.key.stop_text_input()  # or an input method swallows the letter keys
        except pygame.error as error:
            raise InputError(NO_DISPLAY.format(cause=error)) from None
        self._fullscreen, self._ordinary_size, self._state = state == FULLSCREEN, size, state
        self._last_seen, self._seen_since = Shape(None, state), 0.0
        self._was_maximised = False  # Whether it was, before it filled the screen.
        self._x: XWindow | None = None
        self._is_open, self._is_kiosk = False, kiosk
        self.on_resized: Callable[[Size], object] = lambda size: None
        self.on_new_state: Callable[[str], object] = lambda state: None
        self.quitting = False

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def viewport(self) -> Viewport:
        """A window manager may ignore the least size; the table is then cut off, not broken."""
        width, height = self.surface.get_size()
        density = max(1.0, width / max(1, self.native.size[0]))
        least = [round(side * density) for side in SMALL_STAGE]
        return Viewport(max(width, least[0]), max(height, least[1]), density)

    def finish_opening(self) -> None:
        """Do what the first frame can do without."""
        from game.ui.art.icons import app_icon

        self._is_open = True
        self.native.set_icon(surface_of(app_icon(96)))
        if pygame.display.get_driver() == "x11":
            from game.frontends.sdl.native import XWindow

            with suppress(OSError):
                self._x = XWindow(self.native.handle)
        if self._is_kiosk or (self._x and not self._x.has_manager):
            # SDL ignores pads unless the window has the focus, which nobody may be there to give.
            os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")

    @property
    def is_fullscreen(self) -> bool:
        """Whether it fills the screen, by our doing or by the window manager's."""
        return self._x.is_fullscreen if self._x and self._x.has_manager else self._fullscreen

    def follow_screen(self) -> None:
        """Call after a change of size, and now and then, since no event tells of a new screen.

        A window's size and its state change one after the other, so a shape is believed only once
        it has lasted a moment.
        """
        if not self._is_open:
            return
        shape, now = self._shape(), time.monotonic()
        if now - self._seen_since > _SECONDS_TO_SETTLE:
            self._remember(self._last_seen)
        if shape != self._last_seen:
            self._last_seen, self._seen_since = shape, now
        alone = self._x and not self._x.has_manager and pygame.display.get_num_displays() == 1
        if self._x and alone and self._fullscreen:
            # With no window manager, as in many kiosks, nobody but us will fit the window.
            self._x.cover_screen()

    def _shape(self) -> Shape:
        from game.frontends.sdl.native import is_maximised

        if self.is_fullscreen:
            return Shape(None, FULLSCREEN)
        return Shape(None, MAXIMISED) if is_maximised(self.native) else Shape(self.native.size)

    def _remember(self, shape: Shape) -> None:
        size, state = shape
        if size and size != self._ordinary_size and size not in pygame.display.get_desktop_sizes():
            self._ordinary_size = size
            self.on_resized(size)
        if state != self._state:
            self._state = state
            self.on_new_state(state)

    def follow_language(self) -> None:
        if (title := PRODUCT()) != self._title:
            self.native.title = self._title = title

    def present(self, patches: Sequence[pygame.Rect]) -> None:
        if self._is_open:
            from game.frontends.sdl.native import show_patches

            if show_patches(self.native, patches):
                return
        self.native.flip()

    def toggle_fullscreen(self) -> None:
        self._remember(shape := self._shape())
        with suppress(pygame.error):
            was_fullscreen = shape.state == FULLSCREEN
            # SDL ignores a request for the state that it believes the window to be in.
            if was_fullscreen != self._fullscreen:
                self._set_fullscreen(was_fullscreen)
            self._set_fullscreen(not was_fullscreen)
            if was_fullscreen:
                self._regain_shape()
            else:
                self._was_maximised = shape.state == MAXIMISED
            self.follow_screen()

    def _regain_shape(self) -> None:
        """After full screen, SDL would leave what was maximised as a huge ordinary window."""
        if self.native.size != self._ordinary_size or (self._x and not self._x.has_manager):
            self.native.restore()
            self.native.size = self._ordinary_size
            self.native.position = pygame.WINDOWPOS_CENTERED
        if self._was_maximised:
            self.native.maximize()

    def _set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
        self._fullscreen = fullscreen

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def pasted(self) -> str | None:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return None

    def quit(self) -> None:
        self.quitting = True

    def close(self) -> None:
        self.follow_screen()
        self._remember(self._shape())
        self._is_open = False
        if self._x:
            self._x.close()
        self.native.destroy()
        pygame.display.quit()


def fitted(size: Size | None, screen: Size) -> Size:
    """A size remembered from a larger screen is cut down to this one."""
    if size is None:
        return LARGE_STAGE
    width, height = map(max, map(min, size, screen), SMALL_STAGE)
    return width, height


@contextmanager
def standard_error_discarded() -> Iterator[None]:
    """ALSA and Wayland report what is missing straight to the file descriptor."""
    with ExitStack() as restore:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            original = os.dup(_STANDARD_ERROR)
            restore.callback(os.close, original)
            restore.callback(os.dup2, original, _STANDARD_ERROR)
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield


def _start_video() -> None:
    with standard_error_discarded():
        pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER", "").lower() != driver:
        raise pygame.error("no screen was found")
    if driver == "x11":
        # Without a GPU, passing each frame through OpenGL costs twenty times as much.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
