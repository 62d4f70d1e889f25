"""Travel: a state, what lies ahead of it, and the day that leads to the next state."""
