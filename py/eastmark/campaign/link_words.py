LINK_WORDS = b"eastmark"
