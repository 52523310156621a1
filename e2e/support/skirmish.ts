// Skirmish's table, as a player sees it.
import { lookUpIn } from '../../engine/core/ruleset';
import { Session } from '../../engine/core/session';
import { saveOf } from '../../engine/core/testing/sittings';
import type { SaveFile } from '../../engine/generated/save';
import type { SkirmishEpisode } from '../../engine/generated/skirmish';
import type { Action } from '../../engine/skirmish/actions';
import type { SkirmishEvent } from '../../engine/skirmish/events';
import type { SkirmishGame } from '../../engine/skirmish/game';
import type { State } from '../../engine/skirmish/state';
import type { Table } from '../../engine/skirmish/table';
import { type Scene, stage } from '../../engine/skirmish/testing/stage';
import type { App, Launch } from '../app';
import { latestAutosave } from './autosave';
import { launchWith } from './set-up';
import { seated, SquareTable } from './square-table';

export type SavedSkirmish = Session<State, Action, SkirmishEvent> & { game: SkirmishGame };

/** A save is checked as a staged table is not. So this episode lets anybody take anything, and has a card that adds nothing. */
function lenientEpisode({ episode, battlegroups }: Table): SkirmishEpisode {
  const freed = <Row extends object>(rows: Row[]): Row[] =>
    rows.map((row) => ({ ...row, values: undefined, suit: undefined, minRank: undefined }));
  const { races, weapons, enchantments, accessories, armours, skills, tarot, scenarios } = episode;
  return {
    ...episode,
    ...{ races: freed(races), weapons: freed(weapons), enchantments: freed(enchantments) },
    ...{ accessories: freed(accessories), armours: freed(armours), skills: freed(skills) },
    tarot: [...tarot, { id: 'none', name: 'No card', suit: 'swords', rank: 2, points: 0, slots: 6 }],
    battlegroups: battlegroups.map((group) => ({ ...group, values: ['chivalry', 'mysticism'] })),
    scenarios: scenarios!.map((each) => ({ ...each, rules: { ...each.rules, red: 'red', blue: 'blue' } })),
  };
}

/** A game that begins with a staged position. */
export function saveOfStaged({ game, table, state }: Scene, ways: Partial<SaveFile> = {}): SaveFile {
  const session = Session.resume(game, { ...Session.begin(game, 1).record, state });
  return { ...saveOf(session as Session, table.setup, lookUpIn([lenientEpisode(table)])), ...ways };
}

const savedIn = ({ home }: App): SavedSkirmish => latestAutosave(home) as unknown as SavedSkirmish;

export class Battlefield extends SquareTable {
  /** The table of the game that has just been begun or continued. */
  static async of(app: App): Promise<Battlefield> {
    await seated(app);
    return new Battlefield(app, savedIn(app).game.table.board.grid);
  }

  saved(): SavedSkirmish {
    return savedIn(this.app);
  }
}

/** Continues the only saved game, past the opening story if it has not begun. */
export async function continueBattle(app: App): Promise<Battlefield> {
  await app.page.getByRole('button', { name: /^Continue/ }).click();
  const field = await Battlefield.of(app);
  if (field.saved().length === 1) await field.click('To battle');
  await field.settled();
  return field;
}

export async function resumeStaged(
  launch: Launch,
  ...staged: Parameters<typeof saveOfStaged>
): Promise<Battlefield> {
  const files = { 'autosaves/game.ptsave': saveOfStaged(...staged) };
  return continueBattle(await launchWith(launch, [], { files }));
}

export const HALL = ['############', ...Array<string>(6).fill('#..........#'), '############'];

/** Red's knight is a walk away from a mage who can react, with a hazard and cover in the hall. */
export function stageStandOff(): Scene {
  return stage({
    rows: HALL,
    paint: { hazard: '1,5', cover: '7,5' },
    pieces: [
      'red:knight 1,2 5-of-swords blade',
      'red:archer 1,6 bow',
      'blue:mage 4,2 orc 4-of-rods staff cloth-armor parry shrug',
      'blue:scout 8,5 stun=2',
    ],
  });
}
