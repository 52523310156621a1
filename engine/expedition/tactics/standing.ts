// One number for a whole position.
import { legalSteps } from '../rules/legal-steps';
import { usageKey } from '../powers/conditions';
import { cardOf, findUnit, inPlay, isChampion, isStunned, seatOf } from '../rules/units';
import { type Boon, OUT, OUTPOST, type State, type Unit } from '../state';
import { ambushMerits } from './ambush';
import { type Lore, roadFrom } from './lore';
import { RoutePlan } from './route-plan';
import { costOfLoss, menaceOf, type Scene, sceneOf, Traveller } from './traveller';
import { effectsWorth, statWorth, worksOnce } from './worth';

/** A power that works once is spent when it gains more than this share of its usual worth. */
const KEEPSAKE = 0.6;
const COIN = 1.5;
const LOST_TURN = 4;
/** To each champion who has still to pass it. */
const TOKEN_WORTH = { settlement: 2, hazard: -1.5, dungeon: 0, ruin: 0, portal: 0 };
/** About how often the roll for a portal comes in time. */
const PORTAL_CHANCE = 0.3;

function boonWorth({ kind, amount, lasts }: Boon): number {
  // These show in the plan of a move, or in the unit's health and energy.
  if (kind === 'ignore-hazards' || kind === 'jump-any-die' || kind === 'max-health') return 0;
  if (kind === 'test-bonus' || kind === 'extra-damage' || kind === 'prevent-damage')
    return effectsWorth([{ type: kind, amount }]) / 2;
  return lasts === 'game' || lasts === 'round' ? amount * statWorth(kind, lasts) : 0;
}

function boonsWorth({ boons }: Unit): number {
  let worth = 0;
  for (const boon of boons) worth += boonWorth(boon);
  return worth;
}

function powersWorth(scene: Scene, champion: Unit): number {
  let worth = 0;
  for (const index of champion.powers) {
    const power = cardOf(scene, champion).powers[index];
    if (!worksOnce(power)) worth += scene.lore.powerWorths[champion.card][index];
    else if (!scene.state.usedThisGame.includes(usageKey(champion, power)))
      worth += KEEPSAKE * scene.lore.powerWorths[champion.card][index];
  }
  return worth;
}

function tokensWorth({ scene, champion, road }: Traveller): number {
  const left = roadFrom(road, champion.at);
  let worth = 0;
  let shortcut = 0;
  for (const { at, kind } of scene.state.tokens) {
    const lead = left - roadFrom(road, at);
    if (lead >= 0) worth += TOKEN_WORTH[kind];
    if (kind === 'portal' && champion.at === OUTPOST) shortcut = Math.max(shortcut, lead);
  }
  return worth + PORTAL_CHANCE * shortcut;
}

export function belongings(traveller: Traveller): number {
  const { scene, champion } = traveller;
  const purse = traveller.spends ? COIN * (champion.gold + champion.experience) : 0;
  const lasting = purse + powersWorth(scene, champion) + boonsWorth(champion);
  return traveller.ahead * lasting + traveller.energyWorth() + tokensWorth(traveller);
}

function costOfChampion(scene: Scene, champion: Unit, mover: Unit | undefined): number {
  if (!inPlay(champion)) return champion.at === OUT ? costOfLoss(scene.lore) : 0;
  const traveller = new Traveller(scene, champion);
  const way =
    champion === mover
      ? new RoutePlan(traveller).bestCost()
      : traveller.burden(champion.at) + traveller.danger(champion.at);
  const waiting =
    champion.idleThrough >= scene.state.round && isStunned(scene.state, champion) ? LOST_TURN : 0;
  // What it owns eases its road, and must never seem to outweigh it, or it would be loath to arrive.
  const help = belongings(traveller);
  const most = roadFrom(traveller.road, champion.at) * 1.5;
  return way + waiting - (help > 0 ? (help * most) / (help + most) : help);
}

/** The unit that is about to choose a step. */
function moverOf(state: State): Unit | undefined {
  return state.stack.at(-1)?.kind === 'step' ? findUnit(state, state.active) : undefined;
}

/** What the champions have still to pay, in tiles: the road, the risks on it, and the enemies abroad. */
export function costOfPosition(lore: Lore, state: State): number {
  const scene = sceneOf(lore, state);
  const mover = moverOf(state);
  let cost = 0;
  for (const champion of state.champions) cost += costOfChampion(scene, champion, mover);
  for (const enemy of state.enemies) cost += menaceOf(scene, enemy) + boonsWorth(enemy);
  if (mover && !isChampion(mover) && seatOf(scene, mover))
    cost += Math.max(0, ...ambushMerits(scene, mover, legalSteps(scene, mover)));
  return state.outcome === 'timeout' || state.outcome === 'defeat' ? cost + costOfLoss(lore) : cost;
}
