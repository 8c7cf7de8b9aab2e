"""`make bench`: the built site beside its baselines, in one run."""
