// What is said to screen readers, and is not shown.

/** Each has a region of its own, so that news never cuts off the answer to a key, nor that the news. */
export const CHANNELS = ['news', 'answer'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Each is an object, so that the same words can be said twice running. */
let latest: Partial<Record<Channel, { text: string }>> = $state.raw({});

export function latestOn(channel: Channel): { text: string } | undefined {
  return latest[channel];
}

export function announce(channel: Channel, text: string): void {
  if (text !== '') latest = { ...latest, [channel]: { text } };
}

/** The last words stay in the page, where the next person at the screen could have them read again. */
export function forgetAnnouncements(): void {
  latest = {};
}
