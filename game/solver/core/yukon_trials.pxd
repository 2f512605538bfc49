cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word
from game.solver.core.chance cimport Chance
from game.solver.core.yukon_board cimport YukonBoard
from game.solver.core.yukon_search cimport YukonSearch

cdef int _POSITIONS_PER_LAYING, _STUCK, _STRIDE


@cython.locals(wins=int, _=int)
cpdef int thoughtless_wins(YukonBoard board, int plays, Chance chance) except -1
@cython.locals(least=int, _=int)
cpdef int least_risk(YukonBoard board, int plays, Chance chance) except -1
@cython.locals(
    risk=int, card=int, target=int, goes_home=bint, left=Word, opened=Word, home=Word, crossed=Word,
    across=Word, homeward=Word, calm=Word, cards=Word, bit=Word, targets=Word,
)
cdef int _play(YukonBoard board, Chance chance, bint careful) noexcept


@cython.final
cdef class YukonLayouts:
    cdef YukonBoard board
    cdef YukonSearch search
    cdef Chance chance
    cdef list moves
    cdef readonly list kept, undecided
    cdef int[52] places, unseen
    cdef int place_count
    cdef long long arrangements, tried
    cdef readonly int winnable

    cpdef long long work(self) noexcept
    cpdef bint try_more(self, int winnable, long long work, long long positions) except -1
    @cython.locals(
        cards=cython.p_int, places=cython.p_int, digits=cython.longlong, index=int, other=int
    )
    cdef void _shuffle(self)
    @cython.locals(
        end=cython.longlong, allowed=cython.longlong, index=int, card=int, target=int, outcome=int
    )
    cdef void _count(self, long long positions)
