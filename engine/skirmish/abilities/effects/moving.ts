// Effects that move or turn a character.
import type { ActionOf } from '../../actions';
import { changeStrike } from '../../attacks/strikes';
import type { EffectOf } from '../../content/vocabulary';
import type { Move } from '../../frames';
import { FACES } from '../../rules/activation';
import { entering, relocate } from '../../rules/moving';
import { face, isStanding, pieceAt, sendToReserves, sideOf, standingOn } from '../../rules/pieces';
import { offer, type Play, schedule } from '../../rules/play';
import { isFleeing, statOf } from '../../rules/stats';
import { moveOf, stepsOf } from '../../rules/steps';
import { isEnemyEntry } from '../../rules/terrain';
import { NONE } from '../../state';
import { changeUse } from '../context';
import { type Aimed, type EffectRules, stands } from '../effect-rule';

function moveFor(play: Play, { squares, leaping }: EffectOf<'move'>, piece: number): Move {
  return moveOf(play, piece, squares ?? statOf(play, piece, 'move'), squares !== undefined, leaping);
}

/** What was aimed at one of two who change places is now aimed at the other. */
function redirect({ state }: Play, { moment, user, recipient }: Aimed): void {
  if (moment?.trigger !== 'targeted' || (moment.subject !== user && moment.subject !== recipient)) return;
  const target = moment.subject === user ? recipient : user;
  if (moment.strike === NONE) changeUse(state, moment.use, { target });
  else changeStrike(state, moment.strike, { target });
}

const othersOf = (play: Play, user: number): number[] =>
  standingOn(play, sideOf(play, user)).flatMap(({ index }) => (index === user ? [] : index));

export const movingEffects: EffectRules<'move' | 'push' | 'swap' | 'face' | 'to-reserves' | 'redeploy'> = {
  move: {
    matters: (play, effect, { recipient }) =>
      isStanding(play.state.pieces[recipient]) &&
      !isFleeing(play, recipient) &&
      stepsOf(play, moveFor(play, effect, recipient)).length > 0,
    apply: (play, effect, { recipient }) =>
      schedule(play, { kind: 'move', move: moveFor(play, effect, recipient) }),
  },

  push: {
    matters: stands,
    apply(play, { amount }, { user, recipient, strike }, { use }) {
      const { pieces } = play.state;
      const origins = [strike?.centre ?? NONE, pieces[user].at].filter(
        (cell) => cell !== NONE && cell !== pieces[recipient].at,
      );
      schedule(play, {
        kind: 'push',
        piece: recipient,
        by: user,
        way: NONE,
        from: origins[0] ?? pieces[recipient].at,
        left: amount,
        use,
      });
    },
  },

  swap: {
    matters(play, _, { user, recipient }) {
      const { state } = play;
      const mayGo = (piece: number, other: number): boolean =>
        isStanding(state.pieces[piece]) &&
        !pieceAt(state, state.pieces[piece].at, piece) &&
        !isEnemyEntry(state, sideOf(play, piece), state.pieces[other].at);
      return user !== recipient && mayGo(user, recipient) && mayGo(recipient, user);
    },
    apply(play, _, context) {
      const { user, recipient } = context;
      const [here, there] = [user, recipient].map((piece) => play.state.pieces[piece].at);
      relocate(play, user, there, 'swap');
      relocate(play, recipient, here, 'swap');
      redirect(play, context);
      schedule(play, ...entering(play, user, here, 0), ...entering(play, recipient, there, 0));
    },
  },

  face: {
    matters: stands,
    apply: (play, _, { user, recipient }) =>
      schedule(play, { kind: 'turn-about', piece: recipient, side: sideOf(play, user) }),
  },

  'to-reserves': {
    apply: (play, { clearance }, { recipient }) => sendToReserves(play, recipient, 'ability', clearance),
  },

  redeploy: {
    isImpersonal: true,
    matters: (play, _, { user }) => othersOf(play, user).length > 0,
    apply: (play, _, { user }) => schedule(play, { kind: 'redeploy', left: othersOf(play, user) }),
  },
};

export const turnAbout = offer<'turn-about', ActionOf<'face'>>((_, { side }) => side, {
  options: () => FACES,
  answer: (play, { piece }, { facing }) => face(play, piece, facing, 'turned'),
});
