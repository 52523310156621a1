import type { Effect, Talent } from '../../generated/expedition';
import type { SheetKind } from '../../import/sheets/sheet-kind';
import { type PowerKind, toPower } from '../content/unit-cards';
import { effectsText, type Voice } from '../text/effect-text';
import { powerText } from '../text/power-text';

const POWER_KINDS: Record<string, PowerKind> = { talents: 'talent', abilities: 'ability', items: 'item' };

function powersText(side: Voice['side']): SheetKind['describe'] {
  return (key, powers) =>
    (powers as Talent[])
      .map((power) => `${power.name}: ${powerText(toPower(power, POWER_KINDS[key]), side)}`)
      .join('\n');
}

const describeEffects: SheetKind['describe'] = (_key, effects) => effectsText(effects as Effect[]);

export const SHEETS: readonly SheetKind[] = [
  { list: 'champions', describe: powersText('champion') },
  { list: 'opponents', describe: powersText('enemy') },
  { list: 'challenges', describe: describeEffects },
  { list: 'events', describe: describeEffects },
];
