"""Each game's sheet on paper, filled in and blank."""

from rollerlib.campaign.blocks import Block
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import status
from rollerlib.core.words import dotted, number, signed
from rollerlib.outline import gear
from rollerlib.outline.hero import ATRIBUTOS, MOST_BRAVURA
from rollerlib.sw import derived, traits
from rollerlib.sw.creature import MOST_TRAUMAS

# A label, its value, and how many of a line's six columns it takes.
Box = tuple[str, str, int]

_WEAPON_LINES = 3


def _printout(*sections: tuple[str, list[Box]], filled: bool) -> Block:
    """The blank sheet is the same one without its values."""
    drawn = [
        {
            "title": title,
            "boxes": [
                {"label": label, "value": value, "span": span} for label, value, span in boxes
            ],
        }
        for title, boxes in sections
    ]
    return {"type": "printout", "sections": drawn, "filled": filled}


def outline_printout(state: Campaign) -> Block:
    """The active Outline character."""
    hero = state.outline.find()
    items = [
        dotted(
            item.name,
            item.size,
            item.use * (item.use != "comum"),
            f"usos {item.uses}/{item.most_uses}" * bool(item.most_uses),
        )
        for item in (hero.items if hero else ())
    ]
    items += [""] * (gear.SLOTS - len(items))
    return _printout(
        (
            "Personagem",
            [("Nome", hero.name if hero else "", 2), ("Conceito", hero.concept if hero else "", 4)],
        ),
        (
            "Atributos: atual / máximo",
            [(name, str(hero[name]) if hero else "", 2) for name in ATRIBUTOS],
        ),
        (
            "Proteção e Bravura",
            [
                ("PA", str(hero.pa) if hero else "", 2),
                (f"Bravura, de {MOST_BRAVURA}", str(hero.bravura) if hero else "", 2),
                ("Estado", dotted(*hero.afflictions, "Exposto" * hero.exposed) if hero else "", 2),
            ],
        ),
        (
            f"Itens: {gear.SLOTS} espaços",
            [
                *(("Item", item, 6) for item in items),
                ("Carga", gear.carga(hero.items) if hero else "", 6),
            ],
        ),
        ("Anotações", [("", hero.notes if hero else "", 6)]),
        filled=hero is not None,
    )


def sw_printout(state: Campaign) -> Block:
    """The active SW creature."""
    who, house = state.sw.find(state.sw.active), state.house
    tracks = [
        box
        for name, save in traits.LIVRAMENTO_OF.items()
        for box in (
            (name, f"d{who.sides(name)}" if who else "", 1),
            (
                save,
                str(derived.save_die(who, save, house)) if who else "",
                1,
            ),
            (
                derived.RESISTENCIAS[name],
                number(derived.resistencia(who, name, house)) if who else "",
                2,
            ),
            (
                f"Ferimentos de {name}",
                f"{who.hurt(name)}/{derived.capacity(who, name, house)}" if who else "",
                2,
            ),
        )
    ]
    skills = [
        (name, f"{who.ranks.get(name, 0)}: {derived.skill_die(who, name, house)}" if who else "", 1)
        for name in dict.fromkeys((*traits.COMPETENCIAS, *(who.ranks if who else ())))
    ]
    weapons = [
        dotted(status.weapon(each), each.style, each.lost) for each in (who.weapons if who else ())
    ]
    weapons += [""] * (_WEAPON_LINES - len(weapons))
    return _printout(
        (
            "Personagem",
            [
                ("Nome", who.name if who else "", 3),
                ("Proteção", number(derived.protecao(who, house)) if who else "", 1),
                ("PE", f"{who.pe}/{who.pe_max}" if who else "", 1),
                ("Passos", str(derived.passos(who)) if who else "", 1),
            ],
        ),
        ("Atributos", tracks),
        ("Competências: graduações e dado", skills),
        (
            "Equipamento",
            [
                *(("Arma", weapon, 2) for weapon in weapons),
                *(
                    (name.title(), signed(getattr(who, name)) if who else "", 2)
                    for name in ("escudo", "armadura", "votos")
                ),
            ],
        ),
        (
            "Estado",
            [
                (
                    f"Traumas, de {MOST_TRAUMAS}",
                    dotted(str(who.traumas), who.trauma_notes) if who else "",
                    3,
                ),
                ("Condições", dotted(*status.states(state, who)) if who else "", 3),
            ],
        ),
        ("Anotações", [("", who.notes if who else "", 6)]),
        filled=who is not None,
    )
