"""The admin's forms and tools for writing a campaign."""
