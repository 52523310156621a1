// Fork: one use is resolved against two enemies, each on a copy of the world, and its user keeps one.
import { type ActionOf, target as targeting } from '../actions';
import type { EventOf } from '../events';
import { idOf, removeCounter, sideOf, turnToward } from '../rules/pieces';
import { type Play, type Procedure, type Question, schedule } from '../rules/play';
import { type Cost, pay } from '../rules/pools';
import type { State, World } from '../state';
import { changeUse } from './context';

const worldOf = ({ pieces, sides, changes, dents, abysses }: State): World => ({
  pieces,
  sides,
  changes,
  dents,
  abysses,
});

function report(play: Play, use: number, stage: EventOf<'fork'>['stage'], target: number): void {
  play.events?.push({
    type: 'fork',
    piece: idOf(play, play.state.uses[use].user),
    stage,
    target: idOf(play, target),
  });
}

export function beginFork(play: Play, use: number, second: number): void {
  const { state } = play;
  const { user, target } = state.uses[use];
  removeCounter(play, user, 'fork');
  state.fork = { targets: [target, second], before: worldOf(state), first: null, paid: [] };
  report(play, use, 'split', second);
  report(play, use, 'first', target);
  const resolving = { kind: 'resolve', use, wasTargeted: false } as const;
  schedule(play, resolving, { kind: 'fork-over', use }, resolving, { kind: 'fork-keep', use });
}

/** A reaction stays paid for, whichever branch is kept. */
export function noteCost(state: State, piece: number, { endurance, mana }: Required<Cost>): void {
  const { fork } = state;
  if (fork)
    state.fork = { ...fork, paid: [...fork.paid, { branch: fork.first ? 1 : 0, piece, endurance, mana }] };
}

export const forkOver: Procedure<'fork-over'> = {
  proceed(play, { use }) {
    const { state } = play;
    const fork = state.fork!;
    const target = fork.targets[1];
    state.fork = { ...fork, first: worldOf(state) };
    Object.assign(state, fork.before);
    changeUse(state, use, { target, negated: false, helped: false });
    report(play, use, 'second', target);
    turnToward(play, state.uses[use].user, state.pieces[target].at);
  },
};

export const forkKeep: Question<'fork-keep', ActionOf<'target'>> = {
  asks: (play, { use }) => sideOf(play, play.state.uses[use].user),
  options: ({ state }) => state.fork!.targets.map(targeting),
  answer(play, { use }, { piece }) {
    const { state } = play;
    const { targets, first, paid } = state.fork!;
    const kept = targets.indexOf(piece);
    if (kept === 0) Object.assign(state, first);
    state.fork = null;
    report(play, use, 'kept', piece);
    for (const payment of paid) if (payment.branch !== kept) pay(play, payment.piece, payment);
  },
};
