cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word
from game.solver.core.chance cimport Chance

cdef int _LAYOUT_SHIFT, _FEWEST_SLOT_BITS, _MOST_SLOT_BITS
cdef Word _MOST_LAYOUTS


@cython.final
cdef class RussianSearch:
    cdef int[52] cards, under, line
    cdef int[7] lengths, hidden
    cdef Word left, opened, home, face_up, grounded, layout, blame
    cdef int line_length, slot_bits
    cdef readonly long long visited
    cdef long long most_visited, remembered
    cdef public bint shuffling
    cdef Chance chance
    cdef bytearray memory
    cdef Word* table

    @cython.locals(
        left=Word, opened=Word, face_up=Word, grounded=Word,
        place=int, column=int, under=int, depth=int, card=int,
    )
    cdef void lay(self)
    @cython.locals(place=int, column=int, depth=int)
    cdef void put_back(self) noexcept
    cdef bint holds(self, int card, int other) noexcept
    cpdef int outcome(self, long long positions) except -1
    cpdef int outcome_after(self, int card, long long positions) except -1
    cdef void allow(self, long long positions) noexcept
    cdef void _new_table(self, int slot_bits)
    @cython.locals(memory=bytearray, slots=int, slot=int, new=Word, old=cython.p_ulonglong)
    cdef void _grow_table(self)
    cdef inline Word _slot(self, Word left) noexcept
    @cython.locals(due=Word, card=int)
    cdef (Word, Word, Word) sent_home(self, Word left, Word opened, Word home) noexcept
    cdef int spaces(self, Word left, Word home) noexcept
    @cython.locals(loose=Word, kings=Word)
    cdef Word candidates(self, Word left, Word opened, Word home) noexcept
    @cython.locals(under=cython.p_int, between=Word, other=int)
    cdef Word burial(self, int card) noexcept
    @cython.locals(under=cython.p_int, kings=Word, in_spaces=Word, low=Word, able=Word, leaving=Word)
    cdef bint _is_locked(self, Word left, Word opened, Word home) noexcept
    @cython.locals(slot=Word, entry=Word, moves=Word, blame=Word, between=Word, result=int, card=int)
    cdef int _explore(self, Word left, Word opened, Word home, bint test) except -1
    @cython.locals(slot=Word)
    cdef inline int _remember(self, Word left, Word entry) except -1
    @cython.locals(under=int, bit=Word, is_king=bint, result=int)
    cdef int attempt(self, int card, Word left, Word opened, Word home, bint test) except -1
