// Attacks, abilities and reactions in words, with the odds that the table shows too.
import type { Advice } from '../../../core/tactics';
import { capitalised, count, listOf, percent } from '../../../core/words';
import { aimsOf } from '../../abilities/aiming';
import { type Action, type ActionOf, PASS } from '../../actions';
import type { FrameOf, Intent } from '../../frames';
import { forecastOf, type Odds, oddsAfter } from '../../queries/odds';
import { intentOf } from '../../rules/activation';
import { NONE } from '../../state';
import { abilityName, pieceName } from '../../text/names';
import { abilityText } from '../../text/row-text';
import { aimRater } from '../aiming';
import type { Outlook } from '../outlook';
import { deedPhrase } from './square-words';

function oddsSentence({ table }: Outlook, { victim, hit, injure, defeat, succeeds }: Odds): string {
  const chances = [
    succeeds !== null && `${percent(succeeds)} to work`,
    hit !== null && `${percent(hit)} to hit`,
    injure > defeat && `${percent(injure)} to injure`,
    defeat > 0 && `${percent(defeat)} to defeat`,
  ].filter((chance) => typeof chance === 'string');
  const whom = victim === NONE ? 'the door' : pieceName(table, victim);
  return chances.length > 0 ? `Against ${whom} it has ${listOf(chances)}.` : '';
}

/** Why a target matters beyond its points. */
function stakeSentence(outlook: Outlook, aim: Action | undefined): string {
  if (aim?.type !== 'target' || outlook.favour(aim.piece) > 0) return '';
  const [name, { ore }] = [pieceName(outlook.table, aim.piece), outlook.state.pieces[aim.piece]];
  if (outlook.stakes[aim.piece].ground > 0) return `${name} stands on the objective.`;
  if (ore > 0) return `${name} carries ${ore} ore.`;
  return outlook.stakes[aim.piece].carried > 0 ? `${name} may be the runner.` : '';
}

/** The odds of some actions, and what the ability does where the odds do not say it. */
export function reasonForUse(outlook: Outlook, { ability }: Intent, actions: readonly Action[]): string {
  const { odds } = forecastOf(outlook, actions);
  const content = outlook.table.abilities.get(ability);
  const sentences = [
    odds.length > 1 ? `It catches ${count(odds.length, 'character')}.` : '',
    ...odds.slice(0, 2).map((each) => oddsSentence(outlook, each)),
    content && !odds.some(({ injure, defeat }) => injure + defeat > 0) ? abilityText(content) : '',
    stakeSentence(outlook, actions.at(-1)),
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing else within reach promises more.';
}

export function tileOf({ table, state }: Outlook, aim: Action | undefined): Pick<Advice, 'tile'> {
  const cell = !aim
    ? NONE
    : 'cell' in aim
      ? aim.cell
      : aim.type === 'target'
        ? state.pieces[aim.piece].at
        : NONE;
  return cell === NONE ? {} : { tile: table.board.names[cell] };
}

export function onDeed(outlook: Outlook, action: ActionOf<'attack' | 'use'>): Advice {
  const { table } = outlook;
  const intent = intentOf(action);
  const aims = aimsOf(outlook, intent) ?? [];
  const merits = aims.map(aimRater(outlook, { kind: 'aim', intent, cells: [] }));
  const aim = aims[merits.indexOf(Math.max(...merits))] as Action | undefined;
  const where =
    aim?.type === 'target'
      ? `, aimed at ${pieceName(table, aim.piece)}`
      : aim?.type === 'at'
        ? `, aimed at ${table.board.names[aim.cell]}`
        : '';
  return {
    advice: `${capitalised(deedPhrase(outlook, { action }))}${where}.`,
    reason: reasonForUse(outlook, intent, aim ? [action, aim] : [action]),
    ...tileOf(outlook, aim),
  };
}

export function onReaction(outlook: Outlook, { moment }: FrameOf<'window'>, action: Action): Advice {
  const { table, state } = outlook;
  const victim = state.strikes[moment.strike]?.target ?? NONE;
  const before = victim === NONE ? null : oddsAfter(outlook, [PASS], victim);
  const name = pieceName(table, victim);
  if (action.type !== 'react') {
    const risk = before?.injure ? `The blow has ${percent(before.injure)} to injure ${name}. ` : '';
    return { advice: 'Let it pass.', reason: `${risk}A reaction would cost more than it gains.` };
  }
  const advice = `Have ${pieceName(table, action.piece)} react with ${abilityName(table, action.ability)}.`;
  const after = before && oddsAfter(outlook, [action], victim);
  for (const [figure, words] of [
    ['defeat', 'defeated'],
    ['injure', 'injured'],
  ] as const) {
    const [was, is] = [percent(before?.[figure] ?? 0), percent(after?.[figure] ?? 0)];
    if (after && was !== is)
      return { advice, reason: `The chance that ${name} is ${words} goes from ${was} to ${is}.` };
  }
  return { advice, reason: abilityText(table.abilities.get(action.ability)!) };
}
