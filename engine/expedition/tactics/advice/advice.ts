// A hint in words: what to do, and what speaks for it.
import type { Advice } from '../../../core/tactics';
import { capitalised, count, listOf, percent } from '../../../core/words';
import type { Action, ActionOf } from '../../actions';
import { type Odds, testOutlook } from '../../queries/odds';
import { CURRENCIES } from '../../rules/buying';
import { answer, topFrame } from '../../rules/machine';
import type { Play } from '../../rules/play';
import { findUnit, isChampion, placeName, unitAt } from '../../rules/units';
import { cloneState, OUTPOST, type State } from '../../state';
import { unitName } from '../../table';
import type { Lore } from '../lore';
import { effectsPhrase } from '../../text/effect-text';
import { powerNamed } from '../../text/log';
import { powerText } from '../../text/power-text';
import { factsOfStep, stepPhrase } from './moves';

/** For a choice with no one fact behind it. */
const BY_TRIAL = 'Of the choices, this one went best when the bot played them out.';

const sideOf = ({ state }: Play, id: string): 'champion' | 'enemy' =>
  isChampion(findUnit(state, id)!) ? 'champion' : 'enemy';

/** The unit that the decision is about. */
function subjectOf(play: Play): string {
  const frame = topFrame(play);
  if (frame.kind === 'test') return frame.plan.unit;
  if ('source' in frame) return frame.source.unit;
  return 'unit' in frame ? frame.unit : play.state.active!;
}

/** Null for what is no deed of the mover's, or hardly worth a word. */
function phraseOf(play: Play, action: Action): string | null {
  if (subjectOf(play) !== play.state.active) return null;
  switch (action.type) {
    case 'move':
      return stepPhrase(play, action);
    case 'use':
      return `use ${powerNamed(play.table, subjectOf(play), action.power).name}`;
    case 'adjust':
      return `turn the ${action.value} into a ${action.to}`;
    case 'tile':
      return `choose ${placeName(play.table, action.tile)}`;
    default:
      return null;
  }
}

/** A move is best understood by whom it strikes or where it ends, so this tells the rest of the course too. */
function onMove(lore: Lore, before: Play, course: readonly Action[]): Advice {
  const [first] = course;
  const play = { ...before, state: cloneState(before.state) };
  const mover = findUnit(play.state, first.type === 'champion' ? first.unit : play.state.active)!;
  const [name, from] = [unitName(play.table, mover.id), mover.at];
  const phrases: string[] = [];
  let facts = [BY_TRIAL];
  let strikes = false;
  for (const action of course.slice(0, course.findLastIndex(({ type }) => type === 'move') + 1)) {
    if (action.type === 'move' && !strikes) {
      facts = factsOfStep(lore, play, mover, action, from);
      strikes = unitAt(play.state, action.to) !== undefined;
    }
    const phrase = phraseOf(play, action);
    if (phrase) phrases.push(phrase);
    answer(play, action);
  }
  if (first.type === 'champion') {
    const outlook = phrases.length > 0 ? [`${name} can ${listOf(phrases)}.`] : [];
    return {
      advice: from === OUTPOST ? `Set out with ${name}.` : `Choose ${name}.`,
      reason: [...outlook, ...facts].join(' '),
    };
  }
  const rest = phrases.length > 1 ? [`Then ${listOf(phrases.slice(1))}.`] : [];
  return { advice: `${capitalised(phrases[0])}.`, reason: [...rest, ...facts].join(' ') };
}

function onTest(play: Play, action: Action): Advice | null {
  const outlook = testOutlook(play)!;
  const unit = subjectOf(play);
  const chance = ({ plain, withEnergy }: Odds): string =>
    plain === 1
      ? 'That passes the test.'
      : `That passes ${percent(plain)} of the time${withEnergy > plain ? `, or ${percent(withEnergy)} with more energy` : ''}.`;
  switch (action.type) {
    case 'boost':
      return { advice: 'Spend 1 energy for +1.', reason: chance(outlook.afterBoost()) };
    case 'reroll':
      return { advice: `Reroll the ${action.value}.`, reason: chance(outlook.afterReroll(action.value)) };
    case 'use': {
      const power = powerNamed(play.table, unit, action.power);
      const odds = outlook.afterPower(power);
      return odds && { advice: `Use ${power.name}.`, reason: chance(odds) };
    }
    default: {
      const { withEnergy } = outlook.odds;
      const hope =
        withEnergy === 0
          ? 'Energy cannot save this roll.'
          : `All the energy would give ${percent(withEnergy)}.`;
      return {
        advice: 'Accept the failure.',
        reason: `${hope} What ${unitName(play.table, unit)} has left is worth more later.`,
      };
    }
  }
}

function onPurchase(play: Play, action: ActionOf<'learn' | 'buy'>): Advice {
  const unit = action.type === 'learn' ? action.unit : subjectOf(play);
  const power = powerNamed(play.table, unit, action.power);
  const price = `${power.price} ${CURRENCIES[action.type === 'learn' ? 'ability' : 'item']}`;
  return {
    advice: `Let ${unitName(play.table, unit)} ${action.type} ${power.name}, for ${price}.`,
    reason: `It is the best use of that for the road ahead. ${powerText(power, 'champion')}`,
  };
}

function onPassing(play: Play): Advice {
  const { kind } = topFrame(play);
  if (kind === 'learn')
    return { advice: 'Learn nothing yet.', reason: 'The experience may be worth more later, and it keeps.' };
  if (kind === 'shop')
    return { advice: 'Buy nothing more.', reason: 'The gold may be worth more later, and it keeps.' };
  return {
    advice: kind === 'step' ? 'End the move.' : 'Use no power now.',
    reason: 'It would gain too little here.',
  };
}

function onOption(play: Play, { option }: ActionOf<'choose'>): Advice {
  const frame = topFrame(play);
  const { label, effects } = frame.kind === 'choice' ? frame.effect.options[option - 1] : { effects: [] };
  const phrase = effectsPhrase(effects, { side: sideOf(play, subjectOf(play)) });
  return { advice: label ? `Choose “${label}”.` : `Choose this: ${phrase}.`, reason: BY_TRIAL };
}

/** `course` is the advised action, and those that are meant to follow it before any die falls. */
export function adviceOn(lore: Lore, state: State, course: readonly Action[]): Advice {
  const play = { table: lore.table, state };
  const [action] = course;
  const onRoll = topFrame(play).kind === 'test' ? onTest(play, action) : null;
  if (onRoll) return onRoll;
  const leadsToAStep = course.some(({ type }) => type === 'move') && phraseOf(play, action) !== null;
  if (action.type === 'champion' || leadsToAStep) return onMove(lore, play, course);
  switch (action.type) {
    case 'learn':
    case 'buy':
      return onPurchase(play, action);
    case 'use': {
      const unit = subjectOf(play);
      const power = powerNamed(play.table, unit, action.power);
      return {
        advice: `Use ${power.name}.`,
        reason: `It gains more now than it costs. ${powerText(power, sideOf(play, unit))}`,
      };
    }
    case 'pass':
      return onPassing(play);
    case 'choose':
      return onOption(play, action);
    case 'target': {
      const { id, at, health } = findUnit(state, action.unit)!;
      const name = unitName(play.table, id);
      const place = at === OUTPOST ? 'at the outpost' : `on ${placeName(play.table, at)}`;
      return {
        advice: `Choose ${name}.`,
        reason: `${name} is ${place}, with ${count(health, 'health', 'health')}. ${BY_TRIAL}`,
      };
    }
    case 'tile':
      return { advice: `Choose ${placeName(play.table, action.tile)}.`, reason: BY_TRIAL };
    case 'reroll':
      return { advice: `Reroll the ${action.value}.`, reason: BY_TRIAL };
    case 'adjust':
      return { advice: `Turn the ${action.value} into a ${action.to}.`, reason: BY_TRIAL };
    default:
      return { advice: 'Go on.', reason: 'There is nothing to choose here.' };
  }
}
