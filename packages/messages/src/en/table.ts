/** What the malformed part of a request is called. */
const WHAT = "{what, select, game {new game} settings {change of settings} name {save's name} other {{what}}}";
const GAME = 'The {game} game {id} ({names}started {date})';

/** What a table and its database refuse. */
export const table = {
  'table.malformed': `The ${WHAT} is malformed ({reason}).`,
  'table.malformed.at': `The ${WHAT} is malformed at "{path}" ({reason}).`,
  'table.malformed.house-rules': 'The "houseRules" for {game} are refused. {reason}',
  'table.unknown-game': 'The game must be one of: {games}.',
  'table.unknown-bot': 'A bot must be one of: {bots}.',
  'table.unknown-seat': 'That seat is not in this game.',
  'table.no-such-game': 'There is no such game.',
  'table.no-such-person': 'The table knows no such person.',
  'table.no-such-tournament': 'There is no such tournament.',
  'table.no-such-entrant': 'There is no such entrant.',
  'table.no-such-save': 'There is no such save.',
  'table.no-such-step': "This game's steps go from 0 to {last}.",
  'table.no-such-action': 'The record has {count} actions, counted from 0.',
  'table.dropped': 'It no longer fitted.',
  'table.too-many-actions': 'A game can have {most} actions at most.',
  'table.too-many-games': 'The table holds {most} games. Delete some from its history first.',
  'table.too-many-saves': 'The table holds {most} saves. Delete some first.',
  'table.too-many-tournaments': 'The table holds {most} tournaments. Delete some first.',
  'table.too-many-people': 'The table knows {most} people. Merge or forget some first.',
  'table.same-person': 'That is one person already.',
  'table.team-and-person': 'A team and a person cannot be merged.',
  'table.has-games': 'They sit in a game that the table keeps. Delete their games first, or merge them with someone.',
  'table.same-entrant': 'Two entrants are called {name}. Give one another name.',
  'table.two-sides': "A tournament's game must have two sides.",
  'table.other-court': 'That match is not on your court.',

  'table.stale.match': 'Others play that match now. Look again, and then try again.',
  'table.stale': 'The game has moved on. Look again, and then try again.',
  'table.bot-seat': 'A bot plays that seat.',
  'table.no-seat': 'You have no seat in this game.',
  'table.not-your-seat': 'That seat is not yours.',
  'table.host-only': 'Only the host can do that.',
  'table.host-only.amend': 'Only the host can correct an earlier action.',
  'table.host-only.undo':
    "Only the host can undo a roll, a correction, someone else's move, or one that showed something hidden.",
  'table.host-only.player': 'Only the host can change who played a finished game.',
  'table.host-only.person': 'Only the host can give a seat to someone else.',
  'table.host-only.name': 'Your seat needs a name. Only the host can leave it empty.',
  'table.chance': 'The table decides what chance brings.',
  'table.chance.dice': 'The table decides what chance brings. For real dice, ask the host to allow them.',
  'table.nothing-to-undo': 'There is nothing to undo.',
  'table.nothing-to-do': 'There is nothing for you to decide right now.',
  'table.no-dice': 'This game has no dice to roll again.',
  'table.not-over': 'A rematch can start once this game is over.',
  'table.game-over': 'That game is over.',
  'table.game-over.step': 'The game is over at that step. Pick an earlier one.',
  'table.does-not-fit': 'That game has a layout that the board cannot show. Play it on the pages.',

  'table.game-failed': 'The game "{game}" failed in its "{part}". The table\'s console says why.',
  'table.game-failed.nonsense': 'The game "{game}" failed: its "{part}" returned something that it must not.',
  'table.unreadable-game': 'This game is stored, but the rules of "{game}" now refuse it. The console says why.',
  'table.unreadable-game.not-loaded':
    'This is stored, but the game "{game}" is not loaded. Start Tablelit with --game FILE to open it.',

  'table.bad-backup': 'This file is damaged, or is no Tablelit backup.',
  'table.bad-backup.newer': 'This backup was made by a newer Tablelit. Update this one to open it.',
  'table.disk-full': 'The disk is full or failing, so this was not saved. Free some space, and try again.',
  'table.disk-full.browser':
    "This device's storage is full or failing, so this was not saved. Free some space, and try again.",
  'table.in-use.browser': 'Another tab or window has not let go of your games. Close it, and try again.',
  'table.damaged.browser':
    'Some of what this device has stored is damaged. Download a backup, which a computer can mend.',
  'table.unavailable.browser':
    'This browser gives Tablelit nowhere to keep games ({reason}). Leave any private window, allow this site to store data, or use another browser.',
  'table.in-use': '{file} is in use by another process. Stop that one, or choose another data folder.',
  'table.newer': '{file} was written by a newer Tablelit, and was left as it is. Update Tablelit to open it.',
  'table.damaged':
    '{file} is damaged or is no Tablelit database, and was left as it is. Put a backup in its place with "tablelit restore FILE", or move it away to start afresh.',
  'table.damaged.no-room': 'This is damaged on the disk, which has no room to mend it.',
  'table.damaged.gone': 'This game was lost to damage on the disk.',
  'table.damaged.unknown': `${GAME} is damaged, and cannot be mended until the disk has room.`,
  'table.damaged.all': `${GAME} is damaged, and its moves are lost. Restore a backup that has it, or delete it.`,
  'table.damaged.end': `${GAME} is damaged, and has lost its {lost, plural, =0 {later moves} one {last move or change} other {last # moves or changes}}. Restore a backup, or accept the loss on the home page to play on.`,
  'table.unavailable': '{file} cannot be used ({reason}). Check its folder and its permissions.',
  'table.unavailable.closed': 'The table has closed.',
  'table.unavailable.exists': '{file} exists already, and was left as it is.',
  'table.unavailable.rewritten': 'The table had to rewrite its file during the backup. Try again.',
};
