// What the bots think things are worth, on a scale where an average character is 50.

export const CHARACTER = 50;

export const TASTES = {
  /** One point of the score. */
  score: 60,
  /** The share of a character that its injuries take, just short of its defeat. */
  wounds: 0.65,
  /** The dearest point of Endurance, and of Mana. */
  endurance: 1,
  mana: 2.2,
  /** How much of the harm that could come to a square counts against it. The enemy has other targets too. */
  caution: 0.25,
  /** The share of an enemy's worth that draws a character towards it. */
  keenness: 0.4,
  /** Crossing a hazard, an abyss or a drop. */
  peril: 5,

  hex: 2.5,
  flee: 6,
  luck: 2.6,
  fork: 3,
  plan: 2.5,
  /** One point of a stat, or a quality, for a turn of fighting. */
  edge: 1.5,
  /** Being stopped, delayed or pushed. */
  nuisance: 2.5,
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
  blockers: 1,
  detour: 1,
  door: 4,
};
