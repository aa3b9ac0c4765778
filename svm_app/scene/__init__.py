"""What the user has set up, and the pure edits that change it."""
