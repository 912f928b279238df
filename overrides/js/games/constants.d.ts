/** The engine's games. The build replaces this name with `rollerlib.authoring.GAME_SUMMARIES`. */
declare const GAME_SUMMARIES: import("../engine/protocol.js").GameSummary[];
