"""`grader serve`: practice, homework and authoring in a browser.

One process takes the requests and knows only which files are served. Whatever derives a key or
reads an answer is a job for a worker.
"""
