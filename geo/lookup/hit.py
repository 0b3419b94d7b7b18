"""A place that a search found."""

from roadgames.geo.model import Model


class Hit(Model):
    """A place, with what tells it from its namesakes."""

    name: str
    lat: float
    lon: float
    country: str | None = None
    """Its ISO 3166 code."""
    near: str | None = None
    """The nearest large town, or the state in the USA."""
    population: int | None = None
    region: str | None = None
    """The imported region that holds it, if that is where it was found."""

    @property
    def label(self) -> str:
        """Its name and whereabouts, as a search takes them."""
        return ", ".join(filter(None, [self.name, self.near, self.country, self.region]))
