// The rest of an activation as one plan: a square to end on, and the deeds to do before and after the move.
import { type Action, type Pace, PACES } from '../../actions';
import { costOfPace, moveAt } from '../../rules/moving';
import { pay } from '../../rules/pools';
import { isFleeing } from '../../rules/stats';
import { moveOf } from '../../rules/steps';
import { gateAt, setTerrain } from '../../rules/terrain';
import { NONE } from '../../state';
import type { Outlook } from '../outlook';
import { stopsOf } from '../ways/stops';
import { enduranceWorth } from '../worth/prices';
import type { Deed } from './deeds';
import type { Duty } from './duties';
import { tollOf } from './journey';
import { Purse } from './purse';
import { Survey } from './survey';

export interface Plan {
  /** What it begins with. */
  readonly action: Action;
  readonly cell: number;
  readonly worth: number;
}

const TRAVELS = Object.fromEntries(PACES.map((type) => [type, { type }])) as Record<Pace, Action>;
const REST: Action = { type: 'end' };

/** Of deeds that belong to one plan, those that prepare come first, and then the attacks from the best down. */
const precedenceOf = (deed: Deed, worth: number): number => (deed.isAttack ? 0.001 + worth / 1e5 : 0.005);

export class Planner {
  readonly piece: number;
  readonly purse: Purse;
  private readonly at: number;
  private surveyed: Survey | undefined;

  constructor(
    readonly outlook: Outlook,
    private readonly duties?: readonly Duty[],
    private readonly isHeedless = false,
  ) {
    this.piece = outlook.state.active!.piece;
    this.at = outlook.state.pieces[this.piece].at;
    this.purse = new Purse(outlook, this.piece);
  }

  get survey(): Survey {
    return (this.surveyed ??= new Survey(this.outlook, this.piece, this.duties, this.isHeedless));
  }

  /** The paces that it may still take, the cheapest first. */
  get paces(): Pace[] {
    const { outlook, piece, purse } = this;
    if (outlook.state.active!.used.includes('move') || isFleeing(outlook, piece)) return [];
    return PACES.filter((pace) => costOfPace(outlook, pace) <= purse.endurance).sort(
      (a, b) => costOfPace(outlook, a) - costOfPace(outlook, b),
    );
  }

  /** Gives every plan to `take`. Without `placed`, the worth of the square is left out if it cannot move. */
  forEachPlan(take: (action: Action, cell: number, worth: number) => void, placed = true): void {
    const { outlook, purse, at, paces } = this;
    const here = at === NONE ? [] : purse.worthsFrom(at);
    const takeDeeds = (worths: readonly number[], spent: number, cell: number, place: number): void => {
      const { gain, taken } = purse.bestOf(worths, spent);
      purse.deeds.forEach((deed, nth) => {
        if (taken & (1 << nth) && here[nth] >= worths[nth])
          take(deed.action, cell, place + gain + precedenceOf(deed, here[nth]));
      });
    };

    if (at !== NONE) {
      const place = placed || paces.length > 0 ? this.survey.worthOf(at) : 0;
      const isFresh = outlook.state.active!.used.length === 0;
      take(
        REST,
        at,
        place + (isFresh ? enduranceWorth(outlook, this.piece, outlook.table.rules.holdBonus) : 0),
      );
      purse.deeds.forEach(({ action, endurance, mana }, nth) =>
        take(action, at, place + here[nth] - purse.priceOf(endurance, mana) - 0.01),
      );
      takeDeeds(here, 0, at, place);
    }
    if (paces.length === 0) return;

    const canActHere = here.some((worth) => worth > 0);
    const allowances = paces.map((pace) => moveAt(outlook, this.piece, pace).left);
    const furthest = Math.max(outlook.table.rules.obstacleCost, ...allowances);
    for (const stop of stopsOf(outlook, moveOf(outlook, this.piece, furthest))) {
      const { cell, cost, first } = stop;
      const pace = paces.find((each, nth) => (each === 'step' ? first === cell : cost <= allowances[nth]));
      if (!pace) continue;
      const [there, spent] = [purse.worthsFrom(cell), costOfPace(outlook, pace)];
      const place = this.survey.worthOf(cell) - tollOf(stop);
      take(TRAVELS[pace], cell, place + purse.bestOf(there, spent).gain);
      if (canActHere)
        takeDeeds(
          there.map((worth, nth) => Math.max(worth, here[nth])),
          spent,
          cell,
          place,
        );
    }
  }

  best(): Plan | undefined {
    let best: Plan | undefined;
    this.forEachPlan((action, cell, worth) => {
      if (!best || worth > best.worth) best = { action, cell, worth };
    });
    return best;
  }

  /** The planner that follows the opening or closing of a door. It keeps these duties, so that its plans compare. */
  afterDoor(type: 'open' | 'close', cell: number): Planner {
    const { outlook, piece } = this;
    const { table, state } = outlook;
    const play = {
      table,
      state: { ...state, active: { piece, used: [...state.active!.used, `door ${cell}`] } },
    };
    setTerrain(play, cell, type === 'open' ? 'open-door' : 'closed-door');
    pay(play, piece, { endurance: table.rules.doorCost });
    return new Planner(outlook.supposing(play.state), this.survey.duties, this.isHeedless);
  }

  planAfter(door: Action & { cell: number }): Plan | undefined {
    const then = this.afterDoor('open', door.cell).best();
    return then && { action: door, cell: then.cell, worth: then.worth - this.priceOfDoor(door) };
  }

  /** A defender gains time by every door that stays shut, and most by an exit. */
  priceOfDoor({ type, cell }: Action & { cell: number }): number {
    const { table, state, side, tastes } = this.outlook;
    const price = this.purse.priceOf(table.rules.doorCost) + 0.1;
    if (type !== 'open' || side === state.attacker || table.deployment === 'entry-point') return price;
    return price + tastes.door * (gateAt(state, cell) ? 10 : 1);
  }

  /** The best plan that begins with each option, if any does. It closes no doors. */
  plansFor(options: readonly Action[]): (Plan | undefined)[] {
    const best = new Map<Action, Plan>();
    const opens = options.some(({ type }) => type === 'open');
    this.forEachPlan((action, cell, worth) => {
      if (worth > (best.get(action)?.worth ?? -Infinity)) best.set(action, { action, cell, worth });
    }, opens);
    const plans = [...best.values()];
    return options.map((option) => {
      if (option.type !== 'open') return plans.find(({ action }) => isSameAction(action, option));
      return this.planAfter(option);
    });
  }
}

export function isSameAction(planned: Action, option: Action): boolean {
  if (planned.type === 'end') return option.type === 'end' || option.type === 'hold';
  if ('cell' in planned)
    return option.type === planned.type && 'cell' in option && option.cell === planned.cell;
  if (planned.type === 'attack') return option.type === 'attack' && option.weapon === planned.weapon;
  if (planned.type !== 'use') return option.type === planned.type;
  return option.type === 'use' && option.ability === planned.ability && option.weapon === planned.weapon;
}
