"""Hatchling runs this for every wheel and install. It compiles the catalogues and the core."""

import runpy
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Compile(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root).resolve()
        if version != "editable":
            build_data["force_include"] |= self._catalogues(root)
        try:
            made = runpy.run_path(str(root / "build" / "core.py"))["compile_core"]()
        except Exception as error:  # each system fails in its own way without a compiler
            self.app.display_warning(f"The solver will run as plain Python: {error}")
            return
        if version != "editable":
            build_data["force_include"] |= {str(p): p.relative_to(root).as_posix() for p in made}
            build_data |= {"pure_python": False, "infer_tag": True}

    def _catalogues(self, root: Path) -> dict[str, str]:
        sys.path.insert(0, str(root))
        from game.text.language import write_catalogues

        self._scratch = tempfile.TemporaryDirectory()  # It is removed when the build ends.
        made = write_catalogues(Path(self._scratch.name))
        return {str(path): f"game/text/locale/{path.name}" for path in made}
