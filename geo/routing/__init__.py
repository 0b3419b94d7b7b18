"""Routes, matrices and reach on a region's roads."""
