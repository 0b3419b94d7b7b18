"""Tells a break from an addition.

A surface maps groups to members, and members to traits. A group's name starts with `in` for what
callers send, or `out` for what they get. A trait is `required`, a default, a bound, or else one
of the types or values that the member may have.
"""

import json
import re

_SEPARATOR = "; "
_BOUND = re.compile(r"([\[{]*(?:max|min|exclusiveM|pattern|format|multipleOf)\w*)=(.*)")
_LITERAL = re.compile(r"""[\[{]*["\d-]""")
_RECORD = re.compile(r"[\[{]*#")


def traits(*parts):
    """Join a member's traits, leaving out the false ones."""
    return _SEPARATOR.join(dict.fromkeys(filter(None, parts)))


def dumps(surface):
    """One line for each group."""
    lines = (
        f"{json.dumps(group)}: {json.dumps(members, sort_keys=True, separators=(',', ':'))}"
        for group, members in sorted(surface.items())
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def breaks(old, new):
    """List what would stop a program that was written for `old`."""
    found = []
    for group, members in old.items():
        if group not in new:
            found.append(f"{group} is gone")
            continue
        is_input = group.startswith("in ")
        for member in sorted({*members, *new[group]}):
            before, after = (_split(each.get(member)) for each in (members, new[group]))
            found += [f"{group}: {member} {fault}" for fault in _faults(before, after, is_input)]
    return found


def _split(text):
    return None if text is None else set(filter(None, text.split(_SEPARATOR)))


def _faults(before, after, is_input):
    if after is None:
        return ["is gone"]
    if before is None:
        return ["is new and required"] if is_input and "required" in after else []
    lost, gained = sorted(before - after), sorted(after - before)
    if is_input:
        lost = [each for each in lost if each != "required" and not _BOUND.fullmatch(each)]
        gained = [each for each in gained if each == "required" or _narrows(each, before)]
    else:
        gained = [each for each in gained if not _is_one_more_of_a_kind(each, before)]
    return [f"lost `{each}`" for each in lost] + [f"gained `{each}`" for each in gained]


def _narrows(trait, before):
    bound = _BOUND.fullmatch(trait)
    if bound is None:
        return False
    name, value = bound.groups()
    earlier = [each.removeprefix(f"{name}=") for each in before if each.startswith(f"{name}=")]
    if not earlier or not re.search("max|min", name, re.IGNORECASE):
        return True
    if "max" in name.lower():
        return float(value) < max(map(float, earlier))
    return float(value) > min(map(float, earlier))


def _is_one_more_of_a_kind(trait, before):
    """Callers must expect new codes and new kinds of record, but not a null or another type."""
    kinds = (kind for kind in (_LITERAL, _RECORD) if kind.match(trait))
    return trait == "required" or any(kind.match(each) for kind in kinds for each in before)
