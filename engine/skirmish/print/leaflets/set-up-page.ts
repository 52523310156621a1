import { bulleted, glossary, ours, paragraph } from '../../../core/rulebook';
import { capitalised, count, listOf } from '../../../core/words';
import type { MinorObjective, Objective, Rules } from '../../../generated/skirmish';
import type { WholeBoard } from '../../../print/boards/faces';
import { type LeafletBlock, LONGEST_TRACK, type Section } from '../../../print/booklet/blocks';
import type { Leaflet } from '../../../print/components';
import { pointsOf } from '../../content/profile';
import { DEPLOYMENTS, lastTurnOf } from '../../content/rules';
import { type Makings, SEATS } from '../../table';
import { RECONSTRUCTION } from '../../text/chapters/basics';
import { objectiveProse, settingUp } from '../../text/chapters/battle';
import { OBJECTIVE_EMBLEMS } from '../../text/emblems';
import { DEPLOYMENT_NAMES, OBJECTIVE_NAMES, seatName } from '../../text/names';
import { RULE_GROUPS, RULE_NAMES } from '../../text/rule-names';
import { scenarioText } from '../../text/rulebook';
import { boardOf, type Stock } from '../stock';

/** Of the page's width: the most that the map may be high. */
const TALLEST_MAP = 0.55;
/** In points: the largest that its squares are shown. */
const SMALL_SQUARE = 26;

const ENDINGS = { attacker: 'If the attacker wins', defender: 'If the defender wins', draw: 'In a draw' };

/** The page gives what comes of these rules, so it need not list them. */
const TOLD_ELSEWHERE = [...Object.keys(RULE_GROUPS['The battle']), 'turns', 'pointsPerTurn', 'dungeonTurns'];

const goalsOf = ({ rules }: Makings): (Objective | MinorObjective)[] => [rules.objective, ...rules.minors];

/** What the app does unseen, and the players must do by hand. */
function handiwork(goal: Objective | MinorObjective, { board }: Makings): string {
  const squares = (cells: readonly number[]): string => listOf(cells.map((cell) => board.names[cell]));
  return {
    stronghold: `The defender puts the Stronghold marker in ${board.strongholds.length > 1 ? 'one of the outlined rooms' : 'the outlined room'}.`,
    breakthrough:
      'The two ends are outlined. The attacker lays a sealed order face down on each of its characters’ sheets: one Runner, and Escorts for the rest.',
    'treasure-hunt': `Shuffle the Treasure with ${board.treasures.length - 1} Junk, and lay them face down on ${squares(board.treasures)}.`,
    mining: `Put an ore node on ${squares(board.nodes)}.`,
    control: `The map has ${count(board.rooms.length, 'room')} to hold.`,
  }[goal];
}

function preparing(game: Makings): Section {
  const { episode, scenario, rules, board, battlegroups } = game;
  const sides = SEATS.map((seat, side) => {
    const group = battlegroups[side];
    return `${seatName(seat)} takes ${group.name} (${count(pointsOf(episode, group), 'point')})`;
  });
  const roles =
    rules.attacker === 'coin'
      ? 'Flip a coin for who attacks, unless Swift Assault decides.'
      : `${capitalised(rules.attacker)} attacks.`;
  const steps = [
    `Lay out the map “${board.content.name}”${scenario.placeTerrain ? ', and take turns to put terrain pieces on it, as “The board” in the rules says' : ''}.`,
    `${listOf(sides)}. Or bring your own, of up to ${count(rules.pointLimit, 'point')}.`,
    roles,
    ...goalsOf(game).map((goal) => handiwork(goal, game)),
  ];
  return { title: 'Before the battle', blocks: [bulleted(...steps.map((step) => [step]))] };
}

function deploying({ rules }: Makings): Section {
  const name = DEPLOYMENT_NAMES[DEPLOYMENTS[rules.objective]];
  const blocks = settingUp(rules)
    .blocks.flatMap((block) => (block.kind === 'glossary' ? block.entries : []))
    .filter(({ term }) => term === name)
    .map(({ passages }) => paragraph(...passages));
  return { title: `Deployment: ${name}`, blocks };
}

function scoring(game: Makings): Section {
  const { rules } = game;
  const entries = goalsOf(game).map((goal, nth) => ({
    term: `${OBJECTIVE_NAMES[goal]} (${nth === 0 ? rules.majorScore : rules.minorScore})`,
    emblem: OBJECTIVE_EMBLEMS[goal],
    prose: objectiveProse(goal, rules),
  }));
  return { title: 'Objectives', blocks: [glossary(...entries)] };
}

/** The printed rules have the episode's numbers. */
function differences({ rules: usual }: Stock, { rules }: Makings): Section[] {
  const changed = (Object.keys(RULE_NAMES) as (keyof Rules)[])
    .filter((key) => !TOLD_ELSEWHERE.includes(key) && rules[key] !== usual[key])
    .map((key) => [`${RULE_NAMES[key]}: ${rules[key]}, in place of ${usual[key]}.`]);
  return changed.length > 0 ? [{ title: 'Other numbers', blocks: [bulleted(...changed)] }] : [];
}

function mapFigure(stock: Stock, { board: { content: map, grid }, rules }: Makings): LeafletBlock {
  const { objective, minors, zoneDepth } = rules;
  const whole = boardOf({ ...stock, square: SMALL_SQUARE }, map);
  const board = { ...whole, content: { ...whole.content, setUpFor: { objective, minors, zoneDepth } } };
  const content: WholeBoard = { board };
  const height = Math.min(TALLEST_MAP, (grid.height + 1) / (grid.width + 1));
  return { kind: 'figure', face: { design: 'board', content, width: 1, height } };
}

function endings({ scenario }: Makings): Section[] {
  const told = Object.entries(ENDINGS).flatMap(([outcome, text]): LeafletBlock[] => {
    const story = scenario.story?.[outcome as keyof typeof ENDINGS];
    return story
      ? [
          { kind: 'subheading', text },
          { kind: 'story', text: story },
        ]
      : [];
  });
  return told.length > 0 ? [{ title: 'Afterwards', blocks: told }] : [];
}

export function setUpPage(stock: Stock, game: Makings): Leaflet {
  const { episode, scenario, rules, board } = game;
  const index = episode.scenarios?.findIndex(({ id }) => id === scenario.id) ?? -1;
  return {
    id: `set-up/${scenario.id}`,
    name: `Set-up: ${scenario.name}`,
    subtitle: `${scenarioText(episode, scenario, rules)}${scenario.author ? ` By ${scenario.author}.` : ''}`,
    part: 'set-up',
    path: index < 0 ? undefined : `/scenarios/${index}`,
    isOnePage: true,
    sections: [
      { isWide: true, blocks: [mapFigure(stock, game)] },
      { blocks: [{ kind: 'story', text: scenario.story?.intro ?? scenario.description ?? '' }] },
      preparing(game),
      deploying(game),
      scoring(game),
      ...differences(stock, game),
      ...endings(game),
      {
        title: 'Turns',
        isWide: true,
        blocks: [
          { kind: 'track', length: Math.min(LONGEST_TRACK, lastTurnOf(rules, !board.isOpen)) },
          paragraph(ours(RECONSTRUCTION)),
        ],
      },
    ],
  };
}
