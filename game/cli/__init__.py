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
    if command == "show":
        from game.cli.show import run
    elif command == "solve":
        from game.cli.solve import run
    elif command == "advise":
        from game.cli.advise import run
    elif command == "review":
        from game.cli.review import run
    elif command == "deal":
        from game.cli.deals import run_deal as run
    elif command == "compose":
        from game.cli.deals import run_compose as run
    elif command == "prove":
        from game.cli.deals import run_prove as run
    elif command == "puzzles":
        from game.cli.puzzles import run
    elif command == "study":
        from game.cli.study import run
    elif command == "stats":
        from game.cli.stats import run
    elif command == "games":
        from game.cli.games import run
    elif command == "scores":
        from game.cli.scores import run
    elif command == "visits":
        from game.cli.visits import run
    elif command == "export":
        from game.cli.archive import run_export as run
    elif command == "import":
        from game.cli.archive import run_import as run
    elif command == "reset":
        from game.cli.archive import run_reset as run
    else:
        from game.cli.play import run
    return run(options)
