"""Commands, undo, the log, save formats and links."""
