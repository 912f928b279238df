"""The `rollerlib` command. It is not shipped to the browser."""

import argparse
import io
import json
import math
import re
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.core.result import Result
from rollerlib.core.words import dotted, listed, thousands
from rollerlib.games import GAMES
from rollerlib.library import Chances, odds, roll

_BAR_WIDTH = 30

# argparse words its own complaints, in English.
_COMPLAINTS = {
    r"the following arguments are required: (.*)": r"Falta \1.",
    r"unrecognized arguments: +(.*)": r"Não entendi “\1”.",
    r"argument (\S+): expected one argument": r"Falta o valor de \1.",
    r"argument \S+: invalid choice: '? ?(.*?)'? \(.*": r"O comando “\1” não existe.",
    r"argument (\S+): invalid int value: '? ?(.*?)'?": r"\1 pede um número inteiro, e não “\2”.",
}


class _Formatter(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, "uso: " if prefix is None else prefix)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, formatter_class=_Formatter, **options)
        self._positionals.title, self._optionals.title = "argumentos", "opções"
        self.add_argument("-h", "--help", action="help", help="mostra esta ajuda")

    def error(self, message: str) -> NoReturn:
        matches = ((re.fullmatch(english, message), ours) for english, ours in _COMPLAINTS.items())
        said = next(
            (match.expand(ours) for match, ours in matches if match), "Não entendi o comando."
        )
        raise Refused(f"{said} Veja “{self.prog} --help”.")


def _parser() -> _Parser:
    names = listed(game.name for game in GAMES)
    parser = _Parser(prog="rollerlib", description=f"Dados e regras de {names}.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMANDO")

    rolling = commands.add_parser("roll", help="rola e explica")
    rolling.add_argument(
        "text", metavar="TEXTO", nargs="+", help=f"por exemplo, {GAMES.language.examples}"
    )
    rolling.add_argument("--faces", metavar="5,1", help="usa estas faces, na ordem em que saíram")
    rolling.add_argument("--seed", metavar="N", type=int, help="repete sempre a mesma rolagem")
    rolling.add_argument("--json", action="store_true", help="responde em JSON")
    rolling.set_defaults(run=_roll)

    weighing = commands.add_parser("odds", help="calcula as chances exatas")
    weighing.add_argument("text", metavar="TEXTO", nargs="+", help="por exemplo, “2d6+1”")
    weighing.add_argument("--json", action="store_true", help="responde em JSON")
    weighing.set_defaults(run=_odds)

    starting = commands.add_parser("new", help="começa um site seu, com as regras dos dois jogos")
    starting.add_argument(
        "folder", metavar="PASTA", help="onde criar; nenhum arquivo é substituído"
    )
    starting.set_defaults(run=_site)

    building = commands.add_parser("build", help="constrói o site desta pasta")
    building.add_argument("--site-dir", metavar="PASTA", help="onde gravar; o padrão é “site”")
    building.add_argument("--site-url", metavar="URL", help="o endereço em que ele será publicado")
    building.set_defaults(run=_site)

    serving = commands.add_parser("serve", help="mostra o site desta pasta enquanto você edita")
    serving.add_argument("--port", metavar="N", type=int, help="o padrão é 8000")
    serving.set_defaults(run=_site)
    return parser


def _faces(text: str) -> list[int]:
    faces = text.replace(",", " ").split()
    for face in faces:
        if not re.fullmatch(r"-?[0-9]{1,9}", face):
            raise Refused(f"“{face}” não é uma face. Escreva números entre vírgulas: --faces 5,1")
    return [int(face) for face in faces]


def _roll(args: argparse.Namespace) -> int:
    faces = None if args.faces is None else _faces(args.faces)
    result = roll(" ".join(args.text).strip(), faces=faces, seed=args.seed)
    if args.json:
        fields = jsonable(result)
        print(json.dumps({**fields.pop("values"), **fields}, ensure_ascii=False, indent=2))
    else:
        print(_explained(result))
    return 0


def _explained(result: Result) -> str:
    steps = [
        f"  {step.text} [{dotted(step.rule, step.ruling and 'nossa leitura ' + step.ruling)}]"
        for step in result.steps
    ]
    return "\n".join([result.reading, dotted(result.verdict, result.detail), *steps])


def _odds(args: argparse.Namespace) -> int:
    chances = odds(" ".join(args.text).strip())
    if args.json:
        print(json.dumps(jsonable(chances), ensure_ascii=False, indent=2))
    else:
        print(_charted(chances))
    return 0


def _charted(chances: Chances) -> str:
    bars = chances.chart.bars
    width, tallest = max(len(bar.label) for bar in bars), max(bar.chance for bar in bars)
    lines = [dotted(chances.reading, chances.chart.note)]
    for bar in bars:
        drawn = "█" * round(_BAR_WIDTH * bar.chance / tallest) or "▏"
        lines.append(f"  {bar.label:<{width}} {bar.percent:>6} {drawn}")
    if chances.dropped:
        one_in = 10 ** math.floor(-math.log10(chances.dropped))
        lines.append(
            f"Explosões longas demais ficaram de fora: até 1 chance em {thousands(one_in)}."
        )
    return "\n".join(lines)


def _folder(word: str) -> Path:
    """`main` lets an unknown short option through, in case it is a roll."""
    if not word.strip() or word.startswith(" -"):
        raise Refused(f"“{word.strip()}” não é um nome de pasta. Exemplo: rollerlib new regras")
    return Path(word)


def _site(args: argparse.Namespace) -> int:
    try:
        from rollerlib import builder
    except ModuleNotFoundError as error:
        raise Refused(
            f"Falta o pacote “{error.name}”. Instale o rollerlib de novo, com o pip."
        ) from None
    try:
        if args.command == "new":
            builder.new(_folder(args.folder))
        elif args.command == "build":
            builder.build(args.site_dir, args.site_url)
        else:
            builder.serve(args.port)
    except builder.BuildError as error:
        raise Refused(str(error)) from None
    return 0


def _pointing(refusal: Refused) -> str:
    """The message, and under it the text with a mark at the place."""
    if not refusal.text:
        return refusal.message
    text = re.sub(r"[\s\x00-\x1f\x7f]", " ", refusal.text)
    mark = "^" * max(1, _width(text[refusal.start : refusal.end]))
    return f"{refusal.message}\n  {text}\n  {' ' * _width(text[: refusal.start])}{mark}"


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
    )


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. A refusal goes to standard error, and the status is 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    # A roll may start with a minus, and argparse leaves alone whatever holds a space.
    words = sys.argv[1:] if argv is None else argv
    words = [f" {word}" if re.match(r"-[^-h]", word) else word for word in words]
    try:
        args = _parser().parse_args(words)
        status: int = args.run(args)
    except Refused as refusal:
        print(_pointing(refusal), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nInterrompido.", file=sys.stderr)
        return 130
    return status
