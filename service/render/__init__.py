"""Results as chat messages and pictures."""
