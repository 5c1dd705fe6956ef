const GAMES = '{count, plural, one {One game was} other {# games were}}';

/** What became of a backup whose games were added. */
export const backup = {
  'backup.nothing': 'The backup had nothing new.',
  'backup.added': `${GAMES} added.`,
  'backup.continued': `${GAMES} brought up to date.`,
  'backup.branched': `${GAMES} here in another version. History has both, and the one that it marks “Other version” is not counted.`,
  'backup.saves': '{count, plural, one {One save was} other {# saves were}} added.',
  'backup.tournaments':
    '{count, plural, one {One tournament was} other {# tournaments were}} added or brought up to date.',
  'backup.known': `${GAMES} here already.`,
  'backup.deleted':
    '{count, plural, one {One game, save or tournament was} other {# games, saves or tournaments were}} deleted here, and left out.',
};
