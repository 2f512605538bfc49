"""How far a player has come with the two-pack lessons and puzzles."""

from game.play.player import Player

NAME, LESSONS, PUZZLES = "patience", "learn", "last-deals"


def has_learnt(player: Player) -> bool:
    from game.modes.task_run.learning import learnt  # not needed for the first frame
    from game.modes.task_run.two_pack_tasks import TWO_PACK_TOPICS

    return learnt(player.store.levels).keys() >= set(TWO_PACK_TOPICS)


def solved(player: Player) -> set[str]:
    """Each puzzle is known by the number of its deal."""
    return set(player.store.levels.of(NAME))
