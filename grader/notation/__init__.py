"""Text to syntax tree and back: the one parser for authors and students."""
