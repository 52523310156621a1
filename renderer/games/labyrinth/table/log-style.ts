import type { LabyrinthEvent } from '../../../../engine/labyrinth/events';
import { seatNamed, type Table } from '../../../../engine/labyrinth/table';
import type { LineStyle } from '../../../play/log-lines';
import { LIVERIES } from '../looks';

const TONES: Partial<Record<LabyrinthEvent['type'], LineStyle['tone']>> = {
  round: 'heading',
  ended: 'heading',
  referee: 'ruling',
  'turn-ended': 'quiet',
  'lined-up': 'quiet',
  hidden: 'quiet',
  placed: 'quiet',
  recruited: 'quiet',
  'combat-card': 'quiet',
  escaped: 'good',
  scored: 'good',
  healed: 'good',
  wounded: 'bad',
  died: 'bad',
  destroyed: 'bad',
};

function seatOf(event: LabyrinthEvent): string | null {
  if ('seat' in event) return event.seat;
  if ('attacker' in event) return event.attacker.split(':')[0];
  return 'token' in event ? event.token.split(':')[0] : null;
}

export function logStyle(table: Table, event: LabyrinthEvent): LineStyle {
  const seat = table.seats[seatNamed(table, seatOf(event))];
  return { tone: TONES[event.type], colour: seat && LIVERIES[seat.colour].bright };
}
