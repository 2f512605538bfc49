"""The site's page, icons and manifest, from the game's own shapes, colours and words."""

import html
import json
from collections.abc import Callable
from string import Template
from typing import TypeVar

from assets_src.languages import ENGLISH, LANGUAGES
from assets_src.themes import TABLES
from game.frontends.sdl.snapshot import png_of_picture
from game.play.settings import Settings
from game.rules.cards import read_card
from game.text import language
from game.text import web as words
from game.text.table import PRODUCT
from game.ui.art import deck
from game.ui.art.icons import app_icon
from game.ui.art.pictures import Layered, Picture, Svg
from game.ui.art.svg import css

_THEME = TABLES[Settings().table]
_SAFE_SHARE = 0.7  # a phone may cut a filled icon to any shape around its middle
_CARD, _BAND = (120, 168), 48

Made = TypeVar("Made")


def _filled(side: int) -> Picture:
    ground = f'<rect width="{side}" height="{side}" fill="{css(_THEME.felt_centre)}"/>'
    inner = round(side * _SAFE_SHARE)
    margin = (side - inner) // 2
    return Layered(Svg((side, side), ground), [(app_icon(inner), (margin, margin))])


def icons() -> dict[str, bytes]:
    pictures = {f"icon-{side}.png": app_icon(side) for side in (192, 512)}
    pictures |= {f"icon-filled-{side}.png": _filled(side) for side in (180, 512)}
    return {name: png_of_picture(picture) for name, picture in pictures.items()}


def rule_pictures() -> dict[str, bytes]:
    """For the loading page, where style.css moves the pile from the back onto the Eight."""
    style = deck.DeckStyle()
    eight, *carried = (
        deck.face(read_card(c), _CARD, _BAND, style) for c in ("8H", "7H", "2C", "QS")
    )
    nothing = Svg((_CARD[0], _CARD[1] + 2 * _BAND), "")
    pile = Layered(nothing, [(face, (0, n * _BAND)) for n, face in enumerate(carried)])
    pictures = {"back": deck.back(_CARD, style), "eight": eight, "pile": pile}
    return {f"rule-{name}.png": png_of_picture(picture) for name, picture in pictures.items()}


def _in_each_language(make: Callable[[], Made]) -> dict[str, Made]:
    made = {}
    with language.restored():
        for code in LANGUAGES:
            language.use(language.Locale(code))
            made[code] = make()
    return made


def _manifest_name(code: str) -> str:
    return "manifest.json" if code == ENGLISH else f"manifest-{code}.json"


def manifests(folder: str) -> dict[str, bytes]:
    made = _in_each_language(lambda: _manifest(folder))
    return {_manifest_name(code): text.encode() for code, text in made.items()}


def _manifest(folder: str) -> str:
    listed = [("icon", 192, "any"), ("icon", 512, "any"), ("icon-filled", 512, "maskable")]
    described = {
        "name": PRODUCT(),
        "short_name": words.SHORT_NAME(),
        "description": words.DESCRIPTION(),
        "lang": language.current().language,
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": css(_THEME.felt_edge),
        "theme_color": css(_THEME.felt_edge),
        "categories": ["games"],
        "icons": [
            {
                "src": f"{folder}/{name}-{side}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, side, purpose in listed
        ],
    }
    return json.dumps(described, indent=1)


def _page_words() -> dict[str, str]:
    shown = {
        "product": PRODUCT,
        "description": words.DESCRIPTION,
        "loading": words.LOADING,
        "rule": words.RULE,
        "again": words.AGAIN,
    }
    return {name: message() for name, message in (shown | words.FOR_SCRIPTS).items()}


def _for_script(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def page(template: str, style: str, folder: str, files: object) -> str:
    texts = _in_each_language(_page_words)
    languages = {
        code: {
            "names": [code, name.lower(), english_name.lower()],
            "manifest": _manifest_name(code),
            "words": texts[code],
        }
        for code, (name, _, english_name) in LANGUAGES.items()
    }
    # Without scripts, nothing can choose among them.
    needs_script = _in_each_language(words.NEEDS_SCRIPT).items()
    return Template(template).substitute(
        {name: html.escape(text) for name, text in texts[ENGLISH].items()},
        needs_script="".join(f'<div lang="{c}">{html.escape(t)}</div>' for c, t in needs_script),
        felt=css(_THEME.felt_centre),
        edge=css(_THEME.felt_edge),
        ink=css(_THEME.ink),
        panel=css(_THEME.panel),
        accent=css(_THEME.accent),
        style=style,
        folder=folder,
        site=_for_script({"files": files}),
        languages=_for_script(languages),
    )
