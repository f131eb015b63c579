"""The campaign's balance: whole years played by bots on the middle difficulty.

python -m benchmarks.campaign [--years 60] [--first-seed 7000] [--nodes 200] [--only ROW ...]
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from sys import stderr
from time import process_time

from hexchase.ai.report import wilson
from hexchase.solo.campaign import rules
from hexchase.solo.campaign.bots import YearBot
from hexchase.solo.campaign.data import USUAL_DIFFICULTY, numbers
from hexchase.solo.campaign.outings import outing_of, risk_of, scenario_of
from hexchase.solo.campaign.year import Year

ROWS = {
    "hard": YearBot("hard", 1),
    "easy": YearBot("easy", 1),
    "never-foraging": YearBot("hard", 1, appetite="never"),
    "taking-everything": YearBot("hard", 1, appetite="everything"),
    "pairs": YearBot("hard", 1, party=2),
    "only-recruits": YearBot("hard", 1, liking="recruit"),
    "only-training": YearBot("hard", 1, liking="training"),
    "only-tactics": YearBot("hard", 1, liking="tactic"),
}


def finished(years: Sequence[Year]) -> str:
    """With its 95% Wilson interval."""
    won = sum(year.ending == "won" for year in years)
    low, high = wilson(won, len(years))
    return f"{won / len(years):4.0%} ({low:.0%} to {high:.0%}) of {len(years)}"


def show_founders(years: Iterable[Year]) -> None:
    founded: dict[str, list[Year]] = {}
    for year in years:
        for name in year.founders:
            founded.setdefault(year.member(name).kind, []).append(year)
    print("Years finished with each founder, by careful `hard` bots that go alone:")
    for kind, theirs in sorted(founded.items()):
        print(f"  {kind:20}{finished(theirs)}")


def show_safest(seeds: range) -> None:
    """How often each founder, and each thing to learn, gives the least risk of those on offer."""
    offered, safest = Counter[str](), Counter[str]()
    for seed in seeds:
        year = rules.new_year(seed)
        year.number = seed % numbers().outings
        outing, pupil = outing_of(year, 1), year.members[0]
        lessons = {}
        for name in year.random("lessons").sample([*numbers().market.tactics], 2):
            lessons[f"teach {name}"] = pupil.model_copy(update={"tactics": [name]})
        key, training = year.random("training").choice([*numbers().market.training.items()])
        ratings = pupil.ratings | {key: pupil.ratings[key] + training.gain}
        lessons[f"train {key}"] = pupil.model_copy(update={"ratings": ratings})
        for choices in ({f"found with {m.kind}": m for m in year.members}, lessons):
            risks = {name: risk_of(scenario_of(outing, [m])) for name, m in choices.items()}
            offered.update(risks.keys())
            safest[min(risks, key=risks.__getitem__)] += 1
    print("Safest for an outing, of five founders or of three things to learn:")
    for name in sorted(offered):
        print(f"  {name:32}{safest[name] / offered[name]:4.0%} of {offered[name]}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, default=60)
    parser.add_argument("--first-seed", type=int, default=7000)
    parser.add_argument("--nodes", type=int, default=200)
    parser.add_argument("--difficulty", default=USUAL_DIFFICULTY)
    parser.add_argument("--only", nargs="+", choices=[*ROWS, "picks"], default=[*ROWS, "picks"])
    options, careful = parser.parse_args(), []
    seeds = range(options.first_seed, options.first_seed + options.years)
    if "picks" in options.only:
        show_safest(range(seeds[0], seeds[0] + 3 * len(seeds)))
    for name in filter(ROWS.__contains__, options.only):
        bot, began = ROWS[name]._replace(nodes=options.nodes), process_time()
        years = []
        for seed in seeds:
            years.append(bot.play(seed, options.difficulty))
            print(f"{name}: {finished(years)}, the last {years[-1].ending}", end="\r", file=stderr)
        endings = Counter(year.ending for year in years)
        print(
            f"{name:18}{finished(years)}; {endings['starved']} starved,"
            f" {endings['emptied']} emptied;"
            f" a year: {fmean(len(year.lost) for year in years):.1f} caught,"
            f" {fmean(sum(m.food for m in year.members) for year in years):.0f} food,"
            f" {(process_time() - began) / len(years):.1f} s",
            flush=True,
        )
        if (bot.level, bot.appetite, bot.party) == ("hard", "careful", 1):
            careful += years
    if careful:
        show_founders(careful)


if __name__ == "__main__":
    main()
