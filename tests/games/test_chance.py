"""Chance must replay for ever, and be fair."""

import hmac
from collections import Counter

from roadgames.games.chance import Chance, make_seed


def test_a_draw_is_the_documented_keyed_hash():
    key = hmac.digest(b"seed", b"rules/3", "sha256")
    digests = [hmac.digest(key, count.to_bytes(8, "big"), "sha256") for count in (1, 2)]
    chance = Chance.for_rules(b"seed", 3)
    assert [chance.below(1000), chance.below(1000)] == [int(d.hex(), 16) % 1000 for d in digests]


def test_streams_and_fresh_seeds_differ():
    streams = Chance.for_rules(b"s", 1), Chance.for_rules(b"s", 2), Chance.for_bot(b"s", 0, "1")
    assert len({stream.fraction() for stream in streams}) == 3
    assert make_seed() != make_seed()
    assert len(make_seed()) >= 16


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Chance(b"seed", "shuffle")
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
