"""Ships and voyages."""
