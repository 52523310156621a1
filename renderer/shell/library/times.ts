/** An ISO 8601 time as the user's system writes it, or nothing if it is not one. */
export function when(time: string): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime())
    ? ''
    : date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
