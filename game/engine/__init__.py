"""The rules of Pazaak. Plain Python: no Django, no clock, no randomness of its own."""
