from game.notation.parser import read_game
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.puzzles.collection import listings, puzzle_of
from game.solver.puzzles.mistake import Mistake
from game.text.cards import label
from game.text.puzzles import refuted


def told(position, move, name=str):
    return refuted(Mistake(position, move, Lookahead(View.of(position)).refutation(move)), name)


def test_a_card_under_its_partner_is_told_as_a_burial():
    position = read_game("home: 8S 8H KD KC\n2: KH JH\n4: KS TH QH 9H QS JS\n6: 9S TS").position
    said = told(position, RUSSIAN.read_move(position, "TH-2"), label)
    assert said == "Then J♥ is buried for good under Q♥, the card it needs."


def test_a_wrong_king_is_told_by_a_king_that_needed_its_space():
    kings = [each for each in listings().values() if each.themes == ("which-king",)]
    for puzzle in map(puzzle_of, kings[:: len(kings) // 10]):
        moves = RUSSIAN.legal_moves(puzzle.position)
        for wrong in (move for move in moves if move.card != puzzle.line[0]):
            endings = tuple(f"{move.card} needed that space." for move in moves if move != wrong)
            assert told(puzzle.position, wrong).endswith(endings)
