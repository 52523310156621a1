// What each character did in a battle.
import type { SkirmishEvent } from '../events';
import type { Table } from '../table';

export interface Feats {
  attacks: number;
  hits: number;
  /** The injuries that it dealt to enemies, and the enemies that it defeated. */
  injuries: number;
  defeats: number;
}

/** By member. Of a Fork's two tries, only the one that was kept counts. */
export function featsOf({ members }: Table, events: readonly SkirmishEvent[]): Feats[] {
  const sides = new Map<string | null, number>(members.map(({ id, side }) => [id, side]));
  const kept = withoutDiscarded(events);
  return members.map(({ id, side }) => {
    const feats = { attacks: 0, hits: 0, injuries: 0, defeats: 0 };
    for (const event of kept) {
      if (event.type === 'defeated' && event.by === id && sides.get(event.piece) !== side) feats.defeats++;
      if (!('target' in event) || !('attacker' in event) || event.attacker !== id) continue;
      if (sides.get(event.target) !== 1 - side) continue;
      if (event.type === 'strike' && event.cause === 'attack') feats.attacks++;
      if (event.type === 'hit-roll' && (event.result === 'hit' || event.result === 'crit')) feats.hits++;
      if (event.type === 'injured') feats.injuries += event.injuries;
    }
    return feats;
  });
}

function withoutDiscarded(events: readonly SkirmishEvent[]): SkirmishEvent[] {
  const kept: SkirmishEvent[] = [];
  const tries = new Map<string, SkirmishEvent[]>();
  let current = kept;
  for (const event of events) {
    if (event.type !== 'fork') current.push(event);
    else if (event.stage !== 'kept') tries.set(event.target, (current = []));
    else (current = kept).push(...tries.get(event.target)!);
  }
  return kept;
}
