"""The `eastmark` command, which builds the site and serves it. Not sent to the browser."""


class SiteError(Exception):
    """The site cannot be built or served; the message says what to do."""
