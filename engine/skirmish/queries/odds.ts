// What a deed would strike, and the exact odds against each, if nobody reacts or spends Luck.
import { changeUse } from '../abilities/context';
import { type Action, target as targeting } from '../actions';
import type { EventOf, SkirmishEvent } from '../events';
import { cellsNamed } from '../map/board';
import { answer, currentOptions, runToDecision } from '../rules/machine';
import { changeSide, idOrNull, setCounter } from '../rules/pieces';
import { type Play, schedule, topFrame } from '../rules/play';
import { cloneState, NONE, type State } from '../state';
import { idleAnswer, isSettled, type Reckoning, rehearse } from './rehearsal';

export interface Odds {
  /** NONE for a door. */
  readonly victim: number;
  /** Null where no roll to hit is still to come. */
  readonly hit: number | null;
  readonly crit: number;
  /** Of at least one injury, and of each number of them from 0. */
  readonly injure: number;
  readonly injuries: readonly number[];
  /** For a door, of its being destroyed. */
  readonly defeat: number;
  /** That the first contest, or an ability's own roll, goes its user's way. Null where there is none. */
  readonly succeeds: number | null;
  /** The lowest roll that hits, and the lowest that then injures without a crit, as they would be reported. */
  readonly toHit?: EventOf<'hit-roll'>;
  readonly toInjure?: EventOf<'injury-roll'>;
  /** The least that gets past total cover. */
  readonly pastCover?: number;
}

export interface Forecast {
  /** The squares of an area attack. */
  readonly area: readonly number[];
  /** Each as if it were struck first. */
  readonly odds: readonly Odds[];
  /** It is of a meteor that has yet to fall, on those who stand there now. */
  readonly isLater?: boolean;
}

interface Tally {
  readonly hit?: 'miss' | 'hit' | 'crit';
  readonly injuries: number;
  readonly falls?: boolean;
  readonly succeeds?: boolean;
}

type Examples = { -readonly [Key in 'toHit' | 'toInjure' | 'pastCover']?: Odds[Key] };

function reckoningFor(play: Play, victim: number, examples: Examples): Reckoning<Tally> {
  const [id, earlier] = [idOrNull(play, victim), play.state.strikes.length];

  function after(tally: Tally, event: SkirmishEvent): Tally {
    // A roll that follows a hit is one of its effects, and no part of whether the deed works.
    const isFirstTry = tally.succeeds === undefined && (tally.hit ?? 'miss') === 'miss';
    if (event.type === 'contest' || event.type === 'ability-roll')
      return isFirstTry ? { ...tally, succeeds: event.success } : tally;
    if (event.type === 'defeated') return event.piece === id ? { ...tally, falls: true } : tally;
    if (event.type === 'terrain')
      return id === null && event.how === 'smashed' ? { ...tally, falls: true } : tally;
    if (!('attacker' in event) || !('target' in event) || event.target !== id) return tally;
    if (event.type === 'injured') return { ...tally, injuries: tally.injuries + event.injuries };
    if (event.type === 'cover-roll') examples.pastCover = event.needs;
    if (event.type === 'injury-roll' && tally.hit !== 'crit' && !examples.toInjure?.injuries)
      examples.toInjure = event;
    const lands = event.type === 'hit-roll' && (event.result === 'hit' || event.result === 'crit');
    if (lands && (event.die ?? 0) < (examples.toHit?.die ?? Infinity)) examples.toHit = event;
    if (lands) return { ...tally, hit: tally.hit === 'crit' || event.result === 'crit' ? 'crit' : 'hit' };
    return event.type === 'strike' && event.cause === 'attack'
      ? { ...tally, hit: tally.hit ?? 'miss' }
      : tally;
  }

  /** An area attack has gone on to somebody else. */
  const isOver = (state: State): boolean =>
    topFrame(state)?.kind === 'volley' ||
    state.strikes.some(({ area, target }, nth) => nth >= earlier && area.length > 0 && target !== victim);

  const isUnderAttack = play.state.strikes.some(
    ({ target, status }) => target === victim && status === 'pending',
  );
  return { first: { injuries: 0, hit: isUnderAttack ? 'miss' : undefined }, after, isOver };
}

/** What some actions would do to one character, or with NONE to a door. Null if there are too many rolls to count. */
export function oddsAfter(play: Play, actions: readonly Action[], victim: number): Odds | null {
  const examples: Examples = {};
  const ends = rehearse(play, actions, reckoningFor(play, victim, examples));
  if (!ends) return null;
  const chanceOf = (holds: (tally: Tally) => unknown): number =>
    ends.reduce((sum, { tally, chance }) => sum + (holds(tally) ? chance : 0), 0);
  const most = Math.max(...ends.map(({ tally }) => tally.injuries));
  const isTried = ends.some(({ tally }) => tally.succeeds !== undefined);
  return {
    victim,
    hit: ends.some(({ tally }) => tally.hit) ? chanceOf(({ hit }) => hit && hit !== 'miss') : null,
    crit: chanceOf(({ hit }) => hit === 'crit'),
    injure: chanceOf(({ injuries }) => injuries > 0),
    injuries: Array.from({ length: most + 1 }, (_, amount) =>
      chanceOf(({ injuries }) => injuries === amount),
    ),
    defeat: chanceOf(({ falls }) => falls),
    succeeds: isTried ? chanceOf(({ succeeds }) => succeeds) : null,
    ...examples,
  };
}

/** A Fork would try two targets and keep one, so each is weighed alone. */
function unforked({ table, state: forking }: Play, actions: readonly Action[]): [Play, readonly Action[]] {
  const play = { table, state: cloneState(forking) };
  const [frame, [first]] = [topFrame(forking), actions];
  for (const { index } of forking.pieces) setCounter(play, index, 'fork', 0);
  if (frame?.kind !== 'perform' || first.type !== 'target') return [play, actions];
  changeUse(play.state, frame.use, { target: first.piece });
  return [play, []];
}

/** Plays up to the first die, or to the choice of whom to strike first. */
function opening({ table, state }: Play, actions: readonly Action[]): Required<Play> & { taken: Action[] } {
  const play = { table, state: cloneState(state), events: [] as SkirmishEvent[], taken: [...actions] };
  if (actions.length === 0) runToDecision(play);
  for (const action of actions) answer(play, action);
  while (!isSettled(play.state) && play.state.actor !== NONE && topFrame(play.state)!.kind !== 'volley') {
    play.taken.push(idleAnswer(play));
    answer(play, play.taken.at(-1)!);
  }
  return play;
}

/** The position with a meteor falling at once, if one has just been called. */
function hastened({ table, state, events }: Required<Play>): Play | null {
  const call = events.find(
    (event) => event.type === 'marker' && event.kind === 'meteor' && event.at !== null,
  );
  if (call?.type !== 'marker') return null;
  const { side } = table.members.find(({ id }) => id === call.piece)!;
  const play = { table, state: cloneState(state) };
  changeSide(play.state, side, {
    meteor: { ...state.sides[side].meteor!, turn: state.turn, phase: state.phase },
  });
  schedule(play, { kind: 'meteor', side });
  return play;
}

export function forecastOf(position: Play, intended: readonly Action[]): Forecast {
  const [play, actions] = unforked(position, intended);
  const opened = opening(play, actions);
  const { events, taken } = opened;
  const falling = hastened(opened);
  if (falling) return { ...forecastOf(falling, []), isLater: true };
  const area = cellsNamed(play.table.board.grid, events.find((event) => event.type === 'area')?.squares);
  const isSwept = topFrame(opened.state)?.kind === 'volley' && !events.some(({ type }) => type === 'strike');
  if (isSwept) {
    const victims = currentOptions(opened).flatMap((option) =>
      option.type === 'target' ? option.piece : [],
    );
    const [start, lead] = actions.length > 0 ? [play, taken] : [opened, []];
    return {
      area,
      odds: victims.flatMap((piece) => oddsAfter(start, [...lead, targeting(piece)], piece) ?? []),
    };
  }
  const blow =
    events.find((event) => event.type === 'strike') ?? events.find((event) => event.type === 'used');
  const victim = play.table.members.findIndex(({ id }) => id === blow?.target);
  const odds = blow && oddsAfter(play, actions, victim);
  const isCertain = !odds || (odds.hit === null && odds.succeeds === null && odds.injure + odds.defeat === 0);
  return { area, odds: isCertain ? [] : [odds] };
}
