from game.solver.analysis.traps import Glance as Glance
from game.solver.analysis.traps import Sight as Sight
