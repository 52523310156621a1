import type { Design } from './print-module';
import CalibrationAdvice from './sheets/CalibrationAdvice.svelte';
import CalibrationDial from './sheets/CalibrationDial.svelte';
import CalibrationWitness from './sheets/CalibrationWitness.svelte';
import Footer from './sheets/Footer.svelte';
import LightBack from './sheets/LightBack.svelte';

/** What the sheets themselves carry: footers, and the calibration sheet. */
export const SHEET_DESIGNS: Record<string, Design> = {
  footer: Footer,
  'light-back': LightBack,
  'calibration-advice': CalibrationAdvice,
  'calibration-dial': CalibrationDial,
  'calibration-witness': CalibrationWitness,
};
