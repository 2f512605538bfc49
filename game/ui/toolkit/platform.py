"""What a screen may ask of the front end."""

from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from assets_src.sound_names import Sound, Tune


class Desktop(Protocol):
    def copy(self, text: str) -> bool: ...
    def pasted(self) -> str | None: ...
    def toggle_fullscreen(self) -> None: ...
    def quit(self) -> None: ...


class Browser(Protocol):
    """A web page has no Quit. It does these in its own time, and says itself how they went."""

    @property
    def can_fill_screen(self) -> bool: ...

    @property
    def can_hold_orientation(self) -> bool: ...

    def hold_orientation(self, held: bool) -> None:
        """Keep the screen the way round that it was when this was first asked."""

    @property
    def address(self) -> str:
        """The page's own, with no query."""

    def share(self, query: str) -> None:
        """Offer the page's own address, with this query."""

    def paste(self) -> None:
        """The clipboard's text comes as `Dropped`."""

    def pick_file(self) -> None:
        """So does the file that the player picks."""

    def download(self, name: str, text: str) -> bool:
        """False if the file is offered in another way."""

    def show_licences(self) -> None: ...


class RecordFiles(Protocol):
    def save(self, pieces: Iterable[str]) -> Generator[None, None, Path]:
        """Put an exported record where the player will find it, a piece at each step.

        Raises OSError.
        """

    def latest(self) -> Path | None: ...


class Speaker(Protocol):
    def play(self, name: Sound, rank: int = 1) -> None: ...

    def music(self, tune: Tune | None, tension: float = 0.0) -> None:
        """What should be playing now; say it as often as you like.

        A new `tension`, from 0 to 1, is heard from the next bar. A new tune fades out the last.
        """

    def set_volume(self, volume: float, music: float = 1.0) -> None:
        """Both from 0 to 1. `music` is a share of `volume`."""


class Silence:
    def play(self, name: Sound, rank: int = 1) -> None:
        """Nothing is heard."""

    def music(self, tune: Tune | None, tension: float = 0.0) -> None:
        """Nothing is heard."""

    def set_volume(self, volume: float, music: float = 1.0) -> None:
        """Nothing is heard."""


class Platform(NamedTuple):
    """A kiosk gives no `desktop`, so no touch can reach one.

    `languages` are the tags of those that the system prefers, the best first.
    """

    speaker: Speaker = Silence()
    desktop: Desktop | None = None
    browser: Browser | None = None
    record_files: RecordFiles | None = None
    languages: Sequence[str] = ()
