"""What the two articles say, as pure functions. A rule is given its die faces and never rolls."""
