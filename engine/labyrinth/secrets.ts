// What a seat may not see, taken out of a state and out of events, and guessed at again for a bot.
import type { Random } from '../core/random';
import { CARD_KINDS, type CardKind, LISTS } from './content/cards';
import { leftIn, without } from './content/supply';
import type { LabyrinthEvent } from './events';
import { combatCardsOf, isForeseen } from './rules/combat';
import { changeHand, topFrame } from './rules/play';
import { BOTH_SIDES, changeSide } from './rules/rallying';
import { changeToken, onBoard } from './rules/tokens';
import { cloneState, DEFENCE, type Hand, NOBODY, type State, type Token, UNSEEN } from './state';
import { arePartners, type Table, teamsAreSecret } from './table';

const padded = (known: readonly number[], length: number): number[] =>
  Array.from({ length }, (_, index) => known[index] ?? UNSEEN);

const isFaceDown = ({ id, origin }: Token): boolean => id === '' && origin === 'team';

function concealedHand(table: Table, state: State, seat: number): Hand {
  const hand = state.hands[seat];
  const teamOf = (kind: CardKind): readonly number[] => {
    if (!teamsAreSecret(table)) return hand[LISTS[kind]];
    const given = table.supplies[kind].given[seat];
    const shown = state.tokens
      .filter(
        ({ id, owner, origin, card }) =>
          id && owner === seat && origin === 'team' && table.cards[card].kind === kind,
      )
      .map(({ card }) => card);
    return padded([...given, ...without(shown, given)], hand[LISTS[kind]].length);
  };
  return {
    ...hand,
    pairs: padded([], hand.pairs.length),
    characters: teamOf('character'),
    objects: teamOf('object'),
    reserve: padded([], hand.reserve.length),
  };
}

/** A copy with UNSEEN for all that a seat may not see, or with NOBODY an onlooker. The order of its lists tells nothing. */
export function concealed(table: Table, state: State, viewer: number): State {
  const knows = (seat: number): boolean => arePartners(table, viewer, seat);
  const picked = state.hands.flatMap(({ pairs }, seat) => (knows(seat) ? pairs : []));
  const known = state.pairs.filter((pair) => state.openPairs.includes(pair) || picked.includes(pair));
  const sight = cloneState(state);
  sight.pairs = padded(
    known.sort((a, b) => a - b),
    state.pairs.length,
  );
  sight.hands = state.hands.map((hand, seat) => (knows(seat) ? hand : concealedHand(table, state, seat)));
  sight.tokens = state.tokens.map((token) =>
    isFaceDown(token) && !knows(token.owner) ? { ...token, card: UNSEEN } : token,
  );
  state.combat?.sides.forEach(({ seat, card }, side) => {
    if (card === null || knows(seat) || (side === DEFENCE && isForeseen({ table, state }))) return;
    changeSide(sight, side, { card: UNSEEN });
  });
  return sight;
}

/** Replaces each UNSEEN with one that is still to be had. */
function filled(list: readonly number[], left: (taken: number[]) => number[], random: Random): number[] {
  const whole = [...list];
  whole.forEach((each, index) => {
    if (each === UNSEEN) whole[index] = random.pick(left(whole));
  });
  return whole;
}

function guessTokens(table: Table, state: State, seat: number, random: Random): void {
  const [characters, objects] = CARD_KINDS.map((kind) =>
    filled(state.hands[seat][LISTS[kind]], (taken) => leftIn(table.supplies[kind], taken), random),
  );
  const own = state.tokens.filter(({ owner, origin }) => owner === seat && origin !== 'play');
  let unplaced = without(
    [...characters, ...objects],
    own.map(({ card }) => card),
  );
  const kindOf = (token: Token): CardKind | null => {
    if (onBoard(token)) return 'character';
    return table.board.places[token.place].objectsOnly ? 'object' : null;
  };
  const unseen = own.filter(({ card }) => card === UNSEEN);
  // Those whose kind is known choose first, or none of that kind might be left.
  for (const token of [...unseen.filter(kindOf), ...unseen.filter((each) => !kindOf(each))]) {
    const kind = kindOf(token);
    const card = random.pick(unplaced.filter((each) => kind === null || table.cards[each].kind === kind));
    unplaced = without(unplaced, [card]);
    changeToken(state, token, { card });
  }
  changeHand(state, seat, { characters, objects, reserve: unplaced });
}

/** A whole state that a concealed one could have come from. */
export function guessed(table: Table, sight: State, random: Random): State {
  const state = cloneState(sight);
  const supply = table.supplies.pair;
  const picked = sight.hands.flatMap(({ pairs }) => pairs);
  state.pairs = filled(sight.pairs, (taken) => leftIn(supply, [...taken, ...picked]), random);
  sight.hands.forEach((hand, seat) => {
    if (hand.pairs.includes(UNSEEN))
      changeHand(state, seat, {
        pairs: filled(hand.pairs, (taken) => leftIn(supply, [...taken, ...supply.given[0]]), random),
      });
    const hasSecrets =
      hand.reserve.includes(UNSEEN) ||
      sight.tokens.some(({ owner, card }) => owner === seat && card === UNSEEN);
    if (hasSecrets) guessTokens(table, state, seat, random);
  });
  for (const side of BOTH_SIDES) {
    const { seat = NOBODY, card } = state.combat?.sides[side] ?? {};
    if (card === UNSEEN)
      changeSide(state, side, { card: random.pick(combatCardsOf({ table, state }, seat)) });
  }
  return state;
}

/** Whether the other seats must look away while the acting seat decides. */
export function isSecretDecision(table: Table, state: State): boolean {
  if (state.actor === null || state.actor === NOBODY) return false;
  const { kind } = topFrame(state)!;
  if (kind === 'recruit') return teamsAreSecret(table);
  if (kind === 'combat-card') return !isForeseen({ table, state });
  return ['secret-pair', 'line-up', 'hiding-place', 'hide'].includes(kind);
}

export function witnessed(events: readonly LabyrinthEvent[], seat: string | null): LabyrinthEvent[] {
  return events.map((event) => {
    if (!('knownTo' in event) || event.knownTo!.includes(seat!)) return event;
    const { secret, ...seen } = event;
    return seen;
  });
}

export function discloses({ type }: LabyrinthEvent): boolean {
  return type === 'fought' || type === 'revealed' || type === 'lines-shown';
}
