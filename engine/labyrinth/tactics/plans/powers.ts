// The deeds that traits and objects grant: where each is worth trying, and at what.
import { NO_CELL } from '../../../core/grid';
import type { Aim, DeedName } from '../../actions';
import { traitIn, type TraitType } from '../../content/cards';
import { SIDES } from '../../rooms/plan';
import { adjacentCells } from '../../rules/dungeon';
import { lineOfSight } from '../../rules/sight';
import { cardOf, isWounded, tokenNamed } from '../../rules/tokens';
import { NOBODY } from '../../state';
import type { Figure } from '../outlook';
import { wakingOf } from './errands';
import type { Act, Brief, Planner } from './planner';
import { aimsAt, gainOf } from './trials';

/** Makes the plans of a character, without its powers. */
export type Sketch = (figure: Figure, brief: Brief) => Planner;

type Use = (planner: Planner, act: Act, sketch: Sketch) => void;

/** Of the squares that the enemies need most, an illusion is tried on the first few that are in sight. */
const POSTS_WEIGHED = 8;
const ILLUSIONS_TRIED = 3;

/** Tries a deed on each of some cells, with those of its aims that are wanted. */
function tryAt(planner: Planner, act: Act, cells: readonly number[], isWanted = (_: Aim) => true): void {
  const { outlook, figure } = planner;
  for (const cell of cells) {
    if (!planner.canActAt(cell)) continue;
    for (const aim of aimsAt(outlook, figure, cell, act).filter(isWanted)) {
      const aimed = { ...act, aim };
      const victim =
        act.deed === 'fire' ? outlook.figureOf(tokenNamed(outlook.state, aim.token!)) : undefined;
      planner.offerDeed(cell, aimed, gainOf(outlook, figure, cell, aimed), victim);
    }
  }
}

const here: Use = (planner, act) => tryAt(planner, act, [planner.reach.start]);

const beside =
  (isSubject: (planner: Planner, other: Figure) => boolean): Use =>
  (planner, act) => {
    const { outlook, figure } = planner;
    const subjects = outlook.figures.filter(
      (other) => other.token !== figure.token && isSubject(planner, other),
    );
    tryAt(planner, act, [...new Set(subjects.flatMap(({ token }) => adjacentCells(outlook, token.at)))]);
  };

/** Of the cells from which a cell can be seen, the one that is reached soonest. */
function vantageOn({ outlook, figure, reach }: Planner, cell: number): number[] {
  const seen = SIDES.flatMap((side) => lineOfSight(outlook, { ...figure.token, at: cell }, side));
  const nearest = seen.reduce(
    (a, b) => (a === NO_CELL || reach.points[b] < reach.points[a] ? b : a),
    NO_CELL,
  );
  return nearest === NO_CELL ? [] : [nearest];
}

const fire: Use = (planner, act) => {
  const { outlook, figure, reach } = planner;
  const foes = outlook.figures.filter(({ token }) => outlook.isFoe(token.owner) && token !== figure.token);
  const vantages = figure.kit.gait.speed > 0 ? foes.flatMap(({ token }) => vantageOn(planner, token.at)) : [];
  tryAt(planner, act, [...new Set([reach.start, ...vantages])]);
};

const summon: Use = (planner, act) => {
  const { outlook, figure, reach } = planner;
  const sources = figure.kit.traits.flatMap((trait) =>
    trait.type === 'summon' ? outlook.atlas.cellsOf(trait.terrain) : [],
  );
  const shores = sources.flatMap((cell) => adjacentCells(outlook, cell));
  shores.sort((a, b) => reach.points[a] - reach.points[b]);
  tryAt(planner, act, [...new Set([reach.start, ...shores.slice(0, 2)])]);
};

const illusion: Use = (planner, act) => {
  const { outlook, reach, perils } = planner;
  // Rubble cannot be jumped, so a pit is only the second choice.
  const hasRubble = outlook.atlas.cellsOf('rubble').length > 0;
  const sites = [...perils.posts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, POSTS_WEIGHED)
    .flatMap(([post]) => vantageOn(planner, post).map((vantage) => ({ post, vantage })))
    .filter(({ vantage }) => reach.points[vantage] <= 1);
  for (const { post, vantage } of sites.slice(0, ILLUSIONS_TRIED))
    tryAt(planner, act, [vantage], ({ cell, way }) => cell === post && (way === 'rubble' || hasRubble));
  if (outlook.atlas.dungeon.makers.size > 0)
    tryAt(planner, act, [reach.start], ({ way }) => way === 'remove');
};

const telekinesis: Use = (planner, act) => {
  const { outlook, reach } = planner;
  const friends = outlook.figures.filter(({ token }) => !outlook.isFoe(token.owner));
  tryAt(planner, act, [reach.start], ({ cell }) => friends.some(({ token }) => token.at === cell));
};

/** The character, once it has done a deed with an object that may be used up. */
function spent({ outlook, figure }: Planner, { source }: Act): Figure {
  if (!source || !cardOf(outlook, source).once) return figure;
  return figure.withLoad(figure.load.filter((held) => held !== source));
}

function amountOf({ outlook, figure }: Planner, { deed, source }: Act): number {
  const trait = traitIn(cardOf(outlook, source ?? figure.token).traits, deed as TraitType)!;
  return 'amount' in trait ? trait.amount : 0;
}

function aimsHere(planner: Planner, act: Act): readonly Aim[] {
  const { outlook, figure, reach } = planner;
  return reach.points[reach.start] === 0 ? aimsAt(outlook, figure, reach.start, act) : [];
}

const haste: Use = (planner, act, sketch) => {
  if (aimsHere(planner, act).length === 0) return;
  const { baseline, reach } = planner;
  const points = amountOf(planner, act);
  const { gains } = sketch(spent(planner, act), { points, horizon: points, baseline });
  planner.offerDeed(reach.start, act, Math.max(...gains));
};

const stride: Use = (planner, act, sketch) => {
  if (aimsHere(planner, act).length === 0) return;
  const { baseline, reach } = planner;
  const move = { left: amountOf(planner, act), steps: 0, winged: true, from: reach.start };
  const { gains } = sketch(spent(planner, act), { points: 1, horizon: 1, baseline, stride: move });
  planner.offerDeed(reach.start, act, gains[1]);
};

const teleport: Use = (planner, act, sketch) => {
  const aims = aimsHere(planner, act);
  if (aims.length === 0) return;
  const arrived = sketch(spent(planner, act), { points: 0, horizon: 0 });
  for (const aim of aims)
    planner.offerDeed(planner.reach.start, { ...act, aim }, arrived.valueAt(aim.cell!) - planner.baseline);
};

const charm: Use = (planner, act, sketch) => {
  const { outlook, figure, reach } = planner;
  const { placeAt } = outlook.table.board;
  const points = amountOf(planner, act);
  const price = figure.kit.presence - spent(planner, act).kit.presence;
  for (const foe of outlook.figures) {
    const { owner, at, id } = foe.token;
    if (!outlook.isFoe(owner) || owner === NOBODY || isWounded(foe.token)) continue;
    const cell = reach.stops.find((stop) => placeAt[stop] === placeAt[at] && planner.canActAt(stop));
    if (cell === undefined || !aimsAt(outlook, figure, cell, act).some(({ token }) => token === id)) continue;
    const { gains } = sketch(foe, { points, horizon: points });
    planner.offerDeed(cell, { ...act, aim: { token: id } }, Math.max(...gains) - price);
  }
};

const farReveal: Use = (planner, act) => {
  for (const aim of aimsHere(planner, act))
    planner.offerDeed(planner.reach.start, { ...act, aim }, wakingOf(planner.outlook, aim.place!));
};

const inversion: Use = (planner, act) => {
  const { outlook, reach } = planner;
  const peopled = outlook.figures.map(({ token }) => outlook.table.board.placeAt[token.at]);
  tryAt(planner, act, [reach.start], ({ place }) => peopled.includes(place!));
};

/** Leaps and walks through walls are ways to get about, which every plan may use. */
const USES: Partial<Record<DeedName, Use>> = {
  ...{ fire, summon, illusion, telekinesis, haste, stride, teleport, charm, inversion },
  'far-reveal': farReveal,
  heal: beside(({ outlook }, { token }) => isWounded(token) && !outlook.isFoe(token.owner)),
  steal: beside(({ outlook }, { token, load }) => outlook.isFoe(token.owner) && load.length > 0),
  repulsion: beside(({ outlook }, { token }) => outlook.isFoe(token.owner)),
  reconstruction: here,
  // These also open and close the ways of others.
  lockpick: here,
  'break-gate': here,
  'break-wall': here,
};

export function offerPowers(planner: Planner, sketch: Sketch): void {
  const { kit, load } = planner.figure;
  for (const { deed, source } of kit.powers) USES[deed]?.(planner, { deed, source: load[source] }, sketch);
}

/** All that an enemy or a neutral character is made to do, apart from walking and attacking. */
export function offerFire(planner: Planner, sketch: Sketch): void {
  const { kit, load } = planner.figure;
  for (const { deed, source } of kit.powers)
    if (deed === 'fire') fire(planner, { deed, source: load[source] }, sketch);
}

export function offerRecovery(planner: Planner): void {
  const { figure, reach } = planner;
  const regenerates = figure.kit.powers.some(({ deed, source }) => deed === 'regenerate' && source < 0);
  if (regenerates) tryAt(planner, { deed: 'regenerate' }, [reach.start]);
  if (planner.outlook.atlas.cellsOf('fountain').length > 0) tryAt(planner, { deed: 'bathe' }, [reach.start]);
}
