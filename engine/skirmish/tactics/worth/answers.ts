// The worth of effects that answer or change something under way.
import { opponentOf } from '../../abilities/context';
import { armsAgainst, squaresToward } from '../../attacks/arming';
import { UNARMED } from '../../content/attack';
import type { EffectOf } from '../../content/vocabulary';
import { statOf } from '../../rules/stats';
import { type Moment, NONE } from '../../state';
import { boonOf } from '../../table';
import type { Outlook } from '../outlook';
import { pendingWorth } from './blows';
import type { Occasion } from './effects';
import { fullWorth, isInTheFray, lossesOf, priceOf } from './prices';
import { launchWorth, useWorth } from './uses';

/** Of an attack that was never aimed, with one weapon and less its cost. */
export function armedWorth(outlook: Outlook, effect: string, weapon: number, occasion: Occasion): number {
  const [{ user }, target] = [occasion, opponentOf(occasion)];
  const { area, cost } = outlook.table.attackOf(user, effect, weapon);
  const cells = squaresToward(outlook, user, area, target);
  return (
    launchWorth(outlook, { effect, weapon, target, cells }, occasion) -
    outlook.favour(user) * priceOf(outlook, user, { endurance: cost })
  );
}

export function answerWorth(outlook: Outlook, effect: EffectOf<'attack'>, occasion: Occasion): number {
  const name = outlook.table.scripts.nameOf(effect);
  if (occasion.cell !== undefined && !effect.weapon && effect.area?.shape === 'blast')
    return launchWorth(
      outlook,
      { effect: name, weapon: UNARMED, target: NONE, cells: [occasion.cell] },
      occasion,
    );
  const worths = armsAgainst(outlook, effect, occasion).map((weapon) =>
    armedWorth(outlook, name, weapon, occasion),
  );
  if (worths.length === 0) return 0;
  return outlook.favour(occasion.user) > 0 ? Math.max(...worths) : Math.min(...worths);
}

export function negationWorth(outlook: Outlook, { use, strike }: Moment): number {
  const { uses, strikes } = outlook.state;
  if (strike !== NONE) return -pendingWorth(outlook, strikes[strike]);
  return -useWorth(outlook, uses[use], uses[use].target, uses[use].cells);
}

export function rerollWorth(outlook: Outlook, moment: Moment): number {
  const strike = outlook.state.strikes[moment.strike];
  return pendingWorth(outlook, { ...strike, status: 'pending', crit: false }) - pendingWorth(outlook, strike);
}

/** A swap is worth what it turns aside. */
export function swapWorth(outlook: Outlook, { moment, user }: Occasion, recipient: number): number {
  const strike = outlook.state.strikes[moment?.strike ?? NONE];
  if (!strike || moment!.trigger !== 'targeted' || ![user, recipient].includes(strike.target)) return 0;
  const { pieces } = outlook.state;
  const swapped = outlook.supposing({
    pieces: pieces
      .with(user, { ...pieces[user], at: pieces[recipient].at })
      .with(recipient, { ...pieces[recipient], at: pieces[user].at }),
  });
  const target = strike.target === user ? recipient : user;
  return pendingWorth(swapped, { ...strike, target }) - pendingWorth(outlook, strike);
}

type Bestowal = EffectOf<'modify' | 'grant'>;

/** To its recipient, for one turn. */
function lastingWorth(outlook: Outlook, effect: Bestowal, piece: number): number {
  const { state } = outlook;
  const edge = outlook.tastes.edge * (isInTheFray(outlook, piece) ? 1 : 0.2);
  if (effect.type === 'modify') {
    const { stat, amount, how = 'add' } = effect;
    if (stat === 'slots') return 0;
    if (stat === 'injuries') return 2 * edge * (how === 'add' ? -amount : Math.max(0, 1.5 - amount));
    const rise = how === 'add' ? amount : amount - (stat === 'pow' ? 3 : statOf(outlook, piece, stat));
    return edge * (how === 'cap' ? Math.min(0, rise) : rise) * (stat === 'tuf' ? 3 : 1);
  }
  if (state.pieces[piece].boons.some(({ aspect }) => aspect === effect.quality)) return 0;
  const lossBy = lossesOf(outlook, piece);
  switch (effect.quality) {
    case 'doomed':
      return -fullWorth(outlook, piece);
    case 'clinging':
      // With no recovery to come, it outlasts the game.
      return (outlook.activationsLeft(piece) > 0 ? 0.2 : 1) * fullWorth(outlook, piece);
    case 'unyielding':
      return isInTheFray(outlook, piece) && lossBy(2) === lossBy(Infinity) ? 0.2 * lossBy(2) : 0;
    case 'hidden':
      return 4 * edge;
    case 'flight':
    case 'leaping':
      return outlook.tastes.edge;
    case 'exposed':
      return -edge / 2;
    default:
      return 0;
  }
}

export function boonWorth(outlook: Outlook, effect: Bestowal, { moment }: Occasion, piece: number): number {
  const { lasts = 'attack' } = effect;
  const strike = outlook.state.strikes[moment?.strike ?? NONE];
  const now = strike
    ? pendingWorth(outlook, { ...strike, boons: [...strike.boons, { ...boonOf('', effect), piece }] }) -
      pendingWorth(outlook, strike)
    : 0;
  if (lasts === 'attack') return now;
  const turns = lasts === 'game' && effect.type === 'modify' ? 1 + outlook.turnsLeft / 2 : 1;
  return now + outlook.favour(piece) * turns * lastingWorth(outlook, effect, piece);
}
