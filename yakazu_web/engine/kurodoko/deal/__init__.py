"""The board that a seed gives. Released seeds never change, so neither may this code's answers."""

from yakazu_web.engine.kurodoko.deal.dealer import check_deal, deal

__all__ = ["check_deal", "deal"]
