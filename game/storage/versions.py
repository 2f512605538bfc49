"""Version vectors: for each sitting that has played a game, how many of its saves are included."""

from collections import Counter

PATTERN = r"[0-9a-f]{1,32}:[1-9][0-9]{0,14}( [0-9a-f]{1,32}:[1-9][0-9]{0,14})*"


def vector(version: str) -> Counter[str]:
    pairs = (word.split(":") for word in version.split())
    return Counter({sitting: int(saves) for sitting, saves in pairs})


def written(saves: Counter[str]) -> str:
    return " ".join(f"{sitting}:{count}" for sitting, count in sorted(saves.items()))
