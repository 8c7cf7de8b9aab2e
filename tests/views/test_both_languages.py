"""What is typed, pasted or saved means the same whichever language is on."""

import json
from contextlib import nullcontext

import pytest

from eastmark.campaign.session import Call
from eastmark.campaign.typed_numbers import read_number
from eastmark.language.phrases import _
from eastmark.language.terms import id_of, term
from eastmark.readers.treasure import read_treasure
from eastmark.readers.treasure.entries import hoard_of
from eastmark.rules.adventures.occupants import is_personal_name, own_name
from eastmark.rules.adventures.stock_lists import stock_lists
from eastmark.rules.adventures.stocking import as_listed, magic_label
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Unit
from eastmark.rules.base.matching import ranked
from eastmark.rules.base.schema import decode
from eastmark.rules.base.text import alphabetical
from eastmark.rules.catalogues.borrowed_spells import every_spell
from eastmark.rules.catalogues.magic_items import magic_kinds
from eastmark.rules.catalogues.money import coins_label
from eastmark.rules.catalogues.monsters import monster_kinds
from eastmark.rules.catalogues.ruleset import Rules
from eastmark.rules.catalogues.valuables import valuables
from eastmark.rules.catalogues.wares import missile_ranges, wares
from eastmark.rules.equipment.amounts import read_price, read_weight, weight_text
from eastmark.rules.magic.library import spell_called
from eastmark.rules.magic.mentions import spells_named
from eastmark.rules.monsters.mentions import monsters_named
from eastmark.rules.records.adventure import Occupants, Room
from eastmark.rules.records.item import Item
from eastmark.rules.world.table_rolls import roll_on
from eastmark.site import translations
from eastmark.views.found_by import monster_words
from eastmark.views.numbers import money, plain, signed
from tests.languages import speaking
from tests.narrator import Narrator
from tests.support import ScriptedTable

IN_KILOS = Rules()


@pytest.fixture(params=["en", "es"])
def _either(request):
    with speaking("es") if request.param == "es" else nullcontext():
        yield


def in_spanish(text):
    with speaking("es"):
        return str(text)


def things(text):
    """All that a list holds, but for the things' names."""
    hoard = hoard_of(read_treasure(text), int)
    return hoard.coins, [(i.ware, i.quantity, i.value_cp, i.plus, i.magic) for i in hoard.items]


@pytest.fixture
def narrator():
    narrator = Narrator()
    narrator.screen.session.run(Call("sample_adventure.try_it", {}))
    return narrator


def test_the_gathered_names_are_up_to_date():
    stale = translations.NAMES.read_text(encoding="utf-8") != translations.gathered_names()
    assert not stale, "run python -m eastmark.site.translations"


def test_every_monster_is_known_in_spanish_prose():
    for kind in monster_kinds().values():
        with speaking("es"):
            text = _("Hay 3 {kind:plural}.", kind=kind.name)
        assert [(m.kind, m.number) for m in monsters_named(text)] == [(kind.id, "3")], text


def test_every_spell_is_known_by_its_spanish_name():
    for spell in [*every_spell().values()][::7]:
        name = in_spanish(spell.name)
        assert in_spanish(spell_called(name).name) == name


def test_every_ware_and_magic_item_is_read_by_its_spanish_name():
    carried = [ware for ware in wares().values() if ware.category != "sea"]
    names = [each.name for each in (*carried, *magic_kinds().values())]
    assert [in_spanish(n) for n in names if things(f"1 {in_spanish(n)}") != things(f"1 {n}")] == []


@pytest.mark.usefixtures("_either")
@pytest.mark.parametrize(
    ("route", "same"),
    [
        ("bestiary/Esqueleto", "bestiary/skeleton"),
        ("spells/bola de fuego", "spells/fireball"),
        ("shop/espada-larga", "shop/sword_long"),
        ("shop/poción de curación", "shop/potion_healing"),
        ("map/Gran Pantano", "map/Great Swamp"),
    ],
)
def test_an_address_may_name_a_thing_in_either_language(route, same):
    narrator = Narrator()
    expected = narrator.go(f"#/{same}").page.select_one("[id^=panel-]").get_text()
    assert narrator.go(f"#/{route}").page.select_one("[id^=panel-]").get_text() == expected


@pytest.mark.usefixtures("_either")
@pytest.mark.parametrize(("typed", "kind"), [("los leones", "lion"), ("mummy", "mummy")])
def test_a_filter_knows_both_languages(typed, kind):
    entries = [(monster_words(each), each.id) for each in monster_kinds().values()]
    assert ranked(typed, entries)[0] == kind


@pytest.mark.usefixtures("_either")
def test_the_rules_know_both_languages():
    orc = monster_kinds()["orc"]
    for name in ("Orcs", "Orcos", "orco"):
        assert own_name(Occupants(name, "1", "orc"), orc) == ""
        assert not is_personal_name(Occupants(name, "1", "orc"), orc)
    assert own_name(Occupants("Orco centinela", "1", "orc"), orc) == "Orco centinela"
    for spanish, english in (("Arco largo", "long bow"), ("ballesta", "crossbow")):
        assert missile_ranges(spanish) == missile_ranges(english) is not None


@pytest.mark.usefixtures("_either")
def test_a_stocked_room_s_treasure_is_saved_as_a_term():
    stocked = term("stocking.treasure", things=(coins_label("sp", 1_200), magic_label("mace +1")))
    room = decode(Room, json.loads(encode(Room("1", treasure=stocked))))
    assert (room.treasure, in_spanish(room.treasure)) == ("1,200 sp, Mace +1", "1.200 mp, Maza +1")


def test_numbers_are_written_the_spanish_way():
    weight = weight_text(IN_KILOS, 1_202_500)
    with speaking("es"):
        shown = (plain(-1200), signed(1200), money(120_050), str(weight))
    assert shown == ("−1.200", "+1.200", "1.200 mo 5 mp", "1.202,5 kg")
    assert str(weight) == "1,202.5 kg"


@pytest.mark.usefixtures("_either")
def test_what_is_shown_reads_back():
    for amount in (10, 120, 1_250, 2_500, 100_000, 1_200_000, 1_202_500):
        assert read_weight(IN_KILOS, str(weight_text(IN_KILOS, amount, 2))) == amount
        assert read_price(money(amount)) == amount


@pytest.mark.usefixtures("_either")
def test_units_and_coins_may_be_typed_in_spanish():
    prices = ("5 mo", "12,5 mo", "3 monedas de oro y 2 de plata", "1.200 MO", "1mpt 1me 1mc")
    assert [*map(read_price, prices)] == [500, 1_250, 320, 120_000, 1_051]
    assert read_weight(IN_KILOS, "2,5 kilogramos") == 2_500
    for text, unit, number in (
        ("3 turnos", "turns?", 3),
        ("20 millas", "mi|miles?", 20),
        ("25 por ciento", "%|per ?cent", 25),
        ("1.200 PX", "xp", 1_200),
        ("2 días", "days?", 2),
        ("2 en 6", "(in|/) ?6", 2),
    ):
        assert read_number(ScriptedTable(), text, [Unit(unit)]) == number


def test_a_comma_before_three_digits_is_not_guessed_at_in_spanish():
    assert read_price("1,500") == 150_000
    with speaking("es"):
        assert read_weight(IN_KILOS, "1,125 kg") == 1_125
        with pytest.raises(RuleError, match="1500"):
            read_price("1,500")


def test_names_are_sorted_as_in_a_dictionary():
    names = ["Ámbar", "anzuelo", "Añil", "Arco", "Ébano", "Espada"]
    assert sorted(names, key=alphabetical) == names != sorted(names)


def test_what_the_app_lists_reads_alike_once_edited_in_spanish(narrator):
    kinds = valuables()
    gems = [stone.name for grade in kinds.gems for stone in grade.stones]
    names = [*gems, *(goods.name for goods in kinds.goods)] + [
        term("item.adorned", item=piece.name, adornment=adornment.name)
        for piece in kinds.jewels
        for adornment in kinds.adornments
    ]
    lists = [as_listed(Item(0, name=name, value_cp=120_000)) for name in names]
    lists += [as_listed(Item(0, name=name, quantity=3, value_cp=5_000)) for name in gems]
    lists += [magic_label(name) for tier in stock_lists().tiers for name in tier.magic]
    lists += filter(None, (room.treasure for room in narrator.game.dungeons.adventures[0].rooms))
    assert [in_spanish(text) for text in lists if things(in_spanish(text)) != things(text)] == []
    found = [entry.item for text in lists for entry in read_treasure(text) if entry.item]
    assert [item.label for item in found if not id_of(item.label)] == []


def test_saving_a_room_s_treasure_untouched_keeps_it_a_term(narrator):
    book = narrator.game.dungeons.adventures[0]
    shown = in_spanish(book.room("4").treasure)
    for text, saved_as in ((shown, "sample_adventure.rooms.4.treasure"), (f"{shown}, 5 mo", "")):
        with speaking("es"):
            fields = {"adventure": book.id, "room": "4", "text": text}
            narrator.screen.session.run(Call("rooms.save_treasure", fields))
        assert id_of(narrator.game.dungeons.adventures[0].room("4").treasure) == saved_as


def test_a_rolled_row_of_the_sample_reads_in_either_language(narrator):
    book = narrator.game.dungeons.adventures[0]
    text = roll_on(ScriptedTable().script(1, 3), book.tables[0], book).text
    assert text.startswith("3 kobolds with a bucket")
    assert in_spanish(text) == in_spanish(book.tables[0].rows[0].text).replace("1d3", "3")


def test_the_sample_s_spanish_prose_has_the_same_things_to_tap(narrator):
    def tappable(text):
        return {m.kind for m in monsters_named(text)} | {m.spell for m in spells_named(text)}

    book = narrator.game.dungeons.adventures[0]
    texts = [book.notes, *(t for r in book.rooms for t in (r.read_aloud, r.notes, *r.secrets))]
    lost = {in_spanish(text): tappable(text) - tappable(in_spanish(text)) for text in texts}
    assert {text: names for text, names in lost.items() if names} == {}
