import random
from urllib.parse import quote

import pytest

from nuripress.kinds.operations.files import link, read_inputs, read_text
from nuripress.puzzle import Puzzle
from tests.samples import SAMPLES, one, random_puzzle

BARE = "nurikabe/20/15/+100-10.zzzzzzzzzzzzzzv2"
PUZZLE = Puzzle(
    "nurikabe",
    20,
    15,
    ((256, 16, "?", *[None] * 17), *[(None,) * 20] * 13, (*[None] * 19, 2)),
)


def test_the_link_that_we_write():
    assert link(PUZZLE) == f"https://puzz.link/p?{BARE}"
    assert link(SAMPLES["pento"].puzzle) is None


@pytest.mark.parametrize(
    "pasted",
    [
        f"https://puzz.link/p?{BARE}",
        f"http://pzv.jp/p.html?{BARE}",
        f"pzv.jp/p.html?{BARE}",
        f"puzz.link/p.html?{BARE}",
        f"https://pzprxs.vercel.app/p?{BARE}",
        f"https://puzz.link/p?type=editor&{BARE}",
        f"https://puzz.link/p?type=editor&amp;{BARE}",
        f"https://puzz.link/p?{BARE}/",
        f"https://puzz.link/p?{BARE}&fbclid=IwAR0_x-y",
        f"https://puzz.link/p?{BARE.replace('/', '%2F')}=&fbclid=IwAR0",
        f"https://puzz.link/p?{BARE}#top",
        f"https://swaroopg92.github.io/penpa-edit/?m=edit&p=https://puzz.link/p?{BARE}",
        f"  <https://puzz.link/p?{BARE}>\t",
        f"[Monday](https://puzz.link/p?{BARE})",
        f'7,"https://puzz.link/p?{BARE}",hard',
        f"Try this: puzz.link/p?{BARE} !",
        *(
            f"Try https://puzz.link/p?{BARE}{end}"
            for end in (".", "...", "?!", ":", "。", "\u200b")
        ),
        f"**https://puzz.link/p?{BARE}**",
        f"“https://puzz.link/p?{BARE}”",
        f"Monday,https://puzz.link/p?{BARE},https://example.org/blog/1",
        f"https://puzz.link/p?{BARE}&from=https://example.org/?page=1",
        f"https://mail.example.org/go?url={quote(f'https://puzz.link/p?{BARE}', safe='')}&n=1",
        BARE,
        f"?{BARE}",
        f"p?type=editor&{BARE}",
        BARE.replace("nurikabe", "nurikabe_edit"),
        BARE.replace("nurikabe", "nurikabe_play"),
        BARE.replace("nurikabe", "Nurikabe"),
        BARE.replace("+", "%2B"),
    ],
)
def test_pasted_forms(pasted):
    for (entry,) in (read_text(pasted), read_inputs([pasted])):
        assert entry.error is None
        assert (entry.record.puzzle, entry.warnings) == (PUZZLE, ())


@pytest.mark.parametrize(
    ("body", "clues", "warning"),
    [
        ("2g", (2, None, None, None), "ends early, after 2 of 4 cells"),
        ("", (None,) * 4, "ends early"),
        ("2h13", (2, None, None, 1), "runs over"),
        ("2z", (2, None, None, None), "runs over"),
        ("2i/more", (2, None, None, None), "'more' is ignored"),
    ],
)
def test_a_body_of_the_wrong_length_is_read_with_a_warning(body, clues, warning, caplog):
    assert one(f"nurikabe/4/1/{body}").puzzle.clues == (clues,)
    assert warning in caplog.text


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("nurikabe/v:/2/1/1g", "other rules apply"),
        ("https://puzz.link/p?nurikabe/v:name/2/1/1g", "other rules apply"),
        ("nurikabe/2/1/0g", "row 1, column 1: a clue of 0"),
        ("nurikabe/2/1/-1", "damaged at '-1'"),
        ("nurikabe/2/1/1!g", "damaged at '!g'"),
        ("nurikabe/65/1/1", "the width is 65"),
        ("nurikabe/5/99999999999999999999999/1", "1x1 to 64x64"),
        ("https://puzz.link/p?nurikabe/five/5/1", "the width is 'five'"),
        ("https://puzz.link/p?nurikabe/5", "has no size"),
        ("https://puzz.link/p?slither/2/1/1g", "'slither' is another genre"),
        ("https://puzz.link/list.html", "holds no puzzle"),
        ("nurimaze/3/1/o26", "there is no S"),
        ("nurimaze/3/1/o16", "there is no G"),
        ("nurimaze/3/1/o121", "more than one S"),
        ("nurimaze/3/1/o122", "more than one G"),
        ("nurimaze/9/9/vv", "ends among its walls"),
        ("nurimaze/3/1/z152", "damaged"),
    ],
)
def test_refusals_name_the_link_and_the_cause(pasted, cause):
    (entry,) = read_inputs([pasted])
    assert entry.error.startswith(f"{pasted}: ")
    assert cause in entry.error


def test_a_wall_that_parts_nothing_is_dropped():
    assert one("nurimaze/2/2/g0162").puzzle.rooms == ((0, 0), (0, 0))


@pytest.mark.parametrize(
    ("kind", "values"), [("nurikabe", ["?", 1, 15, 16, 255, 256, 4095, 4096]), ("nurimeizu", None)]
)
def test_random_puzzles_come_back(kind, values, caplog):
    rng = random.Random(5)
    sizes = [
        (1, 2),
        (2, 1),
        (64, 64),
        *((rng.randint(1, 12), rng.randint(2, 12)) for _ in range(99)),
    ]
    for size in sizes:
        puzzle = random_puzzle(rng, kind, *size, clues=rng.choice([1, 3, None]), values=values)
        assert one(link(puzzle)).puzzle == puzzle
    assert not caplog.text
