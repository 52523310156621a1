// The position on show follows each event, so that a piece is never ahead of what has been told.
import { cellNamed } from '../../../../engine/core/grid';
import type { SkirmishEvent } from '../../../../engine/skirmish/events';
import { FACINGS } from '../../../../engine/skirmish/map/geometry';
import { change } from '../../../../engine/skirmish/rules/pieces';
import type { Play } from '../../../../engine/skirmish/rules/play';
import { setTerrain } from '../../../../engine/skirmish/rules/terrain';
import { cloneState, NONE, type Piece, type State } from '../../../../engine/skirmish/state';
import type { Table } from '../../../../engine/skirmish/table';

export const pieceNamed = ({ members }: Table, id: string | null): number =>
  members.findIndex((member) => member.id === id);

function changesBy({ table }: Play, { counters }: Piece, event: SkirmishEvent): Partial<Piece> | undefined {
  const { grid } = table.board;
  switch (event.type) {
    case 'deployed':
      return { at: cellNamed(grid, event.at), facing: FACINGS.indexOf(event.facing) };
    case 'moved':
      return { at: cellNamed(grid, event.to) };
    case 'faced':
      return { facing: FACINGS.indexOf(event.facing) };
    case 'left':
      return { at: NONE };
    case 'escaped':
    case 'defeated':
      return { at: NONE, fate: event.type };
    case 'pool':
      return { [event.pool]: event.holds };
    case 'counter':
      return { counters: { ...counters, [event.counter]: event.holds } };
    case 'injured':
    case 'healed':
      return { injuries: event.holds };
    default:
      return undefined;
  }
}

/** Only what moves or flashes. The rest catches up after the last event of a decision. */
export function sightAfter({ table, state: before }: Play, event: SkirmishEvent): State {
  const play = { table, state: cloneState(before) };
  const { state } = play;
  const piece = pieceNamed(
    table,
    event.type === 'injured' ? event.target : ('piece' in event && event.piece) || null,
  );
  const changes = piece === NONE ? undefined : changesBy(play, state.pieces[piece], event);
  if (changes) change(state, piece, changes);
  else if (event.type === 'activation') state.active = { piece, used: [] };
  else if (event.type === 'terrain')
    setTerrain(play, cellNamed(table.board.grid, event.at), event.terrain, event.level);
  else if (event.type === 'door')
    setTerrain(
      play,
      cellNamed(table.board.grid, event.at),
      event.change === 'opened' ? 'open-door' : 'closed-door',
    );
  else return before;
  return state;
}
