"""The store that play is given."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.play.ports import HelpTaken, Store
from game.play.results import Results
from game.storage.database import Database
from game.storage.game_rows import played_columns
from game.storage.saved_games import SqliteGames

if TYPE_CHECKING:
    from game.storage.archive import SqliteArchive
    from game.storage.signed_scores import SqliteScores

FILE_NAME, KIOSK_FILE_NAME = "player.sqlite3", "kiosk.sqlite3"


class SqliteStore(Store):
    """A store over a database. With none, it is in memory."""

    def __init__(self, database: Database | None = None, helps: HelpTaken | None = None) -> None:
        self.database = database = database or Database(None)
        super().__init__(database, helps)
        self.games = games = SqliteGames(database, self.helps)
        self.record = Results(database, played_columns, games.replayed)

    @cached_property
    def scores(self) -> "SqliteScores":
        from game.storage.signed_scores import SqliteScores  # not needed for the first frame

        return SqliteScores(self.database)

    @cached_property
    def archive(self) -> "SqliteArchive":
        from game.storage.archive import SqliteArchive  # not needed for the first frame

        return SqliteArchive(self.database)

    def for_visitor(self) -> "SqliteStore":
        """A store in memory, which leaves nothing in this one but the help that was taken."""
        return SqliteStore(helps=self.helps)

    def close(self) -> None:
        self.database.close()
