import errno
import os

import pytest

from nuripress.errors import InputError, WorkError
from nuripress.formats.atomic import whole_file, write_whole


def test_the_file_appears_only_when_whole(tmp_path):
    path = tmp_path / "new" / "folder" / "puzzles.json"
    with whole_file(path) as file:
        file.write(b"all")
        file.flush()
        assert not path.exists()
    assert path.read_bytes() == b"all"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt),
        (OSError(errno.ENOSPC, "No space left on device"), WorkError),
    ],
)
def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path, failure, raised):
    path = tmp_path / "puzzles.json"
    write_whole(path, "Füße")
    with pytest.raises(raised), whole_file(path) as file:
        file.write(b"half")
        raise failure
    assert path.read_bytes() == "Füße".encode()
    assert list(tmp_path.iterdir()) == [path]


def test_a_path_that_cannot_be_a_file_is_bad_input(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file" / "below"):
        with pytest.raises(InputError, match="cannot write"):
            write_whole(path, "")


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links and modes")
def test_a_link_is_followed_and_others_may_read_the_file(tmp_path):
    plain, target, link = (tmp_path / name for name in ("plain", "target", "link"))
    plain.touch()
    link.symlink_to(target)
    write_whole(link, "text")
    assert link.is_symlink()
    assert target.read_text() == "text"
    assert target.stat().st_mode == plain.stat().st_mode
