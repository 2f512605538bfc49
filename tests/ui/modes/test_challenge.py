"""A result sent as a link or a code, and raced by whoever opens it."""

import datetime
import json
import re
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.shell import Opening
from game.catalogue import daily_deal
from game.frontends.web.link import read_link
from game.modes.daily.daily_game import results
from game.modes.registry import MODES
from game.notation.challenges import (
    MOST_STEPS,
    Challenge,
    ChallengeError,
    code_in,
    code_of,
    read_challenge,
)
from game.notation.parser import read_game
from game.play.game import ModeKey
from game.storage.store import SqliteStore
from game.text.challenges import ALPHABETS
from game.text.record import IMPORTED
from game.ui.art.text import missing
from game.ui.toolkit.commands import OpenChallenge, OpenMode
from game.ui.toolkit.input import Dropped, Key, KeyChange
from tests.driver import SMALL, TODAY, Driver
from tests.listener import Listener
from tests.notation.test_messages import deliveries, folded
from tests.support import ROOT, best_move, game_text, run
from tests.ui.modes.playing import solve

ADDRESS = "https://someone-with-a-long-name.example.org/games/russian-solitaire/"
KIM = Challenge("classic", "", "russian", "17", 2500, 100, False, tuple(range(4, 100, 4)), "KIM")
KIMS_CODE = (
    "rs1mnwgc43tnfrqaadsovzxg2lbnyadcnyajneu2aaaaae4iaaaabsaabaea"
    "qcaibaeaqcaibaeaqcaibaeaqcaibaeaqcmpra"
)
ANSWER = KIM._replace(seconds=90, name="ЮЛЯ", answers=KIM._replace(steps=()))


class Desk(Driver):
    def __init__(self, text, **more):
        self.copied = []
        self.window = SimpleNamespace(copy=lambda text: self.copied.append(text) or True)
        super().__init__(text, SMALL, reduced_motion=True, **more)

    def paste(self, text):
        self.stack.send(Dropped(text, is_file=False))

    def play(self, moves=999, seconds_a_move=1):
        for _ in range(moves):
            if not self.position.won:
                self.game.seconds += seconds_a_move
                self.session.play(best_move(self.mode))
        self.update()
        self.wait(0.2)


def test_a_code_means_the_same_in_every_release():
    assert (code_of(KIM), read_challenge(KIMS_CODE)) == (KIMS_CODE, KIM)
    assert code_of(ANSWER).startswith(code_of(ANSWER._replace(answers=None)) + "0")


@given(st.text(), st.integers(0, 10**12), st.lists(st.integers(0, 120), max_size=99))
def test_a_link_is_short_and_a_name_in_it_stays_a_line_of_text(name, figure, gaps):
    steps = tuple(sum(gaps[: n + 1]) for n in range(len(gaps)))
    deal = Challenge(
        "journey",
        "60",
        "two-pack-strict",
        "pysol:" + "9" * 20,
        figure,
        figure,
        True,
        steps[:24],
        name,
    )
    for sent in (deal, Challenge("rush", str(2**31), "", "", figure, figure, True, steps, name)):
        link = f"{ADDRESS}?challenge={code_of(sent)}"
        got = read_challenge(code_in(link))
        assert len(link) < 300 and got.name.isprintable() and len(got.name) <= 8
        assert (got[:4], got.steps) == (sent[:4], sent.steps[:MOST_STEPS])


@pytest.mark.parametrize("sent", [KIM, ANSWER])
def test_a_code_is_found_as_people_pass_it_on(sent):
    code = code_of(sent)
    bare = (folded(code, 72), folded(code, 9).replace("\n", "-\n"), f"> {folded(code, 2)}\nbye")
    for text in (*deliveries(code), *deliveries(f"{ADDRESS}?a=1&challenge={code}"), *bare):
        assert read_challenge(code_in(text)) == sent, text
    for written in (f"{code}).", folded(code, 72).replace("\n", " "), f"{code.upper()}%3E"):
        assert read_link({"challenge": written}).challenge == sent


def test_a_damaged_code_is_never_taken_for_another_and_gets_a_plain_message():
    cut = [KIMS_CODE[:length] for length in range(len(KIMS_CODE))]
    changed = [
        f"{code}{'a' if KIMS_CODE[len(code)] > 'm' else 'z'}{KIMS_CODE[len(code) + 1 :]}"
        for code in cut
    ]
    for code in cut + changed[:-1]:
        with pytest.raises(ChallengeError):
            read_challenge(code)
    table = Desk("47")
    game = table.game
    for code, told in (
        (KIMS_CODE[:-9], "damaged"),
        ("", "damaged"),
        ("rs2" + KIMS_CODE[3:], "newer"),
    ):
        table.paste(f"{ADDRESS}?challenge={code}")
        assert told in table.words and table.game is game
        assert told in read_link({"challenge": code}).complaint()


@pytest.mark.parametrize("game", ["russian", "two-pack"])
def test_a_win_is_sent_raced_compared_and_sent_back(game):
    sender, receiver = Desk(game_text(game, 17)), Desk("47")
    sender.play(seconds_a_move=3)
    sender.push("won_challenge", *"KIX", "backspace", "M", "send")
    receiver.paste(sender.copied[-1])
    assert (receiver.game.history.start, receiver.game.helped) == (sender.game.history.start, False)
    receiver.play()
    assert "You win the race!" in receiver.words and "KIM: " in receiver.words
    receiver.push("won_challenge", "send")
    sender.push("close")
    won = sender.game
    sender.paste(receiver.copied[-1])
    assert "Rival wins the race" in sender.words and sender.game is won
    sender.push("race_it")
    assert sender.game_screen.race.rival.seconds == int(receiver.game.seconds)
    sender.play(seconds_a_move=0)
    assert "You win the race!" in sender.words


@pytest.mark.parametrize(
    ("own_name", "seconds", "told"),
    [
        ("KIM", 90, "ЮЛЯ wins the race | You | 1:40 | ЮЛЯ | 1:30"),
        ("KIM", 100, "A tie! | You"),
        ("KIM", 110, "You win the race! | You"),
        ("BOB", 110, "KIM wins the race | KIM | 1:40 | ЮЛЯ | 1:50"),
    ],
)
def test_an_answer_tells_who_won_on_a_device_that_never_saw_the_game(own_name, seconds, told):
    store = SqliteStore()
    store.rounds.save(ModeKey("sender"), {"name": own_name})
    table = Desk(Opening(challenge=ANSWER._replace(seconds=seconds)), store=store)
    assert told in table.words and table.game_screen.race.rival is None


def test_a_deal_that_was_not_won_loses_to_any_win_and_then_goes_by_progress():
    lost = KIM._replace(seconds=5, unfinished=True, steps=KIM.steps[:12])
    table = Desk(Opening(challenge=read_challenge(code_of(lost))))
    assert "KIM did not win them" in table.words
    table.mode.accept_help("hint")
    table.play()
    assert "You win the race!" in table.words and "KIM: got 50% of the way" in table.words
    answer = read_challenge(code_of(lost._replace(steps=KIM.steps[:11], answers=lost)))
    assert answer.answers.merit > answer.merit


@pytest.mark.parametrize("opening", [Opening(challenge=KIM), Opening("daily")])
def test_a_reload_on_a_tally_comes_back_to_it(opening):
    table = Desk(opening)
    table.play()
    table.push("won_challenge", "send")
    again = Desk(Opening(), store=table.store)
    again.wait(0.3)
    again.push("won_challenge", "send")
    assert again.copied == table.copied


@pytest.mark.parametrize(("choice", "seconds"), [("afresh", 0), ("go_on", 60)])
def test_cards_that_are_in_play_are_raced_afresh_or_from_where_they_stand(choice, seconds):
    table = Desk("17")
    table.play(1, seconds_a_move=60)
    begun = table.game.key
    table.paste(KIMS_CODE)
    assert "with 1:00 on the clock" in table.words and table.game_screen.race.rival is None
    table.push(choice)
    assert (int(table.game.seconds), table.game_screen.race.rival) == (seconds, KIM)
    assert begun in [kept.key for kept in table.store.games.listed("playing")]
    table.play(1)
    raced = table.game.key
    table.paste(KIMS_CODE)
    assert (table.pages, table.game.key) == ([], raced)


def test_a_daily_that_was_begun_with_other_cards_is_not_what_a_challenge_opens():
    table, today = Desk("47"), ModeKey("daily", TODAY.isoformat())
    table.execute(OpenMode("rush"))
    old = table.player.scorekeeper.game_of(read_game("47"), today)
    old.begun = True
    table.store.games.save(old)
    table.paste(code_of(KIM._replace(mode="daily", part=today.part, deal=str(daily_deal(TODAY)))))
    assert (table.mode.key.name, table.game.history.deal) == ("classic", daily_deal(TODAY))


@pytest.mark.parametrize("deal", ["composed:3", "kpat:101"])
def test_a_challenge_opens_a_deal_of_any_scheme(deal):
    table = Desk("47")
    table.paste(code_of(KIM._replace(deal=deal)))
    assert (table.game.rules.name, str(table.game.history.deal)) == ("russian", deal)


@pytest.mark.parametrize(
    ("language", "keys", "name"),
    [("ru", [*"ЮЛЯ", "alphabet", "Z"], "ЮЛЯZ"), ("de", "JÖRG", "JÖRG"), ("es", "IÑÉ", "IÑÉ")],
)
def test_a_name_is_typed_in_the_languages_own_letters(language, keys, name):
    table = Desk("17", language=language)
    table.play()
    table.push("won_challenge", *keys)
    table.execute(KeyChange(Key("m"), True, typed="ь"))
    table.push("send")
    assert read_challenge(table.copied[-1]).name == f"{name}Ь"
    assert not missing("".join(ALPHABETS.values()))


def test_a_race_reads_the_store_and_rebuilds_its_challenge_only_after_a_change(monkeypatch):
    table, calls = Desk(Opening(challenge=KIM)), []
    for owner, name in ((table.mode, "challenge"), (table.store.rounds, "load")):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, f=real, n=name: calls.append(n) or f(*a))
    for moves in (0, 1, 0):
        table.play(moves)
    assert calls == ["challenge"]


def test_a_first_frame_loads_nothing_of_challenges_or_typed_boards():
    code = (
        "import sys; from game.cli.still import first_screen, Opening, Settings;"
        "first_screen(Opening(new=True), (348, 261), Settings()); print(*sys.modules)"
    )
    loaded = run("-c", code, program=[sys.executable], cwd=ROOT).stdout.split()
    assert "game.app.shell" in loaded
    assert not [name for name in loaded if re.search("challenge|ghost|notation.cells", name)]


def test_the_ghost_keeps_to_the_senders_clock_says_who_leads_and_outlasts_a_relaunch():
    reader = Listener(table := Desk(Opening(challenge=KIM)))
    table.wait(9)
    assert "You are level with KIM." in table.words and table.table.prompt.marks.piles == ()
    table.make(best_move(table.mode))
    before = table.scene.sprites
    table.wait(30, 0.25)
    assert "KIM is ahead." in " ".join(reader.heard())
    assert {sprite.x for sprite in before if sprite.opacity < 1} < {
        sprite.x for sprite in [*before, *table.scene.sprites] if sprite.opacity < 1
    }
    assert "KIM is ahead." in Desk(Opening(), store=table.store).words


def test_a_result_with_help_never_beats_one_without():
    table = Desk(Opening(challenge=KIM))
    table.mode.accept_help("hint")
    table.play(seconds_a_move=0)
    assert "KIM wins the race" in table.words and "With help: You" in table.words


@pytest.mark.parametrize("mode", [name for name in MODES if name != "journey"])
def test_a_challenge_ends_nothing_that_is_in_hand(mode):
    table = Desk(Opening(mode))
    table.wait(4, 0.25)
    table.session.play(table.game.rules.legal_moves(table.position)[0])
    stored = json.loads(table.store.archive.text())
    table.paste(KIMS_CODE)
    later = json.loads(table.store.archive.text())
    begun = [(row["key"], row["turns"]) for row in stored["saved"] if row["state"] == "playing"]
    assert begun == [(r["key"], r["turns"]) for r in later["saved"] if r["state"] == "playing"]
    assert all(row in later["rounds"] for row in stored["rounds"])
    assert (later["finished"], str(table.game.history.deal)) == ([], "17")


@pytest.mark.parametrize(("days", "is_daily"), [(-3, True), (1, True), (2, False)])
def test_a_daily_is_raced_as_that_daily_unless_its_day_is_still_far_off(days, is_daily):
    day = TODAY + datetime.timedelta(days)
    sent = KIM._replace(mode="daily", part=day.isoformat(), deal=str(daily_deal(day)))
    table = Desk(Opening(challenge=sent))
    table.play()
    assert results(table.player) == ({day.isoformat(): True} if is_daily else {})
    table.execute(OpenChallenge(sent._replace(deal="17")))
    assert table.mode.key == ("classic", "")


@pytest.mark.parametrize(
    "wrong", [{"game": "spider"}, {"deal": "=1+1"}, {"mode": "new", "deal": ""}]
)
def test_a_challenge_that_this_release_cannot_play_says_so(wrong):
    table = Desk(Opening(challenge=KIM._replace(**wrong)))
    table.step()
    assert "newer release" in table.words and table.game_screen.race.rival is None


def test_a_player_races_their_own_best_of_a_daily():
    table = Desk(Opening("daily"))
    table.play(seconds_a_move=2)
    best = int(table.game.seconds)
    table.push("menu", "more", "race_best")
    assert (table.mode.key, table.game_screen.race.rival.seconds) == (("classic", ""), best)
    table.execute(OpenMode("daily"))
    assert table.mode.is_over


def test_a_kiosk_neither_takes_nor_offers_one():
    link = read_link({"kiosk": "1", "challenge": KIMS_CODE})
    assert (link.challenge, "not opened" in link.complaint()) == (None, True)
    kiosk = Driver(None, SMALL)
    kiosk.tap((20, 20))
    kiosk.stack.send(Dropped(KIMS_CODE, is_file=False))
    assert kiosk.game_screen.race.rival is None


def rush_of(table, solved):
    """It solves so many and lets the time run out. It returns the positions that it met."""
    met = []
    for _ in range(solved):
        met.append(table.position)
        solve(table)
    table.mode.touch()
    table.mode.advance(999, True)
    table.wait(0.3)
    return met


def test_a_rush_is_raced_on_the_same_puzzles_apart_from_the_round_in_hand_and_sets_no_best():
    sender, receiver = Desk(Opening("rush")), Desk(Opening("rush"))
    receiver.mode.restart()
    solve(receiver)
    in_hand, met = receiver.position, rush_of(sender, 2)
    sender.push("won_challenge", "send")
    receiver.paste(sender.copied[-1])
    assert len(receiver.game_screen.race.rival.steps) == 2
    assert rush_of(receiver, 3)[:2] == met and "You win the race!" in receiver.words
    assert (receiver.store.bests.of("rush", "score"), receiver.mode.board_line) == (0, None)
    receiver.push("won_again")
    assert (receiver.position, receiver.game_screen.race.rival) == (in_hand, None)

    sender.push("close", "won_again", "menu", "more", "race_best")
    assert sender.position == met[0]


def test_a_link_to_a_rush_of_the_old_puzzles_gets_a_plain_message():
    code, table = code_of(KIM._replace(mode="rush", part="seed 12345", deal="")), Desk("47")
    table.paste(code)
    assert "old puzzles" in table.words and str(table.game.history.deal) == "47"
    assert "old puzzles" in read_link({"challenge": code}).complaint()


def test_the_answer_to_a_rush_tells_who_won_after_a_reload_on_its_tally():
    sender, receiver = Desk(Opening("rush")), Desk("47")
    rush_of(sender, 2)
    sender.push("won_challenge", "send")
    receiver.paste(sender.copied[-1])
    solve(receiver)
    receiver.paste("47")
    receiver.execute(OpenMode("rush"))
    assert receiver.game_screen.race.rival and receiver.mode.round.solved == 1
    rush_of(receiver, 0)
    receiver = Desk(Opening(), store=receiver.store)
    receiver.wait(0.3)
    receiver.push("won_challenge", "send")
    sender.paste(receiver.copied[-1])
    assert "The answer" in sender.words and "You win the race!" in sender.words


def test_an_error_in_a_mode_is_not_taken_for_a_missing_part(monkeypatch):
    table = Desk("47")
    table.execute(OpenMode("daily", "no date"))
    assert table.mode.key == ("classic", "")
    monkeypatch.setattr(table.shell.context.modes["rush"], "open", lambda *_: int("bug"))
    with pytest.raises(ValueError, match="bug"):
        table.execute(OpenMode("rush"))


def test_a_dropped_record_that_changes_the_language_says_in_it_what_was_added():
    other, table = Desk("17", language="de"), Desk("47")
    other.play()
    table.paste(other.store.archive.text())
    assert table.player.settings.language == "de"
    assert table.notices.current.startswith(IMPORTED(count=1)) and "Imported" not in table.words
