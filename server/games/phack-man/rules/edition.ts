/**
 * Raise it with any change that gives a seed another ship, or the same play another score. Scores
 * of different editions do not compare, so it closes every challenge that was sent before.
 */
export const EDITION = 2;
