"""Every page that a command can open."""

from collections.abc import Callable

from game.ui.pages.about_page import AboutPage
from game.ui.pages.help_page import HelpPage
from game.ui.pages.home_page import GamesPage, HomePage
from game.ui.pages.in_play_page import InPlayPage
from game.ui.pages.keypad_page import KeypadPage
from game.ui.pages.menu_page import MenuPage
from game.ui.pages.page import Page
from game.ui.pages.settings_page import LanguagePage, SettingsPage
from game.ui.pages.statistics_page import StatisticsPage
from game.ui.toolkit.commands import OpenPage
from game.ui.toolkit.context import Context

PAGES: dict[OpenPage, Callable[[Context], Page]] = {
    OpenPage.HOME: HomePage,
    OpenPage.MENU: MenuPage,
    OpenPage.GAMES: GamesPage,
    OpenPage.IN_PLAY: InPlayPage,
    OpenPage.KEYPAD: KeypadPage,
    OpenPage.STATISTICS: StatisticsPage,
    OpenPage.SETTINGS: SettingsPage,
    OpenPage.HELP: HelpPage,
    OpenPage.LANGUAGE: LanguagePage,
    OpenPage.ABOUT: AboutPage,
}
