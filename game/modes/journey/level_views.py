"""A level of the journey, which is small positions or a whole deal."""

from collections.abc import Mapping

from assets_src.themes import CHAPTER_TABLES
from game.catalogue import DEFAULT
from game.modes.journey.level_modes import DealLevel, TaskLevel
from game.modes.journey.levels import key_of, unannounced
from game.modes.journey.map_page import JourneyPage
from game.modes.journey.plan import PLAN, PuzzleStep, WholeDeal, chapter_of, last_level_of
from game.modes.journey.prize_pages import opening_of, prize_to_announce
from game.modes.mode_view import ModeView
from game.modes.task_run.task_view import TaskView
from game.modes.whole_deal.deal_view import DealView
from game.play.events import Movement, Played
from game.play.player import Player
from game.play.score import MOST_STARS
from game.text import journey as words
from game.text import modes, table
from game.text.message import joined, sentences
from game.text.puzzles import THEME_NAMES
from game.text.tally import STARS
from game.ui.art import sparkle
from game.ui.table import prompt
from game.ui.table.hud import Hud
from game.ui.table.tally_panel import Badge, Line, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, Command, OpenMode, OpenPage, PushPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.scene import Node

_MAP = Button(
    "journey", Look(words.MAP, "map", wordy=True, spoken=words.MAP), PushPage(JourneyPage)
)
_TRY_AGAIN = Button("won_again", Look(words.TRY_AGAIN, "restart", True, True), Action.TRY_AGAIN)


def _ending(summary: Summary, number: int, player: Player) -> Summary:
    """A prize that the level has unlocked stands in the way of going on, so that it is seen."""
    onward: Command = OpenMode(*key_of(number + 1))
    on = Button("won_next", Look(words.NEXT_LEVEL, "play", True), onward)
    if number == last_level_of(chapter := chapter_of(number)):
        on = Button("won_doll", Look(words.OPEN_IT, primary=True), onward := opening_of(chapter))
        summary = summary._replace(hint=summary.hint or words.DOLL_IS_YOURS())
    if reward := unannounced(player.store):
        badge = Badge(words.UNLOCKED(reward=words.reward(reward.setting, reward.value)), "unlock")
        summary = summary._replace(notes=(badge,))
        on = Button(
            "won_prize", Look(words.SEE_IT, primary=True), prize_to_announce(player, onward)
        )
    again = Button("won_again", Look(modes.AGAIN), OpenMode(*key_of(number)))
    buttons = again, _MAP._replace(name="won_journey"), on
    return summary._replace(title=words.LEVEL_DONE(number=number), buttons=buttons)


class TaskLevelView(TaskView[TaskLevel]):
    """The screen of a level of lessons or puzzles, in its chapter's colours."""

    def __init__(self, context: Context, mode: TaskLevel) -> None:
        super().__init__(context, mode)
        self.colours = CHAPTER_TABLES[chapter_of(mode.level)]

    def heading(self) -> tuple[str, str]:
        return modes.LEVEL(number=self.mode.level), super().heading()[1]

    def caption(self) -> str:
        """The first of a theme's puzzles names the theme."""
        step, first = self.mode.step, not (self.mode.task_number or self.mode.game.history.can_undo)
        if first and isinstance(step, PuzzleStep) and step.theme and not step.taught:
            return sentences(THEME_NAMES[step.theme](), super().caption())
        return super().caption()

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "undo": _MAP}

    def summary(self) -> Summary:
        mode = self.mode
        lines = Line(modes.MISTAKES(), mode.round.mistakes), Line(modes.HINTS(), mode.round.hints)
        hint = modes.EVERY_STAR() if mode.stars < MOST_STARS else ""
        return _ending(Summary("", lines, mode.stars, hint=hint), mode.level, mode.player)

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        """The stars that the level would win now, unless its lesson is about the dolls."""
        if self.mode.dolls is not None:
            super().paint_figures(hud, since_step)
            return
        canvas = hud.canvas
        row = self.table.frame.figures.centred(canvas.px(48), canvas.px(16))
        canvas.nodes.append(Node("note", row, STARS(won=self.mode.stars, most=MOST_STARS)))
        for place, box in enumerate(row.across(MOST_STARS)):
            canvas.centre(sparkle.star(canvas.px(15), place < self.mode.stars), box)


class DealLevelView(DealView[DealLevel]):
    """A level's table, which says its game and its goal until a move is made."""

    def __init__(self, context: Context, mode: DealLevel) -> None:
        super().__init__(context, mode)
        self._met, self._briefing = mode.standing.met, not mode.is_over
        self.colours = CHAPTER_TABLES[chapter_of(mode.level)]

    def offered(self) -> set[Action | OpenPage]:
        """Restart would count as taking moves back, so a level starts again as a new game."""
        return super().offered() - {Action.RESTART} | {Action.TRY_AGAIN}

    def heading(self) -> tuple[str, str]:
        mode, step, label = self.mode, PLAN[self.mode.level], super().heading()[1]
        if mode.game.rules is not DEFAULT:
            label = table.GAMES[mode.game.rules.name].title()
        elif mode.goal and isinstance(step, WholeDeal):
            label = modes.GRADES[step.grade]()
        return modes.LEVEL(number=mode.level), label

    def guidance(self) -> str:
        mode, step, rules = self.mode, PLAN[self.mode.level], self.mode.game.rules
        if not self._briefing:
            return ""
        theme = step.theme if mode.goal and isinstance(step, WholeDeal) else None
        about = words.THEME(theme=THEME_NAMES[theme]()) if theme else ""
        if rules is not DEFAULT:
            about = sentences(table.GAMES[rules.name].title(), table.GAMES[rules.name].blurb())
        return joined([about, words.goal(*mode.goal) if mode.goal else ""])

    def tools(self) -> Mapping[str, Button]:
        return {**super().tools(), "new": _MAP}

    def cost_of_help(self) -> str:
        return words.COST_OF_HELP() if self.mode.goal_earns_a_star else super().cost_of_help()

    def first_figure(self) -> tuple[str, str] | None:
        if self.mode.goal is None:
            return super().first_figure()
        (kind, figure), standing = self.mode.goal, self.mode.standing
        return words.GOAL(), words.standing(kind, figure, *standing)

    def _moved(self, event: Movement) -> None:
        super()._moved(event)
        self._briefing &= not isinstance(event, Played)
        before, self._met = self._met, self.mode.standing.met
        if self._met is not None and self._met != before and not self.mode.is_over:
            self.context.notices.say(words.GOAL_MET() if self._met else words.GOAL_MISSED())
            self.sound("star" if self._met else "mistake", 1)

    def summary(self) -> Summary:
        mode, summary = self.mode, super().summary()
        if mode.scored.lost:
            return summary._replace(buttons=(_MAP._replace(name="won_journey"), _TRY_AGAIN))
        met, hint = mode.standing.met, summary.hint
        if mode.scored.helped:
            hint = words.STARS_ELSEWHERE() if mode.has_unhelped_deal else ""
        elif mode.goal_earns_a_star:
            hint = "" if met else words.STAR_MISSED()
        notes = (Badge(words.GOAL_MET(), None),) if met else ()
        summary = summary._replace(stars=mode.stars_for(mode.scored), notes=notes, hint=hint)
        return _ending(summary, mode.level, mode.player)

    def note(self) -> prompt.Note | None:
        """What it says at the start takes the place of a first game's welcome."""
        briefing = "" if self.table.prompt.bar else self.guidance()
        return ModeView.note(self) or (prompt.Note(briefing, "caption") if briefing else None)
