// Where a character can get to with the action points at hand, and by which actions.
import { type Action, STOP } from '../actions';
import { has } from '../content/cards';
import { doerOf } from '../deeds/deed';
import { aimsOf, DEEDS } from '../deeds/deeds';
import { NONE } from '../rooms/board';
import { FOOTINGS } from '../rooms/terrain';
import { settle } from '../rules/aftermath';
import { dungeonOf } from '../rules/dungeon';
import {
  canFinish,
  carryOut,
  type Manoeuvre,
  manoeuvres,
  mayStop,
  type Move,
  moveOf,
  walkerIn,
} from '../rules/moving';
import { type Play, topFrame, trialOf } from '../rules/play';
import { cardOf, isCarried, isCharacter, isWounded, loadOf, onBoard, tokenNamed } from '../rules/tokens';
import { pointsFor } from '../rules/turn';
import { NOBODY, type State, type Token } from '../state';

export interface Route {
  readonly to: number;
  /** From where it stands. A jump skips the obstacle. */
  readonly cells: readonly number[];
  readonly actions: readonly Action[];
  /** The action points that it costs, beyond a move that is under way. */
  readonly points: number;
  readonly steps: number;
  readonly jumpCards: number;
  /** The rest of the move, if the route ends in the middle of one, so that things can be taken or dropped. */
  readonly open?: Move;
  /** The position at its end, though with no point paid. */
  readonly after: State;
}

/** The traits that cross what a step cannot, as a jump does. */
const BOUNDS = ['leap', 'wall-walk'] as const;

/** A jump card never comes back, so it is spent only where no walk will do. */
export function compareRoutes(a: Route, b: Route): number {
  return a.jumpCards - b.jumpCards || a.points - b.points || a.steps - b.steps;
}

/** By square and load: the fewest jump cards with which it has been reached. */
type Visits = Map<string, number>;

const isBeaten = (visits: Visits, key: string, { jumpCards }: Route): boolean =>
  (visits.get(key) ?? Infinity) <= jumpCards;

/** Goes outwards one action point at a time. A later way to a square counts only if it saves a jump card. */
class Search {
  /** Those that end with the character at rest, escaped or dead. */
  readonly stops: Route[] = [];
  /** Those that end in the middle of a move. */
  readonly passings: Route[] = [];
  private readonly stopped: Visits = new Map();

  constructor(
    private readonly play: Play,
    private readonly mover: Token,
  ) {}

  run(points: number): void {
    const { state } = this.play;
    const frame = topFrame(state);
    const open = frame?.kind === 'move' ? frame : undefined;
    const to = this.mover.at;
    const start = { to, cells: [to], actions: [], points: 0, steps: 0, jumpCards: 0, open, after: state };
    if (open) this.walk([start]);
    else this.stopped.set(`${to} ${this.loadAfter(start)}`, 0);
    for (let spent = 0; spent < points; spent++) {
      const rests = open || spent > 0 ? this.stops.filter((route) => route.points === spent) : [start];
      const fit = rests.filter((route) => onBoard(this.moverAfter(route))).sort(compareRoutes);
      this.walk(fit.map((route) => this.setOff(route)));
      for (const route of fit) this.bound(route);
    }
  }

  private moverAfter({ after }: Route): Token {
    return after.tokens[this.mover.index];
  }

  private playAfter({ after }: Route): Play {
    return { table: this.play.table, state: after };
  }

  private loadAfter({ after }: Route): string {
    return loadOf(after, this.mover)
      .map(({ index }) => index)
      .join();
  }

  private setOff(route: Route): Route {
    const { mover } = this;
    return {
      ...route,
      actions: [...route.actions, { type: 'act', deed: 'move', token: mover.id }],
      points: route.points + 1,
      open: moveOf(mover, cardOf(this.play, mover).speed),
    };
  }

  private walk(starts: readonly Route[]): void {
    const passed = new Map(this.stopped);
    const queue = [...starts];
    for (const route of queue) {
      const [play, move] = [this.playAfter(route), route.open!];
      const [walker, load] = [walkerIn(play, move), this.loadAfter(route)];
      if (mayStop(play, move, walker)) this.stop(route, move.left > 0 ? [STOP] : []);
      if (move.left > 0 && move.steps > 0) this.passings.push(route);
      for (const action of manoeuvres(play, move, walker)) {
        if (action.type === 'drop' || (action.type === 'take' && !this.isWorthTaking(play, action.token)))
          continue;
        const key = action.type === 'step' && `${action.cell} ${load}`;
        if (key && isBeaten(passed, key, route)) continue;
        if (key) passed.set(key, route.jumpCards);
        const next = manoeuvred(play, route, action);
        if (!next.open) this.stop(next, []);
        // Taking costs no step, so it keeps its place in the queue.
        else if (action.type === 'take') queue.splice(queue.indexOf(route) + 1, 0, next);
        else queue.push(next);
      }
    }
  }

  /** An object that lies about. A rope over an obstacle is there to stay. */
  private isWorthTaking(play: Play, id: string): boolean {
    const item = tokenNamed(play.state, id);
    const isOnGround = FOOTINGS[dungeonOf(play).terrain[item.at]] !== 'obstacle';
    return isOnGround && !isCarried(item) && !isCharacter(play, item);
  }

  private bound(route: Route): void {
    const play = this.playAfter(route);
    const { traits } = cardOf(play, this.mover);
    for (const deed of [...BOUNDS.filter((trait) => has(traits, trait)), 'jump' as const]) {
      const act = { type: 'act', deed, token: this.mover.id } as const;
      for (const aim of aimsOf(play, act)) {
        const trial = trialOf(play);
        DEEDS[act.deed].perform(trial, doerOf(trial, this.mover.index, NONE), aim);
        const landed = {
          ...route,
          to: aim.cell!,
          cells: [...route.cells, aim.cell!],
          points: route.points + 1,
          jumpCards: route.jumpCards + Number(act.deed === 'jump'),
          after: trial.state,
        };
        this.stop(landed, [act, { type: 'at', ...aim }]);
      }
    }
  }

  private stop(route: Route, last: readonly Action[]): void {
    // Whoever escapes has no load left to tell one way from another.
    const key = onBoard(this.moverAfter(route))
      ? `${route.to} ${this.loadAfter(route)}`
      : `out ${this.stops.length}`;
    if (isBeaten(this.stopped, key, route)) return;
    this.stopped.set(key, route.jumpCards);
    const trial = trialOf(this.playAfter(route));
    settle(trial, trial.state.turn.seat);
    this.stops.push({ ...route, actions: [...route.actions, ...last], open: undefined, after: trial.state });
  }
}

/** A route that is in the middle of a move, taken one manoeuvre further. */
function manoeuvred({ table }: Play, route: Route, action: Manoeuvre): Route {
  const trial = trialOf({ table, state: route.after });
  const open = carryOut(trial, route.open!, action) ?? undefined;
  const further = { ...route, actions: [...route.actions, action], open, after: trial.state };
  if (action.type !== 'step') return further;
  return { ...further, to: action.cell, cells: [...route.cells, action.cell], steps: route.steps + 1 };
}

/** Every way that is worth offering, by the cell where it ends. */
export interface Reach {
  /** To come to rest there. It picks up an object that lies on its way, if it has a free hand. */
  readonly stops: ReadonlyMap<number, Route>;
  /** To be there with steps to spare, having handled nothing on that square. */
  readonly passings: ReadonlyMap<number, Route>;
}

/** Of a character that the active seat commands: from rest, or from the middle of its move. */
export function reachOf(play: Play, mover: Token): Reach {
  const search = new Search(play, mover);
  if (!isWounded(mover) && mover.owner !== NOBODY) search.run(pointsFor(play, mover));
  const takings = ({ actions }: Route): number => actions.filter(({ type }) => type === 'take').length;
  const bestOf = (routes: Route[], prefers: number): Map<number, Route> =>
    new Map(
      routes
        .filter(({ to }) => to !== mover.at)
        .sort((a, b) => compareRoutes(b, a) || prefers * (takings(a) - takings(b)))
        .map((route) => [route.to, route]),
    );
  const passings = [...bestOf(search.passings, -1)].filter(([, { after, open }]) =>
    canFinish({ table: play.table, state: after }, open!),
  );
  return { stops: bestOf(search.stops, 1), passings: new Map(passings) };
}

/** A route that ends in the middle of a move, with what it could take there. With one such thing, it takes it. */
export function fetching(play: Play, passing: Route): Route | null {
  const [there, move] = [{ table: play.table, state: passing.after }, passing.open!];
  const walker = walkerIn(there, move);
  const ways = manoeuvres(there, move, walker)
    .filter(({ type }) => type !== 'step')
    .map((action) => manoeuvred(play, passing, action))
    .filter(({ after, open }) => canFinish({ table: play.table, state: after }, open!));
  const takings = ways.filter(({ actions }) => actions.at(-1)!.type === 'take');
  if (takings.length === 1) return takings[0];
  const isOccupied = there.state.tokens.some(
    ({ at, index, holder }) => at === passing.to && index !== move.token && holder !== move.token,
  );
  return isOccupied && ways.length > 0 ? passing : null;
}
