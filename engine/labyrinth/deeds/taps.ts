// The Problem with Taps: a gear floods one square for the rest of the turn.
import type { ActionOf, Aim } from '../actions';
import { hasFor } from '../content/cards';
import { SIDE_NAMES } from '../rooms/plan';
import { adjacentCells, dungeonOf, sideTowards } from '../rules/dungeon';
import { annihilate, destroy, kill, travel } from '../rules/fates';
import { type Play, type Question, schedule } from '../rules/play';
import { push } from '../rules/pushing';
import { addMark, printedTerrain, squareOf, withTwin } from '../rules/rooms';
import { cardOf, isCarried, isCharacter, isWounded, loadOf, tokensAt } from '../rules/tokens';
import { isExit, walkerOf } from '../rules/walker';
import { NOBODY, type Token } from '../state';
import { type Deed, standsOnGear } from './deed';
import { mayStepOnto } from './travelling';

/**
 * Water goes by the direction of its flow, which is that of the push. Lava needs none.
 * Our ruling: a closed portcullis holds a flood back, as a wall does.
 */
function floodsIn(play: Play, place: number): Aim[] {
  const { board } = play.table;
  const { terrain, mist, tapped } = dungeonOf(play);
  if (tapped.some((cell) => board.placeAt[cell] === place)) return [];
  return board.places[place].cells.flatMap((cell): Aim[] => {
    if (terrain[cell] !== 'floor' || mist[cell]) return [];
    const sources = adjacentCells(play, cell).filter(
      (source) => board.placeAt[source] === place && printedTerrain(play, source) === terrain[source],
    );
    if (sources.some((source) => terrain[source] === 'lava')) return [{ cell, way: 'lava' }];
    return sources
      .filter((source) => terrain[source] === 'water')
      .map((source) => ({ cell, way: SIDE_NAMES[sideTowards(board, source, cell)] }));
  });
}

function destroyObjectsOf(play: Play, figure: Token, element: 'water' | 'lava'): void {
  for (const held of loadOf(play.state, figure)) if (!isCharacter(play, held)) destroy(play, held, element);
}

function burnUp(play: Play, figure: Token): void {
  destroyObjectsOf(play, figure, 'lava');
  kill(play, figure, 'lava', play.state.turn.seat);
}

function engulf(play: Play, token: Token, element: 'water' | 'lava', flow: number): void {
  const { seat } = play.state.turn;
  if (!isCharacter(play, token)) return annihilate(play, token, element, seat);
  const { hasRope, traits } = walkerOf(play, token);
  // The aftermath takes the load of one that dwells there.
  if (hasRope || hasFor(traits, 'dwell', element)) return;
  if (element === 'lava')
    return isWounded(token) ? burnUp(play, token) : schedule(play, { kind: 'dodge', token: token.index });
  destroyObjectsOf(play, token, element);
  if (hasFor(traits, 'dies-in', element)) kill(play, token, element, seat);
  else push(play, token, flow);
}

export const tap: Deed = {
  aims: (play, { token }) =>
    standsOnGear(play, token)
      ? withTwin(play.state, play.table.board.placeAt[token.at]).flatMap((place) => floodsIn(play, place))
      : [],
  perform(play, _, { cell, way }) {
    const element = way === 'lava' ? 'lava' : 'water';
    addMark(play, cell!, { kind: element, square: squareOf(play, cell!) });
    play.events?.push({ type: 'flood', at: play.table.board.names[cell!], terrain: element, stands: true });
    const flow = SIDE_NAMES.findIndex((name) => name === way);
    for (const token of tokensAt(play.state, cell!))
      if (!isCarried(token)) engulf(play, token, element, flow);
  },
};

/** Our ruling: a character with no speed cannot dodge. */
function refugesOf(play: Play, token: Token): number[] {
  if (token.owner === NOBODY || cardOf(play, token).speed === 0) return [];
  return adjacentCells(play, token.at).filter(
    (cell) => !isExit(play, token, cell) && mayStepOnto(play, token, cell),
  );
}

export const dodge: Question<'dodge', ActionOf<'dodge'>> = {
  asks(play, frame) {
    const token = play.state.tokens[frame.token];
    return refugesOf(play, token).length > 0 ? token.owner : null;
  },
  options: (play, { token }) =>
    refugesOf(play, play.state.tokens[token]).map((cell) => ({ type: 'dodge', cell })),
  answer: (play, { token }, { cell }) => travel(play, play.state.tokens[token], cell, 'dodge'),
  proceed: (play, { token }) => burnUp(play, play.state.tokens[token]),
};
