"""Adds the words of a user's own roles to a pack."""

from dataclasses import dataclass, replace
from functools import lru_cache

from nightcall_prompts._pack import Pack


@dataclass(frozen=True)
class RoleWords:
    role: str
    name: str
    plural: str
    explain: str
    also_called: tuple[str, ...] = ()


@lru_cache(maxsize=8)
def with_roles(pack: Pack, roles: tuple[RoleWords, ...]) -> Pack:
    if not roles:
        return pack
    lines, heard = dict(pack.lines), dict(pack.lists["role"])
    for words in roles:
        name, plural, explain = map(_literal, (words.name, words.plural, words.explain))
        lines[f"role.{words.role}"] = {"other": (name,)}
        lines[f"explain.{words.role}"] = {"other": (explain,)}
        lines[f"night.group.{words.role}"] = {"other": (plural,)}
        for key, frame in (("a-role", "own-role.a"), ("cards-of", "own-role.cards")):
            lines[f"{key}.{words.role}"] = {
                form: (plural.join(p.replace("{name}", name) for p in text.split("{plural}")),)
                for form, (text, *_) in pack.lines[frame].items()
            }
        heard[words.role] = (words.name, words.plural, *words.also_called)
    return replace(pack, lines=lines, lists={**pack.lists, "role": heard})


def _literal(text: str) -> str:
    """A line is a template, in which a brace would begin a placeholder."""
    return text.replace("{", "{{").replace("}", "}}")
