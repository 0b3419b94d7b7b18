import re
from pathlib import Path

GAMES = Path(__file__).parents[3] / "web/src/games"


def worded_hints(game):
    """Return the codes that the page words in English. Its types hold French to the same."""
    source = (GAMES / game / "text/hints.ts").read_text(encoding="utf-8")
    english = source.partition("englishHints")[2].partition("frenchHints")[0]
    return set(re.findall(r"^  (\w+):", english, re.MULTILINE))
