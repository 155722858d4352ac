assume: |
  Let m, n be positive integers. Let A be an m x n matrix. Let v be a unit vector in R^n. Let t be a real number with A^T A v = t v.
prove: t >= 0.
solution: We have t = t v^T v = v^T A^T A v = ||A v||^2 >= 0.
