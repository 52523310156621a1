import { error, type Problem } from '../core/problems';
import type { Roster } from '../core/roster';
import type { Episode } from '../core/ruleset';
import type { PrintChoices } from '../generated/print';

export type PrintSettings = Required<PrintChoices>;

export const DEFAULT_SETTINGS: PrintSettings = {
  paper: 'a4',
  layout: 'duplex',
  flip: 'long',
  order: 'alternate',
  orientation: 'auto',
  bleed: false,
  cutMarks: true,
  ink: 'colour',
  squares: '1in',
  backOffsetX: 0,
  backOffsetY: 0,
};

export const COVER_PART = 'cover';

/** Each that is given narrows the pack. */
export interface Selection {
  /** One of a player's own, which is printed alone. */
  roster?: Roster;
  scenarios?: string[];
  parts?: string[];
  /** Ids of single components. */
  only?: string[];
  /** Fingerprints by component id, from an earlier printing. What has not changed since is left out. */
  printedBefore?: Record<string, string>;
}

export const NOTHING_CHOSEN = 'nothing-to-print';

export function nothingChosen({ printedBefore }: Selection): Problem {
  const cause = printedBefore
    ? 'Nothing that you chose has changed since it was last printed.'
    : 'The scenarios, parts and cards that you chose have nothing in common to print.';
  return error(NOTHING_CHOSEN, '', cause);
}

/** All that it takes to print, as plain JSON. */
export interface PrintJob {
  /** It has no errors. */
  episode: Episode;
  /** The episodes that it borrows from. */
  library: Episode[];
  settings: PrintSettings;
  selection: Selection;
  /** The handle of the draft that has its pictures, when it is printed from the editor. */
  draft?: string;
  /** The sheet that measures a printer's drift, in place of the pack. */
  isCalibration?: boolean;
}
