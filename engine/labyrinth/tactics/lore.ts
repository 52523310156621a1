// What the bots of one table have worked out. Each entry follows from its key alone, so none can change a choice.
import { NONE } from '../rooms/board';
import { combatCardsOf } from '../rules/combat';
import { distinct, type Play } from '../rules/play';
import { cardOf } from '../rules/tokens';
import { walkerOf } from '../rules/walker';
import { type LaidRoom, NOBODY, type State, type Token } from '../state';
import type { Table } from '../table';
import { type Odds, oddsOf } from './duels';
import { type Kit, kitOf } from './kits';
import { TASTES } from './tastes';
import { Atlas, type Chart } from './ways/atlas';
import { type Gait, gaitOf } from './ways/gaits';
import { type Gearing, gearingOf } from './ways/gears';
import { FAR, type Goal, POINT, RoadFinder } from './ways/roads';

const KEPT_ATLASES = 64;
const KEPT_ENTRIES = 20_000;
/** What a fight is taken to be about, before anybody knows who is in it. */
export const USUAL_STAKE = 1;

/** A full store starts afresh, which is as good here as any cleverer rule. */
export function remembered<Key, Value>(
  store: Map<Key, Value>,
  key: Key,
  make: () => Value,
  room = KEPT_ENTRIES,
): Value {
  let value = store.get(key);
  if (value !== undefined) return value;
  if (store.size >= room) store.clear();
  store.set(key, (value = make()));
  return value;
}

/** The odds for an attacker who leads by so much. */
export type OddsTable = (lead: number) => Odds;

export class Lore {
  /** By the length of a road: the share of the prize at its end that is as good as won. */
  readonly hopes: readonly number[];
  /** By seat. */
  readonly exits: readonly Goal[];

  private readonly finder: RoadFinder;
  private readonly atlases = new Map<string, Atlas>();
  private readonly atlasesByRooms = new WeakMap<State['rooms'], Atlas>();
  private readonly roomKeys = new WeakMap<LaidRoom, string>();
  private readonly gearings = new Map<string, Map<Gait, Gearing>>();
  private readonly gaits = new Map<string, Gait>();
  private readonly kits = new Map<number | string, Kit>();
  private readonly oddsTables = new Map<string, OddsTable>();

  constructor(readonly table: Table) {
    this.hopes = Array.from({ length: FAR + 1 }, (_, length) => {
      const remoteness = 1 + length / (POINT * TASTES.horizon);
      return 0.95 / (remoteness * remoteness);
    });
    this.exits = table.seats.map((_, seat) => {
      const cells = table.board.lines.flatMap((line, owner) => (owner === seat ? [] : line.cells));
      return { key: `exits ${seat}`, line: seat, cells, handicaps: cells.map(() => 0) };
    });
    this.finder = new RoadFinder(table.rooms, (atlas, place, { gait }) => {
      const laid = atlas.rooms[place]!;
      const ofRoom = remembered(this.gearings, this.keyOf(laid), () => new Map<Gait, Gearing>(), 1000);
      return remembered(ofRoom, gait, () => gearingOf(atlas, place, laid, gait));
    });
  }

  atlasOf(state: State): Atlas {
    let atlas = this.atlasesByRooms.get(state.rooms);
    if (atlas) return atlas;
    const key = state.rooms.map((laid) => laid && laid.quarters + this.keyOf(laid)).join(';');
    atlas = remembered(this.atlases, key, () => new Atlas({ table: this.table, state }), KEPT_ATLASES);
    this.atlasesByRooms.set(state.rooms, atlas);
    return atlas;
  }

  roadTo(goal: Goal, atlas: Atlas, chart: Chart): readonly number[] {
    return this.finder.roadTo(goal, atlas, chart);
  }

  /** As if the character were unwounded. */
  kitOf(play: Play, token: Token, load: Token[]): Kit {
    const jumpCards = Math.min(2, play.state.hands[token.owner]?.jumpCards ?? 0);
    const plain = (token.wallsBroken * 3 + jumpCards) * this.table.cards.length + token.card;
    const key = load.length === 0 ? plain : `${plain} ${load.map(({ card }) => card)}`;
    return (
      this.kits.get(key) ??
      remembered(this.kits, key, () => {
        const fit = { ...token, woundedOn: 0, holder: NONE };
        return kitOf(play, fit, load, this.gaitOf(play, fit, load, false, jumpCards));
      })
    );
  }

  gaitOf(play: Play, token: Token, load: Token[], winged: boolean, jumpCards: number): Gait {
    const gait = gaitOf(walkerOf(play, token, winged, load), cardOf(play, token).speed, jumpCards);
    return remembered(this.gaits, gait.key, () => gait);
  }

  /** Between the cards of two seats. NOBODY always has the same card, and pays nothing for it. */
  oddsBetween(play: Play, attacker: number, defender: number, foresees: boolean): OddsTable {
    const { neutralCard } = this.table.rules;
    const own = distinct(combatCardsOf(play, attacker));
    const rival = defender === NOBODY ? [neutralCard] : distinct(combatCardsOf(play, defender));
    const [ownPrice, rivalPrice] = [TASTES.card, defender === NOBODY ? 0 : TASTES.card];
    return remembered(this.oddsTables, `${own} ${rival} ${rivalPrice} ${foresees}`, () => {
      const known = new Map<number, Odds>();
      const stakes = { win: USUAL_STAKE, loss: USUAL_STAKE, tie: -TASTES.point };
      const duel = {
        own,
        rival,
        ...stakes,
        ownPrice,
        rivalPrice,
        foreseer: foresees ? ('own' as const) : null,
      };
      return (lead) => known.get(lead) ?? remembered(known, lead, () => oddsOf({ ...duel, lead }));
    });
  }

  /** All but how it is turned. */
  private keyOf(laid: LaidRoom): string {
    let key = this.roomKeys.get(laid);
    if (!key) this.roomKeys.set(laid, (key = ` ${laid.room} ${laid.level} ${JSON.stringify(laid.marks)}`));
    return key;
  }
}
