cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word
from game.solver.core.russian_proof cimport Prover
from game.solver.core.russian_search cimport RussianSearch

cdef int _MET, _SHARE, _MADE, _FEWEST, _NEXT, _ARRIVAL, _BORDER
cdef int _WRONG_KING, _SWAP, _COVER


@cython.final
cdef class Census:
    cdef Prover prover
    cdef bytearray memory
    cdef Word* arrivals
    cdef long long size
    cdef readonly int fewest
    cdef readonly long long moves, forced, decisions, deep
    cdef readonly long long[3] kinds
    cdef readonly long long[4] suits
    cdef long long[52] by_move

    @cython.locals(prover=Prover, graph=cython.p_ulonglong, index=int, row=cython.longlong, arrival=cython.longlong)
    cpdef take(self)
    @cython.locals(total=cython.longlong, made=cython.longlong, hundredths=cython.longlong, early=bint, late=bint)
    cpdef long long in_third(self, int third) noexcept
    @cython.locals(search=RussianSearch, left=Word, opened=Word, home=Word)
    cpdef long long planner_chance(self) except *
    @cython.locals(graph=cython.p_ulonglong, arrivals=cython.p_ulonglong, arrival=cython.longlong)
    cdef int _arrive(self, long long row, Word met, Word share, Word made, Word fewest) except -1
    @cython.locals(
        graph=cython.p_ulonglong, arrivals=cython.p_ulonglong, met=Word, share=Word, made=Word,
        fewest=Word, traps=Word, ways=int, way=int,
    )
    cdef int _go_on(self, long long row, long long arrival) except -1
    @cython.locals(graph=cython.p_ulonglong)
    cdef void _count_decision(self, long long row, Word fresh, Word share, int made) noexcept
    @cython.locals(
        graph=cython.p_ulonglong, row=cython.longlong, down=Word, ends=cython.longlong, wins=cython.longlong, length=int,
    )
    cdef long long _planner(self, Word left, Word opened, Word home) except *
    @cython.locals(
        search=RussianSearch, moves=Word, later=Word, uncovered=Word, card=int, under=int,
        ends=cython.longlong, wins=cython.longlong, more_ends=cython.longlong, more_wins=cython.longlong,
    )
    cdef (long long, long long) _lines(
        self, dict tried, Word left, Word opened, Word home, Word down, int length
    ) except *
