cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word
from game.solver.core.chance cimport Chance
from game.solver.core.russian_foresight cimport Foresight
from game.solver.core.russian_search cimport RussianSearch

cdef long long _FAILED, _UNFINISHED
cdef int _DEEP


cdef int _bucket(Word left) noexcept


@cython.final
cdef class Prover:
    cdef RussianSearch search
    cdef Foresight foresight
    cdef bytearray memory
    cdef Word* graph
    cdef int[4096] buckets
    cdef readonly long long positions
    cdef readonly Word traps
    cdef Word deep
    cdef readonly int deepest
    cdef int limit
    cdef long long start, latest, size, allowed

    cpdef forget(self)
    @cython.locals(row=cython.longlong)
    cdef long long row_of(self, Word left) noexcept
    @cython.locals(graph=cython.p_ulonglong, bucket=int)
    cdef void _finish(self, long long row, Word left) noexcept
    @cython.locals(search=RussianSearch, result=int)
    cpdef int outcome(self, long long positions) except -1
    @cython.locals(
        search=RussianSearch, left=Word, opened=Word, home=Word, moves=Word, met=Word,
        safe=cython.longlong, decisions=int, card=int,
    )
    cpdef int decisions_in_a_play(self, Chance chance, long long positions) except -2
    @cython.locals(search=RussianSearch, safe=Word, down=Word, card=int, result=int, depth=int)
    cdef long long _safe(self, Word moves, Word left, Word opened, Word home) except *
    @cython.locals(search=RussianSearch, found=Word, others=Word, card=int, other=int)
    cdef Word _swaps(self, Word traps, Word safe) noexcept
    @cython.locals(row=cython.longlong, graph=cython.p_ulonglong)
    cdef long long _new_row(self, Word moves, Word safe) except *
    @cython.locals(
        search=RussianSearch, row=cython.longlong, later=cython.longlong, place=cython.longlong,
        safe=cython.longlong, wins=Word, moves=Word, hasty=Word, card=int, under=int,
    )
    cdef long long _row(self, Word left, Word opened, Word home) except *
