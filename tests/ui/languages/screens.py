"""Tours that visit every screen. Each yields a name and the table, at each stop."""

from pathlib import Path
from types import SimpleNamespace

from game.app.kiosk.guide import Guide
from game.app.kiosk.options import KioskOptions
from game.app.shell import Opening
from game.catalogue import GAMES
from game.modes.journey.plan import CHAPTER_COUNT, PLAN
from game.modes.journey.prize_pages import opening_of
from game.notation.parser import read_game
from game.play.settings import CHOICES
from game.rules.russian import RUSSIAN
from game.solver.puzzles.puzzle import THEMES
from game.text.how_to_play import KEY_LISTS, LESSONS
from game.ui.toolkit.commands import (
    Action,
    ChangeSetting,
    OpenChallenge,
    OpenGame,
    OpenMode,
    OpenPage,
)
from game.ui.toolkit.input import Key
from tests.driver import Driver
from tests.support import OPEN_RUSSIAN_BOARD, best_move, game_text, random_moves, with_every_star
from tests.ui.modes import dolling, duelling
from tests.ui.modes.playing import blunder, solve

LOST = game_text("russian", 17, random_moves(RUSSIAN, 17, 99, 3))
LONGEST_DEAL = 2_147_483_647
SETTINGS = {"reduced_motion": True, "own_indices": True}


class AtADesk(Driver):
    window = SimpleNamespace(copy=lambda _: True, pasted=lambda: "", quit=None)


def _save(_):
    yield from ()
    return Path("Downloads/record.json")


_FILES = SimpleNamespace(save=_save, latest=lambda: None)


def opened(text, size, language, **settings):
    settings = SETTINGS | settings
    return AtADesk(text, size, record_files=_FILES, language=language, **settings)


def win(table):
    """With no frame drawn on the way."""
    while not table.position.won:
        table.session.play(best_move(table.mode))
    table.update()
    for _ in range(48):
        table.stack.advance(0.25)
    table.step()


def _pushing(table, names, prefix=""):
    for name in names.split():
        table.push(name)
        yield prefix + name, table


def tables(size, language):
    for game in GAMES:
        table = opened(game_text(game, LONGEST_DEAL), size, language, welcomed=False, coach="live")
        yield f"welcome {game}", table
        yield from _pushing(table, "hint", f"{game} ")
        table.execute(OpenPage.HELP)
        for page in range(len(LESSONS[game]) + len(KEY_LISTS)):
            yield f"help {game} {page}", table
            table.push("lesson_more")
    for name, settings in {"by hand": {"by_hand": True}, "left": {"left_handed": True}}.items():
        yield name, opened(game_text("two-pack", 3), size, language, **settings)
    yield from _pushing(opened(game_text("two-pack", 3), size, language), "gather gather")
    table = opened(game_text("russian", 47), size, language)
    table.execute(Action.SHOW_ME)
    yield "show me", table
    yield from _pushing(table, "bar_pause")
    table = opened(LOST, size, language, coach="live")
    yield "lost", table
    yield from _pushing(table, "bar_review later later earlier close menu show_me bar_back")
    table = opened(game_text("russian", 17016), size, language, auto_home=True)
    for step in range(4):
        yield from _pushing(table, "hint", f"step {step} ")
    yield (
        "never winnable",
        opened(game_text("russian", 1, random_moves(RUSSIAN, 1, 99)), size, language),
    )
    yield "typed", opened(OPEN_RUSSIAN_BOARD, size, language)
    yield "lost, no coach", opened(LOST, size, language, coach="off")


def dolls(size, language):
    table = opened(dolling.composed(), size, language, ask_before_help=True)
    yield "three dolls", table
    yield from _pushing(table, "hint", "cost of ")
    table.execute(Action.STOP_ADVICE)
    for number in range(3):
        table.make(dolling.reach_a_trap(table))
        table.settle()
        yield f"trap {number}", table
        table.push("bar_take_back")
    dolling.play_out(table)
    table.wait(5, 0.25)
    yield "practice done", table


def pages(size, language):
    table = opened(game_text("russian", 47), size, language, store=with_every_star())
    yield from _pushing(
        table, "menu more statistics grade_expert tab_recent previous in_play", "new "
    )
    yield from _pushing(table, "previous about notices page_more")
    table.execute(Action.CLOSE_PAGES)
    for name, commands in {
        "won": [],
        "won again": [Action.RESTART, Action.HINT],
        "won with help": [OpenGame(read_game("47")), Action.HINT],
    }.items():
        for command in commands:
            table.execute(command)
        win(table)
        assert table.control("won_new")
        yield name, table
    table.execute(Action.NEW)
    table.game.begun = True
    yield "dealt", table
    yield from _pushing(
        table, "new menu home games previous door_puzzles previous more in_play previous keypad"
    )
    yield from _pushing(table, " ".join("9" * 21), "keypad ")
    yield from _pushing(table, "previous statistics tab_recent tab_daily")
    yield from _pushing(table, "month_less " * 11)
    yield from _pushing(table, "tab_manage save_file open_file reset keep_record previous settings")
    for tab in ("play", "look", "view", "feel", "sound", "language"):
        yield from _pushing(table, f"tab_{tab}")
        for name in [b.name.removesuffix("_more") for b in table.scene.buttons]:
            for value in CHOICES.get(name, ()) if name not in ("language", "text_size") else ():
                table.execute(ChangeSetting(name, value))
                yield f"{name} {value}", table
    yield from _pushing(table, "previous previous mode_journey")
    table.step()
    yield "prize", table
    yield from _pushing(table, "later")
    while any(b.name == "chapter_less" and b.command for b in table.scene.buttons):
        yield from _pushing(table, "chapter_less")


def modes(size, language):
    table = opened(Opening("lessons"), size, language)
    table.execute(OpenPage.HOME)
    yield "home", table
    yield from _pushing(table, "mode_journey level_9", "new ")
    yield from _pushing(table, "home more settings tab_look table_less", "locked ")
    table.execute(Action.CLOSE_PAGES)
    while not table.mode.finished:
        yield f"lesson {table.mode.task_number}", table
        solve(table)
    table.wait(5, 0.25)
    yield "lessons done", table
    table.execute(OpenMode("puzzles"))
    yield "puzzle", table
    yield from _pushing(table, "hint", "puzzle ")
    blunder(table)
    yield "refuted", table
    table.execute(Action.GO_ON)
    yield "corrected", table
    solve(table)
    yield from _pushing(table, "themes", "puzzle ")
    table.execute(Action.CLOSE_PAGES)
    for theme in THEMES:
        table.execute(OpenMode("puzzles", theme))
        yield theme, table
    table.execute(OpenPage.HOME)
    yield "home again", table
    table.execute(Action.CLOSE_PAGES)
    for timed in (True, False):
        table.execute(ChangeSetting("timed_rounds", timed))
        table.execute(OpenMode("rush"))
        yield f"rush {timed}", table
        solve(table)
        while not table.mode.finished:
            blunder(table)
            yield f"rush {timed} refuted", table
            table.execute(Action.GO_ON)
            table.execute(Action.GO_ON)
        table.wait(5, 0.25)
        yield f"rush {timed} over", table
        yield from _pushing(table, "won_list", f"rush {timed} ")
        table.execute(Action.CLOSE_PAGES)
    for number in range(1, 6):
        table.execute(OpenMode("journey", str(number)))
        while not table.mode.finished:
            solve(table)
        table.wait(5, 0.25)
        yield f"level {number} done", table
    table = opened(Opening("daily"), size, language, store=with_every_star())
    win(table)
    yield "daily won", table
    for day in range(14, 21):
        table.execute(OpenMode("daily", f"2026-09-{day}"))
        yield f"daily {day}", table
    for mode in (OpenMode("daily"), OpenMode("daily", "2026-09-30"), OpenMode("journey", "10")):
        table.execute(mode)
        table.execute(Action.RESTART)
        table.session.play(best_move(table.mode))
    for game in GAMES:
        table.execute(OpenGame(read_game(game_text(game, LONGEST_DEAL))))
        table.session.play(table.game.rules.legal_moves(table.position)[0])
    table.execute(OpenPage.IN_PLAY)
    yield from _pushing(table, "give_up_2 page_more")


def races(size, language):
    table = opened(game_text("russian", 47), size, language)
    win(table)
    yield from _pushing(table, "won_challenge")
    for _ in range(8):
        table.press(Key("w"))
    yield from _pushing(table, "send race_it")
    rival = table.game_screen.race.rival._replace(name="W" * 8, helped=True, seconds=35_999)
    table.execute(OpenChallenge(rival._replace(answers=rival._replace(unfinished=True))))
    yield "answer", table
    table.push("done")
    for seconds in (0, 36_000):
        table.execute(OpenChallenge(rival))
        yield "racing", table
        yield from _pushing(table, "menu close")
        table.mode.accept_help("hint")
        table.game.seconds = seconds
        win(table)
        yield f"raced in {seconds}", table


def duels(size, language):
    table = opened(Opening("duel"), size, language)
    yield "warm-up", table
    names = "set_up handicap_less doll_2 done set_up doll_0 done"
    yield from _pushing(table, names, "duel ")
    duelling.solve(table, 0)
    yield "ready", table
    duelling.racing(table)
    yield "racing", table
    table.drag(*duelling.path(table, 0, wrong=True))
    table.wait(2, 0.25)
    yield "mistake", table
    yield from _pushing(table, "menu close", "paused ")
    for doll, solver in ((0, 0), (0, 1), (0, None), (1, 0), (1, 1)):
        table.mode.round.doll = doll
        table.execute(OpenMode("duel", "rematch"))
        if solver is not None:
            table.mode.seats[solver].round.solved = 1
        while not table.mode.is_over:
            table.mode.start()
            table.mode.advance(200, True)
            table.update()
            yield f"{doll} {solver} {table.mode.phase.name}", table
        table.step()
        yield f"{doll} {solver} result", table


def course(size, language):
    table = opened(Opening("patience"), size, language, store=with_every_star())
    while not table.mode.finished:
        yield f"two-pack lesson {table.mode.task_number}", table
        solve(table)
    yield "two-pack lessons done", table
    yield from _pushing(table, "won_puzzles")
    blunder(table)
    yield "blocked", table
    for number in list(PLAN)[6:]:
        table.execute(OpenMode("journey", str(number)))
        yield f"level {number}", table
    table.session.play(best_move(table.mode))
    table.execute(Action.UNDO)
    yield "goal missed", table
    table.execute(OpenPage.HOME)
    yield "level in play", table
    yield from _pushing(table, "mode_journey", "in play ")
    table.execute(Action.CLOSE_PAGES)
    win(table)
    yield "last level done", table
    for chapter in range(CHAPTER_COUNT):
        table.execute(opening_of(chapter))
        yield f"doll {chapter}", table


def kiosk(size, language):
    for games in (("yukon",), tuple(GAMES)):
        options = KioskOptions(games, 30, 0.5, languages=(language,), link="https://example.org/")
        table, seen = Driver(None, size, options=options), []
        while len(seen) < 4 + len(games) // 4:
            if (slide := table.kiosk.attract.slide) not in seen and slide.age > 2:
                seen.append(slide)
                yield f"attract {len(games)} {len(seen)}", table
            table.wait(1, 0.25)
    table.push("play")
    yield "visit", table
    yield from _pushing(table, "language close menu home continue", "visit ")
    while isinstance(table.mode, Guide):
        if asked := table.mode.next_move():
            table.settle()
            yield f"guide {asked[0]}", table
            table.make(asked[1])
        elif table.mode.refuted or table.mode.passed:
            table.execute(Action.GO_ON)
        table.step(0.1)
    solve(table)
    table.mode.advance(200, True)
    table.wait(5, 0.25)
    yield "visit over", table
    yield from _pushing(table, "take_home close")
    yield from _pushing(table, "won_again A S S done", "refused ")
    table.execute(Action.CLOSE_PAGES)
    yield from _pushing(table, "won_sign A B M done tab_classic", "visit ")
    table.wait(31, 0.25)
    yield "countdown", table
