/** What `quick` thinks that things are worth, in victory points, and how it weighs them. */
export const TASTES = {
  /** A character that stays in the labyrinth, and each point of its strength. */
  body: 0.12,
  strength: 0.05,
  /** The share of its kill that a wounded character is as good as lost for. */
  wound: 0.45,
  /** The share of an enemy's expected gain from an attack that keeps a character off a square. */
  caution: 0.5,
  /** A combat card costs this, times its square. */
  card: 0.01,
  /** The share of a runner's prospects that standing in its way is worth. */
  blocking: 0.2,
  /** So many action points from its goal, a character has a quarter of its prize to hope for. */
  horizon: 9,
  /** What an action point usually gains. */
  point: 0.09,
  /** How much an enemy's prospects count beside one's own. */
  spite: 1,
  /** Standing on a gear, from which two rooms can be turned at a moment's notice. */
  gear: 0.04,
  /** A character of one's own that a reveal wakes. */
  waking: 0.15,
} as const;
