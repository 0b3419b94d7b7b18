"""What the land is like round a spot, for the boards of tabletop games."""
