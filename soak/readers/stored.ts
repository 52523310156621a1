// The readers of the app's own files, from the disk to a game in play.
import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { asDraft, readEpisodeFile, textOf } from '../../electron/files/episode-file';
import { checkDraft, readDraft } from '../../electron/files/episodes';
import { placesIn } from '../../electron/files/places';
import { readRoster } from '../../electron/files/rosters';
import { Saves } from '../../electron/files/saves';
import { frozenFiles, frozenJson } from '../../electron/files/testing/frozen';
import { png } from '../../electron/files/testing/samples';
import { Writer } from '../../electron/files/writer';
import { ProblemError } from '../../engine/core/problems';
import { Random } from '../../engine/core/random';
import { type Episode, lookUpIn } from '../../engine/core/ruleset';
import { BUNDLED, bundledLookUp } from '../../engine/core/testing/bundled';
import { beginSession, isOver, playOn, resumeSave, saveOf } from '../../engine/core/testing/sittings';
import { draftProblems } from '../../engine/editing/drafts';
import { lookUpFrom, rulesetOf } from '../../engine/episodes';
import type { SkirmishEpisode } from '../../engine/generated/skirmish';
import { AUTHORINGS } from '../../engine/registry';
import { withFiles } from '../support/scratch';
import { setupOf, specimenOf } from '../support/specimens';
import { JsonSample, mutateBytes, mutateText, repeatedly } from './mutation';
import { playAWhile, requireClear, verdictOn } from './verdict';

const STARTERS = AUTHORINGS.map((authoring) => authoring.starter());
const samples = new WeakMap<object, JsonSample>();

function mutated(data: object, random: Random): Uint8Array {
  if (!samples.has(data)) samples.set(data, new JsonSample(data));
  return samples.get(data)!.mutated(random);
}

/** The large samples have more kinds of field, and the small ones are read many times as fast. */
const mostlySmall = <Item>(small: Item[], large: Item[], random: Random): Item =>
  random.pick(random.below(4) === 0 ? large : small);

/** The editor opens any draft, lists its problems, and saves a file that needs no more mending. */
async function edit(path: string): Promise<void> {
  const { authoring, episode, notes } = await readEpisodeFile(path);
  const context = { lookUp: lookUpFrom(episode, bundledLookUp), artFault: () => null };
  for (const { message } of [...notes, ...draftProblems(authoring, episode, context)]) requireClear(message);
  deepStrictEqual(asDraft(JSON.parse(textOf(episode))).mends, []);
}

async function open(path: string, random: Random): Promise<string> {
  const draft = await readDraft(path);
  const checked = await checkDraft(draft, bundledLookUp);
  const verdict = verdictOn(checked);
  if (draft.draftTitle !== undefined) await edit(path);
  if (checked.value) {
    const setup = setupOf(checked.value, random.below(100));
    playAWhile(beginSession(setup, lookUpFrom(checked.value, bundledLookUp)), random);
  }
  return verdict;
}

export function episode(random: Random): Promise<string> {
  const files = { 'episode.json': mutated(mostlySmall(STARTERS, BUNDLED, random), random) };
  return withFiles(files, (folder) => open(folder, random));
}

export function pack(random: Random): Promise<string> {
  const content = { ...random.pick(STARTERS), cover: 'art/cover.png' };
  const prefix = random.pick(['', '', 'mine/']);
  const entries: [string, Uint8Array][] = [
    [`${prefix}episode.json`, Buffer.from(JSON.stringify(content))],
    [`${prefix}art/cover.png`, png()],
  ];
  const [part, entry] = [random.pick(['name', 'content', 'zip', 'index']), random.pick(entries)];
  if (part === 'name') entry[0] = mutateText(entry[0], random);
  if (part === 'content') entry[1] = mutateBytes(entry[1], random);
  const options = { level: random.pick([0, 6] as const), mtime: '2026-01-01' };
  let zip: Uint8Array = zipSync(Object.fromEntries(entries), options);
  if (part === 'zip' || part === 'index') {
    // The table of contents is at the end, and is too small a part to be hit often.
    const from = part === 'index' ? Buffer.from(zip).indexOf('PK\x01\x02') : 0;
    zip = Buffer.concat([zip.subarray(0, from), repeatedly(mutateBytes, zip.subarray(from), random)]);
  }
  return withFiles({ 'a.ptpack': zip }, (folder) => open(join(folder, 'a.ptpack'), random));
}

function savedAfter(decisions: number, content: Episode): object {
  const [setup, lookUp, whims] = [setupOf(content), lookUpFrom(content, bundledLookUp), Random.seeded(1)];
  const session = beginSession(setup, lookUp);
  while (session.length < decisions && !isOver(session)) playOn(session, whims);
  return saveOf(session, setup, lookUp);
}

const SHORT_SAVES = STARTERS.flatMap((each) => [5, 30, 70].map((length) => savedAfter(length, each)));
const FROZEN_SAVES = frozenFiles(/\.ptsave$/).map(frozenJson);

export function save(random: Random): Promise<string> {
  const files = { 'a.ptsave': mutated(mostlySmall(SHORT_SAVES, FROZEN_SAVES, random), random) };
  return withFiles(files, async (folder) => {
    const read = await new Saves(placesIn(folder), new Writer()).read(join(folder, 'a.ptsave'));
    const verdict = verdictOn(read);
    if (!read.value) return verdict;
    const session = resumeSave(read.value);
    if (session.whyNoUndo() === null) session.undo();
    playAWhile(session, random);
    return verdict;
  });
}

const WARS = specimenOf('skirmish') as SkirmishEpisode;
const ROSTERS = WARS.battlegroups.map((battlegroup) => ({
  ...{ format: 1, ruleset: WARS.ruleset, episode: WARS.id },
  battlegroup,
}));

export function roster(random: Random): Promise<string> {
  return withFiles({ 'a.ptroster': mutated(random.pick(ROSTERS), random) }, async (folder) => {
    const read = await readRoster(join(folder, 'a.ptroster'));
    const verdict = verdictOn(read);
    if (!read.value) return verdict;
    const choices = rulesetOf(WARS).choicesWith!({ red: read.value });
    try {
      playAWhile(beginSession({ ...setupOf(WARS, random.below(100)), choices }, lookUpIn([WARS])), random);
      return verdict;
    } catch (thrown) {
      if (!(thrown instanceof ProblemError)) throw thrown;
      verdictOn({ problems: thrown.problems });
      return 'not legal';
    }
  });
}
