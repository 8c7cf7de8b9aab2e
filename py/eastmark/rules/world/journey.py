"""The saved state of travel: lights, the road and the voyage under way."""

from dataclasses import dataclass


@dataclass
class Journey:
    pass
