// What the current decision is about.
import { count, possessive } from '../../core/words';
import { aimedAttack } from '../abilities/aiming';
import type { Die, Frame, FrameOf, Purpose } from '../frames';
import { type Play, topFrame } from '../rules/play';
import { type Moment, NONE } from '../state';
import { SEATS } from '../table';
import { injuriesText } from './log';
import { abilityName, pieceName, seatName } from './names';

const PURPOSES: Record<Purpose, string> = {
  cover: 'against total cover',
  hit: 'to hit',
  injury: 'to injure',
  contest: 'for the contest',
  ability: 'for the ability',
  plan: 'to set aside',
};

function dieText({ table }: Play, { purpose, roller, against, needs }: Die): string {
  const victim =
    against !== NONE && (purpose === 'hit' || purpose === 'injury') ? ` ${pieceName(table, against)}` : '';
  const need = needs > 0 ? (needs > 10 ? ', which nothing reaches' : `, which needs ${needs} or more`) : '';
  return `${roller === NONE ? 'the' : possessive(pieceName(table, roller))} roll ${PURPOSES[purpose]}${victim}${need}`;
}

/** What a reaction would answer. */
export function momentText(
  { table, state }: Play,
  { trigger, subject, source, use, strike }: Moment,
): string {
  const who = subject === NONE ? 'A meteor' : pieceName(table, subject);
  const other = source === NONE ? null : pieceName(table, source);
  const { ability = '' } = state.uses[use] ?? {};
  const means = ability ? abilityName(table, ability) : 'an attack';
  const texts: Partial<Record<Moment['trigger'], string>> = {
    activating: `${who} is about to activate`,
    'activation-start': `${who} activates`,
    'leaving-square': `${who} is about to move on`,
    'entered-square': `${who} has moved`,
    declared: `${who} declares ${means}`,
    targeted: other ? `${other} aims ${means} at ${who}` : `${who} is targeted`,
    attacking: `${who} is about to roll to hit${other ? ` ${other}` : ''}`,
    'before-roll': `${other ?? 'A meteor'} is about to roll to hit ${who}`,
    'hit-rolled': `${other ?? 'A meteor'} has rolled a hit on ${who}`,
    hit: `${who} is hit${state.strikes[strike]?.crit ? ' critically' : ''}${other ? ` by ${other}` : ''}`,
    injuring: `${who} is about to take ${injuriesText(state.strikes[strike]?.injuries ?? 0)}`,
    defeated: `${who} is about to be defeated`,
    removed: `${who} is defeated`,
    'after-attack': `The attack on ${who} is over`,
    'dealt-injury': `${who} has injured ${other ?? 'an enemy'}`,
    injured: `${who} is injured`,
    struck: `${who} has been hit`,
    deployed: `${who} is deployed`,
    recovery: `${who} recovers`,
    'attack-made': `${who} has made an attack`,
  };
  return texts[trigger] ?? 'The game begins';
}

function aimText(play: Play, { intent, cells }: FrameOf<'aim'>): string {
  const what = intent.ability ? abilityName(play.table, intent.ability) : 'the attack';
  const area = aimedAttack(play, intent)?.area;
  if (area?.shape === 'chain') return `mark square ${cells.length + 1} of ${area.size} for ${what}.`;
  return `pick ${area ? 'the centre' : 'the target'} of ${what}.`;
}

function errandOf(play: Play, frame: Frame): string {
  const { table, state } = play;
  const name = (piece: number): string => pieceName(table, piece);
  const active = state.active ? name(state.active.piece) : '';
  switch (frame.kind) {
    case 'entry':
      return `put entry point ${state.gates.filter(({ side }) => side === frame.side).length + 1} of up to ${table.rules.entryPoints} in a wall. Your characters come in by them.`;
    case 'exit':
      return `put exit ${state.gates.length + 1} of ${table.rules.exits} in a wall of your zone.`;
    case 'deploy':
      return `put ${name(frame.piece)} on the board.`;
    case 'pick':
      return `pick a character to ${state.turn === 0 ? 'deploy' : 'activate'}.`;
    case 'arrive':
      return `bring ${active} onto the board.`;
    case 'act':
      return state.pieces[state.active!.piece].at === NONE
        ? `move ${active} in through an entry point.`
        : `act with ${active}.`;
    case 'facing':
      return `choose which way ${active} faces.`;
    case 'move':
      return `move ${name(frame.move.piece)}, with ${frame.move.bySquares ? count(frame.move.left, 'square') : `${frame.move.left} movement`} left.`;
    case 'flee':
      return `choose which way ${name(frame.move.piece)} flees.`;
    case 'push':
      return `choose which way ${name(frame.piece)} is knocked.`;
    case 'turn-about':
      return `turn ${name(frame.piece)}.`;
    case 'window':
      return `${momentText(play, frame.moment)}. React?`;
    case 'aim':
      return aimText(play, frame);
    case 'plan':
      return `use the planned ${state.sides[state.actor!].planned} for ${dieText(play, frame.die)}?`;
    case 'luck':
      return `the die shows ${state.dice.at(-1)} in ${dieText(play, frame.die)}. Spend ${possessive(name(frame.piece))} Luck to roll again?`;
    default:
      return ERRANDS[frame.kind] ?? 'decide.';
  }
}

const ERRANDS: Partial<Record<Frame['kind'], string>> = {
  roles: 'choose who attacks.',
  stronghold: 'name the room that you will hold.',
  end: 'choose the end that you will defend.',
  runner: 'secretly name your runner, who must escape by an exit.',
  redeploy: 'pick a character to deploy again, or pass.',
  perform: 'pick a second target for the Fork.',
  'fork-keep': 'pick the target whose result you keep.',
  choose: 'choose one.',
  raise: 'pick a square to raise.',
  tunnel: 'clear the rubble, or collapse the tunnel?',
  abyss: 'pick the square of the abyss.',
  arm: 'pick the weapon.',
  enlist: 'pick an ally to pay for helping, or pass.',
  volley: 'pick whom to strike next.',
  barrage: 'pick the next target of the barrage, or stop.',
};

export function promptOf(play: Play): string {
  const { state, table } = play;
  const frame = topFrame(state);
  if (!frame)
    return state.winner === NONE ? 'The battle is a draw.' : `${seatName(SEATS[state.winner])} has won.`;
  if (state.actor !== NONE) return `${seatName(SEATS[state.actor!])}: ${errandOf(play, frame)}`;
  if (frame.kind === 'die') return `A D10 for ${dieText(play, frame.die)}.`;
  return frame.kind === 'flip'
    ? `Flip the token on ${table.board.names[table.board.treasures[frame.spot]]}. What does it show?`
    : 'A coin decides who attacks.';
}
