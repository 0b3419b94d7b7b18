"""Names in any script, and in a crowd."""

import io
import itertools
import os
import re
from dataclasses import replace

import pytest
from fontTools.ttLib import TTFont

from roadgames.games.registry import GAMES
from roadgames.geo.paper.sheet import Scenery, SheetPlace
from roadgames.geo.printing import fonts
from roadgames.geo.printing.document import print_sheet
from roadgames.geo.printing.labels import Labels
from roadgames.geo.printing.lettering import Type, runs
from roadgames.geo.printing.pen import Pen
from roadgames.geo.printing.tiling import plan_sheets
from tests.printing import reading

NO_SCENERY = Scenery(extent=(0, 0, 0, 0), areas={}, lines={}, roads={}, places=(), road_numbers=())


def map_named(board, *names):
    """Print only the map, with only these places."""
    places = [
        each.model_copy(update={"name": name})
        for each, name in zip(board.places, names, strict=False)
    ]
    printout = replace(GAMES["espion"].boards.printout(board, "en"), copies=[""], leaves=[])
    bare = board.model_copy(update={"places": places, "scenery": NO_SCENERY})
    return print_sheet(bare, printout, "a4", "en")


def test_arabic_is_joined_hebrew_reversed_and_a_script_with_no_font_reported(boards, monkeypatch):
    monkeypatch.setattr(fonts, "font_folders", list)
    document = map_named(boards["espion"], "ببب", "אבג", "合肥", "{nb}\x00 **bold**")
    page, index = reading.pages(document.pdf)
    subset = TTFont(io.BytesIO(reading.fonts(page)["DejaVuSansBold"]))
    assert len(subset.getGlyphOrder()) < 30
    # One letter three times is three glyphs only if it has been shaped: initial, medial and final.
    font = next(
        each for each in page["/Resources"]["/Font"].values() if "DejaVu" in each["/BaseFont"]
    )
    letters = font["/ToUnicode"].get_data().decode()
    assert letters.count("<0628>") == 3
    assert letters.index("<05D2>") < letters.index("<05D1>") < letters.index("<05D0>")

    text = page.extract_text()
    assert "{nb} **bold**" in text.replace("\n", " ")
    assert document.missing_scripts == ["Han"]
    assert "no font for their script (Han)" in document.warning
    assert document.warning in text
    assert "1. …" in index.extract_text()


def test_chinese_comes_from_a_system_font_cut_to_the_letters_in_use(boards):
    if not any(face.has("肥") for face in fonts.installed(True, (32, 117))):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs a Chinese font")
    document = map_named(boards["espion"], "合肥市")
    (page,) = reading.pages(document.pdf)
    assert document.missing_scripts == []
    assert max(map(len, reading.fonts(page).values())) < 40_000


def test_a_phrase_that_reads_from_the_right_keeps_its_digits():
    assert runs("Ifrane إفران (2) Sud") == ["Ifrane ", "إفران (2)", " Sud"]
    assert runs("1. תל אביב Tel Aviv") == ["1. תל אביב Tel Aviv"]


def test_no_two_labels_touch_and_every_place_of_a_crowd_is_named_or_listed(boards, tmp_path):
    board = boards["espion"]
    central = [point for point, (x, y) in enumerate(board.points) if abs(x) + abs(y) < 45]
    places = [
        SheetPlace(
            name=f"Saint-Pierre-{point}", kind="village" if point % 2 else "farm", point=point
        )
        for point in central[:: len(central) // 60]
    ]
    printout = GAMES["espion"].boards.printout(board, "en")
    board = board.model_copy(update={"places": places})
    pen = Pen(board, tmp_path)
    labels = Labels(board, printout, plan_sheets(printout.border, "a4"), pen.lettering)
    for font in pen.pdf.fonts.values():
        font.close()
    assert not any(a.box.meets(b.box) for a, b in itertools.combinations(labels.placed, 2))
    written = {"".join(label.lines) for label in labels.placed}
    assert {each.point for each in places if each.name not in written} == set(labels.unnamed)
    assert labels.numbers
    assert set(map(str, labels.numbers.values())) <= written


def test_a_name_that_begins_on_the_sheet_before_stays_where_it_is(boards, tmp_path):
    pen = Pen(boards["espion"], tmp_path)
    pen.new_page((210, 297), "")
    pen.write("Vaduz", (-3, 50), Type("bold", 9))
    (page,) = reading.pages(pen.pdf.output())
    left = re.search(rb"(\S+) \S+ Td", reading.drawing(page))[1]
    assert float(left) * reading.MM_PER_POINT == pytest.approx(-3, abs=0.01)
