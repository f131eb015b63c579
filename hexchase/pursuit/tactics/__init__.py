"""Every tactic, in the order in which players are shown them."""

from hexchase.pursuit.animals import Animal, Kind
from hexchase.pursuit.tactics import (
    concealment,
    defiance,
    dust_up,
    free_steps,
    freeze,
    harrying,
    hurl,
    jink,
    last_ditch,
    leaps,
    pass_between,
    raptor_moves,
    scramble,
    spirit,
    stances,
    targeting,
    turning,
    zig_zag,
)
from hexchase.pursuit.tactics.tactic import Tactic

TACTICS: dict[str, Tactic] = {
    tactic.name: tactic
    for tactic in (
        free_steps.SpeedBurst(),
        zig_zag.ZigZag(),
        dust_up.DustUp(),
        jink.Jink(),
        pass_between.PassBetween(),
        turning.Twist(),
        freeze.Freeze(),
        last_ditch.LastDitch(),
        leaps.Vault(),
        spirit.Combo(),
        concealment.FlashTail(),
        free_steps.Tumble(),
        spirit.SecondWind(),
        stances.Foresee(),
        defiance.DisperseHerb(),
        spirit.Encourage(),
        defiance.Intimidate(),
        defiance.JumpKick(),
        concealment.QuickConceal(),
        concealment.Spray(),
        stances.Bristle(),
        concealment.PlayDead(),
        stances.RollUp(),
        concealment.TreeDash(),
        targeting.SwitchTarget(),
        targeting.FindTarget(),
        free_steps.Hurry(),
        turning.Spin(),
        turning.Cut(),
        harrying.Worry(),
        harrying.Slap(),
        leaps.Bound(),
        scramble.Scramble(),
        harrying.Bash(),
        hurl.Hurl(),
        raptor_moves.Drift(),
        turning.Hover(),
        raptor_moves.Wheel(),
        raptor_moves.Scissors(),
    )
}


def tactics_of(animal: Animal) -> tuple[Tactic, ...]:
    return tuple(
        each for each in TACTICS.values() if each.gate.admits(animal) or each.name in animal.taught
    )


def teachable(kind: Kind) -> list[Tactic]:
    """The tactics that a scenario may teach an animal of this class."""
    return [tactic for tactic in TACTICS.values() if tactic.gate.can_teach(kind)]
