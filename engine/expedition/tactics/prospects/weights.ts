/**
 * The numbers of the model in this folder, fitted by least log-loss to the results of games that `quick` played on the
 * bundled episodes and the sample. They only have to put positions in the right order. Threats are odds, not chances.
 */
export const WEIGHTS = {
  /** Rounds taken for each that the par allows. */
  dawdling: 0.93,

  /** The threat for each round in which an enemy with one die is in touch. */
  hunting: 0.029,
  /** More dice raise it by this power. */
  diceExponent: 3,
  minion: 0.35,
  /** An enemy that a player moves. */
  versus: 1.7,
  /** How much it helps that the party can slay the enemy. */
  slaying: 2,
  /** In rounds, however short the road. */
  leastExposure: 0.092,

  /** Tiles that an enemy makes up in a round, for each die. */
  closing: 2.1,
  /** Of the champion's road, the share that counts as a head start. */
  headStart: 0.25,
  /** In tiles: how far the dice blur whether an enemy catches up. */
  blur: 3.3,
  nearness: 0.087,
  /** For a champion who has to stand while another moves. */
  standing: 0.88,
  /** For a champion who is struck and starts again. */
  secondTry: 1.2,

  /** Cards that bring enemies on are drawn at this rate a round, for this many times a champion's own rounds. */
  exploring: 0.19,
  lingering: 6,
  newcomer: 0.62,

  /** How much safer a champion is for each tile's worth of belongings, and each point of energy. */
  belongings: 0.026,
  energy: 0.14,

  /** The share of its way that a struck champion is taken to lose. */
  setback: 0.22,
  /** The rounds that are left must be this many times those needed, for an even chance to be in time. */
  leeway: 1.2,
  urgency: 2.9,
};
