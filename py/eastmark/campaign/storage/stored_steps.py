"""What a reload gives back beside the game: the last steps to undo and redo, and the prompt."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from eastmark.campaign.formats import (
    CampaignFile,
    build,
    campaign_text,
    compact,
    label_and_snapshot,
    parse_squeezed,
    read,
    squeeze,
)
from eastmark.campaign.log import LogEntry
from eastmark.campaign.parts import Part, text_of
from eastmark.campaign.patches import Patch, difference, patched
from eastmark.campaign.session import Session, Step
from eastmark.campaign.snapshots import Snapshot
from eastmark.campaign.storage.changes import checksum_of
from eastmark.campaign.storage.stored_call import StoredCall
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count

STEPS_KEPT = 10


@dataclass
class StoredStep:
    """`call` is kept where a roll of it could be overruled."""

    patch: Annotated[Patch, Between(0, 1_000_000)]
    entry: LogEntry
    call: StoredCall | None = None


@dataclass
class StoredSteps:
    """The nearest step comes first. `checksum` is that of the stored game which they start from."""

    FORMAT: ClassVar[str] = "eastmark-steps"

    checksum: Count
    undo: Annotated[list[StoredStep], Between(0, STEPS_KEPT)]
    redo: Annotated[list[StoredStep], Between(0, STEPS_KEPT)]
    prompt: StoredCall | None


def steps_text(session: Session, checksum: int) -> str:
    prompt = StoredCall.of(session.prompt.call) if session.prompt else None
    steps = StoredSteps(checksum, _stored(session.undo_steps), _stored(session.redo_steps), prompt)
    return squeeze(compact(steps))


def restore_steps(session: Session, text: str | None, save: str, checksum: int) -> None:
    """`save` is the stored game's text, which another release may have written."""
    with suppress(RuleError):
        parsed = parse_squeezed(text)
        if isinstance(parsed, dict) and parsed.get("version") == 1:
            _restore_version_1(session, parsed, save)
        elif (steps := build(StoredSteps, parsed)).checksum == checksum:
            _restore(session, steps, save)


def _stored(steps: list[Step]) -> list[StoredStep]:
    stored = []
    for step in reversed(steps[-STEPS_KEPT:]):
        judged = any(roll.target is not None for event in step.entry.events for roll in event.rolls)
        call = StoredCall.of(step.call) if step.call and judged else None
        stored.append(StoredStep(step.patch, step.entry, call))
    return stored


def _restore(session: Session, steps: StoredSteps, save: str) -> None:
    both = (steps.undo, steps.redo)
    if save == campaign_text(session.snapshot):
        undo, redo = (_as_stored(stored) for stored in both)
    else:
        label, snapshot = label_and_snapshot(save)
        undo, redo = (_upgraded(_snapshots(s, snapshot), label, session.parts) for s in both)
    _resume(session, undo, redo, steps.prompt)


def _restore_version_1(session: Session, parsed: Any, save: str) -> None:
    from eastmark.campaign.storage.version_1_steps import build_steps, snapshots  # Seldom needed.

    steps, (label, snapshot) = build_steps(parsed), label_and_snapshot(save)
    if steps.checksum == checksum_of(snapshot):
        both = (steps.undo, steps.redo)
        undo, redo = (_upgraded(snapshots(s, snapshot), label, session.parts) for s in both)
        _resume(session, undo, redo, steps.prompt)


def _resume(
    session: Session, undo: list[Step], redo: list[Step], prompt: StoredCall | None
) -> None:
    session.undo_steps, session.redo_steps = undo, redo
    if prompt:
        session.ask_again(prompt.call())


def _as_stored(steps: list[StoredStep]) -> list[Step]:
    return [Step(s.patch, s.entry, s.call.call() if s.call else None) for s in reversed(steps)]


def _snapshots(steps: list[StoredStep], parts: Part) -> Iterator[tuple[str, LogEntry]]:
    for step in steps:
        parts = patched(parts, step.patch)
        yield text_of(parts), step.entry


def _upgraded(snapshots: Iterable[tuple[str, LogEntry]], label: str, near: Part) -> list[Step]:
    """Steps between another release's snapshots, once those are migrated and written anew.

    They keep no call: it was played by that release's rules, and cannot be overruled by these.
    """
    steps = []
    for snapshot, entry in snapshots:
        far = Snapshot(read(CampaignFile, campaign_text(snapshot, label)).campaign).parts
        steps.append(Step(difference(near, far), entry))
        near = far
    return steps[::-1]
