# PyInstaller runs this for build/executable.py, passing "file" or "folder", the script, and the
# folders of the compiled core and of the icon, version and catalogues.
import os
import subprocess
import sys
from pathlib import Path

NAME = "russian-solitaire"
ROOT = Path(SPECPATH).parent
FORM = sys.argv[1]
SCRIPT, COMPILED, RESOURCES = (Path(word).absolute() for word in sys.argv[2:])
sys.path[:0] = [str(ROOT), SPECPATH]

import decoders
import licences

OUR_PACKAGES = ("game", "assets_src")
UNUSED = """
    _asyncio _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _curses
    _decimal _elementtree _hashlib _lzma _multibytecodec _ssl _uuid asyncio babel bz2 curses
    decimal doctest ftplib http IPython lzma matplotlib multiprocessing numpy packaging pandas
    pdb pkg_resources pydoc pyexpat readline rich setuptools ssl tarfile tkinter unittest
    urllib.request xml xmlrpc
"""
UNUSED_IN_PYGAME = """
    _camera _freetype _sdl2 camera docs examples font freetype ftfont gfxdraw midi pypm sndarray
    surfarray sysfont tests
"""
UNUSED_MODULES = UNUSED.split() + [f"pygame.{name}" for name in UNUSED_IN_PYGAME.split()]
if sys.platform != "linux":
    UNUSED_MODULES.append("jeepney")

os.environ["RUSSIAN_SOLITAIRE_PLAIN"] = "1"  # so that the analysis reads the core's imports
# The modes and the generated data are imported by name, which the analysis cannot follow.
BY_NAME = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for folder in ("modes", "data")
    for path in (ROOT / "game" / folder).rglob("*.py")
]
DATA = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in (ROOT / "game" / "data").rglob("*.*")
    if path.suffix not in (".py", ".pyc")
]
analysis = Analysis(
    [str(SCRIPT)],
    pathex=[str(ROOT)],
    datas=DATA,
    hiddenimports=BY_NAME,
    excludes=UNUSED_MODULES,
    optimize=2,
)
analysis.datas = [entry for entry in analysis.datas if not entry[0].startswith("pygame")]
LOCALE = "game/text/locale"
analysis.datas += [(f"{LOCALE}/{mo.name}", str(mo), "DATA") for mo in RESOURCES.glob("*.mo")]
CORE = "game/solver/core/compiled"
for path in COMPILED.iterdir():
    is_stamp = path.suffix == ".crc"
    entry = f"{CORE}/{path.name}", str(path), "DATA" if is_stamp else "BINARY"
    (analysis.datas if is_stamp else analysis.binaries).append(entry)
# These hooks would import much at every launch, for features that are not used.
SLOW_HOOKS = ("pyi_rth_inspect", "pyi_rth_pkgutil")
analysis.scripts = [entry for entry in analysis.scripts if entry[0] not in SLOW_HOOKS]


def stripped(entry):
    """Python's own libraries carry debugging data. A wheel's do not survive being stripped."""
    name, source, kind = entry
    if kind == "SYMLINK" or "pygame" in source:
        return entry
    copy = Path(workpath) / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


if sys.platform == "linux":
    # These must be the player's own: ours would need our glibc, and may not suit their drivers.
    LEFT_OUT = ("libstdc++.", "libgcc_s.", "libX", "libxcb.", "libbsd.", "libmd.")
    analysis.binaries = [stripped(e) for e in analysis.binaries if not e[0].startswith(LEFT_OUT)]
elif sys.platform == "win32":
    # Windows 10 and 11 always use their own.
    LEFT_OUT = ("api-ms-win-", "ucrtbase.")
    analysis.binaries = [e for e in analysis.binaries if not e[0].lower().startswith(LEFT_OUT)]


def is_unused(entry):
    return entry[2] == "BINARY" and decoders.UNUSED.fullmatch(licences.library_name(entry[0]))


def stand_in(entry):
    name, source, kind = entry
    decoders.write_stand_in(Path(source), copy := Path(workpath, "stand-ins", name))
    return name, str(copy), kind


def origin(entry):
    """A module's top-level package, or a library's own name. None for Python's modules and ours."""
    name, _, kind = entry
    if name.startswith("lib-dynload") or kind == "SYMLINK":
        return None
    top = name if kind == "BINARY" else Path(name).parts[0].partition(".")[0]
    is_pythons = top in sys.stdlib_module_names or top.startswith("_sysconfigdata")
    return None if is_pythons or Path(top).parts[0] in OUR_PACKAGES else top


unused = list(filter(is_unused, analysis.binaries))
analysis.binaries = [entry for entry in analysis.binaries if entry not in unused]
packed = filter(None, map(origin, [*analysis.binaries, *analysis.pure]))
if unknown := licences.without_notice(packed, sys.platform):
    sys.exit(f"no notice for {', '.join(unknown)}: leave each out, or see docs/building.md")
if sys.platform != "win32":
    analysis.binaries += map(stand_in, unused)

archive = PYZ(analysis.pure)
options = {"name": NAME, "upx": False}
if sys.platform == "win32":
    # A console program, so that a shell waits for a command and shows what it prints. Started from
    # Explorer, the manifest gives it no console on Windows 11 24H2; before that, it hides its own.
    options["hide_console"] = "hide-early"
    options["manifest"] = (ROOT / "build" / "windows.manifest").read_text()
    options |= {"icon": str(RESOURCES / "icon.ico"), "version": str(RESOURCES / "version.txt")}
is_app = sys.platform == "darwin" and FORM == "folder"
options["console"] = not is_app
if FORM == "folder":
    program = EXE(archive, analysis.scripts, exclude_binaries=True, **options)
    folder = COLLECT(program, analysis.binaries, analysis.datas, name=f"{NAME}-folder", upx=False)
else:
    EXE(archive, analysis.scripts, analysis.binaries, analysis.datas, **options)
if is_app:
    BUNDLE(
        folder,
        name="Russian Solitaire.app",
        icon=str(RESOURCES / "icon.icns"),
        version=(RESOURCES / "version.txt").read_text(),
        bundle_identifier=NAME,
        info_plist={"LSApplicationCategoryType": "public.app-category.card-games"},
    )
