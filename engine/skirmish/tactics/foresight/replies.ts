// What the others could do next, by where one character ends its activation.
import type { Action } from '../../actions';
import { isStanding } from '../../rules/pieces';
import { doorActions } from '../../rules/terrain';
import { concealed } from '../../secrets';
import { NONE, type State } from '../../state';
import { Outlook } from '../outlook';
import { Planner } from '../plans/activation';
import { type Duty, dutiesOf } from '../plans/duties';

/** How much a change to another's best plan counts. Much can happen before it is carried out. */
const FRIEND = 0.3;
const ENEMY = 0.5;
const ENEMY_NEXT_TURN = 0.2;

/** As a piece's side would see the start of its next activation, were nothing else to happen first. */
export function nextActivationOf({ lore, table }: Outlook, state: State, piece: number): Outlook {
  const { side } = table.members[piece];
  const isNextTurn = state.pieces[piece].activated;
  const pieces = state.pieces.map((each) => {
    const activated = each.index === piece || (each.activated && !isNextTurn);
    return activated === each.activated ? each : { ...each, activated };
  });
  const turn = state.turn + Number(isNextTurn);
  const then = { ...state, pieces, turn, active: { piece, used: [] }, stack: [], uses: [], strikes: [] };
  return new Outlook(lore, concealed(then, side), side, true);
}

function bestWorthOf(planner: Planner): number {
  const { outlook, piece, purse } = planner;
  const doors: Action[] = purse.endurance < outlook.table.rules.doorCost ? [] : doorActions(outlook, piece);
  const worths = doors.map((door) => (door.type === 'open' ? planner.planAfter(door)?.worth : undefined));
  return Math.max(planner.best()!.worth, ...worths.map((worth) => worth ?? -Infinity));
}

export class Replies {
  /** With the character off the board. */
  private readonly without: State;
  /** By piece: its duties, and its best plan with the character off the board. */
  private readonly known: { duties: readonly Duty[]; worth: number }[] = [];

  constructor(
    private readonly outlook: Outlook,
    private readonly piece: number,
  ) {
    this.without = this.placing(outlook.state, NONE);
  }

  /** What its being on a cell gives the enemy, by blows at it, and takes from either side, by being in the way. */
  worthOf(cell: number, state = this.outlook.state): number {
    const { outlook } = this;
    const { dossiers } = outlook.lore;
    const there = this.placing(state, cell);
    let worth = 0;
    for (const other of state.pieces) {
      const { index, at } = other;
      if (index === this.piece || !isStanding(other) || outlook.activationsLeft(index) === 0) continue;
      const isFriend = outlook.favour(index) > 0;
      const { stride, range } = dossiers[index];
      if (outlook.roadToCell(at)[cell] > stride + (isFriend ? 0 : range)) continue;
      if (isFriend && other.activated) continue;
      const { duties, worth: before } = (this.known[index] ??= this.baseFor(index));
      const change = bestWorthOf(new Planner(nextActivationOf(outlook, there, index), duties, true)) - before;
      worth += change * (isFriend ? FRIEND : other.activated ? -ENEMY_NEXT_TURN : -ENEMY);
    }
    return worth;
  }

  private baseFor(piece: number): { duties: readonly Duty[]; worth: number } {
    const next = nextActivationOf(this.outlook, this.without, piece);
    const duties = dutiesOf(next, piece);
    return { duties, worth: bestWorthOf(new Planner(next, duties, true)) };
  }

  private placing(state: State, at: number): State {
    return { ...state, pieces: state.pieces.with(this.piece, { ...state.pieces[this.piece], at }) };
  }
}
