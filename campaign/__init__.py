"""The single-player modes, their admin and the shipped content."""

from campaign.compat import OLD_PATHS
from game.compat.forwarding import forward

forward(OLD_PATHS)
