"""One match and the ways to meet at it."""

from game.compat import OLD_PATHS
from game.compat.forwarding import forward

forward(OLD_PATHS)
