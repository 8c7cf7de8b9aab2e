"""An unofficial table companion for Adventures in the East Mark."""
