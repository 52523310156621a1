// What an attack would come to, and the choices that a combat asks for.
import { NO_CELL } from '../../core/grid';
import type { Random } from '../../core/random';
import type { ActionOf } from '../actions';
import { has, traitIn } from '../content/cards';
import { combatCardsOf, isForeseen, sideToPick, tallyOf } from '../rules/combat';
import { distinct, frequencies } from '../rules/play';
import { BOTH_SIDES, bystanders, fightersOf } from '../rules/rallying';
import { isWounded } from '../rules/tokens';
import { ATTACK, NOBODY, type Token, UNSEEN } from '../state';
import { type Duel, gainsAgainst, mixesFor, type Odds, oddsOf } from './duels';
import { USUAL_STAKE } from './lore';
import type { Figure, Outlook } from './outlook';
import { TASTES } from './tastes';

/** An attack with a smaller chance than this would only be made again and again. */
export const FORLORN = 0.1;
/** Below this share, a card is in a mix only because the search for it was short. */
const TRACE = 0.04;
/** What it takes for a bystander to get into a fight, or a reader to part with a scroll. */
const RELUCTANCE = 0.03;

export interface Forecast extends Odds {
  /** The totals before cards. */
  readonly own: number;
  readonly rival: number;
  readonly gain: number;
}

function strengthOf(outlook: Outlook, { token, kit }: Figure, cell: number, isAttacking: boolean): number {
  const terrain = outlook.atlas.dungeon.terrain[cell];
  let strength = (isAttacking ? kit.attack : kit.defence) - (isWounded(token) ? kit.card.strength : 0);
  for (const trait of kit.traits)
    if (trait.type === 'bonus' && trait.when === terrain) strength += trait.amount;
  return strength;
}

/** An attack from a cell, where the attacker need not stand yet. */
export function forecastOf(outlook: Outlook, attacker: Figure, from: number, defender: Figure): Forecast {
  const { state, atlas, care } = outlook;
  const cellOf = (figure: Figure): number => (figure === attacker ? from : figure.token.at);
  const fighters = [attacker, defender];
  const colours = [attacker.token.owner, defender.token.owner];
  for (const fighter of fighters) {
    const opposing = colours[1 - colours.indexOf(fighter.token.owner)];
    for (let edge = cellOf(fighter) * 4; edge < cellOf(fighter) * 4 + 4 && opposing !== NOBODY; edge++) {
      const cell = atlas.dungeon.next[edge];
      if (cell === NO_CELL) continue;
      for (const other of outlook.figures) {
        const { at, owner, woundedOn, healedOn } = other.token;
        if (at !== cell || owner !== opposing || woundedOn > 0 || healedOn === state.turn.number) continue;
        if (!fighters.includes(other) && !other.kit.isUntouchable) fighters.push(other);
      }
    }
  }

  let own = 0;
  let rival = 0;
  let won = 0;
  let lost = 0;
  let foresees = false;
  const slayer = has(defender.kit.traits, 'dragon')
    ? traitIn(attacker.kit.traits, 'dragonslayer')
    : undefined;
  for (const fighter of fighters) {
    const [cell, isAttacking] = [cellOf(fighter), fighter.token.owner === colours[ATTACK]];
    const strength = strengthOf(outlook, fighter, cell, isAttacking);
    if (isAttacking) {
      own += strength;
      // Whoever beats a neutral attacker scores for it.
      lost +=
        fighter.token.owner === NOBODY ? -outlook.deathOf(fighter.token) : outlook.defeatOf(fighter, cell);
      foresees ||= fighter.kit.foresees;
    } else {
      rival += strength;
      won += outlook.defeatOf(fighter, cell, fighter === defender && slayer !== undefined);
    }
  }
  own += slayer?.amount ?? 0;
  const { win, loss, cost } = outlook.oddsBetween(outlook.seat, colours[1], foresees)(own - rival);
  const gain = win * won + care * (loss * lost - cost);
  return { win, loss, cost, own, rival, gain: win < FORLORN ? Math.min(0, gain) : gain };
}

/** What this seat gains if a side of the combat under way loses. */
function defeatOfSide(outlook: Outlook, side: number, joining: readonly Token[] = []): number {
  const fighters = [...fightersOf(outlook.state, side), ...joining];
  return fighters.reduce((sum, token) => sum + outlook.defeatOf(outlook.figureOf(token)), 0);
}

/** The combat under way, from one side. A card that is picked and known is that side's only one. */
export function duelOf(outlook: Outlook, side: number): Duel {
  const { state, table, care } = outlook;
  const [own, rival] = [side, 1 - side].map((each) => {
    const { seat, card } = state.combat!.sides[each];
    const { total, card: counted } = tallyOf(outlook, each);
    const strength = total - counted;
    if (seat === NOBODY) return { strength, cards: [table.rules.neutralCard] };
    return { strength, cards: card === null || card === UNSEEN ? combatCardsOf(outlook, seat) : [card] };
  });
  const isAttacking = side === ATTACK;
  // Near the end, there is nothing left to save a card for.
  const price = TASTES.card * (state.decisive ? 0.1 : 0.3 + 0.7 * care);
  return {
    own: distinct(own.cards),
    rival: distinct(rival.cards),
    lead: own.strength - rival.strength,
    // An attack is made for the odds that the usual stake gives, so it is played for no less.
    win: Math.max(isAttacking ? USUAL_STAKE : 0, defeatOfSide(outlook, 1 - side)),
    loss: -defeatOfSide(outlook, side) * (isAttacking ? care : 1),
    tie: isAttacking ? -TASTES.point : TASTES.point,
    foreseer: !isForeseen(outlook) ? null : isAttacking ? 'own' : 'rival',
    ownPrice: price,
    rivalPrice: price,
  };
}

/** How often this seat would play each of `duel.own`. */
export function cardShares(outlook: Outlook, side: number, duel: Duel): number[] {
  const { confused, seat } = outlook.state.combat!.sides[1 - side];
  if (duel.rival.length > 1 && !confused)
    return mixesFor(duel).own.map((share) => (share < TRACE ? 0 : share));
  const drawn = duel.rival.length > 1 ? frequencies(combatCardsOf(outlook, seat)) : [1];
  const tickets = drawn.reduce((sum, each) => sum + each);
  const gains = gainsAgainst(
    duel,
    drawn.map((each) => each / tickets),
  );
  return gains.map((_, index) => Number(index === gains.indexOf(Math.max(...gains))));
}

export function rateCards(outlook: Outlook, options: readonly ActionOf<'card'>[], random: Random): number[] {
  const side = sideToPick(outlook)!;
  const duel = duelOf(outlook, side);
  const shares = cardShares(outlook, side, duel);
  const drawn = duel.own[random.weighted(shares.map((share) => Math.ceil(share * 1000)))];
  return options.map(({ value }) => (value === drawn ? 2 : shares[duel.own.indexOf(value)]));
}

function expectedOf(duel: Duel, change: Partial<Duel> = {}): number {
  const changed = { ...duel, ...change };
  // Those who play the cards fight for their own stakes, whatever a bystander makes of them.
  const { win, loss } = oddsOf({ ...changed, win: 1, loss: 1 });
  return win * changed.win - loss * changed.loss;
}

/** What it gains this seat if some of its characters join a side. */
export function gainOfJoining(outlook: Outlook, side: number, joining?: readonly Token[]): number {
  const allies = joining ?? bystanders(outlook, outlook.seat, BOTH_SIDES);
  const duel = duelOf(outlook, side);
  const help = allies.reduce(
    (sum, token) => sum + strengthOf(outlook, outlook.figureOf(token), token.at, side === ATTACK),
    0,
  );
  // An ally scores nothing, and a kill is a rival's point.
  const isOwnFight = outlook.state.combat!.sides[side].seat === outlook.seat;
  const share = isOwnFight ? 1 : 0.4;
  const named = fightersOf(outlook.state, 1 - side)[0];
  const win = isOwnFight || !isWounded(named) ? share * duel.win : -share;
  const loss = share * duel.loss;
  const risked = defeatOfSide(outlook, side) - defeatOfSide(outlook, side, allies);
  const joined = expectedOf(duel, { lead: duel.lead + help, win, loss: loss + risked });
  return joined - expectedOf(duel, { win, loss }) - RELUCTANCE;
}

/** What it gains a side to have the other's card drawn blind, less the scroll. */
export function gainOfConfusing(outlook: Outlook, side: number): number {
  const duel = duelOf(outlook, side);
  const cards = combatCardsOf(outlook, outlook.state.combat!.sides[1 - side].seat);
  const blind = frequencies(cards).map((count) => count / cards.length);
  const [confused, clear] = [blind, mixesFor(duel).rival].map((shares) =>
    Math.max(...gainsAgainst(duel, shares)),
  );
  return confused - clear - RELUCTANCE;
}
