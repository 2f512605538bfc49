"""Someone at the screen, with what outlasts a change of mode: their store and their settings."""

from game.catalogue import GAMES
from game.play.ports import Store
from game.play.scorekeeper import Scorekeeper
from game.play.services import Services
from game.play.settings import Settings


class Player:
    """A store and the settings in force, with the services that every mode needs."""

    def __init__(
        self,
        store: Store,
        services: Services,
        settings: Settings | None = None,
        games: tuple[str, ...] = tuple(GAMES),
        present: bool = True,
    ) -> None:
        self.store, self.services = store, services
        self.games = games  # The rule sets on offer.
        self.present = present  # False for a demonstration, which plays itself.
        self._stored, self._arrivals = store.settings.load(), store.arrivals
        self.settings, self.scorekeeper = settings or self._stored, Scorekeeper(store, services)

    def change(self, name: str, value: object) -> None:
        self.settings = self.settings.with_values({name: value})
        self.store.settings.save(name, getattr(self.settings, name))

    def assume(self, name: str, value: object) -> None:
        """For a setting that follows the system until the player chooses."""
        if not self.store.settings.is_chosen(name):
            self.settings = self.settings.with_values({name: value})

    def follow_store(self) -> bool:
        """Takes up the settings that came from elsewhere. Returns whether anything came."""
        if self._arrivals == (arrivals := self.store.arrivals):
            return False
        before, self._stored, self._arrivals = self._stored, self.store.settings.load(), arrivals
        pairs = zip(Settings._fields, before, self._stored, strict=True)
        self.settings = self.settings.with_values({n: new for n, old, new in pairs if new != old})
        return True
