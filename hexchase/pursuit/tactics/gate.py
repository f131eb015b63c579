"""Who has a tactic by nature, and who can be taught it."""

from typing import NamedTuple

from hexchase.pursuit.animals import SUITED, Age, Animal, Kind, Trait

GROUND = (Kind.CHASER, Kind.STALKER, Kind.BRUTE)
PURSUING = (*GROUND, Kind.RAPTOR)


class Gate(NamedTuple):
    """An animal of one of the classes or with one of the traits, old enough."""

    kinds: tuple[Kind, ...] = ()
    age: Age = Age.JUVENILE
    traits: tuple[Trait, ...] = ()
    profession: str | None = None

    def admits(self, animal: Animal) -> bool:
        return (
            (animal.kind in self.kinds or not animal.traits.isdisjoint(self.traits))
            and animal.age.at_least(self.age)
            and self.profession in (None, animal.profession)
        )

    def can_teach(self, kind: Kind) -> bool:
        """Nothing is taught across the sides, or between the ground and the air."""
        kin = GROUND if kind in GROUND else (kind,)
        return any(each in self.kinds or {*self.traits} & {*SUITED[each]} for each in kin)

    def __str__(self) -> str:
        if self.profession:
            return f"the {self.profession} profession"
        groups = {PURSUING: ["all pursuers"], GROUND: ["ground pursuers"]}
        who = groups.get(self.kinds, [f"{kind}s" for kind in self.kinds])
        if self.traits:
            who = [*who, "species with the trait " + " or ".join(self.traits)]
        ages = {Age.JUVENILE: "", Age.APEX: " of apex age"}
        return " and ".join(who) + ages.get(self.age, f", {self.age} or older")


EVERY_FUGITIVE = Gate((Kind.FUGITIVE,))


def profession(name: str) -> Gate:
    return Gate((Kind.FUGITIVE,), profession=name)
