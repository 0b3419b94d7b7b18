"""Paper boards: a region clipped, tidied and cut into millimetre steps."""
