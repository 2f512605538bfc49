"""Puts the game in a Linux desktop's menu, with an icon drawn from the game's own shapes."""

import argparse
import os
import re
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.ui.art.icons import app_icon_svg

NAME = "russian-solitaire"


def quoted(path: Path) -> str:
    """As an Exec line wants it: escaped once for its quotes, and again for the file."""
    inner = re.sub(r'(["`$\\])', r"\\\1", str(path))
    return '"' + inner.replace("\\", "\\\\").replace("%", "%%") + '"'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", default=str(ROOT / "dist" / NAME))
    program = shutil.which(wanted := parser.parse_args().program)
    if program is None:
        parser.error(f"{wanted} is not a program; build it first, or name the installed one")
    share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    entry = (ROOT / "build" / f"{NAME}.desktop").read_text()
    command = f"Exec={quoted(Path(program).absolute())}"
    files = {
        share / "applications" / f"{NAME}.desktop": entry.replace(f"Exec={NAME}", command),
        share / "icons" / "hicolor" / "scalable" / "apps" / f"{NAME}.svg": app_icon_svg(),
    }
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        print(path)


if __name__ == "__main__":
    main()
