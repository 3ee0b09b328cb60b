"""Finding decisions that make good puzzles, and proving their answers. It needs no Django."""
