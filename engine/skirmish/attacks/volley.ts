// One attack from its launch to its end: helpers, each of its targets in turn, and what comes after.
import { changeUse } from '../abilities/context';
import { answering, momentOf } from '../abilities/moments';
import { type ActionOf, PASS, pick, STOP, target as targeting } from '../actions';
import type { Attack } from '../content/attack';
import type { Frame, FrameOf, Launch } from '../frames';
import { enemiesOf, idOf, isStanding, nameOf, sideOf, standingOn, turnToward } from '../rules/pieces';
import { offer, type Play, type Question, schedule } from '../rules/play';
import { pay } from '../rules/pools';
import { meleeAttacksOf, reaches } from '../rules/reach';
import { NONE, type Strike } from '../state';
import { squaresAround } from './aims';
import { squaresToward } from './arming';
import { openStrike, strikeOf } from './strikes';

/** A barrage that could never miss ends here. */
const MOST_REPEATS = 12;

const userOf = ({ state }: Play, { use }: Launch): number => state.uses[use].user;
const attackFor = (play: Play, launch: Launch): Attack =>
  play.table.attackOf(userOf(play, launch), launch.effect, launch.weapon);
const sideFor = (play: Play, { launch }: { launch: Launch }): number => sideOf(play, userOf(play, launch));

/** The squares that an attack strikes, given those that were marked. Empty without an area. */
export function areaOf(
  play: Play,
  user: number,
  { area }: Attack,
  cells: readonly number[],
): readonly number[] {
  if (!area || area.shape === 'chain') return area ? cells : [];
  const centre = area.shape === 'wave' ? play.state.pieces[user].at : cells[0];
  return centre === NONE ? [] : squaresAround(play, centre, area.size);
}

/** A launch's strike on one piece, or with NONE on its door. */
export function strikeFor(
  user: number,
  attack: Attack,
  { use, effect, weapon, cells, repeats }: Launch,
  target: number,
  area: readonly number[] = [],
): Strike {
  const places = {
    door: target === NONE ? cells[0] : NONE,
    centre: attack.area?.shape === 'blast' ? cells[0] : NONE,
  };
  return strikeOf('attack', {
    use,
    attacker: user,
    target,
    attack: { effect, weapon },
    area,
    repeats,
    damage: attack.damage,
    ...places,
  });
}

function fire(play: Play, launch: Launch): void {
  const [user, attack] = [userOf(play, launch), attackFor(play, launch)];
  const area = areaOf(play, user, attack, launch.cells);
  schedule(play, { kind: 'volley', launch, base: play.state.strikes.length, area });
  if (attack.area)
    play.events?.push({
      type: 'area',
      piece: idOf(play, user),
      squares: area.map((cell) => nameOf(play, cell)),
      damage: attack.damage,
    });
  else if (launch.target === NONE || isStanding(play.state.pieces[launch.target]))
    openStrike(play, strikeFor(user, attack, launch, launch.target));
}

export function launch(play: Play, launched: Launch): void {
  const attack = attackFor(play, launched);
  if (attack.features.has('no-reactions')) changeUse(play.state, launched.use, { quiet: true });
  if (attack.helpers > 0) schedule(play, { kind: 'enlist', launch: launched, helpers: [] });
  else fire(play, launched);
}

/** The cheapest attack with which an ally could reach the target, or Infinity. */
function helperCost(play: Play, ally: number, target: number): number {
  const inReach = meleeAttacksOf(play, ally).filter((attack) =>
    reaches(play, ally, attack, play.state.pieces[target]?.at ?? NONE, target),
  );
  return Math.min(...inReach.map(({ cost }) => cost));
}

export const enlist = offer<'enlist', ActionOf<'pick' | 'pass'>>(sideFor, {
  options(play, frame) {
    const { launch, helpers } = frame;
    const able = standingOn(play, sideFor(play, frame)).filter(
      ({ index, endurance }) =>
        index !== userOf(play, launch) &&
        !helpers.includes(index) &&
        helperCost(play, index, launch.target) <= endurance,
    );
    return able.length + helpers.length >= attackFor(play, launch).helpers
      ? [...able.map(({ index }) => pick(index)), PASS]
      : [];
  },
  answer(play, frame, action) {
    if (action.type !== 'pick') return fire(play, frame.launch);
    const helpers = [...frame.helpers, action.piece];
    if (helpers.length < attackFor(play, frame.launch).helpers) return schedule(play, { ...frame, helpers });
    play.events?.push({ type: 'enlisted', pieces: helpers.map((piece) => idOf(play, piece)) });
    for (const piece of helpers)
      pay(play, piece, { endurance: helperCost(play, piece, frame.launch.target) });
    changeUse(play.state, frame.launch.use, { helped: true });
    fire(play, frame.launch);
  },
  proceed: (play, frame) => fire(play, frame.launch),
});

/** Those in the area who have not been struck. */
function remaining(play: Play, { launch, base, area }: FrameOf<'volley'>): number[] {
  const strikes = play.state.strikes.slice(base);
  if (area.length === 0 || strikes.some(({ status }) => status === 'cancelled')) return [];
  const attack = attackFor(play, launch);
  const spared =
    attack.area!.shape === 'wave' || attack.features.has('spares-user') ? userOf(play, launch) : NONE;
  // One who has changed places with another in the area is still struck there, but only once.
  const isDone = (piece: number): boolean =>
    strikes.some(({ target }) => target === piece) ||
    strikes.filter(({ aimedAt }) => aimedAt === piece).length > 1;
  const backfired = strikes
    .filter(({ target, attacker }) => target === attacker)
    .map(({ aimedAt }) => aimedAt);
  return play.state.pieces.flatMap((piece) =>
    isStanding(piece) &&
    area.includes(piece.at) &&
    piece.index !== spared &&
    !isDone(piece.index) &&
    !backfired.includes(piece.index)
      ? piece.index
      : [],
  );
}

function strikeNext(play: Play, frame: FrameOf<'volley'>, target: number): void {
  const { launch, base, area } = frame;
  const isFirst = play.state.strikes.slice(base).every((strike) => strike.isFirst);
  schedule(play, frame);
  openStrike(play, {
    ...strikeFor(userOf(play, launch), attackFor(play, launch), launch, target, area),
    isFirst,
  });
}

function finish(play: Play, { launch, base }: FrameOf<'volley'>): void {
  const user = userOf(play, launch);
  const strikes = play.state.strikes
    .slice(base)
    .map((strike, nth) => ({ ...strike, index: base + nth }))
    .filter(({ target }) => target !== NONE && target !== user);
  const after = strikes.flatMap(({ target, index }) =>
    answering(play, momentOf('after-attack', target, { source: user, use: launch.use, strike: index })),
  );
  const telling = strikes.find(({ status }) => status === 'hit') ?? strikes[0];
  const made = telling
    ? answering(
        play,
        momentOf('attack-made', user, { source: telling.target, use: launch.use, strike: telling.index }),
      )
    : [];
  const goesOn =
    telling?.status === 'hit' &&
    attackFor(play, launch).features.has('barrage') &&
    launch.repeats < MOST_REPEATS;
  schedule(play, ...after, ...made, ...(goesOn ? [{ kind: 'barrage', launch } satisfies Frame] : []));
}

export const volley: Question<'volley', ActionOf<'target'>> = {
  asks: (play, frame) => (remaining(play, frame).length > 1 ? sideFor(play, frame) : null),
  options: (play, frame) => remaining(play, frame).map(targeting),
  answer: (play, frame, { piece }) => strikeNext(play, frame, piece),
  proceed(play, frame) {
    const [last] = remaining(play, frame);
    if (last === undefined) finish(play, frame);
    else strikeNext(play, frame, last);
  },
};

export const barrage = offer<'barrage', ActionOf<'target' | 'stop'>>(sideFor, {
  options(play, { launch }) {
    const [user, attack] = [userOf(play, launch), attackFor(play, launch)];
    const enemies = enemiesOf(play, user).filter(
      ({ at, index }) => isStanding(play.state.pieces[user]) && reaches(play, user, attack, at, index),
    );
    return enemies.length > 0 ? [...enemies.map(({ index }) => targeting(index)), STOP] : [];
  },
  answer(play, { launch }, action) {
    if (action.type !== 'target') return;
    const [user, { area }] = [userOf(play, launch), attackFor(play, launch)];
    turnToward(play, user, play.state.pieces[action.piece].at);
    fire(play, {
      ...launch,
      target: area ? NONE : action.piece,
      cells: squaresToward(play, user, area, action.piece),
      repeats: launch.repeats + 1,
    });
  },
});
