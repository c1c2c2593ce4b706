"""Each game's dialect. A new game's is registered here."""

from yakazu_web.formats import kurodoko, yakazu

DIALECTS = {dialect.game.name: dialect for dialect in (yakazu.DIALECT, kurodoko.DIALECT)}
