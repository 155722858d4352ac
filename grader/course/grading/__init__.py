"""Marking a class: the workers, what people decided, and the files that come out."""
