import { count, withArticle } from '../../core/words';
import { SIDE_IDS } from '../actions';
import { EVERY_TEAM, type Frame } from '../frames';
import { leadersOf } from '../rules/ending';
import { type Play, topFrame } from '../rules/play';
import { nextToPlace } from '../rules/revealing';
import { NOBODY } from '../state';
import { tokenName } from '../table';
import { DEED_WORDS } from './deed-text';
import { OUTCOME_NAMES, winnersText } from './log';

function teamName({ table, state }: Play, team: number): string {
  if (team === EVERY_TEAM) return 'every team';
  return team === state.actor ? 'your team' : `${table.seats[team].name}’s team`;
}

function questionOf(play: Play, frame: Frame): string {
  const { table, state } = play;
  const named = (token: number): string => tokenName(table, state.tokens[token].id);
  const picks = state.actor === NOBODY ? 'Draw' : 'Choose';
  switch (frame.kind) {
    case 'first':
      return {
        choosing: 'Who chooses first?',
        hiding: 'Who hides the first token?',
        playing: 'Who plays first?',
      }[frame.of];
    case 'secret-pair':
      return 'Choose a pair of rooms, in secret.';
    case 'settle-pair':
      return 'Add a chosen pair to the stack, or another if it is there already.';
    case 'open-pair':
      return `${picks} a pair of rooms.`;
    case 'split-pair':
      return 'Which room of the pair lies on the first level?';
    case 'recruit':
      return `${picks} ${withArticle(frame.of)} for ${teamName(play, frame.team)}.`;
    case 'line-up':
      return `Who starts on ${table.board.names[table.board.lines[frame.seat].spots[frame.nth]]}?`;
    case 'hiding-place':
      return 'Choose a room to hide a token in.';
    case 'hide':
      return `What do you hide in room ${frame.place + 1}?`;
    case 'action-card':
      return 'Play an action card.';
    case 'act':
      return state.turn.points > 0
        ? `Act, with ${count(state.turn.points, 'action point')} left, or end the turn.`
        : 'Spend the extra points, or end the turn.';
    case 'aim':
      return `${DEED_WORDS[frame.deed].label} (${named(frame.token)}). ${DEED_WORDS[frame.deed].question}`;
    case 'move':
      return `Move ${named(frame.token)}, with ${count(frame.left, 'step')} left.`;
    case 'draw-room':
      return `What does room ${frame.place + 1} turn out to be?`;
    case 'orient':
      return 'Which way does it face? Count clockwise quarter turns from how it is drawn.';
    case 'place-tokens':
      return `Place ${tokenName(table, nextToPlace(play, frame.place)!.id)}.`;
    case 'draw-scroll':
      return 'Which scroll does the library hold?';
    case 'dodge':
      return `Where does ${named(frame.token)} flee from the lava?`;
    case 'ally':
      return 'Do your characters join a side of this combat?';
    case 'volunteer':
      return `Does ${named(frame.token)} join the ${SIDE_IDS[frame.side]}?`;
    case 'confuse':
      return 'Do you use Confusion, to leave the other side’s card to chance?';
    default:
      return `${picks} a combat card.`;
  }
}

export function promptOf(play: Play): string {
  const { table, state } = play;
  if (state.outcome !== null) {
    const winners = leadersOf(play).map((seat) => table.seats[seat].name);
    return `${OUTCOME_NAMES[state.outcome]}: ${winnersText(winners)}`;
  }
  const question = questionOf(play, topFrame(state)!);
  return state.actor === NOBODY ? question : `${table.seats[state.actor!].name}: ${question}`;
}
