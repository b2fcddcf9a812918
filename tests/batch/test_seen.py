import random

from nuripress.batch.seen import Seen


def test_it_agrees_with_a_set():
    draw = random.Random(1)
    seen, model = Seen(), set()
    for _ in range(100_000):
        fingerprint = f"{draw.randrange(60_000):032x}"
        assert seen.add(fingerprint) == (fingerprint not in model)
        model.add(fingerprint)
