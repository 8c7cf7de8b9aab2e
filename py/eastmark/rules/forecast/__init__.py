"""Judging a fight by playing it many times with the real rules."""
