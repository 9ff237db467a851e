"""Finds fields of a role that are each legal, but make no sense together."""

from collections.abc import Iterator

from nightcall_engine._role import Power, Role

Fault = tuple[str, str]  # the field, and what is wrong with it

_CHOSEN = ("anyone", "others")
_TARGETS = {
    "inspect": (*_CHOSEN, "last-voted-out"),
    "sense": (*_CHOSEN, "last-voted-out"),
    "peek": (*_CHOSEN, "others-or-centre", "self", "centre"),
    "swap": (*_CHOSEN, "centre"),
}
_TAKE_TWO = ("link", "swap", "kill", "protect", "heal", "block")


def faults_in(role: Role) -> Iterator[Fault]:
    if not role.games or "murderer" in role.games:
        yield "games", "takes one or more of mafia, werewolf and one-night"
    if role.team == "alone" and role.wins == "with-team":
        yield "wins", 'must be "voted-out" or "last-two" for a role on no team'
    if role.team != "alone" and role.wins != "with-team":
        yield "wins", 'needs team = "alone"'
    if role.team != "villains" and role.accomplice:
        yield "accomplice", 'needs team = "villains"'
    if role.team != "villains" and role.knows == "villains":
        yield "knows", 'can be "villains" only with team = "villains"'
    if "one-night" in role.games:
        unusable = {
            "looks": role.looks != "as-dealt",
            "at_dawn": role.at_dawn != "nothing",
            "survives_vote": role.survives_vote,
            "wins": role.wins == "last-two",
        }
        yield from (
            (field, "can't be used so in One Night") for field in unusable if unusable[field]
        )
    if role.night:
        yield from ((f"night.{field}", why) for field, why in _power_faults(role, role.night))


def _power_faults(role: Role, power: Power) -> Iterator[Fault]:
    if power.action in ("peek", "swap") and set(role.games) != {"one-night"}:
        yield "action", f'can be {power.action} only with games = ["one-night"]'
    if power.action not in ("peek", "swap") and "one-night" in role.games:
        yield "action", "can only be peek or swap in One Night"
    if power.targets not in (legal := _TARGETS.get(power.action, _CHOSEN)):
        yield "targets", f"for {power.action} takes one of: {', '.join(legal)}"
    if power.picks == 2 and not (power.action in _TAKE_TWO and power.is_chosen):
        yield "picks", f"can be 2 only for players chosen to {', '.join(_TAKE_TWO)}"
    if power.picks == 1 and power.action == "link":
        yield "picks", "must be 2 for link"
    if power.action in ("link", "model") and power.nights != "first":
        yield "nights", f'must be "first" for {power.action}'
    if power.together and not (role.is_villain and power == Power("kill", together=True)):
        yield "together", 'is for a villain with action = "kill", and no other field under [night]'
