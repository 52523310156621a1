import { bulleted, glossary, ours, paragraph } from '../../../core/rulebook';
import { capitalised, count, listOf } from '../../../core/words';
import type { MinorObjective, Objective, Rules } from '../../../generated/skirmish';
import { type LeafletBlock, LONGEST_TRACK, type Section } from '../../../print/booklet/blocks';
import type { Leaflet } from '../../../print/components';
import { pointsOf } from '../../content/profile';
import { DEPLOYMENTS, lastTurnOf } from '../../content/rules';
import { endsOf } from '../../map/zones';
import { type Makings, SEATS } from '../../table';
import { RECONSTRUCTION } from '../../text/chapters/basics';
import { objectiveProse, settingUp } from '../../text/chapters/battle';
import { OBJECTIVE_EMBLEMS } from '../../text/emblems';
import { DEPLOYMENT_NAMES, OBJECTIVE_NAMES, seatName } from '../../text/names';
import { RULE_GROUPS, RULE_NAMES } from '../../text/rule-names';
import { scenarioText } from '../../text/rulebook';
import { face, type SetUpMark } from '../faces';
import { boardOf, type Stock } from '../stock';
import { form, wordColumn } from './columns';

/** Of the page's width: the most that the map may be high. */
const TALLEST_MAP = 0.55;

const goalsOf = ({ rules }: Makings): (Objective | MinorObjective)[] => [rules.objective, ...rules.minors];

function marksFor(goal: Objective | MinorObjective, { board, rules }: Makings): SetUpMark[] {
  const rooms = new Set(board.strongholds.map((cell) => board.rooms[board.roomAt[cell]]));
  const marks: Record<typeof goal, () => SetUpMark[]> = {
    stronghold: () => [...rooms].map((cells) => ({ kind: 'stronghold', cells })),
    breakthrough: () => endsOf(board, rules.zoneDepth).map((cells) => ({ kind: 'zone', cells })),
    'treasure-hunt': () => board.treasures.map((cell) => ({ kind: 'treasure', cells: [cell] })),
    mining: () => board.nodes.map((cell) => ({ kind: 'node', cells: [cell] })),
    control: () => [],
  };
  return marks[goal]();
}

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
  const { episode, rules, board, battlegroups } = game;
  const sides = SEATS.map((seat, side) => {
    const group = battlegroups[side];
    return `${seatName(seat)} takes ${group.name} (${count(pointsOf(episode, group), 'point')})`;
  });
  const roles =
    rules.attacker === 'coin'
      ? 'Flip a coin for who attacks, unless Swift Assault decides.'
      : `${capitalised(rules.attacker)} attacks.`;
  const steps = [
    `Lay out the map “${board.content.name}”.`,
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
    .filter((key) => !(key in RULE_GROUPS['The battle']) && rules[key] !== usual[key])
    .map((key) => [`${RULE_NAMES[key]}: ${rules[key]}, in place of ${usual[key]}.`]);
  return changed.length > 0 ? [{ title: 'Other numbers', blocks: [bulleted(...changed)] }] : [];
}

function mapFigure(stock: Stock, game: Makings): LeafletBlock {
  const { content, grid } = game.board;
  const drawn = {
    board: boardOf(stock, content),
    marks: goalsOf(game).flatMap((goal) => marksFor(goal, game)),
  };
  const size = { width: 1, height: Math.min(TALLEST_MAP, grid.height / grid.width) };
  return { kind: 'figure', face: face('set-up-map', drawn, size) };
}

export function setUpPage(stock: Stock, game: Makings): Leaflet {
  const { episode, scenario, rules, board } = game;
  const index = episode.scenarios?.findIndex(({ id }) => id === scenario.id) ?? -1;
  const tallies = ['Side', 'Score', 'Points defeated'].map((title) => wordColumn(title, 1));
  return {
    id: `set-up/${scenario.id}`,
    name: `Set-up: ${scenario.name}`,
    subtitle: `${scenarioText(episode, scenario, rules)}${scenario.author ? ` By ${scenario.author}.` : ''}`,
    part: 'set-up',
    path: index < 0 ? undefined : `/scenarios/${index}`,
    isOnePage: true,
    sections: [
      { isWide: true, blocks: [mapFigure(stock, game)] },
      { blocks: [{ kind: 'story', text: scenario.story ?? scenario.description ?? '' }] },
      preparing(game),
      deploying(game),
      scoring(game),
      ...differences(stock, game),
      { blocks: [form(tallies, SEATS.map(seatName))] },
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
