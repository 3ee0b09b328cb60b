"""The chance of winning the match, from one seat's view. docs/computer.md gives the method."""
