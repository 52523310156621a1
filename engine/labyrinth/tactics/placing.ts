// Where the tokens of a revealed room go: friends on their way, enemies out of theirs, and objects near friends.
import { NONE } from '../rooms/board';
import { SIDES } from '../rooms/plan';
import { lineOfSight } from '../rules/sight';
import { isCharacter, isWounded } from '../rules/tokens';
import { NOBODY, type Token } from '../state';
import { Figure, type Outlook } from './outlook';
import { Perils } from './perils';

/** By the action points that an attack there takes: how soon a character is at a square. */
const NEARNESS = [0, 1, 0.7, 0.4, 0.2];
/** For each square in a dragon's sight. */
const FIELD_OF_FIRE = 0.05;
/** For each point of strength by which the nearest friend outmatches an enemy. */
const EASY_PREY = 0.08;

type Merit = (cell: number) => number;

function nearnessOf({ atlas }: Outlook, figure: Figure): Merit {
  const pounces = atlas.pouncesFrom(figure.chart, figure.token.at);
  return (cell) => NEARNESS[pounces[cell]];
}

const standingOf = (outlook: Outlook): Figure[] =>
  outlook.figures.filter(({ token }) => !isWounded(token) && token.owner !== NOBODY);

function forObject(outlook: Outlook, object: Token): Merit {
  const takers = standingOf(outlook)
    .filter(({ kit }) => kit.hasFreeHand)
    .map((figure) => ({
      figure,
      laden: figure.withLoad([...figure.load, object]),
      nearness: nearnessOf(outlook, figure),
    }));
  return (cell) => {
    let [ours, theirs] = [0, 0];
    for (const { figure, laden, nearness } of takers) {
      const claim = nearness(cell) * Math.max(0.01, laden.worthAt(cell) - figure.worthAt(cell));
      if (outlook.isFoe(figure.token.owner)) theirs = Math.max(theirs, claim);
      else ours = Math.max(ours, claim);
    }
    return ours - theirs;
  };
}

function forCharacter(outlook: Outlook, token: Token): Merit {
  const figure = new Figure(outlook, { ...token, place: NONE }, []);
  const { kit } = figure;
  const sight = (at: number): number =>
    kit.fires
      ? FIELD_OF_FIRE * SIDES.flatMap((side) => lineOfSight(outlook, { ...token, at }, side)).length
      : 0;
  if (!outlook.isFoe(token.owner)) {
    const risk = new Perils(outlook).riskFor(figure);
    return (cell) => figure.worthAt(cell) + outlook.leverageAt(cell) + sight(cell) - risk(cell) / 2;
  }
  const hunters = standingOf(outlook)
    .filter((friend) => !outlook.isFoe(friend.token.owner))
    .map((friend) => ({ lead: friend.kit.attack - kit.defence, nearness: nearnessOf(outlook, friend) }));
  return (cell) => {
    const contests = hunters.map(({ lead, nearness }) => lead * nearness(cell));
    const contest = Math.max(0, ...contests) + Math.min(0, ...contests) / 2;
    return outlook.valueOf(figure, cell) - outlook.leverageAt(cell) - 4 * sight(cell) + EASY_PREY * contest;
  };
}

export function meritOfPlacing(outlook: Outlook, token: Token): Merit {
  return (isCharacter(outlook, token) ? forCharacter : forObject)(outlook, token);
}
