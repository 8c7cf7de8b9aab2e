import pytest

from eastmark import Rules
from tests.narrator import Narrator


def test_the_tray_rolls_what_is_typed_and_explains_it():
    narrator = Narrator().tap("Dice")
    narrator.dice.next = [(2, 4)]
    narrator.fill("Other dice", "2D6 + 1").tap("Roll")
    assert "2d6+1 comes up 7." in narrator.text
    assert "(2, 4)" in narrator.text


@pytest.mark.parametrize(("typed", "cause"), [("1d0", "sides"), ("99999d6", "at most 100 dice")])
def test_the_tray_names_what_is_wrong(typed, cause):
    narrator = Narrator().tap("Dice").fill("Other dice", typed).tap("Roll")
    assert cause in narrator.error
    assert narrator.screen.session.log == []


def test_a_preset_is_saved_undone_and_redone():
    narrator = Narrator().go("#/settings/rules").tap("House")
    assert Narrator(narrator.storage).screen.rules == Rules.house()
    assert narrator.tap("Undo").screen.rules == Rules.book()
    assert narrator.tap("Redo").screen.rules == Rules.house()


def test_one_switch_makes_a_mix():
    narrator = Narrator().go("#/settings/rules").fill("Death at −1", True)
    assert narrator.screen.rules.death_hp == -1
    assert "A mix" in narrator.text


def test_an_unknown_route_shows_the_encounter():
    assert Narrator().go("#/nowhere/at/all").screen.route == ("encounter",)
