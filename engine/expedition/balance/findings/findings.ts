// What a designer would want to be told of an Expedition scenario. Each rule speaks once at most.
import { isTelling, someOf } from '../../../balance/findings';
import type { Finding } from '../../../balance/report';
import type { Evidence } from '../figures';
import { deadliest, fragileChampion, harmlessOpponents, invincibleOpponents, rareOpponents } from './cast';
import { foregoneChallenges, hopelessChallenges, unreachedDecks } from './cards';
import { idleGold, idlePowers, shunnedPowers, unaffordablePowers } from './powers';
import { clock, deathTrap, emptyQuarter } from './road';

function notModelled({ summary: { notModelled: names }, powers, cards }: Evidence): Finding[] {
  if (names.length === 0) return [];
  const text = `Bots cannot apply the rules that you wrote in your own words for ${someOf(names)}, so these games went without them.`;
  const link = [...powers, ...cards].find(({ name }) => name === names[0])?.link;
  return [{ code: 'not-modelled', tone: 'warning', text, link }];
}

/** The most important first. */
const RULES: readonly ((evidence: Evidence) => Finding[])[] = [
  clock,
  fragileChampion,
  deadliest,
  idlePowers,
  unreachedDecks,
  rareOpponents,
  harmlessOpponents,
  hopelessChallenges,
  unaffordablePowers,
  shunnedPowers,
  idleGold,
  deathTrap,
  emptyQuarter,
  invincibleOpponents,
  foregoneChallenges,
];

export function findingsOf(evidence: Evidence): Finding[] {
  const rules = isTelling(evidence.summary) ? RULES : [];
  return [notModelled, ...rules].flatMap((rule) => rule(evidence));
}
