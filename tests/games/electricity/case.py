from tests.games.case import Case

CASE = Case(
    other_secrets=None,
    illegal_moves=[{"type": "build", "to": "start"}, {"type": "build", "to": "nowhere"}],
    variants=[{"variant": 3}, {"variant": 2}, {"variant": 1}],
)
