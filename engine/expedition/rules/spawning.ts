import type { Tier } from '../../generated/expedition';
import { NO_OCCASION } from '../frames';
import { fire } from '../powers/fire';
import { statOf } from '../powers/stats';
import type { Unit } from '../state';
import { nearestFreeTile } from './moving';
import type { Play } from './play';
import { createUnit } from './units';

export function minionsLeft({ table, state }: Play): number {
  const minionCard = table.cards.length - 1;
  return Math.max(
    0,
    table.rules.supply.minion - state.enemies.filter((enemy) => enemy.card === minionCard).length,
  );
}

/** The index of the first card of a tier that is not on the map, or -1. */
export function waitingOpponent({ table, state }: Play, tier: Tier): number {
  return table.cards.findIndex(
    (card, index) => card.kind === tier && !state.enemies.some((enemy) => enemy.card === index),
  );
}

/** Puts an enemy on a free tile, without setting off any power. */
export function placeEnemy(play: Play, card: number, tile: number, home: Tier, displaced = false): Unit {
  const { table, state, events } = play;
  const { id, kind } = table.cards[card];
  const enemy = createUnit(
    table,
    card,
    kind === 'minion' ? `minion-${++state.minionsSpawned}` : id,
    tile,
    home,
  );
  // Cards are in acting order, and a new minion goes behind the older ones.
  state.enemies.splice(state.enemies.findLastIndex((other) => other.card <= card) + 1, 0, enemy);
  enemy.health = statOf(play, enemy, 'max-health');
  events?.push({
    type: 'spawn',
    unit: enemy.id,
    at: table.board.names[tile],
    health: enemy.health,
    displaced,
  });
  return enemy;
}

function spawnNear(play: Play, card: number, wanted: number, home: Tier): void {
  const tile = nearestFreeTile(play, wanted);
  if (tile === null) {
    play.events?.push({ type: 'none-left', of: 'room' });
    return;
  }
  const enemy = placeEnemy(play, card, tile, home, tile !== wanted);
  // What is fired last acts first: the newcomer, then the party in its order.
  for (const champion of play.state.champions.toReversed())
    fire(play, champion, 'spawn', { other: enemy.id, test: null });
  fire(play, enemy, 'spawn', NO_OCCASION);
}

export function spawnMinion(play: Play, near: number, home: Tier): void {
  if (minionsLeft(play) > 0) spawnNear(play, play.table.cards.length - 1, near, home);
  else play.events?.push({ type: 'none-left', of: 'minion' });
}

/** What a spawn card does. */
export function spawnTier(play: Play, tier: Tier): void {
  const tile = play.table.board.spawns[tier];
  const card = waitingOpponent(play, tier);
  if (card >= 0) spawnNear(play, card, tile, tier);
  else spawnMinion(play, tile, tier);
}
