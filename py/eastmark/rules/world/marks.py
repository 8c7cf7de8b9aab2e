"""What the Narrator has put on the map."""

from dataclasses import dataclass


@dataclass
class Marks:
    party_place: str = "robleda"
