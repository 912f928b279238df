"""The target's half of what was rolled on another phone: `sw: acerto` and `sw: resisti`."""

from dataclasses import replace

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import OneOf
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Tone, Verdict
from rollerlib.core.sentence import Clause
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, number
from rollerlib.games.sw.language import clauses
from rollerlib.games.sw.language.against_protecao import AgainstProtecao
from rollerlib.games.sw.language.checks import D6, DADO, ESTOURO, PE_DADO, REDUCAO, OneDieRoll
from rollerlib.games.sw.language.contests import MOVE
from rollerlib.games.sw.language.kinds import ANNOUNCED_TOTAL, OneDie
from rollerlib.games.sw.language.manobras import ManobraResult
from rollerlib.games.sw.rules import attack, checks, narration
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.consequences.on_target import Pushes
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.grapple import MOVES
from rollerlib.games.sw.rules.manobras.catalog import as_played
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.manobras.without_damage import WITHOUT_DAMAGE
from rollerlib.games.sw.rules.opposed import Answer, roll_answer

_MANOBRA = Clause(
    "manobra",
    "manobra",
    OneOf(
        tuple(each.word for each in WITHOUT_DAMAGE),
        optional=True,
        captions=tuple(each.name for each in WITHOUT_DAMAGE),
    ),
    "a manobra",
    "manobra derrubar",
    "Era uma manobra?",
)
_CONTRA = Clause(
    "contra",
    "contra",
    OneDie(),
    "o dado com que você resiste",
    "contra d8",
    "Você resiste com",
    required=True,
)
# Here the size is the roller's own, less the attacker's.
_TAMANHO = replace(clauses.TAMANHO, label="Seu tamanho a mais", extra=True)
_DESVIO = replace(clauses.DESVIO, extra=False)


@frozen(kw_only=True)
class Acerto(AgainstProtecao[ManobraResult]):
    """`sw: acerto 14 proteção 5`: an attack or a manobra that was rolled elsewhere."""

    WORD = "acerto"
    RULE = "sw.ataque"
    CLAUSES = (
        Clause(
            "total",
            "",
            ANNOUNCED_TOTAL,
            "o total do ataque",
            "14",
            "Total do ataque",
            required=True,
        ),
        clauses.PROTECAO,
        replace(clauses.DISTANCIA, extra=False),
        replace(clauses.TOQUE, extra=False),
        _MANOBRA,
        _CONTRA,
        _TAMANHO,
        replace(clauses.APARAR, label="Você apara"),
        _DESVIO,
        *clauses.GUARD,
    )

    total: int = 8
    manobra: str = ""
    contra: Dado = D6
    aparar: Dado | None = None
    desvio: int = 0

    @property
    def used(self) -> Manobra | None:
        """The manobra that the attacker used, if the roll was not a plain attack."""
        return as_played(self.manobra, self.house) if self.manobra else None

    @property
    def resisted(self) -> tuple[str, ...]:
        """The traits that the roller may resist the manobra with."""
        return self.used.resisted if self.used else ()

    @property
    def size_counts(self) -> bool:
        """Size raises the die of a larger target that resists."""
        return self.used is not None and self.used.size and bool(self.resisted)

    def requires(self, clause: Clause) -> bool:
        """Only some manobras can be resisted."""
        return super().requires(clause) and (clause is not _CONTRA or bool(self.resisted))

    def shows(self, clause: Clause) -> bool:
        """Only some manobras can be resisted, and only an attack into a grapple can stray."""
        if clause is _DESVIO:
            return "desvio" in self.written | self.supplied
        return super().shows(clause) and (clause is not _CONTRA or bool(self.resisted))

    def check(self) -> None:
        """Refuse an Aparar against what is no blow."""
        if self.aparar and self.used:
            raise Refused(f"Aparar anula um ataque, e não a manobra {self.used.name}.")

    def label(self) -> str:
        """The attack in a few words, as in "Ataque de 14 · Proteção 5"."""
        name = self.used.name if self.used else "Ataque"
        return self.caption(
            f"{name} de {self.total}" if self.knows("total") else f"{name} já rolado"
        )

    def preview(self) -> str:
        """The Proteção after the target's conditions."""
        return f"Contra Proteção {number(self.guard.protecao(self.protecao))}"

    def play(self, table: Table) -> ManobraResult:
        """Compare the announced total with the Proteção, and then parry or resist.

        An attack that strays to the other grappler has no `to_hit` here.
        """
        if self.desvio and table.step(attack.roll_stray, self.desvio):
            return ManobraResult()
        self.explain_guard(table)
        protecao = self.guard.protecao(self.protecao)
        to_hit = attack.announced_to_hit(table, self.total, protecao, self.house)
        to_hit = attack.roll_aparar(table, to_hit, self.aparar, self.sheet.target_pe_headroom)
        if not to_hit.hit:
            return ManobraResult(to_hit=to_hit)
        if to_hit.ampliacoes and not self.used:
            table.say(attack.margin_step, self.total - protecao, to_hit.ampliacoes, D6)
        return ManobraResult(to_hit=to_hit, answer=self._resist(table))

    def _resist(self, table: Table) -> Answer | None:
        if not self.resisted:
            return None
        die = self.contra.shifted(max(0, self.size_shift))
        if die != self.contra:
            table.say(narration.shift_step, self.contra, die, "o seu tamanho")
        return table.step_by(
            Answer.odds_key,
            roll_answer,
            die,
            self.sheet.resisting_skill or "Você",
            "sw.teste.resistido",
            self.total,
            wins_ties=True,
            pe_headroom=self.sheet.target_pe_headroom,
        )

    def suffered(self, result: ManobraResult) -> tuple[Consequence, ...]:
        """What the manobra does, as the attacker's own roll would have it."""
        if self.used is None:
            return ()
        return result.consequences_of(self.used, self.guard.protecao(self.protecao))

    def verdict(self, result: ManobraResult) -> Verdict:
        """The verdict is the answer to say aloud: whether it hit, and with how many ampliações."""
        to_hit = result.to_hit
        if to_hit is None:
            detail = f"O outro agarrado confere o ataque de {self.total}, com o desvio em 0"
            values = {"total": self.total, "ampliacoes": 0}
            return Verdict("erro", "Desviou", detail, "plain", self.RULE, values)
        worked = result.outcome == "sucesso"
        margin = to_hit.ampliacoes if worked else 0
        if worked:
            title, detail = "Funcionou" if self.used else "Acertou", self._gain(result, margin)
        elif result.answer:
            title, detail = "Resistiu", f"{number(result.answer.total)} contra {self.total}"
        elif to_hit.aparar:
            title, detail = "Aparou", f"{number(to_hit.aparar.total)} contra {self.total}"
        else:
            title = "Errou por 4 ou mais" if self.suffered(result) else "Errou"
            detail = self.preview()
        values = {"total": to_hit.total, "ampliacoes": margin}
        return Verdict("acerto" if worked else "erro", title, detail, "plain", self.RULE, values)

    def _gain(self, result: ManobraResult, margin: int) -> str:
        if not self.used:
            if not margin:
                return "Sem ampliação"
            return f"{narration.count_ampliacoes(margin)}: +{margin} AD no dano"
        moves = (each.passos for each in self.suffered(result) if isinstance(each, Pushes))
        return dotted(
            narration.count_ampliacoes(margin) if margin else "Sem ampliação",
            *(f"Você é movido {narration.passos(passos)}" for passos in moves),
        )


@frozen(kw_only=True)
class Resisti(OneDieRoll[Answer]):
    """`sw: resisti imobilizar d8 contra 7`: the answer to a grapple move made elsewhere."""

    WORD = "resisti"
    RULE = "sw.agarrar.teste"
    CLAUSES = (
        replace(MOVE, label="O que o outro tenta"),
        replace(DADO, label="Seu dado"),
        Clause(
            "total",
            "contra",
            ANNOUNCED_TOTAL,
            "o total do outro",
            "contra 7",
            "Total do outro",
            required=True,
        ),
        PE_DADO,
        ESTOURO,
        REDUCAO,
        _TAMANHO,
        replace(clauses.SKILL, kind=OneOf(("Acrobacia", "Atletismo", "Poder"))),
    )

    acao: str = "dano"
    total: int = 4
    tamanho: int = 0

    def final_die(self) -> Dado:
        """The die, which rises a level for each category by which the roller is larger."""
        levels = self.estouro - self.reducao + max(0, self.tamanho)
        return self.dado.shifted(levels).raised_with(self.pe)

    def label(self) -> str:
        """The roll in a few words, as in "Resistir a Imobilizar 7"."""
        if not self.knows("acao") or not self.knows("total"):
            return "Resistir na luta agarrada"
        return f"Resistir a {MOVES[self.acao].name} {self.total}"

    def play(self, table: Table) -> Answer:
        """Roll against the other's total. A tie changes nothing."""
        if self.tamanho > 0:
            text = f"Diferença de tamanho: {narration.levels(self.tamanho)} para o seu dado."
            table.say(Step, "sw.tamanho", text, ruling="S42")
        self.explain_die(table)
        answer = roll_answer(
            table,
            self.final_die(),
            self.nome or "Você",
            "sw.teste.resistido",
            self.total,
            wins_ties=True,
            pe_headroom=self.sheet.pe_headroom,
        )
        if answer.fumble:
            table.say(checks.fumble_step, "competencia")
        return answer

    def consequences(self, result: Answer) -> list[Consequence]:
        """A fracasso crítico costs what it does in any competência."""
        return [checks.FUMBLES["competencia"]] if result.fumble else []

    def suffered(self, result: Answer) -> tuple[Consequence, ...]:
        """What the move does, as the other's own roll would have it."""
        return () if result.wins else (MOVES[self.acao].on_win,)

    def bucket(self, result: Answer) -> Bucket:
        """The odds count only whether the roller resisted."""
        tone: Tone = "good" if result.wins else "bad"
        title = "Resistiu" if result.wins else "Não resistiu"
        return Bucket("sucesso" if result.wins else "falha", title, tone)

    def verdict(self, result: Answer) -> Verdict:
        """The verdict is the answer to say aloud."""
        bucket = self.bucket(result)
        detail = dotted(
            f"{number(result.total)} contra {self.total}",
            *(each.words() for each in self.consequences(result)),
        )
        values = {"total": result.total}
        return Verdict(bucket.outcome, bucket.label, detail, bucket.tone, self.RULE, values)
