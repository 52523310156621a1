import type { PrintSettings } from './job';

const LETTER_COUNTRIES = 'BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE'.split(' ');

/** The paper that homes have, by a two-letter country code. */
export function paperUsedIn(country: string): PrintSettings['paper'] {
  return LETTER_COUNTRIES.includes(country) ? 'letter' : 'a4';
}
