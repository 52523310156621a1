import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkEpisodePlayability, checkEpisodeSchema } from '../../episodes';
import { flattened } from '../powers/effects';
import { runContent } from '../testing/content-runner';
import { effectsText } from '../text/effect-text';
import { powerText } from '../text/power-text';
import { championCard, opponentCard } from './unit-cards';

const LONGEST_RULES_TEXT = 130;

const folder = new URL('../../../content/', import.meta.url);
const bundled = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => JSON.parse(readFileSync(new URL(`${name}/episode.json`, folder), 'utf8')));
const library = (id) => bundled.find((episode) => episode.id === id);
const expeditions = bundled.filter(({ ruleset }) => ruleset === 'expedition');

it('finds the bundled episodes', () => {
  expect(expeditions.map(({ id }) => id)).toContain('borrowed-summer');
});

it('has nothing in Forty Winks that can hurt a champion', () => {
  const { opponents, rules, events, challenges } = library('forty-winks');
  const sources = [
    ...events,
    ...challenges.flatMap(({ success, failure }) => [success, failure]),
    ...opponents.flatMap(({ talents }) => talents),
  ];
  const hurts = ({ type, stat, amount }) =>
    (type === 'health' && amount < 0) || [type, stat].includes('damage') || type === 'extra-damage';
  expect([...opponents, rules.minion].filter(({ damage }) => damage !== 0)).toEqual([]);
  expect(sources.flatMap(({ effects }) => flattened(effects)).filter(hurts)).toEqual([]);
});

describe.each(expeditions)('$title', (episode) => {
  const powers = [
    ...episode.champions.flatMap((each) =>
      championCard(each, each.id, episode).powers.map((power) => [power, 'champion']),
    ),
    ...episode.opponents.flatMap((each) =>
      opponentCard(each, each.id, episode).powers.map((power) => [power, 'enemy']),
    ),
  ];
  const cards = [
    ...(episode.events ?? []),
    ...(episode.challenges ?? []).flatMap(({ success, failure }) => [success, failure]),
  ];

  it('has no problem, not even a warning', async () => {
    expect(checkEpisodeSchema(episode).problems).toEqual([]);
    expect((await checkEpisodePlayability(episode, library, async () => null)).problems).toEqual([]);
  });

  it('shows a consequence in play for every power, event and side of a challenge', () => {
    const { proven, failures } = runContent(episode, library);
    expect(failures).toEqual([]);
    expect(proven).toHaveLength(powers.length + cards.length);
  });

  it('has rules text that fits on its cards', () => {
    const texts = [
      ...powers.map(([power, side]) => powerText(power, side)),
      ...cards.map(({ effects }) => effectsText(effects)),
    ];
    expect(texts.filter((text) => text.length > LONGEST_RULES_TEXT)).toEqual([]);
  });
});
