/**
 * The search reads Portuguese as it is typed on a phone: with no accents, in any case, and
 * shortened.
 */

const STOP_WORDS = new Set(
  `a o as os um uma uns umas de do da dos das em no na nos nas ao aos por pelo pela pra pro para
  com e ou que se eu me meu minha meus minhas voce vc ele ela seu sua dele dela isso esse essa este
  esta estou como qual quais quando quanto quanta quantos quantas onde porque pq oq funciona
  funcionam regra regras faz faco fazer posso pode tem tenho ter ser sao fica acontece serve
  significa usa uso usar quero preciso consigo devo dar vai vou estar ta to ate ja
  algo alguem algum alguma cada calcular calcula calculo the of to how what is`.split(/\s+/),
);

/** Words that are written in more than one way, and short forms that are not a word's start. */
const SPELLINGS = new Map(
  Object.entries({
    0: "zero",
    2: "dois duas two",
    3: "tres",
    4: "quatro",
    5: "cinco five",
    6: "seis",
    ataque: "atk atq atks atqs",
    dano: "dmg",
    nivel: "lvl nv",
    personagem: "pj pc char",
    pontos: "pts",
  }).flatMap(([word, others]) => others.split(" ").map((other) => [other, word])),
);

/**
 * The replacements that make a stem, in order: the plural, the Portuguese or English ending, then
 * the spelling.
 *
 * @type {[RegExp, string][]}
 */
const ENDINGS = [
  [/(?<=..)[oa]es$/, "ao"],
  [/(?<=..[aeo])is$/, "l"],
  [/(?<=..)ns$/, "m"],
  [/(?<=..[^s])s$/, ""],
  [/(?<=...)([ai]mento|acao|[aei]ndo|[ai]d[oa]|[aei]r(am|em|e)?|ava|ei|[oei]u|am|[aeo])$/, ""],
  [/(?<=...)(ing|ed)$/, ""],
  [/(?<=..)([bgmnpt])\1$/, "$1"],
  [/qu$/, "c"],
  [/gu$/, "g"],
];

/** A run of letters or digits. */
export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** @param {string} text */
export const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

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

const foldWord = memoized(fold);

/**
 * The words that matter in a text. When none does, the last is kept. "DA" among lower-case words is
 * a name.
 *
 * @param {string} text
 */
export function words(text) {
  const all = text.match(WORD) ?? [];
  const isAbbreviation = (/** @type {string} */ word) => word === "DA" && /\p{Ll}/u.test(text);
  const kept = all.filter((word) => isAbbreviation(word) || !STOP_WORDS.has(foldWord(word)));
  const chosen = kept.length > 0 ? kept : all.slice(-1);
  return chosen.map(foldWord).map((word) => SPELLINGS.get(word) ?? word);
}

/**
 * The stem that a folded word's plurals and verb forms share. Snowball's stemmer needs the accents.
 */
export const stem = memoized((word) =>
  ENDINGS.reduce((rest, [ending, instead]) => rest.replace(ending, instead), word),
);
