/** The height of the picture at the top of each kind of card, in em. */
export const ART_HEIGHTS = {
  unit: 11.5,
  bareUnit: 17,
  event: 13,
  challenge: 11,
  outcome: 8,
  printedChallenge: 6,
  printedEvent: 11.5,
  printedRule: 10,
  printedUnit: 10,
};

/** The width of that picture, inside the card's frame. */
export const ART_WIDTH = 18.8;
