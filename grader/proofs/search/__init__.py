"""Finding the facts that prove a step. Nothing here is trusted: the kernel checks what is found."""
