import { placeOf } from '../../../engine/core/reading/places';
import type { Problem } from '../../../engine/core/problems';

/** Beside its own field, a problem need not say where it is. */
export function fieldMessage({ message, path }: Problem, episode: unknown): string {
  const place = placeOf(path, episode);
  return message.startsWith(`${place} `) ? `This${message.slice(place.length)}` : message;
}
