// Who takes part in a combat.
import { type ActionOf, PASS, SIDE_IDS } from '../actions';
import { has } from '../content/cards';
import type { Frame } from '../frames';
import { ATTACK, type Combat, DEFENCE, NOBODY, type Side, type State, type Token } from '../state';
import { areAdjacent } from './dungeon';
import { type Play, type Procedure, type Question, schedule } from './play';
import { traitsInForce } from './sight';
import { isStanding } from './tokens';

export const BOTH_SIDES: readonly number[] = [ATTACK, DEFENCE];

export function changeSide(state: State, side: number, change: Partial<Side>): void {
  const sides = state.combat!.sides.with(side, { ...state.combat!.sides[side], ...change });
  state.combat = { ...state.combat!, sides: [sides[ATTACK], sides[DEFENCE]] };
}

export function fightersOf({ tokens, combat }: State, side: number): Token[] {
  return combat!.sides[side].fighters.map((index) => tokens[index]);
}

/** Whose character attacks, or is named. */
export const colourOf = (state: State, side: number): number => fightersOf(state, side)[0].owner;

/** A neutral attacker has its card from the active seat. A charmed one has it from its owner. */
export function combatBetween({ turn }: State, attacker: Token, defender: Token): Combat {
  const sideOf = ({ index }: Token, seat: number): Side => ({
    seat,
    fighters: [index],
    confused: false,
    card: null,
  });
  const seat = attacker.owner === NOBODY ? turn.seat : attacker.owner;
  return { sides: [sideOf(attacker, seat), sideOf(defender, defender.owner)], aloof: [] };
}

/** A seat's characters that are fit to fight, stand next to a fighter of those sides, and have not declared themselves. */
export function bystanders(play: Play, seat: number, sides: readonly number[]): Token[] {
  const { tokens, turn, combat } = play.state;
  const near = sides.flatMap((side) => fightersOf(play.state, side));
  const declared = [...combat!.aloof, ...combat!.sides.flatMap(({ fighters }) => fighters)];
  return tokens.filter(
    (token) =>
      token.owner === seat &&
      seat !== NOBODY &&
      isStanding(play, token) &&
      token.healedOn !== turn.number &&
      !declared.includes(token.index) &&
      near.some(({ at }) => areAdjacent(play, token.at, at)),
  );
}

const isUntouchable = (play: Play, token: Token): boolean => has(traitsInForce(play, token), 'untouchable');

function enlist({ state, events }: Play, token: Token, side: number): void {
  changeSide(state, side, { fighters: [...state.combat!.sides[side].fighters, token.index] });
  events?.push({ type: 'joined', token: token.id, side: SIDE_IDS[side] });
}

/** Adds all who must join, and gives the first whose owner has a choice. */
export function closeRanks(play: Play): Frame | undefined {
  for (;;) {
    const waiting = BOTH_SIDES.flatMap((side) =>
      bystanders(play, colourOf(play.state, side), [1 - side]).map((token) => ({ token, side })),
    );
    const bound = waiting.filter(({ token }) => !isUntouchable(play, token));
    if (bound.length === 0)
      return waiting[0] && { kind: 'volunteer', token: waiting[0].token.index, side: waiting[0].side };
    for (const { token, side } of bound) enlist(play, token, side);
  }
}

export const rally: Procedure<'rally'> = {
  proceed(play, frame) {
    const { table, state } = play;
    const volunteer = closeRanks(play);
    if (volunteer) return schedule(play, volunteer, frame);
    if (!table.rules.allies) return;
    const involved = state.combat!.sides.map(({ seat }) => seat);
    const clockwise = table.seats.map((_, step) => (involved[ATTACK] + step) % table.seats.length);
    schedule(
      play,
      ...clockwise.filter((seat) => !involved.includes(seat)).map((seat): Frame => ({ kind: 'ally', seat })),
    );
  },
};

export const volunteer: Question<'volunteer', ActionOf<'join' | 'pass'>> = {
  asks: ({ state }, { token }) => state.tokens[token].owner,
  options: (_, { side }) => [{ type: 'join', side }, PASS],
  answer(play, { token, side }, { type }) {
    const { table, state, events } = play;
    if (type === 'join') return enlist(play, state.tokens[token], side);
    state.combat = { ...state.combat!, aloof: [...state.combat!.aloof, token] };
    events?.push({ type: 'passed', seat: table.seats[state.tokens[token].owner].id, on: 'joining' });
  },
};

export const ally: Question<'ally', ActionOf<'join' | 'pass'>> = {
  asks: (play, { seat }) => (bystanders(play, seat, BOTH_SIDES).length > 0 ? seat : null),
  // A neutral character fights alone.
  options: ({ state }) => [
    ...BOTH_SIDES.filter((side) => colourOf(state, side) !== NOBODY).map(
      (side) => ({ type: 'join', side }) as const,
    ),
    PASS,
  ],
  answer(play, { seat }, action) {
    if (action.type === 'pass')
      return void play.events?.push({ type: 'passed', seat: play.table.seats[seat].id, on: 'joining' });
    const allies = bystanders(play, seat, BOTH_SIDES);
    for (const token of allies) {
      if (allies.length === 1 || !isUntouchable(play, token)) enlist(play, token, action.side);
      else schedule(play, { kind: 'volunteer', token: token.index, side: action.side });
    }
  },
};
