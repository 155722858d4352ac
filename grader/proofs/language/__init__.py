"""The sentences of a proof: from text to moves, and from their formulas to the kernel's terms."""
