"""What goes back to the LMS: its own grade sheet filled in, and the reports under its names."""
