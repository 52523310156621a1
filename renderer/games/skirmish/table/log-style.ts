import type { SkirmishEvent } from '../../../../engine/skirmish/events';
import { sideNamed } from '../../../../engine/skirmish/table';
import type { LineStyle } from '../../../play/log-lines';
import { SIDE_LOOKS } from '../looks';

const TONES: Partial<Record<SkirmishEvent['type'], LineStyle['tone']>> = {
  turn: 'heading',
  ended: 'heading',
  referee: 'ruling',
  deployed: 'quiet',
  stopped: 'quiet',
  held: 'quiet',
  healed: 'good',
  escaped: 'good',
  mined: 'good',
  injured: 'bad',
  slain: 'bad',
  defeated: 'bad',
};

/** A seat, or a piece, whose id begins with its seat. */
function doerOf(event: SkirmishEvent): string | null {
  if ('seat' in event) return event.seat;
  return 'piece' in event ? event.piece : 'attacker' in event ? event.attacker : null;
}

export function logStyle(event: SkirmishEvent): LineStyle {
  const side = sideNamed(doerOf(event)?.split(':')[0] ?? null);
  return { tone: TONES[event.type], colour: SIDE_LOOKS[side]?.bright };
}
