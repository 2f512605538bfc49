from game.rules.russian import RUSSIAN
from tests.web.browser import game_of


def test_two_fingers_drag_at_once_face_to_face_while_a_palm_rests(new_tab, site):
    tab = new_tab().seeded().open(f"{site}?mode=duel")
    tab.push("set_up", "face_to_face", "done", "start")
    tab.until(lambda: tab.show()["boxes"]["cards"])
    tab.let_taps_part()
    tables, palm = tab.show()["tables"], (6, 6)
    moves = [RUSSIAN.legal_moves(game_of(table).position)[0] for table in tables]
    starts, ends = zip(*map(tab.path_of, moves, tables), strict=True)
    tab.touch("Start", palm)
    tab.touch("Start", palm, *starts)
    tab.touch("Move", palm, *ends)
    tab.touch("End")
    tab.until(lambda: [t["moves"][:1] for t in tab.show()["tables"]] == [[str(m)] for m in moves])
