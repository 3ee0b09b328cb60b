"""Members as others see them: profiles, following, blocking, and who may see what."""
