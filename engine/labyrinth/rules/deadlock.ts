// Our ruling: a game is over when nobody could ever fight, reveal a room or earn a point again.
import type { LabyrinthEvent } from '../events';
import { FOOTINGS } from '../rooms/terrain';
import { cloneState, NOBODY, type Token } from '../state';
import { adjacentCells, dungeonOf } from './dungeon';
import { type Future, futuresOf, handOver, isUndisturbed, roomsKey, type Rules } from './futures';
import { type Play, topFrame } from './play';
import { cardOf, isStanding } from './tokens';

// Beyond these, no proof is sought, and the game goes on.
const MOST_ARRANGEMENTS = 60;
const MOST_FUTURES = 12_000;

/** How many squares a character could walk to, counted no further than matters. */
function freedomOf(play: Play, token: Token): number {
  const { terrain } = dungeonOf(play);
  const cells = new Set([token.at]);
  for (const cell of cells) {
    if (cells.size > MOST_ARRANGEMENTS) break;
    for (const far of adjacentCells(play, cell)) if (FOOTINGS[terrain[far]] === 'ground') cells.add(far);
  }
  return cells.size;
}

function areAllConfined(play: Play): boolean {
  let arrangements = 1;
  for (const token of play.state.tokens) {
    if (token.owner === NOBODY || !isStanding(play, token) || cardOf(play, token).speed === 0) continue;
    arrangements *= freedomOf(play, token);
    if (arrangements > MOST_ARRANGEMENTS) return false;
  }
  return true;
}

/** Everything that a seat's options depend on. */
function keyOf({ state }: Future): string {
  const { turn, tokens, hands } = state;
  const frame = topFrame(state)!;
  const age = (number: number): number => (number === turn.number ? 2 : 0);
  const standings = tokens.map(
    ({ card, at, holder, fate, woundedOn, healedOn, pushedOn, wallsBroken }) =>
      `${card} ${fate ?? at} ${holder} ${woundedOn && 1 + age(woundedOn)}${age(healedOn)}${age(pushedOn)}${wallsBroken}`,
  );
  const doing = JSON.stringify([frame.kind === 'move' ? { ...frame, from: 0 } : frame, turn.extras]);
  return `${turn.seat} ${doing} ${standings} ${hands.map(({ jumpCards }) => jumpCards)} ${roomsKey(state)}`;
}

/** Nobody gains by killing their own, or by stepping off and on a pentacle that they hold, so neither counts. */
function isEventful({ table, state: now }: Play, { state, events }: Future): boolean {
  const { seat } = state.turn;
  const movesScore = (event: LabyrinthEvent): boolean => {
    if (event.type !== 'pentacle') return event.type === 'scored' && event.reason !== 'suicide';
    const isOwn = now.pentacles.some((held) => held.place === event.place - 1 && held.seat === seat);
    return !isOwn || (event.seat !== null && event.seat !== table.seats[seat].id);
  };
  return !isUndisturbed(state) || events.some(movesScore);
}

/** Between two turns. It is true only after all that the seats could do, even together, has been tried. */
export function isDeadlocked({ table, state }: Play, rules: Rules): boolean {
  if (!areAllConfined({ table, state })) return false;
  const start = { table, state: cloneState(state) };
  handOver(start, 0);
  let tried = 0;
  for (const future of futuresOf(start, rules, { after: (seat) => (seat + 1) % table.seats.length, keyOf }))
    if (isEventful({ table, state }, future) || ++tried > MOST_FUTURES) return false;
  return true;
}
