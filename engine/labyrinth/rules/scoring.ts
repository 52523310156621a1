import { traitIn } from '../content/cards';
import { NONE } from '../rooms/board';
import type { EventOf } from '../events';
import { NOBODY, type Token } from '../state';
import { arePartners, rivalOf } from '../table';
import { dungeonOf } from './dungeon';
import { changeHand, type Play } from './play';
import { cardOf, isStanding, traitsOf } from './tokens';

/** What the Grail adds on the line opposite its carrier's own, on another seat's, and on its own. */
export const GRAIL_POINTS = { opposite: 3, other: 2, own: 1 };

/** With its pentacles and its partner's points. */
export function scoreOf({ table, state }: Play, seat: number): number {
  let score = 0;
  for (let other = 0; other < state.hands.length; other++)
    if (arePartners(table, seat, other)) score += state.hands[other].points;
  for (const held of state.pentacles) if (held.seat === seat) score++;
  return score;
}

export function isTargetReached(play: Play): boolean {
  return play.table.seats.some((_, seat) => scoreOf(play, seat) >= play.table.target);
}

export function award(
  play: Play,
  seat: number,
  points: number,
  reason: EventOf<'scored'>['reason'],
  token: Token,
): void {
  const { table, state, events } = play;
  if (points === 0) return;
  changeHand(state, seat, { points: state.hands[seat].points + points });
  state.stirredIn = state.round;
  events?.push({ type: 'scored', seat: table.seats[seat].id, points, reason, token: token.id });
}

export function killPoints(play: Play, victim: Token): number {
  return traitIn(cardOf(play, victim).traits, 'kill-points')?.amount ?? 1;
}

/** `culprit` is the seat that is credited, or NOBODY. */
export function scoreKill(play: Play, victim: Token, culprit: number): void {
  const { table } = play;
  const points = killPoints(play, victim);
  if (table.rules.runners) {
    if (table.seats[victim.owner]?.role === 'runner' && culprit !== NOBODY)
      award(play, rivalOf(table, victim.owner), points, 'kill', victim);
  } else if (culprit !== NOBODY && culprit === victim.owner) {
    table.seats.forEach((_, seat) => seat !== culprit && award(play, seat, points, 'suicide', victim));
  } else if (culprit !== NOBODY) award(play, culprit, points, 'kill', victim);
}

/** What an escape over a seat's line would score, with the character's present load. */
export function escapePoints(play: Play, token: Token, line: number): number {
  const { grail, seats } = play.table;
  const traits = traitsOf(play, token);
  let points = traitIn(traits, 'escape-points')?.amount ?? 1;
  for (const trait of traits) if (trait.type === 'treasure') points += trait.amount;
  if (grail === NONE) return points;
  if (!traitIn(traits, 'grail')) return 0;
  return points + GRAIL_POINTS[2 * Math.abs(line - token.owner) === seats.length ? 'opposite' : 'other'];
}

/** Our ruling: wounded characters neither hold a pentacle nor contest it. */
export function judgePentacles(play: Play): void {
  const { table, state, events } = play;
  if (table.rules.runners) return;
  const { terrain } = dungeonOf(play);
  const claims = state.tokens
    .filter((token) => terrain[token.at] === 'pentacle' && isStanding(play, token))
    .map(({ at, owner }) => ({ place: table.board.placeAt[at], seat: owner }));
  const earlier = state.pentacles;
  if (claims.length + earlier.length === 0) return;
  state.pentacles = claims.filter(({ place, seat }, index) => {
    const isRival = (claim: (typeof claims)[number], other: number): boolean =>
      claim.place === place && (claim.seat !== seat || other < index);
    return seat !== NOBODY && !claims.some(isRival);
  });
  state.rooms.forEach((_, place) => {
    const [before, now] = [earlier, state.pentacles].map(
      (all) => all.find((held) => held.place === place)?.seat,
    );
    if (before !== now)
      events?.push({ type: 'pentacle', place: place + 1, seat: table.seats[now ?? NOBODY]?.id ?? null });
  });
}
