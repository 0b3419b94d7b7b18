"""What the plots of regions, boards and matches share. Importing it does not load matplotlib."""

import io
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Plot = Callable[["Axes"], object]

PAPER, INK, FAINT = "#f8f0dc", "#1d2f55", "#b9b09a"
AREAS = {"sea": "#b5dbec", "wood": "#dde8bf", "built": "#f0dfc4", "water": "#b5dbec"}
LINES = {
    "stream": ("#9cc8e0", 0.4),
    "river": ("#9cc8e0", 1.2),
    "coast": ("#4f9cc4", 0.6),
    "rail": ("#9a9488", 0.6),
    "motorway": ("#e0b3a3", 1.6),
}
ROADS = {
    "minor": ("#b9b09a", 0.5),
    "white": ("#80786a", 0.9),
    "yellow": ("#e8b416", 1.4),
    "red": ("#d8362a", 1.7),
}
"""Each tier's colour and width, the lowest first."""

_INCHES, _DPI = 8, 100
_NAME_POINTS = 8
_WIDE_FONTS = ("Noto Sans CJK", "Microsoft YaHei", "Hiragino Sans", "Arial Unicode MS")


def axes_or_new(ax: "Axes | None") -> "Axes":
    """Return the caller's axes, or those of a new pyplot figure."""
    if ax is not None:
        return ax
    from matplotlib import pyplot

    return pyplot.subplots(figsize=(_INCHES, _INCHES), layout="constrained")[1]


def png(plot: Plot) -> bytes:
    """Return a plot as a PNG. It leaves pyplot alone, so a notebook shows it only once."""
    picture = io.BytesIO()
    _figure(plot).savefig(picture, format="png", bbox_inches="tight")
    return picture.getvalue()


def pixels(plot: Plot) -> NDArray[np.uint8]:
    """Return a plot as 800 × 800 × 3 bytes of red, green and blue."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    canvas: Any = FigureCanvasAgg(_figure(plot))
    canvas.draw()
    return np.array(canvas.buffer_rgba(), dtype=np.uint8)[..., :3].copy()


def literal(text: str) -> dict[str, Any]:
    """Return the keywords with which matplotlib shows any text as it is, with no formula."""
    families = ["DejaVu Sans"] if text.isascii() else list(_fonts())
    return {"parse_math": False, "usetex": False, "family": families}


def legible(text: str) -> str:
    """Put a box in place of each letter that no font has, of which matplotlib would warn."""
    if text.isascii():
        return text
    known = _fonts().values()
    return "".join(c if c == "\n" or any(ord(c) in each for each in known) else "□" for c in text)


def write(ax: "Axes", x: float, y: float, text: str, **style: Any) -> None:
    """Write text that may be a user's or a map's. It is centred unless the style says otherwise."""
    usual: dict[str, Any] = {"ha": "center", "va": "center", "size": 9, "color": INK, "zorder": 9}
    ax.text(x, y, legible(text), **literal(text), **(usual | style))


def set_title(ax: "Axes", title: str) -> None:
    """Give axes a title that may hold a user's or a map's text."""
    ax.set_title(legible(title), size=11, **literal(title))


def add_lines(
    ax: "Axes", lines: Sequence[ArrayLike], style: tuple[str, float], **more: Any
) -> None:
    """Draw many lines in one colour and width."""
    from matplotlib.collections import LineCollection

    drawn = LineCollection(lines, colors=style[0], linewidths=style[1], capstyle="round", **more)
    ax.add_collection(drawn, autolim=False)


def add_areas(ax: "Axes", polygons: Iterable[Sequence[ArrayLike]], colour: str) -> None:
    """Fill polygons, each given as its outer ring and then its holes."""
    from matplotlib.collections import PathCollection
    from matplotlib.path import Path

    def ring(spots: ArrayLike, *, is_hole: bool) -> Path:
        # A hole must wind the other way.
        x, y = np.asarray(spots, dtype=float).T
        is_clockwise = np.dot(x, np.roll(y, -1)) < np.dot(y, np.roll(x, -1))
        xy = np.column_stack([x, y])[:: 1 if is_clockwise == is_hole else -1]
        return Path(np.vstack([xy, xy[:1]]), closed=True)

    paths = [
        Path.make_compound_path(*(ring(each, is_hole=n > 0) for n, each in enumerate(rings)))
        for rings in polygons
    ]
    ax.add_collection(PathCollection(paths, facecolors=colour, linewidths=0, zorder=0), False)


def add_names(ax: "Axes", places: Iterable[tuple[str, float, float]]) -> list[tuple[float, float]]:
    """Write names above their spots, leaving out any that would cover an earlier one.

    Returns the spots that were named. The axes must have their limits.
    """
    from matplotlib.patheffects import withStroke

    (west, east), (south, north) = ax.get_xlim(), sorted(ax.get_ylim())
    box = ax.get_window_extent()
    per_pixel = max((east - west) / box.width, (north - south) / box.height)
    em = per_pixel * _NAME_POINTS * ax.figure.dpi / 72
    style = {"size": _NAME_POINTS, "va": "bottom", "color": "#3d362b", "zorder": 7, "clip_on": True}
    halo = [withStroke(linewidth=2, foreground=PAPER)]
    taken: list[tuple[float, float, float]] = []
    for name, x, y in places:
        half = em * (0.4 + sum(0.5 if ord(letter) > 0x2E80 else 0.3 for letter in name))
        is_inside = west + half < x < east - half and south < y < north - 2 * em
        is_clear = all(abs(x - a) > half + other or abs(y - b) > 2 * em for a, b, other in taken)
        if is_inside and is_clear and legible(name) == name:
            taken.append((x, y, half))
            write(ax, x, y + em / 3, name, path_effects=halo, **style)
    return [(x, y) for x, y, _ in taken]


def add_credit(ax: "Axes") -> None:
    """Credit the map's makers, as the ODbL asks."""
    plate = {"facecolor": PAPER, "linewidth": 0, "pad": 1.5}
    corner = {"transform": ax.transAxes, "ha": "right", "va": "bottom", "size": 7}
    write(ax, 0.99, 0.007, "© OpenStreetMap contributors", bbox=plate, **corner)


def _figure(plot: Plot) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(_INCHES, _INCHES), dpi=_DPI, layout="constrained")
    plot(figure.add_subplot())
    return figure


@cache
def _fonts() -> dict[str, frozenset[int]]:
    """Return the letters of matplotlib's own font, and of a font for Chinese if there is one."""
    from matplotlib import font_manager

    names = sorted(font_manager.get_font_names())
    wide = [name for name in names if name.startswith(_WIDE_FONTS)]
    return {
        name: frozenset(font_manager.get_font(font_manager.findfont(name)).get_charmap())
        for name in ["DejaVu Sans", *wide[:1]]
    }
