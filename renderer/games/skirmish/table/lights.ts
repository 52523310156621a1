// What the board shows of the decision at hand: lit squares, areas and lines of sight.
import { groupedBy } from '../../../../engine/core/lists';
import { percent } from '../../../../engine/core/words';
import { coverBetween } from '../../../../engine/skirmish/attacks/sums';
import type { Cover } from '../../../../engine/skirmish/map/cover';
import { arrivedBy, type Route } from '../../../../engine/skirmish/queries/routes';
import { frontOf, sightLinesOf, waryFacing } from '../../../../engine/skirmish/queries/sight';
import { areEnemies, isStanding, pieceAt } from '../../../../engine/skirmish/rules/pieces';
import { type Play, topFrame } from '../../../../engine/skirmish/rules/play';
import { gateAt } from '../../../../engine/skirmish/rules/terrain';
import { NONE } from '../../../../engine/skirmish/state';
import { COVER_NAMES } from '../../../../engine/skirmish/text/names';
import type { Highlight, Ray, Region } from '../../../board/scene';
import { OBJECTIVE_COLOUR } from '../looks';
import { costFor } from './intent-words';
import { forecastFor, type Intent, subjectOf } from './intents';

const AREA_COLOUR = '#ff5a24';
const WALK_COLOUR = '#5cc8ff';
const CHOICE_COLOUR = '#d9a3ff';
const FRONT_COLOUR = '#fff6df';
/** More dots than so many could not be counted at a glance. */
const MOST_PIPS = 6;

const RAY_KINDS: Record<Cover, Ray['kind']> = {
  none: 'clear',
  partial: 'hindered',
  total: 'obscured',
  absolute: 'blocked',
};

function routeLight(
  { state, table }: Play,
  { piece, to: cell, pace, endurance, movement, perils }: Route,
): Highlight {
  const isWayOut = gateAt(state, cell)?.kind === 'exit' && table.members[piece].side === state.attacker;
  const tone = isWayOut ? 'goal' : perils.length > 0 ? 'risk' : 'move';
  return pace && endurance > 0 && endurance <= MOST_PIPS
    ? { cell, tone, slight: true, faint: !isWayOut, pips: endurance }
    : { cell, tone, slight: true, label: String(pace ? endurance : movement) };
}

/** Of several deeds at one character, the best chance that one lands. */
function chanceLabel(play: Play, intents: readonly Intent[], victim: number): string | undefined {
  const chances = intents.flatMap((intent) => {
    const odds = forecastFor(play, intent).odds.find((each) => each.victim === victim);
    return odds?.hit ?? odds?.succeeds ?? [];
  });
  return chances.length > 0 ? percent(Math.max(...chances)) : undefined;
}

function lightOn(play: Play, cell: number, intents: readonly Intent[]): Highlight[] {
  const [intent] = intents;
  const [{ type }] = intent.actions;
  const other = pieceAt(play.state, cell);
  if (intent.route && !intent.deed) return [routeLight(play, intent.route)];
  if (type === 'open' || type === 'close' || type === 'mine')
    return [{ cell, tone: 'choice', faint: true, label: costFor(play, intent) }];
  // A character to pick glows instead, and a room, an end or a facing is a region.
  const isWide = type === 'face' || type === 'zone' || topFrame(play.state)!.kind === 'stronghold';
  if (isWide || (type === 'pick' && other)) return [];
  if (!other || !areEnemies(play, subjectOf(play), other.index))
    return [{ cell, tone: 'choice', slight: !other }];
  return [
    {
      cell,
      tone: 'attack',
      faint: intent.route !== undefined,
      label: chanceLabel(play, intents, other.index),
    },
  ];
}

export function highlightsOf(play: Play, intents: readonly Intent[]): Highlight[] {
  const aimed = intents.filter(({ cells }) => cells.length > 0);
  return [...groupedBy(aimed, ({ cells }) => cells[0])].flatMap(([cell, meant]) =>
    lightOn(play, cell, meant),
  );
}

export const areaRegion = (cells: readonly number[]): Region => ({ cells, colour: AREA_COLOUR, bold: true });

export function regionsOf(play: Play, intents: readonly Intent[], previewed: Intent | undefined): Region[] {
  const frame = topFrame(play.state)!;
  const [meant] = previewed?.actions ?? [];
  const subject = subjectOf(play);
  if (frame.kind === 'stronghold' || frame.kind === 'end')
    return intents.map(({ cells }) => ({
      cells,
      colour: cells[0] === previewed?.cells[0] ? OBJECTIVE_COLOUR : CHOICE_COLOUR,
    }));
  if (frame.kind === 'facing' || frame.kind === 'turn-about') {
    const facing = meant?.type === 'face' ? meant.facing : facingAtFirst(play);
    return [{ cells: frontOf(play, subject, facing), colour: FRONT_COLOUR }];
  }
  const walks = intents.flatMap(({ route, deed }) =>
    route?.pace && route.pace !== 'run' && !deed ? route.to : [],
  );
  // Those whom it could walk past are no holes in the outline.
  const standing = play.state.pieces.map(({ at }) => at);
  const among = standing.filter(
    (cell) => play.table.board.neighbours[cell]?.filter((next) => walks.includes(next)).length > 3,
  );
  const marked = frame.kind === 'aim' ? frame.cells : frame.kind === 'volley' ? frame.area : [];
  const area = previewed ? forecastFor(play, previewed).area : [];
  return [
    {
      cells: walks.length > 0 ? [...walks, ...among, standing[subject]].filter((cell) => cell !== NONE) : [],
      colour: WALK_COLOUR,
    },
    { cells: frame.kind === 'raise' ? frame.cells : [], colour: CHOICE_COLOUR },
    areaRegion([...marked, ...area]),
  ];
}

/** The facing that is shown before any is pointed at. */
export function facingAtFirst(play: Play): number {
  const subject = subjectOf(play);
  return topFrame(play.state)?.kind === 'facing'
    ? waryFacing(play, subject)
    : play.state.pieces[subject].facing;
}

function rayOf({ state }: Play, piece: number, enemy: number, cover: Cover): Ray {
  const [from, to] = [piece, enemy].map((each) => state.pieces[each].at);
  return { from, to, kind: RAY_KINDS[cover], label: cover === 'none' ? undefined : COVER_NAMES[cover] };
}

/** From where a route would end, from the acting character to an enemy that is pointed at, or else from whoever is. */
export function raysOf(play: Play, actor: number, previewed: Intent | undefined, pointedAt: number): Ray[] {
  const { route, deed } = previewed ?? {};
  const there = route ? arrivedBy(play, route) : play;

  const isAimed = isStanding(there.state.pieces[actor]) && areEnemies(play, actor, pointedAt);
  if (isAimed && isStanding(play.state.pieces[pointedAt]))
    return [rayOf(there, actor, pointedAt, coverBetween(there, actor, pointedAt))];
  const looker = route && !deed ? route.piece : pointedAt;
  return sightLinesOf(there, looker)
    .filter(({ cover }) => cover !== 'absolute')
    .map(({ enemy, cover }) => rayOf(there, looker, enemy, cover));
}
