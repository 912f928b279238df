"""Packs a text into a link that ends in `#rv1-LENGTH-DATA`, and finds it again in a message."""

import re
import zlib
from base64 import b32decode, b32encode

from rollerlib.core.refusal import Refused

PAGE = "mesa/receber/"

# The longest message that Discord takes. The other chat apps take more.
MAX_CHARACTERS = 2000
MAX_UNPACKED = 100_000

# Deflate's preset dictionary. It is part of version 1: one changed byte breaks every link.
_PRESET_DICTIONARY = (
    '"last":{"id":1,"draft":{"text":"","title":"","reading":"","rule":"sw.","outcome":"",'
    '"verdict":"","detail":"","tone":"","steps":[{"rule":"","text":"","dice":[{"sides":6,"faces":['
    '"switches":{"paused":{"draft":{"text":"rolar: outline: ação risco médio sw: teste ataque '
    'proteção dano resistência "},"tape":["share":"roll""share":"switches""share":"clocks"'
    '"outline":{"clocks":[{"id":1,"name":"","size":4,"filled":1,"kind":"oponente","rival":2,'
    '"after":1,"moment":"cabo-de-guerra""share":"fight""fight":{"round":1,"order":[{"key":"id '
    '","total":},{"key":"grupo ,"begun":true}],"turn":"grapples":[{"attacker":,"defender":'
    '"conditions":[{"name":"Atordoado","until":"wounds":{"Corpo":1},"overrides":{"Proteção":4,'
    '"Resistência Física":6},"style":"à distância""style":"mágica","hurts":"Alma""role":"vilão",'
    '"share":"creature","sw":{"creatures":[{"id":1,"name":"","role":"lacaio","group":"","corpo":8,'
    '"mente":8,"alma":8,"ranks":{"Atenção":1,"Atletismo":2,"Combate":3,"Precisão":1},"weapons":'
    '[{"id":2,"name":"Arma","sides":4}],"wielding":2,"escudo":1,"armadura":1,"pe":0,"pe_max":0},'
    '"size":"pequeno""size":"pesado","use":"assistivo""use":"defensivo","uses":1}],"notes":"'
    '{"app":"regras-vivas","format":1,"share":"hero","campaign":{"next_id":2,"outline":{"heroes":'
    '[{"id":1,"name":"","forca":{"now":1,"full":1},"destreza":{"now":2,"full":2},"vontade":'
    '{"now":0,"full":0},"pa":{"now":4,"full":4},"concept":"","bravura":2,"items":[{"id":2,"name":"'
).encode()

_RAW_DEFLATE = -zlib.MAX_WBITS
_HEADER = re.compile(r"#rv(\d{1,4})-(?:(\d{1,7})-)?", re.ASCII | re.IGNORECASE)
_DATA = re.compile(r"[A-Za-z2-7]*")
_PERCENT_ESCAPE = re.compile(r"%(?:25)*([0-7][0-9A-Fa-f])")
# What wrapping leaves in a long word: breaks, invisible break points and an e-mail's quote marks.
_BREAKS = re.compile(r"[\s>\xad\u200b-\u200f\u2060]+|%E2%80%8B|%C2%A[0D]", re.IGNORECASE)
_MAX_LINKS_TRIED = 20

_ASK_AGAIN = "Peça que o enviem de novo, ou leia o código QR."
NEWER = "Isto vem de uma versão mais nova do site. Atualize o site e abra de novo."


def pack(text: str, root: str) -> str | None:
    """The link that carries a text to the site at `root`, or None if it is too long for a chat."""
    unpacked = text.encode()
    if len(unpacked) > MAX_UNPACKED:
        return None
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_PRESET_DICTIONARY)
    packed = packer.compress(unpacked) + packer.flush()
    data = b32encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")
    link = f"{root}{PAGE}#rv1-{len(data)}-{data}"
    return link if len(link) <= MAX_CHARACTERS else None


def unpack(message: str) -> str:
    """The text in the first whole link of a message, whichever site it points to."""
    text = _BREAKS.sub("", _PERCENT_ESCAPE.sub(lambda found: chr(int(found[1], 16)), message))
    refusals = []
    for header in _HEADER.finditer(text):
        try:
            return _inflate(_payload(header))
        except Refused as refusal:
            refusals.append(refusal)
        if len(refusals) == _MAX_LINKS_TRIED:
            break
    if refusals:
        raise refusals[0]
    if PAGE in text or "#rv" in text:
        raise _cut_short()
    raise Refused(
        "Não achei um link do Regras Vivas neste texto. Se havia um, ele foi cortado: copie a "
        "mensagem inteira."
    )


def _cut_short() -> Refused:
    return Refused(f"Este link foi cortado no caminho: falta um pedaço. {_ASK_AGAIN}")


def _payload(header: re.Match[str]) -> bytes:
    """The compressed bytes after a link's header, checked against their length and CRC.

    The length says where the link ends, so any text that follows it does no harm.
    """
    if int(header[1]) > 1:
        raise Refused(NEWER)
    length = int(header[2] or 0)
    data = header.string[header.end() : header.end() + length]
    if not length or len(data) < length or not _DATA.fullmatch(data):
        raise _cut_short()
    try:
        raw = b32decode(data.upper() + "=" * (-length % 8))
    except ValueError:
        raw = b""
    if raw[:4] != zlib.crc32(raw[4:]).to_bytes(4):
        # The words after a cut link may have made up its length.
        raise Refused(f"Este link foi cortado ou alterado no caminho. {_ASK_AGAIN}")
    return raw[4:]


def _inflate(packed: bytes) -> str:
    unpacker = zlib.decompressobj(_RAW_DEFLATE, zdict=_PRESET_DICTIONARY)
    try:
        unpacked = unpacker.decompress(packed, MAX_UNPACKED + 1)
        if unpacker.eof and len(unpacked) <= MAX_UNPACKED:
            return unpacked.decode()
    except (zlib.error, UnicodeDecodeError):
        unpacked = b""
    if len(unpacked) > MAX_UNPACKED:
        raise Refused(
            f"Este link é grande demais: passa do limite de {MAX_UNPACKED // 1000} kB. Peça que "
            "enviem um arquivo."
        )
    raise Refused(f"Este link está danificado. {_ASK_AGAIN}")
