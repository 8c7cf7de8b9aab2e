"""What surrounds every panel."""
