// What the bots think things are worth, on a scale where an average character is 50.

export const CHARACTER = 50;

/** Crossing a hazard, an abyss or a drop. */
export const PERIL = 6;

/** Those of `quick`, which were fitted by self-play. */
export const TASTES = {
  /** One point of the score, early in the game. In the last turn it is `finale` times as much. */
  score: 22,
  finale: 3,
  /** The share of a character that its injuries take, just short of its defeat. */
  wounds: 0.72,
  /** How much of the harm that could come to a square counts against it. The enemy has other targets too. */
  caution: 0.1,
  /** The same for the runner, who loses the objective by falling. */
  runnersCaution: 1,
  /** The share of an enemy's worth that draws a character towards it. */
  keenness: 0.16,
  /** What a character loses by each usual stride, up to two, that lies between it and its friends. */
  cohesion: 0,
  /** What a defender loses by opening a door. */
  door: 1.5,

  // Posts, and characters who matter to an objective, as shares of its score.
  storm: 1.7,
  guard: 0.35,
  escort: 0.25,
  treasure: 2.2,
  rooms: 0.7,
  mines: 0.8,
  ore: 0.7,
  runner: 1.4,
  holding: 0.8,

  /** The dearest point of Endurance, and of Mana. */
  endurance: 2,
  mana: 2.1,
  /** The share of that price for Endurance beyond what one activation needs. */
  reserve: 0.85,
  /** The share of the prices that counts against a reaction. */
  reaction: 0.6,
  /** How much more a pool that is given or drained counts in a fight. */
  drain: 1.5,

  /** For each point of Endurance that a Stun takes, as a share of its price. */
  stun: 1.3,
  hex: 2.5,
  flee: 6,
  luck: 2.6,
  fork: 3,
  plan: 2.5,
  /** One point of a stat, or a quality, for a turn of fighting. */
  edge: 1.5,
  /** Being stopped, delayed or pushed. */
  nuisance: 1.6,
};

export type Tastes = Readonly<typeof TASTES>;

/** Those of `strong`, which were fitted against `quick`. It works out the enemy's replies, so it needs less caution. */
export const STRONG_TASTES: Tastes = {
  ...TASTES,
  score: 19,
  wounds: 0.83,
  caution: 0.06,
  keenness: 0.14,
  cohesion: 4,
  guard: 0.2,
  rooms: 0.55,
  mines: 0.5,
  holding: 1,
  endurance: 1.7,
  mana: 1.9,
  reserve: 0.68,
  reaction: 1,
};
