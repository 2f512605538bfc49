from game.ui.pages.games import GamesPage
from game.ui.pages.help import HelpPage
from game.ui.pages.keypad import KeypadPage
from game.ui.pages.menu import MenuPage
from game.ui.pages.settings import SettingsPage
from game.ui.pages.sheet import Page
from game.ui.pages.statistics import StatisticsPage

PAGES: dict[str, type[Page]] = {
    "menu": MenuPage,
    "games": GamesPage,
    "keypad": KeypadPage,
    "statistics": StatisticsPage,
    "settings": SettingsPage,
    "help": HelpPage,
}
