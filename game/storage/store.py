from game.storage import small_tables as small
from game.storage.archive import SqliteArchive
from game.storage.database import Database
from game.storage.kept_games import SqliteGames
from game.storage.results import SqliteResults
from game.storage.signed_scores import SqliteScores

FILE_NAME, KIOSK_FILE_NAME = "player.sqlite3", "kiosk.sqlite3"


class SqliteStore:
    """`game.play.ports.Store`, over a database. With none, it is in memory."""

    def __init__(
        self, database: Database | None = None, helps: small.SqliteHelps | None = None
    ) -> None:
        self.database = database = database or Database(None)
        self.helps = helps = helps or small.SqliteHelps(database)
        self.games, self.record = SqliteGames(database, helps), SqliteResults(database, helps)
        self.settings, self.device = small.SqliteSettings(database), small.SqliteDevice(database)
        self.rounds, self.levels = small.SqliteRounds(database), small.SqliteLevels(database)
        self.bests, self.attempts = small.SqliteBests(database), small.SqliteAttempts(database)
        self.reserve, self.scores = small.SqliteReserve(database), SqliteScores(database)
        self.visits = small.SqliteVisits(database)
        self.archive, self.troubles = SqliteArchive(database), database.troubles

    @property
    def arrivals(self) -> int:
        return self.database.arrivals

    def for_visitor(self) -> "SqliteStore":
        """One in memory, that leaves nothing in this one but the help that was taken."""
        return SqliteStore(helps=self.helps)

    def close(self) -> None:
        self.database.close()
