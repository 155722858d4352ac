# Problems that are handed out and graded together
title: $title
# Paths start from this file. `grader list` shows the problems of the bank.
problems:
$problems
# Each student's numbers follow from this seed and their id. Keep it from students, and leave it
# as it is once the work is handed out. Without the line, everybody gets the same numbers.
seed: '$seed'
