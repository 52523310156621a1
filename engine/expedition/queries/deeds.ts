import type { ExpeditionEvent } from '../events';

/** What one champion did in a game. */
export interface Deeds {
  tiles: number;
  tests: number;
  testsPassed: number;
  enemiesDefeated: number;
  healthLost: number;
  gold: number;
  experience: number;
  purchases: number;
}

const ON_FOOT = ['walk', 'jump', 'advance'];

/** The referee's changes are nobody's deeds. */
export function deedsOf(events: readonly ExpeditionEvent[], champion: string): Deeds {
  const deeds: Deeds = {
    tiles: 0,
    tests: 0,
    testsPassed: 0,
    enemiesDefeated: 0,
    healthLost: 0,
    gold: 0,
    experience: 0,
    purchases: 0,
  };
  for (const event of events) {
    if (event.type === 'defeated' && event.by === champion) deeds.enemiesDefeated++;
    if (!('unit' in event) || event.unit !== champion) continue;
    if (event.type === 'moved' && ON_FOOT.includes(event.by)) deeds.tiles += event.route.length;
    if (event.type === 'acquire') deeds.purchases++;
    if (event.type === 'test-result') {
      deeds.tests++;
      deeds.testsPassed += Number(event.passed);
    }
    if (event.type !== 'change' || event.cause === 'referee') continue;
    if (event.resource === 'health') deeds.healthLost += Math.max(0, -event.amount);
    else if (event.resource !== 'energy') deeds[event.resource] += Math.max(0, event.amount);
  }
  return deeds;
}
