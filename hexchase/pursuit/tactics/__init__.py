"""Every tactic, in the order in which players are shown them."""

from hexchase.pursuit.animals import Animal
from hexchase.pursuit.tactics import (
    bash,
    concealment,
    dust_up,
    flight,
    freeze,
    harrying,
    hurl,
    hurry,
    jink,
    last_ditch,
    leaps,
    pass_between,
    scramble,
    speed_burst,
    targeting,
    turns,
    zig_zag,
)
from hexchase.pursuit.tactics.tactic import Tactic

TACTICS: dict[str, Tactic] = {
    tactic.name: tactic
    for tactic in (
        speed_burst.SpeedBurst(),
        zig_zag.ZigZag(),
        dust_up.DustUp(),
        jink.Jink(),
        pass_between.PassBetween(),
        turns.Twist(),
        freeze.Freeze(),
        last_ditch.LastDitch(),
        leaps.Vault(),
        concealment.FlashTail(),
        concealment.QuickConceal(),
        concealment.TreeDash(),
        targeting.SwitchTarget(),
        targeting.FindTarget(),
        hurry.Hurry(),
        turns.Spin(),
        turns.Cut(),
        harrying.Worry(),
        harrying.Slap(),
        leaps.Bound(),
        scramble.Scramble(),
        bash.Bash(),
        hurl.Hurl(),
        flight.Drift(),
        turns.Hover(),
        flight.Wheel(),
        flight.Scissors(),
    )
}


def tactics_of(animal: Animal) -> tuple[Tactic, ...]:
    return tuple(tactic for tactic in TACTICS.values() if tactic.gate.admits(animal))
