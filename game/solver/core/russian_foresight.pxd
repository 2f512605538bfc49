cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word
from game.solver.core.russian_search cimport RussianSearch


@cython.final
cdef class Foresight:
    cdef RussianSearch search
    cdef dict depths, tried
    cdef int[52] line
    cdef list best
    cdef int best_worth

    @cython.locals(search=RussianSearch, down=Word)
    cpdef int depth_after(self, int card, int limit) except -1
    @cython.locals(
        search=RussianSearch, down=Word, left=Word, opened=Word, home=Word, moves=Word, depth=int
    )
    cpdef list main_line(self, int card)
    @cython.locals(search=RussianSearch, down=Word, length=int)
    cpdef list plan(self, Word firsts, int limit)
    @cython.locals(moves=Word, rest=Word)
    cdef Word moves(self, Word left, Word opened, Word home) noexcept
    @cython.locals(found=Word, card=int)
    cdef Word turning(self, Word moves, Word down) noexcept
    @cython.locals(search=RussianSearch, under=int, depth=int)
    cdef int refute(self, int card, Word left, Word opened, Word home, Word down, int limit) except -1
    cdef Word _down(self) noexcept
    @cython.locals(due=Word, card=int)
    cdef (Word, Word, Word) _sent_home(self, Word left, Word opened, Word home, Word down) noexcept
    @cython.locals(depth=int, further=int, card=int, moves=Word, turning=Word)
    cdef int _depth(self, Word left, Word opened, Word home, Word down, int limit) except -1
    @cython.locals(
        search=RussianSearch, floors=Word, in_spaces=Word, space=bint, gone=Word, low=Word,
        able=Word, before=Word, uncovered=Word, between=Word, card=int,
    )
    cdef bint _is_locked(self, Word left, Word opened, Word home, Word down) noexcept
    @cython.locals(
        search=RussianSearch, worth=int, index=int, moves=Word, card=int, under=int,
        later=Word, uncovered=Word,
    )
    cdef void _plan(
        self, Word firsts, Word left, Word opened, Word home, Word down, int made, int length
    )
