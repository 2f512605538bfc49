"""Tours for the words that only some games bring up. Each is put where it would be shown."""

import re
from functools import cache
from itertools import product
from unittest.mock import patch

from build.translations import template
from game.app.shell import Opening
from game.catalogue import blind_engine_for
from game.modes.journey.levels import REWARDS
from game.rules.cards import read_card
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.results import Limit
from game.text import advice, daily, journey, kiosk, modes, odds, record, review, tally
from game.text.cards import label
from game.text.message import Message, Plural, sentences
from game.text.reasons import lost_told
from game.text.traps import AVOID, trap_told
from game.ui.table.effects.painters import Banner
from game.ui.table.prompt import Bar, Prompt
from game.ui.table.tally_panel import Badge
from game.ui.toolkit.commands import OpenPage
from tests.support import explain, game_text, random_walk, solve
from tests.ui.languages.screens import LOST, opened, win

_CARDS = "card first wanted other onto under second cover its_cover best better trapped needed"


def _filled(message, **given):
    cards = dict.fromkeys(_CARDS.split(), label(read_card("TD")))
    names = re.findall(r"\{(\w+)", getattr(message, "plural", message.english))
    return message(**{name: cards.get(name, 288) for name in names} | given)


@cache
def _source():
    return [entry for entry in template() if entry.id]


def _messages(module=""):
    """Those of one module in game/text, or all."""
    return [
        _filled(Plural(*entry.id) if entry.pluralizable else Message(entry.id, entry.context))
        for entry in _source()
        if any(place.endswith(f"{module}.py") for place, _ in entry.locations)
    ]


def notices(size, language):
    table, told = opened(game_text("russian", 17), size, language), _messages()
    with_the_longest_word = max(told, key=lambda words: max(map(len, words.split())))
    for words in (*sorted(told, key=len)[-30:], with_the_longest_word):
        table.notices.say(words)
        yield words, table


@cache
def _explanations():
    starts = [(RUSSIAN, random_walk(RUSSIAN, number, number % 9)[-1]) for number in range(1, 60)]
    starts += [(YUKON, random_walk(YUKON, number, 40)[-1]) for number in range(1, 30)]
    limit = Limit(positions=2_000)
    lost = [start for start in starts if solve(*start, limit).verdict == "unwinnable"]
    return [explain(*start, limit) for start in lost]


@cache
def _traps():
    walks = (random_walk(RUSSIAN, number, 60) for number in (17016, 33168, 145855, 14285, 93483))
    engine, views = blind_engine_for(RUSSIAN), (View.of(p) for walk in walks for p in walk)
    return [trap for view in views for trap in engine.advise(view, proved=True).traps]


def bars(size, language):
    table = opened(LOST, size, language)
    adviser = table.view.adviser
    heads = advice.STUCK, advice.STALEMATE, advice.LOST
    pasts = advice.NEVER_WINNABLE, advice.WAS_WINNABLE, advice.NOT_KNOWN, advice.SOLVER_FAILED
    dead_end = table.table.prompt.bar
    for bar in (
        *(dead_end._replace(text=f"{head()} {past()}") for head, past in product(heads, pasts)),
        *(Bar(lost_told(each, label), ("bar_back",)) for each in _explanations()),
        *(
            Bar(trap_told(each.why, label, AVOID), ("bar_why", "bar_take_back"))
            for each in _traps()
        ),
    ):
        adviser.prompt = lambda bar=bar: Prompt(bar=bar)
        table.update()
        assert bar.text in table.words
        yield bar.text, table


def comments(size, language):
    table = opened(LOST, size, language)
    table.push("bar_review", "later")
    for ground in odds._GROUNDS.values():
        comment = sentences(_filled(review._BETTER_GUESS), _filled(ground))
        with patch.object(review, "comment", return_value=comment):
            table.update()
            yield comment, table


def results(size, language):
    table = opened(game_text("russian", 47), size, language)
    win(table)
    summary = table.game_screen.summary()
    bests = [tally.BESTS[name]() for name in ("time", "moves", "score")]
    rewards = [journey.UNLOCKED(reward=journey.reward(*reward[1:])) for reward in REWARDS]
    ranks = [told(place=1288) for told in kiosk.RANKS]
    hints = tally.ONE_STAR_WITH_HELP(), tally.LAST_STAR(), modes.EVERY_STAR()
    hints += tally.FIRST_WIN_COUNTS(), tally.STAR_FOR_EACH_DOLL(), tally.LOST_WITH_THE_DOLLS()
    hints += (journey.STARS_ELSEWHERE(),)
    for notes, hint in (
        *((bests, hint) for hint in hints),
        *((notes, "") for notes in (ranks, [daily.STREAK(days=288), *bests[:2]])),
        *(([reward], "") for reward in rewards),
    ):
        shown = summary._replace(notes=tuple(map(Badge, notes)), hint=hint)
        table.view.summary = lambda shown=shown: shown
        assert all(words in table.words for words in (*notes, hint))
        yield f"{notes} {hint}", table


def record_tools(size, language):
    table = opened(game_text("russian", 47), size, language)
    causes = (record.NOT_IMPORTED(cause=cause) for cause in _messages("errors")[:6])
    for words in sorted([*_messages("record"), *causes], key=len)[-6:]:
        with patch.object(record, "WAS_KEPT", return_value=words):
            table.execute(OpenPage.STATISTICS)
            table.push("tab_manage", "reset", "keep_record")
        yield words, table


def banners(size, language):
    table = opened(Opening("puzzles"), size, language)
    for told in (tally.PASSED, *tally.SUIT_FINISHED.values()):
        table.view.effects.banner(table.table.animator.frame.field.centre, Banner(told()))
        table.wait(0.3)
        assert told() in table.words
        yield told(), table
