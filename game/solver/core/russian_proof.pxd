cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word
from game.solver.core.chance cimport Chance
from game.solver.core.russian_foresight cimport Foresight
from game.solver.core.russian_search cimport RussianSearch

cdef long long _CERTAIN, _FAILED, _UNFINISHED


@cython.final
cdef class Prover:
    cdef RussianSearch search
    cdef Foresight foresight
    cdef readonly dict chances
    cdef readonly Word traps
    cdef readonly int deepest
    cdef int limit
    cdef long long start_chance, allowed

    @cython.locals(search=RussianSearch, result=int)
    cpdef int outcome(self, long long positions) except -1
    @cython.locals(
        search=RussianSearch, left=Word, opened=Word, home=Word, keeping=cython.longlong, card=int
    )
    cpdef bint survives(self, Chance chance, long long positions) except -1
    @cython.locals(search=RussianSearch, keeping=Word, down=Word, card=int, result=int, depth=int)
    cdef long long _keeping(self, Word moves, Word left, Word opened, Word home) except *
    @cython.locals(
        search=RussianSearch, known=cython.longlong, keeping=cython.longlong, total=cython.longlong,
        moves=Word, chosen=Word, card=int, under=int,
    )
    cdef long long _chance(self, Word left, Word opened, Word home) except *
