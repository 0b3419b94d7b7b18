"""Strict, bounded types for the fields of moves and options."""

from typing import Annotated

from pydantic import Field

from roadgames.games.fit import LatLon as LatLon

Index = Annotated[int, Field(strict=True, ge=0, le=10**9)]
Flag = Annotated[bool, Field(strict=True)]
Scale = Annotated[int, Field(strict=True, ge=5_000, le=1_000_000)]
