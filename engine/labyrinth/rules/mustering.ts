// The first half of the set-up: the mode fills in the rooms and the teams.
import { times } from '../../core/lists';
import type { ActionOf } from '../actions';
import { CARD_KINDS, type CardKind, LISTS } from '../content/cards';
import { roomOf, TWINS } from '../content/catalogue';
import { leftIn } from '../content/supply';
import type { Secret } from '../events';
import { EVERY_TEAM, type Frame, type FrameOf } from '../frames';
import { NOBODY } from '../state';
import { arePartners, type Table, teamsAreSecret } from '../table';
import { changeHand, distinct, frequencies, type Play, type Question } from './play';

/** A secret of a seat and its partner, or with NOBODY, of no seat at all. */
export function secretOf<Value>(table: Table, seat: number, secret: Value): Secret<Value> {
  return {
    secret,
    knownTo: table.seats.filter((_, other) => arePartners(table, seat, other)).map(({ id }) => id),
  };
}

function lacking({ supplies }: Table, of: CardKind | 'pair', seat: number): number {
  return Math.max(0, supplies[of].wanted - supplies[of].given[seat].length);
}

function pairFrames(table: Table, nextChooser: () => number): Frame[] {
  const { mode, seats } = table;
  const wanted = lacking(table, 'pair', 0);
  const each = mode === 'free-choice' ? Math.floor(wanted / seats.length) : 0;
  return [
    ...seats.flatMap((_, seat) => times<Frame>(each, () => ({ kind: 'secret-pair', seat }))),
    ...seats.flatMap((_, seat) => times<Frame>(each, (nth) => ({ kind: 'settle-pair', seat, nth }))),
    ...times<Frame>(wanted - each * seats.length, () => ({
      kind: 'open-pair',
      chooser: mode === 'mutual-choice' ? nextChooser() : NOBODY,
    })),
  ];
}

function draftFrames(table: Table, first: number): Frame[] {
  const { length } = table.seats;
  let opener = first;
  return CARD_KINDS.flatMap((of) => {
    const picks = times(length * table.supplies[of].wanted, (nth) => nth)
      .filter((nth) => Math.floor(nth / length) < lacking(table, of, (opener + nth) % length))
      .map((nth) => (opener + nth) % length);
    // Whoever took the last character takes the first object.
    opener = picks.at(-1) ?? opener;
    return picks.map((seat): Frame => ({ kind: 'recruit', of, chooser: seat, team: seat }));
  });
}

/** Whether chance must first pick a seat to begin the choosing. */
export function takesTurns(table: Table): boolean {
  const isOpen = Object.values(table.supplies).some(({ wanted, given }) =>
    given.some(({ length }) => length < wanted),
  );
  return isOpen && (table.mode === 'mutual-choice' || table.mode === 'draft');
}

/** All the picks of the set-up, up to the characters on the lines. A seat makes its secret ones in one go. */
export function musterFrames(table: Table, first: number): Frame[] {
  const { mode, seats, rules } = table;
  let turns = first;
  const nextChooser = (): number => turns++ % seats.length;
  const pairs = pairFrames(table, nextChooser);
  const splits =
    table.levels > 1 ? Math.max(table.supplies.pair.wanted, table.supplies.pair.given[0].length) : 0;
  const own = (seat: number, chooser: number): Frame[] =>
    CARD_KINDS.flatMap((of) =>
      times<Frame>(lacking(table, of, seat), () => ({ kind: 'recruit', of, chooser, team: seat })),
    );
  const equal = (): Frame[] =>
    CARD_KINDS.flatMap((of) =>
      times<Frame>(Math.max(...seats.map((_, seat) => lacking(table, of, seat))), () => ({
        kind: 'recruit',
        of,
        chooser: mode === 'mutual-choice' ? nextChooser() : NOBODY,
        team: EVERY_TEAM,
      })),
    );
  const shared = (): Frame[] => {
    if (mode === 'total-random') return seats.flatMap((_, seat) => own(seat, NOBODY));
    if (mode === 'draft') return draftFrames(table, first);
    return mode === 'free-choice' ? [] : equal();
  };
  return [
    ...pairs,
    ...times<Frame>(splits, () => ({ kind: 'split-pair' })),
    ...shared(),
    ...seats.flatMap((_, seat) => [
      ...(mode === 'free-choice' ? own(seat, seat) : []),
      ...times<Frame>(rules.startingCharacters, (nth) => ({ kind: 'line-up', seat, nth })),
    ]),
  ];
}

const pairOptions = (pairs: readonly number[]): ActionOf<'pair'>[] =>
  pairs.map((pair) => ({ type: 'pair', pair }));

/** Neither in the stack nor picked by anyone. */
function unusedPairs({ table, state }: Play): number[] {
  return leftIn(table.supplies.pair, [...state.pairs, ...state.hands.flatMap(({ pairs }) => pairs)]);
}

export const secretPair: Question<'secret-pair', ActionOf<'pair'>> = {
  asks: (_, { seat }) => seat,
  options: ({ table, state }, { seat }) =>
    pairOptions(leftIn(table.supplies.pair, [...state.pairs, ...state.hands[seat].pairs])),
  answer({ table, state, events }, { seat }, { pair }) {
    changeHand(state, seat, { pairs: [...state.hands[seat].pairs, pair] });
    events?.push({ type: 'pair', by: table.seats[seat].id, ...secretOf(table, seat, table.pairs[pair].id) });
  },
};

/** Chance is asked about every pick, so that nobody can tell whether one had to be replaced. */
export const settlePair: Question<'settle-pair', ActionOf<'pair'>> = {
  asks: () => NOBODY,
  options(play, { seat, nth }) {
    const picked = play.state.hands[seat].pairs[nth];
    return pairOptions(play.state.pairs.includes(picked) ? unusedPairs(play) : [picked]);
  },
  answer({ table, state, events }, _, { pair }) {
    state.pairs = [...state.pairs, pair];
    events?.push({ type: 'pair-settled', ...secretOf(table, NOBODY, table.pairs[pair].id) });
  },
};

export const openPair: Question<'open-pair', ActionOf<'pair'>> = {
  asks: (_, { chooser }) => chooser,
  options: ({ table, state }) => pairOptions(leftIn(table.supplies.pair, state.pairs)),
  answer({ table, state, events }, { chooser }, { pair }) {
    state.pairs = [...state.pairs, pair];
    state.openPairs = [...state.openPairs, pair];
    events?.push({ type: 'pair', by: table.seats[chooser]?.id ?? null, secret: table.pairs[pair].id });
  },
};

export const splitPair: Question<'split-pair', ActionOf<'deal'>> = {
  asks: () => NOBODY,
  options({ table, state }) {
    const pair = state.pairs.find(
      (each) => !state.firstLevel.some((room) => table.rooms[room].pair === each),
    )!;
    return TWINS.map((twin) => ({ type: 'deal', room: roomOf(pair, twin) }));
  },
  answer({ table, state, events }, _, { room }) {
    state.firstLevel = [...state.firstLevel, room];
    state.openPairs = distinct([...state.openPairs, table.rooms[room].pair]);
    events?.push({ type: 'pair-split', room: table.rooms[room].id });
  },
};

function teamsFilledBy({ table, state }: Play, { of, team }: FrameOf<'recruit'>): number[] {
  if (team !== EVERY_TEAM) return [team];
  return table.seats.flatMap((_, seat) =>
    state.hands[seat][LISTS[of]].length < table.supplies[of].wanted ? seat : [],
  );
}

/** With an entry for each copy. */
function recruitable(play: Play, frame: FrameOf<'recruit'>): number[] {
  const { table, state } = play;
  const [supply, list] = [table.supplies[frame.of], LISTS[frame.of]];
  if (table.mode === 'draft')
    return leftIn(
      supply,
      state.hands.flatMap((hand) => hand[list]),
    );
  const [first = [], ...others] = teamsFilledBy(play, frame).map((seat) =>
    leftIn(supply, state.hands[seat][list]),
  );
  return first.filter((card) => others.every((left) => left.includes(card)));
}

export const recruit: Question<'recruit', ActionOf<'recruit'>> = {
  asks: (play, frame) => (recruitable(play, frame).length > 0 ? frame.chooser : null),
  options: (play, frame) => distinct(recruitable(play, frame)).map((card) => ({ type: 'recruit', card })),
  weights: (play, frame) => frequencies(recruitable(play, frame)),
  answer(play, frame, { card }) {
    const { table, state, events } = play;
    const { of, chooser, team } = frame;
    for (const seat of teamsFilledBy(play, frame)) {
      const hand = state.hands[seat];
      changeHand(state, seat, { [LISTS[of]]: [...hand[LISTS[of]], card], reserve: [...hand.reserve, card] });
    }
    const { id } = table.cards[card];
    events?.push({
      type: 'recruited',
      by: table.seats[chooser]?.id ?? null,
      seat: table.seats[team]?.id ?? null,
      kind: of,
      ...(teamsAreSecret(table) ? secretOf(table, team, id) : { secret: id }),
    });
  },
};
