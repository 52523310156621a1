// What stands out in a game of Labyrinth. A finding about a share of games needs the whole of an interval on its side,
// and one that picks the highest of many means a wider interval, so that luck alone seldom makes it.
import { isTelling } from '../../balance/findings';
import { amongMany, type Estimate, shareOf } from '../../balance/intervals';
import type { Finding } from '../../balance/report';
import { shareText } from '../../balance/wording';
import { type Case, ENOUGH_CASES, rarely, seldom, worstOf } from '../../balance/worst';
import { count, percent } from '../../core/words';
import { type Evidence, perReveal, perToken, shareOfPoints } from './figures';
import { layoutLink, ruleLink, scenarioLink } from './links';
import { SOURCES } from './scorer';
import { showsUses } from './uses';

const MOST_UNFINISHED = 0.1;
const MOST_EMPTIED = 0.25;
/** Of all points. With less, a way to score hardly matters. */
const LEAST_OF_POINTS = 0.05;
/** How many times the others' mean makes a character or a room stand out, and the least that is worth a word. */
const STAR = { times: 2, points: 0.5 };
const DEADLY = { times: 2, deaths: 0.3 };
const SELDOM_OPENED = 0.25;

function endings({ table, summary: { games, outcomes } }: Evidence): Finding[] {
  const findings: Finding[] = [];
  const link = ruleLink(table, 'target');
  const unfinished = shareOf(outcomes.stalemate + outcomes.timeout, games);
  if (unfinished.low > MOST_UNFINISHED) {
    const isQuiet = outcomes.stalemate >= outcomes.timeout;
    findings.push({
      code: isQuiet ? 'stalling' : 'out-of-time',
      tone: 'warning',
      text: `A limit ends ${shareText(unfinished.value)} before anybody wins on points. ${isQuiet ? 'Try a lower target, or rooms that are easier to cross.' : 'Try more rounds, or a lower target.'}`,
      link: isQuiet ? link : ruleLink(table, 'roundLimit'),
    });
  }
  const exhausted = shareOf(outcomes.emptied + outcomes.deadlock, games);
  if (exhausted.low > MOST_EMPTIED) {
    const text = `Nobody is left who could score, before anybody wins with ${count(table.target, 'point')}, in ${shareText(exhausted.value)}. Try a lower target, or larger teams.`;
    findings.push({ code: 'target-out-of-reach', tone: 'warning', text, link });
  }
  return findings;
}

function scoring(evidence: Evidence): Finding[] {
  const { table, counts } = evidence;
  if (SOURCES.every((_, slot) => counts.points.total(slot) < ENOUGH_CASES)) return [];
  const [fleeing, killing] = [
    shareOfPoints(evidence, 'escape', 'treasure', 'grail'),
    shareOfPoints(evidence, 'kill', 'suicide'),
  ];
  const link = layoutLink(table) ?? scenarioLink(table, 'layout');
  if (killing < LEAST_OF_POINTS) {
    const text = `This is a pure race: kills bring ${percent(killing)} of the points. A narrower layout would make the teams meet.`;
    return [{ code: 'pure-race', tone: 'note', text, link }];
  }
  if (fleeing >= LEAST_OF_POINTS) return [];
  const text = `This is a pure brawl: escapes bring ${percent(fleeing)} of the points. A shorter way out would give runners a chance.`;
  return [{ code: 'pure-brawl', tone: 'note', text, link }];
}

/** Those whose figure is surely so many times the mean of the others'. */
function standingOut<Thing>(
  things: readonly Thing[],
  figureOf: (thing: Thing) => Estimate,
  times: number,
  least: number,
): { thing: Thing; value: number; usual: number }[] {
  const figures = things.map(figureOf);
  const total = figures.reduce((sum, { value }) => sum + value, 0);
  return figures.flatMap((figure, index) => {
    const usual = (total - figure.value) / (figures.length - 1);
    const isOut = amongMany(figure, figures.length).low > Math.max(least, times * usual);
    return isOut ? { thing: things[index], value: figure.value, usual } : [];
  });
}

function stars(evidence: Evidence): Finding[] {
  const known = evidence.characters.filter(
    ({ index, content }) => !content.neutral && evidence.counts.fielded.games(index) >= ENOUGH_CASES,
  );
  const cases = standingOut(
    known,
    (card) => perToken(evidence, 'earned', card)!,
    STAR.times,
    STAR.points,
  ).map(({ thing: { name, link }, value, usual }): Case => ({
    name,
    link,
    tone: 'note',
    rank: -value,
    text: `${name} scores ${value.toFixed(1)} points a game, where other characters score ${usual.toFixed(1)}. The worth study shows whether that wins games.`,
  }));
  return worstOf('star-character', cases);
}

function idleObjects({ objects, counts }: Evidence): Finding[] {
  const cases = objects.filter(showsUses).flatMap(({ name, link, index }): Case[] => {
    const share = seldom(counts.used.games(index), counts.fielded.games(index));
    if (!share) return [];
    const text = `${name} is ${rarely('used', share, 'the games that have it')}. Either it does too little, or the bot does not see its use.`;
    return [{ name, link, tone: 'note', rank: share.value, text }];
  });
  return worstOf('idle-object', cases);
}

function deadlyRooms(evidence: Evidence): Finding[] {
  const known = evidence.rooms.filter(({ index }) => evidence.counts.revealed.games(index) >= ENOUGH_CASES);
  const cases = standingOut(
    known,
    (room) => perReveal(evidence, 'roomDeaths', room)!,
    DEADLY.times,
    DEADLY.deaths,
  ).map(({ thing: { name, link }, value, usual }): Case => ({
    name,
    link,
    tone: 'note',
    rank: -value,
    text: `${name} is deadly: ${value.toFixed(1)} characters die there in a game, and ${usual.toFixed(1)} in each other room.`,
  }));
  return worstOf('deadly-room', cases);
}

function stillRooms({ rooms, counts }: Evidence): Finding[] {
  const cases = rooms.flatMap(({ name, link, index }): Case[] => {
    const share = seldom(counts.turned.games(index), counts.revealed.games(index));
    if (!share) return [];
    const text = `${name} is ${rarely('turned', share, 'the games that reveal it')}. Either turning it opens no useful way, or the bot does not see one.`;
    return [{ name, link, tone: 'note', rank: share.value, text }];
  });
  return worstOf('still-room', cases);
}

function darkPlaces({ table, counts }: Evidence): Finding[] {
  const cases = table.board.places.flatMap((_, place): Case[] => {
    const share = counts.opened.share(place);
    if (share.high >= SELDOM_OPENED) return [];
    const text = `Room ${place + 1} of the layout is ${rarely('revealed', share)}, so it adds little. Move it onto a way out, or leave it out.`;
    const link = layoutLink(table, 'places', String(place));
    return [{ name: `room ${place + 1}`, link, tone: 'note', rank: share.value, text }];
  });
  return worstOf('dark-place', cases);
}

export function findingsOf(evidence: Evidence): Finding[] {
  if (!isTelling(evidence.summary)) return [];
  return [endings, scoring, stars, darkPlaces, deadlyRooms, stillRooms, idleObjects].flatMap((of) =>
    of(evidence),
  );
}
