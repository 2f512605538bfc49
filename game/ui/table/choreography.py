from game.ui.table.animator import FLIGHT as FLIGHT
from game.ui.table.animator import Beat as Beat
