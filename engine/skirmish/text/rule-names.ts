import type { Rules } from '../../generated/skirmish';

/** In the order and the groups in which an author sees them. */
export const RULE_GROUPS = {
  'The battle': {
    objective: 'Major objective',
    minors: 'Minor objectives',
    attacker: 'Who attacks',
    red: 'Red’s battlegroup',
    blue: 'Blue’s battlegroup',
    pointLimit: 'Point limit',
  },
  Battlegroups: { values: 'Values declared', hands: 'Hands', weapons: 'Weapons of a character' },
  'Turns and scoring': {
    turns: 'Turns',
    pointsPerTurn: 'Points for a further turn',
    dungeonTurns: 'Further turns in a dungeon',
    majorScore: 'Score of the major objective',
    minorScore: 'Score of a minor objective',
    influenceLead: 'Lead in rooms',
    mineCost: 'Cost of mining',
  },
  Deployment: {
    zoneDepth: 'Depth of a zone',
    centreGap: 'Gap round the Stronghold',
    entryPoints: 'Entry points',
    entrySpacing: 'Spacing of entry points',
    entryZone: 'Zone round an entry point',
    exits: 'Exits',
    infiltratorGap: 'Gap round an infiltrator',
  },
  Endurance: {
    firstQuota: 'Phase 1 activates one in',
    secondQuota: 'Phase 2 activates one in',
    maxEndurance: 'Most Endurance',
    holdBonus: 'Bonus for Hold',
    stunnedRecovery: 'Recovery when stunned',
  },
  Movement: {
    stepCost: 'Cost of a Step',
    walkCost: 'Cost of a Walk',
    runCost: 'Cost of a Run',
    runFactor: 'Moves in a Run',
    obstacleCost: 'Movement for an obstacle',
    climb: 'Levels of a climb',
    leapClimb: 'Levels of a leap',
    fallLevels: 'Levels of a fall',
    fallPow: 'Pow of a fall',
    hazardPow: 'Pow of a hazard',
    knockbackPow: 'Pow of a collision',
  },
  Doors: {
    doorCost: 'Cost of a door',
    doorDef: 'Def of a door',
    doorArmor: 'Armor of a door',
    doorTuf: 'Tuf of a door',
  },
  Cover: {
    coverHeight: 'Height of cover',
    impassableHeight: 'Height of impassable terrain',
    partialCover: 'Penalty for partial cover',
    totalCover: 'Miss against total cover',
    heightBonus: 'Bonus for height',
    rangePenalty: 'Penalty for range',
  },
  'Hits and injuries': {
    critRoll: 'Critical roll',
    sharpRoll: 'Critical roll if sharp',
    fumbleRoll: 'Roll that always misses',
    injuryStep: 'Margin for an injury',
    injuryPenalty: 'Armor lost to an injury',
    hexPenalty: 'Penalty for Hex',
  },
} as const;

export const RULE_NAMES: Record<keyof Rules, string> = {
  ...{ ...RULE_GROUPS['The battle'], ...RULE_GROUPS.Battlegroups, ...RULE_GROUPS['Turns and scoring'] },
  ...{ ...RULE_GROUPS.Deployment, ...RULE_GROUPS.Endurance, ...RULE_GROUPS.Movement },
  ...{ ...RULE_GROUPS.Doors, ...RULE_GROUPS.Cover, ...RULE_GROUPS['Hits and injuries'] },
};
