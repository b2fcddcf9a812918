"""The player for screen readers, and in any palette."""

import re
import zipfile

import pytest

from nuripress.publish.shared.templates import RELEASE_1, WEB_TEMPLATES
from nuripress.publish.web.pages import Web, to_html
from nuripress.wording.files import load_wording
from tests.publish.browser import serious_faults
from tests.publish.web.playing import PHONE
from tests.samples import SAMPLES

CONTRAST = """(cell) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const light = (element) => {
    pen.fillStyle = getComputedStyle(element).fill;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(part => (part / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ground = cell.dataset.mark ? cell.firstChild : cell.ownerSVGElement.firstElementChild;
  const ratio = light(cell.querySelector("text")) / light(ground);
  return Math.max(ratio, 1 / ratio);
}"""


@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", PHONE)])
def test_axe_finds_no_serious_fault(play, scheme, device):
    html = to_html(list(SAMPLES.values()), answers=True)
    page = play(SAMPLES["nurikabe"], html=html, color_scheme=scheme, **device).page
    # Each puzzle is left in another state.
    page.evaluate(
        """states => document.querySelectorAll(".puzzle").forEach((puzzle, index) => {
          for (const action of states[index]) {
            if (action === "spoil") puzzle.player.make([[1, "."], [2, "."], [6, "."], [7, "."]]);
            else puzzle.querySelector(`[data-action=${action}]`).click();
          }
          puzzle.querySelectorAll("details").forEach(details => (details.open = index === 0));
        })""",
        [["hint"] * 80, ["hint"] * 3, ["spoil", "check"], ["trial"], [], ["pause"], ["answer"]],
    )
    assert serious_faults(page) == []


def test_rooms_shapes_and_faults_have_names(play):
    game = play(SAMPLES["nurimeizu"])
    game.click(1, 1, button="right")
    game.button("Check").click()
    name = "row 2, column 3, room 6, of 4 cells, white, at fault"
    assert game.section.get_by_role("gridcell", name=name, exact=True).count() == 1
    game.section.get_by_role("gridcell").first.dispatch_event("click")
    assert game.marks[0] == "##___"
    key = play(SAMPLES["pento"]).section.locator(".shapes")
    assert key.get_by_role("img", name=re.compile(r"^[A-Z]: a ")).count() == 12


@pytest.mark.parametrize("copy", ["release 1", "today", None])
def test_a_dark_palette_leaves_the_clues_legible(play, tmp_path, copy):
    (own := tmp_path / "own/styles").mkdir(parents=True)
    if copy:
        first = zipfile.Path(RELEASE_1, "web/styles/page.css")
        css = (first if copy == "release 1" else WEB_TEMPLATES / "styles/page.css").read_text()
        dark = css.replace("--ink: #17181c", "--ink: #eee").replace("paper: #fff", "paper: #111")
        (own / "page.css").write_text(dark)
    web = Web(load_wording(), own.parent)
    players = web.players([SAMPLES["full"]], answers=False)
    files = {"script": web.script, "style": web.style(), "icon": ""}
    html = web.render("single.html", title="Dark", players=players, **files)
    game = play(SAMPLES["full"], html=html, color_scheme="light" if copy else "dark")
    game.click(0, 1)
    game.click(0, 2, button="right")
    cells = game.section.get_by_role("gridcell")
    assert min(cells.nth(cell).evaluate(CONTRAST) for cell in range(3)) > 4.5


@pytest.mark.parametrize("name", ["board", "puzzle", "controls"])
def test_colours_are_in_page_css_alone(name):
    css = (WEB_TEMPLATES / f"styles/{name}.css").read_text("utf-8")
    assert re.findall(r"#[0-9a-f]{3,8}\b|\b(?:rgb|hsl)a?\(", css) == []
