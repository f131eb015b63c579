"""The scenario file of an overland chase."""

from hexchase.scenario.overland.model import OverlandScenario

MODEL = OverlandScenario

__all__ = ["MODEL", "OverlandScenario"]
