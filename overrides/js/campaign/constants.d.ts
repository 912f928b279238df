/**
 * The layout of the views that this release draws. The build replaces this name with
 * `rollerlib.authoring.views_layout()`.
 */
declare const LAYOUT: string;
