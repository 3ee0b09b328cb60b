"""The single-player modes, their admin and the shipped content."""
