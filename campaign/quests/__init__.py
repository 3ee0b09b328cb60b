"""MiniQuests: single matches with medals to earn."""
