"""The picture, sound and font decoders in pygame-ce's wheel, which the game never uses.

They take 3 MB of the executable, and three are under the LGPL. On Windows SDL loads one only when
it needs it, so they are left out. Elsewhere SDL is linked to them, so each becomes a stand-in that
has its symbols and none of its code.
"""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

UNUSED = re.compile(
    "flac|fluidsynth|jpeg|mpg123|ogg|opus(file)?|sharpyuv|sndfile|tiff|vorbis(enc|file)?|wavpack"
    "|webp(demux)?|xmp|brotli(common|dec)|freetype|harfbuzz|portmidi|sdl2_ttf"
)


def write_stand_in(library: Path, stand_in: Path) -> None:
    on_macos = sys.platform == "darwin"
    listing = (
        ["nm", "-gU"] if on_macos else ["nm", "-D", "--defined-only", "--with-symbol-versions"]
    )
    versions: defaultdict[str, list[str]] = defaultdict(list)
    for line in subprocess.check_output([*listing, library], text=True).splitlines():
        if len(fields := line.split()) == 3 and fields[1] in "TDRBS":
            name, _, version = fields[2].partition("@@")
            # A name with @ is kept only for older programs. The loader would run _init and _fini.
            if "@" not in name and name not in ("_init", "_fini"):
                versions[version].append(name)
    names = sorted({name for names in versions.values() for name in names})
    source = "".join(
        f'void f{n}(void) __asm__("{name}"); void f{n}(void) {{ __builtin_trap(); }}\n'
        for n, name in enumerate(names)
    )
    stand_in.parent.mkdir(parents=True, exist_ok=True)
    if on_macos:
        flags = ["-dynamiclib", "-install_name", f"@rpath/{library.name}"]
        flags += ["-compatibility_version", "9999", "-headerpad_max_install_names"]
    else:
        flags = ["-shared", "-nostdlib", "-s", f"-Wl,-soname,{library.name}"]
        if script := "".join(f"{v} {{ {';'.join(n)}; }};" for v, n in versions.items() if v):
            (path := stand_in.with_name(f"{stand_in.name}.map")).write_text(script)
            flags.append(f"-Wl,--version-script={path}")
    command = ["cc", *flags, "-o", str(stand_in), "-x", "c", "-"]
    subprocess.run(command, input=source, text=True, check=True)
