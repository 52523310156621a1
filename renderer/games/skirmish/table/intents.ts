// What a click on each square would do. One click may make several of the rules' decisions.
import { aimedAttack, aimsOf } from '../../../../engine/skirmish/abilities/aiming';
import { type Action, type ActionOf, at } from '../../../../engine/skirmish/actions';
import { waveFinds } from '../../../../engine/skirmish/attacks/aims';
import { arcOf } from '../../../../engine/skirmish/map/geometry';
import { endsOf } from '../../../../engine/skirmish/map/zones';
import { type Forecast, forecastOf } from '../../../../engine/skirmish/queries/odds';
import { arrivedBy, type Route, routesOf } from '../../../../engine/skirmish/queries/routes';
import { intentOf } from '../../../../engine/skirmish/rules/activation';
import { placesFor } from '../../../../engine/skirmish/rules/deploying';
import { currentOptions } from '../../../../engine/skirmish/rules/machine';
import { enemiesOf } from '../../../../engine/skirmish/rules/pieces';
import { groundOf, type Play, topFrame } from '../../../../engine/skirmish/rules/play';
import { reaches } from '../../../../engine/skirmish/rules/reach';
import { NONE } from '../../../../engine/skirmish/state';

export type Deed = ActionOf<'attack' | 'use'>;

export interface Intent {
  readonly actions: readonly Action[];
  /** The squares on which a click means it. The first is the one that is lit. */
  readonly cells: readonly number[];
  readonly route?: Route;
  /** It follows the route, if there is one. */
  readonly deed?: Deed;
}

export const isDeed = (action: Action): action is Deed => action.type === 'attack' || action.type === 'use';

/** The character that a decision is about, or NONE. */
export function subjectOf({ state }: Play): number {
  const frame = topFrame(state);
  if (!frame) return NONE;
  if ('piece' in frame) return frame.piece;
  if ('move' in frame) return frame.move.piece;
  if ('intent' in frame) return frame.intent.user;
  return frame.kind === 'window'
    ? frame.moment.subject
    : (state.uses.at(-1)?.user ?? state.active?.piece ?? NONE);
}

/** The squares that stand for an option. Without any, it needs a button. */
export function cellsOf(play: Play, option: Action): readonly number[] {
  const { state, table } = play;
  const { board } = table;
  const from = state.pieces[subjectOf(play)]?.at ?? NONE;
  if (option.type === 'pick' || option.type === 'target')
    return [state.pieces[option.piece].at].filter((cell) => cell !== NONE);
  if (option.type === 'zone') return endsOf(board, table.rules.zoneDepth)[option.end];
  if (option.type === 'mine')
    return board.neighbours[from].filter((cell) => groundOf(play).terrain[cell] === 'node');
  if (option.type === 'face') {
    const facingTo = (cell: number): number =>
      [0, 2, 1, 3].find((facing) => arcOf(board.grid, from, facing, cell) === 'front')!;
    return [...board.terrain.keys()].filter((cell) => cell !== from && facingTo(cell) === option.facing);
  }
  if (!('cell' in option)) return [];
  const room = topFrame(state)?.kind === 'stronghold' ? board.rooms[board.roomAt[option.cell]] : [];
  return [...new Set([option.cell, ...room])];
}

export const plainIntent = (play: Play, option: Action): Intent => ({
  actions: [option],
  cells: cellsOf(play, option),
});

/** Each way of aiming a deed. A wave is set off on its user's square or a victim's, and what needs no aim has no square. */
export function aimsFor(play: Play, deed: Deed): Intent[] {
  const intent = intentOf(deed);
  const aims = aimsOf(play, intent);
  if (aims) return aims.map((aim) => ({ actions: [deed, aim], cells: cellsOf(play, aim), deed }));
  const wave = aimedAttack(play, intent);
  const caught = wave ? [deed.piece, ...waveFinds(play, deed.piece, wave)] : [];
  return [{ actions: [deed], cells: caught.map((piece) => play.state.pieces[piece].at), deed }];
}

/** What a click on another character does unasked. A door or a bare square is struck only on purpose. */
export function obviousAims(play: Play, deeds: readonly Deed[]): Intent[] {
  return deeds.flatMap((deed) => {
    const enemies = enemiesOf(play, deed.piece).map((enemy) => enemy.at);
    const isBlast = aimedAttack(play, intentOf(deed))?.area?.shape === 'blast';
    return aimsFor(play, deed).filter(({ actions: [, aim], cells: [cell] }) =>
      aim?.type === 'target' ? aim.piece !== deed.piece : isBlast && enemies.includes(cell),
    );
  });
}

/** For each enemy out of reach, the cheapest safe way up to it, with each normal attack that could follow. */
function chargesOf(play: Play, routes: readonly Route[], reached: readonly Intent[]): Intent[] {
  const { piece } = play.state.active!;
  const safe = routes
    .filter(({ perils }) => perils.length === 0)
    .sort((a, b) => a.endurance - b.endurance || a.movement - b.movement);
  const arrivals = safe.map((route) => arrivedBy(play, route));
  return enemiesOf(play, piece).flatMap((enemy) => {
    if (reached.some(({ cells }) => cells[0] === enemy.at)) return [];
    return play.table.members[piece].arms.flatMap((_, weapon): Intent[] => {
      const deed: Deed = { type: 'attack', piece, weapon };
      const attack = aimedAttack(play, intentOf(deed))!;
      // A shot is better made from a square of the player's own choosing.
      if (attack.kind !== 'melee' || attack.area) return [];
      const nth = arrivals.findIndex(
        (arrived) =>
          reaches(arrived, piece, attack, enemy.at, enemy.index) &&
          currentOptions(arrived).some((option) => option.type === 'attack' && option.weapon === weapon),
      );
      if (nth < 0) return [];
      const actions = [...safe[nth].actions, deed, { type: 'target', piece: enemy.index } as const];
      return [{ actions, cells: [enemy.at], route: safe[nth], deed }];
    });
  });
}

/** Every meaning that a click can have in a decision, with no button pressed. */
export function intentsOf(play: Play): Intent[] {
  const [{ kind }, options] = [topFrame(play.state)!, currentOptions(play)];
  const [first] = options;
  if (kind === 'pick' && play.state.turn === 0 && first.type === 'pick')
    return placesFor(play, first.piece, true).map((cell) => ({ actions: [first, at(cell)], cells: [cell] }));
  const routes = [...routesOf(play).values()];
  const journeys = routes.map((route): Intent => ({ actions: route.actions, cells: [route.to], route }));
  if (kind === 'move') return journeys;
  const plain = options.map((option) => plainIntent(play, option)).filter(({ cells }) => cells.length > 0);
  if (kind !== 'act') return plain;
  const aims = obviousAims(play, options.filter(isDeed));
  return [...journeys, ...aims, ...chargesOf(play, routes, aims), ...plain];
}

/** The cells that the arrow keys go through. There are none while a character may move or turn, so that they go square by square. */
export function stopsOf(intents: readonly Intent[]): number[] {
  const isFree = intents.some(({ route, actions }) => route || actions[0].type === 'face');
  return isFree ? [] : [...new Set(intents.map(({ cells }) => cells[0]))];
}

const NOTHING: Forecast = { area: [], odds: [] };
const forecasts = new WeakMap<Intent, Forecast>();

/** Only these can lead straight to a blow or a roll. */
const AIMING_FRAMES = ['aim', 'window', 'perform', 'arm', 'volley', 'barrage'];

/** An intent belongs to one position, so its dice are counted once. */
export function forecastFor(play: Play, intent: Intent): Forecast {
  const { actions, route, deed } = intent;
  if (!deed && actions[0].type !== 'meteor' && !AIMING_FRAMES.includes(topFrame(play.state)!.kind))
    return NOTHING;
  if (!forecasts.has(intent))
    forecasts.set(
      intent,
      forecastOf(route ? arrivedBy(play, route) : play, actions.slice(route?.actions.length)),
    );
  return forecasts.get(intent)!;
}
