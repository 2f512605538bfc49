cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word

cdef int _PARTNER, _HOME, _COVERED
cdef int _TO_TELL_OF_A_PARTNER, _TO_TELL_OF_ANY_OTHER, _NEXT_FOR_HOME, _ENDLESS


@cython.final
cdef class LockFinder:
    cdef Word[52] partners, wanted, waits_on
    cdef int[52] order, cover, under, why, clumsiness, costs, before
    cdef int size
    cdef Word placed, face_up, grounded, unseen, stuck, pinned
    cdef bint space

    @cython.locals(card=int, holder=int)
    cpdef list lock(self, list columns, tuple hidden, Word unseen)
    @cython.locals(card=int)
    cpdef list waits(self, list columns, tuple hidden, Word unseen)
    @cython.locals(index=int)
    cdef void _find_waits(self) noexcept
    @cython.locals(number=int, cards=list, under=int, down=int, depth=int, card=int)
    cdef void _lay(self, list columns, tuple hidden, Word unseen)
    @cython.locals(before=Word, rest=Word, card=int)
    cdef bint _free_some(self) noexcept
    cdef Word _pinned_up_to(self, int card) noexcept
    @cython.locals(free=Word)
    cdef bint _can_leave(self, int card) noexcept
    @cython.locals(riders=Word)
    cdef Word _riders(self, int card) noexcept
    @cython.locals(holders=Word, under=int)
    cdef Word _holders(self, int wanted, int card) noexcept
    @cython.locals(
        hidden=bint, lowest=int, rest=Word, why=int, wanted=Word, waits_on=Word, clumsiness=int
    )
    cdef void _find_wait(self, int card) noexcept
    @cython.locals(
        least=int, untried=Word, index=int, first=int, frontier=Word, reached=Word, card=int,
        rest=Word, other=int,
    )
    cdef list _shortest_lock(self)
    @cython.locals(cheapest=int)
    cdef int _cheapest(self, Word cards) noexcept
    @cython.locals(rest=Word, wanted=int, nearest=int, holds=bint)
    cdef list _needs(self, int card, int holder)
