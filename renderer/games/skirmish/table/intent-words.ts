// An intent in words: its name, its cost, and what would come of it.
import { capitalised, percent } from '../../../../engine/core/words';
import { costOf } from '../../../../engine/skirmish/abilities/using';
import type { Action } from '../../../../engine/skirmish/actions';
import { armsAt } from '../../../../engine/skirmish/content/attack';
import { type Term, totalOf } from '../../../../engine/skirmish/events';
import type { Odds } from '../../../../engine/skirmish/queries/odds';
import type { Peril, Route } from '../../../../engine/skirmish/queries/routes';
import { intentOf } from '../../../../engine/skirmish/rules/activation';
import { type Play, topFrame } from '../../../../engine/skirmish/rules/play';
import { gateAt } from '../../../../engine/skirmish/rules/terrain';
import { UNSEEN } from '../../../../engine/skirmish/secrets';
import { NONE } from '../../../../engine/skirmish/state';
import type { Table } from '../../../../engine/skirmish/table';
import {
  abilityName,
  type Cost,
  costInFull,
  costText,
  pieceName,
  termName,
} from '../../../../engine/skirmish/text/names';
import type { NoteLine } from '../../../play/chart/note';
import { type Deed, forecastFor, type Intent, subjectOf } from './intents';

export function weaponName({ members }: Table, piece: number, weapon: number): string {
  return armsAt(members[piece], weapon)
    .map((arm) => [arm.enchantment?.name, arm.weapon.name].filter(Boolean).join(' '))
    .join(' and ');
}

/** A skill names its weapon only where the character has a choice. */
export function deedName(table: Table, deed: Deed): string {
  const weapon = weaponName(table, deed.piece, deed.weapon);
  if (deed.type === 'attack') return weapon;
  const { arms } = table.members[deed.piece];
  const means = arms.length > 1 && deed.weapon >= 0 ? `, ${arms[deed.weapon].weapon.name}` : '';
  return abilityName(table, deed.ability) + means;
}

function priceOf(play: Play, { actions: [{ type }], route, deed }: Intent): Cost {
  const { doorCost, mineCost } = play.table.rules;
  const { endurance = 0, mana = 0 } = deed ? costOf(play, intentOf(deed)) : {};
  const errands: Partial<Record<Action['type'], number>> = {
    open: doorCost,
    close: doorCost,
    mine: mineCost,
  };
  return { endurance: endurance + (route?.endurance ?? errands[type] ?? 0), mana };
}

/** Empty for what is free. */
export const costFor = (play: Play, intent: Intent): string => costText(priceOf(play, intent));

/** What a button's "2E 1M" stands for. */
export const costInFullFor = (play: Play, intent: Intent): string => costInFull(priceOf(play, intent));

function plainLabel(play: Play, [first, second]: readonly Action[]): string {
  const { table, state } = play;
  const { kind } = topFrame(state)!;
  if (first.type === 'open' || first.type === 'close')
    return `${capitalised(first.type)} the door on ${table.board.names[first.cell]}`;
  if (first.type === 'mine') return 'Mine ore';
  if (first.type === 'meteor') return 'Bring down the meteor';
  if (first.type === 'zone') return 'Defend this end';
  if (first.type === 'pick' && second) return `Deploy ${pieceName(table, first.piece)} here`;
  if (first.type === 'pick')
    return `${kind === 'pick' ? 'Activate' : 'Pick'} ${pieceName(table, first.piece)}`;
  if (first.type === 'target') return `Pick ${pieceName(table, first.piece)}`;
  if (kind === 'deploy' || kind === 'arrive') return `Put ${pieceName(table, subjectOf(play))} here`;
  const labels: Partial<Record<typeof kind, string>> = {
    stronghold: 'Hold this room',
    entry: 'Put an entry point here',
    exit: 'Put an exit here',
    raise: 'Raise the ground here',
    abyss: 'Open the abyss here',
    flee: 'Flee this way',
    push: 'Knock it this way',
  };
  return labels[kind] ?? 'Aim here';
}

export function labelOf(play: Play, { actions, route, deed }: Intent): string {
  const going = route && capitalised(route.pace ?? 'move');
  if (!deed) return going ? `${going} here` : plainLabel(play, actions);
  const name = deedName(play.table, deed);
  if (going) return `${going} up and attack: ${name}`;
  return deed.type === 'attack' ? `Attack: ${name}` : name;
}

/** Such as "+1 Att +2 weapon". */
export function termsText(table: Table, terms: readonly Term[]): string {
  return terms
    .filter(({ amount }) => amount !== 0)
    .map((term) => `${term.amount < 0 ? '−' : '+'}${Math.abs(term.amount)}\u00a0${termName(table, term)}`)
    .join(' ');
}

/** What has changed a Def or an Armor, such as "6 +2 Dodge". Empty if nothing has. */
export function makeUpText(table: Table, [base, ...changes]: readonly Term[]): string {
  if (base.of !== 'ability' && changes.length === 0) return '';
  return `${base.amount}${base.of === 'ability' ? ` ${termName(table, base)}` : ''} ${termsText(table, changes)}`.trim();
}

function sumText(table: Table, own: readonly Term[], name: string, other: readonly Term[]): string {
  const makeUp = makeUpText(table, other);
  return `die ${termsText(table, own)} must beat ${name}\u00a0${totalOf(other)}${makeUp && ` (${makeUp})`}`;
}

/** Such as "60% hit, 50% injure, 2% defeat". */
export function oddsText({ victim, succeeds, hit, injure, defeat }: Odds): string {
  const parts = [
    succeeds !== null && `${percent(succeeds)} to work`,
    hit !== null && `${percent(hit)} hit`,
    injure > 0 && `${percent(injure)} injure`,
    defeat > 0 && `${percent(defeat)} ${victim === NONE ? 'destroy' : 'defeat'}`,
  ];
  return parts.filter(Boolean).join(', ');
}

const isOwn = ({ table, state }: Play, piece: number): boolean => table.members[piece]?.side === state.actor;

/** For a button: of its one victim, or how many there are. */
export function outlookText(play: Play, intent: Intent): string {
  const { odds } = forecastFor(play, intent);
  if (odds.length < 2) return odds.map(oddsText).join('');
  const own = odds.filter(({ victim }) => isOwn(play, victim)).length;
  return `strikes ${odds.length}${own > 0 ? `, with ${own} of your own` : ' enemies'}`;
}

function reasonsFor(table: Table, { pastCover, toHit, toInjure, injuries }: Odds): string[] {
  const hitting =
    toHit?.die && `Hits on ${toHit.die}+: ${sumText(table, toHit.attack, 'Def', toHit.defence)}.`;
  const injuring =
    toInjure &&
    `${toInjure.injuries > 0 ? `Injures on ${toInjure.die}+` : 'No plain hit injures'}: ${sumText(table, toInjure.pow, 'Armor', toInjure.armor)}.`;
  const spread = injuries.flatMap((chance, amount) =>
    amount && chance ? `${amount}: ${percent(chance)}` : [],
  );
  return [
    pastCover && `Total cover: first a die must show ${pastCover}+.`,
    toHit && (hitting ?? 'It hits without a roll.'),
    injuring,
    spread.length > 1 && `Injuries · ${spread.join(' · ')}`,
  ].filter((line) => typeof line === 'string');
}

function oddsLines(play: Play, intent: Intent): NoteLine[] {
  const { table } = play;
  const { odds, area, isLater } = forecastFor(play, intent);
  const lines = odds.map((each): NoteLine => {
    const isFriend = area.length > 0 && isOwn(play, each.victim);
    const name = area.length > 0 ? `${pieceName(table, each.victim)}${isFriend ? ', your own' : ''}: ` : '';
    return { text: name + oddsText(each), tone: isFriend ? 'refusal' : 'good' };
  });
  const reasons = odds.length === 1 ? reasonsFor(table, odds[0]) : [];
  const delay: NoteLine[] = isLater
    ? [
        {
          text: `It falls in the next turn. ${odds.length > 0 ? 'If nobody moves:' : 'Nobody is under it now.'}`,
          tone: 'risk',
        },
      ]
    : [];
  return [...delay, ...lines, ...reasons.map((text): NoteLine => ({ text, tone: 'quiet' }))];
}

function perilText({ board }: Table, { cell, kind, pow }: Peril): string {
  const name = board.names[cell];
  if (kind === 'abyss') return `The abyss on ${name} strikes.`;
  return `${kind === 'fall' ? 'A fall onto' : 'The hazard on'} ${name} hits with Pow ${pow}.`;
}

function routeLines({ table, state }: Play, { piece, to, perils }: Route): NoteLine[] {
  const lines = perils.map((peril): NoteLine => ({ text: perilText(table, peril), tone: 'risk' }));
  const mayEscape =
    state.runner === piece || (state.runner === UNSEEN && table.members[piece].side === state.attacker);
  if (gateAt(state, to)?.kind !== 'exit') return lines;
  return [...lines, { text: 'Only the runner leaves by an exit.', tone: mayEscape ? 'good' : 'quiet' }];
}

export function headlineOf(play: Play, intent: Intent): string {
  const { route } = intent;
  const movement = route && `${route.movement} movement`;
  return [
    labelOf(play, intent),
    costInFullFor(play, intent),
    !intent.deed && route?.pace !== 'step' && movement,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function consequencesOf(play: Play, intent: Intent): NoteLine[] {
  return [...(intent.route ? routeLines(play, intent.route) : []), ...oddsLines(play, intent)];
}
