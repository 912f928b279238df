/**
 * The search reads Portuguese as it is typed on a phone: with no accents, in any case, and
 * shortened.
 */

import { fold, WORD } from "./letters.js";

/** These words say nothing about which rule is meant. */
const STOP_WORDS = new Set(
  `a o as os um uma uns umas de do da dos das em no na nos nas num numa ao aos por pelo pela pra pro
  pros pras para e ou que q oq se eu voce vc isso esse essa este esta estou como funciona funcionam
  regra regras faz faco fazer posso pode tem tenho ter ser sao acontece significa quero preciso
  qro consigo devo vai vou estar ta to eh ai la ne tipo mano the of how what is`.split(/\s+/),
);

/** These words say little alone, but they tell one question from another. */
const LIGHT_WORDS = new Set(
  `com me meu minha meus minhas mim ele ela eles seu sua dele dela qual quais quando quanto quanta
  quantos quantas onde porque pq quem fica serve usar dar ate ja algo alguem algum alguma
  cada calcular calcula calculo nao mas tambem so ainda agora muito bem meio durante coisa gente foi fui`.split(
    /\s+/,
  ),
);

/** @param {string} word */
export const isLight = (word) => LIGHT_WORDS.has(word);

/** Words that are written in more than one way, and short forms that are not a word's start. */
const SPELLINGS = new Map(
  Object.entries({
    0: "zero",
    2: "dois duas two",
    3: "tres",
    4: "quatro",
    5: "cinco five",
    6: "seis",
    8: "oito",
    ataque: "atk atq atks atqs",
    dano: "dmg",
    nivel: "lvl nv",
    personagem: "pj pc char",
    pontos: "pts",
    // Short forms of chat.
    mesmo: "msm",
    muito: "mt mto",
    nao: "n nn",
    quando: "qdo qnd",
    quanto: "qto qnt qnto",
    quantos: "qtos qts qnts",
    tambem: "tb tbm",
    // Forms of short or irregular verbs, which no ending would join.
    agir: "ajo age agem agi agiu agindo agimos",
    cair: "cai caio caem caiu caindo cairam caimos",
    dar: "dou deu dei dao deram dando",
    defender: "defendo",
    dormir: "durmo",
    ferir: "firo",
    fugir: "fujo foge fogem",
    perder: "perco perca",
    colocar: "poe ponho pus botar boto bota",
    sair: "sai saio saem saiu saindo sairam",
    subir: "sobe sobem",
    sumir: "some somem",
    usar: "usa uso usam usei usou usando",
    ver: "vejo ve veem vi viu viram vendo",
  }).flatMap(([word, others]) => others.split(" ").map((other) => [other, word])),
);

/**
 * The replacements that make a stem, in order: the plural, the diminutive, the Portuguese or
 * English ending, then the spelling.
 *
 * @type {[RegExp, string][]}
 */
const ENDINGS = [
  [/(?<=..)[oa]es$/, "ao"],
  [/(?<=..[aeo])is$/, "l"],
  [/(?<=..)ns$/, "m"],
  [/(?<=..[^s])s$/, ""],
  [/(?<=....)(z?inh[oa]|issim[oa]|a?mente)$/, ""],
  [
    /(?<=...)([ai]mento|acao|[aei]ndo|[ai]d[oa]|[aei]r(am|em|e)?|[aei]mo|avam?|ei|[oei]u|[ae]m|[aeio])$/,
    "",
  ],
  [/(?<=....)ei?$/, ""],
  [/(?<=...)(ing|ed)$/, ""],
  [/(?<=..)([bgmnpt])\1$/, "$1"],
  [/qu$/, "c"],
  [/gu$/, "g"],
];

/**
 * Caches a function of a word. A book repeats its words, and indexing would spend most of its time
 * working them out again.
 *
 * @param {(word: string) => string} change
 */
function memoized(change) {
  /** @type {Map<string, string>} */
  const known = new Map();
  return (/** @type {string} */ word) => {
    if (!known.has(word)) known.set(word, change(word));
    return /** @type {string} */ (known.get(word));
  };
}

/** A word with no accents or capitals, in its usual spelling. */
export const plainWord = memoized((word) => SPELLINGS.get(fold(word)) ?? fold(word));

/**
 * The words that matter in a text. When none does, the last is kept. "DA" among lower-case words is
 * a name.
 *
 * @param {string} text
 */
export function words(text) {
  const all = text.match(WORD) ?? [];
  const isAbbreviation = (/** @type {string} */ word) => word === "DA" && /\p{Ll}/u.test(text);
  const kept = all.filter((word) => isAbbreviation(word) || !STOP_WORDS.has(plainWord(word)));
  const chosen = kept.length > 0 ? kept : all.slice(-1);
  return chosen.map(plainWord);
}

/**
 * The stem that a folded word's plurals and verb forms share. Snowball's stemmer needs the accents.
 */
export const stem = memoized((word) =>
  ENDINGS.reduce((rest, [ending, instead]) => rest.replace(ending, instead), word),
);
