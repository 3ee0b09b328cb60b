"""Matches between people: meeting, the clock, sockets, levels and ratings."""
