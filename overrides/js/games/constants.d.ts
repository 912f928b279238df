/** The games that the site offers. The build puts in `rollerlib.authoring.game_summaries`. */
declare const GAME_SUMMARIES: import("../engine/protocol.js").GameSummary[];
