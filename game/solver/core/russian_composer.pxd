cimport cython

from game.solver.core cimport bits
from game.solver.core.chance cimport Chance
from game.solver.core.russian_census cimport Census
from game.solver.core.russian_proof cimport Prover
from game.solver.core.russian_search cimport RussianSearch

cdef int _ONE, _HEAT, _COST_OF_A_POSITION, _REFUSED, _MOST_POSITIONS, _POSITIONS_IN_A_GLANCE
cdef int _MOST_FORCED_PERCENT, _FEWEST_MOVES, _MOST_RUNS, _MOST_SUITED, _FEWEST_HIDDEN_LOW


cdef int _thousandths(long long mean) noexcept


@cython.final
cdef class Composer:
    cdef Chance chance
    cdef RussianSearch search
    cdef Prover prover
    cdef Census census
    cdef int least, most, least_planner, most_planner, deep, in_each_third, cost
    cdef int[3] least_kinds, most_kinds
    cdef int[52] cards
    cdef bint is_done

    @cython.locals(allowed=int, cost=int, place=int)
    cpdef bint go_on(self, int tries) except -1
    @cython.locals(cards=cython.p_int, place=int, other=int)
    cdef void _change(self) noexcept
    @cython.locals(
        search=RussianSearch, prover=Prover, census=Census, flaws=int, met=int, room=int, cost=int,
        wins=int,
    )
    cdef int _cost(self, int allowed) except -1
    cdef int _shortage(self, int fewest, int mean) noexcept
    @cython.locals(
        census=Census, moves=int, decisions=int, flaws=int, third=int, kind=int, count=int, suit=int
    )
    cdef int _flaws_of_play(self) noexcept
    @cython.locals(
        cards=cython.p_int, place=int, runs=int, suited=int, hidden_low=int, column=int, depth=int,
        card=int, excess=int,
    )
    cdef int _flaws_of_look(self) noexcept
