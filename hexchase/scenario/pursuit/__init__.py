"""The scenario file of the hex pursuit."""

from hexchase.scenario.pursuit.model import PursuitScenario

MODEL = PursuitScenario

__all__ = ["MODEL", "PursuitScenario"]
