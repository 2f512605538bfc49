"""The command line. Each command's module is imported only when it runs."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # Imports leave no garbage. The window turns the collector on again after its first frame.
    gc.disable()
    try:
        return _main(list(sys.argv[1:] if argv is None else argv))
    finally:
        gc.enable()


def _main(words: list[str]) -> int:
    from game.text.errors import InputError, worded

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if sys.platform == "win32":
        _write_utf8()
    try:
        with worded():
            status = _run(words)
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        print("russian-solitaire:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would otherwise try the failed write again as it exits.
        if sys.stdout:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return 0
        print(f"russian-solitaire: {error}", file=sys.stderr)
        return 2
    return status


def _write_utf8() -> None:
    """To a pipe or a file, Windows would write its code page, which has no suit signs."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and as_windows_says_it)


def _run(words: list[str]) -> int:
    if words == ["--solver-worker"]:
        from game.jobs.server import serve

        gc.enable()
        serve()
    from game.cli.arguments import parse

    command, options = parse(words)
    if command:
        gc.enable()
    module: object
    if command in ("solve", "advise", "review", "study"):
        from game.cli import solving as module
    elif command in ("deal", "compose", "prove", "puzzles"):
        from game.cli import deals as module
    elif command in ("scores", "visits"):
        from game.cli import kiosk as module
    elif command == "show":
        from game.cli import show as module
    elif command:
        from game.cli import record as module
    else:
        from game.cli import play as module
    status: int = getattr(module, f"run_{command or 'window'}")(options)
    return status
