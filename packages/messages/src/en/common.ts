/** What any game's panels and log may use. A game's page shows why a real roll did not count. */
export const common = {
  'common.sentences': '{first} {rest}',
  'dice.count': 'Roll {count, plural, one {one die} other {# dice}}.',
  'dice.not-allowed':
    "The host's board does not allow real dice. Ask the host to allow them in the settings, or roll by button.",
  'dice.no-undo': "A roll can be taken back only on the host's board. Ask the host to undo it.",
};
