// The cards of a combat, and its result.
import { type ActionOf, PASS, SIDE_IDS } from '../actions';
import { has, traitIn } from '../content/cards';
import { without } from '../content/supply';
import type { FightingSide } from '../events';
import { NONE } from '../rooms/board';
import { ATTACK, DEFENCE, NOBODY, type Token } from '../state';
import { settle } from './aftermath';
import { areAdjacent, dungeonOf } from './dungeon';
import { kill, spend, wound } from './fates';
import { secretOf } from './mustering';
import { changeHand, distinct, frequencies, type Play, type Question, schedule } from './play';
import { BOTH_SIDES, changeSide, colourOf, combatBetween, fightersOf } from './rallying';
import { isInAntiMagicZone, isOpenToMagic, traitsInForce } from './sight';
import { cardOf, isCarried, isObjectWith, isStanding, isWounded, suits, tokenNamed } from './tokens';

export function beginCombat(play: Play, attacker: Token, defender: Token): void {
  play.state.combat = combatBetween(play.state, attacker, defender);
  play.events?.push({ type: 'combat', attacker: attacker.id, defender: defender.id });
  schedule(
    play,
    { kind: 'rally' },
    { kind: 'confuse', side: ATTACK },
    { kind: 'confuse', side: DEFENCE },
    { kind: 'combat-card' },
  );
}

/** The dragons of the other side that a fighter's Dragonslayer threatens. */
function quarryOf(play: Play, fighter: Token, side: number): Token[] {
  if (!has(traitsInForce(play, fighter), 'dragonslayer')) return [];
  return fightersOf(play.state, 1 - side).filter(
    (foe) => has(traitsInForce(play, foe), 'dragon') && areAdjacent(play, fighter.at, foe.at),
  );
}

/** With its bonuses, in the combat that is under way. */
export function strengthOf(play: Play, fighter: Token, side: number): number {
  const traits = traitsInForce(play, fighter);
  const occasions = [side === ATTACK ? 'attacking' : 'defending', dungeonOf(play).terrain[fighter.at]];
  let strength = isWounded(fighter) ? 0 : cardOf(play, fighter).strength;
  for (const trait of traits)
    if (trait.type === 'bonus' && occasions.includes(trait.when)) strength += trait.amount;
  return quarryOf(play, fighter, side).length > 0
    ? strength + traitIn(traits, 'dragonslayer')!.amount
    : strength;
}

function readableScrolls(play: Play, side: number): Token[] {
  const { table, state } = play;
  const { placeAt } = table.board;
  const [seat, foes] = [colourOf(state, side), fightersOf(state, 1 - side)];
  return state.tokens.filter((scroll) => {
    if (!isCarried(scroll) || !isObjectWith(play, scroll, 'confusion')) return false;
    const [reader, card] = [state.tokens[scroll.holder], cardOf(play, scroll)];
    if (seat === NOBODY || reader.owner !== seat || !isStanding(play, reader) || !suits(play, card, reader))
      return false;
    if (reader.healedOn === state.turn.number || (card.magic && isInAntiMagicZone(play, reader.at)))
      return false;
    const isInRoom = ({ at }: Token): boolean => placeAt[at] !== NONE && placeAt[at] === placeAt[reader.at];
    const isTargetable = ({ owner, at }: Token): boolean => owner !== NOBODY && isOpenToMagic(play, at);
    return [...fightersOf(state, side), ...foes].some(isInRoom) && foes.some(isTargetable);
  });
}

export const confuse: Question<'confuse', ActionOf<'read' | 'pass'>> = {
  asks: (play, { side }) => (readableScrolls(play, side).length > 0 ? colourOf(play.state, side) : null),
  options: (play, { side }) => [
    ...readableScrolls(play, side).map(({ id }) => ({ type: 'read', token: id }) as const),
    PASS,
  ],
  answer(play, { side }, action) {
    const { table, state, events } = play;
    const seatOf = (each: number): string => table.seats[state.combat!.sides[each].seat].id;
    if (action.type === 'pass')
      return void events?.push({ type: 'passed', seat: seatOf(side), on: 'confusion' });
    const scroll = tokenNamed(state, action.token);
    const reader = state.tokens[scroll.holder];
    if (cardOf(play, scroll).once) spend(play, reader, scroll);
    changeSide(state, 1 - side, { confused: true });
    events?.push({ type: 'confused', token: reader.id, seat: seatOf(1 - side) });
  },
};

/** The defender picks first, and face up. */
export function isForeseen(play: Play): boolean {
  return fightersOf(play.state, ATTACK).some((fighter) => has(traitsInForce(play, fighter), 'foresight'));
}

/** The side whose card comes next, if any. Chance draws last where it can, so that it has no secret to keep. */
export function sideToPick(play: Play): number | undefined {
  const { sides } = play.state.combat!;
  const order = isForeseen(play) || sides[ATTACK].confused ? [DEFENCE, ATTACK] : BOTH_SIDES;
  return order.find((side) => sides[side].card === null && sides[side].seat !== NOBODY);
}

/** Our ruling: a seat whose cards have run out plays a 0. */
export function combatCardsOf({ state }: Play, seat: number): readonly number[] {
  const { combatCards } = state.hands[seat];
  return combatCards.length > 0 ? combatCards : [0];
}

/** As it stands. A card that is not picked yet counts 0. */
export function tallyOf(play: Play, side: number): FightingSide {
  const { table, state } = play;
  const { seat, card: picked } = state.combat!.sides[side];
  const card = seat === NOBODY ? table.rules.neutralCard : Math.max(0, picked ?? 0);
  const fighters = fightersOf(state, side).map((fighter) => ({
    token: fighter.id,
    strength: strengthOf(play, fighter, side),
  }));
  const total = fighters.reduce((sum, { strength }) => sum + strength, card);
  return { seat: table.seats[seat]?.id ?? null, card, fighters, total };
}

function defeat(play: Play, winner: number): void {
  const { state } = play;
  const culprit = state.combat!.sides[winner].seat;
  const slain = fightersOf(state, winner).flatMap((fighter) => quarryOf(play, fighter, winner));
  for (const loser of fightersOf(state, 1 - winner)) {
    if (isWounded(loser) || loser.owner === NOBODY || slain.includes(loser))
      kill(play, loser, 'combat', culprit);
    else wound(play, loser, culprit);
  }
  settle(play, culprit);
}

function resolve(play: Play): void {
  const { state, events } = play;
  const [attack, defence] = BOTH_SIDES.map((side) => tallyOf(play, side));
  const winner = attack.total === defence.total ? null : attack.total > defence.total ? ATTACK : DEFENCE;
  events?.push({ type: 'fought', attack, defence, winner: winner === null ? null : SIDE_IDS[winner] });
  for (const { seat, card } of state.combat!.sides)
    if (card) changeHand(state, seat, { combatCards: without(state.hands[seat].combatCards, [card]) });
  if (winner !== null) defeat(play, winner);
  state.combat = null;
}

const cardsToPickFrom = (play: Play): readonly number[] =>
  combatCardsOf(play, play.state.combat!.sides[sideToPick(play)!].seat);

export const combatCard: Question<'combat-card', ActionOf<'card'>> = {
  asks(play) {
    const side = sideToPick(play);
    if (side === undefined) return null;
    const { confused, seat } = play.state.combat!.sides[side];
    return confused ? NOBODY : seat;
  },
  options: (play) => distinct(cardsToPickFrom(play)).map((value) => ({ type: 'card', value })),
  weights: (play) => frequencies(cardsToPickFrom(play)),
  answer(play, frame, { value }) {
    const { table, state, events } = play;
    const side = sideToPick(play)!;
    const { seat, confused } = state.combat!.sides[side];
    changeSide(state, side, { card: value });
    const secret = side === DEFENCE && isForeseen(play) ? { secret: value } : secretOf(table, seat, value);
    events?.push({ type: 'combat-card', seat: table.seats[seat].id, drawn: confused, ...secret });
    schedule(play, frame);
  },
  proceed: resolve,
};
