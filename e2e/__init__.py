"""Browser tests, which drive the built site as a person would."""
