import { prefersReducedMotion } from 'svelte/motion';
import type { Preferences } from '../../electron/bridge';
import { notify, withdraw } from './messages/notices.svelte';

let current: Preferences = $state.raw({});

export function preferences(): Preferences {
  return current;
}

export function reducedMotion(): boolean {
  const { motion = 'system' } = current;
  return motion === 'system' ? prefersReducedMotion.current : motion === 'reduced';
}

export async function loadPreferences(): Promise<void> {
  const stored = await window.portal.readPreferences();
  current = stored.preferences;
  if (stored.notice) notify(stored.notice, 'error');
}

export async function prefer(change: Preferences): Promise<void> {
  current = { ...current, ...change };
  const written = await window.portal.writePreferences(current);
  if (written.ok) withdraw('settings');
  else
    notify(`Your settings will last only until you close the app. ${written.message}`, 'error', 'settings');
}
