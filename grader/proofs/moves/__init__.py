"""What each kind of sentence does to a proof in progress."""
