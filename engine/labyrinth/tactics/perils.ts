// What the enemies could do to a square in their next turn, and which squares they need.
import { NO_CELL } from '../../core/grid';
import { has } from '../content/cards';
import { SIDES } from '../rooms/plan';
import { lineOfSight } from '../rules/sight';
import { isWounded } from '../rules/tokens';
import { NOBODY } from '../state';
import type { Figure, Outlook } from './outlook';
import { TASTES } from './tastes';
import { FAR } from './ways/roads';

/** By the action points that it takes: how likely an enemy is to make an attack that pays. */
const EAGERNESS = [0, 1, 0.8, 0.55, 0.3];
/** How much of a runner's road ahead is worth blocking, in squares. */
const LOOKOUT = 12;
/** A square that can be walked round is worth this much of a narrow one. */
const IN_THE_OPEN = 0.3;

interface Threat {
  readonly foe: Figure;
  /** By cell: the action points that its attack takes, or 0. */
  readonly pounces: readonly number[];
  readonly points: number;
  /** What its own defeat would be worth to us. */
  readonly stake: number;
}

/** What a character risks on a cell, leaving out one enemy that it is about to deal with. */
export type Risk = (cell: number, dealtWith?: Figure) => number;

export class Perils {
  /** By cell: what it is worth to stand in the enemies' way there. */
  readonly posts = new Map<number, number>();
  private readonly threats: Threat[] = [];
  /** By cell: who could breathe fire on it. */
  private readonly scorched = new Map<number, Figure>();

  constructor(private readonly outlook: Outlook) {
    const { atlas, state, table, seat } = outlook;
    const { level } = table.board.lines[seat];
    for (const foe of outlook.figures) {
      const { owner, at } = foe.token;
      if (!outlook.isFoe(owner) || isWounded(foe.token)) continue;
      if (owner !== NOBODY && table.board.lines[owner].level !== level) continue;
      if (foe.kit.fires) this.watchFire(foe);
      if (owner === NOBODY) continue;
      const points = Math.max(...state.hands[owner].actionCards);
      this.threats.push({
        foe,
        points,
        pounces: atlas.pouncesFrom(foe.chart, at),
        stake: outlook.defeatOf(foe),
      });
      if (foe.ambition.kind === 'escape') this.watchRoad(foe);
    }
  }

  riskFor(figure: Figure): Risk {
    const { outlook, scorched } = this;
    const { token, kit } = figure;
    if (kit.isUntouchable) return () => 0;
    const burns = scorched.size > 0 && !has(kit.traits, 'fireproof');
    const [death, wound] = [-outlook.deathOf(token), -outlook.woundOf(token)];
    const caution = TASTES.caution * outlook.care;
    const attacks = this.threats
      .map((threat) => {
        const { win, loss, cost } = outlook.oddsBetween(
          threat.foe.token.owner,
          token.owner,
          threat.foe.kit.foresees,
        )(threat.foe.kit.attack - kit.defence);
        const hasWand = threat.foe.kit.fires && threat.foe.kit.gait.speed > 0 && burns;
        return hasWand ? { threat, win: 1, price: 0 } : { threat, win, price: loss * threat.stake + cost };
      })
      .filter(({ win, price }) => win * (figure.ambition.prize + wound) > price);

    return (cell, dealtWith) => {
      const worth = figure.worthAt(cell);
      const dragon = burns ? scorched.get(cell) : undefined;
      if (dragon && dragon !== dealtWith) return (0.3 + 0.6 * outlook.care) * (worth + death);
      let worst = 0;
      for (const { threat, win, price } of attacks) {
        const points = threat.pounces[cell];
        if (points === 0 || points > threat.points || threat.foe === dealtWith) continue;
        worst = Math.max(worst, EAGERNESS[points] * (win * (worth + wound) - price));
      }
      return caution * worst;
    };
  }

  private watchFire(foe: Figure): void {
    const { table, state, seat } = this.outlook;
    // Our own characters may move, and so give no cover.
    const bare = { table, state: { ...state, tokens: state.tokens.filter(({ owner }) => owner !== seat) } };
    for (const side of SIDES)
      for (const cell of lineOfSight(bare, foe.token, side)) this.scorched.set(cell, foe);
  }

  private watchRoad(foe: Figure): void {
    const { outlook, posts } = this;
    const { atlas, care } = outlook;
    const { road, kit, token } = foe;
    if (road![token.at] === FAR || kit.gait.flies || kit.gait.isIncorporeal) return;
    const prospects = -outlook.weightOf(token.owner) * (foe.worthAt(token.at) - kit.presence);
    for (let [cell, left] = [token.at, LOOKOUT]; left > 0; left--) {
      const from = cell;
      for (let edge = from * 4; edge < from * 4 + 4; edge++) {
        const far = atlas.dungeon.next[edge];
        if (far !== NO_CELL && road![far] < road![cell]) cell = far;
      }
      if (cell === from) return;
      const worth = care * TASTES.blocking * prospects * (atlas.hasBypass(from, cell) ? IN_THE_OPEN : 1);
      posts.set(cell, Math.max(worth, posts.get(cell) ?? 0));
    }
  }
}

/** What the seat's characters risk where they stand. */
export function exposureOf(outlook: Outlook, perils = new Perils(outlook)): number {
  return outlook.figures
    .filter(({ token }) => token.owner === outlook.seat && !isWounded(token))
    .reduce((sum, figure) => sum + perils.riskFor(figure)(figure.token.at), 0);
}
