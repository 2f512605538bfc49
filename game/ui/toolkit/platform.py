"""What a screen may ask of the front end."""

from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from assets_src.sound_names import Sound, Tune


class Desktop(Protocol):
    """The window and the clipboard."""

    def copy(self, text: str) -> bool: ...
    def pasted(self) -> str | None: ...
    def toggle_fullscreen(self) -> None: ...
    def quit(self) -> None: ...


class Browser(Protocol):
    """The page that holds the game. It acts in its own time, and says itself how that went."""

    @property
    def can_fill_screen(self) -> bool: ...

    @property
    def can_hold_orientation(self) -> bool: ...

    def hold_orientation(self, held: bool) -> None:
        """Keep the screen the way round that it was when this was first asked."""

    @property
    def address(self) -> str:
        """The page's own address, with no query."""

    def share(self, query: str) -> None:
        """Offer the page's own address, with this query."""

    def paste(self) -> None:
        """Ask for the clipboard's text, which comes later as `Dropped`."""

    def pick_file(self) -> None:
        """Let the player pick a file, which comes later as `Dropped`."""

    def download(self, name: str, text: str) -> bool:
        """Offer a file. It returns False if that is done by sharing, and not as a download."""

    def show_licences(self) -> None: ...


class RecordFiles(Protocol):
    """The place where a front end keeps exported records."""

    def save(self, pieces: Iterable[str]) -> Generator[None, None, Path]:
        """Put an exported record where the player will find it, a piece at each step.

        Raises OSError.
        """

    def latest(self) -> Path | None: ...


class Speaker(Protocol):
    """A front end's way of playing sounds and music."""

    def play(self, name: Sound, rank: int = 1) -> None: ...

    def music(self, tune: Tune | None, tension: float = 0.0) -> None:
        """What should be playing now; say it as often as you like.

        A new `tension`, from 0 to 1, is heard from the next bar. A new tune fades out the last.
        """

    def set_volume(self, volume: float, music: float = 1.0) -> None:
        """Both from 0 to 1. `music` is a share of `volume`."""


class Silence:
    """A speaker for screens that must not be heard."""

    def play(self, name: Sound, rank: int = 1) -> None:
        """Nothing is heard."""

    def music(self, tune: Tune | None, tension: float = 0.0) -> None:
        """Nothing is heard."""

    def set_volume(self, volume: float, music: float = 1.0) -> None:
        """Nothing is heard."""


class Platform(NamedTuple):
    """All that a front end offers."""

    speaker: Speaker = Silence()
    desktop: Desktop | None = None  # A kiosk gives none, so that no touch can reach one.
    browser: Browser | None = None
    record_files: RecordFiles | None = None
    languages: Sequence[str] = ()  # The tags of those that the system prefers, the best first.
