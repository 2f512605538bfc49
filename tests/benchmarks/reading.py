"""How the reader's time grows on hostile text."""

import time
from contextlib import suppress

from game.notation.parser import MAX_BYTES, read_game
from game.rules.errors import BadInputError
from tests.notation.hostile import SHAPES, hostile


def _seconds(text):
    began = time.process_time()
    with suppress(BadInputError):
        read_game(text)
    return time.process_time() - began


def hostile_text():
    rows = []
    for shape in SHAPES:
        tenth = min(_seconds(hostile(*shape, MAX_BYTES // 10)) for _ in range(3))
        whole = _seconds(hostile(*shape, MAX_BYTES))
        rows.append((whole, whole / max(tenth, 1e-6), "".join(shape)[:20]))
    seconds, _, shape = max(rows)
    yield f"reader: the slowest of {len(rows)} hostile 1 MB texts, {seconds:.2f} s: {shape!a}"
    _, ratio, shape = max(rows, key=lambda row: row[1])
    yield f"reader: ten times the text takes at most {ratio:.1f} times as long: {shape!a}"
