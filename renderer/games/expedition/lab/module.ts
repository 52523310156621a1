import type { LabModule } from '../../../lab/lab-module';
import { MODE_NAMES } from '../wording';

export const EXPEDITION_LAB: LabModule = {
  // To a bot, co-op is solo.
  modes: (['solo', 'versus'] as const).map((value) => ({ value, label: MODE_NAMES[value] })),
};
