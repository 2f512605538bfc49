cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word

cdef Word _twins(Word cards) noexcept
cdef Word _other_colour(Word cards) noexcept
@cython.locals(some=Word)
cdef Word _partners(Word cards) noexcept
@cython.locals(some=Word)
cdef Word _takers(Word cards) noexcept
@cython.locals(first=Word, second=Word)
cdef Word _with_room(Word spare, Word settled) noexcept
@cython.locals(first=Word, second=Word)
cdef Word _held(Word spare, Word settled) noexcept
cdef Word _due(Word opened, Word home) noexcept
cdef Word _crossing(int card, int partner) noexcept


@cython.final
cdef class YukonBoard:
    cdef int[52] cards
    cdef int[7] lengths, hidden
    cdef Word[52] under, cover
    cdef Word left, opened, home, crossed, face_up, grounded, turning
    cdef Word far_left, far_home, blame, pinned
    cdef Word barred_across, barred_home, most_left, most_home

    @cython.locals(
        left=Word, opened=Word, face_up=Word, grounded=Word, turning=Word, crossed=Word,
        under=Word, bit=Word, settled=Word, place=int, column=int, depth=int, card=int,
    )
    cdef void lay(self) noexcept
    cdef bint is_won(self, Word left) noexcept
    @cython.locals(settled=Word, due=Word)
    cdef (Word, Word) candidates(self, Word left, Word opened, Word home) noexcept
    cdef Word unrivalled(self, Word left, Word opened, Word home) noexcept
    @cython.locals(
        bit=Word, settled=Word, rider=Word, twin=Word, partners=Word, found=Word, target=int,
        partner=Word, way_round=Word,
    )
    cdef Word targets(
        self, int card, bint homeward, Word left, Word opened, Word home, Word crossed
    ) noexcept
    @cython.locals(bit=Word, due=Word)
    cdef (Word, Word, Word, Word) moved(
        self, int card, int target, Word left, Word opened, Word home, Word crossed
    ) noexcept
    cdef void limit(self, Word across, Word homeward, Word most_left, Word most_home) noexcept
    @cython.locals(
        gone=Word, settled=Word, blame=Word, obstacles=Word, bit=Word,
        more_left=Word, more_opened=Word, more_home=Word,
    )
    cdef bint is_locked(self, Word left, Word opened, Word home, Word needed) noexcept
    @cython.locals(due=Word, leaving=Word)
    cdef (Word, Word, Word) _best_case(
        self, Word left, Word opened, Word home, Word gone, Word settled
    ) noexcept
    @cython.locals(spare=Word, movable=Word, stuck=Word, held=Word, in_the_way=Word)
    cdef Word _obstacles(self, Word left, Word opened, Word home, Word gone, Word settled) noexcept
    cdef Word _loose(self, Word left, Word opened) noexcept
    @cython.locals(loose=Word, room=Word)
    cdef Word _movable(self, Word left, Word opened, Word gone, Word settled) noexcept
    @cython.locals(opened=Word)
    cdef Word _uncovered_by(self, Word cards) noexcept
    @cython.locals(settled=Word, spare=Word, paired=Word, between=Word, either_way=Word)
    cdef bint _is_above(
        self, Word upper, Word lower, Word left, Word opened, Word home, Word crossed
    ) noexcept
    @cython.locals(seen=Word, waiting=Word, card=int, bit=Word, under=Word, is_low=bint)
    cdef Word _between(
        self, Word upper, Word lower, Word settled, Word spare, Word crossed, Word paired
    ) noexcept
    @cython.locals(partners=Word)
    cdef void _add_to_blame(self, Word staying, Word wanting, Word opened, Word home) noexcept
