"""The size limits of an import. Each is well above a French département."""

MOST_OVERPASS_KM2 = 25_000
MOST_EXTRACTS_KM2 = 250_000
USUAL_DOWNLOAD_MB = 500
"""Larger extracts are fetched only once the user has agreed."""
MOST_UNPACKED_BYTES = 8 * 2**30
MOST_PACKING_RATIO = 200
"""Map text packs about 10 to 30 times. Far more is not a map, and is refused without delay."""
MOST_WHOLE_FILE_BYTES = 2**30
"""For downloads, JSON, GraphML and GeoPackage, which are read into memory."""
MOST_KEPT_NODES = 20_000_000
MOST_TERRAIN_NODES = 5_000_000
"""These come on top. A map that has more is imported with none of its terrain's areas."""
