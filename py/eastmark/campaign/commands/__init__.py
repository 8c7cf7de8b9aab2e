"""Everything that changes a campaign: `@command def name(table, ...)`, one module a subject."""

from eastmark.campaign.registry import Registry

command = Registry(__name__)
