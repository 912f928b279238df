"""The forms and manoeuvres in words, for the rules' text and the Tabela Rápida."""

from rollerlib.core.frozen import frozen
from rollerlib.core.words import dotted, listed, signed
from rollerlib.sw.conditions import COVER
from rollerlib.sw.manobra import Manobra
from rollerlib.sw.manoeuvres import BY_WORD, STACKABLE
from rollerlib.sw.telling import levels

_REACHES = {"": "", "melee": "só corpo a corpo", "ranged": "só à distância"}


@frozen
class Card:
    """`line` has its numbers, `use` is the roll that uses it, and `tags` are for filters."""

    rule: str
    word: str
    name: str
    effect: str
    line: str
    use: str
    ruling: str = ""
    tags: tuple[str, ...] = ()


def _ce(manobra: Manobra) -> str:
    amount = manobra.amount
    if not manobra.ce_each or amount is None:
        return f"CE {manobra.ce}" if manobra.ce else "Sem CE"
    each = f"{manobra.ce_each} por {amount.unit}"
    if not manobra.ce:
        return f"CE {each}"
    return f"CE {manobra.ce_for(1)}, +{each} extra" if amount.low else f"CE {manobra.ce}, +{each}"


def _da(manobra: Manobra) -> str:
    amount, base = manobra.amount, f"DA {levels(manobra.da)}" * bool(manobra.da)
    if not manobra.da_each or amount is None:
        return base
    if amount.names:
        return f"{base} ({amount.names[-1]}: {levels(manobra.da_for(amount.high))})"
    each = f"{levels(manobra.da_each)} por {amount.unit}"
    return f"{base}, {each} além de {manobra.da_free}" if base else f"DA {each}"


def line(manobra: Manobra) -> str:
    """Its numbers. The book's manoeuvres leave their reach to the prose."""
    return dotted(
        _ce(manobra),
        f"{manobra.attacks} ataques" * (manobra.attacks > 1),
        _da(manobra),
        f"DD {levels(manobra.dd)}" * bool(manobra.dd),
        f"AD {levels(manobra.ad)}" * bool(manobra.ad),
        manobra.note,
        "ação total" * manobra.whole_turn,
        "tamanho conta" * manobra.size,
        "provoca ataque de oportunidade" * manobra.provokes,
        "você fica Vulnerável" * manobra.vulneravel,
        _REACHES[manobra.reach] * manobra.own,
    )


def card(manobra: Manobra, written: str = "") -> Card:
    """A table's own manoeuvre is used as it is `written`, and not by a word."""
    word, stance = manobra.word, manobra.word.startswith("defesa-")
    tags = {
        "dano": manobra.own or (word in STACKABLE and not stance),
        "controle": manobra.size or word in {"distrair", "fintar", "provocar"},
        "defesa": stance or word in {"aparar", "proteger-aliado"},
        "sem-ce": not manobra.ce and not manobra.ce_each,
    }
    use = (
        f"sw: ataque com {written or word}"
        if tags["dano"]
        else f"sw: {word.replace('defesa-', 'defesa ')}"
    )
    effect = manobra.effect + f" O alvo resiste com {listed(manobra.resisted, 'ou')}." * bool(
        manobra.resisted
    )
    use = "sw: mirar" if word == "mirar" else use
    return Card(
        manobra.id,
        word,
        manobra.name,
        effect,
        line(manobra),
        use,
        manobra.ruling,
        tuple(t for t in tags if tags[t]),
    )


def _cover(kind: str) -> Card:
    word = f"cobertura-{kind}"
    use = f"sw: ataque cobertura {kind}"
    return Card(
        f"sw.condicao.{word}",
        word,
        f"Cobertura {kind.title()}",
        "",
        f"Proteção {signed(COVER[kind])}",
        use,
        tags=("defesa", "sem-ce"),
    )


def cards() -> list[Card]:
    """Every form and manoeuvre, and the two covers that the source's table lists with them."""
    return [*map(card, BY_WORD.values()), _cover("parcial"), _cover("total")]
