// What speaks for a move, in facts that a player can check on the board.
import { count, percent } from '../../../core/words';
import { TARGET } from '../../map/board';
import type { Step } from '../../map/routes';
import { previewStep, type StepPreview } from '../../queries/step-preview';
import { isUncharted } from '../../rules/exploring';
import { legalSteps } from '../../rules/legal-steps';
import type { Play } from '../../rules/play';
import { isChampion, onMap, unitAt } from '../../rules/units';
import { OUTPOST, type Unit } from '../../state';
import { unitName } from '../../table';
import { type Lore, roadFrom } from '../lore';
import { sceneOf, Traveller } from '../traveller';

const FINDS: Partial<Record<NonNullable<StepPreview['finds']>, string>> = {
  settlement: 'There is a settlement there, to rest and shop in.',
  dungeon: 'There is a dungeon there to search.',
  uncharted: 'The tile is uncharted, so there is a card to draw.',
};

/** "attack Wolf on f4 with the 3" */
export function stepPhrase({ table, state }: Play, { by, die, to }: Step): string {
  const victim = unitAt(state, to);
  const verbs = { walk: 'move to', jump: 'jump to', portal: 'take the portal to' };
  const deed = victim && victim.id !== state.active ? `attack ${unitName(table, victim.id)} on` : verbs[by];
  return `${deed} ${table.board.names[to]} with the ${die}`;
}

function attackFacts({ table }: Play, mover: Unit, { attack }: StepPreview): string[] {
  if (!attack) return [];
  const { test, defeats, damage } = attack;
  const target = unitName(table, attack.target);
  const result = defeats ? `defeats ${target}` : `deals ${damage} damage`;
  if (!test) return [`The blow ${result}.`];
  if (!isChampion(mover))
    return [`${target} holds it off ${percent(test.withEnergy)} of the time. If not, the blow ${result}.`];
  const withEnergy = test.withEnergy > test.plain ? `, or ${percent(test.withEnergy)} with energy` : '';
  return [`The chance to hit is ${percent(test.plain)}${withEnergy}, and a hit ${result}.`];
}

function progressFact(lore: Lore, from: number, to: number): string {
  const { toTarget } = lore.table.distances;
  const gain = roadFrom(lore.onFoot, from) - roadFrom(lore.onFoot, to);
  if (gain > 0) return `That is ${count(gain, 'tile')} nearer the target.`;
  if (from !== OUTPOST && gain === 0 && toTarget[to] <= 6)
    return 'The target takes an exact die, and that is within one.';
  return gain === 0 ? 'That loses no ground.' : `That gives up ${count(-gain, 'tile')}.`;
}

/** How exposed a stop is, beside a farther one that the same position offers. */
function dangerFacts(lore: Lore, play: Play, champion: Unit, step: Step): string[] {
  const traveller = new Traveller(sceneOf(lore, play.state), champion);
  const risk = traveller.chanceOfAttack(step.to);
  const left = ({ to }: Step): number => roadFrom(traveller.road, to);
  const [farther] = legalSteps(play, champion)
    .filter((other) => left(other) < left(step) && !unitAt(play.state, other.to))
    .sort((a, b) => left(a) - left(b));
  if (play.state.enemies.length === 0) {
    const sparesADraw = farther && isUncharted(play, farther.to) && !isUncharted(play, step.to);
    return sparesADraw ? ['No card is drawn there, so none can bring an enemy on.'] : [];
  }
  const riskFarther = farther ? traveller.chanceOfAttack(farther.to) : 0;
  const here =
    risk === 0
      ? 'No enemy can walk there in its next turn.'
      : `An enemy can walk there in its next turn with about ${percent(risk)} of its rolls.`;
  if (percent(riskFarther) === percent(risk) || riskFarther < risk) return [here];
  return [here, `Farther on, at ${play.table.board.names[farther.to]}, the risk is ${percent(riskFarther)}.`];
}

function lurkingFact({ table, state }: Play, lore: Lore, to: number): string {
  const distances = table.distances.from(to);
  const [prey] = state.champions.filter(onMap).sort((a, b) => distances[a.at] - distances[b.at]);
  if (!prey) return 'No champion is on the map, so it lies in wait for the next to set out.';
  const name = unitName(table, prey.id);
  if (distances[prey.at] > lore.wholeRoad) return `${name} is out of its reach for now, so it lies in wait.`;
  const isAhead = roadFrom(lore.onFoot, to) < roadFrom(lore.onFoot, prey.at);
  return `That is ${count(distances[prey.at], 'tile')} from ${name}${isAhead ? ', and nearer the target' : ''}, ready for the next turn.`;
}

/** On the last step that can be foreseen of a move. `play` is just before it, and `from` is where the move began. */
export function factsOfStep(lore: Lore, play: Play, mover: Unit, step: Step, from: number): string[] {
  const preview = previewStep(play, step);
  const hazards =
    preview.hazards.length > 0
      ? [
          `The way leads over a hazard, which is passed ${percent(preview.chanceToArrive)} of the time without energy.`,
        ]
      : [];
  if (preview.attack) return [...hazards, ...attackFacts(play, mover, preview)];
  if (!isChampion(mover)) return [lurkingFact(play, lore, step.to)];
  if (play.table.board.symbols[step.to] === TARGET)
    return [`That brings ${unitName(play.table, mover.id)} to safety.`, ...hazards];
  const progress = [progressFact(lore, from, step.to), ...hazards];
  if (!preview.endsMove) return progress;
  const find = preview.finds && FINDS[preview.finds];
  return [...progress, ...(find ? [find] : []), ...dangerFacts(lore, play, mover, step)];
}
