// Generated from rollerlib/protocol by `make format`. Edit that package instead.

/**
 * A command's name. Its arguments go beside the name, and the page passes them on unread.
 *
 * The page sets `value` from what the player typed. In a long field, it sets `typed_over` to what
 * the field held before.
 */
export interface Command {
  do: string;
  value?: string | number;
  typed_over?: string;
}

/** What the totals from `low` to `high` mean on a rollable table. */
export interface LookupRow {
  low: number;
  high: number;
  text: string;
  rolls: string[];
}

/** An author's rollable table. `plain/lookup.py` describes the fields. */
export interface Lookup {
  name: string;
  rows: LookupRow[];
  place: string;
  modifier: string;
  asks: boolean;
}

/** A roll's text, and who is in the roll. `campaign/state.py` describes the fields. */
export interface Draft {
  text: string;
  actor?: number;
  helpers?: number[];
  target?: number | null;
  weapon?: number | null;
  target_name?: string;
  ally?: number;
  others?: number[];
  skill?: string;
  table?: Lookup | null;
  spare?: string[];
  about?: number;
  expects?: number;
  lists_all?: boolean;
  overruled?: boolean;
  request?: number;
}

/** What a button asks to share. With no `ids`, the button shares all there is of that kind. */
export interface ShareOrder {
  kind: string;
  ids?: number[];
  notes?: boolean;
}

/** A square of a map, counted from 0 at the top left. */
export interface MapSquare {
  x: number;
  y: number;
}

/** What a player is about to do on a map. The page holds it unread, and it is never saved. */
export interface MapAim {
  tool?: string;
  token?: number;
  target?: number;
  squares?: MapSquare[];
  shape?: string;
  passos?: number;
}

/** The drawings are in overrides/js/widgets/drawings.json. */
export type Icon = "armor" | "arrow" | "bag" | "book" | "box" | "camp" | "check" | "close" | "code" | "copy" | "crack" | "crown" | "dagger" | "die" | "down" | "drop" | "eye" | "ficha" | "flag" | "flame" | "hide" | "history" | "key" | "link" | "map" | "mesa" | "minus" | "next" | "pen" | "pin" | "play" | "plus" | "redo" | "search" | "share" | "shield" | "skull" | "star" | "stun" | "sword" | "undo" | "up" | "warn";

export type Colour = "red" | "teal" | "blue" | "plum" | "gold" | "green";

/**
 * With no style, a button is secondary, or a toggle if it has `selected`. An "icon" button shows
 * only its icon, and an "item" is a line of a list that ends in a chevron.
 */
export type ButtonStyle = "" | "primary" | "danger" | "quiet" | "icon" | "link" | "item" | "switch" | "tick";

/**
 * A button. It sends a command, rolls, opens a form or a panel, shares, or follows a link.
 *
 * `name` is for screen readers, where the label is not enough. A double tap on a `once` button
 * counts as one. A button with an `odds_key` shows the odds of its draft; the key starts with the
 * clause that the button changes, and is unique in its form. A button that `resumes` shows the
 * paused roll once its command has run, and one with a `form_after` then shows that form. A
 * `full_screen` button shows its panel alone, for others to look at. `focus` is the label of an
 * entry beside the button, which then takes the keyboard. A button on a map may set its `aim`.
 */
export interface Action {
  label: string;
  send?: Command;
  roll?: Draft;
  form?: Draft;
  form_after?: Draft;
  panel?: string;
  full_screen?: boolean;
  focus?: string;
  href?: string;
  share?: ShareOrder;
  hint?: string;
  name?: string;
  selected?: boolean;
  refusal?: string;
  style?: ButtonStyle;
  icon?: Icon | null;
  once?: boolean;
  sides?: number;
  odds_key?: string;
  resumes?: boolean;
  aim?: MapAim;
}

export type Tone = "great" | "good" | "mixed" | "bad" | "awful" | "plain";

/** A row of buttons. */
export interface Buttons {
  type: "buttons";
  actions: Action[];
  label?: string;
  ruling?: string;
  layout?: ButtonsLayout;
}

/** A value between a minus and a plus. */
export interface Counter {
  type: "counter";
  label: string;
  value: string;
  less?: Action | null;
  more?: Action | null;
  ruling?: string;
  hint?: string;
}

/** A text box whose text goes as the `value` of whichever button is tapped. */
export interface Entry {
  type: "entry";
  label: string;
  example: string;
  actions: Action[];
  numeric?: boolean;
  choice?: EntryChoice | null;
}

/** A text box that is saved as the player types, as the command's `value`. */
export interface Field {
  type: "field";
  label: string;
  value: string;
  send: Command;
  long: boolean;
  max_length: number;
}

/**
 * A whole map. Each of the `rows` has a character for each square, and "#" is a wall.
 *
 * The `label` is spoken. While the map `paints`, a finger draws on it instead of moving it about.
 */
export interface MapDrawing {
  label: string;
  rows: string[];
  tokens: MapToken[];
  zones: MapZone[];
  path?: MapPath | null;
  paints?: boolean;
}

/** Something that a creature is under. The `hint` says until when. */
export interface Condition {
  type: "condition";
  label: string;
  icon: Icon;
  hint?: string;
  action?: Action | null;
}

/**
 * A die that shows a rolled `face`, or a text such as "d8".
 *
 * The label goes beside a small die, and under a larger one.
 */
export interface Die {
  type: "die";
  sides: number;
  face: number | string;
  size: DieSize;
  solid?: boolean;
  label?: string;
  hint?: string;
  action?: Action | null;
}

/** A game's emblem. */
export interface Emblem {
  type: "emblem";
  game: string;
}

/** A number in force. `before` is its usual value, where that is another. */
export interface Figure {
  label: string;
  value: number;
  before?: number;
}

/** A band of numbers under one label, which closes the card that it is in. */
export interface Figures {
  type: "figures";
  label: string;
  figures: Figure[];
}

/**
 * A value out of a `total`, as a row of shapes. The label is spoken, and a "meter" shows it.
 *
 * With `less` or `more`, the row is one slider. A tap on its filled side runs `less`, and a tap on
 * its empty side runs `more`.
 */
export interface Pips {
  type: "pips";
  label: string;
  shape: PipShape;
  colour: Colour;
  filled: number;
  total: number;
  layout?: PipsLayout;
  hint?: string;
  less?: Action | null;
  more?: Action | null;
}

/**
 * A defence's value in force. `before` is its usual value, where that is another.
 *
 * A `large` shield shows its label.
 */
export interface Shield {
  type: "shield";
  label: string;
  value: number;
  before?: number;
  large?: boolean;
  action?: Action | null;
}

/** A few coloured words. A "stamp" is filled with its colour, and a "cost" is tinted. */
export interface Tag {
  type: "tag";
  text: string;
  icon?: Icon | null;
  colour?: Colour | null;
  style?: TagStyle;
}

/** A creature's marker. Screen readers skip it, so the creature's name must be beside it. */
export interface Token {
  type: "token";
  initials: string;
  kind: TokenKind;
  fallen?: boolean;
}

/** A sheet on paper. Unless it is `filled`, only the blank sheet can be printed. */
export interface Printout {
  type: "printout";
  sections: PrintedSection[];
  filled: boolean;
}

/**
 * A clock's face. A tap on a segment sends `send`, with that segment as the `value`.
 *
 * `kind` names what the `colour` and the `icon` in the hub stand for. The `caption` says how the
 * clock stands, and the `note` what its filling has unlocked. A clock with no `send` is only to be
 * looked at.
 */
export interface Clock {
  type: "clock";
  key: number;
  name: string;
  size: number;
  filled: number;
  caption: string;
  locked: boolean;
  colour: Colour;
  kind?: string;
  icon?: Icon | null;
  note?: string;
  secret?: boolean;
  send?: Command;
  less?: Action | null;
  more?: Action | null;
  edit?: Action;
}

/**
 * Something that waits to be placed, and a button for each place that it may go.
 *
 * The `likely` buttons are in sight. The `others` are under "Outro", unless none is likely.
 */
export interface Destinations {
  type: "destinations";
  key: number;
  title: string;
  icon: Icon;
  colour: Colour;
  likely: Action[];
  others: Action[];
  detail?: string;
}

/** A card of scores, side by side. The label is only spoken, and the `note` goes under them. */
export interface Scores {
  type: "scores";
  label: string;
  scores: Score[];
  note?: string;
}

/** An inventory, as a row of slots. The label is only spoken. */
export interface Slots {
  type: "slots";
  label: string;
  slots: Slot[];
}

export type HeadingLevel = "section" | "title" | "name";

export type GroupLayout = "" | "grid" | "board" | "menu" | "welcome" | "card" | "rows" | "list" | "line" | "stack" | "halves" | "thirds" | "columns" | "bar";

/** A line of text. A tone makes the line stand out. */
export interface Text {
  type: "text";
  text: string;
  tone?: Tone | null;
  ruling?: string;
}

/** Blocks that belong together. A fold stays open while its `key`, or else its title, stays. */
export interface Group {
  type: "group";
  blocks: Block[];
  title?: string;
  fold?: boolean;
  icon?: Icon | null;
  layout?: GroupLayout;
  key?: number;
}

/**
 * One creature's line on a Mesa. The `current` row is the one that acts now.
 *
 * Tags go `beside` the title, and `blocks` under it. A tap there runs `open`, and a tap on the
 * two defences runs `target`.
 */
export interface Row {
  type: "row";
  key: number;
  title: string;
  badge: string;
  token: Token;
  beside: Tag[];
  blocks: Block[];
  shield: Shield;
  figure: Figure;
  current: boolean;
  open: Action;
  target?: Action;
}

/** The line over a list of rows. The `columns` name the two defences. */
export interface RowHead {
  type: "row_head";
  label: string;
  columns: string[];
}

/** The history's latest lines, which the page shows beside a panel where there is room. */
export interface LatestHistory {
  type: "latest_history";
}

/** The button that keeps the screen on. */
export interface Awake {
  type: "awake";
}

/** The characters of this device's other campaigns: what each gives as its `panel`. */
export interface OtherCharacters {
  type: "other_characters";
  title: string;
  panel: string;
}

/**
 * A heading, with `blocks` such as a link at its side.
 *
 * The `note` goes beside a "section", and under a "title" or a character's "name". The
 * blocks `below` go under that note.
 */
export interface Heading {
  type: "heading";
  title: string;
  level: HeadingLevel;
  note?: string;
  blocks: Block[];
  below: Block[];
}

/**
 * A line of a list: an icon or a token, a title over its detail, and `blocks` at the end.
 *
 * With a `colour`, the icon sits in a tinted disc.
 */
export interface Item {
  type: "item";
  title: string;
  detail?: string;
  icon?: Icon | null;
  colour?: Colour | null;
  token?: Token | null;
  blocks: Block[];
  key?: number;
}

/** One side of a roll as it now stands. A tap on it opens the `blocks` that change it. */
export interface Pick {
  label: string;
  title: string;
  detail: string;
  icon?: Icon | null;
  token?: Token | null;
  blocks: Block[];
}

/** Picks side by side, such as a weapon and its target. One is open at a time. */
export interface Picks {
  type: "picks";
  picks: Pick[];
}

/** A toggle that is drawn as a token or a die over its caption. */
export interface LineupEntry {
  mark: Token | Die;
  caption: string;
  action: Action;
}

/** Creatures or dice to choose from, each one tap away. The label is always spoken. */
export interface Lineup {
  type: "lineup";
  label: string;
  entries: LineupEntry[];
  shows_label?: boolean;
}

/**
 * One way to change a roll: what it does, what it costs, and what speaks against it.
 *
 * An option that is `ranked_by` a draft competes for the short list with that draft's chance,
 * times its `tries`. An option with a `section` is listed under that heading.
 */
export interface Option {
  title: string;
  effect: string;
  costs: string[];
  action: Action;
  warning?: string;
  section?: string;
  ranked_by?: Draft | null;
  tries?: number;
}

/**
 * The few options that are ticked or best, over `blocks` and a button that shows the rest.
 *
 * Until the odds come, the first `places` options that are ranked stand for the best. The options
 * show their odds if they are `priced`. `none` names the form's baseline, as in "Sem manobra".
 * A form first comes without the rest, and its `rest` button fetches the form that has them.
 */
export interface Shortlist {
  type: "shortlist";
  label: string;
  none: string;
  places: number;
  priced: boolean;
  baseline: Draft;
  options: Option[];
  rest: Action | null;
  blocks: Block[];
}

/**
 * A panel's action bar, which stays under the thumb in place of the latest roll.
 *
 * A panel has at most one, among its own blocks and not inside a group.
 */
export interface Thumb {
  type: "thumb";
  blocks: Block[];
}

/**
 * A game's live map as it looks under an `aim`, over its legend, its tools and their `blocks`.
 *
 * The `bar` takes the place of the panel's action bar. `on_drop` runs by itself when a drag or a
 * stroke ends. The page forgets its aim when the `moment` changes, and its zoom with the `key`.
 */
export interface Map {
  type: "map";
  key: number;
  game: string;
  moment: number;
  aim: MapAim;
  drawing: MapDrawing;
  legend: Tag[];
  tools: Buttons;
  blocks: Block[];
  bar: Block[];
  on_drop?: Action | null;
}

/** The choice between a panel's list and its map, where there is no room for both. */
export interface MapSwitch {
  type: "map_switch";
  key: number;
}

export type Block = Text | Buttons | Counter | Field | Entry | Group | Row | RowHead | LatestHistory | Clock | Scores | Slots | Destinations | Awake | OtherCharacters | Printout | Die | Pips | Shield | Figures | Token | Tag | Condition | Emblem | Heading | Item | Picks | Lineup | Shortlist | Thumb | Map | MapSwitch;

export type ButtonsLayout = "" | "list" | "ask" | "tabs" | "segments" | "tiles";

/** One of the values that an entry's choice may take. */
export interface EntryOption {
  label: string;
  value: string;
  icon: Icon;
  colour: Colour;
}

/** An optional choice in an entry. The chosen value goes with the command, as its `argument`. */
export interface EntryChoice {
  label: string;
  argument: string;
  options: EntryOption[];
}

export type MapZoneKind = "reach" | "threat" | "area";

/** Where the reader has put things in a diagram. The page holds it unread and unsaved. */
export interface Arrangement {
  tokens: MapSquare[];
  mark: MapSquare | null;
  selected: number;
}

/** A line of a diagram's legend. */
export interface DiagramKey {
  kind: MapZoneKind;
  label: string;
}

/**
 * A diagram, with its author's `caption` and the rules' `conclusion`.
 *
 * The `hint` says what a tap does, and is empty if nothing can move. `hooks` has the data
 * attributes of each of the drawing's tokens, with None for one that it lacks.
 */
export interface Diagram {
  caption: string;
  conclusion: string;
  hint: string;
  drawing: MapDrawing;
  legend: DiagramKey[];
  hooks: (Record<string, string | null>)[];
  arrangement: Arrangement;
}

/** A "routine" line is bookkeeping, which the history may fold. A "note" is any other but a roll. */
export type LineKind = "roll" | "note" | "routine";

/** Something worth telling the group, such as a fall. Only its game knows the `kind`. */
export interface StoryEvent {
  kind: string;
  about?: number;
  name?: string;
  detail?: string;
}

/**
 * What the engine knew of a line as it wrote it. `who` has the ids of its characters.
 *
 * A line with `events` is a notable one. A line of format 1 has no marks, not even a `kind`.
 */
export interface LineMarks {
  kind?: LineKind;
  game?: string;
  who?: number[];
  events?: StoryEvent[];
}

/**
 * A line of the history, and its time in ISO 8601. A `private` line tells of a secret.
 *
 * The lines of one undo step share a `change`, which a later line `undoes` or `redoes`.
 */
export interface HistoryLine {
  kind?: LineKind;
  game?: string;
  who?: number[];
  events?: StoryEvent[];
  at: string;
  text: string;
  private?: boolean;
  change?: string;
  undoes?: string;
  redoes?: string;
}

/** A hero or a foe by whom the history can be filtered. */
export interface Character {
  id: number;
  name: string;
  game: string;
}

/** Where one game stands, for the home page. `href` is the page on which its play goes on. */
export interface Resume {
  game: string;
  href: string;
  sides: (Token | Text)[];
  now: string;
  waiting: string;
}

/** An evening in a few lines for a chat. The `notice` is for the sender alone. */
export interface Recap {
  text: string;
  notice: string;
}

/** A player's answer about changes that were made minutes before the table's latest news. */
export type LiveDecision = "" | "apply" | "discard";

/**
 * What the engine needs to make a change again. Only the engine reads inside `redo`.
 *
 * A change that `is_shared` alters the table, or writes a line that the others may read.
 */
export interface Redoable {
  is_shared: boolean;
  redo: Save;
}

/** One of this phone's changes, which it numbers from 1, and the lines that it wrote. */
export interface Outgoing {
  is_shared: boolean;
  redo: Save;
  count: number;
  at: string;
  label: string;
  lines: HistoryLine[];
}

/** A head as JSON text. Its `stamp` tells it from every other head. */
export interface StampedHead {
  stamp: string;
  text: string;
}

/**
 * What one phone remembers of a table, besides its outbox.
 *
 * The save is the `base` with this phone's changes after the count `confirmed`. `held` is a better
 * head that waits for the player's decision. Only the engine reads `heard`.
 */
export interface LiveMemory {
  phone: string;
  base: StampedHead | null;
  confirmed: number;
  held: string;
  heard: Record<string, number[]>;
}

/**
 * What came of a step. The `memory` is there only if it must be stored again.
 *
 * `lines` join the history, and `others_rolls` are those of them that tell of another phone's
 * roll. `outbox` has the changes to store again, and `forget` the counts of those to delete.
 * `refusals` say why changes of this phone's did not stand. `asks` has the labels of those that
 * wait for a decision. `heaviest` names what takes the most room in a large head. With
 * `needs_outbox_after`, nothing was done, and the page must ask again with older changes too.
 */
export interface LiveNews {
  needs_outbox_after?: number;
  memory?: LiveMemory;
  proposal: StampedHead | null;
  is_table_changed: boolean;
  is_newer: boolean;
  lines: HistoryLine[];
  others_rolls: string[];
  outbox: Outgoing[];
  forget: number[];
  refusals: string[];
  asks: string[];
  heaviest: string[];
}

export type MapStepKind = "step" | "alarm" | "too_far";

/**
 * A creature on a map, with its top left square and the `size` of its side in squares.
 *
 * A screen reader says `spoken`. Each of the `marks` is a small badge, and a `ring` marks the
 * token that is about to move or to be hit.
 */
export interface MapToken {
  key: number;
  token: Token;
  x: number;
  y: number;
  size: number;
  spoken: string;
  marks?: Icon[];
  ring?: "selected" | "target";
}

/** Some squares that are painted alike. Each is given as `y * columns + x`. */
export interface MapZone {
  kind: MapZoneKind;
  squares: number[];
}

/** One square of a path, with its count. The `warning` is written beside it. */
export interface MapStep {
  x: number;
  y: number;
  label: string;
  kind: MapStepKind;
  warning?: string;
}

/** A balloon over the end of a path, with a figure before and after the move. */
export interface MapNote {
  text: string;
  before?: string;
  after?: string;
}

/** The way of a token whose side is `size` squares, by its top left square. */
export interface MapPath {
  start: MapSquare;
  size: number;
  steps: MapStep[];
  note?: MapNote | null;
}

/**
 * A roll's odds. They are `supposed` if they rest on a value that nobody gave.
 *
 * `otherwise` has what happens short of the goal: the roll's risk, then the likeliest outcomes.
 */
export interface Chances {
  chart: Chart;
  goal: Goal | null;
  otherwise: string[];
  supposed: boolean;
}

/** A roll that belongs to no campaign. */
export interface ExampleResult {
  verdict: string;
  detail: string;
  tone: Tone;
  steps: Step[];
  title: string;
  reading: string;
  rule: string;
  outcome: string;
  values: Save;
  faces: number[];
}

/**
 * A roll before its dice. A form has a `refusal`, an `ask` or a `ready` draft.
 *
 * A `costly` roll may charge a sheet. A `diceless` roll only reads a total, so it has no odds.
 * The odds read from those of the `baseline`, which is the roll before the player's choices. A
 * form with a `heading` shows that in place of its title. A `full` form fills a phone's screen, so
 * its odds and its `preview` keep to one line until they are opened.
 */
export interface Form {
  title: string;
  heading: FormHeading | null;
  full: boolean;
  baseline: Draft | null;
  rule: string;
  draft: Draft;
  blocks: Block[];
  preview: string;
  refusal: string | null;
  ask: Buttons | null;
  ready: Draft | null;
  costly: boolean;
  diceless: boolean;
}

/** Something to share, as a link or else a file. `line` is a roll's result, for a chat. */
export interface Offer {
  title: string;
  link: string | null;
  file: SharedFile | null;
  line: string;
  blocks: Block[];
}

/**
 * What somebody shared, and the buttons that take it in.
 *
 * A shared roll has a `result`, and the `targets` that it can be applied to.
 */
export interface Preview {
  title: string;
  blocks: Block[];
  choices: Action[];
  result?: Verdict;
  targets?: (Buttons | Destinations | Text)[];
}

/** A campaign's roll. `notes` say what came of it, and `summary` is its line of history. */
export interface RecordedOutcome {
  verdict: string;
  detail: string;
  tone: Tone;
  steps: Step[];
  title: string;
  reading: string;
  rule: string;
  outcome: string;
  notes: string[];
  summary: string;
}

/** A die that was rolled: its first face, then each re-roll. */
export interface Thrown {
  sides: number;
  faces: number[];
  label: string;
  role: Role;
}

/**
 * All that the page draws of a campaign. The page stores it, to show before the engine starts.
 *
 * `first_tap_kinds` are the kinds of reply table that still hold. `characters` has each game's
 * line for the dock, and `default_forms` the form that "Rolar" opens for that character.
 * `switches` has the option of each switch that the table changed, by its ruling. `cast` has every
 * character, and `resume` each game that there is to go back to. Views that are `is_partial` have
 * no default forms, only the panels that were on screen, and `last`'s form and next steps only if
 * the roll sheet was open.
 */
export interface Views {
  is_partial: boolean;
  name: string;
  rename: Command;
  contents: string;
  game: string;
  is_gm: boolean;
  seat_name: string;
  first_tap_kinds: string[];
  switches: Record<string, string>;
  characters: Record<string, string>;
  cast: Character[];
  resume: Resume[];
  default_forms: Record<string, Form | null>;
  calls: Call[];
  last: Result | null;
  paused: Paused | null;
  panels: Record<string, Panel>;
}

/** A campaign as it is stored. Only the engine reads inside it. */
export type Save = Record<string, unknown>;

/**
 * All that the page knows of a game. `id` is its rolls' prefix and its pages' folder.
 *
 * `quick_rolls` are the texts that "Rolar" offers, by label. `bare_roll` is a regular expression
 * that tells a roll without its prefix from a search, in folded text. `has_rulebook` says whether
 * this site has the pages of its rules.
 */
export interface GameSummary {
  id: string;
  name: string;
  has_ficha: boolean;
  has_mesa: boolean;
  has_rulebook: boolean;
  has_switches: boolean;
  quick_rolls: Record<string, string>;
  bare_roll: string;
}

/** A result in a reply table. After it, the kinds of reply table in `spoils` no longer hold. */
export interface ReplyRow {
  verdict: string;
  detail: string;
  tone: Tone;
  steps: Step[];
  title: string;
  reading: string;
  rule: string;
  outcome: string;
  notes: string[];
  summary: string;
  spoils: string[];
  next?: Block[];
}

/**
 * The engine's answers to a simple chip, worked out when the site is built.
 *
 * A campaign must allow the `kind`. `leads` has the texts that the form rolls; the build maps each
 * to the name of its own reply table, where "" is this one. A roll that lacks nothing also has
 * `dice`, the sides to draw first. If they are `sorted`, their order means nothing and only
 * descending runs are listed. `more` maps a run of faces to the sides of the next die, and `rows`
 * maps a whole run to its result. A run that is in neither needs the engine.
 */
export interface ReplyTable {
  kind: string;
  form: Form;
  leads: Record<string, string>;
  dice?: number[];
  sorted?: boolean;
  more?: Record<string, number>;
  rows?: Record<string, ReplyRow>;
}

/** Whether the page shows only its panels, or the roll sheet too. */
export type OnShow = "panels" | "panels_and_roll";

/**
 * What any request may carry. With no `save`, the request is about a new campaign.
 *
 * `panels` are those on screen, and a `seed` fixes the dice. With `on_show`, a tap in a long
 * campaign draws only what is on screen, and a later "view" must draw the rest.
 */
export interface Envelope {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
}

/** Open a save and draw it. */
export interface ViewRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "view";
}

/** Ask for a roll's form, or for its odds. */
export interface DraftRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  text: string;
  actor?: number;
  helpers?: number[];
  target?: number | null;
  weapon?: number | null;
  target_name?: string;
  ally?: number;
  others?: number[];
  skill?: string;
  table?: Lookup | null;
  spare?: string[];
  about?: number;
  expects?: number;
  lists_all?: boolean;
  overruled?: boolean;
  request?: number;
  op: "form" | "odds";
}

/**
 * Roll a draft, or get its form if it lacks something. The rest is as in `ApplyRequest`.
 *
 * `from_format_1` marks a first tap that the release of that format stored and never played.
 */
export interface StartRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  text: string;
  actor?: number;
  helpers?: number[];
  target?: number | null;
  weapon?: number | null;
  target_name?: string;
  ally?: number;
  others?: number[];
  skill?: string;
  table?: Lookup | null;
  spare?: string[];
  about?: number;
  expects?: number;
  lists_all?: boolean;
  overruled?: boolean;
  request?: number;
  op: "start";
  from_format_1?: boolean;
  physical?: boolean;
  faces?: number[][];
  first_id?: number;
}

/** Run a command. With an earlier reply's `faces` and `first_id`, dice and ids repeat. */
export interface ApplyRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "apply";
  command: Command;
  faces?: number[][];
  first_id?: number;
}

/** Roll a text with no campaign: with exactly its `faces`, or keeping what it can of `dice`. */
export interface ExampleRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "example";
  text: string;
  faces?: number[];
  dice?: Thrown[];
}

/** Draw a page's diagram, with no campaign, after a finger has gone through a `trail`. */
export interface DiagramRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "diagram";
  fence: string;
  text: string;
  arrangement: Arrangement | null;
  trail: MapSquare[];
}

/** Read a file. With only its `size` and first bytes, ask whether it is worth sending. */
export interface ImportRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "import";
  size?: number;
  first_bytes?: number[];
  base64?: string;
}

/** Pack what a button names, for the site at `root`. */
export interface ShareRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "share";
  what: ShareOrder;
  root: string;
}

/** Show what the link in a text holds. */
export interface ReceiveRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "receive";
  text: string;
}

/**
 * Draw a game's map under an aim, after a finger has gone through the squares of a `trail`.
 *
 * A tap is a trail of one square.
 */
export interface MapRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "map";
  game: string;
  aim: MapAim;
  trail?: MapSquare[];
}

/** Sum up the `lines` of the evening of some `date`, but for the changes that are `undone`. */
export interface RecapRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "recap";
  date: string;
  lines: HistoryLine[];
  undone: string[];
  is_latest: boolean;
}

/** Make the campaign a live table, or make a new one that joins a table, as this `phone`. */
export interface LiveSeatRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "live_open" | "live_join";
  phone: string;
}

/** Take the campaign away from its live table. */
export interface LiveLeaveRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "live_leave";
}

/** Go back, or forward, to a `snapshot` at a live table. A private step's line is not shared. */
export interface LiveUndoRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "live_undo";
  snapshot: Save;
  is_private: boolean;
}

/**
 * Take in the `heads` that have arrived, and propose the next.
 *
 * `outbox` has this phone's changes from after `outbox_after` up to `count`. One that was made
 * before the time `ask_before` is made again on a newer table only with the player's `decision`.
 * `name` is what the others call this phone's owner.
 */
export interface LiveSyncRequest {
  save?: Save;
  panels?: string[];
  on_show?: OnShow;
  seed?: number;
  op: "live_sync";
  memory: LiveMemory;
  name: string;
  heads: string[];
  outbox: Outgoing[];
  outbox_after: number;
  count: number;
  decision: LiveDecision;
  now: string;
  ask_before: string;
}

/** The requests that open the campaign in their `save`. */
export type CampaignRequest = ViewRequest | DraftRequest | StartRequest | ApplyRequest | ShareRequest | ReceiveRequest | MapRequest | LiveSeatRequest | LiveLeaveRequest | LiveUndoRequest | LiveSyncRequest | RecapRequest;

export type Request = ViewRequest | DraftRequest | StartRequest | ApplyRequest | ShareRequest | ReceiveRequest | MapRequest | LiveSeatRequest | LiveLeaveRequest | LiveUndoRequest | LiveSyncRequest | RecapRequest | ExampleRequest | DiagramRequest | ImportRequest;

/**
 * Why nothing happened. `place` is the typed text before, at and after the cause.
 *
 * An `unreadable` save must be set aside, and never written to. A `newer` one is unreadable only
 * because a later release wrote it.
 */
export interface Refusal {
  message: string;
  place?: string[] | null;
  unreadable?: boolean;
  newer?: boolean;
}

/**
 * The answer to a request. A reply that has a `refusal` has nothing else.
 *
 * `label` names a change for undo, `log` has its lines of history, and `faces` has the
 * (sides, face) of each die that it rolled. `private_lines` are the places in `log` of the lines
 * that tell of a secret, and `is_label_private` says the same of the label. `waiting` is an
 * imported file's list of waiting taps, as JSON text that only the page reads. At a live table, a
 * change is also `outgoing`. `marks` has an
 * entry for each line of `log`.
 */
export interface Reply {
  refusal?: Refusal;
  save?: Save;
  views?: Views;
  changed?: boolean;
  label?: string;
  log?: string[];
  marks?: LineMarks[];
  private_lines?: number[];
  is_label_private?: boolean;
  faces?: number[][];
  first_id?: number;
  form?: Form;
  odds?: Chances;
  result?: ExampleResult;
  diagram?: Diagram;
  history?: HistoryLine[];
  waiting?: string;
  offer?: Offer;
  preview?: Preview;
  map?: Map;
  outgoing?: Redoable;
  live?: LiveNews;
  recap?: Recap;
}

export type DieSize = "small" | "medium" | "large";

export type PipShape = "drop" | "shield" | "flame" | "star" | "skull";

export type PipsLayout = "" | "meter" | "small";

export type TokenKind = "hero" | "minion" | "leader";

export type TagStyle = "" | "stamp" | "cost";

/** A box on a printed sheet. `span` is how many of a line's six columns the box takes. */
export interface PrintedBox {
  label: string;
  value: string;
  span: number;
}

/** A titled part of a printed sheet. */
export interface PrintedSection {
  title: string;
  boxes: PrintedBox[];
}

/** A large number over its name. `out_of` is its maximum, while it is below that. */
export interface Score {
  label: string;
  value: string;
  out_of?: string;
  hint?: string;
  action?: Action | null;
}

/** What takes up `span` places of an inventory, or a place that is `free`. */
export interface Slot {
  label: string;
  icon: Icon;
  span: number;
  action?: Action;
  hint?: string;
  uses?: Pips | null;
  free?: boolean;
}

export type Role = "" | "kept" | "dropped" | "bad";

/** A whole screen of blocks, such as a Ficha or a Mesa. */
export interface Panel {
  title: string;
  blocks: Block[];
}

/** One line of a result's explanation. `core/table.py` describes the fields. */
export interface Step {
  rule: string;
  text: string;
  dice: Thrown[];
  ruling: string;
  heading?: string;
  gist?: string;
}

/** Who rolls, under a small line that says what. */
export interface FormHeading {
  what: string;
  who: string;
}

/** What a roll came to, and why. */
export interface Verdict {
  verdict: string;
  detail: string;
  tone: Tone;
  steps: Step[];
}

/** A verdict with the roll that it belongs to. */
export interface Outcome {
  verdict: string;
  detail: string;
  tone: Tone;
  steps: Step[];
  title: string;
  reading: string;
  rule: string;
  outcome: string;
}

/**
 * The latest roll, the blocks for what can follow it, and the form that rolls it again.
 *
 * `effects` has a line for each thing that the roll did. Among `next`, a thumb is the next step.
 */
export interface Result {
  verdict: string;
  detail: string;
  tone: Tone;
  steps: Step[];
  title: string;
  reading: string;
  rule: string;
  outcome: string;
  notes: string[];
  summary: string;
  id: number;
  draft: Draft;
  effects: Item[];
  shows_detail: boolean;
  next: Block[];
  form: Form | null;
}

/**
 * The dice so far, and the face or the choice that a roll waits for.
 *
 * `answers` counts the faces and choices so far. `notice` says what has changed since the roll
 * began, and offers to start it again.
 */
export interface Paused {
  id: number;
  answers: number;
  title: string;
  steps: Step[];
  dice: Thrown[];
  prompt: string;
  physical: boolean;
  ask: Buttons | Entry | null;
  notice: Block[];
  cancel: Action | null;
}

/**
 * What a live table wants of this device. A call with a new `key` is announced, once.
 *
 * The page at `shown_at` has the call's own buttons, so the dock leaves it out there.
 */
export interface Call {
  key: string;
  text: string;
  action: Action;
  shown_at?: string;
}

/** One outcome, or one run of totals, with its chance from 0 to 1. */
export interface Bar {
  outcome: string;
  label: string;
  short_label: string;
  tone: Tone;
  chance: number;
  percent: string;
}

/** Outcomes from best to worst, a histogram of totals, or a rollable table's rows. */
export interface Chart {
  kind: "outcomes" | "histogram" | "rows";
  bars: Bar[];
  note: string;
  dropped: number;
}

/** The one chance that sums up a chart. */
export interface Goal {
  name: string;
  chance: number;
  percent: string;
}

/** A parcel that is too large for a link. */
export interface SharedFile {
  name: string;
  text: string;
}
