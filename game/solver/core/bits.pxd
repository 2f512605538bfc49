# inline only: this stands in for bits.py in compiled modules.

ctypedef unsigned long long Word

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int bits_lowest(unsigned long long cards) {
        unsigned long card;
        _BitScanForward64(&card, cards);
        return (int)card;
    }
    #else
    #define bits_lowest __builtin_ctzll
    #endif
    """
    const Word WORD "0xFFFFFFFFFFFFFFFFULL"
    const Word HALF_WORD "0xFFFFFFFFULL"
    const Word ALL "0xFFFFFFFFFFFFFULL"
    const Word ACES "0x8004002001ULL"
    const Word KINGS "0x8004002001000ULL"
    const Word GOLDEN "0x9E3779B97F4A7C15ULL"
    const int GROUND "52"
    const int HOMEWARD "53"
    const int ANYWHERE "54"
    const int LOST "0"
    const int WON "1"
    const int STOPPED "2"
    const long long CERTAIN "(1LL << 30)"
    const int SAFE "0"
    const int TRAPS "1"
    const int TRAPS_AHEAD "2"
    const int SWAPS "3"
    const int DEEP "4"
    const int THOUGHTLESS "5"
    const int ARRIVALS "6"
    const int PLANNER "7"
    const int LEFT "8"
    const int SAME_BUCKET "9"
    const int EARLIER "10"
    const int SUCCESSORS "11"
    int lowest "bits_lowest"(Word cards) noexcept


cdef inline Word one(int card) noexcept:
    return <Word>1 << card


cdef inline int count(Word cards) noexcept:
    cdef int found = 0
    while cards:
        cards &= cards - 1
        found += 1
    return found


cdef inline Word* words(bytearray memory) noexcept:
    return <Word*><char*>memory
