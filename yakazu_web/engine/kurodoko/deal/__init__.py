"""The board that a seed gives. Released seeds never change, so neither may this code's answers."""

from yakazu_web.engine.kurodoko.deal.crux import CRUX
from yakazu_web.engine.kurodoko.deal.dealer import check_deal, deal

__all__ = ["CRUX", "check_deal", "deal"]
