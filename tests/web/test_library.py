"""The site's Python is trimmed, and a module that it lacks would fail only when first used."""

_RUN = """async (source) => {
    const main = document.querySelector("script[type=module]").src;
    const { download, startPython } = await import(new URL("runtime.js", main));
    const runtime = await download(JSON.parse(site.textContent).files, () => {});
    const builtins = await startPython(runtime, "builtins");
    const names = builtins.dict();
    builtins.exec(source, names);
    return names.get("found").toJs();
}"""
_USE_EVERYTHING = """
import importlib, re, sys, traceback, zipfile
with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
    paths = [name[:-4] for name in library.namelist() if re.match("game/.*pyc", name)]
for path in paths:
    importlib.import_module(path.replace("/", ".").removesuffix(".__init__"))

from game.notation.files import decode
samples = [("Дама пик".encode(name)) for name in ("utf-8-sig", "utf-16", "utf-32")]
found = [*map(decode, [*samples, "deal".encode("utf-16-be")])]
try:
    sys.pathh
except AttributeError:
    found.append(traceback.format_exc().splitlines()[-1].split(":")[0])
"""


def test_every_module_imports_and_every_kind_of_text_is_read(new_tab, site):
    found = new_tab().open(site).page.evaluate(_RUN, _USE_EVERYTHING)
    assert found == [*["Дама пик"] * 3, "deal", "AttributeError"]
