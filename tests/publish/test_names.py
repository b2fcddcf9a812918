import pytest

from nuripress import InputError
from nuripress.publish.sheet.names import read_names


def read(folder, text, encoding="utf-8"):
    (folder / "class.txt").write_bytes(text.encode(encoding))
    return read_names(folder / "class.txt")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë Ng\r\n\r\n  Ben  Li \r\n",
        "# Year 4\n1. Zoë Ng\n2. Ben Li",
        "Zoë Ng, Ben Li",
        "Names:\n- Zoë Ng\n- Ben Li",
        "Zoë,Ng\nBen,Li\n,\n",
        "Zoë\tNg\nBen\tLi",
        'ID,Student Name,Email\n1,"Zoë Ng",z@example.org\n2,Ben Li,b@example.org',
        "#;Surname;First name\n1;Ng;Zoë\n2;Li;Ben",
        "Name;Vorname\nNg;Zoë\nLi;Ben",
    ],
)
def test_a_list_as_it_is_saved_gives_the_names(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == ("Zoë Ng", "Ben Li")


def test_namesakes_and_surnames_first_are_kept_with_a_warning(tmp_path, caplog):
    assert read(tmp_path, 'Ng, Zoë\n"Li, Ben"\nLi, Ben') == ("Ng, Zoë", "Li, Ben", "Li, Ben")
    assert "each line is one pupil" in caplog.text and "2 times" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n# nobody\n", "no names"),
        ("Name\n", "no names"),
        ("Ada,ada@example.org\nBen,ben@example.org", "more than a name"),
        ("Ada, Ben, Cy\nDi, Ed", "more than a name"),
        ("x" * 61, "over 60"),
    ],
)
def test_a_doubtful_list_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)
