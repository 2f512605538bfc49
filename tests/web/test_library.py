"""The site's Python is trimmed, and a module that it lacks would fail only when first used."""

import json

_USE_EVERYTHING = """
import importlib, json, pathlib, sys, traceback
for path in pathlib.Path("/installed").rglob("*.pyc"):
    importlib.import_module(".".join(path.with_suffix("").parts[2:]).removesuffix(".__init__"))

from game.notation.files import decode
samples = [("Дама пик".encode(name)) for name in ("utf-8-sig", "utf-16", "utf-32")]
found = [*map(decode, [*samples, "deal".encode("utf-16-be")])]
try:
    sys.pathh
except AttributeError:
    found.append(traceback.format_exc().splitlines()[-1].split(":")[0])
json.dumps(found)
"""


def test_every_module_imports_and_every_kind_of_text_is_read(new_tab, site):
    found = json.loads(new_tab().open(site).run_python(_USE_EVERYTHING))
    assert found == [*["Дама пик"] * 3, "deal", "AttributeError"]
