"""Names by which an LMS knows a deck and its questions. They are the same in every build."""

from hashlib import blake2b
from typing import Any

from cardproof.export.job import Job
from cardproof.export.lms.layout import ItemGroup
from cardproof.files import readable


def identifier(*names: str) -> str:
    return "cp" + blake2b("\0".join(names).encode(), digest_size=12).hexdigest()


def deck_identifier(job: Job[Any]) -> str:
    """An import overwrites whatever has the same identifier, so each deck needs its own."""
    banks = sorted({question.topic.bank for question in job.questions})
    return identifier(readable(job.name), *banks)


def group_identifier(deck: str, group: ItemGroup) -> str:
    question = group.question
    return identifier(readable(deck), question.topic.bank, question.id, group.piece)
