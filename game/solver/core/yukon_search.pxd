cimport cython

from game.solver.core cimport bits
from game.solver.core.bits cimport Word
from game.solver.core.chance cimport Chance
from game.solver.core.yukon_board cimport YukonBoard

cdef int _LAYOUT_SHIFT, _FEWEST_SLOT_BITS, _MOST_SLOT_BITS, _LOSSES_PER_CARD, _POSITIONS_PER_TURN
cdef int _UNRIVALLED, _TURNING, _PER_RANK, _ONLY_HOME, _NOISE
cdef Word _MOST_LAYOUTS


@cython.final
cdef class YukonSearch:
    cdef YukonBoard board
    cdef int[104] line
    cdef int line_length, slot_bits
    cdef readonly long long visited
    cdef long long most_visited, turn_ends, remembered
    cdef long long[52] times_blamed
    cdef bint shuffling
    cdef Chance chance
    cdef Word layout
    cdef bytearray memory, losses_memory
    cdef Word* table
    cdef Word* losses

    @cython.locals(card=int)
    cdef void forget(self)
    @cython.locals(board=YukonBoard)
    cpdef int outcome(self, long long positions) except -1
    @cython.locals(board=YukonBoard, left=Word, opened=Word, home=Word, crossed=Word)
    cpdef int outcome_after(self, int card, int target, long long positions) except -1
    cdef void _new_turn(self, bint shuffling) noexcept
    @cython.locals(end=cython.longlong, result=int)
    cdef int _in_turns(
        self, Word left, Word opened, Word home, Word crossed, long long positions
    ) except -1
    @cython.locals(slot=Word, result=int)
    cdef int _explore(self, Word left, Word opened, Word home, Word crossed) except -1
    @cython.locals(
        board=YukonBoard, tested=bint, across=Word, homeward=Word, barred_across=Word, barred_home=Word,
        blame=Word, pinned=Word, far_left=Word, far_home=Word, targets=Word, bit=Word,
        move=int, card=int, result=int,
    )
    cdef int _try_moves(self, Word left, Word opened, Word home, Word crossed) except -1
    @cython.locals(unrivalled=Word, turning=Word, best=int, most=int, move=int, merit=int)
    cdef int _best(self, Word across, Word homeward, Word left, Word opened, Word home) noexcept
    @cython.locals(
        board=YukonBoard, pair=Word, blame=Word, pinned=Word, far_left=Word, far_home=Word, result=int
    )
    cdef int _try_card(
        self, int card, Word targets, Word left, Word opened, Word home, Word crossed
    ) except -1
    @cython.locals(losses=cython.p_ulonglong, first=int, index=int, entry=int, result=int)
    cdef int _try(
        self, int card, int target, Word left, Word opened, Word home, Word crossed
    ) except -1
    @cython.locals(far_left=Word, far_home=Word, blame=Word, pinned=Word, board=YukonBoard)
    cdef bint _is_lost_by(self, Word* words, Word at, Word left, Word home, Word crossed) noexcept
    @cython.locals(board=YukonBoard)
    cdef void _write_reason(self, Word* words, Word at, Word crossed) noexcept
    @cython.locals(cards=Word, card=int, index=int)
    cdef void _learn(self, Word crossed) noexcept
    @cython.locals(table=cython.p_ulonglong, slot=Word)
    cdef int _remember(self, Word left, Word home, Word crossed, int result) except -1
    @cython.locals(mixed=Word)
    cdef Word _slot(self, Word left, Word home) noexcept
    cdef void _new_table(self, int slot_bits)
    @cython.locals(memory=bytearray, slots=int, word=int, old=cython.p_ulonglong)
    cdef void _grow_table(self)
