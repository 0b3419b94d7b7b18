"""Makes a board from a real place, and has bots check it."""
