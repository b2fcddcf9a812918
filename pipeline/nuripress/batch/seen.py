"""The fingerprints that a run has met, in little memory."""

import hashlib
from collections import defaultdict


class Seen:
    """A set of fingerprints at about 16 bytes each, where Python's own takes over 100.

    A fingerprint becomes 128 bits. The first 16 choose a bucket, and a bucket is the remaining
    bits of its members end to end: some 2 KB to scan when there are ten million in all.
    """

    def __init__(self) -> None:
        self._buckets: defaultdict[bytes, bytearray] = defaultdict(bytearray)

    def add(self, fingerprint: str) -> bool:
        """Remember `fingerprint`, and say whether it is new."""
        digest = hashlib.blake2b(fingerprint.encode(), digest_size=16).digest()
        bucket, rest = self._buckets[digest[:2]], digest[2:]
        if rest in bucket:
            return False
        bucket += rest
        return True
