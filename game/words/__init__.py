"""A match put into words. It needs no Django, so the commands use it too."""
