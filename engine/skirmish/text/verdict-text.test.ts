import { expect, test } from 'vitest';
import { stage, type Staging } from '../testing/stage';
import { majorVerdictText } from './verdict-text';

const KEEP: Staging = {
  rows: ['##########', '#...#....#', '#.../....#', '#...#....#', '##########'],
  turn: 6,
};
const STRONGHOLD: Staging = { rules: { objective: 'stronghold' }, strongholds: '6,2' };
const HUNT: Staging = { rules: { objective: 'treasure-hunt' }, treasures: '7,2' };

const storyOf = (staging: Staging, square: string, ...changes: string[]): string => {
  const scene = stage({ ...KEEP, ...staging, pieces: [`red:ann ${square}`, 'red:bea 1,1', 'blue:cat 1,3'] });
  for (const change of changes) scene.referee(change);
  return majorVerdictText(scene.until());
};

test.each<[string, Parameters<typeof storyOf>]>([
  ['An attacker stood in the Stronghold.', [STRONGHOLD, '5,2']],
  ['An attacker stood next to the Stronghold, but none got in.', [STRONGHOLD, '4,2']],
  ['The attackers were kept from the Stronghold.', [STRONGHOLD, '3,2']],
  ['', [STRONGHOLD, '5,2', 'defeat blue:cat']],
  ['The runner was Ann, who did not get out.', [{}, '3,2']],
  ['The runner was Ann, who was defeated.', [{}, '3,2', 'defeat red:ann']],
  ['The treasure was never found.', [HUNT, '3,2']],
])('the last page says “%s”', (text, position) => expect(storyOf(...position)).toBe(text));
