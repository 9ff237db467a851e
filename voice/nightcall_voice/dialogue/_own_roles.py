"""A role from one of the user's own files."""

from collections.abc import Mapping
from dataclasses import dataclass

from nightcall_engine._role import Role
from nightcall_prompts._role_words import RoleWords


@dataclass(frozen=True)
class OwnRole:
    role: Role
    words: RoleWords
    translations: Mapping[str, RoleWords]  # by language

    def words_in(self, lang: str) -> RoleWords:
        return self.translations.get(lang, self.words)
