from eastmark.language.speaker import Message, Plural

WORDS: dict[str, Message] = {
    "party.attributes_rolled": (
        "Rolled: Strength {str}, Dexterity {dex}, Constitution {con}, Intelligence "
        "{int}, Wisdom {wis}, Charisma {cha}."
    ),
    "party.joins": Plural(
        "{who} ({klass}) joins the party with {hp} hit point.",
        "{who} ({klass}) joins the party with {hp} hit points.",
        "hp",
    ),
    "party.gold": "{who} starts with {gold} gp.",
    "party.leaves": "{who} leaves the party.",
    "party.takes_along": Plural(
        "With {who} go {purse} and {items} item.",
        "With {who} go {purse} and {items} items.",
        "items",
    ),
    "party.namesake": "The name {name} is taken, so this one is {who}.",
    "party.away": "{who} sits out.",
    "party.back": "{who} rejoins the party.",
    "party.edited": "{who}’s sheet is changed.",
    "party.notes": "{who}’s notes are saved.",
    "party.overridden": Plural(
        "{who} has {number} figure set by the Narrator.",
        "{who} has {number} figures set by the Narrator.",
    ),
    "party.check_passed": "{who} passes the {attribute} check.",
    "party.check_failed": "{who} fails the {attribute} check.",
    "party.skill_passed": "{skill}: {who} succeeds.",
    "party.skill_failed": "{skill}: {who} fails.",
    "party.rank": "{skill}: {who} is now at rank {rank}.",
    "party.retainer_stays": "{who} stands by the party.",
    "party.retainer_balks": "{who} loses heart, and will go no further.",
    "party.turns": Plural(
        "{who} overcomes up to {hit_dice} hit die of undead (always at least one creature).",
        "{who} overcomes up to {hit_dice} hit dice of undead (always at least one creature).",
        "hit_dice",
    ),
    "party.destroys": Plural(
        "{who} destroys up to {hit_dice} hit die of undead (always at least one creature).",
        "{who} destroys up to {hit_dice} hit dice of undead (always at least one creature).",
        "hit_dice",
    ),
    "party.turning_fails": "{who} fails to turn the undead.",
    "party.turned": "{who} is turned.",
    "party.cures": "{who} cures {patient}.",
    "party.senses_evil": Plural(
        "{who} senses evil in {number} creature, if within {metres} m.",
        "{who} senses evil in {number} creatures, if within {metres} m.",
    ),
    "party.senses_nothing": "{who} senses no evil in those present, within {metres} m.",
    "party.experience": Plural(
        "{xp} XP for {reason}: {total} awarded, in {among} share.",
        "{xp} XP for {reason}: {total} awarded, in {among} shares.",
        "among",
    ),
    "party.share": "{who} gains {xp} XP.",
    "party.share_for_level": "{who} gains {xp} XP, enough for a new level.",
    "party.level_gained": Plural(
        "{who} reaches level {level}, and gains {hp} hit point.",
        "{who} reaches level {level}, and gains {hp} hit points.",
        "hp",
    ),
    "party.gain_saves": "Saves: {saves}.",
    "party.gain_attack": "Roll to hit AC 0: {before} → {after}.",
    "party.gain_attacks": "Attacks an assault: {before} → {after}.",
    "party.gain_damage": "Damage against {foe} foes: {before:+} → {after:+}.",
    "party.gain_slots": "Slots for level {level} spells: {before} → {after}.",
    "party.gain_first_turning": "New: turns undead, as a Cleric of level {after}.",
    "party.gain_turning": "Level for turning undead: {before} → {after}.",
    "party.gain_healing": "Hit points healed by laying on hands: {before} → {after}.",
    "party.gain_cures": "Diseases cured a day: {before} → {after}.",
    "party.gain_mending": "Points of soft armour mended a day: {before} → {after}.",
    "party.gain_feature": "New: {feature}. {text}",
    "party.gain_skill": "New skill: {skill}, {percent}%.",
    "party.gain_points": Plural(
        "{number} skill point to spend.", "{number} skill points to spend."
    ),
    "party.gain_ranks": "Thief skills may rise, as the Narrator sees fit.",
    "party.level_lost": Plural(
        "{who} falls to level {level}, and loses {hp} hit point.",
        "{who} falls to level {level}, and loses {hp} hit points.",
        "hp",
    ),
    "party.drained": "{who} is drained of all life.",
    "party.attribute_lost": "{who} loses {points} {attribute}, and has {score}.",
    "party.attribute_regained": "{who} regains {points} {attribute}, and has {score}.",
    "party.most_hit_points": Plural(
        "{who} now has {hp} hit point at most.", "{who} now has {hp} hit points at most.", "hp"
    ),
    "party.rested": Plural(
        "The party rests for {days} day.", "The party rests for {days} days.", "days"
    ),
    "party.rest_interrupted": Plural(
        "The party rests for {days} day, but the last is disturbed.",
        "The party rests for {days} days, but the last is disturbed.",
        "days",
    ),
    "party.restored": "{spell} brings {who} back to life.",
    "party.curse_lifted": "{spell} frees {who}.",
}
