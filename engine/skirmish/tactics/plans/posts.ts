// The places where the objectives want a side's characters.
import { isBarred } from '../../map/terrain';
import { NONE } from '../../state';
import type { Outlook } from '../outlook';
import { exitsOf, gapsOf } from '../ways/gaps';
import { majorWorth, minorWorth, oreWorth } from '../worth/stakes';

export type Errand =
  | 'storm'
  | 'besiege'
  | 'garrison'
  | 'bar-door'
  | 'escape'
  | 'escort'
  | 'bar-exit'
  | 'search'
  | 'treasure'
  | 'mine'
  | 'room';

export interface Post {
  readonly errand: Errand;
  readonly cells: readonly number[];
  readonly worth: number;
  /** The share of its worth that is left for each further character. */
  readonly crowding: number;
  /** The share of its worth that is lost by arriving only just in time. */
  readonly haste: number;
  /** The activations that there are to get there, if fewer than the game has left. */
  readonly deadline: number;
  /** The one piece that it is for, or NONE. */
  readonly only: number;
}

function postOf(errand: Errand, cells: readonly number[], worth: number, fields: Partial<Post>): Post {
  const { crowding = 0, haste = 0.5, deadline = Infinity, only = NONE } = fields;
  return { errand, cells, worth, crowding, haste, deadline, only };
}

/** Somebody should stand in each gap before an enemy can. One that no enemy can reach in time needs nobody. */
function guardsOf(outlook: Outlook, errand: Errand, gaps: readonly number[], worth: number): Post[] {
  const { lore, state, enemies } = outlook;
  return gaps.flatMap((gap) => {
    const goal = lore.goal(gap);
    let soonest = state.turn === 0 ? 2 : Infinity;
    for (const { index, at, activated } of enemies) {
      const turns = Math.ceil(outlook.roadFor(index, goal)[at] / lore.dossiers[index].stride);
      if (turns <= outlook.activationsLeft(index)) soonest = Math.min(soonest, turns + Number(activated));
    }
    if (soonest === Infinity) return [];
    const deadline = Math.max(0, soonest - 2);
    return postOf(errand, goal, worth / (1 + 0.25 * deadline), { crowding: 0.2, haste: 0.2, deadline });
  });
}

function strongholdPosts(outlook: Outlook): Post[] {
  const { state, table, side, enemies, turnsLeft } = outlook;
  if (state.stronghold === NONE) return [];
  const [room, major] = [table.board.rooms[state.stronghold], majorWorth(outlook)];
  const thresholds = gapsOf(outlook);
  if (side === state.attacker) {
    const storm = postOf('storm', room, outlook.tastes.storm * major, {
      crowding: turnsLeft > 0 ? 0.7 : 0.3,
      haste: 0.6,
    });
    return turnsLeft > 0 ? [storm] : [storm, postOf('besiege', thresholds, 0.5 * major, { crowding: 0.2 })];
  }
  const isBreached = enemies.some(({ at }) => table.board.roomAt[at] === state.stronghold);
  const guard =
    (isBreached ? 0.2 : 1) *
    outlook.tastes.guard *
    major *
    Math.min(1, outlook.friends.length / thresholds.length || 1);
  return [
    postOf('garrison', room, turnsLeft > 0 ? 0.2 * major : 0, { crowding: 0.8 }),
    ...guardsOf(outlook, 'bar-door', thresholds, guard),
  ];
}

function breakthroughPosts(outlook: Outlook): Post[] {
  const { state, side } = outlook;
  const [exits, major] = [exitsOf(outlook), majorWorth(outlook)];
  if (state.pieces[state.runner]?.fate || exits.length === 0) return [];
  if (side !== state.attacker)
    return guardsOf(outlook, 'bar-exit', gapsOf(outlook), outlook.tastes.guard * major);
  return [
    postOf('escape', exits, 2 * major, { haste: 0.6, only: state.runner }),
    postOf('escort', exits, outlook.turnsLeft > 0 ? outlook.tastes.escort * major : 0, {
      crowding: 0.85,
      haste: 0.7,
    }),
  ];
}

function treasurePosts(outlook: Outlook): Post[] {
  const { state, table, lore } = outlook;
  const [spots, major] = [table.board.treasures, majorWorth(outlook)];
  const found = state.finds.indexOf('treasure');
  if (found >= 0)
    return [
      postOf('treasure', lore.goal(spots[found]), outlook.tastes.treasure * major, {
        crowding: 0.55,
        haste: 0.6,
      }),
    ];
  const hidden = spots.filter((_, spot) => state.finds[spot] === 'hidden');
  const worth = (outlook.tastes.treasure * major) / Math.sqrt(hidden.length);
  return hidden.map((cell) => postOf('search', lore.goal(cell), worth, { crowding: 0.3, haste: 0.6 }));
}

function minePosts(outlook: Outlook): Post[] {
  const { table, lore, side, turnsLeft } = outlook;
  const { board } = table;
  if (turnsLeft === 0) return [];
  const faces = lore.goal('nodes', () =>
    board.nodes
      .flatMap((node) => board.neighbours[node])
      .filter((cell) => !isBarred(board.terrain[cell]) && !board.nodes.includes(cell)),
  );
  return [
    postOf('mine', faces, outlook.tastes.mines * oreWorth(outlook, side, turnsLeft), {
      crowding: 0.4,
      haste: 0.9,
    }),
  ];
}

function roomPosts(outlook: Outlook): Post[] {
  const worth = (outlook.tastes.rooms * minorWorth(outlook)) / Math.max(1, outlook.table.rules.influenceLead);
  return outlook.table.board.rooms.map((room) => postOf('room', room, worth, { crowding: 0.05, haste: 0.3 }));
}

export function postsOf(outlook: Outlook): Post[] {
  const { objective, minors } = outlook.table.rules;
  const major = {
    stronghold: strongholdPosts,
    breakthrough: breakthroughPosts,
    'treasure-hunt': treasurePosts,
  };
  return [
    ...major[objective](outlook),
    ...(minors.includes('mining') ? minePosts(outlook) : []),
    ...(minors.includes('control') ? roomPosts(outlook) : []),
  ];
}
