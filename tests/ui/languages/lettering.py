"""Finds what is wrong with the text of a scene, from where its letters are really drawn."""

from itertools import combinations, pairwise
from typing import NamedTuple

from game.layout.geometry import Box
from game.ui.art import sparkle, text
from game.ui.art.cache import clear_all
from game.ui.art.glyphs import margin


class Line(NamedTuple):
    words: str
    box: Box
    order: int


class Lettering:
    """A scene holds only pictures, so this notes the words of each as it is made."""

    def __init__(self, monkeypatch):
        self._pictures, self._broken = {}, set()
        for module, name in ((text, "line"), (sparkle, "outlined"), (sparkle, "ribbon")):
            monkeypatch.setattr(module, name, self._noting(getattr(module, name)))
        monkeypatch.setattr(text, "_broken", self._noting_breaks(text._broken))
        clear_all()

    def _noting(self, draw):
        def noted(words, cap, *more):
            picture = draw(words, cap, *more)
            self._pictures[id(picture)] = picture, words, cap
            return picture

        return noted

    def _noting_breaks(self, break_up):
        def noted(word, *more):
            pieces = break_up(word, *more)
            self._broken |= {(piece, rest, word) for piece, rest in pairwise(pieces)}
            return pieces

        return noted

    def lines(self, scene):
        """Each from the top of its capitals to its baseline."""
        for order, sprite in enumerate(scene.sprites):
            if noted := self._pictures.get(id(sprite.picture)):
                picture, words, cap = noted
                top = max(margin(cap), (picture.height - cap) // 2 - 1)
                yield Line(words, Box(sprite.x, sprite.y + top, picture.width, cap), order)

    def faults(self, scene):
        lines = [line for line in self.lines(scene) if line.words.strip()]
        window = Box(0, 0, *scene.background.size)
        found = [f"cut: {words}" for words in scene.cut_short]
        for words, box, _ in lines:
            found += [f"no glyph for {sign}: {words}" for sign in text.missing(words)]
            found += [f"off the screen: {words}"] * (window.union(box) != window)
        for (upper, *_), (lower, *_) in pairwise(lines):
            broken = (
                w for piece, rest, w in self._broken if upper == piece and lower.startswith(rest)
            )
            found += [f"broken: {word}" for word in broken]
        for under, over in combinations(lines, 2):
            if under.box.inset(-1, 0).overlap(over.box) and not _is_screened(scene, under, over):
                found.append(f"overlap: {under.words} and {over.words}")
        for button in scene.buttons:
            # On a full table, a note or a caption lies over the title, a button with no face.
            floating = (n.box for n in scene.nodes if n.role in ("note", "text") and _floats(n))
            if button.name == "deal" and any(box.overlap(button.box) for box in floating):
                continue
            for line in lines:
                if _runs_into(line, button.box) and not _is_hidden(scene, line, lines):
                    found.append(f"across the button {button.name}: {line.words}")
        return found


def _box_of(sprite):
    return Box(sprite.x, sprite.y, sprite.picture.width, sprite.height)


def _is_screened(scene, under, over):
    """By a panel or a ribbon that lies between the two, and bears all of the upper one."""
    between = map(_box_of, scene.sprites[under.order + 1 : over.order])
    return any(box.union(over.box) == box for box in between)


def _runs_into(line, box):
    return line.box.overlap(box) and box.inset(-1, -1).union(line.box) != box.inset(-1, -1)


def _is_hidden(scene, line, lines):
    """Behind a page, or behind a panel that bears other words."""
    later = [other.box for other in lines if other.order > line.order]
    for box in map(_box_of, scene.sprites[line.order + 1 :]):
        is_panel = any(box.h > 6 * words.h and box.union(words) == box for words in later)
        if box.overlap(line.box) and (is_panel or box.w == scene.background.width):
            return True
    return False


def _floats(node):
    """The title's own words are not spoken, and a caption's are."""
    return node.role == "note" or node.spoken is None
