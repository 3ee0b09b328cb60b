"""What medals earn, and the case that shows them. It counts those of quests and of campaigns."""
