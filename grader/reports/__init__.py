"""Results as pages: a report for each student, and an overview for the instructor."""
