"""The shop's prices and Highscore's tiers on a new site. Both are then edited in the admin."""

# Price, and the level from which it is on sale.
PRICES = {
    **{"+1": (40, 1), "+2": (50, 1), "+3": (50, 1), "+4": (30, 1), "+5": (15, 1), "+6": (10, 1)},
    **{"-1": (40, 1), "-2": (55, 1), "-3": (55, 1), "-4": (45, 1), "-5": (25, 1), "-6": (15, 1)},
    **{"±6": (60, 2), "±5": (70, 2), "±4": (100, 3), "±1": (120, 4), "±2": (220, 7)},
    **{"±3": (260, 9), "D": (100, 6), "2&4": (90, 8), "3&6": (100, 10)},
    **{"±1T": (400, 12), "1±2": (600, 13)},
}
# Those that the first release set otherwise. An upgrade renews them unless they have been edited.
FIRST_PRICES = {"±5": (90, 3), "±4": (160, 5)}

# The lowest stake that meets each opponent.
TIERS = {"wim-tarro": 1, "dool-bekk": 15, "neesh": 40, "deal-r": 100, "vask": 160, "the-veil": 250}
