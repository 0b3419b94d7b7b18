"""Boards made from real land: where they lie, their obstacles, their pylons and their rating."""
