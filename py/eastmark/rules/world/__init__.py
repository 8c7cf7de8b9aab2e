"""The East Mark: places, time and travel."""
