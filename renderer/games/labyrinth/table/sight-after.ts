import { cellNamed } from '../../../../engine/core/grid';
import type { LabyrinthEvent } from '../../../../engine/labyrinth/events';
import { NONE } from '../../../../engine/labyrinth/rooms/board';
import { changeHand, type Play } from '../../../../engine/labyrinth/rules/play';
import { changeRoom, turnRoom } from '../../../../engine/labyrinth/rules/rooms';
import { changeToken, loadOf, relocate, tokenNamed } from '../../../../engine/labyrinth/rules/tokens';
import { cloneState, GONE, type State, type Token } from '../../../../engine/labyrinth/state';
import { seatNamed } from '../../../../engine/labyrinth/table';

/** The position to show between two events of one action. What it leaves out shows once the action is over. */
export function sightAfter({ table, state: before }: Play, event: LabyrinthEvent): State {
  const state = cloneState(before);
  // A token that has only just come into play is not known here yet.
  const token: Token | undefined = 'token' in event ? tokenNamed(state, event.token) : undefined;
  const remove = (gone: Token, fate: Token['fate']): Token =>
    changeToken(state, gone, { at: GONE, holder: NONE, fate });

  if (event.type === 'rotated') turnRoom({ table, state }, event.place - 1, event.quarters);
  else if (event.type === 'level') changeRoom(state, event.place - 1, { level: event.level });
  else if (event.type === 'fought') state.combat = null;
  else if (event.type === 'revealed') {
    const room = table.rooms.findIndex(({ id }) => id === event.room);
    state.rooms = state.rooms.with(event.place - 1, {
      room,
      quarters: event.quarters,
      level: 'normal',
      marks: [],
    });
  } else if (event.type === 'scored') {
    const seat = seatNamed(table, event.seat);
    changeHand(state, seat, { points: state.hands[seat].points + event.points });
  } else if (!token) return before;
  else if (event.type === 'moved') relocate(state, token, cellNamed(table.board.grid, event.to));
  else if (event.type === 'wounded') changeToken(state, token, { woundedOn: state.turn.number });
  else if (event.type === 'healed') changeToken(state, token, { woundedOn: 0 });
  else if (event.type === 'died' || event.type === 'destroyed') remove(token, 'dead');
  else if (event.type === 'escaped')
    [token, ...loadOf(state, token)].forEach((each) => remove(each, 'escaped'));
  else return before;
  return state;
}
