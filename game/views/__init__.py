"""What the views of any mode share."""
