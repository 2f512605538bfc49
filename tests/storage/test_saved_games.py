import random
from contextlib import ExitStack

import pytest

from game.storage.store import SqliteStore
from tests.storage.records import WIN, dealt, give_up, kinds, latest, plain, play


@pytest.fixture
def windows(path):
    with plain(path) as one, plain(path) as two:
        game = play(one, dealt(), WIN[:2])
        two.database.flush()
        yield (one, game), (two, latest(two))


def moves_listed(store, *states):
    store.database.flush()
    return [kept.moves for kept in store.games.listed(*states)]


def test_an_idle_window_erases_no_move_and_revives_no_game(windows):
    (one, game), (two, idle) = windows
    play(one, game, WIN[2:5])
    two.games.save(idle)
    assert moves_listed(one) == [5]
    give_up(one, game)
    two.games.save(idle)
    assert (moves_listed(two, "playing"), moves_listed(two, "given_up")) == ([], [5])


def test_two_ways_in_one_game_both_stay_unless_one_is_the_start_of_the_other(windows):
    (one, game), (two, same) = windows
    play(one, game, WIN[2:6])
    play(two, same, WIN[2:3])
    assert moves_listed(one) == [6]
    play(two, same, [m for m in same.rules.legal_moves(same.position) if m != WIN[3]][:1])
    assert moves_listed(one) == [4, 6]


def test_saving_an_unchanged_game_makes_it_the_latest():
    store = SqliteStore()
    first, _ = play(store, dealt(), WIN[:1]), play(store, dealt(), WIN[:2])
    store.games.save(first)
    assert moves_listed(store) == [1, 2]


def test_a_deal_is_forgotten_only_while_nobody_has_played_it(windows):
    (one, _), (two, _) = windows
    for moves in (0, 1):
        one.games.save(game := dealt())
        (kept,) = one.games.listed("dealt")
        play(two, game, WIN[:moves])
        one.games.forget(kept)
    assert moves_listed(one) == [1, 2]


def test_a_loss_taken_back_stays_so_and_each_turn_keeps_its_time():
    store = SqliteStore()
    give_up(store, game := play(store, dealt(), WIN[:3]))
    earlier, game.given_up = store.archive.text().encode(), False
    store.games.save(game)
    store.record.withdraw(game.key)
    store.archive.merge(earlier)
    assert (store.record.of("russian").played, moves_listed(store, "playing")) == (0, [3])
    assert [turn.seconds for turn in latest(store).history.turns] == [None, 1, 2, 3]


@pytest.mark.parametrize("seed", range(4))
def test_no_move_is_lost_among_windows_devices_and_lost_files(tmp_path, seed):
    chance, tips, given_up = random.Random(seed), {}, set()
    paths = [tmp_path / name / "player.sqlite3" for name in "aab"]
    with ExitStack() as stack:
        stores, held = [stack.enter_context(plain(path)) for path in paths], [None] * 3
        for _ in range(80):
            store, game = stores[at := chance.randrange(3)], held[at]
            action = chance.choice(["move"] * 5 + ["new", "open", "import", "save", "give up"])
            if action == "new" or game is None:
                held[at] = dealt(f"game: yukon\ndeal: {chance.randint(1, 99)}")
            elif action == "open" and (listed := store.games.listed("playing")):
                held[at] = store.games.load(chance.choice(listed))
            elif action == "import":
                store.archive.merge(chance.choice(stores).archive.text().encode())
            elif action == "save":
                store.games.save(game)
            elif action == "give up" and game.begun:
                give_up(store, game)
                given_up.add(game.key)
                held[at] = None
            elif legal := game.rules.legal_moves(game.position):
                play(store, game, [chance.choice(legal)])
                tips[game.key, game.history.transcript().moves] = True
    paths[0].unlink()
    with plain(paths[0]) as store, plain(paths[2]) as other:
        store.archive.merge(other.archive.text().encode())
        kept = [store.games.load(each) for each in store.games.listed()]
        lines = [(game.key, game.history.transcript().moves) for game in kept]
        for key, moves in tips:
            assert any((key, moves) == (each, line[: len(moves)]) for each, line in lines)
        assert {result.key for result in store.record.recent("yukon")} == given_up
        assert (len(tips) > 20, kinds(store)) == (True, ["restored"])


def test_no_window_or_import_gives_a_doll_back(windows):
    (one, game), (two, same) = windows
    before = one.archive.text().encode()
    game.called = frozenset({"KS"})
    one.games.save(game)
    two.database.flush()
    same.called = frozenset({"7H"})
    play(two, same, WIN[2:4])
    one.archive.merge(before)
    assert same.called == latest(one).called == {"KS", "7H"}


def test_the_loss_of_the_last_doll_is_final():
    store, other = SqliteStore(), SqliteStore()
    game = play(store, dealt(), WIN[:2])
    other.archive.merge(store.archive.text().encode())
    game.called = frozenset({"KS", "7H", "2C"})
    give_up(store, game)
    store.record.withdraw(game.key)
    play(other, latest(other), WIN[2:])
    store.archive.merge(other.archive.text().encode())
    assert store.record.of("russian")[:2] == (1, 0)
