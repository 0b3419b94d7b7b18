"""Asks Nominatim, only if the operator has set its address, and within its usage policy."""

import json
import os
from pathlib import Path

from roadgames.geo.lookup.hit import Hit
from roadgames.geo.model import no_progress
from roadgames.geo.sources.service import Service


def search(text: str) -> Hit | None:
    """Return the best match, be it only a point: the first with an outline may be a namesake."""
    address = os.environ.get("ROADGAMES_NOMINATIM_URL", "").rstrip("/").removesuffix("/search")
    if not address:
        return None
    service = Service(
        name="Nominatim",
        url=f"{address}/search",
        method="GET",
        silence_s=15,
        deadline_s=30,
        pause_s=1,
    )

    def read(reply: Path) -> Hit | None:
        try:
            found = json.loads(reply.read_bytes())[:1]
            hits = [
                Hit(name=best["display_name"], lat=best["lat"], lon=best["lon"]) for best in found
            ]
        except (ValueError, KeyError, TypeError):
            raise service.refusal("bad_reply", "sent something that is no list of places") from None
        return next(iter(hits), None)

    return service.ask({"q": text, "format": "json", "limit": "1"}, read, no_progress)
