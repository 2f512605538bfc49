from game.solver.analysis.ways import follow_two_pack as follow_two_pack
