"""Prepares scenes through the buttons, as a GM does."""

from tests.support.campaign import Json, Phone, controls


def scenes_of(phone: Phone, game: str) -> list[Json]:
    return phone.seat[game]["scenes"]


def new_scene(phone: Phone, game: str, name: str, note: str = "") -> Phone:
    """Make a scene from the Mesa, and leave its editor open."""
    phone.open(f"{game}.mesa")
    phone.tap("Cenas")
    phone.tap("Criar cena", typed=name)
    if note:
        phone.write("Anotação só sua", note)
    return phone


def crypt(phone: Phone | None = None) -> Phone:
    """An SW scene of three zombies from the bestiary and a gravedigger, with an ogre to come."""
    phone = new_scene(phone or Phone(), "sw", "A cripta", "O coveiro tem a chave.\nEle mente.")
    for _ in range(3):
        phone.tap("Zumbi", under="Bestiário")
    phone.tap("Pôr na cena", typed="Coveiro, vilão, Corpo d8, arma Pá d6")
    phone.tap("Ogro", under="Bestiário")
    phone.tap("Reforço: Ogro")
    return phone


def flood(phone: Phone | None = None) -> Phone:
    """An Outline scene: Fuga races Maré, and Barco, which is still to come, waits for Fuga."""
    phone = new_scene(phone or Phone(), "outline", "A enchente", "O barco tem um furo.")
    for name, size in (("Fuga", 6), ("Maré", 4), ("Barco", 8)):
        phone.tap(f"{size} segmentos", typed=name, under="Novo relógio da cena")
    phone.tap("Perigo", under="Ajustar Maré")
    phone.tap("+", under="Ajustar Maré")
    tie(phone, "Maré", "Corre contra", "Fuga")
    tie(phone, "Barco", "Só depois de", "Fuga")
    phone.tap("Reforço: Barco")
    return phone


def tie(phone: Phone, clock: str, how: str, other: str) -> None:
    (control,) = (
        each
        for each in controls(phone.sheet)
        if (*each.around[-2:], each.label) == (f"Ajustar {clock}", how, other)
    )
    phone.use(control)
