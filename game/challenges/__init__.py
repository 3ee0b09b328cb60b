"""Challenges to one player, and open offers of a slow match to anyone."""
