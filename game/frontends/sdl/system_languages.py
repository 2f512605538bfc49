"""The languages that the system prefers."""

import os
import sys


def preferred() -> tuple[str, ...]:
    """Their tags, the best first. The variables are gettext's, and count on every system."""
    listed = filter(None, os.environ.get("LANGUAGE", "").split(":"))
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    named = (*listed, *list(locales)[:1])
    if named or sys.platform not in ("win32", "darwin"):
        return named
    import pygame.system

    return tuple(each["language"] for each in pygame.system.get_pref_locales())
