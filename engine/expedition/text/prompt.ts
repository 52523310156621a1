import { count } from '../../core/words';
import { DECK_NAMES } from '../content/decks';
import type { FrameOf, Source } from '../frames';
import { hasLegalStep } from '../rules/legal-steps';
import { topFrame } from '../rules/machine';
import type { Play } from '../rules/play';
import { TEST_DICE, totalOf } from '../rules/test-totals';
import { findUnit, isChampion } from '../rules/units';
import { unitName } from '../table';
import { effectsPhrase } from './effect-text';
import { OUTCOME_NAMES, testPurpose } from './log';

const WINDOW_MOMENTS: Record<string, string> = {
  test: 'faces a test',
  attacking: 'attacks',
  attacked: 'is about to be hit',
  hit: 'has hit',
  draw: 'has drawn a card',
  explore: 'is about to explore',
  spawn: 'sees an enemy appear',
  defeating: 'has won the fight',
  defeat: 'is falling',
};

function testPrompt({ table }: Play, frame: FrameOf<'test'>): string {
  const { plan, dice, rerolled } = frame;
  const name = unitName(table, plan.unit);
  if (dice.length === TEST_DICE)
    return `${name} is ${plan.rating - totalOf(frame)} short. Improve the roll, or accept the failure.`;
  const which = rerolled ? 'Roll the die again' : `Roll the ${dice.length === 0 ? 'first' : 'second'} die`;
  return `${which}: ${name} needs ${plan.rating} ${testPurpose(table, plan)}.`;
}

function rollPrompt({ table, state }: Play, { count: left, rolled }: FrameOf<'roll'>): string {
  const whose = state.active ? unitName(table, state.active) : 'the champions';
  return `Roll ${left + rolled === 1 ? 'a movement die' : `movement die ${rolled + 1} of ${left + rolled}`} for ${whose}.`;
}

/** One sentence on the current decision, without saying which person makes it. */
export function promptOf(play: Play): string {
  const { table, state } = play;
  if (state.outcome !== null) return `${OUTCOME_NAMES[state.outcome]}.`;
  const frame = topFrame(play);
  const name = 'unit' in frame ? unitName(table, frame.unit) : '';
  const sideOf = ({ unit }: Source): 'champion' | 'enemy' =>
    isChampion(findUnit(state, unit)!) ? 'champion' : 'enemy';
  switch (frame.kind) {
    case 'roll':
      return rollPrompt(play, frame);
    case 'draw':
      return `Draw from the ${DECK_NAMES[frame.deck]} deck for ${name}.`;
    case 'learn':
      return 'Spend experience on an ability, or go on to the roll.';
    case 'pick':
      return 'Choose a champion.';
    case 'step':
      if (!hasLegalStep(play, findUnit(state, frame.unit)!))
        return `${name} has no step with these dice. Use a power, or end the move.`;
      return `Move ${name}: ${new Set(state.dice).size > 1 ? 'choose a die, then a tile' : `choose a tile for the ${state.dice[0]}`}.`;
    case 'test':
      return testPrompt(play, frame);
    case 'shop':
      return `${name} may shop, with ${count(findUnit(state, frame.unit)!.gold, 'gold', 'gold')}.`;
    case 'window':
      return `${name} ${WINDOW_MOMENTS[frame.trigger]}. Use a power?`;
    case 'aim':
    case 'place':
    case 'change-die':
      return `${frame.source.name}: ${effectsPhrase([frame.effect], { side: sideOf(frame.source) })}.`;
    case 'choice':
      return `${frame.source.name}: what does ${unitName(table, frame.source.unit)} do?`;
    case 'manual':
      return `${frame.source.name}: ${frame.text}`;
    default:
      throw new Error(`A frame of the kind ${frame.kind} asks nobody.`);
  }
}
