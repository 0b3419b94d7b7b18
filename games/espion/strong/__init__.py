"""The `strong` level. Both seats reason on a small chart of the board, from one forecast."""
