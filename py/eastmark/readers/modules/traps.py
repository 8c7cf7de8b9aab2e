"""Traps, from the sentences that describe them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from eastmark.language.phrases import phrase
from eastmark.language.terms import term
from eastmark.readers.stat_blocks.cleaning import bare
from eastmark.readers.stat_blocks.damage import read_damage
from eastmark.readers.stat_blocks.lexicon import ELEMENTS
from eastmark.readers.stat_blocks.quantities import DICE, duration, longest_m
from eastmark.readers.treasure.lexicon import CONTAINERS
from eastmark.rules.base.field_types import LONGEST_NAME
from eastmark.rules.base.time import ASSAULTS_IN
from eastmark.rules.catalogues.conditions import ConditionId
from eastmark.rules.catalogues.hazard import Hazard
from eastmark.rules.catalogues.tables import SaveId
from eastmark.rules.combat.hazards import METRES_A_DIE, MOST_FALLING_DICE
from eastmark.rules.records.adventure import Trap

_TRAP = re.compile(
    r"\b(?:booby-?)?(?:traps?(?![ -]?door)|trampas?|trapped(?! (?:in|here|behind|under|by|inside"
    r"|within)\b))\b"
)
_DENIED = re.compile(
    r"\b(?:no|not|never|n't|nor|sin|ninguna?|disarmed|sprung|desactivada)\b[^.,;:]{0,16}$"
)
_PIT = r"pit(?:fall)?s?|trap ?door|chute|foso|trampilla|pozo"
_DEVICE = re.compile(
    r"\b(?P<before>(?:(?:poison(?:ed|ous)?|covered|hidden|concealed|spiked|scything|swinging"
    r"|falling"
    r"|collapsing|rolling|sleep(?:ing)?|fire|flame|acid|stone|spring|pendulum|rusty|deep"
    r"|open) ){0,2})"
    rf"(?:{_PIT}|needles?|darts?|gas|blades?|scythe|spikes|spears?|arrows?|crossbows?|block|boulder"
    r"|deadfall|ceiling|net|glyph|runes?|jet|spores|portcullis|(?P<trigger>trip ?wire"
    r"|pressure plate)"
    r"|agujas?|dardos?|cuchillas?|guadana|pinchos|estacas|lanzas?|flechas?|bloque|losa|techo|red"
    r"|glifo|runas?|chorro|esporas|rastrillo)"
    r"(?P<after> trap| (?:envenenad|ocult|cubiert|venenos|somnifer|tapad)[oa]s?)?\b"
)
_ON_THE_FLOOR = re.compile(
    rf"\b(?:{_PIT}|trip ?wire|wire|(?:pressure )?plate|flagstone|tiles?|floor|treads?|(?:step|walk"
    r"|cross|stand)(?:s|es|ping|ing)? (?:on|over|across|the)|placa|baldosa|losa suelta|suelo|cable"
    r"|alambre|pis(?:a|e|ar)\w{0,2})\b"
)
_ON_A_THING = re.compile(
    rf"\b(?:(?:{CONTAINERS})s?|lid|coffin|sarcophagus|drawer|cabinet|wardrobe|locker|trunk|baul"
    r"|armario|reliquary"
    r"|tapa|ataud|sarcofago"
    r"|cajon|arca|relicario|(?:tak(?:es?|ing|en)|lift(?:s|ing|ed)?|remov(?:es?|ing|ed)|pry(?:ing)?)"
    r" (?:the|it)|(?:coger|levantar|retirar)(?:l[oa])?)\b"
)
_NEEDLE = re.compile(r"\b(?:needle|aguja)\b")
_DOOR = re.compile(r"\b(?:door|handle|puerta|pomo)")
_SAVE = re.compile(
    r"\bsav(?:e|es|ing)\b(?! (?:for|the|a|him|her|them)\b)|\bsalva(?:cion|r|rse|n)?\b|\bts\b"
)
_SAVES: dict[SaveId, str] = {
    "poison_death": r"poison|death|venen|muerte",
    "wands": r"wand|varita",
    "petrify_paralysis": r"petrif|paral|stone|piedra",
    "breath": r"breath|aliento|blast",
    "spells": r"spell|magic|conjuro|hechizo|magia|sortilegio",
}
_CONDITIONS: dict[ConditionId, str] = {
    "asleep": (
        r"\b(?:or|o|fall|falls) (?:fall |caer |quedar )?(?:a?sleep|dormi|unconscious)|\bsleeps? for"
    ),
    "paralysed": r"paraly[sz]ed|paralizad",
    "petrified": r"petrified|turn(?:s|ed)? to stone|petrificad",
    "blind": r"\bblind|\bcieg[oa]|cegad",
    "held": r"entangled|pinned|atrapad",
}
_KILLS = re.compile(
    r"\b(?:or|o) (?:die|dies|death|be (?:killed|slain)|morir|muere|mueren|muerte)\b|\b(?:fatal"
    r"|lethal|mortal|letal)\b"
)
_NO_DAMAGE = (
    r"(?:turn|round|hour|day|asalto|hora|dia|minut|on\b|in\b|en \d|feet|ft|'|[gsc]p|mo\b|dart"
    r"|arrow|spear|spike|flecha)"
)
_DAMAGE = re.compile(
    rf"(?<![\w-])({DICE}|\d{{1,2}})(?: (?!in\b|en\b)[a-z]{{1,9}}){{0,3}} (?:damage|dmg|dano|hp"
    r"|pg)\b"
    rf"|(?:\b(?:damage|dmg|dano|takes?|suffers?|for|deals?|sufre|sufrir|causa|inflige):? |\()"
    rf"({DICE})(?!\d| ?{_NO_DAMAGE})"
)
_CHANCE = re.compile(
    r"\b(?:1-)?([1-6])(?:[ -](?:in|en|de|entre)[ -]| (?:on|in|en) (?:an? |un )?1?d|/)6\b"
    r"(?![^.,;)]{0,22}\b(?:notic|spot|find|detect|see\b|disarm|descubr|encontr|verl))"
    r"|\b(\d\d) ?% (?:chance|de)"
)
_EVERYONE = re.compile(
    r"\b(?:all|everyone|everybody|each character|whole party|anyone (?:in|within)|those (?:in"
    r"|within)"
    r"|fills? the|todos|todo el grupo|llena)\b"
)
_GOES_ON = re.compile(r"\b(?:trigger\w*|springs?|sets? it off|activa\w*|dispara\w*|half|mitad)\b")
_MEDDLING = re.compile(
    r"\b(?:(?:who|whoever|anyone|if (?:\w+ )?)\s?(?:drinks?|drinking|drunk|eats?|eating|eaten"
    r"|tastes?|touch(?:es|ing|ed)|bathes?|reads?|sits?)"
    r"|(?:quien(?:es)?|que) (?:l[oa] )?(?:beban?|coman?|prueben?|toquen?|lean?))\b(?! by)"
)
_HEALS = re.compile(r"\b(?:heal|cure|regain|recover|restor|gains?\b|cura|recupera)")
_MOST_SENTENCES = 4
_USUAL_CHANCE, _CERTAIN = 2, 6


class Found(NamedTuple):
    trap: Trap
    doubts: list[str]


def traps_in(sentences: list[str], room_name: str) -> Iterator[Found]:
    plains, at, is_first = [bare(sentence[:1_000]) for sentence in sentences], 0, True
    named_so = bool(_says_trap(bare(room_name)) or _DEVICE.search(bare(room_name)))
    while at < len(plains):
        end = at + 1
        says, device = _says_trap(plains[at]), _DEVICE.search(plains[at])
        if not (says or device) and (hazard := _for_meddlers(plains[at], room_name)):
            yield Found(hazard, [])
        elif (says or device or (named_so and is_first)) and "¤" not in plains[at]:
            while end < min(len(plains), at + _MOST_SENTENCES) and _goes_on(
                plains[at:end], plains[end]
            ):
                end += 1
            plain = " ".join(plains[at:end])
            is_surely = says and not re.match(r"\W*(?:traps?|trampas?)\W*$", plain)
            if is_surely or _harms(plain) or (device and _is_a_hidden_pit(device[0])):
                written = " ".join(sentence[:1_000] for sentence in sentences[at:end])
                yield _read(written, room_name)
                is_first = False
            else:
                end = at + 1
        at = end


def _for_meddlers(plain: str, room_name: str) -> Trap | None:
    """What befalls only one who drinks or touches has no chance: the Narrator springs it."""
    if "¤" in plain or not _MEDDLING.search(plain):
        return None
    name = room_name[:LONGEST_NAME].strip() or term("import.trap")
    hazard = _hazard(plain, name)
    harms = (hazard.damage or hazard.condition or hazard.kills) and not _HEALS.search(plain)
    return Trap(name, hazard, chance_in_6=0) if harms else None


def _says_trap(plain: str) -> bool:
    return any(not _DENIED.search(plain[: found.start()]) for found in _TRAP.finditer(plain))


def _is_a_hidden_pit(device: str) -> bool:
    return bool(re.search(r"(?:covered|hidden|concealed) pit|foso (?:ocult|cubiert|tapad)", device))


def _harms(plain: str) -> bool:
    return bool(_SAVE.search(plain) or _DAMAGE.search(plain))


def _goes_on(so_far: list[str], plain: str) -> bool:
    """Whether a sentence says more of the same trap."""
    before = " ".join(so_far)
    is_another = _says_trap(plain) or _DEVICE.search(plain)
    if "¤" in plain or (_harms(before) and is_another and (_harms(plain) or _says_trap(plain))):
        return bool("¤" not in plain and re.match(r"(?:the|this|la|esta) (?:trap|trampa)", plain))
    return bool(_harms(plain) or _CHANCE.search(plain) or _GOES_ON.search(plain))


def _read(written: str, room_name: str) -> Found:
    plain = bare(written)
    name = _name(written, plain, room_name)
    on_the_floor = bool(_ON_THE_FLOOR.search(f"{plain} {bare(name)}"))
    on_a_thing = bool(_ON_A_THING.search(plain)) and not re.search(_PIT, bare(name))
    on_a_thing |= bool(_NEEDLE.search(plain)) and not (on_the_floor or _DOOR.search(plain))
    hazard = _hazard(plain, name)
    chance = _USUAL_CHANCE if on_the_floor and not on_a_thing else _CERTAIN
    if stated := _CHANCE.search(plain):
        chance = int(stated[1]) if stated[1] else max(1, round(int(stated[2]) * 6 / 100))
    everyone = _EVERYONE.search(plain) or ("gas" in bare(name).split() and not on_a_thing)
    trap = Trap(
        name, hazard, "treasure" if on_a_thing else "room", chance, "all" if everyone else "one"
    )
    doubts: list[str] = []
    if not (hazard.damage or hazard.condition or hazard.kills):
        doubts.append(phrase("{trap}: what it does is left for you to play out.", trap=name))
    elif not (stated or on_the_floor or on_a_thing):
        doubts.append(phrase("{trap}: no chance is given, so it always springs.", trap=name))
    return Found(trap, doubts)


def _name(written: str, plain: str, room_name: str) -> str:
    devices = [*_DEVICE.finditer(plain)]
    device = max(
        devices, key=lambda d: (not d["trigger"], bool(d["before"] or d["after"])), default=None
    )
    found = device or re.search(
        r"\b(?:(?!an? |the |is )[a-z]+ )?traps?\b"
        r"|\btrapped (?!with|and|too)[a-z]{3,}|\btrampas?(?: de [a-z]+)?",
        plain,
    )
    name = written[found.start() : found.end()] if found else ""
    if not device and (_TRAP.search(bare(room_name)) or _DEVICE.search(bare(room_name))):
        name = room_name
    return name[:LONGEST_NAME].strip().capitalize() or term("import.trap")


def _hazard(plain: str, name: str) -> Hazard:
    harm = _DAMAGE.search(plain)
    damage = read_damage(harm[1] or harm[2]).dice if harm else None
    if not damage and re.search(_PIT, bare(name)) and (depth := longest_m(plain)):
        damage = f"{max(1, min(MOST_FALLING_DICE, depth // METRES_A_DIE))}d6"
    condition = next((c for c, said in _CONDITIONS.items() if re.search(said, plain)), None)
    lasts = duration(plain) if condition else None
    bonus = re.search(r"\b(?:at|with|con|a) (?:an? |un )?([+-]\d)\b|\(([+-]\d)\)", plain)
    save = _save(plain, condition)
    return Hazard(
        cause=name,
        save=save,
        bonus=int(bonus[1] or bonus[2]) if bonus and save else 0,
        damage=damage,
        on_save="half" if re.search(r"\bhal(?:f|ves)\b|\bmitad\b", plain) else "none",
        element=next((e for e, said in ELEMENTS.items() if said.search(plain)), None),
        condition=condition,
        assaults=_in_assaults(lasts[0], ASSAULTS_IN[lasts[1]]) if lasts else None,
        kills=bool(_KILLS.search(plain)),
    )


def _in_assaults(dice: str, each: int) -> str:
    if dice.isdigit() or each == 1:
        return str(int(dice) * each) if dice.isdigit() else dice
    return f"({dice})×{each}"


def _save(plain: str, condition: ConditionId | None) -> SaveId | None:
    if not (found := _SAVE.search(plain)):
        return None
    against = re.split(r"\b(?:or|o)\b", plain[found.end() : found.end() + 45])[0]
    for words in (against, plain):
        if save := next((s for s, said in _SAVES.items() if re.search(said, words)), None):
            return save
    return "poison_death" if _KILLS.search(plain) or condition == "asleep" else "petrify_paralysis"
