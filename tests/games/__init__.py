import pytest

from roadgames.games import IllegalMove


def refusal(action, *arguments, **options):
    """Return the code with which an action is refused."""
    with pytest.raises(IllegalMove) as caught:
        action(*arguments, **options)
    return caught.value.code
