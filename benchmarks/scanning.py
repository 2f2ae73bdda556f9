"""Simulated office scanners and phones, and a pile of a whole class's sheets."""

import json
import math
import random
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from benchmarks.handwriting import PER_MM, Box, Hand, any_hand, fill_in

_CELLS = 12
_LOST = 0.03
"""The share of papers that lose a sheet."""


class Capture(NamedTuple):
    """Lengths are in millimetres."""

    dpi: float = 200
    degrees: float = 0
    border: float = 0
    """Of desk around the sheet."""
    tilt: float = 0
    """How much narrower the far end looks."""
    curl: float = 0
    shadow: float = 0
    blur: float = 0.08
    noise: float = 2
    paper: float = 245
    is_one_bit: bool = False


def any_capture(pick: random.Random) -> Capture:
    """A third are photos, and a tenth of the scans are in black and white."""
    between, turn = pick.uniform, pick.choice([0, 0, 180, 90, 270])
    if pick.random() < 1 / 3:
        return Capture(
            dpi=between(140, 230),
            degrees=turn + between(-8, 8),
            border=between(15, 35),
            tilt=between(-0.15, 0.15),
            curl=between(0, 2.5),
            shadow=between(0.1, 0.55),
            blur=between(0.08, 0.17),
            noise=between(2, 5),
            paper=between(170, 235),
        )
    return Capture(
        dpi=pick.choice([150, 200, 200, 300]),
        degrees=turn + between(-2, 2),
        curl=between(0, 0.7),
        shadow=between(0, 0.08),
        blur=between(0.05, 0.12),
        paper=between(230, 265),
        is_one_bit=pick.random() < 0.1,
    )


def printed(pdf: Path, page: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[page - 1].render(PER_MM * 25.4 / 72, grayscale=True).to_pil()
        return image.point(lambda level: 25 + level * 230 // 255)


def captured(page: Image.Image, how: Capture, pick: random.Random) -> Image.Image:
    image, per_mm = _placed(page, how, pick), how.dpi / 25.4
    light = Image.fromarray(_light(how, pick).astype(np.float32)).resize(image.size, 2)
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(how.blur * per_mm))) * np.asarray(
        light
    )
    noise = np.random.default_rng(pick.getrandbits(32)).standard_normal(pixels.shape, np.float32)
    pixels += how.noise * noise
    if how.is_one_bit:
        return Image.fromarray(pixels > how.paper * pick.uniform(0.6, 0.72))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _placed(page: Image.Image, how: Capture, pick: random.Random) -> Image.Image:
    sheet = np.array(page.size) / PER_MM
    frame = (sheet + 2 * how.border)[:: -1 if round(how.degrees / 90) % 2 else 1]
    size = (frame * how.dpi / 25.4).round().astype(int)
    xs, ys = (np.linspace(0, side, _CELLS + 1).round().astype(int) for side in size)
    seen = (np.stack(np.meshgrid(xs, ys), -1) / size - 0.5) * frame
    cos, sin = math.cos(math.radians(how.degrees)), math.sin(math.radians(how.degrees))
    at = seen @ np.array([[cos, sin], [-sin, cos]])
    at /= 1 + how.tilt * at[..., 1:] / sheet[1]
    # A wave along each side, which no flat perspective undoes.
    for axis in range(2):
        wave = at[..., axis] / sheet[axis] * pick.uniform(3, 7) + pick.uniform(0, 7)
        heading = pick.uniform(0, 7)
        at += how.curl * 0.7 * np.sin(wave)[..., None] * (math.cos(heading), math.sin(heading))
    at = (at + sheet / 2) * PER_MM
    mesh = [
        (
            (xs[i], ys[j], xs[i + 1], ys[j + 1]),
            (*at[j, i], *at[j + 1, i], *at[j + 1, i + 1], *at[j, i + 1]),
        )
        for i in range(_CELLS)
        for j in range(_CELLS)
    ]
    desk = pick.randint(40, 180) if how.border else 255
    return page.transform(tuple(size), Image.Transform.MESH, mesh, 2, fillcolor=desk)


def _light(how: Capture, pick: random.Random) -> np.ndarray:
    """It falls off to one side, and a hand or the phone casts a shadow with an edge."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, 200)] * 2)
    heading = pick.uniform(0, 7)
    slope = 0.5 + (x * math.cos(heading) + y * math.sin(heading)) / 3
    away = np.hypot(x - pick.uniform(-1, 1), y - pick.uniform(-1, 1)) - pick.uniform(0.3, 0.9)
    shade = 0.5 - 0.5 * np.tanh(away / pick.uniform(0.015, 0.15))
    return how.paper / 255 * (1 - 0.4 * how.shadow * slope) * (1 - how.shadow * shade)


def jpeg(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=75)
    return file.getvalue()


def save_pdf(path: Path, scans: list[bytes]) -> None:
    """JPEGs as the pages of one file, as an office scanner sends them."""
    with pypdfium2.PdfDocument.new() as pdf:
        for scan in scans:
            image = pypdfium2.PdfImage.new(pdf)
            image.load_jpeg(BytesIO(scan))
            width, height = (842 * side / max(image.get_px_size()) for side in image.get_px_size())
            image.set_matrix(pypdfium2.PdfMatrix().scale(width, height))
            page = pdf.new_page(width, height)
            page.insert_obj(image)
            page.gen_content()
        pdf.save(path)


class Sat(NamedTuple):
    hand: Hand
    capture: Capture
    meant: Mapping[tuple[int, str], str]
    has_lost_page: bool


def sheets_of(paper: dict) -> dict[int, list[Box]]:
    pages, last = {}, {}
    for box in paper["boxes"]:
        last = {key: last[key] for key in ("number", "part", "kind", "row") if key in last} | box
        pages.setdefault(box["page"], []).append(last)
    return pages


def sit(record: Path, folder: Path, seed: int) -> dict[str, Sat]:
    """Writes the class's photos, and one shuffled PDF of its scans. Returns each paper's truth."""
    folder.mkdir(parents=True)
    papers = json.loads(record.read_bytes())["papers"]
    with ProcessPoolExecutor() as pool:
        sat = list(pool.map(partial(_sit_one, record.parent, folder, seed), papers))
    scans = [scan for _, own in sat for scan in own]
    random.Random(seed).shuffle(scans)
    save_pdf(folder / "scanner.pdf", scans)
    return {paper["paper"]: truth for paper, (truth, _) in zip(papers, sat, strict=True)}


def _sit_one(built: Path, folder: Path, seed: int, paper: dict) -> tuple[Sat, list[bytes]]:
    pick = random.Random(f"{seed} {paper['paper']}")
    hand, how, meant, sheets = any_hand(pick), any_capture(pick), {}, sheets_of(paper)
    student, scans = str(pick.randrange(10**5, 10 ** pick.randint(6, 10))), []
    lost = pick.choice(list(sheets)) if pick.random() < _LOST else None
    for number, boxes in sheets.items():
        page = printed(built / boxes[0]["file"], number)
        meant |= fill_in(page, boxes, student, hand, pick)
        if number == lost:
            continue
        scan, name = captured(page, how, pick), f"{pick.getrandbits(40):010x}"
        if how.is_one_bit:
            scan.save(folder / f"{name}.tif", compression="group4")
        elif how.border:
            (folder / f"{name}.jpg").write_bytes(jpeg(scan))
        else:
            scans.append(jpeg(scan))
    return Sat(hand, how, meant, lost is not None), scans
