"""Sets of cards as bits: card 13 * suit + rank - 1, so that a card's partner is the next bit.

This module is not compiled. Compiled modules get the machine's own instructions from bits.pxd,
provided that they write `bits.lowest` and do not import the name.
"""

WORD = 0xFFFF_FFFF_FFFF_FFFF
HALF_WORD = 0xFFFF_FFFF
ALL = 0xF_FFFF_FFFF_FFFF
ACES = 0x80_0400_2001
KINGS = 0x8_0040_0200_1000
GOLDEN = 0x9E37_79B9_7F4A_7C15
GROUND = 52  # what the deepest card of a column lies on
HOMEWARD, ANYWHERE = 53, 54  # where a move goes, if not to one particular partner
LOST, WON, STOPPED = 0, 1, 2
CERTAIN = 1 << 30  # Chances are whole numbers, so that both cores round alike.

# The fields of a position in a proof's graph.
SAFE, TRAPS = 0, 1  # the cards whose moves keep the win, and those whose moves lose it
TRAPS_AHEAD = 2  # the cards that are traps here or in any later position
SWAPS, DEEP = 3, 4  # the traps of those kinds
THOUGHTLESS = 5  # the chance that thoughtless play wins from here
ARRIVALS = 6  # where the census keeps the ways of coming here
PLANNER = 7  # one more than the planner's chance from here, or 0 until the census needs it
LEFT = 8  # the cards that have left their places, which fix the position
SAME_BUCKET = 9  # another row that is found through the same bucket, or 0
EARLIER = 10  # the row that was finished just before this one, or 0
SUCCESSORS = 11

count = int.bit_count


def one(card: int) -> int:
    return 1 << card


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def words(memory: bytearray) -> memoryview:
    """The memory as 64-bit words. The caller keeps `memory` alive."""
    return memoryview(memory).cast("Q")
