"""Highscore: how high can 25 credits go?"""
