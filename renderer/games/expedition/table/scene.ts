import { NO_CELL } from '../../../../engine/core/grid';
import { percent } from '../../../../engine/core/words';
import type { StepPreview } from '../../../../engine/expedition/queries/step-preview';
import { minionNumber } from '../../../../engine/expedition/content/unit-cards';
import type { Highlight, Piece, Route, Scene } from '../../../board/scene';
import { STUNNED_EMBLEM, TOKEN_LOOKS, unitLook } from '../looks';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';

function pieces(director: Director, { options, steps }: Aiming): Piece[] {
  const { table, view, controller } = director;
  const choosable = options.flatMap((option) =>
    option.type === 'champion' || option.type === 'target' ? option.unit : [],
  );
  return [...view.champions, ...view.enemies]
    .map((unit): Piece => {
      const isActive = unit.id === view.active;
      return {
        id: unit.id,
        cell: director.cellOf(unit.at),
        ...unitLook(table, unit.id),
        size: minionNumber(unit.id) === null ? 'normal' : 'small',
        tag: minionNumber(unit.id)?.toString(),
        health: { now: unit.health, most: unit.maxHealth },
        badge: unit.stunned ? STUNNED_EMBLEM : undefined,
        glow: choosable.includes(unit.id) ? 'choosable' : isActive ? 'active' : undefined,
        draggable: controller.refereeing || (isActive && steps.length > 0),
      };
    })
    .filter(({ cell }) => cell >= 0);
}

function toneOf({ attack, hazards, finds }: StepPreview): Highlight['tone'] {
  if (attack) return 'attack';
  if (hazards.length > 0) return 'risk';
  return finds === 'safety' ? 'goal' : 'move';
}

function highlights(aiming: Aiming): Highlight[] {
  const byCell = new Map<number, Highlight>();
  for (const { to, die } of aiming.consideredSteps)
    byCell.set(to, { cell: to, tone: 'move', faint: true, label: String(die) });
  for (const [{ to, die }, preview] of aiming.previews) {
    const faint = die !== aiming.die;
    if (!faint || !byCell.has(to))
      byCell.set(to, { cell: to, tone: toneOf(preview), faint, label: String(die) });
  }
  for (const option of aiming.options) {
    if (option.type === 'tile') byCell.set(option.tile, { cell: option.tile, tone: 'choice' });
  }
  return [...byCell.values()];
}

/** Until somebody has set out, nothing else on the map shows where the journey runs. */
function signposts({ table, view }: Director): Route['notes'] {
  if (view.champions.some(({ at }) => at !== 'outpost')) return [];
  const { entries, targets } = table.board;
  return [
    { cell: entries[0], text: 'Start' },
    { cell: targets[0], text: 'Goal' },
  ];
}

function route(director: Director, aiming: Aiming): Route {
  const preview = aiming.preview ?? (aiming.advisedStep && aiming.previews.get(aiming.advisedStep));
  if (!preview) return { cells: director.approach, notes: signposts(director) };
  const { step, hazards } = preview;
  return {
    cells: step.from >= 0 ? [step.from, ...step.route] : [...step.route],
    notes: hazards.map(({ tile, test }) => ({ cell: tile, text: percent(test.plain) })),
  };
}

export function sceneOf(director: Director, aiming: Aiming): Scene {
  // Minions look alike, so pointing at one's button marks it on the board.
  const considered = director.cellOfUnit(aiming.considered);
  return {
    pieces: pieces(director, aiming),
    markers: Object.entries(director.view.tokens).map(([at, kind]) => ({
      cell: director.cellOf(at),
      ...TOKEN_LOOKS[kind],
    })),
    highlights: highlights(aiming),
    route: route(director, aiming),
    advised: aiming.advisedCell,
    cursor: aiming.cursor ?? (considered === NO_CELL ? undefined : considered),
  };
}
