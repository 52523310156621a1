// What any character can go and do: fetch, attack, reveal and search.
import { NO_CELL } from '../../../core/grid';
import { has } from '../../content/cards';
import { isStocked } from '../../deeds/finding';
import { revealableFrom } from '../../deeds/rooms';
import { adjacentCells } from '../../rules/dungeon';
import { isWounded } from '../../rules/tokens';
import { UNSEEN } from '../../state';
import { forecastOf } from '../fights';
import { Figure, type Outlook } from '../outlook';
import { TASTES } from '../tastes';
import { OPEN } from '../ways/atlas';
import { FAR, POINT } from '../ways/roads';
import { exchangeFor, isUpForGrabs } from './loads';
import type { Planner } from './planner';

/** What it adds to an attack that the enemy stands on the attacker's road. */
const CLEARED_WAY = 0.15;
const CURIOSITY = 0.03;
/** What a library or a pedestal is likely to give. */
const FIND = 0.2;

export function offerFetches(planner: Planner): void {
  const { outlook, figure, reach, brief } = planner;
  for (const item of outlook.state.tokens) {
    if (item.at < 0 || reach.pointsTo(item.at) > brief.horizon) continue;
    const exchange = isUpForGrabs(outlook, figure, item) && exchangeFor(figure, item);
    if (exchange) planner.offerFetch(item, exchange.gain);
  }
}

export function offerAttacks(planner: Planner): void {
  const { outlook, figure } = planner;
  const { next } = outlook.atlas.dungeon;
  for (const foe of outlook.figures) {
    const { at, owner, woundedOn, id } = foe.token;
    if (!outlook.isFoe(owner) || foe === figure || woundedOn === outlook.state.turn.number) continue;
    if (foe.kit.isUntouchable && !isWounded(foe.token)) continue;
    for (let edge = at * 4; edge < at * 4 + 4; edge++) {
      const cell = next[edge];
      if (cell === NO_CELL || !planner.canActAt(cell)) continue;
      const { gain, win } = forecastOf(outlook, figure, cell, foe);
      const isInTheWay = !isWounded(foe.token) && figure.road !== null && figure.road[at] < figure.road[cell];
      const act = { deed: 'attack', aim: { token: id } } as const;
      planner.offerDeed(cell, act, gain + (isInTheWay ? win * CLEARED_WAY : 0), win > 0.5 ? foe : undefined);
    }
  }
}

/** What revealing a room is worth for the tokens in it: the revealer chooses where the characters stand. */
export function wakingOf(outlook: Outlook, place: number): number {
  const { table, state, seat, care } = outlook;
  let gain = CURIOSITY * (3 - 2 * care);
  for (const token of state.tokens) {
    if (token.place !== place || token.owner !== seat || token.card === UNSEEN) continue;
    if (table.cards[token.card].kind !== 'character') continue;
    const sleeper = new Figure(outlook, token, []);
    const hope = sleeper.worthAt(table.board.places[place].cells[12]) - sleeper.kit.presence;
    gain += TASTES.waking + hope / 3;
  }
  return gain;
}

export function offerReveals(planner: Planner): void {
  const { outlook, figure, reach } = planner;
  const { atlas, table, state, lore } = outlook;
  if (!state.rooms.includes(null)) return;
  const { beyond, placeAt, lineAt } = table.board;
  const { road, ambition, kit } = figure;
  const wakings: number[] = [];
  const offer = (cell: number, place: number, isOnRoad: boolean): void => {
    const length = road?.[cell] ?? FAR;
    const nearer = lore.hopes[Math.max(0, length - POINT)] - lore.hopes[length];
    const progress = isOnRoad ? 1.4 * nearer * (ambition.prize - kit.presence) : 0;
    const gain = (wakings[place] ??= wakingOf(outlook, place)) + progress;
    planner.offerDeed(cell, { deed: 'reveal', aim: { place } }, gain);
  };
  for (const cell of reach.stops) {
    if (!planner.canActAt(cell)) continue;
    if (cell === reach.start && lineAt[cell] === outlook.seat)
      for (const place of revealableFrom(outlook, outlook.seat, cell)) offer(cell, place, true);
    for (let edge = cell * 4; edge < cell * 4 + 4; edge++) {
      const far = beyond[edge];
      if (atlas.barriers[edge] === OPEN && atlas.isHidden(far))
        offer(cell, placeAt[far], road !== null && road[far] < road[cell]);
    }
  }
}

export function offerSearches(planner: Planner): void {
  const { outlook, figure } = planner;
  if (!figure.kit.hasFreeHand) return;
  const libraries = has(figure.kit.traits, 'caster') ? outlook.atlas.cellsOf('library') : [];
  for (const shelf of [...libraries, ...outlook.atlas.cellsOf('pedestal')]) {
    if (!isStocked(outlook, shelf)) continue;
    for (const cell of adjacentCells(outlook, shelf))
      if (planner.canActAt(cell)) planner.offerDeed(cell, { deed: 'search', aim: { cell: shelf } }, FIND);
  }
}
