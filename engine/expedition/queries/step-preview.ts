import type { TokenKind } from '../../generated/expedition';
import { TARGET } from '../map/board';
import type { Step } from '../map/routes';
import { amountIn, boonTotal, spendBoons, statOf } from '../powers/stats';
import { testAgainst } from '../rules/combat';
import { isUncharted } from '../rules/exploring';
import type { Play } from '../rules/play';
import { hazardTest, planTravel } from '../rules/steps';
import { tokenAt } from '../rules/tokens';
import { findUnit, isChampion, unitAt } from '../rules/units';
import { cloneState, type Unit } from '../state';
import { automaticEffects, forecast, type Forecast } from './odds';

export interface AttackPreview {
  target: string;
  /** With both sides' automatic powers. Those that a player chooses may still change it. */
  damage: number;
  defeats: boolean;
  /** The champion's test: to hit, or to hold the enemy off. Null where an enemy simply hits. */
  test: Forecast | null;
}

export interface StepPreview {
  /** With the route that would really be taken. */
  step: Step;
  hazards: { tile: number; test: Forecast }[];
  /** The chance of getting past all of them without spending energy. */
  chanceToArrive: number;
  attack: AttackPreview | null;
  /** What a champion finds there if its move ends there. */
  finds: TokenKind | 'safety' | 'uncharted' | null;
  endsMove: boolean;
}

function previewAttack(play: Play, attacker: Unit, target: Unit): AttackPreview {
  const [onTarget, byAttacker] = [target, attacker].map(({ id }) => ({ other: id, test: null }));
  const onAttacking = automaticEffects(play, attacker, 'attacking', onTarget);
  const force =
    statOf(play, attacker, 'damage', onTarget) +
    boonTotal(play, attacker, 'extra-damage', onTarget) +
    amountIn(onAttacking, 'damage') +
    amountIn(onAttacking, 'extra-damage');
  const armour =
    boonTotal(play, target, 'prevent-damage', byAttacker) +
    amountIn(automaticEffects(play, target, 'attacked', byAttacker), 'prevent-damage');
  const damage = Math.max(0, force - armour);
  const fortified = tokenAt(play.state, target.at) === 'settlement';
  const plan = isChampion(attacker)
    ? testAgainst(play, attacker, target, 'attack')
    : fortified && testAgainst(play, target, attacker, 'defence');
  return {
    target: target.id,
    damage,
    defeats: damage >= target.health,
    test: plan ? forecast(play, plan) : null,
  };
}

function findAt(play: Play, tile: number): StepPreview['finds'] {
  if (play.table.board.symbols[tile] === TARGET) return 'safety';
  return isUncharted(play, tile) ? 'uncharted' : tokenAt(play.state, tile);
}

/** A bonus to a champion's next test is gone once the first test of a step has used it. */
function afterFirstTest({ table, state }: Play, champion: Unit): Play {
  const later = { table, state: cloneState(state) };
  spendBoons(later, findUnit(later.state, champion.id)!, 'test-bonus');
  return later;
}

/** What one of the active unit's legal steps would lead to. */
export function previewStep(play: Play, chosen: Step): StepPreview {
  const unit = findUnit(play.state, play.state.active)!;
  const travel = planTravel(play, unit, chosen);
  const hazards = travel.hazards.map((tile, index) => ({
    tile,
    test: forecast(index === 0 ? play : afterFirstTest(play, unit), hazardTest(play, travel)),
  }));
  const occupant = unitAt(play.state, chosen.to);
  const finds = isChampion(unit) ? findAt(play, chosen.to) : null;
  return {
    step: travel.step,
    hazards,
    chanceToArrive: hazards.reduce((chance, { test }) => chance * test.plain, 1),
    attack: occupant
      ? previewAttack(hazards.length === 0 ? play : afterFirstTest(play, unit), unit, occupant)
      : null,
    finds,
    endsMove: play.state.dice.length === 1 || (finds === 'safety' && !occupant),
  };
}
