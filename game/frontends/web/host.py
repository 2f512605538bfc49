"""What the page does for the game. web/src/main.js makes the one `Host`."""

from typing import Protocol


class Buffer(Protocol):
    """Bytes that are still JavaScript's."""

    def to_bytes(self) -> bytes: ...


class Output(Protocol):
    """Sound. Samples are 16-bit and mono."""

    @property
    def running(self) -> bool:
        """Not before the first touch, nor while the page is hidden."""

    @property
    def music_left(self) -> float:
        """Seconds of it that are queued."""

    def set_volumes(self, sounds: float, music: float) -> None: ...
    def play(self, samples: bytes, rate: int) -> None: ...
    def queue_bar(self, samples: bytes, rate: int) -> None: ...
    def fade_music(self) -> None: ...
    def vibrate(self, milliseconds: int) -> None: ...


class Host(Protocol):
    @property
    def output(self) -> Output: ...
    @property
    def can_fill_screen(self) -> bool: ...

    @property
    def languages(self) -> str:
        """The tags of those that the browser prefers, with spaces between."""

    def set_language(self, code: str) -> None: ...
    def note_language_setting(self, setting: str) -> None: ...

    def paint(self, frame: str) -> None: ...
    def mirror(self, changes: str) -> None: ...
    def say(self, message: str) -> None: ...
    def set_depth(self, depth: int) -> None: ...
    def set_query(self, query: str) -> None: ...

    def keep(self, file: bytes, changes: int) -> int:
        """The file holds this tab's first so many changes. It returns how many are on the disk."""

    def set_aside(self, name: str) -> None:
        """Keep the file as it was found, under this name."""

    def send_job(self, job: bytes) -> None:
        """Its outcome comes, even if it is cancelled, before another may be sent."""

    def cancel_job(self) -> None: ...

    def share(self, query: str) -> None: ...
    def copy(self, text: str) -> bool: ...
    def paste(self) -> None: ...
    def pick_file(self) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def show_licences(self) -> None: ...
    def toggle_fullscreen(self) -> None: ...


class PageAsDesktop:
    def __init__(self, host: Host) -> None:
        self.copy, self.toggle_fullscreen = host.copy, host.toggle_fullscreen

    def pasted(self) -> None:
        """See `Browser.paste`."""

    def quit(self) -> None:
        """A page cannot close itself, and Quit is not offered."""
