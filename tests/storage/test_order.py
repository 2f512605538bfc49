"""Results and attempts stay in the order of play, whatever the clocks said."""

import json
import random

import pytest

from game.play.game import ModeKey
from game.play.ports import Attempt
from game.storage.store import SqliteStore
from tests.storage.records import WIN, YEAR, dealt, enter, facts, give_up, play


def bring(store, other):
    store.archive.merge(other.archive.text().encode())


def streaks(store):
    return store.record.of("russian")[4:6]


def attempt(store, clock, name, solved=True):
    store.attempts.add(Attempt(name, name, "puzzles", clock.now / 1000, solved, False, 1.0))


def test_a_sitting_in_the_future_outranks_nothing_and_spreads_to_nothing(clock):
    desk, phone = SqliteStore(), SqliteStore()
    enter(desk, [1])
    with clock.wrong_by(5 * YEAR):
        enter(desk, [2], "lost")
        attempt(desk, clock, "missed", solved=False)
    enter(desk, [3])
    attempt(desk, clock, "solved")
    enter(phone, [4], "lost")
    enter(phone, [5, 6, 7])
    attempt(phone, clock, "last")
    bring(phone, desk)
    assert streaks(phone) == (3, 3)
    assert [result.key for result in phone.record.recent("russian")] == [
        f"key{n}" for n in range(7, 0, -1)
    ]
    assert [each.key for each in phone.attempts.all()] == ["missed", "solved", "last"]
    assert [row["key"] for row in facts(phone)["finished"] if row["at"] > clock.now] == ["key2"]


@pytest.mark.parametrize("seed", range(8))
def test_each_device_keeps_its_order_and_right_clocks_keep_theirs(clock, seed):
    chance, devices, played = random.Random(seed), [SqliteStore() for _ in range(3)], []
    for number in range(40):
        error = chance.choice([0, 0, 0, 0, 5 * YEAR, -5 * YEAR, YEAR // 12])
        with clock.wrong_by(error):
            enter(store := chance.choice(devices), [number], chance.choice(["won", "lost"]))
            played.append((f"key{number}", store, error))
            if chance.random() < 0.15:
                bring(store, chance.choice(devices))
    orders = []
    for store in devices:
        for other in devices:
            bring(store, other)
        orders.append([row["key"] for row in facts(store)["finished"]])
    assert orders[0] == orders[1] == orders[2]
    for wanted in [
        [key for key, _, error in played if not error],
        *([key for key, where, _ in played if where is store] for store in devices),
    ]:
        assert [key for key in orders[0] if key in wanted] == wanted


def test_choices_games_and_rounds_of_the_future_give_way_to_later_ones(clock):
    store, rush = SqliteStore(), ModeKey("rush")
    with clock.wrong_by(5 * YEAR):
        store.settings.save("table", "amber")
        store.rounds.save(rush, {"number": 1})
        play(store, dealt(), WIN[:1])
    store.settings.save("table", "midnight")
    store.rounds.save(rush, {})
    play(store, dealt(), WIN[:2])
    assert (store.settings.load().table, store.rounds.load(rush)) == ("midnight", {})
    assert [game.moves for game in store.games.listed()] == [2, 1]
    exported = facts(store)
    assert max(exported["settings"][0]["at"], exported["rounds"][0]["at"]) <= clock.now


def test_a_clock_that_is_set_back_still_lets_the_latest_choice_hold(clock):
    store = SqliteStore()
    store.settings.save("table", "amber")
    play(store, dealt(), WIN[:1])
    with clock.wrong_by(-50 * YEAR):
        store.settings.save("table", "midnight")
        play(store, dealt(), WIN[:2])
        assert [game.moves for game in store.games.listed()] == [2, 1]
    assert store.settings.load().table == "midnight"


@pytest.mark.parametrize("how", ["taken back", "won"])
def test_a_loss_that_another_device_undoes_joins_no_streaks(clock, how):
    here, there = SqliteStore(), SqliteStore()
    enter(here, [1, 2])
    give_up(here, game := play(here, dealt(), WIN[:2]))
    bring(there, here)
    enter(here, [3, 4, 5])
    if how == "won":
        game.given_up = False
        play(there, game, WIN[2:])
    else:
        there.record.withdraw(game.key)
    bring(here, there)
    assert streaks(here) == ((4, 4) if how == "won" else (3, 3))


def test_the_last_releases_spread_times_are_put_back_on_their_days(clock):
    old, phone = SqliteStore(), SqliteStore()
    enter(old, [1], "lost", day="2032-01-01")
    enter(old, [2], "lost", day="2026-12-25")
    document = facts(old) | {"version": 2}
    for number, row in enumerate(document["finished"]):
        row["at"] = clock.now + 5 * YEAR + number
    enter(phone, [3, 4, 5])
    phone.archive.merge(json.dumps(document).encode())
    assert streaks(phone) == (3, 3)


def test_puzzles_solved_on_three_devices_add_up(clock):
    devices = [SqliteStore() for _ in range(3)]
    for store, count in zip(devices, (10, 3, 2), strict=True):
        assert store.attempts.solved("puzzles") == 0
        for number in range(count):
            attempt(store, clock, f"{count}-{number}")
        attempt(store, clock, f"missed {count}", solved=False)
        assert store.attempts.solved("puzzles") == count
    for other in devices * 2:
        bring(devices[0], other)
    assert devices[0].attempts.solved("puzzles") == 15


def test_an_answer_reads_no_earlier_attempt(clock):
    def steps_for_an_answer(attempts):
        store, steps = SqliteStore(), []
        for number in range(attempts):
            attempt(store, clock, str(number))
        read, _ = store.attempts.all(), store.attempts.solved("puzzles")
        store.database.read(lambda db: db.set_progress_handler(lambda: steps.append(1), 1))
        attempt(store, clock, "new")
        assert store.attempts.all() is read
        assert store.attempts.solved("puzzles") == len(read) == attempts + 1
        return len(steps)

    assert steps_for_an_answer(300) <= steps_for_an_answer(3) + 5
