import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { FORMAT } from '../../engine/core/limits';
import { migrate, migrateSave } from '../../engine/core/reading/migrating';
import { MIGRATIONS } from '../../engine/core/reading/migrations';
import { lookUpIn } from '../../engine/core/ruleset';
import { checkAgainst } from '../../engine/core/schema';
import { beginSession, finish, isOver, resumeSave } from '../../engine/core/testing/sittings';
import { rulesetOf } from '../../engine/episodes';
import { validate as validatePrinting } from '../../engine/generated/print-validator';
import { validate as validateSettings } from '../../engine/generated/settings-validator';
import { rulesetNamed, RULESETS } from '../../engine/registry';
import saveSchema from '../../schemas/save.schema.json';
import settingsSchema from '../../schemas/settings.schema.json';
import { asDraft, fingerprintOf, readEpisodeFile } from './episode-file';
import { checkDraft, readDraft } from './episodes';
import { installPack, readPack } from './install';
import { Library } from './library';
import { placesIn } from './places';
import { PrintMemory } from './print-memory';
import { readRecovery } from './recovery';
import { readRoster } from './rosters';
import { Saves } from './saves';
import { SettingsFile } from './settings';
import { folderWith } from './testing/folders';
import { FROZEN, frozenBytes, frozenFiles, frozenJson } from './testing/frozen';
import { Writer } from './writer';

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

describe('the frozen files', () => {
  test('are as they were frozen: add to them, and never edit or remove one', () => {
    const sums = frozenFiles().map((name) => `${fingerprintOf(frozenBytes(name))}  ${name}`);
    expect(sums.sort()).toEqual(frozenBytes('SHA256SUMS').toString().trimEnd().split('\n').sort());
  });

  test.each(RULESETS)('have every kind of $name’s file in the present format', ({ id, checkRoster }) => {
    const kinds = ['episode/episode.json', '.ptpack', '.ptsave', 'settings.json'];
    const present = frozenFiles(new RegExp(`^format-${FORMAT}/${id}/`));
    const isMissing = (kind: string): boolean => !present.some((name) => name.endsWith(kind));
    expect([...kinds, ...(checkRoster ? ['.ptroster'] : [])].filter(isMissing)).toEqual([]);
  });

  test.each(RULESETS)('have a save of each version of $name’s state, with a way on from it', (ruleset) => {
    const saves = frozenFiles(new RegExp(`/${ruleset.id}/.*\\.ptsave$`)).map(frozenJson);
    const versions = upTo(ruleset.stateVersion);
    expect(new Set(saves.map(({ stateVersion }) => stateVersion))).toEqual(new Set(versions));
    expect(Object.keys(ruleset.stateMigrations ?? {}).map(Number)).toEqual(versions.slice(1));
  });

  test.each([
    ['save', /\.ptsave$/, saveSchema],
    ['settings', /settings\.json$/, settingsSchema],
  ])('have between them every field of a %s file', (_, names, { properties }) => {
    const held = frozenFiles(names).flatMap((name) => Object.keys(frozenJson(name)));
    expect(held).toEqual(expect.arrayContaining(Object.keys(properties)));
  });

  test('have every format, with a way on from it', () => {
    const folders = readdirSync(FROZEN).filter((name) => name.startsWith('format-'));
    expect(new Set(folders)).toEqual(new Set(upTo(FORMAT).map((format) => `format-${format}`)));
    expect(Object.keys(MIGRATIONS).map(Number)).toEqual(upTo(FORMAT).slice(1));
  });
});

// A field that the app has stopped reading draws a warning, so “whole” means with no problem at all.
describe('a frozen file opens whole', () => {
  async function expectWholeEpisode(path: string, stored: unknown): Promise<void> {
    const { value: episode, problems } = await checkDraft(await readDraft(path), () => undefined);
    expect(problems).toEqual([]);
    expect(episode).toEqual(migrate('episode', stored, rulesetNamed).data);
    expect(episode).toMatchObject({ cover: 'art/cover.png', 'x-notes': { printer: 'the one upstairs' } });

    const inEditor = await readEpisodeFile(path);
    expect(inEditor.notes.filter(({ code }) => code !== 'older-format')).toEqual([]);
    expect(inEditor.episode).toEqual(episode);

    const ruleset = rulesetOf(episode!);
    for (const { id: scenario } of ruleset.scenarios(episode!)) {
      const setup = { episode: episode!.id, scenario, mode: ruleset.modes[0], seed: 1 };
      expect(isOver(beginSession(setup, lookUpIn([episode!])))).toBe(false);
    }
  }

  test.each(frozenFiles(/episode\.json$/))('%s, to play and to edit', (name) =>
    expectWholeEpisode(join(FROZEN, dirname(name)), frozenJson(name)),
  );

  test.each(frozenFiles(/\.ptpack$/))('%s, and installs', async (name) => {
    const stored = JSON.parse(Buffer.from(unzipSync(frozenBytes(name))['episode.json']).toString());
    await expectWholeEpisode(join(FROZEN, name), stored);
    const places = { ...placesIn(folderWith()), bundled: folderWith() };
    const pack = await readPack(join(FROZEN, name));
    const folder = await installPack(pack, false, await Library.read(places), places, new Writer());
    await expectWholeEpisode(folder, stored);
  });

  test.each(frozenFiles(/\.ptsave$/))('%s, and plays on to an end', async (name) => {
    const stored = frozenJson(name);
    const saves = new Saves(placesIn(folderWith()), new Writer());
    const { value: save, problems } = await saves.open(join(FROZEN, name));
    expect(problems).toEqual([]);
    expect(save).toEqual(migrateSave(stored, rulesetNamed).data);

    const session = resumeSave(save);
    expect([isOver(session), session.length]).toEqual([false, stored.history.length]);
    expect(session.game.outcomes).toContain(session.game.outcome(finish(session).state));
  });

  test.each(frozenFiles(/\.ptroster$/))('%s, and takes the field', async (name) => {
    const { value: roster, problems } = await readRoster(join(FROZEN, name));
    expect(problems).toEqual([]);
    expect(roster).toEqual(migrate('roster', frozenJson(name), rulesetNamed).data);

    const { episode } = await readEpisodeFile(join(FROZEN, dirname(name), 'episode'));
    const [ruleset, lookUp] = [rulesetOf(episode), lookUpIn([episode])];
    const [{ id: scenario }] = ruleset.scenarios(episode);
    const setup = { episode: roster!.episode, scenario, mode: ruleset.modes[0], seed: 1 };
    const [seat] = ruleset.createGame(setup, lookUp).seats;
    const choices = ruleset.choicesWith!({ [seat]: roster! });
    const { game, state } = beginSession({ ...setup, choices }, lookUp);
    expect(JSON.stringify(game.view(state, seat))).toContain('My Watch');
  });

  // These readers set a bad file aside, so they get a copy. They do not report unknown fields, so the schema is asked.
  test.each(frozenFiles(/settings\.json$/))('%s', async (name) => {
    const { settings } = placesIn(folderWith({ 'settings.json': frozenBytes(name) }));
    const { current } = await SettingsFile.read(settings, new Writer());
    expect(current).toEqual(migrate('settings', frozenJson(name)).data);
    expect(checkAgainst(validateSettings, current).problems).toEqual([]);
  });

  test.each(frozenFiles(/print\.json$/))('%s', async (name) => {
    const places = placesIn(folderWith({ 'print.json': frozenBytes(name) }));
    const memory = await PrintMemory.read(places, new Writer());
    const { data } = migrate('print', frozenJson(name));
    const printed = { 'frozen-expedition': memory.printed('frozen-expedition') };
    expect({ format: FORMAT, settings: memory.choices, printed }).toEqual(data);
    expect(checkAgainst(validatePrinting, data).problems).toEqual([]);
  });

  test.each(frozenFiles(/recovery\.json$/))('%s', async (name) => {
    const recovery = await readRecovery(join(FROZEN, dirname(name)));
    expect(recovery).toEqual(migrate('recovery', frozenJson(name)).data);
    const { episode, mends } = asDraft(recovery!.episode);
    expect([...mends, ...rulesetOf(episode).checkSchema(episode).problems]).toEqual([]);
  });
});
