"""The quickest way across a map, and all that is within reach."""
