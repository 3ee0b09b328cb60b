"""A guided first match, and a short lesson for each yellow card."""
