import { ProblemError } from '../../../engine/core/problems';
import type { Episode } from '../../../engine/core/ruleset';
import type { Authoring } from '../../../engine/editing/authoring';
import { addThing, nameOf, thingsIn } from '../../../engine/editing/things';
import { planImport } from '../../../engine/import/tiled/plan';
import { readTiledFile } from '../../files/tiled';
import type { Imported } from './import';

export async function importMap(authoring: Authoring, original: Episode, file: string): Promise<Imported> {
  const mapImport = authoring.mapImport!;
  const { value: map, problems: warnings } = await readTiledFile(file);
  if (!map) throw new ProblemError(warnings);
  const { value: plan, problems } = planImport(map, mapImport);
  if (!plan) throw new ProblemError([...warnings, ...problems]);

  const episode = structuredClone(original);
  const index = addThing(authoring, episode, mapImport.list, { ...plan.fields, name: plan.name });
  const added = thingsIn(episode, mapImport.list)[index];
  const { kind, width, height } = plan.frame.grid;
  const report = [
    `Added the map “${nameOf(added)}” (${added.id}): ${width}×${height}, ${kind}.`,
    ...plan.tally.map(({ role, cells }) => `  ${role.label}: ${cells}`),
    ...warnings.map(({ message }) => message),
    ...plan.leftOut,
  ];
  return { episode, report };
}
