"""Adventurers: classes, attributes and careers."""
