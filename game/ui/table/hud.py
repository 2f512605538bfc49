"""Paints the table's title, figures and buttons."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import NamedTuple

from game.layout.geometry import Box
from game.rules.position import PACK
from game.text import advice, cards, labels, modes
from game.text import table as words
from game.ui.art import surfaces, text
from game.ui.table.card_table import Table
from game.ui.toolkit.canvas import Align, Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.scene import Node

TOOLS = {
    name: Button(name, Look(words.BUTTONS[name], name, wordy=name == "new"), command)
    for name, command in dict[str, Command](
        undo=Action.UNDO, redo=Action.REDO, hint=Action.HINT, new=Action.NEW, menu=OpenPage.MENU
    ).items()
}
HOME = Button("home", Look(modes.HOME, "home"), OpenPage.HOME)
_VERDICT_ICONS = {"winnable": "check", "unwinnable": "cross"}
FINISH = Button("finish", Look(words.FINISH, "play", primary=True, wordy=True), Action.FINISH)
# In the small stage's pixels.
_LISTED_ABOVE, _ROW, _ROW_UNDER_DOLLS, _TWO_ROWS, _CELL, _DOLLS = 40, 12, 10, 22, 42, 46


class Places(NamedTuple):
    """Where the figures stand: one under another in a rail, and side by side in a header."""

    listed: bool  # Each label shares a row with its value.
    cells: list[tuple[Box, Box]]  # A box for each label, and one for its value.
    dolls: Box


class Hud:
    """The painter of all that stands around the cards, for one frame."""

    def __init__(self, canvas: Canvas, table: Table) -> None:
        self.canvas, self._table = canvas, table
        self._frame, self._theme, self._history = table.frame, canvas.theme, table.history

    def paint_buttons(self, tools: Mapping[str, Button], under_a_tally: bool = False) -> None:
        for place, (name, look, command) in tools.items():
            self._button(name, self._frame.buttons[place], look, command)
        if "gather" in self._frame.buttons and not under_a_tally:
            self._gather()
        canvas, title = self.canvas, self._frame.buttons["deal"]
        if OpenPage.LANGUAGE in canvas.offered:
            canvas.control("language", title, labels.LANGUAGE(), OpenPage.LANGUAGE)
        else:
            canvas.control("deal", title, labels.COPY_DEAL(), Action.COPY_DEAL)

    def _button(self, name: str, box: Box, look: Look, command: Command | None) -> None:
        canvas, repeats = self.canvas, command in (Action.UNDO, Action.REDO)
        facts = box, look, command, canvas.state_of(name, command)
        paint = partial(canvas.button, name, box, look, command, repeats)
        self._table.paint_cache.paint(canvas, ("button", name), facts, paint)

    def paint_heading(self, title: str, label: str) -> None:
        self._captions()
        has_globe = OpenPage.LANGUAGE in self.canvas.offered
        self._cached("heading", self._heading, title, label, has_globe)

    def _heading(self, title: str, label: str, has_globe: bool) -> None:
        canvas, box, accent = self.canvas, self._frame.buttons["deal"], self._theme.accent
        number = box._replace(y=box.bottom - canvas.px(11), h=canvas.px(10))
        head = box._replace(h=box.h - canvas.px(11))
        tall = head.h >= canvas.px(20)
        if tall and " " in title and text.width(title, canvas.px(6.6), True) > box.w:
            rows = title.split(" ", 1)
            bold = all(canvas.fits(word, head, bold=True) for word in rows)
            for word, row in zip(rows, head.down(2), strict=True):
                canvas.text(word, row, 8, accent, bold=bold, spoken="")
        elif tall:
            rule = surfaces.ornament(min(box.w, canvas.px(80)), self._theme.panel_edge)
            canvas.centre(rule, head._replace(y=head.bottom - canvas.px(7), h=canvas.px(6)))
            row, bold = head._replace(h=head.h - canvas.px(7)), canvas.fits(title, head, bold=True)
            canvas.text(title, row, 10, accent, bold=bold, spoken="")
        else:
            bold = box.w > canvas.px(88) and canvas.fits(title, head, bold=True)
            canvas.text(title, head, 8, accent, bold=bold, spoken="")
        if has_globe:
            side = canvas.px(12)
            number = number.centred(min(number.w, side + text.width(label, canvas.px(7))), number.h)
            canvas.icon("globe", number._replace(w=side - canvas.px(2)), 9, accent)
            number = number._replace(x=number.x + side, w=number.w - side)
        if text.width(label, canvas.px(6)) > number.w:
            label = label.removeprefix("#")
        canvas.text(label, number.inset(-canvas.px(1), 0), 7, self._theme.ink_dim, spoken="")

    def places(self, count: int, with_dolls: bool = False) -> Places:
        """Places for so many figures. The dolls come first, and take what room those leave."""
        box, px = self._frame.figures, self._frame.px
        if box.h > px(_LISTED_ABOVE):
            row = min(
                box.h // max(1, count + with_dolls), px(_ROW_UNDER_DOLLS if with_dolls else _ROW)
            )
            high = min(box.h - count * row, px(_DOLLS)) * with_dolls
            whole = box.centred(min(box.w - px(2), px(76)), high + count * row)
            rows = [whole._replace(y=whole.y + high + n * row, h=row) for n in range(count)]
            return Places(True, [(each, each) for each in rows], whole._replace(h=high))
        whole = box.centred(min(box.w, px(_CELL) * (count + with_dolls + 1)), box.h)
        wide = min(whole.w // (count + 1) + px(8), 2 * box.h) * with_dolls
        cell = min((whole.w - wide) // max(1, count), px(_CELL))
        whole = box.centred(wide + count * cell, min(box.h, px(_TWO_ROWS)))
        columns = [whole._replace(x=whole.x + wide + n * cell, w=cell) for n in range(count)]
        cells = [(upper, lower) for each in columns for upper, lower in [each.down(2)]]
        return Places(False, cells, box._replace(x=whole.x, w=wide))

    def paint_figures(self, figures: list[tuple[str, str]], places: Places | None = None) -> None:
        """Each figure is a label and a value. The score lights up while points go into it."""
        rewards, (listed, cells, _) = self._table.rewards, places or self.places(len(figures))
        for number, ((label, value), boxes) in enumerate(zip(figures, cells, strict=False)):
            if is_score := label == words.SCORE():
                rewards.score_at = boxes[1].across(2)[1].centre if listed else boxes[1].centre
            lit = is_score and rewards.paying
            self._cached(("figure", number), self._figure, label, value, *boxes, lit)

    def _figure(self, label: str, value: str, for_label: Box, for_value: Box, lit: bool) -> None:
        canvas, theme = self.canvas, self._theme
        left: Align = "centre"
        right: Align = "centre"
        if label and for_label == for_value:  # The label has what the value leaves of their row.
            cap = max(canvas.px(7), min(canvas.cap(7), for_value.h - canvas.px(3)))
            wide, left, right = min(for_value.w, text.width(value, cap)), "left", "right"
            for_value = for_value._replace(x=for_value.right - wide, w=wide)
            for_label = for_label._replace(w=for_label.w - wide - canvas.px(1))
        if text.width(label, canvas.px(6)) <= for_label.w:
            canvas.text(label, for_label, 6, theme.ink_dim, left, spoken="")
        spoken = labels.CHOSEN(name=label, value=value) if label else value
        canvas.text(value, for_value, 7, theme.accent if lit else theme.ink, right, spoken=spoken)

    def _cached(self, name: Hashable, paint: Callable[..., None], *given: object) -> None:
        """Paints afresh only if the frame, or anything that `paint` is given, has changed."""
        facts = self._frame, given
        self._table.paint_cache.paint(self.canvas, name, facts, partial(paint, *given))

    def paint_verdict(self, for_label: Box, for_icon: Box) -> None:
        canvas, theme, verdict = self.canvas, self._theme, self._table.prompt.verdict
        colour = {"winnable": theme.good, "unwinnable": theme.bad}.get(verdict or "", theme.ink_dim)
        label = advice.VERDICTS[verdict]() if verdict else "…"
        align: Align = "centre"
        if for_icon == for_label:
            for_icon = for_icon._replace(x=for_icon.right - canvas.px(8), w=canvas.px(8))
            for_label, align = for_label._replace(w=for_label.w - for_icon.w), "left"
        if text.width(label, canvas.px(6)) <= for_label.w:
            canvas.text(label, for_label, 6, colour, align, spoken="")
        else:
            for_icon = for_icon.union(for_label)
        if verdict:
            canvas.nodes.append(Node("note", for_icon, label, "verdict"))
        canvas.icon(_VERDICT_ICONS.get(verdict or "", "question"), for_icon, 8, colour)

    def _captions(self) -> None:
        """Under each two-pack foundation, which way it builds and the card that it needs."""
        canvas, rules, theme = self.canvas, self._history.rules, self._theme
        for number, row in enumerate(self._frame.captions):
            needed = rules.foundation_needs(self._table.animator.shown, number)
            if needed is None:
                canvas.icon("check", row, 8, theme.good)
                continue
            side, wide = canvas.px(7), text.width(cards.label(needed), canvas.px(7))
            row = row.centred(side + wide + canvas.px(1), row.h)
            way = "up" if rules.foundation_step(number) > 0 else "down"
            canvas.icon(way, row._replace(w=side), 7, theme.accent)
            ink = theme.bad if needed.red else theme.ink
            canvas.text(cards.label(needed), row, 7, ink, "right", spoken="")

    def _gather(self) -> None:
        canvas, box, rules = self.canvas, self._frame.buttons["gather"], self._history.rules
        position, theme = self._history.position, self._theme
        urged = bool(position.pack) or (PACK, "hint") in self._table.prompt.marks.piles
        usable = Action.USE_PACK in canvas.offered
        label = words.DEAL() if position.pack else words.GATHER()
        if not position.pack and position.gathers == rules.max_gathers:
            label = words.LAST_DEAL()
        which = words.WHICH_DEAL(number=position.gathers + 1, total=rules.max_gathers + 1)
        look = Look(primary=urged, spoken=f"{label}. {which}")
        self._button("gather", box, look, Action.USE_PACK)
        ink = theme.accent_ink if urged and usable else theme.ink if usable else theme.ink_dim
        upper, lower = box.centred(box.w - canvas.px(4), canvas.px(24)).down(2)
        canvas.text(label, upper, 8, ink, bold=True, spoken="")
        canvas.text(which, lower, 7, ink, spoken="")
