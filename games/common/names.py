"""The name of a card or a place in a file of components, in English and French."""

from typing import Annotated

from pydantic import StringConstraints, model_validator

from roadgames.geo.model import Model

LONGEST_NAME = 80
_Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME)
]


class Name(Model):
    """A name in each of the page's languages. In a file, a plain string stands for both."""

    en: _Text
    """In English."""
    fr: _Text
    """In French."""

    @model_validator(mode="before")
    @classmethod
    def _same_in_both(cls, value: object) -> object:
        return {"en": value, "fr": value} if isinstance(value, str) else value
