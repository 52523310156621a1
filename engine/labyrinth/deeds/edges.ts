// Deeds that open, close and break portcullises and walls. Each aims at the square beyond the edge.
import { NO_CELL } from '../../core/grid';
import { traitIn } from '../content/cards';
import type { EventOf } from '../events';
import { edgeOf, SIDES } from '../rooms/plan';
import { dungeonOf, sideTowards } from '../rules/dungeon';
import type { Play } from '../rules/play';
import { addMark, drawnEdge, marksAround, removeMark } from '../rules/rooms';
import { changeToken } from '../rules/tokens';
import type { Mark, Token } from '../state';
import { atCells, type Deed } from './deed';
import { behindWalls } from './travelling';

function openGateAt(play: Play, cell: number, towards: number): Mark | undefined {
  const opened = marksAround(play, cell).filter((mark) => mark.kind === 'open-gate');
  if (opened.length === 0) return undefined;
  const { square, side } = drawnEdge(play, cell, towards);
  return opened.find((mark) => 'side' in mark && mark.square === square && mark.side === side);
}

function behindGates(play: Play, cell: number, openToo: boolean): number[] {
  const { edges } = dungeonOf(play);
  return SIDES.filter(
    (side) => edges[edgeOf(cell, side)] === 'gate' || (openToo && openGateAt(play, cell, side)),
  )
    .map((side) => play.table.board.beyond[edgeOf(cell, side)])
    .filter((far) => far !== NO_CELL);
}

function markEdge(
  play: Play,
  from: number,
  to: number,
  kind: 'open-gate' | 'broken-gate' | 'broken-wall',
): void {
  addMark(play, from, { kind, ...drawnEdge(play, from, sideTowards(play.table.board, from, to)) });
}

function report({ table, events }: Play, token: Token, far: number, change: EventOf<'edge'>['change']): void {
  const { names } = table.board;
  events?.push({ type: 'edge', token: token.id, at: names[token.at], beyond: names[far], change });
}

export const lockpick: Deed = {
  aims: (play, { token }) => atCells(behindGates(play, token.at, true)),
  perform(play, { token }, { cell }) {
    const { board } = play.table;
    const open = openGateAt(play, token.at, sideTowards(board, token.at, cell!));
    if (open) removeMark(play.state, board.placeAt[token.at], open);
    else markEdge(play, token.at, cell!, 'open-gate');
    report(play, token, cell!, open ? 'closed' : 'opened');
  },
};

export const breakGate: Deed = {
  aims: (play, { token }) => atCells(behindGates(play, token.at, false)),
  perform(play, { token }, { cell }) {
    markEdge(play, token.at, cell!, 'broken-gate');
    report(play, token, cell!, 'broken');
  },
};

export const breakWall: Deed = {
  aims: (play, { token, traits }) =>
    token.wallsBroken < traitIn(traits, 'break-wall')!.amount ? atCells(behindWalls(play, token.at)) : [],
  perform(play, { token }, { cell }) {
    // Between two rooms, each has a wall of its own to lose.
    for (const [from, to] of [
      [token.at, cell!],
      [cell!, token.at],
    ]) {
      const side = sideTowards(play.table.board, from, to);
      if (dungeonOf(play).edges[edgeOf(from, side)] !== 'open') markEdge(play, from, to, 'broken-wall');
    }
    changeToken(play.state, token, { wallsBroken: token.wallsBroken + 1 });
    report(play, token, cell!, 'breached');
  },
};
