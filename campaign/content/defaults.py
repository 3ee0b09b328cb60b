"""A new site's shop prices, Highscore tiers and rewards. All are then edited in the admin."""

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

# Name, art (none for a title), medals needed, and their lowest rank.
REWARDS = [
    ("Copper Coin", "copper-coin", 1, 1),
    ("Cantina Regular", "", 2, 1),
    ("Dune Sea", "dune", 4, 1),
    ("The Pilot", "hero-pilot", 6, 1),
    ("Twin Suns", "twin-suns", 9, 1),
    ("Card Counter", "", 12, 1),
    ("High Tide", "tide", 15, 1),
    ("The Mechanic", "hero-mechanic", 19, 1),
    ("Starlane", "starlane", 23, 1),
    ("Steady Hand", "", 27, 1),
    ("Canopy", "canopy", 32, 1),
    ("The Scout", "hero-scout", 37, 1),
    ("Deep Water", "deep-water", 42, 1),
    ("Table Shark", "", 48, 1),
    ("Hull Plate", "hull-plate", 54, 1),
    ("The Droid", "hero-droid", 60, 1),
    ("Wroshyr Leaf", "wroshyr", 67, 1),
    ("Outer Rim Hustler", "", 74, 1),
    ("Lava Flow", "lava", 82, 1),
    ("The Hunter", "hero-hunter", 90, 1),
    ("Circuit Board", "circuit-board", 100, 1),
    ("Star Chart", "star-chart", 110, 1),
    ("The Noble", "hero-noble", 122, 1),
    ("Nebula", "nebula", 135, 1),
    ("Terror of the Tables", "", 150, 1),
    ("Aurora", "aurora", 165, 1),
    ("The Champion", "hero-champion", 180, 1),
    ("Living Legend", "", 200, 1),
    ("Silver Tongue", "", 10, 3),
    ("Ember", "ember", 3, 4),
    ("Golden Touch", "", 12, 4),
    ("Gilded", "gilded", 25, 4),
    ("Royal Box", "royal", 45, 4),
    ("Crystal Clear", "", 1, 5),
    ("The Mystic", "hero-mystic", 6, 5),
    ("Kyber", "kyber", 15, 5),
]
# Name, art, and days in a row.
STREAK_REWARDS = [
    ("Back Again", "", 3),
    ("Daybreak", "daybreak", 7),
    ("Part of the Furniture", "", 14),
    ("Many Moons", "many-moons", 30),
    ("Never Misses", "", 100),
]
