cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word
from game.solver.core.chance cimport Chance
from game.solver.core.russian_search cimport RussianSearch

cdef int _POSITIONS_PER_LAYING, _STRIDE


@cython.locals(cards=cython.p_int, place=int, other=int)
cdef void _deal(RussianSearch search, Chance chance, long long number)


@cython.locals(search=RussianSearch, chance=Chance, number=cython.longlong, outcome=int)
cpdef tuple sift_deals(long long first, long long last, long long positions)


@cython.final
cdef class RussianLayouts:
    cdef RussianSearch search
    cdef Chance chance
    cdef int[52] movers, counts, places, unseen
    cdef int mover_count, place_count
    cdef long long arrangements, tried
    cdef readonly int winnable

    cpdef long long work(self) noexcept
    cpdef bint try_more(self, int winnable, long long work, long long positions) except -1
    @cython.locals(
        cards=cython.p_int, places=cython.p_int, digits=cython.longlong, index=int, other=int
    )
    cdef void _shuffle(self)
    @cython.locals(keeping=Word, index=int, outcome=int)
    cdef void _count(self, long long positions)
