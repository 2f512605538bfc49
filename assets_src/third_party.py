"""The work of others that a release holds. The About page and licences.txt both list it."""

from typing import NamedTuple

# Systems are named as `sys.platform` names them.
_DESKTOP = ("linux", "win32", "darwin")
_BROWSER = ("emscripten",)
_ALL = _DESKTOP + _BROWSER


class Component(NamedTuple):
    """A library or program by others. `licences` are SPDX identifiers, and all of them apply."""

    name: str
    copyright: str
    licences: tuple[str, ...]
    source: str
    systems: tuple[str, ...]


_COMPONENTS = (
    Component(
        "Python",
        "2001 Python Software Foundation",
        ("Python-2.0.1",),
        "github.com/python/cpython",
        _ALL,
    ),
    Component(
        "pygame-ce",
        "2000-2001 Pete Shinners and others",
        ("LGPL-2.1-or-later",),
        "github.com/pygame-community/pygame-ce",
        _DESKTOP,
    ),
    Component(
        "Pyodide", "the Pyodide contributors", ("MPL-2.0",), "github.com/pyodide/pyodide", _BROWSER
    ),
    Component(
        "SDL, SDL_image, SDL_mixer", "Sam Lantinga", ("Zlib",), "github.com/libsdl-org", _DESKTOP
    ),
    Component(
        "AccessKit",
        "the AccessKit authors; 2015 The Chromium Authors",
        ("MIT", "BSD-3-Clause"),
        "github.com/AccessKit",
        _DESKTOP,
    ),
    Component(
        "Rust crates in AccessKit",
        "their authors, who are named in licences.txt",
        ("Apache-2.0", "MIT", "Zlib"),
        "crates.io",
        _DESKTOP,
    ),
    Component(
        "Emscripten",
        "2010-2014 Emscripten authors",
        ("MIT",),
        "github.com/emscripten-core/emscripten",
        _BROWSER,
    ),
    Component("musl", "Rich Felker and others", ("MIT",), "musl.libc.org", _BROWSER),
    Component("SQLite", "", ("blessing",), "sqlite.org", _ALL),
    Component("zlib", "Jean-loup Gailly and Mark Adler", ("Zlib",), "zlib.net", _ALL),
    Component(
        "libpng", "The PNG Reference Library Authors", ("libpng-2.0",), "libpng.org", _DESKTOP
    ),
    Component(
        "libffi",
        "1996-2026 Anthony Green, Red Hat, Inc and others",
        ("MIT",),
        "github.com/libffi/libffi",
        _ALL,
    ),
    Component(
        "Expat",
        "1998-2000 Thai Open Source Software Center Ltd and Clark Cooper; Expat maintainers",
        ("MIT",),
        "github.com/libexpat/libexpat",
        ("linux", *_BROWSER),
    ),
    Component(
        "platformdirs",
        "The platformdirs developers",
        ("MIT",),
        "github.com/tox-dev/platformdirs",
        _DESKTOP,
    ),
    Component(
        "tqdm",
        "2013 noamraph; 2015-2026 Casper da Costa-Luis",
        ("MPL-2.0", "MIT"),
        "github.com/tqdm/tqdm",
        _DESKTOP,
    ),
    Component(
        "cachetools", "2014-2026 Thomas Kemmer", ("MIT",), "github.com/tkem/cachetools", _ALL
    ),
    Component(
        "QR Code generator",
        "Project Nayuki",
        ("MIT",),
        "github.com/nayuki/QR-Code-generator",
        _ALL,
    ),
    Component(
        "darkdetect",
        "2019 Alberto Sottile",
        ("BSD-3-Clause",),
        "github.com/albertosottile/darkdetect",
        _DESKTOP,
    ),
    Component(
        "Jeepney", "2017 Thomas Kluyver", ("MIT",), "gitlab.com/takluyver/jeepney", ("linux",)
    ),
    Component(
        "Colorama",
        "2010 Jonathan Hartley",
        ("BSD-3-Clause",),
        "github.com/tartley/colorama",
        ("win32",),
    ),
    Component(
        "PyInstaller",
        "2010-2023 PyInstaller Development Team",
        ("GPL-2.0-or-later WITH Bootloader-exception",),
        "github.com/pyinstaller/pyinstaller",
        _DESKTOP,
    ),
    Component(
        "Visual C++ runtime",
        "Microsoft Corporation",
        ("LicenseRef-Microsoft",),
        "visualstudio.microsoft.com/license-terms",
        ("win32",),
    ),
    Component(
        "bzip2", "1996-2019 Julian R Seward", ("bzip2-1.0.6",), "sourceware.org/bzip2", _BROWSER
    ),
    Component(
        "xz-decompress",
        "Steve Sanderson and Tim Perry; its walloc, 2020 Igalia, S.L.",
        ("MIT",),
        "github.com/httptoolkit/xz-decompress",
        _BROWSER,
    ),
    Component("XZ Utils", "the XZ Utils authors", ("0BSD",), "tukaani.org/xz", _BROWSER),
    Component(
        "Zstandard",
        "Meta Platforms, Inc. and affiliates",
        ("BSD-3-Clause",),
        "github.com/facebook/zstd",
        _BROWSER,
    ),
    Component("mpdecimal", "Stefan Krah", ("BSD-2-Clause",), "bytereef.org/mpdecimal", _BROWSER),
    Component(
        "mimalloc",
        "Microsoft Research, Daan Leijen",
        ("MIT",),
        "github.com/microsoft/mimalloc",
        _BROWSER,
    ),
    Component(
        "HACL",
        "2016-2022 INRIA, CMU and Microsoft Corporation; HACL Contributors",
        ("MIT",),
        "github.com/hacl-star/hacl-star",
        _BROWSER,
    ),
)


def components(system: str) -> list[Component]:
    return [component for component in _COMPONENTS if system in component.systems]
