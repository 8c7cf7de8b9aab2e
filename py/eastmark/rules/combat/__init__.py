"""Encounters, attacks and their consequences."""
