"""The pages of the manual, and the Python examples on them."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def run_examples(page):
    """Run a page's examples in order, and return the names that they define."""
    names = {}
    for example in examples(page):
        exec(compile(example, page.name, "exec"), names)
    return names
