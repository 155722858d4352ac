"""Practice sets, by topic or by what a student got wrong."""
