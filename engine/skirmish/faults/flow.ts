// Whether the steps that are still to be done follow from the rules, and fit the position.
import type { Frame } from '../frames';
import { currentOptions, whoIsAsked } from '../rules/machine';
import type { Play } from '../rules/play';
import { PHASES } from '../rules/turn';
import { NONE } from '../state';
import { isResolvable } from './resolving';

/** The kinds of the frames that order a game, from the last to be done to the next. All others resolve something. */
const SET_UP =
  /^(roles|turn phase phase phase( stronghold| entry| runner( exit( end)?)?)?|turn( phase)* pick)$/;
const TURN =
  /^turn(( phase){3}|( phase)* pick( meteor| arrive| activation| recovery( facing( act( activation)?)?)?)?)$/;
const ORDERING = new Set(`${SET_UP.source} ${TURN.source}`.match(/[a-z]+/g));

const isOrdering = ({ kind }: Frame): boolean => ORDERING.has(kind);

function followsTheRules({ table, state }: Play): boolean {
  const frames = state.stack.filter(isOrdering);
  const kinds = frames.map(({ kind }) => kind).join(' ');
  const phases = frames.flatMap((frame) => (frame.kind === 'phase' ? frame.phase : [])).reverse();
  const isEntryRight = !kinds.includes('entry') || table.deployment === 'entry-point';
  return (
    (state.turn === 0 ? SET_UP : TURN).test(kinds) &&
    isOrdering(state.stack[0]) &&
    isEntryRight &&
    (!kinds.includes('pick') || (state.phase > 0 && phases.join() === PHASES.slice(state.phase).join())) &&
    // An activation that has been put off has no character by the time that it would arrive.
    (kinds.endsWith('arrive') || /activation|recovery/.test(kinds) === (state.active !== null))
  );
}

export function* flowFaults(play: Play): Iterable<string> {
  const { outcome, winner, actor, stack } = play.state;
  if ((winner === NONE) !== (outcome === null || outcome === 'draw')) {
    yield 'its winner does not fit its outcome.';
  } else if (outcome !== null) {
    if (actor !== null || stack.length > 0) yield 'the game is neither over nor going on.';
  } else if (!followsTheRules(play)) {
    yield 'it does not say how the game goes on.';
  } else if (!isResolvable(play, isOrdering)) {
    yield 'the action under way does not fit the position.';
  } else if (actor === null || whoIsAsked(play) !== actor || currentOptions(play).length === 0) {
    yield 'nobody has anything to decide.';
  }
}
