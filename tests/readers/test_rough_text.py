"""Stat blocks as they really arrive: edited, wrapped, mutilated or very long."""

import json
import textwrap
from random import Random

import pytest

from eastmark.readers.stat_blocks import LONGEST_PASTE, read_paste
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.schema import decode
from eastmark.rules.catalogues.monsters import MonsterKind
from tests.readers.samples import ABILITIES, FIELD_CASES, SAMPLES, figures, one

CHANGES = {
    "capitals": str.upper,
    "lower case": str.lower,
    "Windows line ends": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "hard spaces": lambda text: text.replace(" ", "\xa0 "),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "dashes and quotes": lambda text: text.replace("-", "–").replace("'", "’"),
    "one line": lambda text: text.replace("\n", " "),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("form", FIELD_CASES)
def test_how_it_was_typed_changes_nothing(form, change):
    name, *rest = figures(one(CHANGES[change](SAMPLES[form])))
    clean_name, *clean_rest = figures(one(form))
    assert (name.lower(), rest) == (clean_name.lower(), clean_rest)


@pytest.mark.parametrize(
    "form", [*FIELD_CASES[:3], "OSE line in Spanish", "Labyrinth Lord room key"]
)
def test_lines_may_wrap_anywhere(form):
    for width in range(22, 90):
        wrapped = textwrap.fill(SAMPLES[form], width)
        assert figures(one(wrapped)) == figures(one(form)), wrapped


TEXTS = [*SAMPLES.values(), *ABILITIES.values()]
PIECES = [
    *"()[]/,;:.+-×*'\"\n\t 0½Ê²٣İß\x00\ud800",
    "AC ",
    "HD ",
    "hp ",
    " or ",
    "99999999999",
    "d",
]


def mutated(random, text):
    for _ in range(random.randint(1, 6)):
        start = random.randrange(len(text) + 1)
        end = start + random.choice((0, 0, 1, 3, 20))
        other = random.choice(TEXTS)
        at = random.randrange(len(other))
        new = random.choice(("", random.choice(PIECES), text[start:end] * 9, other[at : at + 30]))
        text = text[:start] + new + text[end:]
    return text


@pytest.mark.parametrize("seed", range(5))
def test_mutated_blocks_give_valid_monsters_or_a_reason(seed):
    random = Random(seed)
    read = 0
    for _ in range(150):
        try:
            readings, _ = read_paste(mutated(random, random.choice(TEXTS)))
        except ValueError as error:
            assert "stat block" in str(error) or "columns" in str(error)
            continue
        for reading in readings:
            for finding in reading.findings:
                reading.take(finding)
            assert decode(MonsterKind, json.loads(encode(reading.entry()))) == reading.entry()
            assert len(reading.hit_points) <= reading.number <= 200
            read += 1
    assert read > 100


@pytest.mark.parametrize(
    "filler",
    [
        "(",
        "1",
        "1 ",
        "a ",
        "A ",
        "\n",
        "*",
        "1d",
        "Aa. ",
        "hp 1, ",
        "-",
        "☐ ",
        "1/",
        "only by ",
        "casts x, ",
    ],
)
def test_the_longest_runs_of_one_thing_come_to_an_end(filler):
    """A pattern that backtracks without bound would never return from these."""
    run = filler * (LONGEST_PASTE // 20 // len(filler))
    text = f"{run}\nLout: AC 7, HD 2, Att {run}\n{run} Imp (AC 3, HD 1)"
    assert {7, 3} <= {reading.kind.armor_class for reading in read_paste(text).readings}
