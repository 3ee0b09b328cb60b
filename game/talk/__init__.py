"""What computer opponents say, and when. They know only what both players can see."""
