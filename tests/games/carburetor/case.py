from tests.games.case import Case

CASE = Case(
    other_secrets=None,
    illegal_moves=[
        {"type": "place", "cell": "A1"},
        {"type": "terrorist", "cell": "Z99"},
        {"type": "produce", "burns": [{"plant": "I10", "waste": "I10"}]},
        {"type": "act", "actions": [{"type": "mine", "prospector": 10**9}]},
        {"type": "finish", "fuel": {"A1": 1}},
    ],
    random_matches=1,
)
