import { RULE_DEFAULTS, type Objective, type Rules } from '../../generated/skirmish';

/** Every rule that has a default, with its value. */
export type SettledRules = Required<Omit<Rules, 'red' | 'blue'>> & Pick<Rules, 'red' | 'blue'>;

export type Deployment = 'center' | 'long-ways' | 'entry-point';

export const DEPLOYMENTS: Record<Objective, Deployment> = {
  stronghold: 'center',
  breakthrough: 'long-ways',
  'treasure-hunt': 'entry-point',
};

/** The numbers that the supplement states. All others are our reconstruction. */
export const STATED_RULES: readonly (keyof Rules)[] = [
  'hands',
  'weapons',
  'turns',
  'pointsPerTurn',
  'dungeonTurns',
  'influenceLead',
  'mineCost',
  'entryPoints',
  'entrySpacing',
  'exits',
  'infiltratorGap',
  'maxEndurance',
  'stunnedRecovery',
  'runCost',
  'leapClimb',
  'knockbackPow',
  'doorCost',
  'doorDef',
  'doorArmor',
  'doorTuf',
  'impassableHeight',
  'totalCover',
  'rangePenalty',
  'sharpRoll',
  'hexPenalty',
];

/** Lays each layer over the defaults and the layers before it. */
export function settleRules(...layers: (Rules | undefined)[]): SettledRules {
  return Object.assign({}, RULE_DEFAULTS, ...layers);
}

export function lastTurnOf(rules: SettledRules, isDungeon: boolean): number {
  return (
    rules.turns + Math.floor(rules.pointLimit / rules.pointsPerTurn) + (isDungeon ? rules.dungeonTurns : 0)
  );
}
