"""Every tactic, in the order in which players are shown them."""

from hexchase.pursuit.animals import Animal
from hexchase.pursuit.tactics import (
    bash,
    concealment,
    dust_up,
    freeze,
    hurl,
    hurry,
    jink,
    last_ditch,
    leaps,
    pass_between,
    raptor_moves,
    scramble,
    speed_burst,
    targeting,
    turning,
    worry_slap,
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
        turning.Twist(),
        freeze.Freeze(),
        last_ditch.LastDitch(),
        leaps.Vault(),
        concealment.FlashTail(),
        concealment.QuickConceal(),
        concealment.TreeDash(),
        targeting.SwitchTarget(),
        targeting.FindTarget(),
        hurry.Hurry(),
        turning.Spin(),
        turning.Cut(),
        worry_slap.Worry(),
        worry_slap.Slap(),
        leaps.Bound(),
        scramble.Scramble(),
        bash.Bash(),
        hurl.Hurl(),
        raptor_moves.Drift(),
        turning.Hover(),
        raptor_moves.Wheel(),
        raptor_moves.Scissors(),
    )
}


def tactics_of(animal: Animal) -> tuple[Tactic, ...]:
    return tuple(tactic for tactic in TACTICS.values() if tactic.gate.admits(animal))
