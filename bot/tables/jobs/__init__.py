"""Due jobs: whatever happens without a click."""
