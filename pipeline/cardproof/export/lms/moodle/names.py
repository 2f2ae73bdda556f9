"""What Moodle calls a question, and the category that holds it."""

from hashlib import blake2b

from cardproof.export.lms.layout import Item, ItemGroup

_LONGEST_NAME, _LONGEST_IDNUMBER = 240, 100


def plain_name(name: str) -> str:
    """Moodle cuts a name short at `<`, and `$@` starts a code in its backups."""
    return name[:_LONGEST_NAME].replace("<", "＜").replace("$@", "$＠")


def question_name(group: ItemGroup, item: Item) -> str:
    return plain_name(group.name) + f" #{item.variant}" * (len(group.items) > 1)


def category_path(title: str, group: ItemGroup, several_banks: bool) -> tuple[str, ...]:
    """A problem with variants has a category to itself, for a random question to draw from."""
    topic = group.question.topic
    path = list(topic.path) if topic.path[:1] == (title,) else [title, *topic.path]
    if len(group.items) > 1:
        path.append(f"{group.name} ({topic.bank})" if several_banks else group.name)
    return tuple(map(plain_name, path))


def idnumber(group: ItemGroup, item: Item) -> str:
    whole = f"{group.question.topic.bank}/{group.name}/{item.variant}"
    if len(whole) <= _LONGEST_IDNUMBER:
        return whole
    digest = blake2b(whole.encode(), digest_size=8).hexdigest()
    return whole[: _LONGEST_IDNUMBER - len(digest)] + digest
