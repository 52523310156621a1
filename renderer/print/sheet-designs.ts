import type { Design } from './print-module';

/** What the sheets themselves carry: footers, and the calibration sheet. */
export const SHEET_DESIGNS: Record<string, Design> = {};
