"""/setup, and what its settings do: the role ping and the results channel."""
