"""Before a night: choosing and importing a case, and the practice puzzle."""
