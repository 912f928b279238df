"""The `rollerlib` command. It is not shipped to the browser."""

import argparse
import io
import json
import math
import os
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

# argparse writes its errors in English, so each known one is matched and translated.
_ERROR_TRANSLATIONS = {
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
        raise Refused(f"{_translated(message)} Veja “{self.prog} --help”.")


def _translated(message: str) -> str:
    for english, portuguese in _ERROR_TRANSLATIONS.items():
        if match := re.fullmatch(english, message):
            return match.expand(portuguese)
    return "Não entendi o comando."


def _parser() -> _Parser:
    names = listed(game.name for game in GAMES.offered(None))
    parser = _Parser(prog="rollerlib", description=f"Dados e regras de {names}.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMANDO")

    roll_parser = commands.add_parser("roll", help="rola e explica")
    roll_parser.add_argument(
        "text", metavar="TEXTO", nargs="+", help=f"por exemplo, {GAMES.language.examples()}"
    )
    roll_parser.add_argument(
        "--faces", metavar="5,1", help="usa estas faces, na ordem em que saíram"
    )
    roll_parser.add_argument("--seed", metavar="N", type=int, help="repete sempre a mesma rolagem")
    roll_parser.add_argument("--json", action="store_true", help="responde em JSON")
    roll_parser.set_defaults(run=_run_roll)

    odds_parser = commands.add_parser("odds", help="calcula as chances exatas")
    odds_parser.add_argument("text", metavar="TEXTO", nargs="+", help="por exemplo, “2d6+1”")
    odds_parser.add_argument("--json", action="store_true", help="responde em JSON")
    odds_parser.set_defaults(run=_run_odds)

    new_parser = commands.add_parser("new", help="começa um site seu, com as regras dos dois jogos")
    new_parser.add_argument(
        "folder", metavar="PASTA", help="onde criar; nenhum arquivo é substituído"
    )
    new_parser.add_argument(
        "--empty",
        action="store_true",
        help="sem os dois jogos, só com as suas páginas; a pasta docs pode já ter as suas notas",
    )
    new_parser.set_defaults(run=_run_site_command)

    build_parser = commands.add_parser("build", help="constrói o site desta pasta")
    build_parser.add_argument("--site-dir", metavar="PASTA", help="onde gravar; o padrão é “site”")
    build_parser.add_argument(
        "--site-url", metavar="URL", help="o endereço em que ele será publicado"
    )
    build_parser.set_defaults(run=_run_site_command)

    serve_parser = commands.add_parser(
        "serve", help="mostra o site desta pasta enquanto você edita"
    )
    serve_parser.add_argument("--port", metavar="N", type=int, help="o padrão é 8000")
    serve_parser.set_defaults(run=_run_site_command)

    for site_parser in (build_parser, serve_parser):
        site_parser.add_argument(
            "--relay",
            metavar="URL",
            action="append",
            dest="relays",
            help="um retransmissor da mesa ao vivo, no lugar dos do site; pode ser repetido",
        )
    return parser


def _parse_faces(text: str) -> list[int]:
    faces = text.replace(",", " ").split()
    for face in faces:
        if not re.fullmatch(r"-?[0-9]{1,9}", face):
            raise Refused(f"“{face}” não é uma face. Escreva números entre vírgulas: --faces 5,1")
    return [int(face) for face in faces]


def _run_roll(args: argparse.Namespace) -> int:
    faces = None if args.faces is None else _parse_faces(args.faces)
    result = roll(" ".join(args.text).strip(), faces=faces, seed=args.seed)
    if args.json:
        fields = jsonable(result)
        print(json.dumps({**fields.pop("values"), **fields}, ensure_ascii=False, indent=2))
    else:
        print(_format_result(result))
    return 0


def _format_result(result: Result) -> str:
    lines = [result.reading, dotted(result.verdict, result.detail)]
    for step in result.steps:
        ruling = f"nossa leitura {step.ruling}" if step.ruling else ""
        lines.append(f"  {step.text} [{dotted(step.rule, ruling)}]")
    return "\n".join(lines)


def _run_odds(args: argparse.Namespace) -> int:
    chances = odds(" ".join(args.text).strip())
    if args.json:
        print(json.dumps(jsonable(chances), ensure_ascii=False, indent=2))
    else:
        print(_format_chances(chances))
    return 0


def _format_chances(chances: Chances) -> str:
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
    """The folder that an argument names.

    `main` puts a space before an unknown short option, in case it is a roll. Such an option is
    refused here.
    """
    if not word.strip() or word.startswith(" -"):
        raise Refused(f"“{word.strip()}” não é um nome de pasta. Exemplo: rollerlib new regras")
    return Path(word)


def _run_site_command(args: argparse.Namespace) -> int:
    try:
        from rollerlib import builder
    except ModuleNotFoundError as error:
        raise Refused(
            f"Falta o pacote “{error.name}”. Instale o rollerlib de novo, com o pip."
        ) from None
    try:
        if args.command == "new":
            builder.new(_folder(args.folder), empty=args.empty)
        elif args.command == "build":
            builder.build(args.site_dir, args.site_url, args.relays)
        else:
            builder.serve(args.port, args.relays)
    except builder.BuildError as error:
        raise Refused(str(error)) from None
    return 0


def _format_refusal(refusal: Refused) -> str:
    """A refusal's message and, under it, the typed text with the mistake marked."""
    if not refusal.text:
        return refusal.message
    text = re.sub(r"[\s\x00-\x1f\x7f]", " ", refusal.text)
    mark = "^" * max(1, _width(text[refusal.start : refusal.end]))
    return f"{refusal.message}\n  {text}\n  {' ' * _width(text[: refusal.start])}{mark}"


def _width(text: str) -> int:
    """How many columns a text takes in a terminal."""
    width = 0
    for char in text:
        if not unicodedata.combining(char):
            width += 2 if unicodedata.east_asian_width(char) in {"W", "F"} else 1
    return width


def _run(words: Sequence[str]) -> int:
    try:
        args = _parser().parse_args(words)
        status: int = args.run(args)
    finally:
        # argparse hides a failure to write its help, and this brings it out.
        sys.stdout.flush()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. A refusal goes to standard error, and the status is 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    # A roll may start with a minus. With a space before it, argparse does not take it as an option.
    words = sys.argv[1:] if argv is None else argv
    words = [f" {word}" if re.match(r"-[^-h]", word) else word for word in words]
    try:
        return _run(words)
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants. Python's last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Refused as refusal:
        print(_format_refusal(refusal), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nInterrompido.", file=sys.stderr)
        return 130
