"""Each level's deals, with their goals' figures. build/journey.py writes this file."""

DEALS = {
    10: (("composed:1", 0), ("composed:6", 0)),
    14: (("composed:16", 2), ("composed:30", 3)),
    18: (("composed:24", 2), ("composed:37", 5)),
    20: (("composed:14", 0), ("composed:20", 0)),
    24: (("composed:2", 32), ("composed:7", 35)),
    26: ((1021010, 2), (1059237, 3)),
    28: ((1002896, 65), (1003115, 54)),
    30: (("composed:35", 1), ("composed:38", 2)),
    34: (("composed:29", 14), ("composed:53", 12)),
    36: (("composed:64", 5), ("composed:96", 4)),
    38: ((1001045, 52), (1007707, 58)),
    40: (("composed:74", 17), ("composed:92", 12)),
    44: ((1000264, 25), (1003379, 25)),
    47: (("composed:9", 0), ("composed:15", 1)),
    49: ((1002054, 25), (1002333, 25)),
    50: (("composed:3", 0), ("composed:21", 0)),
    54: (("composed:26", 38), ("composed:33", 31)),
    56: (("composed:39", 0), ("composed:44", 0)),
    58: (("composed:4", 0), ("composed:58", 3)),
    60: (("composed:22", 0), ("composed:40", 0)),
}
