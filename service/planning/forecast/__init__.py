"""The odds of travel to come."""
