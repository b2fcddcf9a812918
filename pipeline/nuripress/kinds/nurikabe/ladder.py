from nuripress.kinds.shared.islands.ladder import FLAWS, LADDER

__all__ = ["FLAWS", "LADDER"]
