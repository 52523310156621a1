// What a click on the board can mean.
import type { Action, ActionOf, Aim, DeedName } from '../../../../engine/labyrinth/actions';
import { aimsOf, DEEDS } from '../../../../engine/labyrinth/deeds/deeds';
import { approachTo } from '../../../../engine/labyrinth/queries/outlook';
import { fetching, type Reach, type Route } from '../../../../engine/labyrinth/queries/routes';
import type { Play } from '../../../../engine/labyrinth/rules/play';
import { figuresAt, isStanding, tokenNamed } from '../../../../engine/labyrinth/rules/tokens';
import { dungeonOf } from '../../../../engine/labyrinth/rules/dungeon';
import type { Token } from '../../../../engine/labyrinth/state';

export type Act = ActionOf<'act'>;

/** A character goes somewhere, does a deed, or both. With neither, it is only chosen. */
export interface Intent {
  readonly token: Token;
  readonly route?: Route;
  readonly act?: Act;
  readonly aim?: Aim;
  readonly actions: readonly Action[];
}

/** The deeds that a click on their target does, with no button pressed first. */
const OBVIOUS: readonly DeedName[] = ['attack', 'reveal', 'rotate', 'heal', 'fire', 'search'];

/** One for each aim. The deed and its aim go together, so nothing is committed until both are known. */
export function intentsOf(play: Play, act: Act): Intent[] {
  const token = tokenNamed(play.state, act.token);
  if (DEEDS[act.deed].isAimless) return [{ token, act, aim: {}, actions: [act] }];
  return aimsOf(play, act).map((aim) => ({ token, act, aim, actions: [act, { type: 'at', ...aim }] }));
}

/** The cells on which a deed is aimed. An object that has left the game has none. */
export function cellsOf({ table, state }: Play, { aim = {} }: Intent): readonly number[] {
  if (aim.cell !== undefined) return [aim.cell];
  if (aim.place !== undefined) return table.board.places[aim.place].cells;
  return aim.token ? [tokenNamed(state, aim.token).at].filter((cell) => cell >= 0) : [];
}

export function obviousIntents(play: Play, acts: readonly Act[]): Intent[] {
  const { table, state } = play;
  // Against its own arrow, an engineer turns a room by a button.
  const isPlain = ({ act, aim }: Intent): boolean =>
    act!.deed !== 'rotate' || aim!.way === table.rooms[state.rooms[aim!.place!]!.room].turns;
  return acts
    .filter(({ deed }) => OBVIOUS.includes(deed))
    .flatMap((act) => intentsOf(play, act))
    .filter(isPlain);
}

/** As `cellsOf`, but a room is turned only by a click on its gear. */
export function obviousCellsOf(play: Play, intent: Intent): readonly number[] {
  const { terrain } = dungeonOf(play);
  return cellsOf(play, intent).filter((cell) => intent.act!.deed !== 'rotate' || terrain[cell] === 'gear');
}

export const travelling = (token: Token, route: Route): Intent => ({ token, route, actions: route.actions });

/** Going up to an enemy to attack it, or up to a face-down room to reveal it. */
function approaching(play: Play, token: Token, reach: Reach, cell: number): Intent[] {
  const foe = figuresAt(play, cell).find(({ owner }) => owner !== token.owner);
  const isHidden = dungeonOf(play).terrain[cell] === 'hidden';
  if (!foe && !isHidden) return [];
  const act: Act = { type: 'act', deed: foe ? 'attack' : 'reveal', token: token.id };
  const aim = foe ? { token: foe.id } : { place: play.table.board.placeAt[cell] };
  const route = approachTo(play, token, reach, act.deed, aim);
  return route ? [{ token, route, act, aim, actions: [...route.actions, act, { type: 'at', ...aim }] }] : [];
}

/** Where there is something to pick up, the move stays open, so that its other steps are not lost. */
export function journeysTo(play: Play, token: Token, reach: Reach, cell: number): Intent[] {
  const [stop, passing] = [reach.stops.get(cell), reach.passings.get(cell)];
  const isAsCheap =
    passing && (!stop || (passing.points <= stop.points && passing.jumpCards <= stop.jumpCards));
  const hasEnemy = figuresAt(play, cell).some((each) => each.owner !== token.owner && isStanding(play, each));
  const route = (isAsCheap && !hasEnemy && fetching(play, passing)) || stop;
  return [...(route ? [travelling(token, route)] : []), ...approaching(play, token, reach, cell)];
}
