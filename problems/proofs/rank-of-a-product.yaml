title: A factor cannot raise the rank
tags: [proof, subspaces, rank]
parts:
  proof:
    ask: Show that the rank of $AB$ is at most the rank of $B$.
    assume: |
      Let m, n, p be positive integers.
      Let A be an m x n matrix.
      Let B be an n x p matrix.
    prove: |
      dim(col(A B)) <= dim(col(B)).
    hint: Compare the two null spaces, and count dimensions.
    solution: |
      Let x in null(B).
      Then A B x = A (B x) = 0, so x in null(A B).
      Hence null(B) subset null(A B).
      So dim(null(B)) <= dim(null(A B)).
      By rank-nullity, dim(col(A B)) = p - dim(null(A B)) <= p - dim(null(B)) = dim(col(B)).
tests:
  # Counts first.
  - answers:
      proof: |
        By rank-nullity, dim(col(AB)) + dim(null(AB)) = p and dim(col(B)) + dim(null(B)) = p.
        Let x ∈ null(B). Then ABx = 0, so x ∈ null(AB).
        Thus null(B) ⊆ null(AB), and dim(null(B)) ≤ dim(null(AB)).
        Therefore dim(col(AB)) ≤ dim(col(B)).
    expect: {proof: correct}
  # The two column spaces lie in different spaces.
  - answers:
      proof: |
        We have col(A B) subset col(B).
    expect: {proof: ill-formed}
    line: {proof: 1}
  # The inclusion runs the other way.
  - answers:
      proof: |
        Let x in null(A B).
        Then B x = 0.
    expect: {proof: false-step}
    line: {proof: 2}
