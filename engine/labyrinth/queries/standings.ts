// How each seat did, from a game's events.
import type { LabyrinthEvent } from '../events';
import { leadersOf } from '../rules/ending';
import type { Play } from '../rules/play';
import { scoreOf } from '../rules/scoring';

export interface Standing {
  readonly seat: number;
  /** With its partner's points. */
  readonly score: number;
  readonly leads: boolean;
  readonly escapes: number;
  readonly kills: number;
  readonly losses: number;
  readonly fights: number;
  readonly fightsWon: number;
  readonly reveals: number;
  readonly turns: number;
}

/** The highest score first. */
export function standingsOf(play: Play, events: readonly LabyrinthEvent[]): Standing[] {
  const standings = play.table.seats.map(({ id }, seat): Standing => {
    const tally = (counts: (event: LabyrinthEvent) => boolean): number => events.filter(counts).length;
    const fates = (type: 'escaped' | 'died'): number =>
      tally((event) => event.type === type && event.token.startsWith(`${id}:`));
    const deeds = (...names: string[]): number =>
      tally((event) => event.type === 'deed' && event.seat === id && names.includes(event.deed));
    return {
      seat,
      score: scoreOf(play, seat),
      leads: leadersOf(play).includes(seat),
      escapes: fates('escaped'),
      kills: tally((event) => event.type === 'scored' && event.seat === id && event.reason === 'kill'),
      losses: fates('died'),
      fights: tally(
        (event) => event.type === 'fought' && [event.attack.seat, event.defence.seat].includes(id),
      ),
      fightsWon: tally(
        (event) => event.type === 'fought' && event.winner !== null && event[event.winner].seat === id,
      ),
      reveals: deeds('reveal', 'far-reveal'),
      turns: deeds('rotate', 'inversion'),
    };
  });
  return standings.sort((a, b) => b.score - a.score);
}
