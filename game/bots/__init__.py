"""The computer players. They import the engine and nothing else of ours."""
