import errno
import os

import pytest

from nuripress.atomic import whole_file, write_together, write_whole
from nuripress.cli import main
from nuripress.errors import InputError, WorkError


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


def test_files_that_were_new_go_again_when_a_later_one_fails(tmp_path, monkeypatch):
    def replace_all_but_the_last(draft, path):
        if path.name == "last":
            raise PermissionError(errno.EACCES, "In use")
        os.rename(draft, path)  # noqa: PTH104

    monkeypatch.setattr(type(tmp_path), "replace", replace_all_but_the_last)
    with pytest.raises(WorkError, match="last: In use; close"):
        write_together({tmp_path / "first": b"1", tmp_path / "last": b"2"})
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name != "posix", reason="needs modes")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_and_its_draft_keep_its_mode(tmp_path, mode):
    (path := tmp_path / "file").touch()
    path.chmod(mode)
    with whole_file(path, drafts=tmp_path / "drafts") as file:
        assert os.fstat(file.fileno()).st_mode & 0o777 == mode
    write_together({path: b""})
    assert path.stat().st_mode & 0o777 == mode


@pytest.mark.skipif(os.name != "posix", reason="needs modes")
@pytest.mark.parametrize(
    "command",
    [
        "generate nurikabe --size 5 --force --out private.jsonl",
        "generate nurikabe --size 5 --force --out private.json",
        "export https://puzz.link/p?nurikabe/4/3/o3g2 --to json --out private.jsonl",
        "sheet nurikabe --size 5 --out private.pdf",
    ],
)
def test_no_command_widens_a_private_file(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / command.split()[-1]).touch(mode=0o600)
    with pytest.raises(SystemExit, match="0"):
        main(command.split())
    assert (path.stat().st_size > 0, path.stat().st_mode & 0o777) == (True, 0o600)
