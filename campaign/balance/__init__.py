"""Simulated players, to tune the campaign and Highscore against."""
