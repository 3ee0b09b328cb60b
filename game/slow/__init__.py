"""Matches with days for a turn, at which nobody needs to be present."""
