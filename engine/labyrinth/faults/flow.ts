// Whether the steps that are still to be done follow from the rules, and fit the position.
import { isSameJson } from '../../core/same-json';
import { allDiffer } from '../../core/toolkit/shape';
import { DEEDS, deedsOf } from '../deeds/deeds';
import type { Frame } from '../frames';
import { currentOptions, whoIsAsked } from '../rules/machine';
import { setUpFrames } from '../rules/opening';
import type { Play } from '../rules/play';
import { roomsLeftFor } from '../rules/revealing';
import { isFigure, isStanding } from '../rules/tokens';
import { pointsFor } from '../rules/turn';
import { ATTACK, DEFENCE, NOBODY } from '../state';

/** The kinds of a turn's frames, from the last to be done to the next. */
const COMBAT = 'combat-card( confuse){0,2}( rally volunteer|( ally)*( volunteer)*)';
const SEQUEL = `(move|draw-room|orient|place-tokens|draw-scroll|dodge|${COMBAT})`;
const TURN = new RegExp(`^end-turn act( action-card)?( aim| aftermath ${SEQUEL})?$`);

/** The stack holds the rest of the set-up, and perhaps the hiding of one token. */
function followsSetUp({ table, state }: Play): boolean {
  const ahead = state.stack.toReversed();
  if (['hiding-place', 'hide'].includes(ahead[0]?.kind)) ahead.shift();
  return (
    state.round === 0 &&
    [NOBODY, ...table.seats.keys()].some((chooser) =>
      isSameJson(setUpFrames(table, chooser).slice(-ahead.length), ahead),
    )
  );
}

function followsTurn({ table, state }: Play): boolean {
  const kinds = state.stack.map(({ kind }) => kind);
  return state.round > 0 && state.turn.seat in table.seats && TURN.test(kinds.join(' '));
}

function fits(play: Play, frame: Frame): boolean {
  const { tokens, rooms, turn } = play.state;
  switch (frame.kind) {
    case 'action-card':
      return turn.card === 0;
    case 'aim': {
      const [token, source] = [tokens[frame.token], tokens[frame.source]?.id];
      if (pointsFor(play, token) === 0 || DEEDS[frame.deed].isAimless) return false;
      return deedsOf(play, token).some((each) => each.deed === frame.deed && each.source === source);
    }
    case 'move':
    case 'draw-scroll':
    case 'dodge':
    case 'volunteer':
      return isStanding(play, tokens[frame.token]) && tokens[frame.token].owner !== NOBODY;
    case 'draw-room':
      return rooms[frame.place] === null;
    case 'orient':
      return rooms[frame.place] === null && roomsLeftFor(play, frame.place).includes(frame.room);
    case 'place-tokens':
      return rooms[frame.place] !== null;
    default:
      return true;
  }
}

function isCombatSound(play: Play): boolean {
  const { combat, stack, tokens, turn } = play.state;
  if (!combat) return stack.every(({ kind }) => kind !== 'combat-card');
  const { sides } = combat;
  const fighters = sides.flatMap((side) => side.fighters);
  const [attacker, defender] = sides.map((side) => tokens[side.fighters[0]].owner);
  return (
    stack.some(({ kind }) => kind === 'combat-card') &&
    allDiffer(fighters) &&
    fighters.every((index) => isFigure(play, tokens[index])) &&
    sides[ATTACK].seat === (attacker === NOBODY ? turn.seat : attacker) &&
    sides[DEFENCE].seat === defender &&
    (defender !== NOBODY || (sides[DEFENCE].card === null && sides[DEFENCE].fighters.length === 1))
  );
}

export function* flowFaults(play: Play): Iterable<string> {
  const { outcome, actor, stack, turn } = play.state;
  if (!isCombatSound(play)) {
    yield 'the combat makes no sense.';
  } else if (outcome !== null) {
    if (actor !== null || stack.length > 0 || turn.seat === NOBODY)
      yield 'the game is neither over nor going on.';
  } else if (!(turn.number === 0 ? followsSetUp(play) : followsTurn(play))) {
    yield 'it does not say how the game goes on.';
  } else if (!stack.every((frame) => fits(play, frame))) {
    yield 'the action under way does not fit the position.';
  } else if (actor === null || whoIsAsked(play) !== actor || currentOptions(play).length === 0) {
    yield 'nobody has anything to decide.';
  }
}
