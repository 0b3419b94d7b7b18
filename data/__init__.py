"""What ships with the package: the default region and its fits."""

from pathlib import Path

REGIONS = Path(__file__).parent / "regions"
FITS = REGIONS / "fits"


def region_files() -> dict[str, Path]:
    """Return the file of each shipped region, by name."""
    return {path.stem: path for path in sorted(REGIONS.glob("*.region"))}
