"""Units of game time, counted in assaults of ten seconds."""

from typing import Literal

TimeUnit = Literal["assaults", "turns", "hours", "days"]

TURN = 60
HOUR = 6 * TURN
DAY = 24 * HOUR
WEEK = 7 * DAY
ASSAULTS_IN: dict[TimeUnit, int] = {"assaults": 1, "turns": TURN, "hours": HOUR, "days": DAY}
