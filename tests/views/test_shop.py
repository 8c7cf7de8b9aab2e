import pytest

from eastmark import Purse
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.time import DAY, HOUR
from eastmark.rules.catalogues.wares import wares
from tests.narrator import Narrator, name_of
from tests.support import ScriptedTable


@pytest.fixture
def table():
    table = ScriptedTable()
    table.hero(name="Aldric", level=2).purse = Purse(gp=120, sp=25, cp=40)
    table.hero("mage", name="Mirabel").purse = Purse(gp=8)
    return table


def visit(table, route="#/shop"):
    narrator = Narrator()
    narrator.screen.keeper.add(table.game)
    return narrator.go(route)


def listed(narrator):
    return [name_of(name) for name in narrator.page.select(".shop-wares strong")]


def owned(narrator, index=0):
    return [(item.lot_in("book"), item.place) for item in narrator.game.party[index].items]


def test_two_taps_buy_a_dart_without_reminting_the_purse(table):
    narrator = visit(table)
    before = narrator.screen.session.snapshot
    narrator.tap("Dart").tap("Buy for 5 sp")
    assert narrator.game.party[0].purse == Purse(gp=120, sp=20, cp=40)
    assert owned(narrator) == [("Dart", "main_hand")]
    assert "Aldric buys Dart for 5 sp." in narrator.text
    assert narrator.tap("Undo").screen.session.snapshot == before


def test_a_ware_shows_what_it_would_do_and_changes_nothing_until_bought(table):
    narrator = visit(table).tap("Armour").tap("Scalemail")
    assert "AC 9 → 6" in narrator.text
    assert "Load 8.4 kg → 25.4 kg" in narrator.text
    assert encode(narrator.game) == narrator.screen.session.snapshot


def test_bundles_are_counted_in_single_arrows(table):
    narrator = visit(table).tap("Arrows").tap("One more").tap("One more").tap("Buy for 9 gp")
    assert owned(narrator) == [("Arrows × 30", "belt")]


def test_too_little_money_gets_the_shortfall_and_no_goods(table):
    narrator = visit(table).tap("Mirabel").tap("Long sword").tap("Buy")
    assert narrator.error == "Mirabel is 2 gp short of the 10 gp needed."
    assert owned(narrator, 1) == []


def test_a_class_limit_warns_and_does_not_block(table):
    narrator = visit(table).tap("Mirabel").tap("Mace")
    assert "The Mage class uses only the dagger" in narrator.text
    assert owned(narrator.tap("Buy"), 1) == [("Mace", "main_hand")]
    assert "The Mage class uses only the dagger" in narrator.text


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("CROWBAR", "Rod"),
        (" lántern ", "Oil lamp"),
        ("long sword", "Long sword"),
        ("two–handed", "Two-handed sword"),
        ("daggers", "Dagger"),
        ("splint", "Ringmail"),
        ("thieves' tools", "Thieves’ kit (tools)"),
    ],
)
def test_search_knows_plain_meanings(table, typed, first):
    assert listed(visit(table).fill("Find an item", typed))[0] == first


def test_what_i_can_afford(table):
    narrator = visit(table).tap("Mirabel").tap("Mounts and carts").tap("What I can afford")
    assert listed(narrator) == ["Animal food (daily)", "Dog", "Donkey"]
    assert "Nothing here is cheap enough" in narrator.tap("Armour").text


def test_every_ware_is_on_a_shelf_and_has_a_page(table):
    table.game.switches["house_armor"] = True
    narrator = visit(table)
    shelves = ("Weapons", "Armour", "Equipment", "Mounts and carts", "Ships")
    assert sum(len(listed(narrator.tap(shelf))) for shelf in shelves) == len(wares())
    for ware in wares():
        assert "Buy for" in narrator.go(f"#/shop/{ware}").text
    assert "our ruling" in narrator.go("#/shop/Spear").text
    assert "Not in stock" in narrator.go("#/shop/<b>").text


def test_an_empty_campaign_can_look_round():
    narrator = Narrator()
    for route in ("#/shop/sell", "#/shop/treasury", "#/shop/mule", "#/shop"):
        assert "Make a character" in narrator.go(route).text
    assert "make a character first" in narrator.tap("Dagger").text


def test_a_price_can_be_haggled_once_or_kept(table):
    narrator = visit(table).tap("Mace").fill("Price of each", "3gp 5 SP").tap("Buy for 3 gp 5 sp")
    assert narrator.game.party[0].purse == Purse(gp=117, sp=20, cp=40)
    narrator.tap("Mace").find("Buy for 5 gp")
    narrator.fill("Price of each", "9").tap("Keep this price").tap("Close")
    narrator.tap("Mace").find("Buy for 9 gp")
    assert narrator.tap("Back to 5 gp").game.treasury.prices == {}


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("Price of each", "cheap", "“cheap” is not a price"),
        ("How many", "0", "Quantity: must be from 1 to 999"),
        ("How many", "two", "“two” is neither a number nor dice"),
    ],
)
def test_bad_input_buys_nothing(table, field, typed, message):
    narrator = visit(table).tap("Mace").fill(field, typed).tap("Buy")
    assert message in narrator.error
    assert owned(narrator) == []


def test_the_treasury_buys_a_ship_and_sells_it(table):
    table.game.treasury.purse = Purse(gp=3000)
    narrator = visit(table, "#/shop/boat").tap("Treasury pays")
    assert [ship.kind for ship in narrator.game.fleet] == ["boat"]
    assert narrator.game.treasury.purse == Purse()
    narrator.go("#/shop/sell").tap("Sell ship")
    assert (narrator.game.fleet, narrator.game.treasury.purse) == ([], Purse(gp=1500))


def test_shops_pay_half_until_the_narrator_says_otherwise(table):
    table.give(table.game.party[1], "sword_long", quantity=3)
    narrator = visit(table, "#/shop/sell").tap("Mirabel")
    narrator.tap("Long sword").fill("How many", "2").tap("Sell")
    assert narrator.game.party[1].purse == Purse(gp=18)
    narrator.fill("Shops pay", "100").tap("Long sword").tap("Sell")
    assert (narrator.game.party[1].purse, owned(narrator, 1)) == (Purse(gp=28), [])


def test_coins_are_given_exchanged_spent_and_recounted(table):
    narrator = visit(table).tap("Purse").fill("Or give", "treasury").fill("Gold", "20").tap("Give")
    assert narrator.game.treasury.purse == Purse(gp=20)
    assert narrator.tap("Change them all").game.party[0].purse == Purse(gp=102, sp=5, cp=40)
    assert narrator.fill("Copper", "15").tap("Spend").game.party[0].purse.cp == 25
    assert narrator.tap("Set to this").error == "Type a number of coins first."
    assert narrator.fill("Gold", "0").tap("Set to this").game.party[0].purse == Purse()


def test_the_treasury_is_split_among_those_ticked(table):
    table.hero(name="Pip")
    narrator = visit(table, "#/shop/treasury").fill("Gold", "1,001").tap("Add coins")
    narrator.fill("Aldric", False).fill("Keep back", "100")
    assert "+ 450 gp" in narrator.text
    narrator.tap("Split the treasury")
    assert [character.purse.gp for character in narrator.game.party] == [120, 458, 450]
    assert narrator.game.treasury.purse == Purse(gp=101)


def test_the_smith_and_the_fighter_mend(table):
    aldric, mirabel = table.game.party
    table.give(aldric, "chainmail", "worn", wear=2)
    table.give(mirabel, "leather", wear=1)
    narrator, start = visit(table, "#/shop/smith"), table.game.clock
    narrator.tap("Aldric mends 1, in 1 hour").tap("Smith: 2 points, 75 gp")
    assert narrator.game.clock - start == HOUR + 2 * DAY
    assert "Nothing needs mending" in narrator.text


def test_a_broken_weapon_can_be_thrown_away(table):
    table.give(table.game.party[0], "sword_long", "main_hand", broken=True)
    assert owned(visit(table, "#/shop/smith").tap("Throw away")) == []


def test_the_suggested_kit_is_bought_once(table):
    narrator = visit(table).tap("Suggested kit")
    assert ("Long sword", "main_hand") in owned(narrator)
    assert "nothing more" in narrator.tap("Suggested kit").error


def test_switching_rules_loses_nothing(table):
    table.give(table.game.party[0], "padded", "worn", wear=1)
    table.give(table.game.party[0], "ringmail")
    narrator, before = visit(table), encode(table.game.party)
    for name, suit in (("house", "Splint mail"), ("book", "Ringmail")):
        narrator.app.use({"do": "table.use_preset", "args": {"name": name}}, {})
        assert f"Padded, {suit}" in narrator.draw().text
    assert encode(narrator.game.party) == before


def test_a_large_party_is_served_from_a_list(table):
    last = [table.hero(name=f"Porter {number}") for number in range(9)][-1]
    narrator = visit(table).fill("Customer", last.id).tap("Club").tap("Take it free")
    assert owned(narrator, -1) == [("Club", "main_hand")]


@pytest.mark.parametrize(("ware", "first"), [("boat", "Treasury pays"), ("mace", "Buy for 5 gp")])
def test_the_button_that_stands_out_is_one_that_can_pay(table, ware, first):
    table.game.treasury.purse = Purse(gp=3000)
    assert name_of(visit(table, f"#/shop/{ware}").page.select_one(".primary")) == first
