// What a character can do on a gear: turn rooms, and in some scenarios work taps and pumps.
import type { DeedName } from '../../actions';
import { withTwin } from '../../rules/rooms';
import { isWounded } from '../../rules/tokens';
import { NOBODY } from '../../state';
import type { Figure, Outlook } from '../outlook';
import { exposureOf } from '../perils';
import { FAR } from '../ways/roads';
import type { Act, Planner } from './planner';
import { after, aimsAt, gainOf } from './trials';

/** An enemy with prospects of so much is worth turning a room against. */
const ALARM = 0.45;
/** A deed that gains less is not worth the trouble of others undoing it. */
const WORTHWHILE = 0.03;
/** Characters who risk less are not worth a look for shelter. */
const DANGER = 0.15;
const MOST_TURNS = 3;

/** The rooms in which an enemy is close to a good escape, or a friend is shut in. */
function alarmsOf(outlook: Outlook): number[] {
  const isAlarming = (figure: Figure): boolean => {
    const { token, kit } = figure;
    if (token.owner === NOBODY || isWounded(token) || kit.gait.speed === 0) return false;
    if (outlook.isFoe(token.owner)) return figure.worthAt(token.at) - kit.presence > ALARM;
    return figure.ambition.kind === 'escape' && figure.road![token.at] === FAR;
  };
  return outlook.figures.filter(isAlarming).map(({ token }) => outlook.table.board.placeAt[token.at]);
}

/** How much safer the seat's characters are once the character turns a room from where it stands. */
function shelterOf({ outlook, figure }: Planner, act: Act, exposure: number): number {
  const turned = outlook.on(after(outlook, figure, figure.token.at, act)!);
  return exposure - exposureOf(turned);
}

/** Trials are dear, so a distant gear gets one only in need. A character's own road leads it to those that it must use. */
function offerTurns(planner: Planner, gear: number, alarms: readonly number[]): void {
  const { outlook, figure, perils, reach, brief } = planner;
  const [isHere, isIdle] = [reach.points[gear] === 0, brief.horizon > brief.points];
  const places = withTwin(outlook.state, outlook.table.board.placeAt[gear]);
  if (!isHere && !isIdle && !places.some((place) => alarms.includes(place))) return;
  const exposure = isHere ? exposureOf(outlook, perils) : 0;
  for (const aim of aimsAt(outlook, figure, gear, { deed: 'rotate' })) {
    const act = { deed: 'rotate', aim } as const;
    const urgent = alarms.includes(aim.place!) ? brief.points - reach.points[gear] : 1;
    const most = isIdle && outlook.care < 1 ? MOST_TURNS : Math.max(1, Math.min(MOST_TURNS, urgent));
    for (let times = 1; times <= most; times++) {
      const shelter = times === 1 && exposure > DANGER ? shelterOf(planner, act, exposure) : 0;
      const gain = gainOf(outlook, figure, gear, act, times) + shelter;
      if (isHere || gain > WORTHWHILE) planner.offerDeed(gear, act, gain, undefined, times);
    }
  }
}

function offerWaterworks(planner: Planner, gear: number): void {
  const { outlook, figure, reach, brief } = planner;
  const { table, state, figures } = outlook;
  const { placeAt } = table.board;
  const isHere = reach.points[gear] === 0;
  const places = withTwin(state, placeAt[gear]);
  const meetsFoe = figures.some(
    ({ token }) => places.includes(placeAt[token.at]) && outlook.isFoe(token.owner),
  );
  const deeds: DeedName[] = [];
  if (table.rules.taps && meetsFoe) deeds.push('tap');
  if (table.rules.vessels && (isHere || brief.horizon > brief.points || meetsFoe)) deeds.push('pump');
  for (const deed of deeds) {
    for (const aim of aimsAt(outlook, figure, gear, { deed })) {
      if (deed === 'tap' && !figures.some(({ token }) => token.at === aim.cell)) continue;
      const gain = gainOf(outlook, figure, gear, { deed, aim });
      if (isHere || gain > WORTHWHILE) planner.offerDeed(gear, { deed, aim }, gain);
    }
  }
}

export function offerGearWork(planner: Planner): void {
  const { atlas, table } = planner.outlook;
  const gears = atlas.cellsOf('gear').filter((cell) => planner.canActAt(cell));
  if (gears.length === 0) return;
  const alarms = alarmsOf(planner.outlook);
  for (const gear of gears) {
    offerTurns(planner, gear, alarms);
    if (table.rules.taps || table.rules.vessels) offerWaterworks(planner, gear);
  }
}
