/** The build writes this before the worker's code, once it has written every other file. */
declare const RELEASE: { name: string; files: Record<string, string>; onDemand: string[] };
