import type { Problem } from '../../../engine/core/problems';
import { placeOf } from '../../../engine/core/schema';

/** Beside its own field, a problem need not say where it is. */
export function fieldMessage({ message, path }: Problem, episode: unknown): string {
  const place = placeOf(path, episode);
  return message.startsWith(place) ? `This${message.slice(place.length)}` : message;
}
