"""Marks in, as JSON, and a PDF out. It can run as a program of its own, so it imports nothing of ours."""

import json
import logging
import sys
import warnings
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fpdf import FPDF

_POINT = 25.4 / 72
_THICKER = 0.03  # in ems
_CAPITAL = 0.72  # in ems
_CELL_DROP = 0.3  # from the middle of a cell to its baseline, in ems


def written(order: str | bytes) -> bytes:
    with warnings.catch_warnings(action="ignore"):  # It misses Pillow in the standalone build.
        from fpdf import FPDF, fpdf, unicode_script  # It is slow to load, and large.

    # It takes a vowel mark for a change of script, and breaks the word's joins there. Our runs have one each.
    vars(fpdf)["get_unicode_script"] = cache(lambda _: unicode_script.UnicodeScript.COMMON)
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # It mentions every table that it leaves out.
    logging.getLogger("fpdf").setLevel(logging.ERROR)
    title, size, pages = json.loads(order)
    pdf = FPDF(unit="mm", format=tuple(size))
    pdf.set_title(title)
    pdf.set_creator("Classroom Dice")
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages(None)  # type: ignore[arg-type]  # or "{nb}" in a title would become a number
    pdf.c_margin = 0
    families: dict[str, str] = {}
    for marks in pages:
        pdf.add_page()
        for mark in marks:
            if "runs" in mark:
                _words(pdf, families, mark["area"], mark["size"], mark["runs"])
            else:
                _shape(pdf, **mark)
    return bytes(pdf.output())


def _words(pdf: "FPDF", families: dict[str, str], area: list[float], size: float, runs: list[Any]) -> None:
    x, y, _, h = area
    em = size * _POINT
    pdf.set_fill_color(0)
    pdf.set_draw_color(0)
    for text, file, backwards, thickened, width in runs:
        if file not in families:
            families[file] = f"font{len(families)}"
            pdf.add_font(families[file], fname=file)
        pdf.set_font(families[file], size=size)
        # Children who are learning to read should see f and i as two letters.
        features = {"liga": False} if Path(file).name.startswith("Andika") else {}
        pdf.set_text_shaping(features=features, direction="rtl" if backwards else "ltr")
        pdf.set_xy(x, y + em * (_CAPITAL / 2 - _CELL_DROP))
        if thickened:
            with pdf.local_context(text_mode="FILL_STROKE", line_width=em * _THICKER):
                pdf.cell(h=h, text=text, align="L")
        else:
            pdf.cell(h=h, text=text, align="L")
        x += width * em


def _shape(
    pdf: "FPDF",
    area: list[float],
    weight: float,
    shade: float,
    fill: float | None,
    radius: float,
    points: list[Any],
) -> None:
    x, y, w, h = area
    style = "D" * bool(weight) + "F" * (fill is not None)
    pdf.set_line_width(weight)
    pdf.set_draw_color(round(shade * 255))
    pdf.set_fill_color(round((fill or 0) * 255))
    if len(points) == 2:
        pdf.line(*points[0], *points[1])
    elif points:
        pdf.polygon([(x, y) for x, y in points], style=style)
    elif 2 * radius >= max(w, h) - 1e-6:
        pdf.ellipse(x, y, w, h, style)
    else:
        pdf.rect(x, y, w, h, style, round_corners=radius > 0, corner_radius=radius)


def serve() -> None:
    sys.stdout.buffer.write(written(sys.stdin.buffer.read()))


if __name__ == "__main__":
    serve()
