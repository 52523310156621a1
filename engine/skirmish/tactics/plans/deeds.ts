// What each of a character's actions would be worth from any square that it might move to.
import { aimedEffect, suits } from '../../abilities/aiming';
import { contextFor } from '../../abilities/context';
import { isKin } from '../../abilities/selectors';
import type { Action } from '../../actions';
import type { Selector } from '../../../generated/skirmish';
import type { Attack } from '../../content/attack';
import { effectsIn } from '../../content/vocabulary';
import type { Intent } from '../../frames';
import { distance, neighboursOf } from '../../map/geometry';
import { isBarred } from '../../map/terrain';
import { intentOf, isSpent } from '../../rules/activation';
import { reachOf } from '../../rules/reach';
import { has, levelOf, statOf } from '../../rules/stats';
import { NONE, type Piece } from '../../state';
import type { Talent } from '../lore';
import type { Outlook } from '../outlook';
import { type Odds, oddsOf, thoughtOf, worthAt } from '../worth/blows';
import { effectsWorth } from '../worth/effects';
import { oreWorth } from '../worth/stakes';
import { besideAttack, intentWorth, spreadOf } from '../worth/uses';

export type WorthFrom = (cell: number) => number;

export interface Deed {
  readonly action: Action;
  readonly endurance: number;
  readonly mana: number;
  readonly isAttack: boolean;
  readonly isRepeatable: boolean;
  /** Without its cost. */
  readonly worthFrom: WorthFrom;
}

/** A shot from further beyond its reach is not worth a thought. */
const LONG_SHOT = 4;

/** Works a thing out for a piece when it is first asked for. */
function byPiece<Value>(find: (piece: number) => Value): (piece: number) => Value {
  const known: Value[] = [];
  return (piece) => (known[piece] ??= find(piece));
}

/** Allies who stand beside an enemy, and so could help against it. */
const helpersAgainst = ({ friends, table }: Outlook, user: number, cell: number): number =>
  friends.filter(({ index, at }) => index !== user && distance(table.board.grid, at, cell) <= 1).length;

function attackWorth(outlook: Outlook, intent: Intent, attack: Attack): WorthFrom {
  const { table, ground, state, enemies, friends } = outlook;
  const [{ user, weapon }, { grid }, { rules }] = [intent, table.board, table];
  const [effect, reach] = [aimedEffect(outlook, intent)!, reachOf(outlook, user, attack)];
  const lift = Number(has(outlook, user, 'flight'));
  const oddsOn = byPiece((piece): Odds => {
    const helped =
      attack.helpers > 0 && helpersAgainst(outlook, user, state.pieces[piece].at) >= attack.helpers;
    const context = { ...contextFor(outlook, intent, piece), helped };
    return oddsOf(outlook, thoughtOf(user, effect, weapon, attack, piece), context);
  });
  const isSuited = byPiece((piece) => suits(outlook, intent, piece));
  const heightOf = byPiece((piece) => levelOf(outlook, piece));
  const besides = byPiece((piece) => {
    const context = contextFor(outlook, intent, piece);
    return effectsWorth(outlook, besideAttack(context.ability), context);
  });

  /** `origin` is where cover counts from. */
  function blow(cell: number, origin: number, { index, at }: Piece, beyond: number): number {
    const [own, other] = [ground.levels[cell] + lift, heightOf(index)];
    const cover = ground.cover(origin, at, Math.max(own, other));
    if (cover === 'absolute') return 0;
    const bonus = (own > other ? rules.heightBonus : 0) - Math.max(0, beyond) * rules.rangePenalty;
    return worthAt(outlook, oddsOn(index), cover, bonus);
  }

  const others = attack.area ? [...enemies, ...friends.filter(({ index }) => index !== user)] : [];
  function around(cell: number, centre: number, radius: number, beyond: number): number {
    let worth = 0;
    for (const piece of others)
      if (distance(grid, centre, piece.at) <= radius) worth += blow(cell, centre, piece, beyond);
    return worth;
  }

  const { shape, size = 0 } = attack.area ?? {};
  const furthest =
    shape === 'wave' || shape === 'chain' ? size : attack.kind === 'ranged' ? reach + LONG_SHOT : reach;
  function aimedAt(cell: number, enemy: Piece, spaces: number): number {
    if (shape === 'wave') return around(cell, cell, size, 0);
    if (shape === 'chain') {
      const next =
        spaces < size && enemies.find((each) => each !== enemy && distance(grid, each.at, enemy.at) === 1);
      return blow(cell, cell, enemy, 0) + (next ? blow(cell, enemy.at, next, 0) : 0);
    }
    if (attack.kind !== 'ranged' && Math.abs(ground.levels[cell] + lift - heightOf(enemy.index)) > reach)
      return 0;
    if (!shape) return blow(cell, cell, enemy, spaces - reach);
    const singes = spaces <= size && !attack.features.has('spares-user');
    return (
      around(cell, enemy.at, size, spaces - reach) + (singes ? worthAt(outlook, oddsOn(user), 'none', 0) : 0)
    );
  }

  return (cell) => {
    let best = 0;
    for (const enemy of enemies) {
      const spaces = distance(grid, cell, enemy.at);
      if (spaces <= furthest && ground.sees(cell, enemy.at) && isSuited(enemy.index))
        best = Math.max(best, aimedAt(cell, enemy, spaces) + besides(enemy.index));
    }
    return best;
  };
}

const KINS = { allies: 'ally', friends: 'friend', enemies: 'enemy' } as const;

function rangeOf(outlook: Outlook, user: number, { range = Infinity, within }: Selector): number {
  if (within === 'command') return Math.min(range, statOf(outlook, user, 'comm'));
  if (within !== 'melee-reach') return range;
  const reaches = outlook.lore.dossiers[user].talents.map(({ action, attack }) =>
    action.type === 'attack' && attack!.kind === 'melee' ? attack!.reach : 0,
  );
  return Math.min(range, Math.max(0, ...reaches));
}

/** By the best of the barred squares round a cell. */
function wreckingWorth(outlook: Outlook, intent: Intent): WorthFrom {
  const { board, terrain } = outlook.ground;
  const context = contextFor(outlook, intent, intent.user);
  return (from) => {
    let best = 0;
    for (const cell of neighboursOf(board.grid, from, true))
      if (isBarred(terrain[cell]))
        best = Math.max(best, effectsWorth(outlook, context.ability!.effects, { ...context, cell, from }));
    return best;
  };
}

function abilityWorth(outlook: Outlook, intent: Intent): WorthFrom {
  const { table, ground, state } = outlook;
  const { user } = intent;
  const ability = table.abilities.get(intent.ability)!;
  const selector = ability.target;
  if (selector?.type === 'square' && effectsIn(ability).some(({ type }) => type === 'wreck'))
    return wreckingWorth(outlook, intent);
  if (!selector || selector.type === 'square') {
    const isOpen = state.pieces[user].at !== NONE && suits(outlook, intent, user);
    const worth = isOpen ? intentWorth(outlook, intent) : 0;
    return () => worth;
  }
  const isAll = selector.type === 'all-within';
  const { each, once } = isAll ? spreadOf(ability) : { each: ability.effects, once: [] };
  const worthOn = byPiece((piece) =>
    suits(outlook, intent, piece) ? effectsWorth(outlook, each, contextFor(outlook, intent, piece)) : 0,
  );
  const [range, own] = [
    rangeOf(outlook, user, selector),
    effectsWorth(outlook, once, contextFor(outlook, intent, user)),
  ];
  const kin = [...outlook.friends, ...outlook.enemies].filter(({ index }) =>
    isKin(outlook, user, isAll ? KINS[selector.who] : selector.type, index),
  );
  return (cell) => {
    let worth = own;
    for (const { index, at } of kin) {
      if (index !== user && distance(table.board.grid, cell, at) > range) continue;
      if (isAll) worth += worthOn(index);
      else if (outlook.favour(index) > 0 || ground.sees(cell, at)) worth = Math.max(worth, worthOn(index));
    }
    return worth;
  };
}

function deedOf(outlook: Outlook, { action, attack, endurance, mana }: Talent): Deed {
  const intent = intentOf(action);
  return {
    action,
    endurance,
    mana,
    isAttack: attack !== null,
    isRepeatable: action.type === 'attack' && attack!.features.has('multiattack'),
    worthFrom: attack ? attackWorth(outlook, intent, attack) : abilityWorth(outlook, intent),
  };
}

const MINE: Action = { type: 'mine' };

function mining(outlook: Outlook): Deed {
  const { board, rules } = outlook.table;
  const worth = oreWorth(outlook, outlook.side, 1);
  return {
    action: MINE,
    endurance: rules.mineCost,
    mana: 0,
    isAttack: false,
    isRepeatable: false,
    worthFrom: (cell) => (board.nodes.some((node) => distance(board.grid, cell, node) === 1) ? worth : 0),
  };
}

/** Those that the active character has not used up, and could pay for. */
export function deedsFor(outlook: Outlook, piece: number): Deed[] {
  const { endurance, mana } = outlook.state.pieces[piece];
  const { minors, mineCost } = outlook.table.rules;
  const deeds = outlook.lore.dossiers[piece].talents
    .filter(
      (talent) => talent.endurance <= endurance && talent.mana <= mana && !isSpent(outlook, talent.action),
    )
    .map((talent) => deedOf(outlook, talent));
  if (minors.includes('mining') && mineCost <= endurance && !isSpent(outlook, MINE))
    deeds.push(mining(outlook));
  return deeds;
}
