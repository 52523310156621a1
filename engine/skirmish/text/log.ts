import type { SkirmishEvent } from '../events';
import type { Table } from '../table';

export function describeEvent(_table: Table, event: SkirmishEvent): string | null {
  return event.type === 'referee' ? event.text : event.type;
}
