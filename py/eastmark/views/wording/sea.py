WORDS = {
    "sea.launched_party": "{name} joins the fleet, with {hull:# hull point|# hull points}.",
    "sea.launched_foes": "{name} comes into sight, with {hull:# hull point|# hull points}.",
}
