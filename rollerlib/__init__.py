"""Dice and rules for Outline and SW.

>>> import rollerlib
>>> rollerlib.roll("outline: ação 2 risco médio", faces=[5, 1]).outcome
'parcial'
>>> rollerlib.odds("outline: ação 2 risco médio").fractions["critico"]
'1/36'

The names below are the public interface; every other module may change.
"""

from rollerlib.core.refusal import Refused
from rollerlib.core.result import Result
from rollerlib.library import Chances, odds, roll

__all__ = ["Chances", "Refused", "Result", "odds", "roll"]
