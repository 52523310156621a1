// A seat's turn: an action card, and then deeds until its points run out.
import { type ActionOf, type Aim, type DeedName, END } from '../actions';
import { without } from '../content/supply';
import { doerOf } from '../deeds/deed';
import { DEEDS, deedsOf } from '../deeds/deeds';
import { NONE } from '../rooms/board';
import { NOBODY, type State, type Token } from '../state';
import { settle } from './aftermath';
import { endGame, hasCharacters, type Judge, outcomeAfterTurn } from './ending';
import { spend } from './fates';
import { changeHand, distinct, type Play, type Procedure, type Question, schedule } from './play';
import { allMarks, removeMark } from './rooms';
import { cardOf, isFigure, tokenNamed } from './tokens';

export const beginTurn: Procedure<'begin-turn'> = {
  proceed(play, { seat }) {
    const { table, state, events } = play;
    if (seat === state.first) {
      state.round++;
      events?.push({ type: 'round', round: state.round });
    }
    state.turn = { seat, number: state.turn.number + 1, card: 0, points: 0, extras: [] };
    if (!hasCharacters(play, seat)) return schedule(play, { kind: 'end-turn' });
    events?.push({ type: 'turn', seat: table.seats[seat].id });
    schedule(play, { kind: 'action-card' }, { kind: 'act' }, { kind: 'end-turn' });
  },
};

/** A card may exceed the highest yet played by at most 1. The lowest in hand is always allowed. */
export function playableCards({ table, state }: Play): number[] {
  const { seat } = state.turn;
  const { actionCards } = state.hands[seat];
  const limit = Math.max(state.highestCards[table.board.lines[seat].level] + 1, Math.min(...actionCards));
  return distinct(actionCards).filter((value) => value <= limit);
}

export const actionCard: Question<'action-card', ActionOf<'play'>> = {
  asks: ({ state }) => state.turn.seat,
  options: (play) => playableCards(play).map((value) => ({ type: 'play', value })),
  answer({ table, state, events }, _, { value }) {
    const { seat } = state.turn;
    const { level } = table.board.lines[seat];
    changeHand(state, seat, { actionCards: without(state.hands[seat].actionCards, [value]) });
    state.highestCards = state.highestCards.with(level, Math.max(state.highestCards[level], value));
    state.turn.card = state.turn.points = value;
    events?.push({ type: 'action-card', seat: table.seats[seat].id, value });
  },
};

export function extraPointsOf({ turn }: State, token: Token): number {
  return turn.extras.find((extra) => extra.token === token.index)?.points ?? 0;
}

function isOnActiveLevel({ table: { board }, state }: Play, { at }: Token): boolean {
  return board.places[board.placeAt[at]]?.level === board.lines[state.turn.seat].level;
}

/** How many action points the active seat could spend on a character now. */
export function pointsFor(play: Play, token: Token): number {
  const { turn } = play.state;
  if (!isFigure(play, token) || token.healedOn === turn.number) return 0;
  const isAtCommand = token.owner === turn.seat || (token.owner === NOBODY && isOnActiveLevel(play, token));
  return extraPointsOf(play.state, token) + (isAtCommand ? turn.points : 0);
}

/** A character's own points go first, since no other can use them. */
function pay(state: State, token: Token): void {
  const { turn } = state;
  if (extraPointsOf(state, token) === 0) turn.points--;
  else {
    turn.extras = turn.extras
      .map((extra) => (extra.token === token.index ? { ...extra, points: extra.points - 1 } : extra))
      .filter(({ points }) => points > 0);
  }
}

function perform(play: Play, deed: DeedName, token: number, source: number, aim: Aim): void {
  const doer = doerOf(play, token, source);
  pay(play.state, doer.token);
  if (doer.source && cardOf(play, doer.source).once) spend(play, doer.token, doer.source);
  schedule(play, { kind: 'aftermath' });
  DEEDS[deed].perform(play, doer, aim);
}

export const act: Question<'act', ActionOf<'act' | 'end'>> = {
  asks: ({ state: { turn } }) => (turn.points > 0 || turn.extras.length > 0 ? turn.seat : null),
  options(play) {
    const options: ActionOf<'act' | 'end'>[] = [];
    for (const token of play.state.tokens)
      if (pointsFor(play, token) > 0) options.push(...deedsOf(play, token));
    options.push(END);
    return options;
  },
  answer(play, frame, action) {
    if (action.type === 'end') return;
    const { table, state, events } = play;
    const { type, ...named } = action;
    events?.push({ ...named, type: 'deed', seat: table.seats[state.turn.seat].id });
    const token = tokenNamed(state, action.token).index;
    const source = action.source ? tokenNamed(state, action.source).index : NONE;
    schedule(play, frame);
    if (DEEDS[action.deed].isAimless) perform(play, action.deed, token, source, {});
    else schedule(play, { kind: 'aim', deed: action.deed, token, source });
  },
};

export const aim: Question<'aim', ActionOf<'at'>> = {
  asks: ({ state }) => state.turn.seat,
  options: (play, { deed, token, source }) =>
    DEEDS[deed].aims(play, doerOf(play, token, source)).map((each) => ({ type: 'at', ...each })),
  answer: (play, { deed, token, source }, action) => perform(play, deed, token, source, action),
};

export function closeTaps(play: Play): void {
  const { table, state, events } = play;
  const { rooms } = state;
  for (const { place, cell, mark } of allMarks(play)) {
    if (mark.kind !== 'water' && mark.kind !== 'lava') continue;
    removeMark(state, place, mark);
    events?.push({ type: 'flood', at: table.board.names[cell], terrain: mark.kind, stands: false });
  }
  if (state.rooms !== rooms) settle(play, state.turn.seat);
}

/** To judge a deadlock takes all the rules, these among them, so the judge is handed in. */
export const endTurn = (isDeadlocked: Judge): Procedure<'end-turn'> => ({
  proceed(play) {
    const { table, state, events } = play;
    const { seat, card, points } = state.turn;
    if (card > 0) events?.push({ type: 'turn-ended', seat: table.seats[seat].id, unspent: points });
    state.turn = { ...state.turn, points: 0, extras: [] };
    if (state.hands[seat].actionCards.length === 0)
      changeHand(state, seat, { actionCards: table.rules.actionCards });
    closeTaps(play);
    const next = (seat + 1) % table.seats.length;
    const outcome = outcomeAfterTurn(play, next === state.first, isDeadlocked);
    if (outcome) endGame(play, outcome);
    else schedule(play, { kind: 'begin-turn', seat: next });
  },
});
