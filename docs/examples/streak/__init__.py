"""An example mode: how many matches in a row can you win against Classic?"""
