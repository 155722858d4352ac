# An example. The class in submissions/ is made up: no real student wrote those answers.
title: Principal directions (a made-up class)
problems:
  - bank:lesson/insurer
  - bank:lesson/three-observations
  - bank:lesson/tied-eigenvalues
