"""The characters that every single-player mode is played against."""
