"""The team's own affairs: getting ready, pausing, joining, leaving and giving up."""
