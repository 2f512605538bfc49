import sqlite3
import statistics
import tempfile
import time
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from game.storage import connections
from game.storage.store import SqliteStore
from tests.storage.records import dealt, enter, latest, locked, play
from tests.support import stored_at, winning_line

LINE = winning_line("russian", 17)[:40]


def store():
    yield _time_to_store()
    yield _under_a_lock()
    yield _large_records()


@contextmanager
def _store_of(games):
    with tempfile.TemporaryDirectory() as folder:
        with closing(SqliteStore()) as made:
            enter(made, [0])
            play(made, dealt(), LINE[:1])
            (won,), saved = made.database.rows("finished"), made.database.rows("saved")
        rows = [
            won | {"key": str(n), "at": n, "outcome": ("won", "lost")[n % 3 == 0]}
            for n in range(games)
        ]
        with closing(connections.on_disk(path := Path(folder, "store"))) as db:
            connections.apply(db, [{"finished": rows, "saved": saved}])
        yield path


def _time_to_store():
    with _store_of(0) as path, closing(stored_at(path)) as kept:
        game, seconds = dealt(), []
        query = "SELECT cursor FROM saved WHERE key = ?"
        with closing(sqlite3.connect(path)) as onlooker:
            for number, move in enumerate(LINE, 1):
                began = time.perf_counter()
                play(kept, game, [move])
                while onlooker.execute(query, (game.key,)).fetchone() != (number,):
                    time.sleep(0.0002)
                seconds.append(time.perf_counter() - began)
    middle, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    return f"From a move to its being synced: median {middle:.1f} ms, worst of 40 {worst:.1f} ms"


def _under_a_lock():
    medians = []
    for lock in (lambda _: nullcontext(), lambda path: locked(path, "reading too")):
        with _store_of(300) as path, lock(path), closing(stored_at(path)) as kept:
            game, seconds = dealt(), []
            for move in LINE:
                began = time.perf_counter()
                play(kept, game, [move])
                kept.record.of("russian")
                seconds.append(time.perf_counter() - began)
                time.sleep(0.02)
        medians.append(statistics.median(seconds))
    return (
        f"A move and a read of the record: {medians[0] * 1000:.2f} ms, and "
        f"{medians[1] / medians[0]:.2f} times that under another program's lock"
    )


def _large_records():
    parts = []
    for games in (10, 300, 10_000, 100_000):
        with _store_of(games) as path:
            playing, counted = map(min, zip(*(_open(path) for _ in range(5)), strict=True))
        parts.append(f"{playing * 1000:.0f} and {counted * 1000:.0f} ms with {games:,} games")
    return f"From opening the store to a game, and to the statistics: {'; '.join(parts)}"


def _open(path):
    began = time.perf_counter()
    with closing(stored_at(path)) as kept:
        latest(kept)
        playing = time.perf_counter() - began
        while not kept.record.of("russian").played:
            time.sleep(0.001)
        return playing, time.perf_counter() - began
