"""A bot for ElectriCITY. From this folder:

roadgames simulate electricity --option variant=3 --bots thrifty:Thrifty,random --rotate
"""


class Thrifty:
    """Lays the cheapest segment from which the line can still arrive."""

    def __init__(self, random):
        self.random = random

    def choose(self, view, choices):
        def drawbacks(preview):
            return preview["doomed"], preview["volts"], self.random.random()

        return {"type": "build", "to": min(choices["previews"], key=drawbacks)["to"]}
