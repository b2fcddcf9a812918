import contextlib
import datetime
import resource
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field

from nuripress.errors import InputError
from nuripress.formats.config import ConfigFolder, ConfigModel, ConfigPath, load_config, paths_in


class Part(ConfigModel):
    name: str
    count: int = Field(default=1, ge=1)
    source: ConfigPath | None = Field(default=None, alias="from")


class Whole(ConfigModel):
    code: str
    subtitle: str | None = None
    large: bool = False
    start: datetime.date | None = None
    parts: list[Part] = Field(default_factory=list)
    days: dict[str, list[Part]] = Field(default_factory=dict)


CLEAN = """\
code: Füße
large: yes
start: 2027-01-31
parts:
  - name: one
    count: 010
  - name: two
    from: guests.jsonl
days:
  monday:
    - { name: three }
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "a.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(path, Whole)

    return load


def test_the_fields_types_convert_the_text(load, tmp_path):
    whole = load(CLEAN)
    assert (whole.code, whole.large, whole.start) == ("Füße", True, datetime.date(2027, 1, 31))
    assert whole.parts[0].count == 10
    assert whole.parts[1].source == tmp_path / "guests.jsonl"


@pytest.mark.parametrize("typed", ["010", "no", "18:30", "1e3", "1.10", "2027-01-01", "null", "~"])
def test_text_arrives_as_typed(load, typed):
    code = load(f"code: {typed}").code
    assert (code, type(code)) == (typed, str)


@pytest.mark.parametrize(("typed", "meant"), [("", None), ("null", None), ("'null'", "null")])
def test_an_optional_key_may_have_no_value(load, typed, meant):
    assert load(f"code: a\nsubtitle: {typed}").subtitle == meant


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.replace(": ", ":\t"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("\n  ", "\n\t"),
        CLEAN.replace("  ", "\xa0 ").replace("code: ", "code:\xa0"),
        f"---\n{CLEAN}---\n",
    ],
    ids=range(11),
)
def test_the_editor_makes_no_difference(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("count", "cuont", "line 6: unknown key 'cuont'. The nearest known key is 'count'"),
        ("code", "Code", "line 1: unknown key 'Code'. The nearest known key is 'code'"),
        ("from", "form", "line 8: unknown key 'form'. The nearest known key is 'from'"),
        ("{ name", "{ nam", "line 11: unknown key 'nam'. The nearest known key is 'name'"),
        ("code", "seed", "line 1: unknown key 'seed'. The nearest known key is 'code'"),
        ("three", "three, four", "line 11: unknown key 'four'.* quotes round text with a comma"),
        ("count: 010", "name: uno", "line 6: the key 'name' is repeated from line 5"),
        ("010", "ten", "line 6: count should be a whole number, not 'ten'"),
        ("010", "0", "line 6: count should be greater than or equal to 1, not '0'"),
        ("yes", "maybe", "line 2: large should be yes or no"),
        ("2027-01-31", "31/01/2027", "line 3: start should be a date such as 2027-01-31"),
        ("2027-01-31", "20270131", "line 3: start should be a date such as 2027-01-31"),
        ("name: two", "count: 2", "line 7: the key 'name' is needed"),
        ("name: two\n    from: guests.jsonl", "two", "line 7: each item of parts should be keys"),
        ("Füße", "", "line 1: the key 'code' is needed"),
        ("Füße", "[a]", "line 1: code should be text"),
        ("one", "a: b", "line 5: this is not valid YAML"),
        ("one", '"one', "line 5: this is not valid YAML"),
        ("one", "*star", "line 5: a \\*name must refer to one earlier &name"),
        ("one", "!!python/object:os.system x", "line 5: the YAML tag"),
        ("one", "o\x07e", "line 5: remove the control character"),
        ("days:", "---\ndays:", "line 10: a second document"),
        ("    count", "\t\t\t\t\tcount", "line 6: indent with spaces"),
    ],
)
def test_a_fault_is_named_with_its_line(load, old, new, message):
    with pytest.raises(InputError, match=f"a.yaml {message}"):
        load(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the key 'code' is needed"),
        ("- a", "the config should be keys with values"),
        (b"PK\x03\x04\x14\x00\x06\x00", "a.yaml: this is not a text file"),
        (rb"{\rtf1\ansi\ansicpg1252 code: x}", "a.yaml: .* save it as plain text"),
    ],
)
def test_a_file_that_is_no_config(load, content, message):
    with pytest.raises(InputError, match=message):
        load(content)


def test_windows_1252_is_read_with_a_warning_that_shows_the_guess(load, caplog):
    assert load(CLEAN.encode("cp1252")) == load(CLEAN)
    (warning,) = caplog.messages
    assert warning.endswith("a.yaml is not UTF-8, so it is read as Windows-1252: 'code: Füße\\n'")


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*gone.yaml: No such file"):
        load_config(tmp_path / "gone.yaml", Whole)


@pytest.mark.parametrize("ending", [".txt", ".rtf"])
def test_a_missing_file_to_which_an_editor_added_an_ending(tmp_path, ending):
    (tmp_path / f"book.yaml{ending}").write_text(CLEAN, encoding="utf-8")
    with pytest.raises(InputError, match=f"No such file.* There is book.yaml{ending};"):
        load_config(tmp_path / "book.yaml", Whole)


def test_text_cut_short_by_a_comment_gets_a_warning(load, caplog):
    assert load("large: no # a real comment\ncode: Book #1").code == "Book"
    assert [message.split(".yaml ")[1][:7] for message in caplog.messages] == ["line 2:"]


def test_later_checks_can_name_a_line(load):
    whole = load(CLEAN)
    assert whole.where("parts", 1, "from").endswith("a.yaml line 8")
    assert whole.days["monday"][0].where().endswith("a.yaml line 11")
    assert str(whole.parts[0].error("count", "too many")).endswith("a.yaml line 6: too many")
    assert whole.parts[1].where("count").endswith("line 7")
    assert str(Part.from_flags(name="a", count=None).error("count", "too many")) == "too many"


def test_anchors_and_merges(load):
    whole = load("code: a\nparts:\n- &base {name: one, count: 3}\n- *base\n- {<<: *base, count: 4}")
    assert [(part.name, part.count) for part in whole.parts] == [("one", 3), ("one", 3), ("one", 4)]


def test_the_limits_themselves_are_allowed(load):
    assert load("code: a\n#".ljust(2**20, "x")).code == "a"
    with pytest.raises(InputError, match="code should be text"):
        load("code: " + "[" * 19 + "]" * 19)
    with pytest.raises(InputError, match="at most 20 levels"):
        load("code: " + "[" * 20 + "]" * 20)


def chain_of_aliases(length, body):
    links = (f"k{n + 1}: &k{n + 1} " + body.replace("@", f"*k{n}") for n in range(length))
    return "\n".join(["k0: &k0 {a: b}", *links])


LOAD_EACH = """
import sys
from nuripress.formats.config import ConfigModel, InputError, load_config
for path in sys.argv[1:]:
    try:
        load_config(path, ConfigModel)
    except InputError as error:
        print(error)
"""


def test_what_is_past_the_limits_is_refused_under_a_memory_cap(tmp_path):
    cases = [
        ("code: a\n#".ljust(2**20 + 1, "x"), "larger than 1 MB"),
        ("[" * 1_000_000, "20 levels"),
        ("- " * 500_000, "20 levels"),
        (chain_of_aliases(12, "[@, @, @, @, @, @, @, @, @]"), "aliases expand"),
        (chain_of_aliases(40, "{<<: [@, @, @, @, @, @, @, @, @]}"), "aliases expand"),
        (chain_of_aliases(30, "[@]"), "20 levels"),
        ("a: [" + "{}," * 300_000 + "]", "100,000 values"),
        (f"a: &a {'x' * 900_000}\nb: [*a, *a]", "aliases expand"),
        ("a: &a [*a]", "20 levels"),
    ]
    paths = [tmp_path / f"{number}.yaml" for number in range(len(cases))]
    for path, (text, _) in zip(paths, cases, strict=True):
        path.write_text(text)
    printed = subprocess.check_output(
        [sys.executable, "-c", LOAD_EACH, *paths],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31)),
        text=True,
    )
    for line, (_, cause) in zip(printed.splitlines(), cases, strict=True):
        assert cause in line


PIECES = [*":-[]{},&*!|>'\"#?%\t\n\r \\\0\x85\u2028é", "<<: ", "&a ", "*a", "---", "\\ud800", "~"]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.sampled_from(PIECES)), max_size=5))
def test_any_edit_gives_a_config_or_a_message(tmp_path_factory, edits):
    text = CLEAN
    for place, piece in edits:
        text = text[:place] + piece + text[place:]
    path = tmp_path_factory.getbasetemp() / "edited.yaml"
    path.write_bytes(text.encode())
    with contextlib.suppress(InputError):
        assert isinstance(load_config(path, Whole).code, str)


def test_a_key_is_known_to_name_a_path_by_its_type(tmp_path):
    class Part(ConfigModel):
        pages: list[ConfigPath]

    class Whole(ConfigModel):
        title: str
        fonts: ConfigFolder
        art: ConfigPath | None = None
        parts: dict[str, Part]

    path = tmp_path / "a.yaml"
    path.write_text("title: a.md\nfonts: .\nparts: {one: {pages: [b.md, c.md]}}")
    assert [*paths_in(load_config(path, Whole))] == [tmp_path, tmp_path / "b.md", tmp_path / "c.md"]
    path.write_text("title: a\nfonts: .\nparts: {}\nart: .")
    with pytest.raises(InputError, match="line 4: art: it should name a file"):
        load_config(path, Whole)
