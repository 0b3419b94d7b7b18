"""Readers that turn a source of OpenStreetMap data into a region's content."""
