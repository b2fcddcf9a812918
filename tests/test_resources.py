from pathlib import Path

from nuripress import resources


def test_a_checkout_uses_the_folders_at_its_root():
    root = Path(__file__).resolve().parents[1]
    assert (root / "templates", root / "config") == (resources.TEMPLATES, resources.CONFIG)
