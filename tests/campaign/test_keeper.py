import json

import pytest

from eastmark.campaign import snapshots
from eastmark.campaign.commands import command
from eastmark.campaign.log import LONGEST_LOG, LogEntry
from eastmark.campaign.session import Call
from eastmark.campaign.storage.keeper import Keeper
from eastmark.campaign.storage.shelf import shelves
from eastmark.campaign.storage.store import StorageError
from eastmark.rules.base import encoding
from eastmark.rules.base.encoding import encode, saved_fields
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.results import Event
from eastmark.rules.base.schema import copy_of
from eastmark.rules.records.game import Game
from tests.fakes import FakeStorage
from tests.narrator import LoadedDice

HOUR_S = 3600
DAY_S = 24 * HOUR_S


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


def run(keeper, command_name, /, **arguments):
    keeper.session.run(Call(command_name, arguments))
    keeper.save()


def write(keeper, notes):
    run(keeper, "party.write_notes", character=1, notes=notes)


def notes(keeper):
    return keeper.session.game.party[0].notes


def long_log(length):
    event = [Event("table.rolled", {"dice": "1d6", "total": 3})]
    return [LogEntry(number, 0, event) for number in range(1, length + 1)]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def keeper(clock):
    keeper = Keeper(FakeStorage(), LoadedDice(1), clock)
    run(keeper, "encounter.try_sample_party")
    keeper.save_copies()
    return keeper


def test_opening_and_idling_write_nothing(keeper):
    keeper.storage.writes.clear()
    for idle in (keeper, Keeper(keeper.storage)):
        idle.save()
        idle.save_copies()
    assert keeper.storage.writes == []


def test_a_tap_writes_little_beside_the_campaign_however_long_the_log(keeper):
    keeper.add(keeper.session.game, long_log(LONGEST_LOG))
    keeper.storage.writes.clear()
    write(keeper, "Owes the smith")
    beside = [size for key, size in keeper.storage.writes if not key.endswith(":save")]
    assert len(beside) == 3
    assert sum(beside) < 2_000


def test_the_log_keeps_its_last_entries_and_a_start_reads_few(keeper):
    keeper.add(keeper.session.game, long_log(LONGEST_LOG))
    for _ in range(60):
        run(keeper, "table.roll", dice="d6")
    reopened = Keeper(keeper.storage)
    assert 100 <= len(reopened.session.log) <= 125
    assert [entry.number for entry in reopened.whole_log()] == list(range(61, 5061))
    assert len(reopened.shelf.numbers("log")) <= 201


def test_undo_and_redo_cross_reloads_and_pages_of_the_log(keeper):
    for number in range(27):
        write(keeper, f"note {number}")
    log = list(keeper.session.log)
    for number in range(25, 17, -1):
        keeper = Keeper(keeper.storage)
        keeper.session.undo()
        keeper.save()
        assert notes(keeper) == f"note {number}"
    assert Keeper(keeper.storage).session.log == log[:-8]
    for _ in range(8):
        keeper = Keeper(keeper.storage)
        keeper.session.redo()
        keeper.save()
    assert notes(keeper) == "note 26"
    assert Keeper(keeper.storage).session.log == log


def test_a_prompt_survives_a_reload_with_the_answers_so_far(keeper):
    run(keeper, "table.use_real_dice", side="party", real=True)
    run(keeper, "table.use_real_dice", side="foes", real=True)
    run(keeper, "encounter.next_assault")
    keeper.session.answer(5)
    keeper.save()
    reopened = Keeper(keeper.storage).session
    assert reopened.prompt == keeper.session.prompt
    reopened.answer(2)
    assert [phase.count for phase in reopened.game.fight.order] == [5, 2]


def test_steps_and_a_prompt_outlive_a_release_that_adds_a_field(monkeypatch):
    def without_lost_hp(record):
        return {name: value for name, value in saved_fields(record).items() if name != "lost_hp"}

    with monkeypatch.context() as earlier_release:
        for module in (encoding, snapshots):
            earlier_release.setattr(module, "saved_fields", without_lost_hp)
        keeper = Keeper(FakeStorage(), LoadedDice(1))
        run(keeper, "encounter.try_sample_party")
        run(keeper, "table.use_real_dice", side="party", real=True)
        write(keeper, "first")
        write(keeper, "second")
        run(keeper, "encounter.next_assault")
    older = keeper.session
    assert "lost_hp" in encode(older.game) and "lost_hp" not in keeper.shelf.text()

    newer = Keeper(keeper.storage)
    assert newer.session.prompt == older.prompt
    newer.session.prompt = None
    newer.save()
    newer = Keeper(keeper.storage)
    newer.session.undo()
    assert notes(newer) == "first"
    assert newer.session.snapshot == encode(newer.session.game)


def test_an_error_inside_a_command_changes_nothing(keeper, monkeypatch):
    def faulty(table):
        table.game.party[0].hp = 1
        raise ZeroDivisionError

    monkeypatch.setitem(command._functions, "faulty", faulty)
    before = keeper.session.snapshot
    with pytest.raises(ZeroDivisionError):
        run(keeper, "faulty")
    assert encode(keeper.session.game) == keeper.session.snapshot == before


def test_a_state_that_could_not_be_read_again_is_refused(keeper, monkeypatch):
    def faulty(table):
        table.game.party[0].hp /= 1
        table.report("table.preset_book")

    monkeypatch.setitem(command._functions, "faulty", faulty)
    with pytest.raises(RuleError, match="hp: must be a whole number"):
        run(keeper, "faulty")


def test_the_campaign_wins_room_over_everything_beside_it(keeper):
    keeper.add(keeper.session.game, long_log(2_000))
    keeper.save_copies()
    storage = keeper.storage
    storage.capacity = storage.used
    write(keeper, "x" * 19_000)
    assert (keeper.problem, keeper.remarks) == (None, {"cramped"})
    assert notes(Keeper(storage)) == "x" * 19_000
    assert [len(shelf.game().party) for shelf in shelves(storage)] == [4, 4]


def test_full_storage_drops_nothing_in_vain_and_saving_resumes(keeper):
    storage = keeper.storage
    storage.capacity, before = storage.used, dict(storage.items)
    write(keeper, "x" * 19_000)
    assert keeper.problem == "full"
    assert storage.items == before | {"eastmark:open": "!" + keeper.shelf.id[1:]}
    with pytest.raises(RuleError, match="export it before"):
        keeper.add(Game())
    storage.capacity *= 10
    keeper.save()
    assert keeper.problem is None
    assert notes(Keeper(storage)) == "x" * 19_000


def test_with_blocked_storage_play_and_export_go_on(keeper):
    keeper.storage.blocked = True
    write(keeper, "unsaved")
    assert (keeper.problem, keeper.at_risk) == ("blocked", True)
    assert keeper.export().campaign.party[0].notes == "unsaved"
    keeper.count_backup(keeper.shelf, keeper.session.snapshot)
    assert not keeper.at_risk


@pytest.mark.parametrize("occasion", [Keeper.save_copies, lambda keeper: write(keeper, "later")])
def test_log_pages_that_could_not_be_written_are_tried_again(keeper, monkeypatch, occasion):
    def refuse_the_log(key, value):
        if ":log:" in key:
            raise StorageError
        FakeStorage.set(keeper.storage, key, value)

    monkeypatch.setattr(keeper.storage, "set", refuse_the_log)
    for number in range(60):
        write(keeper, f"note {number}")
    assert len(Keeper(keeper.storage).whole_log()) == 1
    monkeypatch.undo()
    occasion(keeper)
    assert Keeper(keeper.storage).whole_log() == keeper.session.log


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:900], "cut short"),
        (lambda text: text.replace('"hp":9', '"hp":"9"'), r"party[0].hp"),
        (lambda text: text.replace('"version":', '"version":9'), "newer version"),
    ],
)
def test_an_unreadable_save_is_never_touched_even_for_room(keeper, damage, cause):
    storage, shelf = keeper.storage, keeper.shelf
    storage.set(shelf.key("save"), damage(shelf.get("save")))
    before = {key: storage.get(key) for key in storage.keys_from(shelf.key(""))}
    reopened = Keeper(storage)
    assert cause in str(reopened.unreadable.error)
    assert reopened.unreadable.last_good.game == keeper.session.game
    run(reopened, "encounter.try_sample_party")
    storage.capacity = storage.used
    write(reopened, "x" * 4_000)
    assert before.items() <= storage.items.items()


@pytest.mark.parametrize("part", ["card", "steps", "log:0", "spare"])
def test_damage_beside_the_save_does_not_keep_it_from_opening(keeper, part):
    keeper.storage.set(keeper.shelf.key(part), "{rubbish é")
    reopened = Keeper(keeper.storage)
    assert reopened.session.game == keeper.session.game
    write(reopened, "goes on")
    assert len(shelves(keeper.storage)) == 1


def test_a_second_tab_catches_up(keeper):
    other = Keeper(keeper.storage)
    write(keeper, "first")
    assert other.catch_up()
    assert notes(other) == "first"
    other.session.undo()
    other.save()
    assert keeper.catch_up()
    assert notes(keeper) == ""


def test_when_two_tabs_change_at_once_both_are_kept(keeper):
    other = Keeper(keeper.storage)
    write(keeper, "first")
    write(other, "second")
    assert other.remarks == {"forked"}
    assert {s.game().party[0].notes for s in shelves(keeper.storage)} == {"first", "second"}
    assert len(Keeper(keeper.storage).session.log) == 2


def test_a_campaign_that_vanishes_from_storage_is_stored_again(keeper):
    keeper.storage.items.clear()
    keeper.catch_up()
    assert keeper.problem == "deleted"
    write(keeper, "still here")
    assert notes(Keeper(keeper.storage)) == "still here"


def test_restore_points_reach_back_over_evenings_and_going_back_is_undone(keeper, clock):
    for evening in range(6):
        clock.now += 7 * DAY_S
        for hour in range(4):
            clock.now += HOUR_S
            write(keeper, f"{evening}.{hour}")
            keeper.save_copies()
    points = keeper.shelf.points()
    kept = [keeper.shelf.copy(point.part).party[0].notes for point in points]
    assert kept == ["2.3", "3.3", "4.3", "5.1", "5.2", "5.3"]
    keeper.restore(points[0])
    assert notes(keeper) == "2.3"
    keeper.session.undo()
    assert notes(keeper) == "5.3"


def test_a_backup_is_due_after_much_play_and_at_most_weekly(keeper, clock):
    def play_an_evening():
        for number in range(100):
            run(keeper, "campaign.rename_campaign", name=f"Evening {clock.now + number}")
        clock.now += HOUR_S

    assert not keeper.backup_due
    play_an_evening()
    assert keeper.backup_due
    keeper.count_backup(keeper.shelf, keeper.session.snapshot)
    play_an_evening()
    assert not Keeper(keeper.storage, clock=clock).backup_due
    clock.now += 7 * DAY_S
    assert Keeper(keeper.storage, clock=clock).backup_due


def test_campaigns_are_apart_and_the_last_opened_comes_back(keeper):
    first, game = keeper.shelf, copy_of(keeper.session.game)
    keeper.add(Game("Second"))
    assert Keeper(keeper.storage).session.game.name == "Second"
    second = keeper.shelf
    keeper.open(first)
    assert Keeper(keeper.storage).session.game == game
    keeper.delete(first)
    assert keeper.shelf == second
    assert first.id not in json.dumps(list(keeper.storage.items))
