// What each character is heading for: an exit, the Grail, or the Runners.
import { NONE } from '../rooms/board';
import { GRAIL_POINTS, scoreOf } from '../rules/scoring';
import type { Kit } from './kits';
import type { Outlook } from './outlook';
import { type Goal, POINT } from './ways/roads';

export interface Ambition {
  readonly kind: 'escape' | 'grail' | 'hunt';
  /** Null where it is not worth finding the way: for an enemy who has nothing to bring out. */
  readonly goal: Goal | null;
  /** What the character is worth once it is there. */
  readonly prize: number;
}

/** The least that reaching a goal adds to a character's worth. */
const PULL = 0.25;
const HUNT = 0.5;
const QUEST = 1.1;
/** While a friend has the Grail, the others wait where it will come back. */
const NEXT_QUEST = 0.5;
/** The detour that one more point for the Grail is worth. */
const DETOUR = 2 * POINT;

function goalAt(cells: number[], line: number): Goal {
  return { key: `${line} ${cells}`, line, cells, handicaps: cells.map(() => 0) };
}

/** What the Grail's carrier scores on a seat's line. */
export function grailPointsOn({ table }: Outlook, owner: number, kit: Kit, line: number): number {
  if (line === owner) return GRAIL_POINTS.own;
  return kit.prize + GRAIL_POINTS[2 * Math.abs(line - owner) === table.seats.length ? 'opposite' : 'other'];
}

function carrying(outlook: Outlook, owner: number, kit: Kit): Ambition {
  const { board, target } = outlook.table;
  const wanted = Math.max(1, target - scoreOf(outlook, owner));
  const points = board.lines.map((_, line) => grailPointsOn(outlook, owner, kit, line));
  const prize = Math.max(...points);
  const detours = points.map((each) => (each >= wanted ? 0 : Math.round(DETOUR * (prize - each))));
  const cells = board.lines.flatMap((line) => line.cells);
  const handicaps = cells.map((cell) => detours[board.lineAt[cell]]);
  return { kind: 'escape', prize, goal: { key: `grail ${owner} ${detours}`, line: owner, cells, handicaps } };
}

function seeking(outlook: Outlook, owner: number, kit: Kit): Ambition {
  const { table, state } = outlook;
  if (owner !== outlook.seat) return { kind: 'grail', goal: null, prize: kit.presence };
  const grail = state.tokens.find(({ card }) => card === table.grail)!;
  const carrier = state.tokens[grail.holder];
  const isOurs = carrier?.owner === owner && carrier.woundedOn === 0;
  const prize = kit.presence + (isOurs || !kit.hasFreeHand ? NEXT_QUEST : QUEST);
  return { kind: 'grail', prize, goal: goalAt([isOurs ? table.board.hole : grail.at], owner) };
}

function hunting(outlook: Outlook, owner: number, kit: Kit): Ambition {
  if (owner !== outlook.seat) return { kind: 'hunt', goal: null, prize: kit.presence };
  const { seats } = outlook.table;
  const prey = outlook.figures.filter(
    ({ token }) => outlook.isFoe(token.owner) && seats[token.owner]?.role === 'runner',
  );
  const cells = prey.map(({ token }) => token.at);
  return { kind: 'hunt', prize: kit.presence + HUNT, goal: goalAt(cells, NONE) };
}

export function ambitionOf(outlook: Outlook, owner: number, kit: Kit): Ambition {
  const { table, lore } = outlook;
  if (!table.seats[owner]) return { kind: 'hunt', goal: null, prize: kit.presence };
  if (table.seats[owner].role === 'blocker') return hunting(outlook, owner, kit);
  if (table.grail !== NONE) return (kit.hasGrail ? carrying : seeking)(outlook, owner, kit);
  return { kind: 'escape', goal: lore.exits[owner], prize: Math.max(kit.prize, kit.presence + PULL) };
}
