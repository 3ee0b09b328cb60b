"""What makes the site one club's own: its name, its pages, and who may sign up."""
