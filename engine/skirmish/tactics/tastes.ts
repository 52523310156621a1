// What the bots think things are worth, on a scale where an average character is 50.

export const CHARACTER = 50;

export const TASTES = {
  /** One point of the score. */
  score: 22,
  /** The share of a character that its injuries take, just short of its defeat. */
  wounds: 0.72,
  /** The dearest point of Endurance, and of Mana. */
  endurance: 2,
  mana: 2.1,
  /** How much of the harm that could come to a square counts against it. The enemy has other targets too. */
  caution: 0.1,
  /** The share of an enemy's worth that draws a character towards it. */
  keenness: 0.16,
  /** Crossing a hazard, an abyss or a drop. */
  peril: 6,

  hex: 2.5,
  flee: 6,
  luck: 2.6,
  fork: 3,
  plan: 2.5,
  /** One point of a stat, or a quality, for a turn of fighting. */
  edge: 1.5,
  /** Being stopped, delayed or pushed. */
  nuisance: 1.6,
  shortlist: 8,
  reply: 0.6,
  laterReply: 0.4,
  room: 0.6,
  closes: 1,
  picks: 1,
  pickBlows: 1,
  pickDanger: 0.3,
  pickRisk: -0.3,
  pickGain: 0,
  door: 1.5,
  storm: 1.7,
  guard: 0.35,
  rooms: 0.7,
  mines: 0.8,
  ore: 0.7,
  holding: 0.8,
  runner: 1.4,
  escort: 0.25,
  treasure: 2.2,
  drain: 1.5,
  stun: 1.3,
  reaction: 0.6,
  reserve: 0.85,
  steps: 800,
  finale: 3,
};
