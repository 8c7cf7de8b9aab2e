"""The Party panel."""
