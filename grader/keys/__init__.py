"""Keys: each knows all the right answers to a question, and how others go wrong."""
