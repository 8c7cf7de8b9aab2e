"""Spells, spell books and casting."""
